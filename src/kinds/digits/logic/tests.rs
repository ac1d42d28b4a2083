use super::*;
use crate::kinds::digits::{DigitKind, DigitProblem, DigitPuzzle, SUDOKU};
use crate::kinds::{Job, Kind, KindRef, Method, Originals, SeededRng, Solved, Symmetry, Target};
use crate::named::Named;
use crate::testing::{digit_puzzles, plain_solutions, puzzles, read, seeded};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::SliceRandom;

fn unlimited() -> Budget {
    Budget::new(u64::MAX)
}

fn solved(problem: DigitProblem) -> Option<DigitPuzzle> {
    let Ok(Solutions::One(solution)) = problem.solutions() else { return None };
    Some(DigitPuzzle { problem, solution })
}

/// A classic puzzle with two solutions, and a cell in which they differ.
fn ambiguous() -> (Grid, Grid, Cell) {
    for DigitPuzzle { problem, solution } in digit_puzzles("count=20 symmetry=none clues=minimal") {
        for cell in CellSet::filled(&problem.givens).iter() {
            let mut fewer = problem.clone();
            fewer.givens[cell] = 0;
            if plain_solutions(&fewer).len() == 2 {
                return (fewer.givens, solution, cell);
            }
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
        technique: Technique::CombinedTotals,
        basis,
    });
    let rules = rules.build();
    assert!(!rules.is_classic_nine() && !rules.ladder.contains(&Technique::UniqueRectangle));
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
fn the_hardest_technique_agrees_with_the_ladder_cases() {
    for (line, hardest) in include_str!("../../../../tests/data/ladder_cases.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
    {
        let grade = solved(read(line).unwrap().remove(0)).unwrap().grade();
        match Technique::named(hardest) {
            Some(technique) => assert_eq!(
                (grade.hardest, grade.level),
                (
                    Some(described(&Grading::SUDOKU, technique)),
                    level_of(&Grading::SUDOKU, technique)
                ),
                "{line}"
            ),
            None => assert!(grade.level > Level::Expert, "{line}"),
        }
    }
}

#[test]
fn the_score_adds_the_points_of_the_path() {
    use Technique::*;
    let path = [(NakedSingle, 43), (HiddenSingle, 12), (Pointing, 1), (HiddenPair, 1)];
    assert_eq!(path.iter().map(|(technique, steps)| technique.points() * steps).sum::<u32>(), 82);
    let easy = &puzzles("requires=naked-single clues=35")[0];
    assert_eq!(easy.grade().score, 81 - 35);
}

#[test]
fn a_disguise_changes_neither_the_hardest_technique_nor_the_fingerprint() {
    let sources = [
        puzzles("count=100 symmetry=none effort=any"),
        puzzles("count=150 level=master symmetry=none effort=any"),
    ]
    .concat();
    let mut rng = SeededRng::seed_from_u64(1);
    for source in sources {
        let mut originals = Originals::new(9);
        originals.add(&source.record().clues.unwrap(), Some(source.level));
        let job = Job {
            board: source.board(),
            settings: Default::default(),
            target: Target::Level(source.level),
            symmetry: Symmetry::None,
            clues: None,
            method: Method::Derive(originals.into()),
        };
        let disguise = SUDOKU.maker(&job).unwrap()(Default::default(), &mut rng, &mut unlimited())
            .unwrap()
            .unwrap();
        assert_ne!(disguise.problem().record(), source.problem().record());
        assert_eq!(disguise.grade().hardest, source.grade().hardest);
        assert_eq!(disguise.solved.fingerprint(), source.solved.fingerprint());
    }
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
        let problem = read(&line).unwrap().remove(0);
        assert_eq!(
            count::solutions(&problem.rules(), &problem.givens, &mut Budget::new(2_000_000)),
            Ok(expected),
            "{line}"
        );
    }
    let on_a_line = KindRef::all().iter().filter(|kind| kind.fits_on_a_line());
    for kind in on_a_line.filter_map(|&kind| DigitKind::of(kind)) {
        for size in kind.about().sizes.listed() {
            assert_eq!(DigitProblem::blank_of_size(kind, size).solutions(), Ok(Solutions::Many));
        }
    }
}

/// A random solution, and `clues` random cells of it.
fn random_clues(seed: u64, clues: usize) -> (DigitProblem, Grid) {
    let mut rng = SeededRng::seed_from_u64(seed);
    let mut problem = DigitProblem::blank(&SUDOKU, 9);
    let solution =
        count::random_solution(&problem.rules(), &problem.givens, &mut rng, &mut unlimited())
            .unwrap()
            .unwrap();
    let mut cells: Vec<Cell> = Cell::range(81).collect();
    cells.shuffle(&mut rng);
    problem.givens = cells[..clues].iter().copied().collect::<CellSet>().keep(&solution);
    (problem, solution)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn both_counters_agree_with_the_plain_solver_on_every_instruction_set(seed: u64, clues in 24..50usize, typo in proptest::option::of((0..81usize, 1..=9u8))) {
        let (mut problem, _) = random_clues(seed, clues);
        typo.inspect(|&(cell, digit)| problem.givens[cell] = digit);
        let expected = plain_solutions(&problem);
        let best = fearless_simd::Level::new();
        let mut levels = vec![best, fearless_simd::Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(best.as_avx2().map(fearless_simd::Level::Avx2).into_iter().chain(best.as_sse4_2().map(fearless_simd::Level::Sse4_2)));
        let mut work = vec![];
        let fast = levels.drain(..).map(|level| {
            let mut budget = unlimited();
            nine::solutions_with(level, &problem.givens, &mut budget).inspect(|_| work.push(budget.spent()))
        });
        for found in fast.chain([count::plain(&problem.rules(), &problem.givens, &mut unlimited())]) {
            match found.unwrap() {
                Solutions::None => prop_assert!(expected.is_empty()),
                Solutions::One(solution) => prop_assert_eq!(&expected, &[problem.line(&solution)]),
                Solutions::Many => prop_assert_eq!(expected.len(), 2),
            }
        }
        // Work decides which attempts are abandoned, so it must not depend on the processor.
        prop_assert!(work.iter().all(|&spent| spent == work[0]));
    }

    #[test]
    fn the_search_for_a_second_solution_agrees_with_the_plain_solver(seed: u64, size in prop::sample::select(vec![6, 8, 10]), tenths in 3..7usize) {
let mut rng = SeededRng::seed_from_u64(seed);
let mut problem = DigitProblem::blank(&SUDOKU, size);
        let rules = problem.rules();
        let Ok(Some(solution)) = count::random_solution(&rules, &problem.givens, &mut rng, &mut unlimited()) else { return Ok(()) };
        let mut cells: Vec<Cell> = rules.cells().collect();
        cells.shuffle(&mut rng);
        let given: CellSet = cells[..size * size * tenths / 10].iter().copied().collect();
        problem.givens = given.keep(&solution);
        let found = second_solution::exists(&rules, &solution, &given, &(CellSet::first(size * size) - given), &mut unlimited());
        prop_assert_eq!(found, Ok(plain_solutions(&problem).len() == 2));
    }

    #[test]
    fn what_the_clue_tester_remembers_changes_none_of_its_answers(seed: u64, size in prop::sample::select(vec![6, 8, 9])) {
        let mut rng = SeededRng::seed_from_u64(seed);
        let blank = DigitProblem::blank(&SUDOKU, size);
        let rules = blank.rules();
        let Ok(Some(solution)) = count::random_solution(&rules, &blank.givens, &mut rng, &mut unlimited()) else { return Ok(()) };
        let tester = ClueTester::new(&rules, &solution);
        tester.prepare_for_long_search();
        let mut cells: Vec<Cell> = rules.cells().collect();
        cells.shuffle(&mut rng);
        // Sets of clues that overlap, so that one's stall bears on the next.
        for clues in (size * size * 3 / 10..size * size / 2).rev().step_by(3) {
            let given: CellSet = cells[..clues].iter().copied().collect();
            let mut position = Position::new(&rules, &given.keep(&solution));
            let hardest = ladder::path(&mut position).iter().map(|step| step.technique).max();
            for ceiling in [Technique::XyWing, Technique::HiddenSingle, Technique::Claiming] {
                let finishes = position.is_solved() && hardest <= Some(ceiling);
                prop_assert_eq!(tester.finishes(&given, ceiling, &mut unlimited()), Ok(finishes));
            }
        }
    }

    #[test]
    fn the_clue_tester_agrees_with_taking_one_step_at_a_time(seed: u64, clues in 30..44usize) {
        let (problem, solution) = random_clues(seed, clues);
let rules = problem.rules();
let given = CellSet::filled(&problem.givens);
let tester = ClueTester::new(&rules, &solution);
let is_proper = plain_solutions(&problem).len() == 1;
        prop_assert_eq!(tester.is_proper(&given, &(CellSet::first(81) - given), &mut unlimited()), Ok(is_proper));
        let level = if is_proper { grade(&rules, &problem.givens).level } else { Level::Beyond };
        for &ceiling in Level::Master.and_below() {
            prop_assert_eq!(tester.finishes(&given, aim_of(&Grading::SUDOKU, ceiling).ceiling, &mut unlimited()), Ok(level <= ceiling));
        }
    }
}

/// HoDoKu's codes for the cases that each technique is defined to cover.
const HODOKU_CODES: &[(Technique, &[&str])] = {
    use Technique::*;
    &[
        (NakedSingle, &["0000", "0003"]),
        (HiddenSingle, &["0002"]),
        (Pointing, &["0100"]),
        (Claiming, &["0101"]),
        (NakedPair, &["0110", "0200"]),
        (HiddenPair, &["0210"]),
        (NakedTriple, &["0111", "0201"]),
        (HiddenTriple, &["0211"]),
        (NakedQuad, &["0202"]),
        (HiddenQuad, &["0212"]),
        (XWing, &["0300"]),
        (Swordfish, &["0301"]),
        (XyWing, &["0800"]),
        (Skyscraper, &["0400"]),
        (TwoStringKite, &["0401"]),
        (XyzWing, &["0801"]),
        (WWing, &["0803"]),
        (UniqueRectangle, &["0600", "0601", "0603"]),
        (Jellyfish, &["0302"]),
        (XChain, &["0403", "0701"]),
        (XyChain, &["0702", "0703"]),
        (AlternatingChain, &["0707", "0708"]),
    ]
};

/// Every technique must be sound in every position; each must find as many cases as the manual says.
#[test]
#[ignore = "needs HoDoKu's reglib file, named by HODOKU_REGLIB"]
fn the_techniques_are_sound_in_hodoku_s_positions() {
    let text = std::fs::read_to_string(std::env::var("HODOKU_REGLIB").unwrap()).unwrap();
    let marks = |list: &str| -> Vec<Candidate> {
        let mark = |mark: &[u8]| Candidate {
            digit: mark[0] - b'0',
            cell: Cell::new(usize::from(mark[1] - b'1') * 9 + usize::from(mark[2] - b'1')),
        };
        list.split_whitespace().map(str::as_bytes).map(mark).collect()
    };
    let mut tally = std::collections::BTreeMap::<Technique, (usize, usize)>::new();
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').chain([""; 3]).collect();
        let problem = read(&fields[3].replace('+', "")).unwrap().remove(0);
        let Some(DigitPuzzle { problem, solution }) = solved(problem) else { continue };
        let rules = problem.rules();
        let mut position = Position::new(&rules, &problem.givens);
        let placed = fields[3]
            .match_indices('+')
            .enumerate()
            .map(|(earlier, (at, _))| Cell::new(at - earlier));
        position.given = position.given - placed.collect();
        marks(fields[4]).into_iter().for_each(|mark| position.strike(mark));
        let is_true = |mark: &Candidate| solution[mark.cell] == mark.digit;
        for &(technique, codes) in HODOKU_CODES {
            let steps = ladder::find_all(&position, technique);
            assert!(steps.iter().all(|step| !step.struck.iter().any(is_true) && step.placed.iter().all(is_true)), "{technique:?}: {line}");
            if codes.contains(&&fields[1][..4]) && !fields[1].ends_with('x') {
                let found: Vec<Candidate> = steps
                    .iter()
                    .flat_map(|step| step.struck.iter().copied().chain(step.placed))
                    .collect();
                let is_found = marks(fields[5])
                    .iter()
                    .chain(&marks(fields[6]))
                    .all(|mark| found.contains(mark));
                let entry = tally.entry(technique).or_default();
                *entry = (entry.0 + usize::from(is_found), entry.1 + 1);
                if !is_found {
                    println!("missed {} {}", fields[1], fields[7]);
                }
            }
        }
    }
    let manual = include_str!("../../../../docs/levels.md");
    for (technique, _) in HODOKU_CODES {
        let (found, cases) = tally[technique];
        let row = format!("| {} | {found} of {cases} |", technique.name().replace('-', " "));
        assert!(
            manual.to_lowercase().replace('-', " ").contains(&row),
            "the manual does not say {row}"
        );
    }
}

mod effort {
    use super::*;

    const EASY: &str =
        ".....5.6.1....9.582.3.1..9.5..1.......45.21.......7..3.1..8.9.638.9....4.9.6.....";
    const MEDIUM: &str =
        ".6...5..9..8.....252.967..3...1......1..7..9......8...7..894.566.....3..4..6...7.";
    const EXPERT: &str =
        ".7....2...1..4876....2..8......56.8..6..2..1..5.79......4..9....9637..2...5....7.";

    fn grid(text: &str) -> Grid {
        text.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0) as Digit).collect()
    }

    fn classic(givens: &[Digit]) -> f64 {
        effort(&RulesBuilder::classic(9, (3, 3)).build(), givens)
    }

    #[test]
    fn efforts_rise_with_the_level_and_are_the_same_on_every_machine() {
        assert_eq!([EASY, MEDIUM, EXPERT].map(|text| classic(&grid(text))), [4.92, 10.39, 16.45]);
    }

    #[test]
    fn a_half_solved_puzzle_takes_less_time() {
        let rules = RulesBuilder::classic(9, (3, 3)).build();
        let mut position = Position::new(&rules, &grid(EASY));
        let path = ladder::path(&mut position.clone());
        path[..path.len() / 2].iter().for_each(|step| position.apply(step));
        assert!(classic(&position.values) < classic(&grid(EASY)));
    }

    #[test]
    fn cells_that_the_ladder_leaves_open_are_charged_for() {
        let mut rules = RulesBuilder::classic(9, (3, 3)).build();
        let finished = effort(&rules, &grid(EXPERT));
        rules.ladder.retain(|&technique| level_of(&Grading::SUDOKU, technique) < Level::Expert);
        assert_eq!(grade(&rules, &grid(EXPERT)).level, Level::Beyond);
        assert!(effort(&rules, &grid(EXPERT)) > finished);
    }

    #[test]
    fn a_puzzle_of_sums_alone_is_charged_for_its_steps() {
        let mut rules = RulesBuilder::new(4, RulesBuilder::square(2, None).collect());
        rules.group(Role::Other, Cell::range(4));
        for (cells, total) in [([0, 1], 3), ([0, 2], 4)] {
            rules.total(Role::Area, &cells.map(Cell::new), total, Technique::SumCombination);
        }
        let rules = rules.build();
        let minutes = effort(&rules, &[0; 4]);
        assert!(minutes > effort(&rules, &[1, 0, 3, 0]) && minutes < 1.0, "{minutes}");
    }
}
