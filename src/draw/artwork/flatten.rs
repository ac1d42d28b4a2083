//! Making artwork opaque, since printers refuse transparency.
//!
//! A see-through shape stays a vector where it can: what lies under it is drawn again within it, in
//! the mixed colours. Only where that cannot be done, as under a soft shadow, is the place drawn as
//! a patch of pixels.

use super::mark::overlap;
use super::scene::GroupNode;
use super::{Clip, Compositing, Image, Mark, Paint, Region, SceneNode, raster};
use crate::draw::{Colour, MediaError};
use tiny_skia::{IntRect, Pixmap, Rect, Transform};

/// The most marks that are drawn again within one see-through mark, and within all of them.
const MOST_UNDER: usize = 2_000;
const MOST_REDRAWN: usize = 50_000;
/// How many times over the artwork those may cover.
const MOST_REDRAWN_PAGES: f32 = 40.0;
/// Each see-through mark over another adds a clip, and may double the marks.
const MOST_CLIPS: usize = 4;
/// How many pairs of marks may be compared, which would grow with the square of their number.
const MOST_COMPARISONS: usize = 100_000_000;
/// A patch is made of squares with so many pixels on a side, so that it hides few vectors.
const CELL: u32 = 8;
/// How many times over the artwork may be drawn as pixels.
const MOST_OVERDRAW: u64 = 40;

struct Flattener {
    page: Rect,
    marks: Vec<Mark>,
    canvas: Option<PatchCanvas>,
    patch: Option<Patch>,
    redrawn: usize,
    redrawn_area: f32,
    comparisons: usize,
    pixels: u64,
}

/// The artwork so far as pixels.
struct PatchCanvas {
    pixmap: Pixmap,
    /// How many of the marks are on it.
    drawn: usize,
    /// Whether each cell, row by row, is in the open patch.
    cells: Vec<bool>,
}

/// A part of the canvas that is newer than the marks. It stays open, so that neighbours join it.
struct Patch {
    bounds: Rect,
    source_pixel: Option<f32>,
    is_photo: bool,
}

pub fn opaque(nodes: &[SceneNode], page: Rect) -> Result<Vec<Mark>, MediaError> {
    let mut flattener = Flattener {
        page,
        marks: vec![],
        canvas: None,
        patch: None,
        redrawn: 0,
        redrawn_area: 0.0,
        comparisons: 0,
        pixels: 0,
    };
    flattener.add_all(nodes)?;
    flattener.close_patch();
    Ok(flattener.marks)
}

impl Flattener {
    fn add_all(&mut self, nodes: &[SceneNode]) -> Result<(), MediaError> {
        for node in nodes {
            match node {
                SceneNode::Group(group)
                    if group.is_needless_on_white() && self.is_blank(group.bounds) =>
                {
                    self.add_all(&group.nodes)?;
                }
                _ => self.add(node),
            }
            if self.pixels > MOST_OVERDRAW * (self.page.width() * self.page.height()) as u64 {
                let excess = format!("its transparency covers it over {MOST_OVERDRAW} times");
                return Err(MediaError::too_complex(excess));
            }
        }
        Ok(())
    }

    fn is_blank(&mut self, area: Rect) -> bool {
        !self.is_on_patch(area) && self.under(area) == Some((Colour::WHITE, vec![]))
    }

    fn add(&mut self, node: &SceneNode) {
        let is_on_patch = self.is_on_patch(node.bounds());
        let group = match node {
            SceneNode::Mark(mark) if mark.paint.is_opaque() => {
                if is_on_patch {
                    self.close_patch();
                }
                return self.marks.push(mark.clone());
            }
            SceneNode::Mark(mark) => &GroupNode {
                nodes: vec![node.clone()],
                compositing: Compositing::PLAIN,
                bounds: mark.bounds,
                depth: 1,
            },
            SceneNode::Group(group) => group,
        };
        match (!is_on_patch).then(|| self.as_vectors(group)).flatten() {
            Some(marks) => self.marks.extend(marks),
            None => drop(match group.clipped_shadow() {
                Some(shadow) => self.add_shadow(shadow, group),
                None => self.add_as_pixels(group),
            }),
        }
    }

    fn is_on_patch(&self, area: Rect) -> bool {
        let (Some(patch), Some(canvas)) = (&self.patch, &self.canvas) else { return false };
        let Some(area) = overlap(patch.bounds, area) else { return false };
        let cells = |from: f32, to: f32| {
            from as usize / CELL as usize..(to.ceil() as usize).div_ceil(CELL as usize)
        };
        let columns = canvas.pixmap.width().div_ceil(CELL) as usize;
        cells(area.top(), area.bottom()).any(|row| {
            canvas.cells[row * columns..][cells(area.left(), area.right())].contains(&true)
        })
    }

