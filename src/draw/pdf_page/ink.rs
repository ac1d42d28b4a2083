//! Telling ink from paper in a colour, a picture or a gradient.

use crate::draw::Colour;
use hayro::hayro_interpret::pattern::ShadingPattern;
use hayro::hayro_interpret::shading::ShadingType;
use hayro::hayro_interpret::{Image, ImageData, LumaData, Paint};
use kurbo::{Point, Rect};

/// A plain colour this light in every channel is white that a colour profile has rounded.
const PAPER: u8 = 254;
/// Compression leaves specks this light in the white of a picture.
const PAPER_IN_PICTURES: u8 = 248;
/// Greys of black ink differ by so much between channels once they are converted from CMYK.
const GREY_SPREAD: u8 = 12;
/// A gradient is sampled on a grid of at most so many points a side, at least so far apart.
const MOST_SAMPLES: f64 = 64.0;
const LEAST_PITCH: f64 = 2.0;

/// Where something has ink, and the most vivid ink in it that is not grey.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ink {
    pub bounds: Option<Rect>,
    pub colour: Option<Colour>,
}

impl Ink {
    pub fn add(&mut self, area: Rect, colour: Option<Colour>) {
        self.bounds = Some(self.bounds.map_or(area, |bounds| bounds.union(area)));
        if let Some(colour) = colour {
            self.add_colour(colour);
        }
    }

    fn add_colour(&mut self, colour: Colour) {
        if spread(colour) > self.colour.map_or(GREY_SPREAD, spread) {
            self.colour = Some(colour);
        }
    }
}

/// What a colour looks like on paper, unless it leaves no mark.
pub fn on_paper([red, green, blue, alpha]: [u8; 4], opacity: f32) -> Option<Colour> {
    let seen = Colour([red, green, blue]).tint(f32::from(alpha) / 255.0 * opacity);
    seen.0.iter().any(|&channel| channel < PAPER).then_some(seen)
}

/// How far a colour is from grey.
fn spread(Colour([red, green, blue]): Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// In the picture's own pixels, from its top left. None if it cannot be decoded.
pub fn of_picture(picture: &Image) -> Option<Ink> {
    let size = (f64::from(picture.width()), f64::from(picture.height()));
    let mut ink = None;
    match picture {
        Image::Raster(raster) => {
            raster.with_rgba(|data, alpha| ink = Some(of_raster(&data, alpha, size)), None);
        }
        Image::Stencil(stencil) => stencil.with_stencil(
            |mask, paint| {
                let colour = match paint {
                    Paint::Color(colour) => on_paper(colour.to_rgba().to_rgba8(), 1.0),
                    Paint::Pattern(_) => Some(Colour::BLACK),
                };
                let colour_at = |x, y| colour.filter(|_| sample(&mask, x, y) > 0);
                ink = Some(scan((mask.width, mask.height), size, colour_at));
            },
            None,
        ),
    }
    ink
}

fn sample(plane: &LumaData, x: usize, y: usize) -> u8 {
    plane.data.get(y * plane.width as usize + x).copied().unwrap_or(0)
}

fn of_raster(data: &ImageData, alpha: Option<LumaData>, size: (f64, f64)) -> Ink {
    let (columns, rows) = (data.width() as usize, data.height() as usize);
    scan((data.width(), data.height()), size, |x, y| {
        let mut colour = Colour(match data {
            ImageData::Luma(grey) => [sample(grey, x, y); 3],
            ImageData::Rgb(rgb) => *rgb.data.get((y * columns + x) * 3..)?.first_chunk()?,
        });
        if let Some(alpha) = &alpha {
            let (x, y) = (x * alpha.width as usize / columns, y * alpha.height as usize / rows);
            colour = colour.tint(f32::from(sample(alpha, x, y)) / 255.0);
        }
        colour.0.iter().any(|&channel| channel < PAPER_IN_PICTURES).then_some(colour)
    })
}

/// Looks at each cell of a grid that covers an area of `size` from the origin.
fn scan(
    (columns, rows): (u32, u32),
    (width, height): (f64, f64),
    colour_at: impl Fn(usize, usize) -> Option<Colour>,
) -> Ink {
    let (across, down) = (width / f64::from(columns), height / f64::from(rows));
    let mut ink = Ink::default();
    for y in 0..rows as usize {
        let mut span = None;
        for x in 0..columns as usize {
            let Some(colour) = colour_at(x, y) else { continue };
            span = Some((span.map_or(x, |(first, _)| first), x));
            ink.add_colour(colour);
        }
        if let Some((first, last)) = span {
            let (left, right) = (first as f64 * across, (last + 1) as f64 * across);
            ink.add(Rect::new(left, y as f64 * down, right, (y + 1) as f64 * down), None);
        }
    }
    ink
}

/// The ink that a gradient puts in `area`.
pub fn of_gradient(gradient: &ShadingPattern, area: Rect) -> Ink {
    let encoded = gradient.encode();
    let [columns, rows] = [area.width(), area.height()]
        .map(|side| (side / LEAST_PITCH).ceil().clamp(1.0, MOST_SAMPLES));
    let ink = scan((columns as u32, rows as u32), (area.width(), area.height()), |x, y| {
        let x = area.x0 + (x as f64 + 0.5) / columns * area.width();
        let y = area.y0 + (y as f64 + 0.5) / rows * area.height();
        let channels = encoded.sample(encoded.base_transform * Point::new(x, y));
        on_paper(channels.map(|channel| (channel * 255.0).round() as u8), 1.0)
    });
    Ink { bounds: ink.bounds.map(|bounds| bounds + area.origin().to_vec2()), ..ink }
}

/// hayro works out every point of a mesh, even off the page. Other gradients have no such area.
pub fn mesh_area(gradient: &ShadingPattern) -> f64 {
    /// It cuts each patch into hundreds of triangles, however small the patch.
    const LEAST_PATCH: f64 = 100.0;
    let area = |points: &[Point]| {
        let boxes = points.iter().map(|&point| Rect::from_origin_size(point, (0.0, 0.0)));
        let bounds = boxes.reduce(|all, one| all.union(one)).unwrap_or_default();
        gradient.matrix.transform_rect_bbox(bounds).area()
    };
    match &*gradient.shading.shading_type {
        ShadingType::TriangleMesh { triangles, .. } => {
            triangles.iter().map(|one| area(&[one.p0.point, one.p1.point, one.p2.point])).sum()
        }
        ShadingType::CoonsPatchMesh { patches, .. } => {
            patches.iter().map(|patch| area(&patch.control_points).max(LEAST_PATCH)).sum()
        }
        ShadingType::TensorProductPatchMesh { patches, .. } => {
            patches.iter().map(|patch| area(&patch.control_points).max(LEAST_PATCH)).sum()
        }
        _ => 0.0,
    }
}
