//! Which squares of a Kakuro are white, and the runs that they form.

use crate::{Budget, Cell, CellSet, Exhausted, GridSize, Role, SeededRng, Site};
use rand::RngExt;

pub const LONGEST_RUN: usize = 9;

/// The share of the squares inside the clue lines that are white, in hundredths.
const WHITE: std::ops::RangeInclusive<usize> = 64..=79;
/// This many squares are drawn, and the one in the longest runs is darkened.
const SQUARES_COMPARED: usize = 3;
/// A square is left white if darkening it would take more than this many others with it.
const MOST_DARKENED: usize = 6;

/// The white squares are its cells, in reading order.
#[derive(Debug, Clone)]
pub struct Layout {
    /// With the clue lines.
    pub size: GridSize,
    /// By cell: its square of the grid.
    pub squares: Vec<Cell>,
    /// The runs across, and then the runs down, each in the order of their first cells.
    pub runs: Vec<Run>,
    /// By cell: its run across and its run down, or `usize::MAX` for one that it lacks.
    pub(super) runs_of: Vec<[usize; 2]>,
}

#[derive(Debug, Clone)]
pub struct Run {
    /// A row or a column.
    pub role: Role,
    pub cells: Vec<Cell>,
}

impl Layout {
    /// `is_white` has an entry for each square. A run needs at least two white squares.
    pub fn new(size: GridSize, is_white: &[bool]) -> Self {
        let squares: Vec<Cell> = size.cells().filter(|&square| is_white[square]).collect();
        let mut runs = vec![];
        for (role, down, right) in [(Role::Row, 0, 1), (Role::Column, 1, 0)] {
            let white = |square: Option<Cell>| square.filter(|&square| is_white[square]);
            let is_first = |&&square: &&Cell| white(size.moved(square, -down, -right)).is_none();
            for &first in squares.iter().filter(is_first) {
                let next = |&square: &Cell| white(size.moved(square, down, right));
                let run = std::iter::successors(Some(first), next);
                let cell = |square| Cell::new(squares.partition_point(|&other| other < square));
                runs.push(Run { role, cells: run.map(cell).collect() });
            }
        }
        runs.retain(|run| run.cells.len() > 1);
        let mut runs_of = vec![[usize::MAX; 2]; squares.len()];
        for (index, run) in runs.iter().enumerate() {
            let way = usize::from(run.role == Role::Column);
            run.cells.iter().for_each(|&cell| runs_of[cell][way] = index);
        }
        Self { size, squares, runs, runs_of }
    }

    pub fn all_dark(size: GridSize) -> Self {
        Self { size, squares: vec![], runs: vec![], runs_of: vec![] }
    }

    pub fn sites(&self) -> Vec<Site> {
        self.squares.iter().map(|&square| self.size.site(square)).collect()
    }

    /// A layout that is connected, is the same upside down, and has every white square in two runs.
    pub fn random(
        size: GridSize,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let inner = GridSize { columns: size.columns - 1, rows: size.rows - 1 };
        let white = loop {
            if let Some(white) = WhiteSquares::random(inner, rng, budget)? {
                break white;
            }
        };
        let mut is_white = vec![false; size.area()];
        for Site { row, column, .. } in white.iter().map(|square| inner.site(square)) {
            is_white[usize::from(row + 1) * size.columns + usize::from(column + 1)] = true;
        }
        Ok(Self::new(size, &is_white))
    }
}

/// The squares inside the clue lines.
#[derive(Clone, Copy)]
struct WhiteSquares {
    size: GridSize,
    white: CellSet,
}

impl WhiteSquares {
    /// Darkens squares until few enough are white. None if that did not come right.
    fn random(
        size: GridSize,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Option<CellSet>, Exhausted> {
        let mut pattern = Self { size, white: CellSet::first(size.area()) };
        let wanted = rng.random_range(*WHITE.start() as u32 + 2..=*WHITE.end() as u32 - 3) as usize;
        for _ in 0..size.area() {
            budget.spend(size.area() / 4)?;
            let is_too_long = |&at: &Cell| pattern.run_lengths(at).iter().any(|&n| n > LONGEST_RUN);
            let too_long: CellSet = pattern.white.iter().filter(is_too_long).collect();
            if too_long.is_empty() && pattern.white_share() <= wanted {
                return Ok(Some(pattern.white));
            }
            let among = if too_long.is_empty() { pattern.white } else { too_long };
            let compared = (0..SQUARES_COMPARED).filter_map(|_| among.pick(rng));
            let square =
                compared.max_by_key(|&square| pattern.run_lengths(square).iter().sum::<usize>());
            if let Some(darker) = square.map(|square| pattern.darkened(square))
                && pattern.white.len() - darker.white.len() <= MOST_DARKENED
                && darker.is_sound()
            {
                pattern = darker;
            }
        }
        Ok(None)
    }

    fn white_share(&self) -> usize {
        self.white.len() * 100 / self.size.area()
    }

    /// The lengths of the runs across and down through a white square.
    fn run_lengths(&self, square: Cell) -> [usize; 2] {
        let reach = |down, right| {
            let next =
                |&at: &Cell| self.size.moved(at, down, right).filter(|&at| self.white.contains(at));
            std::iter::successors(next(&square), next).count()
        };
        [1 + reach(0, -1) + reach(0, 1), 1 + reach(-1, 0) + reach(1, 0)]
    }

    /// Darkens `square`, its opposite, and any squares that those leave in a run of one.
    fn darkened(mut self, square: Cell) -> Self {
        let mut doomed = vec![square];
        while let Some(square) = doomed.pop() {
            self.white.remove(square);
            self.white.remove(Cell::new(self.size.area() - 1 - square.index()));
            let is_stranded =
                |&next: &Cell| self.white.contains(next) && self.run_lengths(next).contains(&1);
            doomed.extend(self.size.beside(square).filter(is_stranded));
        }
        self
    }

    /// Whether it is white enough, connected, and reaches every edge.
    fn is_sound(&self) -> bool {
        let sites = || self.white.iter().map(|square| self.size.site(square));
        self.white_share() >= *WHITE.start()
            && sites().any(|site| site.row == 0)
            && sites().any(|site| site.column == 0)
            && self.size.is_connected(&self.white)
    }
}
