//! Lengths, points and rectangles. The origin is at the top left, and y runs down.

use derive_more::{Add, AddAssign, Constructor, Neg, Sub, SubAssign};
use std::hash::{Hash, Hasher};
use std::ops::{Add, Div, Mul};

/// A length, held in points.
#[derive(
    Debug, Clone, Copy, PartialEq, PartialOrd, Default, Add, AddAssign, Neg, Sub, SubAssign,
)]
pub struct Length(f32);

impl Length {
    pub const ZERO: Length = Length(0.0);
    /// Differences smaller than this are rounding.
    pub const HAIR: Length = Length(0.02);

    pub const fn pt(points: f32) -> Self {
        Self(points)
    }

    pub const fn mm(millimetres: f32) -> Self {
        Self(millimetres * 72.0 / 25.4)
    }

    pub const fn inches(inches: f32) -> Self {
        Self(inches * 72.0)
    }

    /// In the pixels of CSS, which HTML and SVG measure in.
    pub const fn css_pixels(pixels: f32) -> Self {
        Self::inches(pixels / 96.0)
    }

    pub fn to_pt(self) -> f32 {
        self.0
    }

    pub fn to_mm(self) -> f32 {
        self.0 * 25.4 / 72.0
    }

    pub fn to_inches(self) -> f32 {
        self.0 / 72.0
    }

    /// Points to the nearest hundredth, which is finer than any printer.
    pub fn rounded(self) -> f32 {
        (self.0 * 100.0).round() / 100.0 + 0.0
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Kept between two sizes in points.
    pub fn within(self, least: f32, most: f32) -> Self {
        Self(self.0.clamp(least, most))
    }
}

impl Hash for Length {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

impl Mul<f32> for Length {
    type Output = Length;
    fn mul(self, factor: f32) -> Length {
        Length(self.0 * factor)
    }
}

impl Div<f32> for Length {
    type Output = Length;
    fn div(self, divisor: f32) -> Length {
        Length(self.0 / divisor)
    }
}

impl Div for Length {
    type Output = f32;
    fn div(self, other: Length) -> f32 {
        self.0 / other.0
    }
}

impl std::iter::Sum for Length {
    fn sum<I: Iterator<Item = Length>>(lengths: I) -> Length {
        lengths.fold(Length::ZERO, Length::add)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Default, Hash, Constructor)]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub const ORIGIN: Point = Point::new(Length::ZERO, Length::ZERO);

    /// Moved by multiples of `unit`.
    pub fn shifted(self, unit: Length, right: f32, down: f32) -> Self {
        Self::new(self.x + unit * right, self.y + unit * down)
    }

    pub fn distance(self, other: Point) -> Length {
        let across = (other.x - self.x).0;
        let down = (other.y - self.y).0;
        Length((across * across + down * down).sqrt())
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Point, share: f32) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Default, Constructor)]
pub struct Size {
    pub width: Length,
    pub height: Length,
}

impl Size {
    pub fn turned(self) -> Self {
        Self::new(self.height, self.width)
    }

    pub fn at(self, corner: Point) -> Rect {
        Rect::new(corner.x, corner.y, self.width, self.height)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Default, Hash, Constructor)]
pub struct Rect {
    pub x: Length,
    pub y: Length,
    pub width: Length,
    pub height: Length,
}

impl Rect {
    /// The rectangle with two opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    pub fn around(centre: Point, side: Length) -> Self {
        Self::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
    }

    pub fn right(self) -> Length {
        self.x + self.width
    }

    pub fn bottom(self) -> Length {
        self.y + self.height
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn far_corner(self) -> Point {
        Point::new(self.right(), self.bottom())
    }

    pub fn centre(self) -> Point {
        self.corner().towards(self.far_corner(), 0.5)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn inset(self, by: Length) -> Self {
        Self::new(self.x + by, self.y + by, self.width - by * 2.0, self.height - by * 2.0)
    }

    pub fn union(self, other: Rect) -> Self {
        let corner = Point::new(self.x.min(other.x), self.y.min(other.y));
        let far = Point::new(self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::between(corner, far)
    }

    pub fn contains(self, other: Rect) -> bool {
        let room = self.inset(-Length::HAIR);
        room.x <= other.x
            && room.y <= other.y
            && other.right() <= room.right()
            && other.bottom() <= room.bottom()
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.right().min(other.right()) - self.x.max(other.x) > Length::HAIR
            && self.bottom().min(other.bottom()) - self.y.max(other.y) > Length::HAIR
    }
}
