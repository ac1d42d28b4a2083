//! The size and the words of each word search, and the tries that it takes.

use super::super::compiler::{Compiler, Fit, Load, MOST_SIDE, Order, Sides, Terms};
use super::super::word::{Contents, Word};
use super::checker::Forbidden;
use super::lexicon::Lexicon;
use super::maker::{Maker, Plan};
use super::puzzle::{Found, Letters, NEAR_MISS, WORDS_TO_A_NEAR_MISS};
use super::{nesting, rude};
use crate::error::{Error, Result, quoted};
use crate::kinds::{Board, Budget, GridSize, KindRef, Level, Puzzle, SeededRng};
use rand::seq::SliceRandom;
use std::sync::{Arc, OnceLock};

/// In large print, two answers of up to 14 a side go on a page.
const SIDES: Sides = Sides {
    usual: [12, 15, 15, 17],
    in_large_print: [12, 14, 14, 14],
    for_children: [8, 10, 12, 13],
};
/// The words of a puzzle for each ten cells of its side, at each level from easy up.
const WORDS_TO_TEN_CELLS: [usize; 4] = [10, 12, 15, 17];
const MOST_USUAL_WORDS: usize = 35;
/// A longer list of the user's is shared over several puzzles.
const MOST_KEPT_WHOLE: usize = 36;
const LEAST_SIDE: usize = 7;

// The letters of the words and the message, for each hundred cells.
const SPARSEST: usize = 36;
const COMFORTABLE: usize = 68;
const FOR_A_STATED_COUNT: usize = 80;
const TIGHTEST: usize = 88;

/// The usual length of a word, in tenths of a letter. The smallest grids take shorter ones.
const TENTHS_A_WORD: usize = 57;
/// A word is taken only if it leaves so many letters for each that is still to be chosen.
const LETTERS_LEFT_A_WORD: usize = 4;
/// After so many tries, a grid will do in which no words cross.
const TRIES_FOR_A_CROSSING: usize = 10;
/// A grid whose size is open grows by a row and a column after so many tries.
const TRIES_AT_A_SIZE: usize = 12;

#[derive(Debug)]
pub struct SearchCompiler {
    kind: KindRef,
    terms: Terms,
    /// The rude words, for the maker and for the checker. A spec is often read with no puzzle made.
    rude: OnceLock<(Lexicon, Arc<Forbidden>)>,
}

impl SearchCompiler {
    pub fn new(kind: KindRef, terms: Terms) -> Self {
        Self { kind, terms, rude: OnceLock::new() }
    }

    fn rude(&self) -> &(Lexicon, Arc<Forbidden>) {
        self.rude.get_or_init(|| {
            let words = rude::words(&self.terms.lettering);
            (Lexicon::new(&words), Arc::new(Forbidden::new(&words)))
        })
    }

    fn has_room(&self, side: usize, words: usize) -> bool {
        let room = self.terms.room;
        room.lines_with(side, room.cell()).is_some_and(|lines| lines >= words)
    }

    /// The side that a level usually has, or a smaller one if the page demands that.
    fn usual_side(&self, level: Level) -> usize {
        let fits =
            |&side: &usize| self.has_room(side, count_for(GridSize::square(side), level) * 5 / 6);
        (LEAST_SIDE..=self.terms.usual_side(&SIDES, level)).rfind(fits).unwrap_or(LEAST_SIDE)
    }

    /// The grid for a load: the usual one, unless that would be too empty or too full.
    fn size_for(&self, load: Load, level: Level) -> GridSize {
        self.terms.size.unwrap_or_else(|| {
            let side_at =
                |percent: usize| ((load.letters + load.message) * 100 / percent).isqrt() + 1;
            let side = self.usual_side(level).min(side_at(SPARSEST)).max(side_at(fullest(level)));
            GridSize::square(side.max(load.longest).clamp(LEAST_SIDE, MOST_SIDE))
        })
    }

