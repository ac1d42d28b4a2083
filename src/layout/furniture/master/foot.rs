//! The foot of a page: any rules, and the small print that says how to make it again.

use super::{MasterPage, PageFurniture};
use crate::draw::{Align, Frame, Length, Point, Size};
use crate::finding::{Finding, Remedy};
use crate::kinds::Board;
use crate::spec::Book;
use itertools::Itertools;

// In points.
const INSTRUCTIONS_TYPE: f32 = 7.5;
const IMPRINT_TYPE: f32 = 6.0;
const OVER_SMALL_PRINT: f32 = 2.0;

/// The rules for the foot of a sheet or a short book that has no page for them.
#[derive(Debug, Clone, Default)]
pub struct Instructions {
    /// For the puzzles of each section and board that needs them.
    pub texts: Vec<((usize, Board), String)>,
    /// The most that one page can need.
    pub at_once: usize,
}

impl Instructions {
    /// The texts for puzzles of these sections and boards, each once.
    pub fn for_puzzles(&self, puzzles: &[(usize, Board)]) -> Vec<&str> {
        let wanted = self.texts.iter().filter(|(key, _)| puzzles.contains(key));
        wanted.map(|(_, text)| text.as_str()).unique().collect()
    }
}

impl MasterPage {
    /// The most height that the rules and the small print take on any page.
    pub(super) fn tallest_imprint(&self, book: &Book, width: Length) -> Length {
        let Instructions { texts, at_once } = &self.instructions;
        let all = texts.iter().map(|(_, text)| text.as_str()).unique().collect_vec();
        let height = |rules| self.imprint(book, rules, book.imprint.as_deref(), width).size.height;
        if all.len() <= *at_once {
            return height(&all);
        }
        all.chunks(1).map(height).fold(Length::ZERO, Length::max)
    }

    fn imprint(&self, book: &Book, rules: &[&str], command: Option<&str>, width: Length) -> Frame {
        let width = self.imprint_width(book, width);
        let mut foot = Frame::new(Size::new(width, Length::ZERO));
        let rules = rules.iter().map(|&text| (book.style.text(self.pt(INSTRUCTIONS_TYPE)), text));
        let command = command.map(|text| (book.style.label(self.pt(IMPRINT_TYPE)), text));
        for (set, text) in rules.chain(command) {
            let paragraph = set.paragraph(text, width, Align::Left);
            let top = foot.size.height + self.pt(OVER_SMALL_PRINT);
            foot.size.height = top + paragraph.size.height;
            foot.place(Point::new(Length::ZERO, top), paragraph);
        }
        foot
    }

    /// The room for the small print, beside the folio.
    fn imprint_width(&self, book: &Book, width: Length) -> Length {
        (width - self.folio_room(book)).max(width / 2.0)
    }

    /// A warning, if a word of a sheet's command is too long for a line.
    pub fn broken_command(&self, book: &Book) -> Option<Finding> {
        let width = self.imprint_width(book, self.area(1).width);
        let is_split =
            book.style.label(self.pt(IMPRINT_TYPE)).splits_a_word(book.imprint.as_ref()?, width);
        let message = "a word of the sheet's command is too long for one line: type its parts with no space between them";
        is_split.then(|| Finding::warning("command", Remedy::OutsideTheBook, message))
    }
}

impl PageFurniture<'_> {
    pub fn draw_foot(&self, frame: &mut Frame) {
        let area = self.master.area(self.number);
        let imprint = self.master.imprint(self.book, &self.rules, self.small_print, area.width);
        if imprint.items.is_empty() {
            return;
        }
        let x = if self.number % 2 == 1 { area.x } else { area.right() - imprint.size.width };
        frame.place(Point::new(x, area.bottom() - imprint.size.height), imprint);
    }
}
