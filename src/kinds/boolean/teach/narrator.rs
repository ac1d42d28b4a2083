//! A step in words: its technique, its reason, and what comes of it.

use crate::kinds::GridSize;
use crate::kinds::boolean::logic::{
    BooleanStep, Cause, Cell, CellSide, Corner, GridPlace, Lines, Pair, Reason, Spot,
};
use crate::kinds::boolean::puzzle::BooleanProblem;
use crate::kinds::boolean::words::BooleanWord;
use crate::named::list;
use crate::text::{Phrase, WORD_JOINER, Word, Words};
use itertools::Itertools;
use std::fmt::Display;

#[derive(Clone, Copy)]
pub struct BooleanNarrator<'a> {
    pub problem: &'a BooleanProblem,
    pub words: &'a Words,
}

/// `above r2c3`.
pub fn side_name(size: GridSize, cell: Cell, side: CellSide, words: &Words) -> String {
    let key = match side {
        CellSide::Top => BooleanWord::SideTop,
        CellSide::Right => BooleanWord::SideRight,
        CellSide::Bottom => BooleanWord::SideBottom,
        CellSide::Left => BooleanWord::SideLeft,
    };
    let site = size.site(cell);
    words.fill(key, &[("cell", &words.cell_name(site.row, site.column))])
}

