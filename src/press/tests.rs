use super::*;
use crate::draw::pdf_testing::{Sample, file};
use crate::draw::{
    Align, Colour, Document, Frame, Item, Length, Path, Picture, Point, Rect, Size, Stroke, Turn,
};
use crate::finding::{Finding, Severity};
use crate::printing::{FOLD_MARGIN, Fold};
use crate::spec::Book;
use crate::testing::{book, edition, section_of_each_kind};
use std::sync::Arc;

const TRIM: Size = Size::new(Length::inches(6.0), Length::inches(9.0));

/// Pages that each hold a black square, and whatever `spoil` does to them.
fn findings(
    printer: &str,
    size: Size,
    pages: usize,
    spoil: impl Fn(&mut Frame, &Book, usize) + Send + Sync + 'static,
) -> Vec<Finding> {
    let book = Arc::new(book(&format!("printer = '{printer}'\npaper = '6x9in'")).unwrap());
    let shared = book.clone();
    let document = Document::new(size, pages, move |number| {
        let mut page = Frame::new(size);
        page.fill(Path::rect(page.area().inset(Length::inches(1.0))), Colour::BLACK);
        spoil(&mut page, &shared, number);
        page
    });
    preflight(&document, &book, &vec![2; pages / 2], 2, &Default::default()).unwrap()
}

fn only(findings: Vec<Finding>) -> String {
    assert!(findings.len() == 1 && findings[0].severity == Severity::Error, "{findings:?}");
    findings[0].to_string()
}

fn on_page_three(spoil: fn(&mut Frame, &Book)) -> String {
    only(findings("kdp", TRIM, 24, move |page, book, number| {
        if number == 3 {
            spoil(page, book);
        }
    }))
}

fn spot() -> Path {
    Path::rect(Rect::around(Point::new(Length::inches(3.0), Length::inches(3.0)), Length::pt(9.0)))
}

#[test]
fn sound_pages_pass() {
    assert_eq!(findings("kdp", TRIM, 24, |_, _, _| {}), []);
}

#[test]
fn too_few_too_many_or_an_odd_number_of_pages_is_caught() {
    let counted = |size, pages| only(findings("kdp", size, pages, |_, _, _| {}));
    assert_eq!(
        counted(TRIM, 18),
        "error[page-count]: 18 pages, and KDP needs 24: add 12 puzzles, or set per_page = 1"
    );
    assert!(counted(TRIM, 10).ends_with("add 28 puzzles"));
    assert!(counted(TRIM, 830).contains("takes 828"));
    assert!(
        counted(Size::new(Length::inches(8.5), Length::inches(11.0)), 592).contains("takes 590")
    );
    assert!(counted(TRIM, 25).contains("even number"));
}

#[test]
fn a_trim_that_the_printer_does_not_offer_is_caught() {
    assert!(only(findings("kdp", TRIM.turned(), 24, |_, _, _| {})).starts_with("error[trim]"));
}

#[test]
fn ink_in_a_margin_is_caught_with_its_page_and_side() {
    let message = on_page_three(|page, _| {
        page.fill(Path::rect(page.area().inset(Length::inches(0.3))), Colour::BLACK)
    });
    assert!(
        message.contains("page 3: ink is too near the edge for KDP, at 0.300 in from the inner")
            && message.contains("margins = { inner = \"0.375in\" }"),
        "{message}"
    );
}

#[test]
fn small_text_thin_lines_pale_tints_and_colour_are_caught() {
    let text = on_page_three(|page, book| {
        let line = book.style.label(Length::ZERO).sized(Length::pt(6.5)).line("tiny");
        page.write(&line, page.area().centre(), Align::Left);
    });
    assert!(text.starts_with("error[text]: page 3: text is 6.5 pt"), "{text}");
    assert!(
        on_page_three(|page, _| page.stroke(spot(), Stroke::new(Length::pt(0.5), Colour::BLACK)))
            .starts_with("error[lines]")
    );
    assert!(
        on_page_three(|page, _| page.fill(spot(), Colour::BLACK.tint(0.08)))
            .starts_with("error[tints]")
    );
    assert!(
        on_page_three(|page, _| page.fill(spot(), Colour([200, 0, 0])))
            .starts_with("error[colour]")
    );
}

#[test]
fn a_run_of_blank_pages_and_ink_on_a_last_page_are_caught() {
    let blank =
        |page: &mut Frame, _: &Book, number| page.items.retain(|_| !(5..8).contains(&number));
    assert!(only(findings("kdp", TRIM, 24, blank)).starts_with("error[blank-pages]: page 5"));
    assert!(
        only(findings("ingram", TRIM, 24, |_, _, _| {})).starts_with("error[last-page]: page 24")
    );
}

