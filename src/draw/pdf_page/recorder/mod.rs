//! A device for hayro to draw on, which keeps what is drawn as the nodes of a scene.

mod geometry;
mod glyphs;
mod paints;
mod stripes;

use super::error::{damaged, not_embedded, undrawable};
use super::prepared::{Prepared, PreparedPage};
use crate::draw::MediaError;
use crate::draw::artwork::{
    Artwork, Clip, Compositing, Image, PathFigure, Region, Scene, SceneNode, SoftMask,
    same_blend_mode, unit_for,
};
use crate::error::quoted;
use crate::named::list;
use geometry::{path, pen, region, transform};
use hayro_interpret::font::{FontQuery, GlyphRun};
use hayro_interpret::kurbo::{self, Affine, BezPath};
use hayro_interpret::{
    self as hayro, BlendMode, CacheKey, ClipPath, Context, Device, DrawMode, DrawProps,
    ImageDrawProps, InterpreterCache, InterpreterSettings, MaskType, StrokeProps, interpret_page,
};
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use tiny_skia::Path;

/// The families that every viewer has a likeness of, as we do.
const STANDARD_FAMILIES: [&str; 6] =
    ["arial", "helvetica", "times", "courier", "symbol", "zapfdingbats"];
/// What else may be in the name of a font of those, as in `TimesNewRomanPS-BoldMT`.
const STYLE_WORDS: [&str; 8] = ["bold", "italic", "oblique", "regular", "roman", "new", "ps", "mt"];

struct Recorder<'s> {
    scene: &'s Scene,
    /// The nodes of the innermost open group.
    nodes: Vec<SceneNode>,
    groups: Vec<OpenGroup>,
    /// Each clip lies within those before it; none where that leaves nothing.
    clips: Vec<Option<Clip>>,
    /// Masks, images and glyphs are cached by hayro's keys.
    masks: HashMap<u128, Rc<SoftMask>>,
    images: HashMap<u128, Image>,
    glyphs: HashMap<(u128, u32), Option<Arc<PathFigure>>>,
    /// Whether some letter had no glyph.
    lacks_glyph: bool,
    has_unreadable_picture: bool,
}

struct OpenGroup {
    nodes_before: Vec<SceneNode>,
    compositing: Compositing,
    is_isolated: bool,
}

/// The page at `index`. If hayro panics, the file is blamed.
pub fn artwork(prepared: &Prepared, index: usize) -> Result<Artwork, MediaError> {
    catch_unwind(AssertUnwindSafe(|| record(prepared, index))).unwrap_or(Err(undrawable()))
}

fn record(prepared: &Prepared, index: usize) -> Result<Artwork, MediaError> {
    let PreparedPage { trim, missing_fonts, warnings } = &prepared.pages[index];
    let page = &prepared.file.pages()[index];
    let scene = Scene::new(trim.size);
    let scale = f64::from(1.0 / unit_for(trim.size).to_pt());
    let upright = Affine::new([scale, 0.0, 0.0, -scale, 0.0, scene.area().height().into()])
        * Affine::new(trim.matrix.map(f64::from));
    let [left, bottom, right, top] = trim.corners.map(f64::from);
    let paper = upright.transform_rect_bbox(kurbo::Rect::new(left, bottom, right, top));

    let has_stand_in = Arc::new(OnceLock::new());
    let (noted, stand_in) = (has_stand_in.clone(), InterpreterSettings::default().font_resolver);
    let font_resolver = Arc::new(move |query: &FontQuery| {
        noted.get_or_init(|| ());
        stand_in(query)
    });
    let settings = InterpreterSettings { font_resolver, ..Default::default() };
    let cache = InterpreterCache::new();
    let mut recorder = Recorder::new(&scene);
    recorder.push_clip_rect(&paper);
    interpret_page(
        page,
        &mut Context::new(upright, paper, &cache, page.xref(), settings),
        &mut recorder,
    );

    let seen = missing_fonts.iter().filter(|(_, is_seen)| **is_seen).map(|(name, _)| name);
    let (standard, replaced): (Vec<_>, Vec<_>) = seen.partition(|name| is_standard(name));
    if has_stand_in.get().is_some() && missing_fonts.is_empty() {
        return Err(damaged("a font in it cannot be read"));
    }
    if let Some(&name) = replaced.first().or(standard.first()).filter(|_| recorder.lacks_glyph) {
        return Err(not_embedded(name));
    }
    if recorder.has_unreadable_picture {
        return Err(damaged("a picture in it cannot be read"));
    }
    let replaced = list(replaced.iter().map(|name| quoted(name)), "and");
    let replaced = (!replaced.is_empty()).then(|| {
        format!("does not embed {replaced}, so a standard font stands in: export it again with all fonts embedded")
    });
    let warnings = warnings.iter().cloned().chain(replaced).collect();
    Artwork::new(&scene, &recorder.nodes, warnings)
}

