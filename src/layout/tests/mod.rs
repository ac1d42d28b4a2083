mod alternate;
mod budget;
mod cover;
mod cover_contrast;
mod cover_variety;
mod edge;
mod lessons;
mod matter;
mod mixed;
mod series;
mod style;
mod title_page;

use crate::draw::{Destination, Document, Frame, Item, Length, Rect};
use crate::edition::Edition;
use crate::printing::Fold;
use crate::spec::{Answers, Arrange};
use crate::testing::{edition, section_of_each_kind, seeded};
use proptest::prelude::*;
use proptest::sample::select;

/// Each run of glyphs on one baseline, with its box on the page. A wide gap starts a new one.
fn words(page: &Frame) -> Vec<(String, Rect)> {
    let mut words = vec![];
    page.walk(&mut |placement, item| {
        let Item::Text(text) = item else { return };
        let follows = |a: &crate::draw::Glyph, b: &crate::draw::Glyph| {
            a.at.y == b.at.y
                && (b.at.x - a.at.x - text.size * text.font.advance(a.id)).abs() < text.size * 0.2
        };
        for glyphs in text.glyphs.chunk_by(follows) {
            let run = crate::draw::Text { glyphs: glyphs.to_vec(), ..text.clone() };
            let area = run.glyph_boxes().reduce(Rect::union).map(|area| placement.rect(area));
            words.extend(
                area.map(|area| (glyphs.iter().map(|glyph| glyph.character).collect(), area)),
            );
        }
    });
    words
}

fn texts(document: &Document, page: usize) -> Vec<String> {
    words(&(document.page)(page)).into_iter().map(|word| word.0).collect()
}

/// The tile that holds the grid at `area`.
fn tile(document: &Document, page: usize, area: Rect) -> Vec<String> {
    let frame = (document.page)(page);
    let mut tiles = frame.items.iter().filter_map(|item| match item {
        Item::Group(placement, tile) if placement.rect(tile.area()).contains(area) => Some(tile),
        _ => None,
    });
    words(tiles.next_back().expect("a tile at the reported box"))
        .into_iter()
        .map(|word| word.0)
        .collect()
}

fn assert_well_set(edition: &Edition) {
    let layout = &edition.layout;
    let book = &edition.manuscript.book;
    let answers = layout.answers.as_ref().unwrap_or(&layout.pages);
    for document in [Some(&layout.pages), layout.answers.as_ref()].into_iter().flatten() {
        for number in 1..=document.page_count {
            let page = (document.page)(number);
            let area = layout.master.area(number);
            assert!(
                page.ink().is_none_or(|ink| area.contains(ink)),
                "page {number}: {:?} pages {area:?}",
                page.ink()
            );
            let inks: Vec<Rect> = page
                .items
                .iter()
                .filter(|item| matches!(item, Item::Group(..)))
                .filter_map(Item::bounds)
                .collect();
            let words = words(&page);
            assert!(
                (0..inks.len()).all(|a| (0..a).all(|b| !inks[a].overlaps(inks[b]))),
                "blocks overlap on page {number}"
            );
            for (index, (word, area)) in words.iter().enumerate() {
                let other = words[..index].iter().find(|other| other.1.overlaps(*area));
                assert!(other.is_none(), "{word:?} overlaps {other:?} on page {number}");
            }
        }
    }
    let has_folios = book.numbering.versions.is_none();
    for (label, placed) in edition.manuscript.labels.iter().zip(&layout.placed) {
        let number = label.number.to_string();
        let caption = tile(&layout.pages, placed.page, placed.area);
        assert_eq!(caption[0], number);
        if let Some(date) = label.date {
            let is_at_head = book.numbering.arrange == Arrange::Together;
            let dated =
                if is_at_head { texts(&layout.pages, placed.page) } else { caption.clone() };
            assert!(dated.concat().contains(&book.words.short_date(date)), "{dated:?}");
        }
        assert_eq!(placed.answer.is_some(), book.parts.answers != Answers::None);
        if let Some(page) = placed.hint_page {
            let entry = super::manuscript::key_label(book, label.version, label.number);
            assert!(texts(&layout.pages, page).contains(&entry), "no hint {entry}");
            assert_eq!(caption.contains(&format!("Hint p. {page}")), has_folios);
        }
        let Some((page, area)) = placed.answer else { continue };
        let key = tile(answers, page, area);
        assert_eq!(key[0].rsplit(' ').next(), Some(&*number));
        let forward = match book.parts.answers {
            Answers::Separate => format!("Key p. K{page}"),
            _ => format!("Answer p. {page}"),
        };
        let has_reference = has_folios && book.parts.answers != Answers::Footer;
        assert_eq!(caption.contains(&forward), has_reference, "{caption:?}");
        if book.parts.answers == Answers::Next {
            assert_eq!(page, placed.page + 1);
            continue;
        }
        let back = format!("p. {}", placed.page);
        assert_eq!(key.iter().any(|text| text.ends_with(&back)), has_reference, "{key:?}");
        let is_bound = book.format.fold != Fold::None
            || layout.pages.bookmarks[0].title == edition.manuscript.title.text
                && layout.placed[0].page > 2;
        let faces = layout.answers.is_none() && placed.page % 2 == 0 && page == placed.page + 1;
        let is_parted = layout.copy_ends.contains(&placed.page);
        assert!(!(faces && is_bound) || is_parted, "answer {number} faces its puzzle");
    }
    assert!(book.format.max_pages.is_none_or(|most| layout.pages.page_count <= most));
    // A contents entry shows the page that it leads to, and that page is the part's first.
    let mut entries = vec![];
    for page in 1..layout.placed[0].page {
        let frame = (layout.pages.page)(page);
        let words = words(&(layout.pages.page)(page));
        frame.walk(&mut |placement, item| {
            if let Item::Link(area, Destination::Page(target)) = *item {
                let shown = words.iter().rfind(|word| placement.rect(area).contains(word.1));
                assert_eq!(shown.map(|word| word.0.clone()), Some(target.to_string()));
                entries.push(target);
            }
        });
    }
    let manuscript = &edition.manuscript;
    for part in manuscript.parts(manuscript.all()).into_iter().filter(|_| !entries.is_empty()) {
        let first = layout.placed[part[0]].page;
        // Rules may run on after an opening, and a section's own may follow its level's.
        let openings = if book.numbering.arrange == Arrange::Sections { 3 } else { 12 };
        assert!(
            (first.saturating_sub(openings)..=first).any(|page| entries.contains(&page)),
            "{entries:?} lacks {first}"
        );
    }
    assert!(
        edition.findings.iter().all(|finding| finding.rule != "text"),
        "{:?}",
        edition.findings
    );
}

