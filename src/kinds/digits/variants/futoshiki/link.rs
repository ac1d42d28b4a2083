//! puzz.link's Minarism, which is a Futoshiki where all its clues are signs.

use super::signs;
use crate::error::Result;
use crate::kinds::pzpr::{self, Body, Genre};
use crate::kinds::reading::foreign;
use crate::kinds::{GridSize, Record};

pub const GENRE: Genre = Genre { names: &["minarism"], read };

/// At each edge, `g` says that the first cell is the smaller and `h` the second. The letters from
/// `i` are runs of edges with no clue.
fn read(size: GridSize, body: &mut Body) -> Result<Record> {
    let edges = pzpr::edges(size).concat();
    let mut pairs = vec![];
    let mut edge = 0;
    while let Some(&[first, second]) = edges.get(edge) {
        match body.symbol()? {
            'g' => pairs.push([first, second]),
            'h' => pairs.push([second, first]),
            letter @ 'i'..='z' => edge += pzpr::run(letter, 'i') - 1,
            other => {
                body.number(other)?;
                return Err(foreign("Minarism's differences between cells"));
            }
        }
        edge += 1;
    }
    if edge > edges.len() {
        return Err(pzpr::damaged());
    }
    Ok(Record { own: vec![signs::field(pairs.into_iter())], ..pzpr::record(size, None) })
}
