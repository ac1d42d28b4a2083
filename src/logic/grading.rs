//! Which techniques a sort of puzzle has, and the level that each of them sets.

use crate::DigitTechnique::{self, *};
use crate::dig::Aim;

#[derive(Debug, PartialEq)]
pub struct Grading {
    /// In the order of [`DigitTechnique::ALL`]. The first two are always the singles.
    pub techniques: &'static [DigitTechnique],
    /// The hardest technique of each level, from easy to master.
    tops: [DigitTechnique; Grading::LEVELS],
}

/// A grading from the techniques that each level adds.
macro_rules! grading {
    ($($level:ident: $($technique:ident),+;)+) => {
        Grading {
            techniques: &[$($($technique),+),+],
            tops: [$(*[$($technique),+].last().unwrap()),+],
        }
    };
}

impl Grading {
    pub const LEVELS: usize = 5;

    /// For Sudoku, its variants and Suko.
    pub const SUDOKU: Grading = grading! {
        easy: NakedSingle, HiddenSingle, LearnSubstitution, ApplySubstitution, CageCombination,
            SumCombination;
        medium: Pointing, Claiming, RuleOf45;
        hard: NakedPair, HiddenPair, RuleOf45Pair;
        expert: NakedTriple, HiddenTriple, NakedQuad, HiddenQuad, XWing, Swordfish, XyWing,
            RuleOf45Several;
        master: Skyscraper, TwoStringKite, XyzWing, WWing, UniqueRectangle, Jellyfish, XChain,
            XyChain, AlternatingChain, CombinedTotals, Trial;
    };

    pub const KAKURO: Grading = grading! {
        easy: NakedSingle, HiddenSingle, LastCell, SingleCombination, SumLimits;
        medium: NeededNumber, ShortRun;
        hard: NakedPair, LongRun;
        expert: XyWing, AreaSum;
        master: XyChain;
    };

    pub const CALCUDOKU: Grading = grading! {
        easy: NakedSingle, HiddenSingle, CageArithmetic;
        medium: LargeCage;
        hard: NakedPair, HiddenPair, CagePointing;
        expert: NakedTriple, HiddenTriple, XWing, Swordfish, XyWing;
        master: Skyscraper, XChain, XyChain, AlternatingChain;
    };

    pub const FUTOSHIKI: Grading = grading! {
        easy: NakedSingle, HiddenSingle, Inequality;
        medium: NakedPair;
        hard: HiddenPair, NakedTriple, HiddenTriple, XWing, Swordfish, XyWing;
        expert: Skyscraper, XChain, XyChain;
        master: AlternatingChain;
    };

    pub const SUGURU: Grading = grading! {
        easy: NakedSingle, HiddenSingle;
        medium: CommonNeighbour;
        hard: NakedPair, HiddenPair;
        expert: NakedTriple, HiddenTriple, XyWing;
        master: XChain, XyChain, AlternatingChain;
    };

    pub fn levels_above_easy(&self, technique: DigitTechnique) -> usize {
        self.tops.iter().filter(|&&top| top < technique).count()
    }

    /// The aim of the level that is this many above easy.
    pub fn aim(&self, levels_above_easy: usize) -> Aim {
        let floor = levels_above_easy.checked_sub(1).map(|below| self.tops[below]);
        Aim { floor, ceiling: self.tops[levels_above_easy] }
    }
}
