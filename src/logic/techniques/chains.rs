//! Chains of alternating links, and the two short ones that have names.
//!
//! A strong link joins two candidates of which at least one is true; a weak link, two of which at
//! most one is. A chain that starts and ends on strong links proves one of its ends true.

use super::{Flow, GO_ON, StepSink};
use crate::{Candidate, Cell, CellSet, Digits, Evidence, Position, Role};
use itertools::Itertools;

const MOST_STRONG_LINKS: usize = 6;

/// Two lines with two places each for a digit, tied at one end: parallel lines tied by a third
/// (a skyscraper), or crossing lines tied by a box (a two-string kite).
pub fn two_strings(at: &Position, parallel: bool, sink: &mut StepSink) -> Flow {
    let rules = at.rules;
    let groups = &at.rules.groups;
    let tied = |a: Cell, b: Cell| {
        let mut shared = rules.houses_of(a).filter(|&house| groups[house].set.contains(b));
        shared.any(|house| groups[house].role.is_line() == parallel)
    };
    for digit in rules.digits() {
        let strings: Vec<(Role, [Cell; 2])> = (rules.houses.iter())
            .filter(|&&house| matches!(groups[house].role, Role::Row | Role::Column))
            .filter_map(|&house| Some((groups[house].role, at.conjugates(house, digit)?)))
            .collect();
        for (index, &(role, [p, q])) in strings.iter().enumerate() {
            for &(other_role, [r, s]) in &strings[..index] {
                if (role == other_role) != parallel || [p, q].iter().any(|c| [r, s].contains(c)) {
                    continue;
                }
                for cells in [[r, s, p, q], [r, s, q, p], [s, r, p, q], [s, r, q, p]] {
                    if tied(cells[1], cells[2]) {
                        let chain = cells.map(|cell| Candidate { cell, digit });
                        let struck = excluded(at, chain[0], chain[3]);
                        conclude(struck, || chain.to_vec(), sink)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// Between cells only, so all on one digit.
    OneDigit,
    /// Strong inside cells with two marks, weak between cells.
    Bivalue,
    Any,
}

/// Reports chains, shortest first.
pub fn chain(at: &Position, links: Links, sink: &mut StepSink) -> Flow {
    let graph = LinkGraph::new(at, links);
    let mut walks = vec![];
    for (digit, cells) in (1..).zip(&graph.linked) {
        walks.extend(cells.iter().map(|cell| Walk::new(at, Candidate { cell, digit })));
    }
    for _ in 0..MOST_STRONG_LINKS {
        for walk in &mut walks {
            let start = walk.nodes[0].0;
            walk.cross_strong_links(&graph);
            for index in walk.frontier..walk.nodes.len() {
                let end = walk.nodes[index].0;
                if links == Links::Any || end.digit == start.digit {
                    conclude(excluded(at, start, end), || walk.trace(index), sink)?;
                }
            }
            walk.cross_weak_links(&graph);
        }
    }
    GO_ON
}

/// The marks that are false whichever of `a` and `b` is true.
fn excluded(at: &Position, a: Candidate, b: Candidate) -> Vec<Candidate> {
    let rules = at.rules;
    let mut struck = vec![];
    if a.digit == b.digit {
        struck = at.candidates(rules.peers[a.cell] & rules.peers[b.cell], Digits::one(a.digit));
    } else if rules.sees(a.cell, b.cell) {
        struck = at.candidates(CellSet::one(a.cell), Digits::one(b.digit));
        struck.extend(at.candidates(CellSet::one(b.cell), Digits::one(a.digit)));
    }
    if a.cell == b.cell {
        let others = at.marks(a.cell) - Digits::one(a.digit) - Digits::one(b.digit);
        struck.extend(at.candidates(CellSet::one(a.cell), others));
    }
    struck
}

fn conclude(
    struck: Vec<Candidate>,
    chain: impl FnOnce() -> Vec<Candidate>,
    sink: &mut StepSink,
) -> Flow {
    if struck.is_empty() {
        return GO_ON;
    }
    let chain = chain();
    let digits = chain.iter().map(|node| node.digit).collect();
    let cells = chain.iter().map(|node| node.cell).dedup().collect();
    sink.strike(struck, digits, || (cells, Evidence::Chain(chain)))
}

/// The strong links of a position.
struct LinkGraph<'a> {
    at: &'a Position<'a>,
    links: Links,
    strong: Vec<Vec<Candidate>>,
    /// By digit: the cells in which it has a strong link. A chain can go on from no others.
    linked: Vec<CellSet>,
}

fn slot(at: &Position, node: Candidate) -> usize {
    node.cell.index() * at.rules.size + usize::from(node.digit) - 1
}

impl<'a> LinkGraph<'a> {
    fn new(at: &'a Position, links: Links) -> Self {
        let rules = at.rules;
        let mut strong = vec![vec![]; rules.sites.len() * rules.size];
        let mut linked = vec![CellSet::NONE; rules.size];
        let mut join = |a: Candidate, b: Candidate| {
            for (from, to) in [(a, b), (b, a)] {
                strong[slot(at, from)].push(to);
                linked[usize::from(from.digit) - 1].insert(from.cell);
            }
        };
        if links != Links::OneDigit {
            for cell in at.open.iter().filter(|&cell| at.marks(cell).len() == 2) {
                let low = at.marks(cell).lowest();
                let high = at.marks(cell).highest();
                join(Candidate { cell, digit: low }, Candidate { cell, digit: high });
            }
        }
        if links != Links::Bivalue {
            for &house in &rules.houses {
                for digit in rules.digits() {
                    if let Some([a, b]) = at.conjugates(house, digit) {
                        join(Candidate { cell: a, digit }, Candidate { cell: b, digit });
                    }
                }
            }
        }
        Self { at, links, strong, linked }
    }
}

/// A breadth-first walk through all that follows if one candidate is false.
struct Walk {
    /// Each candidate reached, with the index of the one that it follows from.
    nodes: Vec<(Candidate, usize)>,
    /// Where the latest layer starts. Layers are false and true in turn.
    frontier: usize,
    /// By truth and by digit: the cells in which it has been reached.
    known: [Vec<CellSet>; 2],
}

impl Walk {
    fn new(at: &Position, start: Candidate) -> Self {
        let none = vec![CellSet::NONE; at.rules.size];
        let mut walk = Self { nodes: vec![], frontier: 0, known: [none.clone(), none] };
        walk.reach(start, 0, false);
        walk
    }

    fn reach(&mut self, node: Candidate, from: usize, truth: bool) {
        let known = &mut self.known[usize::from(truth)][usize::from(node.digit) - 1];
        if !known.contains(node.cell) {
            known.insert(node.cell);
            self.nodes.push((node, from));
        }
    }

    fn next_layer(&mut self) -> std::ops::Range<usize> {
        std::mem::replace(&mut self.frontier, self.nodes.len())..self.nodes.len()
    }

    fn cross_strong_links(&mut self, graph: &LinkGraph) {
        for index in self.next_layer() {
            for &node in &graph.strong[slot(graph.at, self.nodes[index].0)] {
                self.reach(node, index, true);
            }
        }
    }

    fn cross_weak_links(&mut self, graph: &LinkGraph) {
        for index in self.next_layer() {
            let Candidate { cell, digit } = self.nodes[index].0;
            let by_digit = usize::from(digit) - 1;
            let peers = graph.at.rules.peers[cell] & graph.linked[by_digit];
            let unseen = peers - self.known[usize::from(false)][by_digit];
            unseen.iter().for_each(|cell| self.reach(Candidate { cell, digit }, index, false));
            if graph.links == Links::Any {
                for digit in (graph.at.marks(cell) - Digits::one(digit)).iter() {
                    self.reach(Candidate { cell, digit }, index, false);
                }
            }
        }
    }

    fn trace(&self, end: usize) -> Vec<Candidate> {
        let back = std::iter::successors(Some(end), |&at| (at > 0).then(|| self.nodes[at].1));
        let mut chain: Vec<Candidate> = back.map(|at| self.nodes[at].0).collect();
        chain.reverse();
        chain
    }
}
