//! Links, saved games and plain grids, and the rule that no line of a puzzle file is lost.

use super::{Desk, project, puzzles, solutions};
use serde_json::Value;

const LINE: &str =
    ".....5149.5..6.....7.41.6..94....5.67...4...35.6....21..5.21.8.....5..1.2189.....";
const SUDOKU: &str =
    "862735149154269738379418652943182576721546893586397421435621987697853214218974365";
const LOOP: &str = "...##.#..###.##.###.###..";
const BRIDGES: &str = "3=3--1.|3--3-3|H..|.H2H2.3.H|2H.H.3|.H.H.|2-5=5-2";
const GRIDS: [(&str, &str); 5] = [
    ("binary", "001011001101110010011010100101110100"),
    ("slitherlink", LOOP),
    ("bridges", BRIDGES),
    ("star-battle", ".*........*.*.......*........*...*.."),
    ("kakuro", "#########37##3619##98#89##2163##53##"),
];

fn with_cases(names: &[&str]) -> Desk {
    let desk = Desk::new();
    names.iter().for_each(|name| desk.copy(&format!("tests/data/cases/{name}"), name));
    desk
}

fn case(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/data/cases/{name}"))).unwrap()
}

/// The answers to `text`, all of which must be read.
fn solved(flags: &str, text: &str) -> Vec<String> {
    let run = Desk::new().feed(&format!("solve {flags}"), text);
    assert_eq!(run.status, 0, "{text}\n{}", run.err);
    run.out.lines().map(String::from).collect()
}

/// Checks that `text` is refused in these words, with no verdict on a puzzle that was misread.
fn refused(flags: &str, text: &str, wanted: &str) {
    let run = Desk::new().feed(&format!("solve {flags}"), text);
    assert!(run.status == 1 && run.err.contains(wanted), "{text}\n{}{}", run.out, run.err);
    assert!(!run.out.contains("multiple") && !run.out.contains("none"), "{text}\n{}", run.out);
}

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn links_are_read_alone_and_among_lines() {
    assert_eq!(solved("", &case("links-among-lines.txt")), [SUDOKU, LOOP, BRIDGES]);
    let six = "562134431256356412214563625341143625";
    assert_eq!(solved("", &case("puzzlink.txt")), [LOOP, BRIDGES, six]);
}

/// The pzpr package wrote these links, for puzzles that `generate` made.
#[test]
fn each_genre_that_has_the_rules_of_a_kind_is_read_as_that_kind() {
    for (query, kind, answer) in [
        ("starbattle/6/6/1/0gnui4g1bch4", "star-battle", "...*..*..........*..*.......*..*...."),
        ("kakuro/5/5/0flK0g04Kpdgp..0gl.Fg3E", "kakuro", "########69####8769#12#97#3948####97#"),
        (
            "factors/6/6/abnetmvn7feq6ca-18f-186a5466-1e3-3cc8",
            "calcudoku",
            "163425245361352146416532631254524613",
        ),
        ("minarism/5/5/mgogkhhhjhghlhglhl", "futoshiki", "1352451243341524231525431"),
    ] {
        let link = format!("http://pzv.jp/p.html?{query}");
        let record = records(&Desk::new().ok(&format!("grade {link} --format json"))).remove(0);
        assert!(record["kind"] == kind && record["solution"] == answer, "{record}");
        refused("", &link[..link.len() - 1], "cut short");
        refused("", &format!("{link}1"), "cut short or damaged");
    }
}

#[test]
fn a_link_may_be_to_any_mirror_editor_or_player_and_stand_among_words() {
    for link in [
        "https://pzprxs.vercel.app/p?slither/5/5/BODY",
        "https://pzplus.tck.mn/p.html?slither_edit/5/5/BODY/",
        "http://pzv.jp/p.html?m+slither/5/5/BODY",
        "puzz.link/p?type=player&slitherlink_play/5/5/BODY&ref=1",
        "https://puzz.link/p?slither%2F5%2F5%2FBODY",
        "Try [this](https://puzz.link/p?slither/5/5/BODY), or https://example.org/help.",
        "Monday's is at https://puzz.link/p?slither/5/5/BODY.",
        "7,https://puzz.link/p?slither/5/5/BODY,easy",
        r#"{"id": "9f86d081884c7d659a2feaa0c55ad015", "url": "https://puzz.link/p?slither/5/5/BODY"}"#,
    ] {
        assert_eq!(solved("", &link.replace("BODY", "a8cg7137dg7b0")), [LOOP]);
    }
}

