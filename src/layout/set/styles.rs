//! The style sheet: how each role of text looks inside a book.

use crate::content::Role;
use crate::draw::{Length, Style, Type};

pub struct TextStyle {
    /// One of the theme's faces.
    face: fn(&Style, Length) -> Type<'_>,
    /// Its size on a 6 x 9 in page.
    pub points: f32,
    /// In place of the face's own.
    leading: Option<f32>,
}

impl TextStyle {
    pub fn of(role: Role) -> Self {
        let title = |points| Self { face: Style::title, points, leading: None };
        let text = |points| Self { face: Style::text, points, leading: None };
        let label = |points| Self { face: Style::label, points, leading: None };
        match role {
            Role::BookTitle => title(44.0),
            Role::PartTitle | Role::AnswersTitle => title(32.0),
            Role::ChapterTitle => title(24.0),
            Role::Subheading => Self { leading: Some(1.3), ..title(13.0) },
            Role::MinorHeading => Self { face: Style::strong, points: 10.5, leading: None },
            Role::Dedication => title(20.0),
            Role::Code => label(9.5),
            Role::Subtitle => text(15.0),
            Role::Author => text(14.0),
            Role::Lead | Role::Body => text(10.0),
            Role::Instruction => text(9.5),
            Role::SmallLead => text(9.0),
            Role::Caption => label(8.5),
            Role::Footnote => Self { leading: Some(1.32), ..text(8.0) },
            Role::Notice => Self { leading: Some(1.3), ..text(8.0) },
            Role::PartNumber | Role::PuzzleRange => label(11.0),
            Role::Summary => label(10.5),
            Role::Note | Role::Hint => label(8.5),
        }
    }

    pub fn in_fonts<'a>(&self, fonts: &'a Style, size: Length) -> Type<'a> {
        let set = (self.face)(fonts, size);
        Type { leading: self.leading.unwrap_or(set.leading), ..set }
    }
}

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
    pub const LARGE_ORNAMENT: Self =
        Self { space_above: 0.085, most_height: 0.3, need: Need::Optional };
    pub const SMALL_ORNAMENT: Self =
        Self { space_above: 0.05, most_height: 0.17, need: Need::Optional };
    pub const LOGO: Self = Self { space_above: 0.06, most_height: 0.085, need: Need::Closing };
    /// For tables, figures and lines to write on.
    pub const OTHER: Self = Self { space_above: 0.06, most_height: 0.4, need: Need::Optional };

    pub fn of(role: Role) -> Self {
        use Need::*;
        match role {
            Role::BookTitle => Self { space_above: 0.0, most_height: 0.34, need: Required },
            Role::Subtitle => Self { space_above: 0.012, most_height: 0.2, need: Required },
            Role::Summary => Self { space_above: 0.05, most_height: 0.12, need: Optional },
            Role::Author => Self { space_above: 0.09, most_height: 0.14, need: Closing },
            Role::PartNumber => Self { space_above: 0.0, most_height: 0.15, need: Optional },
            Role::PartTitle => Self { space_above: 0.005, most_height: 0.4, need: Required },
            Role::AnswersTitle => Self { space_above: 0.0, most_height: 0.6, need: Required },
            Role::PuzzleRange => Self { space_above: 0.05, most_height: 0.15, need: Optional },
            Role::Instruction => Self { space_above: 0.025, most_height: 0.45, need: Required },
            Role::Note => Self { space_above: 0.015, most_height: 0.12, need: Required },
            _ => Self { need: Required, ..Self::OTHER },
        }
    }
}
