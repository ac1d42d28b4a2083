//! Bringing a dug puzzle's effort into a band, without changing its level.
//!
//! Swapping clues can make a puzzle take longer, and adding clues makes it quicker.

use super::digger::Digger;
use super::{Aim, Dug};
use crate::{Band, CellSet, DigitTechnique, Estimate, Exhausted};
use rand::seq::SliceRandom;

/// The swaps that may be tried to make a puzzle take longer.
const SWAPS: usize = 300;
/// Swapping stops once this many swaps in a row have found nothing longer.
const SWAPS_IN_VAIN: usize = 70;
/// A swap puts back one orbit in this many. A larger one seldom keeps the level.
const SWAP_SHARE: usize = 24;
/// A swap is kept if it leaves this much of the effort, so that the search can leave a low peak.
const LEAST_KEPT: f64 = 0.94;
/// How often clues are added to the same sparse puzzle, each time in another order.
const EASINGS: usize = 3;
/// Adding clues, the share of the blanks that is filled at once for each share of effort to lose.
/// It is low, so that the effort nears the band from above.
const STRIDE: f64 = 1.0 / 6.0;

/// Givens that meet the aim, and the minutes that they take.
#[derive(Clone, Copy)]
struct Timed {
    given: CellSet,
    minutes: f64,
}

impl Timed {
    fn nearer(self, other: Self, band: Band) -> Self {
        if band.distance(other.minutes) < band.distance(self.minutes) { other } else { self }
    }
}

impl Digger<'_> {
    /// The givens that came nearest to `band`; none if the dug puzzle has missed its aim.
    pub fn tuned(&mut self, band: Band) -> Result<Option<Dug>, Exhausted> {
        // Chains are slow to follow again and again, and their puzzles vary widely as they come.
        if self.aim.ceiling >= DigitTechnique::XChain {
            return self.checked();
        }
        let Some(dug) = self.timed(band)? else { return Ok(None) };
        let sparse = self.lengthen(dug, band)?;
        let mut nearest = sparse;
        for _ in 0..EASINGS {
            if sparse.minutes > band.most && !band.contains(nearest.minutes) {
                nearest = nearest.nearer(self.ease(sparse, band)?, band);
            }
        }
        // Outside the band, the minutes are only a rough figure.
        let minutes = band.contains(nearest.minutes).then_some(nearest.minutes);
        Ok(Some(Dug { given: nearest.given, minutes }))
    }

    /// The present givens with their effort, if they meet the aim.
    fn timed(&mut self, band: Band) -> Result<Option<Timed>, Exhausted> {
        let estimate = Estimate::new(self.rules, &self.given.keep(self.solution));
        self.budget.spend(estimate.work())?;
        // The estimate does not tell singles apart. Digging has seen to that, and clues only help.
        let aim = Aim { ceiling: self.aim.ceiling.max(DigitTechnique::HiddenSingle), ..self.aim };
        let meets_aim = estimate.hardest().is_some_and(|hardest| aim.admits(hardest));
        Ok(meets_aim.then(|| Timed { given: self.given, minutes: estimate.minutes(Some(band)) }))
    }

    /// Swaps clues while `puzzle` is too quick for the band, and returns the longest that it met.
    fn lengthen(&mut self, mut puzzle: Timed, band: Band) -> Result<Timed, Exhausted> {
        let mut longest = puzzle;
        let mut tried = vec![puzzle.given];
        let mut last_gain = 0;
        for swap in 0..SWAPS {
            if longest.minutes >= band.least || swap > last_gain + SWAPS_IN_VAIN {
                break;
            }
            self.given = puzzle.given;
            self.redig(SWAP_SHARE)?;
            if tried.contains(&self.given) || self.is_too_easy()? {
                continue;
            }
            tried.push(self.given);
            let Some(swapped) = self.timed(band)? else { continue };
            if swapped.minutes > puzzle.minutes * LEAST_KEPT {
                puzzle = swapped;
            }
            if swapped.minutes > longest.minutes {
                longest = swapped;
                last_gain = swap;
            }
        }
        Ok(longest)
    }

    /// Adds clues while `puzzle` takes too long, several at a time while it is far from the band.
    fn ease(&mut self, mut puzzle: Timed, band: Band) -> Result<Timed, Exhausted> {
        let mut blank = self.orbits.clone();
        blank.retain(|orbit| !orbit.is_subset(&puzzle.given));
        blank.shuffle(self.rng);
        // However little time is wanted, something must be left to solve.
        blank.pop();
        let mut nearest = puzzle;
        let mut longest_stride = blank.len();
        while puzzle.minutes > band.most && !blank.is_empty() {
            let excess = (puzzle.minutes - band.most) / puzzle.minutes;
            let stride = ((excess * blank.len() as f64 * STRIDE) as usize).clamp(1, longest_stride);
            self.given = puzzle.given;
            let mut added = 0;
            while added < stride {
                let Some(orbit) = blank.pop() else { break };
                let before = self.given;
                self.given |= *orbit;
                if self.is_too_easy()? || !self.spread.leaves_none_crowded(&self.given) {
                    self.given = before;
                } else {
                    added += 1;
                }
            }
            if added == 0 {
                break;
            }
            let Some(eased) = self.timed(band)? else { continue };
            nearest = nearest.nearer(eased, band);
            if eased.minutes < band.least {
                longest_stride = stride.div_ceil(2);
            } else {
                puzzle = eased;
            }
        }
        Ok(nearest)
    }
}
