//! The lines that can be laid over a page or a cover, to see how near its ink comes to each limit.

use super::view::measures;
use crate::draw::{Length, Point, Rect, Size};
use crate::edition::LaidOut;
use crate::layout::CoverSheet;
use crate::spec::Book;
use serde_json::{Value as Json, json};

/// `line` is one of those that the page's `GUIDE_NAMES` explains.
fn guide(line: &str, area: Rect) -> Json {
    json!({ "line": line, "area": measures(area) })
}

pub fn all(LaidOut { manuscript, layout, .. }: &LaidOut) -> Json {
    let book = &manuscript.book;
    let limits = book.format.least_margins(layout.pages.page_count);
    let on_page = |number: usize| {
        let limit = limits.area(layout.pages.size, number);
        [guide("limit", limit), guide("margin", layout.master.area(number))]
    };
    let cover = layout.cover.as_ref().map_or(vec![], |cover| on_cover(cover, book));
    json!({ "recto": on_page(1), "verso": on_page(2), "cover": cover })
}

/// A cover is shown with its bleed.
fn on_cover(CoverSheet { document, spine, .. }: &CoverSheet, book: &Book) -> Vec<Json> {
    let trim = document.trim(1);
    let has_bleed = document.bleed.outer > Length::ZERO;
    let mut guides = Vec::from_iter(has_bleed.then(|| guide("trim", trim)));
    let Some((spine, rules)) = spine.zip(book.format.rules().cover.as_ref()) else {
        guides.push(guide("limit", trim.inset(book.format.least_margin())));
        return guides;
    };
    let spine = Size::new(spine.width, document.untrimmed_size().height)
        .at(Point::new(trim.x + spine.x, Length::ZERO));
    let safe = trim.inset(rules.safety);
    let back = Rect { width: spine.x - rules.hinge - safe.x, ..safe };
    let front = Rect { x: spine.right() + rules.hinge, ..back };
    guides.extend([guide("safe", back), guide("safe", front), guide("spine", spine)]);
    guides
}
