//! The techniques for digits in cells, in the order in which a solver tries them.

macro_rules! techniques {
    ($($technique:ident $name:literal $points:literal,)*) => {
        /// A way to make progress. A solver always takes the first in this order that applies.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum DigitTechnique { $($technique,)* }

        impl DigitTechnique {
            pub const ALL: &[DigitTechnique] = &[$(Self::$technique,)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$technique => $name,)* }
            }

            /// What one step adds to a puzzle's score.
            pub fn points(self) -> u32 {
                match self { $(Self::$technique => $points,)* }
            }
        }
    };
}

techniques! {
    NakedSingle "naked-single" 1,
    HiddenSingle "hidden-single" 2,
    LearnSubstitution "key-match" 2,
    ApplySubstitution "key-copy" 1,
    Inequality "inequality" 1,
    CageArithmetic "cage-arithmetic" 2,
    LastCell "last-cell" 1,
    SingleCombination "single-combination" 2,
    SumLimits "sum-limits" 2,
    CageCombination "cage-combination" 2,
    SumCombination "sum-combination" 2,
    Pointing "pointing" 5,
    Claiming "claiming" 5,
    CommonNeighbour "common-neighbour" 5,
    LargeCage "large-cage" 5,
    NeededNumber "needed-number" 5,
    ShortRun "short-run" 5,
    RuleOf45 "rule-of-45" 5,
    NakedPair "naked-pair" 8,
    HiddenPair "hidden-pair" 10,
    CagePointing "cage-pointing" 12,
    LongRun "long-run" 12,
    RuleOf45Pair "rule-of-45-pair" 10,
    NakedTriple "naked-triple" 14,
    HiddenTriple "hidden-triple" 18,
    NakedQuad "naked-quad" 22,
    HiddenQuad "hidden-quad" 26,
    XWing "x-wing" 22,
    Swordfish "swordfish" 30,
    XyWing "xy-wing" 26,
    AreaSum "area-sum" 22,
    RuleOf45Several "rule-of-45-several" 18,
    Skyscraper "skyscraper" 30,
    TwoStringKite "two-string-kite" 30,
    XyzWing "xyz-wing" 35,
    WWing "w-wing" 35,
    UniqueRectangle "unique-rectangle" 35,
    Jellyfish "jellyfish" 45,
    XChain "x-chain" 45,
    XyChain "xy-chain" 50,
    AlternatingChain "alternating-chain" 60,
    CombinedTotals "combined-totals" 10,
    Trial "trial" 30,
}

impl DigitTechnique {
    pub const HARDEST: DigitTechnique = DigitTechnique::Trial;

    /// The technique that is tried just before this one.
    pub fn previous(self) -> Option<DigitTechnique> {
        (self as usize).checked_sub(1).map(|index| DigitTechnique::ALL[index])
    }
}
