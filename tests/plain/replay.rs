//! Follows a hint from its English words and the givens alone. It panics at any sentence that it
//! cannot read, any reason that is not true on its paper, and any outcome that does not follow.

use crate::paper::{KEY, Layout, Paper, Terms};
use serde_json::Value;

/// What a hint came to.
#[derive(Debug)]
pub struct Replay {
    /// The name of each step's technique.
    pub techniques: Vec<String>,
    /// The last entry, as its place in the record and its digit, if the reader had not made it already.
    pub freed: Option<(usize, usize)>,
    /// How many marks the steps took away.
    pub struck: u32,
}

/// A cell and a digit.
type Mark = (usize, usize);
/// Whether a step's reason rules a mark out.
type Excludes<'a> = Box<dyn Fn(Mark) -> bool + 'a>;

/// How far the reader has got before opening the hints.
#[derive(Clone, Copy)]
pub enum Start {
    Givens,
    Singles,
    /// All that the rules alone allow.
    Stuck,
}

pub fn replay(record: &Value, hint: &str, how_far: Start) -> Replay {
    let layout = Layout::of(record);
    let mut paper = Paper::new(&layout);
    match how_far {
        Start::Givens => {}
        Start::Singles => while paper.marks_go(Paper::place_singles) {},
        Start::Stuck => paper.fill_in(),
    }
    let start = paper.clone();
    let mut reader = Reader { paper, last: None };
    let mut techniques = vec![];
    let mut minds_cages = false;
    for line in hint.replace('\u{a0}', " ").lines() {
        match line.split_once(": ") {
            Some((technique, rest)) => {
                techniques.push(technique.into());
                reader.step(rest.trim_end_matches('.').split(". ").collect());
            }
            None if line.starts_with("At every step, keep only the marks") => {
                minds_cages = matches!(how_far, Start::Stuck)
            }
            None => panic!("{line}?"),
        }
        while minds_cages && reader.paper.marks_go(Paper::keep_to_totals) {}
    }
    let count = |paper: &Paper| paper.marks.iter().map(|marks| marks.count_ones()).sum::<u32>();
    let freed = reader.last.filter(|&(cell, _)| start.entries[cell] == 0);
    Replay { techniques, freed, struck: count(&start) - count(&reader.paper) }
}

/// What stands for each `{}` of `pattern` in `text`.
fn parts<'t, const N: usize>(text: &'t str, pattern: &str) -> Option<[&'t str; N]> {
    let mut pieces = pattern.split("{}");
    let mut rest = text.strip_prefix(pieces.next()?)?;
    let mut found = vec![];
    for piece in pieces {
        let (part, after) = if piece.is_empty() { (rest, "") } else { rest.split_once(piece)? };
        found.push(part);
        rest = after;
    }
    found.try_into().ok().filter(|_| rest.is_empty())
}

fn items(list: &str) -> Vec<&str> {
    list.split(", ")
        .flat_map(|item| item.split(" and "))
        .flat_map(|item| item.split(" or "))
        .collect()
}

fn digit(text: &str) -> usize {
    text.parse().unwrap_or_else(|_| panic!("{text} is no digit"))
}

fn bits(digits: &str) -> u32 {
    items(digits).into_iter().fold(0, |all, each| all | 1 << digit(each))
}

fn is_within(some: &[usize], all: &[usize]) -> bool {
    some.iter().all(|cell| all.contains(cell))
}

/// The terms of `a + b − c`, each with its sign.
fn terms(expression: &str) -> Vec<(String, i32)> {
    let marked = format!(" + {expression}")
        .replace(" + − ", " − ")
        .replace(" + ", "|+")
        .replace(" − ", "|-");
    marked
        .split('|')
        .skip(1)
        .map(|term| (term[1..].into(), if term.starts_with('-') { -1 } else { 1 }))
        .collect()
}

fn value(expression: &str) -> i32 {
    let product = |term: &str| {
        term.split(" × ")
            .map(|factor| factor.replace('−', "-").parse::<i32>().unwrap())
            .product::<i32>()
    };
    terms(expression).iter().map(|(term, sign)| product(term) * sign).sum()
}

struct Reader<'a> {
    paper: Paper<'a>,
    last: Option<Mark>,
}

impl<'a> Reader<'a> {
    fn cells(&self, list: &str) -> Vec<usize> {
        items(list).into_iter().map(|name| self.paper.cell(name)).collect()
    }