    fn as_vectors(&mut self, group: &GroupNode) -> Option<Vec<Mark>> {
        if group.compositing.mask.is_some() {
            return None;
        }
        let mut marks = vec![];
        for node in &group.nodes {
            let SceneNode::Mark(top) = node else { return None };
            if group.nodes.len() > 1 && !top.paint.is_opaque() {
                return None;
            }
            let (ground, under) = self.under(top.bounds)?;
            // Only one colour can be mixed with each of several things.
            let colour = if under.is_empty() { Colour::WHITE } else { top.paint.colour()? };
            marks.push(Mark { paint: group.laid_on(&top.paint, ground)?, ..top.clone() });
            let within = top.as_clip()?;
            for mark in under.iter().filter_map(|&at| self.marks[at].clipped(&within)) {
                // A picture gives none, since it would be copied whole for each shape over it.
                let paint = mark.paint.recoloured(|own, _| group.mixed(colour, u8::MAX, own))?;
                self.redrawn += 1;
                self.redrawn_area += mark.bounds.width() * mark.bounds.height();
                let is_affordable = mark.clip.shapes.len() <= MOST_CLIPS
                    && self.redrawn_area
                        <= MOST_REDRAWN_PAGES * self.page.width() * self.page.height();
                marks.push(is_affordable.then_some(Mark { paint, ..mark })?);
            }
        }
        Some(marks)
    }

    /// The even colour that lies under all of `area`, and which marks lie on that. None if there
    /// are too many to draw again.
    fn under(&mut self, area: Rect) -> Option<(Colour, Vec<usize>)> {
        self.comparisons += self.marks.len();
        if self.comparisons > MOST_COMPARISONS || self.redrawn > MOST_REDRAWN {
            return None;
        }
        let mut ground = Colour::WHITE;
        let mut under = vec![];
        for (at, mark) in
            self.marks.iter().enumerate().filter(|(_, mark)| overlap(mark.bounds, area).is_some())
        {
            match mark.paint.colour().filter(|_| mark.fills(area)) {
                Some(colour) => (ground, under) = (colour, vec![]),
                None => under.push(at),
            }
        }
        (under.len() <= MOST_UNDER).then_some((ground, under))
    }

    /// The canvas, with every mark on it.
    fn current_canvas(&mut self) -> Option<&mut PatchCanvas> {
        let whole = self.page.round_out()?;
        let canvas = match &mut self.canvas {
            Some(canvas) => canvas,
            none => {
                let mut pixmap = Pixmap::new(whole.width(), whole.height())?;
                pixmap.fill(tiny_skia::Color::WHITE);
                let count = whole.width().div_ceil(CELL) * whole.height().div_ceil(CELL);
                none.insert(PatchCanvas { pixmap, drawn: 0, cells: vec![false; count as usize] })
            }
        };
        for mark in &self.marks[canvas.drawn..] {
            raster::draw_mark(&mut canvas.pixmap, mark, Transform::identity());
        }
        canvas.drawn = self.marks.len();
        Some(canvas)
    }

    /// A patch of its own, whose clip stays a vector. In pixels the clip would leave a pale seam
    /// around the box that casts the shadow.
    fn add_shadow(&mut self, shadow: &Mark, group: &GroupNode) -> Option<()> {
        self.close_patch();
        let canvas = self.current_canvas()?;
        let window = canvas.window(group.bounds)?;
        let (before, drawn) = (canvas.pixmap.clone_rect(window)?, canvas.drawn);

        let clip = Clip { area: shadow.clip.area, shapes: vec![] };
        let nodes = vec![SceneNode::Mark(Mark { clip, ..shadow.clone() })];
        self.add_as_pixels(&GroupNode { nodes, ..group.clone() });
        self.close_patch();
        let patch = self.marks.split_off(drawn).pop();
        self.marks.extend(patch.and_then(|patch| patch.clipped(&shadow.clip)));

        // The canvas goes back to how it was, and gets the clipped patch like any other mark.
        let canvas = self.canvas.as_mut()?;
        raster::lay(&mut canvas.pixmap, &before, window, &Compositing::PLAIN);
        canvas.drawn = drawn;
        Some(())
    }

