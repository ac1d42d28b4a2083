//! What each page of front matter says.

use super::contents::{self, Division};
use super::{isbn, lessons, openings, prose};
use crate::content::{Block, Content, Role, Text};
use crate::error::Result;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::Plan;
use crate::monitor::Monitor;
use crate::spec::{Book, BookKey, FrontMatter};
use crate::teach;
use crate::text::Word;

/// A longer seed would swamp the copyright page.
const LONGEST_PRINTED_SEED: usize = 99;

/// None if the book has nothing to put there. The `divisions` of its body start on `first_page`.
pub fn front_matter(
    matter: FrontMatter,
    manuscript: &Manuscript,
    plan: &Plan,
    divisions: &[Division],
    first_page: usize,
    monitor: &Monitor,
) -> Result<Option<Content>> {
    let book = &manuscript.book;
    Ok(match matter {
        FrontMatter::Title => Some(title_page(manuscript)),
        FrontMatter::Copyright => Some(copyright_page(manuscript)),
        FrontMatter::Contents => Some(contents::chapter(manuscript, divisions, first_page)),
        FrontMatter::Introduction => introduction(book),
        FrontMatter::Rules => Some(lessons::rules(book, plan)?),
        FrontMatter::Techniques => {
            Some(teach::techniques(&manuscript.puzzles, &book.words, monitor)?)
        }
    })
}

fn title_page(manuscript: &Manuscript) -> Content {
    let texts = &manuscript.book.texts;
    let mut blocks = vec![Block::Heading(prose::text(Role::BookTitle, &manuscript.title))];
    blocks.extend(
        texts.subtitle.iter().map(|text| Block::Paragraph(prose::text(Role::Subtitle, text))),
    );
    blocks.push(Block::Ornament { seed: openings::ornament_seed(manuscript, 0), is_large: true });
    blocks.push(Block::Paragraph(Text::new(Role::Summary, manuscript.summary())));
    blocks
        .extend(texts.author.iter().map(|text| Block::Paragraph(prose::text(Role::Author, text))));
    Content::Display(blocks)
}

fn copyright_page(Manuscript { book, title, seed, .. }: &Manuscript) -> Content {
    let Book { texts, words, .. } = book;
    let mut paragraphs = vec![match &texts.subtitle {
        Some(subtitle) => format!("{}\n{}", title.text, subtitle.text),
        None => title.text.clone(),
    }];
    if let Some(own) = &texts.copyright {
        paragraphs.push(own.text.clone());
    } else if let Some(author) = &texts.author {
        paragraphs
            .push(words.fill(Word::Copyright, &[("author", &author.text.trim_end_matches('.'))]));
    }
    if let Some(number) = &texts.isbn {
        paragraphs.push(words.fill(Word::Isbn, &[("isbn", &isbn::tidy(&number.text))]));
    }
    paragraphs.push(words.get(Word::Proved).into());
    let made_with =
        words.fill(Word::MadeWith, &[("version", &env!("CARGO_PKG_VERSION")), ("seed", seed)]);
    if book.style.missing(&made_with).is_none() && seed.len() <= LONGEST_PRINTED_SEED {
        paragraphs.push(made_with);
    }
    let origin = book.origins.of(&[BookKey::Copyright, BookKey::Title]);
    let notice = |text| Text::new(Role::Notice, text).at(origin);
    Content::Colophon(paragraphs.into_iter().map(notice).collect())
}

fn introduction(book: &Book) -> Option<Content> {
    let blocks = prose::blocks(book.texts.introduction.as_ref()?);
    Some(Content::chapter(Word::Introduction, &book.words, blocks))
}
