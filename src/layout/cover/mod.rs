//! The cover: back, spine and front in one page for a printer, or the front alone at home.

mod back;
mod design;
mod front;
mod spine;

use super::manuscript::Manuscript;
use super::matter::{self, CoverContent};
use crate::draw::{Document, Frame, Length, Path, Point, Rect, Size};
use crate::error::Result;
use crate::finding::Finding;
use crate::printing::CoverRules;
use design::{Design, Panel};
use std::sync::Arc;

/// A home printer cannot reach the edge, so there the colour stops short of it on purpose.
const HOME_BORDER: Length = Length::inches(0.25);

/// The cover for `interior`, if the book has one.
pub fn cover(
    manuscript: &Manuscript,
    interior: &Document,
    findings: &mut Vec<Finding>,
) -> Result<Option<Document>> {
    let book = &manuscript.book;
    let Some(cover) = &book.cover else { return Ok(None) };
    let CoverContent { front: front_blocks, spine: spine_blocks, back: back_blocks } =
        matter::cover(manuscript, cover);
    let rules = book.format.profile().cover.as_ref();
    let trim = interior.size;
    let pages = interior.page_count;
    let bleed = rules.map_or(Length::ZERO, CoverRules::bleed);
    let spine = rules.and_then(|rules| cover.spine.or(rules.spine(pages, book.format.stock)));
    let front =
        trim.at(Point::new(spine.map_or(Length::ZERO, |spine| bleed + trim.width + spine), bleed));

    let design = Design::new(book, cover, trim);
    let mut frame = Frame::new(Size::new(front.right() + bleed, front.bottom() + bleed));
    let ground = if rules.is_some() { frame.area() } else { front.inset(HOME_BORDER) };
    frame.fill(Path::rect(ground), cover.colour);
    let face = Rect::between(Point::new(front.x.max(ground.x), ground.y), ground.far_corner());
    findings.extend(front::draw(
        &mut frame,
        &design,
        Panel { area: front, blocks: &front_blocks },
        face,
    )?);
    if let (Some(rules), Some(spine)) = (rules, spine) {
        let area = trim.at(Point::new(bleed, bleed));
        back::draw(&mut frame, &design, Panel { area, blocks: &back_blocks }, rules)?;
        let area = Rect::new(front.x - spine, front.y, spine, trim.height);
        if let Err(reason) =
            spine::draw(&mut frame, &design, Panel { area, blocks: &spine_blocks }, rules, pages)
        {
            findings.push(Finding::note("spine", format!("the spine is left plain: {reason}")));
        }
    }
    let size = frame.size;
    let page = Arc::new(move |_| frame.clone());
    Ok(Some(Document { size, page_count: 1, page, bleed, bookmarks: vec![], ..interior.clone() }))
}
