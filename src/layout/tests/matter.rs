//! The pages around the puzzles: their order, their folios, and what they say.

use super::{assert_well_set, texts, words};
use crate::draw::{Destination, Frame, Item};
use crate::edition::Edition;
use crate::testing::{edition, edition_with_files};

/// All the text of a page, with hyphenated words made whole.
fn text(edition: &Edition, page: usize) -> String {
    texts(&edition.layout.pages, page).join(" ").replace("- ", "")
}

/// The pages that hold `wanted`.
fn pages_with(edition: &Edition, wanted: &str) -> Vec<usize> {
    let pages = 1..=edition.layout.pages.page_count;
    pages.filter(|&page| text(edition, page).contains(wanted)).collect()
}

/// Each line of the contents, with its page.
fn contents(edition: &Edition) -> Vec<(String, usize)> {
    let frame = (edition.layout.pages.page)(pages_with(edition, "Contents")[0]);
    let words = words(&frame);
    let mut lines = vec![];
    frame.walk(&mut |placement, item| {
        if let Item::Link(area, Destination::Page(page)) = *item {
            let title = words.iter().find(|word| placement.rect(area).contains(word.1));
            lines.push((title.unwrap().0.clone(), page));
        }
    });
    lines
}

fn has_folio(edition: &Edition, page: usize) -> bool {
    let foot = edition.layout.master.body(page).bottom();
    let words = words(&(edition.layout.pages.page)(page));
    words.iter().any(|(word, area)| area.y > foot && *word == page.to_string())
}

#[test]
fn pages_come_in_the_order_written_and_those_with_titles_are_in_the_contents() {
    let files = [
        ("first.md", "*For Ada*"),
        ("part.md", "Now the small ones."),
        ("last.md", "## Also by\n\nMore.\n\n---\n\n## About\n\n### Minor\n\nHer."),
    ];
    let keys = "count = 2\nlevel = 'easy'\nfront_matter = ['first.md', 'rules', 'title', 'belongs-to', 'contents']\n\
        back_matter = ['notes', 'notes', 'last.md']\n[[book.section]]\n[[book.section]]\nsize = 4\nopening = 'part.md'";
    let book = edition_with_files(keys, &files).unwrap();
    assert_well_set(&book);
    let first = |wanted| pages_with(&book, wanted)[0];
    let order = [
        "For Ada",
        "How to Play",
        "4 puzzles",
        "belongs to",
        "Contents",
        "Part 1",
        "Now the small",
    ];
    assert_eq!(order.map(first), [1, 2, 3, 5, 6, 7, 9]);
    let lines = contents(&book);
    let listed: Vec<(&str, usize)> =
        lines.iter().map(|(title, page)| (title.as_str(), *page)).collect();
    assert_eq!(
        listed,
        [
            ("How to Play", 2),
            ("Sudoku", 7),
            ("Sudoku 4×4", 9),
            ("Answers", 11),
            ("Notes", 13),
            ("Also by", 15),
            ("About", 16)
        ]
    );
    let with_folios: Vec<usize> = (1..=16).filter(|&page| has_folio(&book, page)).collect();
    assert_eq!(with_folios, [2, 8, 10, 12, 13, 14, 15, 16]);
}

#[test]
fn markdown_is_set_in_the_theme_with_its_emphasis_and_hangs_its_lists() {
    let page = "# T\n\nplain *slant* **heavy**\n\n9. nine\n10. ten\n    - inner\n\n| Left | Right |\n|---|--:|\n| a | 1 |\n| b | 1000 |";
    for (theme, family) in [("classic", "SourceSerif4"), ("modern", "SourceSans3")] {
        let keys = format!("theme = '{theme}'\ncount = 1\nfront_matter = 'p.md'");
        let book = edition_with_files(&keys, &[("p.md", page)]).unwrap();
        assert_well_set(&book);
        let frame = (book.layout.pages.page)(1);
        let fonts = ["plain", "slant", "heavy"].map(|word| font_of(&frame, word));
        assert_eq!(fonts, ["Regular", "It", "Semibold"].map(|face| format!("{family}-{face}")));
        let words = words(&frame);
        let area = |wanted: &str| words.iter().find(|word| word.0.trim() == wanted).unwrap().1;
        let are_level = |one: f32, other: f32| (one - other).abs() < 1.0;
        assert!(are_level(area("nine").x.to_pt(), area("ten").x.to_pt()));
        assert!(area("10.").right() < area("ten").x && area("ten").x < area("inner").x);
        assert!(are_level(area("1000").right().to_pt(), area("Right").right().to_pt()));
    }
}

fn font_of(frame: &Frame, word: &str) -> String {
    let mut name = String::new();
    frame.walk(&mut |_, item| {
        if let Item::Text(text) = item
            && text.glyphs.iter().map(|glyph| glyph.character).collect::<String>().contains(word)
        {
            name = text.font.name.clone();
        }
    });
    name
}

