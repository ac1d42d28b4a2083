//! How a run of puzzles and its answers fit the page, or why they cannot.

use super::caption::Needs;
use super::plan::Run;
use super::tiling::{Tiler, Tiling};
use super::{GridSize, Page};
use crate::draw::Size;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::kinds::Problem;
use crate::kinds::paint::{Figure, Purpose};
use crate::named::counted;
use crate::press;
use crate::spec::{Answers, Book, Fold, PerPage, Section};
use std::sync::Arc;

pub struct Tilings {
    pub puzzles: Arc<Tiling>,
    pub answers: Option<Arc<Tiling>>,
}

pub fn tilings(book: &Book, page: &Page, run: &Run, total: usize, pips: usize) -> Result<Tilings> {
    let (section, area) = (&book.sections[run.section], page.body_size());
    let answers_elsewhere = !matches!(book.answers, Answers::None | Answers::Footer);
    let references = [("hint_page", book.hints), ("answer_page", answers_elsewhere)];
    let needs = Needs {
        last_number: total,
        levels: run.levels.clone(),
        pips,
        references: references.into_iter().filter(|key| key.1).map(|key| key.0).collect(),
        // Digits are tabular, so only their number matters. No book has more pages than this.
        last_page: total * 3 + book.sections.len() * 4 + 60,
    };
    let figures = Figure::choices(&run.like, section.symbols, Purpose::Puzzle);
    let puzzles = Tiler { book, figures: &figures, needs: &needs, area, width: section.grid_width };
    let answer_figures = Figure::choices(&run.like, section.symbols, Purpose::Answer);
    let references = answers_elsewhere.then_some("puzzle_page").into_iter().collect();
    let answer_needs = Needs { levels: vec![], references, ..needs.clone() };
    let answers = Tiler { figures: &answer_figures, needs: &answer_needs, width: None, ..puzzles };

    // Where answers share the puzzles' page or its back, the two are fitted together.
    let together = |wanted: PerPage| match book.answers {
        Answers::Footer => {
            let strip = answers.strip(Some(wanted.count()).filter(|&count| count < 100)?)?;
            let area = Size::new(area.width, area.height - strip.height() - page.pt(16.0));
            Some((Tiler { area, ..puzzles }.exactly(wanted)?, Some(strip)))
        }
        Answers::Overleaf => {
            Some((puzzles.exactly(wanted)?, Some(answers.exactly(PerPage::Count(wanted.count()))?)))
        }
        _ => Some((puzzles.exactly(wanted)?, None)),
    };
    let found = match section.per_page {
        Some(wanted) => together(wanted),
        None => (puzzles.usual_counts().filter_map(|count| together(PerPage::Count(count))))
            .find(|(tiling, _)| section.grid_width.is_some() || tiling.is_comfortable(book)),
    };
    let Some((tiling, with_it)) = found else {
        let asked = section.per_page.map_or(1, PerPage::count);
        let most = (1..=asked.min(100))
            .take_while(|&count| together(PerPage::Count(count)).is_some())
            .last();
        return Err(puzzles_refused(book, section, &run.like, asked, most));
    };
    let answers = match (book.answers, book.answers_per_page) {
        (Answers::None | Answers::Footer | Answers::Overleaf, _) => with_it,
        (_, wanted) => Some(
            wanted
                .map_or_else(|| answers.comfortably(), |wanted| answers.exactly(wanted))
                .ok_or_else(|| {
                    let asked = wanted.map_or(1, PerPage::count);
                    let error = book.refusal(
                        &["answers_per_page", "large_print", "paper"],
                        too_small(book, &run.like, asked, "answer"),
                    );
                    match answers.most_below(asked.saturating_add(1)) {
                        Some(most) => error.hint(format!(
                            "set answers_per_page = {most} or fewer, or leave it out"
                        )),
                        None => error.hint("use larger paper or smaller margins"),
                    }
                })?,
        ),
    };
    Ok(Tilings { puzzles: Arc::new(tiling), answers: answers.map(Arc::new) })
}

fn too_small(book: &Book, like: &Problem, count: usize, noun: &str) -> String {
    let (size, page) = (like.size, press::page_size(book.paper, book.fold));
    format!(
        "{} cannot be set legibly on a page of {:.0} x {:.0} mm{}",
        counted(count, &format!("{size}x{size} {} {noun}", like.kind.id())),
        page.width.to_mm(),
        page.height.to_mm(),
        if book.large_print { " with everything at 18 pt, as `large_print` demands" } else { "" },
    )
}

fn puzzles_refused(
    book: &Book,
    section: &Section,
    like: &Problem,
    asked: usize,
    most: Option<usize>,
) -> Error {
    let message = too_small(book, like, asked, "puzzle");
    let error = match (most, section.grid_width) {
        (Some(most), _) => section
            .refusal(&["per_page"], message)
            .hint(format!("set per_page = {most} or fewer, or leave it out")),
        (None, Some(width)) => section
            .refusal(&["grid_width"], format!("{message}, with grids {:.0} mm wide", width.to_mm()))
            .hint("change grid_width, or leave it out"),
        (None, None) => book
            .refusal(&["margins", "paper", "fold", "large_print"], message)
            .hint("use larger paper, smaller margins, or a smaller kind of puzzle"),
    };
    match book.answers {
        Answers::Footer => error.hint("answers = \"footer\" takes part of each page"),
        _ => error,
    }
}

pub fn small_cells(book: &Book, grid: &GridSize) -> Option<Finding> {
    // A pocket book's cells are small by choice.
    let least = if book.fold == Fold::Pocket { 6.0 } else { 7.0 };
    let remedy = match (book.sections[grid.section].grid_width, grid.per_page) {
        (Some(_), _) => "raise grid_width",
        (None, 1) => "use larger paper or smaller margins",
        (None, _) => "lower per_page",
    };
    let cell = grid.cell.to_mm();
    (cell < least - 0.05).then(|| {
        Finding::warning(
            "cell-size",
            format!("cells are {cell:.1} mm, and pencil marks need {least} mm: {remedy}"),
        )
    })
}
