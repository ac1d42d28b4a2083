//! Taking clues out and putting them back, until the hardest step is the one wanted.

use super::spread::Spread;
use super::{Aim, Brief, Dug};
use crate::{
    Budget, CellSet, ClueTester, Digit, DigitTechnique, Exhausted, Rules, SeededRng, ladder,
};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

/// How often a grid that came out too easy is partly refilled and dug again. That is cheaper
/// than a fresh grid, whose first half of removals teach nothing.
const REDIGS: usize = 100;
/// One orbit in this many is put back before the grid is dug again.
const REDIG_SHARE: usize = 12;

/// What must stay true as clues go.
#[derive(Clone, Copy)]
enum Invariant {
    Proper,
    /// Techniques up to this one win the removed clues back.
    Solvable(DigitTechnique),
    /// Techniques up to this one solve it from the start.
    Finished(DigitTechnique),
}

/// Digging stops once `target` clues are left, and never leaves under `fewest`.
#[derive(Clone, Copy)]
pub(super) struct ClueTarget {
    fewest: usize,
    target: usize,
}

pub(super) struct Digger<'a> {
    pub rules: &'a Rules,
    pub solution: &'a [Digit],
    pub aim: Aim,
    pub tester: ClueTester<'a>,
    pub spread: Spread,
    /// In the order in which they are tried.
    pub orbits: Vec<&'a CellSet>,
    pub given: CellSet,
    pub rng: &'a mut SeededRng,
    pub budget: &'a mut Budget,
}

impl<'a> Digger<'a> {
    pub fn new(
        rules: &'a Rules,
        solution: &'a [Digit],
        brief: Brief<'a>,
        rng: &'a mut SeededRng,
        budget: &'a mut Budget,
    ) -> Self {
        let aim = brief.aim;
        let mut orbits: Vec<&CellSet> = brief.orbits.iter().collect();
        orbits.shuffle(rng);
        if let Some(room) = room_for(aim, rules, solution, rng) {
            orbits.sort_by_key(|orbit| !orbit.meets(&room));
        }
        let given = orbits.iter().fold(CellSet::NONE, |all, &&orbit| all | orbit);
        let spread =
            if brief.is_well_spread { Spread::new(rules, solution) } else { Spread::default() };
        let tester = ClueTester::new(rules, solution);
        if aim.floor.is_some() {
            tester.prepare_for_long_search();
        }
        Self { rules, solution, aim, tester, spread, orbits, given, rng, budget }
    }

    /// Digs to some number of clues from `fewest` to `most`. False if it ends outside them.
    pub fn dig_to(&mut self, fewest: usize, most: usize) -> Result<bool, Exhausted> {
        let target = self.rng.random_range(fewest as u32..=most as u32) as usize;
        // Where nothing is too easy, there is no need to dig past the target.
        let stop = self.aim.floor.is_none().then_some(ClueTarget { fewest, target });
        if !self.dig(stop)? {
            return Ok(false);
        }
        self.restore(target, most)?;
        Ok((fewest..=most).contains(&self.given.len()))
    }

    /// The givens, unless the ladder was no guide to digging and they have missed the aim.
    pub fn checked(&mut self) -> Result<Option<Dug>, Exhausted> {
        let meets_aim = self.is_monotone()
            || self.tester.finishes(&self.given, self.aim.ceiling, self.budget)?
                && !self.is_too_easy()?;
        Ok(meets_aim.then_some(Dug { given: self.given, minutes: None }))
    }

    pub fn is_too_easy(&mut self) -> Result<bool, Exhausted> {
        self.aim.is_too_easy(&self.tester, &self.given, self.budget)
    }

    /// Puts one orbit in `share` back and digs again, so that some clues are swapped for others.
    pub fn redig(&mut self, share: usize) -> Result<(), Exhausted> {
        self.refill(self.orbits.len() / share + 1);
        self.remove(self.usual_invariant(), None)
    }

    /// A unique rectangle can vanish when a clue is added, so the ladder is no guide to digging.
    fn is_monotone(&self) -> bool {
        self.aim.ceiling < DigitTechnique::UniqueRectangle
            || !self.rules.ladder.contains(&DigitTechnique::UniqueRectangle)
    }

    fn usual_invariant(&self) -> Invariant {
        if self.is_monotone() { Invariant::Solvable(self.aim.ceiling) } else { Invariant::Proper }
    }

    /// Digs as far as `stop`, or else until no clue can go. False if the puzzle stays too easy.
    pub fn dig(&mut self, stop: Option<ClueTarget>) -> Result<bool, Exhausted> {
        // A jellyfish is too rare to wait for. Any other technique comes sooner by chance.
        let is_steered = self.aim.is_narrow() && self.aim.ceiling == DigitTechnique::Jellyfish;
        let invariant = if is_steered { Invariant::Proper } else { self.usual_invariant() };
        self.remove_surplus(invariant, stop)?;
        self.remove(invariant, stop)?;
        let mut redigs = 0;
        while self.is_too_easy()? {
            if is_steered || redigs == REDIGS {
                return Ok(false);
            }
            redigs += 1;
            self.redig(REDIG_SHARE)?;
        }
        if is_steered {
            if !self.steer()? {
                return Ok(false);
            }
            self.remove(Invariant::Finished(self.aim.ceiling), stop)?;
        }
        Ok(true)
    }

