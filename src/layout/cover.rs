//! The cover: back, spine and front in one page for a printer, or the front alone at home.

use super::caption::{draw_pips, pips_width};
use super::{Manuscript, display, front};
use crate::draw::{
    Align, Colour, Document, Frame, Item, Length, Path, Picture, Point, Rect, Size, Turn, Type,
};
use crate::error::Result;
use crate::finding::Finding;
use crate::kinds::paint::{self, Figure, Purpose, View};
use crate::logic::Level;
use crate::press::CoverRules;
use crate::spec::{Answers, Cover};
use std::sync::Arc;

/// Pictures print soft below this many pixels to the inch.
const SHARP_PPI: f32 = 300.0;
/// How far the barcode keeps from the spine and the trim.
const BARCODE_CLEARANCE: Length = Length::inches(0.25);
const LEAST_SPINE_TEXT: Length = Length::pt(7.0);

/// The cover for `interior`, if the book has one.
pub fn cover(
    manuscript: &Manuscript,
    interior: &Document,
    findings: &mut Vec<Finding>,
) -> Result<Option<Document>> {
    let book = &manuscript.book;
    let Some(cover) = &book.cover else { return Ok(None) };
    let (rules, trim, pages) =
        (book.printer.profile().cover.as_ref(), interior.size, interior.page_count);
    let bleed = rules.map_or(Length::ZERO, CoverRules::bleed);
    let spine = rules.and_then(|rules| cover.spine.or(rules.spine(pages, book.stock)));
    let front =
        trim.at(Point::new(spine.map_or(Length::ZERO, |spine| bleed + trim.width + spine), bleed));
    let frame = Frame::new(Size::new(front.right() + bleed, front.bottom() + bleed));
    let mut artist =
        Artist { manuscript, cover, unit: trim.width.min(trim.height * 0.72) / 100.0, frame };

    // A home printer cannot reach the edge, so there the colour stops short of it on purpose.
    let ground =
        if rules.is_some() { artist.frame.area() } else { front.inset(Length::inches(0.25)) };
    artist.frame.fill(Path::rect(ground), cover.colour);
    let face = Rect::between(Point::new(front.x.max(ground.x), ground.y), ground.far_corner());
    match &cover.picture {
        Some(picture) => {
            artist.frame.items.push(Item::Picture(face, picture.clone()));
            findings.extend(soft_picture(picture, face.size()));
        }
        None => artist.lattice(face),
    }
    artist.front(front, face)?;
    if let (Some(rules), Some(spine)) = (rules, spine) {
        artist.back(trim.at(Point::new(bleed, bleed)), rules)?;
        let area = Rect::new(front.x - spine, front.y, spine, trim.height);
        if let Err(reason) = artist.spine(area, rules, pages) {
            findings.push(Finding::note("spine", format!("the spine is left plain: {reason}")));
        }
    }
    let frame = artist.frame;
    let (size, page) = (frame.size, Arc::new(move |_| frame.clone()));
    Ok(Some(Document { size, page_count: 1, page, bleed, bookmarks: vec![], ..interior.clone() }))
}

fn soft_picture(picture: &Picture, area: Size) -> Option<Finding> {
    let (across, down) = (area.width.to_inches(), area.height.to_inches());
    let (columns, rows) = picture.seen_size();
    let ppi = (columns as f32 / across).min(rows as f32 / down);
    (ppi < SHARP_PPI - 0.5).then(|| {
        let (width, height) = ((across * SHARP_PPI).ceil(), (down * SHARP_PPI).ceil());
        let message = format!("the cover's picture prints at {ppi:.0} ppi, under 300 ppi: use one of {width} x {height} pixels or more");
        Finding::warning("picture", message)
    })
}

struct Artist<'a> {
    manuscript: &'a Manuscript,
    cover: &'a Cover,
    /// A hundredth of the front's width, or less if the front is squat.
    unit: Length,
    frame: Frame,
}

impl<'a> Artist<'a> {
    /// Text keeps this far inside the trim.
    fn safe(&self, panel: Rect) -> Rect {
        panel.inset((self.unit * 9.0).max(Length::inches(0.375)).min(panel.width * 0.15))
    }

