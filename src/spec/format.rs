//! The book as a printed object.

use super::choices::Orientation;
use super::keys::{BookKey, BookKeys};
use super::measures::Margins;
use super::table::{Origins, chosen, get};
use crate::draw::{Bleed, Length, PdfStandard, Size};
use crate::error::{Error, Result, quoted};
use crate::message::either;
use crate::named::{Named, list};
use crate::printing::{
    Binding, BindingRules, FOLD_MARGIN, Fold, Ink, Printer, Profile, SpecialPaper, Stock,
    StockAndInk,
};

#[derive(Debug, Clone)]
pub struct Format {
    pub paper: Size,
    /// It is read on a tablet, a page at a time, so no page faces or backs another.
    pub is_for_screen: bool,
    pub margins: Margins<Option<Length>>,
    pub large_print: bool,
    pub fold: Fold,
    pub printer: Printer,
    pub binding: Binding,
    pub stock: Stock,
    pub ink: Ink,
    pub has_bleed: bool,
    pub standard: PdfStandard,
    pub max_pages: Option<usize>,
}

impl Format {
    pub(super) fn resolve(keys: &BookKeys, origins: &Origins<BookKey>) -> Result<Self> {
        let printer = keys.printer().0;
        let format = Self {
            paper: paper(keys),
            is_for_screen: keys.paper().is_screen
                && printer == Printer::Home
                && keys.fold().0 == Fold::None,
            margins: get(&keys.margins).unwrap_or_default(),
            large_print: keys.large_print(),
            fold: keys.fold().0,
            printer,
            binding: keys.binding().0,
            stock: keys.stock().0,
            ink: chosen(&keys.ink).unwrap_or(printer.profile().ink),
            has_bleed: keys.bleed(),
            standard: chosen(&keys.pdf).unwrap_or(printer.profile().pdf),
            max_pages: get(&keys.max_pages).map(|pages| pages.0),
        };
        format.check_binding().map_err(|error| error.at(origins.of(&[BookKey::Binding])))?;
        format.check_paper(origins)?;
        format.check_fold().map_err(|error| error.at(origins.of(&[BookKey::Fold])))?;
        Ok(format)
    }

    fn check_binding(&self) -> Result<()> {
        let offers = |printer: &&Printer| printer.profile().bindings.contains_key(&self.binding);
        if offers(&&self.printer) {
            return Ok(());
        }
        let own = self.profile().bindings.keys().map(|binding| quoted(binding.name()));
        let others = Printer::all().iter().filter(offers).map(|printer| quoted(printer.name()));
        let message = match self.printer {
            Printer::Home => format!("a {} needs a commercial printer", self.binding),
            _ => format!("{} has no {} binding that we know of", self.profile().name, self.binding),
        };
        Err(Error::request(message).hint(format!(
            "set `binding` to {}, or `printer` to {}",
            list(own, "or"),
            list(others, "or")
        )))
    }

    /// Refuses a stock or an ink that a commercial printer does not offer.
    fn check_paper(&self, origins: &Origins<BookKey>) -> Result<()> {
        let special = self.stock_and_ink().special().filter(|_| self.printer != Printer::Home);
        let Some(paper) = special else { return Ok(()) };
        let who = &self.profile().name;
        let (key, usual) = match paper {
            SpecialPaper::Groundwood => (BookKey::Stock, "`stock` to \"white\" or \"cream\""),
            SpecialPaper::StandardColour => (BookKey::Ink, "`ink` to \"colour\""),
        };
        if self.stock == Stock::Groundwood && self.ink != Ink::Black {
            let error = Error::request("groundwood paper takes only black ink");
            return Err(error.at(origins.of(&[BookKey::Stock])).hint("leave out `stock` or `ink`"));
        }
        if self.rules().offers(paper, self.page_size()) {
            return Ok(());
        }
        let message = format!("{who} has no {paper} {} of this size that we know of", self.binding);
        Err(Error::request(message).at(origins.of(&[key])).hint(format!("set {usual}")))
    }

