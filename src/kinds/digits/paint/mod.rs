//! Drawing a puzzle into a frame.

mod arrangement;
mod canvas;
mod diagram;
mod marks;
mod ornament;
mod painting;
mod route;
mod shapes;
mod sighting;
mod symbols;
mod word;

pub use arrangement::Arrangement;
pub use canvas::Canvas;
pub use ornament::ornament;
pub use painting::{Painting, choices};
pub use sighting::Sighting;
pub use word::spelling;

use super::logic::{CellSet, Position, Step};
use super::puzzle::DigitPuzzle;
use crate::draw::{Frame, Length, Style};
use crate::kinds::Symbols;

/// What to show in the cells.
#[derive(Clone, Copy)]
pub enum View<'a> {
    Clues,
    Answer,
    /// The clues, with a few groups filled in and framed to show the rules.
    Example,
    /// The clues, and one more value that follows from them.
    FirstStep(&'a Sighting),
    /// A position part-way through, with pencil marks and one step picked out.
    Lesson(&'a Position<'a>, &'a Step),
}

pub fn draw(
    variant: &dyn Painting,
    puzzle: &DigitPuzzle,
    view: View,
    arrangement: &Arrangement,
    width: Length,
    style: &Style,
) -> Frame {
    let problem = &puzzle.problem;
    let rules = problem.rules();
    let arrangement = &*arrangement.fitted_to(problem);
    let mut canvas = Canvas::new(problem, &rules, arrangement, width, style);
    let all = CellSet::first(puzzle.solution.len());
    let groups = match view {
        View::Example => variant.example_cells(&rules, &puzzle.solution),
        _ => vec![],
    };
    let picked = groups.iter().fold(CellSet::NONE, |all, &group| all | group);
    let ring = match (view, &arrangement.symbols) {
        (View::Answer, Symbols::Word(spelling)) => {
            spelling.ends.map(|ends| word::ring(&canvas, ends))
        }
        _ => None,
    };
    match view {
        // Among dark squares, shading would be taken for more of them.
        View::Example if problem.has_dark_squares() => {}
        View::Example if !groups.is_empty() => canvas.pick_out(&picked, style.theme.tint),
        View::FirstStep(sighting) => canvas.pick_out(&sighting.shaded, style.theme.tint),
        View::Lesson(_, step) => diagram::shade(&mut canvas, step),
        _ => {}
    }
    variant.paint(&mut canvas);
    if let Some(ring) = ring {
        let edge = style.stroke(canvas.weights.heavy, style.theme.accent);
        canvas.frame.shape(ring, Some(style.tint(style.theme.tint)), Some(edge));
    }
    let given = CellSet::filled(&problem.givens);
    let worked_out = match view {
        View::Clues => CellSet::NONE,
        View::Answer => all,
        View::Example if groups.is_empty() => all,
        View::Example => {
            // No heavier than the border, which is what cage totals keep clear of.
            let width = canvas.weights.border;
            let frames = groups.iter().map(|group| canvas.outline(group)).collect();
            canvas.frame.stroke(frames, style.stroke(width, style.theme.accent));
            picked
        }
        View::FirstStep(sighting) => {
            if arrangement.symbols.are_pictures() {
                // A square picture must fit inside a ring.
                canvas.digit_scale = 0.82;
            }
            sighting::paint(&mut canvas, sighting, &given);
            [sighting.cell].into_iter().collect()
        }
        View::Lesson(position, _) => {
            // The marks are the subject, so the digits stand back.
            canvas.digit_scale = 0.78;
            CellSet::filled(&position.values)
        }
    };
    symbols::paint(&mut canvas, &puzzle.solution, &given, true);
    symbols::paint(&mut canvas, &puzzle.solution, &(worked_out - given), false);
    if let View::Lesson(position, step) = view {
        diagram::paint(&mut canvas, position, step);
    }
    if arrangement.aids.candidates {
        marks::paint_candidates(&mut canvas);
    }
    if arrangement.aids.coordinates {
        marks::paint_coordinates(&mut canvas);
    }
    if arrangement.has_legend() {
        symbols::paint_legend(&mut canvas);
    }
    canvas.frame
}
