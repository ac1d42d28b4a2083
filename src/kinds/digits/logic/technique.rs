//! The ladder of techniques, and the levels that they set.

use crate::kinds::{self, Level};
use crate::named::{Named, named_enum};
use crate::text::WordKey;

/// The rungs of the ladder that make up one level.
#[derive(Debug, Clone, Copy)]
pub struct Rungs {
    pub first: Technique,
    pub last: Technique,
}

impl Rungs {
    pub fn of(level: Level) -> Self {
        use Technique::*;
        match level {
            Level::Easy => Self { first: NakedSingle, last: SumCombination },
            Level::Medium => Self { first: Pointing, last: RuleOf45 },
            Level::Hard => Self { first: NakedPair, last: RuleOf45Pair },
            Level::Expert => Self { first: NakedTriple, last: RuleOf45Several },
            Level::Master | Level::Beyond => Self { first: Skyscraper, last: Trial },
        }
    }
}

named_enum! {
    /// A way to make progress. A solver always takes the first in this order that applies.
    pub enum Technique {
        NakedSingle = "naked-single",
        HiddenSingle = "hidden-single",
        // Users know these two by the names that the one variant with a substitution gives them.
        LearnSubstitution = "key-match",
        ApplySubstitution = "key-copy",
        CageCombination = "cage-combination",
        SumCombination = "sum-combination",
        Pointing = "pointing",
        Claiming = "claiming",
        RuleOf45 = "rule-of-45",
        NakedPair = "naked-pair",
        HiddenPair = "hidden-pair",
        RuleOf45Pair = "rule-of-45-pair",
        NakedTriple = "naked-triple",
        HiddenTriple = "hidden-triple",
        NakedQuad = "naked-quad",
        HiddenQuad = "hidden-quad",
        XWing = "x-wing",
        Swordfish = "swordfish",
        XyWing = "xy-wing",
        RuleOf45Several = "rule-of-45-several",
        Skyscraper = "skyscraper",
        TwoStringKite = "two-string-kite",
        XyzWing = "xyz-wing",
        WWing = "w-wing",
        UniqueRectangle = "unique-rectangle",
        Jellyfish = "jellyfish",
        XChain = "x-chain",
        XyChain = "xy-chain",
        AlternatingChain = "alternating-chain",
        CombinedTotals = "combined-totals",
        Trial = "trial",
    }
}

impl WordKey for Technique {}

impl Technique {
    /// The top of the ladder.
    pub const LAST: Technique = Technique::Trial;

    pub fn level(self) -> Level {
        let reaches = |level: &Level| self <= Rungs::of(*level).last;
        Level::ALL.iter().copied().find(reaches).unwrap_or(Level::Master)
    }

    /// The rung below.
    pub fn previous(self) -> Option<Technique> {
        (self as usize).checked_sub(1).map(|rung| Technique::ALL[rung])
    }

    /// What one step adds to a puzzle's score.
    pub fn points(self) -> u32 {
        use Technique::*;
        match self {
            NakedSingle | ApplySubstitution => 1,
            HiddenSingle | LearnSubstitution | CageCombination | SumCombination => 2,
            Pointing | Claiming | RuleOf45 => 5,
            NakedPair => 8,
            HiddenPair | RuleOf45Pair | CombinedTotals => 10,
            NakedTriple => 14,
            HiddenTriple | RuleOf45Several => 18,
            NakedQuad | XWing => 22,
            HiddenQuad | XyWing => 26,
            Swordfish | Skyscraper | TwoStringKite | Trial => 30,
            XyzWing | WWing | UniqueRectangle => 35,
            Jellyfish | XChain => 45,
            XyChain => 50,
            AlternatingChain => 60,
        }
    }
}

/// Outside the family, a technique is only a name and a level.
impl From<Technique> for kinds::Technique {
    fn from(technique: Technique) -> Self {
        Self { name: technique.name(), level: technique.level() }
    }
}
