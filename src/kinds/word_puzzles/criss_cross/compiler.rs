//! The size, the words and the given letters of each criss-cross.

use super::super::compiler::{Compiler, Fit, Load, Order, Sides, Terms};
use super::super::help::EMPTY;
use super::super::interlock::{self, Interlock, Layouts, Wanted};
use super::super::word::{Contents, Word};
use super::interface::{Fitted, Unfitted};
use super::solver::{EXPERT_SHARERS, Path};
use crate::error::{Error, Result, quoted};
use crate::kinds::{Board, Budget, GridSize, KindRef, Level, Puzzle, SeededRng};
use itertools::Itertools;
use rand::seq::SliceRandom;
use std::cmp::Reverse;
use std::sync::Arc;

const SIDES: Sides = Sides {
    usual: [11, 13, 14, 15],
    in_large_print: [11, 12, 13, 13],
    for_children: [9, 10, 11, 12],
};
/// For each level from easy up.
const LEAST_SIDES: [usize; 4] = [7, 7, 9, 11];

/// A full grid has a word for about so many of its squares.
const SQUARES_A_WORD: usize = 9;
/// Each length has a heading in the list, which adds about so many lines.
const HEADING_LINES: usize = 7;
/// So many grids are tried for one that needs no odd letters given.
const TRIES_WITHOUT_LETTERS: usize = 4;
/// Each given letter is the most helpful of up to so many.
const MOST_LETTERS_TRIED: usize = 16;
/// So many grids of the user's words are tried for one that is hard.
const MOST_TRIES_FOR_A_LEVEL: usize = 300;

#[derive(Debug)]
pub struct CrissCrossCompiler {
    pub kind: KindRef,
    pub terms: Terms,
}

impl CrissCrossCompiler {
    /// How many words the page has room for with a grid of this side.
    fn room_with(&self, side: usize) -> usize {
        let room = self.terms.room;
        room.lines_with(side, room.cell()).unwrap_or(0).saturating_sub(HEADING_LINES)
    }

    /// Whether the page has room for a full grid of this side, and its list.
    fn has_room(&self, side: usize) -> bool {
        self.room_with(side) >= side * side / SQUARES_A_WORD
    }

    fn usual_size(&self, level: Level) -> GridSize {
        let (least, most) = (LEAST_SIDES[level as usize], self.terms.usual_side(&SIDES, level));
        let fits = |&side: &usize| self.has_room(side);
        self.terms.size.unwrap_or(GridSize::square((least..=most).rfind(fits).unwrap_or(least)))
    }

    fn wanted(&self, order: &Order, refused: usize) -> Wanted {
        let (room, size) = (self.terms.room, self.terms.size);
        let columns = room.most_columns(room.cell());
        let all = Some(order.contents.words.len()).filter(|_| !order.has_choice);
        if let Some(count) = all.or(self.terms.word_count) {
            return Wanted { least: count, most: count, size, columns, refused };
        }
        let size = self.usual_size(order.level);
        let full = size.area() / SQUARES_A_WORD;
        let most = self.room_with(size.columns.max(size.rows)).max(full);
        Wanted { least: (full * 2 / 3).clamp(4, 20), most, size: Some(size), columns, refused }
    }
}

/// The words of a topic that suit a level. A hard puzzle has no word that is alone in its length,
/// and an expert one has few lengths.
fn pool(mut words: Vec<Word>, level: Level, wanted: Wanted) -> Vec<Word> {
    let longest = wanted.size.map_or(usize::MAX, |size| size.columns.max(size.rows));
    words.retain(|word| word.len() <= longest);
    if level < Level::Hard {
        return words;
    }
    words.sort_by_key(|word| word.len());
    let mut groups = Vec::from_iter(words.chunk_by(|one, other| one.len() == other.len()));
    groups.retain(|group| group.len() > 1);
    groups.sort_by_key(|group| Reverse(group.len()));
    let target = wanted
        .least
        .max(wanted.size.map_or(0, |size| size.area() / SQUARES_A_WORD).min(wanted.most));
    let (each, enough) = match level {
        Level::Hard => (EXPERT_SHARERS, target * 3 / 2),
        _ => (usize::MAX, target * 5 / 4),
    };
    let mut pool: Vec<Word> = vec![];
    for group in groups {
        if pool.len() < enough {
            pool.extend(group.iter().take(each).cloned());
        }
    }
    pool
}

