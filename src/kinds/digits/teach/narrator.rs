//! One step in sentences that say why it is true, in any language and any symbols.

use super::names::{Argument, Names};
use super::{arithmetic, cages, runs};
use crate::kinds::digits::logic::{
    Basis, Calculation, Candidate, Cell, Digit, DigitStep, DigitTechnique, Digits, Escape,
    Evidence, GroupId, Position, Sum,
};
use crate::kinds::digits::words::DigitWord;
use crate::kinds::digits::words::StepWord::{self, And, Or};
use crate::text::{Phrase, Word};

#[derive(Clone, Copy)]
pub struct DigitNarrator<'a> {
    pub names: Names<'a>,
    /// The position before the step.
    pub at: &'a Position<'a>,
    pub step: &'a DigitStep,
}

impl DigitNarrator<'_> {
    /// The whole step, with every mark that it strikes.
    pub fn in_full(self) -> Phrase {
        self.sentences(|reason| self.names.words.step(self.step.technique, reason), self.outcome())
    }

    /// The step as it stands under a diagram, whose heading names the technique.
    pub fn as_caption(self) -> Phrase {
        let opening = |reason| self.names.say(Word::LessonReason, [("reason", reason)]);
        self.sentences(opening, self.outcome())
    }

    /// The step as a hint has it. A sum may strike dozens of marks, so it says which it leaves.
    pub fn as_hint(self) -> Phrase {
        let outcome = match self.step.evidence {
            _ if self.step.evidence.is_arithmetic() && self.step.placed.is_none() => {
                Some(self.marks_left())
            }
            Evidence::Chain(_) | Evidence::Wing { .. } => {
                Some(self.removals(StepWord::StepEitherWay))
            }
            _ => self.outcome(),
        };
        self.sentences(|reason| self.names.words.step(self.step.technique, reason), outcome)
    }

    /// `opening` makes the first sentence from the step's reason.
    fn sentences(self, opening: impl Fn(Phrase) -> Phrase, outcome: Option<Phrase>) -> Phrase {
        let Argument { reason, details } = self.argument();
        Phrase::join([opening(reason)].into_iter().chain(details).chain(outcome), " ")
    }

    /// The technique and where to look for it, but not what it gives.
    pub fn nudge(self) -> Phrase {
        let Self { names, step, .. } = self;
        let sum = arithmetic::sum_of(names.rules, step);
        let groups: Vec<GroupId> = match (&step.evidence, sum.map(|sum| &sum.basis)) {
            // Its many runs would give the step away, and fill the line.
            (Evidence::Area(_), _) => vec![],
            (_, Some(basis)) => [&basis.totals()[..], basis.houses()].concat(),
            (Evidence::LastMark, _) => {
                fullest_house(self.at, step.cells[0]).map(|(_, house)| house).into_iter().collect()
            }
            (evidence, _) => evidence.scene().into(),
        };
        let houses = ("houses", names.groups(&groups));
        let advice =
            match step.evidence {
                Evidence::Calculation(id) => names
                    .say(Word::NudgeHouse, [("houses", cages::cage_name(names, self.cage(id)))]),
                _ if groups.is_empty() => {
                    names.say(Word::NudgeCell, [("cell", names.cell(step.cells[0]))])
                }
                Evidence::LastPlace { .. }
                | Evidence::Confined { .. }
                | Evidence::SeenByAll { .. }
                | Evidence::NeededInLine { .. }
                | Evidence::Fish { .. } => names
                    .say(StepWord::NudgeDigit, [("digit", names.digits(step.digits, And)), houses]),
                _ => names.say(Word::NudgeHouse, [houses]),
            };
        names.words.step(step.technique, advice)
    }

    /// What the step places or removes; none where its reason has already said so.
    fn outcome(self) -> Option<Phrase> {
        let Self { names, step, .. } = self;
        let is_sum_of_one = step.evidence.is_arithmetic() && step.cells.len() == 1;
        if step.technique == DigitTechnique::LearnSubstitution
            || (is_sum_of_one && step.placed.is_some())
        {
            return None;
        }
        Some(match step.placed {
            Some(Candidate { cell, digit }) => names.say(
                StepWord::StepPlaces,
                [("cell", names.cell(cell)), ("digit", names.digit(digit))],
            ),
            None => self.removals(StepWord::StepRemoves),
        })
    }

    fn removals(self, key: StepWord) -> Phrase {
        let marks = self.names.marks(DigitWord::LessonMark, &self.step.removals(), And);
        self.names.say(key, [("marks", marks)])
    }

    fn marks_left(self) -> Phrase {
        let mut after = self.at.clone();
        after.apply(self.step);
        let mut left: Vec<(Digits, Vec<Cell>)> = vec![];
        for &cell in
            self.step.cells.iter().filter(|&&cell| after.marks(cell) != self.at.marks(cell))
        {
            match left.iter_mut().find(|(digits, _)| *digits == after.marks(cell)) {
                Some((_, cells)) => cells.push(cell),
                None => left.push((after.marks(cell), vec![cell])),
            }
        }
        let marks = self.names.marks(StepWord::StepKept, &left, Or);
        self.names.say(StepWord::StepKeeps, [("marks", marks)])
    }

    fn argument(self) -> Argument {
        let Self { names, step, at } = self;
        let cells = ("cells", names.cells(&step.cells, And));
        let digit = ("digit", names.digits(step.digits, And));
        let digits = ("digits", digit.1.clone());
        let house = |id: &GroupId| ("house", names.group(*id));
        let reason = match &step.evidence {
            Evidence::LastMark => names.say(StepWord::ReasonLastMark, [("cell", cells.1)]),
            Evidence::LastPlace { house: id } => {
                names.say(StepWord::ReasonLastPlace, [house(id), digit])
            }
            Evidence::Confined { house: id, other } => {
                let other = ("other", names.group(*other));
                names.say(StepWord::ReasonConfined, [house(id), digit, cells, other])
            }
            Evidence::NakedSubset { group } => {
                names.say(StepWord::ReasonNaked, [house(group), cells, digits])
            }
            Evidence::HiddenSubset { house: id } => {
                names.say(StepWord::ReasonHidden, [house(id), cells, digits])
            }
            Evidence::Fish { base, cover } => {
                let (houses, others) =
                    (("houses", names.groups(base)), ("others", names.groups(cover)));
                names.say(StepWord::ReasonFish, [houses, digit, others, cells])
            }
            Evidence::Wing { digit } => self.wing(*digit),
            Evidence::Rectangle(escape) => names
                .say(StepWord::ReasonRectangle, [cells, digits, ("escape", self.escape(*escape))]),
            Evidence::Chain(chain) => self.chain(chain),
            Evidence::Substitution { from, to } => self.substitution(*from, *to),
            Evidence::Sum(_) | Evidence::Area(_) => return self.sum(),
            Evidence::Inequality => self.inequality(),
            Evidence::SeenByAll { house: id } => {
                let seers: Vec<Cell> = step.struck.iter().map(|mark| mark.cell).collect();
                let others = ("others", names.cells(&seers, And));
                names.say(StepWord::ReasonSeenByAll, [house(id), digit, cells, others])
            }
            Evidence::Calculation(id) => return cages::argument(names, at, self.cage(*id), step),
            Evidence::NeededInLine { cage, line } => {
                let mut argument = cages::argument(names, at, self.cage(*cage), step);
                argument.details.push(names.say(StepWord::CageNeeds, [digit, house(line)]));
                return argument;
            }
            Evidence::Contradiction => {
                names.say(StepWord::ReasonNoFilling, [("claim", names.claim(step.struck[0], true))])
            }
        };
        reason.into()
    }

    fn cage(&self, id: usize) -> &Calculation {
        self.at.rules.constraints[id].as_calculation().expect("the step is of a cage")
    }

    fn sum(self) -> Argument {
        let Self { names, step, at } = self;
        match arithmetic::sum_of(names.rules, step) {
            Some(
                run @ Sum {
                    basis: Basis::Printed(group), technique: DigitTechnique::LongRun, ..
                },
            ) => runs::argument(names, at, step, (*group, run)),
            Some(sum) => arithmetic::argument(names, at, sum),
            None => Phrase::default().into(),
        }
    }

    /// Each cell that loses marks does so by a limit on the other.
    fn inequality(self) -> Phrase {
        let Self { names, step, at } = self;
        let [smaller, larger] = [step.cells[0], step.cells[1]];
        let ends = [
            (smaller, larger, StepWord::ClaimAtMost, at.options(larger).highest()),
            (larger, smaller, StepWord::ClaimAtLeast, at.options(smaller).lowest()),
        ];
        let limits = ends
            .into_iter()
            .filter(|&(loser, ..)| step.struck.iter().any(|mark| mark.cell == loser));
        let limits = limits.map(|(_, cell, key, digit)| {
            let key = if at.open.contains(cell) { key } else { StepWord::ClaimIs };
            names.say(key, [("cell", names.cell(cell)), ("digit", names.digit(digit))])
        });
        let (cell, other) = (("cell", names.cell(smaller)), ("other", names.cell(larger)));
        names.say(StepWord::ReasonLess, [cell, other, ("claims", names.list(limits, And))])
    }

    fn wing(self, digit: Digit) -> Phrase {
        let Self { names, step, at } = self;
        let options = |&cell: &Cell| {
            let digits = names.digits(at.marks(cell), Or);
            names.say(StepWord::ClaimIs, [("cell", names.cell(cell)), ("digit", digits)])
        };
        let mut holders = step.cells.clone();
        holders.retain(|&cell| at.marks(cell).contains(digit));
        let claims = ("claims", names.list(step.cells.iter().map(options), And));
        let holders = ("cells", names.cells(&holders, Or));
        names.say(StepWord::ReasonWing, [claims, holders, ("digit", names.digit(digit))])
    }

    fn escape(self, escape: Escape) -> Phrase {
        let Self { names, step, .. } = self;
        let roof = ("cells", names.cells(&step.cells[2..], Or));
        match escape {
            Escape::Corner => {
                names.say(StepWord::EscapeCorner, [("cell", names.cell(step.cells[3]))])
            }
            Escape::Extra(digit) => {
                names.say(StepWord::EscapeExtra, [("digit", names.digit(digit)), roof])
            }
            Escape::Locked(digit, house) => {
                let house = ("house", names.group(house));
                names.say(StepWord::EscapeLocked, [house, ("digit", names.digit(digit)), roof])
            }
        }
    }

    fn chain(self, chain: &[Candidate]) -> Phrase {
        let names = self.names;
        let link = |(index, link): (usize, &[Candidate])| {
            let is_strong = index % 2 == 0;
            let claim = names.claim(link[1], is_strong);
            match conjugate_house(self.at, link[0], link[1]).filter(|_| is_strong) {
                Some(house) => names.say(
                    StepWord::ChainOnlyPlace,
                    [("claim", claim), ("house", names.group(house))],
                ),
                None => claim,
            }
        };
        let links = chain.windows(2).enumerate().map(link);
        let links = ("links", Phrase::join(links, names.words.get(StepWord::ChainJoint)));
        let first = ("first", names.claim(chain[0], true));
        let last = ("last", names.claim(chain[chain.len() - 1], true));
        names.say(
            StepWord::ReasonChain,
            [("claim", names.claim(chain[0], false)), links, first, last],
        )
    }

    fn substitution(self, from: Digit, to: Digit) -> Phrase {
        let Self { names, step, at } = self;
        let filled = step.cells.iter().filter(|&&cell| at.values[cell] != 0);
        let claims =
            filled.map(|&cell| names.claim(Candidate { cell, digit: at.values[cell] }, true));
        let claims = names.list(claims, And);
        let (from, to) = (("from", names.digit(from)), ("to", names.digit(to)));
        if step.technique == DigitTechnique::LearnSubstitution {
            names.say(StepWord::ReasonKeyMatch, [("claims", claims), from, to])
        } else {
            names.say(StepWord::ReasonKeyCopy, [from, to, ("claim", claims)])
        }
    }
}

/// A house in which these two marks are the only places for their digit.
pub fn conjugate_house(at: &Position, one: Candidate, other: Candidate) -> Option<GroupId> {
    let is_pair = |&house: &GroupId| {
        let places = at.rules.groups[house].set & at.marked(one.digit);
        places.len() == 2 && places.contains(one.cell) && places.contains(other.cell)
    };
    at.rules.houses_of(one.cell).find(is_pair).filter(|_| one.cell != other.cell)
}

/// Of a cell's houses, the one with the fewest empty cells, and how many those are.
pub fn fullest_house(at: &Position, cell: Cell) -> Option<(usize, GroupId)> {
    let empty_cells = |house: GroupId| (at.rules.groups[house].set & at.open).len();
    at.rules.houses_of(cell).map(|house| (empty_cells(house), house)).min()
}
