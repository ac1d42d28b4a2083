//! Follows a hint from its English words and the givens alone. It panics at any sentence that it
//! cannot read, any reason that is not true on its paper, and any outcome that does not follow.

mod clues;
mod english;
mod patterns;
mod sums;

use crate::paper::{KEY, Layout, Paper};
use english::{bits, digit, items, parts};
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
    /// How many cells were filled.
    pub filled: usize,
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
            None if line.contains(", keep only the marks") => {
                minds_cages = matches!(how_far, Start::Stuck)
            }
            None => panic!("{line}?"),
        }
        while minds_cages && reader.paper.marks_go(Paper::keep_to_totals) {}
    }
    let count = |paper: &Paper| paper.marks.iter().map(|marks| marks.count_ones()).sum::<u32>();
    let freed = reader.last.filter(|&(cell, _)| start.entries[cell] == 0);
    let filled = start
        .entries
        .iter()
        .zip(&reader.paper.entries)
        .filter(|(before, after)| before != after)
        .count();
    Replay { techniques, freed, filled, struck: count(&start) - count(&reader.paper) }
}

fn is_within(some: &[usize], all: &[usize]) -> bool {
    some.iter().all(|cell| all.contains(cell))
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
        if let Some(excludes) = self.clue(sentences[0], &sentences[1..]) {
            // A cage of one cell needs no outcome.
            if let Some([_, cell, value]) = parts(sentences[0], "the cage at {} says that {} is {}")
                && !cell.starts_with("one of")
                && sentences[1..].iter().all(|sentence| sentence.starts_with("Fill in"))
            {
                self.outcome(&format!("So {cell} is {value}"), &excludes);
            }
            return sentences[1..].iter().for_each(|sentence| self.outcome(sentence, &excludes));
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
        } else if let Some([sets]) =
            parts(sentence, "Remove {}").or(parts(sentence, "Either way, remove {}"))
        {
            let sets = sets.split("; ").map(|set| parts(set, "{} from {}").unwrap());
            sets.flat_map(|[digits, cells]| strike(self, cells, bits(digits))).collect()
        } else if let Some([sets]) = parts(sentence, "That leaves {}") {
            let sets = sets.split("; ").map(|set| set.split_once(" for ").unwrap());
            sets.flat_map(|(digits, cells)| strike(self, cells, !bits(digits))).collect()
        } else if sentence == "Fill in what follows" {
            return self.paper.fill_in();
        } else {
            let is_of_a_sum = [
                "Without the",
                "The marks allow",
                "In that order",
                "Some marks",
                "That can only be",
                "No combination",
                "The numbers still marked",
                "Every way of making",
            ];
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
}
