//! Doing a step's arithmetic again.

use super::english::{bits, items, parts, terms, value};
use super::{Excludes, Reader, is_within};
use crate::paper::Terms;

impl<'a> Reader<'a> {
    /// The sum that a reason arrives at, once its working has been done again from the page.
    pub fn equation(&self, reason: &str) -> Option<(Terms, i32)> {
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
        } else if let Some([across, down, working, equation]) = parts(
            reason,
            "the runs across from {} cover nearly the same empty cells as the runs down from {}; what they still need differs by {}, so {}",
        ) {
            let runs = |way: &str, cells: &str| -> Vec<Vec<usize>> {
                items(cells)
                    .iter()
                    .map(|cell| self.paper.group(&format!("the run {way} from {cell}")))
                    .collect()
            };
            let still_needed = |runs: Vec<Vec<usize>>, sign: i32| -> Vec<(Vec<usize>, i32, i32)> {
                let entries = &self.paper.entries;
                let rest = |run: Vec<usize>| {
                    let filled: usize = run.iter().map(|&cell| entries[cell]).sum();
                    let empty = run.iter().copied().filter(|&cell| entries[cell] == 0).collect();
                    (empty, rules.total_of(&run) - filled as i32, sign)
                };
                runs.into_iter().map(rest).collect()
            };
            let mut sources =
                [still_needed(runs("across", across), 1), still_needed(runs("down", down), -1)]
                    .concat();
            if sources.iter().map(|(_, total, sign)| total * sign).sum::<i32>() < 0 {
                sources.iter_mut().for_each(|source| source.2 *= -1);
            }
            (sources, Some(working), equation)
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
            let [group, equation] = parts(reason, "{} says that {}")?;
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

    pub fn sum(&self, mut named: Terms, mut total: i32, details: &[&str]) -> Excludes<'a> {
        for detail in details {
            if let Some([open, working, rest]) =
                parts(detail, "Without the filled cells, {} = {} = {}")
            {
                let signed: Terms =
                    terms(open).iter().map(|(cell, sign)| (self.paper.cell(cell), *sign)).collect();
                let open: Vec<usize> = signed.iter().map(|term| term.0).collect();
                for &(cell, sign) in named.iter().filter(|term| !open.contains(&term.0)) {
                    assert_ne!(self.paper.entries[cell], 0, "{detail}");
                    total -= self.paper.entries[cell] as i32 * sign;
                }
                named.retain(|term| open.contains(&term.0));
                // Where every cell left is taken away, both sides are turned round.
                if named.iter().all(|term| term.1 < 0) {
                    named.iter_mut().for_each(|term| term.1 = 1);
                    total = -total;
                }
                assert_eq!(named, signed, "{detail}");
                assert_eq!((value(working), value(rest)), (total, total), "{detail}");
            } else if let Some([wanted, listed]) = parts(
                detail,
                "In that order, the only ways with {} are {}",
            )
            .or(parts(detail, "In that order, the marks allow only {}")
                .map(|[listed]| ["1, 2, 3, 4, 5, 6, 7, 8, 9", listed]))
            {
                let is_other =
                    |way: &Vec<usize>| way.iter().all(|digit| bits(wanted) >> digit & 1 == 0);
                let digits =
                    |way: &str| terms(way).iter().map(|(term, _)| value(term) as usize).collect();
                let listed: Vec<Vec<usize>> = items(listed).into_iter().map(digits).collect();
                assert!(
                    self.paper
                        .ways(&named, total)
                        .iter()
                        .all(|way| is_other(way) || listed.contains(way)),
                    "{detail}"
                );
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
}
