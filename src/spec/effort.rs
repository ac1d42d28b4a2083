//! The effort that a section asks for, and the levels that go with it.

use super::keys::SectionKey;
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
            Raw::Scalar(text) => {
                let (least, most) = text.split_once(['-', '–']).ok_or_else(wrong)?;
                Band::new(minutes(least)?, minutes(most)?)
            }
            _ => return Err(wrong()),
        };
        if band.least >= band.most {
            let error = node.fault("this range does not run from fewer minutes to more");
            return Err(error.hint("put the smaller number first, as in [7, 11]"));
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

    /// The levels of an even mix, among those `offered`: the ones whose bands its `effort` reaches
    /// into, or else all up to expert.
    pub fn usual_among(&self, offered: &[Level]) -> Vec<Level> {
        let Some(range) = self.effort_range() else { return Level::usual(offered) };
        let mut standards = self.offer().standards;
        standards.retain(|standard| offered.contains(&standard.level));
        let reached = standards.iter().filter(|standard| standard.band.overlap(range).is_some());
        let reached: Vec<Level> = reached.map(|standard| standard.level).collect();
        let miss = |standard: &&Standard| {
            standard.band.distance(range.least).min(standard.band.distance(range.most))
        };
        match standards.iter().min_by(|a, b| miss(a).total_cmp(&miss(b))) {
            None => Level::usual(offered),
            Some(nearest) if reached.is_empty() => vec![nearest.level],
            Some(_) => reached,
        }
    }

    /// Refuses a range that one of its levels is sure to take longer than.
    pub(super) fn check_effort(&self) -> Result<()> {
        let Some(range) = self.effort_range().filter(|_| !self.selects()) else { return Ok(()) };
        for (level, _) in self.quotas(self.usual_levels()) {
            let least = self.board.kind.least_effort(self.board.size, level);
            if range.most <= least {
                let message = format!("every {level} {} takes over {least} minutes", self.board);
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
                "{level} ones usually take {} to {} minutes: move `effort` towards that, or choose another level",
                band.least, band.most
            ),
            None => "widen `effort`, or leave it out".into(),
        }
    }
}
