//! Clue patterns: the built-in ones, and the user's files.

use super::sources;
use crate::error::{Error, Result, quoted};
use crate::files::is_own_file;
use crate::import::{Pattern, PuzzleFile};
use crate::kinds::make::Symmetry;
use crate::logic::{Cell, CellSet};
use crate::named::fold;
use crate::spec::Section;
use std::collections::BTreeSet;

macro_rules! patterns {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../templates/patterns/", $name, ".txt")))),*]
    };
}

/// The built-in patterns, all 9x9: each one's name and its file.
pub const PATTERNS: &[(&str, &str)] = patterns![
    "anchor" "arrows" "butterfly" "chequers" "chevrons" "compass" "crown" "diamond" "fir" "flower"
    "heart" "hourglass" "kite" "lantern" "lattice" "lightning" "orbit" "pinwheel" "rain" "ring"
    "rocket" "saltire" "smile" "snowflake" "spiral" "stairs" "target" "waves"
];

/// The clue positions that a section's `pattern` stands for.
pub fn resolve(section: &Section, names: &[String]) -> Result<Vec<CellSet>> {
    let mut patterns = vec![];
    for name in names {
        // A flag lists its patterns with commas.
        let is_file = section.path(name).is_file();
        for name in name.split(|symbol| symbol == ',' && !is_file) {
            patterns.extend(named(section, name)?);
        }
    }
    let mut known = BTreeSet::new();
    patterns.retain(|pattern| {
        sources::suits(section, section.kind, section.size, pattern) && known.insert(*pattern)
    });
    if patterns.is_empty() {
        return Err(section
            .refusal(&["pattern"], "none of these patterns suits the section".into())
            .hint(sources::FILTER_HINT));
    }
    Ok(patterns)
}

fn named(section: &Section, name: &str) -> Result<Vec<CellSet>> {
    if is_own_file(name, &section.path(name)) {
        return read(&sources::open(section, "pattern", name)?, section);
    }
    let is_any = fold(name) == "any";
    let built_in: Vec<_> =
        PATTERNS.iter().filter(|known| is_any || fold(known.0) == fold(name)).collect();
    if built_in.is_empty() {
        let known: Vec<&str> = PATTERNS.iter().map(|known| known.0).chain(["any"]).collect();
        return Err(section
            .refusal(&["pattern"], format!("unknown pattern {}", quoted(name)))
            .suggest(name, &known));
    }
    if section.size != 9 {
        let error = section.refusal(&["pattern"], "the built-in patterns are all 9x9".into());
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
    let turn = |cell: Cell| {
        let (row, column) = Symmetry::QuarterTurn.image((cell.index() / 9, cell.index() % 9), 8);
        Cell::new(row * 9 + column)
    };
    let turned = |all: &Vec<CellSet>| {
        Some(all.iter().map(|pattern| pattern.iter().map(turn).collect()).collect())
    };
    Ok(std::iter::successors(Some(patterns), turned)
        .take(if is_any { 4 } else { 1 })
        .flatten()
        .collect())
}

fn read(file: &PuzzleFile, section: &Section) -> Result<Vec<CellSet>> {
    let (wanted, fewest) = (section.size * section.size, section.kind.fewest_clues(section.size));
    let mut patterns = vec![];
    for entry in file.patterns() {
        let Pattern { line, cells, given: pattern } = entry?;
        let refuse = |message: String, hint: &str| {
            Err(Error::request(message).at(&file.place(line)).hint(hint))
        };
        if cells != wanted {
            return refuse(
                format!("this pattern has {cells} cells, and {} has {wanted}", section.grid_name()),
                "set `size` to match",
            );
        }
        if pattern.len() < fewest {
            let message = format!(
                "this pattern has {} clues, and {} needs {fewest}",
                pattern.len(),
                section.grid_name()
            );
            return refuse(message, "mark each clue with `x`, and each blank with `.`");
        }
        // A full grid is a solution printed beside its puzzle.
        patterns.extend(Some(pattern).filter(|pattern| pattern.len() < cells));
    }
    Ok(patterns)
}