    /// A warm yellow on a dark ground; on a light one, the text's own colour.
    fn highlight(&self) -> Colour {
        if self.cover.colour.darkness() > 0.42 {
            Colour([255, 209, 102])
        } else {
            self.cover.text_colour
        }
    }

    fn fitted(&self, set: Type, text: &str, room: Size, key: &str) -> Result<Frame> {
        // The bullets of a list must stand in line.
        let is_list = text.lines().any(|line| line.starts_with(front::BULLET));
        let (book, set) = (&self.manuscript.book, set.coloured(self.cover.text_colour));
        let origin = if self.cover.origins.has(key) {
            self.cover.origins.of(&[key])
        } else {
            book.origins.of(&[key])
        };
        display::fitted(
            book,
            set,
            text,
            room,
            if is_list { Align::Left } else { Align::Centre },
            origin,
        )
    }

    /// Places a frame across the middle of `panel`, and returns its bottom.
    fn centre(&mut self, panel: Rect, top: Length, frame: Frame) -> Length {
        let size = frame.size;
        self.frame.place(Point::new(panel.centre().x - size.width / 2.0, top), frame);
        top + size.height
    }

    /// A faint field of tiles behind the lower half, like a grid seen from afar.
    fn lattice(&mut self, face: Rect) {
        let pitch = face.width / 12.0;
        let rows = ((face.height * 0.52) / pitch) as usize;
        for (step, share) in [(0, 0.05), (1, 0.11)] {
            let cells = (0..rows * 12).filter(|&at| {
                crate::logic::mix(at as u64 + 7) % (rows as u64 + 1) > (at / 12) as u64
            });
            let tile = |at: usize| {
                let centre = Point::new(face.x, face.bottom()).shifted(
                    pitch,
                    (at % 12) as f32 + 0.5,
                    -0.5 - (at / 12) as f32,
                );
                Path::rounded(Rect::around(centre, pitch * 0.88), pitch * 0.1)
            };
            let tiles =
                cells.filter(|&at| crate::logic::mix(at as u64) % 2 == step).map(tile).collect();
            self.frame.fill(tiles, self.cover.colour.blend(self.cover.text_colour, share));
        }
    }

    /// One of the book's puzzles on a white card that fits `room`; none if it would be illegible.
    fn card(&self, index: usize, room: Size) -> Option<Frame> {
        let (book, puzzle) = (&self.manuscript.book, &self.manuscript.puzzles[index]);
        let section = self.manuscript.sections.iter().position(|range| range.contains(&index))?;
        let figure =
            Figure::choices(&puzzle.problem, book.sections[section].symbols, Purpose::Puzzle)
                .swap_remove(0);
        let pad = room.width.min(room.height) * 0.05;
        let width = (room.width - pad * 2.0)
            .min((room.height - pad * 2.0) * (figure.width / figure.height));
        let grid = (width >= figure.least_width(&self.cover.style))
            .then(|| paint::draw(puzzle, View::Clues, &figure, width, &self.cover.style))?;
        let mut card = Frame::new(Size::new(width + pad * 2.0, grid.size.height + pad * 2.0));
        card.fill(Path::rounded(card.area(), pad * 0.7), Colour::WHITE);
        card.place(Point::new(pad, pad), grid);
        Some(card)
    }