fn key(
    name: &'static str,
    values: &'static [&'static str],
    chance: f64,
) -> impl Strategy<Value = String> {
    proptest::option::weighted(chance, select(values))
        .prop_map(move |value| value.map_or(String::new(), |value| format!("{name} = {value}\n")))
}

fn any_section() -> impl Strategy<Value = String> {
    let kinds = &[
        "'sudoku'",
        "'sudoku'\nsize = 4\nsymbols = 'shapes'",
        "'sudoku'\nsize = 16",
        "'twin'",
        "'suko'",
        "'killer'",
        "'samurai'",
        "'jigsaw'\nsize = 6",
    ];
    let parts = (
        key("kind", kinds, 0.8),
        key("per_page", &["1", "2", "3", "4", "6", "'2x3'"], 0.5),
        key("opening", &["'page'", "'heading'", "'none'"], 0.4),
        key("dates", &["{ from = 2027-09-22 }"], 0.2),
        1..14usize,
        "(Ågj|Wide WORDS |Ж)*",
    );
    parts.prop_map(|(kind, per_page, opening, dates, count, title)| {
        format!(
            "[[book.section]]\n{kind}{per_page}{opening}{dates}count = {count}\ntitle = '{title}'\n"
        )
    })
}

fn any_book() -> impl Strategy<Value = String> {
    let page = (
        key("paper", &["'a3'", "'a4'", "'a5'", "'a6'", "'letter'", "'6x9in'", "'8.25x6in'"], 0.9),
        key("orientation", &["'landscape'"], 0.15),
        key("margins", &["'0mm'", "'8mm'", "'25mm'", "{ inner = '30mm', top = '5mm' }"], 0.4),
        key("theme", &["'modern'", "'children'", "'ink-saving'"], 0.7),
        key(
            "answers",
            &["'section'", "'overleaf'", "'footer'", "'next'", "'separate'", "'none'"],
            0.8,
        ),
        key("answers_per_page", &["1", "4", "9"], 0.2),
        key(
            "front_matter",
            &["['title', 'copyright', 'contents', 'introduction', 'rules']", "['contents']"],
            0.6,
        ),
        key("fold", &["'booklet'", "'pocket'"], 0.15),
        key("large_print", &["true"], 0.15),
        key("hints", &["true"], 0.3),
    );
    let whole = (
        key("back_matter", &["'notes'", "['belongs-to', 'notes', 'notes']"], 0.2),
        key("max_pages", &["8", "16", "30"], 0.2),
        key("first_number", &["95", "99990"], 0.2),
        key("versions", &["2", "3"], 0.15),
    );
    (page, whole, "(Sudoku |Ågjy|Donaudampfschiff|Ω ){1,25}", proptest::collection::vec(any_section(), 1..3)).prop_map(|(keys, whole, title, sections)| {
        let keys = <[String; 10]>::from(keys).concat() + &<[String; 4]>::from(whole).concat();
        format!("{keys}level = 'easy'\ntitle = '{title}'\nsubtitle = '{title}'\nauthor = 'A. N. Ångström'\nintroduction = '{}'\n{}", title.repeat(9), sections.concat())
    })
}

