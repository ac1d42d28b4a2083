//! Preflight: the laid-out pages, measured against the printer's rules. It trusts no setting.

use super::language;
use super::survey::{Survey, by_binding};
use super::transcript::page_text;
use crate::draw::{Document, Length};
use crate::error::Result;
use crate::finding::Finding;
use crate::monitor::Monitor;
use crate::named::{counted, list};
use crate::parallel;
use crate::printing::{Binding, Printer, Profile};
use crate::spec::{Book, Margins};

/// Checks a book's pages. `loads` is the number of puzzles on each page that has any, and
/// `capacity` the most that a page has room for.
pub fn preflight(
    document: &Document,
    book: &Book,
    loads: &[usize],
    capacity: usize,
    monitor: &Monitor,
) -> Result<Vec<Finding>> {
    let survey = |index: usize| {
        let page = (document.page)(index + 1);
        let text = if book.words.has_foreign_base() { page_text(&page) } else { String::new() };
        Ok((Survey::of(&page, book.format.has_bleed), text))
    };
    let (surveys, text): (Vec<Survey>, String) =
        parallel::try_map(document.page_count, monitor, survey)?.into_iter().unzip();
    let check = Preflight { document, book, surveys: &surveys };
    let findings = [
        check.page_count(loads, capacity),
        check.trim(),
        check.ink(),
        check.standard(),
        check.margins().or_else(|| check.advised_gutter()),
        check.text(),
        check.lines(),
        check.tints(),
        check.colour(),
        check.blank_run(),
        check.last_page(),
        language::english_words(&text, "this book", book),
        language::retired_keys(&book.words),
    ];
    let own_files = [check.imported_pages(), check.pictures()].concat();
    Ok(findings.into_iter().flatten().chain(own_files).collect())
}

/// Checks the pictures and the words on a cover.
pub fn preflight_cover(cover: &Document, book: &Book) -> Vec<Finding> {
    let page = (cover.page)(1);
    let surveys = [Survey::of(&page, true)];
    let mut findings = Preflight { document: cover, book, surveys: &surveys }.cover_pictures();
    findings.extend(language::english_words(&page_text(&page), "the cover", book));
    findings
}

/// Inches to three places, never rounded down.
pub fn inches(length: Length) -> f32 {
    (length.to_inches() * 1000.0 - 0.01).ceil() / 1000.0
}

pub struct Preflight<'a> {
    pub document: &'a Document,
    pub book: &'a Book,
    pub surveys: &'a [Survey],
}

