//! How many puzzles each section puts on a page, in a book whose sections take turns.
//!
//! The running order depends on that, so it is settled before the book is laid out.

use super::budget::{fits_in_turns, page_limit};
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
        let choices = turn_choices(&manuscript(&styled, &[])?, has_budget);
        let Some(last) = choices.last() else { continue };
        densest.clone_from(&last.per_turn);
        if !has_budget {
            break;
        }
        // Each choice takes no more pages than the one before, so the first that fits can be bisected.
        let (mut too_long, mut fitting) = (0, choices.len());
        while too_long < fitting {
            let middle = too_long.midpoint(fitting);
            let choice = &choices[middle];
            if fits_in_turns(&manuscript(&styled, &choice.per_turn)?, choice, monitor)? {
                fitting = middle;
            } else {
                too_long = middle + 1;
            }
        }
        if let Some(choice) = choices.get(fitting) {
            return Ok(choice.per_turn.clone());
        }
    }
    // If none fits, layout will say why.
    Ok(densest)
}
