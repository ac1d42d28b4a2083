//! The style sheet: how each role of text looks inside a book.

use crate::content::{Block, Role};
use crate::draw::{Length, Style, Type};

/// Sizes are in points on a 6 x 9 in page. `point` is what one of those comes to on the book's.
pub fn type_of(role: Role, style: &Style, point: Length) -> Type<'_> {
    match role {
        Role::BookTitle => style.title(point * 44.0),
        Role::PartTitle | Role::AnswersTitle => style.title(point * 32.0),
        Role::ChapterTitle => style.title(point * 24.0),
        Role::Subheading => Type { leading: 1.3, ..style.title(point * 13.0) },
        Role::MinorHeading => style.strong(point * 10.5),
        Role::Dedication => style.title(point * 20.0),
        Role::Code => style.label(point * 9.5),
        Role::Subtitle => style.text(point * 15.0),
        Role::Volume => style.title(point * 17.0),
        Role::Author => style.text(point * 14.0),
        Role::Edition => style.text(point * 10.5),
        Role::Lead | Role::Body => style.text(point * 10.0),
        Role::Instruction => style.text(point * 9.5),
        Role::SmallLead => style.text(point * 9.0),
        Role::Footnote => Type { leading: 1.32, ..style.text(point * 8.0) },
        Role::Notice => Type { leading: 1.3, ..style.text(point * 8.0) },
        Role::PartNumber | Role::PuzzleRange => style.label(point * 11.0),
        Role::Summary => style.label(point * 10.5),
        Role::Caption | Role::Note | Role::Hint => style.label(point * 8.5),
    }
}

/// The space over a figure on a display page, as a share of the body's height.
pub const OVER_FIGURE: f32 = 0.035;
/// The share of a display page's height that stands over its lessons.
pub const OVER_LESSONS: f32 = 0.04;

/// Where a block stands on a display page. Measures are shares of the body's height.
#[derive(Clone, Copy)]
pub struct DisplayStyle {
    pub space_above: f32,
    pub most_height: f32,
    pub need: Need,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// A page that cannot hold it is an error.
    Required,
    /// The block is required, and optional blocks above it leave it room.
    Closing,
    /// It is left out if there is no room.
    Optional,
}

impl DisplayStyle {
    pub fn of(block: &Block) -> Self {
        use Need::*;
        let (space_above, most_height, need) = match block {
            Block::Ornament { is_large: true, .. } => (0.085, 0.3, Optional),
            Block::Ornament { is_large: false, .. } => (0.05, 0.17, Optional),
            Block::Picture(_) => (0.06, 0.085, Closing),
            Block::Lessons(_) => (OVER_LESSONS, 1.0, Required),
            Block::Figure { .. } => (OVER_FIGURE, 0.4, Optional),
            Block::Heading(text) | Block::Paragraph(text) => match text.role {
                Role::BookTitle => (0.0, 0.34, Required),
                Role::Subtitle => (0.012, 0.2, Required),
                Role::Summary => (0.05, 0.12, Optional),
                Role::Volume => (0.02, 0.12, Optional),
                Role::Author => (0.09, 0.14, Closing),
                Role::Edition => (0.02, 0.14, Closing),
                Role::PartNumber => (0.0, 0.15, Optional),
                Role::PartTitle => (0.005, 0.4, Required),
                Role::AnswersTitle => (0.0, 0.6, Required),
                Role::PuzzleRange => (0.05, 0.15, Optional),
                Role::Instruction => (0.025, 0.45, Required),
                Role::Note => (0.015, 0.12, Required),
                _ => (0.06, 0.4, Required),
            },
            _ => (0.06, 0.4, Optional),
        };
        Self { space_above, most_height, need }
    }
}
