//! The words that a run's grids must leave room for.

use super::{Fitter, Trial};
use crate::draw::{Align, Frame, Length};
use crate::layout::furniture::{CaptionNeeds, qr_code};
use crate::layout::manuscript::answer_label;
use crate::layout::plan::Run;
use crate::spec::{Answers, Arrange, Book};
use crate::text::Word;
use std::sync::Arc;

// Sizes of type and a space, in points.
const LEAD_TYPE: f32 = 8.5;
const UNDER_LEAD: f32 = 9.0;
/// On a page of several kinds: with up to four puzzles, and with more.
const MOSAIC_TYPES: [f32; 2] = [9.0, 8.2];

/// The rules that head each of a run's pages.
#[derive(Clone)]
pub struct Lead {
    pub rules: Arc<str>,
    pub frame: Arc<Frame>,
    /// How much of the body it takes, with the space under it.
    pub depth: Length,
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
    /// What the captions of a run's puzzles and of its answers must hold.
    pub(super) fn needs<'t>(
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

    /// What a run's captions hold on a page of `count` unlike puzzles.
    pub fn needs_in_mosaic(&self, run: &Run, count: usize) -> CaptionNeeds<'a> {
        let [needs, _] = self.needs(run, &Trial::as_written(self.book, run.section), false);
        CaptionNeeds {
            size: Some(self.master.pt(MOSAIC_TYPES[usize::from(count > 4)])),
            rules: self.has_rules_on_pages.then(|| run.brief_rules(self.book)),
            ..needs
        }
    }

    pub(super) fn lead(&self, run: &Run) -> Option<Lead> {
        let is_alone = self.book.numbering.arrange == Arrange::Alternate;
        let rules = (self.has_rules_on_pages && is_alone).then(|| run.brief_rules(self.book))?;
        let set = self.book.style.text(self.master.pt(LEAD_TYPE));
        let frame = set.paragraph(&rules, self.master.body_size().width, Align::Left);
        Some(Lead {
            depth: frame.size.height + self.master.pt(UNDER_LEAD),
            rules,
            frame: Arc::new(frame),
        })
    }
}
