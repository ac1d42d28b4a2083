//! How a run of puzzles and its answers fit the page.

use super::attempt::PlanError;
use super::compaction::Compaction;
use super::run::Run;
use super::tiling::{Tiler, Tiling};
use crate::draw::{Length, Size};
use crate::kinds::{Aids, Purpose};
use crate::layout::furniture::{CaptionNeeds, MasterPage, Pips, WidestDates, qr_code};
use crate::layout::manuscript::answer_label;
use crate::spec::{Answers, Book, PerPage, Section};
use crate::text::{Word, Words};
use std::sync::Arc;

/// The space between puzzles and the answers that share their page, in points.
const BEFORE_ANSWERS: f32 = 16.0;
/// No page has room for so many answers besides their puzzles.
const TOO_MANY_ANSWERS: usize = 100;
/// Answers among the next puzzles are tried at these shares of a comfortable width, and last as
/// small as is legible.
const NEXT_SHARES: [f32; 3] = [1.2, 1.0, 0.0];
/// Answers on their own puzzles' page should not catch the eye, so get this share of a
/// comfortable width.
const FOOTER_SHARE: f32 = 0.78;
/// Comfortable puzzles may shrink to this share of their size, to leave room for larger answers.
const FOR_LARGER_ANSWERS: f32 = 0.88;
/// Puzzles that are already tight may shrink only to this share of their size.
const NEARLY_AS_LARGE: f32 = 0.97;

#[derive(Clone)]
pub struct Tilings {
    pub puzzles: Arc<Tiling>,
    /// Answers on pages of their own.
    pub answers: Option<Arc<Tiling>>,
    /// Answers that share a page with puzzles.
    pub inset: Option<Inset>,
}

#[derive(Clone)]
pub struct Inset {
    pub tiling: Arc<Tiling>,
    /// Each stands beside a puzzle, where otherwise they are at the foot of the page.
    pub is_beside: bool,
}

impl Tilings {
    /// Whether their puzzles, and any answers among those, stand in the same places.
    pub fn is_like(&self, other: &Tilings) -> bool {
        let has_like_inset = match (&self.inset, &other.inset) {
            (Some(own), Some(other)) => {
                own.is_beside == other.is_beside && own.tiling.is_like(&other.tiling)
            }
            _ => true,
        };
        self.puzzles.is_like(&other.puzzles) && has_like_inset
    }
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

    /// Applies the trial to another section. A value that both have was most likely set once.
    pub fn for_section(self, section: &'a Section) -> Self {
        let Section { per_page, grid_width, .. } = *section;
        let per_page = if per_page == self.section.per_page { self.per_page } else { per_page };
        let grid_width =
            if grid_width == self.section.grid_width { self.grid_width } else { grid_width };
        Self { section, per_page, grid_width, ..self }
    }
}

/// What all the runs of a book are fitted with.
pub struct Fitter<'a> {
    book: &'a Book,
    master: &'a MasterPage,
    runs: &'a [Run],
    compaction: &'a Compaction,
    pub pips: Pips,
    total: usize,
    /// None if no puzzle has a date.
    dates: Option<WidestDates>,
}

/// The words for the references that a puzzle's caption has: to its hint, and to its answer.
pub fn reference_words(book: &Book) -> [Option<Word>; 2] {
    let answer = match book.parts.answers {
        Answers::None | Answers::Footer => None,
        Answers::Separate => Some(Word::KeyPage),
        _ => Some(Word::AnswerPage),
    };
    // A class set has no page numbers.
    [book.parts.hints.then_some(Word::HintPage), answer]
        .map(|word| word.filter(|_| book.numbering.versions.is_none()))
}

/// The word for an answer's reference to its puzzle, unless that is plain to see.
pub fn way_back(book: &Book) -> Option<Word> {
    let [_, answer] = reference_words(book);
    answer.filter(|_| book.parts.answers != Answers::Next).map(|_| Word::PuzzlePage)
}

impl<'a> Fitter<'a> {
    pub fn new(
        book: &'a Book,
        master: &'a MasterPage,
        runs: &'a [Run],
        compaction: &'a Compaction,
    ) -> Self {
        let has_dates = book.sections.iter().any(|section| section.dates.is_some());
        Self {
            book,
            master,
            runs,
            compaction,
            pips: Pips::for_levels(runs.iter().flat_map(|run| run.levels.iter().copied())),
            total: Run::total(runs),
            dates: has_dates.then(|| WidestDates::new(book)),
        }
    }

