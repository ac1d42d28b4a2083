//! From characters to glyphs, keeping track of which glyphs stand for which characters.

use super::Font;
use crate::world::locked;
use harfrust::{
    Direction, Feature, FontRef, GlyphBuffer, Script, ShapeOptions, ShapePlan, ShaperData,
    ShaperInstance, Tag, UnicodeBuffer,
};
use skrifa::instance::Location;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

/// A glyph as shaping leaves it.
#[derive(Debug, Clone)]
pub struct Shaped {
    pub id: u16,
    pub character: char,
    pub cluster: Cluster,
    pub advance: f32,
    pub offset: (f32, f32),
}

/// How a glyph's text is shared, as with a letter and its accent, or two letters in one glyph.
#[derive(Debug, Clone, PartialEq)]
pub enum Cluster {
    /// One glyph for one character.
    Alone,
    /// It stands for this text, from left to right, with any glyphs that continue it.
    Start(Arc<str>),
    Continued,
}

/// What shaping works out once for a font.
pub struct Shaper {
    tables: ShaperData,
    instance: ShaperInstance,
    /// Making a plan takes far longer than shaping a line with it.
    plans: Mutex<HashMap<(Script, Direction), Arc<ShapePlan>>>,
}

impl Shaper {
    pub fn new(file: &FontRef, location: &Location) -> Self {
        Self {
            tables: ShaperData::new(file),
            instance: ShaperInstance::from_coords(file, location.coords().iter().copied()),
            plans: Mutex::default(),
        }
    }

    fn shape(&self, file: &FontRef, text: &str, direction: Direction) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let shaper = self.tables.shaper(file).instance(Some(&self.instance)).build();
        let new_plan = || {
            // Digits and signs alone belong to no script.
            let script = Some(script).filter(|&script| script != harfrust::script::UNKNOWN);
            // A plan notes only which features apply to parts of a text, so any figure serves.
            Arc::new(ShapePlan::new(&shaper, direction, script, None, &features("0")))
        };
        let plan = locked(&self.plans).entry((script, direction)).or_insert_with(new_plan).clone();
        shaper.shape(buffer, ShapeOptions::new().plan(Some(&plan)).features(&features(text)))
    }
}

/// The OpenType features for `text`.
fn features(text: &str) -> Vec<Feature> {
    // Without optional ligatures nearly every glyph is one character, which any reader can copy.
    let no_ligatures = [b"liga", b"clig"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
    // Many fonts also widen spaces and punctuation under `tnum`, to suit columns of figures.
    let figures = text.match_indices(char::is_numeric).flat_map(|(at, figure)| {
        let (start, end) = (at as u32, (at + figure.len()) as u32);
        [b"lnum", b"tnum"].map(|tag| Feature { tag: Tag::new(tag), value: 1, start, end })
    });
    no_ligatures.into_iter().chain(figures).collect()
}

impl Font {
    /// Kerned glyphs, left to right, with lining tabular digits.
    pub fn shape(&self, text: &str, right_to_left: bool) -> Vec<Shaped> {
        let direction = if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        let buffer = self.shaper.shape(&self.file(), text, direction);
        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let em = f32::from(self.units_per_em);
        let mut shaped = vec![];
        let mut places = buffer.glyph_positions().iter();
        for glyphs in buffer.glyph_infos().chunk_by(|a, b| a.cluster == b.cluster) {
            let start = glyphs[0].cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start)).copied();
            let source = &text[start..end.unwrap_or(text.len())];
            let ids: Vec<u16> = glyphs.iter().map(|info| info.glyph_id as u16).collect();
            let characters = self.characters_of(&ids, source);
            for (index, place) in places.by_ref().take(ids.len()).enumerate() {
                let cluster = match index {
                    0 if ids.len() == 1 && source.chars().count() == 1 => Cluster::Alone,
                    // Readers turn a right-to-left line round by the character, not by the glyph.
                    0 if right_to_left => {
                        Cluster::Start(source.chars().rev().collect::<String>().into())
                    }
                    0 => Cluster::Start(source.into()),
                    _ => Cluster::Continued,
                };
                shaped.push(Shaped {
                    id: ids[index],
                    character: characters[index],
                    cluster,
                    advance: place.x_advance as f32 / em,
                    offset: (place.x_offset as f32 / em, -place.y_offset as f32 / em),
                });
            }
        }
        shaped
    }

    /// The character that each glyph of a cluster is most nearly: its own, or else one that no
    /// other glyph has claimed.
    fn characters_of(&self, glyphs: &[u16], source: &str) -> Vec<char> {
        let own =
            |glyph: u16| source.chars().find(|&character| self.glyph(character) == Some(glyph));
        let is_claimed =
            |character| self.glyph(character).is_some_and(|glyph| glyphs.contains(&glyph));
        let mut unclaimed = source.chars().filter(|&character| !is_claimed(character));
        let first = source.chars().next().unwrap_or(' ');
        glyphs
            .iter()
            .map(|&glyph| own(glyph).or_else(|| unclaimed.next()).unwrap_or(first))
            .collect()
    }
}
