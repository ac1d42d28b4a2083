//! Form fields and comments, which go into the book as a viewer shows them.

use super::flaw::Flaw;
use super::layers::Layers;
use super::limits::NESTING;
use super::reading::{corners, dictionary, entry, items, name, number, resolved};
use crate::draw::Font;
use crate::named::counted;
use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, Stream, dictionary};

/// The flags of an annotation that is not shown.
const HIDDEN: i64 = 1 << 1 | 1 << 5;
/// Those of a text field.
const MULTILINE: i64 = 1 << 12;
const PASSWORD: i64 = 1 << 13;
const COMB: i64 = 1 << 24;
/// A field's text stands so far within it, in points.
const PADDING: f32 = 2.0;
const USUAL_TYPE_SIZE: f32 = 12.0;
/// A baseline is so many ems under the middle of its line.
const BASELINE: f32 = 0.3;
const LINE_HEIGHT: f32 = 1.15;
/// Helvetica is so much wider than the built-in font that lines are measured with.
const WIDTH_OF_HELVETICA: f32 = 1.1;

/// The annotations of a page that can be seen.
#[derive(Default)]
pub struct Shown {
    /// The corners of each, and its look: a reference to the file's own, or a new stream.
    looks: Vec<([f32; 4], Object)>,
    comments: usize,
    /// Comments that the file leaves each viewer to draw in its own way.
    left_out: usize,
}

