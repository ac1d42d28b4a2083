//! Drawing a form field from its settings, where its file leaves that to the viewer.

use super::error::unsupported;
use super::limits::NESTING;
use super::reading::{dictionary, entry, items, name, number, resolved};
use crate::draw::{Font, MediaError};
use itertools::Itertools;
use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, Stream, dictionary};

/// The flags of a field.
const MULTILINE: i64 = 1 << 12;
const PASSWORD: i64 = 1 << 13;
const DROP_DOWN: i64 = 1 << 17;
const COMB: i64 = 1 << 24;
/// A field's text stands so far within it, in points.
const PADDING: f32 = 2.0;
const USUAL_TYPE_SIZE: f32 = 12.0;
/// A baseline is so many ems under the middle of its line.
const BASELINE: f32 = 0.3;
const LINE_HEIGHT: f32 = 1.15;
/// Helvetica is so much wider than the built-in font that lines are measured with.
const WIDTH_OF_HELVETICA: f32 = 1.1;

/// A field or a typed comment whose look has to be made from its settings.
pub struct FormField<'a> {
    pub file: &'a Document,
    pub own: &'a Dictionary,
    /// What all of the file's fields share.
    pub form: Option<&'a Dictionary>,
}

impl<'a> FormField<'a> {
    fn inherited(&self, key: &[u8]) -> Option<&'a Object> {
        let line =
            std::iter::successors(Some(self.own), |field| dictionary(self.file, field, b"Parent"));
        line.take(NESTING).chain(self.form).find_map(|field| entry(self.file, field, key))
    }

    fn whole_number(&self, key: &[u8]) -> i64 {
        self.inherited(key).and_then(|value| value.as_i64().ok()).unwrap_or(0)
    }

    fn field_type(&self) -> Option<&'a [u8]> {
        self.inherited(b"FT")?.as_name().ok()
    }

    pub fn has_text(&self) -> bool {
        matches!(self.field_type(), Some(b"Tx" | b"Ch"))
    }

    /// What is chosen; or for a list, all that is on offer, with a bullet at what is chosen.
    fn choices(&self, value: Option<&Object>, is_list: bool) -> String {
        let chosen: Vec<String> =
            value.map(one_or_many).unwrap_or_default().iter().map(decoded).collect();
        let line = |option: &Object| {
            // It may be a code, and then the words that are shown for that.
            let parts = one_or_many(resolved(self.file, option).ok()?);
            let (is_chosen, shown) =
                (chosen.contains(&decoded(parts.first()?)), decoded(parts.last()?));
            match (is_list, is_chosen) {
                (true, true) => Some(format!("• {shown}")),
                (false, false) => None,
                _ => Some(shown),
            }
        };
        let options = self.inherited(b"Opt").map(one_or_many).unwrap_or_default();
        let lines: Vec<String> = options.iter().filter_map(line).collect();
        if lines.is_empty() { chosen } else { lines }.join("\n")
    }

    /// Its ground, its border, and the text under `key`.
    pub fn look(
        &self,
        [left, bottom, right, top]: [f32; 4],
        key: &[u8],
    ) -> Result<Object, MediaError> {
        // A field is turned to read upright on a page that is turned.
        let degrees = dictionary(self.file, self.own, b"MK")
            .and_then(|settings| number(self.file, settings, b"R"));
        let (width, height) = (right - left, top - bottom);
        let (width, height, cos, sin) = match (degrees.unwrap_or(0.0) as i64).rem_euclid(360) {
            90 => (height, width, 0.0, 1.0),
            180 => (width, height, -1.0, 0.0),
            270 => (height, width, 0.0, -1.0),
            _ => (width, height, 1.0, 0.0),
        };
        let mut content = self.ground(width, height);
        let flags = self.whole_number(b"Ff");
        let value = self.inherited(key).filter(|_| flags & PASSWORD == 0);
        let is_list = self.field_type() == Some(b"Ch") && flags & DROP_DOWN == 0;
        let text = match self.field_type() {
            Some(b"Ch") => self.choices(value, is_list),
            _ => value.map(decoded).unwrap_or_default(),
        };
        if name(self.file, self.own, b"AS").is_some_and(|state| state != b"Off") {
            // A tick, in shares of the field's sides.
            let pen = height * 0.12;
            let [start, tip, end] = [(0.2, 0.5), (0.42, 0.25), (0.8, 0.78)]
                .map(|(x, y)| format!("{} {}", width * x, height * y));
            content += &format!("{pen} w {start} m {tip} l {end} l S\n");
        }
        let wraps = key == b"Contents" || flags & MULTILINE != 0 || is_list;
        content += &self.text(&text, width, height, wraps)?;
        let font = dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding" };
        let about = dictionary! {
            "Subtype" => "Form",
            "BBox" => [0.0, 0.0, width, height].map(Object::Real).to_vec(),
            "Matrix" => [cos, sin, -sin, cos, 0.0, 0.0].map(Object::Real).to_vec(),
            "Resources" => dictionary! { "Font" => dictionary! { "F" => font } },
        };
        Ok(Stream::new(about, content.into()).into())
    }

    fn ground(&self, width: f32, height: f32) -> String {
        let Some(colours) = dictionary(self.file, self.own, b"MK") else { return String::new() };
        let border = dictionary(self.file, self.own, b"BS")
            .and_then(|border| number(self.file, border, b"W"));
        let border = border.unwrap_or(1.0);
        let outline = format!("{0} {0} {1} {2} re", border / 2.0, width - border, height - border);
        let mut content = format!("q {border} w\n");
        if let Some(colour) = fill_colour(items(self.file, colours, b"BG")) {
            content += &format!("{colour} {outline} f\n");
        }
        if let Some(colour) = fill_colour(items(self.file, colours, b"BC")).filter(|_| border > 0.0)
        {
            content += &format!("{} {outline} S\n", colour.to_uppercase());
        }
        content + "Q\n"
    }

    fn text(&self, text: &str, width: f32, height: f32, wraps: bool) -> Result<String, MediaError> {
        if text.trim().is_empty() {
            return Ok(String::new());
        }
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
        let colours = style.iter().filter(|own| ["g", "rg", "k"].contains(&&*own.operator));
        let colours = colours.filter_map(|own| fill_colour(&own.operands)).join(" ");
        let mut content = format!("{colours} BT /F {size} Tf\n");
        if self.whole_number(b"Ff") & COMB != 0 && cells > 0.0 {
            for (at, letter) in text.chars().map(String::from).enumerate() {
                let x = (at as f32 + 0.5) * width / cells - ems(&letter) * size / 2.0;
                content += &shown(&letter, x, baseline)?;
            }
        } else {
            // Left, centred or right.
            let alignment = self.whole_number(b"Q") as f32 / 2.0;
            let measure = if wraps { room / size } else { f32::INFINITY };
            for (at, line) in lines(text, measure).iter().enumerate() {
                let x = PADDING + (room - ems(line) * size) * alignment;
                content += &shown(line, x, baseline - at as f32 * size * LINE_HEIGHT)?;
            }
        }
        Ok(content + "ET\n")
    }
}

fn decoded(text: &Object) -> String {
    lopdf::decode_text_string(text).unwrap_or_default()
}

fn one_or_many(object: &Object) -> &[Object] {
    object.as_array().map_or(std::slice::from_ref(object), Vec::as_slice)
}

/// The instruction that sets the fill colour. In capitals, it sets the stroke colour.
fn fill_colour(levels: &[Object]) -> Option<String> {
    let (_, operator) = [(1, "g"), (3, "rg"), (4, "k")].iter().find(|own| own.0 == levels.len())?;
    Some(format!("{} {operator}", levels.iter().filter_map(|own| own.as_float().ok()).join(" ")))
}

/// The instructions that show `text` at a place.
fn shown(text: &str, x: f32, y: f32) -> Result<String, MediaError> {
    let (codes, _, is_lacking) = encoding_rs::WINDOWS_1252.encode(text);
    if is_lacking {
        return Err(unsupported("a form field with letters that it has no font for"));
    }
    Ok(format!("1 0 0 1 {x} {y} Tm <{:02x}> Tj\n", codes.iter().format("")))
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