    fn check_fold(&self) -> Result<()> {
        let (message, hint) = if self.fold == Fold::None {
            return Ok(());
        } else if self.printer != Printer::Home {
            let message =
                format!("{} takes single pages, and binds them itself", self.profile().name);
            (
                message,
                either(
                    "remove `fold`, or give this book `printer = \"home\"`",
                    "remove `fold`, or set `printer = \"home\"`",
                ),
            )
        } else if self.has_bleed {
            (
                "folded sheets are not trimmed, so they have no bleed".into(),
                "remove `fold` or `bleed`".into(),
            )
        } else if self.binding == Binding::Coil {
            (
                "a coil holds single leaves, not folded sheets".into(),
                "remove `fold` or `binding`".into(),
            )
        } else {
            return Ok(());
        };
        Err(Error::request(message).hint(hint))
    }

    pub fn profile(&self) -> &'static Profile {
        self.printer.profile()
    }

    /// The printer's rules for this binding.
    pub fn rules(&self) -> &'static BindingRules {
        &self.profile().bindings[&self.binding]
    }

    /// The size of a page, once any fold is made.
    pub fn page_size(&self) -> Size {
        self.fold.page_size(self.paper)
    }

    /// The size of a page with its bleed.
    pub fn untrimmed_size(&self) -> Size {
        self.bleed().around(self.page_size())
    }

    pub fn stock_and_ink(&self) -> StockAndInk {
        StockAndInk { stock: self.stock, ink: self.ink }
    }

    pub fn is_black_only(&self) -> bool {
        self.ink == Ink::Black
    }

    pub fn bleed(&self) -> Bleed {
        let rules = &self.profile().bleed;
        if self.has_bleed {
            Bleed { outer: rules.outer, inner: rules.inner }
        } else {
            Bleed::default()
        }
    }

    /// Whether a page of the user's has the book's size: with no bleed, or with it on three sides or four.
    pub fn is_page_size(&self, size: Size) -> bool {
        /// Programs round a page's size, some of them to whole points or millimetres.
        const TOLERANCE: Length = Length::mm(0.6);
        let (page, bleed) = (self.page_size(), self.bleed().outer);
        [(0.0, 0.0), (1.0, 2.0), (2.0, 2.0)].into_iter().any(|(across, down)| {
            let misses = [
                size.width - page.width - bleed * across,
                size.height - page.height - bleed * down,
            ];
            misses.iter().all(|miss| miss.abs() <= TOLERANCE)
        })
    }

    /// The least that ink must keep from the top, the bottom and the open edge, unless it bleeds.
    pub fn least_margin(&self) -> Length {
        if self.has_bleed { self.profile().bleed.margin } else { self.profile().margin }
    }

    /// The least inner margin for a book of `pages`.
    pub fn least_gutter(&self, pages: usize) -> Length {
        self.rules().gutters.at(pages).unwrap_or(self.least_margin())
    }

    /// The clear space that the printer needs on each side, in a book of `pages`.
    pub fn least_margins(&self, pages: usize) -> Margins {
        match self.fold {
            Fold::None => {
                Margins { inner: self.least_gutter(pages), ..Margins::all(self.least_margin()) }
            }
            _ => Margins { inner: Length::ZERO, ..Margins::all(FOLD_MARGIN) },
        }
    }

    /// The fewest and the most pages, if the printer has limits.
    pub fn page_limits(&self) -> Option<(usize, usize)> {
        self.rules().page_limits(self.page_size(), self.stock_and_ink())
    }

    /// The spine of a book of `pages`; none if only the printer's calculator gives it.
    pub fn spine(&self, pages: usize) -> Option<Length> {
        self.rules().spine(pages, self.stock_and_ink())
    }

    /// What the number of pages must be a multiple of.
    pub fn page_multiple(&self) -> usize {
        self.rules().multiple.unwrap_or(1).max(self.fold.signature())
    }
}

fn paper(keys: &BookKeys) -> Size {
    let paper = keys.paper().size;
    let is_wide = paper.width > paper.height;
    match chosen(&keys.orientation) {
        Some(way) if (way == Orientation::Landscape) != is_wide => paper.turned(),
        _ => paper,
    }
}
