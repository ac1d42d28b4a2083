//! How a reader learns which rules apply, where no chapter or opening page says so.

use super::outline::Outline;
use super::run::Run;
use crate::kinds::{self, Board, Symbols};
use crate::layout::furniture::Instructions;
use crate::printing::Fold;
use crate::spec::{Book, BuiltInOpening, BuiltInPage, Supply};
use crate::teach::{self, Rules};
use crate::text::Word;

/// More rules than this would take too much of every page.
const MOST_AT_FOOT: usize = 2;

/// Where a sheet or a short book has the rules of puzzles that not everyone knows.
pub enum ShortRules {
    NotNeeded,
    /// At the foot of each page that has such puzzles.
    Foot(Vec<Instructions>),
    /// On a page before the puzzles, where a page has no room at its foot, as in a fold or large print.
    FirstPage(Box<Rules>),
    /// In How to Play, as a long book has them.
    Chapter,
}

impl ShortRules {
    pub fn new(book: &Book, runs: &[Run], outline: &Outline, has_room_at_foot: bool) -> Self {
        // A spec that lists its own front matter has chosen whether to have rules.
        if !(book.is_sheet || outline.is_usual) || outline.has(BuiltInPage::Rules) {
            return Self::NotNeeded;
        }
        let unexplained = runs.iter().filter(|run| is_unexplained(book, run, outline));
        let mut all = Rules::for_boards(&taught_boards(book, unexplained), &book.words);
        let has_room =
            has_room_at_foot && book.format.fold == Fold::None && !book.format.large_print;
        let is_among_others = all.len() > 1 || has_several_rules(book, runs);
        let at_foot = |rules: &Rules| {
            let mut text = rules.text(&book.words);
            if is_among_others {
                text = book
                    .words
                    .fill(Word::LessonOfKind, &[("kind", &rules.name), ("technique", &text)]);
            }
            Instructions { kind: rules.board.kind, text }
        };
        match all.len() {
            0 => Self::NotNeeded,
            ..=MOST_AT_FOOT if has_room => Self::Foot(all.iter().map(at_foot).collect()),
            1 if !is_among_others => Self::FirstPage(all.remove(0).into()),
            _ => Self::Chapter,
        }
    }

    pub fn at_foot(&self) -> Vec<Instructions> {
        if let Self::Foot(instructions) = self { instructions.clone() } else { vec![] }
    }
}

/// Whether a run has rules beyond a plain Sudoku's, and no opening page for them.
pub fn is_unexplained(book: &Book, run: &Run, outline: &Outline) -> bool {
    let is_on_opening = outline.opens_with(run.section, BuiltInOpening::Page)
        && run.board.kind != kinds::default_kind()
        && !matches!(book.sections[run.section].supply, Supply::From(_));
    run.needs_its_rules(book) && !is_on_opening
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

fn have_one_rule(book: &Book, one: Board, other: Board) -> bool {
    let distinction = |board: Board| board.kind.distinction(board, &book.words);
    one.kind == other.kind && distinction(one) == distinction(other)
}

fn has_several_rules(book: &Book, runs: &[Run]) -> bool {
    runs.iter().any(|run| !have_one_rule(book, run.board, runs[0].board))
}

/// In a book of several kinds, has captions name their puzzles' kind wherever the running head or
/// the opening page would not.
pub fn name_kinds(book: &Book, runs: &mut [Run], outline: &Outline) {
    if !has_several_rules(book, runs) {
        return;
    }
    let may_share_a_page = |pair: &[Run]| {
        let runs_on = pair[0].section == pair[1].section
            || outline.opens_with(pair[1].section, BuiltInOpening::None);
        runs_on && !have_one_rule(book, pair[0].board, pair[1].board)
    };
    // A class set's running head gives the version, and a dated one in large print the month.
    let has_dates = book.sections.iter().any(|section| section.dates.is_some());
    let names_all = runs.windows(2).any(may_share_a_page)
        || book.numbering.versions.is_some()
        || (book.format.large_print && has_dates);
    let boards =
        Vec::from_iter(taught_boards(book, runs.iter()).into_iter().map(|(board, _)| board));
    for index in 0..runs.len() {
        if names_all || is_hidden_by_title(book, &runs[..index], &runs[index], outline) {
            let name = teach::rules_name(runs[index].board, boards.iter().copied(), &book.words);
            runs[index].kind_name = Some(name.into());
        }
    }
}

/// Whether a section's own title stands where the name of its kind would, with no rules under it.
fn is_hidden_by_title(book: &Book, earlier: &[Run], run: &Run, outline: &Outline) -> bool {
    let kind = run.board.kind;
    let Some(title) = &book.sections[run.section].title else { return false };
    // `Killer` says as much as `Killer Sudoku`.
    let name = kind.name(&book.words).to_lowercase();
    let is_in_title = title.to_lowercase().contains(name.trim_end_matches(" sudoku"));
    let is_first_of_its_kind = earlier.iter().all(|other| other.board.kind != kind);
    let is_introduced = outline.opens_with(run.section, BuiltInOpening::Page)
        && (is_first_of_its_kind || kind == kinds::default_kind());
    !(title.trim().is_empty() || is_in_title || is_introduced)
}
