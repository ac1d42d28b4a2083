//! Setting one row. Its frame is as wide as the room, and hugs any letters above and below.

use super::Composer;
use super::palette::Palette;
use crate::content::{Block, Text};
use crate::draw::{
    self, Align, Colour, Frame, Item, Length, Path, Point, Rect, Size, Stroke, Type, Typeface,
};
use crate::layout::matter::{CountLine, SideContent};
use crate::layout::set::{LEAST_DISPLAY_TYPE, passage};
use crate::spec::{Row, Show, Wording};

/// Type of this many units or more is set solid, as a title.
const DISPLAY_SIZE: f32 = 7.0;
/// Text takes more than its row's height before it goes under this many units.
const COMFORTABLE_SIZE: f32 = 3.0;
const SHRINK: f32 = 0.96;
/// So many steps halve a measure.
const STEPS_TO_EVEN: usize = 18;

// Distances between baselines, in ems.
const CAPITALS_LEADING: f32 = 0.92;
const DISPLAY_LEADING: f32 = 1.04;
const SMALL_LEADING: f32 = 1.22;
const BLURB_LEADING: f32 = 1.36;

// In ems.
/// The room under the last baseline, tails or no tails, so that the volumes of a series match.
const TAILS: f32 = 0.2;
const OUTLINE: f32 = 0.085;
const OUTLINE_DROP: f32 = 0.05;
const BADGE_SIDES: f32 = 1.0;
const BADGE_ENDS: f32 = 0.68;
/// The word beside the count, and the space before it.
const NOUN_SIZE: f32 = 0.3;
const BEFORE_NOUN: f32 = 0.08;
const BETWEEN_PARAGRAPHS: f32 = 0.6;
const BETWEEN_ITEMS: f32 = 0.15;
const AFTER_MARKER: f32 = 0.5;

/// In units.
const RULE_WIDTH: f32 = 0.5;
const SEPARATOR: &str = "  ·  ";
const BETWEEN_NAMES: &str = " · ";

pub struct RowSetter<'a> {
    pub composer: &'a Composer<'a>,
    pub row: &'a Row,
    pub content: &'a SideContent,
    pub align: Align,
    pub behind: Colour,
    /// For text, all of the side's; for a figure, what the text has left.
    pub room: Size,
    /// How far the side's text has had to shrink.
    pub scale: f32,
}

