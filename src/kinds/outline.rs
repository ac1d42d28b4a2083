//! The edges of and between unit squares. Measures are in cells.

use std::collections::BTreeSet;

type Place = (f32, f32);

/// Places are whole tenths of a cell, so they compare exactly as integers.
const UNIT: i32 = 10;

/// Down, then across: the order of reading.
fn snap((x, y): Place) -> (i32, i32) {
    ((y * UNIT as f32).round() as i32, (x * UNIT as f32).round() as i32)
}

fn unsnap((y, x): (i32, i32)) -> Place {
    (x as f32 / UNIT as f32, y as f32 / UNIT as f32)
}

/// Right, down, left and up: each is a right turn from the one before.
const HEADINGS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn step((y, x): (i32, i32), heading: usize) -> (i32, i32) {
    (y + HEADINGS[heading % 4].0 * UNIT, x + HEADINGS[heading % 4].1 * UNIT)
}

/// The corners of each ring around `squares`, with the inside on the right, moved in by `inset`.
pub fn rings(squares: impl Iterator<Item = Place>, inset: f32) -> Vec<Vec<Place>> {
    let mut squares: Vec<_> = squares.map(snap).collect();
    squares.sort_unstable();
    let mut edges = BTreeSet::new();
    for &square in &squares {
        let mut corner = square;
        for heading in 0..4 {
            if squares.binary_search(&step(square, heading + 3)).is_err() {
                edges.insert((corner, heading));
            }
            corner = step(corner, heading);
        }
    }
    let mut rings = vec![];
    while let Some(&start) = edges.first() {
        let mut ring = vec![];
        let (mut at, mut heading) = start;
        loop {
            at = step(at, heading);
            // Turning right first keeps squares that touch only at a corner apart.
            let mut turns = [1, 0, 3].into_iter().map(|turn| (heading + turn) % 4);
            let Some(next) = turns.find(|&next| edges.remove(&(at, next))) else { break };
            if next != heading {
                let [a, b] = [heading, next].map(|way| HEADINGS[(way + 1) % 4]);
                let (x, y) = unsnap(at);
                ring.push((x + inset * (a.1 + b.1) as f32, y + inset * (a.0 + b.0) as f32));
            }
            heading = next;
            if (at, heading) == start {
                break;
            }
        }
        ring.rotate_right(1);
        rings.push(ring);
    }
    rings
}

/// The lines between neighbouring squares, joined end to end: those within an area, then those
/// between areas.
pub fn dividers(squares: &[Place], area: &[usize]) -> [Vec<[Place; 2]>; 2] {
    let mut lines: [Vec<[Place; 2]>; 2] = [vec![], vec![]];
    // Level lines; then, with the axes swapped, upright ones.
    for upright in [false, true] {
        let turn = |(a, b)| if upright { (b, a) } else { (a, b) };
        let mut sorted: Vec<_> =
            squares.iter().map(|&square| turn(snap(square))).zip(area).collect();
        sorted.sort_unstable();
        let mut last = None;
        for &(start, area) in &sorted {
            let Ok(above) = sorted.binary_search_by_key(&step(start, 3), |square| square.0) else {
                continue;
            };
            let class = usize::from(sorted[above].1 != area);
            let end = step(start, 0);
            match lines[class].last_mut() {
                Some([_, to]) if last == Some((class, start)) => *to = unsnap(turn(end)),
                _ => lines[class].push([start, end].map(|point| unsnap(turn(point)))),
            }
            last = Some((class, end));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inset_outline_keeps_its_distance_around_an_inner_corner() {
        let rings = rings([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].into_iter(), 0.25);
        let expected =
            [(0.25, 0.25), (1.75, 0.25), (1.75, 0.75), (0.75, 0.75), (0.75, 1.75), (0.25, 1.75)];
        assert_eq!(rings, [expected]);
    }

    #[test]
    fn squares_that_touch_at_a_corner_get_a_ring_each() {
        assert_eq!(rings([(0.0, 0.0), (1.0, 1.0)].into_iter(), 0.0).len(), 2);
    }
}
