//! A picture of each puzzle and each answer of a book, and an index of them.

use crate::draw::Length;
use crate::error::Result;
use crate::finding::Finding;
use crate::kinds::{Columns, Figure, Purpose, Record, row_length};
use crate::layout::Manuscript;
use crate::output;
use crate::spec::SectionKey;

const NARROWEST: Length = Length::mm(5.0);
/// With no page to fit, a grid is so much wider than it need be to be comfortable.
const ROOMINESS: f32 = 1.25;

#[derive(Debug, Clone, Copy)]
pub enum PictureFormat {
    Svg,
    Png { dpi: u32 },
}

/// Puzzles count from 0.
pub struct Export<'a> {
    pub manuscript: &'a Manuscript,
    pub format: PictureFormat,
}

/// How the name of a picture starts.
pub fn stem(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Puzzle => "puzzle",
        Purpose::Answer => "answer",
    }
}

impl Export<'_> {
    /// Numbered to one width, so that the files sort in order.
    pub fn file_name(&self, puzzle: usize, purpose: Purpose) -> String {
        let digits = self.manuscript.puzzles.len().to_string().len().max(3);
        let extension = match self.format {
            PictureFormat::Svg => "svg",
            PictureFormat::Png { .. } => "png",
        };
        format!("{}-{:0digits$}.{extension}", stem(purpose), puzzle + 1)
    }

    fn figure(&self, puzzle: usize, purpose: Purpose) -> Figure {
        let symbols = self.manuscript.section_of(puzzle).symbols;
        self.manuscript.puzzles[puzzle].board().figures(symbols, purpose)[0]
    }

    pub fn picture(&self, puzzle: usize, purpose: Purpose) -> Result<Vec<u8>> {
        let style = &self.manuscript.book.style;
        let section = self.manuscript.section_of(puzzle);
        let full = self.figure(puzzle, Purpose::Puzzle);
        let least = full.least_width(style);
        let width = section.grid_width.unwrap_or((full.comfortable_width() * ROOMINESS).max(least));
        if width < NARROWEST {
            let message = "no picture of a grid can be so narrow".into();
            let hint = format!("set grid_width = \"{}mm\", or leave it out", least.to_mm().ceil());
            return Err(section.refusal(&[SectionKey::GridWidth], message).hint(hint));
        }
        // Below its least width a grid's lines and totals would collide, so it is reduced as a whole.
        let drawn = width.max(least);
        let frame = self.manuscript.puzzles[puzzle].solved.draw(
            &self.figure(puzzle, purpose),
            drawn,
            style,
        );
        let frame = frame.scaled(width / drawn);
        match self.format {
            PictureFormat::Svg => Ok(output::svg(&frame).into_bytes()),
            PictureFormat::Png { dpi } => output::png(&frame, dpi),
        }
    }

    /// A CSV table with a row for each puzzle.
    pub fn index(&self) -> String {
        let manuscript = self.manuscript;
        let columns = Columns::for_puzzles(&manuscript.puzzles);
        let heading = ["number", "section", "puzzle_file", "answer_file"].map(String::from);
        let mut table = Columns::line(heading.into_iter().chain(columns.names()));
        for section in &manuscript.sections {
            let title = inert(manuscript.section_title(section));
            for puzzle in section.puzzles.clone() {
                let record = manuscript.puzzles[puzzle].record();
                let record = Record {
                    clues: in_rows(&record.clues, record.size),
                    solution: in_rows(&record.solution, record.size),
                    ..record
                };
                let start = [
                    (puzzle + 1).to_string(),
                    title.clone(),
                    self.file_name(puzzle, Purpose::Puzzle),
                    self.file_name(puzzle, Purpose::Answer),
                ];
                table += &Columns::line(start.into_iter().chain(columns.row(&record)));
            }
        }
        // Without the mark, a spreadsheet takes UTF-8 for its own code page.
        if table.is_ascii() { table } else { format!("\u{feff}{table}") }
    }

    pub fn findings(&self) -> Vec<Finding> {
        (0..self.manuscript.sections.len()).filter_map(|section| self.small_type(section)).collect()
    }

    /// A warning, if `grid_width` is less than the section's type needs.
    fn small_type(&self, section: usize) -> Option<Finding> {
        let Manuscript { book, sections, .. } = self.manuscript;
        let width = book.sections[sections[section].index].grid_width?;
        let least_width = |puzzle| self.figure(puzzle, Purpose::Puzzle).least_width(&book.style);
        let least = sections[section]
            .puzzles
            .clone()
            .map(least_width)
            .reduce(Length::max)
            .filter(|&least| least > width)?;
        let message = format!(
            "at {:.0} mm, the type in {} is {:.0}% of its least legible size: set grid_width = \"{}mm\" if there is room",
            width.to_mm(),
            self.manuscript.section_title(&sections[section]),
            width / least * 100.0,
            least.to_mm().ceil(),
        );
        Some(Finding::warning("text", message))
    }
}

/// Slashes between the rows keep a spreadsheet from reading a grid as a number.
fn in_rows(line: &Option<String>, size: usize) -> Option<String> {
    let cells = line.as_ref()?.as_bytes();
    let side = row_length(cells.len(), size);
    Some(cells.chunks(side).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/"))
}

/// An apostrophe keeps a spreadsheet from running a title as a formula.
fn inert(title: String) -> String {
    if title.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{title}") } else { title }
}
