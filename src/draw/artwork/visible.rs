//! Leaving out all that cannot be seen: what is covered, and what has the colour of its ground.
//!
//! The marks are drawn in order onto a map that notes which of them is on top at each pixel.

use super::{Image, Mark, Paint, Source, raster, redact};
use crate::draw::Colour;
use tiny_skia::{IntRect, Mask, Rect, Transform};

/// The map's pixels are about a third of a point on A4.
const TO_MAP: Transform = Transform { sx: 0.7, kx: 0.0, ky: 0.0, sy: 0.7, tx: 0.0, ty: 0.0 };
/// A mark is on top in the pixels that it covers at least so far, out of 255.
const COVERED: u8 = 128;
/// Text that differs from its ground by no more than this in any channel cannot be read.
const UNREADABLE: u8 = 4;

struct Map {
    width: u32,
    height: u32,
    /// For each pixel, the mark on top, counted from 1. The paper is 0.
    tops: Vec<u32>,
    /// Whether a sliver of another colour lies over that.
    has_sliver: Vec<bool>,
    /// By the same numbers, for those that have one colour.
    colours: Vec<Option<Colour>>,
}

/// The pixels that a mark reaches.
struct Footprint {
    window: IntRect,
    coverage: Mask,
}

pub fn only(marks: Vec<Mark>, page: Rect) -> Vec<Mark> {
    let Some(whole) = page.transform(TO_MAP).and_then(|area| area.round_out()) else {
        return vec![];
    };
    let count = whole.width() as usize * whole.height() as usize;
    let mut map = Map {
        width: whole.width(),
        height: whole.height(),
        tops: vec![0; count],
        has_sliver: vec![false; count],
        colours: vec![Some(Colour::WHITE)],
    };
    let drawn: Vec<Mark> = marks.into_iter().filter(|mark| map.draw(mark)).collect();
    (1..).zip(drawn).filter_map(|(number, mark)| map.what_shows(number, mark)).collect()
}

impl Map {
    fn window(&self, bounds: Rect) -> Option<IntRect> {
        raster::window(bounds, TO_MAP, (self.width, self.height))
    }

    fn footprint(&self, mark: &Mark) -> Option<Footprint> {
        let window = self.window(mark.bounds)?;
        Some(Footprint { window, coverage: raster::coverage(mark, TO_MAP, window)? })
    }

    /// The places in the map of each row of `window`.
    fn rows(&self, window: IntRect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (stride, left, width) =
            (self.width as usize, window.x() as usize, window.width() as usize);
        (window.top()..window.bottom()).map(move |y| {
            let start = y as usize * stride + left;
            start..start + width
        })
    }

    /// The place in the map of each pixel that is reached, and how much of it is covered.
    fn pixels<'a>(&self, footprint: &'a Footprint) -> impl Iterator<Item = (usize, u8)> + use<'a> {
        let rows = footprint.coverage.data().chunks_exact(footprint.window.width() as usize);
        let all = self
            .rows(footprint.window)
            .zip(rows)
            .flat_map(|(places, row)| places.zip(row.iter().copied()));
        all.filter(|&(_, covered)| covered > 0)
    }

    /// Adds a mark, unless it would change nothing.
    fn draw(&mut self, mark: &Mark) -> bool {
        let Some(footprint) = self.footprint(mark) else { return false };
        let colour = mark.paint.colour();
        let is_text = matches!(mark.shape.figure.source, Source::Glyph(_));
        let tolerance = if is_text { UNREADABLE } else { 0 };
        let matches = |map: &Map, place: usize| {
            let pair = colour.zip(map.colours[map.tops[place] as usize]);
            pair.is_some_and(|(own, ground)| {
                (0..3).all(|at| own.0[at].abs_diff(ground.0[at]) <= tolerance)
            })
        };
        // Its soft edge may stray onto another colour. A hairline is all edge.
        let peak = footprint.coverage.data().iter().copied().max().unwrap_or(0);
        let mut core = self.pixels(&footprint).filter(|&(_, covered)| covered >= peak / 2);
        if core.all(|(place, _)| !self.has_sliver[place] && matches(self, place)) {
            return false;
        }
        let number = self.colours.len() as u32;
        self.colours.push(colour);
        self.pixels(&footprint).for_each(|(place, covered)| {
            if covered >= COVERED {
                (self.tops[place], self.has_sliver[place]) = (number, false);
            } else if !matches(self, place) {
                self.has_sliver[place] = true;
            }
        });
        true
    }

    fn any_top(&self, bounds: Rect, test: impl Fn(u32) -> bool) -> bool {
        let mut rows = self.window(bounds).into_iter().flat_map(|window| self.rows(window));
        rows.any(|places| self.tops[places].iter().any(|&top| test(top)))
    }

    /// The places where the mark with `number` shows.
    fn uncovered<'a>(
        &'a self,
        number: u32,
        footprint: &'a Footprint,
    ) -> impl Iterator<Item = usize> + 'a {
        self.pixels(footprint)
            .map(|(place, _)| place)
            .filter(move |&place| self.tops[place] <= number)
    }

    fn what_shows(&self, number: u32, mark: Mark) -> Option<Mark> {
        if let Paint::Image(image) = &mark.paint {
            let paint = Paint::Image(self.shown_pixels(number, &mark, image)?);
            return Some(Mark { paint, ..mark });
        }
        let shows = self.any_top(mark.bounds, |top| top == number)
            || self.uncovered(number, &self.footprint(&mark)?).next().is_some();
        // Text that was turned into outlines is often one shape, of which only some may show.
        let is_in_sight = |part: Rect| {
            let part = part.outset(1.0, 1.0).and_then(|part| part.intersect(&mark.bounds));
            part.is_some_and(|part| self.any_top(part, |top| top <= number))
        };
        let shape = shows.then(|| mark.shape.retain_parts(is_in_sight))??;
        if shape == mark.shape {
            return Some(mark);
        }
        Mark::new(shape, mark.paint, &mark.clip)
    }

    fn shown_pixels(&self, number: u32, mark: &Mark, image: &Image) -> Option<Image> {
        let to_image = image.transform.post_concat(TO_MAP).invert()?;
        let footprint = self.footprint(mark)?;
        let stride = self.width as usize;
        let middle = |place: usize| ((place % stride) as f32 + 0.5, (place / stride) as f32 + 0.5);
        redact::keeping(image, to_image, self.uncovered(number, &footprint).map(middle))
    }
}
