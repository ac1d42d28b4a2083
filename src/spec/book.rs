//! A book with its defaults resolved and its theme, words, fonts and picture loaded.

use super::choices::{Answers, Fold, FrontMatter, Orientation};
use super::keys::{BookKeys, CoverKeys};
use super::measures::{A4, Margins, PerPage};
use super::table::{Keys, Origins, chosen, get};
use super::value::path_in;
use super::{Draft, Section, Words, look};
use crate::draw::{Colour, Length, Picture, Size, Standards, Style, THEMES};
use crate::error::{Error, Origin, Result, quoted};
use crate::kinds::KindRef;
use crate::press::{Printer, Profile, Stock};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The American Printing House for the Blind's least size for large print.
const LARGE_PRINT: Length = Length::pt(18.0);

#[derive(Debug)]
pub struct Book {
    pub name: String,
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub isbn: Option<String>,
    pub copyright: Option<String>,
    pub introduction: Option<String>,
    pub seed: String,
    /// The seed was drawn just now, for want of one in the spec.
    pub fresh_seed: bool,
    pub paper: Size,
    pub margins: Margins<Option<Length>>,
    pub answers: Answers,
    pub answers_per_page: Option<PerPage>,
    /// None leaves it to the book's length.
    pub front_matter: Option<Vec<FrontMatter>>,
    pub hints: bool,
    pub style: Style,
    pub words: Words,
    pub large_print: bool,
    pub fold: Fold,
    pub printer: Printer,
    pub stock: Stock,
    pub cover: Option<Cover>,
    pub avoid: Vec<String>,
    /// The names of the books after it in its spec.
    pub later_books: Vec<String>,
    pub sections: Vec<Section>,
    /// Small print for the foot of a loose sheet.
    pub imprint: Option<String>,
    /// False for a book that is only flags, which no lock file can belong to.
    pub can_freeze: bool,
    pub origins: Origins,
    folder: PathBuf,
    untitled: bool,
}

#[derive(Debug)]
pub struct Cover {
    /// The book's, but in colour whatever the pages are printed in.
    pub style: Style,
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub blurb: Option<String>,
    pub colour: Colour,
    pub text_colour: Colour,
    pub picture: Option<Arc<Picture>>,
    pub spine: Option<Length>,
    pub origins: Origins,
}

impl Book {
    pub const MOST_PUZZLES: usize = 20_000;

    pub(super) fn resolve(draft: &Draft, folder: &Path) -> Result<Self> {
        let (keys, origins) = (&draft.book, draft.book.origins(&draft.origin));
        let sections = sections(draft, folder)?;
        let language = get(&keys.language).map(|name| Words::load(&name.0, folder)).transpose();
        let language = language.map_err(|error| error.at(origins.of(&["language"])))?;
        let mut words = language.unwrap_or_else(|| Words::english().clone());
        for labels in get(&keys.labels).into_iter().flat_map(|labels| labels.0) {
            words.overlay(&labels)?;
        }
        let printer = chosen(&keys.printer).unwrap_or(Printer::Home);
        let large_print = get(&keys.large_print).unwrap_or(false);
        let text = |key| get(key).filter(|text: &String| !text.trim().is_empty());
        let [style, cover_style] = styles(keys, &origins, printer.profile(), large_print, folder)?;
        let title = text(&keys.title);
        let mut book = Self {
            name: get(&keys.name).map_or_else(String::new, |name| name.0),
            untitled: title.is_none(),
            title: title
                .unwrap_or_else(|| kinds_name(sections.iter().map(|section| section.kind), &words)),
            subtitle: text(&keys.subtitle),
            author: text(&keys.author),
            isbn: text(&keys.isbn),
            copyright: text(&keys.copyright),
            introduction: text(&keys.introduction),
            seed: text(&keys.seed).unwrap_or_else(Self::fresh_seed),
            fresh_seed: text(&keys.seed).is_none(),
            paper: paper(keys),
            margins: get(&keys.margins).unwrap_or_default(),
            answers: chosen(&keys.answers).unwrap_or(Answers::Back),
            answers_per_page: get(&keys.answers_per_page),
            front_matter: get(&keys.front_matter)
                .map(|list| list.iter().map(|page| page.0).collect()),
            hints: get(&keys.hints).unwrap_or(false),
            style,
            words,
            large_print,
            fold: chosen(&keys.fold).unwrap_or(Fold::None),
            printer,
            stock: chosen(&keys.stock).unwrap_or(Stock::White),
            cover: None,
            avoid: get(&keys.avoid).into_iter().flatten().map(|name| name.0).collect(),
            later_books: vec![],
            sections,
            imprint: None,
            can_freeze: true,
            origins,
            folder: folder.to_owned(),
        };
        book.cover = keys
            .cover
            .as_ref()
            .map(|key| book.resolve_cover(&key.value, &key.origin, cover_style))
            .transpose()?;
        if book.fold != Fold::None && printer != Printer::Home {
            let message =
                format!("{} takes single pages, and binds them itself", printer.profile().name);
            return Err(book.refusal(&["fold"], message).hint("remove `fold`, or `printer`"));
        }
        Ok(book)
    }