pub fn shown(file: &Document, page: &Dictionary, layers: &Layers) -> Result<Shown, Flaw> {
    let form = file.catalog().ok().and_then(|catalog| dictionary(file, catalog, b"AcroForm"));
    let are_fields_stale =
        form.and_then(|form| entry(file, form, b"NeedAppearances")) == Some(&true.into());
    let mut shown = Shown::default();
    for own in items(file, page, b"Annots")
        .iter()
        .filter_map(|item| resolved(file, item).ok()?.as_dict().ok())
    {
        let is_hidden = number(file, own, b"F").unwrap_or(0.0) as i64 & HIDDEN != 0
            || own.get(b"OC").is_ok_and(|layer| layers.hides(layer));
        let area = corners(file, own, b"Rect")
            .filter(|[left, bottom, right, top]| left < right && bottom < top);
        let Some(area) = area.filter(|_| !is_hidden) else { continue };
        let field = Field { file, own, form };
        let stored = stored_look(file, own).cloned();
        let look = match name(file, own, b"Subtype").unwrap_or_default() {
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

fn stored_look<'a>(file: &'a Document, annotation: &'a Dictionary) -> Option<&'a Object> {
    let normal = dictionary(file, annotation, b"AP")?.get(b"N").ok()?;
    match resolved(file, normal).ok()? {
        // A box that is not ticked often has no look for that state.
        Object::Dictionary(states) => Some(states.get(name(file, annotation, b"AS")?).ok()?),
        _ => Some(normal),
    }
}

impl Shown {
    pub fn cautions(&self) -> Vec<String> {
        let caution = |count: usize, fate: &str| {
            (count > 0).then(|| format!("has {} {fate}", counted(count, "comment")))
        };
        let printed = caution(self.comments, "that will be printed: delete any that should not be");
        let lost = caution(
            self.left_out,
            "with no stored look, left out: print it to a new PDF to keep them",
        );
        printed.into_iter().chain(lost).collect()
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

/// A field or a typed comment whose look has to be made from its settings.
struct Field<'a> {
    file: &'a Document,
    own: &'a Dictionary,
    /// What all of the file's fields share.
    form: Option<&'a Dictionary>,
}

impl<'a> Field<'a> {
    fn inherited(&self, key: &[u8]) -> Option<&'a Object> {
        let line =
            std::iter::successors(Some(self.own), |field| dictionary(self.file, field, b"Parent"));
        line.take(NESTING).chain(self.form).find_map(|field| entry(self.file, field, key))
    }

    fn whole_number(&self, key: &[u8]) -> i64 {
        self.inherited(key).and_then(|value| value.as_i64().ok()).unwrap_or(0)
    }

    fn has_text(&self) -> bool {
        matches!(self.inherited(b"FT").map(Object::as_name), Some(Ok(b"Tx" | b"Ch")))
    }

    /// Its ground, its border, and the text under `key`.
    fn look(&self, [left, bottom, right, top]: [f32; 4], key: &[u8]) -> Result<Object, Flaw> {
        let (width, height) = (right - left, top - bottom);
        let mut operations = self.ground(width, height);
        let text = match self.inherited(key) {
            // A ticked box names its state, and this is the tick.
            Some(Object::Name(_))
                if name(self.file, self.own, b"AS").is_some_and(|state| state != b"Off") =>
            {
                "X".into()
            }
            Some(text) if self.whole_number(b"Ff") & PASSWORD == 0 => {
                lopdf::decode_text_string(text).unwrap_or_default()
            }
            _ => String::new(),
        };
        let wraps = key == b"Contents" || self.whole_number(b"Ff") & MULTILINE != 0;
        operations.extend(self.text(&text, width, height, wraps)?);
        let font = dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding" };
        let about = dictionary! {
            "Subtype" => "Form",
            "BBox" => [0.0, 0.0, width, height].map(Object::Real).to_vec(),
            "Resources" => dictionary! { "Font" => dictionary! { "F" => font } },
        };
        Ok(Stream::new(about, Content { operations }.encode()?).into())
    }

    fn ground(&self, width: f32, height: f32) -> Vec<Operation> {
        let Some(colours) = dictionary(self.file, self.own, b"MK") else { return vec![] };
        let border = dictionary(self.file, self.own, b"BS")
            .and_then(|border| number(self.file, border, b"W"));
        let border = border.unwrap_or(1.0);
        let mut operations = vec![operation("q", []), operation("w", [border])];
        for (key, operators, painting) in
            [(b"BG", ["g", "rg", "k"], "f"), (b"BC", ["G", "RG", "K"], "S")]
        {
            let colour = items(self.file, colours, key);
            let Some(space) = [1, 3, 4].iter().position(|&count| count == colour.len()) else {
                continue;
            };
            operations.push(Operation::new(operators[space], colour.to_vec()));
            operations.push(operation(
                "re",
                [border / 2.0, border / 2.0, width - border, height - border],
            ));
            operations
                .push(operation(if border > 0.0 || painting == "f" { painting } else { "n" }, []));
        }
        operations.push(operation("Q", []));
        operations
    }

    fn text(
        &self,
        text: &str,
        width: f32,
        height: f32,
        wraps: bool,
    ) -> Result<Vec<Operation>, Flaw> {
        let style =
            self.inherited(b"DA").and_then(|style| Content::decode(style.as_str().ok()?).ok());
        let style = style.map_or(vec![], |style| style.operations);
        let chosen = style
            .iter()
            .find(|own| own.operator == "Tf")
            .and_then(|own| own.operands.last()?.as_float().ok());
        let room = width - 2.0 * PADDING;
        let fitting =
            if wraps { USUAL_TYPE_SIZE } else { (height - 2.0 * PADDING).min(room / ems(text)) };
        let size = chosen.filter(|&size| size > 0.0).unwrap_or(fitting);

        let middle = if wraps { height - PADDING - size * LINE_HEIGHT / 2.0 } else { height / 2.0 };
        let baseline = middle - size * BASELINE;
        let cells = self.whole_number(b"MaxLen") as f32;
        let pieces: Vec<(String, f32, f32)> = if self.whole_number(b"Ff") & COMB != 0 && cells > 0.0
        {
            let in_cell = |(at, letter): (usize, char)| {
                let letter = letter.to_string();
                let x = (at as f32 + 0.5) * width / cells - ems(&letter) * size / 2.0;
                (letter, x, baseline)
            };
            text.chars().enumerate().map(in_cell).collect()
        } else {
            // Left, centred or right.
            let alignment = self.whole_number(b"Q") as f32 / 2.0;
            let placed = |(at, line): (usize, String)| {
                let x = PADDING + (room - ems(&line) * size) * alignment;
                (line, x, baseline - at as f32 * size * LINE_HEIGHT)
            };
            lines(text, if wraps { room / size } else { f32::INFINITY })
                .into_iter()
                .enumerate()
                .map(placed)
                .collect()
        };

        let mut operations: Vec<Operation> =
            style.into_iter().filter(|own| ["g", "rg", "k"].contains(&&*own.operator)).collect();
        operations
            .extend([operation("BT", []), Operation::new("Tf", vec!["F".into(), size.into()])]);
        for (piece, x, y) in pieces {
            let (codes, _, is_lacking) = encoding_rs::WINDOWS_1252.encode(&piece);
            if is_lacking {
                return Err(Flaw::Unsupported(
                    "a form field with letters that it has no font for".into(),
                ));
            }
            operations.push(operation("Tm", [1.0, 0.0, 0.0, 1.0, x, y]));
            operations.push(Operation::new("Tj", vec![Object::string_literal(codes)]));
        }
        operations.push(operation("ET", []));
        Ok(operations)
    }
}

fn operation<const N: usize>(operator: &str, operands: [f32; N]) -> Operation {
    Operation::new(operator, operands.map(Object::Real).into())
}

/// About how wide `text` is in Helvetica.
fn ems(text: &str) -> f32 {
    let font = Font::sans();
    let advances = text.chars().filter_map(|letter| Some(font.advance(font.glyph(letter)?)));
    advances.sum::<f32>() * WIDTH_OF_HELVETICA
}

/// `room` is in ems.
fn lines(text: &str, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = vec![];
    for paragraph in text.replace("\r\n", "\n").split(['\r', '\n']) {
        let (mut line, mut used) = (String::new(), 0.0);
        for word in paragraph.split_inclusive(' ') {
            if used + ems(word.trim_end()) > room && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            line += word;
            used += ems(word);
        }
        lines.push(line);
    }
    lines
}
