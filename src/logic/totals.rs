//! Sums that are not printed, but that a solver can work out from those that are.

use super::{Basis, CellSet, GroupId, Role, RulesBuilder, Sum, Technique};
use std::collections::BTreeSet;

/// The rule of 45. A run of rows, a run of columns or a box has a known total, so the cages that
/// cover it give the total of the few cells left over inside it, or sticking out of it.
/// The printed sums must cover the grid without overlapping.
pub fn add_rule_of_45(rules: &mut RulesBuilder) {
    let mut areas: Vec<Vec<GroupId>> = vec![];
    let boxes = (0..rules.groups.len()).filter(|&id| rules.groups[id].role == Role::Box);
    areas.extend(boxes.map(|id| vec![id]));
    // A longer run tells nothing that people would see and the lines beside it do not.
    for length in 1..=rules.size / 2 {
        for lines in rules.lattices.iter().flat_map(|grid| [&grid.rows, &grid.columns]) {
            areas.extend(lines.windows(length).map(<[GroupId]>::to_vec));
        }
    }
    let cages: Vec<(CellSet, i32)> =
        rules.sums.iter().map(|sum| (sum.added.iter().copied().collect(), sum.total)).collect();
    let mut known: BTreeSet<CellSet> = cages.iter().map(|cage| cage.0).collect();
    for houses in areas {
        let area = houses.iter().fold(CellSet::NONE, |all, &id| all | rules.groups[id].set);
        let whole = (houses.len() * rules.size * (rules.size + 1) / 2) as i32;
        let (mut crossing, mut inside, mut touching) = (CellSet::NONE, 0, 0);
        for &(cage, total) in cages.iter().filter(|cage| !(cage.0 & area).is_empty()) {
            touching += total;
            if cage.is_subset(&area) {
                inside += total;
            } else {
                crossing |= cage;
            }
        }
        let innies = (crossing & area, whole - inside, Basis::Innies as fn(_) -> _);
        for (cells, total, basis) in [innies, (crossing - area, touching - whole, Basis::Outies)] {
            let technique = match cells.len() {
                1 => Technique::RuleOf45,
                2 => Technique::RuleOf45Pair,
                3 | 4 => Technique::RuleOf45Several,
                _ => continue,
            };
            if known.insert(cells) {
                let (added, basis) = (cells.iter().collect(), basis(houses.clone()));
                rules.sums.push(Sum { added, taken: vec![], total, technique, basis });
            }
        }
    }
}

/// The most cells that a person would juggle in a sum of their own making.
const MOST_COMBINED_CELLS: usize = 5;

/// Adds and subtracts the printed sums in every way that leaves a few cells, each counted once.
/// A group minus one inside it is taken at a glance, so it gets the rung of the printed sums.
/// The work triples with each printed sum: this is for a handful of them.
pub fn add_combinations(rules: &mut RulesBuilder) {
    let printed: Vec<(GroupId, i32, Technique)> = (rules.sums.iter())
        .filter_map(|sum| match sum.basis {
            Basis::Printed(group) => Some((group, sum.total, sum.technique)),
            _ => None,
        })
        .collect();
    let cells: Vec<_> = super::Cell::range(rules.sites.len()).collect();
    let mut found = vec![];
    let mut weights = vec![0i32; cells.len()];
    for code in 0..3usize.pow(printed.len() as u32) {
        let sign = |index: usize| (code / 3usize.pow(index as u32) % 3) as i32 - 1;
        let terms = printed.iter().enumerate().map(|(index, term)| (sign(index), term));
        weights.fill(0);
        for (sign, term) in terms.clone().filter(|term| term.0 != 0) {
            rules.groups[term.0].cells.iter().for_each(|&cell| weights[cell] += sign);
        }
        let used = weights.iter().filter(|&&weight| weight != 0).count();
        if !(1..=MOST_COMBINED_CELLS).contains(&used) || weights.iter().any(|w| w.abs() > 1) {
            continue;
        }
        let weighing = |w| cells.iter().copied().filter(|&c| weights[c] == w).collect::<Vec<_>>();
        let signed = |s| terms.clone().filter(|t| t.0 == s).map(|t| t.1.0).collect::<Vec<_>>();
        let (added, taken, plus, minus) = (weighing(1), weighing(-1), signed(1), signed(-1));
        // Every combination also turns up negated; keep the one that mostly adds.
        if (added.len(), taken.first()) < (taken.len(), added.first()) {
            continue;
        }
        let technique = match (plus.len(), minus.len(), taken.len()) {
            (1, 1, 0) => printed[0].2,
            _ => Technique::CombinedTotals,
        };
        let total = terms.map(|(sign, term)| sign * term.1).sum();
        let effort = (used, plus.len() + minus.len());
        let basis = Basis::Combined { added: plus, taken: minus };
        found.push((effort, Sum { added, taken, total, technique, basis }));
    }
    found.sort_by_key(|found| found.0);
    for (_, sum) in found {
        if !rules.sums.iter().any(|known| known.added == sum.added && known.taken == sum.taken) {
            rules.sums.push(sum);
        }
    }
}
