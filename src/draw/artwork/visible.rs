//! Leaving out all that cannot be seen: what is covered, and what has the colour of its ground.
//!
//! The marks are drawn in order onto a map that notes which of them is on top at each pixel.

use super::footprint::{Footprint, Footprints, TO_MAP};
use super::{Figure, Image, Mark, Paint, Shape, raster, redact};
use crate::draw::Colour;
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use tiny_skia::{IntRect, Point, Rect};

/// A mark is on top in the pixels that it covers at least so far, out of 255.
const COVERED: u8 = 128;
/// Text that differs from its ground by no more than this in any channel cannot be read.
const UNREADABLE: u8 = 4;
/// Nor can any text that is as dark as this in every channel, on a ground that is too.
const NEAR_BLACK: u8 = 24;
/// A letter is hidden if no more than this share of it sticks out from a box, as a descender may.
const TIP: f32 = 0.12;

/// So much of the edge of a picture may be cut off unnoticed, in the artwork's units.
const EDGE: f32 = 3.0;
/// Pixels are looked at so many at a time, where they are all alike.
const RUN: usize = 64;

struct Map {
    width: u32,
    height: u32,
    /// For each pixel, the mark on top, counted from 1. The paper is 0.
    tops: Vec<u32>,
    /// Whether a sliver of another colour lies over that.
    has_sliver: Vec<bool>,
    /// By the same numbers.
    grounds: Vec<Ground>,
    footprints: Footprints,
}

/// A mark's colours, as a ground for what is drawn on it.
enum Ground {
    Even(Colour),
    Letter(Colour),
    /// Its pixels are unpacked only if there is text on it.
    Picture(Image, OnceCell<Vec<u8>>),
    Gradient,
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
        grounds: vec![Ground::Even(Colour::WHITE)],
        footprints: Footprints::new(whole),
    };
    let drawn: Vec<Mark> = marks.into_iter().filter(|mark| map.draw(mark)).collect();
    // A letter that is partly under a see-through shape is drawn again within it.
    let mut copies: HashMap<Placed, usize> = HashMap::new();
    drawn.iter().filter_map(placed).for_each(|letter| *copies.entry(letter).or_default() += 1);
    let mut read = HashSet::new();
    let mut shown = vec![];
    for (number, mark) in (1..).zip(drawn) {
        let copied = placed(&mark).filter(|letter| copies[letter] > 1);
        if mark.shape.is_glyph() && copied.is_none() && map.is_under_a_box(number, &mark) {
            continue;
        }
        let Some(mut mark) = map.what_shows(number, mark) else { continue };
        // Only one of the copies may be text, or it would be read twice.
        if copied.is_some_and(|letter| !read.insert(letter)) {
            let Shape { figure, transform } = &mark.shape;
            mark.shape = Shape::fill(figure.outline.clone(), figure.rule, *transform);
        }
        shown.push(mark);
    }
    shown
}

/// A glyph, and the bits of its place.
type Placed = (*const Figure, [u32; 2]);

fn placed(Mark { shape, .. }: &Mark) -> Option<Placed> {
    let place = [shape.transform.tx, shape.transform.ty].map(f32::to_bits);
    shape.is_glyph().then_some((Arc::as_ptr(&shape.figure), place))
}

fn is_unreadable(Colour(text): Colour, Colour(ground): Colour) -> bool {
    (0..3).all(|at| text[at].abs_diff(ground[at]) <= UNREADABLE)
        || text.iter().chain(&ground).all(|&level| level <= NEAR_BLACK)
}

impl Map {
    fn window(&self, bounds: Rect) -> Option<IntRect> {
        raster::window(bounds, TO_MAP, (self.width, self.height))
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
        let runs = self.runs(footprint).flat_map(|(start, run)| (start..).zip(run.iter().copied()));
        runs.filter(|&(_, covered)| covered > 0)
    }

