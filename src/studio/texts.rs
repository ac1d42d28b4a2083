//! Reading, checking and saving a text that the user edits: the spec, or a file that a setting names.

use super::Editing;
use super::actions::Done;
use super::file_names::{is_within, normalised};
use super::history::UndoStep;
use super::messages;
use super::spec_file::SpecFile;
use super::store::FileChange;
use crate::error::{Error, Place, Result, quoted};
use crate::named::{Named, place_among};
use crate::spec::editing::{Form, Outline, text_files};
use crate::spec::{BookKey, Overrides, Spec};
use crate::world::{File, Limit, WithFile, text_of};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::sync::Arc;

/// A browser's box is slow with more.
const EDITABLE: Limit = Limit { what: "a text that is edited here", mebibytes: 1 };

#[derive(Deserialize)]
pub struct TextRequest {
    /// None for the spec.
    name: Option<String>,
    text: String,
    /// What the file held when the typing began; none if it was not there.
    seen: Option<String>,
    /// The one in view.
    book: Option<String>,
}

impl Editing {
    /// The spec, or else the file called `name` if that is ours to read and write.
    fn text_file(&self, name: Option<&str>) -> Result<File> {
        let spec = self.builds.file();
        let Some(name) = name else { return Ok(spec) };
        let named = text_files(&self.outline(&self.spec()?)?);
        let (path, folder) = (normalised(name), spec.folder());
        if !named.iter().any(|own| normalised(own) == path) || folder.file(&path).is_same_as(&spec)
        {
            let message = format!("{} is not a text that any book uses", quoted(name));
            return Err(Error::request(message).hint("add it to a book first"));
        }
        if !is_within(&path, &folder, &**self.builds.store()) {
            let message =
                format!("{} is outside the book's folder, or is reached by a link", quoted(name));
            return Err(Error::request(message).hint("add the file itself, and edit that copy"));
        }
        Ok(folder.file(&path))
    }

    /// None if there is no such file.
    pub fn text(&self, name: Option<&str>) -> Result<Option<String>> {
        Ok(stored(&self.text_file(name)?)?.map(|stored| stored.text))
    }

    /// The first error that would be in the file, if it held the text; null if there would be none.
    pub fn check_text(&self, TextRequest { name, text, book, .. }: TextRequest) -> Result<Json> {
        let File { world, path } = self.text_file(name.as_deref())?;
        let checked = path.display().to_string();
        let world = Arc::new(WithFile { rest: world, path, bytes: text.into() });
        let spec = Spec::load(&File { world, path: self.builds.path.clone() });
        let resolved = spec.and_then(|spec| {
            let book = book.as_deref().filter(|&book| spec.check_name(Some(book)).is_ok());
            spec.book(book, Overrides::default())
        });
        let Err(error) = resolved else { return Ok(Json::Null) };
        let is_here = match error.place() {
            Some(place) => normalised(&place.file) == normalised(&checked),
            None => name.is_none(),
        };
        if !is_here {
            return Ok(Json::Null);
        }
        let at =
            |Place { line, column, .. }| json!({ "line": line, "column": column.unwrap_or(1) });
        let mut fault = messages::problem(&error, None);
        (fault["file"], fault["at"]) = (checked.into(), error.place().map(at).into());
        Ok(fault)
    }

