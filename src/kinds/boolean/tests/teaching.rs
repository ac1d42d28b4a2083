//! Steps, hints and lessons, held against the solution as a record writes it.

use super::{KINDS, samples};
use crate::kinds::boolean::logic::{BooleanTechnique, Cause};
use crate::kinds::boolean::words::BooleanWord;
use crate::kinds::{
    self, Advice, Board, GridSize, KindRef, Level, Puzzle, Record, RuleOption, Side, Step, Symbols,
};
use crate::named::Named;
use crate::parallel;
use crate::testing::{book, puzzles};
use crate::text::{LANGUAGES, Words};

/// A Slitherlink that needs a trial, as sgt-puzzles made it.
const EXPERT: &str = r#"{"kind":"slitherlink","size":5,"clues":".2.1..23.122.1..3.2.22223"}"#;

fn expert() -> Puzzle {
    let record: Record = serde_json::from_str(EXPERT).unwrap();
    Puzzle::graded(kinds::read(&record).unwrap().solve_proper().unwrap())
}

/// A solution, to check sentences against.
struct Answer {
    size: GridSize,
    cells: Vec<u8>,
}

impl Answer {
    fn of(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.board().grid_size(), cells: puzzle.solved.solution().into_bytes() }
    }

    /// Rows and columns count from 1. The margin is blank.
    fn at(&self, (row, column): (usize, usize)) -> u8 {
        let is_in =
            (1..=self.size.rows).contains(&row) && (1..=self.size.columns).contains(&column);
        if is_in { self.cells[(row - 1) * self.size.columns + column - 1] } else { b'.' }
    }

    fn beside((row, column): (usize, usize), side: Side) -> (usize, usize) {
        match side {
            Side::Top => (row - 1, column),
            Side::Right => (row, column + 1),
            Side::Bottom => (row + 1, column),
            Side::Left => (row, column - 1),
        }
    }

    fn has_line(&self, cell: (usize, usize), side: Side) -> bool {
        self.at(cell) != self.at(Self::beside(cell, side))
    }

    fn bridges(&self, island: (usize, usize), side: Side) -> usize {
        let symbols = if side == Side::Right { b"-=" } else { b"|H" };
        let next = self.at(Self::beside(island, side));
        symbols.iter().position(|&symbol| symbol == next).map_or(0, |index| index + 1)
    }

    /// Checks each thing that the sentences tell a reader to do, and counts them.
    fn check(&self, text: &str) -> usize {
        let mut checked = 0;
        for sentence in text.split(['.', '\n']).map(str::trim) {
            let starts = [
                "Write 0 in ",
                "Write 1 in ",
                "Put a star in ",
                "Cross out ",
                "Draw a line ",
                "Put a cross ",
                "Draw ",
                "Rule out ",
            ];
            let Some(start) = starts.into_iter().find(|start| sentence.starts_with(start)) else {
                continue;
            };
            for item in sentence[start.len()..].replace(" and ", ", ").split(", ") {
                assert!(self.allows(start, item), "{item} in: {text}");
                checked += 1;
            }
        }
        checked
    }

    fn allows(&self, order: &str, item: &str) -> bool {
        let cell = |word: &str| {
            let (row, column) = word.strip_prefix('r')?.split_once('c')?;
            Some((row.parse().ok()?, column.parse().ok()?))
        };
        let cells: Vec<(usize, usize)> = item.split(' ').filter_map(cell).collect();
        let sides = [
            ("above", Side::Top),
            ("right", Side::Right),
            ("below", Side::Bottom),
            ("left", Side::Left),
        ];
        let side = sides.into_iter().find(|(word, _)| item.starts_with(word));
        match (order, side) {
            ("Write 0 in ", _) => self.at(cells[0]) == b'0',
            ("Write 1 in ", _) => self.at(cells[0]) == b'1',
            ("Put a star in " | "Cross out ", _) => {
                (self.at(cells[0]) == b'*') == order.contains("star")
            }
            (_, Some((_, side))) => self.has_line(cells[0], side) == order.contains("line"),
            _ => {
                let side = if cells[0].0 == cells[1].0 { Side::Right } else { Side::Bottom };
                let count = if item.starts_with("a bridge") { 1 } else { 2 };
                (self.bridges(cells[0], side) >= count) == (order == "Draw ")
            }
        }
    }

    fn check_data(&self, step: &Step, kind: &str) {
        for (marks, is_there) in [(&step.placements, true), (&step.eliminations, false)] {
            for mark in marks {
                let cell = (mark.row.into(), mark.column.into());
                assert_eq!(mark.cell, (cell.0 - 1) * self.size.columns + cell.1 - 1);
                let found = match (kind, mark.side) {
                    ("binary", None) => self.at(cell) == b'0' + mark.digit,
                    ("star-battle", None) => self.at(cell) == b'*',
                    ("bridges", Some(side)) => self.bridges(cell, side) >= mark.digit.into(),
                    ("slitherlink", Some(side)) => self.has_line(cell, side),
                    other => panic!("{other:?}"),
                };
                assert_eq!(found, is_there, "{step:?}");
            }
        }
    }
}

#[test]
fn every_step_is_true_of_the_solution_in_its_words_and_in_its_data() {
    let expert = expert();
    assert_eq!(expert.level, Level::Expert);
    for puzzle in samples().step_by(2).chain([&expert]) {
        let answer = Answer::of(puzzle);
        for step in puzzle.solved.tutor().unwrap().steps() {
            assert!(answer.check(&step.text) > 0 && step.text.is_ascii(), "{}", step.text);
            answer.check_data(&step, puzzle.board().kind.id());
        }
    }
}