#[test]
fn a_link_with_other_rules_or_past_the_limits_is_refused_by_name() {
    for (query, wanted) in [
        ("ripple/4/4/94g0s0v", "the rules of puzz.link's `ripple`"),
        ("slither/f/5/5/a8cg7137dg7b0", "the variant rule `f`"),
        ("slither/v:/5/5/a8cg7137dg7b0", "the variant rule `v:`"),
        ("hashi/3/3/.g2l", "a `?` for a clue"),
        ("minarism/4/4/2zm", "differences"),
        ("slither/99999/99999/z", "does not come in size 99999"),
        ("sudoku/25/25/z", "does not come in size 25"),
        ("pzprv3/sudoku/4/", "saved game of pzprv3"),
    ] {
        let text = format!("{LINE}\nhttps://puzz.link/p?{query}");
        refused("", &text, "standard input:2:");
        refused("", &text, wanted);
    }
}

#[test]
fn a_link_with_a_space_typed_into_it_is_reported() {
    refused("", &format!("{LINE}\nhttps://puzz.link/p slither/5/5/cbcbcddad"), "standard input:2:");
}

#[test]
fn a_saved_game_is_read_as_its_game_id() {
    let both = case("loopy.sav") + &case("keen.sav");
    assert_eq!(solved("", &both), ["#..######...#..######.#.#", "3241132424134132"]);
    let saved = |game: &str, settings: &str, description: &str| {
        let lines = [("GAME", game), ("PARAMS", "9"), ("CPARAMS", settings), ("DESC", description)];
        let lines = lines.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len()));
        format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n{}MOVE    :6:R1,2,3\n",
            lines.concat()
        )
    };
    for (game, settings, short, description) in [
        ("Bridges", "9x9i30e10m2d2", "9x9m2", "3d2d2a4d3m2e1a1e3c5c3a2a1o3b3c2"),
        ("Unruly", "8x8udn", "8x8u", "AfcbBbDfdbdbdIBEeb"),
        ("Unequal", "5dx", "5", "3,4,0,0,0,0RD,0,0,0,0D,0R,0,0,0,0,0D,0U,0L,0L,0,0,0,0,0L,0L,"),
        ("Solo", "2x3m2di", "2x3", "b4_2c3b6h1_3_6_4c5_4c4b3a"),
    ] {
        let from_id = solved("", &format!("{short}:{description}"));
        assert_eq!(solved("", &saved(game, settings, description)), from_id);
    }
    refused("", &saved("Towers", "4de", "2/1/3/2,a1b"), "Simon Tatham's `Towers`");
    refused("", &saved("Bridges", "7x7i30e10m2Ld1", "2a3c"), "no rings");
    refused("", &saved("Loopy", "5x5t0", &"z1".repeat(5000)), "not a whole game id of Loopy");
    refused("", &case("keen.sav")[..100], "cut short");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line_and_what_it_is() {
    for (name, wanted) in [
        ("saved-pzprv3.txt", ":1: this is a saved game of pzprv3"),
        ("futoshiki-pairs.txt", ":8: `B1;A1` names cells, as a list of signs"),
        ("killer-with-gaps.txt", ":1: this puzzle has the constraint `killercage`"),
        ("sudokupad-scl.txt", ":1: this link is in SudokuPad's own format"),
        ("seed-links.txt", ":1: this is a seed for the generator of Keen"),
        ("seed-links.txt", "copy the game id"),
    ] {
        refused("", &case(name), wanted);
    }
}

#[test]
fn a_row_that_starts_with_a_kakuro_is_no_comment() {
    let table = case("clues-first.csv");
    let answers: Vec<&str> =
        table.lines().skip(1).filter_map(|row| row.split(',').nth(3)).collect();
    assert_eq!(answers.len(), 4);
    assert_eq!(solved("", &table), answers);
    let with_comments = table.replacen("\n###", "\n# a note, with a comma\n### Kakuro\n# ###", 1);
    assert_eq!(solved("", &with_comments), [answers[0], answers[1], answers[3]]);
}

#[test]
fn a_plain_grid_is_read_with_its_kind_and_is_never_taken_for_a_sudoku() {
    for (kind, answer) in GRIDS {
        let grid = case(&format!("{kind}-grid.txt"));
        assert_eq!(solved(&format!("--kind {kind}"), &grid), [answer]);
        refused("", &grid, &format!("add `--kind {kind}`"));
    }
}

