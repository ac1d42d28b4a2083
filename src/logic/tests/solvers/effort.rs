//! The model of how long a person takes.

use super::{hardest, parse, sudoku};
use puzzlebook_logic::{Cell, Digit, DigitTechnique, Position, Role, RulesBuilder, effort, ladder};

const EASY: &str =
    ".....5.6.1....9.582.3.1..9.5..1.......45.21.......7..3.1..8.9.638.9....4.9.6.....";
const MEDIUM: &str =
    ".6...5..9..8.....252.967..3...1......1..7..9......8...7..894.566.....3..4..6...7.";
const EXPERT: &str =
    ".7....2...1..4876....2..8......56.8..6..2..1..5.79......4..9....9637..2...5....7.";

fn classic(givens: &[Digit]) -> f64 {
    effort(&sudoku(9), givens)
}

#[test]
fn efforts_rise_with_the_level_and_are_the_same_on_every_machine() {
    assert_eq!([EASY, MEDIUM, EXPERT].map(|text| classic(&parse(text))), [4.92, 10.39, 16.45]);
}

#[test]
fn a_half_solved_puzzle_takes_less_time() {
    let rules = sudoku(9);
    let mut position = Position::new(&rules, &parse(EASY));
    let path = ladder::path(&mut position.clone());
    path[..path.len() / 2].iter().for_each(|step| position.apply(step));
    assert!(classic(&position.values) < classic(&parse(EASY)));
}

#[test]
fn cells_that_the_ladder_leaves_open_are_charged_for() {
    let mut rules = sudoku(9);
    let finished = effort(&rules, &parse(EXPERT));
    rules.ladder.retain(|&technique| technique < DigitTechnique::NakedTriple);
    assert_eq!(hardest(&rules, &parse(EXPERT)), None);
    assert!(effort(&rules, &parse(EXPERT)) > finished);
}

#[test]
fn a_puzzle_of_sums_alone_is_charged_for_its_steps() {
    let mut rules = RulesBuilder::new(4, RulesBuilder::square(2, None).collect());
    rules.group(Role::Other, Cell::range(4));
    for (cells, total) in [([0, 1], 3), ([0, 2], 4)] {
        rules.total(Role::Area, &cells.map(Cell::new), total, DigitTechnique::SumCombination);
    }
    let rules = rules.build();
    let minutes = effort(&rules, &[0; 4]);
    assert!(minutes > effort(&rules, &[1, 0, 3, 0]) && minutes < 1.0, "{minutes}");
}
