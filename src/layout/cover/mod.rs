//! The cover: back, spine and front in one page for a printer, or the front alone at home.

mod band;
mod barcode;
mod card;
mod contents;
mod dimensions;
mod foot;
mod measures;
mod mosaic;
mod palette;
mod pattern;
mod pictures;
mod remarks;
mod row;
mod side;
mod spine;
mod stack;

use super::manuscript::Manuscript;
use super::matter::CoverContent;
use crate::draw::{Bleed, Document, Frame, Length, Path, Rect};
use crate::error::Result;
use crate::finding::Finding;
use crate::spec::CoverKey;
use crate::spec::{Book, Cover};
use band::Band;
use foot::BackFoot;
use measures::{Measures, Wrap};
use palette::Palette;
use side::SetSide;

/// A front that is wider than this share of its height is measured as if it were not.
const WIDEST_FRONT: f32 = 0.72;
const UNITS_ACROSS: f32 = 100.0;

pub struct CoverSheet {
    /// Of one page.
    pub document: Document,
    /// Where the front lies on that page, once it is trimmed.
    pub front: Rect,
    /// None at home, where a cover is its front alone.
    pub spine: Option<Rect>,
}

/// What every part of one cover is set with.
struct Composer<'a> {
    book: &'a Book,
    cover: &'a Cover,
    /// How many pages the book has.
    pages: usize,
    palette: Palette,
    /// A hundredth of the front's width, or less if the front is squat.
    unit: Length,
}

/// The cover for a book of `pages`, if it has one.
pub fn cover(
    manuscript: &Manuscript,
    pages: usize,
    findings: &mut Vec<Finding>,
) -> Result<Option<CoverSheet>> {
    let book = &manuscript.book;
    let Some(cover) = &book.cover else { return Ok(None) };
    let trim = book.format.page_size();
    let unit = trim.width.min(trim.height * WIDEST_FRONT) / UNITS_ACROSS;
    let composer = Composer { book, cover, pages, palette: Palette::new(book, cover), unit };
    let measures = Measures::new(&composer, findings)?;
    findings.extend(remarks::deepened_ground(cover, composer.palette.ground));
    let content = CoverContent::new(manuscript, cover);

    let has_picture = cover.pictures.is_on_front();
    let mut front =
        SetSide::set(&composer, &cover.design.front, &content.front, measures.front, has_picture)?;
    let mut frame = Frame::new(measures.size);
    frame.fill(Path::rect(measures.ground), composer.palette.ground);
    if let Some(wrap) = &measures.wrap {
        draw_wrap(&mut frame, &content, wrap, &mut front, findings)?;
    } else {
        pictures::draw(&mut frame, &front, None, None);
        front.draw_ground(&mut frame, None);
    }
    front.draw_rows(&mut frame);

    findings.extend(remarks::all(book, cover));
    let document = Document {
        bleed: Bleed { outer: measures.bleed, inner: measures.bleed },
        ..manuscript.described(Document::new(measures.size, 1, move |_| frame.clone()))
    };
    let spine = measures.wrap.map(|wrap| wrap.spine);
    Ok(Some(CoverSheet { document, front: measures.front.trim, spine }))
}

/// Draws all but the front's rows, since a picture or a band may run on under those.
fn draw_wrap(
    frame: &mut Frame,
    content: &CoverContent,
    wrap: &Wrap,
    front: &mut SetSide,
    findings: &mut Vec<Finding>,
) -> Result<()> {
    let composer @ Composer { cover, .. } = front.composer;
    let (design, pictures) = (&cover.design, &cover.pictures);
    let front_band = front.foot_band().filter(|_| design.spine.has_band && !pictures.is_on_back());
    let mut set_with = |has_logo, band: Option<Band>| -> Result<_> {
        let foot = BackFoot::new(composer, wrap, has_logo, band);
        let back =
            SetSide::set(composer, &design.back, &content.back, foot.rest, pictures.is_on_back())?;
        if let Some(own) = band {
            front.share_band(own, foot.area.y)?;
        }
        Ok((band.and(foot.band), foot, back))
    };
    // A band that would leave either side too little room stays on the front.
    let mut set_back = |has_logo| match set_with(has_logo, front_band) {
        Err(_) if front_band.is_some() => set_with(has_logo, None),
        outcome => outcome,
    };
    let (band, foot, back) = match set_back(cover.logo.is_some()) {
        Err(_) if cover.logo.is_some() => {
            let message = "the blurb leaves no room for the logo on the back: shorten it";
            findings.push(Finding::warning("cover", CoverKey::Blurb, message));
            set_back(false)?
        }
        outcome => outcome?,
    };
    // Text that has a plate on the front has a solid ground on the spine.
    let is_over_picture = pictures.is_wrap() && design.front.picture_plate.is_none();
    let spine = spine::set(composer, &content.spine, wrap, is_over_picture, band, findings);
    let spine_area = spine.as_ref().map(|_| wrap.spine);
    pictures::draw(frame, front, Some(&back), spine_area.filter(|_| is_over_picture));
    if pictures.is_wrap() && !is_over_picture && spine.is_some() {
        let (left, right) = (back.panel.face, front.panel.face);
        let between = Rect { x: left.right(), width: right.x - left.right(), ..left };
        frame.fill(Path::rect(between), composer.palette.ground);
    }
    front.draw_ground(frame, band.map(|band| band.area));
    back.draw_ground(frame, Some(foot.area));
    back.draw_rows(frame);
    foot.draw(frame, &back);
    frame.items.extend(spine.into_iter().flat_map(|spine| spine.items));
    Ok(())
}
