//! Remarks on the user's texts and fonts.

use super::lessons::RulePlaces;
use crate::error::quoted;
use crate::finding::Finding;
use crate::kinds;
use crate::layout::plan::{Plan, Run};
use crate::named::{counted, list};
use crate::spec::{Answers, Book, BuiltInPage, isbn};
use crate::text::{Word, Words};
use std::collections::{BTreeMap, BTreeSet};

/// What the user wrote and no page prints, what a reader will miss, a bold font that is not bold,
/// and an ISBN that cannot be right.
pub fn remarks(book: &Book, plan: &Plan) -> Vec<Finding> {
    let texts = &book.texts;
    let mut findings = Vec::from_iter(mixed_rules(plan));
    for (key, is_set, page) in [
        ("subtitle", texts.subtitle.is_some(), BuiltInPage::Title),
        ("author", texts.author.is_some(), BuiltInPage::Title),
        ("logo", book.parts.logo.is_some(), BuiltInPage::Title),
        ("copyright", texts.copyright.is_some(), BuiltInPage::Copyright),
        ("isbn", texts.isbn.is_some(), BuiltInPage::Copyright),
        ("introduction", texts.introduction.is_some(), BuiltInPage::Introduction),
    ] {
        // At home a cover has no back for the logo.
        let has_place = key != "logo" || book.format.rules().cover.is_some();
        let is_on_cover = book.cover.as_ref().is_some_and(|cover| match key {
            "isbn" => cover.barcode.is_some(),
            _ => page == BuiltInPage::Title && has_place,
        });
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
    findings.extend(missing_rules(book, plan));
    let hides_words = book.sections.iter().any(|section| !section.words.is_empty());
    if hides_words
        && outline.is_usual
        && !outline.has(BuiltInPage::Rules)
        && plan.sheet_rules.is_none()
    {
        let message = "no page says that a word is hidden: add front_matter = [\"rules\"]";
        findings.push(Finding::note("front-matter", message.into()));
    }
    let has_pictures = book.sections.iter().any(|section| section.symbols.are_pictures());
    if outline.has(BuiltInPage::Pieces) && !has_pictures {
        let message = "no section has `pictures`, so there are no pieces to cut out";
        findings.push(Finding::note("front-matter", message.into()));
    }
    let runs = plan.runs.iter().map(|(run, _)| run);
    if outline.has(BuiltInPage::Combinations) && !Run::any_has_combinations(runs, book) {
        let message = "no kind in this book has a table of combinations, so it is left out";
        findings.push(Finding::note("front-matter", message.into()));
    }
    if (hides_words || has_pictures) && !book.words.has(Word::Pieces) {
        let message = "the language file has no words for hidden words and pictures: copy the new keys from `puzzlebook list languages en`";
        findings.push(Finding::note("language", message.into()));
    }
    let kinds = plan.runs.iter().map(|(run, _)| run.board.kind);
    let unworded: BTreeSet<&str> = kinds
        .filter(|&kind| kind != kinds::default_kind() && !book.words.has_kind(kind.id()))
        .map(|kind| kind.id())
        .collect();
    if !unworded.is_empty() {
        let message = format!(
            "the language file has no words for {}, so those are in English: copy the new keys from `puzzlebook list languages en`",
            list(unworded, "or")
        );
        findings.push(Finding::note("language", message));
    }
    if !outline.is_usual && outline.has(BuiltInPage::Introduction) && texts.introduction.is_none() {
        let message = "the introduction has no text, so it is left out: set `introduction`";
        findings.push(Finding::note("front-matter", message.into()));
    }
    if book.parts.answers == Answers::Next && book.parts.answers_per_page.is_some() {
        let message = "`answers_per_page` has no effect with answers = \"next\": a smaller `grid_width` leaves the answers more room";
        findings.push(Finding::note("answers", message.into()));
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

/// A heading can tell two sections' rules apart, but nothing tells two puzzles in one section.
fn mixed_rules(plan: &Plan) -> Option<Finding> {
    let mut first_rules = BTreeMap::new();
    plan.runs.iter().find_map(|(run, _)| {
        let (kind, section) = (run.board.kind.id(), run.section + 1);
        let rule = run.board.kind.distinction(run.board, Words::english())?;
        let first = *first_rules.entry((section, kind)).or_insert(rule);
        let message = || format!(
            "section {section} has {kind} puzzles in which {first} and others in which {rule}, and a reader cannot tell which is which: give each rule a section of its own"
        );
        (rule != first).then(|| Finding::warning("rules", message()))
    })
}

/// A short book has no rules, and few readers know those of a variant.
fn missing_rules(book: &Book, plan: &Plan) -> Option<Finding> {
    if book.is_sheet || !plan.outline.is_usual || plan.outline.has(BuiltInPage::Rules) {
        return None;
    }
    let rules = RulePlaces::new(book, plan).in_chapter;
    let kinds = rules.iter().map(|rules| rules.board.kind);
    let mut unexplained: Vec<&str> = kinds
        .filter(|&kind| kind != kinds::default_kind() && Some(kind) != plan.sheet_rules)
        .map(|kind| kind.id())
        .collect();
    unexplained.dedup();
    let message = format!(
        "a book this short has no rules for {}: front_matter = [\"rules\"] adds them",
        list(&unexplained, "or")
    );
    (!unexplained.is_empty()).then(|| Finding::note("front-matter", message))
}

/// `pages` for notes were added, to reach the printer's least.
pub fn makeweight(book: &Book, pages: usize) -> Option<Finding> {
    let message = format!(
        "the book is too thin for {}, so it ends with {} for notes: more puzzles would take their place",
        book.format.profile().name,
        counted(pages, "page")
    );
    (pages > 0).then(|| Finding::note("page-count", message))
}
