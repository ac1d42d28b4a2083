//! A section's words, from its settings to an order for each puzzle.

mod built_in;
mod own_lists;
mod sharing;
mod stock;
mod suggestions;

pub use built_in::{BuiltInTopic, built_in_topics};
pub use stock::material;
pub use suggestions::suggested_topics;

use super::word::Word;
use crate::error::{Error, Result, quoted};
use crate::named::{closest, list, normalise};

/// More titles than this would bury an error.
const MOST_LISTED: usize = 12;

#[derive(Debug, Clone)]
struct Topic {
    /// Empty for a list with no heading.
    title: String,
    words: Vec<Word>,
}

fn is_any(items: &[String]) -> bool {
    matches!(items, [] | [_] if items.iter().all(|item| normalise(item) == "any"))
}

/// The place of the topic that `typed` names. Each of `names` has all that one goes by.
fn find_topic(typed: &str, names: &[Vec<&str>]) -> Result<usize> {
    let key = |name: &str| name.to_lowercase().replace(|own: char| !own.is_alphanumeric(), "");
    let wanted = key(typed);
    let is_meant = |names: &Vec<&str>| names.iter().any(|name| key(name) == wanted);
    names.iter().position(is_meant).filter(|_| !wanted.is_empty()).ok_or_else(|| {
        let error = Error::request(format!("there is no topic {}", quoted(typed)));
        let known = Vec::from_iter(names.iter().map(|own| own[0]).filter(|own| !own.is_empty()));
        match closest(typed, &known) {
            Some(near) => error.hint(format!("did you mean `{near}`?")),
            None if known.is_empty() => {
                error.hint("your words have no headings: leave `topics` out")
            }
            None if known.len() <= MOST_LISTED => error.hint(format!("use {}", list(known, "or"))),
            None => error,
        }
    })
}
