//! Drawing one puzzle's text in the places that its run was given.

use super::blanks;
use super::columns::{Columns, GUTTER, LINE};
use super::fit::PanelFit;
use super::measure::{AFTER_NUMBER, Measured, row_type};
use crate::draw::{Align, Frame, Style};
use crate::kinds::Puzzle;
use crate::spec::Book;
use unicode_bidi::{Direction, get_base_direction};

/// From a line's top to its baseline, in ems.
const BASELINE: f32 = 0.9;
/// Columns of words stand no further apart, in ems.
const WIDEST_GUTTER: f32 = 5.0;
/// A list that has room to spare stands in from the grid's edges by so many ems.
const INSET: f32 = 0.8;

impl PanelFit {
    /// The puzzle's `grid` with its text.
    pub fn draw(&self, grid: Frame, puzzle: &Puzzle, book: &Book) -> Frame {
        let mut frame = Frame::new(self.room);
        let style = &book.style;
        let panel = Measured::new(puzzle.solved.panel(&book.words).unwrap_or_default(), style);
        if let Some((text, _)) = &panel.heading {
            self.draw_heading(&mut frame, text, style);
        }
        frame.place(self.grid.corner(), grid);
        self.draw_list(&mut frame, &panel, style);
        if let Some(blanks) = blanks::draw(&panel, self.blanks.width / self.em, self.em, style) {
            frame.place(self.blanks.corner(), blanks);
        }
        frame
    }

    fn draw_heading(&self, frame: &mut Frame, text: &str, style: &Style) {
        let (set, area) = (style.title(self.heading_size), self.heading);
        let heading = set.display(text, area.size(), self.em, Align::Centre).unwrap_or_else(|| {
            set.sized(self.em).stack(
                &[set.squeezed(text, area.width, self.em)],
                area.width,
                Align::Centre,
            )
        });
        frame.place(area.corner().shifted(area.height - heading.size.height, 0.0, 0.5), heading);
    }

    fn draw_list(&self, frame: &mut Frame, panel: &Measured, style: &Style) {
        let (em, measure) = (self.em, (self.list.width / self.em).round());
        let columns = Columns::new(panel, measure).expect("the run was fitted with this panel");
        let gutters = (columns.rows.len() as f32 - 1.0).max(1.0);
        let spare = measure.min(self.grid.width / em - 2.0 * INSET) - columns.least_width();
        let is_under_grid = self.list.y >= self.grid.bottom();
        let extra =
            if is_under_grid { (spare / gutters).clamp(0.0, WIDEST_GUTTER - GUTTER) } else { 0.0 };
        let whole = columns.least_width() + extra * (columns.rows.len() as f32 - 1.0);
        let mut left = if is_under_grid { (measure - whole) / 2.0 } else { 0.0 };
        for (rows, &width) in columns.rows.iter().zip(&columns.widths) {
            for index in rows.clone() {
                let row = &panel.rows[index];
                // Hebrew and Arabic are set from the right of their column.
                let is_mirrored = get_base_direction(&*row.text) == Direction::Rtl;
                let [start, end] = if is_mirrored {
                    [Align::Right, Align::Left]
                } else {
                    [Align::Left, Align::Right]
                };
                let at = |x: f32, line: usize| {
                    let top = (columns.tops[index] + line as f32 * LINE) * self.spacing;
                    self.list.corner().shifted(
                        em,
                        left + if is_mirrored { width - x } else { x },
                        top + BASELINE,
                    )
                };
                if let Some(number) = row.number {
                    let number = style.strong(em).line(&number.to_string());
                    frame.write(&number, at(panel.indent - AFTER_NUMBER, 0), end);
                }
                let indent = if row.is_heading { 0.0 } else { panel.indent };
                for (line, part) in row.lines(width - panel.indent).into_iter().enumerate() {
                    let text = row_type(style, em, row.is_heading).line(row.text[part].trim_end());
                    frame.write(&text, at(indent, line), start);
                }
            }
            left += width + GUTTER + extra;
        }
    }
}
