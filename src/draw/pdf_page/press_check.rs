//! What a page holds that PDF/X-1a forbids, and how much ink it piles up.

use super::PdfPage;
use super::filters::Unpacker;
use super::limits::STREAM_MEBIBYTES;
use super::reading::{dictionary, entry, items, name, number};
use crate::draw::picture::stored_inks;
use hayro::hayro_syntax::Filter;
use hayro::hayro_syntax::content::UntypedIter;
use hayro::hayro_syntax::object::Object as Operand;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream};
use std::collections::{BTreeSet, HashSet};

const RGB: &str = "RGB colour";
const PROFILES: &str = "colour that depends on a profile";
const TRANSPARENCY: &str = "transparency";
const COMPRESSION: &str = "LZW, JBIG2 or JPEG 2000 compression";

#[derive(Debug, Default)]
pub struct PressCheck {
    /// In words that can follow "has".
    pub forbidden: BTreeSet<&'static str>,
    /// The most ink in any plain colour or 8-bit picture, as the sum of four percentages.
    pub most_ink: f32,
}

impl PdfPage {
    pub fn press_check(&self) -> PressCheck {
        let mut walk =
            Walk { file: &self.file.objects, seen: HashSet::new(), found: PressCheck::default() };
        walk.object(&self.form.into());
        walk.found
    }
}

/// A visit to all that a page uses. Loading limited its depth and its size.
struct Walk<'a> {
    file: &'a Document,
    seen: HashSet<ObjectId>,
    found: PressCheck,
}

/// What a name brings into a file, wherever it stands.
fn forbidden_name(name: &[u8]) -> Option<&'static str> {
    match name {
        b"DeviceRGB" | b"CalRGB" | b"RGB" => Some(RGB),
        b"ICCBased" | b"CalGray" | b"Lab" => Some(PROFILES),
        b"LZWDecode" | b"JBIG2Decode" | b"JPXDecode" => Some(COMPRESSION),
        b"OCG" | b"OCMD" => Some("layers"),
        b"OpenType" => Some("a whole OpenType font"),
        _ => None,
    }
}

impl Walk<'_> {
    fn object(&mut self, object: &Object) {
        match object {
            Object::Reference(id) if self.seen.insert(*id) => {
                self.file.get_object(*id).into_iter().for_each(|own| self.object(own));
            }
            Object::Name(name) => self.found.forbidden.extend(forbidden_name(name)),
            Object::Array(items) => items.iter().for_each(|item| self.object(item)),
            Object::Dictionary(about) => self.dictionary(about),
            Object::Stream(stream) => {
                self.dictionary(&stream.dict);
                match name(self.file, &stream.dict, b"Subtype") {
                    Some(b"Image") => self.picture(stream),
                    // Forms and tiling patterns.
                    _ if stream.dict.has(b"BBox") => self.instructions(stream),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn dictionary(&mut self, about: &Dictionary) {
        let file = self.file;
        let is_other_than = |key: &[u8], harmless: &[&[u8]]| {
            entry(file, about, key)
                .is_some_and(|value| !value.as_name().is_ok_and(|name| harmless.contains(&name)))
        };
        let is_faint = |key: &[u8]| number(file, about, key).is_some_and(|opacity| opacity < 1.0);
        let has_deep_samples = number(file, about, b"BitsPerComponent") == Some(16.0)
            && name(file, about, b"Subtype") == Some(b"Image");
        let faults = [
            (is_faint(b"ca") || is_faint(b"CA"), TRANSPARENCY),
            (is_other_than(b"SMask", &[b"None"]), TRANSPARENCY),
            (is_other_than(b"BM", &[b"Normal", b"Compatible"]), TRANSPARENCY),
            (about.has(b"TR") || is_other_than(b"TR2", &[b"Default"]), "a transfer function"),
            (has_deep_samples, "a 16-bit picture"),
        ];
        self.found.forbidden.extend(faults.iter().filter(|fault| fault.0).map(|fault| fault.1));
        for (_, glyph) in dictionary(file, about, b"CharProcs").into_iter().flatten() {
            if let Ok((_, Object::Stream(glyph))) = file.dereference(glyph) {
                self.instructions(glyph);
            }
        }
        // A group with nothing transparent in it changes nothing, and a PDF/X file leaves it out.
        about.iter().filter(|(key, _)| *key != b"Group").for_each(|(_, value)| self.object(value));
    }

    fn unpacked(&self, stream: &Stream) -> Vec<u8> {
        Unpacker::default().unpack(self.file, stream, STREAM_MEBIBYTES).unwrap_or_default()
    }

    fn instructions(&mut self, stream: &Stream) {
        let instructions = self.unpacked(stream);
        let mut parser = UntypedIter::new(&instructions);
        while let Some(instruction) = parser.next() {
            let operands: Vec<&Operand> = instruction.operands().collect();
            let forbidden = &mut self.found.forbidden;
            match (&**instruction.operator, &operands[..]) {
                (b"rg" | b"RG", _) => forbidden.extend([RGB]),
                (b"cs" | b"CS", [Operand::Name(space)]) => forbidden.extend(forbidden_name(space)),
                (b"BI", [.., Operand::Stream(picture)]) => {
                    for key in [&b"CS"[..], b"ColorSpace"] {
                        let space = picture.dict().get::<Operand>(key);
                        forbidden.extend(space.and_then(forbidden_space));
                    }
                    let is_lzw = picture.filters().contains(&Filter::LzwDecode);
                    forbidden.extend(is_lzw.then_some(COMPRESSION));
                }
                (b"k" | b"K" | b"sc" | b"SC" | b"scn" | b"SCN", inks @ [_, _, _, _]) => {
                    let shares = inks.iter().filter_map(|&ink| ink.clone().into_f32());
                    self.note_ink(shares.sum::<f32>() * 100.0);
                }
                _ => {}
            }
        }
    }

    fn picture(&mut self, picture: &Stream) {
        let (file, about) = (self.file, &picture.dict);
        if name(file, about, b"ColorSpace") != Some(b"DeviceCMYK")
            || number(file, about, b"BitsPerComponent") != Some(8.0)
        {
            return;
        }
        let mut samples = self.unpacked(picture);
        let last_filter = items(file, about, b"Filter").last();
        if last_filter.and_then(|filter| filter.as_name().ok()) == Some(b"DCTDecode") {
            samples = stored_inks(&samples).unwrap_or_default();
        }
        let first_value = items(file, about, b"Decode").first();
        let is_inverted = first_value.and_then(|value| value.as_float().ok()) == Some(1.0);
        let ink = |&sample: &u8| u32::from(if is_inverted { !sample } else { sample });
        let most = samples.chunks_exact(4).map(|pixel| pixel.iter().map(ink).sum::<u32>()).max();
        self.note_ink(most.unwrap_or(0) as f32 / 2.55);
    }

    fn note_ink(&mut self, ink: f32) {
        self.found.most_ink = self.found.most_ink.max(ink);
    }
}

/// An inline picture's colour space, which may be an indexed one.
fn forbidden_space(space: Operand) -> Option<&'static str> {
    match space {
        Operand::Name(name) => forbidden_name(&name),
        Operand::Array(parts) => parts.iter::<Operand>().find_map(forbidden_space),
        _ => None,
    }
}
