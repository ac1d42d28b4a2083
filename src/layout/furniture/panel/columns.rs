//! A list in balanced columns. Measures are in ems, with the lines as close as they may be.

use super::measure::Measured;
use std::ops::Range;

/// The pitch of lines.
pub const LINE: f32 = 1.18;
const BETWEEN_CLUES: f32 = 0.16;
const OVER_HEADING: f32 = 0.45;
/// The least space between columns.
pub const GUTTER: f32 = 1.3;

const MOST_COLUMNS: usize = 6;
/// A list is not spread so thin that its columns have fewer rows.
const FEWEST_ROWS: usize = 3;
/// Clues are set in columns of at least this width, where there is room for two.
const CLUE_MEASURE: f32 = 13.0;
/// From this width, clues have four columns.
const VERY_WIDE: f32 = 70.0;
/// Groups stay whole if that makes the list no taller than this many times, and a line.
const FOR_WHOLE_GROUPS: f32 = 1.25;

pub struct Columns {
    /// The rows of each.
    pub rows: Vec<Range<usize>>,
    pub widths: Vec<f32>,
    /// For each row, its top in its column.
    pub tops: Vec<f32>,
    pub height: f32,
}

impl Columns {
    /// As many columns as `measure` has room for; none if it has no room for one.
    pub fn new(panel: &Measured, measure: f32) -> Option<Self> {
        let rows = &panel.rows;
        let most = match measure {
            _ if !panel.is_prose() => (rows.len() / FEWEST_ROWS).clamp(1, MOST_COLUMNS),
            VERY_WIDE.. => 4,
            _ => (((measure + GUTTER) / (CLUE_MEASURE + GUTTER)) as usize).clamp(1, 2),
        };
        (1..=most).rev().find_map(|count| {
            let even = (measure + GUTTER) / count as f32 - GUTTER;
            let lines = |index: usize| {
                if panel.is_prose() { rows[index].lines(even - panel.indent).len() } else { 1 }
            };
            let heights = Vec::from_iter((0..rows.len()).map(|index| lines(index) as f32 * LINE));
            let mut columns = Self::balanced(panel, &heights, count);
            let least = |own: &Range<usize>| {
                rows[own.clone()].iter().map(|row| row.least_width()).fold(0.0, f32::max)
            };
            columns.widths = columns.rows.iter().map(least).collect();
            if panel.is_prose() {
                columns.widths.iter().all(|least| least + panel.indent <= even).then_some(())?;
                columns.widths.fill(even);
            }
            (columns.least_width() <= measure + 0.001).then_some(columns)
        })
    }

    pub fn least_width(&self) -> f32 {
        self.widths.iter().map(|width| width + GUTTER).sum::<f32>() - GUTTER
    }

    fn balanced(panel: &Measured, heights: &[f32], count: usize) -> Self {
        let rows = &panel.rows;
        let shortest = |may_start: &dyn Fn(usize) -> bool| {
            let starts = Vec::from_iter((0..rows.len()).filter(|&at| at == 0 || may_start(at)));
            let mut limit = heights.iter().sum::<f32>() / count as f32;
            loop {
                let columns = Self::packed(panel, heights, &starts, limit + 0.001);
                if columns.rows.len() <= count {
                    return columns;
                }
                limit += LINE / 2.0;
            }
        };
        if !panel.is_prose() && rows.iter().all(|row| !row.is_heading) {
            return Self::even(rows.len(), count);
        }
        // A heading stays with its first item.
        let flowed = shortest(&|row| !rows[row - 1].is_heading);
        let whole = shortest(&|row| rows[row].is_heading);
        if whole.height <= flowed.height * FOR_WHOLE_GROUPS + LINE { whole } else { flowed }
    }

    /// Plain lines in the fewest columns that are as short as `most` would be. None is more than a
    /// line shorter than the first.
    fn even(lines: usize, most: usize) -> Self {
        let longest = lines.div_ceil(most);
        let count = lines.div_ceil(longest.max(1)).max(1);
        let start = |column: usize| column * (lines / count) + column.min(lines % count);
        let rows = Vec::from_iter((0..count).map(|column| start(column)..start(column + 1)));
        let tops =
            rows.iter().flat_map(|own| 0..own.len()).map(|line| line as f32 * LINE).collect();
        Self { rows, widths: vec![], tops, height: longest as f32 * LINE }
    }

    /// Fills each column up to `limit`. A column begins only at one of `starts`.
    fn packed(panel: &Measured, heights: &[f32], starts: &[usize], limit: f32) -> Self {
        let space_over = |row: usize| match (panel.rows[row].is_heading, panel.is_prose()) {
            (true, _) => OVER_HEADING,
            (false, true) => BETWEEN_CLUES,
            (false, false) => 0.0,
        };
        let mut columns = Self { rows: vec![], widths: vec![], tops: vec![], height: 0.0 };
        let mut used = 0.0;
        for (index, &start) in starts.iter().enumerate() {
            let block = start..starts.get(index + 1).copied().unwrap_or(heights.len());
            let height: f32 = block.clone().map(|row| space_over(row) + heights[row]).sum();
            match columns.rows.last_mut().filter(|_| used + height <= limit) {
                Some(column) => column.end = block.end,
                None => {
                    columns.rows.push(block.clone());
                    used = -space_over(start);
                }
            }
            for row in block {
                columns.tops.push(used + space_over(row));
                used += space_over(row) + heights[row];
            }
            columns.height = columns.height.max(used);
        }
        columns
    }
}
