//! Font files: what they cover and allow, and their outlines. Measures are in ems.

use super::bundled::bundled;
use super::shaping::Shaper;
use super::{Length, Path, Point, Segment, web_font};
use crate::error::{Error, Result};
use crate::world::{Digest, File, Limit};
use skrifa::charmap::MappingIndex;
use skrifa::instance::{Location, Size};
use skrifa::outline::pen::PathElement;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider, string::StringId};
use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

#[derive(derive_more::Debug)]
#[debug("{name}")]
pub struct Font {
    /// The PostScript name, in letters, digits and hyphens.
    pub name: String,
    pub units_per_em: u16,
    /// The height of capitals.
    pub cap_height: f32,
    figure_height: OnceLock<f32>,
    data: Cow<'static, [u8]>,
    /// Of its data, worked out when first asked for.
    digest: OnceLock<Digest>,
    charmap: MappingIndex,
    /// Where on its `wght` axis a variable font is used.
    pub variable_weight: Option<f32>,
    location: Location,
    pub(super) shaper: Shaper,
    /// By glyph, worked out when first asked for.
    measures: Vec<OnceLock<Measure>>,
}

#[derive(Clone, Copy)]
struct Measure {
    advance: f32,
    extents: Option<[f32; 4]>,
}

/// The weight that a font is wanted for, on the usual scale. Only a variable font can change.
#[derive(Debug, Clone, Copy, Hash)]
pub enum Weight {
    Regular = 400,
    Bold = 700,
}

/// The bits of a font's `fsType`, which say what its licence allows.
const USE_BITS: u16 = 0x000e;
const RESTRICTED: u16 = 0x0002;
const NO_SUBSETS: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

macro_rules! built_in {
    ($($function:ident = $file:literal,)*) => {$(
        pub fn $function() -> Arc<Font> {
            static FONT: LazyLock<Arc<Font>> = LazyLock::new(|| {
                let data = bundled!(concat!("fonts/", $file));
                Font::parse(data, Weight::Regular).expect("the built-in fonts are sound")
            });
            FONT.clone()
        }
    )*};
}

impl Font {
    built_in! {
        sans = "SourceSans3-Regular.ttf",
        sans_bold = "SourceSans3-Semibold.ttf",
        sans_italic = "SourceSans3-It.ttf",
        sans_bold_italic = "SourceSans3-SemiboldIt.ttf",
        serif = "SourceSerif4-Regular.ttf",
        serif_bold = "SourceSerif4-Semibold.ttf",
        serif_italic = "SourceSerif4-It.ttf",
        serif_bold_italic = "SourceSerif4-SemiboldIt.ttf",
        serif_display = "SourceSerif4Display-Bold.ttf",
        heavy = "ArchivoBlack-Regular.ttf",
        round = "Fredoka-Regular.ttf",
        round_bold = "Fredoka-SemiBold.ttf",
        legible = "AtkinsonHyperlegibleNext-Regular.ttf",
        legible_bold = "AtkinsonHyperlegibleNext-Bold.ttf",
        pictures = "Pictures.ttf",
        emoji = "NotoEmoji-Regular.ttf",
        symbols = "NotoSansSymbols2-Regular.ttf",
    }

    pub fn load(file: &File, weight: Weight) -> Result<Arc<Font>> {
        let data = file.read(Limit::MEDIA).map_err(Error::into_request)?;
        let read = || Self::embeddable(web_font::unpacked(&data, file)?, weight, file);
        file.world.try_cached(&(&file.path, weight), &data, read)
    }

    fn embeddable(data: Vec<u8>, weight: Weight, file: &File) -> Result<Arc<Font>> {
        let font = Self::parse(Cow::Owned(data), weight).ok_or_else(|| {
            Error::request(format!("{file} is not a font that can be embedded"))
                .hint("use a font file with outlines: .ttf, .otf, .woff2 or .woff")
        })?;
        let Some(ban) = font.ban() else { return Ok(font) };
        Err(Error::request(format!("the licence in {file} forbids {ban}"))
            .hint("a PDF must embed its fonts: choose another, or get a copy that allows it"))
    }

