//! Preflight of the user's own pictures and PDF pages, which no setting of the book can mend.

use super::preflight::{Preflight, inches};
use super::survey::{ImportedPage, by_binding};
use crate::draw::{INK_LIMIT, Length, PdfStandard, Picture, SHARP_PPI, Size};
use crate::finding::Finding;
use crate::named::{counted, list};
use crate::printing::Printer;

/// A home printer shows less of the softness of a picture with few pixels to the inch.
const SHARP_PPI_AT_HOME: f32 = 150.0;

/// A picture on a page.
#[derive(Clone, Copy)]
struct PictureUse<'a> {
    picture: &'a Picture,
    page: usize,
    size: Size,
}

impl PictureUse<'_> {
    fn warnings(self, least_ppi: f32) -> impl Iterator<Item = Finding> + use<> {
        let PictureUse { picture: Picture { name, has_unreadable_profile, .. }, size, .. } = self;
        let ppi = self.picture.ppi(size);
        // Rounding must not ask for one pixel more than an exact size needs.
        let [width, height] =
            [size.width, size.height].map(|side| (side.to_inches() * least_ppi - 0.01).ceil());
        let drawing = self.picture.artwork();
        let soft = (ppi < least_ppi).then(|| match drawing {
            Some(_) => format!("a picture within {name} prints at {ppi} ppi, under {least_ppi} ppi: embed a larger one"),
            None => format!("{name} prints at {ppi} ppi, under {least_ppi} ppi: use one of {width} x {height} pixels or more"),
        });
        let warnings = drawing.iter().flat_map(|drawing| &drawing.warnings);
        let warnings: Vec<String> = warnings.map(|warning| format!("{name} {warning}")).collect();
        let untrue = has_unreadable_profile.then(|| format!(
            "the colour profile in {name} cannot be used, so its colours may be off: save it again in sRGB"
        ));
        soft.into_iter()
            .chain(untrue)
            .chain(warnings)
            .map(|message| Finding::warning("picture", message))
    }
}

