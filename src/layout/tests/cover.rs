//! Covers, as they are laid out.

use super::words;
use crate::draw::{Colour, Frame, Item, Length, Point, Rect};
use crate::edition::Edition;
use crate::finding::Severity;
use crate::named::Named;
use crate::spec::COVER_DESIGNS;
use crate::testing::{edition, edition_with_files, refusal};
use itertools::Itertools;

const LONG_TITLE: &str = "The Extraordinarily Big Book of Puzzles for Long Winter Evenings";

/// A KDP book of 120 easy 4x4 puzzles, one to a page.
pub fn paperback(book: &str, cover: &str) -> Edition {
    let usual =
        "printer = 'kdp'\nsize = 4\ncount = 120\nlevel = 'easy'\nper_page = 1\nanswers = 'none'";
    edition(&format!("{usual}\n{book}\n[book.cover]\n{cover}")).unwrap()
}

/// The cover's frame, and the areas of its back, its spine and its front.
pub fn parts(edition: &Edition) -> (Frame, [Rect; 3]) {
    let sheet = edition.layout.cover.as_ref().unwrap();
    let front = sheet.front;
    let spine = Rect { x: front.width, width: (front.x - front.width).max(Length::ZERO), ..front };
    ((sheet.document.page)(1), [front.size().at(Point::ORIGIN), spine, front])
}

/// The text in an area, in capitals and without spaces.
pub fn said(frame: &Frame, area: Rect) -> String {
    let within = words(frame).into_iter().filter(|(_, place)| area.contains(*place));
    within.map(|(text, _)| text).collect::<String>().replace(' ', "").to_uppercase()
}

/// The colour, size and font of each run of text in an area.
fn types(frame: &Frame, area: Rect) -> Vec<(Colour, f32, String)> {
    let mut types = vec![];
    frame.walk(&mut |placement, item| {
        if let (Item::Text(text), Some(ink)) = (item, item.bounds())
            && area.contains(placement.rect(ink))
        {
            types.push((text.colour, text.size.rounded(), text.font.name.clone()));
        }
    });
    types
}

/// The boxes of the white shapes: the cards, and the barcode's space.
pub fn whites(frame: &Frame) -> Vec<Rect> {
    let mut whites = vec![];
    frame.walk(&mut |placement, item| match item {
        // Confetti is many shapes in one path.
        Item::Shape(shape) if shape.fill == Some(Colour::WHITE) && shape.path.0.len() < 20 => {
            whites.extend(item.bounds().map(|area| placement.rect(area)))
        }
        _ => {}
    });
    whites.retain(|area| area.width > Length::inches(0.7));
    whites
}