#[test]
fn plain_grids_may_be_typed_in_many_ways_and_several_in_a_file() {
    for (kind, answer) in GRIDS {
        let text = case(&format!("{kind}-grid.txt"));
        let cells = |row: &str| -> Vec<String> {
            match kind {
                "binary" => row.chars().map(String::from).collect(),
                "kakuro" => {
                    row.split(' ').map(|it| it.replace(',', "\\").replace('-', "#")).collect()
                }
                _ => row.split(' ').map(String::from).collect(),
            }
        };
        let rows: Vec<_> = text.lines().skip(usize::from(kind != "binary")).map(cells).collect();
        let typed = |joint: &str| String::from_iter(rows.iter().map(|row| row.join(joint) + "\n"));
        let size = format!("{0} {0}\n", rows.len());
        let closed_up = typed(if kind == "kakuro" { " " } else { "" });
        let forms = [
            format!("{size}{}", typed(" ")),
            format!("{size}{}", typed("\t")),
            format!("size 6\nunit 30\nproblem\n{}", typed(" ")),
            format!("Puzzle 3, easy\n{closed_up}"),
            format!("4.\n{}", typed(",").replace(['-', '.'], "")),
            format!("\n# a note\n{}Solution\n{size}{}", typed("; "), typed(" ")),
            format!("\n\n{}\n", closed_up.replace('\n', "\n\n")),
            serde_json::json!({ "problem": text, "source": "https://example.org/a/1" }).to_string(),
        ];
        assert_eq!(solved(&format!("--kind {kind}"), &forms.concat()), [answer; 8], "{kind}");
    }
}

#[test]
fn a_binary_may_have_other_symbols_and_a_star_battle_letters_and_no_number_of_stars() {
    let grid = case("binary-grid.txt");
    let one_line = grid.replace('\n', "") + "\n";
    for [zero, one] in [["w", "b"], ["O", "X"], ["1", "2"]] {
        let text = grid.replace('1', one).replace('0', zero) + "\n" + &one_line + &one_line;
        assert_eq!(solved("--kind binary", &text), [GRIDS[0].1; 3]);
    }
    let made = Desk::new().ok("generate --kind star-battle --size 9 --seed 1 --format json");
    let record = records(&made).remove(0);
    let regions = record["regions"].as_str().unwrap();
    let rows = String::from_iter((0..9).map(|row| format!("{}\n", &regions[row * 9..][..9])));
    assert_eq!(
        solved("--kind star-battle", &format!("Difficult\n{rows}")),
        [record["solution"].clone()]
    );
}

#[test]
fn one_binary_whose_lines_repeat_sets_the_rule_for_its_file() {
    let (repeating, either) = ("0101\n1010\n0101\n101.\n", "0011\n1100\n0101\n101.\n");
    let rules = |text: &str| -> Vec<Value> {
        let graded = Desk::new().feed("grade --kind binary --format json", text).out;
        records(&graded).iter().map(|record| record["distinct_lines"].clone()).collect()
    };
    assert_eq!(rules(either), [true]);
    assert_eq!(rules(&format!("{either}\n{repeating}")), [false, false]);
}

#[test]
fn a_faulty_plain_grid_is_refused_with_its_line() {
    let [slither, stars, kakuro] =
        ["slitherlink", "star-battle", "kakuro"].map(|kind| case(&format!("{kind}-grid.txt")));
    for (kind, text, wanted) in [
        ("slitherlink", slither.replace("3 2 -", "3 2"), ":4: this line has 4 cells"),
        ("slitherlink", slither.replace("3 2 -", "3 7 -"), ":4: `7` is no cell of a slitherlink"),
        ("slitherlink", slither.replace("2 - - - 2\n", ""), ":1: this says 5 by 5"),
        ("slitherlink", "- - 1 - - 2\n".repeat(5000), "does not come in size 6x"),
        ("star-battle", stars.replace("3 3 1", "# 3 1"), ":3: `#` is no cell"),
        ("kakuro", kakuro.replace("12, 21", ",12 21"), "total down comes before its total across"),
        ("binary", "0 1 2 .\n".repeat(4), "other symbols"),
    ] {
        refused(&format!("--kind {kind}"), &text, wanted);
    }
}

