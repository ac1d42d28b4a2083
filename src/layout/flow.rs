//! Blocks of text and pictures, poured into pages.

use super::Page;
use crate::draw::{Align, Frame, Length, Point, Size, Type};
use crate::error::Result;
use crate::spec::Book;

/// Longer lines are tiring to read, in ems.
const MEASURE: f32 = 36.0;

struct Block {
    frame: Frame,
    /// Dropped at the top of a column.
    space_above: Length,
    /// It must not be the last thing in a column.
    sticky: bool,
}

pub struct Flow<'a> {
    pub book: &'a Book,
    pub page: &'a Page,
    /// The width of a column.
    pub width: Length,
    columns: usize,
    /// How many of the blocks span all columns, at the start.
    spanning: usize,
    blocks: Vec<Block>,
}

impl<'a> Flow<'a> {
    /// A chapter that starts with its title.
    pub fn chapter(book: &'a Book, page: &'a Page, title: &str) -> Self {
        let width = page.body_size().width.min(book.style.text(page.pt(10.0)).size * MEASURE);
        let mut flow = Self { book, page, width, columns: 1, spanning: 0, blocks: vec![] };
        flow.add_title(title);
        flow
    }

    /// The same across the whole body, for text that goes on in columns.
    pub fn wide_chapter(book: &'a Book, page: &'a Page, title: &str) -> Self {
        let mut flow = Self {
            book,
            page,
            width: page.body_size().width,
            columns: 1,
            spanning: 0,
            blocks: vec![],
        };
        flow.add_title(title);
        flow
    }

    fn add_title(&mut self, title: &str) {
        let (style, page) = (&self.book.style, self.page);
        let (set, room) =
            (style.title(page.pt(24.0)), Size::new(self.width, page.body_size().height / 3.0));
        let mut heading =
            set.display(title, room, style.least.text, Align::Left).unwrap_or_else(|| {
                set.stack(
                    &[set.squeezed(title, self.width, style.least.text)],
                    self.width,
                    Align::Left,
                )
            });
        heading.size.height += page.pt(6.0);
        self.push(heading, Length::ZERO, false);
    }

    pub fn text(&self) -> Type<'a> {
        self.book.style.text(self.page.pt(10.0))
    }

    /// From here on, as many columns as are at least `least` wide.
    pub fn split_columns(&mut self, least: Length) {
        self.columns =
            (((self.width + self.column_gap()) / (least + self.column_gap())) as usize).clamp(1, 3);
        self.width = (self.width + self.column_gap()) / self.columns as f32 - self.column_gap();
        self.spanning = self.blocks.len();
    }

    fn column_gap(&self) -> Length {
        self.page.pt(18.0)
    }

    /// Adds a block, and returns its number.
    pub fn push(&mut self, frame: Frame, space_above: Length, sticky: bool) -> usize {
        self.blocks.push(Block { frame, space_above, sticky });
        self.blocks.len() - 1
    }

    /// Adds a picture in the middle of the column.
    pub fn centre(&mut self, picture: Frame, space_above: Length) {
        let mut block = Frame::new(Size::new(self.width, picture.size.height));
        block.place(Point::new((self.width - picture.size.width) / 2.0, Length::ZERO), picture);
        self.push(block, space_above, false);
    }

    /// What the blocks so far leave of the first column.
    pub fn room_left(&self) -> Length {
        let heights = self.blocks.iter().map(|block| block.space_above + block.frame.size.height);
        heights.fold(self.page.body_size().height, |left, height| left - height)
    }

    /// Adds text that may break between lines, but leaves no single line behind or ahead.
    pub fn paragraph(&mut self, set: Type, text: &str, space_above: Length, sticky: bool) {
        let lines = set.wrap(text, self.width);
        let (count, leading) = (lines.len(), set.size * set.leading - set.height(1));
        for (index, line) in lines.into_iter().enumerate() {
            let is_tied =
                if index + 1 == count { sticky } else { index == 0 || index + 2 == count };
            let space = if index == 0 { space_above } else { leading.max(Length::ZERO) };
            self.push(set.stack(&[line], self.width, Align::Left), space, is_tied);
        }
    }

    /// The body of each page, and the page of each block.
    pub fn paginate(self, what: &str) -> Result<(Vec<Frame>, Vec<usize>)> {
        let (body, pitch) = (self.page.body_size(), self.width + self.column_gap());
        let left = (body.width + self.column_gap() - pitch * self.columns as f32) / 2.0;
        let mut tied = vec![Length::ZERO; self.blocks.len()];
        for (index, block) in self.blocks.iter().enumerate().rev() {
            let next = self.blocks.get(index + 1).filter(|_| block.sticky);
            tied[index] = block.frame.size.height
                + next.map_or(Length::ZERO, |next| next.space_above + tied[index + 1]);
        }
        let (mut pages, mut places) = (vec![Frame::new(body)], vec![]);
        let (mut column, mut top, mut y) = (0, Length::ZERO, Length::ZERO);
        for (index, Block { frame, space_above, .. }) in self.blocks.into_iter().enumerate() {
            if frame.size.height > body.height + Length::HAIR {
                let keys = ["large_print", "front_matter", "hints", "margins", "paper"];
                let error = self
                    .book
                    .refusal(&keys, format!("the {what} cannot be set on pages this small"));
                return Err(error.hint(format!(
                    "use larger paper or smaller margins, or do without the {what}"
                )));
            }
            let needed = if tied[index] <= body.height { tied[index] } else { frame.size.height };
            if y > Length::ZERO {
                y += space_above;
            }
            if index == self.spanning {
                top = y;
            }
            while y + needed > body.height + Length::HAIR {
                column = if index < self.spanning { 0 } else { (column + 1) % self.columns };
                if column == 0 {
                    pages.push(Frame::new(body));
                    top = Length::ZERO;
                }
                y = top;
            }
            let (page, corner) = (pages.len() - 1, Point::new(left + pitch * column as f32, y));
            y += frame.size.height;
            pages[page].place(corner, frame);
            places.push(page);
        }
        Ok((pages, places))
    }
}
