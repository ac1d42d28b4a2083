//! Pictures to choose by. Each is drawn from a real book, in memory, when it is first asked for.

use super::Editing;
use crate::draw::THEMES;
use crate::edition::LaidOut;
use crate::error::{Error, Result};
use crate::export::{BookPages, Export, PictureFormat, View};
use crate::kinds::{KindRef, Purpose};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::output;
use crate::spec::{self, COVER_DESIGNS, Overrides, Spec};
use crate::world::{File, locked};
use std::collections::HashMap;
use std::sync::Arc;

/// So many of a starter's pages are shown.
pub const STARTER_PAGES: usize = 3;

/// The pictures of each thing, as SVG, by its category and its name.
pub type Samples = HashMap<[String; 2], Arc<[String]>>;

/// The category, the name and the number of every picture that there may be.
#[cfg(any(feature = "web", test))]
pub fn all() -> Vec<(&'static str, &'static str, usize)> {
    let names = |templates: &[(&'static str, &str)]| templates.iter().map(|own| own.0).collect();
    let categories: [(_, Vec<_>, _); 4] = [
        ("starter", names(spec::STARTERS), STARTER_PAGES),
        ("kind", KindRef::names(), 1),
        ("theme", names(THEMES), 1),
        ("design", names(COVER_DESIGNS), 1),
    ];
    let pictures = categories.into_iter().flat_map(|(category, names, pages)| {
        itertools::iproduct!(names, 0..pages).map(move |(name, page)| (category, name, page))
    });
    pictures.collect()
}

impl Editing {
    pub fn pictures(&self, category: &str, name: &str) -> Result<Arc<[String]>> {
        let key = [category, name].map(String::from);
        if let Some(known) = locked(&self.samples).get(&key) {
            return Ok(known.clone());
        }
        let file = self.file_of_no_folder();
        let book = |text: String| {
            let book = Spec::parse(text, &file)?.book(None, Overrides::default())?;
            LaidOut::new(book, &Monitor::new())
        };
        let small = |keys: String| book(format!("[[book]]\nname = 'sample'\nseed = 1\n{keys}"));
        let is_among = |all: &[(&str, &str)]| all.iter().any(|&(known, _)| known == name);
        let pictures = match category {
            "starter" if is_among(spec::STARTERS) => starter_pages(&book(self.starter(name)?)?)?,
            "kind" if KindRef::names().contains(&name) => {
                let own =
                    KindRef::named(name).into_iter().flat_map(|kind| kind.about().sample_settings);
                let own = String::from_iter(own.map(|(key, value)| format!("{key} = {value:?}\n")));
                vec![grid(&small(format!("kind = '{name}'\ncount = 1\n{own}"))?)?]
            }
            "theme" if is_among(THEMES) => {
                let keys = "title = 'Sudoku'\npaper = 'a6'\nsize = 6\ncount = 1";
                vec![picture(&small(format!("{keys}\ntheme = '{name}'"))?, View::Page(1))?]
            }
            "design" if is_among(COVER_DESIGNS) => {
                let keys = "title = '100 Sudoku'\npaper = '6x9in'\nbleed = true\ncount = 100\nlevel = 'easy'";
                vec![picture(&small(format!("{keys}\ncover.design = '{name}'"))?, View::Front)?]
            }
            _ => return Err(Error::request("there is no such sample")),
        };
        Ok(locked(&self.samples).entry(key).or_insert(pictures.into()).clone())
    }

    /// No folder has its folder's name, so no file of the user's can stand in for something built in.
    pub fn file_of_no_folder(&self) -> File {
        File { path: "\0/sample.toml".into(), ..self.builds.file() }
    }

    /// A starter's text. Its seed lasts through a run, so that its book is the one that was pictured.
    pub fn starter(&self, name: &str) -> Result<String> {
        // No book's name has a slash.
        spec::starter(name, &self.builds.shared.spare_seed(&format!("starter/{name}")), self.paper)
    }
}

fn picture(LaidOut { manuscript, layout, .. }: &LaidOut, view: View) -> Result<String> {
    let name = &manuscript.book.name;
    let pages = BookPages { name, interior: &layout.pages, cover: layout.cover.as_ref() };
    pages.frame(view).map(|frame| output::svg(&frame))
}

fn grid(LaidOut { manuscript, .. }: &LaidOut) -> Result<String> {
    let export = Export { manuscript, format: PictureFormat::Svg, width: None, answer_width: None };
    Ok(String::from_utf8_lossy(&export.picture(0, Purpose::Puzzle)?).into())
}

/// Its front, its first puzzles, and what is most unlike those: another kind, hints or answers.
fn starter_pages(book: &LaidOut) -> Result<Vec<String>> {
    let LaidOut { manuscript, layout, .. } = book;
    let first = &layout.placed[0];
    let middle = layout.placed.len() / 2;
    let is_unlike = manuscript.puzzles[middle].board() != manuscript.puzzles[0].board();
    let pages = [
        Some(1),
        Some(first.page),
        is_unlike.then_some(layout.placed[middle].page),
        first.hint_page,
        first.answer.map(|(page, _)| page),
        Some(layout.placed[middle].page),
    ];
    let mut views: Vec<View> = pages.into_iter().flatten().map(View::Page).collect();
    views.dedup();
    if layout.cover.is_some() {
        views[0] = View::Front;
    }
    views.into_iter().take(STARTER_PAGES).map(|view| picture(book, view)).collect()
}
