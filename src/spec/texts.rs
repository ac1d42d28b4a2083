//! The user's own words in a spec.

use super::draft::Draft;
use super::section::Section;
use super::table::{Setting, get};
use crate::error::Origin;
use crate::text::{Word, Words};

/// Text to print, and the place to point at if it cannot be.
#[derive(Debug, Clone)]
pub struct Wording {
    pub text: String,
    pub origin: Origin,
}

impl Wording {
    /// A setting's text, with the quotation marks of the book's language.
    pub(super) fn of(setting: &Setting<String>, words: &Words) -> Self {
        Self { text: words.curled(&setting.value), origin: setting.origin.clone() }
    }

    pub(super) fn unless_blank(setting: &Option<Setting<String>>, words: &Words) -> Option<Self> {
        setting.as_ref().map(|own| Self::of(own, words)).filter(|wording| !wording.is_blank())
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// Whether `author` was copied from an example, and never filled in.
pub fn is_placeholder_name(author: &str) -> bool {
    author.trim().eq_ignore_ascii_case("your name")
}

/// What a book says about itself.
#[derive(Debug, Clone)]
pub struct Texts {
    /// None leaves it to the book's puzzles.
    pub title: Option<Wording>,
    pub subtitle: Option<Wording>,
    /// Whether what the spec leaves unset is worded to suit the puzzles.
    pub is_automatic: bool,
    pub author: Option<Wording>,
    /// Its place in a series, as it was typed.
    pub volume: Option<Wording>,
    pub isbn: Option<Wording>,
    pub copyright: Option<Wording>,
    pub year: Option<usize>,
    pub edition: Option<Wording>,
    pub introduction: Option<Wording>,
}

impl Texts {
    pub(super) fn resolve(draft: &Draft, sections: &[Section], words: &Words) -> Self {
        let keys = &draft.book;
        let automatic = keys.auto_wording.as_ref().filter(|_| keys.auto_wording());
        let introduction = match (&keys.introduction, automatic) {
            (None, Some(key)) if Section::make_a_course(sections) => Some(Wording {
                text: words.get(Word::IntroductionCourse).into(),
                origin: key.origin.clone(),
            }),
            (own, _) => Wording::unless_blank(own, words),
        };
        Self {
            title: Wording::unless_blank(&keys.title, words),
            subtitle: Wording::unless_blank(&keys.subtitle, words),
            is_automatic: automatic.is_some(),
            author: Wording::unless_blank(&keys.author, words),
            volume: Wording::unless_blank(&draft.volume(), words),
            isbn: Wording::unless_blank(&keys.isbn, words),
            copyright: Wording::unless_blank(&keys.copyright, words),
            year: get(&keys.year).map(|year| year.0),
            edition: Wording::unless_blank(&keys.edition, words),
            introduction,
        }
    }
}