#[test]
fn running_text_is_hyphenated_in_its_language_but_not_in_large_print() {
    let hyphenated = |keys: &str| {
        let introduction = "Die Rätselsammlung begeistert Wochenendreisende überall. ".repeat(12);
        let book =
            edition(&format!("count = 1\npaper = 'a5'\nintroduction = '{introduction}'\n{keys}"))
                .unwrap();
        let lines = texts(&book.layout.pages, 1);
        let ends = lines.iter().filter_map(|line| line.strip_suffix('-')?.rsplit(' ').next());
        ends.map(String::from).collect::<Vec<_>>()
    };
    let breaks = [
        "Rät",
        "Rätsel",
        "Rätselsamm",
        "begeis",
        "Wochen",
        "Wochenend",
        "Wochenendrei",
        "Wochenendreisen",
        "über",
    ];
    let found = hyphenated("language = 'de'");
    assert!(
        !found.is_empty() && found.iter().all(|start| breaks.contains(&start.as_str())),
        "{found:?}"
    );
    assert_eq!(hyphenated("language = 'de'\nlarge_print = true"), [""; 0]);
}

#[test]
fn a_page_file_that_cannot_be_set_is_refused_with_its_line() {
    let long_row = format!("Text.\n\n| A |\n|---|\n| {} |", "word ".repeat(2000));
    let wide = format!("Text.\n\n{}|\n{}|", "| Unabridged ".repeat(12), "|---".repeat(12));
    for (page, line, cause) in [
        ("# T\n\nOne\ntwo 漢 three", 4, "no font has the character '漢'"),
        (&long_row, 5, "taller than the page"),
        (&wide, 3, "too wide for the page"),
    ] {
        let error =
            edition_with_files("count = 1\nback_matter = 'p.md'", &[("p.md", page)]).err().unwrap();
        let place = error.place().unwrap();
        assert_eq!((place.file.as_str(), place.line), ("p.md", line), "{error}");
        assert!(error.message().contains(cause) && !error.hints().is_empty(), "{error}");
    }
}

#[test]
fn sections_can_run_on_under_a_heading_or_with_none() {
    let starts = |opening: &str| {
        let keys = format!(
            "front_matter = 'title'\nlevel = 'easy'\ncount = 5\nopening = '{opening}'\n\
            [[book.section]]\ntitle = 'One'\n[[book.section]]\ntitle = 'Two'"
        );
        let book = edition(&keys).unwrap();
        assert_well_set(&book);
        let placed = &book.layout.placed;
        let page = placed[5].page;
        let sizes = words(&(book.layout.pages.page)(page));
        let is_headed =
            sizes.iter().any(|(word, area)| word == "Two" && area.height.to_pt() > 12.0);
        (placed[0].page, page, is_headed, book.layout.pages.page_count)
    };
    assert_eq!(
        ["page", "heading", "none"].map(starts),
        [(4, 8, false, 12), (3, 5, true, 8), (3, 4, false, 6)]
    );
}

#[test]
fn a_variant_s_rules_stand_on_its_opening_page_and_sizes_share_one_how_to_play() {
    let keys = "printer = 'kdp'\npaper = '6x9in'\nlevel = 'easy'\ncount = 2\n[[book.section]]\nsize = 4\n\
        [[book.section]]\nsize = 6\n[[book.section]]\n[[book.section]]\nkind = 'windoku'";
    let book = edition(keys).unwrap();
    assert_eq!(pages_with(&book, "shaded windows"), pages_with(&book, "Part 4"));
    assert_eq!(pages_with(&book, "every outlined box holds"), [4]);
    let rules = text(&book, 4);
    assert!(rules.contains("The 6×6 grids take the numbers 1 to 6. The 9×9 grids take"), "{rules}");
    // Each ornament has a tile for each cell of its section's grid.
    let tiles = |part: &str| {
        let mut corners = 0;
        (book.layout.pages.page)(pages_with(&book, part)[0]).walk(&mut |_, item| match item {
            Item::Shape(shape) if shape.stroke.is_none() => {
                shape.path.commands(|letter, _| corners += usize::from(letter == 'M'))
            }
            _ => {}
        });
        corners
    };
    assert_eq!(["Part 1", "Part 2", "Part 3"].map(tiles), [16, 36, 81]);
}

#[test]
fn how_to_play_fills_one_page_with_a_first_lesson() {
    for paper in ["a4", "letter", "6x9in", "a5"] {
        let book =
            edition(&format!("paper = '{paper}'\ncount = 1\nfront_matter = 'rules'")).unwrap();
        assert_eq!(book.layout.placed[0].page, 2, "{paper}");
        assert!(text(&book, 1).contains("Look for the only place"));
        let body = book.layout.master.body(1);
        let words = words(&(book.layout.pages.page)(1));
        let lowest = words.iter().map(|word| word.1.bottom()).filter(|&foot| foot < body.bottom());
        assert!(
            lowest.map(|foot| (foot - body.y) / body.height).fold(0.0, f32::max) > 0.9,
            "{paper}"
        );
    }
}

