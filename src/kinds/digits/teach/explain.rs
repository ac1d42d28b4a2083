//! A solving path in English sentences that can be followed on paper.

use super::cell_name;
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{
    self, Basis, Candidate, Cell, Digits, Escape, Evidence, GroupId, Position, Role, Rules, Step,
    Sum, Technique,
};
use crate::kinds::digits::variant::Variant;
use crate::kinds::{self, CellDigit};
use crate::named::list;
use crate::text::Words;

/// The path of a proper problem.
pub fn explain(problem: &DigitProblem) -> Vec<kinds::Step> {
    let rules = problem.rules();
    let mark = |&Candidate { cell, digit }: &Candidate| CellDigit {
        cell: problem.place_of(cell),
        row: rules.sites[cell].row + 1,
        column: rules.sites[cell].column + 1,
        digit,
    };
    let mut position = Position::new(&rules, &problem.givens);
    let steps = problem.path(&rules).into_iter().map(|step| {
        let text =
            Narrator { variant: problem.variant(), rules: &rules, at: &position, step: &step }
                .sentence();
        position.apply(&step);
        kinds::Step {
            technique: logic::described(step.technique),
            text,
            cells: step.cells.iter().map(|&cell| problem.place_of(cell)).collect(),
            digits: step.digits.iter().collect(),
            placements: step.placed.iter().map(mark).collect(),
            eliminations: step.struck.iter().map(mark).collect(),
        }
    });
    steps.collect()
}

struct Narrator<'a> {
    variant: &'a dyn Variant,
    rules: &'a Rules,
    at: &'a Position<'a>,
    step: &'a Step,
}

fn and(digits: Digits) -> String {
    list(digits.iter(), "and")
}

fn or(digits: Digits) -> String {
    list(digits.iter(), "or")
}

