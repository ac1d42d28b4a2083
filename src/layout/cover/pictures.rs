//! The user's pictures, each under a scrim: shading that is just enough for its text to be read.

use super::Composer;
use super::side::SetSide;
use crate::draw::{Colour, Frame, Item, Length, Path, Picture, Point, Rect};
use crate::spec::CoverPictures;
use std::sync::Arc;

/// WCAG's least contrast for small type.
const READABLE: f32 = 4.5;
/// The share of a picture under text that may fall short of it, such as stars in a night sky.
const SPECKS: f32 = 0.01;
/// The opacities that are tried, from none to full.
const STEPS: usize = 20;
// How far a scrim fades out, in units.
const FADE: f32 = 26.0;
const SPINE_FADE: f32 = 10.0;

#[derive(Hash)]
struct Scrim {
    /// Where it has all its opacity.
    area: Rect,
    fade: Length,
}

/// At home there is no `back`. `spine` is the spine's area, if its text stands on a picture.
pub fn draw(frame: &mut Frame, front: &SetSide, back: Option<&SetSide>, spine: Option<Rect>) {
    let composer = front.composer;
    let scrims = |side: &SetSide| -> Vec<Scrim> {
        let fade = composer.unit * FADE;
        side.bare_text().into_iter().map(|area| Scrim { area, fade }).collect()
    };
    match (&composer.cover.pictures, back) {
        (CoverPictures::Apart { front: on_front, back: on_back }, _) => {
            for (side, picture) in [(Some(front), on_front), (back, on_back)] {
                let (Some(side), Some(picture)) = (side, picture) else { continue };
                composer.draw_shaded(frame, picture, side.panel.face, &scrims(side));
            }
        }
        (CoverPictures::Wrap(whole), None) => {
            let world = &composer.book.folder.world;
            let half = world.cached(&("half", &whole.name), whole, || Arc::new(whole.right_half()));
            composer.draw_shaded(frame, &half, front.panel.face, &scrims(front));
        }
        (CoverPictures::Wrap(picture), Some(back)) => {
            let whole = front.panel.face.union(back.panel.face);
            let spine = spine.map(|spine| Scrim {
                area: Rect { y: whole.y, height: whole.height, ..spine },
                fade: composer.unit * SPINE_FADE,
            });
            let scrims = scrims(front).into_iter().chain(scrims(back)).chain(spine);
            composer.draw_shaded(frame, picture, whole, &Vec::from_iter(scrims));
        }
    }
}

impl Composer<'_> {
    fn draw_shaded(&self, frame: &mut Frame, picture: &Arc<Picture>, area: Rect, scrims: &[Scrim]) {
        let (colour, text) = (self.palette.scrim(), self.palette.text);
        // One picture may be on both the back and the front.
        let subject = ("shaded", &picture.name, area.x > Length::ZERO);
        let inputs = (picture, area, scrims, colour, text);
        let shade = || self.shaded(picture, area, scrims);
        let shown = self.book.folder.world.cached(&subject, &inputs, shade);
        if shown.artwork().is_some() {
            // Its text's colour was chosen for it as it looks on white.
            frame.fill(Path::rect(area), Colour::WHITE);
        }
        frame.items.push(Item::Picture(area, shown));
    }

    fn shaded(&self, picture: &Arc<Picture>, area: Rect, scrims: &[Scrim]) -> Arc<Picture> {
        let (colour, text) = (self.palette.scrim(), self.palette.text);
        let samples = if scrims.is_empty() { vec![] } else { picture.samples(area) };
        let needed =
            scrims.iter().map(|scrim| (scrim.opacity_needed(&samples, colour, text), scrim));
        let needed: Vec<(f32, &Scrim)> = needed.filter(|(opacity, _)| *opacity > 0.0).collect();
        let opacity_at = |point| {
            needed
                .iter()
                .map(|(opacity, scrim)| opacity * scrim.share_at(point))
                .fold(0.0, f32::max)
        };
        if needed.is_empty() {
            picture.clone()
        } else {
            picture.with_scrim(area, colour, opacity_at).into()
        }
    }
}

impl Scrim {
    fn opacity_needed(&self, samples: &[(Point, Colour)], colour: Colour, text: Colour) -> f32 {
        let under: Vec<Colour> = samples
            .iter()
            .filter(|(point, _)| self.share_at(*point) > 0.99)
            .map(|&(_, own)| own)
            .collect();
        let serves = |&opacity: &f32| {
            let too_like = under
                .iter()
                .filter(|own| own.blend(colour, opacity).contrast_with(text) < READABLE);
            too_like.count() as f32 <= under.len() as f32 * SPECKS
        };
        (0..STEPS).map(|step| step as f32 / STEPS as f32).find(serves).unwrap_or(1.0)
    }

    /// From 1 within its area, smoothly down to 0.
    fn share_at(&self, point: Point) -> f32 {
        let area = self.area;
        let nearest = Point::new(
            point.x.max(area.x).min(area.right()),
            point.y.max(area.y).min(area.bottom()),
        );
        let nearness = (1.0 - point.distance(nearest) / self.fade).max(0.0);
        nearness * nearness * (3.0 - 2.0 * nearness)
    }
}