#[test]
#[should_panic(expected = "r1c1 in: Write 1")]
fn that_check_refuses_a_wrong_sentence() {
    Answer { size: GridSize::square(2), cells: b"0110".into() }.check("Write 1 in r1c2 and r1c1.");
}

#[test]
fn a_printed_hint_is_true_and_goes_through_the_hardest_step_to_something_to_draw() {
    let words = Words::english();
    for puzzle in samples().chain([&expert()]) {
        let hint = puzzle.solved.tutor().unwrap().hint(&Symbols::Digits, words);
        let lines: Vec<String> = hint.steps.iter().map(ToString::to_string).collect();
        assert!(lines.iter().all(|line| Answer::of(puzzle).check(line) > 0), "{lines:?}");
        assert_eq!(Answer::of(puzzle).check(&hint.nudge.to_string()), 0);
        let last = &lines[lines.len() - 1];
        assert!(["Write", "Put a star", "Draw"].iter().any(|order| last.contains(order)), "{last}");
        let hardest = BooleanTechnique::named(puzzle.grade().hardest.unwrap().name).unwrap();
        assert!(
            puzzle.level == Level::Easy
                || lines.iter().any(|line| line.starts_with(words.get(hardest))),
            "{lines:?}"
        );
    }
}

#[test]
fn the_solution_counts_as_solved_and_an_empty_grid_gets_a_start() {
    for puzzle in samples().step_by(3) {
        let advice =
            |grid: &str| puzzle.solved.tutor().unwrap().advise(grid, &Symbols::Digits).unwrap();
        let solution = puzzle.solved.solution();
        assert!(matches!(advice(&solution), Advice::Solved));
        let Advice::Next(next) = advice(&".".repeat(solution.len())) else { panic!() };
        let placements: Vec<bool> =
            next.steps.iter().map(|step| !step.placements.is_empty()).collect();
        assert_eq!(placements.iter().position(|&has_any| has_any), Some(placements.len() - 1));
    }
}

#[test]
fn no_language_lacks_a_word_or_leaves_a_placeholder() {
    let english = Words::english();
    assert!(BooleanWord::all().iter().all(|&key| !english.get(key).is_empty()));
    assert!(Cause::all().iter().all(|&key| !english.get(key).is_empty()));
    assert!(BooleanTechnique::all().iter().all(|&key| !english.explanation(key).is_empty()));
    let made: Vec<&Puzzle> = samples().filter(|puzzle| puzzle.board().size == 10).collect();
    for language in LANGUAGES {
        for theme in ["classic", "children"] {
            let words =
                book(&format!("language = '{}'\ntheme = '{theme}'", language.tag)).unwrap().words;
            for puzzle in &made {
                let (board, hint) =
                    (puzzle.board(), puzzle.solved.tutor().unwrap().hint(&Symbols::Digits, &words));
                let phrases = hint.steps.iter().chain([&hint.nudge]).map(ToString::to_string);
                let rules = board.kind.rules(board, &Symbols::Digits, &words);
                let text: String = phrases.chain(hint.preface.clone()).chain([rules]).collect();
                assert!(!text.contains('{'), "{text}");
            }
        }
    }
}

#[test]
fn every_technique_has_a_lesson_whatever_the_book_s_board() {
    let mut wanted = vec![];
    for kind in KINDS.map(|kind| kind as KindRef) {
        let board = Board::of_size(kind, kind.usual_size());
        let other = match kind.id() {
            "binary" => Some(Board { option: RuleOption(1), ..board }),
            "star-battle" => Some(Board::of_size(kind, GridSize::square(6))),
            _ => None,
        };
        for board in [board].into_iter().chain(other) {
            let ladder = kind.ladder().into_iter();
            let possible = ladder.filter(|technique| {
                board.option == RuleOption::USUAL || technique.name != "look-alike"
            });
            wanted.extend(possible.map(|technique| (board, technique)));
        }
    }
    let style = book("").unwrap().style;
    parallel::map(wanted.len(), |index| {
        let (board, technique) = wanted[index];
        let lesson = board.kind.teacher().unwrap().lesson(
            technique,
            board,
            &Symbols::Digits,
            Words::english(),
        );
        let example = lesson.unwrap_or_else(|| panic!("{board}: {technique}")).example;
        assert!(example.note.to_string().starts_with("Here, "));
        let figure = &example.illustration.figures[0];
        let frame = (example.illustration.draw)(figure, figure.least_width(&style), &style);
        assert!(frame.area().contains(frame.ink().unwrap()), "{board}: {technique}");
    });
}

#[test]
fn the_rules_page_follows_the_rule_that_is_proved() {
    let rules = |flags: &str| {
        let board = puzzles(flags)[0].board();
        board.kind.rules(board, &Symbols::Digits, Words::english())
    };
    assert!(rules("kind=binary").contains("No two rows"));
    assert!(!rules("kind=binary distinct_lines=false").contains("No two rows"));
    assert!(rules("kind=star-battle size=8").contains("one star"));
    assert!(rules("kind=star-battle size=9").contains("2 stars"));
    let three = Board { option: RuleOption(3), ..Board::of_size(KINDS[1], GridSize::square(14)) };
    assert!(three.kind.rules(three, &Symbols::Digits, Words::english()).contains("3 stars"));
    let example = three.kind.example(three, &Symbols::Digits, Words::english()).unwrap();
    assert!(example.note.to_string().contains("another number"));
}

#[test]
fn every_star_battle_hint_ends_with_a_star() {
    for puzzle in crate::testing::puzzles("kind=star-battle size=8 count=40 level=hard") {
        let hint = puzzle.solved.tutor().unwrap().hint(&Symbols::Digits, Words::english());
        let last = hint.steps[hint.steps.len() - 1].to_string();
        assert!(last.contains("Put a star") && Answer::of(&puzzle).check(&last) > 0, "{last}");
    }
}
