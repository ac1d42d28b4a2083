//! Grids of every size, drawn in every way, with wide boxes and with tall ones.

use super::lines;
use crate::kinds::digits::DigitProblem;
use crate::kinds::{Boxes, Problem, Solved};
use crate::testing::{digit_puzzles, read, seeded};
use proptest::prelude::*;
use std::sync::LazyLock;

/// A way to draw a grid.
struct Style {
    blank: &'static str,
    /// What stands at the left, between cells, between boxes, and at the right.
    bars: [&'static str; 4],
    /// What is repeated to rule off rows, and to rule off bands.
    rules: [&'static str; 2],
    around: [&'static str; 2],
    shows_boxes: bool,
}

const fn style(blank: &'static str, bars: [&'static str; 4], rules: [&'static str; 2]) -> Style {
    Style { blank, bars, rules, around: ["", ""], shows_boxes: true }
}

const STYLES: &[Style] = &[
    style(".", ["", "", "|", ""], ["", "-"]),
    style(".", ["| ", " ", " | ", " |"], ["", "-"]),
    style("0", ["", " ", "\t", ""], ["", ""]),
    style("O", ["", " ", "   ", ""], ["", " "]),
    style("_", ["", " ", " ! ", ""], ["", "="]),
    style("0", ["", "\t", "\t\t", ""], ["", " "]),
    style(" ", ["| ", " ", " | ", " |"], ["", "-"]),
    style(" ", ["|", "", "|", "|"], ["", "-"]),
    style(" ", ["│ ", "  ", " │ ", " │"], ["", "─"]),
    style(" ", ["", " ", " | ", ""], ["", "-"]),
    style(" ", ["┃ ", " │ ", " ┃ ", " ┃"], ["─", "━"]),
    style(" ", ["|| ", " | ", " || ", " ||"], ["-", "="]),
    style(".", ["║ ", " │ ", " ║ ", " ║"], ["─", "═"]),
    Style { shows_boxes: false, ..style(" ", ["| ", " | ", " | ", " |"], ["-", "-"]) },
    Style { shows_boxes: false, ..style("", ["|", "|", "|", "|"], ["", ""]) },
    Style {
        around: ["\\begin{sudoku-block}\n", "\\end{sudoku-block}\n"],
        shows_boxes: false,
        ..style(" ", ["|", "|", "|", "|."], ["", ""])
    },
    Style {
        around: ["\\begin{tabular}{|*{9}{c|}}\n\\hline\n", "\\end{tabular}\n"],
        shows_boxes: false,
        ..style("~", ["\\textbf{", "} & \\textbf{", "} & {", "} \\\\ \\hline"], ["", ""])
    },
];

fn draw(problem: &DigitProblem, grid: &[u8], style: &Style) -> String {
    let size = problem.size;
    let (tall, wide) = problem.boxes.shape(problem.size);
    let mut text = String::from(style.around[0]);
    for (row, cells) in problem.line(grid).as_bytes().chunks(size).enumerate() {
        let rule = style.rules[usize::from(row % tall == 0)];
        if row > 0 && !rule.is_empty() {
            text += &format!("{}\n", rule.repeat(2 * size + 3));
        }
        let mut line = String::new();
        for (column, &cell) in cells.iter().enumerate() {
            line += style.bars[if column == 0 { 0 } else { 1 + usize::from(column % wide == 0) }];
            line += &char::from(cell).to_string().replace('.', style.blank);
        }
        text += &format!("{}\n", (line + style.bars[3]).trim_end_matches(' '));
    }
    text + style.around[1]
}

static SAMPLES: LazyLock<Vec<crate::kinds::digits::DigitPuzzle>> = LazyLock::new(|| {
    let wide = [4, 6, 8, 9, 10, 12, 16].map(|size| format!("size={size}"));
    let tall = [6, 8, 10, 12].map(|size| format!("size={size} boxes=tall"));
    wide.iter()
        .chain(&tall)
        .flat_map(|keys| digit_puzzles(&format!("{keys} level=easy count=3")))
        .collect()
});

#[test]
fn a_drawn_grid_reads_back_with_its_boxes_and_its_answer_is_passed_over() {
    for puzzle in SAMPLES.iter() {
        let problem = &puzzle.problem;
        for style in STYLES {
            let [clues, answer] =
                [&problem.givens, &puzzle.solution].map(|grid| draw(problem, grid, style));
            let other = if problem.boxes == Boxes::Wide { Boxes::Tall } else { Boxes::Wide };
            let turned = problem.clone().with_boxes(other);
            let rivals = crate::testing::plain_solutions(&turned);
            // A drawing that does not show its boxes may be as proper with the others.
            let is_open = !style.shows_boxes && turned != *problem && rivals.len() == 1;
            let has_one_answer = rivals == [problem.line(&puzzle.solution)];
            let alone = if is_open { &problem.clone().with_boxes(Boxes::Wide) } else { problem };
            if is_open && !has_one_answer {
                assert!(super::refusal(&clues).contains("another with tall ones"));
            } else {
                let found = read(&clues).unwrap_or_else(|error| panic!("{error}\n{clues}"));
                assert_eq!(found, std::slice::from_ref(alone), "\n{clues}");
            }
            // Where the drawing does not show the boxes, the answer does.
            let both = format!("Puzzle 1\n{clues}\nAnswer\n\n{answer}\n{clues}\n{answer}");
            let found = read(&both).unwrap_or_else(|error| panic!("{error}\n{both}"));
            let answered = if has_one_answer { alone } else { problem };
            assert_eq!(found, [answered.clone(), answered.clone()], "\n{both}");
        }
    }
}

#[test]
fn a_grid_of_spaces_keeps_its_empty_rows_and_columns() {
    let mut problem = digit_puzzles("level=easy clues=40").remove(0).problem;
    for cell in (0..81).filter(|cell| cell % 9 == 4 || cell / 9 == 3) {
        problem.givens[cell] = 0;
    }
    let unruled = [["", "", "", ""], ["", " ", " ", ""]].map(|bars| style(" ", bars, ["", ""]));
    for style in STYLES.iter().chain(&unruled) {
        let text = draw(&problem, &problem.givens, style);
        assert_eq!(lines(&text), [problem.line(&problem.givens)], "\n{text}");
    }
}

#[test]
fn a_small_grid_with_few_clues_and_no_written_blanks_is_never_lost() {
    let others = [("", ","), ("", "\t"), (" ", " ")]
        .map(|(blank, bar)| style(blank, ["", bar, bar, ""], ["", ""]));
    for keys in ["size=4", "size=4 clues=minimal symmetry=none", "size=6 clues=minimal"] {
        for puzzle in digit_puzzles(&format!("{keys} level=easy count=60")) {
            let problem = &puzzle.problem;
            // One that is proper with either boxes gets a question, which is tested above.
            let tall = problem.clone().with_boxes(Boxes::Tall);
            if tall != *problem && crate::testing::plain_solutions(&tall).len() == 1 {
                continue;
            }
            for style in STYLES.iter().chain(&others) {
                let text =
                    format!("{}\nNext\n{}", super::FIRST, draw(problem, &problem.givens, style));
                // Without a frame, an empty edge cannot always be told from a margin.
                let may_be_reported = style.blank == " " && style.bars[0].is_empty();
                if !(may_be_reported && read(&text).is_err()) {
                    assert_eq!(
                        lines(&text),
                        [super::FIRST, &problem.line(&problem.givens)],
                        "\n{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn other_symbols_are_read_and_the_solution_is_written_in_them() {
    for (size, symbols, blank) in [
        (16, "123456789ABCDEF0", "."),
        (16, "123456789abcdef0", "-"),
        (16, "ABCDEFGHIJKLMNOP", "."),
        (16, "ABCDEFGHIJKLMNOP", "0"),
        (16, "abcdefghijklmnop", "_"),
        (12, "123456789AB0", "."),
        (10, "1234567890", "."),
        (9, "ABCDEFGHI", "."),
        (6, "ABCDEF", "."),
    ] {
        let puzzle = SAMPLES.iter().find(|puzzle| puzzle.problem.size == size).unwrap();
        let spell = |grid: &[u8], joint: &str, row_end: &str| {
            let symbol = |&value: &u8| {
                if value == 0 { blank } else { &symbols[usize::from(value) - 1..][..1] }
            };
            let row = |row: &[u8]| row.iter().map(symbol).collect::<Vec<_>>().join(joint) + row_end;
            grid.chunks(size).map(row).collect::<String>() + "\n"
        };
        for (joint, row_end) in [("", ""), ("", "\n"), (" ", "\n"), (",", "\n")] {
            let clues = spell(&puzzle.problem.givens, joint, row_end);
            for text in [format!("{clues}{}", spell(&puzzle.solution, joint, row_end)), clues] {
                let file = crate::import::PuzzleFile { name: "in".into(), text };
                let entries: Vec<_> = file
                    .entries(Default::default())
                    .map(|entry| entry.unwrap_or_else(|error| panic!("{error}\n{}", file.text)))
                    .collect();
                assert!(
                    entries.len() == 1 && entries[0].problem.record() == puzzle.problem.record(),
                    "{}",
                    file.text
                );
                let written = entries[0].notation.write(puzzle.solution(), puzzle.problem.size);
                assert_eq!(written + "\n", spell(&puzzle.solution, "", ""));
            }
        }
    }
}

#[test]
fn a_samurai_reads_with_any_filler_or_none() {
    let problem = digit_puzzles("kind=samurai level=easy").remove(0).problem;
    let slots = crate::kinds::digits::DigitKind::of(crate::kinds::Problem::board(&problem).kind)
        .unwrap()
        .slots(9);
    for (filler, blank, joint, row_end) in [
        ("", ".", "", "\n"),
        (" ", "0", " ", "\n"),
        ("0", "0", "", "\n"),
        (" ", "-", "", "\n"),
        (" ", " ", " ", "\n"),
        ("", ".", "", ""),
    ] {
        let symbol = |slot: &Option<_>| match slot.map(|cell| problem.givens[cell]) {
            None => filler.into(),
            Some(0) => blank.into(),
            Some(digit) => digit.to_string(),
        };
        let row = |row: &[_]| row.iter().map(symbol).collect::<Vec<String>>().join(joint) + row_end;
        let text: String = slots.chunks(21).map(row).collect();
        assert_eq!(lines(&text), [problem.line(&problem.givens)], "\n{text}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    /// The rule itself: between two sound puzzles, a third is read or reported, whatever befell it.
    #[test]
    fn a_damaged_grid_is_never_passed_over(
        sample in 3..33usize,
        style in 0..STYLES.len(),
        edits in proptest::collection::vec((any::<prop::sample::Index>(), 0..3usize, "[0-9a-z.#|, \n@é]{0,2}"), 1..3),
    ) {
        let problem = &SAMPLES[sample].problem;
        let mut text = draw(problem, &problem.givens, &STYLES[style]);
        for (at, cut, insert) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + cut), &insert);
        }
        let text = format!("{}\n\n{text}\n{}\n", super::FIRST, super::SECOND);
        if let Ok(found) = read(&text) {
            prop_assert!(found.len() >= 3, "{}", text);
        }
    }
}
