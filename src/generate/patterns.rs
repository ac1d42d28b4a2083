//! Clue patterns: the built-in ones, and the user's files.

use super::sources;
use crate::error::{Error, Result, quoted};
use crate::import::{PatternEntry, PuzzleFile};
use crate::kinds::{Pattern, Symmetry};
use crate::named::fold;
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
            patterns.extend(named(section, name)?);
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

fn named(section: &Section, name: &str) -> Result<Vec<Pattern>> {
    if section.folder.own_file(name).is_some() {
        return read(&sources::open(section, SectionKey::Pattern, name)?, section);
    }
    let is_any = fold(name) == "any";
    let built_in: Vec<_> =
        PATTERNS.iter().filter(|(known, _)| is_any || fold(known) == fold(name)).collect();
    if built_in.is_empty() {
        let known: Vec<&str> = PATTERNS.iter().map(|&(known, _)| known).chain(["any"]).collect();
        return Err(section
            .refusal(&[SectionKey::Pattern], format!("unknown pattern {}", quoted(name)))
            .suggest(name, &known));
    }
    if section.board.size != SIDE {
        let error =
            section.refusal(&[SectionKey::Pattern], "the built-in patterns are all 9x9".into());
        return Err(
            error.hint("draw one of this size in a file, with `x` for a clue and `.` for a blank")
        );
    }
    let mut patterns = vec![];
    for (name, text) in built_in {
        patterns
            .extend(read(&PuzzleFile { name: name.to_string(), text: text.to_string() }, section)?);
    }
    // Each upright first, then each on its side, and so on, so that neighbours differ.
    let turned = |all: &Vec<Pattern>| Some(all.iter().map(quarter_turned).collect());
    Ok(std::iter::successors(Some(patterns), turned)
        .take(if is_any { 4 } else { 1 })
        .flatten()
        .collect())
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
    let wanted = section.board.size.pow(2);
    let fewest = section.offer().fewest_clues;
    let mut patterns = vec![];
    for entry in file.patterns() {
        let PatternEntry { line, pattern } = entry?;
        let cells = pattern.0.len();
        let refuse = |message: String, hint: &str| {
            Err(Error::request(message).at(&file.place(line)).hint(hint))
        };
        if cells != wanted {
            return refuse(
                format!("this pattern has {cells} cells, and {} has {wanted}", section.board),
                "set `size` to match",
            );
        }
        if pattern.clue_count() < fewest {
            let message = format!(
                "this pattern has {} clues, and {} needs {fewest}",
                pattern.clue_count(),
                section.board
            );
            return refuse(message, "mark each clue with `x`, and each blank with `.`");
        }
        // A full grid is a solution printed beside its puzzle.
        patterns.extend(Some(pattern).filter(|pattern| pattern.clue_count() < cells));
    }
    Ok(patterns)
}
