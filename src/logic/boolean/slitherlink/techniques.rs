//! A Slitherlink's position, and the techniques that count at a cell or a dot, or follow a line.

use super::Slitherlink;
use super::lattice::{Lattice, Point};
use crate::UnionFind;
use crate::boolean::{
    BooleanTechnique, Cause, Changes, GridPlace, Position, Reason, Setting, State, StepBuffer,
};

/// What a solver has drawn.
#[derive(Debug, Clone)]
pub struct Drawing {
    pub states: Vec<State>,
    /// By point, for the cells and the dots.
    tallies: Vec<SideCounts>,
    /// For a dot at which a line ends, the dot at its other end. A dot with no line has itself.
    far_ends: Vec<u16>,
    /// The sides that would have closed a line, at the time when they were noted.
    closers: Vec<Point>,
    /// How many separate lines there are.
    pieces: usize,
    /// A dot of a line that has been closed.
    closed_at: Option<Point>,
}

/// The sides of a cell, or those at a dot.
#[derive(Debug, Clone, Copy, Default)]
pub struct SideCounts {
    pub on: u8,
    pub open: u8,
}

impl Drawing {
    pub fn blank(lattice: Lattice) -> Self {
        let points = lattice.points();
        let mut states = vec![State::Off; points];
        let mut tallies = vec![SideCounts::default(); points];
        for side in lattice.sides() {
            states[side] = State::Open;
            lattice.next_to(side).into_iter().for_each(|point| tallies[point].open += 1);
        }
        let far_ends = (0..points as u16).collect();
        Self { states, tallies, far_ends, closers: vec![], pieces: 0, closed_at: None }
    }
}

/// A Slitherlink that is part-way solved.
#[derive(Clone)]
pub struct SlitherlinkPosition<'a> {
    pub clues: &'a Slitherlink,
    pub lattice: Lattice,
    drawing: Drawing,
}

impl<'a> SlitherlinkPosition<'a> {
    pub fn new(clues: &'a Slitherlink) -> Self {
        Self { clues, lattice: clues.lattice, drawing: Drawing::clone(&clues.blank) }
    }

    pub fn state(&self, side: Point) -> State {
        self.drawing.states[side]
    }

    pub fn tally(&self, point: Point) -> SideCounts {
        self.drawing.tallies[point]
    }

    /// Adds a setting for each of `sides` that is open.
    pub fn decide(
        &self,
        sides: impl IntoIterator<Item = Point>,
        is_on: bool,
        found: &mut StepBuffer,
    ) {
        for variable in sides {
            if self.state(variable) == State::Open {
                found.add(Setting { variable, is_on });
            }
        }
    }

    fn side_count(&self, centre: Point, found: &mut StepBuffer) {
        let Some(number) = self.clues.numbers[centre] else { return };
        let SideCounts { on, open } = self.tally(centre);
        if open > 0 && (on == number || on + open == number) {
            self.decide(self.lattice.next_to(centre), on != number, found);
            let cause = if on == number { Cause::SidesDone } else { Cause::SidesNeeded };
            let place = || GridPlace::Cell(self.lattice.cell(centre));
            found.because(|| Reason { value: number, ..cause.at(place()) });
        }
    }

    fn dot_count(&self, dot: Point, found: &mut StepBuffer) {
        let cause = match self.tally(dot) {
            SideCounts { on: 2, open: 1.. } => Cause::NoBranch,
            SideCounts { on: 1, open: 1 } => Cause::GoesOn,
            SideCounts { on: 0, open: 1 } => Cause::NoWayOn,
            _ => return,
        };
        self.decide(self.lattice.next_to(dot), cause == Cause::GoesOn, found);
        found.because(|| cause.at(self.lattice.dot_place(dot)));
    }

    /// Whether the lines so far, and this side, are one piece that meets every number.
    fn is_complete_with(&self, side: Option<Point>) -> bool {
        let parted = side.map_or([0; 2], |side| self.lattice.parted(side));
        let lines = |centre| self.tally(centre).on + u8::from(parted.contains(&centre));
        let is_met = |&centre: &Point| self.clues.numbers[centre] == Some(lines(centre));
        self.drawing.pieces <= 1 && self.clues.numbered.iter().all(is_met)
    }

    /// A dot of a line that the open sides can no longer join to the first line.
    fn cut_off(&self) -> Option<Point> {
        let mut groups = UnionFind::new(self.lattice.points());
        for side in self.lattice.sides().filter(|&side| self.state(side) != State::Off) {
            let [one, other] = self.lattice.ends(side);
            groups.join(one, other);
        }
        let mut used = self.lattice.dots().filter(|&dot| self.tally(dot).on > 0);
        let first = groups.root(used.next()?);
        used.find(|&dot| groups.root(dot) != first)
    }

