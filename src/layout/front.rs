//! The pages before the puzzles. They carry no running head and no folio.

use super::body::{Body, Leaf};
use super::flow::Flow;
use super::plan::Plan;
use super::{Manuscript, contents, display, isbn, lessons};
use crate::draw::{Bookmark, Frame};
use crate::error::{Result, quoted};
use crate::finding::Finding;
use crate::named::Named;
use crate::spec::{Answers, Book, FrontMatter};

#[derive(Default)]
pub struct Front {
    pub leaves: Vec<Leaf>,
    pub bookmarks: Vec<Bookmark>,
}

pub fn arrange(manuscript: &Manuscript, plan: &Plan, body: &Body) -> Result<Front> {
    let (book, mut front) = (&manuscript.book, Front::default());
    let mut contents_at = None;
    for &matter in &plan.front_matter {
        let pages = match matter {
            FrontMatter::Title => vec![display::title_page(manuscript, plan)?],
            FrontMatter::Copyright => vec![display::copyright_page(book, plan)?],
            // Set now for its length, and again once the page numbers are known.
            FrontMatter::Contents => contents::pages(book, plan, &body.parts, 1)?,
            FrontMatter::Introduction => introduction(manuscript, plan)?,
            FrontMatter::Rules => lessons::rules(book, plan)?,
            FrontMatter::Techniques => lessons::techniques(manuscript, &plan.page)?,
        };
        // The back of the title page is for the copyright alone.
        if front.leaves.len() == 1 && plan.has_openings() && matter != FrontMatter::Copyright {
            front.leaves.push(Leaf::default());
        }
        let page = front.leaves.len() + 1;
        match matter {
            FrontMatter::Title => front.bookmarks.push(Bookmark::new(&book.title, page)),
            FrontMatter::Copyright => {}
            _ if pages.is_empty() => {}
            _ => front.bookmarks.push(Bookmark::new(book.words.get(matter.name()), page)),
        }
        contents_at = contents_at.or((matter == FrontMatter::Contents).then_some(page - 1));
        front.leaves.extend(pages.into_iter().map(Leaf::display));
    }
    if front.leaves.len() % 2 == 1 && (plan.bound || book.answers == Answers::Overleaf) {
        front.leaves.push(Leaf::default());
    }
    if let Some(start) = contents_at {
        let pages = contents::pages(book, plan, &body.parts, front.leaves.len() + 1)?;
        front.leaves.splice(start..start + pages.len(), pages.into_iter().map(Leaf::display));
    }
    Ok(front)
}

fn introduction(Manuscript { book, .. }: &Manuscript, plan: &Plan) -> Result<Vec<Frame>> {
    let Some(text) = &book.introduction else { return Ok(vec![]) };
    let mut flow = Flow::chapter(book, &plan.page, book.words.get("introduction"));
    for paragraph in paragraphs(text) {
        flow.paragraph(flow.text(), &paragraph, flow.text().size * 0.8, false);
    }
    Ok(flow.paginate("introduction")?.0)
}

pub const BULLET: char = '•';

/// A blank line ends a paragraph, and a dash, a star or a bullet starts an item of a list. Other
/// line breaks are only where the typist's line ended.
pub fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let run_on = |line: &&str| match line.split_once(' ') {
        Some(("-" | "*" | "•", item)) => format!("\n{BULLET}\u{a0}{}", item.trim_start()),
        _ => format!(" {line}"),
    };
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.iter().map(run_on).collect::<String>().trim_start().into())
        .collect()
}

/// Text that the user wrote and that no page prints, a bold font that is not bold, and an ISBN
/// that cannot be right.
pub fn remarks(book: &Book, plan: &Plan) -> Vec<Finding> {
    let on_cover = book.cover.is_some();
    let texts = [
        ("subtitle", book.subtitle.is_some() && !on_cover, FrontMatter::Title),
        ("author", book.author.is_some() && !on_cover, FrontMatter::Title),
        ("copyright", book.copyright.is_some(), FrontMatter::Copyright),
        ("isbn", book.isbn.is_some(), FrontMatter::Copyright),
        ("introduction", book.introduction.is_some(), FrontMatter::Introduction),
    ];
    let unprinted =
        texts.into_iter().filter(|(_, is_set, page)| *is_set && !plan.front_matter.contains(page));
    let notes = unprinted.map(|(key, _, page)| {
        Finding::note("front-matter", format!("`{key}` goes on the {page} page, which this book lacks: add \"{page}\" to front_matter"))
    });
    let misprint = book.isbn.as_ref().filter(|isbn| !isbn::is_sound(isbn));
    let no_bold = book.style.lacks_bold.then(|| {
        let message = "the bold font is no heavier than the regular one, so the grids keep the built-in digits: name a heavier file as `bold`";
        Finding::warning("fonts", message.into())
    });
    notes
        .chain(no_bold)
        .chain(misprint.map(|isbn| {
            Finding::warning(
                "isbn",
                format!("{} fails an ISBN's check: look for a typo in `isbn`", quoted(isbn)),
            )
        }))
        .collect()
}
