//! A table with a row for each level: its name, its pips, and its puzzles' numbers.

use super::setter::Setter;
use crate::content::{LevelRow, Role};
use crate::draw::{Align, Frame, Length, Point, Size};

// In ems.
const PITCH: f32 = 1.7;
const BEFORE_NUMBERS: f32 = 1.6;

pub fn table(setter: Setter, rows: &[LevelRow]) -> Frame {
    let Setter { book, pips, .. } = setter;
    let set = setter.type_for(Role::PuzzleRange);
    let em = set.size;
    let name = |row: &LevelRow| set.line(book.words.get(row.level));
    let numbers = |row: &LevelRow| set.line(&row.numbers);
    let names_width = rows.iter().map(|row| name(row).width).fold(Length::ZERO, Length::max) + em;
    let numbers_width = rows.iter().map(|row| numbers(row).width).fold(Length::ZERO, Length::max)
        + em * BEFORE_NUMBERS;
    let width = names_width + pips.width(em) + numbers_width;
    let pitch = em * PITCH;
    let mut frame = Frame::new(Size::new(width, pitch * rows.len() as f32));
    for (index, row) in rows.iter().enumerate() {
        let at = |x| Point::new(x, pitch * index as f32 + em);
        frame.write(&name(row), at(Length::ZERO), Align::Left);
        pips.draw(&mut frame, &book.style, row.level, at(names_width), em, book.style.theme.accent);
        frame.write(&numbers(row), at(width), Align::Right);
    }
    frame
}
