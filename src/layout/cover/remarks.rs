//! Remarks on what the user gave a cover.

use crate::draw::{Length, Point, Rect};
use crate::finding::Finding;
use crate::layout::manuscript::Manuscript;
use crate::named::{Named, counted, list};
use crate::printing::SpineRule;
use crate::spec::{Book, Cover, CoverKey};
use std::ops::RangeInclusive;

/// A title that starts with one of these is likely to be dated, not counting.
const YEARS: RangeInclusive<usize> = 1900..=2100;
/// A picture with nothing darker than this is lost on white.
const FAINTEST: f32 = 0.06;

pub fn all(manuscript: &Manuscript, cover: &Cover) -> impl Iterator<Item = Finding> {
    [unused_keys(&manuscript.book, cover), wrong_count(manuscript, cover), lost_logo(cover)]
        .into_iter()
        .flatten()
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
            vec![CoverKey::Spine, CoverKey::SpineText],
            format!("a {} book has no spine", book.format.binding),
        ),
        Some(_) => return None,
    };
    let unused = keys.into_iter().filter(|&key| cover.origins.get(key).is_some());
    let unused = list(unused.map(|key| format!("`{}`", key.name())), "or");
    (!unused.is_empty())
        .then(|| Finding::note("cover", format!("{reason}, so there is no place for {unused}")))
}

/// As when `count` has changed since `200 Sudoku` was written.
fn wrong_count(manuscript: &Manuscript, cover: &Cover) -> Option<Finding> {
    let title = cover.title.as_ref().unwrap_or(&manuscript.title);
    let (first, _) = title.text.trim().split_once(' ')?;
    let claimed: usize = first.replace([',', '.'], "").parse().ok()?;
    let count = manuscript.puzzles_in_a_copy();
    let message = format!(
        "the title starts with {first}, and the book has {}: change one of them if they should agree",
        counted(count, "puzzle")
    );
    (claimed != count && !YEARS.contains(&claimed)).then(|| Finding::note("cover", message))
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
        .then(|| Finding::warning("picture", message))
}
