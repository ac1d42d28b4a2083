//! Clue patterns: the built-in ones, and the user's files.

use super::sources;
use crate::error::{Error, Result, quoted};
use crate::import::{PatternEntry, PuzzleFile};
use crate::kinds::{Pattern, Symmetry};
use crate::message::either;
use crate::named::normalise;
use crate::spec::{PATTERNS, Section, SectionKey};
use std::collections::BTreeSet;

/// The side of every built-in pattern.
const SIDE: usize = 9;

/// The clue positions that a section's `pattern` stands for.
pub fn resolve(section: &Section, names: &[String]) -> Result<Vec<Pattern>> {
    let mut patterns = vec![];
    for name in names {
        // A flag lists its patterns with commas.
        let is_file = section.folder.file(name).is_file();
        for name in name.split(|symbol| symbol == ',' && !is_file) {
            patterns.extend(load(section, name)?);
        }
    }
    let mut known = BTreeSet::new();
    patterns.retain(|pattern| {
        sources::suits(section, section.board, pattern) && known.insert(pattern.clone())
    });
    if patterns.is_empty() {
        return Err(section
            .refusal(&[SectionKey::Pattern], "none of these patterns suits the section".into())
            .hint(sources::FILTER_HINT));
    }
    Ok(patterns)
}

/// The patterns in the user's file called `name`, or else the built-in ones that it names.
fn load(section: &Section, name: &str) -> Result<Vec<Pattern>> {
    if section.folder.own_file(name).is_some() {
        return read(&sources::open(section, SectionKey::Pattern, name)?, section);
    }
    let refusal = |message| section.refusal(&[SectionKey::Pattern], message);
    let is_any = normalise(name) == "any";
    let built_in: Vec<_> = PATTERNS
        .iter()
        .filter(|(known, _)| is_any || normalise(known) == normalise(name))
        .collect();
    if built_in.is_empty() {
        let known: Vec<&str> = PATTERNS.iter().map(|&(known, _)| known).chain(["any"]).collect();
        return Err(refusal(format!("unknown pattern {}", quoted(name))).suggest(name, &known));
    }
    if section.board.size != SIDE {
        let hint = "draw one of this size in a file, with `x` for a clue and `.` for a blank";
        return Err(refusal("the built-in patterns are all 9x9".into()).hint(hint));
    }
    let mut patterns = vec![];
    for &(name, text) in built_in {
        patterns.extend(read(&PuzzleFile { name: name.into(), text: text.into() }, section)?);
    }
    // "any" has every pattern upright, then every one on its side, and so on, so neighbours differ.
    let turned = |all: &Vec<Pattern>| Some(all.iter().map(quarter_turned).collect());
    let rotations = std::iter::successors(Some(patterns), turned);
    Ok(rotations.take(if is_any { 4 } else { 1 }).flatten().collect())
}

fn quarter_turned(pattern: &Pattern) -> Pattern {
    let mut turned = pattern.clone();
    for (place, &has_clue) in pattern.0.iter().enumerate() {
        let (row, column) = Symmetry::QuarterTurn.image((place / SIDE, place % SIDE), SIDE - 1);
        turned.0[row * SIDE + column] = has_clue;
    }
    turned
}

fn read(file: &PuzzleFile, section: &Section) -> Result<Vec<Pattern>> {
    let board = section.board;
    let wanted = board.size.pow(2);
    let fewest = section.offer().fewest_clues;
    let mut patterns = vec![];
    for entry in file.patterns() {
        let PatternEntry { line, pattern } = entry?;
        let (cells, clues) = (pattern.0.len(), pattern.clue_count());
        let error = |message| Error::request(message).at(&file.place(line));
        if cells != wanted {
            let message = format!("this pattern has {cells} cells, and {board} has {wanted}");
            return Err(
                error(message).hint(either("set `size` to match", "set `section.size` to match"))
            );
        }
        if clues < fewest {
            let message = format!("this pattern has {clues} clues, and {board} needs {fewest}");
            return Err(error(message).hint("mark each clue with `x`, and each blank with `.`"));
        }
        // A full grid is a solution printed beside its puzzle.
        patterns.extend(Some(pattern).filter(|_| clues < cells));
    }
    Ok(patterns)
}
