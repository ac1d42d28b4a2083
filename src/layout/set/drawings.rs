//! The small blocks that are drawn whole: ornaments, tables of levels, lines to write on, and markers.

use super::Setter;
use crate::content::{LevelRow, Marker, Role};
use crate::draw::{Align, Frame, Length, Path, Point, Rect, Size, Style, Type};
use crate::kinds::{Ornament, Tile};

// In pitches of an ornament's tiles.
const TILE: f32 = 0.8;
const CORNER_RADIUS: f32 = 0.12;
/// An ornament of fewer tiles is drawn smaller, or they would be slabs.
const FEWEST_ACROSS: f32 = 5.0;

/// The share of the accent colour in the faint tiles.
const FAINT: f32 = 0.13;

// In ems.
const LEVEL_PITCH: f32 = 1.7;
const BEFORE_NUMBERS: f32 = 1.6;
const BOX_SIDE: f32 = 0.78;
/// How far the box's middle is above the baseline.
const BOX_RISE: f32 = 0.32;
const BOX_LINE: f32 = 0.055;
const TICK_LINE: f32 = 0.1;
/// The corners of a tick, from the middle of its box.
const TICK: [(f32, f32); 3] = [(-0.21, 0.0), (-0.06, 0.18), (0.22, -0.19)];

const WRITING_PITCH: Length = Length::mm(9.0);
/// For a name, and for the larger hand that goes with large print.
const WIDE_PITCH: Length = Length::mm(13.0);

pub fn ornament(Ornament(tiles): &Ornament, room: Size, style: &Style) -> Frame {
    let extent = |along: fn(&Tile) -> f32| tiles.iter().map(along).fold(0.0, f32::max) + 1.0;
    let (across, down) = (extent(|tile| tile.x), extent(|tile| tile.y));
    let pitch = (room.width / across).min(room.height / down.max(FEWEST_ACROSS));
    let shapes = |is_solid: bool| {
        let shape = |tile: &Tile| {
            let centre = Point::ORIGIN.shifted(pitch, tile.x + 0.5, tile.y + 0.5);
            Path::rounded(Rect::around(centre, pitch * TILE), pitch * CORNER_RADIUS)
        };
        tiles.iter().filter(|tile| tile.is_solid == is_solid).map(shape).collect()
    };
    let mut frame = Frame::new(Size::new(pitch * across, pitch * down));
    frame.fill(shapes(false), style.tint(FAINT));
    frame.fill(shapes(true), style.theme.accent);
    frame
}

/// A row for each level: its name, its pips, and its puzzles' numbers.
pub fn levels(setter: Setter, rows: &[LevelRow]) -> Frame {
    let Setter { book, pips, .. } = setter;
    let set = setter.type_for(Role::PuzzleRange);
    let em = set.size;
    let name = |row: &LevelRow| set.line(book.words.get(row.level));
    let numbers = |row: &LevelRow| set.line(&row.numbers);
    let names_width = rows.iter().map(|row| name(row).width).fold(Length::ZERO, Length::max) + em;
    let numbers_width = rows.iter().map(|row| numbers(row).width).fold(Length::ZERO, Length::max)
        + em * BEFORE_NUMBERS;
    let width = names_width + pips.width(em) + numbers_width;
    let pitch = em * LEVEL_PITCH;
    let mut frame = Frame::new(Size::new(width, pitch * rows.len() as f32));
    for (index, row) in rows.iter().enumerate() {
        let at = |x| Point::new(x, pitch * index as f32 + em);
        frame.write(&name(row), at(Length::ZERO), Align::Left);
        pips.draw(&mut frame, &book.style, row.level, at(names_width), em, book.style.theme.accent);
        frame.write(&numbers(row), at(width), Align::Right);
    }
    frame
}

/// `count` lines across `room`, or else as many as fit in it.
pub fn writing_lines(setter: Setter, count: Option<usize>, room: Size) -> Frame {
    let pen = setter.book.style.hairline();
    let pitch =
        if count.is_some() || setter.book.format.large_print { WIDE_PITCH } else { WRITING_PITCH };
    let fitting = ((room.height - pen.width) / pitch) as usize;
    let count = count.unwrap_or(fitting).min(fitting);
    let mut frame = Frame::new(Size::new(room.width, pitch * count as f32 + pen.width));
    for line in 1..=count {
        frame.rule(Point::new(Length::ZERO, pitch * line as f32), room.width, pen);
    }
    frame
}

/// What stands beside an item of a list, flush right in a line of `width`.
pub fn marker(marker: &Marker, style: &Style, set: Type, width: Length) -> Frame {
    let &Marker::Box { is_ticked } = marker else {
        return set.stack(&[set.line(marker.text())], width, Align::Right);
    };
    let em = set.size;
    let mut frame = Frame::new(Size::new(width, set.height(1)));
    let centre = Point::new(width - em * BOX_SIDE / 2.0, em * (Type::ASCENT - BOX_RISE));
    let outline = Path::rect(Rect::around(centre, em * BOX_SIDE));
    frame.stroke(outline, style.stroke(em * BOX_LINE, set.colour));
    if is_ticked {
        let tick = Path::polyline(TICK.map(|(right, down)| centre.shifted(em, right, down)));
        frame.stroke(tick, style.stroke(em * TICK_LINE, set.colour).rounded());
    }
    frame
}
