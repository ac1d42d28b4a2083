//! Which of a book's settings a finding leads to.

use super::book::Book;
use super::choices::BuiltInPage;
use super::cover::CoverPictures;
use super::keys::{BookKey, CoverKey, SectionKey};
use super::original::{LOOKS, SHARED};
use super::page_files::{FileContent, PageFile};
use super::section::Section;
use crate::content::Block;
use crate::draw::{PdfPage, Picture};
use crate::error::Origin;
use crate::finding::Remedy;
use crate::kinds::Symbols;
use crate::named::Named;
use std::sync::Arc;

impl From<BookKey> for Remedy {
    fn from(key: BookKey) -> Self {
        Remedy::Setting { section: None, keys: vec![key.name()] }
    }
}

impl From<CoverKey> for Remedy {
    fn from(key: CoverKey) -> Self {
        BookKey::Cover.remedy_within(key.name())
    }
}

impl BookKey {
    /// One entry of its table, such as the inner one of the margins.
    pub fn remedy_within(self, entry: &'static str) -> Remedy {
        Remedy::Setting { section: None, keys: vec![self.name(), entry] }
    }
}

impl Section {
    pub fn remedy(&self, key: SectionKey) -> Remedy {
        Remedy::Setting { section: Some(self.index), keys: vec![key.name()] }
    }

    /// The setting that decides how many puzzles it has.
    pub fn length_remedy(&self) -> Remedy {
        match self.dates.and_then(|dates| dates.to) {
            _ if self.fills => BookKey::MaxPages.into(),
            Some(_) => self.remedy(SectionKey::Dates),
            None => self.remedy(SectionKey::Count),
        }
    }
}

impl Book {
    /// The setting that does most to decide how many puzzles it has.
    pub fn length_remedy(&self) -> Remedy {
        let longest = self.sections.iter().max_by_key(|section| (section.fills, section.total()));
        let longest = longest.filter(|_| self.numbering.only.is_none());
        longest.map_or(BookKey::Only.into(), Section::length_remedy)
    }

    /// The list that has `page`.
    pub fn remedy_for_page(&self, page: BuiltInPage) -> Remedy {
        let is_at_back = self.parts.back_matter.iter().any(|matter| matter.is(page));
        if is_at_back { BookKey::BackMatter.into() } else { BookKey::FrontMatter.into() }
    }

    /// The setting whose value was written at `origin`.
    pub fn remedy_at(&self, origin: &Origin) -> Option<Remedy> {
        let on_cover = self.cover.as_ref().and_then(|cover| cover.origins.key_at(origin));
        let in_section = |own: &Section| Some(own.remedy(own.origins.key_at(origin)?));
        (on_cover.map(Remedy::from))
            .or_else(|| self.origins.key_at(origin).map(Remedy::from))
            .or_else(|| self.sections.iter().find_map(in_section))
    }

    /// The setting that brings in the first page file which `is_it`.
    pub fn remedy_for_file(&self, is_it: impl Fn(&PageFile) -> bool) -> Remedy {
        let file = self.page_files().find(|file| is_it(file));
        file.and_then(|file| self.remedy_at(&file.origin)).unwrap_or(BookKey::FrontMatter.into())
    }

    pub fn remedy_for_pdf(&self, page: &PdfPage) -> Remedy {
        self.remedy_for_file(|file| match &file.content {
            FileContent::Pdf(pages) => pages.iter().any(|own| own.file == page.file),
            _ => false,
        })
    }

    /// The setting that brings in `picture`, or the page file that shows it.
    pub fn remedy_for_picture(&self, picture: &Picture) -> Remedy {
        let is_it = |own: &Arc<Picture>| own.name == picture.name;
        let on_cover = self.cover.as_ref().and_then(|cover| match &cover.pictures {
            CoverPictures::Wrap(wrap) => is_it(wrap).then_some(CoverKey::WrapPicture),
            CoverPictures::Apart { front, .. } if front.iter().any(is_it) => {
                Some(CoverKey::Picture)
            }
            CoverPictures::Apart { back, .. } => {
                back.iter().any(is_it).then_some(CoverKey::BackPicture)
            }
        });
        let has_it = |section: &&Section| match &section.symbols {
            Symbols::OwnPictures(own) => own.printed.iter().any(is_it),
            _ => false,
        };
        if let Some(key) = on_cover {
            key.into()
        } else if self.parts.logo.iter().any(is_it) {
            BookKey::Logo.into()
        } else if let Some(section) = self.sections.iter().find(has_it) {
            section.remedy(SectionKey::Pictures)
        } else {
            self.remedy_for_file(|file| match &file.content {
                FileContent::Picture(own) => is_it(own),
                FileContent::Text(blocks) => blocks.iter().flat_map(Block::pictures).any(is_it),
                FileContent::Pdf(_) => false,
            })
        }
    }

    /// The book in which a setting can be changed. An edition leaves its puzzles to its original.
    pub fn owner_of(&self, section: Option<usize>, key: &str) -> &Book {
        let is_own = match section {
            Some(_) => LOOKS.iter().any(|&own| own != SectionKey::Title && own.name() == key),
            None => SHARED.iter().all(|shared| shared.name() != key),
        };
        if is_own { self } else { self.source() }
    }
}
