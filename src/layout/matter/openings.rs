//! The pages that open a section, and the answers.

use crate::content::{Block, Content, LevelRow, Role, Text};
use crate::hash::mix;
use crate::kinds::{Lesson, Level, Motif};
use crate::layout::manuscript::{Manuscript, are_consecutive};
use crate::spec::{Arrange, BookKey, SectionKey, Supply};
use crate::text::Word;
use itertools::Itertools;

/// The opening of the section that is printed in `place`, with `rules` in place of an ornament.
pub fn section_opening(manuscript: &Manuscript, place: usize, rules: Option<Lesson>) -> Content {
    let book = &manuscript.book;
    let section = &manuscript.sections[place];
    let origin = book.sections[section.index].origins.of(&[SectionKey::Title]);
    let mut blocks = vec![];
    if manuscript.first_copy().len() > 1 && book.numbering.arrange == Arrange::Sections {
        let number = book.words.fill(Word::Part, &[("number", &(place + 1))]);
        blocks.push(Block::Paragraph(Text::new(Role::PartNumber, number)));
    }
    blocks.push(Block::Heading(
        Text::new(Role::PartTitle, manuscript.section_title(section)).at(origin),
    ));
    match rules {
        Some(Lesson { text, example, .. }) => blocks.extend([
            Block::Paragraph(Text::new(Role::Instruction, text)),
            Block::Figure { caption: None, illustration: example.illustration },
            Block::Paragraph(Text::of_phrase(Role::Note, example.note)),
        ]),
        None => blocks.push(ornament(manuscript, &section.puzzles, false)),
    }
    blocks.push(Block::Levels(level_rows(manuscript, &section.puzzles)));
    Content::Display(blocks)
}

/// The opening of the level whose puzzles are `part`. `place` counts the parts before it.
pub fn level_opening(manuscript: &Manuscript, place: usize, part: &[usize]) -> Content {
    let Manuscript { book, puzzles, .. } = manuscript;
    let title = Text::new(Role::PartTitle, book.words.get(puzzles[part[0]].level));
    let kinds = part.iter().map(|&at| puzzles[at].board().kind).unique();
    let kinds = kinds.map(|kind| kind.name(&book.words).replace(' ', "\u{a0}")).join("\u{a0} ·  ");
    Content::Display(vec![
        Block::Paragraph(Text::new(
            Role::PartNumber,
            book.words.fill(Word::Part, &[("number", &(place + 1))]),
        )),
        Block::Heading(title.at(book.origins.of(&[BookKey::Labels]))),
        ornament(manuscript, &part[place.min(part.len() - 1)..], false),
        Block::Paragraph(Text::new(
            Role::PuzzleRange,
            manuscript.puzzle_range(part).unwrap_or_default(),
        )),
        Block::Paragraph(Text::new(Role::Note, kinds)),
    ])
}

pub fn answers_opening(manuscript: &Manuscript, puzzles: &[usize]) -> Content {
    let book = &manuscript.book;
    let title = Text::new(Role::AnswersTitle, book.words.get(Word::Answers));
    Content::Display(vec![
        Block::Heading(title.at(book.origins.of(&[BookKey::Labels]))),
        ornament(manuscript, puzzles, false),
        Block::Paragraph(Text::new(Role::PuzzleRange, manuscript.key_range(puzzles))),
    ])
}

/// An ornament in the shape of the first of `puzzles`. Each book and section has its own.
pub fn ornament(manuscript: &Manuscript, puzzles: &[usize], is_large: bool) -> Block {
    let puzzle = puzzles[0];
    let section = manuscript.section_of(puzzle);
    // One clue pattern stands for its section, but not for a book that has others.
    let is_whole_book = puzzles.len() > manuscript.printed_section_of(puzzle).puzzles.len();
    let motif = if matches!(section.supply, Supply::Pattern(_)) && !is_whole_book {
        Motif::Clues
    } else {
        let bytes = manuscript.seed.bytes().chain(section.id.bytes());
        Motif::Seeded(bytes.fold(0, |seed, byte| mix(seed ^ u64::from(byte))))
    };
    Block::Ornament { ornament: manuscript.puzzles[puzzle].solved.ornament(motif), is_large }
}

pub fn level_rows(manuscript: &Manuscript, puzzles: &[usize]) -> Vec<LevelRow> {
    let row = |&level: &Level| {
        let has_level = |&puzzle: &usize| manuscript.puzzles[puzzle].level == level;
        let alike: Vec<usize> = puzzles.iter().copied().filter(has_level).collect();
        let count = Some(alike.len()).filter(|&count| count > 0)?;
        let numbers = if are_consecutive(&alike) {
            manuscript.numbers(&alike)
        } else {
            format!("× {count}")
        };
        Some(LevelRow { level, count, numbers })
    };
    Level::ALL.iter().filter_map(row).collect()
}
