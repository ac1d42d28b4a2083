//! What a kind is asked to make.

use super::{
    Band, Board, Budget, Exhausted, Level, Originals, Puzzle, Record, SeededRng, Settings,
    Symmetry, Technique,
};
use std::sync::Arc;

/// One try at a puzzle. It must draw only on the generator, and charge its work to the budget.
pub type Maker = Box<dyn Fn(Wish, &mut SeededRng, &mut Budget) -> Attempt + Sync>;

/// What one try should lean towards. A maker may miss, or ignore it: its puzzles are chosen among.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wish {
    pub effort: Option<Band>,
    /// For clues that leave no part of the grid bare, and an easy first step. Only the maker sees
    /// to this.
    pub is_well_spread: bool,
    /// For a hardest step other than the level's commonest. The choosing prefers one too, so a maker
    /// need only heed this where chance would seldom give one.
    pub is_uncommon: bool,
}

/// None if the try came to nothing.
pub type Attempt = Result<Option<Puzzle>, Exhausted>;

/// What one maker is to make. A kind heeds only the parts that it has keys for.
#[derive(Debug, Clone, Hash)]
pub struct Job {
    pub board: Board,
    pub settings: Settings,
    pub target: Target,
    pub symmetry: Symmetry,
    /// None leaves it to the kind.
    pub clues: Option<ClueCount>,
    pub method: Method,
}

/// How hard a puzzle must be.
#[derive(Debug, Clone, Copy, Hash)]
pub enum Target {
    Level(Level),
    /// This must be its hardest step.
    Technique(Technique),
    /// Any level up to this one.
    UpTo(Level),
}

impl Target {
    /// None where several levels will do.
    pub fn level(self) -> Option<Level> {
        match self {
            Target::Level(level) => Some(level),
            Target::Technique(technique) => Some(technique.level),
            Target::UpTo(_) => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ClueCount {
    Minimal,
    /// The fewest and the most.
    Between(usize, usize),
}

impl std::fmt::Display for ClueCount {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            ClueCount::Minimal => formatter.write_str("minimal"),
            ClueCount::Between(fewest, most) => write!(formatter, "{fewest}-{most}"),
        }
    }
}

/// Where a puzzle's clues come from.
#[derive(Debug, Clone, Hash)]
pub enum Method {
    /// The kind's own search.
    Fresh,
    /// Clue positions, to be used in turn.
    Patterns(Arc<[Pattern]>),
    /// The user's puzzles and completed grids.
    Derive(Arc<Originals>),
    /// The completed grid whose rows are shifts of each other.
    Shifted,
}

/// For each place in a record's `clues`, whether it holds a clue.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(pub Vec<bool>);

impl Pattern {
    pub fn of(record: &Record) -> Self {
        Self(record.clues.as_deref().unwrap_or("").chars().map(|symbol| symbol != '.').collect())
    }

    pub fn has(&self, place: usize) -> bool {
        self.0.get(place) == Some(&true)
    }

    pub fn clue_count(&self) -> usize {
        self.0.iter().filter(|&&has_clue| has_clue).count()
    }
}
