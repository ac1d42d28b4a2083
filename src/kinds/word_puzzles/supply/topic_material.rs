//! A section's material where each puzzle takes some words of a built-in topic.

use super::super::compiler::Order;
use super::super::keys::TOPICS;
use super::super::word::{Contents, Word, topic_hash};
use super::stock::Stock;
use super::{Topic, built_in};
use crate::error::{Error, Result, quoted};
use crate::hash;
use crate::kinds::{Brief, Commission, Dealer, Level, Material, Puzzle, SeededRng, UsedMaterial};
use rand::RngExt;
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Debug)]
pub struct TopicMaterial {
    stock: Stock,
    topics: Vec<Topic>,
    /// Whether the section has named them.
    is_in_order: bool,
    /// So many of them, from the first, come before the rest in each round.
    favoured: usize,
}

impl TopicMaterial {
    pub fn load(commission: Commission, stock: Stock) -> Result<Self> {
        let (names, terms) = (commission.settings.list(&TOPICS), stock.compiler.terms());
        let chosen =
            built_in::chosen(names, terms.is_for_children, commission.words, &terms.lettering);
        let built_in::Chosen { topics, is_in_order, favoured } =
            chosen.map_err(|error| error.at(&(commission.origin)(&TOPICS)))?;
        Ok(Self { stock, topics, is_in_order, favoured })
    }

    /// The first topic in the `queue` that can fill the puzzle, and the order for it.
    fn first_suited(
        &self,
        queue: impl IntoIterator<Item = usize>,
        message: Option<Word>,
        level: Level,
    ) -> Result<(usize, Order)> {
        let mut titles = vec![];
        for index in queue {
            let order = self.stock.order(self.topics[index].clone(), message.clone(), level);
            let order = Order { has_choice: true, ..order };
            if self.stock.compiler.can_choose(&order) {
                return Ok((index, order));
            }
            titles.push(order.contents.topic);
        }
        let message = match &titles[..] {
            [only] => format!("the topic {} has too few words that fit this puzzle", quoted(only)),
            _ => "no built-in topic has enough words that fit this puzzle".into(),
        };
        let hint = "lower `word_count`, raise `size`, or give it your own `words`";
        Err(Error::request(message).at(&self.stock.origin).hint(hint))
    }
}

impl Material for TopicMaterial {
    fn count(&self) -> Option<usize> {
        self.is_in_order.then_some(self.topics.len())
    }

    fn has_choice(&self) -> bool {
        true
    }

    fn usual_levels(&self) -> Option<Vec<Level>> {
        self.stock.compiler.hardest_with_room().map(|level| level.and_below().into())
    }

    fn characters(&self) -> String {
        self.stock.characters(&self.topics)
    }

    fn dealer(self: Arc<Self>, used: &UsedMaterial, mut rng: SeededRng) -> Dealer {
        let mut rotation = Rotation::new(&self, used, &mut rng);
        Box::new(move |place, level| {
            let message = self.stock.message(place);
            let order = match self.is_in_order {
                true => self.first_suited([place % self.topics.len()], message, level)?.1,
                false => rotation.next(&self, message, level)?,
            };
            Ok(self.stock.brief(order))
        })
    }

    /// A topic that was left to chance is changed too, since it may be what the user disliked.
    fn replacing(
        &self,
        old: &Puzzle,
        used: &UsedMaterial,
        mut rng: SeededRng,
    ) -> Result<Arc<dyn Brief>> {
        let Contents { topic, message, .. } = self.stock.contents(old)?;
        let same = self.topics.iter().position(|own| self.is_in_order && own.title == topic);
        let order = match same {
            Some(index) => self.first_suited([index], message, old.level)?.1,
            None => Rotation::new(self, used, &mut rng).next(self, message, old.level)?,
        };
        Ok(self.stock.brief(order))
    }
}

/// Takes the built-in topics at random, but none again until all have been used as often.
struct Rotation {
    turns: BTreeSet<Turn>,
    seed: u64,
}

/// A topic's place in the queue, which goes by these fields in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    uses: usize,
    is_held_back: bool,
    lot: u64,
    index: usize,
}

impl Rotation {
    fn new(material: &TopicMaterial, used: &UsedMaterial, rng: &mut SeededRng) -> Self {
        let mut rotation = Self { turns: BTreeSet::new(), seed: rng.random() };
        for (index, topic) in material.topics.iter().enumerate() {
            let uses = used.uses_of(topic_hash(&topic.title));
            rotation.queue(Turn { uses, is_held_back: index >= material.favoured, lot: 0, index });
        }
        rotation
    }

    fn queue(&mut self, turn: Turn) {
        let lot = hash::of_words([self.seed, turn.index as u64, turn.uses as u64]);
        self.turns.insert(Turn { lot, ..turn });
    }

    fn next(
        &mut self,
        material: &TopicMaterial,
        message: Option<Word>,
        level: Level,
    ) -> Result<Order> {
        let queue = self.turns.iter().map(|turn| turn.index);
        let (index, order) = material.first_suited(queue, message, level)?;
        let taken = self.turns.extract_if(.., |turn| turn.index == index).next();
        taken.into_iter().for_each(|turn| self.queue(Turn { uses: turn.uses + 1, ..turn }));
        Ok(order)
    }
}
