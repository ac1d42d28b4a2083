//! Making a Slitherlink: a winding loop is grown and a pattern of cells is numbered. Then the loop
//! is bent, and numbers are moved, until the techniques finish it.
//!
//! Taking numbers away from a fixed loop would leave far more of them than a published puzzle has.

use super::Slitherlink;
use super::lattice::{Lattice, Point};
use crate::boolean::draft::{BooleanDraft, refine};
use crate::boolean::{BooleanAim, Clues, Made, Tier, Variable};
use crate::random::{below, pick};
use crate::{Budget, Cell, Exhausted, GridSize, SeededRng};
use rand::seq::SliceRandom;

/// How many changes in a row may come to nothing.
const PATIENCE: usize = 400;
// Of a hundred, as in published puzzles: the dots that the loop passes, and the numbers that are 0.
const SHORTEST_LOOP: usize = 70;
const MOST_ZEROS: usize = 16;
/// How often each cell is tried while the loop is grown.
const GROWING_PASSES: usize = 16;
/// One in this many of the changes moves numbers, and the others bend the loop.
const MOVE_NUMBERS_ONE_IN: usize = 3;

#[derive(Clone)]
struct SlitherlinkDraft<'a> {
    clues: Slitherlink,
    shape: LoopShape,
    /// By point: the centres that have a number if this one has, itself included.
    orbits: &'a [Vec<Point>],
}

/// The cells inside the loop.
#[derive(Clone)]
struct LoopShape {
    lattice: Lattice,
    /// By point.
    is_inside: Vec<bool>,
    /// How many sides the loop has.
    length: usize,
}

