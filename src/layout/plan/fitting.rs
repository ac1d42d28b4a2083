//! How a run of puzzles and its answers fit the page.

use super::attempt::PlanError;
use super::compaction::Compaction;
use super::packing::AnswerSizes;
use super::run::Run;
use super::tiling::{Tiler, Tiling};
use crate::draw::{Align, Frame, Length, Size};
use crate::kinds::{Aids, Figure, Purpose};
use crate::layout::furniture::{CaptionNeeds, MasterPage, Pips, WidestDates, qr_code};
use crate::layout::manuscript::answer_label;
use crate::printing::Fold;
use crate::spec::{Answers, Arrange, Book, PerPage, Section};
use crate::text::{Word, Words};
use itertools::Itertools;
use std::sync::Arc;

/// The space between puzzles and the answers that share their page, in points.
pub const BEFORE_ANSWERS: f32 = 16.0;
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
/// Puzzles may shrink to this share of their size, to make room for the answers of unlike ones.
pub const FOR_OTHERS_ANSWERS: f32 = 0.75;
/// The counts that a page may have where its turn has too few puzzles for the usual one.
const EVEN_COUNTS: [usize; 8] = [1, 2, 4, 6, 8, 9, 12, 16];
/// Those few may grow by this factor.
const MOST_GROWTH: f32 = 1.5;
/// A sheet holds up to this multiple of the usual count sooner than run on to a second page, if its
/// cells keep this share of a comfortable one, and room for pencil marks.
const FULLER_SHEET: (f32, f32, Length) = (1.5, 0.78, Length::mm(6.95));

// Sizes of type and a space, in points.
const LEAD_TYPE: f32 = 8.5;
const UNDER_LEAD: f32 = 9.0;
const PACKED_TYPE: f32 = 6.6;
/// On a page of several kinds: with up to four puzzles, and with more.
const MOSAIC_TYPES: [f32; 2] = [9.0, 8.2];

#[derive(Clone)]
pub struct Tilings {
    pub puzzles: Arc<Tiling>,
    /// Answers on pages of their own.
    pub answers: Option<Arc<Tiling>>,
    /// Answers that share a page with puzzles.
    pub inset: Option<Inset>,
    /// Answers among those of other shapes; none if the book has only one.
    pub packed: Option<AnswerSizes>,
    /// The rules that head each of its pages, and what they say.
    pub lead: Option<(Arc<str>, Arc<Frame>)>,
}

#[derive(Clone)]
pub struct Inset {
    pub tiling: Arc<Tiling>,
    /// Each stands beside a puzzle, where otherwise they are at the foot of the page.
    pub is_beside: bool,
}

impl Tilings {
    fn of(puzzles: Tiling) -> Self {
        Self { puzzles: Arc::new(puzzles), answers: None, inset: None, packed: None, lead: None }
    }

