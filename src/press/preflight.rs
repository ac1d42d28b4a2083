//! Preflight: the laid-out pages, measured against the printer's rules. It trusts no setting.

use super::language;
use super::survey::{Clearances, Survey};
use super::transcript::page_text;
use crate::draw::{Document, Length, SHARP_PPI};
use crate::error::Result;
use crate::finding::{Finding, Remedy, Subject};
use crate::message::{Message, either};
use crate::monitor::Monitor;
use crate::named::{counted, list};
use crate::parallel;
use crate::printing::{Binding, Printer, Profile};
use crate::spec::{Book, BookKey, Margins};
use itertools::Itertools;

/// In the order of [`Clearances`].
const SIDES: [&str; 4] = ["top", "bottom", "inner", "outer"];
const ANOTHER_THEME: &str = "choose another `theme`";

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
        Ok((Survey::of(&page, index + 1, book.format.has_bleed), text))
    };
    let (surveys, text): (Vec<Survey>, Vec<String>) =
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
        language::english_words(&text, "this book", Subject::Page, book),
        language::retired_keys(book),
    ];
    let own_files = [check.imported_pages(), check.pictures(check.sharp_ppi())].concat();
    Ok(findings.into_iter().flatten().chain(own_files).collect())
}

/// Checks the words of answers that are a file of their own.
pub fn preflight_answers(
    answers: &Document,
    book: &Book,
    monitor: &Monitor,
) -> Result<Option<Finding>> {
    if !book.words.has_foreign_base() {
        return Ok(None);
    }
    let text = |index: usize| Ok(page_text(&(answers.page)(index + 1)));
    let text = parallel::try_map(answers.page_count, monitor, text)?;
    Ok(language::english_words(&text, "the answers file", Subject::AnswerPage, book))
}

/// Checks the pictures and the words on a cover.
pub fn preflight_cover(cover: &Document, book: &Book) -> Vec<Finding> {
    let page = (cover.page)(1);
    let surveys = [Survey::of(&page, 1, true)];
    let check = Preflight { document: cover, book, surveys: &surveys };
    let mut findings = check.pictures(SHARP_PPI);
    for finding in &mut findings {
        finding.message.insert_str(0, "on the cover, ");
        (finding.page, finding.subject) = (None, Subject::Cover);
    }
    findings.extend(language::english_words(
        &[page_text(&page)],
        "the cover",
        |_| Subject::Cover,
        book,
    ));
    findings
}

/// Inches to three places, never rounded down.
fn inches(length: Length) -> f32 {
    (length.to_inches() * 1000.0 - 0.01).ceil() / 1000.0
}

