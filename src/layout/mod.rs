//! From puzzles and words to pages of frames. It knows no rules of any puzzle.
//!
//! `docs/architecture.md` has a table of its folders.

mod cover;
mod furniture;
mod manuscript;
mod matter;
mod pages;
mod plan;
mod set;
mod sheet;
#[cfg(test)]
mod tests;

pub use cover::cover;
pub use manuscript::Manuscript;
pub use pages::Placed;
pub use plan::check;
pub use sheet::sheet_capacity;

use crate::draw::Document;
use crate::error::Result;
use crate::finding::Finding;
use crate::monitor::Monitor;
use crate::spec::Answers;
use furniture::MasterPage;
use pages::{Body, Front, Typeset};
use plan::{GridSize, Run};
use std::sync::Arc;

pub struct Layout {
    pub pages: Document,
    /// The answers, where they are a document of their own.
    pub answers: Option<Document>,
    pub placed: Vec<Placed>,
    pub master: MasterPage,
    pub grids: Vec<GridSize>,
    pub findings: Vec<Finding>,
}

pub fn lay_out(manuscript: &Arc<Manuscript>, monitor: &Monitor) -> Result<Layout> {
    let book = &manuscript.book;
    let profile = book.format.profile();
    let hints = matter::hints(manuscript, monitor)?;
    // The gutter follows the page count, and a wider gutter can add pages. It only ever widens.
    let mut gutter = profile.gutter(0);
    let (plan, typeset) = loop {
        let plan = plan::plan(book, Run::all_in(manuscript), gutter)?;
        let body = Body::arrange(manuscript, &plan, hints.as_ref(), monitor)?;
        let front = Front::arrange(manuscript, &plan, &body.divisions, monitor)?;
        let typeset = Typeset::book(manuscript, &plan, front, body);
        let needed = profile.gutter(typeset.page_count());
        if needed <= gutter {
            break (plan, typeset);
        }
        gutter = needed;
    };
    let separate = (book.parts.answers == Answers::Separate).then(|| typeset.answer_book(&plan));
    let typeset = separate.iter().fold(typeset, Typeset::refer_to);
    let placed = typeset.placed();
    let grids = plan.grid_sizes();

    let warnings = plan::small_cells(book, &plan, &grids, gutter).into_iter().zip(&grids);
    let mut findings: Vec<Finding> = warnings
        .filter_map(|(warning, grid)| Some(warning?.on(placed[grid.puzzles.start].page)))
        .collect();
    findings.extend(matter::remarks(book, &plan));
    findings.extend(plan.master.broken_command(book));
    Ok(Layout {
        pages: typeset.into_document(),
        answers: separate.map(Typeset::into_document),
        placed,
        master: plan.master,
        grids,
        findings,
    })
}
