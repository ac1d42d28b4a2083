//! Words with several forms: plurals by CLDR's categories, and a month's two forms.

use super::languages::BuiltIn;
use super::template::placeholders;
use crate::named::capitalised;
use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};
use std::collections::BTreeMap;

/// The plural form for any number whose own form is not given.
pub const OTHER: &str = "other";
/// In the order of [`PluralCategory`].
pub const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", OTHER];

/// A month's name in a date, as in the Polish `1 stycznia`.
pub const IN_DATE: &str = "in_date";
/// A month's name with no day beside it, as in the Polish `styczeń 2027`.
const ALONE: &str = "alone";
pub const MONTH_FORMS: [&str; 2] = [ALONE, IN_DATE];

/// The placeholders that can hold a number. The first of these that a word has chooses its plural.
const NUMBERS: [&str; 6] = ["count", "result", "number", "page", "size", "digit"];

/// The text for one key.
#[derive(Debug, Clone, Hash)]
pub struct Translation {
    /// What is printed where no form applies.
    pub text: String,
    /// By their names. Most words have none.
    pub forms: BTreeMap<String, String>,
}

impl Translation {
    pub fn of_forms(forms: BTreeMap<String, String>) -> Self {
        let text = forms.get(OTHER).or(forms.get(ALONE)).cloned().unwrap_or_default();
        Self { text, forms }
    }

    pub fn form(&self, name: &str) -> &str {
        self.forms.get(name).unwrap_or(&self.text)
    }
}

impl From<String> for Translation {
    fn from(text: String) -> Self {
        Self { text, forms: BTreeMap::new() }
    }
}

pub fn is_form(name: &str) -> bool {
    PLURAL_FORMS.contains(&name) || MONTH_FORMS.contains(&name)
}

/// The forms that the word for `key` may have, in some language.
pub fn forms_of(key: &str) -> &'static [&'static str] {
    if capitalised(key).parse::<time::Month>().is_ok() {
        &MONTH_FORMS
    } else if number_placeholder(key).is_some() {
        &PLURAL_FORMS
    } else {
        &[]
    }
}

/// The placeholder whose value chooses among the plural forms of the word for `key`.
pub fn number_placeholder(key: &str) -> Option<&'static str> {
    let english = &BuiltIn::ENGLISH.dictionary().get(key)?.text;
    NUMBERS.into_iter().find(|number| placeholders(english).any(|name| name == *number))
}

/// A language's rules for plurals. Those of English serve where no language is named.
pub struct Plurals(PluralRules);

impl Plurals {
    pub fn of(language: Option<&LanguageIdentifier>) -> Self {
        let english = icu_locale_core::langid!("en");
        let rules = PluralRules::try_new_cardinal(language.unwrap_or(&english).into());
        Self(rules.expect("CLDR's root rules serve for any language that it lacks"))
    }

    /// The forms that the language tells apart.
    pub fn forms(&self) -> Vec<&'static str> {
        self.0.categories().map(form_name).collect()
    }

    pub fn form_for(&self, number: usize) -> &'static str {
        form_name(self.0.category_for(number))
    }
}

fn form_name(category: PluralCategory) -> &'static str {
    PLURAL_FORMS[category as usize]
}
