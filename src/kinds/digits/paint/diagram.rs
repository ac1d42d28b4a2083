//! Pencil marks, with one step picked out by rings, strikes and links: all clear in black ink.

use super::route::{LinkRouter, Obstacle};
use super::{Canvas, marks};
use crate::draw::{Colour, Item, Length, Path, Rect};
use crate::kinds::digits::logic::{Candidate, CellSet, Constraint, DigitStep, Evidence, Position};
use std::collections::BTreeMap;

/// The type size of a mark that matters, as a share of the spacing between marks.
const BOLD_MARK: f32 = 1.05;
const DRAWN_MARK: f32 = 0.72;
/// How much darker the pattern's cells are than the houses around them.
const PATTERN_TINT: f32 = 0.14;
/// The one tint of a grid that has dark squares. Any more would be taken for one of those.
const AMONG_DARK_SQUARES: f32 = 0.08;
/// The room that links leave round a sign, in cells.
const SIGN: f32 = 0.45;

/// Goes under the grid: the houses to look in, and darker, the pattern's cells.
pub fn shade(canvas: &mut Canvas, step: &DigitStep) {
    let groups = &canvas.rules.groups;
    let tint = canvas.style.theme.tint;
    let houses = match &step.evidence {
        Evidence::Sum(id) => {
            canvas.rules.constraints[*id].as_sum().map_or(vec![], |sum| sum.basis.houses().to_vec())
        }
        Evidence::Area(sum) => sum.basis.totals(),
        evidence => evidence.scene().to_vec(),
    };
    let scene = houses.iter().fold(CellSet::NONE, |all, &id| all | groups[id].set);
    let pattern: CellSet = step.cells.iter().copied().collect();
    if canvas.problem.has_dark_squares() {
        return canvas.pick_out(&(scene | pattern), AMONG_DARK_SQUARES);
    }
    canvas.pick_out(&(scene - pattern), tint * 0.7);
    canvas.pick_out(&pattern, if scene.is_empty() { tint } else { tint + PATTERN_TINT });
}

/// Goes over the digits, so that links can keep off them.
pub fn paint(canvas: &mut Canvas, position: &Position, step: &DigitStep) {
    marks::number_lines(canvas, canvas.cell * canvas.arrangement.mark_type(), true);
    let style = canvas.style;
    if canvas.problem.has_dark_squares() {
        // Among dark squares, shading alone would not stand out.
        let frame = canvas.outline(&step.cells.iter().copied().collect());
        canvas.frame.stroke(frame, style.stroke(canvas.weights.border, style.theme.accent));
    }
    let pitch = canvas.cell * canvas.arrangement.mark_pitch;
    let all = marks::all_in(position);
    let spots: BTreeMap<Candidate, _> =
        all.iter().map(|&mark| (mark, marks::spot(canvas, mark))).collect();
    let spot = |mark: Candidate| spots[&mark];
    let ringed: Vec<Candidate> = match (&step.evidence, step.placed) {
        (_, Some(placed)) => vec![placed],
        (Evidence::Chain(chain), _) => chain.clone(),
        (Evidence::Inequality | Evidence::Contradiction, _) => vec![],
        (evidence, _) if evidence.is_arithmetic() => vec![],
        _ => {
            let is_in_pattern = |mark: &Candidate| {
                step.cells.contains(&mark.cell) && step.digits.contains(mark.digit)
            };
            all.iter().copied().filter(is_in_pattern).collect()
        }
    };
    let ringed: Vec<Candidate> =
        ringed.into_iter().filter(|mark| !step.struck.contains(mark)).collect();

    let radius = pitch * 0.52;
    let pen = style.stroke(Length::pt(0.55), Colour::BLACK);
    let (bold, plain): (Vec<Candidate>, Vec<Candidate>) =
        all.iter().partition(|mark| ringed.contains(mark) || step.struck.contains(mark));
    marks::write(canvas, &plain, canvas.arrangement.mark_size, false);
    if let Evidence::Chain(chain) = &step.evidence {
        let mut router = router(canvas, pitch);
        router.obstacles.extend(
            bold.iter().map(|&mark| (Rect::around(spot(mark), radius * 1.6), Obstacle::Digit)),
        );
        let pens = [pen, pen.dashed(Length::pt(2.0), Length::pt(1.6))];
        for (link, &pen) in chain.windows(2).zip(pens.iter().cycle()) {
            if link[0].cell != link[1].cell {
                canvas.frame.stroke(router.link(spot(link[0]), spot(link[1])), pen);
            }
        }
    }
    let rings = ringed.iter().map(|&mark| Path::circle(spot(mark), radius)).collect();
    canvas.frame.shape(rings, Some(Colour::WHITE), Some(pen));
    let symbols = &canvas.arrangement.symbols;
    if symbols.are_drawn() {
        // A solid shape would fill its ring, and hide the stroke through it.
        marks::write(canvas, &bold, DRAWN_MARK, symbols.are_pictures());
    } else {
        marks::write(canvas, &bold, BOLD_MARK, true);
    }
    let slash = |&mark: &Candidate| {
        Path::line(spot(mark).shifted(pitch, -0.55, 0.3), spot(mark).shifted(pitch, 0.55, -0.3))
    };
    canvas.frame.stroke(step.struck.iter().map(slash).collect(), pen.rounded());
}

/// A router that knows the grid's lines and all that has been written so far.
fn router(canvas: &Canvas, pitch: Length) -> LinkRouter {
    let mut obstacles = vec![];
    canvas.frame.walk(&mut |_, item| {
        if let Item::Text(text) = item {
            obstacles.extend(text.glyph_boxes().map(|glyph| (glyph, Obstacle::Digit)));
        }
    });
    for constraint in &canvas.rules.constraints {
        if let Constraint::Inequality(sign) = constraint {
            let middle = canvas.centre(sign.smaller).towards(canvas.centre(sign.larger), 0.5);
            obstacles.push((Rect::around(middle, canvas.cell * SIGN), Obstacle::Digit));
        }
    }
    let edges = canvas.arrangement.places.iter().flat_map(|&(x, y)| {
        let corners = [(x, y), (x + 1.0, y), (x + 1.0, y + 1.0), (x, y + 1.0)];
        let corners = corners.map(|corner| canvas.point(corner));
        (0..4).map(move |side| Rect::between(corners[side], corners[(side + 1) % 4]))
    });
    let lines: Vec<Rect> = edges.map(|edge| edge.inset(-canvas.weights.heavy / 2.0)).collect();
    let area = lines.iter().copied().reduce(Rect::union).unwrap_or(canvas.frame.area());
    obstacles.extend(lines.into_iter().map(|line| (line, Obstacle::GridLine)));
    LinkRouter { pitch, area, obstacles }
}
