//! Help in mid-puzzle, which for words is where the next one goes.

use crate::error::{Error, Result};
use crate::kinds::reading::square_name;
use crate::kinds::{Advice, DARK, GridSize, Level, Mistake, NextSteps, Step, Technique};
use crate::text::{Phrase, Words};

pub const EMPTY: char = '.';

/// What a hint's one step is called. No ladder has it.
const NEXT_WORD: Technique = Technique { name: "next-word", level: Level::Easy };

/// `r3c5`, as a book prints it.
pub fn cell_name(size: GridSize, cell: usize, words: &Words) -> String {
    words.cell_name((cell / size.columns) as u8, (cell % size.columns) as u8)
}

/// A hint's line for each word, run together. A word stays with what is said of it.
pub fn run_together(lines: impl Iterator<Item = (String, String)>) -> Phrase {
    let line = |(name, help): (String, String)| {
        Phrase::join([name.replace(' ', "\u{a0}").into(), Phrase::bold(&help)], "\u{a0}")
    };
    Phrase::join(lines.map(line), ", ")
}

/// The mistakes in `progress`, or else the help for the first of `entries` that it lacks. Each entry
/// has a word's cells, and a sentence about that word.
pub fn advise(
    progress: &str,
    solution: &str,
    size: GridSize,
    mut entries: impl Iterator<Item = (Vec<usize>, String)>,
) -> Result<Advice> {
    let typed = Vec::from_iter(progress.chars().filter(|&own| !own.is_whitespace() && own != '/'));
    if typed.len() != size.area() {
        let message =
            format!("this grid has {} cells, and the puzzle has {}", typed.len(), size.area());
        let hint = "write each letter that you have, and `.` for every other cell, row by row";
        return Err(Error::failure(message).hint(hint));
    }
    let is_filled = |cell: usize| ![EMPTY, DARK].contains(&typed[cell]);
    let is_wrong = |&(cell, right): &(usize, char)| {
        is_filled(cell) && !typed[cell].to_lowercase().eq(right.to_lowercase())
    };
    let mistake = |(place, _)| Mistake { place, name: square_name(size, place), is_given: false };
    let mistakes = Vec::from_iter(solution.chars().enumerate().filter(is_wrong).map(mistake));
    if !mistakes.is_empty() {
        return Ok(Advice::Mistakes(mistakes));
    }
    let Some((cells, text)) = entries.find(|(cells, _)| !cells.iter().copied().all(is_filled))
    else {
        return Ok(Advice::Solved);
    };
    let step = Step {
        technique: NEXT_WORD,
        text: text.clone(),
        cells: cells[..1].into(),
        digits: vec![],
        placements: vec![],
        eliminations: vec![],
    };
    Ok(Advice::Next(NextSteps { steps: vec![step], sentences: vec![text] }))
}
