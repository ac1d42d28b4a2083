//! What a shape is painted with.

use super::Image;
use crate::draw::{Colour, icc};
use itertools::Itertools;
use std::sync::Arc;
use tiny_skia::{Point, Transform};

#[derive(Clone)]
pub enum Paint {
    Plain(InkColour),
    Gradient(Gradient),
    Image(Image),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct InkColour {
    pub colour: Colour,
    /// Cyan, magenta, yellow and black, if its file mixes it from those.
    pub mix: Option<[u8; 4]>,
}

/// Beyond its ends, the colours of the end stops go on.
#[derive(Clone)]
pub struct Gradient {
    pub axis: GradientAxis,
    /// In order, from 0 to 1.
    pub stops: Arc<[ColourStop]>,
    /// From the coordinates of `axis` to the artwork's.
    pub transform: Transform,
}

#[derive(Clone, Copy)]
pub struct GradientAxis {
    pub from: Point,
    pub to: Point,
    /// Of the circles around those points, if the gradient is radial.
    pub radii: Option<(f32, f32)>,
}

#[derive(Clone, Copy)]
pub struct ColourStop {
    pub offset: f32,
    pub colour: Colour,
    pub opacity: u8,
}

impl From<Colour> for InkColour {
    fn from(colour: Colour) -> Self {
        Self { colour, mix: None }
    }
}

impl InkColour {
    /// `colour` is how the mix looks.
    pub fn mixed(mix: [u8; 4], colour: Colour) -> Self {
        match mix {
            // Greys print in black ink alone, and on a screen this black is black.
            [0, 0, 0, black] => Colour([!black; 3]).into(),
            _ => Self { colour, mix: Some(mix) },
        }
    }

    pub fn is_grey(self) -> bool {
        self.mix.is_none() && self.colour.is_grey()
    }

    /// A rich black becomes solid black, though it looks a little lighter than that.
    pub(super) fn greyed(self) -> Self {
        let of_black_ink = self.mix.map_or(u8::MAX, |[.., black]| !black);
        Colour([self.colour.greyed().0[0].min(of_black_ink); 3]).into()
    }

    /// What a press prints it with, within the limit of ink.
    pub fn inks(self) -> [u8; 4] {
        let inks = match self.mix {
            Some(mix) => icc::within_ink_limit(mix.into()),
            None => icc::separate(&self.colour.0),
        };
        std::array::from_fn(|at| inks[at])
    }
}

impl Gradient {
    /// None if it has no stops.
    pub fn new(axis: GradientAxis, stops: &[ColourStop], transform: Transform) -> Option<Self> {
        /// A fade is no straight line once it is laid over a colour, so it gets more stops.
        const FADE_STEPS: u8 = 8;
        let (first, last) = (*stops.first()?, *stops.last()?);
        let (start, end) =
            (ColourStop { offset: 0.0, ..first }, ColourStop { offset: 1.0, ..last });
        let mut all = vec![start];
        for (from, to) in [&[start], stops, &[end]].concat().into_iter().tuple_windows() {
            let steps = if from.opacity == to.opacity { 1 } else { FADE_STEPS };
            for share in (1..steps).map(|step| f32::from(step) / f32::from(steps)) {
                let between = |from: f32, to: f32| from + (to - from) * share;
                all.push(ColourStop {
                    offset: between(from.offset, to.offset),
                    colour: from.colour.blend(to.colour, share),
                    opacity: between(from.opacity.into(), to.opacity.into()).round() as u8,
                });
            }
            all.push(to);
        }
        Some(Self { axis, stops: all.into(), transform })
    }

    pub fn colour_at(&self, offset: f32) -> Colour {
        let next = self.stops.partition_point(|stop| stop.offset < offset);
        let next = next.clamp(1, self.stops.len() - 1);
        let (from, to) = (self.stops[next - 1], self.stops[next]);
        let length = (to.offset - from.offset).max(f32::EPSILON);
        from.colour.blend(to.colour, ((offset - from.offset) / length).clamp(0.0, 1.0))
    }

    /// Its colour at a point in the artwork's units; none where it paints nothing.
    pub(super) fn colour_under(&self, mut point: Point) -> Option<Colour> {
        self.transform.invert()?.map_point(&mut point);
        let GradientAxis { from, to, radii } = self.axis;
        let (travel, away) = (to - from, point - from);
        let offset = match radii {
            None => away.dot(travel) / travel.dot(travel),
            Some((from_radius, to_radius)) => {
                // The last circle through the point is the larger root of a t² - 2 b t + c.
                let growth = to_radius - from_radius;
                let a = travel.dot(travel) - growth * growth;
                let b = away.dot(travel) + from_radius * growth;
                let c = away.dot(away) - from_radius * from_radius;
                b / a + (b * b - a * c).sqrt() / a.abs()
            }
        };
        offset.is_finite().then(|| self.colour_at(offset))
    }

    pub fn is_grey(&self) -> bool {
        self.stops.iter().all(|stop| stop.colour.is_grey())
    }

    /// Opaque, with the colour that `change` gives for each stop's colour and opacity.
    pub(super) fn recoloured(&self, change: impl Fn(Colour, u8) -> Colour) -> Self {
        let mut stops = self.stops.to_vec();
        for stop in &mut stops {
            (stop.colour, stop.opacity) = (change(stop.colour, stop.opacity), u8::MAX);
        }
        Self { stops: stops.into(), ..*self }
    }
}

impl Paint {
    /// Opaque, with the colour that `change` gives for each colour and opacity. None for a picture.
    pub(super) fn recoloured(&self, change: impl Fn(Colour, u8) -> Colour) -> Option<Self> {
        match self {
            Paint::Plain(ink) => Some(Paint::Plain(change(ink.colour, u8::MAX).into())),
            Paint::Gradient(gradient) => Some(Paint::Gradient(gradient.recoloured(change))),
            Paint::Image(_) => None,
        }
    }

    pub fn colour(&self) -> Option<Colour> {
        match self {
            Paint::Plain(ink) => Some(ink.colour),
            _ => None,
        }
    }

    pub(super) fn image(&self) -> Option<&Image> {
        match self {
            Paint::Image(image) => Some(image),
            _ => None,
        }
    }

    pub(super) fn is_grey(&self) -> bool {
        match self {
            Paint::Plain(ink) => ink.is_grey(),
            Paint::Gradient(gradient) => gradient.is_grey(),
            Paint::Image(image) => !image.picture.needs_four_inks(),
        }
    }

    pub(super) fn is_opaque(&self) -> bool {
        match self {
            Paint::Plain(_) => true,
            Paint::Gradient(gradient) => gradient.stops.iter().all(|stop| stop.opacity == u8::MAX),
            Paint::Image(image) => image.alpha.is_none() && !image.repeats,
        }
    }

    pub(super) fn moved(&self, by: Transform) -> Self {
        let mut moved = self.clone();
        match &mut moved {
            Paint::Plain(_) => {}
            Paint::Gradient(own) => own.transform = own.transform.post_concat(by),
            Paint::Image(own) => own.transform = own.transform.post_concat(by),
        }
        moved
    }
}
