//! What stands for a value on the page: a number, a letter or a drawn shape.

use super::Canvas;
use crate::draw::{Colour, Length, Path, Point, Rect, Segment};
use crate::kinds::Symbols;
use crate::kinds::digits::logic::{CellSet, Digit};
use crate::text::Inline;
use std::sync::Arc;

/// The height of the row of shapes under a grid, in cells.
pub const LEGEND: f32 = 0.8;

impl Symbols {
    /// How a value is written, in a cell or a sentence; none for a shape.
    pub fn text(self, digit: Digit) -> Option<String> {
        match self {
            Symbols::Digits => Some(digit.to_string()),
            Symbols::Letters => Some(char::from(b'A' + digit - 1).into()),
            Symbols::Shapes => None,
        }
    }

    /// A value as it stands in a sentence.
    pub fn inline(self, digit: Digit) -> Inline {
        let shape = move |centre, radius| Symbols::shape(digit, centre, radius);
        self.text(digit).map_or_else(|| Inline::Symbol(Arc::new(shape)), Inline::Text)
    }

    /// The shape for a value, within `radius` of `centre`. Easiest to copy first.
    pub fn shape(digit: Digit, centre: Point, radius: Length) -> Path {
        let at = |x: f32, y: f32| centre.shifted(radius, x, y);
        let polygon =
            |corners: &[(f32, f32)]| Path::polygon(corners.iter().map(|&(x, y)| at(x, y)));
        let curves = |start: (f32, f32), curves: &[[f32; 6]]| {
            let mut path = Path(vec![Segment::Move(at(start.0, start.1))]);
            curves.iter().for_each(|c| path.curve(at(c[0], c[1]), at(c[2], c[3]), at(c[4], c[5])));
            path.0.push(Segment::Close);
            path
        };
        match digit {
            1 => Path::circle(centre, radius * 0.86),
            2 => Path::rect(Rect::around(centre, radius * 1.52)),
            3 => polygon(&[(0.0, -0.85), (0.94, 0.78), (-0.94, 0.78)]),
            4 => Path::star(centre, radius * 1.05),
            5 => curves(
                (0.0, 0.88),
                &[
                    [-0.35, 0.55, -0.92, 0.15, -0.92, -0.32],
                    [-0.92, -0.92, -0.18, -1.0, 0.0, -0.42],
                    [0.18, -1.0, 0.92, -0.92, 0.92, -0.32],
                    [0.92, 0.15, 0.35, 0.55, 0.0, 0.88],
                ],
            ),
            6 => {
                let arm = [(-0.3, -0.88), (0.3, -0.88), (0.3, -0.3)];
                let turns = [
                    arm,
                    arm.map(|(x, y)| (-y, x)),
                    arm.map(|(x, y)| (-x, -y)),
                    arm.map(|(x, y)| (y, -x)),
                ];
                polygon(turns.as_flattened())
            }
            7 => polygon(&[(0.0, -1.0), (0.66, 0.0), (0.0, 1.0), (-0.66, 0.0)]),
            8 => curves(
                (0.55, -0.85),
                &[
                    [-0.1, -1.02, -0.72, -0.6, -0.72, 0.0],
                    [-0.72, 0.6, -0.1, 1.02, 0.55, 0.85],
                    [-0.32, 0.5, -0.32, -0.5, 0.55, -0.85],
                ],
            ),
            _ => polygon(&[
                (0.0, -0.92),
                (0.85, 0.0),
                (0.33, 0.0),
                (0.33, 0.88),
                (-0.33, 0.88),
                (-0.33, 0.0),
                (-0.85, 0.0),
            ]),
        }
    }
}

/// Writes the `values` of `cells`: bold or solid if they are given, else regular or in outline.
pub fn paint(canvas: &mut Canvas, values: &[Digit], cells: &CellSet, given: bool) {
    let style = canvas.style;
    let symbols = canvas.arrangement.symbols;
    let set = style.digit(canvas.digit_size(), given);
    let lines: Vec<_> =
        canvas.rules.digits().map(|digit| Some(set.line(&symbols.text(digit)?))).collect();
    let mut shapes = Path::default();
    for cell in cells.iter() {
        let centre = canvas.centre(cell);
        match &lines[usize::from(values[cell]) - 1] {
            Some(line) => canvas.frame.write_centred(line, centre),
            None => shapes.append(Symbols::shape(values[cell], centre, canvas.cell * 0.3)),
        }
    }
    let edge = style.stroke(canvas.cell * 0.04, style.theme.line_colour).rounded();
    canvas.frame.shape(
        shapes,
        Some(if given { style.theme.line_colour } else { Colour::WHITE }),
        Some(edge),
    );
}

pub fn paint_legend(canvas: &mut Canvas) {
    let arrangement = canvas.arrangement;
    let count = canvas.rules.size as f32;
    let shape = |digit: Digit| {
        let x = arrangement.width / 2.0 + (f32::from(digit) - (count + 1.0) / 2.0) * 0.7;
        Symbols::shape(
            digit,
            canvas.point((x, arrangement.height - LEGEND * 0.4)),
            canvas.cell * 0.2,
        )
    };
    let edge = canvas.style.stroke(canvas.cell * 0.028, canvas.style.theme.line_colour).rounded();
    canvas.frame.stroke(canvas.rules.digits().map(shape).collect(), edge);
}
