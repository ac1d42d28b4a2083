//! The plain checkers and the product's proofs, each shown puzzles that are wrong.

use super::super::criss_cross::interface::Fitted;
use super::super::crossword::puzzle::Answered;
use super::super::search::puzzle::Found;
use super::{FARM, attempt, record, records, with_words};
use crate::kinds::{self, Proof, Puzzle, Solutions, Solved};
use itertools::Itertools;
use plain::words::criss_cross::Reasoning;
use plain::words::{Grid, criss_cross, crossword, rude, search};
use serde_json::{Value, json};

/// What `solve` makes of a record.
fn verdict(record: &Value) -> &'static str {
    let Ok(problem) = kinds::read(&serde_json::from_value(record.clone()).unwrap()) else {
        return "refused";
    };
    match problem.solve().unwrap() {
        Solutions::None => "none",
        Solutions::One(_) => "one",
        Solutions::Many => "many",
    }
}

/// A record from its rows, which slashes part.
pub fn drawn(kind: &str, rows: &str, words: &[&str]) -> Value {
    let rows = Vec::from_iter(rows.split('/'));
    let (size, height) = (rows[0].chars().count(), rows.len());
    json!({ "kind": kind, "size": size, "height": height, "clues": rows.concat(), "words": words })
}

fn with(record: &Value, pointer: &str, value: impl Into<Value>) -> Value {
    let mut changed = record.clone();
    *changed.pointer_mut(pointer).unwrap() = value.into();
    changed
}

fn assert_faulty(found: Result<String, String>, fault: &str) {
    assert!(found.as_ref().is_err_and(|said| said.contains(fault)), "{found:?}, not {fault}");
}

#[test]
fn a_word_that_is_missing_or_is_there_twice_in_any_direction_spoils_a_word_search() {
    let sound = drawn("word-search", "CATQQQ/QQQQQQ/QQQQQQ/QQQQQQ/QQQQQQ", &["CAT"]);
    assert_eq!((search::solution(&sound).is_ok(), verdict(&sound)), (true, "one"));
    for step in [1, 6, 7, -5, -1, -6, -7, 5] {
        let mut grid = Grid::of(&sound);
        for (cell, letter) in [21 - step, 21, 21 + step].into_iter().zip("CAT".chars()) {
            grid.cells[cell as usize] = letter;
        }
        let twice = with(&sound, "/clues", grid.text());
        assert_faulty(search::solution(&twice), "CAT is there 2 times");
        assert_eq!((plain::solutions(&twice).len(), verdict(&twice)), (2, "many"), "{step}");
    }
    // A word does not bend, skip a cell, or run on into the next row.
    for rows in ["CAQQ/QTQQ/QQQQ", "CQAQ/QQQQ/QQQT", "QQCA/TQQQ/QQQQ", "QQQC/QQQQ/AQQQ/QTQQ"] {
        let missing = drawn("word-search", rows, &["CAT"]);
        assert_faulty(search::solution(&missing), "CAT is there 0 times");
        assert_eq!(verdict(&missing), "none", "{rows}");
    }
}

#[test]
fn a_palindrome_counts_once_and_a_word_inside_another_counts_there() {
    for (rows, words, wanted) in [
        ("LEVELQQ/QQQQQQQ", &["LEVEL"][..], "one"),
        ("LEVELQQ/QQLEVEL", &["LEVEL"], "many"),
        ("RAINBOW/QQQQQQQ", &["RAIN", "RAINBOW"], "one"),
        ("RAINBOW/QQQRAIN", &["RAIN", "RAINBOW"], "many"),
    ] {
        let puzzle = drawn("word-search", rows, words);
        assert_eq!(verdict(&puzzle), wanted, "{rows}");
        assert_eq!(search::solution(&puzzle).is_ok(), wanted == "one", "{rows}");
    }
}

#[test]
fn leftover_letters_that_do_not_begin_with_the_message_spoil_a_word_search() {
    for (message, wanted) in [("HI, YOU!", "one"), ("YOU", "none"), ("HI YOUQQ", "none")] {
        let mut puzzle = drawn("word-search", "HCAT/IYOU/QDOG", &["CAT", "DOG"]);
        puzzle["message"] = message.into();
        assert_eq!(verdict(&puzzle), wanted, "{message}");
        assert_eq!(search::solution(&puzzle).is_ok(), wanted == "one", "{message}");
    }
}

