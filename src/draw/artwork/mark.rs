//! One shape, with its paint and what it is clipped to.

use super::{FigureKind, Paint, Region};
use tiny_skia::{Rect, Transform};

#[derive(Clone)]
pub struct Mark {
    pub shape: Region,
    pub paint: Paint,
    pub clip: Clip,
    /// A box around all that it paints.
    pub bounds: Rect,
}

/// Where painting is allowed: within `area` and all the shapes.
#[derive(Clone, Default, PartialEq)]
pub struct Clip {
    pub area: Option<Rect>,
    pub shapes: Vec<Region>,
}

/// What two boxes share; none if that has no area.
pub(super) fn overlap(one: Rect, other: Rect) -> Option<Rect> {
    one.intersect(&other).filter(|shared| shared.width() > 0.0 && shared.height() > 0.0)
}

pub(super) fn contains(outer: Rect, inner: Rect) -> bool {
    outer.intersect(&inner) == Some(inner)
}

impl Clip {
    pub(super) fn to(area: Rect) -> Self {
        Self { area: Some(area), shapes: vec![] }
    }

    /// Its area and its shapes.
    pub fn regions(&self) -> impl Iterator<Item = Region> {
        let area = self.area.map(|area| Region::rect(area, Transform::identity()));
        area.into_iter().chain(self.shapes.iter().cloned())
    }

    /// None if that leaves nothing.
    pub fn narrowed(&self, shape: &Region) -> Option<Self> {
        let rect = shape.as_rect();
        let shapes = Vec::from_iter(rect.is_none().then(|| shape.clone()));
        self.and(&Self { area: Some(rect.or_else(|| shape.bounds())?), shapes })
    }

    /// Where both allow painting; none if their areas do not meet.
    pub fn and(&self, other: &Clip) -> Option<Self> {
        let area = match (self.area, other.area) {
            (Some(own), Some(others)) => Some(overlap(own, others)?),
            (own, others) => own.or(others),
        };
        let new = other.shapes.iter().filter(|shape| !self.shapes.contains(shape));
        Some(Self { area, shapes: self.shapes.iter().chain(new).cloned().collect() })
    }
}

impl Mark {
    /// None if it paints nothing.
    pub(super) fn new(shape: Region, paint: Paint, clip: &Clip) -> Option<Self> {
        let whole = shape.bounds()?;
        let bounds = overlap(whole, clip.area.unwrap_or(whole))?;
        // A ground is often drawn far larger than its page.
        let is_fill = matches!(shape.figure.source, FigureKind::Fill);
        if whole != bounds && is_fill && shape.as_rect().is_some() {
            let shape = Region::rect(bounds, Transform::identity());
            let clip = Clip { area: None, shapes: clip.shapes.clone() };
            return Some(Self { shape, paint, clip, bounds });
        }
        // Most marks lie well within their box, and are simpler without it.
        let area = clip.area.filter(|&area| !contains(area, whole));
        Some(Self { shape, paint, clip: Clip { area, shapes: clip.shapes.clone() }, bounds })
    }

    pub(super) fn clipped(&self, clip: &Clip) -> Option<Self> {
        Self::new(self.shape.clone(), self.paint.clone(), &self.clip.and(clip)?)
    }

    pub(super) fn moved(&self, transform: Transform) -> Option<Self> {
        let mut shapes = self.clip.regions().map(|shape| shape.moved(transform));
        let clip = shapes.try_fold(Clip::default(), |clip, shape| clip.narrowed(&shape))?;
        Self::new(self.shape.moved(transform), self.paint.moved(transform), &clip)
    }

    /// All that it paints, as a clip for other marks.
    pub(super) fn as_clip(&self) -> Option<Clip> {
        self.clip.narrowed(&self.shape)
    }

    /// Whether it paints every part of `area`.
    pub(super) fn fills(&self, area: Rect) -> bool {
        contains(self.bounds, area) && self.clip.shapes.is_empty() && self.shape.as_rect().is_some()
    }

    /// How many pixels its picture has; 0 if it has no picture.
    pub(super) fn pixel_count(&self) -> usize {
        self.paint
            .image()
            .map_or(0, |image| image.picture.width as usize * image.picture.height as usize)
    }
}
