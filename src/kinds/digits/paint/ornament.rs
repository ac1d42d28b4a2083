//! An ornament with a variant's own grid: its size, its boxes, and the groups that set it apart.

use super::Painting;
use crate::kinds::digits::logic::{Cell, CellSet, Role, Rules};
use crate::kinds::digits::puzzle::DigitProblem;
use crate::kinds::{Motif, Ornament, Purpose, Symbols, Tile, is_in_scatter};

/// In tiles.
const BETWEEN_BOXES: f32 = 0.3;

pub fn ornament(painting: &Painting, problem: &DigitProblem, motif: Motif) -> Ornament {
    if problem.has_dark_squares() {
        let size = problem.grid_size();
        let tile = |(square, slot): (Cell, &Option<Cell>)| {
            let site = size.site(square);
            Tile { x: site.column.into(), y: site.row.into(), is_solid: slot.is_none() }
        };
        return Ornament(size.cells().zip(problem.slots()).map(tile).collect());
    }
    let rules = problem.rules();
    let size = problem.size.max(problem.height);
    let solid = match motif {
        Motif::Clues => CellSet::filled(&problem.givens),
        Motif::Seeded(seed) => features(&rules).unwrap_or_else(|| scatter(&rules, seed)),
    };
    let choices = painting.choices(problem.grid_size(), &Symbols::Digits, Purpose::Answer);
    let has_boxes = rules.groups.iter().any(|group| group.role == Role::Box);
    let (tall, wide) = if has_boxes { problem.boxes.shape(size) } else { (size, size) };
    let spaced = |place: f32, lines: usize| place + (place / lines as f32).floor() * BETWEEN_BOXES;
    let tile = |cell: Cell| {
        let (x, y) = choices[0].places[cell];
        let [x, y] = [x, y].map(|place| (place - choices[0].margin) / choices[0].pitch);
        Tile { x: spaced(x, wide), y: spaced(y, tall), is_solid: solid.contains(cell) }
    };
    Ornament(rules.cells().filter(|&cell| rules.is_in_a_grid(cell)).map(tile).collect())
}

/// Diagonals, windows, or some of the regions or cages; none in a plain grid.
fn features(rules: &Rules) -> Option<CellSet> {
    let cells = rules.cells().count();
    let of_role = |role: Role| {
        let groups = rules.groups.iter().filter(move |group| group.role == role);
        groups.map(|group| group.set).filter(|set| set.len() < cells)
    };
    let role = [Role::Line, Role::Area, Role::Other]
        .into_iter()
        .find(|&role| of_role(role).count() > 1)?;
    let all = of_role(role).fold(CellSet::NONE, |all, set| all | set);
    if all.len() < cells {
        return Some(all);
    }
    // These cover the grid, so only those that do not touch can be told apart.
    let touch = |one: Cell, other: Cell| {
        let (one, other) = (rules.sites[one], rules.sites[other]);
        one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
    };
    let apart = of_role(role).fold(CellSet::NONE, |chosen, set| {
        let is_apart = set.iter().all(|cell| chosen.iter().all(|other| !touch(cell, other)));
        if is_apart { chosen | set } else { chosen }
    });
    Some(apart)
}

fn scatter(rules: &Rules, seed: u64) -> CellSet {
    let side = rules.sites.iter().map(|site| usize::from(site.column) + 1).max().unwrap_or(1);
    let is_solid = |&cell: &Cell| {
        let site = rules.sites[cell];
        rules.is_in_a_grid(cell) && is_in_scatter((site.row.into(), site.column.into()), side, seed)
    };
    rules.cells().filter(is_solid).collect()
}
