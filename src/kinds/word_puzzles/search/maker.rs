//! Hides words in a grid, fills the rest, and mends whatever has arisen by accident.
//!
//! Most grids gain a rude word or a second copy of a short one. Changing one cell of it costs far
//! less than starting again.

use super::super::compiler::below;
use super::super::word::Contents;
use super::bordered::Bordered;
use super::lexicon::{self, EDGE, Filter, KEY_LENGTH, Lexicon};
use super::nesting::Nest;
use super::occupancy::Occupancy;
use super::puzzle::{AXES, DIRECTIONS, Line, NEAR_MISS, directions_at};
use crate::kinds::{Budget, Exhausted, GridSize, Level, SeededRng};
use rand::RngExt;
use rand::seq::SliceRandom;

/// In so many cases of 100, a word crosses another if it can.
const CROSSING_PERCENT: usize = 45;
/// The highest of so many places is taken, for a word that is to break up a message.
const DRAWS_FOR_THE_TOP: usize = 16;
/// So many rounds of moving words and changing letters are tried on one grid.
const MOST_ROUNDS: usize = 120;
/// The filler has each Latin letter once, among at least so many letters of the words.
const FILLER_FROM_WORDS: usize = 130;

/// A grid's letters, and a line for each word.
pub type Made = (Vec<char>, Vec<Line>);

pub struct Plan<'a> {
    pub size: GridSize,
    pub level: Level,
    pub contents: &'a Contents,
    pub nests: &'a [Option<Nest>],
    pub rude: &'a Lexicon,
}

/// A line in the bordered grid. Its direction is an index into [`DIRECTIONS`].
#[derive(Clone, Copy)]
struct Place {
    start: usize,
    direction: usize,
    length: usize,
}

pub struct Maker<'a> {
    plan: Plan<'a>,
    grid: Bordered,
    occupancy: Occupancy,
    /// The cells inside the border, in reading order.
    inside: Vec<usize>,
    /// For each cell, a bit for each axis along which a word runs through it.
    axes: Vec<u8>,
    /// What each cell shows: a word's letter, or else the message's, or else its filler.
    cells: Vec<char>,
    filler: Vec<char>,
    bag: Vec<char>,
    /// For each cell of the message, which of its words that is in, and where it is in the whole.
    in_message: Vec<Option<(u16, u16)>>,
    /// Each letter of the message, after the number of its word.
    message: Vec<(u16, char)>,
    places: Vec<Option<Place>>,
    /// The word that last found no place.
    pub stuck: Option<usize>,
}

impl<'a> Maker<'a> {
    pub fn new(plan: Plan<'a>) -> Self {
        let GridSize { columns, rows } = plan.size;
        let (grid, length) = (Bordered(plan.size), Bordered(plan.size).len());
        Self {
            grid,
            occupancy: Occupancy::new(plan.size),
            inside: (0..rows)
                .flat_map(|row| grid.index((row, 0))..grid.index((row, columns)))
                .collect(),
            axes: vec![0; length],
            cells: vec![EDGE; length],
            filler: vec![EDGE; length],
            bag: filler_letters(plan.contents),
            in_message: vec![None; length],
            message: message_letters(plan.contents),
            places: vec![None; plan.contents.words.len()],
            stuck: None,
            plan,
        }
    }

