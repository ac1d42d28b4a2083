//! What sentences call a puzzle's cells, groups and values.

use crate::kinds::Symbols;
use crate::kinds::digits::definition::DigitKind;
use crate::kinds::digits::logic::{Candidate, Cell, Digit, Digits, GroupId, Role, Rules};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::text::{Phrase, WORD_JOINER, WordKey, Words};

/// `r3c5`, with its grid's letter where grids stand apart.
pub fn cell_name(rules: &Rules, cell: Cell, words: &Words) -> String {
    let site = rules.sites[cell];
    let name = words.cell_name(site.row, site.column);
    match site.part {
        None => name,
        // Before a name in words, a bare A would be read as one of them.
        Some(part) if name.contains(' ') => {
            words.fill(StepWord::PlaceInGrid, &[("house", &name), ("grid", &part)])
        }
        Some(part) => format!("{part}\u{a0}{name}"),
    }
}

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub kind: &'a DigitKind,
    pub rules: &'a Rules,
    pub symbols: &'a Symbols,
    pub words: &'a Words,
}

impl Names<'_> {
    pub fn say<const N: usize>(self, key: impl WordKey, values: [(&str, Phrase); N]) -> Phrase {
        self.words.phrase(key, &values)
    }

    /// `a, b and c`, or with another last joint.
    pub fn list(self, items: impl IntoIterator<Item = Phrase>, joint: StepWord) -> Phrase {
        let mut items: Vec<Phrase> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let joint = format!(" {} ", self.words.get(joint));
        Phrase::join([Phrase::join(items, ", "), last], &joint)
    }

    pub fn digit(self, digit: Digit) -> Phrase {
        self.symbols.inline(digit).into()
    }

    pub fn digits(self, digits: Digits, joint: StepWord) -> Phrase {
        let listed = self.symbols.in_order(digits.iter());
        self.list(listed.into_iter().map(|digit| self.digit(digit)), joint)
    }

    pub fn cell(self, cell: Cell) -> Phrase {
        let images = self.rules.substitution().map_or(&[][..], |key| &key.images);
        match (1..).zip(images).find(|&(_, &image)| image == cell) {
            Some((digit, _)) => self.say(StepWord::PlaceKeyEntry, [("digit", self.digit(digit))]),
            None => cell_name(self.rules, cell, self.words).into(),
        }
    }

    pub fn cells(self, cells: &[Cell], joint: StepWord) -> Phrase {
        self.list(cells.iter().map(|&cell| self.cell(cell)), joint)
    }

    /// `r3c5 is 7`, or `r3c5 is not 7`.
    pub fn claim(self, Candidate { cell, digit }: Candidate, is_true: bool) -> Phrase {
        let key = if is_true { StepWord::ClaimIs } else { StepWord::ClaimIsNot };
        self.say(key, [("cell", self.cell(cell)), ("digit", self.digit(digit))])
    }

    pub fn group(self, id: GroupId) -> Phrase {
        let rules = self.rules;
        let group = &rules.groups[id];
        let first = group.cells[0];
        let site = rules.sites[first];
        let grids_overlap = rules.grids.len() > 1 && site.part.is_none();
        let earlier = rules.groups[..id].iter().filter(|other| other.role == group.role).count();
        let at_its_first_cell = |key| self.say(key, [("cell", self.cell(first))]);
        let (key, index) = match group.role {
            // Where there are no whole rows and columns, these are parts of them.
            Role::Row | Role::Column if rules.grids.is_empty() => {
                return at_its_first_cell((self.kind.teaching.group_name)(group));
            }
            Role::Row => (StepWord::PlaceRow, site.row.into()),
            Role::Column => (StepWord::PlaceColumn, site.column.into()),
            Role::Box if !grids_overlap => (StepWord::PlaceBox, earlier % rules.size),
            Role::Box => return at_its_first_cell(StepWord::PlaceBoxAt),
            Role::Block => return at_its_first_cell(StepWord::PlaceBlock),
            Role::Line | Role::Area | Role::Other => {
                return at_its_first_cell((self.kind.teaching.group_name)(group));
            }
        };
        let house =
            ("house", self.say(key, [("number", format!("{WORD_JOINER}{}", index + 1).into())]));
        match site.part {
            Some(part) => {
                self.say(StepWord::PlaceInGrid, [house, ("grid", part.to_string().into())])
            }
            None if grids_overlap => {
                let last = self.cell(group.cells[group.cells.len() - 1]);
                self.say(
                    StepWord::PlaceBetween,
                    [house, ("first", self.cell(first)), ("last", last)],
                )
            }
            None => house.1,
        }
    }

    pub fn groups(self, ids: &[GroupId]) -> Phrase {
        self.list(ids.iter().map(|&id| self.group(id)), StepWord::And)
    }

    /// Values and the cells that they are in, each set of them worded by `key`.
    pub fn marks(self, key: impl WordKey, sets: &[(Digits, Vec<Cell>)], joint: StepWord) -> Phrase {
        let set = |(digits, cells): &(Digits, Vec<Cell>)| {
            let cells = self.cells(cells, StepWord::And);
            self.say(key, [("digits", self.digits(*digits, joint)), ("cells", cells)])
        };
        Phrase::join(sets.iter().map(set), self.words.get(DigitWord::LessonMarkSeparator))
    }
}

/// The reasoning that shows a step to be right.
pub struct Argument {
    /// It starts the step's first sentence.
    pub reason: Phrase,
    /// Whole sentences that follow that.
    pub details: Vec<Phrase>,
}

impl From<Phrase> for Argument {
    fn from(reason: Phrase) -> Self {
        Self { reason, details: vec![] }
    }
}
