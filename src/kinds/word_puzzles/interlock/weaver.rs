//! Weaves words into one piece within a box, and improves the piece by unpicking a part of it.
//!
//! The box floats: the piece grows from the middle of a large canvas, and may spread any way until
//! it is as wide or as tall as the box. Each word that is placed adds the ways in which the others
//! could cross it to a list, so no step searches the grid.

use super::super::compiler::{MOST_SIDE, below};
use super::super::word::Word;
use crate::kinds::{Budget, DARK, Exhausted, GridSize, SeededRng};
use rand::RngExt;

// A move's merit: for each crossing, for each letter, against each row or column that it adds, and
// by chance.
const FOR_A_CROSSING: i32 = 40;
const FOR_A_LETTER: i32 = 7;
const FOR_GROWTH: i32 = 4;
const LUCK: u32 = 32;
/// What each letter and each crossing adds to a piece's worth, besides the square of each word's length.
const WORTH_A_LETTER: usize = 8;
/// A change takes out from two up to so many words.
const MOST_UNPICKED: usize = 4;

/// The canvas has room for the largest box on each side of its middle, and a cell more.
const MIDDLE: usize = MOST_SIDE + 1;
const SIDE: usize = 2 * MIDDLE + 1;
/// The distance between cells across, and down.
const STEPS: [usize; 2] = [1, SIDE];

/// A word at a place. Axis 0 is across, and axis 1 is down.
#[derive(Clone, Copy)]
struct Move {
    word: usize,
    axis: usize,
    /// The column and the row of its first letter.
    at: [usize; 2],
    luck: i32,
}

impl Move {
    fn start(self) -> usize {
        self.at[0] + self.at[1] * SIDE
    }
}

/// A piece, with no empty row or column around it unless it has been centred.
pub struct Woven {
    pub size: GridSize,
    pub cells: Vec<char>,
    /// For each word, whether it is in the piece.
    pub is_placed: Vec<bool>,
}

pub struct Weaver<'a> {
    words: &'a [Word],
    /// The most words to place.
    most_words: usize,
    /// The columns and the rows of the box.
    most: [usize; 2],
    /// The best piece so far, and its worth.
    best: Vec<Move>,
    worth: usize,

    // The piece that is being tried.
    played: Vec<Move>,
    is_placed: Vec<bool>,
    crossings: usize,
    cells: Vec<char>,
    /// For each cell, a bit for each axis along which a word runs through it.
    axes: Vec<u8>,
    /// Its first and its last column, and its first and its last row.
    bounds: [[usize; 2]; 2],
    /// Each letter of each word, with the word's index and its place there, in order.
    letters: Vec<(char, usize, usize)>,
    /// Those of the words that are waiting for a place.
    waiting: Vec<(char, usize, usize)>,
    moves: Vec<Move>,
}

impl<'a> Weaver<'a> {
    pub fn new(words: &'a [Word], most_words: usize) -> Self {
        let letters = words.iter().enumerate().flat_map(|(index, word)| {
            word.letters.iter().enumerate().map(move |(place, &letter)| (letter, index, place))
        });
        let mut letters = Vec::from_iter(letters);
        letters.sort_unstable();
        Self {
            words,
            most_words,
            most: [0; 2],
            best: vec![],
            worth: 0,
            played: vec![],
            is_placed: vec![false; words.len()],
            crossings: 0,
            cells: vec![DARK; SIDE * SIDE],
            axes: vec![0; SIDE * SIDE],
            bounds: [[MIDDLE; 2]; 2],
            letters,
            waiting: vec![],
            moves: vec![],
        }
    }

    /// The words in the best piece so far.
    pub fn placed(&self) -> impl Iterator<Item = usize> {
        self.best.iter().map(|own| own.word)
    }

    pub fn count(&self) -> usize {
        self.best.len()
    }

