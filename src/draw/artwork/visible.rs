//! Leaving out all that cannot be seen: what is covered, and what has the colour of its ground.
//!
//! The marks are drawn in order onto a map that notes which of them is on top at each pixel.

use super::footprint::{Footprint, Footprints, TO_MAP};
use super::{Clip, FigureKind, Gradient, Image, Mark, Paint, PathFigure, Region, redact};
use crate::draw::Colour;
use itertools::Itertools;
use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;
use tiny_skia::{IntRect, Point, Rect};

/// A mark is on top in the pixels that it covers at least so far, out of 255.
const COVERED: u8 = 128;
/// Text that differs from its ground by no more than this in any channel cannot be read.
const UNREADABLE: u8 = 4;
/// Text cannot be read if it and its background are both this dark in every channel.
const NEAR_BLACK: u8 = 24;
/// A letter is hidden if no more than this share of it sticks out from a box, as a descender may.
const TIP: f32 = 0.12;
/// A line no thicker than this, in the artwork's units, neither hides a letter nor shows one up.
const THICKEST_RULE: f32 = 10.0;

/// So much of the edge of a picture may be cut off unnoticed, in the artwork's units.
const EDGE: f32 = 3.0;
/// Pixels are looked at so many at a time, where they are all alike.
const RUN: usize = 64;

struct VisibilityMap {
    width: u32,
    /// For each pixel, the mark on top, counted from 1. The paper is 0.
    tops: Vec<u32>,
    /// Whether a sliver of another colour lies over the top mark of each pixel.
    has_sliver: Vec<bool>,
    /// Each mark's colours, indexed by the numbers in `tops`.
    grounds: Vec<Background>,
    footprints: Footprints,
}

/// A mark's colours, as a background for what is drawn on it.
enum Background {
    Even(Colour),
    Letter(Colour),
    Rule(Colour),
    /// Its pixels are unpacked only if there is text on it.
    Picture(Image, OnceCell<Vec<u8>>),
    Gradient(Gradient),
}

impl Background {
    fn of(mark: &Mark) -> Self {
        let thickness =
            mark.shape.pen_width().unwrap_or(mark.bounds.width().min(mark.bounds.height()));
        match &mark.paint {
            Paint::Plain(ink) if mark.shape.is_glyph() => Background::Letter(ink.colour),
            Paint::Plain(ink) if thickness <= THICKEST_RULE => Background::Rule(ink.colour),
            Paint::Plain(ink) => Background::Even(ink.colour),
            Paint::Image(image) => Background::Picture(image.clone(), OnceCell::new()),
            Paint::Gradient(gradient) => Background::Gradient(gradient.clone()),
        }
    }

    fn is_even(&self, colour: Option<Colour>) -> bool {
        matches!(self, Background::Even(own) | Background::Letter(own) | Background::Rule(own) if Some(*own) == colour)
    }
}

pub fn only(marks: Vec<Mark>, page: Rect) -> Vec<Mark> {
    let Some(whole) = page.transform(TO_MAP).and_then(|area| area.round_out()) else {
        return vec![];
    };
    let count = whole.width() as usize * whole.height() as usize;
    let mut map = VisibilityMap {
        width: whole.width(),
        tops: vec![0; count],
        has_sliver: vec![false; count],
        grounds: vec![Background::Even(Colour::WHITE)],
        footprints: Footprints::new(whole),
    };
    let drawn: Vec<Mark> = marks.into_iter().filter_map(|mark| map.draw(mark)).collect();
    // A letter that is partly under a see-through shape is drawn again within it.
    let copies = drawn.iter().filter_map(placed).counts();
    let mut read = HashSet::new();
    let mut shown = vec![];
    for (number, mark) in (1..).zip(drawn) {
        let copied = placed(&mark).filter(|letter| copies[letter] > 1);
        if mark.shape.is_glyph() && copied.is_none() && map.shows_only_a_tip(number, &mark) {
            continue;
        }
        let Some(mut mark) = map.what_shows(number, mark) else { continue };
        // Only one of the copies may be text, or it would be read twice.
        if copied.is_some_and(|letter| !read.insert(letter)) {
            let Region { figure, transform } = &mark.shape;
            mark.shape = Region::fill(figure.outline.clone(), figure.rule, *transform);
        }
        shown.push(mark);
    }
    shown
}

