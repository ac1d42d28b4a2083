//! A sum with its working: where its total comes from, and the ways to make it.

use super::names::{Argument, Names};
use super::ways::{Way, Ways};
use crate::kinds::digits::logic::{
    Basis, Candidate, Cell, CellSet, Digit, DigitStep, DigitTechnique, Digits, Evidence, GroupId,
    Position, Rest, Role, Rules, Sum,
};
use crate::kinds::digits::words::StepWord;
use crate::text::Phrase;
use std::collections::BTreeSet;

/// The ways to make a sum are not looked for among more choices of marks than this.
const MOST_CHOICES: usize = 100_000;

pub fn sum_of<'r>(rules: &'r Rules, step: &'r DigitStep) -> Option<&'r Sum> {
    match &step.evidence {
        Evidence::Sum(id) => rules.constraints[*id].as_sum(),
        Evidence::Area(sum) => Some(sum),
        _ => None,
    }
}

/// The empty cells of the sum or the cage that a step works through; none for any other step.
pub fn cells_worked_on(at: &Position, step: &DigitStep) -> Vec<Cell> {
    let is_arithmetic = step.evidence.is_arithmetic();
    step.cells.iter().copied().filter(|&cell| is_arithmetic && at.open.contains(cell)).collect()
}

/// `step`, made to write its digit in if it is a sum or a cage with one empty cell.
pub fn settled(at: &Position, step: DigitStep) -> DigitStep {
    match (&cells_worked_on(at, &step)[..], step.digits.single()) {
        (&[cell], Some(digit)) => DigitStep { placed: Some(Candidate { cell, digit }), ..step },
        _ => step,
    }
}

/// `a + b − c`.
pub fn expression<T: ToString>(
    added: impl IntoIterator<Item = T>,
    taken: impl IntoIterator<Item = T>,
) -> String {
    let added: Vec<String> = added.into_iter().map(|term| term.to_string()).collect();
    let taken = taken.into_iter().map(|term| format!(" − {}", term.to_string()));
    (added.join(" + ") + &taken.collect::<String>()).trim_start().into()
}

fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// The printed totals of the groups that `is_wanted`.
pub fn printed_totals(rules: &Rules, is_wanted: impl Fn(GroupId) -> bool) -> Vec<String> {
    let sums = rules.sums().map(|(_, sum)| sum);
    let wanted = sums.filter(|sum| matches!(sum.basis, Basis::Printed(group) if is_wanted(group)));
    wanted.map(|sum| sum.total.to_string()).collect()
}

/// The terms that a solver adds and takes away to find a total that is not printed.
pub fn working(rules: &Rules, basis: &Basis) -> [Vec<String>; 2] {
    let houses = basis.houses();
    let area = houses.iter().fold(CellSet::NONE, |all, &house| all | rules.groups[house].set);
    let each = rules.size * (rules.size + 1) / 2;
    let whole =
        if houses.len() == 1 { each.to_string() } else { format!("{} × {each}", houses.len()) };
    let in_turn = |groups: &[GroupId]| {
        groups.iter().flat_map(|&wanted| printed_totals(rules, |group| group == wanted)).collect()
    };
    match basis {
        Basis::Printed(group) => [in_turn(&[*group]), vec![]],
        Basis::Innies(_) => {
            [vec![whole], printed_totals(rules, |cage| rules.groups[cage].set.is_subset(&area))]
        }
        Basis::Outies(_) => {
            [printed_totals(rules, |cage| rules.groups[cage].set.meets(&area)), vec![whole]]
        }
        Basis::Combined { added, taken } => [in_turn(added), in_turn(taken)],
    }
}

