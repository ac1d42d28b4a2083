//! New puzzles from old, by relabelling digits and moving cells in ways that keep the rules.

use crate::kinds::digits::logic::{CellSet, Digit, Grid, Solutions};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle};
use crate::kinds::{Boxes, Budget, Exhausted, GridSize, SeededRng, Symmetry};
use rand::RngExt;
use rand::seq::SliceRandom;

/// The moves that a kind's rules allow, besides relabelling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shuffle {
    /// Turning and reflecting.
    Turns,
    /// Turning, reflecting, and reordering bands, stacks, and the lines within all of them alike.
    LinesAlike,
    /// Turning, reflecting, and reordering bands, stacks, and the lines within each on its own.
    Lines,
}

/// The grid whose rows shift by a box's width within a band, and by one between bands.
pub fn shifted_grid(size: usize, boxes: Boxes) -> Grid {
    let (tall, wide) = boxes.shape(size);
    let digit = |row: usize, column: usize| (column + row % tall * wide + row / tall) % size + 1;
    (0..size * size).map(|at| digit(at / size, at % size) as Digit).collect()
}

/// A disguise of `source` with every clue symmetry that it has. A disguise keeps the level.
pub fn disguise(
    source: DigitProblem,
    shuffle: Shuffle,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<DigitPuzzle>, Exhausted> {
    // Only an original's givens are kept, so it is solved again.
    let Solutions::One(solution) = source.solutions()? else {
        unreachable!("an original is proved before it is added")
    };
    let size = source.size;
    budget.spend(size * size)?;
    let symmetries = |givens: &Grid| -> Vec<Symmetry> {
        let given = CellSet::filled(givens);
        let holds = |symmetry: &Symmetry| {
            let image = |cell: usize| symmetry.image_of(GridSize::square(size), cell);
            given.iter().all(|cell| givens[image(cell.index())] != 0)
        };
        Symmetry::ALL.iter().copied().filter(holds).collect()
    };
    let wanted = symmetries(&source.givens);
    let disguise = Disguise::draw(&source, shuffle, &wanted, rng);
    let givens = disguise.apply(&source.givens);
    let kept = symmetries(&givens);
    Ok(wanted.iter().all(|symmetry| kept.contains(symmetry)).then(|| {
        let problem = DigitProblem { givens, ..source };
        DigitPuzzle { problem, solution: disguise.apply(&solution) }
    }))
}

/// A relabelling and a move of cells, drawn at random.
pub struct Disguise {
    rows: Vec<usize>,
    columns: Vec<usize>,
    transposed: bool,
    /// By old digit; 0 stays 0.
    labels: Grid,
}

impl Disguise {
    /// `keep` are the symmetries that it should leave a pattern of clues with.
    pub fn draw(
        problem: &DigitProblem,
        shuffle: Shuffle,
        keep: &[Symmetry],
        rng: &mut SeededRng,
    ) -> Self {
        use Symmetry::*;
        let size = problem.size;
        let (tall, wide) = problem.boxes.shape(size);
        let keeps = |any: &[Symmetry]| any.iter().any(|symmetry| keep.contains(symmetry));
        let rows = lines(size, tall, shuffle, keeps(&[HalfTurn, Flip]), rng);
        let mut columns = lines(size, wide, shuffle, keeps(&[HalfTurn, Mirror]), rng);
        if keeps(&[QuarterTurn, Diagonal]) {
            // Rows and columns must move alike, which oblong boxes allow only by staying put.
            columns = if tall == wide { rows.clone() } else { (0..size).collect() };
        }
        let rows = if keeps(&[QuarterTurn, Diagonal]) { columns.clone() } else { rows };
        let mut labels: Grid = (0..=size as Digit).collect();
        labels[1..].shuffle(rng);
        Self { rows, columns, transposed: tall == wide && rng.random(), labels }
    }

    pub fn apply(&self, grid: &[Digit]) -> Grid {
        let size = self.rows.len();
        let cells =
            self.rows.iter().flat_map(|&row| self.columns.iter().map(move |&column| (row, column)));
        let from =
            |(row, column)| if self.transposed { column * size + row } else { row * size + column };
        cells.map(|cell| self.labels[usize::from(grid[from(cell)])]).collect()
    }
}

/// A new order for the lines of a grid, which come in bands of `band`.
/// If `mirrored`, lines that lie opposite each other stay so.
fn lines(
    size: usize,
    band: usize,
    shuffle: Shuffle,
    mirrored: bool,
    rng: &mut SeededRng,
) -> Vec<usize> {
    if shuffle == Shuffle::Turns {
        let reversed: bool = rng.random();
        return (0..size).map(|line| if reversed { size - 1 - line } else { line }).collect();
    }
    let count = size / band;
    let mut within = vec![order(band, mirrored, rng); count];
    if shuffle == Shuffle::Lines {
        for at in 0..count {
            let opposite = count - 1 - at;
            within[at] = if mirrored && opposite < at {
                within[opposite].iter().rev().map(|line| band - 1 - line).collect()
            } else {
                order(band, mirrored && opposite == at, rng)
            };
        }
    }
    let bands = order(count, mirrored, rng).into_iter().zip(within);
    bands
        .flat_map(|(from, within)| within.into_iter().map(move |line| from * band + line))
        .collect()
}

fn order(count: usize, mirrored: bool, rng: &mut SeededRng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    if !mirrored {
        order.shuffle(rng);
        return order;
    }
    order[..count / 2].shuffle(rng);
    for at in 0..count / 2 {
        if rng.random() {
            order[at] = count - 1 - order[at];
        }
        order[count - 1 - at] = count - 1 - order[at];
    }
    order
}