/// Gives what an easy or a medium puzzle needs for each word to fit at sight. False if that would
/// take odd letters, and those are not allowed.
fn give(grid: &mut Interlock, solution: &[char], level: Level, may_give_letters: bool) -> bool {
    let is_solved = |grid: &Interlock| Path::of(grid, false).is_finished(grid);
    if level == Level::Easy {
        let blank = grid.cells.clone();
        let longest_first =
            (0..grid.slots.len()).sorted_by_key(|&slot| Reverse(grid.slots[slot].cells.len()));
        for slot in longest_first.clone().chain(longest_first.take(1)) {
            grid.cells.clone_from(&blank);
            grid.slots[slot].cells.iter().for_each(|&cell| grid.cells[cell] = solution[cell]);
            if is_solved(grid) {
                return true;
            }
        }
    }
    while !is_solved(grid) {
        if !may_give_letters {
            return false;
        }
        let stalled = Path::of(grid, false).cells;
        let progress_with = |&cell: &usize| {
            let mut helped = grid.clone();
            helped.cells[cell] = solution[cell];
            Path::of(&helped, false).steps.len()
        };
        let open = Vec::from_iter((0..solution.len()).rev().filter(|&cell| stalled[cell] == EMPTY));
        let tried = open.iter().copied().step_by(open.len().div_ceil(MOST_LETTERS_TRIED).max(1));
        let Some(cell) = tried.max_by_key(progress_with) else { return false };
        grid.cells[cell] = solution[cell];
    }
    true
}

impl Compiler for CrissCrossCompiler {
    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn usual_level(&self) -> Level {
        Level::Easy
    }

    fn hardest_with_room(&self) -> Option<Level> {
        let lacks_room =
            |level: Level| self.terms.size.is_none() && !self.has_room(LEAST_SIDES[level as usize]);
        let lowest_without =
            [Level::Hard, Level::Expert].into_iter().find(|&level| lacks_room(level))?;
        Some(Level::ALL[lowest_without as usize - 1])
    }

    fn usual_count(&self) -> usize {
        self.usual_size(Level::Medium).area() / SQUARES_A_WORD
    }

    fn can_join(&self, words: &[Word], size: Option<GridSize>) -> bool {
        Layouts::can_join(words, size)
    }

    fn fit(&self, load: Load) -> Fit {
        interlock::fit(load, &self.terms, self.room_with(interlock::side_for(load)) >= load.words)
    }

    fn can_choose(&self, order: &Order) -> bool {
        let wanted = self.wanted(order, 0);
        let pool = pool(order.contents.words.clone(), order.level, wanted);
        let shortest = pool.iter().map(|word| word.len()).sorted().take(wanted.least);
        let load = Load { letters: shortest.sum(), ..Load::default() };
        let terms = Terms { size: wanted.size, ..self.terms.clone() };
        pool.len() >= wanted.least + wanted.least / 8
            && interlock::fit(load, &terms, true) == Fit::Comfortable
    }

    fn make(
        &self,
        order: &Order,
        refused: usize,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Puzzle> {
        let (level, wanted) = (order.level, self.wanted(order, refused));
        let mut words = order.contents.words.clone();
        if !order.has_choice {
            Layouts::check_can_join(&words)?;
        }
        let mut grids = 0;
        loop {
            if order.has_choice {
                words.clone_from(&order.contents.words);
                words.shuffle(rng);
                words = pool(words, level, wanted);
            }
            let mut layouts = Layouts::new(&words, wanted);
            let woven = layouts.next(rng, budget);
            if budget.spend(words.len() * 10).is_err()
                || (!order.has_choice && grids == MOST_TRIES_FOR_A_LEVEL)
            {
                return Err(if grids == 0 { layouts.failure() } else { out_of_reach(order) });
            }
            let Some(woven) = woven else { continue };
            grids += 1;
            let placed = words.iter().zip(&woven.is_placed).filter(|(_, own)| **own);
            let placed = placed
                .map(|(word, _)| word.clone())
                .sorted_by_cached_key(|own| (own.len(), own.sort_key()));
            let contents = Contents { words: placed.collect(), ..order.contents.clone() };
            let mut grid =
                Interlock::blank(Board::of_size(self.kind, woven.size), &woven.cells, contents);
            if level >= Level::Hard
                || give(&mut grid, &woven.cells, level, grids > TRIES_WITHOUT_LETTERS)
            {
                let puzzle = Puzzle::graded(Arc::new(Fitted {
                    problem: Unfitted(grid),
                    solution: woven.cells,
                }));
                if puzzle.level == level {
                    return Ok(puzzle);
                }
            }
        }
    }

    fn contents<'p>(&self, puzzle: &'p Puzzle) -> Option<&'p Contents> {
        Some(&puzzle.downcast::<Fitted>()?.grid().contents)
    }
}

fn out_of_reach(Order { contents, level, .. }: &Order) -> Error {
    let name = contents.heading().unwrap_or_else(|| contents.words[0].printed.clone());
    let message = format!("no {level} criss-cross was found for the list with {}", quoted(&name));
    Error::failure(message).hint(match level {
        Level::Easy | Level::Medium => "add a few longer words, or change `level`".into(),
        Level::Hard => "a hard one needs two to four words of each length that it has; any list can be medium".into(),
        _ => format!("an expert one needs about {EXPERT_SHARERS} or more words of each length that it has; any list can be medium"),
    })
}
