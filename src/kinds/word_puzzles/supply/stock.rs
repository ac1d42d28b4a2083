//! What a section has wherever its words come from: its terms, its messages and its compiler.

use super::super::compiler::{Compiler, Load, MOST_WORDS, Order, Terms};
use super::super::keys::{LETTERS, LOWER, WORD_COUNT};
use super::super::orthography::is_part_of_a_letter;
use super::super::room::Room;
use super::super::word::{Contents, Lettering, Word};
use super::Topic;
use crate::draw::Readers;
use crate::error::{Error, Origin, Result, quoted};
use crate::kinds::{Brief, Budget, Commission, Level, MESSAGE, Puzzle, SeededRng, typed_messages};
use std::collections::BTreeSet;
use std::sync::Arc;

const LONGEST_MESSAGE: usize = 200;

#[derive(Debug)]
pub struct Stock {
    pub compiler: Arc<dyn Compiler>,
    pub messages: Vec<Word>,
    /// What to blame if a puzzle cannot be made.
    pub origin: Origin,
}

impl Stock {
    pub fn load<C: Compiler + 'static>(
        commission: Commission,
        compiler: impl FnOnce(Terms) -> C,
        origin: Origin,
    ) -> Result<Self> {
        let terms = terms(commission)?;
        Ok(Self {
            messages: messages(commission, &terms)?,
            compiler: Arc::new(compiler(terms)),
            origin,
        })
    }

    /// The message for a place in the section.
    pub fn message(&self, place: usize) -> Option<Word> {
        self.messages.get(place.checked_rem(self.messages.len())?).cloned()
    }

    /// What each puzzle must hold before it has any words.
    pub fn load_of_messages(&self) -> Load {
        let message = self.messages.iter().map(|message| message.len()).max().unwrap_or(0);
        Load { message, ..Load::default() }
    }

    /// An order to place all of a topic's words.
    pub fn order(
        &self,
        Topic { title, words }: Topic,
        message: Option<Word>,
        level: Level,
    ) -> Order {
        let orthography = self.compiler.terms().lettering.orthography;
        let contents = Contents { topic: title, words, message, orthography };
        Order { contents, has_choice: false, level, heaviest: self.load_of_messages() }
    }

    pub fn brief(&self, order: Order) -> Arc<dyn Brief> {
        Arc::new(OrderBrief { compiler: self.compiler.clone(), origin: self.origin.clone(), order })
    }

    /// What one of the section's puzzles is made of.
    pub fn contents(&self, puzzle: &Puzzle) -> Result<Contents> {
        let contents = self.compiler.contents(puzzle).cloned();
        contents.ok_or_else(|| Error::failure("this puzzle is not of its section's kind"))
    }

    /// The characters beyond ASCII in its messages and in `topics`.
    pub fn characters(&self, topics: &[Topic]) -> String {
        let words = topics.iter().flat_map(|topic| &topic.words).chain(&self.messages);
        let texts = words.flat_map(|word| word.clue.iter().chain([&word.printed]));
        let texts = texts.chain(topics.iter().map(|topic| &topic.title));
        let beyond_ascii = texts.flat_map(|text| text.chars()).filter(|own| !own.is_ascii());
        BTreeSet::from_iter(beyond_ascii).into_iter().collect()
    }
}

fn terms(commission: Commission) -> Result<Terms> {
    let Commission { settings, words, size, .. } = commission;
    let word_count = settings.whole(&WORD_COUNT);
    if word_count.is_some_and(|count| !(2..=MOST_WORDS).contains(&count)) {
        let error = Error::request(format!("a puzzle has from 2 to {MOST_WORDS} words"));
        return Err(error.at(&(commission.origin)(&WORD_COUNT)).hint("use a number between those"));
    }
    Ok(Terms {
        size,
        word_count,
        room: Room::new(commission.page, commission.is_large_print),
        is_for_children: commission.readers == Readers::Children,
        lettering: Lettering::new(words, settings.text(&LETTERS) == LOWER),
    })
}

fn messages(commission: Commission, terms: &Terms) -> Result<Vec<Word>> {
    let message = |line: &String| {
        let message = terms.lettering.spelt(line);
        let most = LONGEST_MESSAGE.min(terms.most_cells() * 2 / 3);
        let (fault, hint) = match message.len() {
            0 => ("has no letters".into(), "write it in letters or digits"),
            _ if message.printed.contains(is_part_of_a_letter) => {
                ("has a letter that is written in several parts".into(), "write it in an alphabet")
            }
            length if length.max(message.printed.chars().count() / 2) > most => (
                format!("has {length} letters, and there is room for {most}"),
                if most < LONGEST_MESSAGE { "shorten it, or raise `size`" } else { "shorten it" },
            ),
            _ => return Ok(Arc::new(message)),
        };
        let error = Error::request(format!("the message {} {fault}", quoted(line)));
        Err(error.at(&(commission.origin)(&MESSAGE)).hint(hint))
    };
    typed_messages(commission.settings, commission.words).iter().map(message).collect()
}

struct OrderBrief {
    compiler: Arc<dyn Compiler>,
    origin: Origin,
    order: Order,
}

impl Brief for OrderBrief {
    fn make(&self, refused: usize, rng: &mut SeededRng, budget: &mut Budget) -> Result<Puzzle> {
        self.compiler
            .make(&self.order, refused, rng, budget)
            .map_err(|error| error.at(&self.origin))
    }
}
