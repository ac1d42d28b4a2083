//! The kinds of puzzle: how each is made, checked, stored and drawn.

mod columns;
#[cfg(test)]
mod contract;
mod diagonal;
mod jigsaw;
mod killer;
pub mod make;
pub mod paint;
mod proof;
mod puzzle;
mod record;
mod samurai;
mod sudoku;
mod suko;
mod twin;
mod ultimate;
mod windoku;

pub use columns::Columns;
pub use puzzle::{Cage, Problem, Puzzle};
pub use record::{CageRecord, Record, Status, row_length};

use crate::draw::Length;
use crate::error::Result;
use crate::logic::{Boxes, Digit, Solutions, Technique, count};
use crate::logic::{Budget, Cell, CellSet, Exhausted, Grade, Grid, Level, Rules, RulesBuilder};
use crate::named::Named;
use make::{Dice, Job, Shuffle, Symmetry};
use paint::{Canvas, Figure, Purpose};
use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

/// The registry. The first is the default.
const KINDS: &[KindRef] = &[
    &sudoku::Sudoku,
    &ultimate::Ultimate,
    &twin::Twin,
    &suko::Suko,
    &diagonal::Diagonal,
    &windoku::Windoku,
    &jigsaw::Jigsaw,
    &killer::Killer,
    &samurai::Samurai,
];

/// The section keys that only some kinds have.
pub const GRID_KEYS: &[&str] =
    &["symmetry", "clues", "blanks", "blanks_per_digit", "pattern", "derive", "symbols"];

pub type KindRef = &'static dyn Kind;

/// One kind of puzzle. The defaults describe a single square grid that is dug for its givens.
pub trait Kind: Sync {
    /// Its name in specs and records, and the key of its words in the language files.
    fn id(&self) -> &'static str;

    /// One line for `list`.
    fn summary(&self) -> &'static str;

    /// The first is the default.
    fn sizes(&self) -> &'static [usize] {
        &[9]
    }

    /// The sizes that a file's puzzles may have, which may be more than are made.
    fn readable_sizes(&self) -> &'static [usize] {
        self.sizes()
    }

    /// Whether its grid is cut into boxes, at the sizes that have them.
    fn has_boxes(&self) -> bool {
        true
    }

    /// The levels that exist at `size`, and can be found in reasonable time.
    fn levels(&self, size: usize) -> &'static [Level];

    /// Those of its levels that no puzzle has, when its clues have this symmetry.
    fn barren_levels(&self, _size: usize, _symmetry: Symmetry) -> &'static [Level] {
        &[]
    }

    /// The techniques that `requires` can find at `size` in reasonable time.
    fn practice(&self, _size: usize) -> &'static [Technique] {
        &[]
    }

    /// Those of the [`GRID_KEYS`] that mean something for it.
    fn keys(&self) -> &'static [&'static str] {
        GRID_KEYS
    }

    fn rules(&self, problem: &Problem) -> Cow<'static, Rules>;

    /// The key of its rules in the language files.
    fn rules_key(&self, _size: usize) -> String {
        format!("{}_rules", self.id())
    }

    /// Whether a line of clues is the whole puzzle.
    fn fits_on_a_line(&self) -> bool {
        true
    }

    /// The cell for each character of a record's grids; none where the character is filler.
    fn slots(&self, size: usize) -> &'static [Option<Cell>] {
        cells_in_order(size * size)
    }

    /// How many cells the rules have. Those with no slot are never given.
    fn cell_count(&self, size: usize) -> usize {
        size * size
    }

    /// No proper puzzle has fewer clues.
    fn fewest_clues(&self, size: usize) -> usize {
        size - 1
    }

    /// The clues that easy puzzles spread over unless told otherwise; none to dig them fully.
    fn gentle_clues(&self, _size: usize) -> Option<(usize, usize)> {
        None
    }

    /// Whether so few puzzles differ in essence that only exact repeats can be forbidden.
    fn is_scarce(&self, _size: usize) -> bool {
        false
    }

    /// The ways in which its cells can be moved without breaking its rules.
    fn shuffle(&self) -> Shuffle {
        Shuffle::Turns
    }

    /// A puzzle with no givens yet, and a random solution of it.
    fn fill(
        &self,
        job: &Job,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Option<(Problem, Grid)>, Exhausted> {
        make::fill(job.blank(), dice, budget)
    }

    /// One try at a puzzle for `job`.
    fn attempt(
        &self,
        job: &Job,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Option<Puzzle>, Exhausted> {
        make::attempt(job, dice, budget)
    }

    /// Whether a proper puzzle with these givens really needs the rule that sets this kind apart.
    fn needs_its_rule(&self, _problem: &Problem, _budget: &mut Budget) -> Result<bool, Exhausted> {
        Ok(true)
    }

    fn level(&self, _problem: &Problem, grade: Grade) -> Level {
        grade.level
    }

    /// The fields of a record that hold whatever it has besides givens.
    fn fields(&self) -> &'static [&'static str] {
        &[]
    }

    /// Fills those fields.
    fn store(&self, _problem: &Problem, _record: &mut Record) {}

    /// Reads them back.
    fn restore(&self, _record: &Record, _problem: &mut Problem) -> Result<()> {
        Ok(())
    }

    /// The arrangements in which it can be drawn.
    fn figures(&self, size: usize, purpose: Purpose) -> Vec<Figure> {
        vec![Figure::square(size, purpose, Length::mm(8.4))]
    }

    /// Draws everything but the digits in the cells.
    fn paint(&self, canvas: &mut Canvas) {
        canvas.grid();
    }

    /// The sets of cells that the rules page fills in and frames; none to show the whole answer.
    fn showcase(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        rules.groups.last().map(|group| group.set).into_iter().collect()
    }
}

