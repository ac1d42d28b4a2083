//! Checking a step that argues from a run, a cage's operation or a sign.

use super::english::{bits, digit, items, parts, terms, value};
use super::{Excludes, Reader};
use crate::addends;
use crate::newspaper::Clue;

impl<'a> Reader<'a> {
    /// Checks the reason and its details, and says what they rule out; none for any other step.
    pub fn clue(&self, reason: &str, details: &[&str]) -> Option<Excludes<'a>> {
        if let Some([run, sum, cells]) = parts(reason, "the run {} needs {} in {}") {
            return Some(self.run(&format!("the run {run}"), sum, cells, details));
        }
        if let Some([smaller, larger, limits]) = parts(reason, "{} must be less than {}; {}") {
            return Some(self.sign([smaller, larger].map(|name| self.paper.cell(name)), limits));
        }
        let [first, equation] = parts(reason, "the cage at {} says that {}")?;
        let mut cages = self.paper.rules.printed.clues.iter();
        let cage = cages.find(|cage| cage.cells[0] == self.paper.cell(first))?;
        Some(self.cage(cage, equation, details))
    }

    fn run(&self, name: &str, sum: &str, cells: &str, details: &[&str]) -> Excludes<'a> {
        let paper = &self.paper;
        let (run, open) = (paper.group(name), self.cells(cells));
        let filled: Vec<usize> = run
            .iter()
            .filter(|cell| !open.contains(cell))
            .map(|&cell| paper.entries[cell])
            .collect();
        assert!(!filled.contains(&0) && filled.len() + open.len() == run.len(), "{name}");
        let rest = paper.rules.total_of(&run) - filled.iter().sum::<usize>() as i32;
        assert!(sum.split(" = ").all(|side| value(side) == rest), "{sum}");
        let unused = filled.iter().fold(0b11_1111_1110, |unused, digit| unused & !(1 << digit));
        let marked = open.iter().fold(0, |all, &cell| all | paper.marks[cell]);
        let combinations = |free: u32| -> Vec<u32> {
            let total = |set: u32| (1..=9).filter(|digit| set >> digit & 1 == 1).sum::<i32>();
            let makes_it =
                |&set: &u32| set.count_ones() as usize == open.len() && total(set) == rest;
            (0..1024).filter(|set| set & !free == 0).filter(makes_it).collect()
        };
        let assert_lists = |list: &str, free: u32| {
            let mut listed: Vec<u32> =
                items(list).iter().map(|way| bits(&way.replace(" + ", ", "))).collect();
            listed.sort_unstable();
            assert_eq!(listed, combinations(free), "{list}");
        };
        // With no more said, it follows from the total alone.
        let mut usable = addends(unused, open.len(), rest as usize).unwrap();
        for detail in details {
            if let Some([list]) = parts(detail, "That can only be {}") {
                assert_lists(list, unused);
            } else if let Some([digits]) = parts(detail, "No combination for that has {}") {
                assert_eq!(usable & bits(digits), 0, "{detail}");
                usable = !bits(digits);
            } else if let Some([list]) = parts(detail, "The numbers still marked make only {}") {
                assert_lists(list, marked);
            } else if let Some([needed]) =
                parts(detail, "Every way of making that needs {}, which has only one place")
            {
                let (needed, places) = (digit(needed), paper.places(&open, digit(needed)));
                assert!(combinations(marked).iter().all(|set| set >> needed & 1 == 1), "{detail}");
                return Box::new(move |(cell, digit)| places == [cell] && digit != needed);
            } else if detail.contains("marks") {
                return self.sum(open.iter().map(|&cell| (cell, 1)).collect(), rest, details);
            }
        }
        Box::new(move |(cell, digit)| open.contains(&cell) && usable >> digit & 1 == 0)
    }

    fn sign(&self, [smaller, larger]: [usize; 2], limits: &str) -> Excludes<'a> {
        let paper = &self.paper;
        assert!(paper.rules.printed.clues.iter().any(|sign| sign.cells == [smaller, larger]));
        let (mut most, mut least) = (usize::MAX, 0);
        for limit in items(limits) {
            let [name, claim] = parts(limit, "{} is {}").unwrap();
            let bound = digit(claim.rsplit(' ').next().unwrap());
            let allowed = match claim.split(' ').nth(1) {
                Some("most") => (2 << bound) - 1,
                Some("least") => !0 << bound,
                _ => 1 << bound,
            };
            assert!(self.allows_only(paper.cell(name), allowed), "{limit}");
            if paper.cell(name) == larger {
                assert!(!claim.contains("least"));
                most = bound;
            } else {
                assert!(paper.cell(name) == smaller && !claim.contains("most"));
                least = bound;
            }
        }
        Box::new(move |(cell, digit)| {
            (cell == smaller && digit >= most) || (cell == larger && digit <= least)
        })
    }

    fn cage(&self, cage: &Clue, equation: &str, details: &[&str]) -> Excludes<'a> {
        let paper = &self.paper;
        let (pattern, sign) = match &cage.operation[..] {
            "+" => ("{} = {}", " + "),
            "*" => ("{} = {}", " × "),
            "-" => ("{} differ by {}", " − "),
            "/" => ("one of {} is {} times the other", " ÷ "),
            _ => ("{} is {}", "="),
        };
        let [cells, result] = parts(equation, pattern).unwrap_or_else(|| panic!("{equation}?"));
        assert_eq!(
            (self.cells(&cells.replace(sign, ", ")), digit(result)),
            (cage.cells.clone(), cage.result)
        );
        let ways = cage.ways(&paper.marks, &|one, other| paper.rules.sees(one, other));
        let sorted = |mut way: Vec<usize>| {
            way.sort_unstable();
            way
        };
        let read = |list: &str| -> Vec<Vec<usize>> {
            let way = |way: &str| {
                terms(&way.replace(sign, " + ")).iter().map(|term| digit(&term.0)).collect()
            };
            let listed: Vec<Vec<usize>> = items(list).into_iter().map(way).collect();
            assert!(listed.iter().all(|way| cage.is_met_by(way)), "{list}");
            listed
        };
        let cells = cage.cells.clone();
        for detail in details {
            if let Some([list]) = parts(detail, "In that order, the marks allow only {}") {
                assert!(ways.iter().all(|way| read(list).contains(way)), "{detail}");
            } else if let Some([digits, list]) =
                parts(detail, "In that order, the only ways with {} are {}")
            {
                let mut with_them = ways
                    .iter()
                    .filter(|way| way.iter().any(|digit| bits(digits) >> digit & 1 == 1));
                assert!(with_them.all(|way| read(list).contains(way)), "{detail}");
            } else if let Some([list]) = parts(detail, "The marks allow only {}") {
                let listed: Vec<Vec<usize>> = read(list).into_iter().map(sorted).collect();
                assert!(ways.iter().all(|way| listed.contains(&sorted(way.clone()))), "{detail}");
            } else if let Some([needed, line]) =
                parts(detail, "Every way of making that puts {} in this cage’s part of {}")
            {
                let (needed, line) = (digit(needed), paper.group(line));
                let has_it = |way: &Vec<usize>| {
                    cells
                        .iter()
                        .zip(way)
                        .any(|(cell, &digit)| digit == needed && line.contains(cell))
                };
                assert!(ways.iter().all(has_it), "{detail}");
                return Box::new(move |(cell, digit)| {
                    digit == needed && line.contains(&cell) && !cells.contains(&cell)
                });
            }
        }
        Box::new(move |(cell, digit)| {
            let place = cells.iter().position(|&own| own == cell);
            place.is_some_and(|place| ways.iter().all(|way| way[place] != digit))
        })
    }
}
