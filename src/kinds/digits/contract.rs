//! What every variant must do, besides what every kind must.

use super::logic::{
    self, Candidate, CellSet, DigitTechnique, Grading, Position, Solutions, ladder,
};
use super::newspaper_tests as newspaper;
use super::teach;
use super::words::{DigitWord, StepWord};
use super::{DigitKind, DigitProblem, DigitPuzzle, SUDOKU};
use crate::kinds::digits::regions::CageRecord;
use crate::kinds::{
    Board, Budget, GridSize, KindRef, Level, Problem, Proof, Record, Sizes, Solved, Tutor,
};
use crate::named::Named;
use crate::parallel;
use crate::testing::{
    self, assert_proper, assert_solved, digit_puzzles, digits, make, offers, plain_solutions,
    puzzles, read,
};
use crate::text::Words;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const NINE: GridSize = GridSize::square(9);

static SAMPLES: LazyLock<Vec<DigitPuzzle>> =
    LazyLock::new(|| testing::SAMPLES.iter().filter_map(DigitPuzzle::of).cloned().collect());

fn variants() -> impl Iterator<Item = &'static DigitKind> {
    KindRef::all().iter().filter_map(|&kind| DigitKind::of(kind))
}

fn id(puzzle: &DigitPuzzle) -> &'static str {
    puzzle.problem.board().kind.id()
}

#[test]
fn an_independent_solver_finds_just_the_stored_solution() {
    for puzzle in SAMPLES.iter() {
        assert_solved(puzzle);
    }
}

#[test]
fn english_has_every_word_that_the_family_asks_for() {
    let words = Words::english();
    assert!(DigitWord::ALL.iter().all(|&key| !words.get(key).is_empty()));
    assert!(StepWord::ALL.iter().all(|&key| !words.get(key).is_empty()));
    assert!(
        DigitTechnique::ALL
            .iter()
            .all(|&technique| words.explanation(technique).len() > words.get(technique).len())
    );
}

/// Problems that differ from a proper one by a clue or a total.
fn spoiled(puzzle: &DigitPuzzle) -> Vec<DigitProblem> {
    let problem = &puzzle.problem;
    let size = problem.size;
    let mut all = vec![];
    let given: Vec<_> = CellSet::filled(&problem.givens).iter().collect();
    for &cell in given.iter().step_by(given.len() / 4 + 1) {
        for value in [0, problem.givens[cell] % size.min(problem.rules().size) as u8 + 1] {
            let mut changed = problem.clone();
            changed.givens[cell] = value;
            all.push(changed);
        }
    }
    // A puzzle may have clues to spare, so one missing need not spoil it.
    if !given.is_empty() {
        let mut thinned = problem.clone();
        given.iter().step_by(3).for_each(|&cell| thinned.givens[cell] = 0);
        all.push(thinned);
    }
    let record = crate::Record::of(problem.record());
    let mut add = |record: Record| {
        all.push(DigitProblem::from_record(problem.definition(), &record).unwrap())
    };
    let edited = |edit: &dyn Fn(&mut crate::Record)| {
        let mut edited = record.clone();
        edit(&mut edited);
        Record::from(edited)
    };
    if let Some(cages) = &record.cages {
        for index in 1..cages.len().min(7) {
            // Totals that still add up, but belong to no solution, or to another, or to several.
            let mut shifted = cages.clone();
            shifted[index - 1].sum += 1;
            shifted[index].sum -= 1;
            add(edited(&|record| record.cages = Some(shifted.clone())));
        }
        // A cage for each row tells nothing.
        let row = |row: usize| CageRecord {
            sum: (size * (size + 1) / 2) as u32,
            cells: (row * size..(row + 1) * size).collect(),
        };
        add(edited(&|record| record.cages = Some((0..size).map(row).collect())));
    }
    newspaper::spoiled(puzzle).into_iter().for_each(&mut add);
    if let (Some(regions), Some(quadrants)) = (&record.regions, &record.quadrant_totals) {
        let raised = Vec::from_iter(quadrants.iter().map(|total| total + 9));
        add(edited(&|record| record.quadrant_totals = Some(raised.clone())));
        // The totals of another filling, which nothing has checked to be the only one.
        for turn in 1..9 {
            let digit = |cell: usize| u32::from((puzzle.solution[cell] + turn) % 9 + 1);
            let region =
                |letter: char| regions.match_indices(letter).map(|(cell, _)| digit(cell)).sum();
            let quadrant =
                |corner: usize| [0, 1, 3, 4].iter().map(|step| digit(corner + step)).sum();
            add(edited(&|record| {
                record.region_totals = Some(['A', 'B', 'C'].map(region).into());
                record.quadrant_totals = Some([0, 1, 3, 4].map(quadrant).into());
            }));
        }
    }
    all
}

