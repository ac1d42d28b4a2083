//! Imposition: placing pages on sheets so that they read in order once folded.

use crate::draw::{Colour, Document, Duplex, Frame, Length, Path, Point, Size, Stroke, Turn};
use crate::printing::{FOLD_MARGIN, Fold};
use std::sync::Arc;

/// The pages on one side (counted from 0), in reading order. `ends` has the last page of each
/// stack of sheets that is folded together.
fn pages_on(side: usize, ends: &[usize], fold: Fold) -> Vec<usize> {
    if fold == Fold::Pocket {
        return [5, 4, 3, 2, 6, 7, 8, 1].map(|page| side * 8 + page).to_vec();
    }
    let stack = ends.partition_point(|&end| end <= side * 2);
    let before = ends[..stack].last().copied().unwrap_or(0);
    let depth = side - before / 2;
    let (early, late) = (before + depth + 1, ends[stack] - depth);
    if side.is_multiple_of(2) { vec![late, early] } else { vec![early, late] }
}

/// The sheets for a document whose pages fill whole signatures. It is parted into booklets after
/// each page in `partings`.
pub fn impose(document: &Document, fold: Fold, partings: &[usize]) -> Document {
    if fold == Fold::None {
        return document.clone();
    }
    let (columns, rows) = fold.panels();
    let panel = document.size;
    let pages = document.clone();
    let size = Size::new(panel.width * columns as f32, panel.height * rows as f32);
    let ends = [partings, &[document.page_count]].concat();
    let side = move |side: usize| {
        let mut sheet = Frame::new(size);
        for (at, page) in pages_on(side - 1, &ends, fold).into_iter().enumerate() {
            let corner = Point::new(
                panel.width * (at % columns) as f32,
                panel.height * (at / columns) as f32,
            );
            // The top row hangs down from the fold between the rows.
            let turn = if at / columns + 1 < rows { Turn::HALF } else { Turn::NONE };
            let mut frame = (pages.page)(page);
            frame.unlink();
            sheet.place_turned(corner, turn, frame);
        }
        if fold == Fold::Pocket {
            mark_pocket(&mut sheet, panel);
        }
        sheet
    };
    let page_count = document.page_count / (columns * rows);
    let duplex = if fold == Fold::Pocket { Duplex::OneSided } else { Duplex::FlipOnShortEdge };
    Document {
        size,
        page_count,
        page: Arc::new(side),
        duplex: Some(duplex),
        bookmarks: vec![],
        ..document.clone()
    }
}

/// A solid line, with a stop at each end, to cut along; short dotted ones to fold at.
fn mark_pocket(sheet: &mut Frame, panel: Size) {
    let pen = Stroke::new(Length::pt(0.75), Colour::BLACK.tint(0.55));
    let middle = panel.height;
    let tick = Length::mm(4.0);
    let [from, to] = [1.0, 3.0].map(|column| Point::new(panel.width * column, middle));
    let stop = |end: Point| Path::line(end.shifted(tick, 0.0, -0.4), end.shifted(tick, 0.0, 0.4));
    sheet.stroke([Path::line(from, to), stop(from), stop(to)].into_iter().collect(), pen);
    let reach = sheet.area().inset(FOLD_MARGIN + pen.width);
    let mut folds = Path::default();
    for (x, inwards) in [(reach.x, 1.0), (reach.right(), -1.0)] {
        let end = Point::new(x, middle);
        folds.append(Path::line(end, end.shifted(tick, inwards, 0.0)));
    }
    for (column, (y, inwards)) in
        (1..4).flat_map(|column| [(reach.y, 1.0), (reach.bottom(), -1.0)].map(|end| (column, end)))
    {
        let end = Point::new(panel.width * column as f32, y);
        folds.append(Path::line(end, end.shifted(tick, 0.0, inwards)));
    }
    sheet.stroke(folds, pen.dashed(Length::pt(1.0), Length::pt(1.5)));
}
