//! The rules of each printer, read from `templates/printers.toml`.

use crate::draw::{Length, Size};
use crate::named::named_enum;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

named_enum! {
    pub enum Printer {
        Home = "home",
        Kdp = "kdp",
        Ingram = "ingram",
        Lulu = "lulu",
    }
}

named_enum! {
    pub enum Stock {
        White = "white",
        Cream = "cream",
    }
}

impl Printer {
    pub fn profile(self) -> &'static Profile {
        static PROFILES: LazyLock<BTreeMap<Printer, Profile>> = LazyLock::new(|| {
            let table = include_str!("../../templates/printers.toml").parse::<toml::Table>();
            table.and_then(toml::Table::try_into).expect("the profiles are sound")
        });
        &PROFILES[&self]
    }
}

#[derive(Debug, Deserialize)]
pub struct Profile {
    pub name: String,
    margin: f32,
    gutters: Vec<Gutter>,
    pub text: f32,
    pub line: f32,
    pub tint: f32,
    pub black_only: bool,
    pub navigation: bool,
    pub blank_run: Option<usize>,
    #[serde(default)]
    pub last_page_blank: bool,
    pages: Option<PageLimits>,
    pub trim: Option<TrimLimits>,
    #[serde(default)]
    short_trims: Vec<ShortTrim>,
    pub cover: Option<CoverRules>,
}

/// The least inner margin, in inches, for books of up to so many pages.
#[derive(Debug, Deserialize)]
struct Gutter {
    most_pages: usize,
    inches: f32,
}

/// A trim, in inches, that takes fewer pages of each stock than the others do.
#[derive(Debug, Deserialize)]
struct ShortTrim {
    width: f32,
    height: f32,
    white: usize,
    cream: usize,
}

#[derive(Debug, Deserialize)]
struct PageLimits {
    fewest: usize,
    white: usize,
    cream: usize,
}

/// The least and the most, in inches.
#[derive(Debug, Deserialize)]
pub struct TrimLimits {
    pub width: [f32; 2],
    pub height: [f32; 2],
}

#[derive(Debug, Deserialize)]
pub struct CoverRules {
    bleed: f32,
    pub spine: Option<SpineFormula>,
    pub spine_text_from: usize,
    spine_clearance: f32,
    barcode: [f32; 2],
}

#[derive(Debug, Deserialize)]
pub struct SpineFormula {
    white: f32,
    cream: f32,
    extra: f32,
}

impl Profile {
    pub fn margin(&self) -> Length {
        Length::inches(self.margin)
    }

    /// The least inner margin for a book of `pages`.
    pub fn gutter(&self, pages: usize) -> Length {
        let step =
            self.gutters.iter().find(|step| pages <= step.most_pages).or(self.gutters.last());
        step.map_or(self.margin(), |step| Length::inches(step.inches))
    }

    /// The fewest and the most pages, if it binds books.
    pub fn page_limits(&self, trim: Size, stock: Stock) -> Option<(usize, usize)> {
        let limits = self.pages.as_ref()?;
        let near = |side: Length, inches: f32| (side.to_inches() - inches).abs() < 0.01;
        let short = self
            .short_trims
            .iter()
            .find(|short| near(trim.width, short.width) && near(trim.height, short.height));
        let (white, cream) =
            short.map_or((limits.white, limits.cream), |short| (short.white, short.cream));
        Some((limits.fewest, if stock == Stock::White { white } else { cream }))
    }
}

impl CoverRules {
    pub fn bleed(&self) -> Length {
        Length::inches(self.bleed)
    }

    pub fn spine(&self, pages: usize, stock: Stock) -> Option<Length> {
        let SpineFormula { white, cream, extra } = self.spine.as_ref()?;
        Some(Length::inches(
            pages as f32 * if stock == Stock::White { white } else { cream } + extra,
        ))
    }

    pub fn spine_clearance(&self) -> Length {
        Length::inches(self.spine_clearance)
    }

    pub fn barcode(&self) -> Size {
        Size::new(Length::inches(self.barcode[0]), Length::inches(self.barcode[1]))
    }
}
