//! The divisions of a book, as its table of contents and its bookmarks list them.

use crate::content::Division;
use crate::draw::Bookmark;
use crate::layout::manuscript::{Manuscript, PrintedSection};
use crate::spec::Order;

/// With more sections than this, their levels are left to their opening pages.
const MOST_DETAILED_SECTIONS: usize = 6;

/// A section that starts on `page`, with its months, its years or else its levels. `page_of` finds a puzzle.
pub fn section_division(
    manuscript: &Manuscript,
    section: &PrintedSection,
    page: usize,
    page_of: impl Fn(usize) -> usize,
) -> Division {
    let Manuscript { book, puzzles, .. } = manuscript;
    let own = &book.sections[section.index];
    let are_together = |&one: &usize, &other: &usize| match own.dates {
        Some(_) => manuscript.period(&[one]) == manuscript.period(&[other]),
        None => puzzles[one].level == puzzles[other].level,
    };
    let part = |together: &[usize]| {
        let level = puzzles[together[0]].level;
        let period = manuscript.period(together);
        Division {
            level: period.is_none().then_some(level),
            puzzles: manuscript.puzzle_range(together),
            ..Division::new(
                period.unwrap_or_else(|| book.words.get(level).into()),
                page_of(together[0]),
            )
        }
    };
    let has_parts = own.dates.is_some() || (own.order == Order::Ramp && own.cycle.is_none());
    Division {
        puzzles: manuscript.puzzle_range(&section.puzzles),
        divisions: section.puzzles.chunk_by(are_together).filter(|_| has_parts).map(part).collect(),
        ..Division::new(manuscript.section_title(section), page)
    }
}

pub fn bookmark(division: &Division) -> Bookmark {
    let children = division.divisions.iter().map(bookmark).collect();
    Bookmark { children, ..Bookmark::new(&division.title, division.page + 1) }
}

/// The divisions that the table of contents lists.
pub fn listed(manuscript: &Manuscript, divisions: &[Division]) -> Vec<Division> {
    let mut listed = divisions.to_vec();
    listed.retain(|division| !division.is_bookmark_only);
    for Division { divisions, .. } in &mut listed {
        // A division of one level would only be listed twice.
        let is_plain = matches!(&divisions[..], [only] if only.level.is_some());
        if is_plain || manuscript.sections.len() > MOST_DETAILED_SECTIONS {
            divisions.clear();
        }
    }
    listed
}
