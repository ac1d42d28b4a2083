//! Sharing a tile between a grid and its text. Measures without a type are in ems of the list.

use super::super::master::type_scale;
use super::blanks;
use super::columns::Columns;
use super::measure::Measured;
use crate::draw::{Length, Rect, Size, Type};
use crate::kinds::{Figure, Puzzle};
use crate::spec::Book;
use crate::world::locked;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

// A list's best size of type is the tile's width over so many ems, between two sizes in points.
const WORDS_EMS_ACROSS: f32 = 37.0;
const CLUES_EMS_ACROSS: f32 = 43.0;
const BEST_SIZES: (f32, f32) = (9.0, 14.0);
/// Where there are only blanks, they have the room that a list would take.
const BLANKS_EMS_ACROSS: f32 = 24.0;
/// The smallest type that a list is set in, in points.
const LEAST_SIZE: f32 = 6.5;
/// Large print goes so far over its least size, where the grid loses little by that.
const OVER_LEAST: f32 = 1.12;
/// Each size that is tried is this share of the one before.
const SIZE_STEP: f32 = 0.94;

/// The heading's size, and that in large print, where the list is large already.
const HEADING: f32 = 1.75;
const LARGE_PRINT_HEADING: f32 = 1.3;
const UNDER_CAPTION: f32 = 0.5;
const UNDER_HEADING: f32 = 0.45;
const UNDER_GRID: f32 = 1.0;
const BESIDE_GRID: f32 = 1.6;
const OVER_BLANKS: f32 = 0.7;
/// Spare height widens each of those spaces by up to this much.
const MOST_EXTRA_SPACE: f32 = 0.8;

// How far apart the lines stand, as multiples of the closest: usually, and at most.
const WORDS_SPACING: (f32, f32) = (1.2, 1.42);
const CLUES_SPACING: (f32, f32) = (1.06, 1.16);
/// Beside its grid, a list may spread so much further to match that in height.
const LOOSER_BESIDE: f32 = 1.15;
/// Type that is larger than this share of a cell outdoes the grid's own letters, and gains nothing.
const MOST_OF_A_CELL: f32 = 0.6;
/// Lines as close as they may be must buy so much more for the grid.
const CROWDED_MERIT: f32 = 0.85;
/// So must larger type, if it leaves cells too small to write in.
const CRAMPED_MERIT: f32 = 0.8;
const PENCIL_CELL: Length = Length::mm(7.0);
/// A list goes beside its grid only if that gains this much.
const BESIDE_MERIT: f32 = 0.92;
/// The widest list that stands beside a grid.
const WIDEST_BESIDE: usize = 44;

/// The panels of a run of puzzles, all of which are set alike.
pub struct Panels {
    panels: Vec<Measured>,
    /// The height of the tallest list at each measure; none if one does not fit it.
    heights: Mutex<BTreeMap<usize, Option<f32>>>,
}

/// Where everything stands in a tile.
#[derive(Debug, Clone)]
pub struct PanelFit {
    pub room: Size,
    pub grid: Rect,
    /// Where the tallest puzzle's text ends.
    pub bottom: Length,
    pub(super) em: Length,
    pub(super) heading: Rect,
    pub(super) heading_size: Length,
    /// It is a whole number of ems wide.
    pub(super) list: Rect,
    pub(super) spacing: f32,
    pub(super) blanks: Rect,
}

/// One way of fitting that is tried.
#[derive(Clone, Copy)]
struct Trial<'a> {
    figure: &'a Figure,
    room: Size,
    grid_width: Option<Length>,
    book: &'a Book,
    em: Length,
    spacing: f32,
    /// The measure of a list that stands beside the grid.
    beside: Option<usize>,
}

impl PanelFit {
    pub fn type_size(&self) -> Length {
        self.em
    }

    /// The part of its room that the grid and the text take.
    pub fn covered(&self) -> Size {
        Size::new(self.grid.union(self.list).width, self.bottom)
    }
}

