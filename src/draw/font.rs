//! Font files: what they cover, how they shape text, and their outlines. Measures are in ems.

use super::{Length, Path, Point, Segment};
use crate::error::{Error, Result};
use crate::files::{self, Limit};
use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider, string::StringId};
use std::borrow::Cow;
use std::sync::{Arc, LazyLock, OnceLock};

pub struct Font {
    /// The PostScript name, in letters, digits and hyphens.
    pub name: String,
    pub units_per_em: u16,
    /// The height of capitals.
    pub cap_height: f32,
    figure_height: OnceLock<f32>,
    data: Arc<Cow<'static, [u8]>>,
    shaper: harfrust::Font,
    /// By glyph, worked out when first asked for.
    measures: Vec<OnceLock<Measure>>,
}

#[derive(Clone, Copy)]
struct Measure {
    advance: f32,
    extents: Option<[f32; 4]>,
}

/// A glyph as shaping leaves it.
#[derive(Debug, Clone, Copy)]
pub struct Shaped {
    pub id: u16,
    pub character: char,
    pub advance: f32,
    pub offset: (f32, f32),
}

macro_rules! built_in {
    ($($function:ident = $file:literal,)*) => {$(
        pub fn $function() -> Arc<Font> {
            static FONT: LazyLock<Arc<Font>> = LazyLock::new(|| {
                let data = include_bytes!(concat!("../../fonts/", $file));
                Font::parse(Cow::Borrowed(data)).expect("the built-in fonts are sound")
            });
            FONT.clone()
        }
    )*};
}

impl Font {
    built_in! {
        sans = "SourceSans3-Regular.ttf",
        sans_bold = "SourceSans3-Semibold.ttf",
        serif = "SourceSerif4-Regular.ttf",
        serif_bold = "SourceSerif4Display-Bold.ttf",
    }

    pub fn load(path: &std::path::Path) -> Result<Arc<Font>> {
        let data = files::read(path, Limit::MEDIA).map_err(Error::into_request)?;
        Self::parse(Cow::Owned(data)).ok_or_else(|| {
            Error::request(format!("{} is not a font that can be embedded", path.display()))
                .hint("use a TrueType or OpenType file with outlines (.ttf or .otf), not .woff")
        })
    }

    fn parse(data: Cow<'static, [u8]>) -> Option<Arc<Font>> {
        let data = Arc::new(data);
        let file = FontRef::from_index(&data, 0).ok()?;
        file.outline_glyphs().format()?;
        let metrics = file.metrics(Size::unscaled(), LocationRef::default());
        let units_per_em = Some(metrics.units_per_em).filter(|&units| units >= 16)?;
        let name = file.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let name = name.map_or("Font".into(), |name| name.to_string());
        let name = name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
        let cap_height = metrics.cap_height.map(|height| height / f32::from(units_per_em));
        Some(Arc::new(Font {
            name,
            units_per_em,
            cap_height: cap_height.filter(|height| (0.4..1.0).contains(height)).unwrap_or(0.7),
            shaper: harfrust::Font::new(data.clone() as Arc<dyn AsRef<[u8]> + Send + Sync>, 0)?,
            measures: vec![OnceLock::new(); metrics.glyph_count as usize],
            figure_height: OnceLock::new(),
            data,
        }))
    }

    pub fn data(&self) -> &[u8] {
        &self.data
    }

    fn file(&self) -> FontRef<'_> {
        FontRef::from_index(&self.data, 0).expect("it parsed when it was loaded")
    }

    pub fn has(&self, character: char) -> bool {
        let glyph = ShaperFont::new(&self.shaper).nominal_glyph(character.into());
        glyph.is_some_and(|glyph| glyph.to_u32() != 0)
    }

    fn measure(&self, glyph: u16) -> Measure {
        let measure = || {
            let metrics = self.file().glyph_metrics(Size::unscaled(), LocationRef::default());
            let (id, em) = (GlyphId::from(glyph), f32::from(self.units_per_em));
            let ink = metrics.bounds(id).filter(|ink| ink.x_max > ink.x_min);
            Measure {
                advance: metrics.advance_width(id).unwrap_or(0.0) / em,
                extents: ink
                    .map(|ink| [ink.x_min, -ink.y_max, ink.x_max, -ink.y_min].map(|v| v / em)),
            }
        };
        self.measures
            .get(usize::from(glyph))
            .map_or_else(measure, |known| *known.get_or_init(measure))
    }

    pub fn advance(&self, glyph: u16) -> f32 {
        self.measure(glyph).advance
    }

    /// The left, top, right and bottom of a glyph's ink, from its origin with y down.
    pub fn extents(&self, glyph: u16) -> Option<[f32; 4]> {
        self.measure(glyph).extents
    }

    /// The height of digits, measured on a flat-topped one.
    pub fn figure_height(&self) -> f32 {
        *self.figure_height.get_or_init(|| {
            let seven = self.shape("7", false).first().and_then(|glyph| self.extents(glyph.id));
            seven.map_or(self.cap_height, |[_, top, ..]| -top)
        })
    }

    /// Kerned glyphs, left to right, with lining tabular digits.
    pub fn shape(&self, text: &str, right_to_left: bool) -> Vec<Shaped> {
        // Without ligatures each glyph stands for one character, so the PDF's text reads back.
        let features = [(b"liga", 0), (b"clig", 0), (b"lnum", 1), (b"tnum", 1)]
            .map(|(tag, value)| Feature::new(Tag::new(tag), value, ..));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let options = ShapeOptions::new().features(&features);
        harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options)
            .expect("the buffer is fresh and has a direction");
        let em = f32::from(self.units_per_em);
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        glyphs
            .map(|(info, place)| Shaped {
                id: info.glyph_id as u16,
                character: text[info.cluster as usize..].chars().next().unwrap_or(' '),
                advance: place.x_advance as f32 / em,
                offset: (place.x_offset as f32 / em, -place.y_offset as f32 / em),
            })
            .collect()
    }

    /// A glyph's outline at `size`, from its origin.
    pub fn outline(&self, glyph: u16, size: Length) -> Path {
        let unit = size / f32::from(self.units_per_em);
        let mut pen = Pen { path: Path::default(), unit, at: Point::ORIGIN };
        if let Some(outline) = self.file().outline_glyphs().get(glyph.into()) {
            // A damaged glyph draws as far as it goes.
            let _ = outline.draw(Size::unscaled(), &mut pen);
        }
        pen.path
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.name)
    }
}

struct Pen {
    path: Path,
    unit: Length,
    at: Point,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::ORIGIN.shifted(self.unit, x, -y)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = self.point(x, y);
        self.path.0.push(Segment::Move(self.at));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.at = self.point(x, y);
        self.path.0.push(Segment::Line(self.at));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let (control, to) = (self.point(control_x, control_y), self.point(x, y));
        self.path.curve(self.at.towards(control, 2.0 / 3.0), to.towards(control, 2.0 / 3.0), to);
        self.at = to;
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.at = self.point(x, y);
        self.path.curve(self.point(x1, y1), self.point(x2, y2), self.at);
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
