//! Area sums. Where an area is joined to the rest of a Kakuro by only a cell or two, its totals
//! across and its totals down count the same cells but for those. The difference is theirs.
//!
//! Think of each run as a point, and of each cell as a line between its two runs. An area is then
//! a set of points that one or two lines cut off.

use crate::{Basis, Cell, CellSet, GroupId, Role, RulesBuilder, Sum, Technique};

/// A person would not add up more totals than this.
const MOST_RUNS: usize = 12;
/// A smaller area says no more than its runs do one at a time.
const FEWEST_RUNS: usize = 3;

/// The groups of `rules` must be its runs, and its constraints their totals, in the same order.
pub fn add_area_sums(rules: &mut RulesBuilder) {
    let mut runs_of = vec![vec![]; rules.sites.len()];
    for (id, run) in rules.groups.iter().enumerate() {
        run.cells.iter().for_each(|&cell| runs_of[cell].push(id));
    }
    if runs_of.is_empty() || runs_of.iter().any(|runs| runs.len() != 2) {
        return;
    }
    let graph = Graph { rules, runs_of };
    let loops = graph.loops();
    let cells = || Cell::range(loops.len());
    let mut cuts: Vec<Vec<Cell>> = vec![];
    for one in cells() {
        // Lines cut the graph if every loop through one goes through the other.
        if loops[one].is_empty() {
            cuts.push(vec![one]);
        } else {
            let others = cells().take(one.index()).filter(|&other| loops[other] == loops[one]);
            cuts.extend(others.map(|other| vec![other, one]));
        }
    }
    cuts.sort_by_key(Vec::len);
    let sums: Vec<Sum> = cuts.iter().filter_map(|cut| graph.sum_across(cut)).collect();
    sums.into_iter().for_each(|sum| rules.add_sum(sum));
}

struct Graph<'a> {
    rules: &'a RulesBuilder,
    /// By cell: its run across, and its run down.
    runs_of: Vec<Vec<GroupId>>,
}

impl Graph<'_> {
    fn other_run(&self, cell: Cell, run: GroupId) -> GroupId {
        self.runs_of[cell][0] + self.runs_of[cell][1] - run
    }

    /// The runs that can be reached from `start` without passing through `cut`, each with the
    /// cell that led to it. It stops once there are more than `most`.
    fn reach(&self, start: GroupId, cut: &[Cell], most: usize) -> Vec<(GroupId, Option<Cell>)> {
        let mut reached = vec![(start, None)];
        let mut done = 0;
        while let Some(&(run, _)) = reached.get(done).filter(|_| reached.len() <= most) {
            for &cell in self.rules.groups[run].cells.iter().filter(|cell| !cut.contains(cell)) {
                let next = self.other_run(cell, run);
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
        let mut loops: Vec<CellSet> =
            Cell::range(self.runs_of.len()).map(|cell| CellSet::from_iter([cell])).collect();
        let tree = self.reach(0, &[], usize::MAX);
        // A loop that comes into a run goes out again, so from the leaves up each stem has the rest.
        for (run, stem) in tree.into_iter().rev() {
            let Some(stem) = stem else { continue };
            let others = self.rules.groups[run].cells.iter().filter(|&&cell| cell != stem);
            loops[stem] =
                others.fold(CellSet::NONE, |odd, &cell| (odd | loops[cell]) - (odd & loops[cell]));
        }
        loops
    }

    /// What the smaller side of a cut says of its cells, if that side is worth adding up.
    fn sum_across(&self, cut: &[Cell]) -> Option<Sum> {
        let sides = self.runs_of[cut[0]].iter().map(|&run| self.reach(run, cut, MOST_RUNS));
        let side = sides.min_by_key(Vec::len)?;
        if !(FEWEST_RUNS..=MOST_RUNS).contains(&side.len()) {
            return None;
        }
        let mut area: Vec<GroupId> = side.into_iter().map(|(run, _)| run).collect();
        area.sort_unstable();
        let (mut added, mut taken): (Vec<GroupId>, Vec<GroupId>) =
            area.iter().partition(|&&run| self.rules.groups[run].role == Role::Row);
        let left_over = |runs: &[GroupId]| -> Vec<Cell> {
            let is_in = |cell: &Cell| self.runs_of[*cell].iter().any(|run| runs.contains(run));
            cut.iter().copied().filter(is_in).collect()
        };
        let total = |runs: &[GroupId]| -> i32 {
            runs.iter()
                .filter_map(|&run| self.rules.constraints[run].as_sum())
                .map(|sum| sum.total)
                .sum()
        };
        if total(&added) < total(&taken) {
            std::mem::swap(&mut added, &mut taken);
        }
        Some(Sum {
            added: left_over(&added),
            taken: left_over(&taken),
            total: total(&added) - total(&taken),
            technique: Technique::AreaSum,
            basis: Basis::Combined { added, taken },
        })
    }
}
