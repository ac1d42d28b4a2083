//! Remarks on the user's texts and fonts.

use super::isbn;
use crate::error::quoted;
use crate::finding::Finding;
use crate::layout::plan::Plan;
use crate::spec::{Book, FrontMatter};

/// Text that the user wrote and that no page prints, a bold font that is not bold, and an ISBN
/// that cannot be right.
pub fn remarks(book: &Book, plan: &Plan) -> Vec<Finding> {
    let texts = &book.texts;
    let mut findings = vec![];
    for (key, text, page) in [
        ("subtitle", &texts.subtitle, FrontMatter::Title),
        ("author", &texts.author, FrontMatter::Title),
        ("copyright", &texts.copyright, FrontMatter::Copyright),
        ("isbn", &texts.isbn, FrontMatter::Copyright),
        ("introduction", &texts.introduction, FrontMatter::Introduction),
    ] {
        let is_on_cover = page == FrontMatter::Title && book.cover.is_some();
        if text.is_some() && !is_on_cover && !plan.front_matter.contains(&page) {
            let message = format!(
                "`{key}` goes on the {page} page, which this book lacks: add \"{page}\" to front_matter"
            );
            findings.push(Finding::note("front-matter", message));
        }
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
