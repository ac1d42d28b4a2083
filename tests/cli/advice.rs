//! Advice works when it is followed.

use super::Desk;
use toml::{Table, Value};

/// Each `set KEY = VALUE` in a message, with the value as TOML reads it.
fn settings(message: &str) -> Table {
    let mut found = Table::new();
    for (key, rest) in message.split("set ").skip(1).filter_map(|advice| advice.split_once(" = ")) {
        let starts = (1..=rest.len()).rev().filter_map(|end| rest.lines().next()?.get(..end));
        let value = starts.into_iter().find_map(|text| text.parse::<Value>().ok());
        found.extend(value.filter(|_| !key.contains(' ')).map(|value| (key.into(), value)));
    }
    found
}

/// What `check` says of a book, and whether it passes.
fn check(keys: &Table) -> (String, bool) {
    let lines: String = keys.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
    let run = Desk::with_book(&lines).feed("check", "");
    (run.err, run.status == 0)
}

/// The keys of a book, once the settings that its `complaint` advises are made.
fn advised(keys: &str, complaint: &str) -> Table {
    let mut keys: Table = format!("level = 'easy'\n{keys}").parse().unwrap();
    let (message, _) = check(&keys);
    let start = message.find(complaint).unwrap_or_else(|| panic!("{keys}\n{message}"));
    let remark = message[start..].split("\nwarning").next().unwrap();
    let advice = settings(remark);
    assert!(advice.iter().any(|(key, value)| keys.get(key) != Some(value)), "{keys}\n{message}");
    keys.extend(advice);
    keys
}

#[test]
fn a_layout_that_does_not_fit_is_given_one_that_does() {
    for page in [
        "paper = 'a5'",
        "paper = 'a6'",
        "large_print = true",
        "paper = 'a5'\nanswers = 'overleaf'\nkind = 'killer'",
        "fold = 'pocket'",
    ] {
        for asked in [
            "per_page = '1x6'",
            "per_page = '9x1'",
            "per_page = 60",
            "grid_width = '30cm'",
            "grid_width = '1cm'",
            "answers_per_page = '4x9'",
        ] {
            if page.contains("overleaf") && asked.starts_with("answers") {
                continue;
            }
            let keys = advised(&format!("count = 1\n{page}\n{asked}"), "cannot be set legibly");
            let (message, passes) = check(&keys);
            assert!(passes, "{keys}\n{message}");
        }
    }
    let keys = advised("count = 1\npaper = 'a5'\nper_page = '1x6'", "in 1 column and 6 rows");
    assert_eq!(keys["per_page"].as_str(), Some("2x3"));
}

#[test]
fn small_cells_are_given_settings_that_make_them_large_enough() {
    for keys in [
        "per_page = 12",
        "grid_width = '50mm'",
        "grid_width = '45mm'\nper_page = 12",
        "paper = 'a5'\nper_page = '2x3'",
    ] {
        let keys = advised(&format!("count = 1\n{keys}"), "warning[cell-size]");
        assert_eq!(check(&keys), (String::new(), true), "{keys}");
    }
}

#[test]
fn every_narrow_margin_is_mended_at_once() {
    for book in [
        "",
        "fold = 'booklet'",
        "printer = 'kdp'\npaper = '6x9in'\ncount = 60\nper_page = 1",
        "printer = 'lulu'\ncount = 60\nper_page = 1",
    ] {
        for margins in
            ["'3mm'", "0", "{ top = '1mm', inner = '2mm' }", "{ outer = '2mm', bottom = '1in' }"]
        {
            let keys = advised(&format!("{book}\nmargins = {margins}"), "too near the edge");
            let (message, passes) = check(&keys);
            assert!(passes && !message.contains("[margins]"), "{keys}\n{message}");
        }
    }
}

#[test]
fn a_long_label_is_blamed_and_fits_at_the_length_advised() {
    let label = "A gentle warm-up for a slow Sunday morning, with tea and toast and nothing else to do all day long";
    for (key, more) in [("easy", "per_page = 4"), ("easy", ""), ("answer_page", "per_page = 4")] {
        let book = |label: &str| {
            format!("paper = 'a5'\nlevel = 'easy'\n{more}\nlabels = {{ hard = 'Tough', {key} = '{label}' }}").parse().unwrap()
        };
        let (message, _) = check(&book(label));
        assert!(message.contains(&format!("the label `{key}` is too long")), "{message}");
        let length = message.split("shorten it to ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(check(&book(&label[..length.parse().unwrap()])).1, "{message}");
    }
}

#[test]
fn a_book_too_short_for_its_printer_is_told_how_many_puzzles_to_add() {
    for keys in [
        "printer = 'kdp'",
        "printer = 'lulu'\nanswers = 'none'",
        "printer = 'kdp'\nanswers = 'none'\nper_page = 1",
        "printer = 'ingram'\nanswers = 'footer'",
    ] {
        for count in [1, 2, 5, 8] {
            let mut keys: Table =
                format!("paper = '6x9in'\nlevel = 'easy'\ncount = {count}\n{keys}")
                    .parse()
                    .unwrap();
            let (message, _) = check(&keys);
            let mut fewer_to_a_page = keys.clone();
            fewer_to_a_page.extend(settings(&message));
            assert!(fewer_to_a_page == keys || check(&fewer_to_a_page).1, "{keys}\n{message}");
            let Some((_, more)) = message.split_once(": add ") else { panic!("{keys}\n{message}") };
            keys["count"] =
                (count + more.split(' ').next().unwrap().parse::<i64>().unwrap()).into();
            assert!(check(&keys).1, "{keys}\n{message}");
        }
    }
}

#[test]
fn each_run_of_small_cells_in_a_mixed_file_gets_the_warning_on_its_own_page() {
    let desk = Desk::with_book("from = 'mixed.txt'\norder = 'file'\nper_page = 6");
    let [roomy, small] = [9, 12]
        .map(|size| desk.ok(&format!("generate --seed 1 --level easy --count 3 --size {size}")));
    let pairs = roomy.lines().zip(small.lines());
    desk.write("mixed.txt", pairs.map(|(a, b)| format!("{a}\n{b}\n")).collect::<String>());
    let report = desk.build();
    let findings = report["findings"].as_array().unwrap().iter();
    let warned: Vec<_> = findings
        .filter(|finding| finding["rule"] == "cell-size")
        .map(|finding| &finding["page"])
        .collect();
    let large = super::puzzles(&report).iter().filter(|puzzle| puzzle["size"] == 12);
    assert_eq!(warned, large.map(|puzzle| &puzzle["page"]).collect::<Vec<_>>());
    assert_eq!(warned.len(), 3);
}
