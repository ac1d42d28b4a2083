//! Everything but the grids, set into pages that wait for their places in the book.

use super::{Page, Plate};
use crate::content::{Block, Content, Division};
use crate::draw::{Frame, Item, Length, PdfPage, Picture, Point, Size};
use crate::error::{Error, Result};
use crate::kinds::{Lesson, Technique};
use crate::layout::furniture::Head;
use crate::layout::manuscript::Manuscript;
use crate::layout::matter::{self, Lessons, RulePlaces};
use crate::layout::plan::{Plan, ShortRules};
use crate::layout::set::{self, EntryPlace, PlacedTitle, SetPages, Setter};
use crate::monitor::Monitor;
use crate::spec::{BuiltInOpening, BuiltInPage, FileContent, Matter, Opening, PageFile};
use crate::teach::{self, Rules};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

/// No page file may run to more.
const MOST_FILE_PAGES: usize = 1000;
/// The share of a picture that may be cut off for it to fill a page.
const MOST_CROPPED: f32 = 0.08;

/// Pages that go together. The divisions and entries count pages from the chapter's first.
#[derive(Clone, Default)]
pub struct Chapter {
    pub pages: Vec<Page>,
    pub divisions: Vec<Division>,
    pub entries: Vec<EntryPlace>,
    /// The techniques that its first steps teach.
    pub taught: Vec<Technique>,
}

impl Chapter {
    fn of_plates(plates: Vec<Plate>) -> Self {
        let pages = plates.into_iter().map(|plate| Page { plate: Some(plate), ..Page::default() });
        Self { pages: pages.collect(), ..Self::default() }
    }

    /// Keeps the chapter's bookmarks, but leaves it out of the contents.
    pub fn unlisted(mut self) -> Self {
        self.divisions.iter_mut().for_each(|division| division.is_bookmark_only = true);
        self
    }
}

/// All of a book's chapters.
pub struct Chapters {
    /// One for each entry of the outline's lists.
    pub front: Vec<Chapter>,
    pub back: Vec<Chapter>,
    /// Empty until the page numbers are known.
    pub contents: Chapter,
    /// Empty until the page numbers are known.
    pub index: Chapter,
    pub sheet_rules: Chapter,
    /// By the book's section, for those that open with pages of their own.
    pub openings: BTreeMap<usize, Chapter>,
    /// The techniques that the hints bring, and the hints.
    pub help: Vec<Chapter>,
}

/// A book's help, for each size of page body and each list of techniques that come with the rules.
/// A page budget tries many plans with few of those, and setting the hints is most of the work of each.
#[derive(Default)]
pub struct HelpCache(RefCell<Vec<(HelpKey, Vec<Chapter>)>>);

type HelpKey = (Size, Vec<Technique>);

#[derive(Clone, Copy)]
pub struct Compositor<'a> {
    pub manuscript: &'a Manuscript,
    pub plan: &'a Plan,
    pub lessons: &'a Lessons,
    pub help: &'a HelpCache,
    pub monitor: &'a Monitor,
}

/// `first`, unless that does not fit the page.
fn or_if_too_large(
    first: Result<Chapter>,
    second: impl FnOnce() -> Result<Chapter>,
) -> Result<Chapter> {
    first.or_else(|error| if error.is_cancelled() { Err(error) } else { second() })
}