impl RowSetter<'_> {
    /// None if the row has nothing to say.
    pub fn set(&self) -> Option<Frame> {
        let content = self.content;
        let display = |wording: &Wording| self.display(&wording.text);
        match self.row.show {
            Show::Title => content.title.as_ref().map(display),
            Show::Subtitle => content.subtitle.as_ref().map(display),
            Show::Author => content.author.as_ref().map(display),
            Show::Volume => content.volume.as_ref().map(|volume| display(&volume.name)),
            row @ (Show::Count | Show::TitleCount) => content
                .count
                .as_ref()
                .filter(|count| count.row == row)
                .map(|count| self.count(count)),
            Show::Kinds => (!content.kinds.is_empty()).then(|| self.kinds(&content.kinds)),
            Show::Summary => (!content.summary.is_empty()).then(|| self.summary(&content.summary)),
            Show::Blurb => (!content.blurb.is_empty()).then(|| self.blurb(&content.blurb)),
            Show::Rule => content.title.as_ref().map(|_| self.rule()),
            Show::Puzzle => self.cards_with_seal(),
            Show::Contents => self.contents(),
            Show::Space => None,
        }
    }

    fn units(&self, units: f32) -> Length {
        self.composer.unit * units * self.scale
    }

    fn least_size(&self) -> Length {
        let least = self.composer.cover.style.least.text.max(LEAST_DISPLAY_TYPE);
        self.units(self.row.size.min(COMFORTABLE_SIZE)).max(least)
    }

    fn most_height(&self) -> Length {
        self.room.height * self.row.height * self.scale
    }

    fn badge(&self) -> Option<Colour> {
        self.row.badge.map(|badge| self.composer.palette.fill_on(self.behind, badge))
    }

    fn colours(&self) -> Vec<Colour> {
        let palette = &self.composer.palette;
        if let Some(badge) = self.badge().filter(|_| self.row.outline.is_none()) {
            return vec![Palette::type_on(badge)];
        }
        let behind = self.row.outline.map_or(self.behind, |outline| palette.colour(outline));
        self.row.colours.iter().map(|&paint| palette.on(behind, paint)).collect()
    }

    fn cased(&self, text: &str) -> String {
        if self.row.is_in_capitals {
            self.composer.book.words.in_capitals(text)
        } else {
            text.into()
        }
    }

    /// The row's type at its largest.
    fn largest(&self, text: &str) -> Type<'_> {
        let leading = match self.row.size >= DISPLAY_SIZE {
            // Accents need room.
            true if self.row.is_in_capitals && text.is_ascii() => CAPITALS_LEADING,
            true => DISPLAY_LEADING,
            false => SMALL_LEADING,
        };
        let size = self.units(self.row.size).max(self.least_size());
        let set = self.composer.cover.style.typeface(self.row.font, size, text);
        Type { leading, colour: self.colours()[0], ..set }
    }

    /// The width that is left for letters of `size`, within any badge or outline.
    fn measure(&self, size: Length) -> Length {
        let badge = self.row.badge.map_or(0.0, |_| BADGE_SIDES);
        let outline = self.row.outline.map_or(0.0, |_| OUTLINE);
        (self.room.width - size * (badge + outline) * 2.0).max(self.room.width / 2.0)
    }

    fn display(&self, text: &str) -> Frame {
        let text = self.cased(text.trim());
        let largest = self.largest(&text);
        let (width, least) = (self.measure(largest.size), self.least_size());
        // Starting from the size at which the longest word just fits, it fills the measure.
        let longest =
            text.split([' ', '\n']).map(|word| largest.width(word)).fold(width, Length::max);
        let set = largest.sized((largest.size * (width / (longest + Length::HAIR))).max(least));
        let lines = set.display(&text, Size::new(width, self.most_height()), least, self.align);
        self.finished(
            lines.unwrap_or_else(|| set.sized(least).paragraph(&text, width, self.align)),
            set,
        )
    }

    /// On one line if that can be read, and else with a line for each part.
    fn summary(&self, parts: &[String]) -> Frame {
        let one_line = self.cased(&parts.join(SEPARATOR));
        let set = self.largest(&one_line);
        let fitting = set.size * (self.measure(set.size) / (set.width(&one_line) + Length::HAIR));
        if fitting < self.least_size() {
            return self.display(&parts.join("\n"));
        }
        let set = set.sized(set.size.min(fitting));
        self.finished(set.stack(&[set.line(&one_line)], self.measure(set.size), self.align), set)
    }

    /// In lines of even length, which break only between names.
    fn kinds(&self, names: &[String]) -> Frame {
        let names = Vec::from_iter(names.iter().map(|name| self.cased(name)));
        let mut set = self.largest(&names.join(BETWEEN_NAMES));
        let least = self.least_size();
        loop {
            let measure = self.measure(set.size);
            let lines = even_lines(&names, set, measure);
            let is_narrow = lines.iter().all(|line| set.width(line) <= measure);
            if is_narrow && (set.height(lines.len()) <= self.most_height() || set.size <= least) {
                let lines = Vec::from_iter(lines.iter().map(|line| set.line(line)));
                return self.finished(set.stack(&lines, measure, self.align), set);
            }
            if set.size <= least {
                return self.display(&lines.join("\n"));
            }
            set.size = (set.size * SHRINK).max(least);
        }
    }

    fn count(&self, CountLine { figure, noun, .. }: &CountLine) -> Frame {
        let noun = noun.as_ref().map(|noun| self.cased(noun));
        let largest = self.largest(figure);
        let least = self.least_size();
        let lines_at = |size: Length| {
            let beside = noun
                .as_ref()
                .map(|noun| self.largest(noun).sized((size * NOUN_SIZE).max(least)).line(noun));
            let figure = largest.sized(size).line(figure);
            let width = figure.width
                + beside.as_ref().map_or(Length::ZERO, |noun| size * BEFORE_NOUN + noun.width);
            (figure, beside, width)
        };
        let measure = self.measure(largest.size);
        let mut size =
            largest.size.min(self.most_height() * (largest.size / largest.cap_height())).max(least);
        while lines_at(size).2 > measure && size > least {
            size = (size * SHRINK).max(least);
        }
        let (figure, beside, width) = lines_at(size);
        let set = largest.sized(size);
        let mut line = Frame::new(Size::new(measure, set.height(1)));
        let start = Point::new(
            (measure - width).max(Length::ZERO) * self.align.share(),
            size * Type::ASCENT,
        );
        line.write(&figure, start, Align::Left);
        if let Some(noun) = beside.filter(|_| width <= measure) {
            line.write(&noun, start.shifted(width, 1.0, 0.0), Align::Right);
        }
        self.finished(line, set)
    }

    /// Gives lines of type their colours, their outline and their badge, and trims the frame to them.
    fn finished(&self, mut lines: Frame, set: Type) -> Frame {
        let glyphs = || {
            texts(&lines).flat_map(|text| text.glyphs.iter().map(|glyph| (glyph.at.y, text.size)))
        };
        let (Some((first, size)), Some((last, _)), Some(ink)) =
            (glyphs().next(), glyphs().last(), lines.ink())
        else {
            return Frame::new(Size::new(self.room.width, Length::ZERO));
        };
        let capitals = first - set.sized(size).cap_height();
        let hugs = self.row.is_in_capitals || self.row.size >= DISPLAY_SIZE;
        let (top, bottom) = match self.badge() {
            Some(_) => (capitals - size * BADGE_ENDS, last + size * BADGE_ENDS),
            None if hugs => (ink.y.min(capitals), ink.bottom().max(last)),
            None => (capitals, last + size * TAILS),
        };
        let spread = size * self.row.outline.map_or(0.0, |_| OUTLINE);
        let mut frame = Frame::new(Size::new(self.room.width, bottom - top + spread * 2.0));
        let left = (self.room.width - lines.size.width) / 2.0;
        if let Some(badge) = self.badge() {
            let sides = left.min(size * BADGE_SIDES);
            let area = Rect::new(
                left + ink.x - sides,
                Length::ZERO,
                ink.width + sides * 2.0,
                frame.size.height,
            );
            frame.fill(Path::rounded(area, size), badge);
        }
        let corner = Point::new(left, spread - top);
        if let Some(paint) = self.row.outline {
            let colour = self.composer.palette.colour(paint);
            let letters: Path = texts(&lines).map(|text| text.outline()).collect();
            for drop in [Length::ZERO, size * OUTLINE_DROP] {
                let moved = letters
                    .mapped(|point| Point::new(corner.x + point.x, corner.y + point.y + drop));
                frame.shape(moved, Some(colour), Some(Stroke::new(spread * 2.0, colour).rounded()));
            }
        }
        colour_letters(&mut lines, &self.colours());
        frame.place(corner, lines);
        frame
    }

    fn rule(&self) -> Frame {
        let width = (self.composer.unit * self.row.size).min(self.room.width);
        let thickness = (self.composer.unit * RULE_WIDTH).max(self.composer.cover.style.least.line);
        let mut frame = Frame::new(Size::new(self.room.width, thickness));
        let left = (self.room.width - width) * self.align.share();
        frame.fill(Path::rect(Rect::new(left, Length::ZERO, width, thickness)), self.colours()[0]);
        frame
    }

    fn blurb(&self, blocks: &[Block]) -> Frame {
        let mut set = Type { leading: BLURB_LEADING, ..self.largest("") };
        loop {
            let frame = self.blurb_in(set, blocks);
            if frame.size.height <= self.most_height() || set.size <= self.least_size() {
                return frame;
            }
            set.size = (set.size * SHRINK).max(self.least_size());
        }
    }

    /// The blurb's paragraphs and lists, at one size.
    fn blurb_in(&self, set: Type, blocks: &[Block]) -> Frame {
        let (style, width) = (&self.composer.cover.style, self.room.width);
        let mut frame = Frame::new(Size::new(width, Length::ZERO));
        let add = |frame: &mut Frame, text: &Text, indent: Length| {
            for line in passage(style, set, text).lines(width - indent, self.align) {
                frame.place(Point::new(indent, frame.size.height), line);
                frame.size.height += set.size * set.leading;
            }
        };
        for (index, block) in blocks.iter().enumerate() {
            if index > 0 {
                frame.size.height += set.size * BETWEEN_PARAGRAPHS;
            }
            let Block::List { lead, items } = block else {
                block.texts().into_iter().for_each(|text| add(&mut frame, text, Length::ZERO));
                continue;
            };
            lead.iter().for_each(|text| add(&mut frame, text, Length::ZERO));
            let marker = style.typeface(Typeface::Bold, set.size, "").coloured(set.colour);
            let widest = items
                .iter()
                .map(|item| marker.width(item.marker.text()))
                .fold(Length::ZERO, Length::max);
            for item in items {
                frame.size.height += set.size * BETWEEN_ITEMS;
                let baseline = Point::new(widest, frame.size.height + set.size * Type::ASCENT);
                frame.write(&marker.line(item.marker.text()), baseline, Align::Right);
                let texts = item.blocks.iter().flat_map(Block::texts);
                texts.for_each(|text| add(&mut frame, text, widest + set.size * AFTER_MARKER));
            }
        }
        frame
    }
}

