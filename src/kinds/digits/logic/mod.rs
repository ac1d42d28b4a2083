//! Rules, solution counters and human solving techniques. Knows no variant and no drawing.

mod constraint;
pub mod count;
mod effort;
mod fingerprint;
mod grade;
pub mod ladder;
pub mod nine;
mod position;
mod rules;
mod second_solution;
mod sets;
mod step;
mod technique;
mod techniques;
mod tester;
#[cfg(test)]
mod tests;
pub mod totals;

pub use constraint::{Basis, Constraint, Substitution, Sum};
pub use count::Solutions;
pub use effort::effort;
pub use fingerprint::fingerprint;
pub use grade::grade;
pub use position::Position;
pub use rules::{Group, GroupId, Role, Rules, RulesBuilder, Site};
pub use sets::{Candidate, Cell, CellSet, Digit, Digits, Grid};
pub use step::{Escape, Evidence, Step};
pub use technique::{Rungs, Technique};
pub use tester::ClueTester;

use crate::kinds::{Boxes, Budget, Exhausted, Level};
