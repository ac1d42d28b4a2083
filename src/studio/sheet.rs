//! The quick sheet: one page of fresh puzzles, which belongs to no book and is stored nowhere.

use super::routes::PDF;
use super::{Call, Editing, Reply};
use crate::edition::{self, Edition, Part};
use crate::error::Result;
use crate::kinds::{Board, KindRef};
use crate::named::Named;
use crate::spec::{Given, LooseSheet, Offered, Overrides, Spec};
use serde_json::json;

/// The settings that a request may give. None of them can name a file.
const KEYS: [&str; 6] = ["kind", "level", "paper", "answers", "large_print", "seed"];

impl Editing {
    /// Its page of puzzles, and what the form for it needs.
    pub fn sheet_preview(&self, call: &Call) -> Result<Reply> {
        let sheet = self.sheet(call)?;
        Ok(Reply::json(&json!({
            "picture": sheet.svg(Part::Interior, sheet.layout.placed[0].page)?,
            "puzzles": sheet.manuscript.puzzles.len(),
            "pages": sheet.layout.pages.page_count,
            "paper": call.text("paper").unwrap_or(self.paper.into()),
        })))
    }

    pub fn sheet_pdf(&self, call: &Call) -> Result<Reply> {
        Ok(Reply::new(PDF, self.sheet(call)?.pdf(Part::Interior, &call.monitor)?))
    }

    fn sheet(&self, call: &Call) -> Result<Edition> {
        let given = KEYS.map(|key| (key, call.text(key)));
        let given = given.iter().filter_map(|(key, value)| Some((*key, value.as_deref()?)));
        let usual = [("paper", self.paper), ("answers", "none")].into_iter();
        let usual = usual.filter(|(key, _)| call.text(key).is_none());
        let options: Vec<(&str, &str)> = usual.chain(given).collect();
        let with_count = |count: Option<usize>| {
            let count = count.map(|count| count.to_string());
            let mut options = options.clone();
            options.extend(count.as_deref().map(|count| ("count", count)));
            let folder = self.file_of_no_folder().folder();
            let spec = Spec::from_options("sheet", &options, Given::AsFlags, folder)?;
            let sheet = Some(LooseSheet { command: None });
            spec.book(None, Overrides { sheet, ..Overrides::default() })
        };
        Edition::compose(with_count(Some(edition::filling_count(with_count)?))?, &call.monitor)
    }
}

/// The levels that each kind has at its usual size.
pub fn levels() -> serde_json::Value {
    let levels = |&kind: &KindRef| {
        let levels = Board::of_size(kind, kind.usual_size()).offer().levels;
        (kind.id(), json!(Vec::from_iter(levels.into_iter().map(Offered::of))))
    };
    KindRef::all().iter().map(levels).collect()
}