impl Named for KindRef {
    fn all() -> &'static [Self] {
        KINDS
    }

    fn name(self) -> &'static str {
        self.id()
    }
}

impl PartialEq for dyn Kind {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl std::fmt::Debug for dyn Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.id())
    }
}

pub fn default_kind() -> KindRef {
    KINDS[0]
}

/// Whether wide and tall boxes make two different grids of this kind and size.
pub fn has_oblong_boxes(kind: KindRef, size: usize) -> bool {
    kind.has_boxes() && Boxes::are_oblong(size)
}

/// Refuses a size that is not among the `sizes` that `kind` is made or read in.
pub fn check_size(kind: KindRef, size: usize, sizes: &[usize]) -> Result<()> {
    if sizes.contains(&size) {
        return Ok(());
    }
    let mut sizes = sizes.to_vec();
    sizes.sort_unstable();
    Err(crate::Error::request(format!("{} does not come in size {size}", kind.id()))
        .hint(format!("use size {}", crate::named::list(sizes, "or"))))
}

/// Slots for the first `count` cells, with no filler.
fn cells_in_order(count: usize) -> &'static [Option<Cell>] {
    static SLOTS: LazyLock<Vec<Option<Cell>>> =
        LazyLock::new(|| Cell::range(256).map(Some).collect());
    &SLOTS[..count]
}

/// Rules that depend on nothing but the size, built once for each.
struct RulesBySize([OnceLock<Rules>; 17]);

impl RulesBySize {
    const fn new() -> Self {
        Self([const { OnceLock::new() }; 17])
    }

    fn get(
        &'static self,
        size: usize,
        build: impl FnOnce() -> RulesBuilder,
    ) -> Cow<'static, Rules> {
        Cow::Borrowed(self.0[size].get_or_init(|| build().build()))
    }
}

/// Whether `givens` have several solutions as a plain Sudoku.
fn is_open_as_sudoku(
    size: usize,
    boxes: Boxes,
    givens: &[Digit],
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    Ok(count::solutions(&sudoku::rules(size, boxes), givens, budget)? == Solutions::Many)
}
