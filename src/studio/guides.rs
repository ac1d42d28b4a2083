//! The lines that can be laid over a page or a cover, to see how near its ink comes to each limit.

use super::view::measures;
use crate::draw::{Length, Point, Rect, Size};
use crate::edition::LaidOut;
use crate::layout::CoverSheet;
use crate::spec::Book;
use serde::Serialize;

#[derive(Serialize)]
pub struct Guides {
    recto: Vec<GuideArea>,
    verso: Vec<GuideArea>,
    cover: Vec<GuideArea>,
}

#[derive(Serialize)]
struct GuideArea {
    line: GuideLine,
    area: [f32; 4],
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum GuideLine {
    /// The printer's own, which preflight holds the pages to.
    Limit,
    Margin,
    /// What the printer asks of a cover's text.
    Safe,
    Trim,
    Spine,
}

impl GuideLine {
    fn around(self, area: Rect) -> GuideArea {
        GuideArea { line: self, area: measures(area) }
    }
}

pub fn all(LaidOut { manuscript, layout, .. }: &LaidOut) -> Guides {
    let book = &manuscript.book;
    let limits = book.format.least_margins(layout.pages.page_count);
    let on_page = |number: usize| {
        let limit = limits.area(layout.pages.size, number);
        vec![GuideLine::Limit.around(limit), GuideLine::Margin.around(layout.master.area(number))]
    };
    let cover = layout.cover.as_ref().map_or(vec![], |cover| on_cover(cover, book));
    Guides { recto: on_page(1), verso: on_page(2), cover }
}

/// A cover is shown with its bleed.
fn on_cover(CoverSheet { document, spine, .. }: &CoverSheet, book: &Book) -> Vec<GuideArea> {
    let trim = document.trim(1);
    let has_bleed = document.bleed.outer > Length::ZERO;
    let mut guides = Vec::from_iter(has_bleed.then(|| GuideLine::Trim.around(trim)));
    let Some((spine, rules)) = spine.zip(book.format.rules().cover.as_ref()) else {
        guides.push(GuideLine::Limit.around(trim.inset(book.format.least_margin())));
        return guides;
    };
    let spine = Size::new(spine.width, document.untrimmed_size().height)
        .at(Point::new(trim.x + spine.x, Length::ZERO));
    let safe = trim.inset(rules.safety);
    let back = Rect { width: spine.x - rules.hinge - safe.x, ..safe };
    let front = Rect { x: spine.right() + rules.hinge, ..back };
    guides.extend([
        GuideLine::Safe.around(back),
        GuideLine::Safe.around(front),
        GuideLine::Spine.around(spine),
    ]);
    guides
}
