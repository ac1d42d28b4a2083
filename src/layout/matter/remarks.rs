//! Remarks on the user's texts and fonts.

use crate::content::Block;
use crate::error::quoted;
use crate::finding::{Finding, Remedy, Subject};
use crate::layout::plan::{Plan, Run, ShortRules, is_unexplained};
use crate::message::either;
use crate::named::{Named, counted, list};
use crate::spec::{
    Answers, Book, BookKey, BuiltInPage, FileContent, SectionKey, Wording, is_placeholder_name,
    isbn,
};
use std::collections::{BTreeMap, BTreeSet};

/// What the user wrote and no page prints, what a reader will miss, a bold font that is not bold,
/// and an author or an ISBN that cannot be right.
pub fn remarks(book: &Book, plan: &Plan) -> Vec<Finding> {
    let texts = &book.texts;
    let has_year = |wording: &Wording| wording.text.contains("{year}");
    let mut findings = vec![];
    for (key, is_set, page) in [
        ("subtitle", texts.subtitle.is_some(), BuiltInPage::Title),
        ("author", texts.author.is_some(), BuiltInPage::Title),
        ("logo", book.parts.logo.is_some(), BuiltInPage::Title),
        ("copyright", texts.copyright.is_some(), BuiltInPage::Copyright),
        ("isbn", texts.isbn.is_some(), BuiltInPage::Copyright),
        ("edition", texts.edition.is_some(), BuiltInPage::Copyright),
        ("year", texts.year.is_some() && !book.claims().any(has_year), BuiltInPage::Copyright),
        ("introduction", texts.introduction.is_some(), BuiltInPage::Introduction),
    ] {
        // At home a cover has no back for the logo.
        let has_place = key != "logo" || book.format.rules().cover.is_some();
        let is_on_cover = book.cover.as_ref().is_some_and(|cover| match key {
            "isbn" => cover.barcode.is_some(),
            _ => page == BuiltInPage::Title && has_place,
        });
        let is_on_title_page =
            ["edition", "year"].contains(&key) && plan.outline.has(BuiltInPage::Title);
        if is_set && !is_on_cover && !is_on_title_page && !plan.outline.has(page) {
            let message = format!(
                "`{key}` goes on the {page} page, which this book lacks: add \"{page}\" to front_matter"
            );
            findings.push(Finding::note("front-matter", BookKey::FrontMatter, message));
        }
    }
    let outline = &plan.outline;
    let kinds = plan.runs.iter().map(|(run, _)| run.board.kind).filter(|_| book.parts.hints);
    let (hinted, unhinted): (Vec<_>, Vec<_>) = kinds.partition(|kind| kind.has_hints());
    if let Some((run, _)) = plan.runs.iter().find(|(run, _)| unhinted.contains(&run.board.kind)) {
        let ids = BTreeSet::from_iter(unhinted.iter().map(|kind| kind.id()));
        let message =
            format!("there are no hints for {}, so those puzzles have none", list(ids, "or"));
        findings.push(
            Finding::note("hints", BookKey::Hints, message).about(Subject::Puzzle(run.puzzles[0])),
        );
    }
    if hinted.iter().any(|kind| kind.teacher().is_some())
        && !book.is_sheet
        && !outline.is_usual
        && !outline.has(BuiltInPage::Techniques)
    {
        let message = "the hints name techniques that no page explains: add \"techniques\" to front_matter or back_matter";
        findings.push(
            Finding::note("front-matter", BookKey::FrontMatter, message).about(Subject::Hints),
        );
    }
    findings.extend(missing_rules(book, plan));
    findings.extend(unmarked_footnotes(book));
    let has_pictures = book.sections.iter().any(|section| section.symbols.are_pictures());
    if outline.has(BuiltInPage::Pieces) && !has_pictures {
        let message = "no section has `pictures`, so there are no pieces to cut out";
        findings.push(Finding::note(
            "front-matter",
            book.remedy_for_page(BuiltInPage::Pieces),
            message,
        ));
    }
    let runs = plan.runs.iter().map(|(run, _)| run);
    if outline.has(BuiltInPage::Combinations) && !Run::any_has_combinations(runs, book) {
        let message = "no kind in this book has a table of combinations, so it is left out";
        findings.push(Finding::note(
            "front-matter",
            book.remedy_for_page(BuiltInPage::Combinations),
            message,
        ));
    }
    if !outline.is_usual && outline.has(BuiltInPage::Introduction) && texts.introduction.is_none() {
        let message = "the introduction has no text, so it is left out: set `introduction`";
        findings.push(Finding::note("front-matter", BookKey::Introduction, message));
    }
    if book.parts.answers == Answers::Next && book.parts.answers_per_page.is_some() {
        let message = "`answers_per_page` has no effect with answers = \"next\": a smaller `grid_width` leaves the answers more room";
        findings.push(
            Finding::note("answers", BookKey::AnswersPerPage, message).about(Subject::Answers),
        );
    }
    if book.has_unused_id {
        let id = Remedy::Setting { section: None, keys: vec![SectionKey::Id.name()] };
        let message = either(
            "an `id` names one section and is never inherited, so this one has no effect: move it into a section, or remove it",
            "`id` names one section, so it has no effect on the whole book: clear it",
        );
        findings.push(Finding::note("id", id, message));
    }
    if book.style.lacks_bold {
        let message = "the bold font is no heavier than the regular one, so the grids keep the built-in digits: name a heavier file as `bold`";
        findings.push(
            Finding::warning("fonts", BookKey::Fonts.remedy_within("bold"), message)
                .about(Subject::Puzzle(0)),
        );
    }
    if let Some(author) = texts.author.as_ref().filter(|author| is_placeholder_name(&author.text)) {
        let message =
            format!("the author is {}: put your own name in `author`", quoted(&author.text));
        findings.push(Finding::warning("author", BookKey::Author, message).about(Subject::Title));
    }
    if let Some(number) = texts.isbn.as_ref().filter(|number| !isbn::is_sound(&number.text)) {
        let message =
            format!("{} fails an ISBN's check: look for a typo in `isbn`", quoted(&number.text));
        let copyright = Subject::Matter(BuiltInPage::Copyright.name().into());
        findings.push(Finding::warning("isbn", BookKey::Isbn, message).about(copyright));
    }
    findings
}