impl Preflight<'_> {
    fn sharp_ppi(&self) -> f32 {
        if self.book.format.printer == Printer::Home { SHARP_PPI_AT_HOME } else { SHARP_PPI }
    }

    /// Warnings for the pictures on the pages.
    pub fn pictures(&self) -> Vec<Finding> {
        let least = self.sharp_ppi();
        let warnings =
            |used: PictureUse| used.warnings(least).map(move |warning| warning.on(used.page));
        self.softest_uses().into_iter().flat_map(warnings).collect()
    }

    pub fn cover_pictures(&self) -> Vec<Finding> {
        let on_cover = |warning: Finding| Finding {
            message: format!("on the cover, {}", warning.message),
            ..warning
        };
        self.softest_uses()
            .into_iter()
            .flat_map(|used| used.warnings(SHARP_PPI))
            .map(on_cover)
            .collect()
    }

    /// Each picture, where it is printed largest.
    fn softest_uses(&self) -> Vec<PictureUse<'_>> {
        let mut softest: Vec<PictureUse> = vec![];
        for (page, survey) in (1..).zip(self.surveys) {
            for (picture, size) in &survey.pictures {
                let this = PictureUse { picture, page, size: *size };
                match softest.iter_mut().find(|known| known.picture.name == picture.name) {
                    Some(known) if picture.ppi(*size) < picture.ppi(known.size) => *known = this,
                    Some(_) => {}
                    None => softest.push(this),
                }
            }
        }
        softest
    }

    /// What a printer refuses is a breach. What only prints less well is the user's own choice.
    pub fn imported_pages(&self) -> Vec<Finding> {
        let who = self.who();
        let profile = self.profile();
        let margins = self.each_file(|page, import| {
            Some(self.breach("margins", self.imported_margins(page, import)?))
        });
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
        let small_text =
            self.each_file(|_, import| Some(self.breach("text", text(profile.text, who, import)?)));
        let large_print = self.each_file(|_, import| {
            let least = self.book.style.least.text.to_pt();
            let applies = self.book.format.large_print && text(profile.text, who, import).is_none();
            let message = text(least, "large print", import).filter(|_| applies)?;
            Some(Finding::warning("text", message))
        });
        let lines = self.each_file(|_, ImportedPage { page, scale, .. }| {
            let (width, least) = (page.artwork.measures.thinnest_line? * scale, profile.line);
            (width < least - 0.001).then(|| Finding::warning("lines", format!(
                "a line on {page} is {width:.2} pt, and {who} may lose one under {least} pt: thicken it in that file"
            )))
        });
        let tints = self.each_file(|_, ImportedPage { page, .. }| {
            let (tint, least) = (page.artwork.measures.lightest_tint? * 100.0, profile.tint * 100.0);
            (tint.round() < least.round()).then(|| Finding::warning("tints", format!(
                "a tint on {page} is {tint:.1}%, and {who} may lose one under {least:.0}%: darken it in that file"
            )))
        });
        [margins, small_text, large_print, lines, tints, self.changes_to_imports()].concat()
    }

    /// How pages will differ from the user's file, or from what the user may expect of it.
    fn changes_to_imports(&self) -> Vec<Finding> {
        let format = &self.book.format;
        let fitted = self.each_file(|_, ImportedPage { page, scale, .. }| {
            (!format.is_page_size(page.size())).then(|| Finding::note("size", format!(
                "{page} is {}, and the book's pages are {}, so it is printed at {:.0}% of its size",
                described(page.size()), described(format.page_size()), scale * 100.0
            )))
        });
        let warnings = self.each_file(|_, ImportedPage { page, .. }| {
            let warnings = &page.artwork.warnings;
            (!warnings.is_empty()).then(|| {
                Finding::warning("own-pdf", format!("{page} {}", warnings.join("; and it ")))
            })
        });
        let soft = self.each_file(|_, ImportedPage { page, scale, .. }| {
            let (ppi, least) = ((page.artwork.measures.least_ppi? / scale).round(), self.sharp_ppi());
            (ppi < least).then(|| Finding::warning("picture", format!(
                "a picture on {page} prints at {ppi} ppi, under {least} ppi: use a larger one in that file, and export it at full quality"
            )))
        });
        let colour = self.each_file(|_, ImportedPage { page, .. }| {
            let colour = page.artwork.measures.colour.filter(|_| format.is_black_only())?;
            Some(Finding::note("colour", format!(
                "{page} has colour ({colour}), which is printed in grey, since this book is in black"
            )))
        });
        let ink = self.each_file(|_, ImportedPage { page, .. }| {
            let most = page.artwork.measures.most_ink.round();
            let applies = !format.is_black_only() && self.document.standard == PdfStandard::X1a;
            (applies && most > INK_LIMIT as f32).then(|| Finding::warning("ink", format!(
                "{page} has {most}% of ink in one place, and the limit is {INK_LIMIT}%, so it is printed with less: use plain black there, or a lighter mix"
            )))
        });
        [fitted, warnings, soft, colour, ink].concat()
    }

    fn imported_margins(&self, page: usize, import: &ImportedPage) -> Option<String> {
        let found = by_binding(page, import.clearances?);
        let sides = self.least_margins().into_iter().zip(found);
        let shortfalls: Vec<String> = sides
            .filter(|&((_, needed), found)| found < needed - Length::HAIR)
            .map(|((side, needed), found)| {
                let found = found.max(Length::ZERO).to_inches();
                format!("{found:.3} in from the {side} edge (it needs {})", inches(needed))
            })
            .collect();
        (!shortfalls.is_empty()).then(|| {
            format!(
                "ink on {} is too near the edge for {}, at {}: widen the margins in that file{}",
                import.page,
                self.who(),
                list(shortfalls, "and"),
                if self.book.format.has_bleed { ", or export it with bleed" } else { "" }
            )
        })
    }

    /// For each file, a finding for the first of its pages on which `fault` finds one.
    fn each_file(&self, fault: impl Fn(usize, &ImportedPage) -> Option<Finding>) -> Vec<Finding> {
        struct Tally<'a> {
            file: &'a str,
            first: Finding,
            more: usize,
        }
        let mut tallies: Vec<Tally> = vec![];
        for (page, survey) in (1..).zip(self.surveys) {
            for import in &survey.imports {
                let Some(finding) = fault(page, import) else { continue };
                let file = &import.page.file;
                match tallies.iter_mut().find(|tally| tally.file == file) {
                    Some(tally) => tally.more += 1,
                    None => tallies.push(Tally { file, first: finding.on(page), more: 0 }),
                }
            }
        }
        let summed = |Tally { mut first, more, .. }: Tally| {
            if more > 0 {
                first.message += &format!(" (and on {})", counted(more, "later page"));
            }
            first
        };
        tallies.into_iter().map(summed).collect()
    }
}

fn described(Size { width, height }: Size) -> String {
    let inches = format!("{:.2} x {:.2} in", width.to_inches(), height.to_inches());
    format!("{:.0} x {:.0} mm ({inches})", width.to_mm(), height.to_mm())
}
