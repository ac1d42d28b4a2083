//! What pages say, as a small tree of blocks and inline runs. Nothing here has a size or a place:
//! layout gives them those, whoever wrote the content.

use crate::draw::{Align, Length, Picture};
use crate::error::Origin;
use crate::kinds::{Illustration, Level, Ornament, Symbols, Technique};
use crate::named::Named;
use crate::text::{Inline, Phrase, Word, Words};
use std::sync::Arc;

/// Blocks, and the sort of page that they are meant for.
#[derive(Clone)]
pub enum Content {
    /// Running text, over as many pages as it needs. Errors call it by its `name`.
    Chapter {
        name: String,
        blocks: Vec<Block>,
    },
    /// One page of centred display type. It takes no block that may run over several pages.
    Display(Vec<Block>),
    /// One page with a few paragraphs at its foot.
    Colophon(Text),
    Certificate(Box<Certificate>),
}

/// One framed page, with lines for a name and a date.
#[derive(Clone)]
pub struct Certificate {
    pub title: Text,
    /// The words over the name, and those under it.
    pub before_name: Text,
    pub after_name: Text,
    pub date: Text,
}

impl Content {
    /// A chapter that starts with the word for its name.
    pub fn chapter(name: Word, words: &Words, blocks: impl IntoIterator<Item = Block>) -> Content {
        let title = Block::Heading(Text::new(Role::ChapterTitle, words.get(name)));
        Content::Chapter {
            name: name.name().into(),
            blocks: [title].into_iter().chain(blocks).collect(),
        }
    }
}

#[derive(Clone)]
pub enum Block {
    Heading(Text),
    Paragraph(Text),
    /// Items with bullets or numbers, after the words that lead into them.
    List {
        lead: Option<Text>,
        items: Vec<ListItem>,
    },
    Quotation(Vec<Block>),
    /// A remark that stands apart from the text, beside a line.
    Callout(Vec<Block>),
    Table(Table),
    /// The footnotes of a chapter, each of which is set on the page of its mark.
    Footnotes(Footnotes),
    /// Short labelled entries, in as many columns as fit.
    Entries(Vec<LabelledEntry>),
    /// A part of a reference table: entries close together, under a heading in every column.
    Lookup {
        heading: Text,
        entries: Vec<LabelledEntry>,
    },
    Picture(Arc<Picture>),
    /// Pictures side by side.
    Pictures(Vec<SizedPicture>),
    /// A pause between two passages.
    Divider,
    PageBreak,
    /// Lines to write on: so many, or down to the foot of the page.
    WritingLines(Option<usize>),
    /// A puzzle's picture. It is left out where there is no room to make it legible.
    Figure {
        caption: Option<Text>,
        illustration: Illustration,
    },
    /// Text and the figure that it is about, side by side if there is room.
    Illustrated {
        text: Vec<Text>,
        illustration: Illustration,
        part: LessonPart,
    },
    /// Illustrated blocks that share a display page.
    Lessons(Vec<Block>),
    Ornament {
        ornament: Ornament,
        is_large: bool,
    },
    /// Squares to cut out: at least `values` of each of so many symbols.
    Pieces {
        symbols: Symbols,
        values: usize,
        /// The side of the cells that the pieces are for.
        cell: Length,
    },
    /// How many puzzles there are of each level.
    Levels(Vec<LevelRow>),
    Contents(Vec<Division>),
}

impl Block {
    /// Every text in it that a user can have written.
    pub fn texts(&self) -> Vec<&Text> {
        match self {
            Block::Heading(text) | Block::Paragraph(text) => vec![text],
            Block::List { lead, items } => {
                let inner = items.iter().flat_map(|item| &item.blocks).flat_map(Block::texts);
                lead.iter().chain(inner).collect()
            }
            Block::Quotation(blocks) | Block::Callout(blocks) => {
                blocks.iter().flat_map(Block::texts).collect()
            }
            Block::Table(table) => table.rows.iter().flatten().flat_map(Cell::texts).collect(),
            Block::Pictures(row) => row.iter().flat_map(|picture| &picture.caption).collect(),
            Block::Footnotes(footnotes) => footnotes.notes.iter().collect(),
            _ => vec![],
        }
    }

    /// Every picture of the user's in it.
    pub fn pictures(&self) -> Vec<&Arc<Picture>> {
        match self {
            Block::Picture(picture) => vec![picture],
            Block::Pictures(row) => row.iter().map(|sized| &sized.picture).collect(),
            Block::List { items, .. } => {
                items.iter().flat_map(|item| &item.blocks).flat_map(Block::pictures).collect()
            }
            Block::Quotation(blocks) | Block::Callout(blocks) => {
                blocks.iter().flat_map(Block::pictures).collect()
            }
            Block::Table(table) => {
                let cells = table.rows.iter().flatten();
                cells.flat_map(|cell| &cell.pictures).map(|sized| &sized.picture).collect()
            }
            _ => vec![],
        }
    }
}

#[derive(Clone)]
pub struct ListItem {
    pub marker: Marker,
    pub blocks: Vec<Block>,
}

