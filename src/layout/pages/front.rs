//! The order of the pages before the puzzles. They carry no running head and no folio.

use super::page::Page;
use crate::draw::Bookmark;
use crate::error::Result;
use crate::layout::manuscript::Manuscript;
use crate::layout::matter::{self, Division};
use crate::layout::plan::Plan;
use crate::layout::set::Setter;
use crate::monitor::Monitor;
use crate::spec::{Answers, FrontMatter};

#[derive(Default)]
pub struct Front {
    pub pages: Vec<Page>,
    pub bookmarks: Vec<Bookmark>,
}

impl Front {
    /// `divisions` are those of the body that follows.
    pub fn arrange(
        manuscript: &Manuscript,
        plan: &Plan,
        divisions: &[Division],
        monitor: &Monitor,
    ) -> Result<Self> {
        let book = &manuscript.book;
        let set = |matter, first_page| -> Result<Vec<Page>> {
            let Some(content) =
                matter::front_matter(matter, manuscript, plan, divisions, first_page, monitor)?
            else {
                return Ok(vec![]);
            };
            Ok(Setter::new(book, plan, monitor)
                .set(&content)?
                .bodies
                .into_iter()
                .map(Page::bare)
                .collect())
        };
        let mut front = Self::default();
        let mut contents_start = None;
        for &matter in &plan.front_matter {
            // The contents are set now for their length, and again once the page numbers are known.
            let pages = set(matter, 1)?;
            // The back of the title page is for the copyright alone.
            if front.pages.len() == 1 && plan.has_openings() && matter != FrontMatter::Copyright {
                front.pages.push(Page::default());
            }
            let number = front.pages.len() + 1;
            if matter == FrontMatter::Title {
                front.bookmarks.push(Bookmark::new(&manuscript.title.text, number));
            } else if let Some(heading) = matter.heading().filter(|_| !pages.is_empty()) {
                front.bookmarks.push(Bookmark::new(book.words.get(heading), number));
            }
            if matter == FrontMatter::Contents {
                contents_start = Some(front.pages.len());
            }
            front.pages.extend(pages);
        }
        if front.pages.len() % 2 == 1 && (plan.bound || book.parts.answers == Answers::Overleaf) {
            front.pages.push(Page::default());
        }
        if let Some(start) = contents_start {
            let pages = set(FrontMatter::Contents, front.pages.len() + 1)?;
            front.pages.splice(start..start + pages.len(), pages);
        }
        Ok(front)
    }
}