/// A glyph, and the bits of its place.
type GlyphPlace = (*const PathFigure, [u32; 2]);

fn placed(Mark { shape, .. }: &Mark) -> Option<GlyphPlace> {
    let place = [shape.transform.tx, shape.transform.ty].map(f32::to_bits);
    shape.is_glyph().then_some((Arc::as_ptr(&shape.figure), place))
}

fn is_unreadable(Colour(text): Colour, Colour(ground): Colour) -> bool {
    (0..3).all(|at| text[at].abs_diff(ground[at]) <= UNREADABLE)
        || text.iter().chain(&ground).all(|&level| level <= NEAR_BLACK)
}

/// The mark with only those parts of its shape that are wanted, given a box around each. Text that
/// was turned into outlines is often one shape, of which only some may show.
fn with_parts(mark: Mark, is_wanted: impl Fn(Rect) -> bool) -> Option<Mark> {
    let shape = mark.shape.retain_parts(|part| {
        part.outset(1.0, 1.0).and_then(|part| part.intersect(&mark.bounds)).is_some_and(&is_wanted)
    })?;
    if shape == mark.shape { Some(mark) } else { Mark::new(shape, mark.paint, &mark.clip) }
}

impl VisibilityMap {
    /// The places in the map of each row of `window`.
    fn rows(&self, window: IntRect) -> impl Iterator<Item = Range<usize>> + use<> {
        let (stride, left, width) =
            (self.width as usize, window.x() as usize, window.width() as usize);
        (window.top()..window.bottom()).map(move |y| {
            let start = y as usize * stride + left;
            start..start + width
        })
    }

