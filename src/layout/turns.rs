//! How many puzzles each section puts on a page, in a book whose sections take turns.
//!
//! The running order depends on that, so it is settled before the book is laid out.

use super::budget::{can_fit, page_limit};
use super::manuscript::Manuscript;
use super::plan::turn_choices;
use crate::error::Result;
use crate::kinds::Puzzle;
use crate::monitor::Monitor;
use crate::spec::Book;

/// The usual count for each section, or with a page budget the lowest that keeps to it.
pub fn per_turn(
    book: &Book,
    seed: &str,
    sections: &[Vec<Puzzle>],
    monitor: &Monitor,
) -> Result<Vec<usize>> {
    let manuscript = |book: &Book, per_turn: &[usize]| {
        Manuscript::new(book.clone(), seed.into(), sections, per_turn)
    };
    let has_budget = page_limit(book).is_some() && !book.fills();
    let mut densest = vec![1; sections.len()];
    for styled in [book.clone()].into_iter().chain(book.plainer()) {
        for choice in turn_choices(&manuscript(&styled, &[])?, has_budget) {
            if !has_budget || can_fit(&manuscript(&styled, &choice)?, monitor)? {
                return Ok(choice);
            }
            densest = choice;
        }
    }
    // Layout will say why the book does not fit.
    Ok(densest)
}
