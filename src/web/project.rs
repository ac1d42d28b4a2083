//! A project as one file: a zip of its spec, its locks and its other files.

use super::SPEC;
use super::memory::name_of;
use crate::error::{Error, Result, quoted};
use crate::world::{Limit, decode};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::sync::Arc;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// A worker has 4 GiB at most, and holds a picture several times over while it makes a book.
const MOST_MEBIBYTES: u64 = 256;
const MOST_FILES: usize = 2000;

pub fn check_size(files: usize, bytes: u64) -> Result<()> {
    let limit = if files > MOST_FILES {
        format!("{MOST_FILES} files")
    } else if bytes > MOST_MEBIBYTES << 20 {
        format!("{MOST_MEBIBYTES} MiB")
    } else {
        return Ok(());
    };
    Err(Error::request(format!("a project in the browser holds at most {limit}"))
        .hint("use fewer or smaller files, or use puzzlebook on a computer"))
}

pub fn pack(files: &BTreeMap<String, Arc<[u8]>>) -> Result<Vec<u8>> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(vec![]));
        for (name, bytes) in files {
            // Most large files are pictures, which would only take longer for more effort.
            zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1)))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|cause| Error::failure(format!("the project cannot be packed: {cause}")))
}

/// The files of a zip, or of a spec alone, by their paths from the spec's folder.
pub fn unpack(name: &str, bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>> {
    if is_toml(name) {
        Limit::SPEC.check(name.as_ref(), bytes.len() as u64)?;
        return Ok([(SPEC.into(), bytes.into())].into());
    }
    let files = entries(name, bytes)?;
    let spec = match &specs_among(&files)[..] {
        [only] => only.clone(),
        [] => {
            let error = Error::request(format!("{} has no {SPEC} in it", quoted(name)));
            return Err(error.hint("choose a file from Save project, or a zip of a book's folder"));
        }
        [one, other, ..] => {
            let message = format!("{} has more than one project: {one} and {other}", quoted(name));
            return Err(Error::request(message).hint("zip each with its own files"));
        }
    };
    // A zip of a folder has that folder at its top.
    let folder = &spec[..spec.rfind('/').map_or(0, |slash| slash + 1)];
    let within = |(path, bytes): (String, Vec<u8>)| match path.strip_prefix(folder) {
        Some(_) if path == spec => Ok((SPEC.into(), bytes)),
        Some(inner) => Ok((inner.into(), bytes)),
        None => Err(Error::request(format!("{} lies outside the folder of {spec}", quoted(&path)))
            .hint("zip that folder alone, with all of the book's files in it")),
    };
    files.into_iter().map(within).collect()
}

fn is_toml(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml")
}

/// Each `books.toml` that is nearest the top, or else each TOML file that has a book.
fn specs_among(files: &BTreeMap<String, Vec<u8>>) -> Vec<String> {
    let usual = files.keys().filter(|path| path.rsplit('/').next() == Some(SPEC));
    let usual = usual.min_set_by_key(|path| path.matches('/').count());
    let has_book = |(path, bytes): &(&String, &Vec<u8>)| {
        is_toml(path) && decode(bytes.to_vec()).contains("[[book]]")
    };
    let others = files.iter().filter(has_book).map(|(path, _)| path);
    let candidates = if usual.is_empty() { others.collect() } else { usual };
    candidates.into_iter().cloned().collect()
}

fn entries(name: &str, bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        Error::request(format!("{} cannot be read as a zip: {cause}", quoted(name)))
            .hint("choose a file from Save project, or an ordinary zip with no password")
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes))
        .map_err(|_| unreadable(&"it is another sort of file, or is cut short"))?;
    let (mut files, mut total) = (BTreeMap::new(), 0);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|cause| unreadable(&cause))?;
        let written = entry.name().map_err(|cause| unreadable(&cause))?.replace('\\', "/");
        let path = name_of(written.as_ref()).filter(|_| !entry.is_symlink()).ok_or_else(|| {
            Error::request(format!("{} leads out of the project", quoted(&written)))
                .hint("zip the files themselves, in one folder")
        })?;
        // What systems and editors leave in a folder.
        let is_litter = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
        if written.ends_with('/') || is_litter {
            continue;
        }
        let size = entry.size();
        total = size.saturating_add(total);
        check_size(files.len() + 1, total)?;
        // One byte more than it claims shows a zip that lies about its sizes.
        let mut contents = vec![];
        entry.take(size + 1).read_to_end(&mut contents).map_err(|cause| unreadable(&cause))?;
        if contents.len() as u64 != size {
            return Err(unreadable(&format!("{} is damaged", quoted(&path))));
        }
        files.insert(path, contents);
    }
    Ok(files)
}
