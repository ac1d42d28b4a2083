//! The techniques of Star Battle that look at one star, or at one house.

use super::area::Area;
use super::{LONGEST_SIDE, StarBattle};
use crate::bit_set::bits;
use crate::boolean::{
    BooleanTechnique, Cause, Changes, GridPlace, Lines, Position, Setting, State, StepBuffer,
};

/// A house with no more open cells than this can be taken in at a glance.
const FEW_CELLS: usize = 5;

/// A Star Battle that is part-way solved.
#[derive(Clone)]
pub struct StarBattlePosition<'a> {
    pub clues: &'a StarBattle,
    states: Vec<State>,
    pub open: Area,
    stars: Area,
    /// For each house: how many stars it has, and how many open cells.
    placed: [u8; 3 * LONGEST_SIDE],
    left: [u8; 3 * LONGEST_SIDE],
}

impl<'a> StarBattlePosition<'a> {
    pub fn new(clues: &'a StarBattle) -> Self {
        let mut left = [0; 3 * LONGEST_SIDE];
        let mut open = Area::NONE;
        for (left, &house) in left.iter_mut().zip(&clues.houses) {
            *left = house.len() as u8;
            open |= house;
        }
        let placed = [0; 3 * LONGEST_SIDE];
        Self { clues, states: clues.blank(), open, stars: Area::NONE, placed, left }
    }

    /// How many more stars a house needs.
    pub fn need(&self, house: usize) -> usize {
        self.clues.stars.saturating_sub(self.placed[house].into())
    }

    pub fn open_in(&self, house: usize) -> Area {
        self.clues.houses[house] & self.open
    }

    fn place(&self, house: usize) -> GridPlace {
        let side = self.clues.side;
        match house.checked_sub(2 * side) {
            Some(region) => GridPlace::Regions(1 << region),
            None => GridPlace::Lines(Lines::one(house < side, house % side)),
        }
    }

    fn houses_near(&self, changes: Changes) -> impl Iterator<Item = usize> + use<> {
        let Some(cells) = changes else { return bits((1 << self.clues.houses.len()) - 1) };
        let houses = cells.iter().flat_map(|&cell| self.clues.houses_of(cell));
        bits(houses.fold(0, |all, house| all | 1 << house))
    }

    fn no_touching(&self, changes: Changes, found: &mut StepBuffer) {
        let new = changes.map_or(self.stars, |cells| self.stars & cells.iter().copied().collect());
        for star in new.iter() {
            cross_out(Area::around(star) & self.open, found);
            found.because(|| Cause::Touching.at(GridPlace::Cell(self.clues.cell(star))));
        }
    }

    fn in_house(&self, technique: BooleanTechnique, house: usize, found: &mut StepBuffer) {
        let (need, left) = (self.need(house), usize::from(self.left[house]));
        let cause = match technique {
            BooleanTechnique::EnoughStars if need == 0 => {
                cross_out(self.open_in(house), found);
                Cause::EnoughStars
            }
            BooleanTechnique::LastPlaces if need == left => {
                self.open_in(house).iter().for_each(|cell| found.add(Setting::on(cell)));
                Cause::LastPlaces
            }
            BooleanTechnique::TightFit if need > 1 => {
                needed_stars(self.open_in(house), need, found);
                Cause::TightFit
            }
            BooleanTechnique::CloseQuarters | BooleanTechnique::NoRoom
                if need > 0
                    && (left <= FEW_CELLS) == (technique == BooleanTechnique::CloseQuarters) =>
            {
                cross_out(self.crowding(self.open_in(house), need), found);
                Cause::NoRoom
            }
            _ => return,
        };
        found.because(|| cause.at(self.place(house)));
    }

    /// The open cells, in `area` or beside it, where a star would leave it no room for `need`.
    pub fn crowding(&self, area: Area, need: usize) -> Area {
        let Some(way) = area.fit(need) else { return Area::NONE };
        let mut crowding = Area::NONE;
        // A cell is cleared by a way that has a star on it, or none next to it.
        let mut suspects = (way.spread() & self.open) - way;
        while let Some(cell) = suspects.lowest() {
            suspects.remove(cell);
            let is_inside = area.contains(cell);
            match (area - Area::around(cell)).fit(need - usize::from(is_inside)) {
                Some(way) if !is_inside => suspects = (suspects & way.spread()) - way,
                Some(_) => {}
                None => crowding.insert(cell),
            }
        }
        crowding
    }
}

pub fn cross_out(cells: Area, found: &mut StepBuffer) {
    cells.iter().for_each(|cell| found.add(Setting::off(cell)));
}

/// The cells that have a star in every way of fitting `need` into `area`.
pub fn in_every_way(area: Area, need: usize) -> Area {
    let way = area.fit(need).unwrap_or_default();
    way.iter().filter(|&star| (area - Area::one(star)).fit(need).is_none()).collect()
}

pub fn needed_stars(area: Area, need: usize, found: &mut StepBuffer) {
    in_every_way(area, need).iter().for_each(|star| found.add(Setting::on(star)));
}

impl Position for StarBattlePosition<'_> {
    fn states(&self) -> &[State] {
        &self.states
    }

    fn set(&mut self, Setting { variable, is_on }: Setting) {
        self.states[variable] = State::of(is_on);
        self.open.remove(variable);
        if is_on {
            self.stars.insert(variable);
        }
        for house in self.clues.houses_of(variable) {
            self.left[house] -= 1;
            self.placed[house] += u8::from(is_on);
        }
    }

    fn find(&self, technique: BooleanTechnique, changes: Changes, found: &mut StepBuffer) {
        match technique {
            BooleanTechnique::NoTouching => self.no_touching(changes, found),
            BooleanTechnique::OneLine => self.regions_in_lines(1..=1, found),
            BooleanTechnique::TwoLines => self.regions_in_lines(2..=2, found),
            BooleanTechnique::ManyLines => self.regions_in_lines(3..=self.clues.side - 1, found),
            BooleanTechnique::LinePair => self.line_pairs(found),
            BooleanTechnique::SplitRegions => self.split_regions(found),
            _ => {
                for house in self.houses_near(changes).filter(|&house| self.left[house] > 0) {
                    self.in_house(technique, house, found);
                }
            }
        }
    }

    fn dead_end(&self) -> Option<GridPlace> {
        let is_touched = |&star: &usize| Area::around(star) & self.stars != Area::one(star);
        let is_broken = |&house: &usize| {
            usize::from(self.placed[house]) > self.clues.stars
                || self.open_in(house).fit(self.need(house)).is_none()
        };
        let touched =
            self.stars.iter().find(is_touched).map(|star| GridPlace::Cell(self.clues.cell(star)));
        touched.or_else(|| self.houses_near(None).find(is_broken).map(|house| self.place(house)))
    }
}
