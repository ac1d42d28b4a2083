//! A user's Markdown as blocks of content. Nothing in it is ever run or fetched.
//!
//! The text is first rewritten without its comments and its pictures' data (`prepare`). Its
//! Markdown and its HTML are then parsed into one tree (`parse`), which is read as blocks.

mod blocks;
mod comments;
mod embedded;
mod emphasis;
mod footnotes;
mod html;
mod inline;
mod mistakes;
mod parse;
pub mod picture;
mod prepare;
mod rewritten;
mod table;
mod tags;
#[cfg(test)]
mod tests;
mod tree;

pub use emphasis::emphasised;

use crate::content::Block;
use crate::draw::{Length, Picture};
use crate::error::{Result, Source};
use crate::text::Words;
use embedded::DataUrls;
use footnotes::Notes;
use pulldown_cmark::{Options, Parser};
use rewritten::Rewritten;
use std::collections::HashMap;
use std::sync::Arc;
use tree::Tree;

/// How deep lists and quotations may lie in each other.
pub const MOST_NESTING: usize = 6;
pub const MOST_COLUMNS: usize = 12;

/// What a page file needs from the book that it is in.
pub trait Surroundings {
    /// The picture at `path`, which starts from the page file's folder.
    fn picture(&mut self, path: &str) -> Result<Arc<Picture>>;

    /// A picture that the page file holds itself. Messages call it by `name`.
    fn embedded_picture(&mut self, bytes: &[u8], name: String) -> Result<Arc<Picture>>;

    /// The book's language.
    fn words(&self) -> &Words;

    fn length(&self, text: &str) -> Result<Length>;
}

pub fn parser(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    Parser::new_ext(text, options)
}

pub fn read(source: &Arc<Source>, surroundings: &mut dyn Surroundings) -> Result<Vec<Block>> {
    let (text, embedded) = prepare::prepared(source)?;
    let Tree { nodes, footnotes } = parse::tree(&text)?;
    let mut reader = BlockReader {
        page: &text,
        embedded,
        surroundings,
        top_heading: tree::top_heading(&nodes).unwrap_or(1),
        notes: Notes::new(&footnotes),
        pictures: HashMap::new(),
    };
    let mut blocks = reader.blocks(&nodes, &Default::default())?;
    if !blocks.is_empty() {
        blocks.extend(reader.footnotes()?);
    }
    Ok(blocks)
}

struct BlockReader<'a> {
    page: &'a Rewritten,
    embedded: DataUrls,
    surroundings: &'a mut dyn Surroundings,
    /// The file's highest level of heading, which is set as a chapter's title.
    top_heading: usize,
    notes: Notes<'a>,
    /// The embedded pictures that have been read, by their addresses.
    pictures: HashMap<String, Arc<Picture>>,
}
