//! Packing answers of unlike shapes into rows, in order.
//!
//! A row is justified as a line of type is: its grids grow or shrink to one height until they reach
//! both margins. Each page is tried at a few scales, and takes the one that fills it best.

use super::tiling::{Tile, Tiler, Tiling, gap};
use crate::draw::{Length, Point, Size};
use crate::kinds::{Figure, Purpose};
use crate::layout::furniture::Caption;
use std::iter::successors;
use std::sync::Arc;

/// An answer's usual width, as a multiple of a comfortable one, on a 6 x 9 in page.
const USUAL: f32 = 1.03;
/// Where its type has a least size, an answer is usually this much wider than that needs.
const OVER_LEAST: f32 = 1.04;
/// A caption may widen its answer to this multiple of the usual width, to stay on one line.
const WIDEST_FOR_CAPTION: f32 = 1.3;
// How far an answer may shrink and grow to justify its row.
const SHRINK: f32 = 0.84;
const STRETCH: f32 = 1.28;
/// What an odd size costs a row, beside what a hole of the same share does.
const ODD_SIZE_COST: f32 = 2.0;
/// The zooms that each page is tried at. The last lets no row grow, which may make room for another.
const ZOOMS: [Zoom; 6] = [
    Zoom::at(1.0),
    Zoom::at(0.95),
    Zoom::at(1.06),
    Zoom::at(0.9),
    Zoom::at(1.12),
    Zoom { scale: 0.88, stretch: 1.0 },
];
/// What a change of scale costs, beside what filling the same share of the page gains.
const RESCALING_COST: f32 = 0.4;
/// The most that rows spread apart, in gaps.
const MOST_SPREAD: f32 = 1.5;
/// Answers at the foot of a page have this share of their usual width.
const FOOT_SCALE: f32 = 0.78;
/// Unless it must be to be legible, no answer there is taller than this share of the page's short side.
const MOST_FOOT_SHARE: f32 = 0.2;
const MOST_FOOT_ROWS: usize = 3;

/// What becomes of the very last row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// It stops short, as the last line of a paragraph does.
    Short,
    Justified,
}

/// How large a row's answers are made.
#[derive(Clone, Copy)]
struct Zoom {
    /// The multiple of their usual widths that is best.
    scale: f32,
    /// How far past that they may grow.
    stretch: f32,
}

impl Zoom {
    const fn at(scale: f32) -> Self {
        Self { scale, stretch: STRETCH }
    }
}

/// The widths at which a run's answers may stand among others.
#[derive(Clone)]
pub struct AnswerSizes {
    figure: Figure,
    /// A caption that fits even the least width.
    caption: Caption,
    least: Length,
    usual: Length,
    most: Length,
}

impl AnswerSizes {
    /// `scale` is 1 for a 6 x 9 in page with no budget. None if not even one fits the page.
    pub fn new(answers: Tiler, scale: f32) -> Option<Self> {
        let Tiler { book, needs, area, .. } = answers;
        let sizes = |&figure: &Figure| {
            let legible = figure.least_width(&book.style);
            let comfortable = (figure.comfortable_width() * USUAL).max(legible * OVER_LEAST);
            let widths = successors(Some(legible), |&width| Some(width * 1.05));
            let mut planned = (widths.take_while(|&width| width <= area.width))
                .filter_map(|width| Some((width, Caption::plan(book, needs, width)?)));
            let narrowest = planned.next()?;
            let (least, caption) = ([narrowest.clone()].into_iter().chain(planned))
                .take_while(|(width, _)| *width <= comfortable * WIDEST_FOR_CAPTION)
                .find(|(_, caption)| caption.below == Length::ZERO)
                .unwrap_or(narrowest);
            let most = figure.width_at(area.height - caption.above - caption.below).min(area.width);
            let usual = (figure.comfortable_width() * USUAL * scale).max(least * OVER_LEAST);
            (least <= most).then_some(Self { figure, caption, least, usual, most })
        };
        // The lowest figure leaves the least hole beside it.
        let is_cramped = |own: &Self| own.usual > own.most;
        answers.figures.iter().filter_map(sizes).min_by(|one, other| {
            is_cramped(one).cmp(&is_cramped(other)).then(one.aspect().total_cmp(&other.aspect()))
        })
    }

    pub fn no_larger_than(&self, cell: Length) -> Self {
        let most = (cell * self.figure.width).min(self.most).max(self.least);
        Self { most, ..self.clone() }
    }

    /// The least share of a page that one takes.
    pub fn least_share(&self, area: Size) -> f32 {
        (self.least / area.width) * (self.least * self.aspect() / area.height)
    }

    fn aspect(&self) -> f32 {
        self.figure.height / self.figure.width
    }

    fn allowed(&self, width: Length) -> Length {
        width.min(self.most).max(self.least)
    }

