//! Where a finding leads, now that the pages are settled.

use super::{LaidOut, Part};
use crate::finding::{Finding, Remedy, Subject};
use crate::named::Named;
use crate::spec::{BookKey, BuiltInPage, SectionKey};

impl LaidOut {
    /// The page that `subject` is on, if the book prints it.
    pub fn page_of(&self, subject: &Subject) -> Option<(Part, usize)> {
        let (manuscript, layout) = (&self.manuscript, &self.layout);
        let of_puzzle = |position: usize| Some(layout.placed.get(position)?.page);
        let page = match subject {
            Subject::Book => None,
            Subject::Page(page) => Some(*page),
            Subject::AnswerPage(page) => return Some((Part::Answers, *page)),
            Subject::Cover if self.document(Part::Cover).is_some() => {
                return Some((Part::Cover, 1));
            }
            Subject::Cover => layout.cover.as_ref().map(|_| 1),
            Subject::Title => {
                let title_page = Subject::Matter(BuiltInPage::Title.name().into());
                let places = [title_page, Subject::Cover, Subject::Page(1)];
                return places.iter().find_map(|place| self.page_of(place));
            }
            Subject::Matter(name) => layout.matter_pages.get(name).copied(),
            Subject::Section(index) => {
                let section = manuscript.sections.iter().find(|own| own.index == *index)?;
                of_puzzle(section.puzzles[0])
            }
            Subject::Puzzle(position) => of_puzzle(*position),
            Subject::Labelled(label) => {
                of_puzzle(manuscript.labels.iter().position(|own| own.to_string() == *label)?)
            }
            Subject::Hints => layout.placed.iter().find_map(|placed| placed.hint_page),
            Subject::Answers if layout.answers.is_some() => return Some((Part::Answers, 1)),
            Subject::Answers => layout.placed.iter().find_map(|placed| Some(placed.answer?.0)),
        };
        Some((Part::Interior, page?))
    }

    /// Preflight sees only ink, so it cannot tell whose grids are on a page.
    pub(super) fn with_known_grids(&self, finding: Finding) -> Finding {
        if finding.remedy != Remedy::FewerToThePage {
            return finding;
        }
        let puzzle = self.layout.placed.iter().position(|own| Some(own.page) == finding.page);
        let remedy = puzzle.map_or(BookKey::AnswersPerPage.into(), |puzzle| {
            self.manuscript.section_of(puzzle).remedy(SectionKey::PerPage)
        });
        Finding { remedy, ..finding }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::edition_with_files;

    const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><text y='50'>A</text></svg>";
    const FILES: [(&str, &str); 4] = [
        ("art.svg", SVG),
        ("own.md", "Words.\n\n[^lost]: A note."),
        ("shown.md", "- ![](art.svg)"),
        ("pl.toml", "tag = 'pl'"),
    ];
    const SECOND: &str = "count = 1\n[[book.section]]\n[[book.section]]\n";

    /// Where each finding of `rule` leads, as in `Interior 2, 1/per_page`.
    fn links(keys: &str, rule: &str) -> Vec<String> {
        let keys = format!("level = 'easy'\n{keys}");
        let edition = edition_with_files(&keys, &FILES).unwrap_or_else(|error| panic!("{error}"));
        let link = |finding: &Finding| {
            let page =
                edition.page_of(&finding.subject).map(|(part, page)| format!("{part:?} {page}, "));
            page.unwrap_or_default()
                + &match &finding.remedy {
                    Remedy::Setting { section: Some(index), keys } => {
                        format!("{index}/{}", keys[0])
                    }
                    Remedy::Setting { keys, .. } => keys.join("."),
                    other => format!("{other:?}"),
                }
        };
        edition.findings.iter().filter(|finding| finding.rule == rule).map(link).collect()
    }

    #[test]
    fn a_finding_about_a_section_leads_to_its_page_and_its_own_setting() {
        for (keys, rule, link) in [
            ("per_page = 12", "cell-size", "Interior 2, 1/per_page"),
            ("grid_width = '50mm'", "cell-size", "Interior 2, 1/grid_width"),
            ("per_page = 12\ncandidates = true", "candidates", "Interior 2, 1/per_page"),
            ("title = '40 more'", "wording", "Interior 2, 1/title"),
            ("opening = 'own.md'", "footnotes", "Interior 2, 1/opening"),
        ] {
            assert_eq!(links(&format!("{SECOND}{keys}"), rule), [link], "{keys}");
        }
    }

    #[test]
    fn sections_that_are_set_alike_each_lead_to_their_own_card() {
        let found = links(&format!("per_page = 12\n{SECOND}opening = 'page'"), "cell-size");
        assert_eq!(found, ["Interior 1, 0/per_page", "Interior 3, 1/per_page"]);
    }

    #[test]
    fn a_finding_about_a_file_leads_to_the_setting_that_brings_it_in() {
        for (keys, link) in [
            ("front_matter = ['title']\nlogo = 'art.svg'", "Interior 1, logo"),
            ("back_matter = ['art.svg']", "Interior 3, back_matter"),
            ("back_matter = ['shown.md']", "Interior 3, back_matter"),
            ("cover.picture = 'art.svg'", "Cover 1, cover.picture"),
        ] {
            assert_eq!(links(&format!("count = 1\n{keys}"), "picture"), [link], "{keys}");
        }
    }

    #[test]
    fn a_finding_leads_to_the_cover_the_answers_or_a_page_at_the_front() {
        let kdp = "printer = 'kdp'\npaper = '6x9in'";
        for (keys, rule, link) in [
            ("cover.title = '40 Puzzles'", "wording", "Cover 1, cover.title"),
            ("cover.blurb = 'Fun'", "cover", "Cover 1, cover.blurb"),
            ("front_matter = ['cover']\ncover.blurb = 'Fun'", "cover", "Interior 1, cover.blurb"),
            ("front_matter = ['notes', 'copyright']\nisbn = '1'", "isbn", "Interior 2, isbn"),
            (
                "front_matter = ['notes', 'title']\nauthor = 'Your Name'",
                "author",
                "Interior 3, author",
            ),
            (&format!("{kdp}\nanswers = 'separate'"), "answers", "Answers 1, answers"),
            (kdp, "page-count", "0/count"),
            (&format!("{kdp}\nmax_pages = 20"), "page-count", "max_pages"),
            (kdp, "frozen", "Freeze"),
        ] {
            assert_eq!(links(&format!("count = 1\n{keys}"), rule), [link], "{keys}");
        }
        let english = links("count = 1\nlanguage = 'pl.toml'\nanswers = 'separate'", "language");
        assert_eq!(english, ["Interior 1, labels", "Answers 1, labels"]);
    }
}
