//! The divisions of a book, as its table of contents and its bookmarks list them.

use crate::content::{Block, Content, ContentsEntry};
use crate::draw::Bookmark;
use crate::kinds::Level;
use crate::layout::manuscript::{Manuscript, PrintedSection};
use crate::spec::{Label, Order};
use crate::text::Word;

/// With more sections than this, their levels are left to their opening pages.
const MOST_DETAILED_SECTIONS: usize = 6;
/// Fewer lines are not worth a page, unless it is asked for.
const FEWEST_LINES: usize = 4;

#[derive(Debug, Clone)]
pub struct Division {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
    /// False if it is only a bookmark.
    pub is_listed: bool,
    pub level: Option<Level>,
    /// `Puzzles 13–24`, where that can be said.
    pub puzzles: Option<String>,
    pub divisions: Vec<Division>,
}

impl Division {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self {
            title: title.into(),
            page,
            is_listed: true,
            level: None,
            puzzles: None,
            divisions: vec![],
        }
    }

    /// A section that starts on `page`, with its months or else its levels. `page_of` finds a puzzle.
    pub fn of_section(
        manuscript: &Manuscript,
        section: &PrintedSection,
        page: usize,
        page_of: impl Fn(usize) -> usize,
    ) -> Self {
        let Manuscript { book, puzzles, labels, .. } = manuscript;
        let own = &book.sections[section.index];
        let month = |label: &Label| label.date.map(|date| (date.year(), date.month()));
        let are_together = |&one: &usize, &other: &usize| match own.dates {
            Some(_) => month(&labels[one]) == month(&labels[other]),
            None => puzzles[one].level == puzzles[other].level,
        };
        let part = |together: &[usize]| {
            let level = puzzles[together[0]].level;
            let months = manuscript.months(together);
            Division {
                level: months.is_none().then_some(level),
                puzzles: manuscript.puzzle_range(together),
                ..Division::new(
                    months.unwrap_or_else(|| book.words.get(level).into()),
                    page_of(together[0]),
                )
            }
        };
        let has_parts = own.dates.is_some() || (own.order == Order::Ramp && own.cycle.is_none());
        Division {
            puzzles: manuscript.puzzle_range(&section.puzzles),
            divisions: section
                .puzzles
                .chunk_by(are_together)
                .filter(|_| has_parts)
                .map(part)
                .collect(),
            ..Division::new(manuscript.section_title(section), page)
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        let children = self.divisions.iter().map(Division::bookmark).collect();
        Bookmark { children, ..Bookmark::new(&self.title, self.page + 1) }
    }
}

pub struct Contents(Vec<ContentsEntry>);

impl Contents {
    pub fn new(manuscript: &Manuscript, divisions: &[Division]) -> Self {
        let entry = |division: &Division, entries| ContentsEntry {
            title: division.title.clone(),
            level: division.level,
            puzzles: division.puzzles.clone(),
            page: division.page + 1,
            entries,
        };
        let main_entry = |division: &Division| {
            // A division of one level would only be listed twice.
            let is_plain = matches!(&division.divisions[..], [only] if only.level.is_some());
            let is_detailed = manuscript.sections.len() <= MOST_DETAILED_SECTIONS && !is_plain;
            let inner = division.divisions.iter().filter(|_| is_detailed);
            entry(division, inner.map(|inner| entry(inner, vec![])).collect())
        };
        Self(divisions.iter().filter(|division| division.is_listed).map(main_entry).collect())
    }

    pub fn is_worth_a_page(&self) -> bool {
        self.0.iter().map(|entry| 1 + entry.entries.len()).sum::<usize>() >= FEWEST_LINES
    }

    pub fn chapter(self, manuscript: &Manuscript) -> Content {
        Content::chapter(Word::Contents, &manuscript.book.words, [Block::Contents(self.0)])
    }
}
