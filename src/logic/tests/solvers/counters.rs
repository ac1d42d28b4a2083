//! Counting solutions, and a digger's questions about them.

use super::{
    hardest, line, parse, plain_solutions, seeded, set_of, solution_and_order, sudoku, unlimited,
};
use fearless_simd::Level;
use puzzlebook_logic::{
    Basis, Budget, Cell, CellSet, ClueTester, Exhausted, Grading, Grid, Position, RulesBuilder,
};
use puzzlebook_logic::{DigitTechnique, Solutions, Sum, count, ladder, nine, second_solution};
use rand::RngExt;

const CASES: u64 = 600;

/// The givens of a classic puzzle with several solutions, one solution, and a cell that decides it.
fn ambiguous() -> (Grid, Grid, Cell) {
    let (solution, order) = solution_and_order(&sudoku(9), &mut seeded(1));
    let mut givens = solution.clone();
    for cell in order {
        givens[cell] = 0;
        if plain_solutions(&givens).len() == 2 {
            return (givens, solution, cell);
        }
    }
    panic!("no clue was needed")
}

#[test]
fn a_constraint_with_no_group_of_its_own_keeps_a_9x9_from_the_fast_path_and_is_obeyed() {
    let (givens, solution, cell) = ambiguous();
    let mut rules = RulesBuilder::classic(9, (3, 3));
    assert!(rules.clone().build().is_classic_nine());
    // No counter reasons from a sum that is not printed, so only `holds` can enforce it.
    let basis = Basis::Combined { added: vec![], taken: vec![] };
    rules.add_sum(Sum {
        added: vec![cell],
        taken: vec![],
        total: solution[cell].into(),
        technique: DigitTechnique::CombinedTotals,
        basis,
    });
    let rules = rules.build();
    assert!(!rules.is_classic_nine() && !rules.ladder.contains(&DigitTechnique::UniqueRectangle));
    assert_eq!(
        count::solutions(&rules, &givens, &mut unlimited()),
        Ok(Solutions::One(solution.clone()))
    );
    let removed = CellSet::from_iter([cell]);
    assert_eq!(
        ClueTester::new(&rules, &solution).is_proper(
            &CellSet::filled(&givens),
            &removed,
            &mut unlimited()
        ),
        Ok(true)
    );
}

#[test]
fn boxes_that_lie_elsewhere_keep_a_9x9_from_the_fast_path() {
    let mut rules = RulesBuilder::latin(9);
    rules.boxes((3, 3), |row, column| Cell::new(row * 9 + (column + 1) % 9));
    assert!(!rules.build().is_classic_nine());
}

#[test]
fn sparse_grids_with_no_solution_or_many_are_answered_with_little_work() {
    let grid = |rows: &[&str]| format!("{:.<81}", rows.concat());
    let cases = [
        (grid(&[]), Solutions::Many),
        (grid(&["1..2..3..", ".4..5..6."]), Solutions::Many),
        (grid(&["11"]), Solutions::None),
        // Three digits have two cells of the last box between them, which no single reveals.
        (
            grid(&[
                "......1..",
                "......2..",
                "......3..",
                "........1",
                "........2",
                "........3",
                ".........",
                ".........",
                ".......4.",
            ]),
            Solutions::None,
        ),
    ];
    for (line, expected) in cases {
        let found = count::solutions(&sudoku(9), &parse(&line), &mut Budget::new(2_000_000));
        assert_eq!(found, Ok(expected), "{line}");
    }
}

#[test]
fn a_count_stops_when_its_budget_runs_out() {
    assert_eq!(count::plain(&sudoku(9), &[0; 81], &mut Budget::new(20)), Err(Exhausted));
    assert_eq!(nine::solutions(&[0; 81], &mut Budget::new(20)), Err(Exhausted));
}

fn instruction_sets() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let older = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let older = [None];
    [best, Level::baseline()].into_iter().chain(older.into_iter().flatten()).collect()
}