    /// Fits every run, with the spec's settings or with those of a `trial`.
    pub fn all(&self, trial: Option<&Trial>) -> Result<Vec<Tilings>, PlanError> {
        let Self { book, runs, compaction, .. } = self;
        let fit = |index: usize| {
            let run = &runs[index];
            let mut settings = match trial {
                Some(trial) => trial.for_section(&book.sections[run.section]),
                None => Trial::as_written(book, run.section),
            };
            let chosen = compaction.per_page.as_ref().map(|counts| PerPage::Count(counts[index]));
            settings.per_page = settings.per_page.or(chosen);
            self.tilings(run, &settings).map_err(|purpose| PlanError::Grids { run: index, purpose })
        };
        Run::map_distinct(book, runs, fit).into_iter().collect()
    }

    /// Fails with the purpose of the grids that do not fit.
    pub fn tilings(&self, run: &Run, trial: &Trial) -> Result<Tilings, Purpose> {
        // Captions leave room for other volumes' numbers only if the grids still fit.
        let with = |aids| {
            self.fitted(run, trial, aids, true).or_else(|_| self.fitted(run, trial, aids, false))
        };
        // Pencil marks and coordinates that do not fit are dropped, with a warning.
        let mut choices = self.book.aids(trial.section, run.board).or_fewer().into_iter();
        choices.find_map(|aids| with(aids).ok()).map_or_else(|| with(Aids::NONE), Ok)
    }

