//! What the built-in pages of front and back matter say.

use super::phrases::Phrases;
use super::volume::Volume;
use super::{openings, prose};
use crate::content::{Block, Certificate, Content, Role, Text};
use crate::draw::Blank;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::Plan;
use crate::printing::Printer;
use crate::spec::{Book, BookKey, BuiltInPage, Wording, isbn};
use crate::text::{Word, filled};
use itertools::Itertools;

/// A longer seed would swamp the copyright page.
const LONGEST_PRINTED_SEED: usize = 99;
const LINES_FOR_A_NAME: usize = 2;

/// The lines that name a book. What one of them says is left out of those after it.
struct Names {
    title: Wording,
    subtitle: Option<Wording>,
    volume: Option<Wording>,
    edition: Option<Wording>,
}

impl Names {
    fn of(manuscript: &Manuscript) -> Self {
        let Manuscript { book, title, subtitle, .. } = manuscript;
        let mut names =
            Self { title: title.clone(), subtitle: subtitle.clone(), volume: None, edition: None };
        let volume = Volume::of(book).filter(|volume| !volume.is_in(names.lines()));
        names.volume = volume.map(|volume| volume.name);
        let edition = book.texts.edition.as_ref().map(|edition| manuscript.filled(edition));
        names.edition = edition.filter(|edition| !Phrases::new(names.lines()).has(&edition.text));
        names
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let optional = [&self.subtitle, &self.volume, &self.edition].into_iter().flatten();
        [&self.title].into_iter().chain(optional).map(|wording| wording.text.as_str())
    }

    /// Adds the year of publication to the edition, unless it is in the names or in the page's `notice`.
    fn dated(self, book: &Book, notice: Option<&str>) -> Self {
        let said = Phrases::new(self.lines().chain(notice));
        let year = book.texts.year.map(|year| year.to_string()).filter(|year| !said.has(year));
        let Some(year) = year else { return self };
        let edition = match self.edition {
            Some(own) => Wording { text: format!("{}, {year}", own.text.trim()), ..own },
            None => Wording { text: year, origin: book.origins.of(&[BookKey::Year]).clone() },
        };
        Self { edition: Some(edition), ..self }
    }
}

pub fn title_page(manuscript: &Manuscript) -> Content {
    let book = &manuscript.book;
    let Names { title, subtitle, volume, edition } = Names::of(manuscript).dated(book, None);
    let text = |role, own: &Wording| Text::new(role, &own.text).at(&own.origin);
    let line =
        |role, own: &Option<Wording>| own.as_ref().map(|own| Block::Paragraph(text(role, own)));
    let mut blocks = vec![Block::Heading(text(Role::BookTitle, &title))];
    blocks.extend(line(Role::Subtitle, &subtitle));
    blocks.extend(line(Role::Volume, &volume));
    blocks.push(openings::ornament(manuscript, manuscript.all(), true));
    blocks.push(Block::Paragraph(Text::new(Role::Summary, manuscript.summary())));
    blocks.extend(line(Role::Author, &book.texts.author));
    // With no author over it, the edition takes the author's place on the page.
    let role = if book.texts.author.is_some() { Role::Edition } else { Role::Author };
    blocks.extend(line(role, &edition));
    blocks.extend(book.parts.logo.clone().map(Block::Picture));
    Content::Display(blocks)
}

pub fn copyright_page(manuscript: &Manuscript) -> Content {
    let book @ Book { texts, words, .. } = &manuscript.book;
    let notice = copyright_notice(manuscript);
    let names = Names::of(manuscript).dated(book, notice.as_deref());
    let mut paragraphs = vec![names.lines().join("\n")];
    paragraphs.extend(notice);
    if let Some(number) = &texts.isbn {
        paragraphs.push(words.fill(Word::Isbn, &[("isbn", &isbn::tidy(&number.text))]));
    }
    paragraphs.push(manuscript.promise().into());
    paragraphs.extend(made_with(manuscript).filter(|_| !made_with_gives_answers_away(book)));
    let origin = book.origins.of(&[BookKey::Copyright, BookKey::Title]);
    Content::Colophon(Text::new(Role::Notice, paragraphs.join("\n\n")).at(origin))
}

fn copyright_notice(manuscript: &Manuscript) -> Option<String> {
    let Book { texts, words, .. } = &manuscript.book;
    if let Some(own) = &texts.copyright {
        // Here the year is that of publication, even in a book that has dates.
        let dated = |year: usize| filled(&own.text, &[("year", &year)]);
        let text = texts.year.map_or_else(|| own.text.clone(), dated);
        return Some(manuscript.filled(&Wording { text, ..own.clone() }).text);
    }
    let author = texts.author.as_ref().map(|author| author.text.trim_end_matches('.').to_owned());
    let holder = Vec::from_iter(texts.year.map(|year| year.to_string()).into_iter().chain(author));
    (!holder.is_empty()).then(|| words.fill(Word::Copyright, &[("author", &holder.join(" "))]))
}

fn made_with_has_seed(book: &Book) -> bool {
    book.words.get(Word::MadeWith).contains("{seed}")
}

fn made_with_gives_answers_away(book: &Book) -> bool {
    book.keeps_answers_apart() && made_with_has_seed(book)
}

/// The version and the seed, if they can be printed.
fn made_with(Manuscript { book, seed, .. }: &Manuscript) -> Option<String> {
    let version = env!("CARGO_PKG_VERSION");
    let text = book.words.fill(Word::MadeWith, &[("version", &version), ("seed", seed)]);
    // With the seed, any buyer could print the puzzles of a book that is for sale.
    let is_secret = book.format.printer != Printer::Home && made_with_has_seed(book);
    (!is_secret && book.style.missing(&text).is_none() && seed.len() <= LONGEST_PRINTED_SEED)
        .then_some(text)
}

/// What says how to make the book again, at the foot of its pages. Where the answers are kept apart,
/// the seed goes there and not on the copyright page, unless large print leaves it no room.
pub fn small_print(manuscript: &Manuscript, plan: &Plan) -> Option<String> {
    let book = &manuscript.book;
    let has_moved = made_with_gives_answers_away(book)
        && plan.outline.has(BuiltInPage::Copyright)
        && !book.format.large_print;
    book.imprint.clone().or_else(|| made_with(manuscript).filter(|_| has_moved))
}

pub fn introduction(manuscript: &Manuscript) -> Option<Content> {
    let book = &manuscript.book;
    let text = manuscript.filled(book.texts.introduction.as_ref()?);
    let blocks = prose::blocks(&text, |words| vec![words.into()]);
    Some(Content::chapter(Word::Introduction, &book.words, blocks))
}

pub fn belongs_to(manuscript: &Manuscript) -> Content {
    let book = &manuscript.book;
    let words = Text::new(Role::Dedication, book.words.get(Word::BelongsTo));
    Content::Display(vec![
        openings::ornament(manuscript, manuscript.all(), false),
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
