//! What the built-in pages of front and back matter say.

use super::{openings, prose};
use crate::content::{Block, Certificate, Content, Role, Text};
use crate::draw::Blank;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::Plan;
use crate::printing::Printer;
use crate::spec::{Book, BookKey, isbn};
use crate::text::Word;

/// A longer seed would swamp the copyright page.
const LONGEST_PRINTED_SEED: usize = 99;
const LINES_FOR_A_NAME: usize = 2;

pub fn title_page(manuscript: &Manuscript) -> Content {
    let texts = &manuscript.book.texts;
    let mut blocks = vec![Block::Heading(prose::text(Role::BookTitle, &manuscript.title))];
    blocks.extend(
        texts.subtitle.iter().map(|text| Block::Paragraph(prose::text(Role::Subtitle, text))),
    );
    blocks.push(openings::ornament(manuscript, &(0..manuscript.puzzles.len()), true));
    blocks.push(Block::Paragraph(Text::new(Role::Summary, manuscript.summary())));
    blocks
        .extend(texts.author.iter().map(|text| Block::Paragraph(prose::text(Role::Author, text))));
    blocks.extend(manuscript.book.parts.logo.clone().map(Block::Picture));
    Content::Display(blocks)
}

pub fn copyright_page(Manuscript { book, title, seed, .. }: &Manuscript) -> Content {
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
    // With the seed, any buyer could print the puzzles of a book that is for sale.
    let is_secret =
        book.format.printer != Printer::Home && words.get(Word::MadeWith).contains("{seed}");
    if !is_secret && book.style.missing(&made_with).is_none() && seed.len() <= LONGEST_PRINTED_SEED
    {
        paragraphs.push(made_with);
    }
    let origin = book.origins.of(&[BookKey::Copyright, BookKey::Title]);
    let notice = |text| Text::new(Role::Notice, text).at(origin);
    Content::Colophon(paragraphs.into_iter().map(notice).collect())
}

pub fn introduction(book: &Book) -> Option<Content> {
    let blocks = prose::blocks(book.texts.introduction.as_ref()?);
    Some(Content::chapter(Word::Introduction, &book.words, blocks))
}

pub fn belongs_to(manuscript: &Manuscript) -> Content {
    let book = &manuscript.book;
    let words = Text::new(Role::Dedication, book.words.get(Word::BelongsTo));
    Content::Display(vec![
        openings::ornament(manuscript, &(0..manuscript.puzzles.len()), false),
        Block::Heading(words.at(book.origins.of(&[BookKey::Labels]))),
        Block::WritingLines(Some(LINES_FOR_A_NAME)),
    ])
}

pub fn notes(book: &Book) -> Content {
    Content::chapter(Word::Notes, &book.words, [Block::WritingLines(None)])
}

/// A page of pieces for each set of pictures, at the size of its cells.
pub fn pieces(book: &Book, plan: &Plan) -> Vec<Content> {
    let mut sets = vec![];
    for (run, tilings) in &plan.runs {
        let set = (run.symbols(book), run.board.size, tilings.puzzles.cell());
        if set.0.are_pictures() && !sets.contains(&set) {
            sets.push(set);
        }
    }
    let page = |(symbols, values, cell)| {
        let lead = Block::Paragraph(Text::new(Role::Lead, book.words.get(Word::PiecesIntro)));
        Content::chapter(Word::Pieces, &book.words, [lead, Block::Pieces { symbols, values, cell }])
    };
    sets.into_iter().map(page).collect()
}

pub fn certificate(Manuscript { book, title, .. }: &Manuscript) -> Content {
    let words = &book.words;
    let text = |role, text: &str| Text::new(role, text).at(book.origins.of(&[BookKey::Labels]));
    let deed = words.fill(Word::CertificateText, &[("title", &title.text)]);
    Content::Certificate(Box::new(Certificate {
        title: text(Role::BookTitle, words.get(Word::Certificate)),
        before_name: text(Role::Subtitle, words.get(Word::CertificateFor)),
        after_name: text(Role::Subtitle, &deed).at(&title.origin),
        date: text(Role::Summary, words.get(Blank::Date)),
    }))
}