    /// A text with errors is saved too, so that they can be mended one by one.
    pub fn save_text(&self, request: TextRequest) -> Result<Done> {
        self.change(|history| {
            let file = self.text_file(request.name.as_deref())?;
            let name = file.path.file_name().unwrap_or_default().display().to_string();
            check_can_be_stored(&request.text)?;
            let old = stored(&file)?;
            let text = match &old {
                Some(old) => {
                    request.merged_with(&old.text, &file).ok_or_else(|| overtaken(&name))?
                }
                None => request.text.clone(),
            };
            let notice = (text != request.text)
                .then(|| format!("{name} was changed meanwhile, and now has both changes."));
            let book = match (&request.name, &old) {
                (None, Some(old)) => same_book(request.book.as_deref(), &old.text, &text, &file),
                _ => request.book.clone(),
            };
            let renamings = match (&request.name, &old) {
                (None, Some(old)) => renamings(&old.text, &text, &file),
                _ => vec![],
            };
            let mut files = vec![match old {
                Some(old) => {
                    let after = Some(old.with_text(&text, &file.path)?);
                    FileChange { path: file.path, before: Some(old.bytes), after }
                }
                None => FileChange::creation(file.path, text),
            }];
            for [old, new] in renamings {
                self.move_lock_too(&old, &new, &mut files)?;
            }
            let (label, books) =
                (format!("the editing of {name}"), [request.book.clone(), book.clone()]);
            history.take(UndoStep { label, files, books }, false)?;
            Ok(Done { book, notice, ..Done::default() })
        })
    }
}

impl TextRequest {
    /// The text, with whatever another program has changed since it was seen. None if the two clash.
    fn merged_with(&self, now: &str, file: &File) -> Option<String> {
        if self.seen.as_deref() == Some(now) || self.text == now {
            return Some(self.text.clone());
        }
        let merged = diffy::merge(self.seen.as_deref()?, &self.text, now).ok()?;
        // Changes to different lines can still clash, as when both add the same key.
        let is_sound = |text: &str| Spec::parse(text.into(), file).is_ok();
        let breaks_the_spec = self.name.is_none() && is_sound(&self.text) && !is_sound(&merged);
        (!breaks_the_spec).then_some(merged)
    }
}

/// None if there is no such file.
fn stored(file: &File) -> Result<Option<SpecFile>> {
    if !file.exists() {
        return Ok(None);
    }
    if !file.is_file() {
        return Err(Error::request(format!("{file} is not a file")));
    }
    let bytes = file.read(EDITABLE)?;
    Ok(Some(SpecFile { text: text_of(bytes.clone(), &file.path)?, bytes }))
}

/// What is saved must be fit to be opened again.
pub fn check_can_be_stored(text: &str) -> Result<()> {
    if text.contains('\0') {
        let error = Error::request("this text has a null character, which no text file can hold");
        return Err(error.hint("take out whatever was pasted from a file that is not text"));
    }
    EDITABLE.check("this text".as_ref(), text.len() as u64)
}

fn overtaken(name: &str) -> Error {
    Error::failure(format!("{name} was changed meanwhile, in the same place"))
        .hint("your text is above, and the other version is below")
}

/// The old and the new name of each book that has another name, and the same place and seed.
fn renamings(old: &str, new: &str, spec: &File) -> Vec<[String; 2]> {
    let (Ok(old), Ok(new)) = (Outline::parse(old, spec), Outline::parse(new, spec)) else {
        return vec![];
    };
    let seed = |outline, name| Some(Form::of(outline, name)?.values[BookKey::Seed.name()].take());
    let (old_names, new_names) = (old.names(), new.names());
    let pairs = old_names.iter().zip(&new_names).filter(|&(was, is)| {
        !new_names.contains(was) && !old_names.contains(is) && seed(&old, was) == seed(&new, is)
    });
    pairs.map(|(was, is)| [was.clone(), is.clone()]).collect()
}

/// The book to show after the spec has changed from `old` to `new`. The text may have renamed or
/// removed the one `in_view`, and then the book in its place is shown.
fn same_book(in_view: Option<&str>, old: &str, new: &str, spec: &File) -> Option<String> {
    let names = |text| Outline::parse(text, spec).map(|own| own.names()).unwrap_or_default();
    let (old, new) = (names(old), names(new));
    let place = in_view.and_then(|name| place_among(&new, name).or(place_among(&old, name)));
    new.get(place.unwrap_or(0)).or(new.last()).cloned().or(in_view.map(Into::into))
}
