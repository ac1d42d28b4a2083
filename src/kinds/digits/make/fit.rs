//! Fitting a puzzle to fixed clue positions, by local search over the clues' values.
//!
//! A pattern laid over a random grid is almost never proper. So one clue at a time is changed,
//! and the change is kept if it leaves the simple techniques about as near to a finish or nearer.

use crate::kinds::digits::logic::dig::Aim;
use crate::kinds::digits::logic::{
    Cell, CellSet, ClueTester, Digit, Grid, Rules, Technique, count,
};
use crate::kinds::{Budget, Exhausted, SeededRng};
use rand::RngExt;
use rand::seq::IndexedRandom;

const STEPS: usize = 4000;
/// The most marks by which a change may set the search back. Without it the search gets stuck,
/// and never strays from the easy puzzles to the harder ones nearby.
const SETBACK: u32 = 9;

/// Changes `solution` until its cells in `pattern` are a puzzle that meets `aim`.
pub fn fit(
    rules: &Rules,
    pattern: &CellSet,
    solution: &mut Grid,
    aim: Aim,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let clues: Vec<Cell> = pattern.iter().collect();
    let mut trial = Some(solution.clone());
    let mut slack = usize::MAX;
    for _ in 0..STEPS {
        if let Some(trial) = trial {
            let tester = ClueTester::new(rules, &trial);
            let left = tester.slack(pattern, budget)?;
            let met = (left == 0 || aim.ceiling > Technique::Claiming)
                && tester.finishes(pattern, aim.ceiling, budget)?
                && !aim.is_too_easy(&tester, pattern, budget)?;
            if met || left <= slack.saturating_add(rng.random_range(0..=SETBACK) as usize) {
                *solution = trial;
                slack = left;
            }
            if met {
                return Ok(true);
            }
        }
        let (Some(&changed), Some(&freed)) = (clues.choose(rng), clues.choose(rng)) else {
            break;
        };
        let digit = rng.random_range(1..=rules.size as Digit);
        let mut givens = pattern.keep(solution);
        let clashing =
            (rules.peers[changed] & *pattern).iter().filter(|&cell| solution[cell] == digit);
        clashing.chain([freed]).for_each(|cell| givens[cell] = 0);
        givens[changed] = digit;
        trial = count::random_solution(rules, &givens, rng, budget)?;
    }
    Ok(false)
}
