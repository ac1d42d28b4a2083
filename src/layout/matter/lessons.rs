//! Which rules and hints a book needs. `teach` writes them.

use crate::content::Content;
use crate::error::Result;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::Plan;
use crate::monitor::Monitor;
use crate::spec::Book;
use crate::teach;

pub fn rules(book: &Book, plan: &Plan) -> Result<Content> {
    let mut boards = vec![];
    for (run, _) in &plan.runs {
        let board = (run.board, run.symbols(book));
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    teach::rules(&boards, &book.words)
}

/// The rules that open a sheet, if it has no room for them at its foot.
pub fn sheet_rules(book: &Book, title: &str, plan: &Plan) -> Result<Option<Content>> {
    let Some((run, _)) = plan.rules_first.map(|run| &plan.runs[run]) else { return Ok(None) };
    teach::sheet_rules(title, run.board, run.symbols(book), &book.words).map(Some)
}

/// None for a book with no hints.
pub fn hints(manuscript: &Manuscript, monitor: &Monitor) -> Result<Option<Content>> {
    if !manuscript.book.parts.hints {
        return Ok(None);
    }
    let with_symbols = manuscript.puzzles.iter().enumerate().map(|(index, puzzle)| {
        (puzzle, puzzle.board().symbols(manuscript.section_of(index).symbols))
    });
    teach::hints(&with_symbols.collect::<Vec<_>>(), &manuscript.book.words, monitor).map(Some)
}