    /// The grid and the number of words for a built-in topic.
    fn shape_for(&self, order: &Order) -> (GridSize, usize) {
        let usual = self.terms.size.unwrap_or(GridSize::square(self.usual_side(order.level)));
        let lines =
            self.terms.room.lines_with(usual.columns.max(usual.rows), self.terms.room.cell());
        let most = count_for(usual, order.level);
        let count =
            self.terms.word_count.unwrap_or(lines.unwrap_or(most).clamp(most * 2 / 3, most));
        if self.terms.word_count.is_none() && order.heaviest.message * 4 <= usual.area() {
            return (usual, count);
        }
        (
            self.size_for(
                Load { letters: count * TENTHS_A_WORD / 10, ..order.heaviest },
                order.level,
            ),
            count,
        )
    }

    /// Words from the start of `pool`, as many as the grid should have or can take.
    fn chosen(&self, pool: &[Word], order: &Order, size: GridSize, count: usize) -> Vec<Word> {
        let percent =
            if self.terms.word_count.is_some() { FOR_A_STATED_COUNT } else { fullest(order.level) };
        let message = order.contents.message.as_ref();
        let mut left = (size.area() * percent / 100)
            .saturating_sub(message.map_or(0, |own| own.len() * 3 / 4));
        let mut chosen: Vec<Word> = vec![];
        // The second pass spends what the first has kept back.
        for kept_back in [LETTERS_LEFT_A_WORD, 0] {
            for word in pool {
                let Some(still_to_come) = count.checked_sub(chosen.len() + 1) else { break };
                let fits = word.len() <= size.columns.max(size.rows)
                    && word.len() + still_to_come * kept_back <= left;
                if fits
                    && (order.level != Level::Expert || keeps_enough_long(word, &chosen))
                    && !chosen.iter().any(|other| nesting::overlap(word, other))
                {
                    left -= word.len();
                    chosen.push(word.clone());
                }
            }
        }
        chosen
    }

    fn is_enough(&self, chosen: usize, count: usize) -> bool {
        chosen >= self.terms.word_count.unwrap_or((count * 2 / 3).max(3))
    }
}

/// So many as the level has for each cell of the side, unless only short words would then fit.
fn count_for(size: GridSize, level: Level) -> usize {
    let by_side = (size.area() * 100).isqrt() * WORDS_TO_TEN_CELLS[level as usize] / 100;
    let tenths_a_word = (size.area().isqrt() * 7).min(TENTHS_A_WORD);
    by_side.min(size.area() * fullest(level) / 10 / tenths_a_word).min(MOST_USUAL_WORDS)
}

/// The letters for each hundred cells. An expert grid keeps some room for its near misses.
fn fullest(level: Level) -> usize {
    if level == Level::Expert { COMFORTABLE - 4 } else { COMFORTABLE }
}

fn has_a_crossing(found: &Found) -> bool {
    let covered = found.covered().into_iter().filter(|&own| own).count();
    covered < found.lines.iter().map(|line| line.length).sum()
}

fn can_have_near_misses(words: &[Word]) -> bool {
    words.iter().filter(|word| word.len() > NEAR_MISS).count() * WORDS_TO_A_NEAR_MISS >= words.len()
}

/// Whether two in five would still be long enough for a near miss, which leaves some to spare.
fn keeps_enough_long(word: &Word, chosen: &[Word]) -> bool {
    let long = chosen.iter().chain([word]).filter(|own| own.len() > NEAR_MISS).count();
    long * 5 >= (chosen.len() + 1) * 2
}

impl Compiler for SearchCompiler {
    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn usual_level(&self) -> Level {
        if self.terms.is_for_children { Level::Easy } else { Level::Medium }
    }

    fn usual_count(&self) -> usize {
        let usual = self.terms.size.unwrap_or(GridSize::square(self.usual_side(Level::Medium)));
        count_for(usual, Level::Medium)
    }

    fn fit(&self, load: Load) -> Fit {
        let size = self.size_for(load, Level::Easy);
        let percent = (load.letters + load.message) * 100 / size.area();
        let has_room = self.terms.size.is_some() || self.has_room(size.columns, load.words);
        match percent {
            ..=COMFORTABLE if has_room && load.words <= MOST_KEPT_WHOLE => Fit::Comfortable,
            _ if percent <= TIGHTEST => Fit::Tight,
            _ => Fit::Impossible,
        }
    }

