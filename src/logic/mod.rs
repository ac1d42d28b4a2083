//! Rules, solution counters and human solving techniques. Knows no kinds and no drawing.

mod boxes;
mod budget;
pub mod count;
mod effort;
mod fingerprint;
mod grade;
pub mod ladder;
pub mod nine;
mod position;
mod referee;
mod rival;
mod rules;
mod sets;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
pub mod totals;

pub use boxes::Boxes;
pub use budget::{Budget, Exhausted};
pub use count::Solutions;
pub use effort::effort;
pub use fingerprint::{fingerprint, mix};
pub use grade::Grade;
pub use position::Position;
pub use referee::Referee;
pub use rules::{Basis, GroupId, Link, Role, Rules, RulesBuilder, Site, Sum};
pub use sets::{Candidate, Cell, CellSet, Digit, Digits, Grid};
pub use step::{Escape, Evidence, Step};
pub use technique::{Level, Technique};
