//! A book's pages and puzzles, as the page needs them to show it. Lengths are in points.

use super::build::Pages;
use super::guides;
use crate::draw::{Length, Rect};
use crate::edition::{LaidOut, Part};
use crate::kinds::{Board, Puzzle};
use crate::named::Named;
use crate::spec::Matter;
use crate::teach;
use crate::text::Words;
use itertools::Itertools;
use serde_json::{Value as Json, json};

/// An area's x, y, width and height.
pub fn measures(area: Rect) -> [f32; 4] {
    [area.x, area.y, area.width, area.height].map(Length::rounded)
}

pub fn view(Pages { made, laid_out }: &Pages) -> Json {
    let LaidOut { manuscript, layout, contents } = &**laid_out;
    let (book, size) = (&manuscript.book, layout.pages.size);
    let (boards, puzzles) = puzzles(laid_out);
    let names = |pages: &[Matter]| Json::from_iter(pages.iter().map(Matter::name));
    let (columns, rows) = book.format.fold.panels();
    json!({
        "made": made,
        "title": manuscript.title.text,
        "subtitle": manuscript.subtitle.as_ref().map(|subtitle| &subtitle.text),
        "seed": manuscript.seed,
        "isKept": contents.is_frozen || book.source().seed.is_some(),
        "pages": layout.pages.page_count,
        "answerPages": layout.answers.as_ref().map_or(0, |answers| answers.page_count),
        "versions": book.numbering.versions,
        "fold": {
            "name": book.format.fold,
            "sides": layout.pages.page_count / (columns * rows),
        },
        "width": size.width.to_pt(),
        "height": size.height.to_pt(),
        "cover": laid_out.document(Part::Cover).map(|cover| json!({
            "width": cover.untrimmed_size().width.to_pt(),
            "height": cover.untrimmed_size().height.to_pt(),
        })),
        "guides": guides::all(laid_out),
        "sections": layout.pages.bookmarks,
        "usual": {
            "front_matter": names(&layout.front_matter),
            "back_matter": names(&layout.back_matter),
        },
        "boards": boards,
        "puzzles": puzzles,
    })
}

/// The book's boards, each a kind at one size, and its puzzles. Efforts compare only within a board.
fn puzzles(LaidOut { manuscript, layout, .. }: &LaidOut) -> (Vec<Json>, Vec<Json>) {
    let board_of = |own: &Puzzle| Board::of_size(own.board().kind, own.board().grid_size());
    let boards: Vec<Board> = manuscript.puzzles.iter().map(board_of).unique().collect();
    let puzzle = |(index, puzzle): (usize, &Puzzle)| {
        let placed = &layout.placed[index];
        json!({
            "label": manuscript.labels[index].to_string(),
            "level": puzzle.level.name(),
            "effort": (puzzle.effort() * 100.0).round() / 100.0,
            "board": boards.iter().position(|&board| board == board_of(puzzle)),
            "section": manuscript.printed_section_of(index).index,
            "page": placed.page,
            "area": measures(placed.area),
            "answerPage": placed.answer.map(|(page, _)| page),
        })
    };
    let board = |&board: &Board| {
        json!({
            "name": teach::board_name(board, std::iter::empty(), Words::english()),
            "isTimed": board.kind.is_timed(board.grid_size()),
        })
    };
    (
        boards.iter().map(board).collect(),
        manuscript.puzzles.iter().enumerate().map(puzzle).collect(),
    )
}