    fn groups(&self, list: &str) -> Vec<Vec<usize>> {
        items(list).into_iter().map(|name| self.paper.group(name)).collect()
    }

    /// `r1c2 is 3`, or `r1c2 is not 3`.
    fn claim(&self, text: &str) -> (Mark, bool) {
        let [cell, rest] = parts(text, "{} is {}").unwrap();
        let denied = rest.strip_prefix("not ");
        ((self.paper.cell(cell), digit(denied.unwrap_or(rest))), denied.is_none())
    }

    fn allows_only(&self, cell: usize, digits: u32) -> bool {
        self.paper.marks[cell] & !digits == 0
    }

    fn step(&mut self, sentences: Vec<&str>) {
        if let Some([claims, from, to]) = parts(sentences[0], "{}, so {} in A stands for {} in B") {
            let [((a, _), _), ((b, _), _)] = [0, 1].map(|at| self.claim(items(claims)[at]));
            assert_eq!(
                (a + 81, self.paper.entries[a], self.paper.entries[b]),
                (b, digit(from), digit(to))
            );
            return self.paper.place(KEY + digit(from) - 1, digit(to));
        }
        let equation = self.equation(sentences[0]);
        if let (Some(([(cell, 1)], total)), None | Some(&"Fill in what follows")) = (
            equation.as_ref().map(|(terms, total)| (&terms[..], *total as usize)),
            sentences.get(1),
        ) {
            assert!(self.paper.marks[*cell] >> total & 1 == 1);
            self.paper.place(*cell, total);
            self.last = Some((*cell, total));
        }
        let excludes = match equation {
            Some((terms, total)) => self.sum(terms, total, &sentences[1..]),
            None => self.pattern(sentences[0]),
        };
        for sentence in &sentences[1..] {
            self.outcome(sentence, &excludes);
        }
    }

    fn outcome(&mut self, sentence: &str, excludes: &Excludes) {
        let strike = |reader: &Self, cells: &str, digits: u32| -> Vec<Mark> {
            let cells = reader.cells(cells);
            let marks = cells.iter().flat_map(|&cell| (1..=16).map(move |digit| (cell, digit)));
            marks
                .filter(|&(cell, digit)| (digits & reader.paper.marks[cell]) >> digit & 1 == 1)
                .collect()
        };
        let mut placed = None;
        let struck: Vec<Mark> = if let Some([cell, value]) = parts(sentence, "So {} is {}") {
            placed = Some((self.paper.cell(cell), digit(value)));
            strike(self, cell, !bits(value))
        } else if let Some([sets]) = parts(sentence, "Remove {}") {
            let sets = sets.split("; ").map(|set| parts(set, "{} from {}").unwrap());
            sets.flat_map(|[digits, cells]| strike(self, cells, bits(digits))).collect()
        } else if let Some([sets]) = parts(sentence, "That leaves {}") {
            let sets = sets.split("; ").map(|set| set.split_once(" for ").unwrap());
            sets.flat_map(|(digits, cells)| strike(self, cells, !bits(digits))).collect()
        } else if sentence == "Fill in what follows" {
            return self.paper.fill_in();
        } else {
            let is_of_a_sum = ["Without the", "The marks allow", "Some marks"];
            return assert!(
                is_of_a_sum.iter().any(|start| sentence.starts_with(start)),
                "{sentence}?"
            );
        };
        for (cell, digit) in struck {
            assert!(
                excludes((cell, digit)),
                "the reason does not rule out {digit} at {cell}: {sentence}"
            );
            self.paper.marks[cell] &= !(1 << digit);
        }
        if let Some((cell, digit)) = placed {
            assert_eq!(self.paper.marks[cell], 1 << digit, "{sentence}");
            self.paper.place(cell, digit);
            self.last = placed;
        }
    }

