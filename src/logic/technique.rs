//! The ladder of techniques, and the levels that they set.

macro_rules! ladder {
    ($($rung:ident,)*) => {
        /// A way to make progress. A solver always takes the first in this order that applies.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique { $($rung,)* }

        impl Technique {
            pub const ALL: &[Technique] = &[$(Technique::$rung,)*];
        }
    };
}

ladder! {
    NakedSingle,
    HiddenSingle,
    LearnSubstitution,
    ApplySubstitution,
    CageCombination,
    SumCombination,
    Pointing,
    Claiming,
    RuleOf45,
    NakedPair,
    HiddenPair,
    RuleOf45Pair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    XyWing,
    RuleOf45Several,
    Skyscraper,
    TwoStringKite,
    XyzWing,
    WWing,
    UniqueRectangle,
    Jellyfish,
    XChain,
    XyChain,
    AlternatingChain,
    CombinedTotals,
    Trial,
}

/// The rungs of the ladder that make up one level.
#[derive(Debug, Clone, Copy)]
pub struct Rungs {
    pub first: Technique,
    pub last: Technique,
}

impl Rungs {
    /// From easy to master.
    pub const BY_LEVEL: [Rungs; 5] = {
        use Technique::*;
        [
            Rungs { first: NakedSingle, last: SumCombination },
            Rungs { first: Pointing, last: RuleOf45 },
            Rungs { first: NakedPair, last: RuleOf45Pair },
            Rungs { first: NakedTriple, last: RuleOf45Several },
            Rungs { first: Skyscraper, last: Trial },
        ]
    };
}

impl Technique {
    /// The top of the ladder.
    pub const LAST: Technique = Technique::Trial;

    /// How many levels above easy it is.
    pub fn levels_above_easy(self) -> usize {
        Rungs::BY_LEVEL.iter().filter(|rungs| rungs.last < self).count()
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
