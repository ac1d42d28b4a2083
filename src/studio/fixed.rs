//! What is the same for every book and every user, so that the web page can have it as plain files.

use super::routes::SVG;
use super::{Reply, Session, catalogue};
use crate::draw::Font;
use std::sync::Arc;

const CATALOGUE: &str = "/catalogue.json";

type BuiltInFont = fn() -> Arc<Font>;

/// The page is set in the books' own faces, so that it looks the same on every system.
const FONTS: [(&str, BuiltInFont); 3] = [
    ("/fonts/text.ttf", Font::sans),
    ("/fonts/bold.ttf", Font::sans_bold),
    ("/fonts/title.ttf", Font::serif_display),
];

/// A short starter has nothing at its last paths.
#[cfg(any(feature = "web", test))]
pub fn fixed_paths() -> Vec<String> {
    let samples = super::samples::all().into_iter();
    let samples =
        samples.map(|(category, name, page)| format!("/samples/{category}/{name}-{page}.svg"));
    let fonts = FONTS.iter().map(|&(path, _)| path.into());
    [CATALOGUE.into()].into_iter().chain(fonts).chain(samples).collect()
}

pub fn find(session: &Session, path: &str) -> Option<Reply> {
    if let Some((_, font)) = FONTS.iter().find(|&&(own, _)| own == path) {
        return Some(Reply::new("font/ttf", font().data()));
    }
    let editing = session.editing.as_ref()?;
    if path == CATALOGUE {
        return Some(Reply::json(&catalogue::catalogue()));
    }
    let (category, file) = path.strip_prefix("/samples/")?.split_once('/')?;
    let (name, page) = file.strip_suffix(".svg")?.rsplit_once('-')?;
    let pictures = editing.pictures(category, name).ok()?;
    Some(Reply::new(SVG, pictures.get(page.parse::<usize>().ok()?)?.as_str()))
}