impl Panels {
    /// None if the puzzles have no text.
    pub fn of<'a>(puzzles: impl Iterator<Item = &'a Puzzle>, book: &Book) -> Option<Self> {
        // A mock-up repeats each of its few puzzles many times.
        let distinct = puzzles.dedup_by(|one, other| Arc::ptr_eq(&one.solved, &other.solved));
        let panels = distinct.filter_map(|puzzle| puzzle.solved.panel(&book.words));
        let panels = Vec::from_iter(panels.map(|panel| Measured::new(panel, &book.style)));
        (!panels.is_empty()).then(|| Self { panels, heights: Mutex::default() })
    }

    fn list_height(&self, measure: usize) -> Option<f32> {
        *locked(&self.heights).entry(measure).or_insert_with(|| {
            let mut heights =
                self.panels.iter().map(|own| Some(Columns::new(own, measure as f32)?.height));
            heights.try_fold(0.0, |tallest, own| Some(own?.max(tallest)))
        })
    }

    fn has_list(&self) -> bool {
        !self.panels[0].rows.is_empty()
    }

    /// The space between a grid and a list under it.
    fn under_grid(&self) -> f32 {
        if self.has_list() { UNDER_GRID } else { 0.0 }
    }

    fn spacings(&self) -> (f32, f32) {
        if self.panels[0].is_prose() { CLUES_SPACING } else { WORDS_SPACING }
    }

    /// The best way to set them in `room`: large cells and large type count alike. None if they
    /// cannot be set legibly, with a grid of `grid_width` if that is given.
    pub fn fit(
        &self,
        figure: &Figure,
        room: Size,
        grid_width: Option<Length>,
        book: &Book,
    ) -> Option<PanelFit> {
        let least = book.style.least.text.max(Length::pt(LEAST_SIZE));
        let ems = match self.panels[0].is_prose() {
            _ if !self.has_list() => BLANKS_EMS_ACROSS,
            true => CLUES_EMS_ACROSS,
            false => WORDS_EMS_ACROSS,
        };
        let best = (room.width.min(room.height * 1.5) / ems).within(BEST_SIZES.0, BEST_SIZES.1)
            * type_scale(book);
        let best = best.max(book.style.least.text * OVER_LEAST);
        let sizes = std::iter::successors(Some(best), |&size| Some(size * SIZE_STEP));
        let sizes = sizes.take_while(|&size| size > least).chain([least]);
        let usual =
            sizes.map(|em| (em, self.spacings().0, 1.0)).chain([(least, 1.0, CROWDED_MERIT)]);
        let is_wide = self.has_list() && room.width > room.height * 0.9;
        let widest_cell = room.width / figure.width;
        let mut chosen: Option<(f32, Trial, Length)> = None;
        for (em, spacing, factor) in usual {
            // Smaller type cannot win once even the widest grid would not make up for it.
            if chosen.is_some_and(|(most, ..)| widest_cell.to_pt() * em.to_pt() <= most) {
                break;
            }
            let under = Trial { figure, room, grid_width, book, em, spacing, beside: None };
            let besides = (1..=WIDEST_BESIDE)
                .filter(|_| is_wide)
                .map(|own| Trial { beside: Some(own), ..under });
            let beside =
                besides.filter_map(|trial| Some((trial, self.cell(trial)?, BESIDE_MERIT))).next();
            for (trial, cell, merit) in
                self.cell(under).map(|cell| (under, cell, 1.0)).into_iter().chain(beside)
            {
                let is_cramped = figure.is_written_in && cell < PENCIL_CELL;
                let merit = if is_cramped { CRAMPED_MERIT } else { 1.0 }
                    * cell.to_pt()
                    * em.min(cell * MOST_OF_A_CELL).to_pt()
                    * factor
                    * merit;
                if chosen.is_none_or(|(most, ..)| merit > most) {
                    chosen = Some((merit, trial, cell));
                }
            }
        }
        chosen.and_then(|(_, trial, cell)| self.placed(trial, cell))
    }

    /// The size of the heading's type, and the height that it needs. A long one shrinks, then wraps.
    fn heading(&self, Trial { room, em, book, .. }: Trial) -> (Length, Length) {
        let size = em * if book.format.large_print { LARGE_PRINT_HEADING } else { HEADING };
        let widest =
            self.panels.iter().filter_map(|own| Some(own.heading.as_ref()?.1)).reduce(f32::max);
        let Some(widest) = widest else { return (size, Length::ZERO) };
        let share = em * widest / room.width;
        let lines = if share < 0.95 { 1 } else { (share * 1.3).ceil() as usize };
        let one_line = size * (Type::ASCENT + Type::DESCENT);
        (size, one_line.max(book.style.title(em).height(lines)) + Length::HAIR)
    }

    fn blanks_height(&self, Trial { room, em, book, .. }: Trial) -> f32 {
        self.panels
            .iter()
            .map(|own| blanks::height(own, room.width / em, &book.style))
            .fold(0.0, f32::max)
    }

    /// The height between the heading and the blanks.
    fn middle(&self, trial: Trial) -> Length {
        let (heading, blanks) = (self.heading(trial).1, self.blanks_height(trial));
        let spaces = if heading > Length::ZERO { UNDER_HEADING } else { 0.0 }
            + if blanks > 0.0 { OVER_BLANKS } else { 0.0 };
        trial.room.height - heading - trial.em * (UNDER_CAPTION + blanks + spaces)
    }

    /// The cell that a trial leaves room for; none if that is too small.
    fn cell(&self, trial: Trial) -> Option<Length> {
        let Trial { figure, room, grid_width, book, em, spacing, beside } = trial;
        let list = em * self.list_height(beside.unwrap_or((room.width / em) as usize))? * spacing;
        let middle = Some(self.middle(trial)).filter(|&middle| middle >= list)?;
        let widest = match beside {
            Some(measure) => {
                figure.width_at(middle).min(room.width - em * (measure as f32 + BESIDE_GRID))
            }
            None => figure.width_at(middle - list - em * self.under_grid()).min(room.width),
        };
        let least = figure.least_width(&book.style);
        let most = figure.most_cell.map_or(widest, |cell| (cell * figure.width).max(least));
        let width = grid_width.unwrap_or(widest.min(most));
        (least <= width && width <= widest + Length::HAIR).then(|| width / figure.width)
    }

    /// Spends the spare height on the lines and the spaces, and leaves the rest at the foot.
    fn placed(&self, trial: Trial, cell: Length) -> Option<PanelFit> {
        let Trial { figure, room, em, beside, .. } = trial;
        let grid = figure.size(cell * figure.width);
        let (heading_size, heading) = self.heading(trial);
        let (middle, blanks) = (self.middle(trial), em * self.blanks_height(trial));
        let for_list =
            if beside.is_some() { middle } else { middle - grid.height - em * self.under_grid() };
        // A list that keeps within the grid's width looks best, if there is the height for that.
        let fits = |&measure: &usize| {
            self.list_height(measure)
                .is_some_and(|own| em * own * trial.spacing <= for_list + Length::HAIR)
        };
        let widest = (room.width / em) as usize;
        let narrowest = if self.panels[0].is_prose() {
            widest
        } else {
            ((grid.width / em) as usize).max(widest * 2 / 3)
        };
        let measure = beside.or_else(|| (narrowest..widest).find(fits)).unwrap_or(widest);
        let closest = em * self.list_height(measure)?;
        let wanted = if beside.is_some() {
            grid.height.min(for_list)
        } else {
            for_list - em * MOST_EXTRA_SPACE
        };
        let loosest = self.spacings().1 * if beside.is_some() { LOOSER_BESIDE } else { 1.0 };
        let spacing = (wanted / closest.max(Length::HAIR)).clamp(trial.spacing, loosest);
        let list = Size::new(em * measure as f32, closest * spacing);
        let spare = if beside.is_some() {
            middle - grid.height.max(list.height)
        } else {
            for_list - list.height
        };
        let extra = (spare / 4.0).min(em * MOST_EXTRA_SPACE).max(Length::ZERO);

        let centred = |width: Length| (room.width - width) / 2.0;
        let over_heading = em * UNDER_CAPTION + extra;
        let under_heading =
            if heading > Length::ZERO { em * UNDER_HEADING + extra / 2.0 } else { Length::ZERO };
        let top = over_heading + heading + under_heading;
        let (grid_left, list_left, list_top) = match beside {
            Some(_) => {
                let left = centred(grid.width + em * BESIDE_GRID + list.width);
                (left, left + grid.width + em * BESIDE_GRID, top)
            }
            None => (
                centred(grid.width + cell * figure.ruler).max(Length::ZERO),
                centred(list.width),
                top + grid.height + em * self.under_grid() + extra,
            ),
        };
        let grid = Rect::new(grid_left, top, grid.width, grid.height);
        let list = Rect::new(list_left, list_top, list.width, list.height);
        let end = grid.bottom().max(list.bottom());
        let blanks_top = if blanks > Length::ZERO { end + em * OVER_BLANKS + extra } else { end };
        Some(PanelFit {
            room,
            grid,
            bottom: blanks_top + blanks,
            em,
            heading: Rect::new(Length::ZERO, over_heading, room.width, heading),
            heading_size,
            list,
            spacing,
            blanks: Rect::new(Length::ZERO, blanks_top, room.width, blanks),
        })
    }
}