/// `orbits` are the sets of cells that a symmetry numbers together.
pub fn make(
    size: GridSize,
    orbits: &[Vec<Cell>],
    aim: &BooleanAim,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Made<Slitherlink>>, Exhausted> {
    let clues = Slitherlink::new(size, &[]);
    let lattice = clues.lattice;
    let mut by_point = vec![vec![]; lattice.points()];
    for orbit in orbits {
        let centres: Vec<Point> = orbit.iter().map(|&cell| lattice.centre(cell)).collect();
        centres.iter().for_each(|&centre| by_point[centre] = centres.clone());
    }
    let mut centres: Vec<Point> = lattice.centres().collect();
    // The numbered cells, of a hundred.
    let shares = Vec::from_iter(if aim.most.tier() == Tier::Easy { 46..=50 } else { 43..=49 });
    loop {
        budget.spend(size.area() * GROWING_PASSES / 4)?;
        let shape = LoopShape::grown(lattice, &centres, rng);
        let mut draft = SlitherlinkDraft { clues: clues.clone(), shape, orbits: &by_point };
        let wanted = size.area() * pick(&shares, rng).unwrap_or(0) / 100;
        centres.shuffle(rng);
        for &centre in &centres {
            if draft.clues.numbered.len() + by_point[centre].len() <= wanted {
                draft.number(centre, true);
            }
        }
        if draft.is_sound() {
            return Ok(Made::of(refine(draft, aim, PATIENCE, rng, budget)?.clues, aim));
        }
    }
}

impl LoopShape {
    /// Cells join and leave at random, but seldom where that would shorten the loop.
    fn grown(lattice: Lattice, centres: &[Point], rng: &mut SeededRng) -> Self {
        let mut shape = Self { lattice, is_inside: vec![false; lattice.points()], length: 4 };
        shape.is_inside[pick(centres, rng).unwrap_or(centres[0])] = true;
        let passes = GROWING_PASSES * (lattice.size.columns + lattice.size.rows) / 10;
        for _ in 0..passes * centres.len() {
            let Some(centre) = pick(centres, rng) else { break };
            let one_in = match shape.lines_round(centre) {
                1 => 1,
                2 => 3,
                3 => 12,
                _ => continue,
            };
            if below(one_in, rng) == Some(0) {
                shape.flip(centre);
            }
        }
        shape
    }

    fn beside(&self, centre: Point) -> [Point; 4] {
        self.lattice.next_to(centre).map(|side| 2 * side - centre)
    }

    fn lines_round(&self, centre: Point) -> u8 {
        let differs = |&next: &Point| self.is_inside[next] != self.is_inside[centre];
        self.beside(centre).into_iter().filter(differs).count() as u8
    }

    /// Moves a cell to the other side of the loop. False if that would not leave one simple loop.
    fn flip(&mut self, centre: Point) -> bool {
        let [above, left, right, below] = self.beside(centre);
        let ring =
            [above - 2, above, above + 2, right, below + 2, below, below - 2, left, above - 2];
        let crossings =
            ring.windows(2).filter(|pair| self.is_inside[pair[0]] != self.is_inside[pair[1]]);
        let lines = usize::from(self.lines_round(centre));
        if crossings.count() != 2 || lines == 0 {
            return false;
        }
        self.is_inside[centre] ^= true;
        self.length = self.length + 4 - 2 * lines;
        true
    }

    fn reaches_every_edge(&self) -> bool {
        let GridSize { columns, rows } = self.lattice.size;
        let is_inside = |row: usize, column: usize| {
            self.is_inside[self.lattice.point(2 * row + 1, 2 * column + 1)]
        };
        let meets_row = |row| (0..columns).any(|column| is_inside(row, column));
        let meets_column = |column| (0..rows).any(|row| is_inside(row, column));
        meets_row(0) && meets_row(rows - 1) && meets_column(0) && meets_column(columns - 1)
    }
}

impl SlitherlinkDraft<'_> {
    /// Writes or rubs out the numbers of a cell's orbit.
    fn number(&mut self, centre: Point, is_shown: bool) {
        for &centre in &self.orbits[centre] {
            self.clues.write(centre, is_shown.then(|| self.shape.lines_round(centre)));
        }
    }

    /// Whether the loop winds enough, reaches every edge, and leaves few zeros.
    fn is_sound(&self) -> bool {
        let Slitherlink { lattice, numbers, numbered, .. } = &self.clues;
        let dots = (lattice.size.columns + 1) * (lattice.size.rows + 1);
        let zeros = numbered.iter().filter(|&&centre| numbers[centre] == Some(0)).count();
        100 * self.shape.length >= SHORTEST_LOOP * dots
            && zeros <= (numbered.len() * MOST_ZEROS).div_ceil(100)
            && self.shape.reaches_every_edge()
    }

    fn bend(&mut self, centre: Point) -> bool {
        if !self.shape.flip(centre) {
            return false;
        }
        for changed in self.shape.beside(centre).into_iter().chain([centre]) {
            if self.clues.numbers[changed].is_some() {
                self.clues.write(changed, Some(self.shape.lines_round(changed)));
            }
        }
        true
    }

    fn move_numbers(&mut self, to: Point, rng: &mut SeededRng) -> bool {
        let Some(from) = pick(&self.clues.numbered, rng) else { return false };
        if self.clues.numbers[to].is_some() || self.orbits[from].len() != self.orbits[to].len() {
            return false;
        }
        self.number(from, false);
        self.number(to, true);
        true
    }
}

impl BooleanDraft for SlitherlinkDraft<'_> {
    fn clues(&self) -> &dyn Clues {
        &self.clues
    }

    fn change(&mut self, open: &[Variable], rng: &mut SeededRng) -> bool {
        let lattice = self.clues.lattice;
        let centre = match pick(open, rng) {
            Some(side) => pick(&lattice.parted(side), rng),
            None => below(lattice.size.area(), rng).map(|cell| lattice.centre(Cell::new(cell))),
        };
        // The margin has no orbits.
        let Some(centre) = centre.filter(|&centre| !self.orbits[centre].is_empty()) else {
            return false;
        };
        let moves_numbers = below(MOVE_NUMBERS_ONE_IN, rng) == Some(0);
        let is_changed =
            if moves_numbers { self.move_numbers(centre, rng) } else { self.bend(centre) };
        is_changed && self.is_sound()
    }
}