    fn early_loop(&self, found: &mut StepBuffer) {
        if let Some(dot) = self.drawing.closed_at {
            self.decide(self.clues.sides.iter().map(|&(side, _)| side), false, found);
            return found.because(|| Cause::LoopClosed.at(self.lattice.dot_place(dot)));
        }
        for &side in self.drawing.closers.iter().filter(|&&side| self.state(side) == State::Open) {
            let [dot, other] = self.lattice.ends(side);
            let closes =
                usize::from(self.drawing.far_ends[dot]) == other && self.tally(dot).on == 1;
            if closes && !self.is_complete_with(Some(side)) {
                found.add(Setting::off(side));
                found.because(|| Cause::EarlyLoop.at(self.lattice.dot_place(dot)));
            }
        }
    }
}

impl Position for SlitherlinkPosition<'_> {
    fn states(&self) -> &[State] {
        &self.drawing.states
    }

    fn set(&mut self, Setting { variable, is_on }: Setting) {
        let drawing = &mut self.drawing;
        drawing.states[variable] = State::of(is_on);
        if is_on {
            let ends = self.lattice.ends(variable);
            let [one, other] = ends.map(|dot| drawing.far_ends[dot]);
            if usize::from(one) == ends[1] {
                drawing.closed_at = Some(ends[0]);
            } else {
                let lines_met = ends.iter().filter(|&&dot| drawing.tallies[dot].on > 0).count();
                drawing.pieces = (drawing.pieces + 1).saturating_sub(lines_met);
            }
            drawing.far_ends[usize::from(one)] = other;
            drawing.far_ends[usize::from(other)] = one;
            let gap = usize::from(one.abs_diff(other));
            let between = usize::from(one.midpoint(other));
            if (gap == 2 || gap == 2 * self.lattice.stride) && between != variable {
                drawing.closers.push(between);
            }
        }
        for point in self.lattice.next_to(variable) {
            drawing.tallies[point].open -= 1;
            drawing.tallies[point].on += u8::from(is_on);
        }
    }

    fn find(&self, technique: BooleanTechnique, changes: Changes, found: &mut StepBuffer) {
        let lattice = self.lattice;
        match (technique, changes) {
            (BooleanTechnique::SideCount, None) => {
                self.clues.numbered.iter().for_each(|&centre| self.side_count(centre, found))
            }
            (BooleanTechnique::SideCount, Some(sides)) => {
                // Dots have no numbers, so they need not be told from cells.
                let near = sides.iter().flat_map(|&side| lattice.next_to(side));
                near.for_each(|centre| self.side_count(centre, found));
            }
            (BooleanTechnique::DotCount, None) => {
                lattice.dots().for_each(|dot| self.dot_count(dot, found))
            }
            (BooleanTechnique::DotCount, Some(sides)) => {
                let near = sides.iter().flat_map(|&side| lattice.ends(side));
                near.for_each(|dot| self.dot_count(dot, found));
            }
            // The numbers alone show these, so nothing new can come of a second look.
            (BooleanTechnique::TwoThrees, None) => self.two_threes(found),
            (BooleanTechnique::EarlyLoop, _) => self.early_loop(found),
            (
                BooleanTechnique::SharpCorner
                | BooleanTechnique::SharedCorner
                | BooleanTechnique::CornerChain,
                _,
            ) => self.corners(technique, changes, found),
            (BooleanTechnique::InsideOutside, _) => self.inside_and_outside(found),
            _ => {}
        }
    }

    fn dead_end(&self) -> Option<GridPlace> {
        let lattice = self.lattice;
        let is_missed = |&&centre: &&Point| {
            let SideCounts { on, open } = self.tally(centre);
            self.clues.numbers[centre].is_some_and(|number| !(on..=on + open).contains(&number))
        };
        if let Some(&centre) = self.clues.numbered.iter().find(is_missed) {
            return Some(lattice.cell_place(centre));
        }
        let is_broken = |&dot: &Point| {
            matches!(self.tally(dot), SideCounts { on: 3.., .. } | SideCounts { on: 1, open: 0 })
        };
        let too_soon = self.drawing.closed_at.filter(|_| !self.is_complete_with(None));
        let dot = lattice.dots().find(is_broken).or(too_soon).or_else(|| self.cut_off())?;
        Some(lattice.dot_place(dot))
    }
}