#[test]
fn both_counters_agree_with_the_plain_solver_on_every_instruction_set() {
    let rules = sudoku(9);
    let mut by_count = [0; 3];
    for mut rng in (0..CASES).map(seeded) {
        let (solution, order) = solution_and_order(&rules, &mut rng);
        let mut givens = set_of(&order[..rng.random_range(24..50)]).keep(&solution);
        if rng.random() {
            givens[rng.random_range(0..81usize)] = rng.random_range(1..=9);
        }
        let plain = plain_solutions(&givens);
        by_count[plain.len()] += 1;
        let expected = Ok(match &plain[..] {
            [] => Solutions::None,
            [only] => Solutions::One(only.clone()),
            _ => Solutions::Many,
        });
        assert_eq!(count::plain(&rules, &givens, &mut unlimited()), expected, "{}", line(&givens));
        let work = Vec::from_iter(instruction_sets().into_iter().map(|level| {
            let mut budget = unlimited();
            assert_eq!(nine::solutions_with(level, &givens, &mut budget), expected);
            budget.spent()
        }));
        // Work decides which attempts are abandoned, so it must not depend on the processor.
        assert!(work.iter().all(|&spent| spent == work[0]), "{}", line(&givens));
    }
    assert!(by_count.iter().all(|&cases| cases > 50), "{by_count:?}");
}

#[test]
fn the_search_for_a_second_solution_agrees_with_the_plain_solver() {
    let mut ambiguous = 0;
    for seed in 0..CASES {
        let (size, mut rng) = ([6, 8, 10][seed as usize % 3], seeded(seed));
        let rules = sudoku(size);
        let (solution, order) = solution_and_order(&rules, &mut rng);
        let (given, blank) = order.split_at(size * size * rng.random_range(3..7usize) / 10);
        let (given, blank) = (set_of(given), set_of(blank));
        let expected = plain_solutions(&given.keep(&solution)).len() == 2;
        let found = second_solution::exists(&rules, &solution, &given, &blank, &mut unlimited());
        assert_eq!(found, Ok(expected), "seed {seed}");
        ambiguous += u64::from(expected);
    }
    assert!((50..CASES - 50).contains(&ambiguous), "{ambiguous}");
}

#[test]
fn what_the_clue_tester_caches_changes_none_of_its_answers() {
    for seed in 0..CASES {
        let size = [6, 8, 9][seed as usize % 3];
        let rules = sudoku(size);
        let (solution, order) = solution_and_order(&rules, &mut seeded(seed));
        let tester = ClueTester::new(&rules, &solution);
        tester.prepare_for_long_search();
        // Sets of clues that overlap, so that one's stall bears on the next.
        for clues in (size * size * 3 / 10..size * size / 2).rev().step_by(3) {
            let given = set_of(&order[..clues]);
            let mut position = Position::new(&rules, &given.keep(&solution));
            let hardest = ladder::path(&mut position).iter().map(|step| step.technique).max();
            for ceiling in
                [DigitTechnique::XyWing, DigitTechnique::HiddenSingle, DigitTechnique::Claiming]
            {
                let expected = position.is_solved() && hardest <= Some(ceiling);
                let found = tester.finishes(&given, ceiling, &mut unlimited());
                assert_eq!(found, Ok(expected), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_clue_tester_agrees_with_taking_one_step_at_a_time() {
    let rules = sudoku(9);
    let mut proper = 0;
    for seed in 0..CASES {
        let (solution, order) = solution_and_order(&rules, &mut seeded(seed));
        let (given, blank) = order.split_at(30 + seed as usize % 14);
        let (given, blank) = (set_of(given), set_of(blank));
        let givens = given.keep(&solution);
        let tester = ClueTester::new(&rules, &solution);
        let is_proper = plain_solutions(&givens).len() == 1;
        assert_eq!(
            tester.is_proper(&given, &blank, &mut unlimited()),
            Ok(is_proper),
            "seed {seed}"
        );
        let hardest = hardest(&rules, &givens).filter(|_| is_proper);
        for ceiling in (0..Grading::LEVELS).map(|level| Grading::SUDOKU.aim(level).ceiling) {
            let expected = hardest.is_some_and(|hardest| hardest <= ceiling);
            let found = tester.finishes(&given, ceiling, &mut unlimited());
            assert_eq!(found, Ok(expected), "seed {seed}");
        }
        proper += u64::from(is_proper);
    }
    assert!((50..CASES - 50).contains(&proper), "{proper}");
}
