//! What a build made, as `build --format json` prints it.

use crate::book::Edition;
use crate::draw::Rect;
use crate::finding::Finding;
use crate::kinds::{Puzzle, Record};
use crate::layout::Placed;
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

fn measures(area: Rect) -> [f32; 4] {
    [area.x, area.y, area.width, area.height].map(crate::draw::Length::rounded)
}

impl Report {
    pub(crate) fn new(edition: &Edition, path: &Path) -> Self {
        let printed = |(index, (puzzle, placed)): (usize, (&Puzzle, &Placed))| PrintedPuzzle {
            record: puzzle.record(),
            number: index + 1,
            page: placed.page,
            r#box: measures(placed.area),
            answer_page: placed.answer.map(|answer| answer.0),
            answer_box: placed.answer.map(|answer| measures(answer.1)),
            hint_page: placed.hint_page,
        };
        let files = edition.files(path).into_iter().filter(|_| !edition.is_rejected());
        let mut files: Vec<String> = files.map(|file| file.0.display().to_string()).collect();
        let (manuscript, layout) = (&edition.manuscript, &edition.layout);
        Self {
            name: manuscript.book.name.clone(),
            seed: manuscript.book.seed.clone(),
            pdf: files.pop(),
            other_files: files,
            pages: layout.pages.page_count,
            findings: edition.findings.clone(),
            puzzles: manuscript
                .puzzles
                .iter()
                .zip(&layout.placed)
                .enumerate()
                .map(printed)
                .collect(),
        }
    }
}
