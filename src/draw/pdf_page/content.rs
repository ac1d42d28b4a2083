//! Reading drawing instructions, to copy the resources that they use and count their work.

use super::copier::{Copied, Copier, Cost, Role, Scope};
use super::filters::picture_steps;
use super::flaw::Flaw;
use super::fonts::Chosen;
use super::limits;
use super::reading::{dictionary, items, name, resolved, text};
use hayro::hayro_syntax::Filter;
use hayro::hayro_syntax::content::{Instruction, UntypedIter};
use hayro::hayro_syntax::object::{Object as Operand, Stream as InlinePicture};
use lopdf::{Dictionary, Object, Stream, dictionary};
use std::collections::HashSet;

/// hayro's parser stops at a fault without a word, so this operator is added to be found last.
const END: &[u8] = b"EndOfInstructions";
/// These replace the device's colour spaces without being named.
const DEFAULT_SPACES: [&[u8]; 3] = [b"DefaultGray", b"DefaultRGB", b"DefaultCMYK"];
/// How many states may be saved at once.
const MOST_SAVES: usize = 256;

#[derive(Default)]
pub struct Reading {
    /// Copies of those that are used.
    pub resources: Dictionary,
    pub cost: Cost,
    /// The `q` operators that would have to come before, and the `Q` after, for them to balance.
    pub saves_lacking: usize,
    pub restores_lacking: usize,
}

/// The part of the graphics state that affects the work.
#[derive(Clone, Copy, Default)]
struct State<'a> {
    /// None if it is the caller's.
    font: Option<Chosen<'a>>,
    /// Patterns and masks are drawn afresh for everything that is painted with them.
    fill_steps: u64,
    stroke_steps: u64,
    mask_steps: u64,
}

struct Reader<'a, 'c> {
    copier: &'c mut Copier<'a>,
    scope: Scope<'a>,
    state: State<'a>,
    saved: Vec<State<'a>>,
    /// The fonts that have been paid for, by name.
    loaded: HashSet<Vec<u8>>,
    reading: Reading,
}

pub fn read<'a>(
    copier: &mut Copier<'a>,
    instructions: &[u8],
    scope: Scope<'a>,
) -> Result<Reading, Flaw> {
    let mut reader = Reader {
        copier,
        scope,
        state: State::default(),
        saved: vec![],
        loaded: HashSet::new(),
        reading: Reading::default(),
    };
    reader.reading.cost.add_steps(instructions.len() as u64 / limits::BYTES_PER_STEP);
    for space in DEFAULT_SPACES {
        reader.optional(b"ColorSpace", space)?;
    }
    let marked = [instructions, b"\n", END].concat();
    let mut parser = UntypedIter::new(&marked);
    let mut has_ended = false;
    while let Some(instruction) = parser.next() {
        has_ended = **instruction.operator == *END;
        reader.follow(&instruction)?;
        reader.copier.count_instruction()?;
        if reader.reading.cost.steps > limits::PAGE_STEPS {
            return Err(Flaw::too_many_steps(limits::PAGE_STEPS));
        }
    }
    if !has_ended {
        return Err(Flaw::damaged("its drawing instructions cannot be read"));
    }
    Ok(Reading { restores_lacking: reader.saved.len(), ..reader.reading })
}

/// Adds an entry to a dictionary of resources.
pub fn list(resources: &mut Dictionary, category: &[u8], name: &[u8], object: Object) {
    if !resources.has(category) {
        resources.set(category, Dictionary::new());
    }
    if let Ok(Object::Dictionary(entries)) = resources.get_mut(category) {
        entries.set(name, object);
    }
}

