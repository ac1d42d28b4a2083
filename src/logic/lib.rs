//! Rules, solution counters, human solving techniques, and the searches that choose a puzzle's
//! clues. Knows no record and no drawing.
//!
//! Nearly all of a search's time is spent here. It is a crate of its own so that it can be
//! optimised while the rest of a development build is not.

mod band;
mod budget;
pub mod cages;
mod chance;
mod constraint;
pub mod count;
pub mod dig;
mod effort;
mod fingerprint;

pub mod ladder;
pub mod nine;
mod polyomino;
mod position;
mod quick_singles;
pub mod regions;
mod rules;
pub mod second_solution;
mod sets;
mod step;
mod swaps;
mod technique;
mod techniques;
mod tester;

pub mod totals;

pub use band::Band;
pub use constraint::{Basis, Constraint, Substitution, Sum};
pub use count::Solutions;
pub use effort::{Estimate, effort, least_effort};
pub use fingerprint::fingerprint;

pub use polyomino::Polyomino;
pub use position::Position;
pub use rules::{Group, GroupId, Role, Rules, RulesBuilder, Site};
pub use sets::{Candidate, Cell, CellSet, Digit, Digits, Grid};
pub use step::{Escape, Evidence, Step};
pub use technique::{Rungs, Technique};
pub use tester::ClueTester;

pub use budget::{Budget, Exhausted};
pub use chance::{SeededRng, mix};
