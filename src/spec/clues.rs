//! How many clues a section asks for, and which of those counts its grid and symmetry allow.

use super::keys::{SectionKey, SectionKeys};
use super::node::Node;
use super::section::{Section, Supply};
use super::spelling;
use super::table::get;
use super::value::{Value, Whole};
use crate::error::Result;
use crate::kinds::{ClueCount, Symmetry};
use crate::message::either;
use serde_json::{Value as Json, json};

impl Value for ClueCount {
    fn read(node: &Node) -> Result<Self> {
        if node.is_keyword("minimal") {
            return Ok(ClueCount::Minimal);
        }
        let wanted = either(
            "a number, a range such as [26, 30] or 26-30, or \"minimal\"",
            "a number, a range such as 26-30, or \"minimal\"",
        );
        let (fewest, most) = node.range(wanted, |end| Some(Whole::<0>::read(end).ok()?.0))?;
        Ok(ClueCount::Between(fewest, most))
    }

    fn schema() -> Json {
        let range =
            json!({ "type": "array", "items": Whole::<0>::schema(), "minItems": 2, "maxItems": 2 });
        let written =
            format!(r"{0}\s*[-–]\s*{0}|{1}", spelling::whole(0), spelling::any_case("minimal"));
        json!({ "anyOf": [Whole::<0>::schema(), range, { "enum": ["minimal"] }, spelling::text(&written)] })
    }
}

impl Section {
    fn cells(&self) -> usize {
        self.board.kind.orbits(self.board.size, Symmetry::None).places()
    }

    pub(super) fn clue_count(&self, keys: &SectionKeys) -> Result<Option<ClueCount>> {
        let blanks = get(&keys.blanks).map(|share| share.0 * self.cells() as f64);
        let blanks =
            blanks.or(get(&keys.blanks_per_digit).map(|each| each.0 * self.board.size as f64));
        let left = blanks.map(|blanks| self.cells().saturating_sub(blanks.round() as usize));
        let asked = get(&keys.clues).or(left.map(|left| ClueCount::Between(left, left)));
        match (&self.supply, asked) {
            (Supply::Pattern(_) | Supply::From(_), Some(ClueCount::Minimal)) => {
                Err(self.nothing_to_dig())
            }
            // The file's puzzles may be of any kind and size.
            (Supply::From(_), _) if blanks.is_none() => Ok(asked),
            (Supply::Dig | Supply::DeriveShifted, _) => self.narrow(asked, self.symmetry_to_dig()),
            _ => self.narrow(asked, Symmetry::None),
        }
    }

    /// Its clue counts for digging a grid that a file supplies.
    pub fn clues_to_dig(&self) -> Result<Option<ClueCount>> {
        self.narrow(self.clues, self.symmetry_to_dig())
    }

    /// Keeps the counts that the grid allows, with the section's symmetry or else the `usual`.
    fn narrow(&self, asked: Option<ClueCount>, usual: Symmetry) -> Result<Option<ClueCount>> {
        let Some(ClueCount::Between(fewest, most)) = asked else { return Ok(asked) };
        let keys = [SectionKey::Clues, SectionKey::Blanks, SectionKey::BlanksPerDigit];
        let refuse = |message| self.refusal(&keys, message);
        let board = self.board;
        let least = self.offer().fewest_clues;
        let cells = self.cells();
        if most < least {
            let message = format!("no proper {board} has as few as {most} clues");
            return Err(refuse(message).hint(format!(
                "it takes at least {least}; `clues = \"minimal\"` digs as far as each grid allows"
            )));
        }
        if fewest >= cells {
            let error = refuse(format!("{fewest} clues leave no blank in {cells} cells"));
            return Err(error.hint("ask for fewer clues"));
        }
        let symmetry = self.symmetry.unwrap_or(usual);
        let mut counts = board.kind.orbits(board.size, symmetry).clue_counts();
        counts.retain(|count| (least..cells).contains(count));
        let within = || counts.iter().filter(|count| (fewest..=most).contains(count));
        if let Some((&fewest, &most)) = within().next().zip(within().next_back()) {
            return Ok(Some(ClueCount::Between(fewest, most)));
        }
        let nearest =
            counts.into_iter().min_by_key(|count| count.abs_diff(fewest)).unwrap_or(least);
        // `clues` must be met exactly, but a number of blanks may be rounded.
        if self.origins.get(SectionKey::Clues).is_none() {
            return Ok(Some(ClueCount::Between(nearest, nearest)));
        }
        let error = refuse(format!("{fewest} clues cannot have {symmetry} symmetry in {board}"));
        Err(error.hint(format!("ask for {nearest}, or set `symmetry = \"none\"`")))
    }
}
