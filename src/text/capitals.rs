//! Capital letters, by the rules of a book's language.

use super::Words;
use icu_casemap::CaseMapper;
use icu_locale_core::LanguageIdentifier;

static UNKNOWN: LanguageIdentifier = LanguageIdentifier::UNKNOWN;

impl Words {
    /// Turkish keeps the dot on its i, and Greek drops its accents.
    pub fn in_capitals(&self, text: &str) -> String {
        let language = self.tag.as_ref().unwrap_or(&UNKNOWN);
        CaseMapper::new().uppercase_to_string(text, language).into_owned()
    }

    /// With a capital for its first letter.
    pub fn capitalised(&self, text: &str) -> String {
        let language = self.tag.as_ref().unwrap_or(&UNKNOWN);
        let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
        let first = CaseMapper::new().titlecase_segment_with_only_case_data_to_string(
            first,
            language,
            Default::default(),
        );
        first.into_owned() + rest
    }
}
