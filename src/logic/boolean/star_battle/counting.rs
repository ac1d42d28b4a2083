//! The techniques of Star Battle that count the stars in a band of neighbouring lines.

use super::LONGEST_SIDE;
use super::area::Area;
use super::techniques::{StarBattlePosition, cross_out, needed_stars};
use crate::bit_set::bits;
use crate::boolean::{Cause, GridPlace, Lines, Reason, StepBuffer};
use arrayvec::ArrayVec;
use std::ops::RangeInclusive;

/// With more lines than this, a person loses count of the regions' shares.
const WIDEST_SPLIT: usize = 4;

/// Neighbouring rows or columns.
#[derive(Clone, Copy)]
struct Strip {
    lines: Lines,
    open: Area,
    need: usize,
}

impl StarBattlePosition<'_> {
    /// Visits each strip of one of the `widths` whose outer lines are unfinished.
    fn each_strip(&self, widths: RangeInclusive<usize>, mut visit: impl FnMut(Strip)) {
        let side = self.clues.side;
        for (are_rows, houses) in [(true, 0), (false, side)] {
            for first in (0..side).filter(|&first| self.need(houses + first) > 0) {
                let mut strip =
                    Strip { lines: Lines::one(are_rows, first), open: Area::NONE, need: 0 };
                for last in (first..side).take(*widths.end()) {
                    strip.lines.last = last as u8;
                    strip.open |= self.open_in(houses + last);
                    strip.need += self.need(houses + last);
                    if self.need(houses + last) > 0 && widths.contains(&(last - first + 1)) {
                        visit(strip);
                    }
                }
            }
        }
    }

    /// The open cells and the need of each region.
    fn regions(&self) -> ArrayVec<(Area, usize), LONGEST_SIDE> {
        let houses = 2 * self.clues.side..3 * self.clues.side;
        houses.map(|house| (self.open_in(house), self.need(house))).collect()
    }

    /// Regions that lie within a strip may use up its stars, and a strip may use up those of the
    /// regions that it lies within.
    pub fn regions_in_lines(&self, widths: RangeInclusive<usize>, found: &mut StepBuffer) {
        let regions = self.regions();
        let cells =
            |set: u16| bits(set.into()).fold(Area::NONE, |all, index| all | regions[index].0);
        self.each_strip(widths, |strip| {
            let (mut inside, mut inside_need) = (0, 0);
            let (mut met, mut met_need) = (0, 0);
            for (index, &(open, need)) in regions.iter().enumerate() {
                if open.meets(&strip.open) {
                    met |= 1 << index;
                    met_need += need;
                    if (open - strip.open).is_empty() {
                        inside |= 1 << index;
                        inside_need += need;
                    }
                }
            }
            let lines = GridPlace::Lines(strip.lines);
            if inside_need == strip.need {
                cross_out(strip.open - cells(inside), found);
                found.because(|| Cause::Within.between(GridPlace::Regions(inside), lines));
            }
            if met_need == strip.need {
                cross_out(cells(met) - strip.open, found);
                found.because(|| Cause::Within.between(lines, GridPlace::Regions(met)));
            }
        });
    }

    /// Two lines are cut into 2x2 blocks, each of which has room for one star.
    pub fn line_pairs(&self, found: &mut StepBuffer) {
        self.each_strip(2..=2, |Strip { lines, open, need }| {
            // With a block to spare, no one star can be in the way.
            if open.fit(need + 1).is_some() {
                return;
            }
            needed_stars(open, need, found);
            found.because(|| Cause::TightFit.at(GridPlace::Lines(lines)));
            cross_out(self.crowding(open, need), found);
            found.because(|| Cause::NoRoom.at(GridPlace::Lines(lines)));
        });
    }

    /// Each region puts a least and a most number of stars in a strip. If either sort adds up to
    /// what the strip needs, every region's share is known.
    pub fn split_regions(&self, found: &mut StepBuffer) {
        let regions = self.regions();
        self.each_strip(1..=WIDEST_SPLIT, |strip| {
            let mut least = [0; LONGEST_SIDE];
            let mut most = [0; LONGEST_SIDE];
            for (index, &(open, need)) in regions.iter().enumerate() {
                if open.meets(&strip.open) {
                    least[index] = need - (open - strip.open).room(need);
                    most[index] = (open & strip.open).room(need);
                }
            }
            for (shares, cause) in [(least, Cause::LeastShares), (most, Cause::MostShares)] {
                if shares.iter().sum::<usize>() != strip.need {
                    continue;
                }
                for (index, (&(open, need), share)) in regions.iter().zip(shares).enumerate() {
                    if open.meets(&strip.open) {
                        self.hold_exactly(open & strip.open, share, found);
                        self.hold_exactly(open - strip.open, need - share, found);
                        let reason = cause
                            .between(GridPlace::Lines(strip.lines), GridPlace::Regions(1 << index));
                        found.because(|| Reason { count: share as u16, ..reason });
                    }
                }
            }
        });
    }

    /// What follows if `area` holds exactly `stars` stars.
    fn hold_exactly(&self, area: Area, stars: usize, found: &mut StepBuffer) {
        if stars == 0 {
            return cross_out(area, found);
        }
        needed_stars(area, stars, found);
        cross_out(self.crowding(area, stars), found);
    }
}
