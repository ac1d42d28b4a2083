//! Preflight of what is ordered from the printer: the trim, the ink and the sort of file.

use super::preflight::Preflight;
use crate::draw::{Length, PdfStandard};
use crate::finding::Finding;
use crate::printing::{Ink, Printer, Stock};
use crate::spec::BookKey;

impl Preflight<'_> {
    pub fn trim(&self) -> Option<Finding> {
        let (rules, size, who) = (self.book.format.rules(), self.document.size, self.who());
        let pages = format!(
            "the pages are {:.2} x {:.2} in",
            size.width.to_inches(),
            size.height.to_inches()
        );
        if let Some(range) = rules.trim_range.as_ref().filter(|range| !range.contains(size)) {
            let message = format!(
                "{pages}, and {who} takes {range}: set paper = \"6x9in\" or another of its trims"
            );
            return Some(self.breach("trim", BookKey::Paper, message));
        }
        let trims = || self.profile().usual_trims.iter().chain(&rules.usual_trims);
        if trims().any(|trim| trim.is(size))
            || rules.usual_range.as_ref().is_some_and(|range| range.contains(size))
        {
            return None;
        }
        let miss = |width: Length, height: Length| {
            (width - size.width).abs() + (height - size.height).abs()
        };
        let nearest = trims()
            .min_by_key(|trim| miss(trim.size().width, trim.size().height).to_pt() as u32)?;
        let range = rules.usual_range.as_ref().map(|range| format!(" or a size of {range} in,"));
        let message = format!(
            "{pages}, which {who} is not known to offer for this binding: set paper = \"{nearest}\",{} or check its list of trims",
            range.unwrap_or_default()
        );
        Some(Finding::warning("trim", BookKey::Paper, message))
    }

    pub fn ink(&self) -> Option<Finding> {
        let (format, who) = (&self.book.format, self.who());
        if self.book.is_greyed {
            let message = format!(
                "the theme's colours are printed in grey, as {who} prints in black unless told otherwise: ink = \"colour\" keeps them, at a higher price, and ink = \"black\" ends this note"
            );
            return Some(Finding::note("ink", BookKey::Ink, message));
        }
        let is_on_cream = format.ink == Ink::Colour && format.stock == Stock::Cream;
        (is_on_cream && format.printer != Printer::Home).then(|| {
            let message =
                format!("{who} is not known to print colour on cream paper: leave out `stock`");
            Finding::warning("ink", BookKey::Stock, message)
        })
    }

    pub fn standard(&self) -> Option<Finding> {
        let is_required = self.profile().pdf == PdfStandard::X1a;
        (is_required && self.book.format.standard != PdfStandard::X1a).then(|| {
            let message = format!(
                "{} requires PDF/X and CMYK, and these files are plain PDF with any colour in RGB: leave out `pdf`",
                self.who()
            );
            Finding::warning("pdf-x", BookKey::Pdf, message)
        })
    }
}
