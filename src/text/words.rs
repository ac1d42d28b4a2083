//! The printed words: a language file, with the book's own labels over it.

use super::Phrase;
use crate::draw::Blank;
use crate::error::Origin;
use crate::named::{Named, fold, named_enum};
use icu_locale_core::LanguageIdentifier;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::LazyLock;

/// A built-in language.
pub struct Language {
    pub tag: &'static str,
    pub name: &'static str,
    pub file: &'static str,
    /// The words that differ in a book for children.
    pub for_children: &'static str,
}

macro_rules! languages {
    ($($tag:literal $name:literal,)*) => {
        &[$(Language {
            tag: $tag,
            name: $name,
            file: include_str!(concat!("../../templates/languages/", $tag, ".toml")),
            for_children: include_str!(concat!("../../templates/languages/children/", $tag, ".toml")),
        }),*]
    };
}

/// English comes first.
pub const LANGUAGES: &[Language] = languages![
    "en" "English", "de" "German", "fr" "French", "es" "Spanish", "it" "Italian", "pt" "Portuguese",
    "nl" "Dutch",
];

named_enum! {
    /// The keys of the words that a book of any kind may print.
    pub enum Word {
        Contents = "contents",
        Introduction = "introduction",
        Rules = "rules",
        Techniques = "techniques",
        Combinations = "combinations",
        Puzzles = "puzzles",
        Hints = "hints",
        FullHints = "full_hints",
        Answers = "answers",
        Notes = "notes",
        BelongsTo = "belongs_to",
        Part = "part",
        Version = "version",
        VersionRange = "version_range",
        PuzzleRange = "puzzle_range",
        AnswerPage = "answer_page",
        PuzzlePage = "puzzle_page",
        HintPage = "hint_page",
        AnswerNumber = "answer_number",
        KeyPage = "key_page",
        KeyFolio = "key_folio",
        Page = "page",
        LongDate = "long_date",
        ShortDate = "short_date",
        MonthAndYear = "month_and_year",
        FirstDay = "first_day",
        Copyright = "copyright",
        Isbn = "isbn",
        Proved = "proved",
        MadeWith = "made_with",
        ForAnswers = "for_answers",
        PuzzleCount = "puzzle_count",
        LevelRange = "level_range",
        WithAnswers = "with_answers",
        WithHints = "with_hints",
        Volume = "volume",
        LargePrint = "large_print",
        TitleCounted = "title_counted",
        TitleMixed = "title_mixed",
        TitleDaily = "title_daily",
        TitleChildren = "title_children",
        TitleLargePrint = "title_large_print",
        TitleCourse = "title_course",
        TitleBooklet = "title_booklet",
        TitlePocket = "title_pocket",
        SubtitleKinds = "subtitle_kinds",
        SubtitleClimbing = "subtitle_climbing",
        SubtitleCourse = "subtitle_course",
        IntroductionCourse = "introduction_course",
        BlurbClimbing = "blurb_climbing",
        HeadingPictures = "heading_pictures",
        HeadingShapes = "heading_shapes",
        HeadingWords = "heading_words",
        HeadingPatterns = "heading_patterns",
        ExampleWords = "example_words",
        ExampleSolved = "example_solved",
        ExampleSize = "example_size",
        Pieces = "pieces",
        PiecesIntro = "pieces_intro",
        Certificate = "certificate",
        CertificateFor = "certificate_for",
        CertificateText = "certificate_text",
        HintsIntro = "hints_intro",
        BoxesNumbered = "boxes_numbered",
        HintsWhenEasy = "hints_when_easy",
        FullHintsIntro = "full_hints_intro",
        TechniquesIntro = "techniques_intro",
        TechniquesIntroPlain = "techniques_intro_plain",
        TechniquesIntroNoMarks = "techniques_intro_no_marks",
        FullHintsIntroNoMarks = "full_hints_intro_no_marks",
        ReadingDiagrams = "reading_diagrams",
        CellsNamed = "cells_named",
        LessonOfKind = "lesson_of_kind",
        And = "and",
        DoubleQuotes = "double_quotes",
        SingleQuotes = "single_quotes",
        Elisions = "elisions",
        AlertNote = "alert_note",
        AlertTip = "alert_tip",
        AlertImportant = "alert_important",
        AlertWarning = "alert_warning",
        AlertCaution = "alert_caution",
    }
}

/// A type that has a word in the language files for each of its values.
pub trait WordKey: Named {}

impl WordKey for Word {}
impl WordKey for Blank {}

