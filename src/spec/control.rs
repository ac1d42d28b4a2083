//! How a form asks for each key. A type of value has a usual control, and a key may name another.

use super::cover_design::COVER_DESIGNS;
use super::page_files::PageFileType;
use super::patterns::PATTERNS;
use super::starters::headline;
use crate::draw::THEMES;
use crate::named::{Named, capitalised, label};
use crate::text::LANGUAGES;
use crate::world::Limit;
use serde::Serialize;
use serde_json::Value as Json;

/// A key, as a form shows it.
#[derive(Debug, Clone, Serialize)]
pub struct Definition {
    pub key: &'static str,
    pub label: String,
    pub help: &'static str,
    pub default: Option<&'static str>,
    pub control: Control,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Control {
    /// A line of the user's own words.
    Text,
    /// A line of the user's own words, where an empty line means something other than none.
    TextOrBlank,
    Paragraphs,
    /// One text or several, each on its line.
    Texts,
    /// A list that is typed or pasted, or else files that hold one.
    WordList(Choices),
    /// A name that files take, so it is changed only once it is typed in full.
    Name,
    /// A number, a length, a range or the like, spelt as in a spec.
    Measure {
        examples: Vec<String>,
        /// A comma in a number here is between its thousands, and is no decimal point.
        #[serde(skip)]
        is_whole: bool,
    },
    /// Some short values, with commas between them.
    Series,
    Switch,
    Colour,
    Date,
    Choice(Choices),
    /// Any number of choices, in order.
    List(Choices),
    /// A number for each level.
    Mix,
    Table {
        keys: Vec<Definition>,
    },
    /// Words of the user's own, in place of any of these.
    Words(Choices),
}

#[derive(Debug, Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    pub built_in: Vec<Offered>,
    /// Those of the user's files that can be chosen.
    pub endings: Vec<&'static str>,
    /// The spec's other books can be chosen.
    pub has_books: bool,
    /// In a list, one that is built in can have no others beside it.
    pub is_built_in_alone: bool,
    /// An example of what can be typed besides, if anything can.
    pub other: Option<&'static str>,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Offered {
    pub value: String,
    pub label: String,
    pub about: Option<String>,
    /// In a list, it can have no others beside it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_alone: bool,
}

impl Offered {
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        Self { value: value.into(), label: label.into(), about: None, is_alone: false }
    }

    pub fn of(value: impl Named) -> Self {
        Self::new(value.name(), value.label())
    }

    /// A starter, a theme or a design, as its first line describes it.
    pub fn template(name: &str, text: &str) -> Self {
        let (title, about) = headline(text);
        Self { about: Some(capitalised(about)), ..Self::new(name, title) }
    }
}

/// A sort of file that a spec can name.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Files {
    Pages,
    Pictures,
    Fonts,
    Templates,
    Puzzles,
    WordLists,
}

impl Files {
    const ALL: [Files; 6] = [
        Files::Pictures,
        Files::Pages,
        Files::Fonts,
        Files::Templates,
        Files::Puzzles,
        Files::WordLists,
    ];

    pub(super) fn endings(self) -> Vec<&'static str> {
        let pages = PageFileType::ENDINGS.into_iter();
        match self {
            Files::Pages => pages.map(|(ending, _)| ending).collect(),
            Files::Pictures => pages
                .filter(|&(_, file_type)| file_type == PageFileType::Picture)
                .map(|(ending, _)| ending)
                .collect(),
            Files::Fonts => vec!["ttf", "otf", "woff2", "woff"],
            Files::Templates => vec!["toml"],
            Files::WordLists => vec!["txt", "csv", "tsv"],
            Files::Puzzles => {
                vec![
                    "txt",
                    "csv",
                    "tsv",
                    "json",
                    "jsonl",
                    "sdk",
                    "sdm",
                    "sdx",
                    "sav",
                    "ss",
                    "opensudoku",
                    "xml",
                    "tex",
                ]
            }
        }
    }

    pub fn all_endings() -> Vec<&'static str> {
        let mut all: Vec<&str> = Self::ALL.into_iter().flat_map(Self::endings).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The most that is read of a file called `name`; none if no key takes such a file.
    pub fn limit_for(name: &str) -> Option<Limit> {
        let (_, ending) = name.rsplit_once('.')?;
        let ending = ending.to_lowercase();
        let files = Self::ALL.into_iter().find(|files| files.endings().contains(&&*ending))?;
        Some(match files {
            Files::Pages if PageFileType::of(name) == Some(PageFileType::Pdf) => Limit::PDF,
            Files::Pages => Limit::TEXT_PAGES,
            Files::Pictures | Files::Fonts => Limit::MEDIA,
            Files::Templates => Limit::SPEC,
            Files::Puzzles | Files::WordLists => Limit::PUZZLES,
        })
    }
}

impl Choices {
    pub fn among(built_in: impl IntoIterator<Item = Offered>) -> Self {
        Self { built_in: built_in.into_iter().collect(), ..Self::default() }
    }

    pub fn named<T: Named>() -> Self {
        Self::among(T::all().iter().copied().map(Offered::of))
    }

    pub fn files(files: Files) -> Self {
        Self::default().or(files)
    }

    pub fn books() -> Self {
        Self { has_books: true, ..Self::default() }
    }

    pub fn or(self, files: Files) -> Self {
        Self { endings: files.endings(), ..self }
    }

    fn templates(templates: &[(&str, &str)]) -> Self {
        Self::among(templates.iter().map(|&(name, text)| Offered::template(name, text)))
    }
}

impl Control {
    /// For a type with no control of its own: a box to type in, with its schema's examples.
    pub fn typed(schema: &Json) -> Self {
        fn examples(schema: &Json) -> Vec<String> {
            let items = |key: &str| schema[key].as_array().into_iter().flatten();
            let text = |example: &Json| example.as_str().map_or(example.to_string(), Into::into);
            let own = items("examples").chain(items("enum")).map(text);
            own.chain(items("anyOf").flat_map(examples)).collect()
        }
        let is_whole = [schema, &schema["anyOf"][0]].iter().any(|own| own["type"][0] == "integer");
        Control::Measure { examples: examples(schema), is_whole }
    }

    pub fn file(files: Files) -> Self {
        Control::Choice(Choices::files(files))
    }

    pub fn theme() -> Self {
        Control::Choice(Choices::templates(THEMES).or(Files::Templates))
    }

    pub fn design() -> Self {
        Control::Choice(Choices::templates(COVER_DESIGNS).or(Files::Templates))
    }

    pub fn language() -> Self {
        let mut built_in = Vec::from_iter(
            LANGUAGES.iter().map(|language| Offered::new(language.tag, language.name)),
        );
        // These choose British or American words. English itself is the first.
        let regions = [("en-GB", "English (UK)"), ("en-US", "English (US)")];
        built_in.splice(1..1, regions.map(|(tag, name)| Offered::new(tag, name)));
        Control::Choice(Choices::among(built_in).or(Files::Templates))
    }

    pub fn patterns() -> Self {
        let names = ["any"].into_iter().chain(PATTERNS.iter().map(|&(name, _)| name));
        let built_in = names.map(|name| Offered::new(name, label(name)));
        Control::List(Choices::among(built_in).or(Files::Puzzles))
    }

    pub fn originals() -> Self {
        let shifted = Offered::new("shifted", "The shifted grid");
        Control::Choice(Choices::among([shifted]).or(Files::Puzzles))
    }
}
