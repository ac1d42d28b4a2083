use super::mix::Mix;
use super::*;
use crate::draw::Length;
use crate::kinds::ClueCount;
use crate::kinds::Level::{self, *};
use crate::named::Named;
use crate::testing::{book, first_book, refusal, seeded, spec};
use crate::text::{Word, Words};
use proptest::prelude::*;

fn quotas(section: &Section) -> Vec<(Level, usize)> {
    section.quotas(section.usual_mix())
}

#[test]
fn an_unknown_key_gets_its_line_a_marker_and_a_suggestion() {
    let expected = "error: unknown key `per_pgae`\n --> books.toml:4:1\n  |\n4 | per_pgae = 4\n  | ^^^^^^^^\n  |\n  = help: did you mean `per_page`?";
    assert_eq!(refusal("per_pgae = 4"), expected);
}

#[test]
fn a_bad_request_is_refused_with_its_place_its_cause_and_a_fix() {
    for (keys, wanted) in [
        ("clues = 16", "at least 17"),
        ("clues = 30\nsymmetry = 'quarter-turn'", "ask for 29"),
        ("clues = [30, 26]", "runs backwards"),
        ("clues = 81", "no blank"),
        ("blanks = 0.55", "percent sign"),
        ("blanks = '95%'", "at least 17"),
        ("mix = { easy = 0, hard = 0 }", "weight above 0"),
        ("mix = { eazy = 1 }", "did you mean `easy`"),
        ("level = 'hard'\nmix = { easy = 1 }", "cannot both be set"),
        ("size = 4\nlevel = 'expert'", "it comes in easy"),
        ("level = 'beyond'", "there is no beyond"),
        ("size = 7", "4, 6, 8, 9, 10, 12 or 16"),
        ("size = 12\nsymbols = 'shapes'", "use letters"),
        ("kind = 'suko'\nclues = 5", "means nothing for suko"),
        ("requires = 'trial'", "require naked-single"),
        ("requires = 'x-wing'\nlevel = 'easy'", "makes every puzzle expert"),
        ("paper = 'a6'\nper_page = 40", "set per_page = "),
        ("answers_per_page = 300", "set answers_per_page = "),
        ("grid_width = '30cm'", "set grid_width = "),
        ("margins = 12", "add the unit"),
        ("margins = '20cm'", "no room"),
        ("margins = '-3mm'", "from 0 to"),
        ("paper = '6x9'", "no unit"),
        ("count = 20001", "limit of 20,000"),
        ("count = 1000000000000000000", "limit of 20,000"),
        ("count = -1", "1 or more"),
        ("count = nan", "1 or more"),
        ("count = '1.000'", "whole number"),
        ("per_page = '9999999999x9999999999'", "set per_page"),
        ("title = “Mine”", "curly quotes"),
        (r#"from = "C:\Users\me\puzzles.txt""#, "forward slashes"),
        (r#"from = "C:\temp\new.txt""#, "forward slashes"),
        ("paper = a4", "need quotes"),
        ("title = '数独'", "U+6570"),
        ("labels = { answers = '漢' }", "in `answers`"),
        ("labels = { answer_page = 'p. {pgae}' }", "no placeholder"),
        ("theme = 'modren'", "did you mean `modern`"),
        ("pattern = 'haert'", "did you mean `heart`"),
        ("fonts = 'Cargo.toml'", "not a font"),
        ("large_print = true\nper_page = 12", "`large_print` demands"),
        ("printer = 'kdp'\nfold = 'booklet'", "single pages"),
        ("difficulty = 'hard'", "did you mean `level`"),
        ("mix = { easy = 30% }", "leave out the `%`"),
        ("[[section]]", "[[book.section]]"),
        ("[book.cover]\ncount = 1", "above the `[book.cover]` line"),
        ("[book.cover]\ncolour = 'white'\ntext_color = '#eee'", "would not show"),
        ("pattern = 'heart'\nclues = 'minimal'", "way of digging"),
        ("Count = 1\ncount = 2", "set twice"),
        ("[[book.section]]\npaper = 'a5'", "for a whole book"),
        ("[[book.section]]\nid = 'a'\n[[book.section]]\nid = 'a'", "two sections"),
    ] {
        let message = refusal(keys);
        assert!(
            message.contains(wanted)
                && message.contains("--> books.toml:")
                && message.contains('^'),
            "{keys}\n{message}"
        );
    }
}

#[test]
fn a_name_must_be_a_plain_file_name_that_no_other_book_uses() {
    for name in ["../up", "a/b", r"a\b", "C:", "con", "LPT1.x", ".hidden", "dot.", ""] {
        assert!(
            spec(&format!("[[book]]\nname = '{name}'"))
                .unwrap_err()
                .to_string()
                .contains("plain file name"),
            "{name}"
        );
    }
    for second in ["Mine", "mine-cover"] {
        assert!(spec(&format!("[[book]]\nname = 'mine'\n[[book]]\nname = '{second}'")).is_err());
    }
}

#[test]
fn the_nearest_setting_wins_and_replaces_its_rivals() {
    let text = "[defaults]\ntitle = 'For all'\nlevel = 'hard'\nclues = 30\ncount = 8\nsize = 6
        [[book]]\nname = 'a'\nmix = { easy = 1, expert = 1 }
        [[book.section]]\nblanks = '50%'
        [[book.section]]\nkind = 'suko'
        [[book.section]]\nsize = 9\nrequires = 'x-wing'\npattern = 'heart'\ncount = 2";
    let book = first_book(text).unwrap();
    let [first, suko, last] = &book.sections[..] else { panic!() };
    assert_eq!(
        (quotas(first), first.clues),
        (vec![(Easy, 4), (Expert, 4)], Some(ClueCount::Between(18, 18)))
    );
    assert_eq!((quotas(suko), suko.board.size, suko.clues), (vec![(Easy, 8)], 3, None));
    assert_eq!((quotas(last), last.clues), (vec![(Expert, 2)], None));
    assert_eq!(
        self::book("requires = 'x-wing'\n[[book.section]]\nkind = 'suko'").unwrap().sections[0]
            .requires,
        None
    );
    assert_eq!(
        (
            book.title(book.sections.iter().map(|section| section.board.kind)).text.as_str(),
            &first.title
        ),
        ("For all", &None)
    );
}

#[test]
fn a_book_s_labels_cover_and_margins_add_to_the_defaults() {
    let text = "[defaults]
        labels = { suko = 'Totals', answers = 'Keys' }
        margins = '10mm'
        cover = { spine = '1in', blurb = 'Old' }
        [[book]]
        name = 'b'
        labels = { answers = 'Solutions' }
        margins = { inner = '20mm' }
        cover = { blurb = 'New' }";
    let book = first_book(text).unwrap();
    assert_eq!(
        ["suko", "answers"].map(|key| book.words.find(key).unwrap()),
        ["Totals", "Solutions"]
    );
    assert_eq!(
        [book.format.margins.top, book.format.margins.inner]
            .map(|side| side.unwrap().to_mm().round()),
        [10.0, 20.0]
    );
    let cover = book.cover.unwrap();
    assert_eq!(
        (cover.spine, cover.blurb.map(|blurb| blurb.text)),
        (Some(Length::inches(1.0)), Some("New".into()))
    );
}

#[test]
fn unset_there_are_twelve_puzzles_spread_evenly_and_a_mix_alone_holds_counts() {
    assert_eq!(
        quotas(&book("").unwrap().sections[0]),
        [(Easy, 3), (Medium, 3), (Hard, 3), (Expert, 3)]
    );
    assert_eq!(
        quotas(&book("mix = { hard = 5, easy = 2 }").unwrap().sections[0]),
        [(Easy, 2), (Hard, 5)]
    );
    assert_eq!(
        quotas(&book("count = 3").unwrap().sections[0]),
        [(Easy, 1), (Medium, 1), (Hard, 1)]
    );
}

#[test]
fn values_are_read_as_people_write_them() {
    let facts = |keys| {
        let book = book(keys).unwrap();
        (
            book.format.paper,
            book.format.margins,
            book.sections[0].recipe(),
            quotas(&book.sections[0]),
            book.sections[0].per_page,
        )
    };
    let clean = facts(
        "paper = '6x9in'\nmargins = '12.5mm'\ncount = 100\nlevel = 'easy'\nsymmetry = 'quarter-turn'\nper_page = '1x2'",
    );
    for paper in ["6 x 9 in", "6×9in", "6in X 9in", "6\" x 9\""] {
        let loose = format!(
            "Paper = '{paper}'\nmargins = '12,5 MM'\ncount = '100'\nlevel = ' Easy '\nsymmetry = 'Quarter_Turn'\nper-page = '1 × 2'"
        );
        assert_eq!(facts(loose.leak()), clean);
    }
    assert_eq!(
        book("paper = 'A4'\norientation = 'landscape'").unwrap().format.paper.width,
        Length::mm(297.0)
    );
}

#[test]
fn a_label_lies_over_the_language_whatever_its_region() {
    let book = book("language = 'pt-BR'\nlabels = { answer-page = 'Ver {page}' }").unwrap();
    assert_eq!(
        (book.words.get(Easy), book.words.fill(Word::AnswerPage, &[("page", &7)]).as_str()),
        ("Fácil", "Ver 7")
    );
}

#[test]
fn english_has_a_word_for_every_key_that_a_type_can_name() {
    fn all_known<T: crate::text::WordKey>() -> bool {
        T::all().iter().all(|&key| !Words::english().get(key).is_empty())
    }
    assert!(all_known::<Word>() && all_known::<Level>() && all_known::<crate::draw::Blank>());
}

#[test]
fn writing_a_key_s_default_changes_nothing() {
    let schema = schema();
    let keys = schema["properties"]["book"]["items"]["properties"].as_object().unwrap();
    let defaults: Vec<String> = keys
        .iter()
        .filter_map(|(key, about)| Some(format!("{key} = {}\n", about.get("default")?)))
        .collect();
    assert!(
        defaults.contains(&"paper = \"a4\"\n".into()) && defaults.contains(&"count = 12\n".into())
    );
    let pdf = |keys: &str| {
        crate::testing::edition(keys)
            .unwrap()
            .pdf(crate::Part::Interior, &Default::default())
            .unwrap()
    };
    assert!(pdf(&defaults.concat()) == pdf(""));
}

#[test]
fn the_schema_and_the_manual_describe_every_key() {
    let schema = schema();
    let manual = include_str!("../../docs/spec.md");
    let book = &schema["properties"]["book"]["items"]["properties"];
    let test_kind = crate::kinds::KindRef::named("anagrams").unwrap();
    for key in [BookKeys::names(), SectionKeys::names()].concat() {
        assert!(book[key]["description"].as_str().is_some_and(|text| text.ends_with('.')), "{key}");
        let is_its_row = |line: &str| {
            line.starts_with("| `") && line.split('|').nth(1).unwrap().contains(&format!("`{key}`"))
        };
        let is_for_tests = test_kind.about().own_keys.iter().any(|own| own.name == key);
        assert!(is_for_tests || manual.lines().any(is_its_row), "{key}");
    }
}

fn odd_value() -> impl Strategy<Value = String> {
    let fixed = [
        "0",
        "-1",
        "1",
        "4",
        "17",
        "nan",
        "inf",
        "1e18",
        "1000000000000000000",
        "0x10",
        "true",
        "''",
        "[]",
        "{}",
        "[1, 2]",
        "[[]]",
        "2026-12-25",
        "{ easy = 9223372036854775807, hard = 9223372036854775807 }",
        "{ top = '1e30mm' }",
    ];
    let text = "(-?[0-9]{1,20}([.,][0-9]{0,3})?(mm|in|%|x|×|-| )?){1,2}|\\PC{0,6}|any|a6|pocket|samurai|footer|kdp|minimal";
    prop_oneof![
        proptest::sample::select(fixed.to_vec()).prop_map(String::from),
        text.prop_map(|text| toml::Value::from(text).to_string())
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_level_shrinks_as_the_count_grows(weights in proptest::collection::vec(1..60usize, 1..5), count in 1..400usize) {
        let mix = Mix(Level::ALL.iter().copied().zip(weights.clone()).collect());
        // Sainte-Laguë as it is defined: one seat at a time.
        let mut seats = vec![0usize; weights.len()];
        for _ in 0..count {
            let next = (0..seats.len()).rev().max_by(|&a, &b| (weights[a] * (2 * seats[b] + 1)).cmp(&(weights[b] * (2 * seats[a] + 1))));
            seats[next.unwrap()] += 1;
        }
        let expected: Vec<_> = Level::ALL.iter().copied().zip(seats).filter(|share| share.1 > 0).collect();
        prop_assert_eq!(mix.share(count), expected);
    }

    #[test]
    fn a_length_reads_the_same_in_any_spelling(tenths in 0..900u32, unit in "mm|MM|Mm", gap in " ?", point in "[.,]") {
        let margins = book(&format!("margins = '{}{point}{}{gap}{unit}'", tenths / 10, tenths % 10)).unwrap().format.margins;
        prop_assert!((margins.top.unwrap().to_mm() - tenths as f32 / 10.0).abs() < 1e-3);
    }

    #[test]
    fn any_value_for_any_key_is_accepted_or_refused_in_place(
        entries in proptest::collection::btree_map(proptest::sample::select([&BookKeys::names()[1..], &SectionKeys::names()].concat()), odd_value(), 1..3),
    ) {
        let keys: String = entries.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        if let Err(error) = book(&keys).and_then(|book| crate::layout::check(&book)) {
            prop_assert!(error.is_bad_request() && error.to_string().contains("--> books.toml:"), "{}", error);
        }
    }

    #[test]
    fn a_damaged_spec_is_accepted_or_refused_with_a_message(at in 0..2500usize, cut in 0..12usize, insert in "[\\[\\]{}=\"'\\\\\n.,#é“ 0-9]{0,3}") {
        let mut text = include_str!("../../books.toml").to_owned();
        let start = text.floor_char_boundary(at);
        text.replace_range(start..text.floor_char_boundary(start + cut), &insert);
        if let Err(error) = first_book(&text) {
            prop_assert!(error.to_string().contains("books.toml"), "{}", error);
        }
    }
}
