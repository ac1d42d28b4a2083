//! What an added file is to its book: a new file, a new version of one, or a picture in a page.

use super::file_names::{
    free_name, holds, is_same_name, is_within, name_for_old, normalised, split_folder,
};
use super::page_pictures;
use super::store::{FileChange, Store};
use crate::error::{Error, Result, quoted};
use crate::spec::editing::{Outline, is_markdown};
use crate::world::{File, Folder, Limit};
use serde::Serialize;
use std::collections::HashMap;

/// A file that the user has given to one setting.
pub struct Upload<'a> {
    pub name: String,
    pub bytes: &'a [u8],
    pub book: String,
    /// What that setting names now.
    pub held: Vec<String>,
    /// The pages that came with it, as they have been stored.
    pub companions: Vec<String>,
}

/// Where a file goes. The setting is told all but the `files`.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct UploadPlan {
    pub name: String,
    /// The file that it takes the place of in the setting, if that keeps its own name.
    pub supersedes: Option<String>,
    /// It is a picture in a Markdown page, and so is no page itself.
    pub is_in_a_page: bool,
    /// Empty if the folder has this very file already.
    #[serde(skip)]
    pub files: Vec<FileChange>,
    pub notice: Option<String>,
}

/// One file that a book reads.
struct FileUse {
    /// Normalised, from the spec's folder.
    path: String,
    /// By the book that the file is for, or by another edition of that.
    is_ours: bool,
    /// The page that shows it, and its path as that page has it.
    page: Option<(String, String)>,
}

/// The name that each added file came with, by the path that it was stored at. Only this tells the
/// studio's own `logo-2.png` from a user's `chapter-2.md`.
pub type FirstNames = HashMap<String, String>;

pub struct UploadPlanner<'a> {
    upload: &'a Upload<'a>,
    spec: &'a File,
    store: &'a dyn Store,
    folder: Folder,
    uses: Vec<FileUse>,
    first_names: &'a FirstNames,
}

impl<'a> UploadPlanner<'a> {
    /// `outline` is none where the spec is missing or is not TOML.
    pub fn new(
        upload: &'a Upload,
        spec: &'a File,
        store: &'a dyn Store,
        outline: Option<&Outline>,
        first_names: &'a FirstNames,
    ) -> Self {
        let mut planner =
            Self { upload, spec, store, folder: spec.folder(), uses: vec![], first_names };
        for page in &upload.companions {
            planner.note_use(page, true);
        }
        let Some(outline) = outline else { return planner };
        for book in outline.names() {
            let is_ours = outline.source_of(&book) == outline.source_of(&upload.book);
            outline.files_named_by(&book).iter().for_each(|path| planner.note_use(path, is_ours));
        }
        planner
    }

    fn note_use(&mut self, path: &str, is_ours: bool) {
        let path = normalised(path);
        let text = is_markdown(&path).then(|| self.folder.file(&path).read_text(Limit::TEXT_PAGES));
        for written in page_pictures::paths(&text.and_then(Result::ok).unwrap_or_default()) {
            let picture = normalised(&format!("{}{written}", split_folder(&path).0));
            self.uses.push(FileUse { path: picture, is_ours, page: Some((path.clone(), written)) });
        }
        self.uses.push(FileUse { path, is_ours, page: None });
    }

    pub fn place(&self) -> Result<UploadPlan> {
        let is_held = |own: &&FileUse| own.is_ours && own.page.is_none() && self.holds(&own.path);
        if let Some(earlier) = self.namesake(self.uses.iter().filter(is_held)) {
            return self.new_version(earlier);
        }
        let is_wanted = |own: &&FileUse| {
            own.page.as_ref().is_some_and(|(page, _)| {
                let is_missing = !self.folder.file(&own.path).exists();
                self.came_with(page) || (own.is_ours && (is_missing || self.holds(page)))
            })
        };
        match self.namesake(self.uses.iter().filter(is_wanted)) {
            Some(picture @ FileUse { page: Some((page, written)), .. }) => {
                Ok(UploadPlan { is_in_a_page: true, ..self.picture_in(page, written, picture)? })
            }
            _ => Ok(self.new_file("")),
        }
    }

    fn holds(&self, path: &str) -> bool {
        self.upload.held.iter().any(|held| normalised(held) == path)
    }

