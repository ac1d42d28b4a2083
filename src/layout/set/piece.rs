//! Something with a size, which may not be drawn yet.

use crate::draw::{Frame, Size, Style};
use std::sync::Arc;

#[derive(Clone)]
pub enum Piece {
    Drawn(Arc<Frame>),
    /// Glyphs take far more memory than their text, and a book may have thousands of hints.
    OnDemand {
        size: Size,
        draw: Arc<dyn Fn(&Style) -> Frame + Send + Sync>,
    },
}

impl Piece {
    pub fn size(&self) -> Size {
        match self {
            Piece::Drawn(frame) => frame.size,
            Piece::OnDemand { size, .. } => *size,
        }
    }

    /// `style` is the book's.
    pub fn frame(&self, style: &Style) -> Arc<Frame> {
        match self {
            Piece::Drawn(frame) => frame.clone(),
            Piece::OnDemand { draw, .. } => Arc::new(draw(style)),
        }
    }
}

impl From<Frame> for Piece {
    fn from(frame: Frame) -> Self {
        Piece::Drawn(Arc::new(frame))
    }
}