    fn front(&mut self, panel: Rect, face: Rect) -> Result<()> {
        let (Manuscript { book, .. }, cover, unit) = (self.manuscript, self.cover, self.unit);
        if cover.title.trim().is_empty() && cover.picture.is_some() {
            return Ok(());
        }
        let (style, safe) = (&book.style, self.safe(panel));
        let room = |share: f32| Size::new(safe.width, safe.height * share);
        let title = self.fitted(
            Type { leading: 1.04, ..style.title(unit * 19.0) },
            &cover.title,
            // A picture is there to be seen.
            room(if cover.picture.is_some() { 0.18 } else { 0.32 }),
            "title",
        )?;
        let subtitle = cover
            .subtitle
            .as_ref()
            .map(|text| self.fitted(style.label(unit * 4.8), text, room(0.12), "subtitle"))
            .transpose()?;
        let author = cover
            .author
            .as_ref()
            .map(|text| self.fitted(style.strong(unit * 4.6), text, room(0.1), "author"))
            .transpose()?;
        let height =
            |frame: &Option<Frame>| frame.as_ref().map_or(Length::ZERO, |frame| frame.size.height);
        let (heading, foot) =
            (safe.y + title.size.height + height(&subtitle), safe.bottom() - height(&author));
        if cover.picture.is_some() {
            // Solid bands, so that the type reads on any picture.
            self.frame.fill(
                Path::rect(Rect { height: heading + unit * 5.0 - face.y, ..face }),
                cover.colour,
            );
            if author.is_some() {
                let band = Rect::between(Point::new(face.x, foot - unit * 4.0), face.far_corner());
                self.frame.fill(Path::rect(band), cover.colour);
            }
        }
        let under_title = self.centre(safe, safe.y, title);
        subtitle.map(|subtitle| self.centre(safe, under_title, subtitle));
        author.map(|author| self.centre(safe, foot, author));
        if cover.picture.is_some() {
            return Ok(());
        }

        let set = style.strong(unit * 3.9).coloured(self.highlight().contrast());
        let summary = display::summary(self.manuscript);
        let boast = format!("{}  ·  {summary}", book.words.get("large_print"));
        let fits = book.large_print && set.width(&boast) <= safe.width - set.size * 2.0;
        let line = set.squeezed(
            if fits { &boast } else { &summary },
            safe.width - set.size * 2.0,
            style.least.text,
        );
        let mut flash = Frame::new(Size::new(line.width + set.size * 2.0, set.size * 2.1));
        flash.fill(Path::rounded(flash.area(), set.size * 1.05), self.highlight());
        flash.write_centred(&line, flash.area().centre());
        let room = foot - heading - flash.size.height - unit * 14.0;
        let card = self.card(0, Size::new(safe.width * 0.9, room));
        let top = heading + unit * 5.0 + (room - height(&card)).max(Length::ZERO) / 2.0;
        let below = card.map_or(top, |card| self.centre(safe, top, card) + unit * 4.5);
        if below + flash.size.height <= foot {
            self.centre(safe, below, flash);
        }
        Ok(())
    }

    fn back(&mut self, panel: Rect, rules: &CoverRules) -> Result<()> {
        let (Manuscript { book, puzzles, .. }, cover, unit) =
            (self.manuscript, self.cover, self.unit);
        let (style, safe, size) = (&book.style, self.safe(panel), rules.barcode());
        let corner = Point::new(
            panel.right() - BARCODE_CLEARANCE - size.width,
            panel.bottom() - BARCODE_CLEARANCE - size.height,
        );
        self.frame.fill(Path::rect(size.at(corner)), Colour::WHITE);

        let bottom = corner.y - unit * 5.0;
        let room = |share: f32| Size::new(safe.width, (bottom - safe.y) * share);
        let title = if cover.title.trim().is_empty() { &book.title } else { &cover.title };
        let heading = self.fitted(style.title(unit * 7.5), title, room(0.22), "title")?;
        let mut y = self.centre(safe, safe.y + unit * 2.0, heading) + unit * 3.5;
        let blurb = cover
            .blurb
            .as_ref()
            .map_or(book.words.get("proved").into(), |text| front::paragraphs(text).join("\n\n"));
        let blurb = self.fitted(
            Type { leading: 1.36, ..style.text(unit * 3.1) },
            &blurb,
            room(0.68),
            "blurb",
        )?;
        y = self.centre(safe, y, blurb) + unit * 7.0;

        let set = style.label(unit * 3.3).coloured(cover.text_colour);
        let counts = Level::ALL
            .iter()
            .map(|&level| (level, puzzles.iter().filter(|puzzle| puzzle.level == level).count()));
        let mut rows: Vec<_> = (counts.filter(|row| row.1 > 0))
            .map(|(level, count)| {
                (Some(level), set.line(&format!("{count}  {}", book.words.name(level))))
            })
            .collect();
        let pips =
            rows.iter().filter_map(|row| row.0).map(|level| level as usize + 1).fold(4, usize::max);
        if book.large_print {
            rows.push((None, set.line(book.words.get("large_print"))));
        }
        if !matches!(book.answers, Answers::None | Answers::Separate) {
            rows.push((None, set.line(book.words.get("with_answers"))));
        }
        let indent = |level: Option<Level>| {
            level.map_or(Length::ZERO, |_| pips_width(pips, set.size) + set.size * 0.7)
        };
        let width =
            rows.iter().map(|row| indent(row.0) + row.1.width).fold(Length::ZERO, Length::max);
        let mut table = Frame::new(Size::new(width, set.size * 1.75 * rows.len() as f32));
        for (index, (level, line)) in rows.iter().enumerate() {
            let at = Point::new(Length::ZERO, set.size * (1.1 + 1.75 * index as f32));
            level.inspect(|&level| {
                draw_pips(&mut table, style, (level, pips), at, set.size, self.highlight())
            });
            table.write(line, at.shifted(indent(*level), 1.0, 0.0), Align::Left);
        }
        if table.size.height > bottom - y || width > safe.width {
            return Ok(());
        }
        let card = self.card(
            puzzles.len() - 1,
            Size::new((safe.width - width - unit * 7.0).min(unit * 46.0), bottom - y),
        );
        let (beside, height) = card.as_ref().map_or((Length::ZERO, Length::ZERO), |card| {
            (card.size.width + unit * 7.0, card.size.height)
        });
        let (left, height) =
            (safe.centre().x - (beside + width) / 2.0, height.max(table.size.height));
        let middle = y + (bottom - y - height) * 0.3 + height / 2.0;
        self.frame.place(Point::new(left + beside, middle - table.size.height / 2.0), table);
        card.into_iter().for_each(|card| {
            self.frame.place(Point::new(left, middle - card.size.height / 2.0), card)
        });
        Ok(())
    }