    fn rows_within(&self, bounds: Rect) -> impl Iterator<Item = Range<usize>> {
        self.footprints.window(bounds).into_iter().flat_map(|window| self.rows(window))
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

    fn top(&self, place: usize) -> &Background {
        &self.grounds[self.tops[place] as usize]
    }

    fn colour_at(&self, place: usize) -> Option<Colour> {
        match self.top(place) {
            Background::Even(colour) | Background::Letter(colour) | Background::Rule(colour) => {
                Some(*colour)
            }
            Background::Picture(Image { picture, transform, .. }, rgb) => {
                let mut point = Point::from(self.middle(place));
                transform.post_concat(TO_MAP).invert()?.map_point(&mut point);
                let (x, y) = (
                    (point.x as u32).min(picture.width - 1),
                    (point.y as u32).min(picture.height - 1),
                );
                let pixels = rgb.get_or_init(|| picture.rgb().into()).as_chunks().0;
                Some(Colour(pixels[y as usize * picture.width as usize + x as usize]))
            }
            Background::Gradient(gradient) => {
                let (x, y) = self.middle(place);
                gradient.colour_under(Point::from_xy(x / TO_MAP.sx, y / TO_MAP.sy))
            }
        }
    }

    /// Whether what is on top at `place` is broad enough to hide text.
    fn is_broad(&self, place: usize) -> bool {
        !matches!(self.top(place), Background::Letter(_) | Background::Rule(_))
    }

    fn shows_at_most(
        &self,
        ink: f32,
        letter: &Footprint,
        is_hidden: impl Fn(usize) -> bool,
    ) -> bool {
        let mut showing = self.pixels(letter).filter(|&(place, _)| !is_hidden(place));
        let within = |seen: u32, (_, covered): (usize, u8)| {
            Some(seen + u32::from(covered)).filter(|&seen| seen as f32 <= ink)
        };
        showing.try_fold(0, within).is_some()
    }

    /// Whether a letter has the colour of its ground, apart from a tip and from where it crosses a
    /// rule, as a white answer on a worksheet does.
    fn is_camouflaged(&self, letter: &Footprint, is_lost: impl Fn(usize) -> bool) -> bool {
        let ink = letter.ink() as f32;
        let is_hidden = |place: usize| self.is_broad(place) && is_lost(place);
        let is_on_rule = |place: usize| matches!(self.top(place), Background::Rule(_));
        self.shows_at_most(ink * TIP, letter, |place| is_on_rule(place) || is_hidden(place))
            && self.shows_at_most(ink / 2.0, letter, is_hidden)
    }

    /// Adds a mark, and returns it without the parts that change nothing; none if that is all of it.
    fn draw(&mut self, mark: Mark) -> Option<Mark> {
        let footprint = self.footprints.of(&mark)?;
        let (colour, is_letter) = (mark.paint.colour(), mark.shape.is_glyph());
        let is_lost = |place: usize| match colour {
            Some(colour) if is_letter => {
                self.colour_at(place).is_some_and(|ground| is_unreadable(colour, ground))
            }
            _ => self.top(place).is_even(colour),
        };
        // Its soft edge may stray onto another colour. A hairline is all edge.
        let is_solid = footprint.coverage.data().contains(&u8::MAX);
        let peak = if is_solid {
            u8::MAX
        } else {
            self.pixels(&footprint).map(|(_, covered)| covered).max().unwrap_or(0)
        };
        let mut core = self.pixels(&footprint).filter(|&(_, covered)| covered >= peak / 2);
        let is_unchanged = |place: usize| !self.has_sliver[place] && is_lost(place);
        if core.all(|(place, _)| is_unchanged(place)) {
            return None;
        }
        if is_letter && self.is_camouflaged(&footprint, is_lost) {
            return None;
        }
        let mark = match mark.shape.figure.source {
            FigureKind::Fill if colour.is_some() => {
                with_parts(mark, |part| !self.rows_within(part).flatten().all(is_unchanged))?
            }
            _ => mark,
        };
        let number = self.grounds.len() as u32;
        self.grounds.push(Background::of(&mark));
        for (start, run) in self.runs(&footprint) {
            if run == [u8::MAX; RUN] {
                self.tops[start..][..RUN].fill(number);
                self.has_sliver[start..][..RUN].fill(false);
                continue;
            }
            for (place, &covered) in (start..).zip(run) {
                if covered >= COVERED {
                    (self.tops[place], self.has_sliver[place]) = (number, false);
                } else if covered > 0 && !self.top(place).is_even(colour) {
                    self.has_sliver[place] = true;
                }
            }
        }
        Some(mark)
    }

    fn any_top(&self, bounds: Rect, test: impl Fn(u32) -> bool) -> bool {
        let mut rows = self.rows_within(bounds);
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

    /// Whether all the rest of a letter is covered or clipped off.
    fn shows_only_a_tip(&self, number: u32, letter: &Mark) -> bool {
        let Some(footprint) = self.footprints.of(letter) else { return false };
        let whole = (letter.clip != Clip::default()).then(|| Footprints::whole_ink(letter));
        let ink = whole.flatten().unwrap_or_else(|| footprint.ink()) as f32;
        let is_covered = |place: usize| self.tops[place] > number && self.is_broad(place);
        self.shows_at_most(ink * TIP, &footprint, is_covered)
    }

    fn what_shows(&self, number: u32, mut mark: Mark) -> Option<Mark> {
        let is_uncovered = |top: u32| top <= number;
        // Text with a gradient or a picture in its letters is a clip.
        for shape in &mut mark.clip.shapes {
            *shape = shape.retain_parts(|part| {
                part.outset(1.0, 1.0).is_some_and(|part| self.any_top(part, is_uncovered))
            })?;
        }
        if let Paint::Image(image) = &mark.paint {
            mark.paint = Paint::Image(self.shown_pixels(number, &mark, image)?);
        } else if !self.any_top(mark.bounds, |top| top == number) {
            self.uncovered(number, &self.footprints.of(&mark)?).next()?;
        }
        with_parts(mark, |part| self.any_top(part, is_uncovered))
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
