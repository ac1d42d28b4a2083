//! Remarks on what the user gave a cover.

use crate::draw::{Colour, Length, Point, Rect};
use crate::finding::{Finding, Remedy};
use crate::named::{Named, list};
use crate::printing::{Printer, SpineRule};
use crate::spec::{Book, BookKey, Cover, CoverKey, Wording};

/// A picture with nothing darker than this is lost on white.
const FAINTEST: f32 = 0.06;

pub fn all(book: &Book, cover: &Cover) -> impl Iterator<Item = Finding> {
    [unused_keys(book, cover), no_author(book, cover), no_barcode(book, cover), lost_logo(cover)]
        .into_iter()
        .flatten()
}

pub fn deepened_ground(cover: &Cover, ground: Colour) -> Option<Finding> {
    let asked = cover.ground();
    let message = format!(
        "{asked} is too light for the white type of a series, so the cover has {ground}: to keep it, set text_colour = \"black\" in every volume"
    );
    (ground != asked).then(|| Finding::note("cover", CoverKey::Colour, message))
}

fn unused_keys(book: &Book, cover: &Cover) -> Option<Finding> {
    let barcode = cover.barcode.as_ref().map(|_| CoverKey::Barcode);
    let (keys, reason): (Vec<CoverKey>, _) = match &book.format.rules().cover {
        None => (
            [CoverKey::Blurb, CoverKey::SpineText, CoverKey::BackPicture]
                .into_iter()
                .chain(barcode)
                .collect(),
            "at home a cover is its front alone".to_owned(),
        ),
        Some(rules) if matches!(rules.spine, SpineRule::None) => (
            vec![CoverKey::Spine, CoverKey::SpinePages, CoverKey::SpineText],
            format!("a {} book has no spine", book.format.binding),
        ),
        Some(_) => return None,
    };
    let unused = keys.into_iter().filter(|&key| cover.origins.get(key).is_some());
    let first = unused.clone().next()?;
    let unused = list(unused.map(|key| format!("`{}`", key.name())), "or");
    Some(Finding::note("cover", first, format!("{reason}, so there is no place for {unused}")))
}

fn no_author(book: &Book, cover: &Cover) -> Option<Finding> {
    book.format.rules().cover.as_ref()?;
    // A picture that has the front to itself may have the name in it.
    let is_all_picture =
        cover.pictures.is_on_front() && cover.title.as_ref().is_some_and(Wording::is_blank);
    let message = format!(
        "the cover names no author, and shops expect the name that you give {}: set `author`",
        book.format.profile().name
    );
    // The cover's own `author`, if it is there, has taken the book's off.
    let remedy: Remedy = match cover.origins.get(CoverKey::Author) {
        Some(_) => CoverKey::Author.into(),
        None => BookKey::Author.into(),
    };
    (cover.author.is_none() && !is_all_picture).then(|| Finding::warning("author", remedy, message))
}

fn no_barcode(book: &Book, cover: &Cover) -> Option<Finding> {
    let rules = book.format.rules().cover.as_ref()?;
    if !rules.barcode.is_ours || cover.barcode.is_some() {
        return None;
    }
    let is_chosen = cover.origins.get(CoverKey::Barcode).is_some();
    let fix = match &book.texts.isbn {
        _ if is_chosen => "add your own there, or set `barcode = true`",
        None => "set `isbn`",
        Some(_) => "correct the `isbn`",
    };
    let who = &book.format.profile().name;
    let message =
        format!("the back has an empty space for the barcode, and {who} adds none: {fix}");
    // Lulu's own shop sells a book that has no ISBN.
    let may_be_meant = is_chosen || book.format.printer == Printer::Lulu;
    let remedy: Remedy = if is_chosen { CoverKey::Barcode.into() } else { BookKey::Isbn.into() };
    Some(if may_be_meant {
        Finding::note("barcode", remedy, message)
    } else {
        Finding::warning("barcode", remedy, message)
    })
}

fn lost_logo(cover: &Cover) -> Option<Finding> {
    let logo = cover.logo.as_ref()?;
    let samples = logo.samples(Rect::around(Point::ORIGIN, Length::inches(1.0)));
    let message = format!(
        "{} is nearly all white, and a logo is printed on white: use a dark one",
        logo.name
    );
    samples
        .iter()
        .all(|(_, colour)| colour.darkness() < FAINTEST)
        .then(|| Finding::warning("picture", BookKey::Logo, message))
}
