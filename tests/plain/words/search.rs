//! "Find each word of the list in the grid. Words run in straight lines and may share letters."

use super::grid::{DIRECTIONS, Grid, Run};
use super::spelling::{listed, spelling, spelt};
use serde_json::Value;

/// Where each word is, if each is there exactly once.
pub fn runs(record: &Value) -> Result<Vec<Run>, String> {
    let grid = Grid::of(record);
    let only = |word: &Vec<char>| match &grid.find(word)[..] {
        [run] => Ok(run.clone()),
        runs => Err(format!("{} is there {} times", String::from_iter(word), runs.len())),
    };
    listed(record).iter().map(only).collect()
}

/// The cells that are in no word, row by row from the top.
pub fn leftover(grid: &Grid, runs: &[Run]) -> Vec<usize> {
    let is_left = |cell: &usize| !runs.iter().any(|run| run.cells.contains(cell));
    (0..grid.cells.len()).filter(is_left).collect()
}

fn answer(grid: &Grid, runs: &[Run]) -> String {
    let mut answer = grid.clone();
    leftover(grid, runs).into_iter().for_each(|cell| answer.cells[cell] = '.');
    answer.text()
}

/// The letters of each word of the message.
pub(super) fn message(record: &Value) -> Vec<Vec<char>> {
    let words = record["message"].as_str().unwrap_or("").split(' ');
    words.map(|word| spelt(word, spelling(record))).collect()
}

/// The one solution, or why it has none.
pub fn solution(record: &Value) -> Result<String, String> {
    let (grid, runs, words) = (Grid::of(record), runs(record)?, listed(record));
    if (1..words.len()).any(|at| words[..at].contains(&words[at])) {
        return Err("a word is listed twice".into());
    }
    let left = Vec::from_iter(leftover(&grid, &runs).into_iter().map(|cell| grid.cells[cell]));
    if !left.starts_with(&message(record).concat()) {
        return Err(format!("the leftover letters are {}", String::from_iter(left)));
    }
    Ok(answer(&grid, &runs))
}

pub(super) fn solutions(record: &Value) -> Vec<String> {
    let grid = Grid::of(record);
    let places = Vec::from_iter(listed(record).iter().map(|word| grid.find(word)));
    if places.iter().any(Vec::is_empty) || places.iter().all(|runs| runs.len() == 1) {
        return Vec::from_iter(solution(record).ok());
    }
    let firsts = Vec::from_iter(places.iter().map(|runs| runs[0].clone()));
    let lasts = Vec::from_iter(places.iter().map(|runs| runs[runs.len() - 1].clone()));
    vec![answer(&grid, &firsts), answer(&grid, &lasts)]
}

/// How many words run in each direction: across, down, the two forward diagonals, and the reverses
/// of those four.
pub fn directions(record: &Value) -> [usize; 8] {
    let runs = runs(record).unwrap();
    DIRECTIONS.map(|direction| runs.iter().filter(|run| run.direction == direction).count())
}

/// How many words have their first four letters somewhere else as well, and not inside a listed word.
pub fn near_misses(record: &Value) -> usize {
    let (grid, runs) = (Grid::of(record), runs(record).unwrap());
    let is_astray = |miss: &Run| !runs.iter().any(|run| miss.is_inside(&run.cells));
    let has_one = |word: &&Vec<char>| word.len() > 4 && grid.find(&word[..4]).iter().any(is_astray);
    listed(record).iter().filter(has_one).count()
}

/// How many words share a cell with another.
pub fn crossing_words(record: &Value) -> usize {
    let runs = runs(record).unwrap();
    let is_shared = |cell: &usize| runs.iter().filter(|run| run.cells.contains(cell)).count() > 1;
    runs.iter().filter(|run| run.cells.iter().any(is_shared)).count()
}

/// "In easy puzzles they run across or down, in medium ones also diagonally, and in harder ones
/// backwards too." An expert one also has a near miss for a third of its words.
pub fn level(record: &Value) -> &'static str {
    let counts = directions(record);
    match counts.iter().rposition(|&count| count > 0).unwrap() {
        0 | 1 => "easy",
        2 | 3 => "medium",
        _ if near_misses(record) * 3 >= counts.iter().sum() => "expert",
        _ => "hard",
    }
}
