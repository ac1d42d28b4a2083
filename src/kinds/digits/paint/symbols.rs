//! Setting values in cells and in sentences: as type, as drawn shapes, or as the user's pictures.

use super::arrangement::{LEGEND, LEGEND_TYPE};
use super::shapes::shape;
use super::{Arrangement, Canvas};
use crate::draw::{Colour, Frame, Item, Length, Line, Path, Point, Size, Style, Type};
use crate::kinds::Symbols;
use crate::kinds::digits::logic::{CellSet, Digit};
use crate::text::Inline;
use std::sync::Arc;

/// The spacing of the row of symbols under a grid, in cells.
const LEGEND_PITCH: f32 = 0.8;

// In ems of the type that they stand for.
const SHAPE_RADIUS: f32 = 0.44;
const SHAPE_EDGE: f32 = 0.06;
const PICTURE_SIDE: f32 = 1.2;

/// The strength of the ink in a picture that is not given.
const WORKED_OUT_PICTURE: f32 = 0.55;

impl Symbols {
    /// A value as it stands in a sentence.
    pub fn inline(&self, value: Digit) -> Inline {
        let symbols = self.clone();
        let draw = move |frame: &mut Frame, centre, radius: Length| match &symbols {
            Symbols::OwnPictures(_) => symbols.put_picture(frame, value, centre, radius * 2.3),
            _ => frame.fill(shape(value, centre, radius), Colour::BLACK),
        };
        self.text(value).map_or_else(|| Inline::Symbol(Arc::new(draw)), Inline::Text)
    }

    /// The user's picture for a value, as large as fits a square of `side`.
    fn put_picture(&self, frame: &mut Frame, value: Digit, centre: Point, side: Length) {
        let Symbols::OwnPictures(pictures) = self else { return };
        let picture = &pictures.printed[usize::from(value - 1)];
        let (columns, rows) = picture.seen_size();
        let pixel = side / columns.max(rows) as f32;
        let size = Size::new(pixel * columns as f32, pixel * rows as f32);
        let corner = Point::new(centre.x - size.width / 2.0, centre.y - size.height / 2.0);
        frame.items.push(Item::Picture(size.at(corner), picture.clone()));
    }

    /// Sets each value on its centre: bold or solid if they are `given`, else lighter.
    pub fn stamp(
        &self,
        frame: &mut Frame,
        values: impl IntoIterator<Item = (Digit, Point)>,
        (size, given): (Length, bool),
        style: &Style,
    ) {
        let ink = style.theme.line_colour;
        let set: Type = match self {
            Symbols::Pictures(_) if given => style.digit(size, given).coloured(ink),
            Symbols::Pictures(_) => style.digit(size, given).coloured(ink.tint(WORKED_OUT_PICTURE)),
            _ => style.digit(size, given),
        };
        let mut lines: [Option<Line>; 17] = Default::default();
        let mut shapes = Path::default();
        for (value, centre) in values {
            match self {
                Symbols::Shapes => shapes.append(shape(value, centre, size * SHAPE_RADIUS)),
                Symbols::OwnPictures(_) => {
                    self.put_picture(frame, value, centre, size * PICTURE_SIDE)
                }
                _ => {
                    let line = || set.line(&self.text(value).unwrap_or_default());
                    frame.write_centred(lines[usize::from(value)].get_or_insert_with(line), centre);
                }
            }
        }
        let edge = style.stroke(size * SHAPE_EDGE, ink).rounded();
        frame.shape(shapes, Some(if given { ink } else { Colour::WHITE }), Some(edge));
    }
}

/// Writes the `values` of `cells`.
pub fn paint(canvas: &mut Canvas, values: &[Digit], cells: &CellSet, given: bool) {
    let spot = |cell| canvas.centre(cell).shifted(canvas.cell, 0.0, canvas.arrangement.digit_drop);
    let placed: Vec<_> = cells.iter().map(|cell| (values[cell], spot(cell))).collect();
    let size = canvas.digit_size();
    canvas.arrangement.symbols.stamp(&mut canvas.frame, placed, (size, given), canvas.style);
}

pub fn paint_legend(canvas: &mut Canvas) {
    let Arrangement { figure, symbols, .. } = canvas.arrangement;
    let middle = (canvas.rules.size - 1) as f32 / 2.0;
    let centre = |place: usize| {
        let x = (figure.width - figure.ruler) / 2.0 + (place as f32 - middle) * LEGEND_PITCH;
        canvas.point((x, figure.height - figure.ruler - LEGEND * 0.45))
    };
    let values = symbols.in_order(canvas.rules.digits()).into_iter().enumerate();
    let placed: Vec<_> = values.map(|(place, value)| (value, centre(place))).collect();
    // A shape is shown in outline, as a pencil would draw it.
    let look = (canvas.cell * LEGEND_TYPE, symbols.are_pictures());
    symbols.stamp(&mut canvas.frame, placed, look, canvas.style);
}
