//! The user's own words in a spec.

use super::keys::BookKeys;
use super::table::Setting;
use crate::error::Origin;

/// Text to print, and the place to point at if it cannot be.
#[derive(Debug, Clone)]
pub struct Wording {
    pub text: String,
    pub origin: Origin,
}

impl Wording {
    pub(super) fn of(setting: &Setting<String>) -> Self {
        Self { text: setting.value.clone(), origin: setting.origin.clone() }
    }

    pub(super) fn unless_blank(setting: &Option<Setting<String>>) -> Option<Self> {
        setting.as_ref().map(Self::of).filter(|wording| !wording.is_blank())
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// What a book says about itself.
#[derive(Debug, Clone)]
pub struct Texts {
    /// None leaves it to the book's puzzles.
    pub title: Option<Wording>,
    pub subtitle: Option<Wording>,
    pub author: Option<Wording>,
    pub isbn: Option<Wording>,
    pub copyright: Option<Wording>,
    pub introduction: Option<Wording>,
}

impl Texts {
    pub(super) fn resolve(keys: &BookKeys) -> Self {
        Self {
            title: Wording::unless_blank(&keys.title),
            subtitle: Wording::unless_blank(&keys.subtitle),
            author: Wording::unless_blank(&keys.author),
            isbn: Wording::unless_blank(&keys.isbn),
            copyright: Wording::unless_blank(&keys.copyright),
            introduction: Wording::unless_blank(&keys.introduction),
        }
    }
}
