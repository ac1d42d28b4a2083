mod drawings;
mod programs;

use super::PuzzleFile;
use crate::testing::{digit_puzzles, read, seeded};
use crate::world::decode;
use proptest::prelude::*;

const FIRST: &str =
    ".....5.6.1....9.582.3.1..9.5..1.......45.21.......7..3.1..8.9.638.9....4.9.6.....";
/// Its middle row is empty, which in a spreadsheet looks like a gap.
const SECOND: &str =
    "7......4.5.4...8.7.....7.613..58..7...........5..21..917.8.....2.8...5.4.4......2";

fn lines(text: &str) -> Vec<String> {
    let problems = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    problems.iter().map(|problem| problem.line(&problem.givens)).collect()
}

fn refusal(text: &str) -> String {
    read(text).expect_err(text).to_string()
}

fn rows(puzzle: &str, row: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|at| row(at, &puzzle[at * 9..][..9]) + "\n").collect()
}

fn apart(cells: &str, joint: &str, blank: &str) -> String {
    cells
        .chars()
        .map(|cell| if cell == '.' { blank.into() } else { cell.to_string() })
        .collect::<Vec<_>>()
        .join(joint)
}

fn boxed(at: usize, row: &str) -> String {
    let rule = if at == 3 || at == 6 { "------+-------+------\n" } else { "" };
    format!(
        "{rule}{} | {} | {}",
        apart(&row[..3], " ", "."),
        apart(&row[3..6], " ", "."),
        apart(&row[6..], " ", ".")
    )
}

/// Each way of writing one puzzle.
const FORMS: &[fn(&str) -> String] = &[
    |puzzle| format!("{puzzle}\n"),
    |puzzle| puzzle.replace('.', "0") + "\n",
    |puzzle| puzzle.replace('.', "_") + " # a note\n",
    |puzzle| puzzle.replace('.', "*") + "\n",
    |puzzle| puzzle.replace('.', "-") + "\n",
    |puzzle| format!("17 {puzzle} 2.5 000694f16758 Killer level\n"),
    |puzzle| format!("\"Easy, they say\",\"{puzzle}\",{}\n", "123456789".repeat(9)),
    |puzzle| format!("3;'{};1,5\n", puzzle.replace('.', "0")),
    |puzzle| apart(puzzle, ",", "0") + "\n",
    |puzzle| apart(puzzle, "\t", "") + "\n",
    |puzzle| apart(puzzle, " ", ".") + "\n",
    |puzzle| rows(puzzle, |_, row| row.into()),
    |puzzle| format!("Grid 01\n{}", rows(puzzle, |_, row| row.replace('.', "0"))),
    |puzzle| format!("2024\n{}\n", rows(puzzle, |_, row| row.replace('.', "X"))),
    |puzzle| rows(puzzle, |_, row| row.replace('.', "-")) + "\n",
    |puzzle| rows(puzzle, boxed) + "\n",
    |puzzle| {
        format!(
            "*-----------*\n{}*-----------*\n",
            rows(puzzle, |_, row| format!("|{}|{}|{}|", &row[..3], &row[3..6], &row[6..]))
        )
    },
    |puzzle| rows(puzzle, |_, row| apart(row, ",", "")),
    |puzzle| rows(puzzle, |_, row| apart(row, ";", "")) + ";;;;;;;;\n",
    |puzzle| rows(puzzle, |_, row| apart(row, "\t", "0")) + "\n",
    |puzzle| rows(puzzle, |_, row| apart(row, ",", "") + ",,"),
    |puzzle| format!("{{\"clues\": \"{puzzle}\",\n \"other\": 1}}\n"),
    |puzzle| format!("{{\"clues\": \"{puzzle}\", \"level\": \"Fiendish\", \"score\": 2.5}}\n"),
    |puzzle| format!("[{}]\n", apart(puzzle, ", ", "0")),
    |puzzle| format!("Dec 25 2026\n{}", rows(puzzle, |_, row| row.into())),
    |puzzle| puzzle.replace('.', "O") + "\n",
    |puzzle| puzzle.replace('.', " ") + "\n",
    |puzzle| format!("#12 {puzzle}\n"),
    |puzzle| format!("Puzzle 1: {} easy\n", apart(puzzle, " ", "0")),
    |puzzle| rows(puzzle, |_, row| row.into()).trim().replace('\n', ",") + "\n",
    |puzzle| format!("Facile\nA B C D E F G H I\n{}", rows(puzzle, |_, row| apart(row, " ", "o"))),
    |puzzle| {
        format!(
            "grid = [\n{}]\n",
            rows(puzzle, |_, row| format!("  [{}],", apart(row, ", ", "None")))
        )
    },
    |puzzle| rows(puzzle, |_, row| format!("[{}]", apart(row, ", ", "0"))),
    |puzzle| {
        format!(
            "Grid\n,0,1,2,3,4,5,6,7,8\n{}",
            rows(puzzle, |at, row| format!("{at},{}", apart(row, ",", "0")))
        )
    },
    |puzzle| {
        format!("Grid\n,,,,,,,,,\n{}", rows(puzzle, |_, row| format!(",{}", apart(row, ",", ""))))
    },
    |puzzle| format!("[Puzzle]\n{0}[State]\n{0}", rows(puzzle, |_, row| row.into())),
];

