//! A rough measure of the page, for the sizes and the counts that a section leaves open. Layout has
//! the last word.

use crate::draw::Size;

// The shares of a page that a puzzle has, within the margins and under its caption.
const WIDTH_SHARE: f32 = 0.83;
const HEIGHT_SHARE: f32 = 0.8;
/// The height of a topic's heading and of the space under the grid, in lines.
const HEADING_LINES: f32 = 3.0;
/// Around a grid, in cells.
const MARGINS: f32 = 0.5;

/// Its measures are in millimetres.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    width: f32,
    height: f32,
    pub is_large_print: bool,
}

impl Room {
    pub fn new(page: Size, is_large_print: bool) -> Self {
        let [width, height] = [page.width, page.height].map(|side| side.to_mm());
        Self { width: width * WIDTH_SHARE, height: height * HEIGHT_SHARE, is_large_print }
    }

    /// The least cell that is pleasant to use, where it holds only a letter.
    pub fn cell(self) -> f32 {
        if self.is_large_print { 8.2 } else { 7.0 }
    }

    /// The pitch of lines, and the width of a column that has about 14 capitals to a line.
    fn line(self) -> (f32, f32) {
        if self.is_large_print { (7.8, 57.0) } else { (4.0, 27.0) }
    }

    pub fn most_columns(self, cell: f32) -> usize {
        (self.width / cell - MARGINS) as usize
    }

    /// How many such lines fit under or beside a square grid; none if the grid itself does not.
    pub fn lines_with(self, side: usize, cell: f32) -> Option<usize> {
        let (pitch, column) = self.line();
        let (grid, height) = ((side as f32 + MARGINS) * cell, self.height - pitch * HEADING_LINES);
        let lines_in =
            |width: f32, height: f32| (width / column) as usize * (height / pitch) as usize;
        let lines = lines_in(self.width, height - grid).max(lines_in(self.width - grid, height));
        (grid <= self.width.min(height)).then_some(lines)
    }
}
