//! Remarks on the user's texts and fonts.

use super::isbn;
use crate::error::quoted;
use crate::finding::Finding;
use crate::layout::plan::Plan;
use crate::spec::{Book, BuiltInPage};

/// Text that the user wrote and that no page prints, a bold font that is not bold, and an ISBN
/// that cannot be right.
pub fn remarks(book: &Book, plan: &Plan) -> Vec<Finding> {
    let texts = &book.texts;
    let mut findings = vec![];
    for (key, is_set, page) in [
        ("subtitle", texts.subtitle.is_some(), BuiltInPage::Title),
        ("author", texts.author.is_some(), BuiltInPage::Title),
        ("logo", book.parts.logo.is_some(), BuiltInPage::Title),
        ("copyright", texts.copyright.is_some(), BuiltInPage::Copyright),
        ("isbn", texts.isbn.is_some(), BuiltInPage::Copyright),
        ("introduction", texts.introduction.is_some(), BuiltInPage::Introduction),
    ] {
        // At home a cover has no back for the logo.
        let has_place = key != "logo" || book.format.profile().cover.is_some();
        let is_on_cover = page == BuiltInPage::Title && book.cover.is_some() && has_place;
        if is_set && !is_on_cover && !plan.outline.has(page) {
            let message = format!(
                "`{key}` goes on the {page} page, which this book lacks: add \"{page}\" to front_matter"
            );
            findings.push(Finding::note("front-matter", message));
        }
    }
    let outline = &plan.outline;
    if book.parts.hints
        && !book.is_sheet
        && !outline.is_usual
        && !outline.has(BuiltInPage::Techniques)
    {
        let message = "the hints name techniques that no page explains: add \"techniques\" to front_matter or back_matter";
        findings.push(Finding::note("front-matter", message.into()));
    }
    if book.style.lacks_bold {
        let message = "the bold font is no heavier than the regular one, so the grids keep the built-in digits: name a heavier file as `bold`";
        findings.push(Finding::warning("fonts", message.into()));
    }
    if let Some(number) = texts.isbn.as_ref().filter(|number| !isbn::is_sound(&number.text)) {
        let message =
            format!("{} fails an ISBN's check: look for a typo in `isbn`", quoted(&number.text));
        findings.push(Finding::warning("isbn", message));
    }
    findings
}