#[derive(Debug, Clone)]
pub struct Words {
    /// None for a user's file that does not name its language.
    pub tag: Option<LanguageIdentifier>,
    pub is_built_in: bool,
    words: BTreeMap<String, String>,
    /// The words that the user wrote, which no one has checked the fonts against.
    pub own: Vec<(String, Origin)>,
    /// The user's keys that no book prints, each with the key that does its job.
    pub retired: BTreeSet<(&'static str, &'static str)>,
}

impl Words {
    pub fn english() -> &'static Words {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            let table: toml::Table =
                LANGUAGES[0].file.parse().expect("the built-in English is sound");
            let words = table
                .into_iter()
                .filter_map(|(key, word)| Some((key, word.as_str()?.into())))
                .collect();
            Words {
                tag: LANGUAGES[0].tag.parse().ok(),
                is_built_in: true,
                words,
                own: vec![],
                retired: BTreeSet::new(),
            }
        });
        &ENGLISH
    }

    /// All that decides what it prints. Where the user's words were typed is no part of that.
    pub fn wording(&self) -> impl std::fmt::Debug {
        (
            &self.tag,
            self.is_built_in,
            &self.words,
            Vec::from_iter(self.own.iter().map(|(key, _)| key)),
        )
    }

    /// The language without its region: `pt` for `pt-BR`.
    pub fn language(&self) -> Option<&str> {
        self.tag.as_ref().map(|tag| tag.language.as_str())
    }

    /// The same words, but for one.
    pub fn with(&self, key: &str, text: &str) -> Self {
        let mut changed = self.clone();
        changed.set(key, text);
        changed
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.words.insert(key.into(), text.into());
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &String)> {
        self.words.iter()
    }

    /// The word for a key that a user typed.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.words.get(key).map(String::as_str)
    }

    /// Keys come only from types, and a test sees that English has a word for each of them.
    fn known(&self, key: &str) -> &str {
        self.find(key).unwrap_or_else(|| panic!("English has no word for `{key}`"))
    }

    /// A [`Word`], or the name of a level, a technique or the like.
    pub fn get(&self, key: impl WordKey) -> &str {
        self.known(&key.name().replace('-', "_"))
    }

    /// Whether its language has this word. An older language file of the user's may lack it, and
    /// what can be done without is then better left out than printed in English.
    pub fn has(&self, key: impl WordKey) -> bool {
        self.is_built_in || self.is_own(key)
    }

    /// Whether the user wrote this word, in `labels` or in a language file.
    pub fn is_own(&self, key: impl WordKey) -> bool {
        let key = fold(key.name());
        self.own.iter().any(|(own, _)| *own == key)
    }

    /// What a lesson says of a technique.
    pub fn explanation(&self, technique: impl WordKey) -> &str {
        self.known(&format!("{}_text", fold(technique.name())))
    }

    pub fn kind_name(&self, id: &str) -> &str {
        self.known(&fold(id))
    }

    pub fn kind_rules(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        filled(self.known(&format!("{}_rules", fold(id))), values)
    }

    /// The word for `key`, with its placeholders filled in.
    pub fn fill(&self, key: impl WordKey, values: &[(&str, &dyn Display)]) -> String {
        filled(self.get(key), values)
    }

    /// The same, where a value may be more than text.
    pub fn phrase(&self, key: impl WordKey, values: &[(&str, Phrase)]) -> Phrase {
        let part = |piece| match piece {
            Piece::Text(text) => Phrase::from(text),
            Piece::Value(value) => Phrase::clone(value),
        };
        Phrase::join(pieces(self.get(key), values).into_iter().map(part), "")
    }
}

/// A stretch of a word, or the value of one of its placeholders.
enum Piece<'a, T> {
    Text(&'a str),
    Value(&'a T),
}

/// A brace that starts no placeholder stays as it is.
fn pieces<'a, T>(word: &'a str, values: &'a [(&str, T)]) -> Vec<Piece<'a, T>> {
    let mut parts = word.split('{');
    let mut pieces = Vec::from_iter(parts.next().map(Piece::Text));
    for part in parts {
        let placeholder = part.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some([Piece::Value(value), Piece::Text(rest)])
        });
        pieces.extend(placeholder.unwrap_or([Piece::Text("{"), Piece::Text(part)]));
    }
    pieces
}

/// `word` with those of its placeholders filled in that `values` name.
pub fn filled(word: &str, values: &[(&str, &dyn Display)]) -> String {
    let text = |piece: Piece<&dyn Display>| match piece {
        Piece::Text(text) => text.to_owned(),
        Piece::Value(value) => value.to_string(),
    };
    pieces(word, values).into_iter().map(text).collect()
}