/// `names` in as few lines as `measure` allows, with the longest as short as it can be.
fn even_lines(names: &[String], set: Type, measure: Length) -> Vec<String> {
    let between = set.width(BETWEEN_NAMES);
    let widths = Vec::from_iter(names.iter().map(|name| set.width(name)));
    let broken = |measure: Length| {
        let mut lines: Vec<(String, Length)> = vec![];
        for (name, &own) in names.iter().zip(&widths) {
            match lines.last_mut().filter(|(_, width)| *width + between + own <= measure) {
                Some((line, width)) => {
                    line.extend([BETWEEN_NAMES, name]);
                    *width += between + own;
                }
                None => lines.push((name.clone(), own)),
            }
        }
        Vec::from_iter(lines.into_iter().map(|(line, _)| line))
    };
    let fewest = broken(measure);
    let narrower = std::iter::successors(Some(measure), |&measure| Some(measure * SHRINK));
    let tries = narrower.take(STEPS_TO_EVEN).map(broken);
    tries.take_while(|lines| lines.len() == fewest.len()).last().unwrap_or(fewest)
}

fn texts(lines: &Frame) -> impl Iterator<Item = &draw::Text> {
    lines
        .items
        .iter()
        .filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
}

/// Gives each letter the next of `colours`.
fn colour_letters(lines: &mut Frame, colours: &[Colour]) {
    if colours.len() < 2 {
        return;
    }
    let mut turn = 0;
    let mut letters = vec![];
    for text in texts(lines) {
        for cluster in text.clusters() {
            let colour = colours[turn % colours.len()];
            turn += usize::from(!cluster[0].character.is_whitespace());
            let (font, glyphs) = (text.font.clone(), cluster.to_vec());
            letters.push(Item::Text(draw::Text { font, size: text.size, colour, glyphs }));
        }
    }
    lines.items = letters;
}
