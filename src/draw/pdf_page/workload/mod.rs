//! Counting the work of drawing pages, and unpacking all that they use, within the limits.

mod fonts;
mod instructions;

pub use fonts::MissingFonts;

use super::error::{too_deep, too_large, too_many_steps};
use super::filters::{Unpacker, picture_steps};
use super::limits;
use super::reading::{dictionary, items, number, resolved};
use crate::draw::MediaError;
use lopdf::{Dictionary, Document, Object, ObjectId};
use std::collections::{HashMap, HashSet};

/// Entries that no drawing needs, and which may lead to the rest of the file.
const UNUSED: [&[u8]; 9] =
    [b"Metadata", b"PieceInfo", b"Alternates", b"OPI", b"Ref", b"AF", b"AA", b"Parent", b"Usage"];
/// The types of object that no drawing needs, whatever leads to them.
const FOREIGN_TYPES: [&[u8]; 8] =
    [b"Catalog", b"Pages", b"Page", b"Annot", b"Action", b"Filespec", b"Metadata", b"StructElem"];

/// What it takes to draw something once.
#[derive(Debug, Clone, Default)]
struct Cost {
    steps: u64,
    /// How many levels of objects lie within it.
    height: usize,
    /// How often it paints, which it may do with a pattern that its caller chose.
    paints: u64,
    /// How many glyphs it shows in a font that its caller chose.
    glyphs: u64,
    missing_fonts: MissingFonts,
}

impl Cost {
    fn add_steps(&mut self, steps: u64) {
        self.steps = self.steps.saturating_add(steps);
    }

    fn add_part(&mut self, part: &Cost) {
        self.add_steps(part.steps);
        self.height = self.height.max(part.height);
        for (font, is_seen) in &part.missing_fonts {
            *self.missing_fonts.entry(font.clone()).or_default() |= is_seen;
        }
    }
}

/// The resources in which names are looked up.
type Scope<'a> = Option<&'a Dictionary>;

/// An object is measured once for each way in which it is used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum CostRole {
    Data,
    /// It holds the address of the resources that its drawing instructions use.
    Drawing(Option<*const Dictionary>),
}

pub struct Workload<'a> {
    file: &'a Document,
    unpacker: Unpacker,
    /// By the address of the object, since not every object has a number.
    costs: HashMap<(*const Object, CostRole), Cost>,
    /// The objects that have passed the limits.
    pub checked: HashSet<ObjectId>,
    depth: usize,
    /// The steps that drawing the pages so far takes, and the instructions read to find that.
    file_steps: u64,
    instructions_read: u64,
}

impl<'a> Workload<'a> {
    pub fn new(file: &'a Document) -> Self {
        let (unpacker, costs, checked) = Default::default();
        Self { file, unpacker, costs, checked, depth: 0, file_steps: 0, instructions_read: 0 }
    }

    pub fn page(&mut self, page: &'a Dictionary) -> Result<MissingFonts, MediaError> {
        let mut content = vec![];
        for part in items(self.file, page, b"Contents") {
            content.extend(self.unpacked(part)?);
            content.push(b'\n');
            if content.len() > limits::CONTENT_MEBIBYTES << 20 {
                return Err(too_large(limits::CONTENT_MEBIBYTES));
            }
        }
        let scope = dictionary(self.file, page, b"Resources");
        let mut cost = instructions::cost(self, &content, scope)?;
        for annotation in items(self.file, page, b"Annots") {
            let look = annotation.as_dict()?.get(b"AP")?.as_dict()?.get(b"N")?;
            cost.add_part(&self.drawing(look, scope)?);
        }
        self.file_steps += cost.steps;
        if self.file_steps > limits::FILE_STEPS {
            return Err(MediaError::too_complex(format!(
                "with the pages before it, drawing it takes over the limit of {} steps",
                limits::FILE_STEPS
            )));
        }
        Ok(cost.missing_fonts)
    }

    /// A stream of drawing instructions.
    fn unpacked(&mut self, object: &Object) -> Result<Vec<u8>, MediaError> {
        let (id, stream) = self.file.dereference(object)?;
        self.checked.extend(id);
        self.unpacker.unpack(self.file, stream.as_stream()?, limits::CONTENT_MEBIBYTES)
    }

