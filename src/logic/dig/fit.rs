//! Fitting a puzzle to fixed clue positions, by local search over the clues' values.
//!
//! A pattern laid over a random grid is almost never proper. So one clue at a time is changed,
//! and the change is kept if it leaves the simple techniques about as near to a finish or nearer.

use super::Aim;
use crate::hill_climb::{GiveUp, HillClimb};
use crate::{Budget, Cell, CellSet, ClueTester, Digit, Exhausted, Grid, Rules, SeededRng};
use crate::{DigitTechnique, count};
use rand::RngExt;
use rand::seq::IndexedRandom;

const STEPS: usize = 4000;
/// The most marks by which a change may set the search back. Without it the search gets stuck,
/// and never strays from the easy puzzles to the harder ones nearby.
const SETBACK: u32 = 9;

/// Changes `solution` until its cells in `pattern` are a puzzle that meets `aim`. None if it gave up.
pub fn fit(
    rules: &Rules,
    pattern: &CellSet,
    solution: Grid,
    aim: Aim,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Grid>, Exhausted> {
    let clues: Vec<Cell> = pattern.iter().collect();
    let mut trial = Some(solution.clone());
    let mut climb = HillClimb::new(solution, f64::INFINITY, GiveUp::AfterTries(STEPS));
    while climb.next_try() {
        if let Some(trial) = trial {
            let tester = ClueTester::new(rules, &trial);
            let spare_marks = tester.spare_marks(pattern, budget)?;
            if (spare_marks == 0 || aim.ceiling > DigitTechnique::Claiming)
                && tester.finishes(pattern, aim.ceiling, budget)?
                && !aim.is_too_easy(&tester, pattern, budget)?
            {
                return Ok(Some(trial));
            }
            // With no marks to spare it is still too easy, so its cost must stay above 0.
            climb.offer(trial, (spare_marks + 1) as f64, rng.random_range(0..=SETBACK).into());
        }
        let (Some(&changed), Some(&freed)) = (clues.choose(rng), clues.choose(rng)) else {
            break;
        };
        let digit = rng.random_range(1..=rules.size as Digit);
        let solution = &climb.current;
        let mut givens = pattern.keep(solution);
        let clashing =
            (rules.peers[changed] & *pattern).iter().filter(|&cell| solution[cell] == digit);
        clashing.chain([freed]).for_each(|cell| givens[cell] = 0);
        givens[changed] = digit;
        trial = count::random_solution(rules, &givens, rng, budget)?;
    }
    Ok(None)
}
