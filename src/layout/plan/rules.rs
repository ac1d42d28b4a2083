//! How a reader learns which rules apply, where no chapter or opening page says so.

use super::outline::BookOutline;
use super::run::Run;
use crate::kinds::{self, Board, Symbols};
use crate::layout::furniture::Instructions;
use crate::printing::Fold;
use crate::spec::{Arrange, Book, BuiltInOpening, BuiltInPage, Supply};
use crate::teach::{self, Rules, have_one_rule};
use crate::text::Word;
use itertools::Itertools;

/// More rules than this would take too much of a page.
const MOST_AT_FOOT: usize = 2;

/// Where a sheet or a short book has the rules of puzzles that not everyone knows.
pub enum ShortRules {
    NotNeeded,
    /// At the foot of each page that has such puzzles.
    Foot(Instructions),
    /// On a page before the puzzles, where a page has no room at its foot, as in large print.
    FirstPage(Box<Rules>),
    /// Over the puzzles of every page, in a book whose kinds change from page to page or share it.
    EachPage,
    /// In How to Play, as a long book has them.
    Chapter,
}

impl ShortRules {
    pub fn new(book: &Book, runs: &[Run], outline: &BookOutline, has_room_on_pages: bool) -> Self {
        // Large print has no room to say again what a chapter has said.
        let may_have_chapter =
            outline.is_usual || outline.front_matter.iter().any(|page| page.is(BuiltInPage::Rules));
        let is_on_each_page = match book.numbering.arrange {
            Arrange::Sections => false,
            Arrange::Alternate => {
                has_room_on_pages && !(book.format.large_print && may_have_chapter)
            }
            Arrange::Together => true,
        };
        if is_on_each_page {
            return Self::EachPage;
        }
        // A spec that lists its own front matter has chosen whether to have rules.
        if !(book.is_sheet || outline.is_usual) || outline.has(BuiltInPage::Rules) {
            return Self::NotNeeded;
        }
        let unexplained =
            Vec::from_iter(runs.iter().filter(|run| is_unexplained(book, run, outline)));
        if unexplained.is_empty() {
            return Self::NotNeeded;
        }
        // A folded sheet chooses its own count, and keeps its first page for the rules.
        let is_folded_sheet = book.is_sheet && book.format.fold != Fold::None;
        if has_room_on_pages && !is_folded_sheet && !book.format.large_print {
            let at_foot = instructions(book, runs, &unexplained, outline);
            if at_foot.at_once <= MOST_AT_FOOT {
                return Self::Foot(at_foot);
            }
        }
        // The first page does not name its rules, so it serves only if they are every puzzle's.
        let mut all = Rules::for_boards(&taught_boards(book, runs.iter()), &book.words);
        if all.len() == 1 { Self::FirstPage(all.remove(0).into()) } else { Self::Chapter }
    }
}

fn instructions(
    book: &Book,
    runs: &[Run],
    unexplained: &[&Run],
    outline: &BookOutline,
) -> Instructions {
    let shares_pages = page_sharers(runs, outline).next().is_some();
    let boards = boards_of(book, runs);
    let name = |board: Board| teach::board_name(board, boards.iter().copied(), &book.words);
    let has_several_names = !boards.iter().map(|&board| name(board)).all_equal();
    let mut texts: Vec<((usize, Board), String)> = vec![];
    for run in unexplained.iter().unique_by(|run| (run.section, run.board)) {
        let board = run.taught_board(book);
        let mut text = board.kind.rules(board, &run.symbols(book), &book.words);
        if shares_pages && has_several_names {
            let name = name(board);
            text = book.words.fill(Word::LessonOfKind, &[("kind", &name), ("technique", &text)]);
        }
        texts.push(((run.section, run.board), text));
    }
    let at_once =
        if shares_pages { texts.iter().map(|(_, text)| text).unique().count() } else { 1 };
    Instructions { at_once, texts }
}

/// Whether the first puzzle of `next` may join a page that ends with a puzzle of `run`.
pub fn may_share_a_page(run: &Run, next: &Run, outline: &BookOutline) -> bool {
    run.version == next.version
        && (run.section == next.section || outline.opens_with(next.section, BuiltInOpening::None))
}

