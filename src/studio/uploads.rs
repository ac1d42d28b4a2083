//! The user's files, put directly in the spec's folder under names that nothing there has.

use super::history::contents;
use crate::disk::Staged;
use crate::error::{Error, Result, quoted};
use crate::named::list;
use crate::spec::{Files, is_plain_file_name};
use crate::world::{File, Folder, Limit, locked};
use std::sync::Mutex;

/// All that one run stores.
const MOST_MEBIBYTES: u64 = 1024;
const LONGEST_STEM: usize = 80;
/// A folder may hold thousands of pictures, and no one could choose among more.
const MOST_LISTED: usize = 300;

#[derive(Default)]
pub struct Uploads {
    stored_bytes: Mutex<u64>,
}

/// How large a file of this name may be.
pub fn limit(name: &str) -> Result<Limit> {
    Files::limit_for(name).ok_or_else(|| {
        let endings = list(Files::all_endings().iter().map(|ending| format!(".{ending}")), "or");
        Error::request(format!("a book has no use for {}", quoted(name)))
            .hint(format!("its name should end in {endings}"))
    })
}

/// The stem and the ending of a name, without any folder or anything that some system forbids.
fn plain_name(name: &str) -> (String, &str) {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_plain = |symbol: char| symbol.is_alphanumeric() || " -_.()".contains(symbol);
    let stem: String = stem.chars().map(|own| if is_plain(own) { own } else { '-' }).collect();
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].trim_matches(['.', ' ', '-']);
    let stem = if is_plain_file_name(stem) { stem.into() } else { format!("file-{stem}") };
    (stem, ending)
}

impl Uploads {
    /// Returns the name that the file has. One that is there already is used as it is.
    pub fn store(&self, name: &str, bytes: &[u8], folder: &Folder) -> Result<String> {
        limit(name)?.check(name.as_ref(), bytes.len() as u64)?;
        if bytes.is_empty() {
            return Err(
                Error::request(format!("{} is empty", quoted(name))).hint("choose another file")
            );
        }
        let mut stored_bytes = locked(&self.stored_bytes);
        let (stem, ending) = plain_name(name);
        let mut name = format!("{stem}.{ending}");
        for number in 2.. {
            let file = folder.file(&name);
            if !file.exists() {
                break;
            }
            if file.is_file() && contents(&file.path).is_ok_and(|own| own.as_deref() == Some(bytes))
            {
                return Ok(name);
            }
            name = format!("{stem}-{number}.{ending}");
        }
        if *stored_bytes + bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            let message =
                format!("one run of the studio stores at most {MOST_MEBIBYTES} MiB of files");
            return Err(
                Error::failure(message).hint("copy this one into the spec's folder yourself")
            );
        }
        Staged::bytes(&folder.file(&name).path, bytes)?.create()?;
        *stored_bytes += bytes.len() as u64;
        Ok(name)
    }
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
