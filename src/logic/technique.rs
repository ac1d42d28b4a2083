//! The techniques, in the order in which a solver tries them.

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
    Inequality,
    CageArithmetic,
    LastCell,
    SingleCombination,
    SumLimits,
    CageCombination,
    SumCombination,
    Pointing,
    Claiming,
    CommonNeighbour,
    LargeCage,
    NeededNumber,
    ShortRun,
    RuleOf45,
    NakedPair,
    HiddenPair,
    CagePointing,
    LongRun,
    RuleOf45Pair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    XyWing,
    AreaSum,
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

impl Technique {
    /// The top of the ladder.
    pub const LAST: Technique = Technique::Trial;

    /// The rung below.
    pub fn previous(self) -> Option<Technique> {
        (self as usize).checked_sub(1).map(|rung| Technique::ALL[rung])
    }

    /// What one step adds to a puzzle's score.
    pub fn points(self) -> u32 {
        use Technique::*;
        match self {
            NakedSingle | ApplySubstitution | Inequality | LastCell => 1,
            HiddenSingle | LearnSubstitution | CageCombination | SumCombination => 2,
            CageArithmetic | SingleCombination | SumLimits => 2,
            Pointing | Claiming | CommonNeighbour | LargeCage | NeededNumber | ShortRun
            | RuleOf45 => 5,
            NakedPair => 8,
            HiddenPair | RuleOf45Pair | CombinedTotals => 10,
            CagePointing | LongRun => 12,
            NakedTriple => 14,
            HiddenTriple | RuleOf45Several => 18,
            NakedQuad | XWing | AreaSum => 22,
            HiddenQuad | XyWing => 26,
            Swordfish | Skyscraper | TwoStringKite | Trial => 30,
            XyzWing | WWing | UniqueRectangle => 35,
            Jellyfish | XChain => 45,
            XyChain => 50,
            AlternatingChain => 60,
        }
    }
}
