//! Every key, defined once: its name, its type and its description.

use super::choices::{Answers, Fold, FrontMatter, Order, Orientation};
use super::clues::ClueCount;
use super::measures::{Margins, PerPage, Side};
use super::mix::Mix;
use super::node::{Entry, Node, Raw};
use super::table::{Keys, Setting, chosen, get, keys};
use super::value::{Amount, BookName, Choice, FileName, Labels, Share, Value, Whole};
use crate::draw::{Blank, Colour, Family, HeadingStyle, Length, Pip, Size};
use crate::error::{Error, Origin, Result};
use crate::kinds::{KindRef, make::Symmetry, paint::Symbols};
use crate::logic::{Boxes, Level, Technique};
use crate::named::Named;
use crate::press::{Printer, Stock};
use serde_json::{Map, Value as Json, json};

keys! {
    /// The keys of a whole book.
    BookKeys {
        /// The book's name on the command line, and the name of its PDF.
        name: BookName,
        /// The title. Default: the name of its kind of puzzle.
        title: String,
        /// A line under the title.
        subtitle: String,
        /// For the title page, the copyright page and the cover.
        author: String,
        /// For the copyright page.
        isbn: String,
        /// The copyright notice. Default: one that names the author.
        copyright: String,
        /// Your own opening words. A blank line starts a paragraph.
        introduction: String,
        /// Any text. The same seed gives the same puzzles; without one each build has new ones.
        seed: String,
        /// The page size or, with a fold, the sheet in the printer. Default: a4.
        paper: Size,
        /// Which way up the paper is.
        orientation: Choice<Orientation>,
        /// The clear space around everything printed: one length, or one for each side.
        margins: Margins<Option<Length>>,
        /// Where the answers go. Default: back.
        answers: Choice<Answers>,
        /// Answers on a page. Default: the most that are comfortable.
        answers_per_page: PerPage,
        /// The pages before the puzzles. Default: all but techniques in a long book, none in a short one.
        front_matter: Vec<Choice<FrontMatter>>,
        /// Adds a section of hints before the answers.
        hints: bool,
        /// A built-in theme or a theme file. Default: classic.
        theme: FileName,
        /// A language tag or a language file. Default: en.
        language: FileName,
        /// Your own wording for any printed word.
        labels: Labels,
        /// Your own TrueType or OpenType files.
        fonts: FontKeys,
        /// Makes everything 18 pt or more, in sans serif.
        large_print: bool,
        /// Arranges the pages on sheets to be folded.
        fold: Choice<Fold>,
        /// Who prints it. Default: home.
        printer: Choice<Printer>,
        /// The printer's paper, which sets the width of the spine. Default: white.
        stock: Choice<Stock>,
        /// Makes a cover as well.
        cover: CoverKeys,
        /// Frozen books and puzzle files whose puzzles must not appear again.
        avoid: Vec<FileName>,
    }
}

keys! {
    /// The keys of a run of puzzles.
    SectionKeys {
        /// The section's heading. Default: the name of its kind.
        title: String,
        /// A stable name for the section's puzzles, which the seed is mixed with.
        id: String,
        /// The kind of puzzle. Default: sudoku.
        kind: Choice<KindRef>,
        /// The side of the grid. Default: 9.
        size: Side,
        /// Which way the boxes lie at sizes 6, 8, 10 and 12. Default: wide.
        boxes: Choice<Boxes>,
        /// How many puzzles. Default: 12.
        count: Whole<1>,
        /// One level for all of them.
        level: Choice<Level>,
        /// Weights for the levels; without a count, they are counts.
        mix: Mix,
        /// The technique that must be each puzzle's hardest step.
        requires: Choice<Technique>,
        /// The order of the puzzles. Default: ramp, easiest first.
        order: Choice<Order>,
        /// Puzzles on a page, or columns by rows. Default: the most that are comfortable.
        per_page: PerPage,
        /// The width of a grid, where the largest that fits is not wanted.
        grid_width: Length,
        /// The symmetry of the clues. Default: half-turn.
        symmetry: Choice<Symmetry>,
        /// How many clues: a number, a range, or "minimal".
        clues: ClueCount,
        /// The share of cells left blank.
        blanks: Share,
        /// The mean number of blanks for each digit.
        blanks_per_digit: Amount<16>,
        /// Where the clues stand: built-in patterns, "any", or files of grids.
        pattern: Vec<FileName>,
        /// A puzzle file to print as it is.
        from: FileName,
        /// A puzzle file, or "shifted", to make new puzzles from.
        derive: FileName,
        /// What stands in the cells. Default: digits.
        symbols: Choice<Symbols>,
    }
}

keys! {
    MarginKeys {
        /// Above the running head.
        top: Length,
        /// Below the folio.
        bottom: Length,
        /// At the binding.
        inner: Length,
        /// At the open edge.
        outer: Length,
    }
}

keys! {
    FontKeys {
        /// For running text and captions.
        regular: FileName,
        /// For headings. Digits change font only when both weights are given.
        bold: FileName,
        /// For titles. Default: the bold font.
        title: FileName,
        /// For characters that the other fonts lack.
        fallback: Vec<FileName>,
    }
}

keys! {
    CoverKeys {
        /// Default: the book's. An empty one leaves the front to the picture alone.
        title: String,
        /// Default: the book's.
        subtitle: String,
        /// Default: the book's.
        author: String,
        /// The text on the back.
        blurb: String,
        /// The background. Default: the theme's cover colour.
        colour: Colour,
        /// Default: white or black, whichever reads better.
        text_colour: Colour,
        /// A JPEG or PNG that fills the front.
        picture: FileName,
        /// The width of the spine, in place of the printer's formula.
        spine: Length,
    }
}

