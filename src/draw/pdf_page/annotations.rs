//! Form fields and comments, which go into the book as a viewer shows them.

use super::fields::FormField;
use super::layers::Layers;
use super::reading::{as_dictionary, corners, dictionary, entry, items, name, number, resolved};
use crate::draw::MediaError;
use crate::named::counted;
use lopdf::{Dictionary, Document, Object, Stream, dictionary};

/// The flags of an annotation that is not shown.
const HIDDEN: i64 = 1 << 1 | 1 << 5;
const PRINTED: i64 = 1 << 2;

/// The annotations of a page that can be seen.
#[derive(Default)]
pub struct Shown {
    /// The corners of each, and its look: a reference to the file's own, or a new stream.
    looks: Vec<([f32; 4], Object)>,
    comments: usize,
    /// Places that were marked to be redacted, but never were.
    redactions: usize,
    /// Comments that the file leaves each viewer to draw in its own way.
    left_out: usize,
}

pub fn shown(file: &Document, page: &Dictionary, layers: &Layers) -> Result<Shown, MediaError> {
    let form = file.catalog().ok().and_then(|catalog| dictionary(file, catalog, b"AcroForm"));
    let are_fields_stale =
        form.and_then(|form| entry(file, form, b"NeedAppearances")) == Some(&true.into());
    let mut shown = Shown::default();
    for own in items(file, page, b"Annots").iter().filter_map(|item| as_dictionary(file, item)) {
        // Simple programs write no flags, and still mean what they draw to be seen.
        let flags = number(file, own, b"F").map_or(PRINTED, |flags| flags as i64);
        let subtype = name(file, own, b"Subtype").unwrap_or_default();
        let is_hidden = flags & (HIDDEN | PRINTED) != PRINTED
            || own.get(b"OC").is_ok_and(|layer| layers.hides(layer));
        let area = corners(file, own, b"Rect")
            .filter(|[left, bottom, right, top]| left < right && bottom < top);
        let Some(area) = area.filter(|_| !is_hidden || subtype == b"Redact") else { continue };
        let field = FormField { file, own, form };
        let stored = stored_look(file, own).cloned();
        let look = match subtype {
            b"Redact" => {
                shown.redactions += 1;
                Some(blacked_out(file, own, area))
            }
            b"Popup" => None,
            b"Link" => stored,
            b"Widget" if stored.is_none() || (are_fields_stale && field.has_text()) => {
                Some(field.look(area, b"V")?)
            }
            b"Widget" => stored,
            b"FreeText" if stored.is_none() => {
                shown.comments += 1;
                Some(field.look(area, b"Contents")?)
            }
            _ => {
                *(if stored.is_some() { &mut shown.comments } else { &mut shown.left_out }) += 1;
                stored
            }
        };
        shown.looks.extend(look.map(|look| (area, look)));
    }
    Ok(shown)
}

/// Black over each run of text that is marked, or else over its whole `area`.
fn blacked_out(file: &Document, annotation: &Dictionary, area: [f32; 4]) -> Object {
    let points = items(file, annotation, b"QuadPoints");
    let numbers: Vec<f32> = points.iter().filter_map(|one| one.as_float().ok()).collect();
    let around = |quad: &[f32]| {
        let end = |axis: usize, pick: fn(f32, f32) -> f32| {
            quad.iter().copied().skip(axis).step_by(2).fold(quad[axis], pick)
        };
        [end(0, f32::min), end(1, f32::min), end(0, f32::max), end(1, f32::max)]
    };
    let runs: Vec<[f32; 4]> = numbers.chunks_exact(8).map(around).collect();
    let boxes = if runs.is_empty() { vec![area] } else { runs }.into_iter();
    let filled = boxes.map(|[left, bottom, right, top]| {
        format!("{left} {bottom} {} {} re f\n", right - left, top - bottom)
    });
    let about = dictionary! { "Subtype" => "Form", "BBox" => area.map(Object::Real).to_vec() };
    Stream::new(about, filled.collect::<String>().into()).into()
}

fn stored_look<'a>(file: &'a Document, annotation: &'a Dictionary) -> Option<&'a Object> {
    let normal = dictionary(file, annotation, b"AP")?.get(b"N").ok()?;
    match resolved(file, normal).ok()? {
        // A box that is not ticked often has no look for that state.
        Object::Dictionary(states) => Some(states.get(name(file, annotation, b"AS")?).ok()?),
        _ => Some(normal),
    }
}

impl Shown {
    pub fn warnings(&self) -> Vec<String> {
        let lost = "with no stored look, left out: print it to a new PDF to keep them";
        let fates = [
            (self.comments, "comment", "that will be printed: delete any that should not be"),
            (self.left_out, "comment", lost),
            (self.redactions, "place", "marked for redaction, now blacked out"),
        ];
        let found = fates.into_iter().filter(|&(count, ..)| count > 0);
        found.map(|(count, noun, fate)| format!("has {} {fate}", counted(count, noun))).collect()
    }

    /// Returns a page's list of them, with nothing but their places and looks.
    pub fn add_to(self, file: &mut Document) -> Vec<Object> {
        let annotation = |(area, look): ([f32; 4], Object)| {
            let look = if look.as_stream().is_ok() { file.add_object(look).into() } else { look };
            dictionary! { "Rect" => area.map(Object::Real).to_vec(), "AP" => dictionary! { "N" => look } }.into()
        };
        self.looks.into_iter().map(annotation).collect()
    }
}
