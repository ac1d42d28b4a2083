//! The page's own files, which are compiled in.

macro_rules! files {
    ($($path:literal)*) => {
        &[$((concat!("/", $path), include_str!(concat!("page/", $path)))),*]
    };
}

pub const FILES: &[(&str, &str)] = files![
    "api.js"
    "banner.js"
    "bar.js"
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
    "editor/field.js"
    "editor/fields.js"
    "editor/files.js"
    "editor/form.js"
    "editor/keeping.js"
    "editor/sections.js"
    "editor/starters.js"
    "editor/studio.js"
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

/// A file's media type and its text.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let path = if path == "/" { "/index.html" } else { path };
    let &(_, text) = FILES.iter().find(|&&(own, _)| own == path)?;
    let media_type = match path.rsplit_once('.')? {
        (_, "css") => "text/css; charset=utf-8",
        (_, "js") => "text/javascript; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    Some((media_type, text))
}
