//! A problem and its puzzle, as the rest of the program sees them. This is where their rules meet
//! the making, the painting and the teaching of their kind.

use super::logic::{self, CellSet, count};
use super::make;
use super::paint::{self, View};
use super::puzzle::{COUNTING_WORK, DigitProblem, DigitPuzzle};
use super::rings::Rings;
use super::teach::cell_name;
use super::words::DigitWord;
use crate::draw::{Frame, Length, Style};
use crate::error::Result;
use crate::hash;
use crate::kinds::{
    Board, Boxes, Budget, Exhausted, Extent, Figure, Grade, Motif, Ornament, Panel, Problem, Proof,
    Purpose, Record, RingedText, Settings, Solutions, Solved, Spelling, Symbols, Symmetry, Tutor,
};
use crate::message::{Message, either};
use crate::text::Words;
use std::sync::Arc;

impl Problem for DigitProblem {
    fn board(&self) -> Board {
        Board { boxes: self.boxes, ..Board::of_size(self.kind, self.grid_size()) }
    }

    fn record(&self) -> Record {
        let mut record =
            Record { clues: Some(self.line(&self.givens)), ..Record::of(self.board()) };
        if let Some(extra) = &self.extra {
            extra.write(&mut record);
        }
        record
    }

    fn identity(&self) -> u64 {
        let kind = hash::words_in(self.kind.id().as_bytes());
        let extra = self.extra.iter().flat_map(|extra| extra.identity());
        let tall = (self.boxes == Boxes::Tall).then_some(u64::MAX);
        hash::of_words(kind.chain(hash::words_in(&self.givens)).chain(extra).chain(tall))
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        Ok(match self.solutions()? {
            logic::Solutions::None => Solutions::None,
            logic::Solutions::One(solution) if !self.spells_its_message(&solution) => {
                Solutions::None
            }
            logic::Solutions::One(solution) => {
                Solutions::One(Arc::new(DigitPuzzle { problem: self.clone(), solution }))
            }
            logic::Solutions::Many => Solutions::Many,
        })
    }

    fn respects(&self, symmetry: Symmetry) -> bool {
        self.extra.as_ref().is_none_or(|extra| extra.respects(&make::images(self.size, symmetry)))
    }

    fn meets(&self, settings: &Settings) -> bool {
        self.extra.as_ref().is_none_or(|extra| extra.meets(settings))
    }

    fn likely_fault(&self) -> Option<Message> {
        let misspelt = || match Rings::of(self).map(|_| self.solutions())? {
            Ok(logic::Solutions::One(_)) => {
                Some("its `message_cells` do not spell its `message`".into())
            }
            _ => None,
        };
        misspelt().or_else(|| self.better_boxes()).or_else(|| self.clash().map(Message::from))
    }
}

impl DigitProblem {
    fn spells_its_message(&self, solution: &[logic::Digit]) -> bool {
        Rings::of(self).is_none_or(|rings| rings.are_spelt_by(solution))
    }

    /// Says so if it is proper with its boxes the other way.
    fn better_boxes(&self) -> Option<Message> {
        let other = if self.boxes == Boxes::Wide { Boxes::Tall } else { Boxes::Wide };
        let turned = self.clone().with_boxes(other);
        let is_proper =
            turned.boxes == other && matches!(turned.solutions(), Ok(logic::Solutions::One(_)));
        is_proper.then(|| either(format!(
            "it has exactly one solution with {other} boxes: add `--boxes {other}`, or `boxes = \"{other}\"` in a spec"
        ), format!("it has exactly one solution with {other} boxes: set `section.boxes = \"{other}\"`")))
    }

    /// Names two givens that see each other and are equal, if there are any.
    fn clash(&self) -> Option<String> {
        let rules = self.rules();
        let given = CellSet::filled(&self.givens);
        let (cell, twin) = given.iter().find_map(|cell| {
            let peers = rules.peers[cell] & given;
            Some((cell, peers.iter().find(|&peer| self.givens[peer] == self.givens[cell])?))
        })?;
        let [first, second] = [cell, twin].map(|cell| cell_name(&rules, cell, Words::english()));
        Some(format!("{first} and {second} both hold {}", self.givens[cell]))
    }
}

impl Solved for DigitPuzzle {
    fn problem(&self) -> &dyn Problem {
        &self.problem
    }

    fn solution(&self) -> String {
        self.problem.line(&self.solution)
    }

    /// No maker asks the general counter whether its clues are enough. A quick proof differs only
    /// for classic 9x9, where it uses the fast counter.
    fn is_proved(&self, proof: Proof) -> bool {
        let rules = self.problem.rules();
        // The counters also fill the makers' grids, so the solution is checked without them.
        if !rules.are_kept_by(&self.solution) || !self.problem.spells_its_message(&self.solution) {
            return false;
        }
        let counter = match proof {
            Proof::Independent => count::plain,
            Proof::Quick => count::solutions,
        };
        let found = counter(&rules, &self.problem.givens, &mut Budget::new(COUNTING_WORK));
        matches!(found, Ok(logic::Solutions::One(only)) if only == self.solution)
    }

    fn grade(&self) -> Grade {
        let grade = logic::grade(&self.problem.rules(), &self.problem.givens);
        Grade { level: (self.problem.variant.level)(&self.problem, grade), ..grade }
    }

    fn effort(&self) -> f64 {
        logic::effort(&self.problem.rules(), &self.problem.givens)
    }

    fn fingerprint(&self) -> u64 {
        let problem = &self.problem;
        if (problem.definition().making.range)(problem.grid_size()).is_scarce {
            return problem.identity();
        }
        logic::fingerprint(&problem.rules(), &problem.givens, &self.solution)
    }

    fn draw(&self, figure: &Figure, symbols: &Symbols, width: Length, style: &Style) -> Frame {
        let (board, painting) = (self.problem.board(), &self.problem.definition().painting);
        let mut choices = painting.choices_with(
            self.extent(),
            board.grid_size(),
            &board.symbols(symbols),
            figure.purpose,
        );
        let mut arrangement = choices.swap_remove(figure.index).with_aids(figure.aids);
        arrangement.symbols = self.message_symbols().unwrap_or(arrangement.symbols);
        let view = match figure.purpose {
            Purpose::Puzzle => View::Clues,
            Purpose::Answer => View::Answer,
        };
        paint::draw(painting, self, &view, &arrangement, width, style)
    }

    fn spelling(&self, word: &[char]) -> Option<Spelling> {
        paint::spelling(self, word)
    }

    fn hiding(&self, message: &RingedText) -> Option<Arc<dyn Solved>> {
        Some(Arc::new(make::hiding(self, message)?))
    }

    fn message_symbols(&self) -> Option<Symbols> {
        Rings::of(&self.problem).map(Rings::symbols)
    }

    fn extent(&self) -> Extent {
        Rings::of(&self.problem).map_or(Extent::NONE, |rings| rings.answer_lines().extent())
    }

    fn panel(&self, words: &Words) -> Option<Panel> {
        let blanks = Rings::of(&self.problem)?.text.blanks(words.get(DigitWord::RingedCells));
        Some(Panel { blanks: Some(blanks), ..Panel::default() })
    }

    fn ornament(&self, motif: Motif) -> Ornament {
        paint::ornament(&self.problem.definition().painting, &self.problem, motif)
    }

    fn tutor(&self) -> Option<&dyn Tutor> {
        Some(self)
    }
}
