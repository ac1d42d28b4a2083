//! Copying what pages draw into a clean file, and counting the work of drawing it.

use super::content;
use super::filters::{Unpacker, picture_steps};
use super::flaw::Flaw;
use super::limits;
use super::reading::{dictionary, items, name, number, resolved};
use super::tree::Page;
use crate::draw::{Length, Size};
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use std::collections::HashMap;

/// Entries that no drawing needs: metadata, editors' own data, and ties to the rest of the file.
const LEFT_OUT: [&[u8]; 16] = [
    b"Metadata",
    b"PieceInfo",
    b"LastModified",
    b"StructParent",
    b"StructParents",
    b"Alternates",
    b"OPI",
    b"Ref",
    b"AF",
    b"AA",
    b"JS",
    b"Parent",
    b"Usage",
    b"PTEX.FileName",
    b"PTEX.InfoDict",
    b"PTEX.PageNumber",
];
/// Nor does any need objects of these types, whatever leads to them.
const FOREIGN_TYPES: [&[u8]; 8] =
    [b"Catalog", b"Pages", b"Page", b"Annot", b"Action", b"Filespec", b"Metadata", b"StructElem"];

/// What it takes to draw something once.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cost {
    pub steps: u64,
    /// How many levels of objects lie within it.
    pub height: usize,
    /// How often it paints, which it may do with a pattern that its caller chose.
    pub paints: u64,
    /// How many glyphs it shows in a font that its caller chose.
    pub glyphs: u64,
}

impl Cost {
    pub fn add_steps(&mut self, steps: u64) {
        self.steps = self.steps.saturating_add(steps);
    }

    fn add_part(&mut self, part: Cost) {
        self.add_steps(part.steps);
        self.height = self.height.max(part.height);
    }
}

/// An object of the clean file.
#[derive(Clone)]
pub struct Copied {
    pub object: Object,
    pub cost: Cost,
}

/// The resources in which names are looked up.
pub type Scope<'a> = Option<&'a Dictionary>;

/// An object is copied once for each way in which it is used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Data,
    Font,
    State,
    /// Drawing instructions, with the address of the resources that they use.
    Drawing(Option<*const Dictionary>),
}

/// A page in the clean file.
pub struct Form {
    pub id: ObjectId,
    pub size: Size,
}

pub struct Copier<'a> {
    pub source: &'a Document,
    pub target: Document,
    pub unpacker: Unpacker,
    /// By the address of the original, since not every original has a number.
    copies: HashMap<(*const Object, Role), Copied>,
    /// Each optional content group that was copied, and its copy.
    pub layers: Vec<(ObjectId, ObjectId)>,
    depth: usize,
    /// The steps that drawing the pages so far takes, and the instructions read to find that.
    file_steps: u64,
    instructions_read: u64,
}

impl<'a> Copier<'a> {
    pub fn new(source: &'a Document) -> Self {
        let amended = source.catalog().ok().and_then(|root| name(source, root, b"Version"));
        let amended = String::from_utf8_lossy(amended.unwrap_or_default());
        Self {
            source,
            target: Document::with_version(source.version.as_str().max(&amended)),
            unpacker: Unpacker::default(),
            copies: HashMap::new(),
            layers: vec![],
            depth: 0,
            file_steps: 0,
            instructions_read: 0,
        }
    }

