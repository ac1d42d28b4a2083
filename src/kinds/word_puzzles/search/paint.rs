//! The picture of a word search, and of its answer. Measures without a type are in cells.

use super::super::canvas::{Canvas, Look};
use super::puzzle::{Found, Letters, Line};
use crate::draw::{Colour, Frame, Length, Path, Point, Stroke, Style};
use crate::kinds::hidden_message::AnswerLines;
use crate::kinds::{Aids, Extent, Figure, GridSize, Purpose};

const LOOK: Look =
    Look { margin: 0.25, is_written_in: false, small_print: 0.8, most_cell: Length::mm(24.0) };

// Sizes of type.
const PUZZLE_LETTER: f32 = 0.6;
const ANSWER_LETTER: f32 = 0.66;

const CORNER_RADIUS: f32 = 0.4;
/// Half the width of a loop: the least, and its share of the letters' size.
const LOOP_RADIUS: f32 = 0.42;
const LOOP_AROUND_LETTER: f32 = 0.5;
/// A loop's line, in cell lines, and its tint on a cover or in an example.
const LOOP_WEIGHT: f32 = 1.3;
const FOUND_TINT: f32 = 0.16;
/// How dark a loop's line is in a large-print answer.
const LARGE_PRINT_LOOP: f32 = 0.45;
/// How dark an answer's filler is, so that its words stand out.
const FILLER_GREY: f32 = 0.6;

pub fn figure(size: GridSize, extent: Extent, aids: Aids, purpose: Purpose) -> Figure {
    let message = if purpose == Purpose::Answer { AnswerLines::height(extent) } else { 0.0 };
    LOOK.figure(size, message, aids, purpose)
}

pub fn message_lines(letters: &Letters) -> AnswerLines {
    let message = letters.contents.message.as_ref();
    message.map(|own| AnswerLines::new(&own.printed, letters.size().columns)).unwrap_or_default()
}

pub fn draw(found: &Found, figure: &Figure, width: Length, style: &Style) -> Frame {
    match figure.purpose {
        Purpose::Puzzle => draw_begun(found, &[], figure, width, style),
        Purpose::Answer => {
            let mut canvas = framed(&found.letters, figure, width, style);
            draw_answer(&mut canvas, found);
            canvas.finish()
        }
    }
}

/// The puzzle with these `lines` found already.
pub fn draw_begun(
    found: &Found,
    lines: &[Line],
    figure: &Figure,
    width: Length,
    style: &Style,
) -> Frame {
    let letters = &found.letters;
    let mut canvas = framed(letters, figure, width, style);
    let set = style.digit(canvas.cell * PUZZLE_LETTER, style.is_large_print());
    let loops = loops(&canvas, lines, letters.size(), set.size);
    canvas.frame.fill(loops.clone(), style.tint(FOUND_TINT));
    canvas
        .frame
        .stroke(loops, style.stroke(canvas.weights.thin * LOOP_WEIGHT, style.theme.line_colour));
    canvas.write(letters.cells.iter().enumerate().map(|(cell, &own)| (cell, own, 0)), &[set], 0.0);
    canvas.finish()
}

fn framed<'a>(letters: &Letters, figure: &Figure, width: Length, style: &'a Style) -> Canvas<'a> {
    let mut canvas = Canvas::new((letters.size(), &letters.cells), &LOOK, figure, width, style);
    let weight =
        if figure.purpose == Purpose::Puzzle { canvas.weights.heavy } else { canvas.weights.thin };
    let border = Path::rounded(canvas.area(), canvas.cell * CORNER_RADIUS);
    canvas.frame.stroke(border, Stroke::new(weight, style.theme.line_colour));
    canvas
}

/// `letter` is the size of the type that they go around.
fn loops(canvas: &Canvas, lines: &[Line], size: GridSize, letter: Length) -> Path {
    let radius = (canvas.cell * LOOP_RADIUS).max(letter * LOOP_AROUND_LETTER);
    let around = |line: &Line| {
        let last = line.cells(size).next_back().unwrap_or(line.start);
        capsule(canvas.centre(line.start), canvas.centre(last), radius)
    };
    lines.iter().map(around).collect()
}

fn draw_answer(canvas: &mut Canvas, found: &Found) {
    let (letters, style) = (&found.letters, canvas.style);
    let [plain, bold] =
        [false, true].map(|is_bold| style.digit(canvas.cell * ANSWER_LETTER, is_bold));
    let loops = loops(canvas, &found.lines, letters.size(), plain.size);
    let pen = style.stroke(canvas.weights.thin * LOOP_WEIGHT, style.theme.line_colour);
    if style.is_large_print() {
        // A slanting loop passes through its neighbours' letters, which must stand out from it.
        canvas.frame.fill(loops.clone(), style.tint(FOUND_TINT));
        canvas.frame.stroke(loops, Stroke { colour: pen.colour.tint(LARGE_PRINT_LOOP), ..pen });
    } else {
        canvas.frame.stroke(loops, pen);
    }

    let mut sets = Vec::from_iter(found.covered().into_iter().map(usize::from));
    let message = letters.contents.message.as_ref().map_or(0, |message| message.len());
    found.leftovers().take(message).for_each(|cell| sets[cell] = 2);
    let cells =
        letters.cells.iter().zip(sets).enumerate().map(|(cell, (&own, set))| (cell, own, set));
    if style.is_large_print() {
        // Large letters crowd their cells, and grey ones cannot be read, so the filler is left out.
        canvas.write(cells.filter(|&(_, _, set)| set > 0), &[plain; 3], 0.0);
    } else {
        canvas.write(cells, &[plain.coloured(Colour::BLACK.tint(FILLER_GREY)), bold, plain], 0.0);
    }

    let area = canvas.area();
    message_lines(letters).draw(&mut canvas.frame, area, canvas.cell, plain.size, style);
}

/// A loop with round ends, around the line between two points.
fn capsule(from: Point, to: Point, radius: Length) -> Path {
    let length = from.distance(to);
    if length == Length::ZERO {
        return Path::circle(from, radius);
    }
    let (x, y) = ((to.x - from.x) / length, (to.y - from.y) / length);
    let mut path = Path::polyline([from.shifted(radius, y, -x)]);
    for (end, x, y) in [(to, x, y), (from, -x, -y)] {
        let at = |along: f32, across: f32| {
            end.shifted(radius, x * along + y * across, y * along - x * across)
        };
        path.round_corner(at(0.0, 1.0), at(1.0, 1.0), at(1.0, 0.0));
        path.round_corner(at(1.0, 0.0), at(1.0, -1.0), at(0.0, -1.0));
    }
    path.close();
    path
}
