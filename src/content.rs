//! What pages say, as a small tree of blocks and inline runs. Nothing here has a size or a place:
//! layout gives them those, whoever wrote the content.

use crate::draw::Picture;
use crate::error::Origin;
use crate::kinds::{Illustration, Level};
use crate::named::Named;
use crate::text::{Inline, Word, Words};
use std::sync::Arc;

/// Blocks, and the sort of page that they are meant for.
pub enum Content {
    /// Running text, over as many pages as it needs. Errors call it by its `name`.
    Chapter { name: String, blocks: Vec<Block> },
    /// One page of centred display type. It takes no block that may run over several pages.
    Display(Vec<Block>),
    /// One page with a few paragraphs at its foot.
    Colophon(Vec<Text>),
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

pub enum Block {
    Heading(Text),
    Paragraph(Text),
    /// Items with bullets, after the words that lead into them.
    List {
        lead: Option<Text>,
        items: Vec<Text>,
    },
    /// Short entries, numbered from 1, in as many columns as fit.
    Numbered(Vec<Text>),
    Picture(Arc<Picture>),
    /// A puzzle's picture. It is left out where there is no room to make it legible.
    Figure {
        caption: Option<Text>,
        illustration: Illustration,
    },
    /// Text and the figure that it is about, side by side if there is room.
    Illustrated {
        text: Vec<Text>,
        illustration: Illustration,
        size: FigureSize,
    },
    /// A decoration. Each seed has its own.
    Ornament {
        seed: u64,
        is_large: bool,
    },
    /// How many puzzles there are of each level.
    Levels(Vec<LevelRow>),
    Contents(Vec<ContentsEntry>),
}

impl Block {
    /// Its first text, if it is only text.
    pub fn first_text(&self) -> Option<&Text> {
        match self {
            Block::Heading(text) | Block::Paragraph(text) => Some(text),
            Block::List { lead, items } => lead.as_ref().or(items.first()),
            _ => None,
        }
    }
}

/// A heading, a paragraph or an item.
#[derive(Clone)]
pub struct Text {
    pub role: Role,
    pub runs: Vec<Inline>,
    /// Where the user wrote it, for an error if it does not fit.
    pub origin: Origin,
}

/// What a text is for. A page's or a cover's styles say how each role looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    BookTitle,
    Subtitle,
    Author,
    /// How many puzzles there are, and how hard.
    Summary,
    /// A selling point, such as large print.
    Feature,
    /// The small print of the copyright page.
    Notice,
    PartNumber,
    PartTitle,
    AnswersTitle,
    PuzzleRange,
    ChapterTitle,
    Subheading,
    /// The paragraph that opens a chapter.
    Lead,
    /// The same, over small entries.
    SmallLead,
    Body,
    /// Rules, or a technique.
    Instruction,
    /// A remark on a figure, or a hint.
    Note,
}

impl Text {
    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self { role, runs: vec![Inline::Text(text.into())], origin: Origin::Nowhere }
    }

    pub fn at(self, origin: &Origin) -> Self {
        Self { origin: origin.clone(), ..self }
    }
}

/// How much of the column a figure beside text should take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FigureSize {
    /// One of several examples.
    Small,
    /// A diagram with pencil marks, which grows to fill a page that it has to itself.
    Diagram,
    /// The only example in its chapter.
    Large,
}

pub struct LevelRow {
    pub level: Level,
    pub count: usize,
    /// The puzzles' numbers if they run together, or else how many they are.
    pub numbers: String,
}

pub struct ContentsEntry {
    pub title: String,
    pub level: Option<Level>,
    /// Which puzzles it holds, if that is worth saying.
    pub puzzles: Option<String>,
    pub page: usize,
    pub entries: Vec<ContentsEntry>,
}
