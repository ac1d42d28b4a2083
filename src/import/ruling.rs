//! The lines that are drawn in a grid of text, and the boxes that they show.

use crate::error::{Error, Result};
use crate::kinds::Boxes;
use std::collections::BTreeSet;

/// How strongly two cells, or two rows, are set apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Divider {
    /// 1 for a light line, and more for a heavy or a double one.
    pub ink: u8,
    /// Spaces between cells, or blank lines between rows.
    pub space: u8,
}

impl Divider {
    pub fn add_ink(&mut self, ink: u8) {
        self.ink = self.ink.saturating_add(ink);
    }

    pub fn add_space(&mut self, space: u8) {
        self.space = self.space.saturating_add(space);
    }
}

/// The [weight](Divider::ink) of a vertical line, if `symbol` is one.
pub fn bar(symbol: char) -> Option<u8> {
    match symbol {
        '|' | '!' | '¦' | '│' | '┆' | '┊' | '╎' => Some(1),
        '┃' | '║' | '‖' => Some(2),
        _ => None,
    }
}

pub fn is_bar(symbol: char) -> bool {
    bar(symbol).is_some()
}

/// The [weight](Divider::ink) of a horizontal line, if `text` is one.
pub fn rule(text: &str) -> Option<u8> {
    let is_drawn = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c);
    let is_stroke = |c: char| is_drawn(c) || "-=_*~–—".contains(c);
    let is_joint = |c: char| is_bar(c) || c.is_whitespace() || "+:#/\\".contains(c);
    // HoDoKu draws its corners with dots and apostrophes, where a row has dots between spaces.
    let has_corners = text.contains("--") && !text.contains("..") && !text.contains(". ");
    let is_corner = |c: char| has_corners && ".,'`´".contains(c);
    let is_rule = text.chars().all(|c| is_stroke(c) || is_joint(c) || is_corner(c))
        && text.contains(is_stroke);
    is_rule.then(|| if text.contains(['=', '━', '═']) { 2 } else { 1 })
}

/// The oblong boxes that a square grid's dividers show, or an error if they show something else.
/// `down` has the divider above each row, and `across` has those before each cell of each row.
pub fn boxes(down: &[Divider], across: &[Vec<Divider>]) -> Result<Option<Boxes>> {
    let size = down.len();
    if size > 16 {
        return Ok(None);
    }
    let layouts = BTreeSet::from_iter(across.iter().map(|row| edges(row, |divider| divider.ink)));
    // A typist may forget a bar or two. More layouts than that are a drawing of regions.
    if layouts.len() > 3 {
        return Err(Error::failure("the lines in this grid differ from row to row")
            .hint("if it is a jigsaw or a killer, give it as a JSON record"));
    }
    let weakest = |column: usize| across.iter().map(|row| row[column]).min();
    let across: Vec<Divider> = (0..size).filter_map(weakest).collect();
    let (rows, columns) = (period(down), period(&across));
    let fits = |boxes: &Boxes| {
        let (tall, wide) = boxes.shape(size);
        rows.is_none_or(|rows| rows == tall) && columns.is_none_or(|columns| columns == wide)
    };
    let is_drawn = across[1..].iter().any(|divider| divider.ink > 0) && columns.is_some();
    match Boxes::ALL.iter().copied().filter(fits).collect::<Vec<_>>()[..] {
        [only] => Ok(Some(only)),
        [] if is_drawn => {
            let (short, long) = Boxes::Wide.shape(size);
            let message =
                format!("the lines in this grid do not make boxes of {short} by {long} cells");
            Err(Error::failure(message).hint("rule it into such boxes, or leave the lines out"))
        }
        _ => Ok(None),
    }
}

/// The indices of the inner dividers that are stronger than the weakest one.
fn edges(dividers: &[Divider], strength: fn(&Divider) -> u8) -> Vec<usize> {
    let least = dividers[1..].iter().map(strength).min().unwrap_or(0);
    (1..dividers.len()).filter(|&at| strength(&dividers[at]) > least).collect()
}

/// How many cells lie between the edges, if those are evenly spaced.
fn period(dividers: &[Divider]) -> Option<usize> {
    let mut found = edges(dividers, |divider| divider.ink);
    if found.is_empty() {
        found = edges(dividers, |divider| divider.space);
    }
    let period = *found.first()?;
    let size = dividers.len();
    let is_even =
        size.is_multiple_of(period) && found.into_iter().eq((period..size).step_by(period));
    is_even.then_some(period)
}
