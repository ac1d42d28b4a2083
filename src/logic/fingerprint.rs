//! A number that a puzzle shares with every disguise of itself.

use super::{Cell, Constraint, Digit, Rules};
use crate::mix;

const ROUNDS: usize = 4;

/// Colour refinement: each cell is coloured by whether it is given, then again and again by the
/// colours in its groups and of the cells that share its digit. No label, row number or column
/// number enters, so whatever preserves the rules preserves the result. Different puzzles may
/// collide, very rarely; that only costs the generator an attempt.
pub fn fingerprint(rules: &Rules, givens: &[Digit], solution: &[Digit]) -> u64 {
    // Grids that stand apart are relabelled each on its own, so each has digits of its own.
    let class = |cell: usize| {
        let part = rules.sites[cell].part.map_or(0, |letter| letter as usize % 3);
        part * 17 + usize::from(solution[cell])
    };
    let classes: Vec<usize> = (0..givens.len()).map(class).collect();
    let mut colours: Vec<u64> =
        givens.iter().map(|&digit| mix(u64::from(digit != 0) + 1)).collect();
    let mut next = colours.clone();
    for _ in 0..ROUNDS {
        let mut by_digit = [0u64; 3 * 17];
        for (&class, &colour) in classes.iter().zip(&colours) {
            by_digit[class] = by_digit[class].wrapping_add(colour);
        }
        for ((next, &class), colour) in next.iter_mut().zip(&classes).zip(&colours) {
            *next = colour.wrapping_add(by_digit[class].rotate_left(17));
        }
        // Every cell of a group or a cage takes on a colour made from all of theirs.
        let blend = |next: &mut [u64], cells: &[Cell], start: u64| {
            let colour = mix(cells.iter().fold(start, |all, &c| all.wrapping_add(colours[c])));
            cells.iter().for_each(|&cell| next[cell] = next[cell].wrapping_add(colour));
        };
        for group in &rules.groups {
            // Turning swaps rows and columns, so all lines start alike.
            blend(&mut next, &group.cells, group.role.is_line().into());
        }
        for constraint in &rules.constraints {
            let mut tie = |a: Cell, b: Cell| {
                next[a] = next[a].wrapping_add(colours[b].rotate_left(29));
                next[b] = next[b].wrapping_add(colours[a].rotate_left(29));
            };
            match constraint {
                Constraint::Substitution(key) => key.pairs.iter().for_each(|&(a, b)| tie(a, b)),
                // Either way round: counting down in place of up turns every sign.
                Constraint::Inequality(sign) => tie(sign.smaller, sign.larger),
                Constraint::Calculation(cage) => {
                    let clue = u64::from(cage.result) << 8 | cage.operator as u64;
                    blend(&mut next, &cage.cells, clue);
                }
                // A printed sum's cells are a group, and the other sums follow from those.
                Constraint::Sum(_) => {}
            }
        }
        colours.iter_mut().zip(&next).for_each(|(colour, &next)| *colour = mix(next));
    }
    colours.iter().fold(0, |all, &colour| all.wrapping_add(colour))
}
