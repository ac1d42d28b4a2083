//! Digging: taking clues out of a full grid for as long as the level's techniques can do without.

use super::{Aim, Dice, Job};
use crate::logic::{Budget, CellSet, Digit, Exhausted, Referee, Rules, Technique, ladder};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

/// How often a grid that came out too easy is partly refilled and dug again. That is cheaper
/// than a fresh grid, whose first half of removals teach nothing.
const REDIGS: usize = 24;

pub fn dig(
    rules: &Rules,
    solution: &[Digit],
    job: &Job,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<CellSet>, Exhausted> {
    let (aim, referee) = (job.aim, Referee::new(rules, solution));
    let mut orbits: Vec<&CellSet> = job.orbits.iter().collect();
    orbits.shuffle(dice);
    if let Some(room) = room_for(aim, rules, solution, dice) {
        orbits.sort_by_key(|&&orbit| (orbit & room).is_empty());
    }
    let given = orbits.iter().fold(CellSet::NONE, |all, &&orbit| all | orbit);
    let mut digger = Digger { referee, orbits, given, budget };
    let (fewest, most) = job.clues.unwrap_or((0, usize::MAX));
    let target = job.clues.map(|_| dice.random_range(fewest as u32..=most as u32) as usize);

    // A unique rectangle can vanish when a clue is added, so the ladder is no guide to digging.
    let is_monotone = aim.ceiling < Technique::UniqueRectangle
        || !rules.ladder.contains(&Technique::UniqueRectangle);
    let coaxed = aim.is_narrow() && aim.ceiling > Technique::Claiming && rules.is_classic_nine();
    let keep = if is_monotone && !coaxed { Keep::Solvable(aim.ceiling) } else { Keep::Proper };
    // Where nothing is too easy, there is no need to dig past the target.
    let stop = if aim.floor.is_none() { (fewest, target.unwrap_or(0)) } else { (0, 0) };
    digger.remove_surplus(keep, stop.1)?;
    digger.remove(keep, stop)?;

    let mut redigs = 0..if coaxed { 0 } else { REDIGS };
    while aim.is_too_easy(&digger.referee, &digger.given, digger.budget)? {
        if redigs.next().is_none() {
            return Ok(None);
        }
        digger.refill(dice);
        digger.remove(keep, stop)?;
    }
    if coaxed {
        if !digger.coax(aim)? {
            return Ok(None);
        }
        digger.remove(Keep::Finished(aim.ceiling), stop)?;
    }
    if let Some(target) = target {
        digger.restore(aim, target, most)?;
    }
    let Digger { referee, given, budget, .. } = digger;
    let holds = (fewest..=most).contains(&given.len())
        && (is_monotone
            || referee.finishes(&given, aim.ceiling, budget)?
                && !aim.is_too_easy(&referee, &given, budget)?);
    Ok(holds.then_some(given))
}

/// Cells to dig first. A large subset hides a smaller one unless its house is nearly empty, and a
/// large fish a smaller one unless its digit is nearly absent.
fn room_for(aim: Aim, rules: &Rules, solution: &[Digit], dice: &mut Dice) -> Option<CellSet> {
    use Technique::*;
    match aim.ceiling {
        NakedTriple | HiddenTriple | NakedQuad => {
            Some(rules.groups[*rules.houses.choose(dice)?].set)
        }
        Swordfish | Jellyfish => Some(rules.cells().filter(|&cell| solution[cell] == 1).collect()),
        _ => None,
    }
}

/// What must stay true as clues go.
#[derive(Clone, Copy)]
enum Keep {
    Proper,
    /// Techniques up to this one win the removed clues back.
    Solvable(Technique),
    /// Techniques up to this one solve it from the start.
    Finished(Technique),
}

struct Digger<'a> {
    referee: Referee<'a>,
    /// In the order in which they are tried.
    orbits: Vec<&'a CellSet>,
    given: CellSet,
    budget: &'a mut Budget,
}

impl Digger<'_> {
    fn try_remove(&mut self, cells: &CellSet, keep: Keep) -> Result<bool, Exhausted> {
        let rest = self.given - *cells;
        let kept = match keep {
            Keep::Proper => self.referee.is_proper(&rest, cells, self.budget)?,
            Keep::Solvable(ceiling) => self.referee.restores(&rest, cells, ceiling, self.budget)?,
            Keep::Finished(ceiling) => self.referee.finishes(&rest, ceiling, self.budget)?,
        };
        if kept {
            self.given = rest;
        }
        Ok(kept)
    }

    /// The first removals nearly always succeed, so they are tried in two lumps.
    fn remove_surplus(&mut self, keep: Keep, target: usize) -> Result<(), Exhausted> {
        let count = self.orbits.len();
        for lump in [0..count * 2 / 5, count * 2 / 5..count / 2] {
            let cells = self.orbits[lump].iter().fold(CellSet::NONE, |all, &&orbit| all | orbit);
            if self.given.len() < cells.len() + target || !self.try_remove(&cells, keep)? {
                break;
            }
        }
        Ok(())
    }

    /// Tries each orbit once, until `target` clues are left, never leaving under `fewest`.
    fn remove(&mut self, keep: Keep, (fewest, target): (usize, usize)) -> Result<(), Exhausted> {
        for index in 0..self.orbits.len() {
            let orbit = self.orbits[index];
            if target > 0 && self.given.len() <= target {
                break;
            }
            if orbit.is_subset(&self.given)
                && (fewest == 0 || self.given.len() >= fewest + orbit.len())
            {
                self.try_remove(orbit, keep)?;
            }
        }
        Ok(())
    }

    /// Puts a few orbits back, to be tried last, so that others can go in their place.
    fn refill(&mut self, dice: &mut Dice) {
        self.orbits.shuffle(dice);
        let given = self.given;
        let blank = self.orbits.iter().rev().filter(|orbit| !orbit.is_subset(&given));
        blank.take(self.orbits.len() / 10 + 1).for_each(|&&orbit| self.given |= orbit);
    }

    /// Puts clues back towards `target`, so long as that does not make the puzzle too easy.
    fn restore(&mut self, aim: Aim, target: usize, most: usize) -> Result<(), Exhausted> {
        for &&orbit in self.orbits.iter().rev() {
            let more = self.given | orbit;
            let fits = self.given.len() < target && more != self.given && more.len() <= most;
            if fits && !aim.is_too_easy(&self.referee, &more, self.budget)? {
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
    fn coax(&mut self, aim: Aim) -> Result<bool, Exhausted> {
        let Some(floor) = aim.floor else { return Ok(true) };
        let mut appears = false;
        for orbit in [&CellSet::NONE].into_iter().chain(self.orbits.iter().rev().copied()) {
            let more = self.given | *orbit;
            if more == self.given && !orbit.is_empty() {
                continue;
            }
            let stall = self.referee.position(&more, floor, self.budget)?;
            if stall.is_solved() {
                continue;
            }
            if ladder::find(&stall, aim.ceiling).is_some() {
                (self.given, appears) = (more, true);
                if self.referee.finishes(&more, aim.ceiling, self.budget)? {
                    return Ok(true);
                }
            } else if !appears {
                self.given = more;
            }
        }
        Ok(false)
    }
}
