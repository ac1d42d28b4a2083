//! The effort that a section asks for, and the levels that go with it.

use super::keys::SectionKey;
use super::mix::Mix;
use super::node::{Node, Raw};
use super::section::{Section, Supply};
use super::spelling::{self, DECIMAL};
use super::value::{Value, decimal};
use crate::error::Result;
use crate::kinds::{Band, Level, Standard};
use crate::named::fold;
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
        let wrong = || node.expected("a range of minutes such as [7, 11] or 7-11, or \"any\"");
        let minutes = |text: &str| {
            decimal(text).filter(|minutes| minutes.is_sign_positive()).ok_or_else(wrong)
        };
        let end = |end: &Node| minutes(end.text("minutes").map_err(|_| wrong())?);
        let band = match &node.raw {
            Raw::List(ends) if ends.len() == 2 => Band::new(end(&ends[0])?, end(&ends[1])?),
            Raw::Scalar(text) if fold(text) == "any" => return Ok(Effort::Any),
            Raw::Scalar(text) => match text.split_once(['-', '–']) {
                Some((least, most)) => Band::new(minutes(least)?, minutes(most)?),
                None => Band::new(minutes(text)?, minutes(text)?),
            },
            _ => return Err(wrong()),
        };
        if band.least == band.most {
            let about = Band::new((band.least * 0.8).floor(), (band.most * 1.2).ceil().max(1.0));
            return Err(node.fault("hardly any puzzle takes exactly that time").hint(format!(
                "give a range of minutes, such as [{}, {}] or {about}",
                about.least, about.most
            )));
        }
        if band.least > band.most {
            return Err(node
                .fault("this range runs backwards")
                .hint("put the smaller number first"));
        }
        Ok(Effort::Within(band))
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

    /// The mix of those `offered` if it names no level. With a range, each level weighs as much of
    /// its band as the range covers. Otherwise all up to expert are even.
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

    /// A book's range may be meant for its other kinds.
    pub(super) fn drop_effort_out_of_reach(&mut self, is_inherited: bool) {
        let Some(range) = self.effort_range() else { return };
        let offer = self.offer();
        let is_in_reach =
            |&level: &Level| offer.reach(level).and_then(|reach| reach.overlap(range)).is_some();
        if is_inherited && !self.selects() && !offer.levels.iter().any(is_in_reach) {
            self.effort = None;
            self.dropped_effort = Some(range);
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