    fn clash(&self, word: &Word, others: &[Word], level: Level) -> Option<String> {
        others.iter().find(|other| nesting::overlap(word, other))?;
        nesting::nests(&[others, std::slice::from_ref(word)].concat(), level).err()
    }

    fn can_choose(&self, order: &Order) -> bool {
        let (size, count) = self.shape_for(order);
        let mut pool = order.contents.words.clone();
        let handiest = if order.level == Level::Expert { NEAR_MISS + 1 } else { 0 };
        pool.sort_by_key(|word| word.len().abs_diff(handiest));
        pool.truncate(count + count / 4 + 1);
        pool.reverse();
        self.is_enough(self.chosen(&pool, order, size, count).len(), count)
    }

    fn make(
        &self,
        order: &Order,
        _: usize,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Puzzle> {
        let (level, (rude, forbidden)) = (order.level, self.rude());
        let mut contents = order.contents.clone();
        let load = Load::of(&contents.words, 0).max(order.heaviest);
        let (mut size, count) = if order.has_choice {
            self.shape_for(order)
        } else {
            (self.size_for(load, level), load.words)
        };
        if level == Level::Expert && !order.has_choice && !can_have_near_misses(&contents.words) {
            let message = format!(
                "an expert word search has near misses of its longer words, and too few of these have over {NEAR_MISS} letters"
            );
            return Err(
                Error::request(message).hint("set `level` to \"hard\", or add longer words")
            );
        }
        let mut stuck = None;
        for tries in 1.. {
            if budget.spend(size.area()).is_err() {
                break;
            }
            if order.has_choice {
                let mut pool = order.contents.words.clone();
                pool.shuffle(rng);
                // Where chance gives too many long words, the longest are passed over.
                pool.sort_by_key(|word| {
                    word.len().saturating_sub(MOST_SIDE / (tries % TRIES_AT_A_SIZE).max(1) + 2)
                });
                contents.words = self.chosen(&pool, order, size, count);
                if !self.is_enough(contents.words.len(), count) {
                    continue;
                }
            } else if self.terms.size.is_none()
                && tries % TRIES_AT_A_SIZE == 0
                && tries <= 3 * TRIES_AT_A_SIZE
            {
                size = GridSize::square((size.columns + 1).min(MOST_SIDE));
            }
            contents.words.sort_by_cached_key(|word| word.sort_key());
            let nests = match order.has_choice {
                true => vec![None; contents.words.len()],
                false => nesting::nests(&contents.words, level).map_err(Error::request)?,
            };
            let mut maker =
                Maker::new(Plan { size, level, contents: &contents, nests: &nests, rude });
            let made = maker.make(rng, budget).ok().flatten();
            let Some((cells, lines)) = made else {
                stuck = maker.stuck.map(|index| contents.words[index].clone()).or(stuck);
                continue;
            };
            let letters = Letters {
                board: Board::of_size(self.kind, size),
                cells,
                contents: contents.clone(),
            };
            let found = Found { letters, lines, forbidden: Some(forbidden.clone()) };
            if tries > TRIES_FOR_A_CROSSING || has_a_crossing(&found) {
                let (grade, effort) = found.difficulty();
                if grade.level == level {
                    return Ok(Puzzle::stored(Arc::new(found), grade, effort));
                }
                stuck = None;
            }
        }
        Err(failure(&contents, stuck, size, level))
    }

    fn contents<'p>(&self, puzzle: &'p Puzzle) -> Option<&'p Contents> {
        Some(&puzzle.downcast::<Found>()?.letters.contents)
    }
}

fn failure(contents: &Contents, stuck: Option<Word>, size: GridSize, level: Level) -> Error {
    if let Some(word) = stuck {
        let message = format!(
            "there is no room for {} among the other words in a grid of {size}",
            quoted(&word.printed)
        );
        return Error::failure(message).hint("raise `size`, or lower `word_count`");
    }
    let first = contents.words.first().map_or(&contents.topic, |word| &word.printed);
    let message =
        format!("no {level} word search of {size} was found for the list with {}", quoted(first));
    let advice = match contents.message {
        Some(_) => "raise `size`, change `level`, or shorten `message`",
        None => "raise `size`, or change `level`",
    };
    Error::failure(message).hint(advice)
}
