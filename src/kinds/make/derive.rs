//! New puzzles from old, by relabelling digits and moving cells in ways that keep the rules.

use super::{Dice, Job, Symmetry};
use crate::kinds::{Problem, Puzzle};
use crate::logic::{Boxes, Budget, CellSet, Digit, Exhausted, Grid};
use rand::RngExt;
use rand::seq::SliceRandom;

/// The moves that a kind's rules allow, besides relabelling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shuffle {
    /// Turning and reflecting.
    Turns,
    /// Also reordering bands and stacks, and the lines within all of them in the same way.
    LinesAlike,
    /// Also reordering the lines within each on its own.
    Lines,
}

/// The grid whose rows shift by a box's width within a band, and by one between bands.
pub fn shifted_grid(size: usize, boxes: Boxes) -> Grid {
    let (tall, wide) = boxes.shape(size);
    let digit = |row: usize, column: usize| (column + row % tall * wide + row / tall) % size + 1;
    (0..size * size).map(|at| digit(at / size, at % size) as Digit).collect()
}

pub fn shuffle_grid(job: &Job, grid: &Grid, dice: &mut Dice) -> (Problem, Grid) {
    let problem = job.blank();
    let shuffled = Disguise::draw(&problem, &[], dice).apply(grid);
    (problem, shuffled)
}

/// A disguise of `source` with every clue symmetry that it has. A disguise keeps the level.
pub fn disguise(
    source: &Puzzle,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Exhausted> {
    let size = source.problem.size;
    budget.spend(size * size)?;
    let symmetries = |givens: &Grid| -> Vec<Symmetry> {
        let given = CellSet::filled(givens);
        let holds = |symmetry: &Symmetry| {
            given.iter().all(|cell| {
                let (row, column) =
                    symmetry.image((cell.index() / size, cell.index() % size), size - 1);
                givens[row * size + column] != 0
            })
        };
        Symmetry::ALL.iter().copied().filter(holds).collect()
    };
    let wanted = symmetries(&source.problem.givens);
    let disguise = Disguise::draw(&source.problem, &wanted, dice);
    let givens = disguise.apply(&source.problem.givens);
    let kept = symmetries(&givens);
    Ok(wanted.iter().all(|symmetry| kept.contains(symmetry)).then(|| {
        let problem = Problem { givens, ..source.problem.clone() };
        Puzzle::new(problem, disguise.apply(&source.solution), source.level)
    }))
}

struct Disguise {
    rows: Vec<usize>,
    columns: Vec<usize>,
    transposed: bool,
    /// By old digit; 0 stays 0.
    labels: Grid,
}

impl Disguise {
    fn draw(problem: &Problem, keep: &[Symmetry], dice: &mut Dice) -> Self {
        use Symmetry::*;
        let (size, shuffle) = (problem.size, problem.kind.shuffle());
        let (tall, wide) = problem.boxes.shape(size);
        let keeps = |any: &[Symmetry]| any.iter().any(|symmetry| keep.contains(symmetry));
        let rows = lines(size, tall, shuffle, keeps(&[HalfTurn, Flip]), dice);
        let mut columns = lines(size, wide, shuffle, keeps(&[HalfTurn, Mirror]), dice);
        if keeps(&[QuarterTurn, Diagonal]) {
            // Rows and columns must move alike, which oblong boxes allow only by staying put.
            columns = if tall == wide { rows.clone() } else { (0..size).collect() };
        }
        let rows = if keeps(&[QuarterTurn, Diagonal]) { columns.clone() } else { rows };
        let mut labels: Grid = (0..=size as Digit).collect();
        labels[1..].shuffle(dice);
        Self { rows, columns, transposed: tall == wide && dice.random(), labels }
    }

    fn apply(&self, grid: &[Digit]) -> Grid {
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
    dice: &mut Dice,
) -> Vec<usize> {
    if shuffle == Shuffle::Turns {
        let reversed: bool = dice.random();
        return (0..size).map(|line| if reversed { size - 1 - line } else { line }).collect();
    }
    let count = size / band;
    let mut within = vec![order(band, mirrored, dice); count];
    if shuffle == Shuffle::Lines {
        for at in 0..count {
            let opposite = count - 1 - at;
            within[at] = match mirrored && opposite < at {
                true => within[opposite].iter().rev().map(|line| band - 1 - line).collect(),
                false => order(band, mirrored && opposite == at, dice),
            };
        }
    }
    let bands = order(count, mirrored, dice).into_iter().zip(within);
    bands
        .flat_map(|(from, within)| within.into_iter().map(move |line| from * band + line))
        .collect()
}

fn order(count: usize, mirrored: bool, dice: &mut Dice) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    if !mirrored {
        order.shuffle(dice);
        return order;
    }
    order[..count / 2].shuffle(dice);
    for at in 0..count / 2 {
        if dice.random() {
            order[at] = count - 1 - order[at];
        }
        order[count - 1 - at] = count - 1 - order[at];
    }
    order
}
