//! The rules of Binary, Star Battle, Bridges and Slitherlink, as their rules pages word them.

mod search;

use crate::newspaper::regions;
use search::{Domains, Rules, may_be, only};
use serde_json::Value;

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
}

impl Grid {
    fn cells(self) -> std::ops::Range<usize> {
        0..self.columns * self.rows
    }

    fn step(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.columns).checked_add_signed(down).filter(|&row| row < self.rows)?;
        let column = (cell % self.columns).checked_add_signed(right);
        Some(row * self.columns + column.filter(|&column| column < self.columns)?)
    }

    /// The rows, and the columns.
    fn lines(self) -> [Vec<Vec<usize>>; 2] {
        let row = |row| self.cells().filter(|cell| cell / self.columns == row).collect();
        let column = |column| self.cells().filter(|cell| cell % self.columns == column).collect();
        [(0..self.rows).map(row).collect(), (0..self.columns).map(column).collect()]
    }
}

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// Up to two solutions, as records write them; none for a record of any other kind.
pub(crate) fn solutions(record: &Value) -> Option<Vec<String>> {
    let columns = record["size"].as_u64().unwrap() as usize;
    let grid =
        Grid { columns, rows: record["height"].as_u64().map_or(columns, |rows| rows as usize) };
    let clues = record["clues"].as_str().unwrap_or("").chars();
    let clues: Vec<Option<usize>> = clues.map(|clue| Some(clue.to_digit(10)? as usize)).collect();
    let (rules, symbols) = match record["kind"].as_str().unwrap() {
        "binary" => (binary(grid, &clues, record["distinct_lines"] != false), ['0', '1']),
        "star-battle" => (star_battle(grid, record), ['.', '*']),
        "slitherlink" => (slitherlink(grid, &clues), ['.', '#']),
        "bridges" => return Some(bridges(grid, &clues)),
        _ => return None,
    };
    let written = |values: Vec<usize>| grid.cells().map(|cell| symbols[values[cell]]).collect();
    Some(rules.solutions().into_iter().map(written).collect())
}

fn binary(grid: Grid, givens: &[Option<usize>], has_distinct_lines: bool) -> Rules {
    let mut rules = Rules::new(givens.iter().map(|given| given.map_or(0b11, |digit| 1 << digit)));
    for lines in grid.lines() {
        for (index, line) in lines.iter().enumerate() {
            rules.total(line.clone(), line.len() / 2);
            for three in line.windows(3) {
                rules.require(three.into(), |digits| digits != [digits[0]; 3]);
            }
            for other in lines[..index].iter().filter(|_| has_distinct_lines) {
                let pairs: Vec<(usize, usize)> = line.iter().copied().zip(other.clone()).collect();
                rules.check(move |domains| {
                    pairs
                        .iter()
                        .any(|&(a, b)| only(domains[a]).is_none() || domains[a] != domains[b])
                });
            }
        }
    }
    rules
}

fn star_battle(grid: Grid, record: &Value) -> Rules {
    let mut rules = Rules::new(grid.cells().map(|_| 0b11));
    let regions = regions(record["regions"].as_str().unwrap().as_bytes(), grid.columns);
    for cells in grid.lines().concat().into_iter().chain(regions) {
        rules.total(cells, record["stars"].as_u64().unwrap() as usize);
    }
    for cell in grid.cells() {
        for other in
            [(0, 1), (1, -1), (1, 0), (1, 1)].iter().filter_map(|&way| grid.step(cell, way))
        {
            rules.require(vec![cell, other], |stars| stars != [1, 1]);
        }
    }
    rules
}

/// Whether all of `wanted` can be reached from the first of them.
fn are_joined(count: usize, wanted: &[usize], next: impl Fn(usize, &mut Vec<usize>)) -> bool {
    let mut is_reached = vec![false; count];
    let mut waiting = Vec::from_iter(wanted.first().copied());
    while let Some(at) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[at], true) {
            next(at, &mut waiting);
        }
    }
    wanted.iter().all(|&at| is_reached[at])
}

