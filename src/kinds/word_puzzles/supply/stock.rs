//! A section's material: its topics and messages, and dealing them out to its puzzles.

use super::super::compiler::{Compiler, Load, MOST_WORDS, Order, Terms};
use super::super::keys::{LETTERS, LOWER, MESSAGE, TOPICS, WORD_COUNT, WORDS};
use super::super::orthography::is_part_of_a_letter;
use super::super::room::Room;
use super::super::word::{Contents, Lettering, Word, topic_hash};
use super::own_lists::{self, OwnLists};
use super::sharing::{Shared, Sharer};
use super::{Topic, built_in, is_any};
use crate::draw::Readers;
use crate::error::{Error, Origin, Result, quoted};
use crate::kinds::{
    Brief, Budget, Commission, Dealer, Level, Material, Puzzle, SeededRng, UsedMaterial,
};
use crate::message::{Message, either};
use crate::named::{counted, list};
use crate::word_list::Clues;
use rand::seq::SliceRandom;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

const LONGEST_MESSAGE: usize = 200;
/// An error names so many of the words that would be left out.
const MOST_NAMED: usize = 5;

#[derive(Debug)]
struct Stock {
    compiler: Box<dyn Compiler>,
    topics: Vec<Topic>,
    source: Source,
    messages: Vec<Word>,
    /// Where the words were asked for.
    origin: Origin,
}

#[derive(Debug)]
enum Source {
    /// Each puzzle takes some words of one topic.
    BuiltIn {
        is_in_order: bool,
    },
    Own(Own),
}

/// The user's words, each of which is in one of the `lists`.
#[derive(Debug)]
struct Own {
    lists: Vec<Topic>,
    /// How many puzzles each topic was planned to have.
    parts: Vec<usize>,
    clashes: Vec<String>,
    heaviest: Load,
    easiest: Level,
    files: Vec<(String, u64)>,
}

