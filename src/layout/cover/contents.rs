//! What is inside, for the back: some puzzles, and a list of the levels and the selling points.

use super::Composer;
use super::card::Cards;
use super::row::RowSetter;
use crate::draw::{Align, Frame, Length, Path, Point, Size};
use crate::layout::furniture::Pips;
use crate::spec::Paint;

// In ems.
const LINE_PITCH: f32 = 1.7;
const FIRST_BASELINE: f32 = 1.2;
const AFTER_MARK: f32 = 0.55;
const TICK_PEN: f32 = 0.15;
/// A tick's three points, from its right end on the baseline.
const TICK: [(f32, f32); 3] = [(-0.85, -0.32), (-0.6, -0.07), (-0.15, -0.6)];
const TICK_WIDTH: f32 = 1.0;

/// Between the card and the list, in units.
const GAP: f32 = 6.0;
/// The sizes that the list is tried at, as shares of its row's.
const SCALES: [f32; 4] = [1.0, 0.88, 0.76, 0.64];

impl RowSetter<'_> {
    /// None if not even the list fits.
    pub fn contents(&self) -> Option<Frame> {
        let room = self.room;
        let mut lists = SCALES.into_iter().map(|scale| self.list(scale));
        let list =
            lists.find(|list| list.size.width <= room.width && list.size.height <= room.height)?;
        let gap = self.composer.unit * GAP;
        let cards_in = |width, height| self.cards(Size::new(width, height), room.width);
        let beside = cards_in(room.width - list.size.width - gap, room.height);
        let over = cards_in(room.width, room.height - list.size.height - gap)
            .filter(|over| beside.as_ref().is_none_or(|beside| over.are_better_than(beside)));
        let start = |width: Length| (room.width - width) * self.align.share();

        let mut frame = Frame::new(Size::new(room.width, list.size.height));
        let mut list_corner = Point::new(start(list.size.width), Length::ZERO);
        if let Some(Cards { frame: card, .. }) = over {
            list_corner.y = card.size.height + gap;
            frame.size.height += list_corner.y;
            frame.place(Point::new(start(card.size.width), Length::ZERO), card);
        } else if let Some(Cards { frame: card, .. }) = beside {
            frame.size.height = card.size.height.max(list.size.height);
            let left = start(card.size.width + gap + list.size.width);
            list_corner = Point::new(
                left + card.size.width + gap,
                (frame.size.height - list.size.height) / 2.0,
            );
            frame.place(Point::new(left, (frame.size.height - card.size.height) / 2.0), card);
        }
        frame.place(list_corner, list);
        Some(frame)
    }

    /// A line for each level, with its pips, and one with a tick for each selling point.
    fn list(&self, scale: f32) -> Frame {
        let &Self { row, content, behind, .. } = self;
        let Composer { book, cover, palette, unit, .. } = self.composer;
        let mark_colour =
            palette.on(behind, row.colours.get(1).copied().unwrap_or(Paint::Highlight));
        let levels = content.levels.iter().map(|line| {
            (Some(line.level), format!("{} {}", line.count, book.words.get(line.level)))
        });
        let lines: Vec<_> =
            levels.chain(content.features.iter().map(|feature| (None, feature.clone()))).collect();
        let all: String = lines.iter().map(|(_, text)| text.as_str()).collect();
        let set = cover
            .style
            .typeface(row.font, *unit * row.size * scale, &all)
            .coloured(palette.on(behind, row.colours[0]));
        let em = set.size;
        let pips = Pips::for_levels(content.levels.iter().map(|line| line.level));

        let mut list = Frame::new(Size::new(Length::ZERO, em * LINE_PITCH * lines.len() as f32));
        for (index, (level, text)) in lines.iter().enumerate() {
            let start = Point::new(Length::ZERO, em * (FIRST_BASELINE + LINE_PITCH * index as f32));
            let mark_width = if level.is_some() { pips.width(em) } else { em * TICK_WIDTH };
            let mark_end = start.shifted(mark_width, 1.0, 0.0);
            match level {
                Some(level) => pips.draw(&mut list, &cover.style, *level, start, em, mark_colour),
                None => {
                    let tick = Path::polyline(TICK.map(|(x, y)| mark_end.shifted(em, x, y)));
                    list.stroke(tick, cover.style.stroke(em * TICK_PEN, mark_colour).rounded());
                }
            }
            let written =
                list.write(&set.line(text), mark_end.shifted(em, AFTER_MARK, 0.0), Align::Left);
            list.size.width = list.size.width.max(written.right());
        }
        list
    }
}
