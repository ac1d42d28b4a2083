//! The specs that a user can start from.

use crate::error::{Error, Result, quoted};
use crate::named::fold;

macro_rules! starters {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../templates/books/", $name, ".toml")))),*]
    };
}

/// Each starter's name and text. Its first line is a comment that describes it.
pub const STARTERS: &[(&str, &str)] = starters!["classic" "large-print" "children" "travel" "variety" "newspaper" "teach-yourself" "kdp" "daily" "value" "classroom"];

/// The text of the starter called `name`, with a seed and the user's own usual paper.
pub fn starter(name: &str, seed: &str, paper: &str) -> Result<String> {
    let Some((_, text)) = STARTERS.iter().find(|(known, _)| fold(known) == fold(name)) else {
        let names: Vec<&str> = STARTERS.iter().map(|&(name, _)| name).collect();
        let error = Error::request(format!("unknown starter {}", quoted(name)));
        return Err(error.suggest(name, &names));
    };
    let text = text.replace("seed = \"starter\"", &format!("seed = \"{seed}\""));
    Ok(text.replace("paper = \"a4\"", &format!("paper = \"{paper}\"")))
}

/// The title and the description in the first line of a starter or another template.
pub fn headline(template: &str) -> (&str, &str) {
    let line = template.lines().next().and_then(|line| line.strip_prefix("# "));
    line.and_then(|line| line.split_once(": ")).unwrap_or_default()
}