    /// What the captions of a run's puzzles and of its answers must hold.
    fn needs<'t>(
        &self,
        run: &Run,
        trial: &Trial<'t>,
        suits_a_series: bool,
    ) -> [CaptionNeeds<'t>; 2] {
        let book = self.book;
        let [hint, answer] = reference_words(book);
        // Only the number of digits matters. In a face whose digits differ, 0 is about the widest.
        let widest = |number: usize| "0".repeat(number.to_string().len());
        // No book has more pages than this.
        let folio = widest(self.total * 3 + book.sections.len() * 4 + 60);
        let last_number = self.runs.iter().map(|run| run.last_number).max().unwrap_or(1);
        let hint = hint.filter(|_| run.board.kind.has_hints());
        let puzzles = CaptionNeeds {
            words: trial.words,
            label: widest(last_number),
            code_side: run.longest_address.map(qr_code::side),
            dates: self.dates.clone().filter(|_| trial.section.dates.is_some()),
            kind_name: run.kind_name.clone(),
            levels: run.levels.clone(),
            pips: self.pips,
            references: hint.into_iter().chain(answer).collect(),
            folio: folio.clone(),
            suits_a_series,
        };
        let answers = CaptionNeeds {
            label: answer_label(book, book.numbering.versions, last_number),
            kind_name: None,
            levels: vec![],
            code_side: None,
            references: way_back(book).into_iter().collect(),
            ..puzzles.clone()
        };
        if book.parts.answers != Answers::Separate {
            return [puzzles, answers];
        }
        let key_folio = trial.words.fill(Word::KeyFolio, &[("page", &self.total)]);
        let folio = if key_folio.len() > folio.len() { key_folio } else { folio };
        [CaptionNeeds { folio, ..puzzles }, answers]
    }

    fn fitted(
        &self,
        run: &Run,
        trial: &Trial,
        aids: Aids,
        suits_a_series: bool,
    ) -> Result<Tilings, Purpose> {
        let book = self.book;
        let [needs, answer_needs] = self.needs(run, trial, suits_a_series);
        let [figures, answer_figures] = [Purpose::Puzzle, Purpose::Answer]
            .map(|purpose| run.board.figures(run.extent, &trial.section.symbols, aids, purpose));
        let area = self.master.body_size();
        let puzzles = Tiler {
            book,
            figures: &figures,
            panels: run.panels.as_deref(),
            needs: &needs,
            area,
            width: trial.grid_width,
            is_among_others: false,
        };
        let shape = |Run { board, .. }: &Run| {
            (board.kind, (!board.kind.about().has_loose_size).then(|| board.grid_size()))
        };
        let has_several_boards = self.runs.iter().any(|other| shape(other) != shape(run));
        let answers = Tiler {
            figures: &answer_figures,
            panels: None,
            needs: &answer_needs,
            width: None,
            is_among_others: has_several_boards && book.parts.answers != Answers::Overleaf,
            ..puzzles
        };
        let together = |wanted| self.together(puzzles, answers, wanted);
        let found = match trial.per_page {
            Some(wanted) => together(wanted),
            None => (puzzles.usual_counts().filter_map(|count| together(PerPage::Count(count))))
                .find(|found| trial.grid_width.is_some() || found.puzzles.is_comfortable(book)),
        };
        let found = found.ok_or(Purpose::Puzzle)?;
        let on_own_pages = match (book.parts.answers, trial.answers_per_page) {
            (Answers::None | Answers::Footer | Answers::Overleaf, _) => return Ok(found),
            (Answers::Next, _) => answers.exactly(PerPage::Count(found.puzzles.count)),
            (_, Some(wanted)) => answers.exactly(wanted),
            (_, None) => {
                answers.comfortably(self.total).map(|usual| match self.compaction.answer_share {
                    Some(share) => answers.densest(usual, share),
                    None => usual,
                })
            }
        };
        Ok(Tilings { answers: Some(Arc::new(on_own_pages.ok_or(Purpose::Answer)?)), ..found })
    }

    /// Where answers share the puzzles' page or its back, the two are fitted together.
    fn together(&self, puzzles: Tiler, answers: Tiler, wanted: PerPage) -> Option<Tilings> {
        let alone = || {
            let puzzles = Arc::new(puzzles.exactly(wanted)?);
            Some(Tilings { puzzles, answers: None, inset: None })
        };
        let with_inset =
            |is_beside, share| self.with_inset(puzzles, answers, wanted, is_beside, share);
        match self.book.parts.answers {
            Answers::Footer => with_inset(false, FOOTER_SHARE).or_else(|| with_inset(false, 0.0)),
            Answers::Next => {
                let ways =
                    NEXT_SHARES.into_iter().flat_map(|share| [(false, share), (true, share)]);
                let all: Vec<Tilings> =
                    ways.filter_map(|(is_beside, share)| with_inset(is_beside, share)).collect();
                let largest =
                    all.iter().map(|found| found.puzzles.grid_width()).reduce(Length::max)?;
                all.into_iter().find(|Tilings { puzzles, .. }| {
                    let has_room_to_spare = puzzles.is_comfortable(self.book);
                    let share =
                        if has_room_to_spare { FOR_LARGER_ANSWERS } else { NEARLY_AS_LARGE };
                    puzzles.grid_width() >= largest * share
                })
            }
            Answers::Overleaf => {
                let answers = answers.exactly(PerPage::Count(wanted.count()))?;
                Some(Tilings { answers: Some(Arc::new(answers)), ..alone()? })
            }
            _ => alone(),
        }
    }

    /// `share` is that of a comfortable width which the answers are given.
    fn with_inset(
        &self,
        puzzles: Tiler,
        answers: Tiler,
        wanted: PerPage,
        is_beside: bool,
        share: f32,
    ) -> Option<Tilings> {
        let count = Some(wanted.count()).filter(|&count| count < TOO_MANY_ANSWERS)?;
        let Size { width, height } = puzzles.area;
        let space = self.master.pt(BEFORE_ANSWERS);
        let inset =
            if is_beside { answers.column(count, share)? } else { answers.strip(count, share)? };
        let area = if is_beside {
            Size::new(width - inset.width - space, height)
        } else {
            Size::new(width, height - inset.area.height - space)
        };
        let tiling = Tiler { area, ..puzzles }.exactly(wanted)?;
        let is_level = tiling.columns == 1
            && inset.grid().bottom() <= tiling.grid().bottom()
            && inset.caption.below <= tiling.caption.below;
        (is_level || !is_beside).then(|| Tilings {
            puzzles: Arc::new(tiling),
            answers: None,
            inset: Some(Inset { tiling: Arc::new(inset), is_beside }),
        })
    }
}
