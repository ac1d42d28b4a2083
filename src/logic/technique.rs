//! The ladder of techniques, and the levels that they set.

use crate::named::named_enum;

named_enum! {
    /// How hard a puzzle is: the level of the hardest technique that it needs.
    #[non_exhaustive]
    pub enum Level {
        /// Singles alone.
        Easy = "easy",
        /// Needs pointing or claiming.
        Medium = "medium",
        /// Needs a naked or hidden pair.
        Hard = "hard",
        /// Needs a triple, a quad, an X-wing, a swordfish or an XY-wing.
        Expert = "expert",
        /// Needs a chain or one of its relatives.
        Master = "master",
        /// Proper, but no technique finishes it. Never generated.
        Beyond = "beyond",
    }
}

impl Level {
    /// The levels from easy up to and including this one.
    pub(crate) fn and_below(self) -> &'static [Level] {
        &Level::ALL[..=self as usize]
    }

    /// The levels of an even mix: those `offered` up to expert, or else all of them.
    pub(crate) fn usual(offered: &[Level]) -> Vec<Level> {
        let usual: Vec<Level> =
            offered.iter().copied().filter(|&level| level <= Level::Expert).collect();
        if usual.is_empty() { offered.to_vec() } else { usual }
    }

    /// The first and the last technique of this level.
    pub(crate) fn techniques(self) -> (Technique, Technique) {
        use Technique::*;
        match self {
            Level::Easy => (NakedSingle, SumCombination),
            Level::Medium => (Pointing, RuleOf45),
            Level::Hard => (NakedPair, RuleOf45Pair),
            Level::Expert => (NakedTriple, RuleOf45Several),
            Level::Master | Level::Beyond => (Skyscraper, Trial),
        }
    }
}

named_enum! {
    /// A way to make progress. A solver always takes the first in this order that applies.
    pub enum Technique {
        NakedSingle = "naked-single",
        HiddenSingle = "hidden-single",
        KeyMatch = "key-match",
        KeyCopy = "key-copy",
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

impl Technique {
    /// The top of the ladder.
    pub const LAST: Technique = Technique::Trial;

    pub fn level(self) -> Level {
        let reaches = |level: &Level| self <= level.techniques().1;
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
            NakedSingle | KeyCopy => 1,
            HiddenSingle | KeyMatch | CageCombination | SumCombination => 2,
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
