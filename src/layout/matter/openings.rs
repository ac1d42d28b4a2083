//! The pages that open a section, and the answers.

use crate::content::{Block, Content, LevelRow, Role, Text};
use crate::kinds::Level;
use crate::layout::manuscript::{Manuscript, numbers};
use crate::spec::{BookKey, SectionKey};
use crate::text::Word;
use std::ops::Range;

pub fn section_opening(manuscript: &Manuscript, section: usize) -> Content {
    let book = &manuscript.book;
    let puzzles = &manuscript.sections[section];
    let number = book.words.fill(Word::Part, &[("number", &(section + 1))]);
    let origin = book.sections[section].origins.of(&[SectionKey::Title]);
    Content::Display(vec![
        Block::Paragraph(Text::new(Role::PartNumber, number)),
        Block::Heading(Text::new(Role::PartTitle, manuscript.section_title(section)).at(origin)),
        Block::Ornament { seed: ornament_seed(manuscript, puzzles.start), is_large: false },
        level_table(manuscript, puzzles),
    ])
}

pub fn answers_opening(manuscript: &Manuscript, puzzles: &Range<usize>) -> Content {
    let book = &manuscript.book;
    let title = Text::new(Role::AnswersTitle, book.words.get(Word::Answers));
    Content::Display(vec![
        Block::Heading(title.at(book.origins.of(&[BookKey::Labels]))),
        Block::Ornament { seed: ornament_seed(manuscript, puzzles.end - 1), is_large: false },
        Block::Paragraph(Text::new(Role::PuzzleRange, manuscript.puzzle_range(puzzles))),
    ])
}

/// Taken from a puzzle, so that each book has ornaments of its own.
pub fn ornament_seed(manuscript: &Manuscript, puzzle: usize) -> u64 {
    manuscript.puzzles[puzzle].problem().identity()
}

pub fn level_table(manuscript: &Manuscript, puzzles: &Range<usize>) -> Block {
    let row = |&level: &Level| {
        let mut alike = puzzles.clone().filter(|&index| manuscript.puzzles[index].level == level);
        let count = alike.clone().count();
        let first = alike.next()?;
        let run_together = alike.next_back().unwrap_or(first) + 1 == first + count;
        let numbers =
            if run_together { numbers(&(first..first + count)) } else { format!("× {count}") };
        Some(LevelRow { level, count, numbers })
    };
    Block::Levels(Level::ALL.iter().filter_map(row).collect())
}
