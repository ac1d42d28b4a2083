//! What a build made, as `build --format json` prints it.

use crate::draw::{Document, Length, Rect};
use crate::edition::Edition;
use crate::finding::Finding;
use crate::kinds::Puzzle;
use crate::layout::{Manuscript, PuzzlePlace};
use crate::record::Record;
use crate::spec::Label;
use serde::Serialize;
use std::path::Path;

/// A built book.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Its name in the spec.
    pub name: String,
    /// The seed that it was made from.
    pub seed: String,
    /// The path of its PDF; none if its printer would reject it.
    pub pdf: Option<String>,
    /// The paths of its separate answers and its cover, where it has them.
    pub other_files: Vec<String>,
    /// Its pages, before any fold.
    pub pages: usize,
    /// What preflight and the rest of the build had to say.
    pub findings: Vec<Finding>,
    /// Its puzzles, in order.
    pub puzzles: Vec<PrintedPuzzle>,
}

/// A puzzle and its places. Pages count from 1. A box is the grid's x, y, width and height, in
/// points from the page's top left.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PrintedPuzzle {
    /// The puzzle itself.
    #[serde(flatten)]
    pub record: Record,
    /// Its number in the book.
    pub number: usize,
    /// Its date, such as `2027-01-31`, in a section that has `dates`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// Which version of a class set it is in, from 1. Each numbers its puzzles afresh.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<usize>,
    /// The page that it is on.
    pub page: usize,
    /// Its box on that page.
    pub r#box: [f32; 4],
    /// The page of its answer: in the answers' own PDF, if they are separate.
    pub answer_page: Option<usize>,
    /// Its answer's box.
    pub answer_box: Option<[f32; 4]>,
    /// The page of its hint.
    pub hint_page: Option<usize>,
}

/// In a book with bleed, a page of the PDF starts before its trim does.
fn measures(document: &Document, page: usize, area: Rect) -> [f32; 4] {
    let trim = document.trim(page);
    [trim.x + area.x, trim.y + area.y, area.width, area.height].map(Length::rounded)
}

impl PrintedPuzzle {
    pub(crate) fn all_in(edition: &Edition) -> Vec<Self> {
        let pages = &edition.layout.pages;
        let printed = |((puzzle, label), placed): ((&Puzzle, &Label), &PuzzlePlace)| Self {
            record: Record::of(puzzle.record()),
            number: label.number,
            date: label.date.map(|date| date.to_string()),
            version: label.version,
            page: placed.page,
            r#box: measures(pages, placed.page, placed.area),
            answer_page: placed.answer.map(|(page, _)| page),
            answer_box: placed.answer.map(|(page, area)| measures(pages, page, area)),
            hint_page: placed.hint_page,
        };
        let Manuscript { puzzles, labels, .. } = &*edition.manuscript;
        puzzles.iter().zip(labels).zip(&edition.layout.placed).map(printed).collect()
    }
}

impl Report {
    pub(crate) fn new(edition: &Edition, path: &Path) -> Self {
        let parts = edition.parts().filter(|_| !edition.is_rejected());
        let mut files: Vec<String> =
            parts.map(|part| part.path(path).display().to_string()).collect();
        Self {
            name: edition.manuscript.book.name.clone(),
            seed: edition.manuscript.seed.clone(),
            pdf: files.pop(),
            other_files: files,
            pages: edition.layout.pages.page_count,
            findings: edition.findings.clone(),
            puzzles: PrintedPuzzle::all_in(edition),
        }
    }
}
