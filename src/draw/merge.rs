use super::*;
use std::sync::Arc;
#[derive(Debug)]
pub struct PdfPage;
impl PdfPage {
    pub fn load_all(_: &crate::world::File) -> crate::error::Result<Vec<Arc<PdfPage>>> {
        Ok(vec![])
    }
    pub fn size(&self) -> Size {
        Size::default()
    }
    pub fn frame(self: &Arc<Self>) -> Frame {
        Frame::default()
    }
}
impl Picture {
    pub fn greyed(self) -> Self {
        self
    }
}
impl Frame {
    pub fn web_link(&mut self, _: Rect, _: Arc<str>) {}
}