#[test]
fn every_theme_passes_every_printer_with_every_kind() {
    let sections = section_of_each_kind();
    let themes = crate::draw::THEMES.iter().map(|theme| theme.0);
    for (printer, theme) in
        themes.flat_map(|theme| ["kdp", "ingram", "lulu"].map(|printer| (printer, theme)))
    {
        let keys = format!(
            "printer = '{printer}'\ntheme = '{theme}'\npaper = 'letter'\ncount = 2\nlevel = 'easy'\nhints = true\n{sections}"
        );
        let edition = edition(&keys).unwrap();
        assert!(!edition.is_rejected(), "{printer} {theme}: {:?}", edition.findings);
    }
}

/// Half a sheet: the page on its front, and the one on its back.
#[derive(Clone, Copy, Debug)]
struct Panel {
    faces: [Option<(usize, Turn)>; 2],
}

/// Each side of each sheet, as rows of the pages on it. Page `n` is `n` points wide.
fn sheets(fold: Fold, pages: usize) -> Vec<Vec<Vec<(usize, Turn)>>> {
    let size = fold.page_size(Size::new(Length::mm(210.0), Length::mm(297.0)));
    let numbered = Document::new(size, pages, move |number| {
        let mut page = Frame::new(size);
        page.place(Point::ORIGIN, Frame::new(Size::new(Length::pt(number as f32), Length::ZERO)));
        page
    });
    let imposed = impose(&numbered, fold, &[]);
    assert_eq!(
        [imposed.size.width, imposed.size.height].map(|side| side.to_mm().round()),
        [297.0, 210.0]
    );
    let side = |side| {
        let mut rows = vec![vec![]; (imposed.size.height / size.height).round() as usize];
        let sheet = (imposed.page)(side);
        assert!(sheet.ink().is_none_or(|ink| sheet.area().inset(FOLD_MARGIN).contains(ink)));
        for item in &sheet.items {
            if let Item::Group(placement, page) = item
                && let Item::Group(_, number) = &page.items[0]
            {
                let area = placement.rect(page.area());
                let row: &mut Vec<_> = &mut rows[(area.centre().y / size.height) as usize];
                assert_eq!((area.centre().x / size.width) as usize, row.len());
                row.push((number.size.width.to_pt() as usize, placement.turn));
            }
        }
        rows
    };
    (1..=imposed.page_count).map(side).collect()
}

#[test]
fn a_folded_booklet_reads_in_order_and_upright() {
    for pages in [4, 8, 20] {
        // Flipped on its short edge, a sheet's left half backs onto the other side's right.
        let sheet = |sides: &[Vec<Vec<_>>]| {
            [0, 1]
                .map(|half| Panel { faces: [Some(sides[0][0][half]), Some(sides[1][0][1 - half])] })
        };
        let stack: Vec<[Panel; 2]> = sheets(Fold::Booklet, pages).chunks(2).map(sheet).collect();
        // Folding swings every left half round behind, so those are met last, from the inside out.
        let front = stack.iter().flat_map(|[_, right]| right.faces);
        let back = stack.iter().rev().flat_map(|[left, _]| [left.faces[1], left.faces[0]]);
        assert!(front.chain(back).flatten().eq((1..=pages).map(|page| (page, Turn::NONE))));
    }
}

#[test]
fn a_folded_pocket_sheet_reads_in_order_and_upright() {
    for (sheet, rows) in sheets(Fold::Pocket, 16).into_iter().enumerate() {
        // The top row folds back, which turns it over and reverses it as seen from behind. With
        // the middle cut open, the eight panels are then a ring, read left to right all the way.
        let behind = rows[0].iter().rev().map(|&(page, turn)| (page, turn == Turn::HALF));
        let mut ring: Vec<(usize, bool)> =
            rows[1].iter().map(|&(page, turn)| (page, turn == Turn::NONE)).chain(behind).collect();
        // The front cover is the recto of a leaf, and the end panels are leaves with their backs.
        ring.rotate_left(3);
        assert!(ring.into_iter().eq((1..=8).map(|page| (sheet * 8 + page, true))));
    }
}

#[test]
fn folded_books_are_padded_to_whole_sheets_and_clear_the_unprintable_edge() {
    for (keys, pages) in [
        ("fold = 'booklet'\ncount = 5\nper_page = 1", 8),
        ("fold = 'pocket'\ncount = 6", 8),
        ("fold = 'pocket'\ncount = 6\npaper = 'letter'", 8),
    ] {
        let edition = edition(keys).unwrap();
        assert_eq!(
            (edition.layout.pages.page_count, &edition.findings[..]),
            (pages, &[][..]),
            "{keys}"
        );
    }
}

