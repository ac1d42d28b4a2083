//! The cover: back, spine and front in one page for a printer, or the front alone at home.

mod backing;
mod barcode;
mod card;
mod contents;
mod foot;
mod lettering;
mod measures;
mod palette;
mod pattern;
mod pictures;
mod side;
mod spine;
mod stack;

use super::manuscript::Manuscript;
use super::matter::CoverContent;
use crate::draw::{Bleed, Document, Frame, Length, Path, Rect};
use crate::error::Result;
use crate::finding::Finding;
use crate::named::{Named, list};
use crate::spec::{Book, Cover, CoverKey};
use foot::Foot;
use measures::Measures;
use palette::Palette;
use side::Side;

/// A front that is wider than this share of its height is measured as if it were not.
const WIDEST_FRONT: f32 = 0.72;
const UNITS_ACROSS: f32 = 100.0;

pub struct CoverSheet {
    /// Of one page.
    pub document: Document,
    /// Where the front lies on that page, once it is trimmed.
    pub front: Rect,
}

/// What every part of one cover is set with.
struct Composer<'a> {
    book: &'a Book,
    cover: &'a Cover,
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
    let measures = Measures::new(book, cover, pages, unit, findings)?;
    let composer = Composer { book, cover, palette: Palette::new(cover, findings), unit };
    let content = CoverContent::new(manuscript, cover);

    let (design, pictures) = (&cover.design, &cover.pictures);
    let front = Side::set(
        &composer,
        &design.front,
        &content.front,
        measures.front,
        pictures.is_on_front(),
    )?;
    let mut frame = Frame::new(measures.size);
    frame.fill(Path::rect(measures.ground), composer.palette.ground);
    if let Some(wrap) = &measures.wrap {
        let foot = Foot::new(&composer, wrap);
        let back =
            Side::set(&composer, &design.back, &content.back, foot.rest, pictures.is_on_back())?;
        let spine = spine::set(&composer, &content.spine, wrap, pages, findings);
        let spine_area = spine.as_ref().map(|_| wrap.spine);
        pictures::draw_all_round(&mut frame, &composer, &front, &back, spine_area);
        back.draw(&mut frame, &composer, Some(foot.band));
        foot.draw(&mut frame, &composer);
        frame.items.extend(spine.into_iter().flat_map(|spine| spine.items));
    } else {
        pictures::draw_front_alone(&mut frame, &composer, &front);
        findings.extend(unused_at_home(cover));
    }
    front.draw(&mut frame, &composer, None);

    let document = Document {
        bleed: Bleed { outer: measures.bleed, inner: measures.bleed },
        standard: book.format.standard,
        navigable: book.format.profile().navigation,
        title: manuscript.title.text.clone(),
        author: book.texts.author.as_ref().map(|author| author.text.clone()),
        language: book.words.tag.clone(),
        ..Document::new(measures.size, 1, move |_| frame.clone())
    };
    Ok(Some(CoverSheet { document, front: measures.front.trim }))
}

fn unused_at_home(cover: &Cover) -> Option<Finding> {
    let barcode = cover.barcode.as_ref().map(|_| CoverKey::Barcode);
    let keys = [CoverKey::SpineText, CoverKey::BackPicture].into_iter().chain(barcode);
    let unused = keys.filter(|&key| cover.origins.get(key).is_some());
    let unused = list(unused.map(|key| format!("`{}`", key.name())), "or");
    let message = format!(
        "at home a cover is its front alone, with no place for {unused}: set `printer` for a back and a spine"
    );
    (!unused.is_empty()).then(|| Finding::note("cover", message))
}
