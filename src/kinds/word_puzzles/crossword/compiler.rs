//! The grid of each crossword, and the letters that an easy one gives.

use super::super::compiler::{Compiler, Fit, Load, Order, Terms, below};
use super::super::interlock::{self, Interlock, Layouts, Slot, Wanted};
use super::super::word::{Contents, Word};
use super::puzzle::{Answered, Clued};
use crate::error::{Result, quoted};
use crate::kinds::{Board, Budget, GridSize, KindRef, Level, Puzzle, SeededRng};
use crate::word_list::Clues;
use itertools::Itertools;
use std::sync::Arc;

/// In large print, a cell has room for a number at 18 pt and a letter, in millimetres.
const LARGE_PRINT_CELL: f32 = 11.8;
/// A line of a list has room for so many characters of a clue.
const CHARACTERS_A_LINE: usize = 15;
const USUAL_WORDS: usize = 20;
const USUAL_LARGE_PRINT_WORDS: usize = 8;

#[derive(Debug)]
pub struct CrosswordCompiler {
    pub kind: KindRef,
    pub terms: Terms,
}

impl CrosswordCompiler {
    fn cell(&self) -> f32 {
        if self.terms.room.is_large_print { LARGE_PRINT_CELL } else { self.terms.room.cell() }
    }
}

/// Gives a letter of each answer that has none yet. If it can, that is in a cell with no number,
/// and gives no other answer a second letter.
fn give_letters(grid: &mut Interlock, solution: &[char], rng: &mut SeededRng) {
    for index in 0..grid.slots.len() {
        let has_a_letter = |slot: &Slot| slot.cells.iter().any(|&cell| grid.is_given(cell));
        if has_a_letter(&grid.slots[index]) {
            continue;
        }
        let drawbacks = |&&cell: &&usize| {
            let mut through = grid.slots.iter().filter(|slot| slot.cells.contains(&cell));
            (through.clone().any(|slot| slot.cells[0] == cell), through.any(has_a_letter))
        };
        let best = grid.slots[index].cells.iter().min_set_by_key(drawbacks);
        let cell = *best[below(best.len(), rng)];
        grid.cells[cell] = solution[cell];
    }
}

impl Compiler for CrosswordCompiler {
    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn clues(&self) -> Clues {
        Clues::Needed
    }

    fn usual_level(&self) -> Level {
        Level::Medium
    }

    fn usual_count(&self) -> usize {
        if self.terms.room.is_large_print { USUAL_LARGE_PRINT_WORDS } else { USUAL_WORDS }
    }

    fn can_join(&self, words: &[Word], size: Option<GridSize>) -> bool {
        Layouts::can_join(words, size)
    }

    fn fit(&self, load: Load) -> Fit {
        // Each clue has a number and its lengths, and leaves part of its last line empty.
        let lines = load.clues / CHARACTERS_A_LINE + load.words + 2;
        let room = self.terms.room.lines_with(interlock::side_for(load) - 1, self.cell());
        interlock::fit(load, &self.terms, room.is_some_and(|room| room >= lines))
    }

    /// The solver could not tell which of the two goes where.
    fn clash(&self, word: &Word, others: &[Word], _: Level) -> Option<String> {
        let twin =
            others.iter().find(|other| other.clue == word.clue && other.len() == word.len())?;
        Some(format!("{} and {} have the same clue", quoted(&twin.printed), quoted(&word.printed)))
    }

    fn make(
        &self,
        order: &Order,
        refused: usize,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Puzzle> {
        let words = &order.contents.words;
        Layouts::check_can_join(words)?;
        let (count, columns) = (words.len(), self.terms.room.most_columns(self.cell()));
        let wanted = Wanted { least: count, most: count, size: self.terms.size, columns, refused };
        let mut layouts = Layouts::new(words, wanted);
        let woven = loop {
            budget.spend(count).map_err(|_| layouts.failure())?;
            if let Some(woven) = layouts.next(rng, budget) {
                break woven;
            }
        };
        let board = Board::of_size(self.kind, woven.size);
        let mut grid = Interlock::blank(board, &woven.cells, order.contents.clone());
        let answers = grid.slots.iter().map(|slot| slot.read(&woven.cells));
        let in_order =
            answers.filter_map(|answer| words.iter().find(|word| word.letters == answer));
        grid.contents.words = in_order.cloned().collect();
        if order.level == Level::Easy {
            give_letters(&mut grid, &woven.cells, rng);
        }
        Ok(Puzzle::graded(Arc::new(Answered { problem: Clued(grid), solution: woven.cells })))
    }

    fn contents<'p>(&self, puzzle: &'p Puzzle) -> Option<&'p Contents> {
        Some(&puzzle.downcast::<Answered>()?.problem.0.contents)
    }
}
