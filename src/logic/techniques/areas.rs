//! Area sums. Where an area of a Kakuro is joined to its other empty cells by only a cell or two,
//! what its runs need across and what they need down count the same cells but for those. The
//! difference is theirs.
//!
//! Think of each run as a point, and of each empty cell as a line between its two runs. An area is
//! then a set of points that one or two lines cut off.

use super::runs::Rest;
use super::{Flow, GO_ON, StepSink, sums};
use crate::{Basis, Cell, CellSet, DigitTechnique, Evidence, GroupId, Position, Role, Sum};

/// A person would not add up more runs than this.
const MOST_RUNS: usize = 12;
/// A smaller area says no more than its runs do one at a time.
const FEWEST_RUNS: usize = 3;

/// The groups must be the runs, and the constraints their totals, in the same order.
pub fn all(at: &Position, sink: &mut StepSink) -> Flow {
    let Some(graph) = RunGraph::of(at) else { return GO_ON };
    let sums = graph.cuts().into_iter().filter_map(|cut| graph.sum_across(&cut));
    sink.each(sums.filter_map(|sum| sums::step(at, &sum, || Evidence::Area(sum.clone().into()))))
}

struct RunGraph<'a> {
    at: &'a Position<'a>,
    /// By cell: its two runs.
    runs_of: Vec<[GroupId; 2]>,
}

impl<'a> RunGraph<'a> {
    /// The graph of a position; none if an empty cell is in only one run, as in a few published puzzles.
    fn of(at: &'a Position) -> Option<Self> {
        let mut runs_of = vec![[GroupId::MAX; 2]; at.values.len()];
        for (id, run) in at.rules.groups.iter().enumerate() {
            let way = usize::from(run.role == Role::Column);
            run.cells.iter().for_each(|&cell| runs_of[cell][way] = id);
        }
        let is_whole = at.open.iter().all(|cell| !runs_of[cell].contains(&GroupId::MAX));
        is_whole.then_some(Self { at, runs_of })
    }

    fn empty_cells(&self, run: GroupId) -> impl Iterator<Item = Cell> {
        self.at.rules.groups[run].cells.iter().copied().filter(|&cell| self.at.open.contains(cell))
    }

    /// The runs that can be reached from `start` without passing through `cut`, each with the
    /// cell that led to it. It stops once there are more than `most`.
    fn reach(&self, start: GroupId, cut: &[Cell], most: usize) -> Vec<(GroupId, Option<Cell>)> {
        let mut reached = vec![(start, None)];
        let mut done = 0;
        while let Some(&(run, _)) = reached.get(done).filter(|_| reached.len() <= most) {
            for cell in self.empty_cells(run).filter(|cell| !cut.contains(cell)) {
                let [across, down] = self.runs_of[cell];
                let next = if run == across { down } else { across };
                if reached.iter().all(|&(known, _)| known != next) {
                    reached.push((next, Some(cell)));
                }
            }
            done += 1;
        }
        reached
    }

    /// By cell: the loops that go through it. Each cell outside a spanning tree closes one loop,
    /// and stands for it.
    fn loops(&self) -> Vec<CellSet> {
        let mut loops: Vec<CellSet> = self.at.rules.cells().map(CellSet::one).collect();
        let mut unreached = self.at.open;
        while let Some(first) = unreached.iter().next() {
            // A loop that comes into a run goes out again. So, from the tips of the tree inwards,
            // the cell that led to a run has the loops that an odd number of its others have.
            for (run, stem) in self.reach(self.runs_of[first][0], &[], usize::MAX).into_iter().rev()
            {
                unreached = unreached - self.at.rules.groups[run].set;
                let Some(stem) = stem else { continue };
                let others = self.empty_cells(run).filter(|&cell| cell != stem);
                loops[stem] = others
                    .fold(CellSet::NONE, |odd, cell| (odd | loops[cell]) - (odd & loops[cell]));
            }
        }
        loops
    }

    /// The cells that are on no loop, and then the pairs that are on just the same loops.
    fn cuts(&self) -> Vec<Vec<Cell>> {
        let loops = self.loops();
        let mut cuts = vec![];
        for one in self.at.open.iter() {
            if loops[one].is_empty() {
                cuts.push(vec![one]);
            } else {
                let earlier = self.at.open.iter().take_while(|&other| other < one);
                let alike = earlier.filter(|&other| loops[other] == loops[one]);
                cuts.extend(alike.map(|other| vec![other, one]));
            }
        }
        cuts.sort_by_key(Vec::len);
        cuts
    }

    /// What the smaller side of a cut says of its cells, if that side is worth adding up.
    fn sum_across(&self, cut: &[Cell]) -> Option<Sum> {
        let rules = self.at.rules;
        let sides = self.runs_of[cut[0]].map(|run| self.reach(run, cut, MOST_RUNS));
        let side = sides.into_iter().min_by_key(Vec::len)?;
        if !(FEWEST_RUNS..=MOST_RUNS).contains(&side.len()) {
            return None;
        }
        let mut area: Vec<GroupId> = side.into_iter().map(|(run, _)| run).collect();
        area.sort_unstable();
        let (mut added, mut taken): (Vec<GroupId>, Vec<GroupId>) =
            area.iter().partition(|&&run| rules.groups[run].role == Role::Row);
        let left_over = |runs: &[GroupId]| -> Vec<Cell> {
            let is_in = |cell: &Cell| self.runs_of[*cell].iter().any(|run| runs.contains(run));
            cut.iter().copied().filter(is_in).collect()
        };
        let needed = |runs: &[GroupId]| -> i32 {
            let totals = runs.iter().filter_map(|&run| rules.constraints[run].as_sum());
            totals.map(|total| Rest::of(self.at, total).total).sum()
        };
        if needed(&added) < needed(&taken) {
            std::mem::swap(&mut added, &mut taken);
        }
        Some(Sum {
            added: left_over(&added),
            taken: left_over(&taken),
            total: needed(&added) - needed(&taken),
            technique: DigitTechnique::AreaSum,
            basis: Basis::Combined { added, taken },
        })
    }
}
