//! Filling one sheet of paper.

use super::{matter, plan, set::Setter};
use crate::error::Result;
use crate::monitor::Monitor;
use crate::spec::{Answers, Arrange, Book};

/// How many puzzles fill one sheet of paper. With several kinds, it is how many of each.
pub fn sheet_capacity(book: &Book) -> Result<usize> {
    let smallest = book.with_smaller_grids().last();
    // Making the sheet will say why its kinds cannot share a page.
    if let Some(smallest) = &smallest
        && !plan::may_fit(smallest)?
    {
        return Ok(1);
    }
    let plan = plan::from_spec(smallest.as_ref().unwrap_or(book))?;
    let roomiest = plan.runs.iter().min_by_key(|(_, tilings)| tilings.puzzles.count);
    let Some((run, tilings)) = roomiest else { return Ok(1) };
    let pages = book.format.fold.signature();
    let is_together = book.numbering.arrange == Arrange::Together;
    let per_page = if is_together { 1 } else { tilings.puzzles.count };
    // A class set's hints and key are the teacher's, on sheets of their own.
    let is_alone = book.numbering.versions.is_none();
    let answer_pages = |puzzle_pages: usize| match (book.parts.answers, &tilings.answers) {
        (Answers::Back, _) if !is_alone => 0,
        (Answers::Back | Answers::Section, _) if is_together => 1,
        (Answers::Back | Answers::Section, Some(answers)) => {
            (puzzle_pages * per_page).div_ceil(answers.count)
        }
        (Answers::Overleaf, _) => puzzle_pages,
        (Answers::Next, _) => 1,
        _ => 0,
    };
    let mut others = usize::from(book.parts.hints && is_alone);
    let title = book.title([run.board.kind].into_iter());
    if let Some(rules) = matter::sheet_rules(book, &title.text, &plan)? {
        others += Setter::new(book, &plan, &Monitor::new()).set(&rules)?.bodies.len();
    }
    let fits = |puzzle_pages: &usize| puzzle_pages + answer_pages(*puzzle_pages) + others <= pages;
    let sharers = if is_together { 1 } else { book.sections.len() };
    Ok(((1..=pages).rfind(fits).unwrap_or(1) / sharers).max(1) * per_page)
}
