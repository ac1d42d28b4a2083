//! The book's puzzles on white cards, and the disc with a volume's number.

use super::mosaic::Mosaic;
use super::palette::Palette;
use super::row::RowSetter;
use crate::draw::{Colour, Frame, Length, Path, Point, Rect, Size, Turn};
use crate::kinds::{Figure, Illustration};
use crate::spec::Paint;

/// A card's white border, as a share of its shorter side, and its corners' radius as a share of that.
const BORDER: f32 = 0.04;
const CORNER: f32 = 0.7;
/// How far a tilted card's shadow falls, in borders.
const SHADOW: f32 = 0.6;
/// Among others, a card leans by this share of its row's tilt.
const MOSAIC_TILT: f32 = 0.6;

// In units.
const SMALLEST_CARD: f32 = 20.0;
const SMALLEST_OF_SEVERAL: f32 = 16.0;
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

#[derive(Default)]
pub struct Cards {
    pub frame: Frame,
    are_several: bool,
}

impl Cards {
    /// Whether these, on a line of their own, beat those that fit `beside` something else. Several
    /// kinds are better than one, and otherwise the larger is better.
    pub fn are_better_than(&self, beside: &Cards) -> bool {
        /// Several cards take a line of their own only for so many times the area.
        const WORTH_A_LINE: f32 = 1.5;
        let area =
            |Cards { frame, .. }: &Cards| frame.size.width.to_pt() * frame.size.height.to_pt();
        let factor = if beside.are_several { WORTH_A_LINE } else { 1.0 };
        (self.are_several, area(self)) > (beside.are_several, area(beside) * factor)
    }
}

fn shadow(border: Length, tilt: f32) -> Length {
    if tilt == 0.0 { Length::ZERO } else { border * SHADOW }
}

/// The corner at which something of `size` is in the middle of `area`.
fn centred(size: Size, area: Rect) -> Point {
    Point::new(area.centre().x - size.width / 2.0, area.centre().y - size.height / 2.0)
}

/// The figure whose cells would be largest.
fn largest_figure(puzzle: &Illustration, fitting: impl Fn(&Figure) -> Length) -> Option<&Figure> {
    let cell = |figure: &Figure| fitting(figure) / figure.width;
    puzzle.figures.iter().reduce(|best, other| if cell(other) > cell(best) { other } else { best })
}

