//! The page's own files, which are compiled in.

use crate::draw::Font;
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/studio/page");

/// A file's media type and its bytes.
pub fn find(path: &str) -> Option<(&'static str, Vec<u8>)> {
    // The page is set in the books' own faces, so that it looks the same on every system.
    let font = |font: &Font| Some(("font/ttf", font.data().into()));
    let path = match path.strip_prefix('/')? {
        "" => "index.html",
        "fonts/text.ttf" => return font(&Font::sans()),
        "fonts/bold.ttf" => return font(&Font::sans_bold()),
        "fonts/title.ttf" => return font(&Font::serif_display()),
        path => path,
    };
    let media_type = match path.rsplit_once('.')? {
        (_, "css") => "text/css; charset=utf-8",
        (_, "js") => "text/javascript; charset=utf-8",
        (_, "html") => "text/html; charset=utf-8",
        _ => return None,
    };
    Some((media_type, PAGE.get_file(path)?.contents().into()))
}
