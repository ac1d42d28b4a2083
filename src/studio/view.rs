//! A book's pages and puzzles, as the page needs them to show it. Lengths are in points.

use super::builds::Pages;
use super::guides;
use crate::draw::{Length, Rect};
use crate::edition::{Edition, LaidOut, Part};
use crate::kinds::{Board, Puzzle};
use crate::named::Named;
use crate::spec::Matter;
use crate::teach;
use crate::text::Words;
use serde::Serialize;
use serde_json::{Value as Json, json};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PuzzleView {
    /// As `replace` takes it.
    label: String,
    level: &'static str,
    effort: f64,
    /// Its place among the `sorts`.
    sort: usize,
    /// Its place among the book's sections.
    section: usize,
    page: usize,
    area: [f32; 4],
    answer_page: Option<usize>,
}

/// An area's x, y, width and height.
pub fn measures(area: Rect) -> [f32; 4] {
    [area.x, area.y, area.width, area.height].map(Length::rounded)
}

/// `edition` is there once the pages have been checked.
pub fn view(Pages { made, laid_out }: &Pages, edition: Option<&Edition>) -> Json {
    let LaidOut { manuscript, layout, contents } = &**laid_out;
    let (book, size, margins) = (&manuscript.book, layout.pages.size, layout.master.margins);
    let (sorts, puzzles) = puzzles(laid_out);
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
        "margins": {
            "top": margins.top.to_pt(),
            "bottom": margins.bottom.to_pt(),
            "inner": margins.inner.to_pt(),
            "outer": margins.outer.to_pt(),
        },
        "cover": laid_out.document(Part::Cover).map(|cover| json!({
            "width": cover.untrimmed_size().width.to_pt(),
            "height": cover.untrimmed_size().height.to_pt(),
            "bleed": cover.bleed.outer.to_pt(),
        })),
        "guides": guides::all(laid_out),
        "sections": layout.pages.bookmarks,
        "usual": {
            "front_matter": names(&layout.front_matter),
            "back_matter": names(&layout.back_matter),
        },
        "findings": edition.map(|edition| &edition.findings),
        "rejected": edition.map(Edition::is_rejected),
        "sorts": sorts,
        "puzzles": puzzles,
    })
}

/// Each kind at each of its sizes is a *sort*. Efforts can be compared only within one.
fn puzzles(LaidOut { manuscript, layout, .. }: &LaidOut) -> (Vec<Json>, Vec<PuzzleView>) {
    let mut boards: Vec<Board> = vec![];
    let view = |(index, puzzle): (usize, &Puzzle)| {
        let placed = &layout.placed[index];
        let board = Board::of_size(puzzle.board().kind, puzzle.board().grid_size());
        let sort = boards.iter().position(|&known| known == board).unwrap_or_else(|| {
            boards.push(board);
            boards.len() - 1
        });
        PuzzleView {
            label: manuscript.labels[index].to_string(),
            level: puzzle.level.name(),
            effort: (puzzle.effort() * 100.0).round() / 100.0,
            sort,
            section: manuscript.printed_section_of(index).index,
            page: placed.page,
            area: measures(placed.area),
            answer_page: placed.answer.map(|(page, _)| page),
        }
    };
    let puzzles = manuscript.puzzles.iter().enumerate().map(view).collect();
    let sort = |board: Board| {
        json!({
            "name": teach::board_name(board, std::iter::empty(), Words::english()),
            "isTimed": board.kind.is_timed(board.grid_size()),
        })
    };
    (boards.into_iter().map(sort).collect(), puzzles)
}