    fn came_with(&self, page: &str) -> bool {
        self.upload.companions.iter().any(|own| normalised(own) == page)
    }

    /// The one of `uses` that was stored from a file of the upload's name.
    fn namesake<'u>(&self, uses: impl Iterator<Item = &'u FileUse> + Clone) -> Option<&'u FileUse> {
        let name = &self.upload.name;
        let same = uses.clone().find(|own| is_same_name(&own.path, name));
        let came_as = |own: &&FileUse| {
            self.first_names.get(&own.path).is_some_and(|first| is_same_name(first, name))
        };
        same.or_else(|| uses.clone().find(came_as))
    }

    fn new_version(&self, earlier: &FileUse) -> Result<UploadPlan> {
        if let Some(plan) = self.in_place_of(earlier, true)? {
            return Ok(plan);
        }
        let mut plan = self.new_file("");
        let (old, new) = (&earlier.path, &plan.name);
        plan.notice = Some(format!("This book now has {new}. {old} is left as it was."));
        let held = self.upload.held.iter().find(|held| normalised(held) == *old);
        plan.supersedes = held.cloned();
        Ok(plan)
    }

    /// Where the picture cannot have the path that the page gives, the page is changed to suit.
    fn picture_in(&self, page: &str, written: &str, picture: &FileUse) -> Result<UploadPlan> {
        // A page that is new to the setting says nothing of whose picture has that name already.
        if let Some(plan) = self.in_place_of(picture, self.holds(page))? {
            return Ok(plan);
        }
        let mut plan = self.new_file(split_folder(page).0);
        let (_, name) = split_folder(&plan.name);
        let file = self.folder.file(page);
        let text = page_pictures::renamed(&file.read_text(Limit::TEXT_PAGES)?, written, name);
        let Some(text) = text.filter(|_| is_within(page, &self.folder, self.store)) else {
            let message = format!("{page} looks for {}, which cannot be written", quoted(written));
            return Err(
                Error::request(message).hint("give the picture a new name, in the page too")
            );
        };
        let before = Some(file.read(Limit::TEXT_PAGES)?);
        plan.files.push(FileChange { path: file.path, before, after: Some(text.into()) });
        plan.notice = Some(format!("The picture is stored as {name}, and {page} names it so."));
        Ok(plan)
    }

    /// None if the file that is there must stay: another book reads it, or it is not ours to write.
    fn in_place_of(&self, old: &FileUse, may_replace: bool) -> Result<Option<UploadPlan>> {
        let file = self.folder.file(&old.path);
        if holds(&file, self.upload.bytes) {
            return Ok(Some(self.at(old.path.clone())));
        }
        if !is_within(&old.path, &self.folder, self.store) || file.is_same_as(self.spec) {
            return Ok(None);
        }
        if !file.exists() {
            return Ok(Some(self.at(old.path.clone())));
        }
        // A page that two books share has the same pictures in both.
        let is_another_s = |other: &FileUse| {
            !other.is_ours
                && other.path == old.path
                && (old.page.is_none() || other.page != old.page)
        };
        if !may_replace || self.uses.iter().any(is_another_s) {
            return Ok(None);
        }
        let (name, aside) = (old.path.clone(), name_for_old(&old.path, &self.folder));
        let before = file.read(Limit::PUZZLES)?;
        let after = Some(self.upload.bytes.into());
        let files = vec![
            FileChange::creation(self.folder.file(&aside).path, before.clone()),
            FileChange { path: file.path, before: Some(before), after },
        ];
        let notice = Some(format!("{name} is replaced. The old one is kept as {aside}."));
        Ok(Some(UploadPlan { name, files, notice, ..UploadPlan::default() }))
    }

    fn new_file(&self, subfolder: &str) -> UploadPlan {
        self.at(free_name(subfolder, &self.upload.name, self.upload.bytes, &self.folder))
    }

    /// `name` is free, or has this very file.
    fn at(&self, name: String) -> UploadPlan {
        let file = self.folder.file(&name);
        let change = (!file.exists()).then(|| FileChange::creation(file.path, self.upload.bytes));
        UploadPlan { name, files: Vec::from_iter(change), ..UploadPlan::default() }
    }
}