    pub fn page(&mut self, page: &Page<'a>, bleed: Length) -> Result<Form, Flaw> {
        let trim = page.trim(bleed)?;
        page.check_annotations()?;
        let mut instructions = vec![];
        for part in items(self.source, page.own, b"Contents") {
            let stream = resolved(self.source, part)?.as_stream()?;
            instructions.extend(self.instructions(stream)?);
            instructions.push(b'\n');
            if instructions.len() > limits::CONTENT_MEBIBYTES << 20 {
                return Err(Flaw::too_large(limits::CONTENT_MEBIBYTES));
            }
        }
        let reading = content::read(self, &instructions, page.resources())?;
        if reading.cost.glyphs > 0 {
            return Err(Flaw::damaged("it has text with no font"));
        }
        self.file_steps += reading.cost.steps;
        if self.file_steps > limits::FILE_STEPS {
            return Err(Flaw::OverLimit(format!(
                "with the pages before it, drawing it takes over the limit of {} steps",
                limits::FILE_STEPS
            )));
        }
        let mut about = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Form",
            "BBox" => trim.corners.map(Object::Real).to_vec(),
            "Matrix" => trim.matrix.map(Object::Real).to_vec(),
            "Resources" => reading.resources,
        };
        if let Ok(group) = page.own.get(b"Group") {
            about.set("Group", self.data(group)?.object);
        }
        // A page may leave its saved states unbalanced, but a form may not.
        let saves = b"q\n".repeat(reading.saves_lacking);
        let restores = b"Q\n".repeat(reading.restores_lacking);
        let mut form = Stream::new(about, [saves, instructions, restores].concat());
        form.compress()?;
        Ok(Form { id: self.target.add_object(form), size: trim.size })
    }

    pub fn instructions(&mut self, stream: &Stream) -> Result<Vec<u8>, Flaw> {
        self.unpacker.unpack(self.source, stream, limits::CONTENT_MEBIBYTES)
    }

    /// Some instructions are read but never drawn, such as those of unused glyphs.
    pub fn count_instruction(&mut self) -> Result<(), Flaw> {
        self.instructions_read += 1;
        if self.instructions_read > limits::FILE_STEPS {
            return Err(Flaw::too_many_steps(limits::FILE_STEPS));
        }
        Ok(())
    }

    /// Has `copy` make an object's copy, unless that has been done, and refers to the result.
    pub fn once(
        &mut self,
        object: &'a Object,
        role: Role,
        copy: impl FnOnce(&mut Self, &'a Object) -> Result<Copied, Flaw>,
    ) -> Result<Copied, Flaw> {
        let (id, original) = self.source.dereference(object)?;
        let key = (&raw const *original, role);
        if let Some(known) = self.copies.get(&key) {
            return Ok(known.clone());
        }
        let Copied { object, mut cost } = self.nested(|copier| copy(copier, original))?;
        cost.add_steps(1);
        if cost.steps > limits::PAGE_STEPS {
            return Err(Flaw::too_many_steps(limits::PAGE_STEPS));
        }
        let new_id = self.target.add_object(object);
        if original.as_dict().is_ok_and(|about| about.has_type(b"OCG")) {
            self.layers.extend(id.map(|id| (id, new_id)));
        }
        let copied = Copied { object: new_id.into(), cost };
        self.copies.insert(key, copied.clone());
        Ok(copied)
    }

    /// The depth stops a cycle. The height stops a long chain whose end was copied before.
    fn nested(
        &mut self,
        copy: impl FnOnce(&mut Self) -> Result<Copied, Flaw>,
    ) -> Result<Copied, Flaw> {
        if self.depth == limits::NESTING {
            return Err(Flaw::too_deep());
        }
        self.depth += 1;
        let mut copied = copy(self)?;
        self.depth -= 1;
        copied.cost.height += 1;
        if copied.cost.height > limits::NESTING { Err(Flaw::too_deep()) } else { Ok(copied) }
    }

    /// Copies what holds no drawing instructions, such as a picture or a colour space.
    pub fn data(&mut self, object: &'a Object) -> Result<Copied, Flaw> {
        let plain = |object| Ok(Copied { object, cost: Cost::default() });
        match object {
            Object::Reference(_) => match resolved(self.source, object)? {
                Object::Array(_) | Object::Dictionary(_) | Object::Stream(_) => {
                    self.once(object, Role::Data, Self::contents)
                }
                simple => plain(simple.clone()),
            },
            Object::Array(_) | Object::Dictionary(_) | Object::Stream(_) => {
                self.nested(|copier| copier.contents(object))
            }
            simple => plain(simple.clone()),
        }
    }

    pub fn contents(&mut self, original: &'a Object) -> Result<Copied, Flaw> {
        let mut cost = Cost::default();
        let object = match original {
            _ if original.type_name().is_ok_and(|kind| FOREIGN_TYPES.contains(&kind)) => {
                Object::Null
            }
            Object::Array(items) => {
                let mut copies = vec![];
                for item in items {
                    let copied = self.data(item)?;
                    cost.add_part(copied.cost);
                    copies.push(copied.object);
                }
                copies.into()
            }
            Object::Dictionary(about) => self.entries(about, &[], &mut cost)?.into(),
            Object::Stream(stream) => {
                let data = self.unpacker.unpack(self.source, stream, limits::STREAM_MEBIBYTES)?;
                let side = |key: &[u8]| number(self.source, &stream.dict, key).unwrap_or(0.0);
                let as_picture = picture_steps(side(b"Width") as u64, side(b"Height") as u64)?;
                cost.add_steps(as_picture.max(data.len() as u64 / limits::BYTES_PER_STEP));
                let about = self.entries(&stream.dict, &[], &mut cost)?;
                Stream::new(about, stream.content.clone()).into()
            }
            simple => simple.clone(),
        };
        Ok(Copied { object, cost })
    }

    /// Copies a dictionary's entries as data, all but those in `except`.
    pub fn entries(
        &mut self,
        about: &'a Dictionary,
        except: &[&[u8]],
        cost: &mut Cost,
    ) -> Result<Dictionary, Flaw> {
        let mut copy = Dictionary::new();
        for (key, value) in about {
            if !except.contains(&&key[..]) && !LEFT_OUT.contains(&&key[..]) {
                let copied = self.data(value)?;
                cost.add_part(copied.cost);
                copy.set(key.clone(), copied.object);
            }
        }
        Ok(copy)
    }

    /// Copies a form or a tiling pattern, with only the resources that it uses.
    pub fn drawing(&mut self, object: &'a Object, outer: Scope<'a>) -> Result<Copied, Flaw> {
        let stream = resolved(self.source, object)?.as_stream()?;
        let scope = dictionary(self.source, &stream.dict, b"Resources").or(outer);
        self.once(object, Role::Drawing(scope.map(std::ptr::from_ref)), |copier, _| {
            let instructions = copier.instructions(stream)?;
            let mut reading = content::read(copier, &instructions, scope)?;
            let mut about = copier.entries(&stream.dict, &[b"Resources"], &mut reading.cost)?;
            about.set("Resources", reading.resources);
            let object = Stream::new(about, stream.content.clone()).into();
            Ok(Copied { object, cost: reading.cost })
        })
    }

    /// Copies a graphics state, whose mask is a drawing and which may choose a font.
    pub fn state(&mut self, object: &'a Object, scope: Scope<'a>) -> Result<Copied, Flaw> {
        self.once(object, Role::State, |copier, original| {
            let original = original.as_dict()?;
            let mut cost = Cost::default();
            let mask = dictionary(copier.source, original, b"SMask");
            let except: &[&[u8]] = if mask.is_some() { &[b"Font", b"SMask"] } else { &[b"Font"] };
            let mut about = copier.entries(original, except, &mut cost)?;
            if let Some(mask) = mask {
                let group = copier.drawing(mask.get(b"G")?, scope)?;
                cost.add_part(group.cost);
                let mut mask = copier.entries(mask, &[b"G"], &mut cost)?;
                mask.set("G", group.object);
                about.set("SMask", mask);
            }
            if let [font, size] = items(copier.source, original, b"Font") {
                let font = copier.font(font, scope)?;
                cost.add_part(font.cost);
                about.set("Font", vec![font.object, copier.data(size)?.object]);
            }
            Ok(Copied { object: about.into(), cost })
        })
    }
}
