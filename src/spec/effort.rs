//! The effort that a section asks for, and the levels that go with it.

use super::keys::SectionKey;
use super::mix::Mix;
use super::node::Node;
use super::section::{Section, Supply};
use super::spelling::{self, DECIMAL};
use super::value::{Value, decimal};
use crate::error::Result;
use crate::finding::{Finding, Subject};
use crate::kinds::{Band, Level, Standard};
use crate::message::either;
use serde_json::{Value as Json, json};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Effort {
    Any,
    Within(Band),
}

impl std::fmt::Display for Effort {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Effort::Any => formatter.write_str("any"),
            Effort::Within(band) => band.fmt(formatter),
        }
    }
}

impl Value for Effort {
    fn read(node: &Node) -> Result<Self> {
        if node.is_keyword("any") {
            return Ok(Effort::Any);
        }
        let wanted = either(
            "a range of minutes such as [7, 11] or 7-11, or \"any\"",
            "a range of minutes such as 7-11, or \"any\"",
        );
        let minutes = |end: &Node| decimal(end.text("").ok()?).filter(|it| it.is_sign_positive());
        let (least, most) = node.range(wanted, minutes)?;
        if least == most {
            let about = Band::new((least * 0.8).floor(), (most * 1.2).ceil().max(1.0));
            let Band { least, most } = about;
            let hint = either(
                format!("give a range of minutes, such as [{least}, {most}] or {about}"),
                format!("give a range of minutes, such as {about}"),
            );
            return Err(node.fault("hardly any puzzle takes exactly that time").hint(hint));
        }
        Ok(Effort::Within(Band::new(least, most)))
    }

    fn schema() -> Json {
        let minutes = json!({ "type": ["number", "string"], "minimum": 0, "pattern": spelling::anchored(DECIMAL) });
        let range = json!({ "type": "array", "items": minutes, "minItems": 2, "maxItems": 2 });
        let written = format!(r"{DECIMAL}\s*[-–]\s*{DECIMAL}|{}", spelling::any_case("any"));
        json!({ "anyOf": [range, { "enum": ["any"] }, spelling::text(&written)] })
    }
}

impl Section {
    /// The range of effort that it sets, if it does.
    pub fn effort_range(&self) -> Option<Band> {
        match self.effort {
            Some(Effort::Within(range)) => Some(range),
            _ => None,
        }
    }

    /// Whether no key says which clues or technique its puzzles are to have.
    pub fn leaves_clues_open(&self) -> bool {
        self.supply == Supply::Dig && self.clues.is_none() && self.requires.is_none()
    }

    /// The default mix of the `offered` levels. With a range of effort, each level is weighted by
    /// how much of its band the range covers. Otherwise the levels up to expert have equal weights.
    pub fn usual_mix_of(&self, offered: &[Level]) -> Mix {
        let mut standards = self.offer().standards;
        standards.retain(|standard| offered.contains(&standard.level));
        let Some(range) = self.effort_range().filter(|_| !standards.is_empty()) else {
            return Mix::even(Level::usual(offered));
        };
        let weight = |&Standard { level, band, .. }: &Standard| {
            let percent = band.overlap(range)?.width() / band.width() * 100.0;
            Some((level, percent.ceil() as usize))
        };
        let mix = Mix(standards.iter().filter_map(weight).collect());
        if mix.total() > 0 {
            return mix;
        }
        let miss = |standard: &&Standard| {
            standard.band.distance(range.least).min(standard.band.distance(range.most))
        };
        let nearest = standards.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        Mix::even(nearest.map(|standard| standard.level))
    }

    /// Drops an inherited range that this kind cannot meet, since it may be meant for other kinds.
    pub(super) fn drop_effort_out_of_reach(&mut self) {
        let Some(range) = self.effort_range() else { return };
        let offer = self.offer();
        let is_in_reach =
            |&level: &Level| offer.reach(level).and_then(|reach| reach.overlap(range)).is_some();
        let is_inherited = self.origins.is_inherited(SectionKey::Effort);
        if is_inherited && !self.selects() && !offer.levels.iter().any(is_in_reach) {
            self.effort = None;
            let message = format!(
                "{} does not take {range} minutes, so its section leaves that `effort` aside",
                self.board
            );
            let note = Finding::note("effort", self.remedy(SectionKey::Effort), message);
            self.notes.push(note.about(Subject::Section(self.index)));
        }
    }

    /// Refuses a range that one of its levels is sure to take longer than.
    pub(super) fn check_effort(&self) -> Result<()> {
        let Some(range) = self.effort_range().filter(|_| !self.selects()) else { return Ok(()) };
        for (level, _) in self.quotas(self.usual_mix()) {
            let least = self.board.kind.least_effort(self.board.grid_size(), level);
            if range.most <= least {
                let message = format!("{level} {} takes over {least} minutes", self.board);
                let error = self.refusal(&[SectionKey::Effort], message);
                return Err(error.hint(self.effort_advice(Some(level))));
            }
        }
        Ok(())
    }

    /// What to do about an `effort` that puzzles of `level` do not meet.
    pub fn effort_advice(&self, level: Option<Level>) -> String {
        match level.and_then(|level| self.offer().standard(level)) {
            Some(Standard { level, band, .. }) => format!(
                "{level} ones usually take {} to {} minutes: give this section an `effort` nearer to that, or \"any\"",
                band.least, band.most
            ),
            None => format!("every {} takes much the same time: leave `effort` out", self.board),
        }
    }
}