fn unmarked_footnotes(book: &Book) -> Vec<Finding> {
    let mut warnings = BTreeMap::new();
    for file in book.page_files() {
        if let FileContent::Text(blocks) = &file.content
            && let Some(Block::Footnotes(footnotes)) = blocks.last()
            && let Some(label) = footnotes.unmarked.first()
        {
            let message = format!(
                "{} has {} that no mark refers to, and that no page prints: put {} in its text",
                file.name,
                counted(footnotes.unmarked.len(), "footnote"),
                quoted(&format!("[^{label}]"))
            );
            let remedy = book.remedy_for_file(|own| own.name == file.name);
            let warning = Finding::warning("footnotes", remedy, message);
            warnings.insert(&file.name, warning.about(Subject::Matter(file.name.clone())));
        }
    }
    warnings.into_values().collect()
}

/// Few readers know the rules of a variant. A page of the user's own may give them.
fn missing_rules(book: &Book, plan: &Plan) -> Option<Finding> {
    let outline = &plan.outline;
    if book.is_sheet
        || matches!(plan.short_rules, ShortRules::EachPage)
        || outline.is_usual
        || outline.has(BuiltInPage::Rules)
        || book.texts.introduction.is_some()
        || book.page_files().next().is_some()
    {
        return None;
    }
    let runs =
        plan.runs.iter().map(|(run, _)| run).filter(|run| is_unexplained(book, run, outline));
    let first = Subject::Puzzle(runs.clone().next()?.puzzles[0]);
    let kinds: BTreeSet<&str> = runs.map(|run| run.board.kind.id()).collect();
    let message = format!(
        "no page gives the rules of this book's {}: add \"rules\" to front_matter",
        list(&kinds, "or")
    );
    Some(Finding::note("front-matter", BookKey::FrontMatter, message).about(first))
}

/// Says that `pages` for notes were added, to reach the printer's least page count.
pub fn padding_note(book: &Book, pages: usize) -> Option<Finding> {
    let message = format!(
        "the book is too thin for {}, so it ends with {} for notes: more puzzles would take their place",
        book.format.profile().name,
        counted(pages, "page")
    );
    (pages > 0).then(|| Finding::note("page-count", book.length_remedy(), message))
}
