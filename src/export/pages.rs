//! Pictures of a book's pages and cover, as a shop listing needs.

use crate::draw::{Document, Frame, Point};
use crate::error::{Error, Origin, Result, quoted};
use crate::layout::CoverSheet;
use std::collections::BTreeSet;

const EXAMPLE: &str = "list pages, ranges, cover or front, as in `--pages 1,5-7,cover,front`";

/// One picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum View {
    /// Counted from 1.
    Page(usize),
    /// The whole cover, as it is built.
    Cover,
    /// The front cover, cut to its trim.
    Front,
}

impl View {
    /// Its file's name, without the extension.
    pub fn stem(self) -> String {
        match self {
            View::Page(number) => format!("page-{number}"),
            View::Cover => "cover".into(),
            View::Front => "front".into(),
        }
    }
}

/// What `--pages` asks for. A range is kept as its ends until it is known to be in the book.
#[derive(Debug, Default)]
pub struct PageSelection {
    ranges: Vec<PageRange>,
    covers: Vec<View>,
}

#[derive(Debug)]
struct PageRange {
    first: usize,
    last: usize,
    /// As it was typed, which may be more than a number can hold.
    typed_last: String,
}

fn refusal(message: String) -> Error {
    Error::request(message).at(&Origin::flag("pages"))
}

impl PageSelection {
    pub fn parse(typed: &str) -> Result<Self> {
        let mut selection = Self::default();
        for part in typed.split(',').map(str::trim) {
            match part.to_lowercase().as_str() {
                "cover" => selection.covers.push(View::Cover),
                "front" => selection.covers.push(View::Front),
                _ => selection.ranges.push(PageRange::parse(part)?),
            }
        }
        Ok(selection)
    }
}

impl PageRange {
    fn parse(part: &str) -> Result<Self> {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let (typed_first, typed_last) = (first.trim(), last.trim());
        let number = |digits: &str| {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(refusal(format!("{} is not a page", quoted(part))).hint(EXAMPLE));
            }
            Ok(digits.parse().unwrap_or(usize::MAX))
        };
        let (first, last) = (number(typed_first)?, number(typed_last)?);
        if first > last {
            let error = refusal(format!("the range {} runs backwards", quoted(part)));
            return Err(error.hint(format!("write {typed_last}-{typed_first}")));
        }
        if first == 0 {
            return Err(refusal("there is no page 0".into()).hint("the pages are counted from 1"));
        }
        Ok(Self { first, last, typed_last: typed_last.into() })
    }
}

/// A book as it is laid out, before any fold.
pub struct BookPages<'a> {
    pub name: &'a str,
    pub interior: &'a Document,
    pub cover: Option<&'a CoverSheet>,
}

impl BookPages<'_> {
    /// In order and once each, unless the book lacks one of them.
    pub fn views(&self, selection: &PageSelection) -> Result<Vec<View>> {
        let count = self.interior.page_count;
        let mut views = BTreeSet::new();
        for PageRange { first, last, typed_last } in &selection.ranges {
            if *last > count {
                let error = refusal(format!("there is no page {typed_last} in `{}`", self.name));
                return Err(error.hint(format!("the pages run from 1 to {count}")));
            }
            views.extend((*first..=*last).map(View::Page));
        }
        for &view in &selection.covers {
            self.cover()?;
            views.insert(view);
        }
        Ok(views.into_iter().collect())
    }

    fn cover(&self) -> Result<&CoverSheet> {
        self.cover.ok_or_else(|| {
            refusal(format!("`{}` has no cover", self.name))
                .hint("add a `[book.cover]` line to the book")
        })
    }

    pub fn frame(&self, view: View) -> Result<Frame> {
        match view {
            View::Page(number) => Ok((self.interior.page)(number)),
            View::Cover => Ok(self.cover()?.document.untrimmed(1)),
            View::Front => {
                let CoverSheet { document, front: area, .. } = self.cover()?;
                let mut front = Frame::new(area.size());
                front.place(Point::new(-area.x, -area.y), (document.page)(1));
                Ok(front)
            }
        }
    }
}
