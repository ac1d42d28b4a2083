//! The figures that size a cover: from the printer's rules, or from its calculator by way of the spec.

use super::Composer;
use crate::draw::{Length, Size};
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::message::either;
use crate::printing::{Binding, CoverRules, SpineRule};
use crate::spec::{Book, CoverKey};
use std::ops::RangeInclusive;

// What a spine can be, in inches: each page's share of any book paper, and what the cover adds.
const THINNEST_PAGE: f32 = 0.0016;
const THICKEST_PAGE: f32 = 0.0032;
const MOST_FOR_CARD: f32 = 0.07;
const MOST_FOR_BOARDS: f32 = 0.4;
/// How far a given spine may be from the printer's own figure.
const SPINE_TOLERANCE: Length = Length::inches(0.0625);
/// A given spine that is this near the printer's own figure is that figure, rounded.
const SPINE_ROUNDING: Length = Length::inches(0.006);
// What a hardback's cover can be, in inches: its turn-in, and how much wider a side is than a page.
const TURN_IN: RangeInclusive<f32> = 0.375..=1.25;
const BOARD_OVERHANG: RangeInclusive<f32> = -0.3..=0.6;

pub struct Dimensions {
    pub spine: Length,
    pub bleed: Length,
    /// The width of the front, and of the back.
    pub side: Length,
}

pub fn dimensions(composer: &Composer, rules: &CoverRules) -> Result<Dimensions> {
    let &Composer { book, cover, pages, .. } = composer;
    let page = book.format.page_size();
    let own = cover.spine.filter(|_| !matches!(rules.spine, SpineRule::None));
    let spine = own.or(book.format.spine(pages));
    let (spine, full) = match (spine, rules.bleed(), cover.full_size) {
        (Some(spine), Some(bleed), _) => return Ok(Dimensions { spine, bleed, side: page.width }),
        (Some(spine), None, Some(full)) => (spine, full),
        _ => return Err(ask_the_calculator(composer, rules)),
    };
    let bleed = (full.height - page.height) / 2.0;
    let side = (full.width - spine) / 2.0 - bleed;
    if TURN_IN.contains(&bleed.to_inches())
        && BOARD_OVERHANG.contains(&(side - page.width).to_inches())
    {
        return Ok(Dimensions { spine, bleed, side });
    }
    let message = format!(
        "a cover of {} cannot go round pages of {} and a spine of {:.3} in",
        in_inches(full),
        in_inches(page),
        spine.to_inches()
    );
    Err(Error::request(message).at(cover.origins.of(&[CoverKey::FullSize])).hint(format!(
        "give the width and the height of the whole cover with its wrap, for {}",
        order(book, pages)
    )))
}

fn in_inches(Size { width, height }: Size) -> String {
    let inches = |side: Length| (side.to_inches() * 1000.0).round() / 1000.0;
    format!("{} x {} in", inches(width), inches(height))
}

/// What to type into a printer's calculator.
fn order(book: &Book, pages: usize) -> String {
    let format = &book.format;
    let (trim, binding) = (in_inches(format.page_size()), format.binding);
    format!("{pages} pages, {trim}, {binding}, {} ink on {} paper", format.ink, format.stock)
}

fn ask_the_calculator(
    &Composer { book, cover, pages, .. }: &Composer,
    rules: &CoverRules,
) -> Error {
    let (what, keys) = match rules.bleed() {
        Some(_) => {
            ("the spine", "the width that it shows to the cover, as in `spine = \"0.25in\"`")
        }
        None => (
            "a hardback's cover",
            "the spine's width and the whole cover's size that it shows to the cover, as in `spine = \"0.5in\"` and `full_size = \"14.076x10.417in\"`",
        ),
    };
    let fields = if rules.bleed().is_some() { "`spine`" } else { "`spine` and `full_size`" };
    Error::request(format!("{} publishes no formula for {what}", book.format.profile().name))
        .at(&cover.origins.table)
        .hint(format!("give its cover calculator these: {}", order(book, pages)))
        .hint(either(
            format!("then add {keys}, with `spine_pages = {pages}`"),
            format!("then type what it shows under {fields}, and set `spine_pages = {pages}`"),
        ))
}

/// A finding, unless the spec's own width is known to be that of this book.
pub fn doubtful_spine(composer: &Composer, rules: &CoverRules) -> Option<Finding> {
    let &Composer { book, cover, pages, .. } = composer;
    let own = cover.spine.filter(|_| !matches!(rules.spine, SpineRule::None))?;
    let who = &book.format.profile().name;
    let start = format!("`spine` is {:.3} in", own.to_inches());
    let ask_again = format!("ask {who}'s calculator again, for {}", order(book, pages));
    if let Some(given_for) = cover.spine_pages.filter(|&given_for| given_for != pages) {
        let message = format!(
            "{start} for {given_for} pages, and the book now has {pages}: {ask_again}, and set `spine_pages = {pages}` with its answer"
        );
        return Some(Finding::error("spine", CoverKey::Spine, message));
    }
    let most_extra =
        if book.format.binding == Binding::Hardback { MOST_FOR_BOARDS } else { MOST_FOR_CARD };
    let (least, most) = (pages as f32 * THINNEST_PAGE, pages as f32 * THICKEST_PAGE + most_extra);
    let mut key = CoverKey::Spine;
    let doubt = match book.format.spine(pages) {
        Some(printers) if (own - printers).abs() <= SPINE_ROUNDING => return None,
        Some(printers) if (own - printers).abs() > SPINE_TOLERANCE => format!(
            "{who} makes it {:.3} in for {pages} pages: leave out `spine`",
            printers.to_inches()
        ),
        None if !(least..=most).contains(&own.to_inches()) => {
            format!("such a book has one of {least:.2} to {most:.2} in: {ask_again}")
        }
        _ if cover.spine_pages.is_some() => return None,
        _ => {
            key = CoverKey::SpinePages;
            format!(
                "nothing says for how many pages: if the calculator gave it for this book's {pages}, add `spine_pages = {pages}`"
            )
        }
    };
    Some(Finding::warning("spine", key, format!("{start}, and {doubt}")))
}
