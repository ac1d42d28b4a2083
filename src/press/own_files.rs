//! Preflight of the user's own pictures and PDF pages, which no setting of the book can mend.

use super::preflight::{Check, inches};
use super::survey::{Import, by_binding};
use crate::draw::{Length, Picture, Size};
use crate::finding::Finding;
use crate::named::{counted, list};
use crate::printing::Printer;

/// Pictures print soft below this many pixels to the inch. A home printer shows it less.
const SHARP_PPI: f32 = 300.0;
const SHARP_PPI_AT_HOME: f32 = 150.0;

impl Check<'_> {
    /// One warning for each picture with too few pixels, where it is printed largest.
    pub fn soft_pictures(&self) -> Vec<Finding> {
        struct Use<'a> {
            picture: &'a Picture,
            page: usize,
            size: Size,
            ppi: f32,
        }
        let least =
            if self.book.format.printer == Printer::Home { SHARP_PPI_AT_HOME } else { SHARP_PPI };
        let mut softest: Vec<Use> = vec![];
        for (page, survey) in (1..).zip(self.surveys) {
            for (picture, size) in &survey.pictures {
                let (columns, rows) = picture.seen_size();
                let across = columns as f32 / size.width.to_inches();
                let ppi = across.min(rows as f32 / size.height.to_inches()).round();
                let this = Use { picture, page, size: *size, ppi };
                match softest.iter_mut().find(|known| known.picture.is_same_as(picture)) {
                    Some(known) if ppi < known.ppi => *known = this,
                    Some(_) => {}
                    None => softest.push(this),
                }
            }
        }
        let warning = |Use { picture, page, size, ppi }: Use| {
            // Rounding must not ask for one pixel more than an exact size needs.
            let [width, height] =
                [size.width, size.height].map(|side| (side.to_inches() * least - 0.01).ceil());
            let message = format!(
                "{} prints at {ppi} ppi, under {least} ppi: use one of {width} x {height} pixels or more",
                picture.name
            );
            Finding::warning("picture", message).on(page)
        };
        softest.into_iter().filter(|used| used.ppi < least).map(warning).collect()
    }

    /// What a printer refuses is a breach. What only prints less well is the user's own choice.
    pub fn imported_pages(&self) -> Vec<Finding> {
        let who = self.who();
        let profile = self.profile();
        let margins = self.each_file(|page, import| {
            Some(self.breach("margins", self.imported_margins(page, import)?))
        });
        let text = |least: f32, who: &str, import: &Import| {
            let size = import.page.marks.smallest_text? * import.scale;
            (size < least - 0.01).then(|| format!(
                "text on {} is {size:.1} pt, and {who} needs {least} pt: enlarge it in that file",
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
        let lines = self.each_file(|_, Import { page, scale, .. }| {
            let (width, least) = (page.marks.thinnest_line? * scale, profile.line);
            (width < least - 0.001).then(|| Finding::warning("lines", format!(
                "a line on {page} is {width:.2} pt, and {who} may lose one under {least} pt: thicken it in that file"
            )))
        });
        let tints = self.each_file(|_, Import { page, .. }| {
            let (tint, least) = (page.marks.lightest_tint? * 100.0, profile.tint * 100.0);
            (tint.round() < least.round()).then(|| Finding::warning("tints", format!(
                "a tint on {page} is {tint:.1}%, and {who} may lose one under {least:.0}%: darken it in that file"
            )))
        });
        let colour = self.each_file(|_, Import { page, .. }| {
            let colour = page.marks.colour.filter(|_| profile.black_only)?;
            Some(Finding::warning("colour", format!(
                "{page} has colour ({colour}), and {who} prints this book in black: export that file in greyscale to see how it will look"
            )))
        });
        [margins, small_text, large_print, lines, tints, colour].concat()
    }

    fn imported_margins(&self, page: usize, import: &Import) -> Option<String> {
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
                "ink on {} is too near the edge for {}, at {}: widen the margins in that file",
                import.page,
                self.who(),
                list(shortfalls, "and")
            )
        })
    }

    /// For each file, a finding for the first of its pages on which `fault` finds one.
    fn each_file(&self, fault: impl Fn(usize, &Import) -> Option<Finding>) -> Vec<Finding> {
        struct Tally<'a> {
            file: &'a str,
            first: Finding,
            more: usize,
        }
        let mut tallies: Vec<Tally> = vec![];
        for (page, survey) in (1..).zip(self.surveys) {
            for import in &survey.imports {
                let Some(finding) = fault(page, import) else { continue };
                let file = &import.page.file.name;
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