    fn try_remove(&mut self, cells: &CellSet, invariant: Invariant) -> Result<bool, Exhausted> {
        let rest = self.given - *cells;
        let is_sound = match invariant {
            Invariant::Proper => self.tester.is_proper(&rest, cells, self.budget)?,
            Invariant::Solvable(ceiling) => {
                self.tester.restores(&rest, cells, ceiling, self.budget)?
            }
            Invariant::Finished(ceiling) => self.tester.finishes(&rest, ceiling, self.budget)?,
        };
        let kept = is_sound && self.spread.leaves_none_bare(&rest);
        if kept {
            self.given = rest;
        }
        Ok(kept)
    }

    /// The first removals nearly always succeed, so they are tried in two lumps.
    fn remove_surplus(
        &mut self,
        invariant: Invariant,
        stop: Option<ClueTarget>,
    ) -> Result<(), Exhausted> {
        let count = self.orbits.len();
        for lump in [0..count * 2 / 5, count * 2 / 5..count / 2] {
            let cells = self.orbits[lump].iter().fold(CellSet::NONE, |all, &&orbit| all | orbit);
            let leaves_too_few =
                stop.is_some_and(|stop| self.given.len() < cells.len() + stop.target);
            if leaves_too_few || !self.try_remove(&cells, invariant)? {
                break;
            }
        }
        Ok(())
    }

    /// Tries each orbit once.
    fn remove(&mut self, invariant: Invariant, stop: Option<ClueTarget>) -> Result<(), Exhausted> {
        for index in 0..self.orbits.len() {
            let orbit = self.orbits[index];
            if stop.is_some_and(|stop| self.given.len() <= stop.target) {
                break;
            }
            if orbit.is_subset(&self.given)
                && stop.is_none_or(|stop| self.given.len() >= stop.fewest + orbit.len())
            {
                self.try_remove(orbit, invariant)?;
            }
        }
        Ok(())
    }

    /// Puts `count` orbits back, to be tried last, so that others can go in their place.
    fn refill(&mut self, count: usize) {
        self.orbits.shuffle(self.rng);
        let given = self.given;
        let blank = self.orbits.iter().rev().filter(|orbit| !orbit.is_subset(&given));
        blank.take(count).for_each(|&&orbit| self.given |= orbit);
    }

    /// Puts clues back towards `target`, so long as that does not make the puzzle too easy.
    fn restore(&mut self, target: usize, most: usize) -> Result<(), Exhausted> {
        for &&orbit in self.orbits.iter().rev() {
            let more = self.given | orbit;
            let fits = self.given.len() < target && more != self.given && more.len() <= most;
            if fits && !self.aim.is_too_easy(&self.tester, &more, self.budget)? {
                self.given = more;
            }
        }
        Ok(())
    }

    /// Turns a puzzle that is too hard into one that needs just the wanted technique.
    ///
    /// A rare pattern *appears* where the simpler techniques stall far more often than it
    /// finishes the puzzle. So clues go back in, each showing a new stall, until the pattern
    /// appears; from then on only those that spare it, until it is all that is needed.
    fn steer(&mut self) -> Result<bool, Exhausted> {
        let aim = self.aim;
        let Some(floor) = aim.floor else { return Ok(true) };
        let mut appears = false;
        for orbit in [&CellSet::NONE].into_iter().chain(self.orbits.iter().rev().copied()) {
            let more = self.given | *orbit;
            if more == self.given && !orbit.is_empty() {
                continue;
            }
            let stall = self.tester.position(&more, floor, self.budget)?;
            if stall.is_solved() {
                continue;
            }
            if ladder::find(&stall, aim.ceiling).is_some() {
                self.given = more;
                appears = true;
                if self.tester.finishes(&more, aim.ceiling, self.budget)? {
                    return Ok(true);
                }
            } else if !appears {
                self.given = more;
            }
        }
        Ok(false)
    }
}

/// Cells to dig first. A large subset hides a smaller one unless its house is nearly empty, and a
/// large fish a smaller one unless its digit is nearly absent.
fn room_for(aim: Aim, rules: &Rules, solution: &[Digit], rng: &mut SeededRng) -> Option<CellSet> {
    use DigitTechnique::*;
    match aim.ceiling {
        _ if !aim.is_narrow() => None,
        NakedTriple | HiddenTriple | NakedQuad => {
            Some(rules.groups[*rules.houses.choose(rng)?].set)
        }
        Swordfish | Jellyfish => Some(rules.cells().filter(|&cell| solution[cell] == 1).collect()),
        _ => None,
    }
}
