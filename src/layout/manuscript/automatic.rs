//! The words that `auto_wording` gives a book. Each follows from what the book holds, so that no
//! change to the spec can make it false.

use super::{Manuscript, PrintedSection};
use crate::draw::Readers;
use crate::kinds::{Level, Symbols};
use crate::printing::Fold;
use crate::spec::{BookKey, Order, Section, Supply, Wording};
use crate::text::Word;

/// With fewer puzzles, a book does not climb steadily.
const FEWEST_TO_CLIMB: usize = 12;
/// Each step of a steady climb has at least one in so many of the puzzles.
const LEAST_SHARE_OF_A_STEP: usize = 8;

impl Manuscript {
    /// None if the spec has set `key`, even to nothing, or has not asked for automatic wording.
    fn automatic(&self, key: BookKey, text: impl FnOnce() -> Option<String>) -> Option<Wording> {
        let book = &self.book;
        if !book.texts.is_automatic || book.origins.get(key).is_some() {
            return None;
        }
        Some(Wording { text: text()?, origin: book.origins.of(&[BookKey::AutoWording]).clone() })
    }

    pub(super) fn automatic_title(&self) -> Option<Wording> {
        let book = &self.book;
        self.automatic(BookKey::Title, || {
            let (count, kinds) = (self.one_copy().len(), self.kinds());
            let key = match book.format.fold {
                _ if self.labels.iter().all(|label| label.date.is_some()) => Word::TitleDaily,
                _ if count == 1 || book.numbering.versions.is_some() => return None,
                _ if Section::make_a_course(&book.sections) => Word::TitleCourse,
                _ if book.style.theme.readers == Readers::Children => Word::TitleChildren,
                _ if book.format.large_print => Word::TitleLargePrint,
                Fold::Booklet => Word::TitleBooklet,
                Fold::Pocket => Word::TitlePocket,
                Fold::None if kinds.len() > 1 => Word::TitleMixed,
                Fold::None => Word::TitleCounted,
            };
            let kind = book.title(kinds.into_iter()).text;
            Some(book.words.fill(key, &[("count", &count), ("kind", &kind)]))
        })
    }

    pub(super) fn automatic_subtitle(&self) -> Option<Wording> {
        let words = &self.book.words;
        self.automatic(BookKey::Subtitle, || match self.kinds().len() {
            _ if Section::make_a_course(&self.book.sections) => {
                Some(words.get(Word::SubtitleCourse).into())
            }
            1 => self.climbs().then(|| words.get(Word::SubtitleClimbing).into()),
            count => Some(words.fill(Word::SubtitleKinds, &[("count", &count)])),
        })
    }

    /// A sentence to open the back of its cover, unless the subtitle says as much.
    pub fn automatic_blurb(&self) -> Option<String> {
        let is_wanted =
            self.book.texts.is_automatic && self.climbs() && self.automatic_subtitle().is_none();
        let count = self.one_copy().len();
        is_wanted.then(|| self.book.words.fill(Word::BlurbClimbing, &[("count", &count)]))
    }

    /// What sets a section apart from a plain one, if anything does.
    pub(super) fn automatic_heading(&self, printed: &PrintedSection) -> Option<String> {
        let (book, words) = (&self.book, &self.book.words);
        if !book.texts.is_automatic || book.sections.len() == 1 {
            return None;
        }
        let section = &book.sections[printed.index];
        let feature = match (section.requires, &self.symbols[printed.puzzles[0]]) {
            (Some(technique), _) => words.get(technique),
            (_, symbols) if symbols.are_pictures() => words.get(Word::HeadingPictures),
            (_, Symbols::Shapes) => words.get(Word::HeadingShapes),
            (_, Symbols::Word(_)) => words.get(Word::HeadingWords),
            _ if matches!(section.supply, Supply::Pattern(_)) => words.get(Word::HeadingPatterns),
            _ => return None,
        };
        let name = self.name_of(&printed.puzzles).filter(|_| self.kinds().len() > 1);
        Some(name.map_or(feature.into(), |name| format!("{name}  ·  {feature}")))
    }

    /// Whether it rises from easy to hard or beyond, with a fair share at each step.
    fn climbs(&self) -> bool {
        let book = &self.book;
        let puzzles = &self.puzzles[..self.one_copy().len()];
        let has_share = |step: Level| {
            let at_step = puzzles.iter().filter(|puzzle| puzzle.level.min(Level::Hard) == step);
            at_step.count() * LEAST_SHARE_OF_A_STEP >= puzzles.len()
        };
        puzzles.len() >= FEWEST_TO_CLIMB
            && book.style.theme.readers == Readers::Adults
            && book.sections.iter().all(|section| section.order == Order::Ramp)
            && puzzles.is_sorted_by_key(|puzzle| puzzle.level)
            && [Level::Easy, Level::Medium, Level::Hard].into_iter().all(has_share)
    }
}