#[test]
fn a_criss_cross_must_fit_in_one_way_in_one_piece_and_with_no_false_word() {
    let corner = |rows, words: [&str; 2]| drawn("criss-cross", rows, &words);
    let sound = corner("..T/.##/.##", ["CAT", "COW"]);
    assert_eq!(criss_cross::solution(&sound).unwrap(), "CATO##W##");
    assert_eq!(verdict(&sound), "one");
    for (puzzle, fault, verdicts) in [
        (corner(".../.##/.##", ["CAT", "COW"]), "several ways", &["many"][..]),
        (corner(".../.##/.##", ["CAT", "DOG"]), "do not fit", &["none"]),
        (corner("..X/.##/.##", ["CAT", "COW"]), "do not fit", &["none"]),
        (corner("..T/..#/.##", ["CAT", "COW"]), "4 places for 2 words", &["none", "refused"]),
        (corner("..T/.##/.#.", ["CAT", "COW"]), "several pieces", &["none", "refused"]),
    ] {
        assert_faulty(criss_cross::solution(&puzzle), fault);
        assert!(verdicts.contains(&verdict(&puzzle)), "{puzzle}");
    }
    assert_faulty(criss_cross::solution(&corner("C../###/D..", ["CAT", "DOG"])), "several pieces");
}

#[test]
fn the_plain_solver_looks_ahead_only_if_it_may_and_never_guesses() {
    let solved_by = |rows, words: &[&str]| {
        let puzzle = drawn("criss-cross", rows, words);
        [Reasoning::AtSight, Reasoning::LookingAhead]
            .map(|own| criss_cross::is_solved_by(&puzzle, own))
    };
    assert_eq!(solved_by("..T/.##/.##", &["CAT", "COW"]), [true, true]);
    assert_eq!(solved_by(".../#.#/#.#", &["CAT", "ANT"]), [false, true]);
    assert_eq!(solved_by(".../.##/.##", &["CAT", "COW"]), [false, false]);
}

#[test]
fn a_crossword_s_entries_must_match_its_grid() {
    let sound = records(&with_words("crossword", &FARM)).remove(0);
    assert_eq!(verdict(&sound), "one");
    let mut fewer = sound["entries"].as_array().unwrap().clone();
    fewer.pop();
    let other_way = if sound["entries"][0]["direction"] == "across" { "down" } else { "across" };
    let as_long = "Q".repeat(sound["words"][0].as_str().unwrap().len());
    for (pointer, value, fault) in [
        ("/entries/0/number", json!(99), "no place is"),
        ("/entries/0/direction", json!(other_way), "no place is"),
        ("/entries/0/cells/1", sound["entries"][0]["cells"][0].clone(), "no place is"),
        ("/entries/0/clue", json!(" "), "has no clue"),
        ("/entries", json!(fewer), "number"),
        ("/words/0", json!(as_long), "does not fit"),
        ("/words/0", json!("QQ"), "does not fit"),
    ] {
        let spoiled = with(&sound, pointer, value);
        assert_faulty(crossword::solution(&spoiled), fault);
        assert_ne!(verdict(&spoiled), "one", "{pointer}");
    }
}

#[test]
fn the_plain_check_notices_a_wrong_answer_and_a_wrong_level() {
    for kind in super::KINDS {
        let sound = records(&format!("{}level = 'easy'", with_words(kind, &FARM))).remove(0);
        let answer = super::text(&sound, "solution").replacen('A', "Q", 1);
        for (field, value) in [("solution", answer), ("level", "medium".into())] {
            let fault = plain::words::check(&with(&sound, &format!("/{field}"), value), "en");
            assert!(fault.unwrap_err().starts_with(&format!("its {field} is")));
        }
    }
}

#[test]
fn solve_agrees_with_the_plain_checkers_after_any_one_cell_is_changed() {
    for (kind, more) in
        [("word-search", "message = 'Well done'"), ("criss-cross", ""), ("crossword", "")]
    {
        let keys = format!("{}level = 'easy'\n{more}", with_words(kind, &FARM));
        let sound = record(&first_puzzle(&keys));
        let mut spoiled = 0;
        for cell in 0..Grid::of(&sound).cells.len() {
            let mut grid = Grid::of(&sound);
            if std::mem::replace(&mut grid.cells[cell], 'E') == '#' {
                continue;
            }
            let changed = with(&sound, "/clues", grid.text());
            let count = plain::solutions(&changed).len();
            assert_eq!(verdict(&changed), ["none", "one", "many"][count], "{changed}");
            spoiled += usize::from(count != 1);
        }
        assert!(spoiled > 30, "{kind}: {spoiled}");
    }
}