    /// None if this try came to nothing.
    pub fn make(
        &mut self,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Option<Made>, Exhausted> {
        let mut filter = self.plan.rude.filter.clone();
        self.plan.contents.words.iter().for_each(|word| filter.add(&word.letters));
        for &cell in &self.inside {
            self.filler[cell] = self.bag[below(self.bag.len(), rng)];
        }
        let mut has_near_misses = self.plan.level != Level::Expert;
        for _ in 0..MOST_ROUNDS {
            budget.spend(self.inside.len())?;
            if !self.place_the_rest(rng, budget)? || !self.lay_message() {
                self.lift_any(rng);
                continue;
            }
            if !std::mem::replace(&mut has_near_misses, true) {
                self.plant_near_misses(rng);
                self.lay_message();
            }
            let accidents = self.accidents(&filter);
            if accidents.is_empty() {
                return Ok(Some(self.made()));
            }
            accidents.into_iter().for_each(|accident| self.mend(accident, rng));
        }
        Ok(None)
    }

    fn cells_of(&self, place: Place) -> impl Iterator<Item = usize> + Clone + use<> {
        let step = self.grid.step(place.direction);
        (0..place.length).map(move |index| place.start.wrapping_add_signed(step * index as isize))
    }

    /// Places the words that have no place, the longest first. False if one finds none.
    fn place_the_rest(
        &mut self,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let Plan { contents, nests, level, .. } = self.plan;
        let is_waiting = |&index: &usize| self.places[index].is_none() && nests[index].is_none();
        let mut waiting = Vec::from_iter((0..nests.len()).filter(is_waiting));
        waiting.shuffle(rng);
        waiting.sort_by_key(|&index| {
            (Some(index) != self.stuck, usize::MAX - contents.words[index].len())
        });
        let mut directions = Vec::from_iter(0..directions_at(level).len());
        let mut uses = [0; DIRECTIONS.len()];
        self.places.iter().flatten().for_each(|place| uses[place.direction] += 1);
        for index in waiting {
            budget.spend(self.inside.len() / 8)?;
            // The direction that has been used least comes first.
            directions.shuffle(rng);
            directions.sort_by_key(|&direction| uses[direction]);
            let letters = &contents.words[index].letters;
            let Some(place) = directions.iter().find_map(|&own| self.place_for(letters, own, rng))
            else {
                self.stuck = Some(index);
                return Ok(false);
            };
            uses[place.direction] += 1;
            for (cell, &letter) in self.cells_of(place).zip(letters) {
                self.cells[cell] = letter;
                self.axes[cell] |= axis(place.direction);
                self.occupancy.take(self.grid.row_and_column(cell), place.direction, letter);
            }
            self.places[index] = Some(place);
        }
        Ok(true)
    }

    fn place_for(&self, letters: &[char], direction: usize, rng: &mut SeededRng) -> Option<Place> {
        let would_cross = self.stuck.is_some() || below(100, rng) < CROSSING_PERCENT;
        // Words lean towards the top, where they break up a message that could otherwise be read.
        let draws = if !self.message.is_empty() && rng.random() { DRAWS_FOR_THE_TOP } else { 1 };
        let starts = (0..draws).map_while(|draw| {
            self.occupancy.start_for(letters, direction, would_cross && draw == 0, rng)
        });
        let start = starts.min_by_key(|&(row, _)| row)?;
        Some(Place { start: self.grid.index(start), direction, length: letters.len() })
    }

    fn lift(&mut self, index: usize) {
        let Some(place) = self.places[index].take() else { return };
        for cell in self.cells_of(place) {
            self.axes[cell] &= !axis(place.direction);
            self.occupancy.release(self.grid.row_and_column(cell), place.direction);
        }
    }

    /// Makes room, or shifts the message.
    fn lift_any(&mut self, rng: &mut SeededRng) {
        for _ in 0..2 {
            self.lift(below(self.places.len(), rng));
        }
    }

    /// Fills the cells that no word has. False if they are too few for the message.
    fn lay_message(&mut self) -> bool {
        let mut letters = self.message.iter().enumerate();
        for &cell in &self.inside {
            self.cells[cell] =
                if self.axes[cell] == 0 { self.filler[cell] } else { self.cells[cell] };
        }
        self.in_message.fill(None);
        for &cell in self.inside.iter().filter(|&&cell| self.axes[cell] == 0) {
            let Some((index, &(word, letter))) = letters.next() else { break };
            (self.cells[cell], self.in_message[cell]) = (letter, Some((word, index as u16)));
        }
        letters.next().is_none()
    }

    fn is_filler(&self, cell: usize) -> bool {
        self.axes[cell] == 0 && self.in_message[cell].is_none()
    }

    /// Writes the start of each long word into the filler, as far as there is room.
    fn plant_near_misses(&mut self, rng: &mut SeededRng) {
        let mut occupancy = self.occupancy.clone();
        for &cell in self.inside.iter().filter(|&&cell| self.in_message[cell].is_some()) {
            occupancy.take(self.grid.row_and_column(cell), 0, self.cells[cell]);
        }
        let mut long =
            Vec::from_iter(self.plan.contents.words.iter().filter(|own| own.len() > NEAR_MISS));
        long.shuffle(rng);
        for word in long {
            let length = NEAR_MISS + usize::from(word.len() > NEAR_MISS + 3 && rng.random());
            let (letters, first) = (&word.letters[..length], below(DIRECTIONS.len(), rng));
            let place = (first..first + DIRECTIONS.len()).find_map(|direction| {
                let direction = direction % DIRECTIONS.len();
                let start = occupancy.start_for(letters, direction, true, rng)?;
                Some(Place { start: self.grid.index(start), direction, length })
            });
            let Some(place) = place else { continue };
            for (cell, &letter) in self.cells_of(place).zip(letters) {
                self.filler[cell] = letter;
                occupancy.take(self.grid.row_and_column(cell), place.direction, letter);
            }
        }
    }

    /// Every rude word and every listed word, unless it lies inside a word that was meant.
    fn accidents(&self, filter: &Filter) -> Vec<Place> {
        let codes = Vec::from_iter(self.cells.iter().copied().map(lexicon::code));
        let span = self.grid.span();
        let mut keys = vec![0; span.len()];
        let mut accidents = vec![];
        for direction in 0..DIRECTIONS.len() {
            // The keys of all the cells are made together, which the processor does many at a time.
            let from = |index: usize| {
                span.start.wrapping_add_signed(self.grid.step(direction) * index as isize)
            };
            let shifted: [&[u8]; KEY_LENGTH] =
                std::array::from_fn(|index| &codes[from(index)..][..span.len()]);
            for (at, key) in keys.iter_mut().enumerate() {
                *key = lexicon::key(shifted.map(|codes| codes[at]));
            }
            for (start, &key) in span.clone().zip(&keys).filter(|&(_, &key)| filter.passes(key)) {
                let listed = self.plan.contents.words.iter().map(|word| (false, &word.letters[..]));
                for (is_rude, word) in
                    listed.chain(self.plan.rude.candidates(key).map(|own| (true, own)))
                {
                    let place = Place { start, direction, length: word.len() };
                    let is_there =
                        self.cells_of(place).zip(word).all(|(at, &own)| self.cells[at] == own);
                    if is_there
                        && !self.is_in_a_word(place)
                        && !(is_rude && self.is_in_message(place))
                    {
                        accidents.push(place);
                    }
                }
            }
        }
        accidents
    }

    fn is_in_a_word(&self, place: Place) -> bool {
        let ends = |own: Place| {
            let last = own
                .start
                .wrapping_add_signed(self.grid.step(own.direction) * (own.length as isize - 1));
            (own.start.min(last), own.start.max(last))
        };
        let ((first, last), step) = (ends(place), self.grid.step(place.direction).unsigned_abs());
        self.places.iter().flatten().any(|&own| {
            let (from, to) = ends(own);
            (axis(own.direction) == axis(place.direction)) & (from <= first) & (last <= to)
                && (first - from) % step == 0
        })
    }

    /// Whether its cells follow each other in one word of the message.
    fn is_in_message(&self, place: Place) -> bool {
        let cells = self.cells_of(place).map(|cell| self.in_message[cell]);
        cells.clone().zip(cells.skip(1)).all(|pair| {
            matches!(pair, (Some(one), Some(next)) if one.0 == next.0 && one.1.abs_diff(next.1) == 1)
        })
    }

    /// Changes a letter of the filler in it, or else takes up a word that has a part in it.
    fn mend(&mut self, accident: Place, rng: &mut SeededRng) {
        let filler = Vec::from_iter(self.cells_of(accident).filter(|&cell| self.is_filler(cell)));
        if !filler.is_empty() {
            let cell = filler[below(filler.len(), rng)];
            self.filler[cell] = self.bag[below(self.bag.len(), rng)];
            return;
        }
        let crosses = |&index: &usize| {
            let mut cells = self.places[index].into_iter().flat_map(|own| self.cells_of(own));
            cells.any(|cell| self.cells_of(accident).any(|own| own == cell))
        };
        match &Vec::from_iter((0..self.places.len()).filter(crosses))[..] {
            [] => self.lift_any(rng),
            crossing => self.lift(crossing[below(crossing.len(), rng)]),
        }
    }

    fn made(&self) -> Made {
        let line = |(index, nest): (usize, &Option<Nest>)| {
            let Nest { host, offset, is_backwards } =
                nest.unwrap_or(Nest { host: index, offset: 0, is_backwards: false });
            let host = self.places[host].expect("every word has been placed");
            let letters = &self.plan.contents.words[index].letters;
            // A word that reads alike both ways is said to run forwards.
            let is_palindrome = letters.iter().eq(letters.iter().rev());
            let is_turned = if is_palindrome { host.direction >= AXES } else { is_backwards };
            let first = if is_turned { offset + letters.len() - 1 } else { offset };
            let start =
                host.start.wrapping_add_signed(self.grid.step(host.direction) * first as isize);
            let direction = (host.direction + if is_turned { AXES } else { 0 }) % DIRECTIONS.len();
            let start = self.grid.plain(start);
            Line { start, direction: DIRECTIONS[direction], length: letters.len() }
        };
        let letters = self.inside.iter().map(|&cell| self.cells[cell]).collect();
        (letters, self.plan.nests.iter().enumerate().map(line).collect())
    }
}

fn axis(direction: usize) -> u8 {
    1 << (direction % AXES)
}

fn message_letters(Contents { message, orthography, .. }: &Contents) -> Vec<(u16, char)> {
    let words = (0..).zip(message.iter().flat_map(|message| message.printed.split(' ')));
    words.flat_map(|(word, text)| std::iter::repeat(word).zip(orthography.letters(text))).collect()
}

/// Letters as common as they are in the words, so that no word stands out. A few others keep a
/// short list's grid from looking odd.
fn filler_letters(contents: &Contents) -> Vec<char> {
    let own = contents.words.iter().flat_map(|word| &word.letters);
    let own = Vec::from_iter(own.copied());
    let mut bag = own.repeat(FILLER_FROM_WORDS.div_ceil(own.len()));
    for alphabet in ['A'..='Z', 'a'..='z'] {
        if own.iter().filter(|letter| alphabet.contains(*letter)).count() * 2 > own.len() {
            bag.extend(alphabet.filter(|letter| !"QXZqxz".contains(*letter)));
        }
    }
    bag
}