impl Preflight<'_> {
    pub fn profile(&self) -> &'static Profile {
        self.book.format.profile()
    }

    /// Who makes the rules, to follow "and".
    pub fn who(&self) -> &str {
        if self.book.format.printer == Printer::Home {
            "a home printer"
        } else {
            &self.profile().name
        }
    }

    /// A commercial printer rejects what at home only prints badly.
    pub fn breach(&self, rule: &'static str, message: String) -> Finding {
        match self.book.format.printer {
            Printer::Home => Finding::warning(rule, message),
            _ => Finding::error(rule, message),
        }
    }

    /// A finding for the first page on which `fault` finds one.
    fn first(
        &self,
        rule: &'static str,
        fault: impl Fn(usize, &Survey) -> Option<String>,
    ) -> Option<Finding> {
        let mut faults =
            (1..).zip(self.surveys).filter_map(|(page, survey)| Some((page, fault(page, survey)?)));
        let (page, mut message) = faults.next()?;
        if let more @ 1.. = faults.count() {
            message += &format!(" (and on {})", counted(more, "later page"));
        }
        Some(self.breach(rule, message).on(page))
    }

    fn page_count(&self, loads: &[usize], capacity: usize) -> Option<Finding> {
        let format = &self.book.format;
        let (fewest, most) =
            format.rules().page_limits(self.document.size, format.stock_and_ink())?;
        let pages = self.surveys.len();
        let who = match format.binding {
            Binding::Paperback => self.who().to_owned(),
            binding => format!("with binding = \"{binding}\" {}", self.who()),
        };
        let fullest = loads.iter().copied().max()?;
        let puzzles = loads.iter().sum::<usize>();
        let message = if let Some(limit) =
            self.book.format.max_pages.filter(|&limit| limit < fewest)
        {
            format!("`max_pages` is {limit}, and {who} needs {fewest} pages: raise it")
        } else if pages < fewest {
            let is_enough =
                |per_page: &usize| pages + puzzles.div_ceil(*per_page) >= fewest + loads.len();
            let fewer =
                [4, 2, 1].into_iter().filter(|&per_page| per_page < fullest).find(is_enough);
            let fewer =
                fewer.map_or(String::new(), |per_page| format!(", or set per_page = {per_page}"));
            format!(
                "{pages} pages, and {who} needs {fewest}: add {} puzzles{fewer}",
                (fewest - pages) * capacity
            )
        } else if pages > most {
            let surplus = ((pages - most) * puzzles).div_ceil(loads.len());
            format!(
                "{pages} pages, and {who} takes {most}: lower count by about {surplus}, or raise per_page or answers_per_page"
            )
        } else if pages % 2 == 1 {
            format!("{pages} pages, and {who} needs an even number")
        } else if !pages.is_multiple_of(format.page_multiple()) {
            format!("{pages} pages, and {who} needs a multiple of {}", format.page_multiple())
        } else {
            return None;
        };
        Some(self.breach("page-count", message))
    }

    /// The clear space that each side of a page needs.
    pub fn least_margins(&self) -> [(&'static str, Length); 4] {
        let Margins { top, bottom, inner, outer } =
            self.book.format.least_margins(self.surveys.len());
        [("top", top), ("bottom", bottom), ("inner", inner), ("outer", outer)]
    }

    fn margins(&self) -> Option<Finding> {
        let needs = self.least_margins();
        let least_for = |side: usize| {
            let (_, least) = needs[side];
            least
        };
        // By side, as `needs` has them.
        let clearances = |page: usize, survey: &Survey| Some(by_binding(page, survey.clearances?));
        let all: Vec<_> =
            (1..).zip(self.surveys).filter_map(|(page, survey)| clearances(page, survey)).collect();
        let is_short =
            |found: &[Length; 4], side: usize| found[side] < least_for(side) - Length::HAIR;
        let short: Vec<usize> =
            (0..4).filter(|&side| all.iter().any(|found| is_short(found, side))).collect();
        let shortfalls = short.iter().map(|&side| {
            let least = all.iter().map(|found| found[side]).fold(least_for(side), Length::min);
            let (name, needed) = needs[side];
            format!(
                "{:.3} in from the {name} edge (it needs {})",
                least.to_inches(),
                inches(needed)
            )
        });
        let message = format!(
            "ink is too near the edge for {}, at {}: set margins = {}, or leave margins out",
            self.who(),
            list(shortfalls, "and"),
            self.wider_margins(needs, &short),
        );
        self.first("margins", |page, survey| {
            let found = clearances(page, survey)?;
            (0..4).any(|side| is_short(&found, side)).then(|| message.clone())
        })
    }

    fn advised_gutter(&self) -> Option<Finding> {
        let pages = self.surveys.len();
        let advised = self.book.format.rules().advised_gutters.at(pages)?;
        let gutters = (1..).zip(self.surveys).filter_map(|(page, survey)| {
            let [_, _, inner, _] = by_binding(page, survey.clearances?);
            Some(inner)
        });
        let found = gutters.reduce(Length::min).filter(|&found| found < advised - Length::HAIR)?;
        let fix = match self.book.format.margins.inner {
            Some(_) => {
                format!("set the inner margin to \"{}in\", or leave it out", inches(advised))
            }
            None => {
                "a smaller `grid_width`, fewer to a page or larger paper would make room".into()
            }
        };
        let message = format!(
            "ink is {:.3} in from the binding, and {} recommends {} for {pages} pages: {fix}",
            found.to_inches(),
            self.who(),
            inches(advised)
        );
        Some(Finding::warning("margins", message))
    }

    /// A whole value for `margins`, so that it can take the place of one length or of a table.
    fn wider_margins(&self, needs: [(&str, Length); 4], short: &[usize]) -> String {
        let Margins { top, bottom, inner, outer } = self.book.format.margins;
        let mut sides = [top, bottom, inner, outer];
        for (side, (_, needed)) in needs.into_iter().enumerate() {
            // A side that no ink comes near today may be too narrow all the same.
            if short.contains(&side) || sides[side].is_some_and(|own| own < needed) {
                sides[side] = Some(needed);
            }
        }
        match sides {
            [Some(all), ..] if sides.iter().all(|side| *side == Some(all)) => {
                format!("\"{}in\"", inches(all))
            }
            _ => {
                let set = needs.iter().zip(sides).filter_map(|((name, _), side)| {
                    Some(format!("{name} = \"{}in\"", inches(side?)))
                });
                format!("{{ {} }}", set.collect::<Vec<_>>().join(", "))
            }
        }
    }

    fn text(&self) -> Option<Finding> {
        let least = self.book.style.least.text.to_pt();
        let who = if self.book.format.large_print { "large print" } else { self.who() };
        self.first("text", |_, survey| {
            let size = survey.smallest_text.filter(|&size| size < least - 0.01)?;
            Some(format!("text is {size:.1} pt, and {who} needs {least} pt: lower per_page or answers_per_page"))
        })
    }

    fn lines(&self) -> Option<Finding> {
        let least = self.profile().line;
        self.first("lines", |_, survey| {
            let width = survey.thinnest_line.filter(|&width| width < least - 0.001)?;
            Some(format!(
                "a line is {width:.2} pt, and {} needs {least} pt: raise cell_line in the theme",
                self.who()
            ))
        })
    }

    fn tints(&self) -> Option<Finding> {
        let least = self.profile().tint * 100.0;
        self.first("tints", |_, survey| {
            let tint = survey.lightest_tint.map(|tint| tint * 100.0).filter(|&tint| tint < least - 0.01)?;
            Some(format!("a tint is {tint:.1}%, and {} needs {least:.0}%: darken cell_line_colour or tint in the theme", self.who()))
        })
    }

    /// Whether a colour on the pages would be lost. At home nothing stops it.
    pub fn is_printed_in_black(&self) -> bool {
        self.book.format.is_black_only() && self.book.format.printer != Printer::Home
    }

    fn colour(&self) -> Option<Finding> {
        self.first("colour", |_, survey| {
            let colour = survey.colour.filter(|_| self.is_printed_in_black())?;
            Some(format!(
                "{colour} is a colour, and {} prints this book in black: set theme = \"classic\"",
                self.who()
            ))
        })
    }

    fn blank_run(&self) -> Option<Finding> {
        let most = self.profile().blank_run?;
        let is_blank = |pages: &[Survey]| pages.iter().all(Survey::is_blank);
        let page = self.surveys.windows(most + 1).position(is_blank)? + 1;
        let message = format!(
            "over {most} blank pages in a row, and {} allows {most}: change front_matter",
            self.who()
        );
        Some(self.breach("blank-pages", message).on(page))
    }

    fn last_page(&self) -> Option<Finding> {
        self.surveys.last().filter(|last| self.profile().last_page_blank && !last.is_blank())?;
        let message =
            format!("the last page has ink, and {} needs it blank: change count", self.who());
        Some(self.breach("last-page", message).on(self.surveys.len()))
    }
}