impl BooleanNarrator<'_> {
    /// The whole step.
    pub fn in_full(self, step: &BooleanStep) -> Phrase {
        let mut phrase = self.words.step(step.technique, self.reason(&step.reason).into());
        phrase.push_sentence(self.outcome(step));
        phrase
    }

    /// The step as it stands under a diagram, whose heading names the technique.
    pub fn as_caption(self, step: &BooleanStep) -> Phrase {
        let reason = self.words.fill(Word::LessonReason, &[("reason", &self.reason(&step.reason))]);
        format!("{reason} {}", self.outcome(step)).into()
    }

    /// The technique and where to look for it, but not what it gives.
    pub fn nudge(self, step: &BooleanStep) -> Phrase {
        let from = |cell| self.words.fill(Word::NudgeCell, &[("cell", &self.cell(cell))]);
        let Reason { cause, place, other, .. } = step.reason;
        let advice = match (place, other) {
            // A dead end may be far from the trial that leads to it.
            _ if cause == Cause::DeadEnd => {
                from(self.problem.clues.spot(step.settings[0].variable).cell())
            }
            // A chain starts at its other place.
            (GridPlace::Corner(..) | GridPlace::Margin, GridPlace::Cell(cell)) => from(cell),
            (GridPlace::Cell(cell) | GridPlace::Corner(cell, _), _) => from(cell),
            _ => self.words.fill(Word::NudgeHouse, &[("houses", &self.place(place))]),
        };
        self.words.step(step.technique, advice.into())
    }

    fn reason(self, reason: &Reason) -> String {
        let Reason { cause, place, other, count, value, pair } = *reason;
        let (place_name, other_name) = (self.place(place), self.place(other));
        let lines = pair.map_or("", |pair| {
            self.words.get(match pair {
                Pair::BothOrNeither => BooleanWord::BothOrNeither,
                Pair::ExactlyOne => BooleanWord::ExactlyOneLine,
                Pair::AtMostOne => BooleanWord::AtMostOneLine,
                Pair::AtLeastOne => BooleanWord::AtLeastOneLine,
            })
        });
        let values: [(&str, &dyn Display); 5] = [
            ("place", &place_name),
            ("other", &other_name),
            ("count", &count),
            ("digit", &value),
            ("lines", &lines),
        ];
        let text = self.words.fill(cause, &values);
        match (place, other) {
            (GridPlace::Corner(..), GridPlace::Cell(_)) => self
                .words
                .fill(BooleanWord::ReasonFrom, &[("cell", &other_name), ("reason", &text)]),
            _ => text,
        }
    }

    /// A sentence for what the step turns on, and one for what it turns off.
    fn outcome(self, step: &BooleanStep) -> String {
        let sentence = |(is_on, key): (bool, BooleanWord)| {
            let settings = step.settings.iter().filter(|setting| setting.is_on == is_on);
            let variables = settings.map(|setting| setting.variable).sorted();
            let spots = variables.map(|variable| self.problem.clues.spot(variable)).collect_vec();
            let names =
                spots.iter().filter_map(|&spot| self.spot(spot, &spots, is_on, &step.reason));
            let values: [(&str, &dyn Display); 2] =
                [("places", &self.list(names)), ("digit", &u8::from(is_on))];
            (!spots.is_empty()).then(|| self.words.fill(key, &values))
        };
        [true, false].into_iter().zip(self.problem.kind.step_words).filter_map(sentence).join(" ")
    }

    /// None for a second bridge that is said together with its first.
    fn spot(self, spot: Spot, all: &[Spot], is_on: bool, reason: &Reason) -> Option<String> {
        match spot {
            Spot::Cell(cell) => Some(self.cell(cell)),
            Spot::Side(cell, side) => {
                let (cell, side) = self.seen_from(reason, cell, side);
                Some(side_name(self.problem.size(), cell, side, self.words))
            }
            Spot::Bridge { from, to, is_second } => {
                let has_both = all.contains(&Spot::Bridge { from, to, is_second: !is_second });
                let key = match (is_second, has_both) {
                    (true, true) => return None,
                    (true, false) => BooleanWord::SecondBridge,
                    (false, true) if is_on => BooleanWord::TwoBridges,
                    (false, _) => BooleanWord::OneBridge,
                };
                Some(self.words.fill(key, &[("cell", &self.cell(from)), ("other", &self.cell(to))]))
            }
        }
    }

    /// A side belongs to two cells. If the reason names the one above it or on its left, so does this.
    fn seen_from(self, reason: &Reason, cell: Cell, side: CellSide) -> (Cell, CellSide) {
        let size = self.problem.size();
        let (other, opposite) = match side {
            CellSide::Top => (size.moved(cell, -1, 0), CellSide::Bottom),
            CellSide::Left => (size.moved(cell, 0, -1), CellSide::Right),
            CellSide::Bottom | CellSide::Right => return (cell, side),
        };
        let names = |place, cell| matches!(place, GridPlace::Cell(own) | GridPlace::Corner(own, _) if own == cell);
        let is_named = |&other: &Cell| names(reason.place, other) || names(reason.other, other);
        other.filter(is_named).map_or((cell, side), |other| (other, opposite))
    }

    pub fn place(self, place: GridPlace) -> String {
        let words = self.words;
        match place {
            GridPlace::Nowhere => String::new(),
            GridPlace::Margin => words.get(BooleanWord::PlaceMargin).into(),
            GridPlace::Cell(cell) => self.cell(cell),
            GridPlace::Corner(cell, Corner { is_bottom, is_right }) => {
                let key = match (is_bottom, is_right) {
                    (false, false) => BooleanWord::CornerTopLeft,
                    (false, true) => BooleanWord::CornerTopRight,
                    (true, false) => BooleanWord::CornerBottomLeft,
                    (true, true) => BooleanWord::CornerBottomRight,
                };
                words.fill(key, &[("cell", &self.cell(cell))])
            }
            GridPlace::Lines(Lines { are_rows, first, last }) => {
                let is_pair = last == first + 1;
                let [first, last] = [first, last].map(|line| format!("{WORD_JOINER}{}", line + 1));
                let key = match (are_rows, first == last) {
                    (true, true) => BooleanWord::PlaceRow,
                    (false, true) => BooleanWord::PlaceColumn,
                    (true, false) => BooleanWord::PlaceRows,
                    (false, false) => BooleanWord::PlaceColumns,
                };
                let numbers = match is_pair {
                    true => self.list([first.clone(), last].into_iter()),
                    false => format!("{first}{WORD_JOINER}–{last}"),
                };
                words.fill(key, &[("number", &first), ("numbers", &numbers)])
            }
            GridPlace::Regions(set) => {
                let regions = self.problem.clues.regions_in(set);
                let cells = self.list(regions.iter().map(|region| self.cell(region[0])));
                let is_one = regions.len() == 1;
                let key = if is_one { BooleanWord::PlaceRegion } else { BooleanWord::PlaceRegions };
                words.fill(key, &[("cell", &cells), ("cells", &cells)])
            }
        }
    }

    fn cell(self, cell: Cell) -> String {
        let site = self.problem.size().site(cell);
        self.words.cell_name(site.row, site.column)
    }

    fn list(self, items: impl Iterator<Item = String>) -> String {
        list(items, self.words.get(Word::And))
    }
}
