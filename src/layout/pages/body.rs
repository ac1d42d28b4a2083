//! The order of the pages after the front matter. Pages here count from 0, which is a recto.

use super::answers::{answer_page, answer_pages};
use super::page::{Page, Slot};
use crate::content::Content;
use crate::draw::{Frame, Length, Point};
use crate::error::Result;
use crate::kinds::Purpose;
use crate::layout::furniture::Head;
use crate::layout::manuscript::Manuscript;
use crate::layout::matter::{self, Division};
use crate::layout::plan::{Plan, Tiling, Tilings};
use crate::layout::set::Setter;
use crate::monitor::Monitor;
use crate::spec::{Answers, Order};
use crate::text::Word;
use std::ops::Range;
use std::sync::Arc;

/// Between the answers at a page's foot and the rule over them, in points.
const UNDER_FOOTER_RULE: f32 = 7.0;

#[derive(Default)]
pub struct Body {
    pub pages: Vec<Page>,
    pub divisions: Vec<Division>,
    /// By puzzle, where the book has hints.
    pub hint_pages: Vec<usize>,
}

impl Body {
    pub fn arrange(
        manuscript: &Manuscript,
        plan: &Plan,
        hints: Option<&Content>,
        monitor: &Monitor,
    ) -> Result<Self> {
        let book = &manuscript.book;
        let setter = Setter::new(book, plan, monitor);
        let mut body = Self::default();
        if let Some(rules) = matter::sheet_rules(book, &manuscript.title.text, plan)? {
            body.add_bare(setter, &rules)?;
        }
        for section in 0..manuscript.sections.len() {
            body.add_section(manuscript, plan, setter, section)?;
            if book.parts.answers == Answers::Section {
                let division = body.add_answers(manuscript, plan, setter, Some(section))?;
                body.divisions[section].divisions.push(division);
            }
        }
        if let Some(hints) = hints {
            body.turn_to_recto(plan.has_openings());
            body.add_hints(manuscript, setter, hints)?;
        }
        if book.parts.answers == Answers::Back {
            let division = body.add_answers(manuscript, plan, setter, None)?;
            body.divisions.push(division);
        }
        Ok(body)
    }

    fn add_bare(&mut self, setter: Setter, content: &Content) -> Result<()> {
        self.pages.extend(setter.set(content)?.bodies.into_iter().map(Page::bare));
        Ok(())
    }

    fn add_hints(
        &mut self,
        manuscript: &Manuscript,
        setter: Setter,
        hints: &Content,
    ) -> Result<()> {
        let title = manuscript.book.words.get(Word::Hints);
        let first = self.pages.len();
        self.divisions.push(Division::new(title, first));
        let set = setter.set(hints)?;
        let head = Head { section: title.into(), aside: manuscript.title.text.clone() };
        self.pages.extend(
            set.bodies
                .into_iter()
                .map(|body| Page { head: Some(head.clone()), ..Page::bare(body) }),
        );
        self.hint_pages = set.entries.into_iter().map(|page| first + page).collect();
        Ok(())
    }

    fn turn_to_recto(&mut self, needed: bool) {
        if needed && self.pages.len() % 2 == 1 {
            self.pages.push(Page::default());
        }
    }

    fn add_section(
        &mut self,
        manuscript: &Manuscript,
        plan: &Plan,
        setter: Setter,
        section: usize,
    ) -> Result<()> {
        let book = &manuscript.book;
        let puzzles = manuscript.sections[section].clone();
        self.turn_to_recto(plan.has_openings());
        let mut division = Division {
            puzzles: puzzles.clone(),
            ..Division::new(manuscript.section_title(section), self.pages.len())
        };
        if plan.has_openings() && manuscript.sections.len() > 1 {
            self.add_bare(setter, &matter::section_opening(manuscript, section))?;
        }
        let mut page_of = Vec::with_capacity(puzzles.len());
        for (run, tilings) in plan.runs.iter().filter(|(run, _)| run.section == section) {
            for first in run.puzzles.clone().step_by(tilings.puzzles.count) {
                let on_page = first..run.puzzles.end.min(first + tilings.puzzles.count);
                // The back of a verso is no hiding place: it has just been read.
                self.turn_to_recto(book.parts.answers == Answers::Overleaf);
                page_of.extend(on_page.clone().map(|_| self.pages.len()));
                self.add_puzzles(manuscript, plan, &division.title, tilings, on_page);
            }
        }
        let mut start = puzzles.start;
        let levels = manuscript.puzzles[puzzles.clone()].chunk_by(|a, b| a.level == b.level);
        for alike in levels.filter(|_| book.sections[section].order == Order::Ramp) {
            let level = alike[0].level;
            let range = start..start + alike.len();
            let entry = Division::new(book.words.get(level), page_of[start - puzzles.start]);
            start = range.end;
            division.divisions.push(Division { level: Some(level), puzzles: range, ..entry });
        }
        self.divisions.push(division);
        Ok(())
    }

