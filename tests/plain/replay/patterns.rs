//! Checking a pattern of marks against the paper.

use super::english::{bits, digit, items, parts};
use super::{Excludes, Mark, Reader, is_within};
use crate::paper::{KEY, Layout};

impl<'a> Reader<'a> {
    /// Checks any other reason, and says what it rules out.
    pub fn pattern(&self, reason: &str) -> Excludes<'a> {
        let paper = &self.paper;
        if parts::<1>(reason, "everything else is ruled out of {}").is_some() {
            return Box::new(|_| false);
        }
        if let Some([value, house]) = parts(reason, "{} has only one place left in {}") {
            let (value, places) = (digit(value), paper.places(&paper.group(house), digit(value)));
            return Box::new(move |(cell, other)| places == [cell] && other != value);
        }
        if let Some([from, to, claim]) = parts(reason, "{} in A stands for {} in B, and {}") {
            let ((known, value), _) = self.claim(claim);
            let (from, to) = (digit(from), digit(to));
            let (expected, copy) =
                if known < 81 { (from, (known + 81, to)) } else { (to, (known - 81, from)) };
            assert_eq!(
                (paper.entries[KEY + from - 1], paper.entries[known], value),
                (to, expected, expected)
            );
            return Box::new(move |(cell, other)| cell == copy.0 && other != copy.1);
        }
        if let Some([corners, digits, escape]) = parts(
            reason,
            "if {} held only {}, those could swap and there would be two solutions; {}",
        ) {
            return self.rectangle(self.cells(corners), bits(digits), escape);
        }
        if let Some([house, value, cells, other]) =
            parts(reason, "{} has room for {} only in {}, so it can go nowhere else in {}")
        {
            let (value, cells, other) = (digit(value), self.cells(cells), paper.group(other));
            assert!(
                is_within(&paper.places(&paper.group(house), value), &cells)
                    && is_within(&cells, &other),
                "{reason}"
            );
            return Box::new(move |(cell, digit)| {
                digit == value && other.contains(&cell) && !cells.contains(&cell)
            });
        }
        if let Some([house, value, cells, others]) =
            parts(reason, "{} has room for {} only in {}, which rules it out of {} in any case")
        {
            let (value, cells, others) = (digit(value), self.cells(cells), self.cells(others));
            assert!(is_within(&paper.places(&paper.group(house), value), &cells), "{reason}");
            let excludes = self.one_of(cells.into_iter().map(|cell| (cell, value)).collect());
            return Box::new(move |mark| others.contains(&mark.0) && excludes(mark));
        }
        if let Some([house, digits, cells]) =
            parts(reason, "{} has room for {} only in {}, so nothing else can go there")
        {
            let (house, cells) = (paper.group(house), self.cells(cells));
            let is_confined = |value: &&str| is_within(&paper.places(&house, digit(value)), &cells);
            assert!(
                items(digits).iter().all(is_confined) && items(digits).len() == cells.len(),
                "{reason}"
            );
            let digits = bits(digits);
            return Box::new(move |(cell, digit)| {
                cells.contains(&cell) && digits >> digit & 1 == 0
            });
        }
        if let Some([cells, digits, group]) =
            parts(reason, "{} allow only {} between them, and so use those up in {}")
        {
            let (group, cells, digits) = (paper.group(group), self.cells(cells), bits(digits));
            assert!(cells.iter().all(|&cell| self.allows_only(cell, digits)), "{reason}");
            assert!(
                is_within(&cells, &group) && cells.len() == digits.count_ones() as usize,
                "{reason}"
            );
            return Box::new(move |(cell, digit)| {
                digits >> digit & 1 == 1 && group.contains(&cell) && !cells.contains(&cell)
            });
        }
        if let Some([base, value, cover, _]) =
            parts(reason, "{} have room for {} only in {}, so those get theirs from among {}")
        {
            assert_eq!(items(base).len(), items(cover).len());
            let (value, base, cover) =
                (digit(value), self.groups(base).concat(), self.groups(cover).concat());
            assert!(is_within(&paper.places(&base, value), &cover), "{reason}");
            return Box::new(move |(cell, digit)| {
                digit == value && cover.contains(&cell) && !base.contains(&cell)
            });
        }
        if let Some([claims, holders, value]) =
            parts(reason, "{}; whichever the first is, {} must be {}")
        {
            return self.wing(claims, self.cells(holders), digit(value));
        }
        let [first, links, one, other] = parts(reason, "if {}, then {}; so either {} or {}")
            .unwrap_or_else(|| panic!("{reason}?"));
        self.chain(first, links, [one, other])
    }

    /// At least one of `marks` is true, so whatever clashes with them all is false.
    fn one_of(&self, marks: Vec<Mark>) -> Excludes<'a> {
        let rules = self.paper.rules;
        Box::new(move |struck| marks.iter().all(|&mark| clash(rules, mark, struck)))
    }

    fn wing(&self, claims: &str, holders: Vec<usize>, value: usize) -> Excludes<'a> {
        // Each cell's name starts a claim, and the digits after it are its marks.
        let mut cells: Vec<(usize, u32)> = vec![];
        for item in items(claims) {
            let (name, mark) =
                item.rsplit_once(" is ").map_or((None, item), |(name, mark)| (Some(name), mark));
            cells.extend(name.map(|name| (self.paper.cell(name), 0)));
            cells.last_mut().unwrap().1 |= 1 << digit(mark);
        }
        assert!(cells.iter().all(|&(cell, marks)| self.allows_only(cell, marks)), "{claims}");
        let (pivot, marks) = cells[0];
        for choice in (1..=16).filter(|choice| marks >> choice & 1 == 1) {
            let is_forced = |&(cell, marks): &(usize, u32)| {
                holders.contains(&cell)
                    && self.paper.rules.sees(pivot, cell)
                    && marks & !(1 << choice) == 1 << value
            };
            assert!(
                (choice == value && holders.contains(&pivot)) || cells[1..].iter().any(is_forced),
                "{claims}"
            );
        }
        self.one_of(holders.into_iter().map(|cell| (cell, value)).collect())
    }

    fn chain(&self, first: &str, links: &str, ends: [&str; 2]) -> Excludes<'a> {
        let (start, mut is_true) = self.claim(first);
        assert!(!is_true);
        let mut at = start;
        for link in links.split(", so ") {
            let [claim, house] =
                parts(link, "{} (its only other place in {})").unwrap_or([link, ""]);
            let (next, is_next_true) = self.claim(claim);
            let follows = match (is_true, house) {
                (true, _) => clash(self.paper.rules, at, next),
                (false, "") => at.0 == next.0 && self.allows_only(at.0, 1 << at.1 | 1 << next.1),
                (false, house) => {
                    at.1 == next.1
                        && is_within(
                            &self.paper.places(&self.paper.group(house), at.1),
                            &[at.0, next.0],
                        )
                }
            };
            assert!(follows && is_next_true != is_true, "{link}");
            (at, is_true) = (next, is_next_true);
        }
        assert_eq!(ends.map(|end| self.claim(end)), [(start, true), (at, is_true)]);
        self.one_of(vec![start, at])
    }

    fn rectangle(&self, corners: Vec<usize>, digits: u32, escape: &str) -> Excludes<'a> {
        let rules = self.paper.rules;
        let is_even = |house: &Vec<usize>| {
            corners.iter().filter(|cell| house.contains(cell)).count() % 2 == 0
        };
        assert!(
            rules.printed.houses.iter().all(is_even)
                && corners.iter().all(|&cell| rules.givens[cell] == 0)
        );
        let are_bare_but = |roof: &[usize]| {
            corners.iter().all(|cell| roof.contains(cell) || self.allows_only(*cell, digits))
        };
        if let Some([corner]) = parts(escape, "only {} can hold something else") {
            let corner = self.paper.cell(corner);
            assert!(are_bare_but(&[corner]), "{escape}");
            return Box::new(move |(cell, digit)| cell == corner && digits >> digit & 1 == 1);
        }
        if let Some([value, roof]) = parts(escape, "the only way out is {} in {}") {
            let roof = self.cells(roof);
            assert!(
                are_bare_but(&roof)
                    && roof.iter().all(|&cell| self.allows_only(cell, digits | bits(value))),
                "{escape}"
            );
            return self.one_of(roof.into_iter().map(|cell| (cell, digit(value))).collect());
        }
        let [house, value, roof] =
            parts(escape, "{} has room for {} only in {}, so the other must hold neither").unwrap();
        let (value, roof) = (digit(value), self.cells(roof));
        assert!(
            are_bare_but(&roof)
                && is_within(&self.paper.places(&self.paper.group(house), value), &roof),
            "{escape}"
        );
        Box::new(move |(cell, digit)| {
            roof.contains(&cell) && digit != value && digits >> digit & 1 == 1
        })
    }
}

fn clash(rules: &Layout, one: Mark, other: Mark) -> bool {
    if one.0 == other.0 { one.1 != other.1 } else { one.1 == other.1 && rules.sees(one.0, other.0) }
}
