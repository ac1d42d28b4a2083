//! Sums that are not printed, but that a solver can work out from those that are.

use super::{Basis, Cell, CellSet, DigitTechnique, Group, GroupId, Role, RulesBuilder, Sum};
use crate::rules::GridLines;
use std::collections::BTreeSet;

/// The rule of 45. A run of rows, a run of columns or a box has a known total, so the cages that
/// cover it give the total of the few cells left over inside it, or sticking out of it.
/// The printed sums must cover the grid without overlapping.
pub fn add_rule_of_45(rules: &mut RulesBuilder) {
    let cages: Vec<(CellSet, i32)> =
        rules.sums().map(|sum| (sum.added.iter().copied().collect(), sum.total)).collect();
    let mut known: BTreeSet<CellSet> = cages.iter().map(|&(cells, _)| cells).collect();
    for houses in areas(rules.size, &rules.groups, &rules.grids) {
        let area = houses.iter().fold(CellSet::NONE, |all, &id| all | rules.groups[id].set);
        let whole = (houses.len() * rules.size * (rules.size + 1) / 2) as i32;
        let mut crossing = CellSet::NONE;
        let mut inside = 0;
        let mut touching = 0;
        for &(cage, total) in cages.iter().filter(|&&(cage, _)| !(cage & area).is_empty()) {
            touching += total;
            if cage.is_subset(&area) {
                inside += total;
            } else {
                crossing |= cage;
            }
        }
        let innies = (crossing & area, whole - inside, Basis::Innies as fn(_) -> _);
        for (cells, total, basis) in [innies, (crossing - area, touching - whole, Basis::Outies)] {
            let Some(technique) = technique_for_leftover(cells.len()) else { continue };
            if known.insert(cells) {
                let added = cells.iter().collect();
                let basis = basis(houses.clone());
                rules.add_sum(Sum { added, taken: vec![], total, technique, basis });
            }
        }
    }
}

/// The sets of houses that the rule of 45 is tried on.
pub(crate) fn areas(size: usize, groups: &[Group], grids: &[GridLines]) -> Vec<Vec<GroupId>> {
    let boxes = (0..groups.len()).filter(|&id| groups[id].role == Role::Box);
    let mut areas: Vec<Vec<GroupId>> = boxes.map(|id| vec![id]).collect();
    // A longer run tells nothing that people would see and the lines beside it do not.
    for length in 1..=size / 2 {
        for lines in grids.iter().flat_map(|grid| [&grid.rows, &grid.columns]) {
            areas.extend(lines.windows(length).map(<[GroupId]>::to_vec));
        }
    }
    areas
}

/// The technique that uses the total of this many leftover cells, if any does.
pub(crate) fn technique_for_leftover(cells: usize) -> Option<DigitTechnique> {
    match cells {
        1 => Some(DigitTechnique::RuleOf45),
        2 => Some(DigitTechnique::RuleOf45Pair),
        3 | 4 => Some(DigitTechnique::RuleOf45Several),
        _ => None,
    }
}

/// The most cells that a person would juggle in a sum of their own making.
const MOST_COMBINED_CELLS: usize = 5;

/// Adds and subtracts the printed sums in every way that leaves a few cells, each counted once.
/// The work triples with each printed sum: this is for a handful of them.
pub fn add_combinations(rules: &mut RulesBuilder) {
    let term = |sum: &Sum| match sum.basis {
        Basis::Printed(group) => Some((group, sum.clone())),
        _ => None,
    };
    let terms: Vec<(GroupId, Sum)> = rules.sums().filter_map(term).collect();
    let mut signs = vec![0; terms.len()];
    let mut weights = vec![0; rules.sites.len()];
    let mut found = vec![];
    for code in 0..3usize.pow(terms.len() as u32) {
        // Each digit of the code, in base three, says whether its term is taken, left out or added.
        let mut digits = code;
        for ((_, term), sign) in terms.iter().zip(&mut signs) {
            let change = (digits % 3) as i32 - 1 - *sign;
            // From one code to the next, only the lowest digits change.
            if change == 0 && code > 0 {
                break;
            }
            *sign += change;
            term.added.iter().for_each(|&cell| weights[cell] += change);
            digits /= 3;
        }
        if let Some(sum) = combination(&terms, &signs, &weights) {
            let terms_used = signs.iter().filter(|&&sign| sign != 0).count();
            found.push((terms_used, sum));
        }
    }
    // A solver tries the simplest first.
    found.sort_by_key(|(terms_used, sum)| (sum.added.len() + sum.taken.len(), *terms_used));
    for (_, sum) in found {
        if !rules.sums().any(|known| known.added == sum.added && known.taken == sum.taken) {
            rules.add_sum(sum);
        }
    }
}

/// The sum that `terms` make with these `signs`, if a person could use it. `weights` says how
/// often that counts each cell.
fn combination(terms: &[(GroupId, Sum)], signs: &[i32], weights: &[i32]) -> Option<Sum> {
    let cells_used = weights.iter().filter(|&&weight| weight != 0).count();
    if !(1..=MOST_COMBINED_CELLS).contains(&cells_used)
        || weights.iter().any(|weight| weight.abs() > 1)
    {
        return None;
    }
    let cells_weighing = |weight: i32| -> Vec<Cell> {
        Cell::range(weights.len()).filter(|&cell| weights[cell] == weight).collect()
    };
    let added = cells_weighing(1);
    let taken = cells_weighing(-1);
    // Every combination also turns up negated; keep the one that mostly adds.
    if (added.len(), taken.first()) < (taken.len(), added.first()) {
        return None;
    }
    let groups_signed = |wanted: i32| -> Vec<GroupId> {
        let signed = terms.iter().zip(signs).filter(|&(_, &sign)| sign == wanted);
        signed.map(|(&(group, _), _)| group).collect()
    };
    let added_groups = groups_signed(1);
    let taken_groups = groups_signed(-1);
    // A group minus one inside it is taken at a glance, so it is as easy as a printed sum.
    let is_plain = added_groups.len() == 1 && taken_groups.len() == 1 && taken.is_empty();
    let technique = if is_plain { terms[0].1.technique } else { DigitTechnique::CombinedTotals };
    let total = terms.iter().zip(signs).map(|((_, term), sign)| sign * term.total).sum();
    let basis = Basis::Combined { added: added_groups, taken: taken_groups };
    Some(Sum { added, taken, total, technique, basis })
}
