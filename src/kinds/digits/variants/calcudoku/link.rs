//! puzz.link's Rooms of Factors, which is a Calcudoku whose cages all multiply.

use super::cages;
use crate::error::Result;
use crate::kinds::digits::logic::{Calculation, Cell, Operator};
use crate::kinds::pzpr::{self, Body, Genre};
use crate::kinds::reading::foreign;
use crate::kinds::{GridSize, Record};

pub const GENRE: Genre = Genre { names: &["factors"], read };

/// The walls, and then each cage's product.
fn read(size: GridSize, body: &mut Body) -> Result<Record> {
    let areas = body.areas(size)?;
    let products = body.numbers(areas.len())?;
    let cage = |(area, product): (Vec<usize>, Option<u32>)| {
        Ok(Calculation {
            cells: area.into_iter().map(Cell::new).collect(),
            operator: Operator::Multiply,
            result: product.ok_or_else(|| foreign("a cage with no product"))?,
        })
    };
    let cages = areas.into_iter().zip(products).map(cage).collect::<Result<Vec<_>>>()?;
    Ok(Record { own: vec![cages::field(&cages)], ..pzpr::record(size, None) })
}