/// The findings for a book whose third and fifth pages are the user's own.
fn imported(printer: &str, instructions: &str) -> Vec<String> {
    let page = Sample::new(&[instructions]).with_fonts().first_page();
    let place = move |frame: &mut Frame, _: &Book, number| {
        if number == 3 || number == 5 {
            *frame = page.frame();
        }
    };
    findings(printer, TRIM, 24, place).iter().map(Finding::to_string).collect()
}

#[test]
fn ink_in_the_margins_of_an_imported_page_is_an_error_for_a_commercial_printer() {
    assert_eq!(imported("kdp", "1 g 0 0 432 648 re f 0 g 27 18 387 612 re f"), [""; 0]);
    assert_eq!(
        imported("kdp", "18 99 9 9 re f"),
        [
            "error[margins]: page 3: ink on page 1 of ad.pdf is too near the edge for KDP, at 0.250 in \
          from the inner edge (it needs 0.375): widen the margins in that file (and on 1 later page)"
        ]
    );
    assert!(imported("home", "0 0 9 9 re f")[0].starts_with("warning[margins]"));
}

#[test]
fn its_tints_and_hairlines_are_only_warnings_and_its_colour_a_note() {
    for (instructions, start) in [
        ("0.95 g 99 99 9 9 re f", "warning[tints]: page 3"),
        ("0.1 w 99 99 9 9 re S", "warning[lines]: page 3"),
        ("BT /F 5 Tf 99 99 Td (a) Tj ET", "error[text]: page 3"),
    ] {
        let [found] = &imported("kdp", instructions)[..] else { panic!("{instructions}") };
        let names_file = found.contains("page 1 of ad.pdf") && found.contains("that file");
        assert!(found.starts_with(start) && names_file, "{found}");
    }
    assert!(imported("kdp", "1 0 0 rg 99 99 9 9 re f")[0].starts_with("note[colour]: page 3"));
    assert_eq!(imported("home", "1 0 0 rg 99 99 9 9 re f"), [""; 0]);
}

#[test]
fn an_imported_page_is_blank_only_if_it_has_no_ink() {
    let run = |instructions: &str| {
        let page = Sample::new(&[instructions]).first_page();
        findings("kdp", TRIM, 24, move |frame, _, _| *frame = page.frame())
    };
    assert_eq!(run("99 99 9 9 re f"), []);
    assert!(only(run("1 g 99 99 9 9 re f")).starts_with("error[blank-pages]"));
}

#[test]
fn a_soft_picture_gets_one_warning_where_it_is_largest() {
    let warnings = |printer: &str, pixels: u32| {
        let inch = Frame::new(Size::new(Length::inches(1.0), Length::inches(1.0)));
        let photo = file("photo.png", crate::output::png(&inch, pixels).unwrap());
        let found = findings(printer, TRIM, 24, move |page, _, number| {
            let side = Length::inches(if number == 7 { 2.0 } else { 1.5 });
            let picture = Arc::new(Picture::load(&photo).unwrap());
            if number < 9 {
                page.items.push(Item::Picture(Rect::around(page.area().centre(), side), picture));
            }
        });
        found.iter().map(Finding::to_string).collect::<Vec<_>>()
    };
    assert_eq!(
        warnings("kdp", 300),
        [
            "warning[picture]: page 7: photo.png prints at 150 ppi, under 300 ppi: use one of 600 x 600 pixels or more"
        ]
    );
    assert!(warnings("kdp", 600).is_empty() && warnings("home", 300).is_empty());
    assert!(warnings("home", 200)[0].contains("100 ppi, under 150 ppi"));
}

#[test]
fn a_cached_rebuild_warns_of_the_same_english_words_as_a_fresh_build() {
    use crate::world::{WithCache, WithFile, World};
    let warning = |keys: &str, world: Arc<dyn World>| {
        let book = "[[book]]\nname = 'b'\nseed = 1\nlanguage = 'pl.toml'\ncount = 1\nsize = 6";
        let mut spec = crate::testing::spec(&format!("{book}\n{keys}")).unwrap();
        spec.folder.world = world;
        let book = spec.book(None, Default::default()).unwrap();
        let edition = crate::edition::Edition::compose(book, &Default::default()).unwrap();
        edition.findings.into_iter().find(|found| found.rule == "language").unwrap().message
    };
    let (rest, bytes) = (Arc::new(crate::disk::Disk), "tag = 'pl'".into());
    let fresh: Arc<dyn World> = Arc::new(WithFile { rest, path: "pl.toml".into(), bytes });
    let cached = WithCache::over(fresh.clone());
    let teaching = "hints = true\nfront_matter = ['rules', 'techniques']";
    for keys in [teaching, teaching, ""] {
        let found = warning(keys, cached.clone());
        assert_eq!(found, warning(keys, fresh.clone()));
        assert_eq!(found.contains("`sudoku.rules`"), keys == teaching, "{found}");
    }
}
