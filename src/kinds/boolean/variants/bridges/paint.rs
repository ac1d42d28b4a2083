//! Islands and their bridges. Measures without a type are in cells.

use crate::draw::{Colour, Path, Point};
use crate::kinds::Purpose;
use crate::kinds::boolean::canvas::{BooleanCanvas, Ink, Layer};
use crate::kinds::boolean::logic::bridges::{Bridges, variables};

/// Between the outer cells and the frame.
pub const MARGIN: f32 = 0.25;
const ISLAND: f32 = 0.5;
const BRIDGE: f32 = 0.065;
/// From the middle of a link to each of its two bridges.
const LANE: f32 = 0.14;
const CROSS: f32 = 0.13;
/// How dark the lines are that guide the eye along the rows and columns.
const GUIDE_TINT: f32 = 0.16;

pub fn paint(clues: &Bridges, canvas: &mut BooleanCanvas, layers: &[Layer]) {
    let style = canvas.style;
    canvas.enclose(MARGIN);
    // In an answer they could be taken for bridges.
    if canvas.purpose == Purpose::Puzzle {
        paint_guides(canvas);
    }
    for link in 0..clues.map.links.len() {
        paint_link(clues, canvas, link, layers);
    }
    let cells = clues.map.islands.iter().map(|island| island.cell);
    let shore =
        style.stroke((canvas.weights.thin + canvas.weights.heavy) / 2.0, style.theme.line_colour);
    for (is_picked, fill) in [(false, Colour::WHITE), (true, canvas.picking_tint())] {
        let alike = cells.clone().filter(|cell| canvas.picked.contains(cell) == is_picked);
        let shores =
            alike.map(|cell| Path::circle(canvas.centre(cell), canvas.cell * ISLAND)).collect();
        canvas.frame.shape(shores, Some(fill), Some(shore));
    }
    canvas.write(cells.zip(clues.numbers.iter().copied()), None);
}

fn paint_guides(canvas: &mut BooleanCanvas) {
    let [width, height] = [canvas.size.columns, canvas.size.rows].map(|cells| cells as f32);
    let middles = |count: usize| (0..count).map(|line| line as f32 + 0.5);
    let across = middles(canvas.size.rows).map(|y| [(0.5, y), (width - 0.5, y)]);
    let down = middles(canvas.size.columns).map(|x| [(x, 0.5), (x, height - 0.5)]);
    let lines =
        across.chain(down).map(|[from, to]| Path::line(canvas.point(from), canvas.point(to)));
    let stroke = canvas.style.stroke(canvas.weights.thin, canvas.style.tint(GUIDE_TINT));
    canvas.frame.stroke(lines.collect(), stroke);
}

/// A link's bridges, and a broken line with a cross where a diagram's step rules one out.
fn paint_link(clues: &Bridges, canvas: &mut BooleanCanvas, link: usize, layers: &[Layer]) {
    let marks = variables(link).map(|variable| {
        layers.iter().find_map(|(ink, settings)| {
            let setting = settings.iter().find(|setting| setting.variable == variable)?;
            (setting.is_on || *ink != Ink::Answer).then_some((*ink, setting.is_on))
        })
    });
    let lanes = match marks {
        [Some((_, false)), _] | [_, None] => vec![(marks[0], 0.0)],
        // Beside a bridge, a second that was ruled out earlier would only clutter the picture.
        [Some(_), Some((Ink::Earlier, false))] => vec![(marks[0], 0.0)],
        _ => vec![(marks[0], -LANE), (marks[1], LANE)],
    };
    let own = &clues.map.links[link];
    let ends = own.ends.map(|end| canvas.centre(clues.map.islands[end].cell));
    for (mark, lane) in lanes {
        let Some((ink, is_on)) = mark else { continue };
        let (x, y) = if own.is_across { (0.0, lane) } else { (lane, 0.0) };
        let [from, to]: [Point; 2] = ends.map(|end| end.shifted(canvas.cell, x, y));
        if is_on {
            canvas.frame.stroke(Path::line(from, to), canvas.pen(BRIDGE, ink.colour()));
        } else {
            let dash = canvas.cell * 0.1;
            let broken = canvas.style.stroke(canvas.weights.thin, ink.colour()).dashed(dash, dash);
            canvas.frame.stroke(Path::line(from, to), broken);
            // Next to an island, since the middle may lie under a bridge that crosses.
            let place = from.towards(to, canvas.cell * 0.75 / from.distance(to));
            canvas.cross(&[place], CROSS, ink);
        }
    }
}
