//! The page's own files, which are compiled in.

use crate::draw::Font;

macro_rules! files {
    ($($path:literal)*) => {
        &[$((concat!("/", $path), include_str!(concat!("page/", $path)))),*]
    };
}

pub const FILES: &[(&str, &str)] = files![
    "api.js"
    "banner.js"
    "bar.js"
    "books.js"
    "dom.js"
    "editor/catalogue.js"
    "editor/changes.js"
    "editor/controls/choice.js"
    "editor/controls/list.js"
    "editor/controls/mix.js"
    "editor/controls/pictures.js"
    "editor/controls/typed.js"
    "editor/controls/typing.js"
    "editor/controls/wording.js"
    "editor/dialog.js"
    "editor/draft.js"
    "editor/field.js"
    "editor/fields.js"
    "editor/files.js"
    "editor/form.js"
    "editor/keeping.js"
    "editor/sections.js"
    "editor/starters.js"
    "editor/studio.js"
    "editor/values.js"
    "feed.js"
    "index.html"
    "main.js"
    "messages.js"
    "notices.js"
    "panes.js"
    "report/chart.js"
    "report/downloads.js"
    "report/findings.js"
    "report/report.js"
    "report/totals.js"
    "saving.js"
    "storage.js"
    "styles/editor.css"
    "styles/frame.css"
    "styles/galleries.css"
    "styles/report.css"
    "styles/viewer.css"
    "viewer/place.js"
    "viewer/scale.js"
    "viewer/sheet.js"
    "viewer/tools.js"
    "viewer/viewer.js"
    "words.js"
];

/// A file's media type and its bytes.
pub fn find(path: &str) -> Option<(&'static str, Vec<u8>)> {
    // The page is set in the books' own faces, so that it looks the same on every system.
    let font = |font: &Font| Some(("font/ttf", font.data().into()));
    let path = match path {
        "/" => "/index.html",
        "/fonts/text.ttf" => return font(&Font::sans()),
        "/fonts/bold.ttf" => return font(&Font::sans_bold()),
        "/fonts/title.ttf" => return font(&Font::serif_display()),
        path => path,
    };
    let &(_, text) = FILES.iter().find(|&&(own, _)| own == path)?;
    let media_type = match path.rsplit_once('.')? {
        (_, "css") => "text/css; charset=utf-8",
        (_, "js") => "text/javascript; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    Some((media_type, text.into()))
}
