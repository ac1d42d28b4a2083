//! Parsing a PDF file, and looking things up in it.

use super::error::{damaged, too_large};
use super::limits::OBJECT_MEBIBYTES;
use crate::draw::MediaError;
use lopdf::xref::XrefRecovery;
use lopdf::{DecompressError, Dictionary, Document, LoadOptions, Object, ObjectId, Stream};
use std::cell::Cell;

/// Readers look so far into a file for its header.
const HEADER_REACH: usize = 1024;

thread_local! {
    /// How many more bytes the object streams may unpack to; none once they have gone over.
    /// lopdf limits each stream but not their sum, and its filter cannot be a closure.
    static ROOM: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Calls `change` with every object of the file, and then with each one that is written within it.
pub fn change_each(file: &mut Document, mut change: impl FnMut(&mut Object)) {
    let mut waiting: Vec<&mut Object> = file.objects.values_mut().collect();
    while let Some(object) = waiting.pop() {
        change(object);
        match object {
            Object::Array(parts) => waiting.extend(parts),
            Object::Dictionary(entries) | Object::Stream(Stream { dict: entries, .. }) => {
                waiting.extend(entries.iter_mut().map(|(_, value)| value));
            }
            _ => {}
        }
    }
}

pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes.windows(5).take(HEADER_REACH).any(|start| start == b"%PDF-")
}

pub fn open(bytes: &[u8]) -> Result<Document, MediaError> {
    if !is_pdf(bytes) {
        return Err(MediaError::new("it is not a PDF", "export or print it as a PDF"));
    }
    let most = OBJECT_MEBIBYTES << 20;
    ROOM.set(Some(most));
    let options =
        LoadOptions { filter: Some(keep_if_room), ..LoadOptions::with_max_decompressed_size(most) };
    let loaded = Document::load_mem_with_options(bytes, options);
    if ROOM.get().is_none() || loaded.as_ref().is_err_and(is_over_limit) {
        return Err(too_large(OBJECT_MEBIBYTES));
    }
    let encrypted =
        MediaError::new("it is encrypted", "save a copy with no password and no restrictions");
    match loaded {
        Ok(file) if file.is_encrypted() || file.was_encrypted() => Err(encrypted),
        // A table that was guessed at may have lost objects, or found outdated ones.
        Ok(file) if file.xref_recovery != Some(XrefRecovery::Reconstructed) => Ok(file),
        Err(lopdf::Error::Decryption(_) | lopdf::Error::InvalidPassword) => Err(encrypted),
        _ => Err(damaged("it is cut short, or its table of objects is wrong")),
    }
}

pub fn is_over_limit(error: &lopdf::Error) -> bool {
    matches!(error, lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. }))
}

fn keep_if_room(id: ObjectId, object: &mut Object) -> Option<(ObjectId, Object)> {
    let Object::Stream(stream) = object else { return Some((id, object.clone())) };
    if stream.dict.has_type(b"ObjStm") {
        let room = ROOM.get()?;
        match stream.decompressed_content_with_limit(room) {
            Ok(data) => ROOM.set(room.checked_sub(data.len())),
            Err(error) if is_over_limit(&error) => ROOM.set(None),
            Err(_) => return None,
        }
        ROOM.get()?;
    }
    Some((id, object.clone()))
}

/// An entry, with any reference followed. PDF counts a null as no entry.
pub fn entry<'a>(file: &'a Document, about: &'a Dictionary, key: &[u8]) -> Option<&'a Object> {
    about.get_deref(key, file).ok().filter(|object| !matches!(object, Object::Null))
}

pub fn name<'a>(file: &'a Document, about: &'a Dictionary, key: &[u8]) -> Option<&'a [u8]> {
    entry(file, about, key)?.as_name().ok()
}

pub fn number(file: &Document, about: &Dictionary, key: &[u8]) -> Option<f32> {
    entry(file, about, key)?.as_float().ok()
}

pub fn dictionary<'a>(
    file: &'a Document,
    about: &'a Dictionary,
    key: &[u8],
) -> Option<&'a Dictionary> {
    entry(file, about, key)?.as_dict().ok()
}

pub fn as_dictionary<'a>(file: &'a Document, object: &'a Object) -> Option<&'a Dictionary> {
    resolved(file, object).ok()?.as_dict().ok()
}

/// The items of an array, or a lone object as the one item. References among them are kept.
pub fn items<'a>(file: &'a Document, about: &'a Dictionary, key: &[u8]) -> &'a [Object] {
    match (entry(file, about, key), about.get(key)) {
        (Some(Object::Array(items)), _) => items,
        (_, Err(_) | Ok(Object::Null)) => &[],
        (_, Ok(lone)) => std::slice::from_ref(lone),
    }
}

pub fn resolved<'a>(file: &'a Document, object: &'a Object) -> Result<&'a Object, MediaError> {
    Ok(file.dereference(object)?.1)
}

/// A name from the file, made safe for a terminal.
pub fn text(name: &[u8]) -> String {
    super::error::plain(&String::from_utf8_lossy(name))
}

/// Left, bottom, right and top, whichever two corners the file gives.
pub fn corners(file: &Document, about: &Dictionary, key: &[u8]) -> Option<[f32; 4]> {
    let items: &[_; 4] = items(file, about, key).try_into().ok()?;
    let [x0, y0, x1, y1] = items.each_ref().map(|item| resolved(file, item).ok()?.as_float().ok());
    let (x0, y0, x1, y1) = (x0?, y0?, x1?, y1?);
    Some([x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1)])
}
