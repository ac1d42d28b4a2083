//! The chapters that teach: rules, techniques and hints. The kinds supply the words and figures.

use crate::content::{Block, Content, FigureSize, Role, Text};
use crate::error::{Error, Origin, Result};
use crate::kinds::{Board, Example, Lesson, Puzzle, Symbols, Technique};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::parallel;
use crate::text::{Word, Words};

/// `Sudoku`, or `Sudoku 6×6` where the size is not the usual one.
pub fn board_name(Board { kind, size, .. }: Board, words: &Words) -> String {
    let name = kind.name(words);
    if size == kind.usual_size() { name.into() } else { format!("{name} {size}×{size}") }
}

fn illustrated(Lesson { title, text, example }: Lesson, size: FigureSize) -> Block {
    let text = vec![
        Text::new(Role::Subheading, title),
        Text::new(Role::Instruction, text),
        Text::new(Role::Note, example.note),
    ];
    Block::Illustrated { text, illustration: example.illustration, size }
}

fn example(board: Board, symbols: Symbols, words: &Words) -> Result<Example> {
    board.kind.example(board, symbols, words).ok_or_else(|| no_example(board.kind.id()))
}

fn no_example(name: &str) -> Error {
    Error::failure(format!("the work budget ran out before an example of {name} was found"))
        .hint("leave that chapter out of `front_matter`")
}

/// How to play on each board, with its symbols.
pub fn rules(boards: &[(Board, Symbols)], words: &Words) -> Result<Content> {
    let size = if boards.len() == 1 { FigureSize::Large } else { FigureSize::Small };
    let mut blocks = vec![];
    for &(board, symbols) in boards {
        let lesson = Lesson {
            title: board_name(board, words),
            text: board.kind.rules(board, symbols, words),
            example: example(board, symbols, words)?,
        };
        blocks.push(illustrated(lesson, size));
    }
    Ok(Content::chapter(Word::Rules, words, blocks))
}

/// The front of a sheet: its title and its rules, with an example if there is room.
pub fn sheet_rules(title: &str, board: Board, symbols: Symbols, words: &Words) -> Result<Content> {
    let Example { note, illustration } = example(board, symbols, words)?;
    let blocks = vec![
        Block::Heading(Text::new(Role::ChapterTitle, title)),
        Block::Paragraph(Text::new(Role::Instruction, board.kind.rules(board, symbols, words))),
        Block::Figure { caption: Some(Text::new(Role::Note, note)), illustration },
    ];
    Ok(Content::Chapter { name: Word::Rules.name().into(), blocks })
}

/// A lesson in each technique that the puzzles need, easiest first.
pub fn techniques(puzzles: &[Puzzle], words: &Words, monitor: &Monitor) -> Result<Content> {
    let needed_by = |index: usize| {
        let used = puzzles[index].solved.techniques();
        Ok(Technique::all().iter().copied().filter(|technique| used.contains(technique)).collect())
    };
    let needs: Vec<Vec<Technique>> = parallel::try_map(puzzles.len(), monitor, needed_by)?;
    let lesson = |index: usize| {
        let technique = Technique::all()[index];
        let board = puzzles[needs.iter().position(|needed| needed.contains(&technique))?].board();
        let found = monitor.check().map(|()| board.kind.lesson(technique, board, words));
        Some(found.and_then(|lesson| lesson.ok_or_else(|| no_example(technique.name()))))
    };
    let lessons = parallel::map(Technique::all().len(), lesson);
    let mut blocks =
        vec![Block::Paragraph(Text::new(Role::Lead, words.get(Word::TechniquesIntro)))];
    for lesson in lessons.into_iter().flatten() {
        blocks.push(illustrated(lesson?, FigureSize::Diagram));
    }
    Ok(Content::chapter(Word::Techniques, words, blocks))
}

/// A hint for each puzzle, in the symbols that it is printed with.
pub fn hints(puzzles: &[(&Puzzle, Symbols)], words: &Words, monitor: &Monitor) -> Result<Content> {
    let hint = |index: usize| {
        let (puzzle, symbols) = puzzles[index];
        Ok(Text {
            role: Role::Note,
            runs: puzzle.solved.hint(symbols, words),
            origin: Origin::Nowhere,
        })
    };
    let lead = Block::Paragraph(Text::new(Role::SmallLead, words.get(Word::HintsIntro)));
    let entries = Block::Numbered(parallel::try_map(puzzles.len(), monitor, hint)?);
    Ok(Content::chapter(Word::Hints, words, [lead, entries]))
}
