//! How a run of puzzles and its answers fit the page.

use super::run::Run;
use super::tiling::{Tiler, Tiling};
use crate::draw::{Length, Size};
use crate::kinds::Purpose;
use crate::layout::furniture::{MasterPage, Needs, Pips};
use crate::spec::{Answers, Book, PerPage, Section};
use crate::text::{Word, Words};
use std::sync::Arc;

/// The space between puzzles and the answers at their page's foot, in points.
const OVER_FOOTER: f32 = 16.0;

pub struct Tilings {
    pub puzzles: Arc<Tiling>,
    pub answers: Option<Arc<Tiling>>,
}

/// The run whose puzzles or answers cannot be set legibly.
pub struct Misfit {
    pub run: usize,
    pub purpose: Purpose,
}

/// The settings that decide whether a section's grids fit: the spec's, or others to try.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    /// The section whose settings these replace.
    pub section: &'a Section,
    pub per_page: Option<PerPage>,
    pub grid_width: Option<Length>,
    pub answers_per_page: Option<PerPage>,
    pub words: &'a Words,
}

impl<'a> Trial<'a> {
    pub fn as_written(book: &'a Book, section: usize) -> Self {
        let section = &book.sections[section];
        Self {
            section,
            per_page: section.per_page,
            grid_width: section.grid_width,
            answers_per_page: book.parts.answers_per_page,
            words: &book.words,
        }
    }

    /// The same for another section. A value that the two share was most likely set once for both.
    pub fn for_section(self, section: &'a Section) -> Self {
        fn shared<T: PartialEq>(
            own: Option<T>,
            replaced: Option<T>,
            tried: Option<T>,
        ) -> Option<T> {
            if own == replaced { tried } else { own }
        }
        Self {
            section,
            per_page: shared(section.per_page, self.section.per_page, self.per_page),
            grid_width: shared(section.grid_width, self.section.grid_width, self.grid_width),
            ..self
        }
    }
}

/// Fails with the purpose of the grids that do not fit.
pub fn tilings(
    book: &Book,
    master: &MasterPage,
    run: &Run,
    trial: &Trial,
    total: usize,
    pips: Pips,
) -> Result<Tilings, Purpose> {
    let section = trial.section;
    let area = master.body_size();
    let answers_elsewhere = !matches!(book.parts.answers, Answers::None | Answers::Footer);
    let references = [(Word::HintPage, book.parts.hints), (Word::AnswerPage, answers_elsewhere)];
    let needs = Needs {
        words: trial.words,
        last_number: total,
        levels: run.levels.clone(),
        pips,
        references: references
            .into_iter()
            .filter_map(|(key, is_shown)| is_shown.then_some(key))
            .collect(),
        // Digits are tabular, so only their number matters. No book has more pages than this.
        last_page: total * 3 + book.sections.len() * 4 + 60,
    };
    let figures = run.board.figures(section.symbols, Purpose::Puzzle);
    let puzzles = Tiler { book, figures: &figures, needs: &needs, area, width: trial.grid_width };
    let answer_figures = run.board.figures(section.symbols, Purpose::Answer);
    let references = answers_elsewhere.then_some(Word::PuzzlePage).into_iter().collect();
    let answer_needs = Needs { levels: vec![], references, ..needs.clone() };
    let answers = Tiler { figures: &answer_figures, needs: &answer_needs, width: None, ..puzzles };

    // Where answers share the puzzles' page or its back, the two are fitted together.
    let together = |wanted: PerPage| match book.parts.answers {
        Answers::Footer => {
            let strip = answers.strip(Some(wanted.count()).filter(|&count| count < 100)?)?;
            let area = Size::new(area.width, area.height - strip.height() - master.pt(OVER_FOOTER));
            Some((Tiler { area, ..puzzles }.exactly(wanted)?, Some(strip)))
        }
        Answers::Overleaf => {
            Some((puzzles.exactly(wanted)?, Some(answers.exactly(PerPage::Count(wanted.count()))?)))
        }
        _ => Some((puzzles.exactly(wanted)?, None)),
    };
    let found = match trial.per_page {
        Some(wanted) => together(wanted),
        None => (puzzles.usual_counts().filter_map(|count| together(PerPage::Count(count))))
            .find(|(tiling, _)| trial.grid_width.is_some() || tiling.is_comfortable(book)),
    };
    let (tiling, with_it) = found.ok_or(Purpose::Puzzle)?;
    let answers = match (book.parts.answers, trial.answers_per_page) {
        (Answers::None | Answers::Footer | Answers::Overleaf, _) => with_it,
        (_, Some(wanted)) => Some(answers.exactly(wanted).ok_or(Purpose::Answer)?),
        (_, None) => Some(answers.comfortably().ok_or(Purpose::Answer)?),
    };
    Ok(Tilings { puzzles: Arc::new(tiling), answers: answers.map(Arc::new) })
}