#[test]
fn hints_bring_their_techniques_even_in_large_print() {
    for keys in ["count = 2", "count = 2\nlarge_print = true", "count = 2\nprinter = 'kdp'"] {
        let book = edition(&format!("hints = true\nlevel = 'medium'\n{keys}")).unwrap();
        let page = pages_with(&book, "These are the techniques")[0];
        assert!(has_folio(&book, page) && page < book.layout.placed[0].hint_page.unwrap());
    }
    let listed = edition("hints = true\ncount = 2\nfront_matter = []").unwrap();
    assert!(pages_with(&listed, "Techniques").is_empty());
    assert!(listed.findings[0].message.contains("add \"techniques\""));
}

#[test]
fn a_book_has_no_contents_page_for_two_or_three_lines_unless_it_asks() {
    let has_contents = |keys: &str| {
        !pages_with(&edition(&format!("printer = 'kdp'\ncount = 4\n{keys}")).unwrap(), "Contents")
            .is_empty()
    };
    assert_eq!(
        ["level = 'easy'", "", "level = 'easy'\nfront_matter = 'contents'"].map(has_contents),
        [false, true, true]
    );
}

#[test]
fn a_running_head_does_not_repeat_the_title() {
    let head = |keys: &str| {
        let book = edition(&format!("level = 'easy'\ncount = 2\n{keys}")).unwrap();
        texts(&book.layout.pages, book.layout.placed[0].page)[..2].join(" | ")
    };
    let bound = "front_matter = 'title'\n";
    assert_eq!(
        head(&format!("{bound}title = 'Large Print Sudoku'\nlarge_print = true")),
        "Easy | Large Print Sudoku"
    );
    assert_eq!(head("title = 'Sudoku to Go'"), "Sudoku to Go | Easy");
    assert_eq!(head(&format!("{bound}title = 'Holiday'")), "Sudoku  ·  Easy | Holiday");
}

#[test]
fn only_a_book_printed_at_home_shows_its_seed() {
    let shows = |printer: &str| {
        let book =
            edition(&format!("count = 1\nfront_matter = 'copyright'\nprinter = '{printer}'"))
                .unwrap();
        text(&book, 1).contains("seed")
    };
    assert_eq!(["home", "kdp", "ingram", "lulu"].map(shows), [true, false, false, false]);
}

#[test]
fn a_long_table_repeats_its_headings_and_its_pages_keep_their_running_head() {
    let rows: String = (1..=50).map(|number| format!("|{number}||\n")).collect();
    let text = format!("# Times\n\n|Puzzle|Minutes|\n|-|-|\n{rows}\n# Thanks\n\nAll.");
    let keys = "count = 1\nfront_matter = ['title']\nback_matter = ['a.md', 'b.md', 'b.md']";
    let edition =
        edition_with_files(keys, &[("a.md", &text), ("b.md", "# Same\n\nText.")]).unwrap();
    assert_well_set(&edition);
    let pages = pages_with(&edition, "Minutes");
    assert!(pages.len() > 1 && pages.contains(&pages_with(&edition, "Thanks")[0]), "{pages:?}");
    assert_eq!(pages_with(&edition, "Times"), pages);
    let bookmarks = &edition.layout.pages.bookmarks;
    assert_eq!(bookmarks.iter().filter(|bookmark| bookmark.title == "Same").count(), 2);
}

fn has_remark(edition: &Edition, wanted: &str) -> bool {
    edition.findings.iter().any(|finding| finding.message.contains(wanted))
}

#[test]
fn a_class_set_carries_a_variant_s_rules_and_a_list_that_leaves_them_out_gets_a_note() {
    let keys = "kind = 'suko'\nlevel = 'easy'\ncount = 2";
    let class_set = edition(&format!("{keys}\nversions = 2")).unwrap();
    assert_eq!(pages_with(&class_set, "1 to 9")[..2], [1, 2]);
    assert!(!has_remark(&class_set, "no page gives the rules"));
    let bare = edition(&format!("{keys}\nfront_matter = []")).unwrap();
    assert!(has_remark(&bare, "no page gives the rules of this book's suko"));
}

#[test]
fn pages_that_sections_share_never_make_a_book_too_thin_for_its_printer() {
    let keys = "printer = 'kdp'\npaper = '6x9in'\nlevel = 'easy'\nper_page = 1\ncount = 2\n\
        [[book.section]]\nkind = 'diagonal'\n[[book.section]]\nkind = 'suko'\n[[book.section]]\ncount = 7";
    let made_up = edition(keys).unwrap();
    assert!(!made_up.is_rejected() && has_remark(&made_up, "2 pages for notes"));
    assert_eq!(pages_with(&made_up, "Notes"), [23, 24]);
    let thin = edition("printer = 'kdp'\npaper = '6x9in'\ncount = 4").unwrap();
    assert!(thin.is_rejected());
    let limited =
        edition("printer = 'kdp'\npaper = '6x9in'\ncount = 'fill'\nmax_pages = 12").unwrap();
    assert!(has_remark(&limited, "`max_pages` is 12, and KDP needs 24"));
}
