//! Pages of one size, drawn on demand so that a long book is never all in memory.

use super::{Frame, Size};
use std::sync::Arc;

#[derive(Clone)]
pub struct Document {
    pub size: Size,
    pub page_count: usize,
    /// Draws a page, counted from 1.
    pub page: Arc<dyn Fn(usize) -> Frame + Send + Sync>,
    /// How far each page's edges lie outside its trim.
    pub bleed: super::Length,
    /// Whether it may carry links, bookmarks and metadata.
    pub navigable: bool,
    pub bookmarks: Vec<Bookmark>,
    pub title: String,
    pub author: Option<String>,
    pub language: Option<String>,
}

#[derive(Debug, Clone, serde::Serialize)]
pub struct Bookmark {
    pub title: String,
    pub page: usize,
    pub children: Vec<Bookmark>,
}

impl Bookmark {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self { title: title.into(), page, children: vec![] }
    }
}