#[test]
fn a_book_takes_plain_grids_of_its_kind_and_can_avoid_them() {
    let desk = with_cases(&["kakuro-grid.txt"]);
    desk.set_book("kind = 'kakuro'\nfrom = 'kakuro-grid.txt'");
    assert_eq!(solutions(&desk.build()), [GRIDS[4].1]);
    desk.set_book("kind = 'kakuro'\nfrom = 'kakuro-grid.txt'\navoid = 'kakuro-grid.txt'");
    desk.fails("build", 2, "has no puzzle for this section");
}

#[test]
fn a_mistyped_line_among_good_ones_is_never_lost() {
    let desk = Desk::new();
    let made = ["--seed 1 --clues minimal", "--seed 1 --size 6", "--seed 1 --size 4"];
    for (index, line) in made.map(|flags| desk.ok(&format!("generate {flags}"))).iter().enumerate()
    {
        for blank in ["x", " ", "0", "-"] {
            let line = line.trim().replace('.', blank);
            for slipped in [line[1..].to_owned(), line.replacen(blank, &blank.repeat(2), 1)] {
                for label in ["", "Puzzle #7 ", "#7 "] {
                    let run = desk.feed("solve", &format!("{LINE}\n{label}{slipped}\n{LINE}\n"));
                    let is_read = run.out.lines().count() == 3;
                    assert!(is_read || run.err.contains("input:2:"), "{index}: {label}{slipped}");
                }
            }
        }
    }
}

#[test]
fn a_line_that_is_not_read_is_reported_unless_it_is_a_title() {
    for title in
        ["Rätsel 12 (9x9), 25.12.2026", "- 3 -", "数独", "From https://example.org/easy/12"]
    {
        assert_eq!(solved("", &format!("{title}\n{LINE}\n{title}")), [SUDOKU]);
    }
    for stray in [
        "https://example.org/today",
        "Monday: https://example.org/3xYz9Ab",
        "4de#4242",
        "N4IgxgpgNlDKCWAvCIBcACArABgDTvGigGc10Btc4AX3",
        "#########..###....#..#..#....###..##",
        "12\n7\n3\n4",
        "4 _ _ _ _ _ _ _ 6 _ _",
        "-,-,-,-,9,-,-,-,-,1,-",
        &format!("{LINE} {}", &LINE[1..]),
    ] {
        refused("", &format!("{LINE}\n{stray}\n{LINE}"), "standard input:2:");
    }
    let listed = format!(r#"["{LINE}", "https://example.org/3xYz9Ab"]"#);
    refused("", &listed, "this link does not hold its puzzle");
}

#[test]
fn a_class_set_passes_over_a_puzzle_that_has_no_like() {
    let desk = with_cases(&["class-from-file.toml", "mixed-sizes.txt"]);
    let report =
        records(&desk.ok("build --spec class-from-file.toml --format json").replace('\n', ""));
    assert_eq!(Vec::from_iter(puzzles(&report[0]).iter().map(|puzzle| &puzzle["size"])), [9, 9]);
}

#[test]
fn no_two_neighbours_have_the_same_answer() {
    let desk = with_cases(&["same-stars.toml"]);
    let report = records(&desk.ok("build --spec same-stars.toml --format json").replace('\n', ""));
    let answers = solutions(&report[0]);
    assert!(answers.len() == 60 && answers.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_short_spec_in_windows_1252_keeps_its_letters_in_each_language() {
    let desk = Desk::new();
    for title in ["Grandma’s", "Casse-tête", "Größe", "Niño", "Così", "Lições", "Ideeën"]
    {
        let spec = format!("[[book]]\nname = 'b'\nsize = 4\ncount = 1\ntitle = \"{title}\"");
        desk.write("books.toml", encoding_rs::WINDOWS_1252.encode(&spec).0);
        desk.ok("build");
        assert!(desk.copied("out/b.pdf")[0].contains(title), "{title}");
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_by_name() {
    let desk = Desk::new();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(bytes));
        desk.write("own.txt", encoded(LINE));
        desk.fails("solve own.txt", 2, "UTF-16 with no byte-order mark");
        desk.write("books.toml", encoded("[[book]]\nname = 'b'"));
        desk.fails("build", 2, "UTF-16 with no byte-order mark");
    }
}

#[test]
fn a_huge_line_is_refused_at_once() {
    for flags in ["", "--kind slitherlink"] {
        refused(flags, &"- 1 - 2 ".repeat(140_000), ":1: this line is over 1 MiB long");
    }
}