    /// What its `fsType` forbids that a PDF needs. Of several rights, the widest counts.
    fn ban(&self) -> Option<&'static str> {
        match self.file().os2().ok()?.fs_type() {
            bits if bits & USE_BITS == RESTRICTED => Some("embedding it"),
            bits if bits & BITMAPS_ONLY != 0 => Some("embedding its outlines"),
            bits if bits & NO_SUBSETS != 0 => Some("embedding only the characters that are used"),
            _ => None,
        }
    }

    fn parse(data: Cow<'static, [u8]>, weight: Weight) -> Option<Arc<Font>> {
        let file = FontRef::from_index(&data, 0).ok()?;
        file.outline_glyphs().format()?;
        let axis = file.axes().get_by_tag(skrifa::Tag::new(b"wght"));
        let variable_weight =
            axis.map(|axis| f32::from(weight as u16).max(axis.min_value()).min(axis.max_value()));
        let settings = variable_weight.map(|weight| ("wght", weight));
        let location = file.axes().location(settings);

        let metrics = file.metrics(Size::unscaled(), &location);
        let units_per_em = Some(metrics.units_per_em).filter(|&units| units >= 16)?;
        let name = file.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let name = name.map_or("Font".into(), |name| name.to_string());
        let mut name: String =
            name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
        name.extend(variable_weight.map(|weight| format!("-{weight:.0}wght")));
        let cap_height = metrics.cap_height.map(|height| height / f32::from(units_per_em));
        Some(Arc::new(Font {
            name,
            units_per_em,
            cap_height: cap_height.filter(|height| (0.4..1.0).contains(height)).unwrap_or(0.7),
            shaper: Shaper::new(&file, &location),
            charmap: MappingIndex::new(&file),
            variable_weight,
            location,
            measures: vec![OnceLock::new(); metrics.glyph_count as usize],
            figure_height: OnceLock::new(),
            digest: OnceLock::new(),
            data,
        }))
    }

    pub fn data(&self) -> &[u8] {
        &self.data
    }

    pub(super) fn file(&self) -> FontRef<'_> {
        FontRef::from_index(&self.data, 0).expect("it parsed when it was loaded")
    }

    /// A character's own glyph, before any shaping.
    pub fn glyph(&self, character: char) -> Option<u16> {
        let glyph = self.charmap.charmap(&self.file()).map(character)?;
        Some(glyph.to_u32() as u16).filter(|&glyph| glyph != 0)
    }

    fn measure(&self, glyph: u16) -> Measure {
        let measure = || {
            let metrics = self.file().glyph_metrics(Size::unscaled(), &self.location);
            let id = GlyphId::from(glyph);
            let em = f32::from(self.units_per_em);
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

    /// Whether its digits are clearly heavier than `other`'s, or one of the two has none.
    pub fn has_heavier_digits_than(&self, other: &Font) -> bool {
        match (self.digit_ink(), other.digit_ink()) {
            (Some(own), Some(others)) => own > others * 1.1,
            _ => true,
        }
    }

    /// The area of the digits' outlines, near enough. A font's stated weight may be anything.
    fn digit_ink(&self) -> Option<f32> {
        let ink = |digit| Some(self.outline(self.glyph(digit)?, Length::pt(1.0)).rough_area());
        ('1'..='9').map(ink).sum()
    }

    /// A glyph's outline at `size`, from its origin.
    pub fn outline(&self, glyph: u16, size: Length) -> Path {
        let unit = size / f32::from(self.units_per_em);
        let point = |x: f32, y: f32| Point::ORIGIN.shifted(unit, x, -y);
        let mut elements: Vec<PathElement> = vec![];
        if let Some(outline) = self.file().outline_glyphs().get(glyph.into()) {
            // A damaged glyph draws as far as it goes.
            let _ = outline.draw((Size::unscaled(), &self.location), &mut elements);
        }
        let mut path = Path::default();
        for element in elements {
            match element {
                PathElement::MoveTo { x, y } => path.0.push(Segment::Move(point(x, y))),
                PathElement::LineTo { x, y } => path.0.push(Segment::Line(point(x, y))),
                PathElement::QuadTo { cx0, cy0, x, y } => path.quad(point(cx0, cy0), point(x, y)),
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    path.curve(point(cx0, cy0), point(cx1, cy1), point(x, y))
                }
                PathElement::Close => path.close(),
            }
        }
        path
    }
}

/// A font's file and its weight decide all its other fields.
impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.get_or_init(|| Digest::of(&self.data)).hash(state);
        self.variable_weight.map(f32::to_bits).hash(state);
    }
}
