//! Cropping a picture, and shading parts of it so that type can be read over it. Printers refuse
//! transparency, so that scrim goes into the pixels.

use super::Picture;
use crate::draw::{Colour, Point, Rect};
use itertools::iproduct;
use rayon::prelude::*;
use std::sync::Arc;
use tiny_skia::IntRect;

/// About so many pixels along each side stand for the whole picture.
const SAMPLES_ACROSS: u32 = 240;

impl Picture {
    /// Where the middle of each stored pixel lies, when the picture covers `area`.
    fn places(&self, area: Rect) -> impl Fn(u32, u32) -> Point + Sync + use<> {
        let [top_left, top_right, bottom_left] = self.corners_covering(area);
        let (width, height) = (self.width as f32, self.height as f32);
        move |column, row| {
            let across = top_left.towards(top_right, (column as f32 + 0.5) / width);
            let down = top_left.towards(bottom_left, (row as f32 + 0.5) / height);
            Point::new(across.x + down.x - top_left.x, across.y + down.y - top_left.y)
        }
    }

    /// The half of it that is seen on the right.
    pub fn right_half(&self) -> Picture {
        let is_turned = self.orientation.seen_size(1, 0) == (0, 1);
        let (first_column, _) = self.orientation.seen_corner(0, 0);
        let is_reversed = first_column == 1;
        let half = |all: u32| if is_reversed { 0..all.div_ceil(2) } else { all / 2..all };
        let (columns, rows) = if is_turned {
            (0..self.width, half(self.height))
        } else {
            (half(self.width), 0..self.height)
        };
        let rgb = self.rgb();
        let kept = rgb
            .chunks_exact(self.width as usize * 3)
            .take(rows.end as usize)
            .skip(rows.start as usize);
        let kept = kept.flat_map(|row| &row[columns.start as usize * 3..columns.end as usize * 3]);
        self.with_pixels(kept.copied().collect(), columns.len() as u32, rows.len() as u32)
    }

    fn with_pixels(&self, rgb: Vec<u8>, width: u32, height: u32) -> Picture {
        let Picture { pixels, digest, .. } = Picture::of_rgb(rgb, width, height, self.is_jpeg());
        Picture { width, height, pixels, inks: None, digest, ..self.clone() }
    }

    /// The stored pixels within `crop`. Any that is not kept takes the colour of a kept one, since
    /// a sharp edge in a JPEG would show beside it.
    pub(in crate::draw) fn redacted(
        &self,
        crop: IntRect,
        is_kept: impl Fn(u32, u32) -> bool,
    ) -> Picture {
        let columns = crop.left() as u32..crop.right() as u32;
        let cut = |samples: &[u8], channels: usize| {
            let row_length = columns.len() * channels;
            let mut kept = Vec::with_capacity(row_length * crop.height() as usize);
            for y in crop.top() as u32..crop.bottom() as u32 {
                let Some(mut source) = columns.clone().find(|&x| is_kept(x, y)) else {
                    // The first row always has some.
                    kept.extend_from_within(kept.len() - row_length..);
                    continue;
                };
                for x in columns.clone() {
                    source = if is_kept(x, y) { x } else { source };
                    let at = (y as usize * self.width as usize + source as usize) * channels;
                    kept.extend_from_slice(&samples[at..at + channels]);
                }
            }
            kept
        };
        let inks = self.inks.as_ref().map(|inks| Arc::new(cut(inks, 4)));
        Picture { inks, ..self.with_pixels(cut(&self.rgb(), 3), crop.width(), crop.height()) }
    }

    /// Evenly spread pixels, and their places when it covers `area`.
    pub fn samples(&self, area: Rect) -> Vec<(Point, Colour)> {
        let (rgb, place) = (self.rgb(), self.places(area));
        let along = |side: u32| (0..side).step_by(side.div_ceil(SAMPLES_ACROSS).max(1) as usize);
        let sample = |(row, column): (u32, u32)| {
            let at = (row as usize * self.width as usize + column as usize) * 3;
            (place(column, row), Colour([rgb[at], rgb[at + 1], rgb[at + 2]]))
        };
        iproduct!(along(self.height), along(self.width)).map(sample).collect()
    }

    /// The picture that covers `area`, with `colour` over it at the opacity given for each place.
    pub fn with_scrim(
        &self,
        area: Rect,
        colour: Colour,
        opacity: impl Fn(Point) -> f32 + Sync,
    ) -> Picture {
        let (mut rgb, place) = (self.rgb().into_owned(), self.places(area));
        rgb.par_chunks_mut(self.width as usize * 3).enumerate().for_each(|(row, pixels)| {
            for (column, pixel) in (0..).zip(pixels.chunks_exact_mut(3)) {
                let opacity = opacity(place(column, row as u32));
                if opacity > 0.0 {
                    let own = Colour([pixel[0], pixel[1], pixel[2]]);
                    pixel.copy_from_slice(&own.blend(colour, opacity).0);
                }
            }
        });
        self.with_pixels(rgb, self.width, self.height)
    }
}
