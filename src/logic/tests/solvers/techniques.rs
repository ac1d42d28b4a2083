//! The techniques for digits in cells.

use super::{assert_soundly_solved, hardest, parse, plain_solutions, sudoku};
use puzzlebook_logic::{DigitTechnique, Grading, Grid, fingerprint};

/// Classic puzzles, each with the name of its hardest technique or `above-expert`.
fn ladder_cases() -> Vec<(Grid, &'static str)> {
    let lines = include_str!("ladder_cases.txt").lines().filter_map(|line| line.split_once(' '));
    let cases = Vec::from_iter(lines.map(|(line, hardest)| (parse(line), hardest)));
    assert_eq!(cases.len(), 255);
    cases
}

#[test]
fn the_hardest_technique_agrees_with_the_ladder_cases() {
    let (rules, expert) = (sudoku(9), Grading::SUDOKU.aim(3).ceiling);
    for (givens, expected) in ladder_cases() {
        let found = hardest(&rules, &givens).filter(|&technique| technique <= expert);
        assert_eq!(found.map_or("above-expert", DigitTechnique::name), expected, "{givens:?}");
    }
}

#[test]
fn no_technique_offers_a_step_against_the_solution() {
    let rules = sudoku(9);
    let mut cases = ladder_cases();
    cases.retain(|(givens, _)| hardest(&rules, givens).is_some());
    assert!(cases.len() > 235, "{}", cases.len());
    for (givens, _) in cases {
        assert_soundly_solved(&rules, &givens, &plain_solutions(&givens)[0]);
    }
}

#[test]
fn a_transposed_and_relabelled_puzzle_keeps_its_hardest_technique_and_its_fingerprint() {
    let rules = sudoku(9);
    let disguise =
        |grid: &Grid| -> Grid { (0..81).map(|at| (10 - grid[at % 9 * 9 + at / 9]) % 10).collect() };
    let mut fingerprints = std::collections::BTreeSet::new();
    for (givens, _) in ladder_cases() {
        let solution = plain_solutions(&givens).remove(0);
        assert_eq!(hardest(&rules, &disguise(&givens)), hardest(&rules, &givens));
        let own = fingerprint(&rules, &givens, &solution);
        assert_eq!(fingerprint(&rules, &disguise(&givens), &disguise(&solution)), own);
        assert!(fingerprints.insert(own), "{givens:?}");
    }
}

#[test]
fn a_step_scores_the_points_of_its_technique() {
    use DigitTechnique::*;
    assert_eq!(
        [NakedSingle, HiddenSingle, Pointing, HiddenPair].map(DigitTechnique::points),
        [1, 2, 5, 10]
    );
}
