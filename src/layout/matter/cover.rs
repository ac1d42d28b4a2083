//! What a cover says.

use super::{openings, prose};
use crate::content::{Block, Role, Text};
use crate::layout::manuscript::Manuscript;
use crate::spec::{Answers, Cover, Wording};
use crate::text::Word;

/// A design places each block by its role.
pub struct CoverContent {
    pub front: Vec<Block>,
    pub spine: Vec<Block>,
    pub back: Vec<Block>,
}

pub fn cover(manuscript: &Manuscript, cover: &Cover) -> CoverContent {
    let title = cover.title.as_ref().unwrap_or(&manuscript.title);
    // An empty title is for the front alone: a book must still be found on a shelf.
    let shelf_title = if title.is_blank() { &manuscript.title } else { title };
    CoverContent {
        front: front(manuscript, cover, title),
        spine: titles(cover, shelf_title),
        back: back(manuscript, cover, shelf_title),
    }
}

fn titles(cover: &Cover, title: &Wording) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(prose::text(Role::BookTitle, title))];
    for (role, wording) in [(Role::Subtitle, &cover.subtitle), (Role::Author, &cover.author)] {
        blocks.extend(wording.iter().map(|wording| Block::Paragraph(prose::text(role, wording))));
    }
    blocks
}

fn front(manuscript: &Manuscript, cover: &Cover, title: &Wording) -> Vec<Block> {
    let is_picture_alone = title.is_blank() && cover.picture.is_some();
    let mut blocks = if is_picture_alone { vec![] } else { titles(cover, title) };
    if let Some(picture) = &cover.picture {
        blocks.push(Block::Picture(picture.clone()));
    } else {
        blocks.push(figure(manuscript, 0));
        blocks.push(Block::Paragraph(Text::new(Role::Summary, manuscript.summary())));
        blocks.extend(large_print(manuscript));
    }
    blocks
}

fn back(manuscript: &Manuscript, cover: &Cover, title: &Wording) -> Vec<Block> {
    let Manuscript { book, puzzles, .. } = manuscript;
    let mut blocks = vec![Block::Heading(prose::text(Role::BookTitle, title))];
    match &cover.blurb {
        Some(blurb) => blocks.extend(prose::blocks(blurb)),
        None => blocks.push(Block::Paragraph(Text::new(Role::Body, book.words.get(Word::Proved)))),
    }
    blocks.push(openings::level_table(manuscript, &(0..puzzles.len())));
    blocks.extend(large_print(manuscript));
    if !matches!(book.parts.answers, Answers::None | Answers::Separate) {
        blocks.push(Block::Paragraph(Text::new(Role::Feature, book.words.get(Word::WithAnswers))));
    }
    blocks.push(figure(manuscript, puzzles.len() - 1));
    blocks.extend(cover.logo.clone().map(Block::Picture));
    blocks
}

fn large_print(Manuscript { book, .. }: &Manuscript) -> Option<Block> {
    book.format
        .large_print
        .then(|| Block::Paragraph(Text::new(Role::Feature, book.words.get(Word::LargePrint))))
}

/// One of the book's own puzzles.
fn figure(manuscript: &Manuscript, puzzle: usize) -> Block {
    let illustration =
        manuscript.puzzles[puzzle].illustration(manuscript.section_of(puzzle).symbols);
    Block::Figure { caption: None, illustration }
}
