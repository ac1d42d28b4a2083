//! Digging: taking clues out of a full grid for as long as the level's techniques can do without.

use super::{Aim, DigitJob};
use crate::kinds::digits::logic::{CellSet, ClueTester, Digit, Rules, Technique, ladder};
use crate::kinds::{Budget, Exhausted, SeededRng};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

/// How often a grid that came out too easy is partly refilled and dug again. That is cheaper
/// than a fresh grid, whose first half of removals teach nothing.
const REDIGS: usize = 24;

pub fn dig(
    rules: &Rules,
    solution: &[Digit],
    job: &DigitJob,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<CellSet>, Exhausted> {
    let aim = job.aim;
    let tester = ClueTester::new(rules, solution);
    let mut orbits: Vec<&CellSet> = job.orbits.iter().collect();
    orbits.shuffle(rng);
    if let Some(room) = room_for(aim, rules, solution, rng) {
        orbits.sort_by_key(|&&orbit| (orbit & room).is_empty());
    }
    let given = orbits.iter().fold(CellSet::NONE, |all, &&orbit| all | orbit);
    let mut digger = Digger { tester, orbits, given, budget };
    let (fewest, most) = job.clues.unwrap_or((0, usize::MAX));
    let target = job.clues.map(|_| rng.random_range(fewest as u32..=most as u32) as usize);

    // A unique rectangle can vanish when a clue is added, so the ladder is no guide to digging.
    let is_monotone = aim.ceiling < Technique::UniqueRectangle
        || !rules.ladder.contains(&Technique::UniqueRectangle);
    let is_steered =
        aim.is_narrow() && aim.ceiling > Technique::Claiming && rules.is_classic_nine();
    let keep = if is_monotone && !is_steered { Keep::Solvable(aim.ceiling) } else { Keep::Proper };
    // Where nothing is too easy, there is no need to dig past the target.
    let stop = if aim.floor.is_none() {
        Stop { fewest, target: target.unwrap_or(0) }
    } else {
        Stop::default()
    };
    digger.remove_surplus(keep, stop.target)?;
    digger.remove(keep, stop)?;

    let mut redigs = 0;
    while aim.is_too_easy(&digger.tester, &digger.given, digger.budget)? {
        if is_steered || redigs == REDIGS {
            return Ok(None);
        }
        redigs += 1;
        digger.refill(rng);
        digger.remove(keep, stop)?;
    }
    if is_steered {
        if !digger.steer(aim)? {
            return Ok(None);
        }
        digger.remove(Keep::Finished(aim.ceiling), stop)?;
    }
    if let Some(target) = target {
        digger.restore(aim, target, most)?;
    }
    let Digger { tester, given, budget, .. } = digger;
    let holds = (fewest..=most).contains(&given.len())
        && (is_monotone
            || tester.finishes(&given, aim.ceiling, budget)?
                && !aim.is_too_easy(&tester, &given, budget)?);
    Ok(holds.then_some(given))
}

/// Cells to dig first. A large subset hides a smaller one unless its house is nearly empty, and a
/// large fish a smaller one unless its digit is nearly absent.
fn room_for(aim: Aim, rules: &Rules, solution: &[Digit], rng: &mut SeededRng) -> Option<CellSet> {
    use Technique::*;
    match aim.ceiling {
        NakedTriple | HiddenTriple | NakedQuad => {
            Some(rules.groups[*rules.houses.choose(rng)?].set)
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

/// Digging stops once `target` clues are left, and never leaves under `fewest`. 0 sets no limit.
#[derive(Clone, Copy, Default)]
struct Stop {
    fewest: usize,
    target: usize,
}

struct Digger<'a> {
    tester: ClueTester<'a>,
    /// In the order in which they are tried.
    orbits: Vec<&'a CellSet>,
    given: CellSet,
    budget: &'a mut Budget,
}

impl Digger<'_> {
    fn try_remove(&mut self, cells: &CellSet, keep: Keep) -> Result<bool, Exhausted> {
        let rest = self.given - *cells;
        let kept = match keep {
            Keep::Proper => self.tester.is_proper(&rest, cells, self.budget)?,
            Keep::Solvable(ceiling) => self.tester.restores(&rest, cells, ceiling, self.budget)?,
            Keep::Finished(ceiling) => self.tester.finishes(&rest, ceiling, self.budget)?,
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

    /// Tries each orbit once.
    fn remove(&mut self, keep: Keep, Stop { fewest, target }: Stop) -> Result<(), Exhausted> {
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
    fn refill(&mut self, rng: &mut SeededRng) {
        self.orbits.shuffle(rng);
        let given = self.given;
        let blank = self.orbits.iter().rev().filter(|orbit| !orbit.is_subset(&given));
        blank.take(self.orbits.len() / 10 + 1).for_each(|&&orbit| self.given |= orbit);
    }

    /// Puts clues back towards `target`, so long as that does not make the puzzle too easy.
    fn restore(&mut self, aim: Aim, target: usize, most: usize) -> Result<(), Exhausted> {
        for &&orbit in self.orbits.iter().rev() {
            let more = self.given | orbit;
            let fits = self.given.len() < target && more != self.given && more.len() <= most;
            if fits && !aim.is_too_easy(&self.tester, &more, self.budget)? {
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
    fn steer(&mut self, aim: Aim) -> Result<bool, Exhausted> {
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