impl Narrator<'_> {
    fn cell(&self, cell: Cell) -> String {
        match self
            .rules
            .substitution()
            .and_then(|key| key.images.iter().position(|&entry| entry == cell))
        {
            Some(entry) => format!("the key's entry for {}", entry + 1),
            None => cell_name(self.rules, cell, Words::english()).replace('\u{a0}', ":"),
        }
    }

    fn cells(&self, cells: &[Cell]) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), "and")
    }

    fn group(&self, id: GroupId) -> String {
        let rules = self.rules;
        let group = &self.rules.groups[id];
        let first = group.cells[0];
        let last = group.cells[group.cells.len() - 1];
        let site = rules.sites[first];
        let start = self.cell(first);
        let grids_overlap = rules.grids.len() > 1 && site.part.is_none();
        let place = match site.part {
            Some(part) => format!(" of grid {part}"),
            None if grids_overlap => format!(" (from {start} to {})", self.cell(last)),
            None => String::new(),
        };
        let earlier = rules.groups[..id].iter().filter(|other| other.role == group.role).count();
        match group.role {
            Role::Row => format!("row {}{place}", site.row + 1),
            Role::Column => format!("column {}{place}", site.column + 1),
            Role::Box if grids_overlap => format!("the box at {start}"),
            Role::Box => format!("box {}{place}", earlier % rules.size + 1),
            Role::Line | Role::Area | Role::Other => self.variant.group_name(group, &start),
        }
    }

    fn groups(&self, ids: &[GroupId]) -> String {
        list(ids.iter().map(|&id| self.group(id)), "and")
    }

    fn sentence(&self) -> String {
        let Step { technique, placed, .. } = self.step;
        let removals = self.step.removals().into_iter();
        let removals =
            removals.map(|(digits, cells)| format!("{} from {}", and(digits), self.cells(&cells)));
        let outcome = match placed {
            Some(Candidate { cell, digit }) => format!("So {} is {digit}", self.cell(*cell)),
            None => format!("Remove {}", removals.collect::<Vec<_>>().join("; ")),
        };
        format!("{}: {}. {outcome}.", Words::english().get(*technique), self.reason())
    }

    fn reason(&self) -> String {
        let Step { evidence, cells, digits, .. } = self.step;
        let named = self.cells(cells);
        let these = and(*digits);
        match evidence {
            Evidence::LastMark => format!("every other digit is ruled out of {named}"),
            Evidence::LastPlace { house } => {
                format!("{these} has only one place left in {}", self.group(*house))
            }
            Evidence::Confined { house, other } => {
                let house = self.group(*house);
                let other = self.group(*other);
                format!(
                    "in {house}, the {these} can go only in {named}, so it can go nowhere else in {other}"
                )
            }
            Evidence::NakedSubset { group } => {
                format!(
                    "in {}, {named} allow only {these} between them, and so use those up",
                    self.group(*group)
                )
            }
            Evidence::HiddenSubset { house } => {
                format!(
                    "in {}, the digits {these} can go only in {named}, which leaves no room there for others",
                    self.group(*house)
                )
            }
            Evidence::Fish { base, cover } => {
                let base = self.groups(base);
                let cover = self.groups(cover);
                format!(
                    "in {base}, the {these} can go only in {cover}, so those get theirs from among {named}"
                )
            }
            Evidence::Wing { digit } => {
                let options = |at: usize| {
                    format!("{} is {}", self.cell(cells[at]), or(self.at.marks(cells[at])))
                };
                let holders = list(
                    cells
                        .iter()
                        .filter(|&&c| self.at.marks(c).contains(*digit))
                        .map(|&c| self.cell(c)),
                    "or",
                );
                format!(
                    "{}, {} and {}; whichever the first is, {holders} must be {digit}",
                    options(0),
                    options(1),
                    options(2)
                )
            }
            Evidence::Rectangle(escape) => {
                let roof = format!("{} or {}", self.cell(cells[2]), self.cell(cells[3]));
                let way_out = match *escape {
                    Escape::Corner => {
                        format!("only {} can hold something else", self.cell(cells[3]))
                    }
                    Escape::Extra(digit) => format!("the only way out is {digit} in {roof}"),
                    Escape::Locked(digit, house) => {
                        format!(
                            "the {digit} of {} must be in {roof}, so the other must hold neither",
                            self.group(house)
                        )
                    }
                };
                format!(
                    "if {named} held only {these}, those could swap and there would be two solutions; {way_out}"
                )
            }
            Evidence::Chain(chain) => self.chain(chain),
            Evidence::Sum(id) => {
                self.rules.constraints[*id].as_sum().map(|sum| self.sum(sum)).unwrap_or_default()
            }
            Evidence::Substitution { from, to }
                if self.step.technique == Technique::LearnSubstitution =>
            {
                format!("{} is {from} and {} is {to}", self.cell(cells[0]), self.cell(cells[1]))
            }
            Evidence::Substitution { from, to } => {
                let known = cells[usize::from(self.at.values[cells[0]] == 0)];
                format!(
                    "the key turns {from} into {to}, and {} is {}",
                    self.cell(known),
                    self.at.values[known]
                )
            }
            Evidence::Contradiction => {
                format!("with {these} in {named}, no filling of the other cells meets every total")
            }
        }
    }

    fn chain(&self, chain: &[Candidate]) -> String {
        let claim = |at: usize, truth: bool| {
            format!(
                "{} is {}{}",
                self.cell(chain[at].cell),
                if truth { "" } else { "not " },
                chain[at].digit
            )
        };
        let link = |at: usize| {
            let from = chain[at - 1];
            let to = chain[at];
            let is_pair = |&house: &GroupId| {
                let places = self.rules.groups[house].set & self.at.marked(to.digit);
                at % 2 == 1
                    && from.cell != to.cell
                    && places.len() == 2
                    && places.contains(from.cell)
            };
            let house = self.rules.houses_of(to.cell).find(is_pair);
            let why = house.map_or(String::new(), |house| {
                format!(" (its only other place in {})", self.group(house))
            });
            claim(at, at % 2 == 1) + &why
        };
        let steps = (1..chain.len()).map(link).collect::<Vec<_>>().join(", so ");
        format!(
            "if {}, then {steps}; so either {} or {}",
            claim(0, false),
            claim(0, true),
            claim(chain.len() - 1, true)
        )
    }

    fn sum(&self, sum: &Sum) -> String {
        let terms = |cells: &[Cell], sign| {
            cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(sign)
        };
        let mut equation = terms(&sum.added, " + ");
        if !sum.taken.is_empty() {
            equation += &format!(" - {}", terms(&sum.taken, " - "));
        }
        let whole = |houses: &[GroupId]| houses.len() * self.rules.size * (self.rules.size + 1) / 2;
        let source = match &sum.basis {
            Basis::Printed(group) => format!("by the total of {}", self.group(*group)),
            Basis::Innies(houses) => {
                format!(
                    "taking the cages wholly inside {} from {}",
                    self.groups(houses),
                    whole(houses)
                )
            }
            Basis::Outies(houses) => {
                format!(
                    "taking {} from the cages that cover {}",
                    whole(houses),
                    self.groups(houses)
                )
            }
            Basis::Combined { added, taken } if taken.is_empty() => {
                format!("adding {}", self.groups(added))
            }
            Basis::Combined { added, taken } => {
                format!("taking {} from {}", self.groups(taken), self.groups(added))
            }
        };
        format!("{source}, {equation} = {}, and some marks fit no way of making that", sum.total)
    }
}
