//! One of the book's puzzles on a white card, and the disc with a volume's number.

use super::palette::Palette;
use super::row::RowSetter;
use crate::draw::{Colour, Frame, Length, Path, Point, Size, Turn};
use crate::kinds::Figure;
use crate::spec::Paint;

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

impl RowSetter<'_> {
    /// The largest card that fits `room` at the row's tilt; none if that is too small to be of use.
    pub fn card(&self, room: Size) -> Option<Frame> {
        let (composer, tilt) = (self.composer, self.row.tilt);
        let puzzle = self.content.puzzle.as_ref()?;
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
            let fallen = shape.mapped(|point| point.shifted(shadow, 0.7, 1.0));
            card.fill(fallen, composer.palette.colour(Paint::Deep));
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

    /// The card in the middle of the room's width, with any seal beside or under it.
    pub fn card_with_seal(&self) -> Option<Frame> {
        let (unit, room) = (self.composer.unit, self.room);
        self.content.puzzle.as_ref()?;
        let seal = self.seal().unwrap_or_default();
        let taken =
            if seal.items.is_empty() { Length::ZERO } else { seal.size.width + unit * BESIDE_SEAL };
        let card_in = |width: Length, height| {
            self.card(Size::new(width.min(unit * self.row.size), height)).unwrap_or_default()
        };
        let beside = card_in(room.width - taken, room.height);
        let over = (taken > Length::ZERO).then(|| card_in(room.width, room.height - taken));

        let mut frame = Frame::new(Size::new(room.width, beside.size.height.max(seal.size.height)));
        let centred = |width: Length| (room.width - width) / 2.0;
        if let Some(over) = over.filter(|over| over.size.width > beside.size.width) {
            frame.size.height = over.size.height + taken;
            frame.place(
                Point::new(centred(seal.size.width), frame.size.height - seal.size.height),
                seal,
            );
            frame.place(Point::new(centred(over.size.width), Length::ZERO), over);
        } else {
            let left = centred(beside.size.width + taken);
            let seal_top = (frame.size.height - seal.size.height) / 2.0;
            frame.place(
                Point::new(left + beside.size.width + taken - seal.size.width, seal_top),
                seal,
            );
            frame.place(Point::new(left, Length::ZERO), beside);
        }
        frame.ink().map(|_| frame)
    }

    /// None if the row has none, the volume has no number, or the room is too low.
    fn seal(&self) -> Option<Frame> {
        let Self { composer, row, room, .. } = self;
        let volume = self.content.volume.as_ref()?;
        let number =
            volume.number.as_ref().filter(|_| room.height >= composer.unit * SMALLEST_SEAL)?;
        let fill = composer.palette.fill_on(self.behind, row.seal?);
        let width = (composer.unit * SEAL).min(room.height);
        let style = &composer.cover.style;
        let set = |share: f32, text: &str| {
            style.typeface(row.font, width * share, text).coloured(Palette::type_on(fill))
        };
        let word = volume.name.text.replace(number, "").trim().to_owned();
        let word = set(WORD_SIZE, &word).line(&word);
        let has_word = word.width > Length::ZERO && word.width <= width * WORD_WIDTH;
        let drop = if has_word { NUMBER_DROP } else { 0.0 };
        let mut disc = Frame::new(Size::new(width, width));
        let centre = disc.area().centre();
        disc.fill(Path::circle(centre, width / 2.0), fill);
        let number =
            set(NUMBER_SIZE, number).squeezed(number, width * NUMBER_WIDTH, style.least.text);
        disc.write_centred(&number, centre.shifted(width, 0.0, drop));
        if has_word {
            disc.write_centred(&word, centre.shifted(width, 0.0, -WORD_RISE));
        }
        Some(disc)
    }
}