    /// Tries one change to the piece, within a box of `size`, and keeps it unless it is worse. The
    /// box may grow from one call to the next, but not shrink.
    pub fn improve(
        &mut self,
        size: GridSize,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.most = [size.columns, size.rows];
        let kept = self.unpicked(rng);
        self.replay(kept);
        self.waiting.clear();
        self.waiting.extend(self.letters.iter().filter(|own| !self.is_placed[own.1]));
        self.moves.clear();
        for index in 0..self.played.len() {
            self.add_moves(self.played[index], rng);
        }
        budget.spend(self.letters.len() / 4 + self.moves.len() / 2)?;
        while let Some(chosen) = self.best_move().filter(|_| self.played.len() < self.most_words) {
            self.play(chosen);
            self.add_moves(chosen, rng);
        }
        // Long words are the hardest to add later.
        let lengths = self.played.iter().map(|own| self.words[own.word].len());
        let worth = lengths.map(|length| length * (length + WORTH_A_LETTER)).sum::<usize>()
            + self.crossings * WORTH_A_LETTER;
        if worth >= self.worth {
            self.worth = worth;
            self.best.clone_from(&self.played);
        }
        Ok(())
    }

    /// The best piece without a few words that lie near each other. If that leaves none, it is one
    /// of the longest words alone.
    fn unpicked(&self, rng: &mut SeededRng) -> Vec<Move> {
        let mut kept = self.best.clone();
        if !kept.is_empty() {
            let middle = |own: &Move| {
                let mut at = own.at;
                at[own.axis] += self.words[own.word].len() / 2;
                at
            };
            let centre = middle(&kept[below(kept.len(), rng)]);
            let distance = |at: [usize; 2]| at[0].abs_diff(centre[0]) + at[1].abs_diff(centre[1]);
            for _ in 0..kept.len().min(2 + below(MOST_UNPICKED - 1, rng)) {
                let nearest = (0..kept.len()).min_by_key(|&at| distance(middle(&kept[at])));
                kept.remove(nearest.unwrap_or(0));
            }
        }
        if kept.is_empty() {
            let ways = itertools::iproduct!(0..self.words.len(), 0..2);
            let fitting = ways.filter(|&(word, axis)| self.words[word].len() <= self.most[axis]);
            let first = fitting.max_by_key(|&(word, _)| self.words[word].len() * 2 + below(6, rng));
            kept.extend(first.map(|(word, axis)| Move { word, axis, at: [MIDDLE; 2], luck: 0 }));
        }
        kept
    }

    /// Clears the canvas, and plays the first move in its middle, and then those that join on to it.
    fn replay(&mut self, mut moves: Vec<Move>) {
        for old in self.played.drain(..) {
            self.is_placed[old.word] = false;
            for index in 0..self.words[old.word].len() {
                let cell = old.start() + index * STEPS[old.axis];
                (self.cells[cell], self.axes[cell]) = (DARK, 0);
            }
        }
        (self.bounds, self.crossings) = ([[MIDDLE; 2]; 2], 0);
        let Some(&Move { at: origin, .. }) = moves.first() else { return };
        for own in &mut moves {
            own.at = [0, 1].map(|axis| own.at[axis] + MIDDLE - origin[axis]);
        }
        self.play(moves.remove(0));
        loop {
            let before = moves.len();
            moves.retain(|&own| {
                let joins = self.crossings_of(own).is_some_and(|count| count > 0);
                if joins {
                    self.play(own);
                }
                !joins
            });
            if moves.len() == before {
                return;
            }
        }
    }

    fn play(&mut self, chosen: Move) {
        self.bounds[chosen.axis] = self.bounds_with(chosen);
        self.is_placed[chosen.word] = true;
        self.played.push(chosen);
        for (index, &letter) in self.words[chosen.word].letters.iter().enumerate() {
            let cell = chosen.start() + index * STEPS[chosen.axis];
            self.crossings += usize::from(self.axes[cell] != 0);
            self.axes[cell] |= 1 << chosen.axis;
            self.cells[cell] = letter;
        }
    }

