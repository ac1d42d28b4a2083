//! A grid of givens with its solution.

use super::logic::{self, Candidate, Cell, Grid, count};
use super::paint::{self, Arrangement, View};
use super::problem::COUNTING_WORK;
use super::{DigitProblem, teach};
use crate::draw::{Frame, Length, Style};
use crate::error::Result;
use crate::kinds::{
    Advice, Budget, Figure, Grade, Hint, Level, Mistake, Motif, Ornament, Problem, Proof, Purpose,
    Puzzle, SYMBOLS, Solved, Spelling, Step, Symbols, Technique,
};
use crate::text::Words;
use std::any::Any;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct DigitPuzzle {
    pub problem: DigitProblem,
    pub solution: Grid,
}

impl DigitPuzzle {
    /// None if `puzzle` is of another family.
    pub fn of(puzzle: &Puzzle) -> Option<&Self> {
        (&*puzzle.solved as &dyn Any).downcast_ref()
    }

    pub fn at_level(self, level: Level) -> Puzzle {
        Puzzle::new(Arc::new(self), level)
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
        if problem.variant().range(problem.grid_size()).is_scarce {
            return problem.identity();
        }
        logic::fingerprint(&problem.rules(), &problem.givens, &self.solution)
    }

    fn draw(&self, figure: &Figure, symbols: &Symbols, width: Length, style: &Style) -> Frame {
        let problem = &self.problem;
        let symbols = problem.board().symbols(symbols);
        let mut choices =
            Arrangement::choices(problem.variant(), problem.grid_size(), &symbols, figure.purpose);
        let arrangement = choices.swap_remove(figure.index).with_aids(figure.aids);
        let view = match figure.purpose {
            Purpose::Puzzle => View::Clues,
            Purpose::Answer => View::Answer,
        };
        paint::draw(self, view, &arrangement, width, style)
    }

    fn spelling(&self, word: &[char]) -> Option<Spelling> {
        paint::spelling(self, word)
    }

    fn ornament(&self, motif: Motif) -> Ornament {
        paint::ornament(&self.problem, motif)
    }

    fn hint(&self, symbols: &Symbols, words: &Words) -> Hint {
        teach::hint(&self.problem, symbols, words)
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
            Advice::Next(teach::next_steps(problem, entries.into_iter(), symbols))
        })
    }

    fn steps(&self) -> Vec<Step> {
        teach::explain(&self.problem)
    }

    fn techniques(&self) -> Vec<Technique> {
        let rules = self.problem.rules();
        let path = self.problem.path(&rules);
        path.iter().map(|step| logic::described(rules.grading, step.technique)).collect()
    }
}