#[test]
fn improper_puzzles_of_every_variant_are_counted_as_the_plain_solver_counts_them_and_never_proved()
{
    for kind in variants() {
        let mut met = BTreeSet::new();
        let samples = SAMPLES.iter().filter(|puzzle| {
            puzzle.problem.board().kind == kind as KindRef && puzzle.problem.size <= 9
        });
        for puzzle in samples.filter(|puzzle| puzzle.grade().level <= Level::Medium) {
            for problem in spoiled(puzzle) {
                let expected = plain_solutions(&problem);
                match problem.solutions().unwrap() {
                    Solutions::None => assert!(expected.is_empty()),
                    Solutions::One(solution) => assert_eq!(expected, [problem.line(&solution)]),
                    Solutions::Many => assert_eq!(expected.len(), 2),
                }
                met.insert(expected.len());
                let is_sound = expected == [puzzle.solution()];
                let claimed = DigitPuzzle { problem, solution: puzzle.solution.clone() };
                assert_eq!(
                    [Proof::Independent, Proof::Quick].map(|proof| claimed.is_proved(proof)),
                    [is_sound; 2]
                );
            }
        }
        assert!(
            met.contains(&0) && met.contains(&2),
            "{} was tried only with {met:?} solutions",
            kind.about.id
        );
    }
}

#[test]
fn a_solution_that_breaks_any_rule_is_caught_without_a_search() {
    for puzzle in SAMPLES.iter().filter(|puzzle| *puzzle.problem.variant.grading == Grading::SUDOKU)
    {
        let rules = puzzle.problem.rules();
        let mut grid = puzzle.solution.clone();
        assert!(rules.are_kept_by(&grid));
        // Swapping two digits all through a grid keeps every group, and breaks only the constraints.
        let first_grid = rules.size * rules.size;
        for digit in grid.iter_mut().take(first_grid).filter(|digit| **digit <= 2) {
            *digit = 3 - *digit;
        }
        let is_whole_grid = grid.len() <= first_grid;
        let has_sums = rules.sums().next().is_some();
        assert_eq!(
            rules.are_kept_by(&grid),
            is_whole_grid && !has_sums,
            "{:?}",
            puzzle.problem.record()
        );
    }
}

#[test]
fn tall_boxes_are_made_proved_and_stored_wherever_boxes_are_oblong() {
    for offer in offers().into_iter().filter(|&(kind, size, level)| {
        Board::of_size(kind, size).has_oblong_boxes() && level == Level::Medium
    }) {
        for puzzle in make(offer, "boxes=tall count=2") {
            assert_eq!(puzzle.record().boxes.as_deref(), Some("tall"));
            assert_proper(&puzzle);
            assert_sound(digits(&puzzle));
        }
    }
}

#[test]
fn every_size_that_is_read_has_an_example_that_reads_back_and_can_be_printed() {
    for kind in variants() {
        let about = kind.about;
        // The smallest and the largest oblongs have tests of their own.
        let Sizes::Squares(sides) = about.readable_sizes else { continue };
        for &size in sides.iter().filter(|&&side| !about.sizes.has_square(side)) {
            let puzzle = teach::sample(Board::new(kind, size)).unwrap();
            assert_solved(&puzzle);
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, puzzle.problem.record().to_json()).unwrap();
            let keys = format!(
                "from = '{}'\nsize = {size}\nfront_matter = ['rules']\nhints = true",
                file.path().display()
            );
            assert_eq!(
                digits(&testing::edition(&keys).unwrap().manuscript.puzzles[0]).problem,
                puzzle.problem
            );
        }
    }
}

#[test]
fn each_puzzle_stalls_the_level_below_and_yields_to_its_own() {
    for puzzle in SAMPLES.iter() {
        let rules = puzzle.problem.rules();
        let finishes = |ceiling| {
            let mut position = Position::new(&rules, &puzzle.problem.givens);
            let goal = position.open;
            ladder::advance(&mut position, &goal, ceiling, &mut Budget::new(u64::MAX)).unwrap()
        };
        let hardest = DigitTechnique::named(puzzle.grade().hardest.unwrap().name).unwrap();
        assert!(
            finishes(hardest) && !hardest.previous().is_some_and(finishes),
            "{:?}",
            puzzle.problem.record()
        );
    }
}

