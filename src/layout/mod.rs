//! From puzzles and words to pages of frames. Knows no rules of any puzzle.

mod advice;
mod body;
mod caption;
mod contents;
mod cover;
mod coverage;
mod display;
mod fitting;
mod flow;
mod front;
mod hints;
mod isbn;
mod lessons;
mod page;
mod plan;
#[cfg(test)]
mod tests;
mod tiling;
mod typeset;

pub use cover::cover;
pub use page::Page;
pub use plan::{check, sheet_capacity};
pub use typeset::Placed;

use crate::draw::{Document, Length};
use crate::error::Result;
use crate::finding::Finding;
use crate::kinds::Puzzle;
use crate::spec::{Answers, Book};
use body::Body;
use plan::Plan;
use std::ops::Range;
use std::sync::Arc;
use typeset::Typeset;

/// A book and its puzzles, in the order in which they are numbered.
#[derive(Debug)]
pub struct Manuscript {
    pub book: Book,
    pub puzzles: Vec<Puzzle>,
    /// Each section's puzzles.
    pub sections: Vec<Range<usize>>,
}

impl Manuscript {
    pub fn new(mut book: Book, sections: Vec<Vec<Puzzle>>) -> Self {
        let (mut puzzles, mut ranges) = (vec![], vec![]);
        for section in sections {
            ranges.push(puzzles.len()..puzzles.len() + section.len());
            puzzles.extend(section);
        }
        book.name_after(puzzles.iter().map(|puzzle| puzzle.problem.kind));
        Self { book, puzzles, sections: ranges }
    }

    /// A section's own title, or else the name of its puzzles.
    pub fn section_title(&self, index: usize) -> String {
        let own = self.book.sections[index].title.clone().filter(|title| !title.trim().is_empty());
        let puzzles = &self.puzzles[self.sections[index].clone()];
        let shape = |puzzle: &Puzzle| (puzzle.problem.kind, puzzle.problem.size);
        own.unwrap_or_else(|| {
            let name = match puzzles.iter().all(|puzzle| shape(puzzle) == shape(&puzzles[0])) {
                true => display::kind_name(&self.book, &puzzles[0].problem),
                false => self.book.words.get("puzzles").into(),
            };
            let untitled = self
                .book
                .sections
                .iter()
                .zip(&self.sections)
                .filter(|(section, _)| section.title.is_none());
            let mut namesakes = untitled
                .filter(|(_, range)| shape(&self.puzzles[range.start]) == shape(&puzzles[0]));
            match namesakes.nth(1) {
                Some(_) => format!("{name}  ·  {}", display::levels(&self.book, puzzles)),
                None => name,
            }
        })
    }
}

pub struct Layout {
    pub pages: Document,
    /// The answers, where they are a document of their own.
    pub answers: Option<Document>,
    pub placed: Vec<Placed>,
    pub page: Page,
    pub grids: Vec<GridSize>,
    pub findings: Vec<Finding>,
}

/// How a run of like puzzles came out.
#[derive(Debug, Clone)]
pub struct GridSize {
    pub section: usize,
    pub puzzles: Range<usize>,
    pub per_page: usize,
    pub width: Length,
    pub cell: Length,
}

pub fn lay_out(manuscript: &Arc<Manuscript>) -> Result<Layout> {
    let (book, profile) = (&manuscript.book, manuscript.book.printer.profile());
    // The gutter follows the page count, and a wider gutter can add pages. It only ever widens.
    let mut gutter = profile.gutter(0);
    let (plan, typeset) = loop {
        let plan = Plan::new(book, plan::runs(manuscript), gutter)?;
        let body = Body::arrange(manuscript, &plan)?;
        let front = front::arrange(manuscript, &plan, &body)?;
        let typeset = Typeset::book(manuscript, &plan, front, body);
        match profile.gutter(typeset.page_count()) {
            wider if wider > gutter => gutter = wider,
            _ => break (plan, typeset),
        }
    };
    let separate = (book.answers == Answers::Separate).then(|| typeset.answer_book(&plan));
    let typeset = separate.iter().fold(typeset, Typeset::refer_to);
    let placed = typeset.placed();
    let grids = plan.grid_sizes();
    let warnings = advice::small_cells(book, &plan, &grids, gutter).into_iter().zip(&grids);
    let findings =
        warnings.filter_map(|(warning, grid)| Some(warning?.on(placed[grid.puzzles.start].page)));
    Ok(Layout {
        findings: findings
            .chain(front::remarks(book, &plan))
            .chain(plan.page.broken_command(book))
            .collect(),
        pages: typeset.into_document(),
        answers: separate.map(Typeset::into_document),
        placed,
        page: plan.page,
        grids,
    })
}
