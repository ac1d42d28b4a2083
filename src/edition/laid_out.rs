//! A book whose pages can be looked at. Only preflight makes it an edition, which can be printed.

use super::{Part, length, overrun, puzzles};
use crate::draw::Document;
use crate::error::{Error, Result};
use crate::generate::BookPuzzles;
use crate::layout::{self, Layout, Manuscript};
use crate::message::either;
use crate::monitor::Monitor;
use crate::output;
use crate::spec::Book;
use std::sync::Arc;

pub struct LaidOut {
    pub manuscript: Arc<Manuscript>,
    pub layout: Layout,
    /// All the puzzles of the book or of its original. A sampler prints only some of them.
    pub contents: BookPuzzles,
}

impl LaidOut {
    pub fn new(book: Book, monitor: &Monitor) -> Result<Self> {
        let (book, contents) = puzzles::styled_with_puzzles(&book, monitor)?;
        let manuscript = Arc::new(length::manuscript(&book, &contents)?);
        let Some(layout) = layout::lay_out(&manuscript, monitor)? else {
            return Err(overrun::too_long(&manuscript.book, &contents, monitor)?);
        };
        Ok(Self { manuscript, layout, contents })
    }

    /// A part's pages, before any fold; none if the book lacks that part.
    pub fn document(&self, part: Part) -> Option<&Document> {
        match part {
            Part::Interior => Some(&self.layout.pages),
            Part::Answers => self.layout.answers.as_ref(),
            Part::Cover if self.manuscript.book.parts.starts_with_cover() => None,
            Part::Cover => self.layout.cover.as_ref().map(|cover| &cover.document),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> + '_ {
        Part::ALL.into_iter().filter(|&part| self.document(part).is_some())
    }

    pub(super) fn needed(&self, part: Part) -> Result<&Document> {
        self.document(part).ok_or_else(|| {
            if part == Part::Cover && self.layout.cover.is_some() {
                return Error::request("the cover is the book's first page")
                    .hint("leave \"cover\" out of `front_matter` to have it as a file of its own");
            }
            let (what, hint) = if part == Part::Cover {
                ("cover", either("add a `[book.cover]` line to the book", "tick “Make a cover”"))
            } else {
                (
                    "separate answers",
                    either(
                        "add `answers = \"separate\"` to the book",
                        "set `answers = \"separate\"`",
                    ),
                )
            };
            Error::request(format!("`{}` has no {what}", self.manuscript.book.name)).hint(hint)
        })
    }

    /// One page of a part, counted from 1.
    pub fn svg(&self, part: Part, number: usize) -> Result<String> {
        let document = self.needed(part)?;
        if !(1..=document.page_count).contains(&number) {
            let error = Error::request(format!("there is no page {number}"));
            return Err(error.hint(format!("the pages run from 1 to {}", document.page_count)));
        }
        // Pages are shown as they will be cut, and the cover as a printer's previewer shows it.
        let frame =
            if part == Part::Cover { document.untrimmed(number) } else { (document.page)(number) };
        Ok(output::svg(&frame))
    }
}
