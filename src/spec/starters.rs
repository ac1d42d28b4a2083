//! The specs that a user can start from.

use super::template::{self, include_templates};
use crate::error::Result;

/// Each starter's name and text. Its first line is a comment that describes it.
pub const STARTERS: &[(&str, &str)] = include_templates![
    "books", ".toml":
    "classic" "large-print" "children" "travel" "variety" "newspaper" "teach-yourself" "kdp" "daily"
    "value" "classroom"
];

/// The text of the starter called `name`, with a seed and the user's own usual paper.
pub fn starter(name: &str, seed: &str, paper: &str) -> Result<String> {
    let (_, text) = template::find("starter", name, STARTERS)?;
    let text = text.replace("seed = \"starter\"", &format!("seed = \"{seed}\""));
    Ok(text.replace("paper = \"a4\"", &format!("paper = \"{paper}\"")))
}

/// The title and the description in the first line of a starter or another template.
pub fn headline(template: &str) -> (&str, &str) {
    let line = template.lines().next().and_then(|line| line.strip_prefix("# "));
    line.and_then(|line| line.split_once(": ")).unwrap_or_default()
}
