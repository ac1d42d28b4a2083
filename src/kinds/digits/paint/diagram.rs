//! Pencil marks, with one step picked out by rings, strikes and links: all clear in black ink.

use super::Canvas;
use super::route::{Obstacle, Router};
use crate::draw::{Colour, Item, Length, Path, Point, Rect};
use crate::kinds::digits::logic::{Candidate, CellSet, Evidence, Position, Step};

/// A mark's type size, as a share of the spacing between marks.
pub const MARK_SIZE: f32 = 0.92;
/// The room for the numbers of rows and columns, in the same unit.
pub const RULER: f32 = 1.3;
/// How much darker the pattern's cells are than the houses around them.
const PATTERN_TINT: f32 = 0.14;

/// Goes under the grid: the houses to look in, and darker, the pattern's cells.
pub fn shade(canvas: &mut Canvas, step: &Step) {
    let groups = &canvas.rules.groups;
    let tint = canvas.style.theme.tint;
    let scene = step.evidence.scene().iter().fold(CellSet::NONE, |all, &id| all | groups[id].set);
    let pattern: CellSet = step.cells.iter().copied().collect();
    canvas.pick_out(&(scene - pattern), tint * 0.7);
    canvas.pick_out(&pattern, if scene.is_empty() { tint } else { tint + PATTERN_TINT });
}

/// Goes over the digits, so that links can keep off them.
pub fn paint(canvas: &mut Canvas, position: &Position, step: &Step) {
    number_lines(canvas);
    let style = canvas.style;
    let pitch = canvas.cell * canvas.arrangement.mark_pitch;
    let spots: Vec<Point> = canvas
        .rules
        .cells()
        .map(|cell| canvas.centre(cell).shifted(canvas.cell, 0.0, canvas.arrangement.mark_drop))
        .collect();
    let rows = canvas.rules.size.div_ceil(3) as f32;
    let spot = |Candidate { cell, digit }| {
        let row = f32::from((digit - 1) / 3);
        let column = f32::from((digit - 1) % 3);
        spots[cell].shifted(pitch, column - 1.0, row - (rows - 1.0) / 2.0)
    };
    let marks = |cell| position.marks(cell).iter().map(move |digit| Candidate { cell, digit });
    let ringed: Vec<Candidate> = match (&step.evidence, step.placed) {
        (_, Some(placed)) => vec![placed],
        (Evidence::Chain(chain), _) => chain.clone(),
        (Evidence::Sum(_) | Evidence::Contradiction, _) => vec![],
        _ => step
            .cells
            .iter()
            .flat_map(|&cell| marks(cell))
            .filter(|mark| step.digits.contains(mark.digit))
            .collect(),
    };
    let ringed: Vec<Candidate> =
        ringed.into_iter().filter(|mark| !step.struck.contains(mark)).collect();

    let radius = pitch * 0.52;
    let pen = style.stroke(Length::pt(0.55), Colour::BLACK);
    let write = |canvas: &mut Canvas, matters: bool| {
        let set = style.digit(pitch * if matters { 1.05 } else { MARK_SIZE }, matters);
        for mark in position.open.iter().flat_map(marks) {
            if (ringed.contains(&mark) || step.struck.contains(&mark)) == matters {
                canvas.frame.write_centred(&set.line(&mark.digit.to_string()), spot(mark));
            }
        }
    };
    write(canvas, false);
    if let Evidence::Chain(chain) = &step.evidence {
        let mut router = router(canvas, pitch);
        let bold = ringed.iter().chain(&step.struck);
        router
            .obstacles
            .extend(bold.map(|&mark| (Rect::around(spot(mark), radius * 1.6), Obstacle::Digit)));
        let pens = [pen, pen.dashed(Length::pt(2.0), Length::pt(1.6))];
        for (link, &pen) in chain.windows(2).zip(pens.iter().cycle()) {
            if link[0].cell != link[1].cell {
                canvas.frame.stroke(router.link(spot(link[0]), spot(link[1])), pen);
            }
        }
    }
    let rings = ringed.iter().map(|&mark| Path::circle(spot(mark), radius)).collect();
    canvas.frame.shape(rings, Some(Colour::WHITE), Some(pen));
    write(canvas, true);
    let slash = |&mark: &Candidate| {
        Path::line(spot(mark).shifted(pitch, -0.55, 0.3), spot(mark).shifted(pitch, 0.55, -0.3))
    };
    canvas.frame.stroke(step.struck.iter().map(slash).collect(), pen.rounded());
}

/// The text names cells by row and column, so the reader is spared counting them.
fn number_lines(canvas: &mut Canvas) {
    let rules = canvas.rules;
    let arrangement = canvas.arrangement;
    let style = canvas.style;
    let set = style.digit(canvas.cell * arrangement.mark_pitch * MARK_SIZE, true);
    let out = -0.5 - arrangement.ruler * 0.6;

    for cell in rules.cells().filter(|&cell| rules.is_in_a_grid(cell)) {
        let site = rules.sites[cell];
        for (is_first, number, (x, y)) in
            [(site.row == 0, site.column, (0.0, out)), (site.column == 0, site.row, (out, 0.0))]
        {
            if is_first {
                let at = canvas.centre(cell).shifted(canvas.cell, x, y);
                canvas.frame.write_centred(&set.line(&(number + 1).to_string()), at);
            }
        }
    }
}

/// A router that knows the grid's lines and all that has been written so far.
fn router(canvas: &Canvas, pitch: Length) -> Router {
    let mut obstacles = vec![];
    canvas.frame.walk(&mut |_, item| {
        if let Item::Text(text) = item {
            obstacles.extend(text.glyph_boxes().map(|glyph| (glyph, Obstacle::Digit)));
        }
    });
    let edges = canvas.arrangement.places.iter().flat_map(|&(x, y)| {
        let corners = [(x, y), (x + 1.0, y), (x + 1.0, y + 1.0), (x, y + 1.0)];
        let corners = corners.map(|corner| canvas.point(corner));
        (0..4).map(move |side| Rect::between(corners[side], corners[(side + 1) % 4]))
    });
    let lines: Vec<Rect> = edges.map(|edge| edge.inset(-canvas.weights.heavy / 2.0)).collect();
    let area = lines.iter().copied().reduce(Rect::union).unwrap_or(canvas.frame.area());
    obstacles.extend(lines.into_iter().map(|line| (line, Obstacle::GridLine)));
    Router { pitch, area, obstacles }
}