/// The first of `findings`, which says how many more there are.
pub fn first_of(mut findings: impl Iterator<Item = Finding>) -> Option<Finding> {
    let mut first = findings.next()?;
    if let more @ 1.. = findings.count() {
        let rest = format!(" (and on {})", counted(more, "later page"));
        first.message += &rest;
        first.form_message += &rest;
    }
    Some(first)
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
    pub fn breach(
        &self,
        rule: &'static str,
        remedy: impl Into<Remedy>,
        message: impl Into<Message>,
    ) -> Finding {
        match self.book.format.printer {
            Printer::Home => Finding::warning(rule, remedy, message),
            _ => Finding::error(rule, remedy, message),
        }
    }

    /// A finding for the first page on which `fault` finds one.
    fn first<M: Into<Message>>(
        &self,
        rule: &'static str,
        remedy: Remedy,
        fault: impl Fn(&Survey) -> Option<M>,
    ) -> Option<Finding> {
        let pages = (1..).zip(self.surveys);
        first_of(pages.filter_map(|(page, survey)| {
            Some(self.breach(rule, remedy.clone(), fault(survey)?).on(page))
        }))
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
        let low_limit = format.max_pages.filter(|&limit| limit < fewest);
        let message = if let Some(limit) = low_limit {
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
                "{pages} pages, and {who} takes {most}: lower `count` by about {surplus}, or raise per_page or answers_per_page"
            )
        } else if pages % 2 == 1 {
            format!("{pages} pages, and {who} needs an even number")
        } else if !pages.is_multiple_of(format.page_multiple()) {
            format!("{pages} pages, and {who} needs a multiple of {}", format.page_multiple())
        } else {
            return None;
        };
        let remedy =
            low_limit.map_or_else(|| self.book.length_remedy(), |_| BookKey::MaxPages.into());
        Some(self.breach("page-count", remedy, message))
    }

    /// The clear space that each side of a page needs.
    fn least_margins(&self) -> Clearances {
        let Margins { top, bottom, inner, outer } =
            self.book.format.least_margins(self.surveys.len());
        [top, bottom, inner, outer]
    }

    /// The sides on which ink at `found` is too near the edge.
    pub fn short_sides(&self, found: Clearances) -> Vec<usize> {
        let needs = self.least_margins();
        (0..4).filter(|&side| found[side] < needs[side] - Length::HAIR).collect()
    }

    /// Says what the `short` sides have and need.
    pub fn too_near(&self, short: &[usize], found: Clearances) -> String {
        let shortfalls = short.iter().map(|&side| {
            let (found, needed) = (found[side].to_inches(), inches(self.least_margins()[side]));
            format!("{found:.3} in from the {} edge (it needs {needed})", SIDES[side])
        });
        format!("too near the edge for {}, at {}", self.who(), list(shortfalls, "and"))
    }

    /// How near the ink of any page comes to each edge.
    fn nearest_ink(&self) -> Option<Clearances> {
        let all = self.surveys.iter().filter_map(|survey| survey.clearances);
        all.reduce(|one, other| std::array::from_fn(|side| one[side].min(other[side])))
    }

    fn margins(&self) -> Option<Finding> {
        let nearest = self.nearest_ink()?;
        let short = self.short_sides(nearest);
        let (fault, wider) = (self.too_near(&short, nearest), self.wider_margins(&short));
        self.first("margins", BookKey::Margins.into(), |survey| {
            let is_short = !self.short_sides(survey.clearances?).is_empty();
            is_short
                .then(|| format!("ink is {fault}: set margins = {wider}, or leave `margins` out"))
        })
    }

    fn advised_gutter(&self) -> Option<Finding> {
        let pages = self.surveys.len();
        let advised = self.book.format.rules().advised_gutters.at(pages)?;
        let [_, _, inner, _] = self.nearest_ink()?;
        let found = Some(inner).filter(|&found| found < advised - Length::HAIR)?;
        let is_its_own = self.book.format.margins.inner.is_some();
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
        let remedy = if is_its_own {
            BookKey::Margins.remedy_within("inner")
        } else {
            BookKey::Paper.into()
        };
        let is_nearest =
            |survey: &Survey| survey.clearances.is_some_and(|[_, _, own, _]| own == inner);
        let page = self.surveys.iter().position(is_nearest)? + 1;
        Some(Finding::warning("margins", remedy, message).about(Subject::Page(page)))
    }

    /// A whole value for `margins`, so that it can take the place of one length or of a table.
    fn wider_margins(&self, short: &[usize]) -> String {
        let Margins { top, bottom, inner, outer } = self.book.format.margins;
        let mut sides = [top, bottom, inner, outer];
        for (side, needed) in self.least_margins().into_iter().enumerate() {
            // A side that no ink comes near today may be too narrow all the same.
            if short.contains(&side) || sides[side].is_some_and(|own| own < needed) {
                sides[side] = Some(needed);
            }
        }
        if let Ok(Some(all)) = sides.iter().all_equal_value() {
            return format!("\"{}in\"", inches(*all));
        }
        let setting = |(name, side): (&str, Option<Length>)| {
            Some(format!("{name} = \"{}in\"", inches(side?)))
        };
        format!("{{ {} }}", SIDES.into_iter().zip(sides).filter_map(setting).join(", "))
    }

    fn text(&self) -> Option<Finding> {
        let least = self.book.style.least.text.to_pt();
        let who = if self.book.format.large_print { "large print" } else { self.who() };
        self.first("text", Remedy::FewerToThePage, |survey| {
            let size = survey.smallest_text.filter(|&size| size < least - 0.01)?;
            Some(format!("text is {size:.1} pt, and {who} needs {least} pt: lower per_page or answers_per_page"))
        })
    }

    fn lines(&self) -> Option<Finding> {
        let least = self.profile().line;
        self.first("lines", BookKey::Theme.into(), |survey| {
            let width = survey.thinnest_line.filter(|&width| width < least - 0.001)?;
            let advice = either("raise cell_line in the theme", ANOTHER_THEME);
            Some(advice.map(|advice| {
                format!("a line is {width:.2} pt, and {} needs {least} pt: {advice}", self.who())
            }))
        })
    }

    fn tints(&self) -> Option<Finding> {
        let least = self.profile().tint * 100.0;
        self.first("tints", BookKey::Theme.into(), |survey| {
            let tint = survey
                .lightest_tint
                .map(|tint| tint * 100.0)
                .filter(|&tint| tint < least - 0.01)?;
            let advice = either("darken cell_line_colour or tint in the theme", ANOTHER_THEME);
            Some(advice.map(|advice| {
                format!("a tint is {tint:.1}%, and {} needs {least:.0}%: {advice}", self.who())
            }))
        })
    }

    fn colour(&self) -> Option<Finding> {
        // At home nothing stops a colour.
        let is_lost = self.book.format.is_black_only() && self.book.format.printer != Printer::Home;
        self.first("colour", BookKey::Theme.into(), |survey| {
            let colour = survey.colour.filter(|_| is_lost)?;
            Some(format!(
                "{colour} is a colour, and {} prints this book in black: set theme = \"classic\"",
                self.who()
            ))
        })
    }

    fn blank_run(&self) -> Option<Finding> {
        let most = self.profile().blank_run?;
        let is_blank = |pages: &[Survey]| pages.iter().all(|page| !page.has_ink);
        let page = self.surveys.windows(most + 1).position(is_blank)? + 1;
        let message = format!(
            "over {most} blank pages in a row, and {} allows {most}: change front_matter",
            self.who()
        );
        Some(self.breach("blank-pages", BookKey::FrontMatter, message).on(page))
    }

    fn last_page(&self) -> Option<Finding> {
        self.surveys.last().filter(|last| self.profile().last_page_blank && last.has_ink)?;
        let message =
            format!("the last page has ink, and {} needs it blank: change `count`", self.who());
        Some(self.breach("last-page", self.book.length_remedy(), message).on(self.surveys.len()))
    }
}
