//! Preflight of the user's own pictures and PDF pages, which are mended by choosing better files.

use super::preflight::{Preflight, first_of};
use super::survey::ImportedPage;
use crate::draw::{INK_LIMIT, Length, PdfPage, PdfStandard, Picture, SHARP_PPI, Size};
use crate::finding::{Finding, Remedy};
use crate::printing::Printer;
use itertools::Itertools;

/// A home printer shows less of the softness of a picture with few pixels to the inch.
const SHARP_PPI_AT_HOME: f32 = 150.0;

/// What is amiss with a picture that is printed at `size`.
fn picture_faults(picture: &Picture, size: Size, least_ppi: f32) -> Vec<String> {
    let (name, ppi) = (&picture.name, picture.ppi(size));
    // Rounding must not ask for one pixel more than an exact size needs.
    let [width, height] =
        [size.width, size.height].map(|side| (side.to_inches() * least_ppi - 0.01).ceil());
    let drawing = picture.artwork();
    let soft = (ppi < least_ppi).then(|| match drawing {
            Some(_) => format!("a picture within {name} prints at {ppi} ppi, under {least_ppi} ppi: embed a larger one"),
            None => format!("{name} prints at {ppi} ppi, under {least_ppi} ppi: use one of {width} x {height} pixels or more"),
        });
    let warnings = drawing.iter().flat_map(|drawing| &drawing.warnings);
    let warnings = warnings.map(|warning| format!("{name} {warning}"));
    let untrue = picture.has_unreadable_profile.then(|| format!(
            "the colour profile in {name} cannot be used, so its colours may be off: save it again in sRGB"
        ));
    soft.into_iter().chain(untrue).chain(warnings).collect()
}