#[test]
fn every_form_reads_the_same_whatever_the_encoding_and_whatever_comes_first() {
    for form in FORMS {
        let text = form(FIRST) + &form(SECOND);
        let titled = format!("My puzzles, 2026\n# a comment\n\n{text}\n\n").replace('\n', "\r\n");
        let utf16: Vec<u8> = "\u{feff}"
            .encode_utf16()
            .chain(titled.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        for text in [format!("\u{feff}{text}"), titled, decode(utf16)] {
            assert_eq!(lines(&text), [FIRST, SECOND], "{text}");
        }
    }
}

#[test]
fn opensudoku_files_and_solutions_printed_after_their_puzzles_are_understood() {
    let xml = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<game data='{}' />\n</opensudoku>",
        FIRST.replace('.', "0")
    );
    assert_eq!(lines(&xml), [FIRST]);
    let solution = crate::grade(FIRST).unwrap()[0].solution.clone().unwrap();
    assert_eq!(
        lines(&format!("{FIRST}\n{solution}\nNumber of Givens: 28\n{SECOND}")),
        [FIRST, SECOND]
    );
    assert_eq!(lines(&apart(&format!("{FIRST}{solution}"), ",", "0")), [FIRST]);
    assert_eq!(lines(&solution), [solution]);
}

#[test]
fn titles_figures_and_remarks_are_passed_over() {
    for remark in [
        "Difficile",
        "PUZZLE,SOLUTION,GIVENS,SINGLES,HIDDEN SINGLES,NAKED PAIRS,HIDDEN PAIRS,GUESSES,LEVEL",
        "Total,,1125,2205,850,20,3,12,1,104,7,64000",
        "Page 12 of 40, 2026-12-25 10:30:00",
        "Easy ............................ 12",
        "Givens: 28\nSingles: 40\nScore: 1200\nTime: 0.123456 ms\nSeed: 12345678",
        "1. Round: 1 - Mark given (Row: 1 - Column: 2 - Value: 4)\n".repeat(30).as_str(),
        "ISBN 978-0-306-40615-7\nSee https://example.org/sudoku/how-to-play?page=12",
        "Use each of 1, 2, 3, 4, 5, 6, 7, 8 and 9 once.",
        "\\documentclass[12pt]{article}\n\\usepackage{sudoku}\n{\\bf Mine}",
        "| Level | Count |\n|---|---|\n| easy | 3 |\n| hard | 4 |",
        &(1..=81).map(|cell| format!("c{cell},")).collect::<String>(),
        &(0..81).map(|cell| format!("{cell},")).collect::<String>(),
        &format!("#{SECOND}\n# {SECOND}"),
    ] {
        assert_eq!(lines(&format!("{remark}\n{FIRST}\n{remark}\n")), [FIRST]);
    }
}

#[test]
fn every_size_reads_as_a_line_and_as_rows() {
    for size in [4, 6, 8, 10, 12, 16] {
        let made: Vec<String> = digit_puzzles(&format!("size={size} count=2 level=easy"))
            .iter()
            .map(|p| p.problem.line(&p.problem.givens))
            .collect();
        let cells: Vec<char> = made.concat().chars().collect();
        let number = |cell: &char| cell.to_digit(17).unwrap_or(0).to_string();
        let numbers = |joint| {
            cells
                .chunks(size)
                .map(|row| row.iter().map(number).collect::<Vec<_>>().join(joint) + "\n")
                .collect::<String>()
        };
        for text in [
            made.join("\n"),
            cells.chunks(size).map(|row| String::from_iter(row) + "\n").collect(),
            numbers(" "),
            numbers(","),
        ] {
            assert_eq!(lines(&text), made, "{text}");
        }
    }
}