    fn best(&self, scale: f32) -> Length {
        self.allowed(self.usual * scale)
    }

    /// Its width in a row whose grids are about `height` tall.
    fn width_in(&self, height: Length, zoom: Zoom) -> Length {
        let best = self.best(zoom.scale);
        self.allowed((height / self.aspect()).max(best * SHRINK).min(best * zoom.stretch))
    }

    fn tile_height(&self, width: Length) -> Length {
        self.caption.above + width * self.aspect() + self.caption.below
    }
}

/// Answers side by side.
#[derive(Clone, Copy)]
struct Row<'a> {
    answers: &'a [&'a AnswerSizes],
    zoom: Zoom,
    /// The height that its grids come as near to as they may.
    grid_height: Length,
}

impl<'a> Row<'a> {
    /// As large as fits `width`; none if they do not.
    fn justified(
        answers: &'a [&'a AnswerSizes],
        zoom: Zoom,
        width: Length,
        gap: Length,
    ) -> Option<Self> {
        let room = width - gap * (answers.len() - 1) as f32 + Length::HAIR / 8.0;
        let at = |grid_height| Self { answers, zoom, grid_height };
        let fits = |height| at(height).widths().sum::<Length>() <= room;
        let tallest = answers.iter().map(|own| own.best(zoom.scale) * zoom.stretch * own.aspect());
        let (mut low, mut high) = (Length::ZERO, tallest.fold(Length::ZERO, Length::max));
        if !fits(low) {
            return None;
        }
        for _ in 0..12 {
            let middle = (low + high) / 2.0;
            *(if fits(middle) { &mut low } else { &mut high }) = middle;
        }
        Some(at(low))
    }

    /// No taller than its tallest grid would be if it were left alone.
    fn unstretched(self) -> Self {
        let heights = self.answers.iter().map(|own| own.best(self.zoom.scale) * own.aspect());
        Self { grid_height: self.grid_height.min(heights.fold(Length::ZERO, Length::max)), ..self }
    }

    fn widths(self) -> impl Iterator<Item = Length> + Clone {
        self.answers.iter().map(move |own| own.width_in(self.grid_height, self.zoom))
    }

    fn height(self) -> Length {
        let heights =
            self.answers.iter().zip(self.widths()).map(|(own, width)| own.tile_height(width));
        heights.fold(Length::ZERO, Length::max)
    }

    /// The area of its tiles with the gaps beside and under them, in square points.
    fn covered(self, gap: Length) -> f32 {
        let tiles = self.answers.iter().zip(self.widths());
        tiles
            .map(|(own, width)| (width + gap).to_pt() * (own.tile_height(width) + gap).to_pt())
            .sum()
    }

    /// Its holes and its odd sizes, in square points. The last row of all may fall short of `width`.
    fn cost(self, width: Option<Length>, gap: Length) -> f32 {
        let width = width.map_or_else(|| self.widths().map(|own| own + gap).sum(), |own| own + gap);
        let oddness = self.answers.iter().zip(self.widths()).map(|(own, width)| {
            let best = own.best(self.zoom.scale);
            // A share's logarithm, without a function whose last digit differs between machines.
            let misfit = (width - best) / ((width + best) / 2.0);
            misfit * misfit * best.to_pt() * own.tile_height(best).to_pt()
        });
        width.to_pt() * (self.height() + gap).to_pt() - self.covered(gap)
            + oddness.sum::<f32>() * ODD_SIZE_COST
    }

    /// Its tiles reach both margins, unless they would then stand more than `widest_gap` apart.
    fn tiles(self, top: Length, width: Length, widest_gap: Length, align: f32) -> Vec<Tile> {
        let spare = width - self.widths().sum();
        let gaps = (self.answers.len() - 1) as f32;
        let between = (spare / gaps.max(1.0)).min(widest_gap);
        let mut left = ((spare - between * gaps) * align).max(Length::ZERO);
        let tile = |(own, width): (&&AnswerSizes, Length)| {
            let corner = Point::new(left, top);
            left += width + between;
            Tile {
                corner,
                tiling: Arc::new(Tiling::single(own.figure, own.caption.clone(), width)),
            }
        };
        self.answers.iter().zip(self.widths()).map(tile).collect()
    }
}

/// For each answer, the row that would best start with it, given all that must follow.
fn best_rows<'a>(
    answers: &'a [&'a AnswerSizes],
    zoom: Zoom,
    width: Length,
    gap: Length,
    ending: Ending,
) -> Vec<Row<'a>> {
    let mut costs = vec![0.0; answers.len() + 1];
    let mut rows = vec![];
    for start in (0..answers.len()).rev() {
        let candidates = (start + 1..=answers.len()).map_while(|end| {
            let row = Row::justified(&answers[start..end], zoom, width, gap)?;
            let is_last = end == answers.len() && ending == Ending::Short;
            let row = if is_last { row.unstretched() } else { row };
            Some((row.cost((!is_last).then_some(width), gap) + costs[end], row))
        });
        let best = candidates.min_by(|one, other| one.0.total_cmp(&other.0));
        let (cost, row) = best.expect("an answer is no wider than its page");
        costs[start] = cost;
        rows.push(row);
    }
    rows.reverse();
    rows
}

