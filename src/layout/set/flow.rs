//! Pouring pieces into columns and pages.

use super::piece::Piece;
use super::setter::Setter;
use crate::draw::{Align, Frame, Length, Point, Size, Style, Type};
use crate::error::Result;
use crate::spec::BookKey;
use std::sync::Arc;

/// In points.
const COLUMN_GAP: f32 = 18.0;
const MOST_COLUMNS: usize = 3;

/// Content that has been set.
pub struct Pages {
    /// What fills the body of each page.
    pub bodies: Vec<Piece>,
    /// The page of each numbered entry, counted from 0.
    pub entries: Vec<usize>,
}

/// Whether a column may end after a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Alone,
    WithNext,
}

struct Queued {
    piece: Piece,
    /// Dropped at the top of a column.
    space_above: Length,
    keep: Keep,
    is_entry: bool,
}

pub struct Flow<'a> {
    pub setter: Setter<'a>,
    /// What errors call the chapter.
    pub name: &'a str,
    /// The width of a column.
    pub width: Length,
    columns: usize,
    /// How many of the pieces span all columns, at the start.
    spanning: usize,
    queue: Vec<Queued>,
}

impl<'a> Flow<'a> {
    pub fn new(setter: Setter<'a>, name: &'a str, width: Length) -> Self {
        Self { setter, name, width, columns: 1, spanning: 0, queue: vec![] }
    }

    /// From here on, as many columns as are at least `least` wide.
    pub fn split_columns(&mut self, least: Length) {
        let gap = self.column_gap();
        self.columns = (((self.width + gap) / (least + gap)) as usize).clamp(1, MOST_COLUMNS);
        self.width = (self.width + gap) / self.columns as f32 - gap;
        self.spanning = self.queue.len();
    }

    fn column_gap(&self) -> Length {
        self.setter.master.pt(COLUMN_GAP)
    }

    pub fn page_height(&self) -> Length {
        self.setter.master.body_size().height
    }

    pub fn push(&mut self, frame: Frame, space_above: Length, keep: Keep) {
        self.queue.push(Queued { piece: frame.into(), space_above, keep, is_entry: false });
    }

    /// Adds a piece whose page is wanted afterwards.
    pub fn push_entry(&mut self, piece: Piece, space_above: Length) {
        self.queue.push(Queued { piece, space_above, keep: Keep::Alone, is_entry: true });
    }

    /// Adds a frame in the middle of the column.
    pub fn centre(&mut self, frame: Frame, space_above: Length) {
        let mut wide = Frame::new(Size::new(self.width, frame.size.height));
        wide.place(Point::new((self.width - frame.size.width) / 2.0, Length::ZERO), frame);
        self.push(wide, space_above, Keep::Alone);
    }

    /// What the pieces so far leave of the first column.
    pub fn room_left(&self) -> Length {
        let heights =
            self.queue.iter().map(|queued| queued.space_above + queued.piece.size().height);
        heights.fold(self.page_height(), |left, height| left - height)
    }

    /// Adds text that may break between lines, but leaves no single line behind or ahead.
    pub fn paragraph(&mut self, set: Type, text: &str, space_above: Length, keep: Keep) {
        let lines = set.wrap(text, self.width);
        let count = lines.len();
        let between_lines = (set.size * set.leading - set.height(1)).max(Length::ZERO);
        for (index, line) in lines.into_iter().enumerate() {
            let keep = if index + 1 == count {
                keep
            } else if index == 0 || index + 2 == count {
                Keep::WithNext
            } else {
                Keep::Alone
            };
            let space = if index == 0 { space_above } else { between_lines };
            self.push(set.stack(&[line], self.width, Align::Left), space, keep);
        }
    }

    /// For each piece, its height together with all that it is kept with.
    fn tied_heights(&self) -> Vec<Length> {
        let mut tied = vec![Length::ZERO; self.queue.len()];
        for (index, queued) in self.queue.iter().enumerate().rev() {
            let next = self.queue.get(index + 1).filter(|_| queued.keep == Keep::WithNext);
            tied[index] = queued.piece.size().height
                + next.map_or(Length::ZERO, |next| next.space_above + tied[index + 1]);
        }
        tied
    }

    pub fn paginate(self) -> Result<Pages> {
        let body = self.setter.master.body_size();
        let pitch = self.width + self.column_gap();
        let left = (body.width + self.column_gap() - pitch * self.columns as f32) / 2.0;
        let tied = self.tied_heights();
        let mut pages: Vec<Vec<(Point, Piece)>> = vec![vec![]];
        let mut entries = vec![];
        let mut column = 0;
        let mut top = Length::ZERO;
        let mut y = Length::ZERO;
        for (index, Queued { piece, space_above, is_entry, .. }) in
            self.queue.into_iter().enumerate()
        {
            let height = piece.size().height;
            if height > body.height + Length::HAIR {
                let name = self.name;
                let keys = [
                    BookKey::LargePrint,
                    BookKey::FrontMatter,
                    BookKey::Hints,
                    BookKey::Margins,
                    BookKey::Paper,
                ];
                let error = self
                    .setter
                    .book
                    .refusal(&keys, format!("the {name} cannot be set on pages this small"));
                return Err(error.hint(format!(
                    "use larger paper or smaller margins, or do without the {name}"
                )));
            }
            let needed = if tied[index] <= body.height { tied[index] } else { height };
            if y > Length::ZERO {
                y += space_above;
            }
            if index == self.spanning {
                top = y;
            }
            while y + needed > body.height + Length::HAIR {
                column = if index < self.spanning { 0 } else { (column + 1) % self.columns };
                if column == 0 {
                    pages.push(vec![]);
                    top = Length::ZERO;
                }
                y = top;
            }
            let page = pages.len() - 1;
            pages[page].push((Point::new(left + pitch * column as f32, y), piece));
            y += height;
            if is_entry {
                entries.push(page);
            }
        }
        Ok(Pages {
            bodies: pages.into_iter().map(|pieces| assembled(body, pieces)).collect(),
            entries,
        })
    }
}

fn assembled(size: Size, pieces: Vec<(Point, Piece)>) -> Piece {
    let draw = move |style: &Style| {
        let mut frame = Frame::new(size);
        for (corner, piece) in &pieces {
            frame.place(*corner, piece.frame(style));
        }
        frame
    };
    Piece::OnDemand { size, draw: Arc::new(draw) }
}
