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

pub fn draw_front_alone(frame: &mut Frame, composer: &Composer, front: &SetSide) {
    match &composer.cover.pictures {
        CoverPictures::Apart { front: picture, .. } => draw_on(frame, composer, front, picture),
        CoverPictures::Wrap(whole) => {
            let world = &composer.book.folder.world;
            let half = world.cached(&("half", &whole.name), whole, || Arc::new(whole.right_half()));
            draw_on(frame, composer, front, &Some(half))
        }
    }
}

/// Draws the pictures of a whole cover. `spine` is the spine's area, if it has text.
pub fn draw_all_round(
    frame: &mut Frame,
    composer: &Composer,
    front: &SetSide,
    back: &SetSide,
    spine: Option<Rect>,
) {
    match &composer.cover.pictures {
        CoverPictures::Apart { front: on_front, back: on_back } => {
            draw_on(frame, composer, front, on_front);
            draw_on(frame, composer, back, on_back);
        }
        CoverPictures::Wrap(picture) => {
            let whole = front.panel.face.union(back.panel.face);
            let spine = spine.map(|spine| Scrim {
                area: Rect { y: whole.y, height: whole.height, ..spine },
                fade: composer.unit * SPINE_FADE,
            });
            let scrims = scrims(composer, front).chain(scrims(composer, back)).chain(spine);
            draw(frame, composer, picture, whole, scrims.collect());
        }
    }
}

fn scrims(composer: &Composer, side: &SetSide) -> impl Iterator<Item = Scrim> + use<> {
    let fade = composer.unit * FADE;
    side.bare_text().into_iter().map(move |area| Scrim { area, fade })
}

fn draw_on(frame: &mut Frame, composer: &Composer, side: &SetSide, picture: &Option<Arc<Picture>>) {
    if let Some(picture) = picture {
        draw(frame, composer, picture, side.panel.face, scrims(composer, side).collect());
    }
}

fn draw(
    frame: &mut Frame,
    composer: &Composer,
    picture: &Arc<Picture>,
    area: Rect,
    scrims: Vec<Scrim>,
) {
    let (colour, text) = (composer.palette.scrim(), composer.palette.text);
    // One picture may be on both the back and the front.
    let subject = ("shaded", &picture.name, area.x > Length::ZERO);
    let inputs = (picture, area, &scrims, colour, text);
    let shade = || shaded(picture, area, &scrims, colour, text);
    let shown = composer.book.folder.world.cached(&subject, &inputs, shade);
    if shown.artwork().is_some() {
        // Its text's colour was chosen for it as it looks on white.
        frame.fill(Path::rect(area), Colour::WHITE);
    }
    frame.items.push(Item::Picture(area, shown));
}

fn shaded(
    picture: &Arc<Picture>,
    area: Rect,
    scrims: &[Scrim],
    colour: Colour,
    text: Colour,
) -> Arc<Picture> {
    let samples = if scrims.is_empty() { vec![] } else { picture.samples(area) };
    let needed = scrims.iter().map(|scrim| (scrim.opacity_needed(&samples, colour, text), scrim));
    let needed: Vec<(f32, &Scrim)> = needed.filter(|(opacity, _)| *opacity > 0.0).collect();
    let opacity_at = |point| {
        needed.iter().map(|(opacity, scrim)| opacity * scrim.share_at(point)).fold(0.0, f32::max)
    };
    if needed.is_empty() {
        picture.clone()
    } else {
        picture.with_scrim(area, colour, opacity_at).into()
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
