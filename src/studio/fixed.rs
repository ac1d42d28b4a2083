//! What is the same for every book and every user, so that the web page can have it as plain files.

use super::routes::SVG;
use super::{Reply, Session, catalogue};

const CATALOGUE: &str = "/catalogue.json";

#[cfg(any(feature = "web", test))]
pub fn fixed_paths() -> Vec<String> {
    let samples = super::samples::all().into_iter();
    let samples =
        samples.map(|(category, name, page)| format!("/samples/{category}/{name}-{page}.svg"));
    [CATALOGUE.into()].into_iter().chain(samples).collect()
}

pub fn find(session: &Session, path: &str) -> Option<Reply> {
    let editing = session.editing.as_ref()?;
    if path == CATALOGUE {
        return Some(Reply::json(&catalogue::catalogue()));
    }
    let (category, file) = path.strip_prefix("/samples/")?.split_once('/')?;
    let (name, page) = file.strip_suffix(".svg")?.rsplit_once('-')?;
    let pictures = editing.pictures(category, name).ok()?;
    Some(Reply::new(SVG, pictures.get(page.parse::<usize>().ok()?)?.as_str()))
}
