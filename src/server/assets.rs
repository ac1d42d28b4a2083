//! The page's own files, which are compiled in.

use crate::draw::Font;
use crate::studio::Reply;
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/studio/page");

pub fn find(path: &str) -> Option<Reply> {
    // The page is set in the books' own faces, so that it looks the same on every system.
    let font = |font: &Font| Some(Reply::new("font/ttf", font.data()));
    let path = match path.strip_prefix('/')? {
        "" => "index.html",
        "fonts/SourceSans3-Regular.ttf" => return font(&Font::sans()),
        "fonts/SourceSans3-Semibold.ttf" => return font(&Font::sans_bold()),
        "fonts/SourceSerif4Display-Bold.ttf" => return font(&Font::serif_display()),
        path => path,
    };
    let media_type = match path.rsplit_once('.')? {
        (_, "css") => "text/css; charset=utf-8",
        (_, "js") => "text/javascript; charset=utf-8",
        (_, "html") => "text/html; charset=utf-8",
        _ => return None,
    };
    Some(Reply::new(media_type, PAGE.get_file(path)?.contents()))
}

#[cfg(test)]
#[test]
fn every_file_of_the_page_is_compiled_in_and_none_names_another_server() {
    let page = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/studio/page");
    let mut paths = vec![String::new()];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = std::fs::read_dir(page.join(format!(".{path}"))) {
            let names = entries.map(|entry| entry.unwrap().file_name());
            paths.extend(names.map(|name| format!("{path}/{}", name.display())));
            continue;
        }
        let text = String::from_utf8(find(&path).expect(&path).body).unwrap();
        assert!(!text.replace("http://www.w3.org/2000/svg", "").contains("://"), "{path}");
    }
}
