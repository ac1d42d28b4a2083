//! The divisions of a book, as its table of contents and its bookmarks list them.

use crate::content::Division;
use crate::draw::Bookmark;
use crate::layout::manuscript::Manuscript;
use crate::spec::{Arrange, Order};
use crate::text::Word;

/// With more sections than this, their levels are left to their opening pages.
const MOST_DETAILED_SECTIONS: usize = 6;

/// One of the book's [parts](Manuscript::parts) that starts on `page`, with its months, its years or
/// else its levels. `page_of` finds a puzzle.
pub fn part_division(
    manuscript: &Manuscript,
    part: &[usize],
    page: usize,
    page_of: impl Fn(usize) -> usize,
) -> Division {
    let Manuscript { book, puzzles, .. } = manuscript;
    let whole = |title: String| Division {
        puzzles: manuscript.puzzle_range(part),
        ..Division::new(title, page)
    };
    if book.goes_by_level() {
        let level = puzzles[part[0]].level;
        return Division { level: Some(level), ..whole(book.words.get(level).into()) };
    }
    let own = manuscript.section_of(part[0]);
    let is_section = book.numbering.arrange == Arrange::Sections;
    // Puzzles that alternate do not stand in the order of their dates.
    let is_dated =
        book.numbering.arrange != Arrange::Alternate && manuscript.period(part).is_some();
    let are_together = |&one: &usize, &other: &usize| match is_dated {
        true if is_section => manuscript.period(&[one]) == manuscript.period(&[other]),
        true => {
            manuscript.period(manuscript.turn_of(one))
                == manuscript.period(manuscript.turn_of(other))
        }
        false => puzzles[one].level == puzzles[other].level,
    };
    let inner = |together: &[usize]| {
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
    let is_divided = is_dated || (is_section && own.order == Order::Ramp && own.cycle.is_none());
    let title = match is_section {
        true => manuscript.section_title(manuscript.printed_section_of(part[0])),
        false => book.words.get(Word::Puzzles).into(),
    };
    Division {
        divisions: part.chunk_by(are_together).filter(|_| is_divided).map(inner).collect(),
        ..whole(title)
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
        if is_plain || manuscript.parts(manuscript.all()).len() > MOST_DETAILED_SECTIONS {
            divisions.clear();
        }
    }
    listed
}