/// Checks every step that any technique offers along the path, not only those taken.
fn assert_sound(puzzle: &DigitPuzzle) {
    let rules = puzzle.problem.rules();
    let mut position = Position::new(&rules, &puzzle.problem.givens);
    while let Some(next) = ladder::next_step(&position) {
        let others = rules
            .ladder
            .iter()
            .filter(|_| logic::level_of(rules.grading, next.technique) > Level::Easy);
        for step in others
            .flat_map(|&technique| ladder::find_all(&position, technique))
            .chain([next.clone()])
        {
            let is_true = |mark: &Candidate| puzzle.solution[mark.cell] == mark.digit;
            assert!(
                !step.struck.iter().any(is_true) && step.placed.iter().all(is_true),
                "{step:?} in {:?}",
                puzzle.problem.record()
            );
        }
        position.apply(&next);
    }
    assert_eq!(position.values, puzzle.solution);
}

#[test]
fn no_step_removes_a_digit_of_the_solution() {
    SAMPLES.iter().for_each(assert_sound);
    digit_puzzles("count=600 effort=any").iter().for_each(assert_sound);
}

#[test]
#[ignore = "slow: thousands of puzzles of each kind"]
fn no_step_removes_a_digit_of_the_solution_in_thousands_of_puzzles() {
    let count = testing::sweep_count(2000);
    for kind in variants() {
        let made = digit_puzzles(&format!("kind={} count={count} effort=any", kind.about.id));
        parallel::map(made.len(), |index| assert_sound(&made[index]));
    }
}

#[test]
fn a_variant_cannot_be_solved_without_its_rule() {
    let is_a_variant = |puzzle: &&DigitPuzzle| {
        id(puzzle) != "sudoku" && *puzzle.problem.variant.grading == Grading::SUDOKU
    };
    for DigitPuzzle { problem, .. } in SAMPLES.iter().filter(is_a_variant) {
        let line = problem.line(&problem.givens);
        let grid = |top: usize, left: usize| {
            (0..9).map(|row| &line[(top + row) * 21 + left..][..9]).collect()
        };
        let grids: Vec<String> = match (line.len(), problem.board().kind.id()) {
            // It has no givens, so without its totals there is nothing to read.
            (_, "suko") => vec![],
            (_, "jigsaw") => {
                let latin =
                    serde_json::json!({ "kind": "latin", "size": problem.size, "clues": line });
                assert_eq!(plain::solutions(&latin).len(), 2, "{line}");
                continue;
            }
            (162, _) => vec![line[..81].into(), line[81..].into()],
            (441, _) => [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
                .map(|(top, left)| grid(top, left))
                .into(),
            _ => vec![line.clone()],
        };
        for grid in grids {
            assert_eq!(plain_solutions(&read(&grid).unwrap()[0]).len(), 2, "{line}");
        }
    }
}

#[test]
fn every_variant_has_sentences_that_reach_its_solution() {
    for puzzle in SAMPLES.iter() {
        let problem = &puzzle.problem;
        let steps = puzzle.steps();
        let placed = steps.iter().map(|step| step.placements.len()).sum::<usize>();
        assert!(placed == problem.givens.iter().filter(|&&given| given == 0).count());
    }
}

#[test]
fn a_minimal_puzzle_can_lose_no_clue_without_passing_its_level() {
    for level in Level::Expert.and_below() {
        for puzzle in digit_puzzles(&format!("level={level} clues=minimal count=10")) {
            let DigitProblem { givens, .. } = &puzzle.problem;
            for cell in (0..41).filter(|&cell| givens[cell] != 0) {
                let mut fewer = puzzle.problem.clone();
                fewer.givens[cell] = 0;
                fewer.givens[80 - cell] = 0;
                let is_proper = plain_solutions(&fewer).len() == 1;
                assert!(
                    !is_proper
                        || DigitPuzzle { problem: fewer, solution: puzzle.solution.clone() }
                            .grade()
                            .level
                            > *level
                );
            }
        }
    }
}

#[test]
fn suko_levels_agree_with_the_examples() {
    let examples = include_str!("../../../tests/data/suko_examples.txt").lines().skip(1);
    for line in examples {
        let [level, regions, totals, quadrants, solution] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let json = format!(
            r#"{{"kind":"suko","regions":"{regions}","region_totals":[{totals}],"quadrant_totals":[{quadrants}]}}"#
        );
        let record = &crate::grade(&json).unwrap()[0];
        assert_eq!(
            (record.level, record.solution.as_deref()),
            (Level::named(level), Some(solution))
        );
    }
}

#[test]
fn requires_makes_that_technique_the_hardest_step() {
    let is_slow = |technique: &&DigitTechnique| {
        matches!(technique, DigitTechnique::NakedQuad | DigitTechnique::Jellyfish)
    };
    for technique in
        (SUDOKU.making.range)(NINE).techniques.iter().filter(|technique| !is_slow(technique))
    {
        for puzzle in puzzles(&format!("requires={} count=2", technique.name())) {
            assert_eq!(
                puzzle.grade().hardest,
                Some(logic::described(&Grading::SUDOKU, *technique))
            );
            assert_proper(&puzzle);
        }
    }
}
