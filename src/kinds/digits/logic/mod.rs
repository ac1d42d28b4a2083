//! The solvers, which are the crate in `src/logic`, with the names and levels of their techniques.

#[cfg(test)]
mod tests;

pub use puzzlebook_logic::*;

use crate::kinds::{self, Grade, Level};
use crate::named::Named;
use crate::text::WordKey;

impl Named for Technique {
    fn all() -> &'static [Self] {
        Self::ALL
    }

    fn name(self) -> &'static str {
        use Technique::*;
        match self {
            NakedSingle => "naked-single",
            HiddenSingle => "hidden-single",
            LearnSubstitution => "key-match",
            ApplySubstitution => "key-copy",
            Inequality => "inequality",
            CageArithmetic => "cage-arithmetic",
            LastCell => "last-cell",
            SingleCombination => "single-combination",
            SumLimits => "sum-limits",
            CageCombination => "cage-combination",
            SumCombination => "sum-combination",
            Pointing => "pointing",
            Claiming => "claiming",
            CommonNeighbour => "common-neighbour",
            LargeCage => "large-cage",
            NeededNumber => "needed-number",
            ShortRun => "short-run",
            RuleOf45 => "rule-of-45",
            NakedPair => "naked-pair",
            HiddenPair => "hidden-pair",
            CagePointing => "cage-pointing",
            LongRun => "long-run",
            RuleOf45Pair => "rule-of-45-pair",
            NakedTriple => "naked-triple",
            HiddenTriple => "hidden-triple",
            NakedQuad => "naked-quad",
            HiddenQuad => "hidden-quad",
            XWing => "x-wing",
            Swordfish => "swordfish",
            XyWing => "xy-wing",
            AreaSum => "area-sum",
            RuleOf45Several => "rule-of-45-several",
            Skyscraper => "skyscraper",
            TwoStringKite => "two-string-kite",
            XyzWing => "xyz-wing",
            WWing => "w-wing",
            UniqueRectangle => "unique-rectangle",
            Jellyfish => "jellyfish",
            XChain => "x-chain",
            XyChain => "xy-chain",
            AlternatingChain => "alternating-chain",
            CombinedTotals => "combined-totals",
            Trial => "trial",
        }
    }
}

impl WordKey for Technique {}

/// The level of a puzzle whose hardest step is `technique`.
pub fn level_of(grading: &Grading, technique: Technique) -> Level {
    Level::ALL[grading.levels_above_easy(technique)]
}

/// Nothing beyond the techniques is made, so that level has the master's rungs.
pub fn rungs_of(grading: &Grading, level: Level) -> Rungs {
    grading.rungs(level.min(Level::Master) as usize)
}

/// Outside the family, a technique is only a name and a level.
pub fn described(grading: &Grading, technique: Technique) -> kinds::Technique {
    kinds::Technique { name: technique.name(), level: level_of(grading, technique) }
}

/// Grades a proper puzzle.
pub fn grade(rules: &Rules, givens: &[Digit]) -> Grade {
    let mut position = Position::new(rules, givens);
    let path = ladder::path(&mut position);
    let hardest = path.iter().map(|step| step.technique).max();
    let hardest = hardest.map(|technique| described(rules.grading, technique));
    let level = if position.is_solved() {
        hardest.map_or(Level::Easy, |hardest| hardest.level)
    } else {
        Level::Beyond
    };
    let score = path.iter().map(|step| step.technique.points()).sum();
    Grade { level, hardest, score }
}