impl RowSetter<'_> {
    /// The row's puzzles in `room`, or as many as are large enough to be of use. None is wider than `widest`.
    pub fn cards(&self, room: Size, widest: Length) -> Option<Cards> {
        let most = self.row.puzzles.min(self.content.puzzles.len());
        let several = (2..=most).rev().find_map(|count| self.mosaic(count, room, widest));
        let one = || self.card(Size::new(room.width.min(widest), room.height));
        several
            .map(|frame| Cards { frame, are_several: true })
            .or_else(|| one().map(|frame| Cards { frame, are_several: false }))
    }

    /// Square cards for the first `count` puzzles. At a tilt they lean left and right in turn.
    fn mosaic(&self, count: usize, room: Size, widest: Length) -> Option<Frame> {
        let tilt = self.row.tilt * MOSAIC_TILT;
        let (_, lean) = Turn::tilt(tilt).ratios();
        // A leaning card's corners and its shadow stand out from its place.
        let overhang = if tilt > 0.0 { (lean + BORDER * SHADOW) / 2.0 } else { 0.0 };
        let sides = (self.composer.unit * SMALLEST_OF_SEVERAL, widest);
        let Mosaic { size, places } = Mosaic::best(count, room, sides, overhang)?;
        let mut frame = Frame::new(size);
        let cards = places.into_iter().zip(&self.content.puzzles).enumerate();
        // The first is drawn last, so that no other covers a corner of it.
        for (turn, (place, puzzle)) in cards.rev() {
            let inner = place.inset(place.width * BORDER);
            let fitting = |figure: &Figure| inner.width.min(figure.width_at(inner.height));
            let grid = self.grid(puzzle, fitting)?;
            let tilt = if turn % 2 == 0 { tilt } else { -tilt };
            let card = self.mounted(grid, place.size(), place.width * BORDER, tilt);
            frame.place(centred(card.size, place), card);
        }
        Some(frame)
    }

    /// The largest card that fits `room` at the row's tilt; none if that is too small to be of use.
    fn card(&self, room: Size) -> Option<Frame> {
        let tilt = self.row.tilt;
        let (cos, sin) = Turn::tilt(-tilt).ratios();
        let border = room.width.min(room.height) * BORDER;
        let frame = border * 2.0 * (cos - sin) + shadow(border, tilt);
        let fitting = |figure: &Figure| {
            let tallness = figure.height / figure.width;
            ((room.width - frame) / (cos - sin * tallness))
                .min((room.height - frame) / (cos * tallness - sin))
        };
        let puzzle = self.content.puzzles.first()?;
        if fitting(largest_figure(puzzle, fitting)?) < self.composer.unit * SMALLEST_CARD {
            return None;
        }
        let grid = self.grid(puzzle, fitting)?;
        let size = Size::new(grid.size.width + border * 2.0, grid.size.height + border * 2.0);
        Some(self.mounted(grid, size, border, tilt))
    }

    /// `fitting` gives the width at which each of the puzzle's figures would fit.
    fn grid(&self, puzzle: &Illustration, fitting: impl Fn(&Figure) -> Length) -> Option<Frame> {
        let figure = largest_figure(puzzle, &fitting)?;
        let (style, width) = (&self.composer.cover.style, fitting(figure));
        let legible = figure.least_width(style);
        let mut grid = (puzzle.draw)(figure, width.max(legible), style);
        if width < legible {
            // It is reduced as a picture, since nobody solves the puzzle on a cover.
            grid = grid.scaled(width / legible);
            grid.outline_text();
        }
        Some(grid)
    }

    /// `grid` in the middle of a white card of `size`.
    fn mounted(&self, grid: Frame, size: Size, border: Length, tilt: f32) -> Frame {
        let shadow = shadow(border, tilt);
        let mut card = Frame::new(size);
        let shape = Path::rounded(card.area(), border * CORNER);
        if shadow > Length::ZERO {
            let fallen = shape.mapped(|point| point.shifted(shadow, 0.7, 1.0));
            card.fill(fallen, self.composer.palette.colour(Paint::Deep));
        }
        card.fill(shape, Colour::WHITE);
        card.place(centred(grid.size, card.area()), grid);
        let (cos, sin) = Turn::tilt(tilt.abs()).ratios();
        let mut tilted = Frame::new(Size::new(
            size.width * cos + size.height * sin + shadow,
            size.height * cos + size.width * sin + shadow,
        ));
        tilted.place_turned(Point::ORIGIN, Turn::tilt(-tilt), card);
        tilted
    }

    /// The cards in the middle of the room's width, with any seal beside or under it.
    pub fn cards_with_seal(&self) -> Option<Frame> {
        let (unit, room) = (self.composer.unit, self.room);
        self.content.puzzles.first()?;
        let seal = self.seal().unwrap_or_default();
        let taken =
            if seal.items.is_empty() { Length::ZERO } else { seal.size.width + unit * BESIDE_SEAL };
        let card_in = |width: Length, height| {
            self.cards(Size::new(width, height), unit * self.row.size).unwrap_or_default()
        };
        let beside = card_in(room.width - taken, room.height);
        let over = (taken > Length::ZERO).then(|| card_in(room.width, room.height - taken));
        let over = over.filter(|over| over.are_better_than(&beside)).map(|over| over.frame);
        let beside = beside.frame;

        let mut frame = Frame::new(Size::new(room.width, beside.size.height.max(seal.size.height)));
        let centred = |width: Length| (room.width - width) / 2.0;
        if let Some(over) = over {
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
