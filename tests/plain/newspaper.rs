//! The rules of Kakuro, Calcudoku, Futoshiki and Suguru, as their rules pages word them.

use crate::{Rules, numbers};
use serde_json::Value;

/// Cells whose numbers must pass a test.
#[derive(Clone)]
pub struct Clue {
    pub cells: Vec<usize>,
    /// `+`, `-`, `*`, `/`, `=`, or `<` for a sign.
    pub operation: String,
    pub result: usize,
}

impl Clue {
    pub fn is_met_by(&self, numbers: &[usize]) -> bool {
        let (larger, smaller) = (numbers.iter().max().unwrap(), numbers.iter().min().unwrap());
        match &self.operation[..] {
            "+" | "=" => numbers.iter().sum::<usize>() == self.result,
            "*" => numbers.iter().product::<usize>() == self.result,
            "-" => larger - smaller == self.result,
            "/" => smaller * self.result == *larger,
            "<" => numbers[0] < numbers[1],
            other => panic!("{other}?"),
        }
    }

    /// Every choice of `marks` that meets it, with no repeat between cells that see each other.
    pub fn ways(&self, marks: &[u32], sees: &dyn Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
        let mut ways = vec![vec![]];
        for (index, &cell) in self.cells.iter().enumerate() {
            let seen: Vec<usize> = (0..index).filter(|&at| sees(cell, self.cells[at])).collect();
            let longer = |way: &Vec<usize>| -> Vec<Vec<usize>> {
                let is_free = |digit: &usize| {
                    marks[cell] >> digit & 1 == 1 && seen.iter().all(|&at| way[at] != *digit)
                };
                (1..=9).filter(is_free).map(|digit| [&way[..], &[digit]].concat()).collect()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.retain(|way| self.is_met_by(way));
        ways
    }

    /// Leaves its cells only the marks that are in one of `ways`.
    pub fn keep(&self, ways: &[Vec<usize>], marks: &mut [u32]) {
        for (index, &cell) in self.cells.iter().enumerate() {
            marks[cell] = ways.iter().fold(0, |kept, way| kept | 1 << way[index]);
        }
    }
}

/// None for a record of any other kind.
pub(crate) fn rules(record: &Value) -> Option<Rules> {
    let columns = record["size"].as_u64().unwrap() as usize;
    let rows = record["height"].as_u64().map_or(columns, |rows| rows as usize);
    let items = |field: &str| record[field].as_array().unwrap().iter();
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let latin = || {
        let row = |line: usize| (0..columns).map(|at| line * columns + at).collect();
        let column = |line: usize| (0..columns).map(|at| at * columns + line).collect();
        // With no boxes, the rows stand in for them.
        let houses = (0..columns).flat_map(|line| [row(line), column(line), row(line)]).collect();
        Rules { digits: columns, columns, houses, ..Rules::default() }
    };
    Some(match record["kind"].as_str().unwrap() {
        "kakuro" => {
            let cages: Vec<(Vec<usize>, usize)> =
                items("runs").map(|run| (numbers(&run["cells"]), number(&run["sum"]))).collect();
            let full = cages.iter().filter(|(cells, _)| cells.len() == 9);
            let houses = full.map(|(cells, _)| cells.clone()).collect();
            Rules { digits: 9, columns, houses, cages, has_runs: true, ..Rules::default() }
        }
        "calcudoku" => {
            let cage = |cage: &Value| Clue {
                cells: numbers(&cage["cells"]),
                operation: cage["op"].as_str().unwrap().into(),
                result: number(&cage["result"]),
            };
            Rules { clues: items("operations").map(cage).collect(), ..latin() }
        }
        "futoshiki" => {
            let sign = |ends| Clue { cells: numbers(ends), operation: "<".into(), result: 0 };
            Rules { clues: items("less").map(sign).collect(), ..latin() }
        }
        "suguru" => {
            let corners = (0..columns * (rows - 1)).filter(|at| at % columns < columns - 1);
            let blocks =
                corners.map(|at| vec![at, at + 1, at + columns, at + columns + 1]).collect();
            let houses = regions(record["regions"].as_str().unwrap().as_bytes(), columns);
            Rules { digits: 9, houses, blocks, ..Rules::default() }
        }
        _ => return None,
    })
}

/// Connected cells with the same letter.
pub(crate) fn regions(letters: &[u8], columns: usize) -> Vec<Vec<usize>> {
    let mut leaders: Vec<usize> = (0..letters.len()).collect();
    for cell in 0..letters.len() {
        let before = [(cell % columns > 0).then(|| cell - 1), cell.checked_sub(columns)];
        for other in before.into_iter().flatten().filter(|&other| letters[other] == letters[cell]) {
            let (lost, kept) = (leaders[cell], leaders[other]);
            leaders.iter_mut().filter(|leader| **leader == lost).for_each(|leader| *leader = kept);
        }
    }
    let region = |leader| (0..letters.len()).filter(|&cell| leaders[cell] == leader).collect();
    (0..letters.len()).map(region).filter(|cells: &Vec<usize>| !cells.is_empty()).collect()
}

/// Narrows `marks` by each clue and each run that has few choices; none if one cannot be met.
pub(crate) fn narrow(rules: &Rules, marks: &mut [u32]) -> Option<()> {
    let columns = rules.columns;
    let run = |(cells, total): &(Vec<usize>, usize)| Clue {
        cells: cells.clone(),
        operation: "+".into(),
        result: *total,
    };
    let runs: Vec<Clue> = rules.cages.iter().filter(|_| rules.has_runs).map(run).collect();
    let in_line = |one: usize, other: usize| {
        one / columns == other / columns || one % columns == other % columns
    };
    let mut before = vec![0; marks.len()];
    while before != marks {
        let last = std::mem::replace(&mut before, marks.to_vec());
        for clue in rules.clues.iter().chain(&runs) {
            let choices: u64 =
                clue.cells.iter().map(|&cell| u64::from(marks[cell].count_ones())).product();
            if choices <= 800 && clue.cells.iter().any(|&cell| marks[cell] != last[cell]) {
                let ways = Some(clue.ways(marks, &in_line)).filter(|ways| !ways.is_empty())?;
                clue.keep(&ways, marks);
            }
        }
    }
    Some(())
}