fn first_puzzle(keys: &str) -> Puzzle {
    attempt(keys).unwrap().sections.remove(0).remove(0)
}

/// Fails unless both proofs agree.
fn is_proved(solved: &dyn Solved) -> bool {
    assert_eq!(solved.is_proved(Proof::Quick), solved.is_proved(Proof::Independent));
    solved.is_proved(Proof::Independent)
}

/// `found` with `word` written over its filler, once in each of the eight directions.
fn planted(found: &Found, word: &str) -> Vec<Found> {
    let grid =
        Grid { columns: found.letters.size().columns, cells: found.solution().chars().collect() };
    let gaps = grid.find(&vec!['.'; word.chars().count()]);
    let firsts = gaps.into_iter().unique_by(|gap| gap.direction).map(|gap| gap.cells);
    let both_ways = firsts.flat_map(|cells| [cells.iter().copied().rev().collect(), cells]);
    let plant = |cells: Vec<usize>| {
        let mut spoiled = found.clone();
        cells.iter().zip(word.chars()).for_each(|(&cell, own)| spoiled.letters.cells[cell] = own);
        spoiled
    };
    both_ways.map(plant).collect()
}

#[test]
fn the_proof_of_a_word_search_fails_on_a_planted_rude_word_or_a_second_copy_of_a_word() {
    for (language, letters, word) in [
        ("en", "upper", "BUTT"),
        ("en", "lower", "turd"),
        ("de", "upper", "DOEDEL"),
        ("es", "upper", "COÑO"),
        ("fr", "upper", "BUTT"),
        ("it", "upper", "ГОВНО"),
        ("en", "upper", "LAMB"),
    ] {
        let more = format!("language = '{language}'\nletters = '{letters}'\nsize = 18");
        let puzzle = first_puzzle(&(with_words("word-search", &FARM) + &more));
        let found = puzzle.downcast::<Found>().unwrap();
        let spoiled = planted(found, word);
        assert!(is_proved(found) && spoiled.len() == 8);
        for own in spoiled {
            assert!(!is_proved(&own), "{word}");
            let record = serde_json::to_value(own.problem().record()).unwrap();
            assert!(
                search::runs(&record).is_err()
                    || rude::arisen(&record, rude::words(language)).is_some()
            );
        }
    }
}

#[test]
fn the_proof_of_a_word_search_fails_on_a_wrong_answer_or_a_broken_message() {
    let puzzle = first_puzzle(&(with_words("word-search", &FARM) + "message = 'Well done'"));
    let spoilers: [fn(&mut Found); 4] = [
        |found| found.lines.swap(0, 1),
        |found| found.lines.truncate(FARM.len() - 1),
        |found| found.letters.cells[found.lines[0].start] = 'Q',
        |found| {
            let cell = found.leftovers().nth(7).unwrap();
            found.letters.cells[cell] = 'Q';
        },
    ];
    for spoil in spoilers {
        let mut found = puzzle.downcast::<Found>().unwrap().clone();
        assert!(is_proved(&found));
        spoil(&mut found);
        assert!(!is_proved(&found));
    }
}

#[test]
fn the_proof_of_an_interlocking_grid_fails_on_a_wrong_answer_or_a_second_one() {
    let misspelt = |solution: &[char]| {
        Vec::from_iter(String::from_iter(solution).replacen('A', "Q", 1).chars())
    };
    let puzzle = first_puzzle(&with_words("crossword", &FARM));
    let sound = puzzle.downcast::<Answered>().unwrap();
    let spoiled = Answered { solution: misspelt(&sound.solution), ..sound.clone() };
    assert!(is_proved(sound) && !is_proved(&spoiled));

    let corner = drawn("criss-cross", "..T/.##/.##", &["CAT", "COW"]);
    let solved = kinds::read(&serde_json::from_value(corner).unwrap()).unwrap().solve_proper();
    let puzzle = Puzzle::graded(solved.unwrap());
    let Fitted { problem, solution } = puzzle.downcast().unwrap();
    assert!(is_proved(&*puzzle.solved));
    assert!(!is_proved(&Fitted { problem: problem.clone(), solution: misspelt(solution) }));
    let mut open = problem.clone();
    open.0.cells[2] = '.';
    assert!(!is_proved(&Fitted { problem: open, solution: solution.clone() }));
}