impl<'a> Reader<'a, '_> {
    fn follow(&mut self, instruction: &Instruction) -> Result<(), Flaw> {
        self.reading.cost.add_steps(1);
        let operands: Vec<&Operand> = instruction.operands().collect();
        match (&**instruction.operator, &operands[..]) {
            (b"q", _) if self.saved.len() == MOST_SAVES => return Err(Flaw::too_deep()),
            (b"q", _) => self.saved.push(self.state),
            (b"Q", _) => match self.saved.pop() {
                Some(state) => self.state = state,
                None => self.reading.saves_lacking += 1,
            },
            (b"Tf", [.., Operand::Name(font), _]) => self.choose_font(font)?,
            (b"Tj" | b"'" | b"\"", [.., Operand::String(codes)]) => self.show(codes.as_bytes())?,
            (b"TJ", [.., Operand::Array(parts)]) => {
                for codes in parts.iter::<Operand>().filter_map(Operand::into_string) {
                    self.show(codes.as_bytes())?;
                }
            }
            (b"Do", [.., Operand::Name(object)]) => self.draw_object(object)?,
            (b"BI", [.., Operand::Stream(picture)]) => self.inline_picture(picture)?,
            (b"gs", [.., Operand::Name(state)]) => self.set_state(state)?,
            (b"cs" | b"CS", [.., Operand::Name(space)]) => self.optional(b"ColorSpace", space)?,
            (b"scn", [.., Operand::Name(pattern)]) => {
                self.state.fill_steps = self.pattern(pattern)?;
            }
            (b"SCN", [.., Operand::Name(pattern)]) => {
                self.state.stroke_steps = self.pattern(pattern)?;
            }
            (b"g" | b"rg" | b"k" | b"sc" | b"scn", _) => self.state.fill_steps = 0,
            (b"G" | b"RG" | b"K" | b"SC" | b"SCN", _) => self.state.stroke_steps = 0,
            (b"sh", [.., Operand::Name(shading)]) => {
                let copied = self.copier.data(self.needed(b"Shading", shading)?)?;
                self.keep(b"Shading", shading, copied);
                self.paint(1);
            }
            (b"BDC" | b"DP", [.., Operand::Name(about)]) => self.optional(b"Properties", about)?,
            (b"S" | b"s" | b"f" | b"F" | b"f*" | b"B" | b"B*" | b"b" | b"b*", _) => self.paint(1),
            _ => {}
        }
        Ok(())
    }

    fn find(&self, category: &[u8], name: &[u8]) -> Option<&'a Object> {
        dictionary(self.copier.source, self.scope?, category)?.get(name).ok()
    }

    fn needed(&self, category: &[u8], name: &[u8]) -> Result<&'a Object, Flaw> {
        self.find(category, name).ok_or_else(|| {
            Flaw::Damaged(format!("its {} /{} is missing", text(category), text(name)))
        })
    }

    /// Lists a resource, and counts one use of it.
    fn keep(&mut self, category: &[u8], name: &[u8], copied: Copied) -> Cost {
        list(&mut self.reading.resources, category, name, copied.object);
        let cost = &mut self.reading.cost;
        cost.add_steps(copied.cost.steps);
        cost.height = cost.height.max(copied.cost.height);
        copied.cost
    }

    /// Keeps a resource that may be built in, or may not matter. It is paid for once.
    fn optional(&mut self, category: &[u8], name: &[u8]) -> Result<(), Flaw> {
        let listed = self.reading.resources.get(category).and_then(Object::as_dict);
        if let Some(object) = self.find(category, name)
            && !listed.is_ok_and(|listed| listed.has(name))
        {
            let copied = self.copier.data(object)?;
            self.keep(category, name, copied);
        }
        Ok(())
    }

    fn paint(&mut self, times: u64) {
        let State { fill_steps, stroke_steps, mask_steps, .. } = self.state;
        let cost = &mut self.reading.cost;
        cost.paints = cost.paints.saturating_add(times);
        cost.add_steps(times.saturating_mul(fill_steps + stroke_steps + mask_steps));
    }

    fn choose_font(&mut self, name: &[u8]) -> Result<(), Flaw> {
        let font = self.needed(b"Font", name)?;
        let copied = self.copier.font(font, self.scope)?;
        self.state.font = Some(Chosen::new(self.copier.source, font, copied.cost)?);
        if self.loaded.insert(name.to_vec()) {
            self.keep(b"Font", name, copied);
        }
        Ok(())
    }

    fn show(&mut self, codes: &[u8]) -> Result<(), Flaw> {
        self.glyphs(codes.len() as u64, Some(codes))
    }

    /// `codes` are not known for the glyphs that a form shows in this font.
    fn glyphs(&mut self, count: u64, codes: Option<&[u8]>) -> Result<(), Flaw> {
        self.paint(count);
        let cost = &mut self.reading.cost;
        let Some(font) = self.state.font else {
            cost.glyphs = cost.glyphs.saturating_add(count);
            return Ok(());
        };
        cost.add_steps(count.saturating_mul(font.glyph_steps));
        font.check(codes)
    }

    fn draw_object(&mut self, key: &[u8]) -> Result<(), Flaw> {
        let file = self.copier.source;
        let object = self.needed(b"XObject", key)?;
        let copied = match name(file, &resolved(file, object)?.as_stream()?.dict, b"Subtype") {
            Some(b"Form") => self.copier.drawing(object, self.scope)?,
            Some(b"Image") => self.copier.data(object)?,
            _ => return Err(Flaw::Unsupported("an object that is no picture or form".into())),
        };
        let cost = self.keep(b"XObject", key, copied);
        self.paint(cost.paints.max(1));
        if cost.glyphs > 0 { self.glyphs(cost.glyphs, None) } else { Ok(()) }
    }

    fn set_state(&mut self, key: &[u8]) -> Result<(), Flaw> {
        let file = self.copier.source;
        let object = self.needed(b"ExtGState", key)?;
        let copied = self.copier.state(object, self.scope)?;
        let cost = self.keep(b"ExtGState", key, copied);
        let state = resolved(file, object)?.as_dict()?;
        if state.has(b"SMask") {
            self.state.mask_steps = cost.steps;
        }
        if let [font, _] = items(file, state, b"Font") {
            self.state.font = Some(Chosen::new(file, font, cost)?);
        }
        Ok(())
    }

    /// Keeps a pattern, and returns the steps for each use of it.
    fn pattern(&mut self, key: &[u8]) -> Result<u64, Flaw> {
        let object = self.needed(b"Pattern", key)?;
        let copied = match resolved(self.copier.source, object)? {
            Object::Stream(_) => self.copier.drawing(object, self.scope)?,
            _ => self.copier.once(object, Role::Data, Copier::contents)?,
        };
        if copied.cost.glyphs > 0 {
            return Err(Flaw::damaged("it has text with no font"));
        }
        Ok(self.keep(b"Pattern", key, copied).steps)
    }

    fn inline_picture(&mut self, picture: &InlinePicture) -> Result<(), Flaw> {
        let entry = |short: &[u8], long: &[u8]| {
            picture.dict().get::<Operand>(short).or_else(|| picture.dict().get::<Operand>(long))
        };
        if let Some(Operand::Name(space)) = entry(b"CS", b"ColorSpace") {
            self.optional(b"ColorSpace", &space)?;
        }
        let side = |short, long| entry(short, long).and_then(Operand::into_f32).unwrap_or(0.0);
        let steps = picture_steps(side(b"W", b"Width") as u64, side(b"H", b"Height") as u64)?;
        let filters: Vec<Object> = picture.filters().into_iter().map(filter_name).collect();
        let stream = Stream::new(dictionary! { "Filter" => filters }, picture.raw_data().to_vec());
        let unpacked = self.copier.instructions(&stream)?;
        self.reading.cost.add_steps(steps.max(unpacked.len() as u64 / limits::BYTES_PER_STEP));
        self.paint(1);
        Ok(())
    }
}

fn filter_name(filter: Filter) -> Object {
    Object::from(match filter {
        Filter::AsciiHexDecode => "ASCIIHexDecode",
        Filter::Ascii85Decode => "ASCII85Decode",
        Filter::LzwDecode => "LZWDecode",
        Filter::FlateDecode => "FlateDecode",
        Filter::RunLengthDecode => "RunLengthDecode",
        Filter::CcittFaxDecode => "CCITTFaxDecode",
        Filter::Jbig2Decode => "JBIG2Decode",
        Filter::DctDecode => "DCTDecode",
        Filter::JpxDecode => "JPXDecode",
        Filter::Crypt => "Crypt",
    })
}