    /// Whether their puzzles, and any answers among those, stand in the same places.
    pub fn is_like(&self, other: &Tilings) -> bool {
        let has_like_inset = match (&self.inset, &other.inset) {
            (Some(own), Some(other)) => {
                own.is_beside == other.is_beside && own.tiling.is_like(&other.tiling)
            }
            _ => true,
        };
        let [rules, others] = [self, other].map(|own| own.lead.as_ref().map(|lead| &lead.0));
        self.puzzles.is_like(&other.puzzles) && has_like_inset && rules == others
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
    pub book: &'a Book,
    pub master: &'a MasterPage,
    pub runs: &'a [Run],
    compaction: &'a Compaction,
    /// Whether each page gives the rules of its puzzles.
    pub has_rules_on_pages: bool,
    has_several_shapes: bool,
    last_number: usize,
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
            has_rules_on_pages: false,
            has_several_shapes: !runs.iter().map(Run::shape).all_equal(),
            last_number: runs.iter().map(|run| run.last_number).max().unwrap_or(1),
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
            let is_open = settings.per_page.is_none() && settings.grid_width.is_none();
            settings.per_page = match book.numbering.arrange {
                // Each is fitted alone first, and later given its part of the page.
                Arrange::Together => Some(PerPage::Count(1)),
                _ => settings.per_page.or(chosen),
            };
            let usual = self
                .tilings(run, &settings)
                .map_err(|purpose| PlanError::Grids { run: index, purpose })?;
            let fuller = is_open.then(|| {
                self.filling_a_turn(run, &settings, &usual)
                    .or_else(|| self.filling_a_sheet(run, &settings, &usual))
            });
            Ok(fuller.flatten().unwrap_or(usual))
        };
        Run::map_distinct(book, runs, fit).into_iter().collect()
    }

    /// Where a run's turns would leave `usual` pages part empty, pages that they fill.
    fn filling_a_turn(&self, run: &Run, trial: &Trial, usual: &Tilings) -> Option<Tilings> {
        let most = usual.puzzles.count;
        let length = run.turn_length.filter(|length| !length.is_multiple_of(most))?;
        let mut counts = EVEN_COUNTS.into_iter().filter(|&count| count < most);
        let count = match length < most {
            true => counts.find(|&count| count >= length)?,
            false => counts.rfind(|&count| length.is_multiple_of(count) && count * 3 >= most)?,
        };
        let trial = Trial { per_page: Some(PerPage::Count(count)), ..*trial };
        let largest = self.tilings(run, &trial).ok()?;
        let widest = usual.puzzles.grid_width() * MOST_GROWTH;
        if largest.puzzles.grid_width() <= widest
            || largest.puzzles.figure.index != usual.puzzles.figure.index
        {
            return Some(largest);
        }
        self.tilings(run, &Trial { grid_width: Some(widest), ..trial }).ok().or(Some(largest))
    }

    /// Where a sheet has a few more puzzles than `usual` holds, one page that holds them all.
    fn filling_a_sheet(&self, run: &Run, trial: &Trial, usual: &Tilings) -> Option<Tilings> {
        let book = self.book;
        let (more, comfort, cell) = FULLER_SHEET;
        let count = book.sections[run.section].count.filter(|&count| count > usual.puzzles.count);
        let count = count.filter(|&count| count as f32 <= usual.puzzles.count as f32 * more)?;
        if !book.is_sheet || book.format.fold != Fold::None || book.sections.len() > 1 {
            return None;
        }
        let fuller =
            self.tilings(run, &Trial { per_page: Some(PerPage::Count(count)), ..*trial }).ok()?;
        let (puzzles, aids) = (&fuller.puzzles, usual.puzzles.figure.aids);
        (puzzles.comfort(book) >= comfort && puzzles.cell() >= cell && puzzles.figure.aids == aids)
            .then_some(fuller)
    }

    pub fn figures(&self, run: &Run, aids: Aids, purpose: Purpose) -> Vec<Figure> {
        run.board.figures(run.extent, &self.book.sections[run.section].symbols, aids, purpose)
    }

    /// What tiles a run's puzzles in the whole body of a page.
    pub fn tiler<'t>(
        &'t self,
        run: &'t Run,
        figures: &'t [Figure],
        needs: &'t CaptionNeeds,
    ) -> Tiler<'t> {
        Tiler {
            book: self.book,
            figures,
            panels: run.panels.as_deref(),
            needs,
            area: self.master.body_size(),
            width: self.book.sections[run.section].grid_width,
            is_among_others: false,
            most_cell: None,
        }
    }

    /// A run's puzzles as they stand in `usual`, but in `area` and no larger.
    pub fn refitted(&self, run: &Run, usual: &Tiling, area: Size) -> Option<Tiling> {
        let [needs, _] = self.needs(run, &Trial::as_written(self.book, run.section), false);
        let figures = [usual.figure];
        let area = Size::new(area.width, area.height - usual.top);
        let tiler =
            Tiler { area, most_cell: Some(usual.cell()), ..self.tiler(run, &figures, &needs) };
        Some(Tiling { top: usual.top, ..tiler.exactly(PerPage::Count(usual.count))? })
    }

    /// What a run's captions hold on a page of `count` unlike puzzles.
    pub fn needs_in_mosaic(&self, run: &Run, count: usize) -> CaptionNeeds<'a> {
        let [needs, _] = self.needs(run, &Trial::as_written(self.book, run.section), false);
        CaptionNeeds {
            size: Some(self.master.pt(MOSAIC_TYPES[usize::from(count > 4)])),
            rules: self.has_rules_on_pages.then(|| run.brief_rules(self.book)),
            ..needs
        }
    }

    /// An answer is never larger than its puzzle, even one that has shrunk for other answers.
    fn most_answer_cell(&self, puzzles: &Tiling) -> Length {
        let may_shrink = self.book.parts.answers == Answers::Next;
        puzzles.cell() * if may_shrink { FOR_OTHERS_ANSWERS } else { 1.0 }
    }

    fn lead(&self, run: &Run) -> Option<(Arc<str>, Arc<Frame>)> {
        let is_alone = self.book.numbering.arrange == Arrange::Alternate;
        let rules = (self.has_rules_on_pages && is_alone).then(|| run.brief_rules(self.book))?;
        let set = self.book.style.text(self.master.pt(LEAD_TYPE));
        let frame = set.paragraph(&rules, self.master.body_size().width, Align::Left);
        Some((rules, Arc::new(frame)))
    }

    /// The sizes for a run's answers where they meet others. `answers` would tile them alone.
    fn packed(&self, run: &Run, answers: Tiler) -> Option<AnswerSizes> {
        let is_among_puzzles = matches!(self.book.parts.answers, Answers::Next | Answers::Footer);
        let has_several_kinds = self.runs.iter().any(|other| other.board.kind != run.board.kind);
        let needs = CaptionNeeds {
            size: Some(self.master.pt(PACKED_TYPE)),
            kind_name: has_several_kinds.then(|| run.board.kind.name(&self.book.words).into()),
            is_name_in_row: true,
            dates: answers.needs.dates.clone().filter(|_| !is_among_puzzles),
            ..answers.needs.clone()
        };
        let scale = self.master.pt(1.0).to_pt() * self.compaction.answer_share.unwrap_or(1.0);
        AnswerSizes::new(Tiler { needs: &needs, ..answers }, scale)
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
        let last_number = self.last_number;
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
            size: None,
            is_name_in_row: book.numbering.arrange != Arrange::Sections,
            rules: None,
        };
        let answers = CaptionNeeds {
            label: answer_label(book, book.numbering.versions, last_number),
            kind_name: None,
            is_name_in_row: false,
            levels: vec![],
            code_side: None,
            references: way_back(book).into_iter().collect(),
            ..puzzles.clone()
        };
        // Puzzles that stand together have their date at the head of the page.
        let has_own_date = book.numbering.arrange != Arrange::Together;
        let puzzles = CaptionNeeds { dates: puzzles.dates.filter(|_| has_own_date), ..puzzles };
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
        let [figures, answer_figures] =
            [Purpose::Puzzle, Purpose::Answer].map(|purpose| self.figures(run, aids, purpose));
        let body = self.master.body_size();
        let lead = self.lead(run);
        let top = lead
            .as_ref()
            .map_or(Length::ZERO, |(_, lead)| lead.size.height + self.master.pt(UNDER_LEAD));
        let area = Size::new(body.width, body.height - top);
        let puzzles = Tiler { area, width: trial.grid_width, ..self.tiler(run, &figures, &needs) };
        let answers = Tiler {
            figures: &answer_figures,
            panels: None,
            needs: &answer_needs,
            area: body,
            width: None,
            is_among_others: self.has_several_shapes && book.parts.answers != Answers::Overleaf,
            ..puzzles
        };
        let together = |wanted| self.together(puzzles, answers, wanted);
        let found = match trial.per_page {
            Some(wanted) => together(wanted),
            None => (puzzles.usual_counts().filter_map(|count| together(PerPage::Count(count))))
                .find(|found| trial.grid_width.is_some() || found.puzzles.is_comfortable(book)),
        };
        let mut found = Tilings { lead, ..found.ok_or(Purpose::Puzzle)? };
        Arc::make_mut(&mut found.puzzles).top = top;
        let meets_others = self.has_several_shapes
            || book.numbering.arrange == Arrange::Together
            || (book.parts.answers == Answers::Next && self.runs.len() > 1);
        if meets_others && book.parts.answers != Answers::None {
            found.packed = Some(
                self.packed(run, answers)
                    .ok_or(Purpose::Answer)?
                    .no_larger_than(self.most_answer_cell(&found.puzzles)),
            );
        }
        let small = Tiler { most_cell: Some(self.most_answer_cell(&found.puzzles)), ..answers };
        let on_own_pages = match (book.parts.answers, trial.answers_per_page) {
            (Answers::None | Answers::Footer | Answers::Overleaf, _) => return Ok(found),
            (Answers::Next, _) => {
                let wanted = PerPage::Count(found.puzzles.count);
                small.exactly(wanted).or_else(|| answers.exactly(wanted))
            }
            (_, Some(wanted)) => answers.exactly(wanted),
            (_, None) => {
                let usual =
                    small.comfortably(self.total).or_else(|| answers.comfortably(self.total));
                usual.map(|usual| match self.compaction.answer_share {
                    Some(share) => small.densest(usual, share),
                    None => usual,
                })
            }
        };
        Ok(Tilings { answers: Some(Arc::new(on_own_pages.ok_or(Purpose::Answer)?)), ..found })
    }

    /// Where answers share the puzzles' page or its back, the two are fitted together.
    fn together(&self, puzzles: Tiler, answers: Tiler, wanted: PerPage) -> Option<Tilings> {
        let alone = || puzzles.exactly(wanted).map(Tilings::of);
        let with_inset =
            |is_beside, share| self.with_inset(puzzles, answers, wanted, is_beside, share);
        match self.book.parts.answers {
            _ if self.book.numbering.arrange == Arrange::Together => alone(),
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
                let (alone, wanted) = (alone()?, PerPage::Count(wanted.count()));
                let small = Tiler { most_cell: Some(alone.puzzles.cell()), ..answers };
                let answers = small.exactly(wanted).or_else(|| answers.exactly(wanted))?;
                Some(Tilings { answers: Some(Arc::new(answers)), ..alone })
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
        // With no share, the answers are as small as they can be.
        let is_smaller = inset.cell() <= self.most_answer_cell(&tiling) || share == 0.0;
        let inset = Some(Inset { tiling: Arc::new(inset), is_beside });
        (is_smaller && (is_level || !is_beside)).then(|| Tilings { inset, ..Tilings::of(tiling) })
    }
}
