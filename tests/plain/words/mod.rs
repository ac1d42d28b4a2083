//! Word searches, criss-crosses and crosswords, checked as their rules are printed.

pub mod criss_cross;
pub mod crossword;
mod grid;
pub mod rude;
pub mod search;
mod spelling;

pub use grid::{Grid, Run};
use serde_json::Value;
pub use spelling::{listed, spelt};

/// Up to two solutions; none at all if the record is of another kind.
pub(crate) fn solutions(record: &Value) -> Option<Vec<String>> {
    match record["kind"].as_str()? {
        "word-search" => Some(search::solutions(record)),
        "criss-cross" => Some(criss_cross::solutions(record)),
        "crossword" => Some(Vec::from_iter(crossword::solution(record).ok())),
        _ => None,
    }
}

/// The first thing that is wrong with a puzzle of a book in `language`, its level included.
pub fn check(record: &Value, language: &str) -> Result<(), String> {
    let (solution, level) = match record["kind"].as_str().unwrap() {
        "word-search" => {
            let solution = search::solution(record)?;
            if let Some(word) = rude::arisen(record, rude::words(language)) {
                return Err(format!("the rude word {word} has arisen"));
            }
            (solution, search::level(record))
        }
        "criss-cross" => (criss_cross::solution(record)?, criss_cross::level(record)),
        "crossword" => (crossword::solution(record)?, crossword::level(record)),
        other => panic!("{other} is not made of words"),
    };
    if record["solution"] != solution {
        return Err(format!("its solution is {solution}"));
    }
    if record["level"] != level {
        return Err(format!("its level is {level}"));
    }
    Ok(())
}
