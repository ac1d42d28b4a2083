//! Random symmetric ways to cover a grid, or a patch of it, with cages.

use super::Brief;
use crate::{Cell, Digit, Digits, Polyomino, SeededRng};
use rand::RngExt;

/// How many neighbouring cages are cut afresh together, besides their images.
const PATCH_CAGES: usize = 4;

pub(super) struct CageTiler<'a> {
    side: usize,
    /// Every cell.
    pub grid: Polyomino,
    pub solution: &'a [Digit],
    pub brief: Brief<'a>,
    /// How many cages an ordinary cage and its images make.
    order: usize,
    /// The fewest cages that will do.
    pub fewest: usize,
}

impl<'a> CageTiler<'a> {
    pub fn new(solution: &'a [Digit], brief: Brief<'a>) -> Self {
        let side = solution.len().isqrt();
        let grid = Polyomino::of(side, Cell::range(solution.len()));
        // No symmetry maps the second cell onto itself.
        let second = Cell::new(1);
        let orbit = std::iter::successors(Some(second), |&cell| Some(brief.images[cell]));
        let order = orbit.skip(1).take_while(|&cell| cell != second).count() + 1;
        Self { side, grid, solution, brief, order, fewest: brief.count + 1 - order }
    }

    /// Covers `free`, which must be symmetric, with about `count` cages. A cell may be left in a
    /// cage alone.
    pub fn tile(&self, mut free: Polyomino, count: usize, rng: &mut SeededRng) -> Vec<Polyomino> {
        let mut cages = Vec::with_capacity(count + self.order);
        while let Some(start) = free.cells().next() {
            // Every cage has two cells, and the rest are dealt out at random. That gives nearly
            // the sizes that setters use.
            let to_come = count.saturating_sub(cages.len()).div_ceil(self.order).max(1);
            let spare = free.len().div_ceil(self.order).saturating_sub(2 * to_come);
            let dealt = (0..spare).filter(|_| rng.random_range(0..to_come as u32) == 0).count();
            for image in self.orbit(self.grow(start, 2 + dealt, free, rng)) {
                cages.push(image);
                free = free - image;
            }
        }
        cages
    }

    /// The cells of the cage that holds `cell`, of some cages beside it, and of their images.
    pub fn patch(&self, cages: &[Polyomino], cell: Cell, rng: &mut SeededRng) -> Polyomino {
        let holder = |cell: Cell| cages.iter().copied().find(|cage| cage.contains(cell));
        let mut patch = holder(cell).unwrap_or(self.grid);
        for _ in 1..PATCH_CAGES {
            let beside = (self.grid - patch).touching(patch).pick(rng);
            patch = beside.and_then(holder).map_or(patch, |cage| patch | cage);
        }
        self.orbit(patch).fold(patch, |all, image| all | image)
    }

    fn grow(
        &self,
        start: Cell,
        wanted: usize,
        mut free: Polyomino,
        rng: &mut SeededRng,
    ) -> Polyomino {
        let mut cage = Polyomino::of(self.side, [start]);
        while cage.len() < wanted {
            let Some(cell) = (free - cage).touching(cage).pick(rng) else { break };
            let grown = self.joined_to_its_images(cage.with(cell));
            let fits = grown.len() <= self.brief.largest;
            if fits && self.orbit(grown).all(|cage| self.is_distinct(cage)) {
                cage = grown;
            } else {
                free = free - Polyomino::of(self.side, [cell]);
            }
        }
        cage
    }

    /// A cage that overlaps an image of itself must take that image in.
    fn joined_to_its_images(&self, cage: Polyomino) -> Polyomino {
        match self.orbit(cage).skip(1).find(|image| image.meets(cage)) {
            Some(image) => self.joined_to_its_images(cage | image),
            None => cage,
        }
    }

    /// The shape, then each different image of it.
    fn orbit(&self, shape: Polyomino) -> impl Iterator<Item = Polyomino> {
        std::iter::successors(Some(shape), move |last| {
            Some(last.image(self.brief.images)).filter(|&next| next != shape)
        })
    }

    fn is_distinct(&self, cage: Polyomino) -> bool {
        Digits::from_iter(cage.cells().map(|cell| self.solution[cell])).len() == cage.len()
    }
}
