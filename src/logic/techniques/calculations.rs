//! Cages with an operation: what the ways to make a result allow, and what they all need.

use super::{Flow, GO_ON, StepSink};
use crate::{Calculation, Candidate, Cell, Digit, Digits, Evidence, GroupId, Operator};
use crate::{DigitStep, DigitTechnique, Position};

/// No person would work through a cage that takes more tries than this. It waits for fewer marks.
const MOST_TRIES: usize = 200_000;
/// Set beside a cage's count of marks, where it had something to strike but was large.
const IS_LARGE: u16 = 1 << 15;

/// A cage is large if it has three empty cells or more, and more ways than this to fill them. One
/// combination of three digits has six.
pub const FEW_WAYS: usize = 6;

/// Strikes the marks that are in no way of making the result, if that is a step of the `wanted`
/// technique. `id` is the cage's index among the constraints.
#[inline]
pub fn step(
    at: &Position,
    id: usize,
    cage: &Calculation,
    wanted: Option<DigitTechnique>,
) -> Option<DigitStep> {
    let marks = cage.cells.iter().map(|&cell| at.marks(cell).len()).sum::<usize>() as u16;
    let checked = &at.checked[id];
    let is_large_unwanted = wanted == Some(DigitTechnique::CageArithmetic);
    if checked.get() == marks || is_large_unwanted && checked.get() == marks | IS_LARGE {
        return None;
    }
    let mut usable = [Digits::NONE; Calculation::MOST_CELLS];
    let mut ways = 0;
    let is_complete = each_way(at, cage, &mut |way| {
        ways += 1;
        usable.iter_mut().zip(way).for_each(|(usable, &digit)| *usable |= Digits::one(digit));
    });
    let unusable = |(&cell, usable): (&Cell, Digits)| at.marks(cell) - usable;
    if !is_complete || cage.cells.iter().zip(usable).all(|cell| unusable(cell).is_empty()) {
        checked.set(marks);
        return None;
    }
    let empty = cage.cells.iter().filter(|&&cell| at.open.contains(cell)).count();
    let is_large = empty > 2 && ways > FEW_WAYS;
    let technique =
        if is_large { DigitTechnique::LargeCage } else { DigitTechnique::CageArithmetic };
    if is_large {
        checked.set(marks | IS_LARGE);
    }
    if wanted.is_some_and(|wanted| wanted != technique) {
        return None;
    }
    let mut struck = Vec::with_capacity(marks.into());
    let mut digits = Digits::NONE;
    for (&cell, usable) in cage.cells.iter().zip(usable) {
        struck.extend((at.marks(cell) - usable).iter().map(|digit| Candidate { cell, digit }));
        digits |= at.marks(cell) & usable;
    }
    let evidence = Evidence::Calculation(id);
    Some(DigitStep { technique, evidence, cells: cage.cells.clone(), digits, placed: None, struck })
}

/// A digit that every way puts in one row or column can go nowhere else in that line.
pub(super) fn pointing(at: &Position, sink: &mut StepSink) -> Flow {
    for (id, cage) in at.rules.calculations() {
        let in_line = |line: GroupId| {
            let set = at.rules.groups[line].set;
            cage.cells.iter().copied().filter(move |&cell| set.contains(cell))
        };
        let mut lines: Vec<GroupId> =
            cage.cells.iter().flat_map(|&cell| at.rules.houses_of(cell)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines.retain(|&line| in_line(line).filter(|&cell| at.open.contains(cell)).count() > 1);
        let mut needed = vec![Digits::up_to(at.rules.size); lines.len()];
        let is_complete = !lines.is_empty()
            && each_way(at, cage, &mut |way| {
                for (needed, &line) in needed.iter_mut().zip(&lines) {
                    let set = &at.rules.groups[line].set;
                    let inside =
                        cage.cells.iter().zip(way).filter(|&(&cell, _)| set.contains(cell));
                    *needed &= inside.map(|(_, &digit)| digit).collect();
                }
            });
        for (line, needed) in lines.into_iter().zip(needed).filter(|_| is_complete) {
            let rest = at.rules.groups[line].set - in_line(line).collect();
            for digits in needed.iter().map(Digits::one) {
                sink.strike(at.candidates(rest, digits), digits, || {
                    (in_line(line).collect(), Evidence::NeededInLine { cage: id, line })
                })?;
            }
        }
    }
    GO_ON
}

/// Visits each choice of digits, one for each cell, that the marks allow and that makes the
/// result. False if it gave up before the last.
pub fn each_way(at: &Position, cage: &Calculation, visit: &mut impl FnMut(&[Digit])) -> bool {
    let mut search = WaySearch { at, cage, chosen: [0; Calculation::MOST_CELLS], tries: 0 };
    search.extend(0, cage.result, visit);
    search.tries <= MOST_TRIES
}

struct WaySearch<'a> {
    at: &'a Position<'a>,
    cage: &'a Calculation,
    chosen: [Digit; Calculation::MOST_CELLS],
    tries: usize,
}

impl WaySearch<'_> {
    /// `rest` is what the cells from `place` on must make, where that is a sum or a product. In
    /// any other cage of two, it is the first digit.
    fn extend(&mut self, place: usize, rest: u32, visit: &mut impl FnMut(&[Digit])) {
        let Self { at, cage, .. } = *self;
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return;
        }
        let cell = cage.cells[place];
        let earlier = cage.cells[..place].iter().zip(self.chosen);
        let seen = earlier.filter(|&(&other, _)| at.rules.sees(cell, other));
        let free = at.options(cell) - seen.map(|(_, digit)| digit).collect();
        let later = (cage.cells.len() - place - 1) as u32;
        let reach = later..=later * at.rules.size as u32;
        let free =
            if later == 0 { free & cage.operator.last_digits(cage.result, rest) } else { free };
        for digit in free.iter() {
            self.chosen[place] = digit;
            if later == 0 {
                visit(&self.chosen[..=place]);
            } else if let Some(rest) = cage.operator.rest_after(rest, digit)
                && (cage.operator != Operator::Add || reach.contains(&rest))
            {
                self.extend(place + 1, rest, visit);
            }
        }
    }
}