/// The material of a section whose puzzles `compiler` makes.
pub fn material<C: Compiler + 'static>(
    commission: Commission,
    compiler: impl FnOnce(Terms) -> C,
) -> Result<Arc<dyn Material>> {
    Ok(Arc::new(Stock::load(commission, Box::new(compiler(terms(commission)?)))?))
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

/// A message to each line.
fn messages(commission: Commission, terms: &Terms) -> Result<Vec<Word>> {
    let lines = commission.settings.list(&MESSAGE).iter().flat_map(|text| text.lines());
    let message = |line: &str| {
        let typed = commission.words.curled(line).replace(char::is_control, " ");
        let message = terms.lettering.spelt(&Vec::from_iter(typed.split_whitespace()).join(" "));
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
        let error = Error::request(format!("the message {} {fault}", quoted(line.trim())));
        Err(error.at(&(commission.origin)(&MESSAGE)).hint(hint))
    };
    lines.filter(|line| !line.trim().is_empty()).map(message).collect()
}

fn longest(messages: &[Word]) -> usize {
    messages.iter().map(|message| message.len()).max().unwrap_or(0)
}

impl Stock {
    fn load(commission: Commission, compiler: Box<dyn Compiler>) -> Result<Self> {
        let Commission { settings, words, .. } = commission;
        let terms = compiler.terms();
        let messages = messages(commission, terms)?;
        let origin = (commission.origin)(&WORDS);
        if is_any(settings.list(&WORDS)) {
            if matches!(compiler.clues(), Clues::Needed) {
                let error = Error::request("a crossword needs your own words, each with its clue");
                return Err(error.at(&origin).hint(either(
                    "set `words` to a file with a line such as `cat: It purrs` for each, or to a list of such lines",
                    "under `words`, type a line such as “cat: It purrs” for each",
                )));
            }
            let origin = (commission.origin)(&TOPICS);
            let chosen = built_in::chosen(
                settings.list(&TOPICS),
                terms.is_for_children,
                words,
                &terms.lettering,
            );
            let (topics, is_in_order) = chosen.map_err(|error| error.at(&origin))?;
            let source = Source::BuiltIn { is_in_order };
            let origin =
                if terms.word_count.is_some() { (commission.origin)(&WORD_COUNT) } else { origin };
            return Ok(Self { compiler, topics, source, messages, origin });
        }
        let OwnLists { topics, files } = own_lists::load(commission, &*compiler)?;
        let easiest = commission.easiest.unwrap_or(compiler.usual_level());
        let sharer = Sharer { compiler: &*compiler, level: easiest, message: longest(&messages) };
        let parts = sharer.plan(&topics, commission.count);
        let (mut lists, mut clashes) = (vec![], vec![]);
        for (topic, &parts) in topics.iter().zip(&parts) {
            let Shared { lists: own, clash } =
                sharer.share(topic, parts).map_err(|error| error.at(&origin))?;
            lists.extend(own);
            clashes.extend(clash);
        }
        let loads = lists.iter().map(|list| Load::of(&list.words, sharer.message));
        let heaviest = loads.fold(Load::default(), Load::max);
        let source = Source::Own(Own { lists, parts, clashes, heaviest, easiest, files });
        Ok(Self { compiler, topics, source, messages, origin })
    }

    fn own(&self) -> Option<&Own> {
        if let Source::Own(own) = &self.source { Some(own) } else { None }
    }

    fn order(&self, Topic { title, words }: Topic, message: Option<Word>, level: Level) -> Order {
        let orthography = self.compiler.terms().lettering.orthography;
        let of_messages = Load { message: longest(&self.messages), ..Load::default() };
        Order {
            contents: Contents { topic: title, words, message, orthography },
            has_choice: self.own().is_none(),
            level,
            heaviest: self.own().map_or(of_messages, |own| own.heaviest),
        }
    }

    /// The user's lists for another round of puzzles. A long one is shared out anew, if it can be.
    fn reshuffled(&self, own: &Own, rng: &mut SeededRng) -> Vec<Topic> {
        let message = own.heaviest.message;
        let sharer = Sharer { compiler: &*self.compiler, level: own.easiest, message };
        if own.lists.len() == self.topics.len() {
            return own.lists.clone();
        }
        let shared = self.topics.iter().zip(&own.parts).map(|(topic, &parts)| {
            let mut topic = topic.clone();
            topic.words.shuffle(rng);
            Ok(sharer.share(&topic, parts)?.lists)
        });
        shared.collect::<Result<Vec<_>>>().map_or_else(|_| own.lists.clone(), |all| all.concat())
    }

    /// The order for the first built-in topic in the `queue` that can fill the puzzle.
    fn first_suited(
        &self,
        queue: impl Iterator<Item = usize>,
        message: &Option<Word>,
        level: Level,
    ) -> Result<(usize, Order)> {
        let mut titles = vec![];
        for index in queue {
            let order = self.order(self.topics[index].clone(), message.clone(), level);
            if self.compiler.can_choose(&order) {
                return Ok((index, order));
            }
            titles.push(order.contents.topic);
        }
        let message = match &titles[..] {
            [only] => format!("the topic {} has too few words that fit this puzzle", quoted(only)),
            _ => "no built-in topic has enough words that fit this puzzle".into(),
        };
        let hint = "lower `word_count`, raise `size`, or give it your own `words`";
        Err(Error::request(message).at(&self.origin).hint(hint))
    }

    fn brief(self: &Arc<Self>, order: Order) -> Arc<dyn Brief> {
        Arc::new(StockBrief { stock: self.clone(), order })
    }
}

/// Takes the built-in topics at random, but none again until all have been used as often.
struct Rotation {
    /// How often each has been used, its lot in that round, and its place among the topics.
    turns: BTreeSet<(usize, u64, usize)>,
    seed: u64,
}

impl Rotation {
    fn new(topics: &[Topic], used: &UsedMaterial, rng: &mut SeededRng) -> Self {
        let mut rotation = Self { turns: BTreeSet::new(), seed: rand::RngExt::random(rng) };
        for (index, topic) in topics.iter().enumerate() {
            rotation.queue(index, used.uses_of(topic_hash(&topic.title)));
        }
        rotation
    }

    fn queue(&mut self, index: usize, uses: usize) {
        let lot = crate::hash::of_words([self.seed, index as u64, uses as u64]);
        self.turns.insert((uses, lot, index));
    }

    fn next(&mut self, stock: &Stock, message: &Option<Word>, level: Level) -> Result<Order> {
        let queue = self.turns.iter().map(|&(_, _, index)| index);
        let (index, order) = stock.first_suited(queue, message, level)?;
        let taken = self.turns.extract_if(.., |turn| turn.2 == index).next();
        self.queue(index, taken.map_or(0, |(uses, ..)| uses) + 1);
        Ok(order)
    }
}

impl Material for Stock {
    fn count(&self) -> Option<usize> {
        match &self.source {
            Source::BuiltIn { is_in_order } => is_in_order.then_some(self.topics.len()),
            Source::Own(own) => Some(own.lists.len()),
        }
    }

    fn check_count(&self, count: usize) -> Result<()> {
        let Some(Own { lists, clashes, .. }) = self.own().filter(|own| own.lists.len() > count)
        else {
            return Ok(());
        };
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
        let terms = self.compiler.terms();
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
        match self.own() {
            Some(own) => Some(vec![own.easiest]),
            None => self.compiler.hardest_with_room().map(|level| level.and_below().into()),
        }
    }

    fn is_the_users_own(&self) -> bool {
        self.own().is_some()
    }

    fn characters(&self) -> String {
        let words = self.topics.iter().flat_map(|topic| &topic.words).chain(&self.messages);
        let texts = words.flat_map(|word| word.clue.iter().chain([&word.printed]));
        let texts = texts.chain(self.topics.iter().map(|topic| &topic.title));
        let beyond_ascii = texts.flat_map(|text| text.chars()).filter(|own| !own.is_ascii());
        BTreeSet::from_iter(beyond_ascii).into_iter().collect()
    }

    fn files(&self) -> Vec<(String, u64)> {
        self.own().map_or(vec![], |own| own.files.clone())
    }

    fn notes(&self) -> Vec<Message> {
        let clashes = self.own().into_iter().flat_map(|own| &own.clashes);
        clashes
            .map(|clash| format!("{clash}, so their list is shared over more puzzles").into())
            .collect()
    }

    fn dealer(self: Arc<Self>, used: &UsedMaterial, mut rng: SeededRng) -> Dealer {
        let mut rotation = Rotation::new(&self.topics, used, &mut rng);
        let mut lists = VecDeque::from(self.own().map_or(vec![], |own| own.lists.clone()));
        let mut place = 0;
        Box::new(move |level| {
            let message = self.messages.get(place % self.messages.len().max(1)).cloned();
            let order = match &self.source {
                Source::BuiltIn { is_in_order: false } => rotation.next(&self, &message, level)?,
                Source::BuiltIn { is_in_order: true } => {
                    let own = std::iter::once(place % self.topics.len());
                    self.first_suited(own, &message, level)?.1
                }
                Source::Own(own) => {
                    if lists.is_empty() {
                        lists = self.reshuffled(own, &mut rng).into();
                    }
                    let list = lists.pop_front().expect("there is at least one list");
                    self.order(list, message, level)
                }
            };
            place += 1;
            Ok(self.brief(order))
        })
    }

    /// A topic that was left to chance is changed too, since it may be what the user disliked.
    fn replacing(
        self: Arc<Self>,
        old: &Puzzle,
        used: &UsedMaterial,
        mut rng: SeededRng,
    ) -> Result<Arc<dyn Brief>> {
        let contents = self.compiler.contents(old);
        let Contents { topic, words, message, orthography } = contents
            .ok_or_else(|| Error::failure("this puzzle is not of its section's kind"))?
            .clone();
        let same = self.topics.iter().position(|own| own.title == topic);
        let order = match (&self.source, same) {
            (Source::Own(_), _) => {
                let order = self.order(Topic { title: topic, words }, message, old.level);
                Order { contents: Contents { orthography, ..order.contents }, ..order }
            }
            (Source::BuiltIn { is_in_order: true }, Some(index)) => {
                self.first_suited(std::iter::once(index), &message, old.level)?.1
            }
            _ => Rotation::new(&self.topics, used, &mut rng).next(&self, &message, old.level)?,
        };
        Ok(self.brief(order))
    }
}

struct StockBrief {
    stock: Arc<Stock>,
    order: Order,
}

impl Brief for StockBrief {
    fn make(&self, refused: usize, rng: &mut SeededRng, budget: &mut Budget) -> Result<Puzzle> {
        let Stock { compiler, origin, .. } = &*self.stock;
        compiler.make(&self.order, refused, rng, budget).map_err(|error| error.at(origin))
    }
}
