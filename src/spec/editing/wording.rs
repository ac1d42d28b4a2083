//! The words that a book prints where it has none of its own, for a form to offer.

use super::outline::Outline;
use crate::draw::Readers;
use crate::error::Result;
use crate::named::Named;
use crate::spec::table::get;
use crate::spec::{language, look};
use crate::text::{MONTH_FORMS, Plurals, Word, WordPath, Words, forms_of};
use serde::Serialize;
use std::collections::BTreeMap;

/// So many numbers show what a plural form is for.
const EXAMPLES: usize = 4;
/// Every form that a book's counts can have comes up below this.
const LARGEST_EXAMPLE: usize = 200;

#[derive(Serialize)]
pub struct Vocabulary {
    tag: Option<String>,
    /// In the order of a language file, which keeps like with like.
    words: Vec<UsualWord>,
    plurals: Vec<PluralForm>,
}

#[derive(Serialize)]
struct UsualWord {
    key: String,
    text: String,
    forms: BTreeMap<&'static str, String>,
    /// The sort of forms that it may be given.
    has: Option<&'static str>,
}

#[derive(Serialize)]
struct PluralForm {
    form: &'static str,
    numbers: Vec<usize>,
}

impl Vocabulary {
    /// It needs only the book's language and theme, so it is there even while the book has an error.
    /// English stands in for a language that cannot be read.
    pub fn of(outline: &Outline, name: &str) -> Self {
        let words = outline.index(name).and_then(|book| usual_words(outline, book).ok());
        let words = words.as_ref().unwrap_or(Words::english());
        // Only a sheet from the command line prints how to get its answers.
        let keys = WordPath::all()
            .iter()
            .map(WordPath::flat_key)
            .filter(|key| key != Word::ForAnswers.name());
        Self {
            tag: words.tag.as_ref().map(ToString::to_string),
            words: keys.map(|key| UsualWord::of(key, words)).collect(),
            plurals: plural_forms(&Plurals::of(words.tag.as_ref())),
        }
    }
}

fn usual_words(outline: &Outline, book: usize) -> Result<Words> {
    let (keys, folder) = (outline.draft(book).book, outline.file.folder());
    let theme = look::theme(&keys.theme().0, &folder);
    let is_for_children = theme.is_ok_and(|theme| theme.readers == Readers::Children);
    let language = get(&keys.language).map(|name| name.0);
    language::load(language.as_deref(), is_for_children, &folder)
}

impl UsualWord {
    fn of(key: String, words: &Words) -> Self {
        let possible = forms_of(&key);
        let given =
            |&form: &&'static str| Some((form, words.find(&format!("{key}.{form}"))?.into()));
        Self {
            text: words.find(&key).unwrap_or_default().into(),
            forms: possible.iter().filter_map(given).collect(),
            has: match possible {
                [] => None,
                forms if forms == MONTH_FORMS => Some("month"),
                _ => Some("plurals"),
            },
            key,
        }
    }
}

fn plural_forms(plurals: &Plurals) -> Vec<PluralForm> {
    let with_examples = |form| {
        let numbers = (0..LARGEST_EXAMPLE).filter(|&number| plurals.form_for(number) == form);
        PluralForm { form, numbers: numbers.take(EXAMPLES).collect() }
    };
    plurals.forms().into_iter().map(with_examples).collect()
}
