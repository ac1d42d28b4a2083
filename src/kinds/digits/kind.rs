//! A variant, as the rest of the program sees it: a kind like any other.

use super::definition::DigitKind;
use super::logic::{self, Cell, CellSet, DigitTechnique};
use super::make::{self, DigitJob};
use super::puzzle::DigitProblem;
use super::teach;
use super::words::DigitWord;
use crate::error::Result;
use crate::kinds::{
    self, About, Aids, Board, Example, Extent, Figure, FirstStep, GridSize, Job, Kind, Lesson,
    Level, MOST_COUNTED, Maker, Offer, Orbits, Problem, Purpose, Record, Reference, SharedKey,
    Symbols, Symmetry, Teacher,
};
use crate::named::Named;
use crate::text::Words;

/// No killer or Suko has been seen to take under this share of the least in its band.
const LEAST_OF_BAND: f64 = 0.65;

impl DigitKind {
    /// The cell for each character of a record's grids; none where the character is filler.
    pub fn slots(&self, size: usize) -> &'static [Option<Cell>] {
        (self.variant.slots)(GridSize::square(size))
    }

    fn described(&self, techniques: &[DigitTechnique]) -> Vec<kinds::Technique> {
        let grading = self.variant.grading;
        techniques.iter().map(|&technique| logic::described(grading, technique)).collect()
    }
}

impl Kind for DigitKind {
    fn about(&self) -> &'static About {
        self.about
    }

    fn offer(&self, board: Board, symmetry: Option<Symmetry>) -> Offer {
        let size = board.grid_size();
        let range = (self.making.range)(size);
        let is_possible = |level| !(self.making.rules_out)(board, symmetry, level);
        let mut levels = range.top_level.and_below().to_vec();
        levels.retain(|&level| is_possible(level));
        let mut techniques = self.described(range.techniques);
        techniques.retain(|technique| is_possible(technique.level));
        Offer {
            levels,
            techniques,
            fewest_clues: range.fewest_clues,
            can_be_used_up: range.can_be_used_up,
            standards: (self.making.standards)(size),
        }
    }

    fn least_effort(&self, size: GridSize, level: Level) -> f64 {
        // More givens bring a puzzle down towards the time of reading it. Sums cannot be eased so.
        match (self.making.standards)(size).into_iter().find(|standard| standard.level == level) {
            Some(standard) if !self.about.shared_keys.contains(&SharedKey::Clues) => {
                standard.share_of_least(LEAST_OF_BAND)
            }
            _ => logic::least_effort((self.variant.cell_count)(size), level as usize),
        }
    }

    fn is_timed(&self, size: GridSize) -> bool {
        (self.making.range)(size).is_timed
    }

    fn orbits(&'static self, size: usize, symmetry: Symmetry) -> Orbits {
        if !self.about.shared_keys.contains(&SharedKey::Symmetry) {
            return Orbits::default();
        }
        let blank = DigitProblem::blank(self, GridSize::square(size));
        let places = |orbit: &CellSet| orbit.iter().map(|cell| blank.place_of(cell)).collect();
        Orbits(make::orbits(&blank, symmetry).iter().map(places).collect())
    }

    fn maker(&'static self, job: &Job) -> Result<Maker> {
        let size = job.board.grid_size();
        let blank = DigitProblem::blank(self, size).with_boxes(job.board.boxes);
        let job = DigitJob::new(blank, (self.making.range)(size), job)?;
        Ok(Box::new(move |wish, rng, budget| self.making.attempt(&job, wish, rng, budget)))
    }

    fn read(&'static self, record: &Record) -> Result<Box<dyn Problem>> {
        Ok(Box::new(DigitProblem::from_record(self, record)?))
    }

    fn figures(
        &self,
        board: Board,
        extent: Extent,
        symbols: &Symbols,
        aids: Aids,
        purpose: Purpose,
    ) -> Vec<Figure> {
        let choices = self.painting.choices_with(extent, board.grid_size(), symbols, purpose);
        choices.into_iter().map(|choice| choice.with_aids(aids).figure).collect()
    }

    fn passes_for_sudoku(&self, board: Board) -> bool {
        self.about.id != kinds::default_kind().id()
            && self.about.fits_on_a_line
            && (self.variant.slots)(board.grid_size()).len() == board.grid_size().area()
    }

    fn rules(&self, board: Board, symbols: &Symbols, words: &Words) -> String {
        let rules = (self.teaching.rules)(board, &values(board, symbols, words), words);
        rules + &word_rule(symbols, words)
    }

    fn rules_carried(&self, from: Board, to: (Board, &Symbols), words: &Words) -> Option<String> {
        let (to, symbols) = to;
        let but_for_values = |board: Board| (self.teaching.rules)(board, "", words);
        let key = if from.size == to.size { DigitWord::OtherSymbols } else { DigitWord::OtherGrid };
        (but_for_values(from) == but_for_values(to)).then(|| {
            words.fill(key, &[("size", &to.size), ("symbols", &values(to, symbols, words))])
                + &word_rule(symbols, words)
        })
    }

    fn example(&'static self, board: Board, symbols: &Symbols, words: &Words) -> Option<Example> {
        teach::example(board, symbols, words)
    }

    fn first_steps(
        &'static self,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Vec<FirstStep> {
        teach::first_steps(board, symbols, words)
    }

    fn teacher(&'static self) -> Option<&'static dyn Teacher> {
        Some(self)
    }
}

impl Teacher for DigitKind {
    fn ladder(&self) -> Vec<kinds::Technique> {
        self.described(self.variant.grading.techniques)
    }

    fn needs_coordinates(&self, board: Board) -> bool {
        self.teaching.always_needs_coordinates || board.size.max(board.height) > MOST_COUNTED
    }

    fn combinations(&self, words: &Words) -> Option<Reference> {
        self.teaching.combinations.map(|table| table(words))
    }

    fn lesson(
        &self,
        technique: kinds::Technique,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Option<Lesson> {
        teach::lesson(DigitTechnique::named(technique.name)?, board, symbols, words)
    }
}

/// The phrase for what goes in the cells: `the numbers 1 to 9`.
fn values(board: Board, symbols: &Symbols, words: &Words) -> String {
    let key = match symbols {
        Symbols::Digits if board.size > 9 => DigitWord::Numbers,
        Symbols::Digits => DigitWord::Digits,
        Symbols::Letters => DigitWord::Letters,
        Symbols::Shapes => DigitWord::Shapes,
        Symbols::Word(_) => DigitWord::WordLetters,
        Symbols::Characters(_) => DigitWord::Characters,
        Symbols::Pictures(_) | Symbols::OwnPictures(_) => DigitWord::Pictures,
    };
    let last = symbols.text(board.size as u8).unwrap_or_default();
    words.fill(key, &[("last", &last)])
}

/// What a word puzzle adds to its rules.
fn word_rule(symbols: &Symbols, words: &Words) -> String {
    match symbols {
        Symbols::Word(_) => format!(" {}", words.get(DigitWord::WordRule)),
        _ => String::new(),
    }
}
