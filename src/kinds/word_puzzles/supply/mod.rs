//! A section's words, from its settings to an order for each puzzle.

mod built_in;
mod own_lists;
mod own_material;
mod sharing;
mod stock;
mod suggestions;
mod topic_material;

pub use built_in::{BuiltInTopic, built_in_topics};
pub use suggestions::suggested_topics;

use super::compiler::{Compiler, Terms};
use super::keys::{TOPICS, WORD_COUNT, WORDS};
use super::word::Word;
use crate::error::{Error, Result, quoted};
use crate::kinds::{Commission, Material};
use crate::message::either;
use crate::named::{closest, list, normalise};
use crate::word_list::Clues;
use own_material::OwnMaterial;
use std::sync::Arc;
use stock::Stock;
use topic_material::TopicMaterial;

/// More titles than this would bury an error.
const MOST_LISTED: usize = 12;

#[derive(Debug, Clone)]
struct Topic {
    /// Empty for a list with no heading.
    title: String,
    words: Vec<Word>,
}

/// The material of a section whose puzzles `compiler` makes.
pub fn material<C: Compiler + 'static>(
    commission: Commission,
    compiler: impl FnOnce(Terms) -> C,
) -> Result<Arc<dyn Material>> {
    let Commission { settings, origin, .. } = commission;
    if !is_any(settings.list(&WORDS)) {
        let stock = Stock::load(commission, compiler, origin(&WORDS))?;
        return Ok(Arc::new(OwnMaterial::load(commission, stock)?));
    }
    let blamed = if settings.whole(&WORD_COUNT).is_some() { &WORD_COUNT } else { &TOPICS };
    let stock = Stock::load(commission, compiler, origin(blamed))?;
    if matches!(stock.compiler.clues(), Clues::Needed) {
        let error = Error::request("a crossword needs your own words, each with its clue");
        return Err(error.at(&origin(&WORDS)).hint(either(
                    "set `words` to a file with a line such as `cat: It purrs` for each, or to a list of such lines",
                    "under `words`, type a line such as “cat: It purrs” for each",
                )));
    }
    Ok(Arc::new(TopicMaterial::load(commission, stock)?))
}

fn is_any(items: &[String]) -> bool {
    matches!(items, [] | [_] if items.iter().all(|item| normalise(item) == "any"))
}

/// The place of the topic that `typed` names. Each of `names` has all that one goes by.
fn find_topic(typed: &str, names: &[Vec<&str>]) -> Result<usize> {
    let exact = |name: &str| name.trim().to_lowercase();
    let loose = |name: &str| exact(name).replace(|own: char| !own.is_alphanumeric(), "");
    let find = |key: &dyn Fn(&str) -> String| {
        let wanted = Some(key(typed)).filter(|wanted| !wanted.is_empty())?;
        names.iter().position(|names| names.iter().any(|name| key(name) == wanted))
    };
    find(&exact).or_else(|| find(&loose)).ok_or_else(|| {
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
