//! Storing the user's files in the spec's folder, within limits.

use super::Editing;
use super::history::UndoStep;
use super::placement::{FirstNames, Upload, UploadPlan, UploadPlanner};
use crate::error::{Error, Result, quoted};
use crate::named::list;
use crate::spec::Files;
use crate::world::{File, Limit, locked};

/// All that one run stores.
const MOST_MEBIBYTES: u64 = 1024;
/// A folder may hold thousands of pictures, and no one could choose among more.
const MOST_LISTED: usize = 300;

#[derive(Default)]
pub struct Uploads {
    stored_bytes: u64,
    first_names: FirstNames,
}

/// How large a file of this name may be.
pub fn limit(name: &str) -> Result<Limit> {
    Files::limit_for(name).ok_or_else(|| {
        let endings = list(Files::all_endings().iter().map(|ending| format!(".{ending}")), "or");
        Error::request(format!("a book has no use for {}", quoted(name)))
            .hint(format!("its name should end in {endings}"))
    })
}

impl Editing {
    /// Only a change to a file that was there is a step to undo.
    pub fn add_file(&self, upload: &Upload) -> Result<UploadPlan> {
        let Upload { name, bytes, book, .. } = upload;
        limit(name)?.check(name.as_ref(), bytes.len() as u64)?;
        if bytes.is_empty() {
            return Err(
                Error::request(format!("{} is empty", quoted(name))).hint("choose another file")
            );
        }
        self.change(|history| {
            let spec = self.builds.file();
            let outline = self.spec().and_then(|spec| self.outline(&spec)).ok();
            let mut uploads = locked(&self.uploads);
            let mut plan = UploadPlanner::new(
                upload,
                &spec,
                &**self.builds.store(),
                outline.as_ref(),
                &uploads.first_names,
            )
            .place()?;
            let files = std::mem::take(&mut plan.files);

            let total =
                uploads.stored_bytes + if files.is_empty() { 0 } else { bytes.len() as u64 };
            check_total(total)?;
            let books = [Some(book.clone()), Some(book.clone())];
            let step = UndoStep { label: format!("the new {}", plan.name), files, books };
            if step.files.iter().any(|change| change.before.is_some()) {
                history.take(step, false)?;
            } else {
                step.take(self.builds.store())?;
            }
            uploads.stored_bytes = total;
            uploads.first_names.insert(plan.name.clone(), name.clone());
            Ok(plan)
        })
    }
}

fn check_total(bytes: u64) -> Result<()> {
    if bytes <= MOST_MEBIBYTES << 20 {
        return Ok(());
    }
    let message = format!("one run of the studio stores at most {MOST_MEBIBYTES} MiB of files");
    Err(Error::failure(message).hint("start the studio again, and then add this one"))
}

/// The names of the files beside `spec` that some key can take.
pub fn choosable(spec: &File) -> Vec<String> {
    let files = spec.folder().files().into_iter().filter(|file| !file.is_same_as(spec));
    let names = files.filter_map(|file| {
        let name = file.path.file_name()?.to_str()?.to_owned();
        (!name.starts_with('.') && Files::limit_for(&name).is_some() && file.is_file())
            .then_some(name)
    });
    names.take(MOST_LISTED).collect()
}