#[test]
fn every_design_keeps_its_text_safe_and_apart_at_every_trim() {
    let formats = [
        ("printer = 'kdp'\npaper = '4x6in'", 0.375),
        ("printer = 'kdp'\npaper = '8.5x8.5in'", 0.375),
        ("printer = 'kdp'\npaper = 'letter'\nlarge_print = true", 0.375),
        ("printer = 'lulu'\npaper = '6x9in'\nbinding = 'hardback'", 0.5),
        ("printer = 'lulu'\npaper = '9x7in'\nbinding = 'coil'", 0.5),
    ];
    let blurb = "Some *kind* words about it. ".repeat(6);
    for (design, _) in COVER_DESIGNS {
        for (format, safety) in formats {
            for title in ["Suko", LONG_TITLE] {
                let keys = format!(
                    "{format}\nsize = 4\ncount = 3\ntitle = '{title}'\nsubtitle = 'For quiet hours'\nauthor = 'An Author'
                     [book.cover]\ndesign = '{design}'\nvolume = 12\nblurb = '{blurb}'"
                );
                let (frame, [back, _, front]) = parts(&edition(&keys).unwrap());
                let safe = [back, front].map(|side| side.inset(Length::inches(safety)));
                let whites = whites(&frame);
                let count =
                    |side: Rect| whites.iter().filter(|white| side.contains(**white)).count();
                assert_eq!(
                    (count(back), count(front)),
                    (2, 1),
                    "cards and the barcode's space: {keys}"
                );
                // A letter in its own colour is a word here, and a card has digits on it.
                let is_on_card = |place: &Rect| whites.iter().any(|white| white.contains(*place));
                let all = words(&frame);
                let text: Vec<_> = all
                    .iter()
                    .filter(|(word, place)| word.len() > 1 || !is_on_card(place))
                    .collect();
                for (index, (word, place)) in text.iter().enumerate() {
                    assert!(safe.iter().any(|side| side.contains(*place)), "{word}: {keys}");
                    let others = text[..index].iter().filter(|(other, _)| other.len() > 1);
                    let mut taken = others.map(|(_, area)| area).chain(&whites);
                    assert!(!taken.any(|area| area.overlaps(*place)), "{word}: {keys}");
                }
                let front = said(&frame, front);
                for wanted in [title, "For quiet hours", "An Author", "12"] {
                    assert!(
                        front.contains(&wanted.replace(' ', "").to_uppercase()),
                        "{wanted}: {keys}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_kind_is_shown_on_the_front_and_the_back_even_in_large_print() {
    for &kind in crate::kinds::KindRef::all() {
        let (own, kind) = (crate::testing::keys_of(kind), kind.id());
        let keys = format!(
            "printer = 'kdp'\npaper = 'letter'\n{own}count = 1\nlevel = 'easy'\nanswers = 'none'\n"
        );
        let is_large = ["sudoku", "jigsaw", "word-search", "criss-cross"].contains(&kind);
        let large = if is_large { "large_print = true" } else { "" };
        let (frame, [back, _, front]) =
            parts(&edition(&format!("{keys}{large}\n[book.cover]")).unwrap());
        for side in [back, front] {
            let is_card =
                |white: &Rect| side.contains(*white) && white.height > Length::inches(1.5);
            assert!(whites(&frame).iter().any(is_card), "{kind}");
            let least = if large.is_empty() { 7.0 } else { 18.0 };
            assert!(types(&frame, side).iter().all(|&(_, size, _)| size >= least), "{kind}");
        }
    }
}

#[test]
fn a_front_says_nothing_twice() {
    for (design, _) in COVER_DESIGNS {
        for texts in ["title = '120 Large Print Sudoku'\nsubtitle = 'Easy'", "title = 'Sudoku'"] {
            let book =
                format!("paper = 'letter'\nlarge_print = true\nsymbols = 'letters'\n{texts}");
            let (frame, [.., front]) = parts(&paperback(&book, &format!("design = '{design}'")));
            let front = said(&frame, front);
            for once in ["120", "EASY", "LARGEPRINT", "SUDOKU"] {
                assert_eq!(front.matches(once).count(), 1, "{design}: {once} in {front}");
            }
        }
    }
}

#[test]
fn the_count_comes_before_a_title_only_if_the_title_reads_on_from_it() {
    for (keys, wanted) in [
        ("title = 'Large Print Sudoku'", "LARGEPRINTSUDOKU3PUZZLES"),
        ("title = 'Big Book of Puzzles'", "BIGBOOKOFPUZZLES3PUZZLES"),
        ("title = 'Large Print Sudoku Puzzles'", "3LARGEPRINTSUDOKUPUZZLES"),
        ("title = 'Puzzles for Gran'", "3PUZZLESFORGRAN"),
        ("title = '3 Large Print Sudoku'", "3LARGEPRINTSUDOKU"),
        ("title = 'Omas Rätsel'\nlanguage = 'de'", "OMASRÄTSEL3RÄTSEL"),
        ("title = 'Sudoku géant'\nlanguage = 'fr'", "SUDOKUGÉANT3GRILLES"),
    ] {
        let keys = format!("count = 3\nsize = 4\n{keys}\ncover.design = 'bold'");
        let (frame, [.., front]) = parts(&edition(&keys).unwrap());
        assert!(said(&frame, front).starts_with(wanted), "{}", said(&frame, front));
    }
}

#[test]
fn a_band_runs_round_the_book_at_one_height_and_no_text_crosses_its_edge() {
    for (design, colour) in [("bold", Colour::BLACK), ("playful", Colour([0xff, 0xd9, 0x3b]))] {
        let bands = |book: &str, cover: &str| {
            let (frame, sides) = parts(&paperback(book, &format!("design = '{design}'\n{cover}")));
            let is_band = |item: &&Item| {
                // Confetti is many shapes in one path.
                matches!(item, Item::Shape(shape) if shape.fill == Some(colour) && shape.path.0.len() < 150)
            };
            let bands = frame.items.iter().filter(is_band).filter_map(Item::bounds);
            (Vec::from_iter(bands.filter(|band| band.width > sides[0].width)), frame, sides)
        };
        // The barcode sets its height on the first, and the front's text on the second.
        for format in ["paper = '5x8in'", "paper = 'letter'\nlarge_print = true"] {
            let (found, frame, [back, spine, front]) =
                bands(&format!("{format}\nauthor = 'An Author'"), "volume = 2");
            let [band] = found[..] else { panic!("{design}: {found:?}") };
            assert!(band.x < back.x && band.right() > front.right(), "{design}");
            assert!(band.bottom() > front.bottom() && said(&frame, band).contains("ANAUTHOR"));
            assert!(said(&frame, spine).contains("ANAUTHOR"), "{design}");
            for place in words(&frame).into_iter().map(|word| word.1).chain(whites(&frame)) {
                assert!(band.contains(place) || !band.overlaps(place), "{design}: {place:?}");
            }
        }
        let (found, ..) = bands("paper = '6x9in'\ntitle = '120 Easy Sudoku'", "");
        assert!(found.is_empty(), "the front has nothing for a band, so the back has none");
    }
}

#[test]
fn a_front_that_is_full_keeps_its_band_to_itself() {
    let goes_round = |words: usize| {
        let keys = format!(
            "printer = 'kdp'\npaper = '4x6in'\nsize = 4\ncount = 2\nauthor = 'Me'
             [book.cover]\ndesign = 'bold'\nsubtitle = '{}'",
            "Some words. ".repeat(words)
        );
        let (frame, [back, ..]) = parts(&edition(&keys).ok()?);
        let is_black =
            |item: &&Item| matches!(item, Item::Shape(shape) if shape.fill == Some(Colour::BLACK));
        Some(
            frame
                .items
                .iter()
                .filter(is_black)
                .filter_map(Item::bounds)
                .any(|band| band.x < back.x),
        )
    };
    let outcomes = (40..400).step_by(20).map_while(goes_round).dedup();
    assert_eq!(Vec::from_iter(outcomes), [true, false]);
}

#[test]
fn volumes_differ_only_in_colour_and_number_and_each_has_a_spine() {
    let book = "paper = 'letter'\nlarge_print = true\ntitle = 'Big Sudoku'\nauthor = 'An Author'";
    let looks = [(1, "#17365d"), (2, "#f0a500"), (3, "#2a9d5c")].map(|(volume, colour)| {
        let edition = paperback(book, &format!("volume = {volume}\ncolour = '{colour}'"));
        let is_deepened =
            edition.findings.iter().any(|finding| finding.message.contains("text_colour"));
        assert_eq!(is_deepened, volume == 2);
        let (frame, [_, spine, front]) = parts(&edition);
        assert_eq!(said(&frame, spine), format!("ANAUTHORBIGSUDOKU{volume}"));
        assert!(said(&frame, front).contains(&format!("VOLUME{volume}")));
        assert!(types(&frame, spine).iter().all(|&(_, size, _)| (7.0..18.0).contains(&size)));
        [spine, front].map(|area| types(&frame, area))
    });
    assert!(looks[0] == looks[1] && looks[1] == looks[2]);
}

#[test]
fn the_spine_takes_the_user_s_words_or_none_and_warns_when_it_cuts_them() {
    let long = "word ".repeat(60);
    for (text, wanted, is_cut) in
        [("My Spine", "MYSPINE", false), ("", "", false), (&*long, "…", true)]
    {
        let edition =
            paperback("paper = '6x9in'\nauthor = 'An Author'", &format!("spine_text = '{text}'"));
        let (frame, [_, spine, _]) = parts(&edition);
        let found = said(&frame, spine);
        assert!(if is_cut { found.ends_with(wanted) } else { found == wanted }, "{found}");
        let warns = edition.findings.iter().any(|finding| finding.severity == Severity::Warning);
        assert_eq!(warns, is_cut);
    }
}

#[test]
fn stars_in_the_blurb_are_emphasis_and_all_else_is_as_typed() {
    let edition = paperback(
        "paper = '6x9in'",
        r"blurb = '# A *gentle* and **sure** [start](x): 2 \* 3 * 4, a_b_c _d_ 5*6*7'",
    );
    let (frame, [back, ..]) = parts(&edition);
    assert!(said(&frame, back).contains("#AGENTLEANDSURE[START](X):2*3*4,A_B_C_D_5*6*7"));
    let fonts: Vec<String> = types(&frame, back).into_iter().map(|(.., font)| font).collect();
    for font in ["SourceSerif4-It", "SourceSerif4-Semibold"] {
        assert_eq!(fonts.iter().filter(|own| *own == font).count(), 1, "{fonts:?}");
    }
}

#[test]
fn a_design_file_sets_its_rows_and_takes_the_rest_from_classic() {
    let with = |design: &str| {
        let keys = "printer = 'kdp'\npaper = '6x9in'\ncount = 2\nauthor = 'Me'\n[book.cover]\ndesign = 'mine.toml'";
        edition_with_files(keys, &[("mine.toml", design)])
    };
    let edition =
        with("[front]\nrows = [{ show = 'author', size = 10, colour = '#00ff00' }]").unwrap();
    let (frame, [back, _, front]) = parts(&edition);
    assert_eq!(types(&frame, front), [(Colour([0, 255, 0]), 43.2, "SourceSans3-Regular".into())]);
    assert!(said(&frame, back).contains("ANSWERSINCLUDED"));
    for (design, wanted) in [
        ("[front]\nrows = [{ show = 'titel' }]", "did you mean `title`"),
        ("[front]\nrows = [{ size = 3 }]", "does not say what it shows"),
        ("[back]\nplate = 'mauve'", "\"highlight\""),
        ("[front]\nrows = [{ show = 'puzzle', tilt = 45 }]", "from 0 to 15"),
        ("[front]\nrows = [{ show = 'puzzle', puzzles = 0 }]", "from 1 to 9"),
        ("[spine]\nfnot = 'bold'", "did you mean `font`"),
    ] {
        let error = with(design).err().unwrap().to_string();
        assert!(error.contains(wanted) && error.contains("mine.toml"), "{error}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_fix() {
    let kdp = "printer = 'kdp'\npaper = '6x9in'\n";
    for (keys, wanted) in [
        ("[book.cover]\ndesign = 'bolt'".into(), "did you mean `bold`"),
        (format!("{kdp}[book.cover]\nbarcode = true"), "set `isbn`"),
        (
            format!("{kdp}isbn = '978-0-306-40615-8'\n[book.cover]\nbarcode = true"),
            "fails an ISBN's check",
        ),
        (
            "[book.cover]\npicture = 'a.png'\nwrap_picture = 'b.png'".into(),
            "covers the front and the back",
        ),
        (
            format!("{kdp}isbn = '4006381333931'\n[book.cover]\nbarcode = true"),
            "fails an ISBN's check",
        ),
        ("front_matter = ['title', 'cover']".into(), "only be the first page"),
        (format!("{kdp}front_matter = ['cover']"), "a file of its own"),
        (format!("{kdp}[book.cover]\nblurb = '{}'", "Many words. ".repeat(900)), "does not fit"),
        (format!("{kdp}binding = 'coil'"), "`printer` to `home` or `lulu`"),
        ("fold = 'booklet'\nbleed = true".into(), "no bleed"),
    ] {
        let error = refusal(&keys);
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn no_art_stops_on_a_fold_of_an_ingram_cover() {
    for (design, _) in COVER_DESIGNS {
        let keys = format!(
            "printer = 'ingram'\npaper = '6x9in'\ncount = 2\nauthor = 'Me'\n[book.cover]\nspine = '0.1in'\ndesign = '{design}'"
        );
        let (frame, [_, spine, _]) = parts(&edition(&keys).unwrap());
        let folds = spine.inset(Length::inches(-0.12));
        for ink in frame.items[1..].iter().filter_map(Item::bounds) {
            let runs_across = ink.x < folds.x && ink.right() > folds.right();
            assert!(runs_across || !ink.overlaps(folds), "{design}: {ink:?}");
        }
    }
}

#[test]
fn what_a_cover_cannot_use_is_remarked_on() {
    let remarks = |keys: &str| {
        let findings = edition(&format!("paper = '6x9in'\ncount = 2\n{keys}")).unwrap().findings;
        findings
            .iter()
            .filter(|found| found.rule == "cover")
            .map(|found| found.message.clone())
            .collect::<String>()
    };
    assert!(remarks("[book.cover]\nblurb = 'Hi'").ends_with("no place for `blurb`"));
    assert!(
        remarks("printer = 'lulu'\nbinding = 'coil'\n[book.cover]\nspine_text = 'Hi'")
            .starts_with("a coil book has no spine")
    );
}

#[test]
fn the_barcode_s_space_stays_on_a_narrow_back_and_a_long_title_leads_the_spine() {
    let narrow = edition(
        "printer = 'lulu'\nbinding = 'coil'\npaper = '4.25x6.875in'\ncount = 2\n[book.cover]",
    );
    let (frame, [back, _, front]) = parts(&narrow.unwrap());
    assert!(whites(&frame).iter().all(|&white| back.contains(white) || front.contains(white)));

    let book = format!("paper = '5x8in'\nauthor = 'An Author'\ntitle = '{LONG_TITLE}'");
    let (frame, [_, spine, _]) = parts(&paperback(&book, "spine = '0.4in'"));
    let [(_, author, _), (_, title, _)] = types(&frame, spine)[..] else { panic!("two texts") };
    assert!(author < title, "{author} {title}");
}

#[test]
fn a_cover_that_is_a_page_keeps_to_no_margins_but_clears_a_coil() {
    for keys in ["binding = 'coil'", "bleed = true", "versions = 2\nbinding = 'coil'"] {
        let keys = format!(
            "count = 2\npaper = 'a6'\nfront_matter = ['cover']\n{keys}\n[book.cover]\ndesign = 'playful'"
        );
        let edition = edition(&keys).unwrap();
        assert!(
            edition.findings.iter().all(|found| found.rule != "margins"),
            "{:?}",
            edition.findings
        );
        let least = Length::inches(if keys.contains("coil") { 0.75 } else { 0.25 });
        assert!(words(&(edition.layout.pages.page)(1)).iter().all(|(_, place)| place.x >= least));
    }
}