keys! {
    /// See `templates/themes/classic.toml`.
    ThemeKeys {
        /// For titles.
        title_font: Choice<Family>,
        /// For running text.
        text_font: Choice<Family>,
        /// For the grids.
        digit_font: Choice<Family>,
        /// For titles, numbers and tints.
        accent: Colour,
        /// The cover's background.
        cover_colour: Colour,
        /// For box lines and borders.
        line_colour: Colour,
        /// For cell lines.
        cell_line_colour: Colour,
        /// In points.
        cell_line: Amount<4>,
        /// In points.
        box_line: Amount<4>,
        /// In points.
        border_line: Amount<4>,
        /// For shading that the rules need.
        tint: Share,
        /// For every other box.
        box_tint: Share,
        /// The style of a puzzle's heading.
        heading: Choice<HeadingStyle>,
        /// The shape of a level's marks.
        pips: Choice<Pip>,
        /// Lines to fill in under each puzzle.
        blanks: Vec<Choice<Blank>>,
    }
}

impl Value for CoverKeys {
    fn read(node: &Node) -> Result<Self> {
        let entries = node
            .entries()
            .map_err(|error| error.hint("ask for a cover with a `[book.cover]` line"))?;
        let is_stray =
            |name: &str| !Self::has(name) && (BookKeys::has(name) || SectionKeys::has(name));
        if let Some(entry) = entries.iter().find(|entry| is_stray(&entry.name())) {
            let error = Error::request(format!(
                "`{}` is a key of the book, not of its cover",
                entry.name()
            ));
            return Err(error.at(&entry.origin).hint("move it up, above the `[book.cover]` line"));
        }
        Self::from_table(node)
    }

    fn complete(&mut self, outer: &Self) {
        self.inherit(outer);
    }

    fn schema() -> Json {
        <Self as Keys>::schema()
    }
}

/// A table; or a list of the regular font, the bold one, and any fallbacks.
impl Value for FontKeys {
    fn read(node: &Node) -> Result<Self> {
        if let Raw::Table(_) = node.raw {
            return Self::from_table(node);
        }
        fn set<T>(value: T, node: &Node) -> Setting<T> {
            Setting { value, origin: node.origin.clone(), inherited: false }
        }
        let mut files = Vec::<FileName>::read(node)?.into_iter();
        let [regular, bold] = [(); 2].map(|()| files.next().map(|file| set(file, node)));
        Ok(Self { regular, bold, title: None, fallback: Some(set(files.collect(), node)) })
    }

    fn schema() -> Json {
        json!({ "anyOf": [<Self as Keys>::schema(), Vec::<FileName>::schema()] })
    }
}

impl SectionKeys {
    /// The keys that choose puzzles, each in one spelling. Locks store these, so none may change.
    pub fn written(&self) -> Vec<(&'static str, String)> {
        fn name<T: Named>(key: &Option<Setting<Choice<T>>>) -> Option<String> {
            chosen(key).map(|choice| choice.name().into())
        }
        let weight = |(level, weight)| format!("{level}={weight}");
        let weights = |mix: Mix| mix.0.into_iter().map(weight).collect::<Vec<_>>().join(",");
        let names = |names: Vec<FileName>| {
            names.into_iter().map(|name| name.0).collect::<Vec<_>>().join(",")
        };
        let keys = [
            ("id", get(&self.id)),
            ("kind", name(&self.kind)),
            ("size", get(&self.size).map(|size| size.0.to_string())),
            ("boxes", name(&self.boxes)),
            ("count", get(&self.count).map(|count| count.0.to_string())),
            ("level", name(&self.level)),
            ("mix", get(&self.mix).map(weights)),
            ("requires", name(&self.requires)),
            ("order", name(&self.order)),
            ("symmetry", name(&self.symmetry)),
            ("clues", get(&self.clues).map(|clues| clues.to_string())),
            ("blanks", get(&self.blanks).map(|share| format!("{:.2}%", share.0 * 100.0))),
            ("blanks_per_digit", get(&self.blanks_per_digit).map(|each| each.0.to_string())),
            ("pattern", get(&self.pattern).map(names)),
            ("from", get(&self.from).map(|name| name.0)),
            ("derive", get(&self.derive).map(|name| name.0)),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    pub fn file_names(&self) -> Vec<String> {
        let names = get(&self.pattern)
            .into_iter()
            .flatten()
            .chain(get(&self.from))
            .chain(get(&self.derive));
        names.map(|name| name.0).collect()
    }
}

impl BookKeys {
    pub fn file_names(&self) -> Vec<String> {
        let (fonts, cover) =
            (get(&self.fonts).unwrap_or_default(), get(&self.cover).unwrap_or_default());
        let single = [
            &self.theme,
            &self.language,
            &fonts.regular,
            &fonts.bold,
            &fonts.title,
            &cover.picture,
        ];
        let lists = [&fonts.fallback, &self.avoid].into_iter().filter_map(get).flatten();
        let names = single.into_iter().filter_map(get).chain(lists).map(|name| name.0);
        let books = get(&self.avoid)
            .into_iter()
            .flatten()
            .map(|name| name.0)
            .chain(get(&self.name).map(|name| name.0));
        names.chain(books.map(|name| name + ".lock")).collect()
    }
}
