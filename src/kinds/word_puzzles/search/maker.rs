//! Hides words in a grid, fills the rest, and mends whatever has arisen by accident.
//!
//! Most grids gain a rude word or a second copy of a short one. Changing one cell of it costs far
//! less than starting again.

use super::super::compiler::below;
use super::super::word::Contents;
use super::lexicon::{self, EDGE, Lexicon};
use super::nesting::Nest;
use super::puzzle::{DIRECTIONS, Line, NEAR_MISS, directions_at};
use crate::kinds::{Budget, Exhausted, GridSize, Level, SeededRng};
use rand::RngExt;
use rand::seq::SliceRandom;

/// In so many cases of 100, a word crosses another if it can.
const CROSSING_PERCENT: usize = 60;
/// So many rounds of moving words and changing letters are tried on one grid.
const MOST_ROUNDS: usize = 120;
/// The filler has each Latin letter once, among at least so many letters of the words.
const FILLER_FROM_WORDS: usize = 130;

/// The cells are numbered with a border, so that a line needs no test for the edge:
///
/// ```text
/// # # # # #     Two rows above and below, and one column between the rows.
/// # # # # #
/// # a b c d
/// # e f g h
/// ```
const BORDER_ROWS: usize = 2;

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
    stride: usize,
    /// The cells inside the border, in reading order.
    inside: Vec<usize>,
    /// For each cell, a bit for each axis along which a word runs through it.
    axes: Vec<u8>,
    /// What each cell shows: a word's letter, or else the message's, or else its filler.
    cells: Vec<char>,
    filler: Vec<char>,
    bag: Vec<char>,
    /// For each cell of the message, which of its words that is in, and where it is in the whole.
    in_message: Vec<Option<(usize, usize)>>,
    places: Vec<Option<Place>>,
    /// The word that last found no place.
    pub stuck: Option<usize>,
}

impl<'a> Maker<'a> {
    pub fn new(plan: Plan<'a>) -> Self {
        let GridSize { columns, rows } = plan.size;
        let stride = columns + 1;
        let length = (rows + 2 * BORDER_ROWS) * stride + 2 * BORDER_ROWS;
        let row = |row: usize| {
            (0..columns).map(move |column| (row + BORDER_ROWS) * stride + BORDER_ROWS + column)
        };
        Self {
            stride,
            inside: (0..rows).flat_map(row).collect(),
            axes: vec![0; length],
            cells: vec![EDGE; length],
            filler: vec![EDGE; length],
            bag: filler_letters(plan.contents),
            in_message: vec![None; length],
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
        let words = &self.plan.contents.words;
        let listed = Lexicon::new(words.iter().map(|word| &word.letters[..]));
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
            let accidents = self.accidents(&listed);
            if accidents.is_empty() {
                return Ok(Some(self.made()));
            }
            accidents.into_iter().for_each(|accident| self.mend(accident, rng));
        }
        Ok(None)
    }

    fn step(&self, direction: usize) -> isize {
        let (down, right) = DIRECTIONS[direction];
        down * self.stride as isize + right
    }

    fn cells_of(&self, place: Place) -> impl Iterator<Item = usize> + Clone + use<> {
        let step = self.step(place.direction);
        (0..place.length).map(move |index| place.start.wrapping_add_signed(step * index as isize))
    }

