//! A Futoshiki's signs, as a record has them.

use crate::error::{Error, Result};
use crate::kinds::digits::logic::{Cell, Inequality};
use crate::kinds::digits::puzzle::{DigitProblem, ExtraClues};
use crate::kinds::digits::reading::own_list;
use crate::kinds::reading::square_name;
use crate::kinds::{OwnField, Record};
use itertools::Itertools;
use serde_json::Value;

const FIELD: &str = "less";

#[derive(Debug)]
pub struct Signs(Vec<Inequality>);

impl Signs {
    pub fn in_order(signs: impl IntoIterator<Item = Inequality>) -> Self {
        Self(signs.into_iter().sorted().dedup().collect())
    }

    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.0.iter().map(|sign| [sign.smaller.index(), sign.larger.index()])
    }

    pub fn of(problem: &DigitProblem) -> &[Inequality] {
        problem.extra::<Self>().map_or(&[], |signs| &signs.0)
    }
}

pub fn read(record: &Record, problem: DigitProblem) -> Result<DigitProblem> {
    let size = problem.grid_size();
    let mut signs = vec![];
    for (number, ends) in (1..).zip(own_list::<[usize; 2]>(record, FIELD, "[3, 4]")?) {
        let counting = format!("count the cells row by row, from 0 to {}", size.area() - 1);
        if let Some(cell) = ends.iter().find(|&&cell| cell >= size.area()) {
            let message = format!("sign {number} is at cell {cell}, which is outside the grid");
            return Err(Error::failure(message).hint(counting));
        }
        let [smaller, larger] = ends.map(Cell::new);
        let [one, other] = ends.map(|cell| square_name(size, cell));
        if !size.beside(smaller).any(|cell| cell == larger) {
            let message =
                format!("sign {number} joins {one} and {other}, which are not neighbours");
            return Err(Error::failure(message).hint(counting));
        }
        if signs.contains(&Inequality { smaller: larger, larger: smaller }) {
            let message = format!("sign {number} turns round the one between {one} and {other}");
            return Err(Error::failure(message).hint("remove one of the two"));
        }
        signs.push(Inequality { smaller, larger });
    }
    Ok(problem.with_extra(Signs::in_order(signs)))
}

/// The field of a record that holds these pairs of a smaller cell and a larger.
pub fn field(pairs: impl Iterator<Item = [usize; 2]>) -> OwnField {
    OwnField { name: FIELD, value: pairs.map(Value::from).collect() }
}

impl ExtraClues for Signs {
    fn write(&self, record: &mut Record) {
        record.own.push(field(self.pairs()));
    }

    fn identity(&self) -> Vec<u64> {
        self.pairs().map(|[smaller, larger]| (smaller << 16 | larger) as u64).collect()
    }
}
