//! One of the book's puzzles on a white card, and the disc with a volume's number.

use super::Composer;
use super::palette::Palette;
use crate::draw::{Colour, Frame, Length, Path, Point, Size, Turn, Typeface};
use crate::kinds::{Figure, Illustration};
use crate::layout::matter::{SideContent, Volume};
use crate::spec::{Paint, Row};

/// A card's white border, as a share of its shorter side, and its corners' radius as a share of that.
const BORDER: f32 = 0.04;
const CORNER: f32 = 0.7;
/// How far a tilted card's shadow falls, in borders.
const SHADOW: f32 = 0.6;

// In units.
const SMALLEST_CARD: f32 = 20.0;
const SEAL: f32 = 23.0;
const SMALLEST_SEAL: f32 = 12.0;
const BESIDE_SEAL: f32 = 2.0;

// In widths of the disc.
const NUMBER_SIZE: f32 = 0.52;
const NUMBER_WIDTH: f32 = 0.68;
const WORD_SIZE: f32 = 0.16;
const WORD_WIDTH: f32 = 0.72;
/// From the middle up to the word, and down to the number under it.
const WORD_RISE: f32 = 0.21;
const NUMBER_DROP: f32 = 0.11;

/// The largest card that fits `room` at `tilt` degrees; none if that is too small to be of use.
pub fn card(composer: &Composer, puzzle: &Illustration, room: Size, tilt: f32) -> Option<Frame> {
    let turn = Turn::tilt(-tilt);
    let (cos, sin) = turn.ratios();
    let border = room.width.min(room.height) * BORDER;
    let shadow = if tilt > 0.0 { border * SHADOW } else { Length::ZERO };
    let fitting_width = |figure: &Figure| {
        let tallness = figure.height / figure.width;
        let frame = border * 2.0 * (cos - sin) + shadow;
        ((room.width - frame) / (cos - sin * tallness))
            .min((room.height - frame) / (cos * tallness - sin))
    };
    let cell = |figure: &&Figure| fitting_width(figure) / figure.width;
    let figure = puzzle
        .figures
        .iter()
        .reduce(|best, other| if cell(&other) > cell(&best) { other } else { best })?;
    let width = fitting_width(figure);
    if width < composer.unit * SMALLEST_CARD {
        return None;
    }
    let style = &composer.cover.style;
    let legible = figure.least_width(style);
    let mut grid = (puzzle.draw)(figure, width.max(legible), style);
    if width < legible {
        // It is reduced as a picture, since nobody solves the puzzle on a cover.
        grid = grid.scaled(width / legible);
        grid.outline_text();
    }
    let mut card = Frame::new(Size::new(width + border * 2.0, grid.size.height + border * 2.0));
    let shape = Path::rounded(card.area(), border * CORNER);
    if shadow > Length::ZERO {
        card.fill(
            shape.mapped(|point| point.shifted(shadow, 0.7, 1.0)),
            composer.palette.colour(Paint::Deep),
        );
    }
    card.fill(shape, Colour::WHITE);
    card.place(Point::new(border, border), grid);
    let Size { width, height } = card.size;
    let mut tilted = Frame::new(Size::new(
        width * cos - height * sin + shadow,
        height * cos - width * sin + shadow,
    ));
    tilted.place_turned(Point::ORIGIN, turn, card);
    Some(tilted)
}

/// A row's card in the middle of a frame as wide as `room`, with any seal beside it.
pub fn with_seal(
    composer: &Composer,
    row: &Row,
    content: &SideContent,
    room: Size,
    behind: Colour,
) -> Option<Frame> {
    let unit = composer.unit;
    let seal = row.seal.zip(content.volume.as_ref()).and_then(|(paint, volume)| {
        let fill = composer.palette.on(behind, paint);
        seal(composer, volume, (unit * SEAL).min(room.height), fill, row.font)
            .filter(|_| room.height >= unit * SMALLEST_SEAL)
    });
    let beside = seal.as_ref().map_or(Length::ZERO, |seal| seal.size.width + unit * BESIDE_SEAL);
    let card_room = Size::new((room.width - beside).min(unit * row.size), room.height);
    let card = card(composer, content.puzzle.as_ref()?, card_room, row.tilt).unwrap_or_default();
    let seal = seal.unwrap_or_default();
    let mut frame = Frame::new(Size::new(room.width, card.size.height.max(seal.size.height)));
    let left = (room.width - card.size.width - beside) / 2.0;
    let seal_left = left + card.size.width + unit * BESIDE_SEAL;
    frame.place(Point::new(seal_left, (frame.size.height - seal.size.height) / 2.0), seal);
    frame.place(Point::new(left, Length::ZERO), card);
    frame.ink().map(|_| frame)
}

/// None if the volume has no number.
fn seal(
    composer: &Composer,
    volume: &Volume,
    width: Length,
    fill: Colour,
    font: Typeface,
) -> Option<Frame> {
    let number = volume.number.as_ref()?;
    let style = &composer.cover.style;
    let word = volume.name.text.replace(number, "").trim().to_owned();
    let word =
        style.typeface(font, width * WORD_SIZE, &word).coloured(Palette::type_on(fill)).line(&word);
    let has_word = word.width > Length::ZERO && word.width <= width * WORD_WIDTH;
    let drop = if has_word { NUMBER_DROP } else { 0.0 };
    let mut disc = Frame::new(Size::new(width, width));
    let centre = disc.area().centre();
    disc.fill(Path::circle(centre, width / 2.0), fill);
    let set = style.typeface(font, width * NUMBER_SIZE, number).coloured(Palette::type_on(fill));
    let number = set.squeezed(number, width * NUMBER_WIDTH, style.least.text);
    disc.write_centred(&number, centre.shifted(width, 0.0, drop));
    if has_word {
        disc.write_centred(&word, centre.shifted(width, 0.0, -WORD_RISE));
    }
    Some(disc)
}