#[test]
fn damage_is_reported_with_its_line_and_its_cause() {
    let grid = rows(FIRST, |_, row| row.into());
    for (text, wanted) in [
        (format!("{FIRST}\n{}", &SECOND[1..]), "in:2: found 80 cells"),
        (format!("{},{}", &FIRST[1..], "123456789".repeat(9)), "in:1: found 80 cells"),
        (format!("Puzzle\n{FIRST}\n4.0E+80"), "in:3: a spreadsheet"),
        ("easy;4,00E+80".into(), "in:1: a spreadsheet"),
        (FIRST.replace('.', "0").trim_start_matches('0').into(), "leading zeros"),
        (FIRST.replacen('5', "S", 1), "cell 6 is 'S'"),
        (FIRST.replacen('5', "A", 1), "cell 6 is 'A'"),
        (format!("{FIRST}\n{}", &SECOND.replace('.', "x")[1..]), "in:2: found 80 cells"),
        (format!("{FIRST}\n{}", SECOND.replace('.', "@")), "in:2: cell 2 is '@'"),
        (format!("{FIRST}\n{}", FIRST.replace('.', "#")), "in:2: cell 1 is '#'"),
        (format!("{FIRST}\n{}", SECOND.replace(char::is_numeric, "W")), "in:2: cell 1 is 'W'"),
        (
            format!("{grid}\n{}", grid.replace(char::is_numeric, "W")),
            "in:12: `W....W.WW` is neither a title",
        ),
        (format!("{FIRST}\n  4 3     2 1"), "in:2: the grid that starts here has 1 row"),
        (format!("{grid}\n{}", grid.replace('.', "z")), "in:11: `zzzzz5z6z` is neither"),
        (
            format!("{FIRST}\n{}", rows(FIRST, |at, row| format!("Row {at}: {row}"))),
            "in:3: `Row 1: 1....9.58` is neither",
        ),
        (format!("{FIRST}\n{}", rows(FIRST, |_, row| apart(row, "</td><td>", ""))), "in:2: `"),
        (format!("{FIRST}\n{}", apart(FIRST, "\n", "0")), "in:2: `"),
        (format!("{FIRST}\n3x3::k:{}", "5888:2817:2817:".repeat(27)), "in:2: "),
        (FIRST.replace('.', " ").trim().into(), "found 28 cells, and a 9x9 puzzle has 81"),
        (
            rows(FIRST, |at, row| format!("{}|{}", &row[..at % 8 + 1], &row[at % 8 + 1..])),
            "if it is a jigsaw",
        ),
        ("··.·.·".into(), "in:1:"),
        (FIRST.replace("...", "…"), "word processor"),
        (format!("{FIRST} {SECOND}"), "2 puzzles"),
        (grid.replacen("2.3.1..9.", "2.3.1..9", 1), "in:3: this line has 8 cells"),
        (grid.replacen("2.3.1..9.", "2.3.l..9.", 1), "in:3: this line holds 'l'"),
        (format!("{}\n{grid}", &grid[10..]), "in:1: the grid that starts here has 8 rows"),
        (
            format!("1,2,3,4,5,6,7,8,9\n{}", rows(FIRST, |_, row| apart(row, ",", "0"))),
            "row and column numbers",
        ),
        (format!("{{\"clues\":\"{FIRST}\"}}\n{{\"clues\":"), "in:2: this JSON record is damaged"),
        (format!("{{\"kind\":\"killer\",\"clues\":\"{FIRST}\"}}"), "no `cages`"),
        (
            rows(FIRST, |_, row| apart(row, ",", "")).replacen(",5,", ",#DIV/0!,", 1),
            "in:1: column 6 holds `#DIV/0!`",
        ),
        ("Just words".into(), "found no puzzles"),
    ] {
        let message = refusal(&text);
        assert!(message.contains(wanted), "{text}\n{message}");
    }
}

#[test]
fn a_cross_is_a_clue_in_a_pattern_unless_it_is_the_only_blank() {
    let pattern = |text: String| {
        PuzzleFile { name: "in".into(), text }.patterns().next().unwrap().unwrap().pattern
    };
    let crosses: String = FIRST.chars().map(|cell| if cell == '.' { '.' } else { 'x' }).collect();
    assert_eq!(pattern(rows(&crosses, boxed)), pattern(FIRST.into()));
    assert_eq!(pattern(FIRST.replace('.', "X")), pattern(FIRST.into()));
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_file_that_loses_one_cell_is_never_read_as_another_puzzle(form in 0..17usize, clue in 0..28usize) {
        let whole = FORMS[form](FIRST);
        // The forms that hold other numbers put them before or after the puzzle.
        let start = whole.find(['.', '0', '_', '*', '-', 'X']).unwrap_or(0) + 5;
        let places = whole.match_indices(|c: char| ('1'..='9').contains(&c)).map(|found| found.0);
        let Some(at) = places.filter(|&at| at >= start).take(26).nth(clue).filter(|_| form != 9) else { return Ok(()) };
        if let Ok(problems) = read(&format!("{}{}", &whole[..at], &whole[at + 1..])) {
            // An emptied spreadsheet cell is a blank like any other.
            prop_assert!(form == 8 || problems.iter().all(|problem| problem.line(&problem.givens) == FIRST));
        }
    }

    #[test]
    fn any_damage_gives_puzzles_or_an_error_that_names_the_file(
        form in 0..FORMS.len(),
        edits in proptest::collection::vec((0..400usize, 0..20usize, "[0-9.xG,;\t\n|{}\"<>\\[é…· -]{0,4}"), 1..5),
    ) {
        let mut text = FORMS[form](FIRST) + &FORMS[(form + edits.len()) % FORMS.len()](SECOND);
        for (at, cut, insert) in edits {
            let start = text.floor_char_boundary(at);
            text.replace_range(start..text.floor_char_boundary(start + cut), &insert);
        }
        let file = PuzzleFile { name: "the-file".into(), text };
        let faults = file.entries(Default::default()).find_map(Result::err).into_iter().chain(file.patterns().find_map(Result::err));
        for error in faults {
            prop_assert!(error.to_string().contains("the-file"), "{}", error);
        }
    }
}