    /// The first cell of each line of `length` that lies inside the grid.
    fn starts(&self, direction: usize, length: usize) -> impl Iterator<Item = usize> + use<> {
        let range = move |step: isize, side: usize| match step {
            0 => 0..side,
            1 => 0..(side + 1).saturating_sub(length),
            _ => length - 1..side,
        };
        let ((down, right), size, stride) = (DIRECTIONS[direction], self.plan.size, self.stride);
        let first = self.inside[0];
        range(down, size.rows).flat_map(move |row| {
            range(right, size.columns).map(move |column| first + row * stride + column)
        })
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
            }
            self.places[index] = Some(place);
        }
        Ok(true)
    }

    /// Words may cross, but two that run along one line share no cell.
    fn place_for(&self, letters: &[char], direction: usize, rng: &mut SeededRng) -> Option<Place> {
        let (step, length) = (self.step(direction), letters.len());
        let mut starts: [Vec<usize>; 2] = [(); 2].map(|()| Vec::with_capacity(self.inside.len()));
        self.starts(direction, length).for_each(|start| {
            let (mut cell, mut crosses) = (start, false);
            for &letter in letters {
                if self.axes[cell] != 0 {
                    if self.cells[cell] != letter || self.axes[cell] & axis(direction) != 0 {
                        return;
                    }
                    crosses = true;
                }
                cell = cell.wrapping_add_signed(step);
            }
            starts[usize::from(crosses)].push(start);
        });
        if self.stuck.is_some() || below(100, rng) < CROSSING_PERCENT {
            starts.reverse();
        }
        let starts = starts.iter().find(|starts| !starts.is_empty())?;
        Some(Place { start: starts[below(starts.len(), rng)], direction, length })
    }

    fn lift(&mut self, index: usize) {
        let Some(place) = self.places[index].take() else { return };
        self.cells_of(place).for_each(|cell| self.axes[cell] &= !axis(place.direction));
    }

    /// Makes room, or shifts the message.
    fn lift_any(&mut self, rng: &mut SeededRng) {
        for _ in 0..2 {
            self.lift(below(self.places.len(), rng));
        }
    }

    /// Fills the cells that no word has. False if they are too few for the message.
    fn lay_message(&mut self) -> bool {
        let Contents { message, orthography, .. } = self.plan.contents;
        let words = message.iter().flat_map(|message| message.printed.split(' ')).enumerate();
        let letters = words.flat_map(|(word, text)| {
            orthography.letters(text).into_iter().map(move |letter| (word, letter))
        });
        let mut letters = letters.enumerate();
        for &cell in &self.inside {
            self.in_message[cell] = None;
            if self.axes[cell] == 0 {
                let next = letters.next();
                self.in_message[cell] = next.map(|(index, (word, _))| (word, index));
                self.cells[cell] = next.map_or(self.filler[cell], |(_, (_, letter))| letter);
            }
        }
        letters.next().is_none()
    }

    fn is_filler(&self, cell: usize) -> bool {
        self.axes[cell] == 0 && self.in_message[cell].is_none()
    }

    /// Writes the start of each long word into the filler, as far as there is room.
    fn plant_near_misses(&mut self, rng: &mut SeededRng) {
        let mut is_fixed = Vec::from_iter((0..self.cells.len()).map(|cell| !self.is_filler(cell)));
        let mut long =
            Vec::from_iter(self.plan.contents.words.iter().filter(|own| own.len() > NEAR_MISS));
        long.shuffle(rng);
        for word in long {
            let length = NEAR_MISS + usize::from(word.len() > 7 && rng.random());
            let (letters, first) = (&word.letters[..length], below(DIRECTIONS.len(), rng));
            let place = (first..first + DIRECTIONS.len()).find_map(|direction| {
                let direction = direction % DIRECTIONS.len();
                let places =
                    self.starts(direction, length).map(|start| Place { start, direction, length });
                let fits = |&place: &Place| {
                    let mut cells = self.cells_of(place).zip(letters);
                    cells.all(|(cell, &letter)| !is_fixed[cell] || self.cells[cell] == letter)
                        && self.cells_of(place).any(|cell| self.axes[cell] == 0)
                };
                let places = Vec::from_iter(places.filter(fits));
                (!places.is_empty()).then(|| places[below(places.len(), rng)])
            });
            for (cell, &letter) in place
                .into_iter()
                .flat_map(|own| self.cells_of(own))
                .zip(letters)
                .collect::<Vec<_>>()
            {
                (self.filler[cell], self.cells[cell], is_fixed[cell]) = (letter, letter, true);
            }
        }
    }

    /// Every rude word and every listed word, unless it lies inside a word that was meant.
    fn accidents(&self, listed: &Lexicon) -> Vec<Place> {
        let codes = Vec::from_iter(self.cells.iter().copied().map(lexicon::code));
        let mut accidents = vec![];
        for direction in 0..DIRECTIONS.len() {
            let step = self.step(direction);
            for &start in &self.inside {
                let key = lexicon::key(
                    [0, 1, 2].map(|index| codes[start.wrapping_add_signed(step * index)]),
                );
                if !(listed.may_start(key) | self.plan.rude.may_start(key)) {
                    continue;
                }
                for (is_rude, lexicon) in [(false, listed), (true, self.plan.rude)] {
                    for (_, word) in lexicon.with_key(key) {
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
        }
        accidents
    }

    fn is_in_a_word(&self, place: Place) -> bool {
        let mut along =
            self.places.iter().flatten().filter(|own| axis(own.direction) == axis(place.direction));
        along.any(|&own| {
            self.cells_of(place).all(|cell| self.cells_of(own).any(|other| other == cell))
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
            let start = host.start.wrapping_add_signed(self.step(host.direction) * first as isize);
            let direction = (host.direction + if is_turned { AXES } else { 0 }) % DIRECTIONS.len();
            let start = self.inside.partition_point(|&cell| cell < start);
            Line { start, direction: DIRECTIONS[direction], length: letters.len() }
        };
        let letters = self.inside.iter().map(|&cell| self.cells[cell]).collect();
        (letters, self.plan.nests.iter().enumerate().map(line).collect())
    }
}

/// The last four directions are the first four, backwards.
const AXES: usize = 4;

fn axis(direction: usize) -> u8 {
    1 << (direction % AXES)
}

/// Letters as common as they are in the words, so that no word stands out. A few others keep a
/// short list's grid from looking odd.
fn filler_letters(contents: &Contents) -> Vec<char> {
    let own = contents.words.iter().chain(&contents.message).flat_map(|word| &word.letters);
    let own = Vec::from_iter(own.copied());
    let mut bag = own.repeat(FILLER_FROM_WORDS.div_ceil(own.len()));
    for alphabet in ['A'..='Z', 'a'..='z'] {
        if own.iter().filter(|letter| alphabet.contains(*letter)).count() * 2 > own.len() {
            bag.extend(alphabet.filter(|letter| !"QXZqxz".contains(*letter)));
        }
    }
    bag
}