#[test]
fn any_book_is_refused_clearly_or_set_without_overlaps_and_with_true_references() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(150));
    let set = std::cell::Cell::new(0);
    let outcome = runner.run(&any_book(), |keys| {
        match edition(&keys) {
            Ok(edition) => {
                assert_well_set(&edition);
                set.set(set.get() + 1);
            }
            Err(error) => prop_assert!(
                error.is_bad_request() && error.to_string().contains("help:"),
                "{}",
                error
            ),
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(set.get() >= 50, "only {} books were set", set.get());
}

#[test]
fn a_folded_book_with_no_title_page_still_shows_its_title() {
    let pages = &edition("fold = 'pocket'\ntitle = 'Trip'\ncount = 6").unwrap().layout.pages;
    assert_eq!(texts(pages, 1)[0], "Trip");
}

#[test]
fn text_that_no_page_prints_and_a_mistyped_isbn_are_pointed_out() {
    let rules = |keys| {
        edition(keys).unwrap().findings.iter().map(|finding| finding.rule).collect::<Vec<_>>()
    };
    assert_eq!(rules("subtitle = 'Unseen'"), ["front-matter"]);
    assert_eq!(rules("isbn = '978-0-306-40615-8'"), ["isbn"]);
    assert!(rules("isbn = '978-0-306-40615-7'").is_empty());
}

#[test]
fn killer_fits_in_large_print_on_office_paper() {
    for paper in ["a4", "letter"] {
        assert_well_set(
            &edition(&format!(
                "large_print = true\nkind = 'killer'\nlevel = 'easy'\npaper = '{paper}'"
            ))
            .unwrap(),
        );
    }
}

#[test]
fn every_kind_is_set_with_its_defaults_on_the_usual_papers() {
    let sections = section_of_each_kind();
    for paper in ["a4", "letter", "6x9in", "a5"] {
        let keys = format!(
            "paper = '{paper}'\ncount = 3\nhints = true\nfront_matter = ['title', 'contents', 'rules', 'techniques']\n{sections}"
        );
        assert_well_set(&edition(&keys).unwrap_or_else(|error| panic!("{paper}: {error}")));
    }
}

#[test]
fn odd_counts_give_exactly_that_many_puzzles_and_a_part_filled_page_keeps_its_places() {
    for (per_page, count) in [(1, 3), (2, 7), (4, 9), (6, 13)] {
        let edition =
            edition(&format!("per_page = {per_page}\ncount = {count}\nlevel = 'easy'")).unwrap();
        assert_well_set(&edition);
        let placed = &edition.layout.placed;
        assert_eq!((placed.len(), placed[count - 1].page), (count, count.div_ceil(per_page)));
        assert_eq!(placed[count - 1].area, placed[0].area);
    }
}

#[test]
fn a_long_book_gets_front_matter_unasked_and_a_few_sheets_get_none() {
    assert_eq!(edition("count = 12").unwrap().layout.placed[0].page, 1);
    let long = &edition("count = 60\nauthor = 'Ada'").unwrap().layout;
    let headings: Vec<String> =
        (1..5).map(|page| texts(&long.pages, page).swap_remove(0)).collect();
    assert_eq!(
        (long.placed[0].page, headings),
        (5, ["Sudoku", "Sudoku", "Contents", "How to Play"].map(String::from).to_vec())
    );
    assert!(texts(&long.pages, 2).contains(&"© Ada. All rights reserved.".into()));
    assert_eq!(texts(&long.pages, 19).last().unwrap(), "19");
}

#[test]
fn large_print_has_nothing_under_18_pt_and_only_its_own_face() {
    let pages = &edition("large_print = true\ncount = 12\nhints = true\nauthor = 'Ada'")
        .unwrap()
        .layout
        .pages;
    for page in 1..=pages.page_count {
        (pages.page)(page).walk(&mut |_, item| {
            if let Item::Text(text) = item {
                assert!(
                    text.size >= Length::pt(18.0)
                        && text.font.name.starts_with("AtkinsonHyperlegible"),
                    "page {page}"
                );
            }
        });
    }
}

#[test]
fn the_techniques_chapter_shows_just_what_the_book_needs_in_its_language() {
    let edition =
        edition("requires = 'x-wing'\ncount = 1\nlanguage = 'de'\nfront_matter = ['techniques']")
            .unwrap();
    let printed: Vec<String> = (1..edition.layout.placed[0].page)
        .flat_map(|page| texts(&edition.layout.pages, page))
        .collect();
    let words = &edition.manuscript.book.words;
    let steps = edition.manuscript.puzzles[0].solved.tutor().unwrap().steps();
    for technique in crate::kinds::default_kind().ladder() {
        let is_needed = steps.iter().any(|step| step.technique == technique);
        assert_eq!(
            printed
                .iter()
                .any(|text| Some(text.as_str())
                    == words.find(&crate::named::normalise(technique.name))),
            is_needed,
            "{technique}"
        );
    }
}

#[test]
fn small_cells_get_a_warning_that_names_the_setting() {
    let findings = edition("per_page = 12").unwrap().findings;
    assert!(
        findings
            .iter()
            .any(|finding| finding.rule == "cell-size"
                && finding.message.contains("set per_page = 6"))
    );
}

#[test]
fn a_diagram_numbers_its_rows_and_columns_outside_the_grid() {
    let edition =
        edition("count = 1\nclues = 70\nlevel = 'easy'\nfront_matter = ['techniques']").unwrap();
    let words = words(&(edition.layout.pages.page)(1));
    let ruler = |along: fn(&Rect) -> Length| {
        let mut digits: Vec<_> = words.iter().filter(|word| word.0.parse::<u8>().is_ok()).collect();
        digits.sort_by(|a, b| along(&a.1).to_pt().total_cmp(&along(&b.1).to_pt()));
        let mut first: Vec<&str> = digits[..9].iter().map(|word| word.0.as_str()).collect();
        first.sort_unstable();
        first.concat()
    };
    assert_eq!([ruler(|area| area.x), ruler(|area| area.y)], ["123456789"; 2]);
}

#[test]
fn the_contents_list_a_section_of_one_level_once() {
    let edition = edition("level = 'easy'\ntitle = 'T'\nfront_matter = ['contents']").unwrap();
    assert!(!texts(&edition.layout.pages, 1).contains(&"Easy".into()));
}

#[test]
fn a_cover_is_in_colour_and_its_spine_names_the_volume() {
    let keys = "printer = 'kdp'\npaper = '6x9in'\ntheme = 'children'\nsize = 4\ncount = 120\nper_page = 1\ntitle = 'Fun'\nsubtitle = 'Two'\n[book.cover]";
    let edition = edition(keys).unwrap();
    let book = &edition.manuscript.book;
    let cover = &edition.layout.cover.as_ref().unwrap().document;
    assert!(texts(cover, 1).iter().any(|text| text.starts_with("Fun") && text.ends_with("Two")));
    let inside = &book.style.theme;
    let outside = &book.cover.as_ref().unwrap().style.theme;
    assert!(
        inside.line_colour == outside.line_colour.greyed()
            && inside.line_colour != outside.line_colour
    );
}

#[test]
fn a_hint_is_kept_as_its_text_and_drawn_only_when_its_page_is() {
    let edition = edition("count = 3\nhints = true").unwrap();
    let manuscript = &edition.manuscript;
    let monitor = Default::default();
    let plan = super::plan::from_spec(&manuscript.book).unwrap();
    let lessons = super::Lessons::new(manuscript, &monitor).unwrap();
    let hints = lessons.hints(manuscript).remove(0);
    let page = super::set::Setter::new(&manuscript.book, &plan, &monitor)
        .set(&hints)
        .unwrap()
        .bodies
        .remove(0);
    let frame = page.frame(&manuscript.book.style);
    // The page holds the only handle on each entry's glyphs.
    let entries = &frame.items[frame.items.len() - 3..];
    assert!(entries.iter().all(|entry| matches!(entry, Item::Group(_, entry) if std::sync::Arc::strong_count(entry) == 1 && entry.ink().is_some())));
}
