//! A problem and its puzzle, as the rest of the program sees them. This is where their rules meet
//! the making, the painting and the teaching of their kind.

use super::kind::whole_variant;
use super::logic::{self, Candidate, Cell, CellSet, count};
use super::make;
use super::paint::{self, View};
use super::problem::{COUNTING_WORK, DigitProblem};
use super::puzzle::DigitPuzzle;
use super::teach::{self, cell_name};
use crate::draw::{Frame, Length, Style};
use crate::error::Result;
use crate::hash;
use crate::kinds::{
    Advice, Board, Boxes, Budget, Exhausted, Figure, Grade, Hint, Mistake, Motif, Ornament,
    Problem, Proof, Purpose, Record, SYMBOLS, Settings, Solutions, Solved, Spelling, Step, Symbols,
    Symmetry, Technique, Tutor,
};
use crate::text::Words;
use std::sync::Arc;

impl Problem for DigitProblem {
    fn board(&self) -> Board {
        Board { boxes: self.boxes, ..Board::of_size(self.member.kind, self.grid_size()) }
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
        let kind = hash::words_in(self.variant().about().id.as_bytes());
        let extra = self.extra.iter().flat_map(|extra| extra.identity());
        let tall = (self.boxes == Boxes::Tall).then_some(u64::MAX);
        hash::of_words(kind.chain(hash::words_in(&self.givens)).chain(extra).chain(tall))
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        Ok(match self.solutions()? {
            logic::Solutions::None => Solutions::None,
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

    fn likely_fault(&self) -> Option<String> {
        self.better_boxes().or_else(|| self.clash())
    }
}

impl DigitProblem {
    /// Says so if it is proper with its boxes the other way.
    fn better_boxes(&self) -> Option<String> {
        let other = if self.boxes == Boxes::Wide { Boxes::Tall } else { Boxes::Wide };
        let turned = self.clone().with_boxes(other);
        let is_proper =
            turned.boxes == other && matches!(turned.solutions(), Ok(logic::Solutions::One(_)));
        is_proper.then(|| format!(
            "it has exactly one solution with {other} boxes: add `--boxes {other}`, or `boxes = \"{other}\"` in a spec"
        ))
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
        if !rules.are_kept_by(&self.solution) {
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
        Grade { level: self.problem.variant().level(&self.problem, grade), ..grade }
    }

    fn effort(&self) -> f64 {
        logic::effort(&self.problem.rules(), &self.problem.givens)
    }

    fn fingerprint(&self) -> u64 {
        let problem = &self.problem;
        if whole_variant(problem).range(problem.grid_size()).is_scarce {
            return problem.identity();
        }
        logic::fingerprint(&problem.rules(), &problem.givens, &self.solution)
    }

    fn draw(&self, figure: &Figure, symbols: &Symbols, width: Length, style: &Style) -> Frame {
        let problem = &self.problem;
        let symbols = problem.board().symbols(symbols);
        let mut choices =
            paint::choices(whole_variant(problem), problem.grid_size(), &symbols, figure.purpose);
        let arrangement = choices.swap_remove(figure.index).with_aids(figure.aids);
        let view = match figure.purpose {
            Purpose::Puzzle => View::Clues,
            Purpose::Answer => View::Answer,
        };
        paint::draw(whole_variant(problem), self, view, &arrangement, width, style)
    }

    fn spelling(&self, word: &[char]) -> Option<Spelling> {
        paint::spelling(self, word)
    }

    fn ornament(&self, motif: Motif) -> Ornament {
        paint::ornament(whole_variant(&self.problem), &self.problem, motif)
    }

    fn tutor(&self) -> Option<&dyn Tutor> {
        Some(self)
    }
}

impl Tutor for DigitPuzzle {
    fn hint(&self, symbols: &Symbols, words: &Words) -> Hint {
        teach::hint(whole_variant(&self.problem), &self.problem, symbols, words)
    }

    fn advise(&self, progress: &str, symbols: &Symbols) -> Result<Advice> {
        let problem = &self.problem;
        let rules = problem.rules();
        let mut entries = vec![];
        let mut mistakes = vec![];
        for (place, (&slot, entry)) in problem.slots().iter().zip(progress.bytes()).enumerate() {
            let Some(cell) = slot.filter(|_| entry != SYMBOLS[0]) else { continue };
            let digit = self.solution[cell];
            if entry == SYMBOLS[usize::from(digit)] {
                entries.push(Candidate { cell, digit });
            } else {
                let name = teach::typed_cell_name(&rules, cell);
                mistakes.push(Mistake { place, name, is_given: problem.givens[cell] != 0 });
            }
        }
        let is_filled = |&cell: &Cell| {
            problem.givens[cell] != 0 || entries.iter().any(|entry| entry.cell == cell)
        };
        Ok(if !mistakes.is_empty() {
            Advice::Mistakes(mistakes)
        } else if problem.slots().iter().flatten().all(is_filled) {
            Advice::Solved
        } else {
            Advice::Next(teach::next_steps(
                whole_variant(problem),
                problem,
                entries.into_iter(),
                symbols,
            ))
        })
    }

    fn steps(&self) -> Vec<Step> {
        teach::explain(whole_variant(&self.problem), &self.problem)
    }

    fn techniques(&self) -> Vec<Technique> {
        let rules = self.problem.rules();
        let path = self.problem.path(&rules);
        path.iter().map(|step| logic::described(rules.grading, step.technique)).collect()
    }
}