/// The tiles of each page that `answers` take, at about `scale` times their usual sizes.
pub fn pack(answers: &[&AnswerSizes], area: Size, scale: f32, ending: Ending) -> Vec<Vec<Tile>> {
    let gap = gap(area, Purpose::Answer, 1);
    let rows_at = ZOOMS.map(|own| {
        best_rows(answers, Zoom { scale: scale * own.scale, ..own }, area.width, gap, ending)
    });
    let mut pages = vec![];
    let mut start = 0;
    while start < answers.len() {
        let tries = rows_at.iter().zip(ZOOMS).map(|(best, own)| {
            let (mut end, mut top, mut rows) = (start, Length::ZERO, vec![]);
            while let Some(&row) =
                best.get(end).filter(|row| rows.is_empty() || top + row.height() <= area.height)
            {
                (end, top) = (end + row.answers.len(), top + row.height() + gap);
                rows.push(row);
            }
            let covered: f32 = rows.iter().map(|row| row.covered(gap)).sum();
            let page = (area.width + gap).to_pt() * (area.height + gap).to_pt();
            let fill = if end == answers.len() { 1.0 } else { covered / page };
            (fill - (own.scale - 1.0).abs() * RESCALING_COST, end, rows)
        });
        let (_, end, rows) = tries
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .expect("there are zooms");
        pages.push(page_of(rows, area, gap, end == answers.len() && ending == Ending::Short));
        start = end;
    }
    pages
}

fn page_of(mut rows: Vec<Row>, area: Size, gap: Length, is_last_page: bool) -> Vec<Tile> {
    let height = |rows: &[Row]| rows.iter().map(|row| row.height() + gap).sum::<Length>() - gap;
    let spare = area.height - height(&rows);
    // A short last row matches the row over it, where that is of the same sort.
    if let [.., over, last] = &mut rows[..]
        && is_last_page
        && over.answers.iter().any(|own| own.usual == last.answers[0].usual)
        && let Some(widest) = Row::justified(last.answers, last.zoom, area.width, gap)
    {
        let matched = Row { grid_height: over.grid_height.min(widest.grid_height), ..*last };
        if matched.height() - last.height() <= spare {
            *last = matched;
        }
    }
    let spare = area.height - height(&rows);
    let most = if is_last_page { gap / 2.0 } else { gap * MOST_SPREAD };
    let between = gap + (spare / (rows.len() as f32 - 1.0).max(1.0)).min(most);
    let mut top = Length::ZERO;
    let mut tiles = vec![];
    for (index, row) in rows.iter().enumerate() {
        let is_last_row = is_last_page && index + 1 == rows.len();
        let (widest_gap, align) = if is_last_row { (gap, 0.0) } else { (gap * 4.0, 0.5) };
        tiles.extend(row.tiles(top, area.width, widest_gap, align));
        top += row.height() + between;
    }
    tiles
}

/// Small answers for the foot of a page.
pub struct Strip {
    pub tiles: Vec<Tile>,
    pub height: Length,
}

impl Strip {
    /// In the fewest rows that `area` is wide enough for; none if that is too many.
    pub fn new(answers: &[&AnswerSizes], area: Size) -> Option<Self> {
        let gap = gap(area, Purpose::Answer, 1) * FOOT_SCALE;
        let small = |own: &&AnswerSizes| {
            own.no_larger_than(area.width.min(area.height) * MOST_FOOT_SHARE / own.figure.height)
        };
        let small = Vec::from_iter(answers.iter().map(small));
        let answers = &Vec::from_iter(&small);
        let rows = (1..=MOST_FOOT_ROWS).find_map(|count| {
            let rows = answers.chunks(answers.len().div_ceil(count));
            let rows = rows.map(|own| {
                Some(Row::justified(own, Zoom::at(FOOT_SCALE), area.width, gap)?.unstretched())
            });
            rows.collect::<Option<Vec<Row>>>()
        })?;
        let mut strip = Self { tiles: vec![], height: -gap };
        for row in rows {
            let spare = area.width - row.widths().sum();
            // One or two answers would look lost at the margins.
            let widest_gap = if row.answers.len() > 2 { spare } else { spare / 4.0 };
            strip.tiles.extend(row.tiles(strip.height + gap, area.width, widest_gap.max(gap), 0.5));
            strip.height += gap + row.height();
        }
        Some(strip)
    }
}
