//! A user's Markdown as blocks of content. Raw HTML stays text, and nothing is ever fetched.

mod emphasis;
mod inline;
pub mod picture;
#[cfg(test)]
mod tests;

pub use emphasis::emphasised;

use crate::content::{Block, ListItem, Role, Table, Text};
use crate::draw::{Align, Length, Picture};
use crate::error::{Error, Origin, Result, Source};
use pulldown_cmark::{Alignment, Event, HeadingLevel, Options, Parser, Tag};
use std::iter::Peekable;
use std::ops::Range;
use std::sync::Arc;

/// How deep lists and quotations may lie in each other.
pub const MOST_NESTING: usize = 6;
pub const MOST_COLUMNS: usize = 12;

/// What a page file needs from the book that it is in.
pub trait Surroundings {
    /// The picture at `path`, which starts from the page file's folder.
    fn picture(&mut self, path: &str) -> Result<Arc<Picture>>;

    fn length(&self, text: &str) -> Result<Length>;
}

pub fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

pub fn read(source: &Arc<Source>, surroundings: &mut dyn Surroundings) -> Result<Vec<Block>> {
    let start = header_length(&source.text);
    let events = || {
        parser(&source.text[start..])
            .into_offset_iter()
            .map(move |(event, span)| (event, start + span.start..start + span.end))
    };
    let levels = events().filter_map(|(event, _)| match event {
        Event::Start(Tag::Heading { level, .. }) => Some(level),
        _ => None,
    });
    let top_heading = levels.min().unwrap_or(HeadingLevel::H1);
    let events: Events = Box::new(events());
    Reader { source, events: events.peekable(), surroundings, top_heading }.blocks(0)
}

/// The length of the `key: value` lines between two `---` with which other tools start a file.
fn header_length(text: &str) -> usize {
    let is_key = |word: &str| {
        !word.is_empty()
            && word.chars().all(|symbol| symbol.is_alphanumeric() || "-_".contains(symbol))
    };
    let has_key = text
        .lines()
        .nth(1)
        .and_then(|line| line.split_once(':'))
        .is_some_and(|(word, _)| is_key(word));
    match Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
        .into_offset_iter()
        .next()
    {
        Some((Event::Start(Tag::MetadataBlock(_)), span)) if has_key => span.end,
        _ => 0,
    }
}

/// Each with its place in the file.
type Events<'a> = Box<dyn Iterator<Item = (Event<'a>, Range<usize>)> + 'a>;

struct Reader<'a> {
    source: &'a Arc<Source>,
    events: Peekable<Events<'a>>,
    surroundings: &'a mut dyn Surroundings,
    /// The file's highest level of heading, which is set as a chapter's title.
    top_heading: HeadingLevel,
}

impl Reader<'_> {
    fn origin(&self, span: Range<usize>) -> Origin {
        Origin::Span(self.source.clone(), span)
    }

    fn fault(&self, span: Range<usize>, message: impl Into<String>) -> Error {
        Error::request(message).at(&self.origin(span))
    }

    /// The blocks up to the end of the item or quotation that is open, which lies `depth` deep.
    fn blocks(&mut self, depth: usize) -> Result<Vec<Block>> {
        let mut blocks = vec![];
        loop {
            // The text of a tight list's item is in no paragraph.
            if self.events.peek().is_some_and(|(event, _)| inline::is_inline(event)) {
                blocks.extend(self.paragraph()?);
                continue;
            }
            match self.events.next() {
                None | Some((Event::End(_), _)) => return Ok(blocks),
                Some((Event::Start(tag), span)) => blocks.extend(self.block(tag, span, depth)?),
                Some((Event::Rule, span)) if self.source.text[span.clone()].contains('-') => {
                    blocks.push(Block::PageBreak)
                }
                Some(_) => blocks.push(Block::Divider),
            }
        }
    }

    /// What `tag` opens, up to and including its end.
    fn block(&mut self, tag: Tag, span: Range<usize>, depth: usize) -> Result<Vec<Block>> {
        if matches!(tag, Tag::List(_) | Tag::BlockQuote(_)) && depth == MOST_NESTING {
            let message = format!("lists and quotations may lie only {MOST_NESTING} deep");
            return Err(self.fault(span, message).hint("indent this one less"));
        }
        let block = match tag {
            Tag::Heading { level, .. } => {
                let role = match level as usize - self.top_heading as usize {
                    0 if depth == 0 => Role::ChapterTitle,
                    0 | 1 => Role::Subheading,
                    _ => Role::MinorHeading,
                };
                Block::Heading(self.text_alone(role, span, "a heading")?)
            }
            Tag::List(first) => self.list(first, depth)?,
            Tag::BlockQuote(_) => Block::Quotation(self.blocks(depth + 1)?),
            Tag::Table(columns) => self.table(&columns, span)?,
            Tag::CodeBlock(_) => self.verbatim(Role::Code, span),
            Tag::HtmlBlock => self.verbatim(Role::Body, span),
            _ => return self.blocks(depth),
        };
        Ok(vec![block])
    }

    /// `first` is the number of its first item, if it has numbers.
    fn list(&mut self, first: Option<u64>, depth: usize) -> Result<Block> {
        let mut items = vec![];
        while let Some((Event::Start(Tag::Item), _)) = self.events.next() {
            let marker = match first {
                Some(first) => format!("{}.", first + items.len() as u64),
                None => ListItem::BULLET.into(),
            };
            items.push(ListItem { marker, blocks: self.blocks(depth + 1)? });
        }
        Ok(Block::List { lead: None, items })
    }

    fn table(&mut self, columns: &[Alignment], span: Range<usize>) -> Result<Block> {
        if columns.len() > MOST_COLUMNS {
            let message = format!(
                "this table has {} columns, and the limit is {MOST_COLUMNS}",
                columns.len()
            );
            return Err(self.fault(span, message).hint("split it in two"));
        }
        let mut rows = vec![];
        while let Some((Event::Start(_), row_span)) = self.events.next() {
            let mut row = vec![];
            let mut end = row_span.start;
            while let Some((Event::Start(_), cell)) = self.events.next() {
                end = end.max(cell.end);
                row.push(self.text_alone(Role::Body, cell, "a table")?);
            }
            // Markdown drops such cells without a word.
            let rest = self.source.text.get(end..row_span.end).unwrap_or("");
            if rest.contains(|symbol: char| symbol != '|' && !symbol.is_whitespace()) {
                let error =
                    self.fault(row_span, "this row has more cells than the table has columns");
                return Err(error
                    .hint("add a column to its first two lines; write `\\|` for a bar in a cell"));
            }
            rows.push(row);
        }
        let align = |column: &Alignment| match column {
            Alignment::None | Alignment::Left => Align::Left,
            Alignment::Center => Align::Centre,
            Alignment::Right => Align::Right,
        };
        let columns = columns.iter().map(align).collect();
        Ok(Block::Table(Table { columns, rows, origin: self.origin(span) }))
    }

    /// Code or HTML, line for line.
    fn verbatim(&mut self, role: Role, span: Range<usize>) -> Block {
        let mut lines = String::new();
        while let Some((Event::Text(line) | Event::Html(line), _)) = self.events.next() {
            lines += &line;
        }
        Block::Paragraph(Text::new(role, lines.trim_end()).at(&self.origin(span)))
    }
}
