//! What every family needs to read a record.

use super::{GridSize, Record};
use crate::error::{Error, Result};
use puzzlebook_logic::{Cell, CellSet};

pub fn missing(field: &str) -> Error {
    Error::failure(format!("the record has no `{field}`"))
}

/// `r2c3`, for a square that is counted row by row from 0.
pub fn square_name(size: GridSize, square: usize) -> String {
    format!("r{}c{}", square / size.columns + 1, square % size.columns + 1)
}

/// The size of an oblong that has so many cells, for a record that gives at most its `height`.
pub fn size_with(cells: usize, record: &Record) -> Option<GridSize> {
    let rows = record.height.unwrap_or(cells.isqrt()).max(1);
    Some(GridSize { columns: cells / rows, rows }).filter(|size| size.area() == cells)
}

/// Connected cells with the same character are one region. They come in the order of their first
/// cells, each in reading order. `kind` is for the error.
pub fn connected_regions(record: &Record, size: GridSize, kind: &str) -> Result<Vec<Vec<Cell>>> {
    let letters: Vec<char> =
        record.regions.as_ref().ok_or_else(|| missing("regions"))?.chars().collect();
    if letters.len() != size.area() {
        let (found, wanted) = (letters.len(), size.area());
        let message =
            format!("`regions` has {found} letters, and {size} {kind} has {wanted} cells");
        return Err(Error::failure(message).hint("write a letter for each cell, row by row"));
    }
    let mut regions = vec![];
    let mut rest = CellSet::first(size.area());
    while let Some(first) = rest.iter().next() {
        let alike = rest.iter().filter(|&cell| letters[cell] == letters[first]).collect();
        let region = size.joined_to(first, &alike);
        regions.push(region.iter().collect());
        rest = rest - region;
    }
    Ok(regions)
}