    /// The sum that a reason arrives at, once its working has been done again from the page.
    fn equation(&self, reason: &str) -> Option<(Terms, i32)> {
        let rules = self.paper.rules;
        let whole = (1..=rules.printed.digits as i32).sum::<i32>();
        let printed = |groups: Vec<Vec<usize>>, sign: i32| -> Vec<(Vec<usize>, i32, i32)> {
            groups.into_iter().map(|cells| (cells.clone(), rules.total_of(&cells), sign)).collect()
        };
        let against_cages = |houses: &str, sign: i32| {
            let houses = self.groups(houses);
            let area = houses.concat();
            let counts = |cage: &&Vec<usize>| {
                if sign > 0 {
                    is_within(cage, &area)
                } else {
                    cage.iter().any(|cell| area.contains(cell))
                }
            };
            let cages = rules.printed.cages.iter().map(|(cells, _)| cells).filter(counts).cloned();
            [
                vec![(area.clone(), whole * houses.len() as i32, sign)],
                printed(cages.collect(), -sign),
            ]
            .concat()
        };
        let (sources, working, equation) = if let Some([houses, working, equation]) =
            parts(reason, "the cages inside {} leave {}, so {}")
        {
            (against_cages(houses, 1), Some(working), equation)
        } else if let Some([houses, working, equation]) =
            parts(reason, "the cages that cover {} stick out by {}, so {}")
        {
            (against_cages(houses, -1), Some(working), equation)
        } else if let Some([taken, added, working, equation]) =
            parts(reason, "taking {} from {} gives {}, so {}")
        {
            (
                [printed(self.groups(added), 1), printed(self.groups(taken), -1)].concat(),
                Some(working),
                equation,
            )
        } else if let Some([added, working, equation]) = parts(reason, "adding {} gives {}, so {}")
        {
            (printed(self.groups(added), 1), Some(working), equation)
        } else {
            let [group, equation] =
                parts(reason, "in {}, {}").filter(|_| !reason.contains(" allow only "))?;
            (printed(self.groups(group), 1), None, equation)
        };
        let (left, right) = equation.split_once(" = ").or(equation.split_once(" is ")).unwrap();
        let total: i32 = sources.iter().map(|(_, total, sign)| total * sign).sum();
        assert_eq!(value(right), total, "{reason}");
        if let Some((sum, result)) = working.map(|working| working.split_once(" = ").unwrap()) {
            let mut shown: Vec<i32> =
                terms(sum).iter().map(|(term, sign)| value(term) * sign).collect();
            let mut on_the_page: Vec<i32> =
                sources.iter().map(|(_, total, sign)| total * sign).collect();
            shown.sort_unstable();
            on_the_page.sort_unstable();
            assert_eq!((shown, value(result)), (on_the_page, total), "{reason}");
        }
        let named: Terms =
            terms(left).iter().map(|(cell, sign)| (self.paper.cell(cell), *sign)).collect();
        for cell in 0..rules.givens.len() {
            let weight: i32 = sources
                .iter()
                .filter(|source| source.0.contains(&cell))
                .map(|source| source.2)
                .sum();
            assert_eq!(
                weight,
                named.iter().find(|term| term.0 == cell).map_or(0, |term| term.1),
                "{reason}"
            );
        }
        Some((named, total))
    }

    fn sum(&self, mut named: Terms, mut total: i32, details: &[&str]) -> Excludes<'a> {
        for detail in details {
            if let Some([open, working, rest]) =
                parts(detail, "Without the filled cells, {} = {} = {}")
            {
                let open: Vec<usize> =
                    terms(open).iter().map(|(cell, _)| self.paper.cell(cell)).collect();
                for &(cell, sign) in named.iter().filter(|term| !open.contains(&term.0)) {
                    assert_ne!(self.paper.entries[cell], 0, "{detail}");
                    total -= self.paper.entries[cell] as i32 * sign;
                }
                named.retain(|term| open.contains(&term.0));
                assert_eq!((value(working), value(rest)), (total, total), "{detail}");
            } else if let Some([listed]) = parts(detail, "The marks allow only {}") {
                let sorted = |mut way: Vec<i32>| {
                    way.sort_unstable();
                    way
                };
                let signed = |way: &str| {
                    sorted(terms(way).iter().map(|(term, sign)| value(term) * sign).collect())
                };
                let listed: Vec<Vec<i32>> = items(listed).into_iter().map(signed).collect();
                assert!(listed.iter().all(|way| way.iter().sum::<i32>() == total), "{detail}");
                for way in self.paper.ways(&named, total) {
                    let way = way.iter().zip(&named).map(|(&digit, term)| digit as i32 * term.1);
                    assert!(listed.contains(&sorted(way.collect())), "{detail}");
                }
            }
        }
        let ways = self.paper.ways(&named, total);
        Box::new(move |(cell, digit)| {
            named
                .iter()
                .position(|term| term.0 == cell)
                .is_some_and(|at| ways.iter().all(|way| way[at] != digit))
        })
    }

    /// Checks any other reason, and says what it rules out.
    fn pattern(&self, reason: &str) -> Excludes<'a> {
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
        if let Some([group, cells, digits]) =
            parts(reason, "in {}, {} allow only {} between them, and so use those up")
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
