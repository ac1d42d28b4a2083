//! A section's material where it is the user's own words, every one of which must be placed.

use super::super::compiler::{Load, Order, Terms};
use super::super::keys::WORDS;
use super::Topic;
use super::own_lists;
use super::sharing::{Shared, Sharer};
use super::stock::Stock;
use crate::error::{Error, Result, quoted};
use crate::kinds::{
    Brief, Commission, Dealer, Level, Material, OwnKey, Puzzle, SeededRng, UsedMaterial,
};
use crate::message::Message;
use crate::named::{counted, list};
use rand::seq::SliceRandom;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

/// An error names so many of the words that would be left out.
const MOST_NAMED: usize = 5;

#[derive(Debug)]
pub struct OwnMaterial {
    stock: Stock,
    topics: Vec<Topic>,
    /// How many puzzles each topic was planned to have.
    parts: Vec<usize>,
    /// The topics shared out, a list to each puzzle.
    lists: Vec<Topic>,
    /// Why there are more lists than were planned.
    clashes: Vec<String>,
    heaviest: Load,
    easiest: Level,
    /// What the reader of the lists guessed or left out.
    notes: Vec<String>,
}

impl OwnMaterial {
    pub fn load(commission: Commission, stock: Stock) -> Result<Self> {
        let compiler = &*stock.compiler;
        let (topics, notes) = own_lists::load(commission, compiler)?;
        let easiest = commission.easiest.unwrap_or(compiler.usual_level());
        let sharer = Sharer { compiler, level: easiest, message: stock.load_of_messages().message };
        let parts = sharer.plan(&topics, commission.count);
        let (mut lists, mut clashes) = (vec![], vec![]);
        for (topic, &parts) in topics.iter().zip(&parts) {
            let Shared { lists: own, clash } =
                sharer.share(topic, parts).map_err(|error| error.at(&stock.origin))?;
            lists.extend(own);
            clashes.extend(clash);
        }
        let loads = lists.iter().map(|list| Load::of(&list.words, sharer.message));
        let heaviest = loads.fold(Load::default(), Load::max);
        Ok(Self { stock, topics, parts, lists, clashes, heaviest, easiest, notes })
    }

    /// The lists for another round of puzzles. A long topic is shared out anew, if it can be.
    fn reshuffled(&self, rng: &mut SeededRng) -> Vec<Topic> {
        if self.lists.len() == self.topics.len() {
            return self.lists.clone();
        }
        let sharer = Sharer {
            compiler: &*self.stock.compiler,
            level: self.easiest,
            message: self.heaviest.message,
        };
        let shared = self.topics.iter().zip(&self.parts).map(|(topic, &parts)| {
            let mut topic = topic.clone();
            topic.words.shuffle(rng);
            Ok(sharer.share(&topic, parts)?.lists)
        });
        shared.collect::<Result<Vec<_>>>().map_or_else(|_| self.lists.clone(), |all| all.concat())
    }

    fn brief(&self, order: Order) -> Arc<dyn Brief> {
        self.stock.brief(Order { heaviest: self.heaviest, ..order })
    }
}

impl Material for OwnMaterial {
    fn count(&self) -> Option<usize> {
        Some(self.lists.len().max(self.stock.messages.len()))
    }

    fn has_choice(&self) -> bool {
        false
    }

    fn check_count(&self, count: usize) -> Result<()> {
        let Self { lists, clashes, .. } = self;
        let count = count.min(lists.len());
        let placed = BTreeSet::from_iter(
            lists[..count].iter().flat_map(|list| &list.words).map(|word| &word.printed),
        );
        let rest = lists[count..].iter().flat_map(|list| &list.words).map(|word| &word.printed);
        let left_out = Vec::from_iter(rest.filter(|word| !placed.contains(word)));
        if left_out.is_empty() {
            return Ok(());
        }
        let more =
            left_out.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
        let named = left_out.iter().take(MOST_NAMED).map(|word| quoted(word)).chain(more);
        let needed = lists.len();
        let error = Error::request(format!(
            "these words need {needed} puzzles, so {} would leave out {}",
            counted(count, "puzzle"),
            list(named, "and"),
        ));
        let terms = self.stock.compiler.terms();
        let error = error.hint(format!("set `count` to {needed}, or leave it out"));
        if self.topics.len() > count {
            return Err(error.hint("`topics` chooses among your lists"));
        }
        let apart =
            |clash| format!("{clash}, so they cannot share a puzzle: leave one of them out");
        let error = clashes.iter().take(MOST_NAMED).map(apart).fold(error, Error::hint);
        Err(match terms {
            _ if !clashes.is_empty() => error,
            Terms { word_count: Some(_), .. } => {
                error.hint("a higher `word_count` needs fewer puzzles")
            }
            Terms { size: Some(_), .. } => error.hint("a larger `size` holds more words"),
            _ => error,
        })
    }

    fn usual_levels(&self) -> Option<Vec<Level>> {
        Some(vec![self.easiest])
    }

    fn characters(&self) -> String {
        self.stock.characters(&self.topics)
    }

    fn notes(&self) -> Vec<(&'static OwnKey, Message)> {
        let note = |clash| format!("{clash}, so their list is shared over more puzzles").into();
        let read = self.notes.iter().cloned().map(Message::from);
        read.chain(self.clashes.iter().map(note)).map(|own| (&WORDS, own)).collect()
    }

    fn dealer(self: Arc<Self>, _: &UsedMaterial, mut rng: SeededRng) -> Dealer {
        let mut lists = VecDeque::from(self.lists.clone());
        Box::new(move |place, level| {
            if lists.is_empty() {
                lists = self.reshuffled(&mut rng).into();
            }
            let list = lists.pop_front().expect("there is at least one list");
            Ok(self.brief(self.stock.order(list, self.stock.message(place), level)))
        })
    }

    fn replacing(&self, old: &Puzzle, _: &UsedMaterial, _: SeededRng) -> Result<Arc<dyn Brief>> {
        let contents = self.stock.contents(old)?;
        Ok(self.stock.brief(Order {
            contents,
            has_choice: false,
            level: old.level,
            heaviest: self.heaviest,
        }))
    }
}