/// The pairs of runs that may meet on a page.
fn page_sharers<'a>(runs: &'a [Run], outline: &BookOutline) -> impl Iterator<Item = [&'a Run; 2]> {
    runs.iter().enumerate().filter_map(move |(index, next)| {
        let before = next.puzzles[0].checked_sub(1)?;
        let run = runs[..index].iter().rfind(|run| run.puzzles.binary_search(&before).is_ok())?;
        may_share_a_page(run, next, outline).then_some([run, next])
    })
}

/// Whether a run has rules beyond a plain Sudoku's, which all know, and no opening page for them.
pub fn is_unexplained(book: &Book, run: &Run, outline: &BookOutline) -> bool {
    if run.board.kind == kinds::default_kind() {
        return matches!(run.symbols(book), Symbols::Word(_) | Symbols::Characters(_));
    }
    !outline.opens_with(run.section, BuiltInOpening::Page)
        || matches!(book.sections[run.section].supply, Supply::From(_))
}

/// The boards and the symbols of `runs`, each once.
pub fn taught_boards<'a>(
    book: &Book,
    runs: impl Iterator<Item = &'a Run>,
) -> Vec<(Board, Symbols)> {
    let mut boards = vec![];
    for board in runs.map(|run| (run.taught_board(book), run.symbols(book))) {
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards
}

fn boards_of(book: &Book, runs: &[Run]) -> Vec<Board> {
    taught_boards(book, runs.iter()).into_iter().map(|(board, _)| board).collect()
}

/// In a book of several kinds, has captions name their puzzles' kind wherever the running head or
/// the opening page would not.
pub fn name_kinds(book: &Book, runs: &mut [Run], outline: &BookOutline) {
    let is_together = book.numbering.arrange == Arrange::Together;
    if !is_together && runs.iter().all(|run| have_one_rule(run.board, runs[0].board, &book.words)) {
        return;
    }
    let mixes_kinds = |[run, next]: [&Run; 2]| !have_one_rule(run.board, next.board, &book.words);
    // A class set's running head gives the version, and a dated one in large print the month.
    let has_dates = book.sections.iter().any(|section| section.dates.is_some());
    let names_all = book.numbering.arrange != Arrange::Sections
        || page_sharers(runs, outline).any(mixes_kinds)
        || book.numbering.versions.is_some()
        || (book.format.large_print && has_dates);
    let boards = boards_of(book, runs);
    for index in 0..runs.len() {
        if names_all || is_hidden_by_title(book, &runs[..index], &runs[index], outline) {
            let name = teach::rules_name(runs[index].board, boards.iter().copied(), &book.words);
            // No opening and no running head would show a section's own title.
            let title = book.sections[runs[index].section].title.as_deref().map(str::trim);
            let title =
                title.filter(|title| is_together && !title.is_empty() && !title.contains('{'));
            runs[index].kind_name = Some(match title {
                Some(title) if names_its_kind(title, runs[index].board, book) => title.into(),
                Some(title) => format!("{title}  ·  {name}").into(),
                None => name.into(),
            });
        }
    }
}

/// `Killer` says as much as `Killer Sudoku`.
fn names_its_kind(title: &str, board: Board, book: &Book) -> bool {
    let name = board.kind.name(&book.words).to_lowercase();
    title.to_lowercase().contains(name.trim_end_matches(" sudoku"))
}

/// Whether a section's own title stands where the name of its kind would, with no rules under it.
fn is_hidden_by_title(book: &Book, earlier: &[Run], run: &Run, outline: &BookOutline) -> bool {
    let kind = run.board.kind;
    let Some(title) = &book.sections[run.section].title else { return false };
    let is_in_title = names_its_kind(title, run.board, book);
    let is_first_of_its_kind = earlier.iter().all(|other| other.board.kind != kind);
    // A How to Play that was asked for may take every kind's rules.
    let has_rules = is_first_of_its_kind && (outline.is_usual || !outline.has(BuiltInPage::Rules));
    let is_introduced = outline.opens_with(run.section, BuiltInOpening::Page)
        && (has_rules || kind == kinds::default_kind());
    !(title.trim().is_empty() || is_in_title || is_introduced)
}