/// A cell is 1 inside the loop, and one more place stands for the margin. The loop is one, and
/// does not touch itself, if the inside is in one piece and so is the outside.
fn slitherlink(grid: Grid, numbers: &[Option<usize>]) -> Rules {
    let margin = numbers.len();
    let mut rules = Rules::new(grid.cells().map(|_| 0b11).chain([0b01]));
    let mut neighbours = vec![vec![]; margin + 1];
    for cell in grid.cells() {
        let beside = SIDES.map(|side| grid.step(cell, side).unwrap_or(margin));
        neighbours[cell] = beside.into();
        neighbours[margin].extend(beside.contains(&margin).then_some(cell));
        if let Some(number) = numbers[cell] {
            rules.require([&[cell], &beside[..]].concat(), move |sides| {
                sides[1..].iter().filter(|&&side| side != sides[0]).count() == number
            });
        }
        if let Some(far) = grid.step(cell, (1, 1)) {
            let block = vec![cell, cell + 1, far - 1, far];
            rules.require(block, |sides| sides != [0, 1, 1, 0] && sides != [1, 0, 0, 1]);
        }
    }
    rules.check(|domains| domains.iter().any(|&domain| may_be(domain, 1)));
    for side in [0, 1] {
        let neighbours = neighbours.clone();
        rules.check(move |domains: &Domains| {
            let known = Vec::from_iter((0..=margin).filter(|&at| only(domains[at]) == Some(side)));
            are_joined(margin + 1, &known, |at, next| {
                next.extend(neighbours[at].iter().filter(|&&other| may_be(domains[other], side)));
            })
        });
    }
    rules
}

/// Two islands that face each other, and the water between.
#[derive(Clone)]
struct Gap {
    ends: [usize; 2],
    water: Vec<usize>,
    symbols: [char; 3],
}

fn bridges(grid: Grid, numbers: &[Option<usize>]) -> Vec<String> {
    let islands: Vec<usize> = grid.cells().filter(|&cell| numbers[cell].is_some()).collect();
    let mut gaps = vec![];
    for &from in &islands {
        for (way, symbols) in [((0, 1), ['.', '-', '=']), ((1, 0), ['.', '|', 'H'])] {
            let ahead = std::iter::successors(grid.step(from, way), |&cell| grid.step(cell, way));
            let water = ahead.clone().take_while(|&cell| numbers[cell].is_none()).collect();
            let to = ahead.into_iter().find(|&cell| numbers[cell].is_some());
            gaps.extend(to.map(|to| Gap { ends: [from, to], water, symbols }));
        }
    }
    let mut rules = Rules::new(gaps.iter().map(|_| 0b111));
    let at =
        |cell: usize| Vec::from_iter((0..gaps.len()).filter(|&gap| gaps[gap].ends.contains(&cell)));
    let gaps_at: Vec<Vec<usize>> = grid.cells().map(at).collect();
    for &island in &islands {
        rules.total(gaps_at[island].clone(), numbers[island].unwrap());
    }
    for (index, gap) in gaps.iter().enumerate() {
        let crosses =
            |&other: &usize| gaps[other].water.iter().any(|cell| gap.water.contains(cell));
        for other in (0..index).filter(crosses) {
            rules.require(vec![index, other], |counts| counts.contains(&0));
        }
    }
    let ends: Vec<[usize; 2]> = gaps.iter().map(|gap| gap.ends).collect();
    rules.check(move |domains| {
        are_joined(gaps_at.len(), &islands, |island, next| {
            let open = gaps_at[island].iter().filter(|&&gap| domains[gap] > 1);
            next.extend(open.flat_map(|&gap| ends[gap]));
        })
    });
    let written = |counts: Vec<usize>| {
        let digit =
            |number: &Option<usize>| number.map_or('.', |number| char::from(b'0' + number as u8));
        let mut cells: Vec<char> = numbers.iter().map(digit).collect();
        for (gap, count) in gaps.iter().zip(counts).filter(|&(_, count)| count > 0) {
            gap.water.iter().for_each(|&cell| cells[cell] = gap.symbols[count]);
        }
        cells.into_iter().collect()
    };
    rules.solutions().into_iter().map(written).collect()
}