    /// Adds each way for a waiting word to cross one that has been `played`.
    fn add_moves(&mut self, played: Move, rng: &mut SeededRng) {
        let axis = 1 - played.axis;
        for (index, &letter) in self.words[played.word].letters.iter().enumerate() {
            let cell = played.start() + index * STEPS[played.axis];
            if self.axes[cell] >> axis & 1 == 1 {
                continue;
            }
            let first = self.waiting.partition_point(|own| own.0 < letter);
            for &(_, word, place) in self.waiting[first..].iter().take_while(|own| own.0 == letter)
            {
                let mut at = played.at;
                at[played.axis] += index;
                if !self.is_placed[word] && place < at[axis] {
                    at[axis] -= place;
                    let own = Move { word, axis, at, luck: 0 };
                    if self.crossings_of(own).is_some() {
                        self.moves.push(Move { luck: (rng.random::<u32>() % LUCK) as i32, ..own });
                    }
                }
            }
        }
    }

    /// Drops the moves that have become impossible as it goes. Hardly any becomes possible again.
    fn best_move(&mut self) -> Option<Move> {
        let mut moves = std::mem::take(&mut self.moves);
        let mut best: Option<(i32, Move)> = None;
        moves.retain(|&own| {
            let Some(crossings) = self.crossings_of(own) else { return false };
            let growth = span(self.bounds_with(own)) - span(self.bounds[own.axis]);
            let merit = crossings * FOR_A_CROSSING
                + self.words[own.word].len() as i32 * FOR_A_LETTER
                - growth as i32 * FOR_GROWTH
                + own.luck;
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, own));
            }
            true
        });
        self.moves = moves;
        best.map(|(_, own)| own)
    }

    /// The piece's bounds along a move's axis, once that is played.
    fn bounds_with(&self, Move { word, axis, at, .. }: Move) -> [usize; 2] {
        let [first, last] = self.bounds[axis];
        [first.min(at[axis]), last.max(at[axis] + self.words[word].len() - 1)]
    }

    /// None if the word would leave the box, or touch another anywhere but where they cross.
    fn crossings_of(&self, own: Move) -> Option<i32> {
        let Move { word, axis, .. } = own;
        if self.is_placed[word] || span(self.bounds_with(own)) > self.most[axis] {
            return None;
        }
        let letters = &self.words[word].letters;
        let (start, along, beside) = (own.start(), STEPS[axis], STEPS[1 - axis]);
        if self.axes[start - along] | self.axes[start + letters.len() * along] != 0 {
            return None;
        }
        let mut crossings = 0;
        for (index, &letter) in letters.iter().enumerate() {
            let cell = start + index * along;
            match self.axes[cell] {
                0 if self.axes[cell - beside] | self.axes[cell + beside] == 0 => {}
                axes if axes == 1 << (1 - axis) && self.cells[cell] == letter => crossings += 1,
                _ => return None,
            }
        }
        Some(crossings)
    }

    /// The best piece.
    pub fn woven(mut self) -> Woven {
        self.replay(self.best.clone());
        let [[left, right], [top, bottom]] = self.bounds;
        let row = |row: usize| &self.cells[row * SIDE..][left..=right];
        Woven {
            size: GridSize { columns: right - left + 1, rows: bottom - top + 1 },
            cells: (top..=bottom).flat_map(row).copied().collect(),
            is_placed: self.is_placed,
        }
    }
}

fn span([first, last]: [usize; 2]) -> usize {
    last - first + 1
}

impl Woven {
    /// The piece in the middle of a grid of `size`, which is no smaller.
    pub fn centred_in(self, size: GridSize) -> Self {
        let mut cells = vec![DARK; size.area()];
        let (top, left) =
            ((size.rows - self.size.rows) / 2, (size.columns - self.size.columns) / 2);
        for (row, letters) in self.cells.chunks(self.size.columns).enumerate() {
            cells[(top + row) * size.columns + left..][..letters.len()].copy_from_slice(letters);
        }
        Self { size, cells, ..self }
    }
}