#[derive(Clone)]
pub enum Marker {
    Bullet,
    /// With its full stop or its bracket.
    Number(String),
    Box {
        is_ticked: bool,
    },
}

impl Marker {
    pub fn text(&self) -> &str {
        match self {
            Marker::Bullet => "•",
            Marker::Number(number) => number,
            Marker::Box { is_ticked: false } => "☐",
            Marker::Box { is_ticked: true } => "☑",
        }
    }
}

#[derive(Clone)]
pub struct Footnotes {
    /// In the order of their numbers.
    pub notes: Vec<Text>,
    /// The labels of those that no mark refers to, which are left out.
    pub unmarked: Vec<String>,
}

#[derive(Clone)]
pub struct Table {
    pub columns: Vec<Align>,
    /// The first holds the columns' headings.
    pub rows: Vec<Vec<Cell>>,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Cell {
    /// They stand over the text, one under another.
    pub pictures: Vec<SizedPicture>,
    pub text: Text,
}

impl Cell {
    pub fn is_blank(&self) -> bool {
        self.pictures.is_empty() && self.text.runs.is_empty()
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.pictures.iter().flat_map(|picture| &picture.caption).chain([&self.text])
    }
}

#[derive(Clone)]
pub struct LabelledEntry {
    pub label: String,
    pub text: Arc<Text>,
    /// The entry is continued elsewhere, and keeps room for the number of that page.
    pub refers_on: bool,
}

#[derive(Clone)]
pub struct SizedPicture {
    pub picture: Arc<Picture>,
    /// None leaves it to the picture's pixels.
    pub width: Option<Width>,
    pub caption: Option<Text>,
}

#[derive(Debug, Clone, Copy)]
pub enum Width {
    Exactly(Length),
    /// A share of the column, from 0 to 1.
    Share(f32),
}

/// A heading, a paragraph or an item.
#[derive(Clone)]
pub struct Text {
    pub role: Role,
    pub runs: Vec<Inline>,
    /// Where the user wrote it, for an error if it does not fit.
    pub origin: Origin,
}

/// What a text is for. A page's styles say how each role looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    BookTitle,
    Subtitle,
    /// The book's place in a series.
    Volume,
    Author,
    /// Which edition it is, and the year of publication.
    Edition,
    /// How many puzzles there are, and how hard.
    Summary,
    /// The small print of the copyright page.
    Notice,
    PartNumber,
    PartTitle,
    AnswersTitle,
    PuzzleRange,
    /// The words over the line for an owner's name.
    Dedication,
    ChapterTitle,
    Subheading,
    MinorHeading,
    /// The paragraph that opens a chapter.
    Lead,
    /// The paragraph that opens a chapter of small entries.
    SmallLead,
    Body,
    /// Lines that are kept as they were typed.
    Code,
    /// The words under a picture.
    Caption,
    Footnote,
    /// Rules, or a technique.
    Instruction,
    /// A remark on a figure.
    Note,
    Hint,
}

impl Role {
    pub fn is_heading(self) -> bool {
        matches!(self, Role::ChapterTitle | Role::Subheading | Role::MinorHeading)
    }
}

impl Text {
    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self { role, runs: vec![Inline::Text(text.into())], origin: Origin::Nowhere }
    }

    pub fn of_runs(role: Role, runs: Vec<Inline>) -> Self {
        Self { role, runs, origin: Origin::Nowhere }
    }

    pub fn of_phrase(role: Role, phrase: Phrase) -> Self {
        Self::of_runs(role, phrase.into_runs())
    }

    /// What it says, without its footnotes' marks and the words that are struck out.
    pub fn words(&self) -> String {
        let words = self.runs.iter().map(|run| match run {
            Inline::Marked(_, marks) if marks.is_struck || marks.footnote.is_some() => "",
            Inline::Text(words) | Inline::Marked(words, _) => words,
            Inline::Symbol(_) => "",
        });
        words.collect()
    }

    pub fn at(self, origin: &Origin) -> Self {
        Self { origin: origin.clone(), ..self }
    }
}

/// What a text with a figure teaches, which decides how large the figure is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LessonPart {
    /// A kind's rules. Their example is as large as it can be without adding a page to its chapter.
    Rules,
    /// A first step, which may be a technique's lesson. Its diagram is sized as an example is. It is
    /// left out if it cannot stand on one page.
    FirstStep(Option<Technique>),
    /// A technique, whose diagram grows to fill a page that it has to itself. It is in words alone
    /// if it cannot stand on one page.
    Technique,
}

#[derive(Clone)]
pub struct LevelRow {
    pub level: Level,
    pub count: usize,
    /// The puzzles' numbers if they run together, or else how many they are.
    pub numbers: String,
}

/// A part of a book, as its table of contents and its bookmarks list it.
#[derive(Clone, Default)]
pub struct Division {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
    pub is_bookmark_only: bool,
    pub level: Option<Level>,
    /// `Puzzles 13–24`, where that can be said.
    pub puzzles: Option<String>,
    pub divisions: Vec<Division>,
}

impl Division {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self { title: title.into(), page, ..Self::default() }
    }
}