    /// Has `measure` find an object's cost, unless that has been done.
    fn once(
        &mut self,
        object: &'a Object,
        role: CostRole,
        measure: impl FnOnce(&mut Self, &'a Object) -> Result<Cost, MediaError>,
    ) -> Result<Cost, MediaError> {
        let (id, original) = self.file.dereference(object)?;
        let key = (&raw const *original, role);
        if let Some(known) = self.costs.get(&key) {
            return Ok(known.clone());
        }
        // The depth stops a cycle. The height stops a long chain whose end was measured before.
        if self.depth == limits::NESTING {
            return Err(too_deep());
        }
        self.depth += 1;
        let mut cost = measure(self, original)?;
        self.depth -= 1;
        cost.height += 1;
        cost.add_steps(1);
        if cost.height > limits::NESTING {
            return Err(too_deep());
        }
        if cost.steps > limits::PAGE_STEPS {
            return Err(too_many_steps(limits::PAGE_STEPS));
        }
        self.checked.extend(id);
        self.costs.insert(key, cost.clone());
        Ok(cost)
    }

    /// What holds no drawing instructions, such as a picture or a colour space.
    fn data(&mut self, object: &'a Object) -> Result<Cost, MediaError> {
        let original = resolved(self.file, object)?;
        let has_parts =
            matches!(original, Object::Array(_) | Object::Dictionary(_) | Object::Stream(_));
        if !has_parts || original.type_name().is_ok_and(|kind| FOREIGN_TYPES.contains(&kind)) {
            return Ok(Cost::default());
        }
        self.once(object, CostRole::Data, |workload, original| match original {
            Object::Array(items) => workload.sum(items.iter()),
            Object::Stream(stream) => {
                let data =
                    workload.unpacker.unpack(workload.file, stream, limits::STREAM_MEBIBYTES)?;
                let side = |key: &[u8]| number(workload.file, &stream.dict, key).unwrap_or(0.0);
                let as_picture = picture_steps(side(b"Width") as u64, side(b"Height") as u64)?;
                let mut cost = workload.entries(&stream.dict, &[])?;
                cost.add_steps(as_picture.max(data.len() as u64 / limits::BYTES_PER_STEP));
                Ok(cost)
            }
            other => workload.entries(other.as_dict()?, &[]),
        })
    }

    fn sum(&mut self, parts: impl Iterator<Item = &'a Object>) -> Result<Cost, MediaError> {
        let mut cost = Cost::default();
        for part in parts {
            cost.add_part(&self.data(part)?);
        }
        Ok(cost)
    }

    /// A dictionary's entries as data, all but those in `except`.
    fn entries(&mut self, about: &'a Dictionary, except: &[&[u8]]) -> Result<Cost, MediaError> {
        let is_used = |key: &[u8]| !except.contains(&key) && !UNUSED.contains(&key);
        self.sum(about.iter().filter(|(key, _)| is_used(key)).map(|(_, value)| value))
    }

    /// A form, a tiling pattern or a drawn glyph.
    fn drawing(&mut self, object: &'a Object, outer: Scope<'a>) -> Result<Cost, MediaError> {
        let stream = resolved(self.file, object)?.as_stream()?;
        let scope = dictionary(self.file, &stream.dict, b"Resources").or(outer);
        self.once(object, CostRole::Drawing(scope.map(std::ptr::from_ref)), |workload, _| {
            let content = workload.unpacked(object)?;
            let mut cost = instructions::cost(workload, &content, scope)?;
            cost.add_part(&workload.entries(&stream.dict, &[b"Resources"])?);
            Ok(cost)
        })
    }

    /// A graphics state, whose mask is a drawing.
    fn state(&mut self, object: &'a Object, scope: Scope<'a>) -> Result<Cost, MediaError> {
        self.once(object, CostRole::Drawing(scope.map(std::ptr::from_ref)), |workload, original| {
            let state = original.as_dict()?;
            let mut cost = workload.entries(state, &[b"Font", b"SMask"])?;
            if let Some(mask) = dictionary(workload.file, state, b"SMask") {
                cost.add_part(&workload.drawing(mask.get(b"G")?, scope)?);
                cost.add_part(&workload.entries(mask, &[b"G"])?);
            }
            Ok(cost)
        })
    }
}
