//! Reading drawing instructions, to count their work and that of the resources which they use.

use super::fonts::Chosen;
use super::{Cost, Scope, Workload};
use crate::draw::MediaError;
use crate::draw::pdf_page::error::{damaged, not_embedded, too_deep, too_many_steps, unsupported};
use crate::draw::pdf_page::filters::picture_steps;
use crate::draw::pdf_page::limits;
use crate::draw::pdf_page::reading::{dictionary, items, name, resolved, text};
use hayro_interpret::hayro_syntax::Filter;
use hayro_interpret::hayro_syntax::content::{Instruction, UntypedIter};
use hayro_interpret::hayro_syntax::object::{Object as Operand, Stream as InlinePicture};
use lopdf::{Object, Stream, dictionary};
use std::collections::HashSet;

/// hayro's parser stops at a fault without a word, so this operator is added to be found last.
const END: &[u8] = b"EndOfInstructions";
/// How many states may be saved at once.
const MOST_SAVES: usize = 256;
/// The way of drawing text that paints nothing.
const INVISIBLE_MODE: i64 = 3;

/// The part of the graphics state that affects the work.
#[derive(Clone, Copy, Default)]
struct GraphicsState<'a> {
    /// None if it is the caller's.
    font: Option<Chosen<'a>>,
    is_text_invisible: bool,
    /// Patterns and masks are drawn afresh for everything that is painted with them.
    fill_steps: u64,
    stroke_steps: u64,
    mask_steps: u64,
}

struct CostReader<'a, 'w> {
    workload: &'w mut Workload<'a>,
    scope: Scope<'a>,
    state: GraphicsState<'a>,
    saved: Vec<GraphicsState<'a>>,
    /// The fonts and colour spaces that have been paid for.
    loaded: HashSet<*const Object>,
    cost: Cost,
}

pub(super) fn cost<'a>(
    workload: &mut Workload<'a>,
    content: &[u8],
    scope: Scope<'a>,
) -> Result<Cost, MediaError> {
    let (state, saved, loaded, cost) = Default::default();
    let mut reader = CostReader { workload, scope, state, saved, loaded, cost };
    reader.cost.add_steps(content.len() as u64 / limits::BYTES_PER_STEP);
    let marked = [content, b"\n", END].concat();
    let mut parser = UntypedIter::new(&marked);
    let mut has_ended = false;
    while let Some(instruction) = parser.next() {
        has_ended = **instruction.operator == *END;
        reader.follow(&instruction)?;
        // Some instructions are read but never drawn, such as those of unused glyphs.
        reader.workload.instructions_read += 1;
        if reader.workload.instructions_read > limits::FILE_STEPS {
            return Err(too_many_steps(limits::FILE_STEPS));
        }
        if reader.cost.steps > limits::PAGE_STEPS {
            return Err(too_many_steps(limits::PAGE_STEPS));
        }
    }
    if has_ended {
        Ok(reader.cost)
    } else {
        Err(damaged("its drawing instructions cannot be read"))
    }
}

