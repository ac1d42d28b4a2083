//! How each level differs from the one below it, at one size.

use super::{FARM, LEVELS, mean, records, with_words, words};
use plain::words::criss_cross::{Reasoning, given_words, is_solved_by, words_to_a_length};
use plain::words::{Grid, search};
use serde_json::Value;

fn at_each_level(keys: &str) -> [Vec<Value>; 4] {
    let levels = LEVELS.map(|level| records(&format!("{keys}\nlevel = '{level}'\ncount = 10")));
    let effort = |puzzle: &Value| puzzle["effort"].as_f64().unwrap();
    let efforts = levels.each_ref().map(|made| mean(made, effort));
    assert!(efforts.is_sorted_by(|lower, higher| lower < higher), "{efforts:?}");
    levels
}

#[test]
fn a_word_search_gains_diagonals_then_backward_words_and_then_near_misses() {
    let [easy, medium, hard, expert] = at_each_level("kind = 'word-search'\nsize = 15");
    let diagonal = |puzzle: &Value| search::directions(puzzle)[2..4].iter().sum::<usize>();
    let backward = |puzzle: &Value| search::directions(puzzle)[4..].iter().sum::<usize>();
    let has_near_misses = |puzzle: &Value| search::near_misses(puzzle) * 3 >= words(puzzle).len();
    assert!(easy.iter().all(|puzzle| diagonal(puzzle) + backward(puzzle) == 0));
    assert!(medium.iter().all(|puzzle| diagonal(puzzle) > 0 && backward(puzzle) == 0));
    assert!(hard.iter().all(|puzzle| backward(puzzle) > 0 && !has_near_misses(puzzle)));
    assert!(expert.iter().all(|puzzle| backward(puzzle) > 0 && has_near_misses(puzzle)));
}

#[test]
fn a_criss_cross_loses_its_given_word_then_needs_a_look_ahead_and_then_has_few_lengths() {
    let [easy, medium, hard, expert] = at_each_level("kind = 'criss-cross'\nsize = 14");
    let is_at_sight = |puzzle: &Value| is_solved_by(puzzle, Reasoning::AtSight);
    assert!(easy.iter().all(|puzzle| is_at_sight(puzzle) && given_words(puzzle) == 1));
    assert!(medium.iter().all(|puzzle| is_at_sight(puzzle) && given_words(puzzle) == 0));
    assert!(hard.iter().all(|puzzle| !is_at_sight(puzzle) && words_to_a_length(puzzle) < 5.0));
    assert!(expert.iter().all(|puzzle| !is_at_sight(puzzle) && words_to_a_length(puzzle) >= 5.0));
}

#[test]
fn an_easy_crossword_gives_a_letter_of_each_answer_and_a_medium_one_gives_none() {
    for (level, gives_some) in [("easy", true), ("medium", false)] {
        let keys = with_words("crossword", &FARM);
        for puzzle in records(&format!("{keys}size = 13\nlevel = '{level}'\ncount = 10")) {
            let grid = Grid::of(&puzzle);
            for slot in grid.slots() {
                let given = grid.letters_in(&slot);
                assert!((given > 0) == gives_some && given < slot.cells.len(), "{puzzle}");
            }
        }
    }
}
