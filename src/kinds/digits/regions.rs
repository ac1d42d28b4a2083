//! Regions and cages: the extra clues that several variants share.

use super::logic::{Cell, Digit};
use super::puzzle::ExtraClues;
use crate::error::{Error, Result};
use crate::hash;
use crate::kinds::Record;
use crate::kinds::reading::missing;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// The number of each cell's region.
#[derive(Debug, Clone, PartialEq)]
pub struct Regions(pub Vec<u8>);

impl Regions {
    /// Reads a letter for each of `cells`, numbering the `count` regions in the letters' order.
    pub fn read(record: &Record, cells: usize, count: usize) -> Result<Self> {
        let letters: Vec<char> =
            record.regions.as_ref().ok_or_else(|| missing("regions"))?.chars().collect();
        let names = letters.iter().sorted().dedup().collect_vec();
        if letters.len() != cells || names.len() != count {
            return Err(Error::failure(format!(
                "`regions` must be {cells} letters that name {count} regions"
            ))
            .hint("check them; for a puzzle of another kind, give the record its `kind`"));
        }
        let number = |letter| names.partition_point(|&name| name < letter) as u8;
        Ok(Self(letters.iter().map(number).collect()))
    }

    /// The cells of one region.
    pub fn cells(&self, region: u8) -> impl Iterator<Item = Cell> + Clone + '_ {
        Cell::range(self.0.len()).filter(move |&cell| self.0[cell] == region)
    }
}

impl ExtraClues for Regions {
    fn write(&self, record: &mut Record) {
        record.regions = Some(self.0.iter().map(|region| char::from(b'A' + region)).collect());
    }

    fn identity(&self) -> Vec<u64> {
        hash::words_in(&self.0).collect()
    }
}

/// Cells with a printed total.
#[derive(Debug, Clone)]
pub struct Cage {
    pub cells: Vec<Cell>,
    pub total: u32,
}

impl Cage {
    /// These cells, with the total that they have in `solution`.
    pub fn in_solution(cells: Vec<Cell>, solution: &[Digit]) -> Self {
        Self { total: cells.iter().map(|&cell| u32::from(solution[cell])).sum(), cells }
    }

    /// Its part of [`ExtraClues::identity`].
    pub fn identity(&self) -> impl Iterator<Item = u64> + '_ {
        self.cells.iter().map(|cell| cell.index() as u64).chain([u64::from(self.total) << 32])
    }
}

/// The field of a killer's record that holds its cages.
pub const CAGES: &str = "cages";

/// One cage of a killer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CageRecord {
    /// What its digits add up to.
    pub sum: u32,
    /// Its cells, counted row by row from 0.
    pub cells: Vec<usize>,
}
