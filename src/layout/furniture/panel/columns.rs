//! A list in balanced columns. Measures are in ems, with the lines as close as they may be.

use super::measure::Measured;
use std::ops::Range;

/// The pitch of lines.
pub const LINE: f32 = 1.18;
const BETWEEN_CLUES: f32 = 0.16;
const OVER_HEADING: f32 = 0.45;
/// The least space between columns.
pub const GUTTER: f32 = 1.3;

const MOST_COLUMNS: usize = 5;
/// A list is not spread so thin that its columns have fewer rows.
const FEWEST_ROWS: usize = 2;
/// Clues are set in columns of at least this width, where there is room for two.
const CLUE_MEASURE: f32 = 13.0;
/// From this width, clues have four columns.
const VERY_WIDE: f32 = 70.0;
/// Groups stay whole if that makes the list no taller than this many times, and a line.
const FOR_WHOLE_GROUPS: f32 = 1.3;

/// Where a group may run on into the next column.
#[derive(Clone, Copy, PartialEq)]
enum Splitting {
    Never,
    /// Only if it starts a column, so that its words stay side by side.
    FromTheTop,
    Anywhere,
}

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
        if !panel.is_prose() && rows.iter().all(|row| !row.is_heading) {
            return Self::even(rows.len(), count);
        }
        let shortest = |splitting| {
            let least = heights.iter().sum::<f32>() / count as f32 + 0.001;
            let limits = (0..).map(|step| least + LINE / 2.0 * step as f32);
            let mut tries = limits.map(|limit| Self::packed(panel, heights, limit, splitting));
            tries.find(|columns| columns.rows.len() <= count).expect("one column takes them all")
        };
        let whole = shortest(Splitting::Never);
        let split =
            shortest(if panel.is_prose() { Splitting::Anywhere } else { Splitting::FromTheTop });
        if whole.height <= split.height * FOR_WHOLE_GROUPS + LINE { whole } else { split }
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

    /// Fills each column up to `limit`.
    fn packed(panel: &Measured, heights: &[f32], limit: f32, splitting: Splitting) -> Self {
        let space_over = |row: usize| match (panel.rows[row].is_heading, panel.is_prose()) {
            (true, _) => OVER_HEADING,
            (false, true) => BETWEEN_CLUES,
            (false, false) => 0.0,
        };
        let mut columns = Self { rows: vec![], widths: vec![], tops: vec![], height: 0.0 };
        let (mut used, mut in_group_limit) = (0.0, limit);
        for (row, own) in panel.rows.iter().enumerate() {
            let in_group =
                || (row + 1..heights.len()).take_while(|&next| !panel.rows[next].is_heading);
            // What must have room in the same column, for this row to join it.
            let kept_with = match splitting {
                _ if !own.is_heading => 0,
                Splitting::Anywhere => 1,
                _ => usize::MAX,
            };
            let needed: f32 = in_group()
                .take(kept_with)
                .chain([row])
                .map(|it| space_over(it) + heights[it])
                .sum();
            if own.is_heading && splitting == Splitting::FromTheTop {
                in_group_limit = even_height(in_group().count(), limit);
            }
            let limit = if own.is_heading { limit } else { in_group_limit };
            let must_join = !own.is_heading
                && (splitting == Splitting::Never || row > 0 && panel.rows[row - 1].is_heading);
            match columns.rows.last_mut().filter(|_| must_join || used + needed <= limit) {
                Some(column) => column.end = row + 1,
                None => {
                    columns.rows.push(row..row + 1);
                    // Words that carry on from the last column stand under the headings' line.
                    let carries_on = !panel.is_prose() && !own.is_heading;
                    used = if carries_on { LINE } else { -space_over(row) };
                }
            }
            columns.tops.push(used + space_over(row));
            used += space_over(row) + heights[row];
            columns.height = columns.height.max(used);
        }
        columns
    }
}

/// The height at which a group of `words` fills evenly the columns that it would need at `limit`.
fn even_height(words: usize, limit: f32) -> f32 {
    let under_heading = ((limit / LINE) as usize).saturating_sub(1).max(1);
    match words.div_ceil(under_heading) {
        0 | 1 => limit,
        columns => (words.div_ceil(columns) + 1) as f32 * LINE + 0.001,
    }
}