impl<'a> CostReader<'a, '_> {
    fn follow(&mut self, instruction: &Instruction) -> Result<(), MediaError> {
        self.cost.add_steps(1);
        let operands: Vec<&Operand> = instruction.operands().collect();
        match (&**instruction.operator, &operands[..]) {
            (b"q", _) if self.saved.len() == MOST_SAVES => return Err(too_deep()),
            (b"q", _) => self.saved.push(self.state),
            (b"Q", _) => self.state = self.saved.pop().unwrap_or(self.state),
            (b"Tf", [.., Operand::Name(font), _]) => {
                self.choose_font(self.needed(b"Font", font)?)?
            }
            (b"Tr", [.., Operand::Number(mode)]) => {
                self.state.is_text_invisible = mode.as_i64() == INVISIBLE_MODE
            }
            (b"Tj" | b"'" | b"\"", [.., Operand::String(codes)]) => self.show(codes.as_bytes())?,
            (b"TJ", [.., Operand::Array(parts)]) => {
                for codes in parts.iter::<Operand>().filter_map(Operand::into_string) {
                    self.show(codes.as_bytes())?;
                }
            }
            (b"Do", [.., Operand::Name(object)]) => self.draw_object(object)?,
            (b"BI", [.., Operand::Stream(picture)]) => self.inline_picture(picture)?,
            (b"gs", [.., Operand::Name(state)]) => self.set_state(state)?,
            (b"cs" | b"CS", [.., Operand::Name(space)]) => self.choose_space(space)?,
            (b"scn", [.., Operand::Name(pattern)]) => {
                self.state.fill_steps = self.pattern(pattern)?
            }
            (b"SCN", [.., Operand::Name(pattern)]) => {
                self.state.stroke_steps = self.pattern(pattern)?
            }
            (b"g" | b"rg" | b"k" | b"sc" | b"scn", _) => self.state.fill_steps = 0,
            (b"G" | b"RG" | b"K" | b"SC" | b"SCN", _) => self.state.stroke_steps = 0,
            (b"sh", [.., Operand::Name(shading)]) => {
                let shading = self.workload.data(self.needed(b"Shading", shading)?)?;
                self.cost.add_part(&shading);
                self.paint(1);
            }
            (b"S" | b"s" | b"f" | b"F" | b"f*" | b"B" | b"B*" | b"b" | b"b*", _) => self.paint(1),
            _ => {}
        }
        Ok(())
    }

    fn find(&self, category: &[u8], name: &[u8]) -> Option<&'a Object> {
        dictionary(self.workload.file, self.scope?, category)?.get(name).ok()
    }

    fn needed(&self, category: &[u8], name: &[u8]) -> Result<&'a Object, MediaError> {
        self.find(category, name)
            .ok_or_else(|| damaged(&format!("its {} /{} is missing", text(category), text(name))))
    }

    /// It may be built in.
    fn choose_space(&mut self, name: &[u8]) -> Result<(), MediaError> {
        if let Some(space) =
            self.find(b"ColorSpace", name).filter(|&space| self.loaded.insert(space))
        {
            self.cost.add_part(&self.workload.data(space)?);
        }
        Ok(())
    }

    fn paint(&mut self, times: u64) {
        let GraphicsState { fill_steps, stroke_steps, mask_steps, .. } = self.state;
        self.cost.paints = self.cost.paints.saturating_add(times);
        self.cost.add_steps(times.saturating_mul(fill_steps + stroke_steps + mask_steps));
    }

    fn choose_font(&mut self, font: &'a Object) -> Result<(), MediaError> {
        let (chosen, cost) = self.workload.font(font, self.scope)?;
        self.state.font = Some(chosen);
        if self.loaded.insert(font) {
            self.cost.add_part(&cost);
        }
        Ok(())
    }

    fn show(&mut self, codes: &[u8]) -> Result<(), MediaError> {
        self.glyphs(codes.len() as u64, codes.iter().all(|&code| code == b' '))
    }

    fn glyphs(&mut self, count: u64, are_spaces: bool) -> Result<(), MediaError> {
        self.paint(count);
        let Some(font) = self.state.font else {
            self.cost.glyphs = self.cost.glyphs.saturating_add(count);
            return Ok(());
        };
        self.cost.add_steps(count.saturating_mul(font.glyph_steps));
        if let Some(name) = font.missing.filter(|_| !are_spaces && !self.state.is_text_invisible) {
            if font.is_cryptic {
                return Err(not_embedded(&text(name)));
            }
            self.cost.missing_fonts.insert(text(name), true);
        }
        Ok(())
    }

    fn draw_object(&mut self, key: &[u8]) -> Result<(), MediaError> {
        let file = self.workload.file;
        let object = self.needed(b"XObject", key)?;
        let about = &resolved(file, object)?.as_stream()?.dict;
        let cost = match name(file, about, b"Subtype") {
            Some(b"Form") => self.workload.drawing(object, self.scope)?,
            Some(b"Image") => {
                self.choose_space(name(file, about, b"ColorSpace").unwrap_or_default())?;
                self.workload.data(object)?
            }
            _ => return Err(unsupported("an object that is no picture or form")),
        };
        self.cost.add_part(&cost);
        self.paint(cost.paints.max(1));
        self.glyphs(cost.glyphs, cost.glyphs == 0)
    }

    fn set_state(&mut self, key: &[u8]) -> Result<(), MediaError> {
        let file = self.workload.file;
        let object = self.needed(b"ExtGState", key)?;
        let cost = self.workload.state(object, self.scope)?;
        self.cost.add_part(&cost);
        let state = resolved(file, object)?.as_dict()?;
        if state.has(b"SMask") {
            self.state.mask_steps =
                if dictionary(file, state, b"SMask").is_some() { cost.steps } else { 0 };
        }
        match items(file, state, b"Font") {
            [font, _] => self.choose_font(font),
            _ => Ok(()),
        }
    }

    /// Returns the steps for each use of it.
    fn pattern(&mut self, key: &[u8]) -> Result<u64, MediaError> {
        let object = self.needed(b"Pattern", key)?;
        let cost = match resolved(self.workload.file, object)? {
            Object::Stream(_) => self.workload.drawing(object, self.scope)?,
            _ => self.workload.data(object)?,
        };
        self.cost.add_part(&cost);
        Ok(cost.steps)
    }

    fn inline_picture(&mut self, picture: &InlinePicture) -> Result<(), MediaError> {
        let entry = |short: &[u8], long: &[u8]| {
            picture.dict().get::<Operand>(short).or_else(|| picture.dict().get::<Operand>(long))
        };
        if let Some(Operand::Name(space)) = entry(b"CS", b"ColorSpace") {
            self.choose_space(&space)?;
        }
        let side = |short, long| entry(short, long).and_then(Operand::into_f32).unwrap_or(0.0);
        let steps = picture_steps(side(b"W", b"Width") as u64, side(b"H", b"Height") as u64)?;
        let filters: Vec<Object> = picture.filters().into_iter().map(filter_name).collect();
        let stream = Stream::new(dictionary! { "Filter" => filters }, picture.raw_data().to_vec());
        let unpacked = self.workload.unpacked(&stream.into())?;
        self.cost.add_steps(steps.max(unpacked.len() as u64 / limits::BYTES_PER_STEP));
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