    fn add_as_pixels(&mut self, group: &GroupNode) -> Option<()> {
        let canvas = self.current_canvas()?;
        let columns = canvas.pixmap.width().div_ceil(CELL);
        let window = canvas.window(group.bounds)?;
        let layer = raster::layer(group, Transform::identity(), window)?;
        raster::lay(&mut canvas.pixmap, &layer, window, &group.compositing);
        for (y, row) in
            (window.y() as u32..).zip(layer.pixels().chunks_exact(layer.width() as usize))
        {
            for (x, _) in (window.x() as u32..).zip(row).filter(|(_, pixel)| pixel.alpha() > 0) {
                canvas.cells[(y / CELL * columns + x / CELL) as usize] = true;
            }
        }
        self.pixels += pixel_count(window);

        let [left, top] = [window.left(), window.top()].map(|at| at as u32 / CELL * CELL);
        let [right, bottom] =
            [window.right(), window.bottom()].map(|at| (at as u32).next_multiple_of(CELL));
        let bounds = Rect::from_ltrb(left as f32, top as f32, right as f32, bottom as f32)?;
        let patch = self.patch.get_or_insert(Patch { bounds, source_pixel: None, is_photo: false });
        patch.bounds = patch.bounds.join(&bounds)?;
        let mut note = |mark: &Mark| {
            let Some(image) = mark.paint.image() else { return };
            patch.source_pixel =
                patch.source_pixel.into_iter().chain(image.source_pixel_size()).reduce(f32::max);
            patch.is_photo |= image.picture.is_jpeg();
        };
        group.nodes.iter().for_each(|node| node.each_mark(&mut note));
        Some(())
    }

    fn close_patch(&mut self) -> Option<()> {
        let Patch { bounds, source_pixel, is_photo } = self.patch.take()?;
        let canvas = self.canvas.as_mut()?;
        let (width, height) = raster::size(&canvas.pixmap);
        let (columns, rows) = (width.div_ceil(CELL), height.div_ceil(CELL));
        let is_set = |column, row| canvas.cells[(row * columns + column) as usize];
        let shape = Region::cells(columns, rows, is_set);
        canvas.cells.fill(false);
        let shape = shape?.moved(Transform::from_scale(CELL as f32, CELL as f32));
        let window = canvas.window(shape.bounds()?)?;
        // Even a small patch takes a look at every cell.
        self.pixels += pixel_count(window) + canvas.cells.len() as u64;

        let is_photo = is_photo
            || self.marks.iter().any(|mark| {
                let is_jpeg = mark.paint.image().is_some_and(|image| image.picture.is_jpeg());
                is_jpeg && overlap(mark.bounds, bounds).is_some()
            });
        let image = Image::of_pixmap(canvas.pixmap.clone_rect(window)?, is_photo);
        let image = Image { source_pixel, ..image.placed(window.to_rect(), Transform::identity()) };
        // The canvas has the patch already, and must still get the marks that came after it.
        self.marks
            .insert(canvas.drawn, Mark::new(shape, Paint::Image(image), &Clip::to(self.page))?);
        canvas.drawn += 1;
        Some(())
    }
}

impl PatchCanvas {
    fn window(&self, bounds: Rect) -> Option<IntRect> {
        raster::window(bounds, Transform::identity(), raster::size(&self.pixmap))
    }
}

fn pixel_count(window: IntRect) -> u64 {
    u64::from(window.width()) * u64::from(window.height())
}

impl GroupNode {
    /// `top` as this group lays it on an even colour.
    fn laid_pixels(&self, top: &Pixmap, ground: Colour) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(top.width(), top.height())?;
        pixmap.fill(raster::color(ground, u8::MAX));
        let all = IntRect::from_xywh(0, 0, top.width(), top.height())?;
        raster::lay(&mut pixmap, top, all, &self.compositing);
        Some(pixmap)
    }

    fn mixed(&self, top: Colour, opacity: u8, ground: Colour) -> Colour {
        let mut pixel = Pixmap::new(1, 1).expect("one pixel is a size");
        pixel.fill(raster::color(top, opacity));
        let laid = self.laid_pixels(&pixel, ground).expect("one pixel is a size");
        Colour(std::array::from_fn(|channel| laid.data()[channel]))
    }

    /// The opaque paint that looks as any paint of this group does on an even colour.
    fn laid_on(&self, top: &Paint, ground: Colour) -> Option<Paint> {
        let Some(image) = top.image().filter(|image| !image.repeats) else {
            return top.recoloured(|own, opacity| self.mixed(own, opacity, ground));
        };
        let pixmap = self.laid_pixels(&image.pixmap()?, ground)?;
        let picture = Image::of_pixmap(pixmap, image.picture.is_jpeg()).picture;
        Some(Paint::Image(Image { picture, alpha: None, ..*image }))
    }

    /// Its one mark, if that is a colour under a soft mask and within a clip, as a browser draws
    /// the shadow of a box.
    fn clipped_shadow(&self) -> Option<&Mark> {
        let [SceneNode::Mark(mark)] = &self.nodes[..] else { return None };
        let is_shadow = self.compositing.mask.is_some() && mark.paint.colour().is_some();
        (is_shadow && !mark.clip.shapes.is_empty()).then_some(mark)
    }
}