    /// Sets the titles and author down the spine, or says why not.
    fn spine(&mut self, area: Rect, rules: &CoverRules, pages: usize) -> Result<(), String> {
        let (book, cover) = (&self.manuscript.book, self.cover);
        if pages < rules.spine_text_from {
            return Err(format!(
                "{pages} pages, and {} allows text on it from {}",
                book.printer.profile().name,
                rules.spine_text_from
            ));
        }
        let room = Size::new(
            area.height - Length::inches(1.0),
            area.width - rules.spine_clearance() * 2.0,
        );
        let least = LEAST_SPINE_TEXT.max(book.style.least.text);
        let title = if cover.title.trim().is_empty() { &book.title } else { &cover.title };
        let set = |size: Length| {
            let (set, mut line) =
                (book.style.strong(size).coloured(cover.text_colour), Frame::new(room));
            let author = cover.author.as_ref().map(|author| {
                book.style.label(size).coloured(set.colour).squeezed(
                    author,
                    room.width * 0.38,
                    least,
                )
            });
            let spare = room.width
                - author.as_ref().map_or(Length::ZERO, |author| author.width + size * 2.0);
            let align = if author.is_some() { Align::Left } else { Align::Centre };
            // The subtitle is often all that tells the volumes of a series apart on a shelf.
            let full = cover.subtitle.as_ref().map(|subtitle| format!("{title}  ·  {subtitle}"));
            let full = full.filter(|full| set.width(full) <= spare);
            line.write(
                &set.squeezed(full.as_ref().unwrap_or(title), spare, least),
                Point::new(room.width * align.share(), Length::ZERO),
                align,
            );
            author.inspect(|author| {
                _ = line.write(author, Point::new(room.width, Length::ZERO), Align::Right)
            });
            line
        };
        // Sized by its ink, since only a line with no tails or accents fits the narrowest spines.
        let tall = |line: &Frame| line.ink().map_or(room.height, |ink| ink.height);
        let size = (least * (room.height / tall(&set(least)))).min(self.unit * 4.5);
        if room.height < tall(&set(least)) {
            return Err(format!(
                "it is {:.3} in wide, too narrow for {} pt type",
                area.width.to_inches(),
                least.to_pt()
            ));
        }
        let line = [size * 0.995, least]
            .map(set)
            .into_iter()
            .find(|line| tall(line) <= room.height)
            .unwrap_or_default();
        let ink = line.ink().unwrap_or_default();
        let mut centred = Frame::new(room);
        centred.place(Point::new(Length::ZERO, (room.height - ink.height) / 2.0 - ink.y), line);
        self.frame.place_turned(
            Point::new(area.x + rules.spine_clearance(), area.y + Length::inches(0.5)),
            Turn::QUARTER,
            centred,
        );
        Ok(())
    }
}
