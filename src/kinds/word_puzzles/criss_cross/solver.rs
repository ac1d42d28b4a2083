//! Fits the words as a person would, with no guessing, and grades the puzzle by what that took.

use super::super::help::EMPTY;
use super::super::interlock::Interlock;
use crate::kinds::Level;

/// In an expert puzzle, a word shares its length with so many on average, itself included.
pub const EXPERT_SHARERS: usize = 5;

// What a word takes, in seconds: so many, and more for each letter and each word left of its length.
const SECONDS_A_WORD: f64 = 5.0;
const SECONDS_A_LETTER: f64 = 1.5;
const SECONDS_A_RIVAL: f64 = 6.0;
const SECONDS_A_LOOK_AHEAD: f64 = 120.0;

/// A bit for each word.
type WordSet = u128;

fn members(mut set: WordSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// How far logic gets.
pub struct Path {
    /// Each slot that it fills, with its word, in order.
    pub steps: Vec<(usize, usize)>,
    /// How often no word fitted at sight, so that the crossings had to be looked at first.
    pub look_aheads: usize,
    /// The grid where it stops.
    pub cells: Vec<char>,
    pub seconds: f64,
}

impl Path {
    pub fn of(grid: &Interlock, may_look_ahead: bool) -> Self {
        let mut solver = Solver::new(grid);
        let mut path =
            Self { steps: vec![], look_aheads: 0, cells: grid.cells.clone(), seconds: 0.0 };
        while path.steps.len() < grid.slots.len() {
            let mut step = solver.sure_step();
            if step.is_none() && may_look_ahead {
                path.look_aheads += 1;
                while step.is_none() && solver.look_ahead() {
                    path.seconds += SECONDS_A_LOOK_AHEAD;
                    step = solver.sure_step();
                }
            }
            let Some((slot, word)) = step else { break };
            let letters = solver.letters(word);
            if grid.slots[slot].cells.iter().any(|&cell| !grid.is_given(cell)) {
                let rivals = members(solver.unused)
                    .filter(|&own| solver.letters(own).len() == letters.len());
                path.seconds += SECONDS_A_WORD
                    + SECONDS_A_LETTER * letters.len() as f64
                    + SECONDS_A_RIVAL * (rivals.count() - 1) as f64;
            }
            grid.slots[slot].cells.iter().zip(letters).for_each(|(&at, &own)| path.cells[at] = own);
            solver.place(slot, word);
            path.steps.push((slot, word));
        }
        path
    }

    pub fn is_finished(&self, grid: &Interlock) -> bool {
        self.steps.len() == grid.slots.len()
    }

    pub fn level(&self, grid: &Interlock) -> Level {
        let words = &grid.contents.words;
        let sharers =
            words.iter().map(|word| words.iter().filter(|own| own.len() == word.len()).count());
        let has_a_starter =
            grid.slots.iter().any(|slot| slot.cells.iter().all(|&own| grid.is_given(own)));
        match self.look_aheads {
            _ if !self.is_finished(grid) => Level::Beyond,
            0 if has_a_starter => Level::Easy,
            0 => Level::Medium,
            _ if sharers.sum::<usize>() >= EXPERT_SHARERS * words.len() => Level::Expert,
            _ => Level::Hard,
        }
    }
}

/// Where a slot's letter at `own` is the `other` slot's letter at `theirs`.
struct Crossing {
    own: usize,
    other: usize,
    theirs: usize,
}

struct Solver<'a> {
    grid: &'a Interlock,
    crossings: Vec<Vec<Crossing>>,
    /// For each slot, the words that may go in it. It is empty once the slot is filled.
    candidates: Vec<WordSet>,
    unused: WordSet,
}

impl<'a> Solver<'a> {
    fn new(grid: &'a Interlock) -> Self {
        let words = &grid.contents.words;
        let mut crossings: Vec<Vec<Crossing>> = grid.slots.iter().map(|_| vec![]).collect();
        let mut first_in = vec![None; grid.cells.len()];
        let mut candidates = vec![];
        for (index, slot) in grid.slots.iter().enumerate() {
            for (own, &cell) in slot.cells.iter().enumerate() {
                if let Some((other, theirs)) = first_in[cell].replace((index, own)) {
                    crossings[index].push(Crossing { own, other, theirs });
                    crossings[other].push(Crossing { own: theirs, other: index, theirs: own });
                }
            }
            let fits = |&word: &usize| {
                let mut cells = slot.cells.iter().zip(&words[word].letters);
                words[word].len() == slot.cells.len()
                    && cells.all(|(&cell, &letter)| [EMPTY, letter].contains(&grid.cells[cell]))
            };
            candidates.push((0..words.len()).filter(fits).fold(0, |set, word| set | 1 << word));
        }
        Self {
            grid,
            crossings,
            candidates,
            unused: (0..words.len()).fold(0, |set, word| set | 1 << word),
        }
    }

    fn letters(&self, word: usize) -> &'a [char] {
        &self.grid.contents.words[word].letters
    }

    /// A slot that only one word fits, or else a word that fits only one slot.
    fn sure_step(&self) -> Option<(usize, usize)> {
        let only_word = self.candidates.iter().position(|set| set.count_ones() == 1);
        let only_word =
            only_word.map(|slot| (slot, self.candidates[slot].trailing_zeros() as usize));
        only_word.or_else(|| {
            let tally = |(once, twice): (WordSet, WordSet), &set: &WordSet| {
                (once | set, twice | (once & set))
            };
            let (once, twice) = self.candidates.iter().fold((0, 0), tally);
            let word = members(once & !twice).next()?;
            Some((self.candidates.iter().position(|set| set >> word & 1 == 1)?, word))
        })
    }

    fn keep(&self, set: WordSet, is_kept: impl Fn(usize) -> bool) -> WordSet {
        members(set).filter(|&word| is_kept(word)).fold(0, |kept, word| kept | 1 << word)
    }

    fn place(&mut self, slot: usize, word: usize) {
        self.unused &= !(1 << word);
        self.candidates[slot] = 0;
        self.candidates.iter_mut().for_each(|set| *set &= self.unused);
        for &Crossing { own, other, theirs } in &self.crossings[slot] {
            let letter = self.letters(word)[own];
            self.candidates[other] =
                self.keep(self.candidates[other], |it| self.letters(it)[theirs] == letter);
        }
    }

    /// Rules out each word that would leave no word for a slot that crosses it. False if none is.
    fn look_ahead(&mut self) -> bool {
        let can_be_crossed = |word: usize, &Crossing { own, other, theirs }: &Crossing| {
            let mut others = members(self.candidates[other] & !(1 << word));
            self.candidates[other] == 0
                || others.any(|it| self.letters(it)[theirs] == self.letters(word)[own])
        };
        let narrowed = self.candidates.iter().zip(&self.crossings).map(|(&set, crossings)| {
            self.keep(set, |word| crossings.iter().all(|crossing| can_be_crossed(word, crossing)))
        });
        let narrowed = Vec::from_iter(narrowed);
        std::mem::replace(&mut self.candidates, narrowed) != self.candidates
    }
}
