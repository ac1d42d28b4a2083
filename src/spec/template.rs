//! Templates: the themes, cover designs, starters and patterns that are compiled in, and the
//! user's own theme and design files.

use super::node::Node;
use super::value::{Amount, Choice, Share, Value};
use crate::error::{Error, Result, quoted};
use crate::named::{Named, normalise};
use crate::world::Folder;

/// The name and the text of each of these files in a folder of `templates`.
macro_rules! include_templates {
    ($folder:literal, $ending:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../templates/", $folder, "/", $name, $ending)))),*]
    };
}
pub(super) use include_templates;

/// The built-in template called `name`. An error calls it a `what`, such as a "theme".
pub fn find<'a>(what: &str, name: &str, all: &[(&'a str, &'a str)]) -> Result<(&'a str, &'a str)> {
    // "Children's" means `children`.
    let normalised = normalise(name).replace(['\'', '’'], "");
    let found = all
        .iter()
        .find(|(known, _)| [normalise(known), normalise(known) + "s"].contains(&normalised));
    found.copied().ok_or_else(|| {
        let names: Vec<&str> = all.iter().map(|&(name, _)| name).collect();
        Error::request(format!("unknown {what} {}", quoted(name))).suggest(name, &names)
    })
}

/// The user's file or the built-in template called `name`, and then the first built-in template,
/// which holds the defaults.
pub fn load(what: &str, name: &str, all: &[(&str, &str)], folder: &Folder) -> Result<[Node; 2]> {
    let parse = |(name, text): (&str, &str)| Node::parse(name.into(), text.into());
    let own = match folder.own_file(name) {
        Some(file) => Node::load(&file)?,
        None => parse(find(what, name, all)?)?,
    };
    Ok([own, parse(all[0])?])
}

/// Reads one table of a theme or a design, key by key. Unlike a spec's tables, these have no
/// schema and no form, so they are read straight into their final types.
pub struct TableReader<'a> {
    table: &'a Node,
    defaults: Option<&'a Node>,
    known_keys: Vec<&'static str>,
}

impl<'a> TableReader<'a> {
    pub fn new(table: &'a Node, defaults: Option<&'a Node>) -> Result<Self> {
        table.entries().map(|_| Self { table, defaults, known_keys: vec![] })
    }

    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&Node) -> Result<T>,
    ) -> Result<Option<T>> {
        self.known_keys.push(key);
        self.table.get(key).or_else(|| self.defaults?.get(key)).map(read).transpose()
    }

    /// The value of a key that the defaults are known to have.
    pub fn value<T>(&mut self, key: &'static str, read: impl Fn(&Node) -> Result<T>) -> Result<T> {
        Ok(self.get(key, read)?.expect("the default template sets this key"))
    }

    /// Refuses any key that has not been asked for.
    pub fn finish(self) -> Result<()> {
        let mut entries = self.table.entries()?.iter();
        let unknown = entries.find(|entry| !self.known_keys.contains(&entry.name().as_str()));
        unknown.map_or(Ok(()), |entry| Err(entry.unknown(&self.known_keys)))
    }
}

pub fn choice<T: Named>(node: &Node) -> Result<T> {
    Choice::read(node).map(|choice| choice.0)
}

pub fn amount<const MOST: u8>(node: &Node) -> Result<f32> {
    Amount::<MOST>::read(node).map(|amount| amount.0 as f32)
}

pub fn share(node: &Node) -> Result<f32> {
    Share::read(node).map(|share| share.0 as f32)
}

#[cfg(test)]
mod tests {
    use crate::error::Result;
    use crate::spec::{Book, Overrides, Paint, Pattern, Show};
    use crate::testing::spec;
    use crate::world::WithFile;
    use std::sync::Arc;

    const THEME: &str = "theme = 'own.toml'";
    const DESIGN: &str = "cover.design = 'own.toml'";

    fn book_with(key: &str, file: &str) -> Result<Book> {
        let mut spec = spec(&format!("[[book]]\nname = 'a'\n{key}"))?;
        let own = spec.folder.file("own.toml");
        spec.folder.world =
            Arc::new(WithFile { rest: own.world, path: own.path, bytes: file.into() });
        spec.book(None, Overrides::default())
    }

    #[test]
    fn a_side_takes_its_rows_from_the_default_design_and_nothing_else() {
        let file = "front.plate = 'pale'\nSpine.Size = 9";
        let design = book_with(DESIGN, file).unwrap().cover.unwrap().design;
        let front = &design.front;
        assert_eq!((front.pattern, front.picture_plate), (Pattern::None, Some(Paint::Pale)));
        assert!(front.shows(Show::Puzzle) && design.back.foot == Some(Paint::Deep));
        assert_eq!((design.spine.size, design.spine.seal), (9.0, Paint::Highlight));
    }

    #[test]
    fn a_bad_theme_or_design_is_refused_at_its_own_line() {
        let too_many = format!("back.rows = [{}]", "{ show = 'rule' },".repeat(25));
        for (key, line, wanted) in [
            (THEME, "acent = 'black'", "did you mean `accent`"),
            (THEME, "line_color = '#eee'", "`line_colour` is too pale"),
            (THEME, "type_scale = 0.5", "from 1 to 2"),
            (DESIGN, "front = 3", "a table of keys"),
            (DESIGN, "spine.fnot = 'bold'", "did you mean `font`"),
            (DESIGN, "front.rows = [{ shwo = 'title' }]", "did you mean `show`"),
            (DESIGN, "front.rows = [{ size = 3 }]", "add `show`"),
            (DESIGN, "front.rows = [{ show = 'puzzle', tilt = 16 }]", "from 0 to 15"),
            (DESIGN, &too_many, "may have 24 rows"),
        ] {
            let said = book_with(key, &format!("\n{line}")).unwrap_err().to_string();
            assert!(said.contains(wanted) && said.contains("own.toml:2:"), "{said}");
        }
    }
}
