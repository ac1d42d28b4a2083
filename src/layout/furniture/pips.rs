//! The row of marks that shows a level.

use crate::draw::{Colour, Frame, Length, Path, Pip, Point, Rect, Style};
use crate::kinds::Level;

/// Easy to expert. A row grows only for a book with harder puzzles.
const FEWEST: usize = 4;

// In ems of the type that they stand beside.
const PITCH: f32 = 0.74;
const RADIUS: f32 = 0.27;
const PEN: f32 = 0.055;
/// From the baseline up to their centres.
const RISE: f32 = 0.32;

// Multiples of a circle's radius, at which the other shapes look as heavy.
const SQUARE_SIDE: f32 = 1.85;
const STAR_RADIUS: f32 = 1.36;

/// How many pips each level shows, filled or not.
#[derive(Debug, Clone, Copy)]
pub struct Pips(usize);

impl Pips {
    pub fn for_levels(levels: impl IntoIterator<Item = Level>) -> Self {
        Self(levels.into_iter().map(|level| level as usize + 1).fold(FEWEST, usize::max))
    }

    pub fn count(self) -> usize {
        self.0
    }

    pub fn width(self, em: Length) -> Length {
        em * PITCH * self.0 as f32
    }

    /// Draws them on the baseline through `start`, filled as far as `level`.
    pub fn draw(
        self,
        frame: &mut Frame,
        style: &Style,
        level: Level,
        start: Point,
        em: Length,
        colour: Colour,
    ) {
        let pen = style.stroke(em * PEN, colour).rounded();
        let radius = em * RADIUS - pen.width / 2.0;
        let pip = |at: usize| {
            let centre = start.shifted(em, PITCH * (at as f32 + 0.5), -RISE);
            match style.theme.pips {
                Pip::Circle => Path::circle(centre, radius),
                Pip::Square => Path::rect(Rect::around(centre, radius * SQUARE_SIDE)),
                Pip::Star => Path::star(centre, radius * STAR_RADIUS),
            }
        };
        let filled = (level as usize + 1).min(self.0);
        frame.shape((0..filled).map(pip).collect(), Some(colour), Some(pen));
        frame.stroke((filled..self.0).map(pip).collect(), pen);
    }
}
