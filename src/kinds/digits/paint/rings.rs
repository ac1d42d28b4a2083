//! The rings of a hidden message, and the message itself under an answer.

use super::Canvas;
use crate::draw::{Path, Rect};
use crate::kinds::Purpose;
use crate::kinds::digits::rings::Rings;

/// In cells.
const RADIUS: f32 = 0.45;
/// How dark a ring's line is where pencil marks cross it.
const AMONG_MARKS: f32 = 0.35;

pub fn paint(canvas: &mut Canvas, rings: &Rings) {
    let (style, figure) = (canvas.style, canvas.arrangement.figure);
    let ring = |&cell| Path::circle(canvas.centre(cell), canvas.cell * RADIUS);
    let circles = rings.cells.iter().map(ring).collect();
    let ink = style.theme.accent.tint(if figure.aids.candidates { AMONG_MARKS } else { 1.0 });
    let edge = style.stroke(canvas.weights.thin * 1.5, ink);
    canvas.frame.shape(circles, Some(style.tint(style.theme.tint)), Some(edge));
    if figure.purpose == Purpose::Answer {
        let (corner, side) = (canvas.point((0.0, 0.0)), canvas.cell * canvas.problem.size as f32);
        let (grid, size) = (Rect::new(corner.x, corner.y, side, side), canvas.digit_size());
        rings.answer_lines().draw(&mut canvas.frame, grid, canvas.cell, size, style);
    }
}
