//! What a book holds besides puzzles.

use super::address::Address;
use super::choices::{Answers, BuiltInPage};
use super::keys::BookKeys;
use super::matter::{Matter, PageName};
use super::measures::PerPage;
use super::page_files::PageFiles;
use super::table::get;
use crate::draw::Picture;
use crate::error::Result;
use crate::world::Folder;
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Parts {
    /// If `None`, the book's length decides.
    pub front_matter: Option<Vec<Matter>>,
    pub back_matter: Vec<Matter>,
    /// The spec lists no back matter, so the book may add what it needs.
    pub has_usual_back_matter: bool,
    pub qr: Option<Address>,
    pub logo: Option<Arc<Picture>>,
    pub hints: bool,
    pub answers: Answers,
    pub answers_per_page: Option<PerPage>,
}

impl Parts {
    /// Whether the cover is the book's own first page.
    pub fn starts_with_cover(&self) -> bool {
        self.front_matter.iter().flatten().next().is_some_and(|page| page.is(BuiltInPage::Cover))
    }

    pub(super) fn resolve(
        keys: &BookKeys,
        is_sheet: bool,
        folder: &Folder,
        files: &mut PageFiles,
    ) -> Result<Self> {
        // A built-in chapter is printed where it is first named. Pages for notes can be many.
        let mut printed = HashSet::new();
        let mut load = |names: Vec<PageName>| -> Result<Vec<Matter>> {
            let mut is_wanted = |name: &PageName| match name {
                PageName::Name(page) => *page == BuiltInPage::Notes || printed.insert(*page),
                PageName::File { .. } => true,
            };
            names.iter().filter(|name| is_wanted(name)).map(|name| name.load(files)).collect()
        };
        let front = if is_sheet { Some(vec![]) } else { get(&keys.front_matter) };
        let front_matter = front.map(&mut load).transpose()?;
        let back_matter = load(get(&keys.back_matter).unwrap_or_default())?;
        let logo = keys.logo.as_ref().map(|logo| {
            files.picture(&folder.file(&logo.value.0)).map_err(|error| error.at(&logo.origin))
        });
        Ok(Self {
            front_matter,
            back_matter,
            has_usual_back_matter: keys.back_matter.is_none(),
            qr: get(&keys.qr),
            logo: logo.transpose()?,
            hints: keys.hints(),
            answers: keys.answers().0,
            answers_per_page: get(&keys.answers_per_page),
        })
    }
}