impl Compositor<'_> {
    pub fn all(self) -> Result<Chapters> {
        let Self { manuscript, plan, .. } = self;
        let rules = RulePlaces::new(&manuscript.book, plan);
        let how_to_play = self.how_to_play(&rules)?;
        let mut openings = BTreeMap::new();
        for (place, section) in manuscript.first_copy().iter().enumerate() {
            let pages = match &plan.outline.openings[section.index] {
                Some(Opening::Own(file)) => self.file(file)?,
                Some(Opening::BuiltIn(BuiltInOpening::Page)) => self.opening(place, &rules)?,
                _ => continue,
            };
            // The section's own title stands for them in the contents.
            openings.insert(section.index, Chapter { divisions: vec![], ..pages });
        }
        let with_rules = openings.values().chain([&how_to_play]);
        let taught = Vec::from_iter(with_rules.flat_map(|chapter| chapter.taught.clone()));
        let set_all = |list: &[Matter]| -> Result<Vec<Chapter>> {
            list.iter().map(|matter| self.matter(matter, &how_to_play, &taught)).collect()
        };
        let sheet_rules = matter::sheet_rules(&manuscript.book, &manuscript.title.text, plan)?;
        Ok(Chapters {
            front: set_all(&plan.outline.front_matter)?,
            back: set_all(&plan.outline.back_matter)?,
            contents: Chapter::default(),
            index: Chapter::default(),
            sheet_rules: sheet_rules.map_or(Ok(Chapter::default()), |rules| self.bare(&rules))?,
            openings,
            help: self.help(&taught)?,
        })
    }

    fn set(self, content: &Content) -> Result<SetPages> {
        Setter::new(&self.manuscript.book, self.plan, self.monitor).set(content)
    }

    /// Pages with no running head and no folio.
    pub fn bare(self, content: &Content) -> Result<Chapter> {
        let pages = self.set(content)?.bodies.into_iter().map(Page::bare).collect();
        Ok(Chapter { pages, ..Chapter::default() })
    }

    /// Pages with folios, whose titles are in the contents and head the pages that follow them.
    pub fn text(self, content: &Content) -> Result<Chapter> {
        let SetPages { bodies, entries, titles, taught } = self.set(content)?;
        // A dedication, say, has no title and no folio.
        let has_folio = !titles.is_empty() || bodies.len() > 1;
        let book_title = &self.manuscript.title.text;
        let page = |(index, body)| {
            // The titles whose chapters have begun by the top of this page.
            let has_begun = |title: &PlacedTitle| {
                title.page < index || (title.page == index && title.opens_page)
            };
            let earlier = &titles[..titles.partition_point(has_begun)];
            let head = match earlier.last() {
                Some(title) if title.page < index => Some(Head::new(&title.text, book_title)),
                // A loose page would otherwise not say what it belongs to.
                Some(_) if self.plan.master.is_titled => Some(Head::default()),
                _ => None,
            };
            Page { head, has_folio, ..Page::bare(body) }
        };
        let pages = bodies.into_iter().enumerate().map(page).collect();
        let named = titles.iter().filter(|title| !title.text.trim().is_empty());
        let divisions = named.map(|title| Division::new(&title.text, title.page)).collect();
        Ok(Chapter { pages, divisions, entries, taught })
    }

    fn matter(self, matter: &Matter, rules: &Chapter, taught: &[Technique]) -> Result<Chapter> {
        let manuscript = self.manuscript;
        let book = &manuscript.book;
        let page = match matter {
            Matter::Own(file) => return self.file(file),
            Matter::BuiltIn(page) => page,
        };
        match page {
            BuiltInPage::Cover => Ok(Chapter::of_plates(vec![Plate::Cover])),
            BuiltInPage::Title => {
                let divisions = vec![Division::new(&manuscript.title.text, 0)];
                Ok(Chapter { divisions, ..self.bare(&matter::title_page(manuscript))? }.unlisted())
            }
            BuiltInPage::Copyright => self.bare(&matter::copyright_page(manuscript)),
            BuiltInPage::BelongsTo => self.bare(&matter::belongs_to(manuscript)),
            BuiltInPage::Notes => self.text(&matter::notes(book)),
            BuiltInPage::Pieces => self.pieces(),
            BuiltInPage::Certificate => self.bare(&matter::certificate(manuscript)),
            BuiltInPage::Introduction => matter::introduction(manuscript)
                .map_or(Ok(Chapter::default()), |text| self.text(&text)),
            BuiltInPage::Rules => Ok(rules.clone()),
            BuiltInPage::Techniques => self.techniques(taught),
            BuiltInPage::Combinations => {
                let kinds = self.plan.runs.iter().map(|(run, _)| run.board.kind);
                teach::combinations(kinds, &book.words)
                    .map_or(Ok(Chapter::default()), |table| self.text(&table))
            }
            BuiltInPage::Contents | BuiltInPage::Index => Ok(Chapter::default()),
        }
    }

    fn how_to_play(self, rules: &RulePlaces) -> Result<Chapter> {
        let (book, rules) = (&self.manuscript.book, &rules.in_chapter);
        if rules.is_empty() || !self.plan.outline.has(BuiltInPage::Rules) {
            return Ok(Chapter::default());
        }
        match self.plan.short_rules {
            // A few sheets need the rules, but have no pages to spare.
            ShortRules::Chapter => self.rules_on_fewest_pages(rules),
            _ => self.text(&matter::how_to_play(book, rules, true)?),
        }
    }

    /// How to Play, with its first steps only if they add no page.
    fn rules_on_fewest_pages(self, rules: &[Rules]) -> Result<Chapter> {
        let book = &self.manuscript.book;
        let set = |has_first_steps| self.text(&matter::how_to_play(book, rules, has_first_steps)?);
        let (bare, whole) = (set(false)?, set(true)?);
        Ok(if whole.pages.len() > bare.pages.len() { bare } else { whole })
    }

    fn help(self, taught: &[Technique]) -> Result<Vec<Chapter>> {
        let HelpCache(cache) = self.help;
        let key = (self.plan.master.body_size(), taught.to_vec());
        if let Some((_, known)) = cache.borrow().iter().find(|(own, _)| *own == key) {
            return Ok(known.clone());
        }
        let mut chapters = vec![];
        if self.plan.outline.has_techniques_with_hints {
            chapters.push(self.techniques(taught)?);
        }
        for hints in self.lessons.hints(self.manuscript) {
            chapters.push(self.text(&hints)?);
        }
        cache.borrow_mut().push((key, chapters.clone()));
        Ok(chapters)
    }

    /// In a bound book nothing is printed on their backs, which the scissors would take too.
    fn pieces(self) -> Result<Chapter> {
        let mut all = Chapter::default();
        for content in matter::pieces(&self.manuscript.book, self.plan) {
            let Chapter { pages, divisions, .. } = self.text(&content)?;
            if all.pages.is_empty() {
                all.divisions = divisions;
            }
            for page in pages {
                all.pages.push(page);
                all.pages.extend(self.plan.outline.is_bound.then(Page::default));
            }
        }
        Ok(all)
    }

    /// Where the diagrams' pencil marks would be too small, it is in words alone. It leaves out
    /// the lessons that are `taught` with the rules.
    fn techniques(self, taught: &[Technique]) -> Result<Chapter> {
        let words = &self.manuscript.book.words;
        let lessons = self.lessons.techniques(self.manuscript, self.monitor)?;
        let is_given = |lesson: &Lesson| lesson.technique.is_some_and(|own| taught.contains(&own));
        let (given, lessons): (Vec<_>, Vec<_>) = lessons.iter().cloned().partition(is_given);
        if lessons.is_empty() {
            return Ok(Chapter::default());
        }
        let in_words = || self.text(&teach::techniques_in_words(&lessons, &given, words));
        or_if_too_large(self.text(&teach::techniques(&lessons, &given, words)), in_words)
    }

    /// It has a first step if there is room. Rules that do not fit on the opening page follow it.
    fn opening(self, place: usize, rules: &RulePlaces) -> Result<Chapter> {
        let manuscript = self.manuscript;
        let book = &manuscript.book;
        let plain = || self.bare(&matter::section_opening(manuscript, place, None));
        let Some(rules) = rules.on_opening.get(&manuscript.sections[place].index) else {
            return plain();
        };
        let rules_alone = || {
            let lesson = matter::opening_rules(book, rules)?;
            let on_the_page = self.bare(&matter::section_opening(manuscript, place, Some(lesson)));
            or_if_too_large(on_the_page, || {
                let overleaf = self.rules_on_fewest_pages(std::slice::from_ref(rules))?;
                let pages = [plain()?.pages, overleaf.pages].concat();
                Ok(Chapter { pages, taught: overleaf.taught, ..Chapter::default() })
            })
        };
        let page = matter::section_opening(manuscript, place, None);
        let Some((page, technique)) = matter::with_first_step(book, page, rules)? else {
            return rules_alone();
        };
        let taught = Vec::from_iter(technique);
        or_if_too_large(self.bare(&page).map(|chapter| Chapter { taught, ..chapter }), rules_alone)
    }

    fn file(self, file: &PageFile) -> Result<Chapter> {
        let plates = match &file.content {
            FileContent::Text(blocks) => return self.markdown(file, blocks),
            FileContent::Picture(picture) => vec![self.picture_plate(picture)],
            FileContent::Pdf(pages) => {
                pages.iter().map(|page| self.pdf_plate(page, pages)).collect()
            }
        };
        Ok(Chapter::of_plates(plates))
    }

    /// In a book with bleed, a picture of about the page's shape fills it.
    fn picture_plate(self, picture: &Arc<Picture>) -> Plate {
        let format = &self.manuscript.book.format;
        let paper = format.untrimmed_size();
        let fitted = set::fitted_picture(picture, paper).size;
        let filled = (fitted.width / paper.width).min(fitted.height / paper.height);
        if !format.has_bleed || filled < 1.0 - MOST_CROPPED {
            let room = self.plan.master.area(1).size();
            return Plate::InMargins(set::fitted_picture(picture, room).into());
        }
        let mut frame = Frame::new(paper);
        frame.items.push(Item::Picture(frame.area(), picture.clone()));
        Plate::WholePage(frame.into())
    }

    /// A page of another size is centred, as large as fits with its ink inside the book's margins. It
    /// goes on into them as far as the printer allows, if its text would otherwise be too small.
    /// All the pages of that size in its `file` get one scale.
    fn pdf_plate(self, page: &Arc<PdfPage>, file: &[Arc<PdfPage>]) -> Plate {
        let format = &self.manuscript.book.format;
        let (own, paper) = (page.size(), format.page_size());
        if format.is_page_size(own) {
            return Plate::WholePage(page.frame().into());
        }
        let alike =
            || file.iter().filter(|other| other.size() == own).map(|other| other.artwork.measures);
        let middle = own.at(Point::ORIGIN).centre();
        let within = |sides: Length, ends: Length| {
            let (across, down) = (paper.width / 2.0 - sides, paper.height / 2.0 - ends);
            let corners = alike()
                .filter_map(|measures| measures.ink)
                .flat_map(|ink| [ink.corner(), ink.far_corner()]);
            let limits = corners.flat_map(|corner| {
                [across / (corner.x - middle.x).abs(), down / (corner.y - middle.y).abs()]
            });
            limits.fold((paper.width / own.width).min(paper.height / own.height), f32::min)
        };
        let margins = self.plan.master.margins;
        let usual = within(margins.inner.max(margins.outer), margins.top.max(margins.bottom));
        let least = format.least_margins(0);
        let largest = within(least.outer.max(self.plan.options.gutter), least.top);
        let smallest_text =
            alike().filter_map(|measures| measures.smallest_text).fold(f32::INFINITY, f32::min);
        let legible = format.profile().text / smallest_text;
        Plate::WholePage(page.frame().scaled(usual.max(legible.min(largest))).into())
    }

    fn markdown(self, file: &PageFile, blocks: &[Block]) -> Result<Chapter> {
        let content =
            Content::Chapter { name: format!("text of {}", file.name), blocks: blocks.to_vec() };
        let chapter = self.text(&content).map_err(|error| error.at(&file.origin))?;
        let (name, pages) = (&file.name, chapter.pages.len());
        if pages > MOST_FILE_PAGES {
            let message =
                format!("{name} runs to {pages} pages, and the limit is {MOST_FILE_PAGES}");
            let error = Error::request(message).at(&file.origin);
            return Err(error.hint("shorten it, or give it fewer page breaks"));
        }
        Ok(chapter)
    }
}