fn is_standard(font: &str) -> bool {
    let letters = font.to_lowercase().replace(|symbol: char| !symbol.is_alphabetic(), "");
    let family = STYLE_WORDS.iter().fold(letters, |name, word| name.replace(word, ""));
    STANDARD_FAMILIES.contains(&&*family)
}

impl<'s> Recorder<'s> {
    fn new(scene: &'s Scene) -> Self {
        let (nodes, groups, masks, images, glyphs) = Default::default();
        let clips = vec![Some(scene.clip())];
        Self {
            scene,
            nodes,
            groups,
            clips,
            masks,
            images,
            glyphs,
            lacks_glyph: false,
            has_unreadable_picture: false,
        }
    }

    /// None if nothing can be drawn.
    fn clip(&self) -> Option<Clip> {
        self.clips.last()?.clone().filter(|_| !self.scene.budget.is_spent())
    }

    /// The nodes that `draw` makes within `clip` alone, which are not added to the page.
    fn apart(&mut self, clip: Clip, draw: impl FnOnce(&mut Self)) -> Vec<SceneNode> {
        let outer = std::mem::take(&mut self.nodes);
        self.clips.push(Some(clip));
        draw(self);
        self.clips.pop();
        std::mem::replace(&mut self.nodes, outer)
    }

    fn mask(&mut self, mask: &hayro::SoftMask) -> Rc<SoftMask> {
        let key = mask.cache_key();
        if let Some(known) = self.masks.get(&key) {
            return known.clone();
        }
        let nodes = self.apart(self.scene.clip(), |recorder| mask.interpret(recorder));
        let ground = || super::inks::of(&mask.background_color()).0.colour;
        let (kind, backdrop) = match mask.mask_type() {
            MaskType::Alpha => (tiny_skia::MaskType::Alpha, None),
            MaskType::Luminosity => (tiny_skia::MaskType::Luminance, Some(ground())),
        };
        let levels = mask.transfer_function().map(|function| {
            let mut levels = std::array::from_fn(|level| level as u8);
            function.apply_to(&mut levels);
            levels
        });
        self.masks.entry(key).or_insert(Rc::new(SoftMask { nodes, kind, backdrop, levels })).clone()
    }

    fn compositing(&mut self, mask: Option<&hayro::SoftMask>, blend: BlendMode) -> Compositing {
        let mask = mask.map(|mask| self.mask(mask));
        Compositing { opacity: 1.0, blend: same_blend_mode!(BlendMode, blend), mask }
    }

    fn stroke(&mut self, line: Option<Path>, stroke: &StrokeProps, props: &DrawProps) {
        let Some(line) = line else { return };
        self.paint(self.scene.stroke(line, pen(stroke), transform(props.transform)), props);
    }

    fn paint(&mut self, shape: Option<Region>, props: &DrawProps) {
        let Some(nodes) = shape.and_then(|shape| self.painted(shape, &props.paint)) else { return };
        let compositing = self.compositing(props.soft_mask.as_ref(), props.blend_mode);
        self.nodes.extend(self.scene.group(nodes, compositing));
    }
}

impl<'a> Device<'a> for Recorder<'_> {
    fn draw_path(&mut self, outline: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        if let DrawMode::Fill(rule) | DrawMode::FillAndStroke(rule, _) = mode {
            self.paint(region(outline, *rule, props.transform), &props);
        }
        if let DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) = mode {
            self.stroke(path(outline), stroke, &props);
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        if !matches!(mode, DrawMode::Invisible) {
            run.glyphs().iter().for_each(|glyph| self.draw_glyph(glyph, &props, mode));
        }
    }

    fn draw_image(&mut self, image: hayro::Image<'a, '_>, props: ImageDrawProps<'a>) {
        let Some(nodes) = self.image(&image, transform(props.transform)) else { return };
        let compositing = self.compositing(props.soft_mask.as_ref(), props.blend_mode);
        self.nodes.extend(self.scene.group(nodes, compositing));
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let shape = region(&clip.path, clip.fill, Affine::IDENTITY);
        let clip = self.clip().zip(shape).and_then(|(outer, shape)| outer.narrowed(&shape));
        self.clips.push(clip.filter(|clip| self.scene.budget.add_parts(clip.shapes.len())));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(
        &mut self,
        opacity: f32,
        mask: Option<hayro::SoftMask<'a>>,
        blend: BlendMode,
        is_isolated: bool,
        _is_knockout: bool,
    ) {
        let compositing = Compositing { opacity, ..self.compositing(mask.as_ref(), blend) };
        let nodes_before = std::mem::take(&mut self.nodes);
        self.groups.push(OpenGroup { nodes_before, compositing, is_isolated });
    }

    fn pop_transparency_group(&mut self) {
        let Some(group) = self.groups.pop() else { return };
        let nodes = std::mem::replace(&mut self.nodes, group.nodes_before);
        let nodes = if group.is_isolated { self.scene.isolated(nodes) } else { nodes };
        self.nodes.extend(self.scene.group(nodes, group.compositing));
    }
}
