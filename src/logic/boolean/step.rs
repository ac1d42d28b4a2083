//! A step of a solving path: what it decides, and why.

use super::{BooleanTechnique, Setting};
use crate::{Cell, GridSize};

#[derive(Debug, Clone, PartialEq)]
pub struct BooleanStep {
    pub technique: BooleanTechnique,
    pub reason: Reason,
    pub settings: Vec<Setting>,
}

/// All that a sentence needs to justify a step. Its cause says which fields it uses.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reason {
    pub cause: Cause,
    pub place: GridPlace,
    pub other: GridPlace,
    pub count: u16,
    /// A digit, or a clue's number.
    pub value: u8,
    pub pair: Option<Pair>,
}

/// How many lines a cell has, of the two that could meet at one of its corners.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pair {
    BothOrNeither,
    ExactlyOne,
    AtMostOne,
    AtLeastOne,
}

macro_rules! causes {
    ($($cause:ident $key:literal,)*) => {
        /// The form of a reason. Its key names the sentence for it in the language files.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Cause { $($cause,)* }

        impl Cause {
            pub const ALL: &[Cause] = &[$(Self::$cause,)*];

            pub fn key(self) -> &'static str {
                match self { $(Self::$cause => $key,)* }
            }
        }
    };
}

causes! {
    NoThird "reason_no_third",
    HalfFull "reason_half_full",
    OneToPlace "reason_one_to_place",
    FewToPlace "reason_few_to_place",
    LookAlike "reason_look_alike",
    Touching "reason_touching",
    EnoughStars "reason_enough_stars",
    LastPlaces "reason_last_places",
    TightFit "reason_tight_fit",
    NoRoom "reason_no_room",
    Within "reason_within",
    LeastShares "reason_least_shares",
    MostShares "reason_most_shares",
    FullIsland "reason_full_island",
    Crossing "reason_crossing",
    JustEnough "reason_just_enough",
    AtLeastOne "reason_at_least_one",
    CutOff "reason_cut_off",
    OnlyWayOut "reason_only_way_out",
    ForcedExit "reason_forced_exit",
    SidesDone "reason_sides_done",
    SidesNeeded "reason_sides_needed",
    GoesOn "reason_goes_on",
    NoBranch "reason_no_branch",
    NoWayOn "reason_no_way_on",
    ThreesBeside "reason_threes_beside",
    ThreesAtCorner "reason_threes_at_corner",
    EarlyLoop "reason_early_loop",
    LoopClosed "reason_loop_closed",
    Entering "reason_entering",
    Leaving "reason_leaving",
    Turning "reason_turning",
    SameSide "reason_same_side",
    OppositeSides "reason_opposite_sides",
    AlikeNeighbours "reason_alike_neighbours",
    UnlikeNeighbours "reason_unlike_neighbours",
    DeadEnd "reason_dead_end",
}

impl Cause {
    pub fn at(self, place: GridPlace) -> Reason {
        Reason { cause: self, place, other: GridPlace::Nowhere, count: 0, value: 0, pair: None }
    }

    pub fn between(self, place: GridPlace, other: GridPlace) -> Reason {
        Reason { other, ..self.at(place) }
    }
}

/// A part of a grid that a sentence can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GridPlace {
    Nowhere,
    Cell(Cell),
    Corner(Cell, Corner),
    Lines(Lines),
    /// A bit for each region, by its number.
    Regions(u16),
    /// The paper round the grid.
    Margin,
}

/// Neighbouring rows or columns, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lines {
    pub are_rows: bool,
    pub first: u8,
    pub last: u8,
}

impl Lines {
    pub fn one(is_row: bool, index: usize) -> Self {
        Self { are_rows: is_row, first: index as u8, last: index as u8 }
    }

    pub fn cells(self, size: GridSize) -> impl Iterator<Item = Cell> {
        size.cells().filter(move |&cell| {
            let site = size.site(cell);
            (self.first..=self.last).contains(if self.are_rows { &site.row } else { &site.column })
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Corner {
    pub is_bottom: bool,
    pub is_right: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellSide {
    Top,
    Right,
    Bottom,
    Left,
}

/// What a variable stands for on the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Cell(Cell),
    Side(Cell, CellSide),
    /// From an island to one on its right or below it.
    Bridge {
        from: Cell,
        to: Cell,
        is_second: bool,
    },
}

impl Spot {
    /// The cell that it is in, or beside, or starts from.
    pub fn cell(self) -> Cell {
        match self {
            Spot::Cell(cell) | Spot::Side(cell, _) | Spot::Bridge { from: cell, .. } => cell,
        }
    }
}

/// The steps that a technique offers, packed: a maker goes through millions of them.
#[derive(Default)]
pub struct StepBuffer {
    settings: Vec<Setting>,
    /// Each step's reason, and where its settings end.
    steps: Vec<(Reason, usize)>,
    /// Where the settings of the step in hand start.
    start: usize,
}

impl StepBuffer {
    /// Adds a setting, of an open variable, to the step in hand.
    pub fn add(&mut self, setting: Setting) {
        self.settings.push(setting);
    }

    /// Ends the step in hand, if it has any settings.
    pub fn because(&mut self, reason: impl FnOnce() -> Reason) {
        if self.settings.len() > self.start {
            self.start = self.settings.len();
            self.steps.push((reason(), self.start));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn clear(&mut self) {
        self.settings.clear();
        self.steps.clear();
        self.start = 0;
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Reason, &[Setting])> {
        let mut start = 0;
        self.steps.iter().map(move |(reason, end)| {
            (reason, &self.settings[std::mem::replace(&mut start, *end)..*end])
        })
    }
}