    fn add_puzzles(
        &mut self,
        manuscript: &Manuscript,
        plan: &Plan,
        title: &str,
        tilings: &Tilings,
        puzzles: Range<usize>,
    ) {
        let book = &manuscript.book;
        let slots = |tiling: &Arc<Tiling>| -> Vec<Slot> {
            let slot = |(at, puzzle)| Slot {
                puzzle,
                tiling: tiling.clone(),
                corner: tiling.corner(at),
                upside_down: false,
            };
            puzzles.clone().enumerate().map(slot).collect()
        };
        let head = Some(running_head(manuscript, plan, title, &puzzles));
        let mut page = Page { body: None, slots: slots(&tilings.puzzles), head };
        if let (Answers::Footer, Some(strip)) = (book.parts.answers, &tilings.answers) {
            let body = plan.master.body_size();
            let tile = strip.tile_size();
            let mut divider = Frame::new(body);
            let y = body.height - strip.height() - plan.master.pt(UNDER_FOOTER_RULE);
            divider.rule(Point::new(Length::ZERO, y), body.width, book.style.hairline());
            page.body = Some(divider.into());
            page.slots.extend(slots(strip).into_iter().map(|slot| {
                let corner = Point::new(
                    body.width - slot.corner.x - tile.width,
                    body.height - slot.corner.y - tile.height,
                );
                Slot { corner, upside_down: true, ..slot }
            }));
        }
        self.pages.push(page);
        if let (Answers::Overleaf, Some(tiling)) = (book.parts.answers, &tilings.answers) {
            self.pages.push(answer_page(manuscript, slots(tiling)));
        }
    }

    /// Adds the answers of one section, or of all.
    fn add_answers(
        &mut self,
        manuscript: &Manuscript,
        plan: &Plan,
        setter: Setter,
        section: Option<usize>,
    ) -> Result<Division> {
        let runs = plan
            .runs
            .iter()
            .filter(|(run, _)| section.is_none_or(|section| run.section == section));
        let pages = answer_pages(manuscript, plan, runs);
        let would_face = plan.bound
            && self.pages.len().is_multiple_of(2)
            && self.pages.last().zip(pages.first()).is_some_and(|(verso, recto)| {
                recto.slots.iter().any(|slot| verso.holds(slot.puzzle, Purpose::Puzzle))
            });
        let has_opening = would_face || (plan.has_openings() && section.is_none());
        self.turn_to_recto(has_opening);
        let division = Division::new(manuscript.book.words.get(Word::Answers), self.pages.len());
        if has_opening {
            let puzzles = section.map_or(0..manuscript.puzzles.len(), |section| {
                manuscript.sections[section].clone()
            });
            self.add_bare(setter, &matter::answers_opening(manuscript, &puzzles))?;
        }
        self.pages.extend(pages);
        Ok(division)
    }
}

/// The head of a page of puzzles, in the section called `section`.
fn running_head(
    manuscript: &Manuscript,
    plan: &Plan,
    section: &str,
    puzzles: &Range<usize>,
) -> Head {
    let title = &manuscript.title.text;
    let levels = manuscript.level_range(puzzles);
    if !plan.has_openings() || section == title {
        Head { section: section.into(), aside: levels }
    } else if manuscript.book.format.large_print || section.ends_with(&levels) {
        Head { section: section.into(), aside: title.clone() }
    } else {
        Head { section: format!("{section}  ·  {levels}"), aside: title.clone() }
    }
}
