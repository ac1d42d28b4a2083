//! The nine shapes that can stand for values.

use crate::draw::{Length, Path, Point, Rect, Segment};
use crate::kinds::digits::logic::Digit;

/// The shape for a value, within `radius` of `centre`. Easiest to copy first.
pub fn shape(digit: Digit, centre: Point, radius: Length) -> Path {
    let at = |x: f32, y: f32| centre.shifted(radius, x, y);
    let polygon = |corners: &[(f32, f32)]| Path::polygon(corners.iter().map(|&(x, y)| at(x, y)));
    let curves = |start: (f32, f32), curves: &[[f32; 6]]| {
        let mut path = Path(vec![Segment::Move(at(start.0, start.1))]);
        curves.iter().for_each(|c| path.curve(at(c[0], c[1]), at(c[2], c[3]), at(c[4], c[5])));
        path.0.push(Segment::Close);
        path
    };
    match digit {
        1 => Path::circle(centre, radius * 0.86),
        2 => Path::rect(Rect::around(centre, radius * 1.52)),
        3 => polygon(&[(0.0, -0.85), (0.94, 0.78), (-0.94, 0.78)]),
        4 => Path::star(centre, radius * 1.05),
        5 => curves(
            (0.0, 0.88),
            &[
                [-0.35, 0.55, -0.92, 0.15, -0.92, -0.32],
                [-0.92, -0.92, -0.18, -1.0, 0.0, -0.42],
                [0.18, -1.0, 0.92, -0.92, 0.92, -0.32],
                [0.92, 0.15, 0.35, 0.55, 0.0, 0.88],
            ],
        ),
        6 => {
            let arm = [(-0.3, -0.88), (0.3, -0.88), (0.3, -0.3)];
            let turns = [
                arm,
                arm.map(|(x, y)| (-y, x)),
                arm.map(|(x, y)| (-x, -y)),
                arm.map(|(x, y)| (y, -x)),
            ];
            polygon(turns.as_flattened())
        }
        7 => polygon(&[(0.0, -1.0), (0.66, 0.0), (0.0, 1.0), (-0.66, 0.0)]),
        8 => curves(
            (0.55, -0.85),
            &[
                [-0.1, -1.02, -0.72, -0.6, -0.72, 0.0],
                [-0.72, 0.6, -0.1, 1.02, 0.55, 0.85],
                [-0.32, 0.5, -0.32, -0.5, 0.55, -0.85],
            ],
        ),
        _ => polygon(&[
            (0.0, -0.92),
            (0.85, 0.0),
            (0.33, 0.0),
            (0.33, 0.88),
            (-0.33, 0.88),
            (-0.33, 0.0),
            (-0.85, 0.0),
        ]),
    }
}