    fn resolve_cover(&self, keys: &CoverKeys, table: &Origin, style: Style) -> Result<Cover> {
        let origins = keys.origins(table);
        let picture = get(&keys.picture).map(|name| Picture::load(&self.path(&name.0))).transpose();
        let picture = picture.map_err(|error| error.at(origins.of(&["picture"])))?;
        let profile = self.printer.profile();
        if keys.spine.is_none() && profile.cover.as_ref().is_some_and(|rules| rules.spine.is_none())
        {
            return Err(Error::request(format!("{} publishes no formula for the spine", profile.name))
                .at(table)
                .hint("add `spine = \"0.25in\"` to the cover, with the width that its template gives for your page count"));
        }
        let colour = get(&keys.colour).unwrap_or(self.style.theme.cover_colour);
        let text_colour = get(&keys.text_colour).unwrap_or(colour.contrast());
        if (colour.darkness() - text_colour.darkness()).abs() < 0.25 {
            let error = Error::request("the cover's text would not show against its colour");
            return Err(error
                .at(origins.of(&["text_colour"]))
                .hint("make it lighter or darker, or leave it out"));
        }
        let or_book = |key, book: &Option<String>| {
            get(key).or(book.clone()).filter(|text| !text.trim().is_empty())
        };
        Ok(Cover {
            style,
            title: get(&keys.title).unwrap_or_else(|| self.title.clone()),
            subtitle: or_book(&keys.subtitle, &self.subtitle),
            author: or_book(&keys.author, &self.author),
            blurb: or_book(&keys.blurb, &None),
            colour,
            text_colour,
            picture: picture.map(Arc::new),
            spine: get(&keys.spine),
            origins,
        })
    }

    /// Gives a book with no title of its own the name of its puzzles, which a file may have decided.
    pub fn name_after(&mut self, kinds: impl Iterator<Item = KindRef>) {
        if !self.untitled {
            return;
        }
        self.title = kinds_name(kinds, &self.words);
        if let Some(cover) = self.cover.as_mut().filter(|cover| !cover.origins.has("title")) {
            cover.title.clone_from(&self.title);
        }
    }

    pub fn refusal(&self, keys: &[&str], message: String) -> Error {
        Error::request(message).at(self.origins.of(keys))
    }

    /// Where a file that the spec names is.
    pub fn path(&self, name: &str) -> PathBuf {
        path_in(&self.folder, name)
    }

    pub fn lock_path(&self) -> PathBuf {
        self.path(&format!("{}.lock", self.name))
    }

    /// A lock that cannot be read, such as a broken link, still counts: it must not be passed over.
    pub fn is_frozen(&self) -> bool {
        self.can_freeze && self.lock_path().symlink_metadata().is_ok()
    }

    /// Refuses a book past the limit; `section` is the one that took it there.
    pub fn check_length(puzzles: usize, section: &Section) -> Result<()> {
        if puzzles <= Self::MOST_PUZZLES {
            return Ok(());
        }
        Err(section
            .refusal(
                &["count", "mix", "from"],
                "this takes the book past the limit of 20,000 puzzles".into(),
            )
            .hint("split it into volumes; `puzzlebook generate` has no limit"))
    }

    /// Six letters and digits that are hard to misread.
    pub fn fresh_seed() -> String {
        const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
        // The standard library keys each hasher from the system's randomness.
        let chance = RandomState::new().hash_one(0);
        (0..6)
            .map(|at| char::from(ALPHABET[(chance >> (10 * at)) as usize % 1024 % ALPHABET.len()]))
            .collect()
    }
}

fn kinds_name(mut kinds: impl Iterator<Item = KindRef>, words: &Words) -> String {
    let only = kinds.next().filter(|&first| kinds.all(|kind| kind == first));
    only.map_or(words.get("puzzles"), |kind| words.name(kind)).into()
}

fn sections(draft: &Draft, folder: &Path) -> Result<Vec<Section>> {
    let mut named = HashSet::new();
    for id in draft.sections.iter().filter_map(|(_, keys)| keys.id.as_ref()) {
        if !named.insert(id.value.clone()) {
            let error = Error::request(format!("two sections have the id {}", quoted(&id.value)));
            return Err(error.at(&id.origin).hint("give each its own, or leave them out"));
        }
    }
    let mut uses = std::collections::HashMap::new();
    let resolve = |(table, keys): &(Origin, super::SectionKeys)| {
        let mut section = Section::resolve(keys, table, folder)?;
        if keys.id.is_none() {
            let (stem, uses) = (section.id.clone(), uses.entry(section.id.clone()).or_insert(1));
            while !named.insert(section.id.clone()) {
                *uses += 1;
                section.id = format!("{stem}-{uses}");
            }
        }
        Ok(section)
    };
    draft.sections.iter().map(resolve).collect()
}

fn paper(keys: &BookKeys) -> Size {
    let paper = get(&keys.paper).unwrap_or(A4);
    let is_wide = paper.width > paper.height;
    match chosen(&keys.orientation) {
        Some(way) if (way == Orientation::Landscape) != is_wide => paper.turned(),
        _ => paper,
    }
}

/// The style of the pages, and that of the cover.
fn styles(
    keys: &BookKeys,
    origins: &Origins,
    printer: &Profile,
    large_print: bool,
    folder: &Path,
) -> Result<[Style; 2]> {
    let name = get(&keys.theme).map_or(THEMES[0].0.into(), |name| name.0);
    let theme = look::theme(&name, folder).map_err(|error| error.at(origins.of(&["theme"])))?;
    let fonts = look::fonts(&get(&keys.fonts).unwrap_or_default(), folder)?;
    let least = Standards {
        text: if large_print { LARGE_PRINT } else { Length::pt(printer.text) },
        line: Length::pt(if large_print { printer.line.max(0.75) } else { printer.line }),
        tint: printer.tint,
        black_only: printer.black_only,
        sans_only: large_print,
    };
    let in_colour = Standards { black_only: false, ..least };
    Ok([least, in_colour].map(|least| Style::new(theme.clone(), &fonts, least)))
}
