//! Which techniques a sort of puzzle has, and the level that each of them sets.

use crate::Technique::{self, *};

#[derive(Debug, PartialEq)]
pub struct Grading {
    /// In the order of [`Technique::ALL`]. The first two are always the singles.
    pub techniques: &'static [Technique],
    /// The hardest technique of each level, from easy to master.
    tops: [Technique; Grading::LEVELS],
}

/// The rungs of the ladder that make up one level.
#[derive(Debug, Clone, Copy)]
pub struct Rungs {
    pub first: Technique,
    pub last: Technique,
}

impl Grading {
    pub const LEVELS: usize = 5;

    /// For Sudoku, its variants and Suko.
    pub const SUDOKU: Grading = Grading {
        techniques: &[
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
        ],
        tops: [SumCombination, RuleOf45, RuleOf45Pair, RuleOf45Several, Trial],
    };

    pub const KAKURO: Grading = Grading {
        techniques: &[
            NakedSingle,
            HiddenSingle,
            LastCell,
            SingleCombination,
            SumLimits,
            NeededNumber,
            ShortRun,
            NakedPair,
            LongRun,
            XyWing,
            AreaSum,
            XyChain,
        ],
        tops: [SumLimits, ShortRun, LongRun, AreaSum, XyChain],
    };

    pub const CALCUDOKU: Grading = Grading {
        techniques: &[
            NakedSingle,
            HiddenSingle,
            CageArithmetic,
            LargeCage,
            NakedPair,
            HiddenPair,
            CagePointing,
            NakedTriple,
            HiddenTriple,
            XWing,
            Swordfish,
            XyWing,
            Skyscraper,
            XChain,
            XyChain,
            AlternatingChain,
        ],
        tops: [CageArithmetic, LargeCage, CagePointing, XyWing, AlternatingChain],
    };

    pub const FUTOSHIKI: Grading = Grading {
        techniques: &[
            NakedSingle,
            HiddenSingle,
            Inequality,
            NakedPair,
            HiddenPair,
            NakedTriple,
            HiddenTriple,
            XWing,
            Swordfish,
            XyWing,
            Skyscraper,
            XChain,
            XyChain,
            AlternatingChain,
        ],
        tops: [Inequality, NakedPair, XyWing, XyChain, AlternatingChain],
    };

    pub const SUGURU: Grading = Grading {
        techniques: &[
            NakedSingle,
            HiddenSingle,
            CommonNeighbour,
            NakedPair,
            HiddenPair,
            NakedTriple,
            HiddenTriple,
            XyWing,
            XChain,
            XyChain,
            AlternatingChain,
        ],
        tops: [HiddenSingle, CommonNeighbour, HiddenPair, XyWing, AlternatingChain],
    };

    pub fn levels_above_easy(&self, technique: Technique) -> usize {
        self.tops.iter().filter(|&&top| top < technique).count()
    }

    /// Those of the level that is so many above easy.
    pub fn rungs(&self, levels_above_easy: usize) -> Rungs {
        let first = match levels_above_easy.checked_sub(1) {
            Some(below) => Technique::ALL[self.tops[below] as usize + 1],
            None => NakedSingle,
        };
        Rungs { first, last: self.tops[levels_above_easy] }
    }
}
