//! A variant, as the rest of the program sees it: a kind like any other.

use super::DigitProblem;
use super::logic::{self, Cell, Technique};
use super::make::{self, DigitJob};
use super::paint::{Arrangement, choices};
use super::problem::VariantRef;
use super::teach::{self, DigitWord, Subject, Taught};
use crate::error::Result;
use crate::kinds::{
    self, About, Aids, Board, Boxes, Example, Extent, Figure, FirstStep, GridSize, Job, Kind,
    KindRef, Lesson, Level, Maker, Offer, Orbits, Problem, Purpose, Record, Reference, SharedKey,
    Symbols, Symmetry, Teacher,
};
use crate::named::Named;
use crate::text::Words;
use std::any::Any;

/// No killer or Suko has been seen to take under this share of the least in its band.
const LEAST_OF_BAND: f64 = 0.65;

pub struct DigitKind(pub(super) &'static dyn Taught);

impl DigitKind {
    /// None if `kind` is of another family.
    pub fn of(kind: KindRef) -> Option<&'static Self> {
        (kind as &dyn Any).downcast_ref()
    }

    /// The cell for each character of a record's grids; none where the character is filler.
    pub fn slots(&self, size: usize) -> &'static [Option<Cell>] {
        self.0.slots(GridSize::square(size))
    }

    fn blank(&'static self, board: Board) -> DigitProblem {
        DigitProblem::blank_of_size(self, board.grid_size()).with_boxes(board.boxes)
    }

    pub(super) fn subject(&'static self, board: Board) -> Subject {
        Subject { variant: self.0, blank: self.blank(board), option: board.option, plain }
    }

    fn described(&self, techniques: &[Technique]) -> Vec<kinds::Technique> {
        techniques.iter().map(|&technique| logic::described(self.0.grading(), technique)).collect()
    }
}

impl From<&'static DigitKind> for VariantRef {
    fn from(kind: &'static DigitKind) -> Self {
        Self { kind, variant: kind.0 }
    }
}

fn in_the_family(kind: KindRef) -> &'static DigitKind {
    DigitKind::of(kind).expect("only a kind of the family has a `VariantRef`")
}

/// A problem's variant, with all that stands above its rules.
pub(super) fn whole_variant(problem: &DigitProblem) -> &'static dyn Taught {
    in_the_family(problem.member.kind).0
}

/// Plain Sudoku, which is the default kind.
fn plain(size: usize, boxes: Boxes) -> Subject {
    let kind = kinds::default_kind();
    in_the_family(kind).subject(Board::of_size(kind, GridSize::square(size)).with_boxes(boxes))
}

impl Kind for DigitKind {
    fn about(&self) -> &'static About {
        self.0.about()
    }

    fn offer(&self, board: Board, symmetry: Option<Symmetry>) -> Offer {
        let size = board.grid_size();
        let range = self.0.range(size);
        let mut levels = range.top_level.and_below().to_vec();
        levels.retain(|&level| {
            symmetry.is_none_or(|symmetry| !range.impossible.contains(&(symmetry, level)))
        });
        levels.retain(|&level| !self.0.rules_out(board, level));
        let mut techniques = self.described(range.techniques);
        techniques.retain(|technique| !self.0.rules_out(board, technique.level));
        Offer {
            levels,
            techniques,
            fewest_clues: range.fewest_clues,
            can_be_used_up: range.can_be_used_up,
            standards: self.0.standards(size),
        }
    }

    fn least_effort(&self, size: GridSize, level: Level) -> f64 {
        // More givens bring a puzzle down towards the time of reading it. Sums cannot be eased so.
        match self.0.standards(size).into_iter().find(|standard| standard.level == level) {
            Some(standard) if !self.about().shared_keys.contains(&SharedKey::Clues) => {
                standard.share_of_least(LEAST_OF_BAND)
            }
            _ => logic::least_effort(self.0.cell_count(size), level as usize),
        }
    }

    fn is_timed(&self, size: GridSize) -> bool {
        self.0.is_timed(size)
    }

    fn orbits(&'static self, size: usize, symmetry: Symmetry) -> Orbits {
        if !self.about().shared_keys.contains(&SharedKey::Symmetry) {
            return Orbits::default();
        }
        let blank = DigitProblem::blank(self, size);
        let orbits = make::orbits(&blank, symmetry).into_iter();
        Orbits(
            orbits.map(|orbit| orbit.iter().map(|cell| blank.place_of(cell)).collect()).collect(),
        )
    }

    fn maker(&'static self, job: &Job) -> Result<Maker> {
        let job =
            DigitJob::for_job(self.blank(job.board), self.0.range(job.board.grid_size()), job)?;
        Ok(Box::new(move |wish, rng, budget| self.0.attempt(&job, wish, rng, budget)))
    }

    fn read(&'static self, record: &Record) -> Result<Box<dyn Problem>> {
        Ok(Box::new(DigitProblem::from_record(self, record)?))
    }

    fn figures(
        &self,
        board: Board,
        _: Extent,
        symbols: &Symbols,
        aids: Aids,
        purpose: Purpose,
    ) -> Vec<Figure> {
        let choices = choices(self.0, board.grid_size(), symbols, purpose).into_iter();
        Arrangement::figures(&Vec::from_iter(choices.map(|choice| choice.with_aids(aids))))
    }

    fn passes_for_sudoku(&self, board: Board) -> bool {
        self.about().id != kinds::default_kind().id()
            && self.about().fits_on_a_line
            && self.0.slots(board.grid_size()).len() == board.grid_size().area()
    }

    fn rules(&self, board: Board, symbols: &Symbols, words: &Words) -> String {
        let rules = self.0.rules_text(board, &values(board, symbols, words), words);
        rules + &word_rule(symbols, words)
    }

    fn rules_carried(
        &self,
        (from, _): (Board, &Symbols),
        (to, symbols): (Board, &Symbols),
        words: &Words,
    ) -> Option<String> {
        let but_for_values = |board: Board| self.0.rules_text(board, "", words);
        let key = if from.size == to.size { DigitWord::OtherSymbols } else { DigitWord::OtherGrid };
        (but_for_values(from) == but_for_values(to)).then(|| {
            words.fill(key, &[("size", &to.size), ("symbols", &values(to, symbols, words))])
                + &word_rule(symbols, words)
        })
    }

    fn example(&'static self, board: Board, symbols: &Symbols, words: &Words) -> Option<Example> {
        teach::example(self.subject(board), symbols, words)
    }

    fn teacher(&'static self) -> Option<&'static dyn Teacher> {
        Some(self)
    }
}

impl Teacher for DigitKind {
    fn ladder(&self) -> Vec<kinds::Technique> {
        self.described(self.0.grading().techniques)
    }

    fn needs_coordinates(&self, board: Board) -> bool {
        self.0.needs_coordinates(board.grid_size())
    }

    fn first_steps(
        &'static self,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Vec<FirstStep> {
        teach::first_steps(self.subject(board), symbols, words)
    }

    fn combinations(&self, words: &Words) -> Option<Reference> {
        self.0.combinations(words)
    }

    fn lesson(
        &'static self,
        technique: kinds::Technique,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Option<Lesson> {
        teach::lesson(Technique::named(technique.name)?, self.subject(board), symbols, words)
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

impl std::fmt::Debug for DigitKind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.about().id)
    }
}