impl Preflight<'_> {
    pub fn sharp_ppi(&self) -> f32 {
        if self.book.format.printer == Printer::Home { SHARP_PPI_AT_HOME } else { SHARP_PPI }
    }

    /// Warnings for each picture, where it is printed largest.
    pub fn pictures(&self, least_ppi: f32) -> Vec<Finding> {
        let mut softest: Vec<(&Picture, Size, usize)> = vec![];
        for (page, survey) in (1..).zip(self.surveys) {
            for (picture, size) in &survey.pictures {
                let this = (&**picture, *size, page);
                match softest.iter_mut().find(|(known, ..)| known.name == picture.name) {
                    Some(known) if picture.ppi(*size) < picture.ppi(known.1) => *known = this,
                    Some(_) => {}
                    None => softest.push(this),
                }
            }
        }
        let warnings = |(picture, size, page): (&Picture, Size, usize)| {
            let faults = picture_faults(picture, size, least_ppi).into_iter();
            let remedy = self.book.remedy_for_picture(picture);
            faults.map(move |message| Finding::warning("picture", remedy.clone(), message).on(page))
        };
        softest.into_iter().flat_map(warnings).collect()
    }

    /// What a printer refuses is a breach. What only prints less well is the user's own choice.
    pub fn imported_pages(&self) -> Vec<Finding> {
        let who = self.who();
        let profile = self.profile();
        let margins = self.each_file(|import| self.imported_margins(import));
        let text = |least: f32, who: &str, import: &ImportedPage| {
            let size = import.page.artwork.measures.smallest_text? * import.scale;
            let (when, or) = if self.book.format.is_page_size(import.page.size()) {
                ("", "")
            } else {
                (" once it is fitted to the page", ", or export that at the book's size")
            };
            (size < least - 0.01).then(|| format!(
                "text on {} is {size:.1} pt{when}, and {who} needs {least} pt: enlarge it in that file{or}",
                import.page
            ))
        };
        let small_text = self.each_file(|import| {
            Some(self.breach("text", self.remedy(&import.page), text(profile.text, who, import)?))
        });
        let large_print = self.each_file(|import| {
            let least = self.book.style.least.text.to_pt();
            let applies = self.book.format.large_print && text(profile.text, who, import).is_none();
            let message = text(least, "large print", import).filter(|_| applies)?;
            Some(Finding::warning("text", self.remedy(&import.page), message))
        });
        let lines = self.each_file(|ImportedPage { page, scale, .. }| {
            let (width, least) = (page.artwork.measures.thinnest_line? * scale, profile.line);
            (width < least - 0.001).then(|| Finding::warning("lines", self.remedy(page), format!(
                "a line on {page} is {width:.2} pt, and {who} may lose one under {least} pt: thicken it in that file"
            )))
        });
        let tints = self.each_file(|ImportedPage { page, .. }| {
            let (tint, least) = (page.artwork.measures.lightest_tint? * 100.0, profile.tint * 100.0);
            (tint.round() < least.round()).then(|| Finding::warning("tints", self.remedy(page), format!(
                "a tint on {page} is {tint:.1}%, and {who} may lose one under {least:.0}%: darken it in that file"
            )))
        });
        [margins, small_text, large_print, lines, tints, self.changes_to_imports()].concat()
    }

    /// How pages will differ from the user's file, or from what the user may expect of it.
    fn changes_to_imports(&self) -> Vec<Finding> {
        let format = &self.book.format;
        let fitted = self.each_file(|ImportedPage { page, scale, .. }| {
            (!format.is_page_size(page.size())).then(|| Finding::note("size", self.remedy(page), format!(
                "{page} is {}, and the book's pages are {}, so it is printed at {:.0}% of its size",
                described(page.size()), described(format.page_size()), scale * 100.0
            )))
        });
        let warnings = self.each_file(|ImportedPage { page, .. }| {
            let warnings = &page.artwork.warnings;
            (!warnings.is_empty()).then(|| {
                Finding::warning(
                    "own-pdf",
                    self.remedy(page),
                    format!("{page} {}", warnings.join("; and it ")),
                )
            })
        });
        let soft = self.each_file(|ImportedPage { page, scale, .. }| {
            let (ppi, least) = ((page.artwork.measures.least_ppi? / scale).round(), self.sharp_ppi());
            (ppi < least).then(|| Finding::warning("picture", self.remedy(page), format!(
                "a picture on {page} prints at {ppi} ppi, under {least} ppi: use a larger one in that file, and export it at full quality"
            )))
        });
        let colour = self.each_file(|ImportedPage { page, .. }| {
            let colour = page.artwork.measures.colour.filter(|_| format.is_black_only())?;
            Some(Finding::note("colour", self.remedy(page), format!(
                "{page} has colour ({colour}), which is printed in grey, since this book is in black"
            )))
        });
        let ink = self.each_file(|ImportedPage { page, .. }| {
            let most = page.artwork.measures.most_ink.round();
            let applies = !format.is_black_only() && self.document.standard == PdfStandard::X1a;
            (applies && most > INK_LIMIT as f32).then(|| Finding::warning("ink", self.remedy(page), format!(
                "{page} has {most}% of ink in one place, and the limit is {INK_LIMIT}%, so it is printed with less: use plain black there, or a lighter mix"
            )))
        });
        [fitted, warnings, soft, colour, ink].concat()
    }

    fn imported_margins(&self, import: &ImportedPage) -> Option<Finding> {
        let found = import.clearances?;
        let short = self.short_sides(found);
        let fault = self.too_near(&short, found.map(|side| side.max(Length::ZERO)));
        let or = if self.book.format.has_bleed { ", or export it with bleed" } else { "" };
        let message =
            format!("ink on {} is {fault}: widen the margins in that file{or}", import.page);
        (!short.is_empty()).then(|| self.breach("margins", self.remedy(&import.page), message))
    }

    fn remedy(&self, page: &PdfPage) -> Remedy {
        self.book.remedy_for_pdf(page)
    }

    /// For each file, a finding for the first of its pages on which `fault` finds one.
    fn each_file(&self, fault: impl Fn(&ImportedPage) -> Option<Finding>) -> Vec<Finding> {
        let mut found = vec![];
        for (page, survey) in (1..).zip(self.surveys) {
            for import in &survey.imports {
                found.extend(fault(import).map(|finding| (&import.page.file, finding.on(page))));
            }
        }
        let first_in = |file| {
            let own = found.iter().filter(|&&(other, _)| other == file);
            first_of(own.map(|(_, finding)| finding.clone()))
        };
        found.iter().map(|&(file, _)| file).unique().filter_map(first_in).collect()
    }
}

fn described(Size { width, height }: Size) -> String {
    let inches = format!("{:.2} x {:.2} in", width.to_inches(), height.to_inches());
    format!("{:.0} x {:.0} mm ({inches})", width.to_mm(), height.to_mm())
}
