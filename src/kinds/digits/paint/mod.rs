//! Drawing a puzzle into a frame.

mod arrangement;
mod canvas;
mod diagram;
mod marks;
mod ornament;
mod painting;
mod rings;
mod route;
mod shapes;
mod sighting;
mod symbols;
#[cfg(test)]
mod tests;
mod word;

pub use arrangement::Arrangement;
pub use canvas::Canvas;
pub use ornament::ornament;
pub use painting::Painting;
pub use sighting::Sighting;
pub use word::spelling;

use super::logic::{CellSet, DigitStep};
use super::puzzle::DigitPuzzle;
use super::rings::Rings;
use crate::draw::{Frame, Length, Style};
use crate::kinds::ruling::coordinate_size;
use crate::kinds::{Illustration, Purpose, Symbols};
use std::sync::Arc;

/// What to show in the cells.
pub enum View {
    Clues,
    Answer,
    /// The clues, with a few groups filled in and framed to show the rules.
    Example,
    /// The clues, and one more value that follows from them.
    FirstStep(Sighting),
    /// The position after some steps, with pencil marks and one more step picked out.
    Lesson(Vec<DigitStep>, DigitStep),
}

/// A picture for the chapters that teach.
pub fn illustration(
    painting: &'static Painting,
    puzzle: DigitPuzzle,
    view: View,
    symbols: &Symbols,
) -> Illustration {
    let mut choices = painting.choices(puzzle.problem.grid_size(), symbols, Purpose::Puzzle);
    if let View::Lesson(..) = view {
        choices = choices.into_iter().map(Arrangement::for_lesson).collect();
    }
    Illustration {
        figures: choices.iter().map(|choice| choice.figure).collect(),
        draw: Arc::new(move |figure, width, style| {
            draw(painting, &puzzle, &view, &choices[figure.index], width, style)
        }),
    }
}

pub fn draw(
    painting: &Painting,
    puzzle: &DigitPuzzle,
    view: &View,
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
        View::Example => (painting.example_cells)(&rules, &puzzle.solution),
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
    (painting.paint)(&mut canvas);
    if let Some(ring) = ring {
        let edge = style.stroke(canvas.weights.heavy, style.theme.accent);
        canvas.frame.shape(ring, Some(style.tint(style.theme.tint)), Some(edge));
    }
    if let (Some(rings), View::Clues | View::Answer) = (Rings::of(problem), view) {
        rings::paint(&mut canvas, rings);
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
            sighting::paint(&mut canvas, sighting, &given, &puzzle.solution);
            sighting.partner.is_none().then_some(sighting.cell).into_iter().collect()
        }
        View::Lesson(earlier, _) => {
            // The marks are the subject, so the digits stand back.
            canvas.digit_scale = 0.78;
            CellSet::filled(&problem.position_after(&rules, earlier).values)
        }
    };
    symbols::paint(&mut canvas, &puzzle.solution, &given, true);
    symbols::paint(&mut canvas, &puzzle.solution, &(worked_out - given), false);
    if let View::Lesson(earlier, step) = view {
        diagram::paint(&mut canvas, &problem.position_after(&rules, earlier), step);
    }
    if arrangement.figure.aids.candidates {
        marks::paint_candidates(&mut canvas);
    }
    if arrangement.figure.aids.coordinates {
        let size = coordinate_size(canvas.cell, arrangement.clue.unwrap_or(arrangement.digit));
        marks::number_lines(&mut canvas, size, false);
    }
    if arrangement.figure.legend > 0.0 && arrangement.figure.purpose == Purpose::Puzzle {
        symbols::paint_legend(&mut canvas);
    }
    canvas.frame
}