    /// Pieces of its rows, each with its place in the map. Empty ones are passed over, since a
    /// slanting line leaves most of its box empty.
    fn runs<'a>(
        &self,
        footprint: &'a Footprint,
    ) -> impl Iterator<Item = (usize, &'a [u8])> + use<'a> {
        let rows = footprint.coverage.data().chunks_exact(footprint.window.width() as usize);
        let runs = self
            .rows(footprint.window)
            .zip(rows)
            .flat_map(|(places, row)| places.step_by(RUN).zip(row.chunks(RUN)));
        runs.filter(|(_, run)| *run != &[0; RUN][..run.len()])
    }

    fn middle(&self, place: usize) -> (f32, f32) {
        let stride = self.width as usize;
        ((place % stride) as f32 + 0.5, (place / stride) as f32 + 0.5)
    }

    /// Whether what is on top at `place` is all of this colour.
    fn has_even(&self, place: usize, colour: Option<Colour>) -> bool {
        matches!(self.grounds[self.tops[place] as usize], Ground::Even(own) | Ground::Letter(own) if Some(own) == colour)
    }

    fn colour_at(&self, place: usize) -> Option<Colour> {
        match &self.grounds[self.tops[place] as usize] {
            Ground::Even(colour) | Ground::Letter(colour) => Some(*colour),
            Ground::Picture(Image { picture, transform, .. }, rgb) => {
                let mut point = Point::from(self.middle(place));
                transform.post_concat(TO_MAP).invert()?.map_point(&mut point);
                let (x, y) = (
                    (point.x as u32).min(picture.width - 1),
                    (point.y as u32).min(picture.height - 1),
                );
                let pixels = rgb.get_or_init(|| picture.rgb().into()).as_chunks().0;
                Some(Colour(pixels[y as usize * picture.width as usize + x as usize]))
            }
            Ground::Gradient => None,
        }
    }

    /// Whether what is on top at `place` is an even shape, such as hides text, and not the paper.
    fn is_box(&self, place: usize) -> bool {
        self.tops[place] > 0 && matches!(self.grounds[self.tops[place] as usize], Ground::Even(_))
    }

    fn is_all_but_a_tip(&self, letter: &Footprint, is_hidden: impl Fn(usize) -> bool) -> bool {
        let ink: u32 = letter.coverage.data().iter().map(|&covered| u32::from(covered)).sum();
        let mut showing = self.pixels(letter).filter(|&(place, _)| !is_hidden(place));
        let within_tip = |seen: u32, (_, covered): (usize, u8)| {
            Some(seen + u32::from(covered)).filter(|&seen| seen as f32 <= ink as f32 * TIP)
        };
        showing.try_fold(0, within_tip).is_some()
    }

    /// Adds a mark, unless it would change nothing.
    fn draw(&mut self, mark: &Mark) -> bool {
        let Some(footprint) = self.footprints.of(mark) else { return false };
        let colour = mark.paint.colour();
        let is_lost = |place: usize| match colour {
            Some(colour) if mark.shape.is_glyph() => {
                self.colour_at(place).is_some_and(|ground| is_unreadable(colour, ground))
            }
            _ => self.has_even(place, colour),
        };
        // Its soft edge may stray onto another colour. A hairline is all edge.
        let is_solid = footprint.coverage.data().contains(&u8::MAX);
        let peak = if is_solid {
            u8::MAX
        } else {
            self.pixels(&footprint).map(|(_, covered)| covered).max().unwrap_or(0)
        };
        let mut core = self.pixels(&footprint).filter(|&(_, covered)| covered >= peak / 2);
        if core.all(|(place, _)| !self.has_sliver[place] && is_lost(place)) {
            return false;
        }
        if mark.shape.is_glyph()
            && self.is_all_but_a_tip(&footprint, |place| self.is_box(place) && is_lost(place))
        {
            return false;
        }
        let number = self.grounds.len() as u32;
        self.grounds.push(match &mark.paint {
            Paint::Plain(ink) if mark.shape.is_glyph() => Ground::Letter(ink.colour),
            Paint::Plain(ink) => Ground::Even(ink.colour),
            Paint::Image(image) => Ground::Picture(image.clone(), OnceCell::new()),
            Paint::Gradient(_) => Ground::Gradient,
        });
        for (start, run) in self.runs(&footprint) {
            if run == [u8::MAX; RUN] {
                self.tops[start..][..RUN].fill(number);
                self.has_sliver[start..][..RUN].fill(false);
                continue;
            }
            for (place, &covered) in (start..).zip(run) {
                if covered >= COVERED {
                    (self.tops[place], self.has_sliver[place]) = (number, false);
                } else if covered > 0 && !self.has_even(place, colour) {
                    self.has_sliver[place] = true;
                }
            }
        }
        true
    }

    fn any_top(&self, bounds: Rect, test: impl Fn(u32) -> bool) -> bool {
        let mut rows = self.window(bounds).into_iter().flat_map(|window| self.rows(window));
        // A whole row is tested without stopping, which the processor does many pixels at a time.
        rows.any(|places| self.tops[places].iter().fold(false, |found, &top| found | test(top)))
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

    fn is_under_a_box(&self, number: u32, letter: &Mark) -> bool {
        let is_hidden = |place: usize| self.tops[place] > number && self.is_box(place);
        self.footprints
            .of(letter)
            .is_some_and(|footprint| self.is_all_but_a_tip(&footprint, is_hidden))
    }

    fn what_shows(&self, number: u32, mark: Mark) -> Option<Mark> {
        if let Paint::Image(image) = &mark.paint {
            let paint = Paint::Image(self.shown_pixels(number, &mark, image)?);
            return Some(Mark { paint, ..mark });
        }
        let shows = self.any_top(mark.bounds, |top| top == number)
            || self.uncovered(number, &self.footprints.of(&mark)?).next().is_some();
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
        let inside = image.shape().bounds()?.inset(EDGE, EDGE);
        if inside
            .is_some_and(|inside| mark.fills(inside) && !self.any_top(inside, |top| top > number))
        {
            return Some(image.clone());
        }
        let to_image = image.transform.post_concat(TO_MAP).invert()?;
        let footprint = self.footprints.of(mark)?;
        redact::keeping(
            image,
            to_image,
            self.uncovered(number, &footprint).map(|place| self.middle(place)),
        )
    }
}
