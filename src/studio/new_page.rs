//! Storing a page that the user has written, and naming it in a setting, as one step.

use super::Editing;
use super::actions::Done;
use super::file_names::unused_name;
use super::history::UndoStep;
use super::store::FileChange;
use super::texts::check_can_be_stored;
use crate::error::{Error, Result};
use crate::spec::editing::{Action, Change, Edit, KeyPath, Outline, text_files};
use crate::spec::is_plain_file_name;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value as Json;

/// In characters. So much of a heading is enough to know a page by.
const LONGEST_STEM: usize = 28;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PageRequest {
    book: String,
    /// The values as the form showed them: the book's, or those that all books share.
    seen: Json,
    is_shared: bool,
    /// The setting that it is for.
    path: KeyPath,
    /// The pages that it follows, if that setting is a list.
    after: Option<Vec<String>>,
    text: String,
}

impl Editing {
    pub fn write_page(&self, request: PageRequest) -> Result<Done> {
        let PageRequest { book, seen, is_shared, path, after, text } = request;
        check_can_be_stored(&text)?;
        if text.trim().is_empty() {
            return Err(Error::request("this page is empty").hint("write something on it first"));
        }
        self.change(|history| {
            let (spec, file) = (self.spec()?, self.builds.file());
            let name = unused_name(&stem_for(&text), "md", &file.folder());
            let value = match after {
                Some(pages) => pages.into_iter().chain([name.clone()]).collect(),
                None => name.as_str().into(),
            };
            let changes = vec![Change { path, value }];
            let action = if is_shared { Action::SetShared(changes) } else { Action::Set(changes) };
            let edited = Edit { book, seen, action }.apply(&spec.text, &file)?;
            if !text_files(&Outline::parse(&edited.text, &file)?).contains(&name) {
                return Err(Error::request("this setting takes no page"));
            }
            let page = FileChange::creation(file.folder().file(&name).path, text);
            let files = vec![page, self.spec_change(spec, &edited.text)?];
            let (label, book) = (format!("the new page {name}"), Some(edited.book));
            history.take(UndoStep { label, files, books: [book.clone(), book.clone()] }, false)?;
            Ok(Done { book, changes: edited.changes, ..Done::default() })
        })
    }
}

/// `about-the-author` for a page whose first words are "# About the Author".
fn stem_for(text: &str) -> String {
    let line = text.lines().find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default();
    let line = line.to_lowercase().replace(['\'', '’'], "");
    let words =
        line.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut length = 0;
    let mut fitting = words.take_while(|word| {
        length += word.chars().count() + 1;
        length <= LONGEST_STEM + 1
    });
    Some(fitting.join("-")).filter(|stem| is_plain_file_name(stem)).unwrap_or("page".into())
}

#[cfg(test)]
#[test]
fn a_page_is_named_after_its_first_words() {
    for (text, stem) in [
        ("\n# About the *Author*\n\nWords.", "about-the-author"),
        ("For Gran, who’s taught me all that I know", "for-gran-whos-taught-me-all"),
        ("# ../../Über uns", "über-uns"),
        ("# Con", "page"),
        ("* * *", "page"),
    ] {
        assert_eq!(stem_for(text), stem);
    }
}