pub fn argument(names: Names, at: &Position, sum: &Sum) -> Argument {
    let cells = |added: &[Cell], taken: &[Cell]| {
        let named = |&cell: &Cell| names.cell(cell);
        expression(added.iter().map(named), taken.iter().map(named))
    };
    let total = signed(sum.total);
    let equation = match (&sum.added[..], &sum.taken[..]) {
        (&[cell], []) => names.say(
            StepWord::EquationOfOne,
            [("cell", names.cell(cell)), ("digit", total.clone().into())],
        ),
        (added, taken) => format!("{} = {total}", cells(added, taken)).into(),
    };
    let equation = ("equation", equation);
    let [added, taken] = working(names.rules, &sum.basis);
    let worked = ("sum", format!("{} = {total}", expression(added, taken)).into());
    let groups = |name, ids: &[GroupId]| (name, names.groups(ids));
    let reason = match &sum.basis {
        Basis::Printed(group) => {
            names.say(StepWord::ReasonTotal, [groups("house", &[*group]), equation])
        }
        Basis::Innies(houses) => {
            names.say(StepWord::ReasonInside, [groups("houses", houses), worked, equation])
        }
        Basis::Outies(houses) => {
            names.say(StepWord::ReasonOutside, [groups("houses", houses), worked, equation])
        }
        Basis::Combined { added, taken } if sum.technique == DigitTechnique::AreaSum => {
            let starts = |role: Role| {
                let runs = added.iter().chain(taken).map(|&run| &names.rules.groups[run]);
                let cells: Vec<Cell> =
                    runs.filter(|run| run.role == role).map(|run| run.cells[0]).collect();
                names.cells(&cells, StepWord::And)
            };
            let (across, down) = (("cells", starts(Role::Row)), ("others", starts(Role::Column)));
            let needed = |runs: &[GroupId]| -> Vec<i32> {
                let totals = runs.iter().filter_map(|&run| names.rules.constraints[run].as_sum());
                totals.map(|total| Rest::of(at, total).total).collect()
            };
            let worked =
                ("sum", format!("{} = {total}", expression(needed(added), needed(taken))).into());
            names.say(StepWord::ReasonArea, [across, down, worked, equation])
        }
        Basis::Combined { added, taken } => {
            let key = if taken.is_empty() { StepWord::ReasonAdded } else { StepWord::ReasonTaken };
            names.say(key, [groups("houses", added), groups("others", taken), worked, equation])
        }
    };

    let mut rest = Remainder::of(at, sum);
    let open = rest.added.len() + rest.taken.len();
    let mut details = vec![];
    if (1..sum.added.len() + sum.taken.len()).contains(&open) {
        let filled = |cells: &[Cell]| -> Vec<i32> {
            cells.iter().map(|&cell| at.values[cell].into()).filter(|&value| value != 0).collect()
        };
        let worked = if rest.added.is_empty() {
            // Turned round, so that nothing is negative.
            rest = Remainder { added: rest.taken, taken: vec![], total: -rest.total };
            let (plus, minus) =
                if sum.total < 0 { (vec![-sum.total], vec![]) } else { (vec![], vec![sum.total]) };
            expression([filled(&sum.added), plus].concat(), [filled(&sum.taken), minus].concat())
        } else {
            let terms = |cells, sign| {
                filled(cells).iter().map(|value| format!(" {sign} {value}")).collect::<String>()
            };
            total + &terms(&sum.added, "−") + &terms(&sum.taken, "+")
        };
        let equation =
            format!("{} = {worked} = {}", cells(&rest.added, &rest.taken), signed(rest.total));
        details.push(names.say(StepWord::SumFilled, [("equation", equation.into())]));
    }
    if open > 1 {
        details.extend(rest.ways_told(names, at));
    }
    Argument { reason, details }
}

/// A sum without its filled cells.
pub struct Remainder {
    added: Vec<Cell>,
    taken: Vec<Cell>,
    total: i32,
}

impl Remainder {
    pub fn of(at: &Position, sum: &Sum) -> Self {
        let open =
            |cells: &[Cell]| cells.iter().copied().filter(|&cell| at.values[cell] == 0).collect();
        let filled =
            |cells: &[Cell]| cells.iter().map(|&cell| i32::from(at.values[cell])).sum::<i32>();
        let total = sum.total - filled(&sum.added) + filled(&sum.taken);
        Self { added: open(&sum.added), taken: open(&sum.taken), total }
    }

    pub fn open_cells(&self) -> Vec<Cell> {
        [&self.added[..], &self.taken].concat()
    }

    pub fn ways_told(&self, names: Names, at: &Position) -> Vec<Phrase> {
        let cells = self.open_cells();
        let options: Vec<Digits> = cells.iter().map(|&cell| at.marks(cell)).collect();
        if options.iter().map(|marks| marks.len()).product::<usize>() > MOST_CHOICES {
            return vec![names.say(StepWord::SumManyWays, [])];
        }
        let mut in_order = BTreeSet::new();
        self.extend(at, &cells, &mut vec![], &mut in_order);
        Ways { in_order, options, first_taken: self.added.len(), sign: "+" }.told(names)
    }

    /// Tries each mark in the first of `cells` that has no digit `chosen` yet.
    fn extend(&self, at: &Position, cells: &[Cell], chosen: &mut Way, ways: &mut BTreeSet<Way>) {
        let Some(&cell) = cells.get(chosen.len()) else {
            let (added, taken) = chosen.split_at(self.added.len());
            let total = |digits: &[Digit]| digits.iter().copied().map(i32::from).sum::<i32>();
            if total(added) - total(taken) == self.total {
                ways.insert(chosen.clone());
            }
            return;
        };
        for digit in at.marks(cell).iter() {
            let clashes =
                |(&other, &its): (&Cell, &Digit)| its == digit && at.rules.sees(cell, other);
            if !cells.iter().zip(chosen.iter()).any(clashes) {
                chosen.push(digit);
                self.extend(at, cells, chosen, ways);
                chosen.pop();
            }
        }
    }
}
