//! Sharing the user's lists out over puzzles, so that every word is in one.

use super::super::compiler::{Compiler, Fit, Load, MOST_WORDS};
use super::super::word::{Word, hash_of};
use super::Topic;
use crate::error::{Error, Result, quoted};
use crate::hash;
use crate::kinds::Level;

/// A word that cannot join its own part is tried in so many others.
const MOST_NEIGHBOURS: usize = 16;

/// A topic that does not go into its parts is tried with one more for each so many.
const PARTS_TO_ANOTHER: usize = 16;
/// So many other orders are tried for words that cannot join in the part that they fall into.
const MOST_ORDERS: u64 = 40;

/// A word that can join no list, and the clash that keeps it out of its own.
type Misfit = (Word, Option<String>);

#[derive(Clone, Copy)]
pub struct Sharer<'a> {
    pub compiler: &'a dyn Compiler,
    /// The easiest level of the section, at which most words clash.
    pub level: Level,
    /// The letters of its longest message.
    pub message: usize,
}

/// One topic's words, as the lists of its puzzles.
pub struct Shared {
    pub lists: Vec<Topic>,
    /// Why it has more lists than were planned, if two words could not share one.
    pub clash: Option<String>,
}

impl Sharer<'_> {
    fn fit(self, load: Load) -> Fit {
        if load.words > MOST_WORDS { Fit::Impossible } else { self.compiler.fit(load) }
    }

    /// The fewest parts of a topic that each fit at least so well. Each has two words or more.
    fn fewest_parts(self, topic: &Topic, fit: Fit) -> Option<usize> {
        let load = Load::of(&topic.words, self.message);
        (1..=load.words / 2).find(|&parts| self.fit(load.shared(parts)) <= fit)
    }

    /// How many puzzles each topic gets: as near to `count` in all as its words allow.
    pub fn plan(self, topics: &[Topic], count: Option<usize>) -> Vec<usize> {
        let lengths = Vec::from_iter(topics.iter().map(|topic| topic.words.len()));
        if let Some(each) = self.compiler.terms().word_count {
            return lengths.iter().map(|length| length.div_ceil(each)).collect();
        }
        let usual = self.compiler.usual_count().max(2);
        let (mut fewest, mut parts, mut most) = (vec![], vec![], vec![]);
        for (topic, length) in topics.iter().zip(&lengths) {
            let least = self.fewest_parts(topic, Fit::Tight).unwrap_or(length / 2);
            let comfortable = self.fewest_parts(topic, Fit::Comfortable).unwrap_or(least);
            // A list that one puzzle can hold stays whole.
            let [own, at_most] = match comfortable {
                1 => [1, 1],
                _ => [(length + usual / 2) / usual, length / (usual / 2).max(2)]
                    .map(|parts| parts.max(comfortable)),
            };
            fewest.push(least);
            parts.push(own);
            most.push(at_most.max(own));
        }
        let planned: usize = parts.iter().sum();
        let count = count.unwrap_or(planned);
        for _ in count..planned {
            let can_merge = (0..parts.len()).filter(|&at| parts[at] > fewest[at]);
            let Some(at) = can_merge.min_by_key(|&at| lengths[at] / (parts[at] - 1)) else { break };
            parts[at] -= 1;
        }
        for _ in planned..count {
            let can_split = (0..parts.len()).filter(|&at| parts[at] < most[at]);
            let Some(at) = can_split.max_by_key(|&at| lengths[at] / parts[at]) else { break };
            parts[at] += 1;
        }
        parts
    }

    /// A topic in so many `parts`, or in more if its words clash or do not fit.
    pub fn share(self, topic: &Topic, mut parts: usize) -> Result<Shared> {
        let mut first_clash = None;
        loop {
            let (word, clash) = match self.dealt_to_join(&topic.words, parts) {
                Ok(lists) => {
                    let named = |words| Topic { title: topic.title.clone(), words };
                    return Ok(Shared {
                        lists: lists.into_iter().map(named).collect(),
                        clash: first_clash,
                    });
                }
                Err(misfit) => misfit,
            };
            first_clash = first_clash.or(clash.clone());
            // More parts are no lighter if each must have so many words.
            if clash.is_none() && self.compiler.terms().word_count.is_some() {
                return Err(self.refusal(&word, None));
            }
            parts += parts.div_ceil(PARTS_TO_ANOTHER);
            if parts > topic.words.len() / 2 {
                return Err(self.refusal(&word, clash));
            }
        }
    }

    fn refusal(self, word: &Word, clash: Option<String>) -> Error {
        if let Some(clash) = clash {
            return Error::request(clash)
                .hint("leave one of them out, or put them under different headings");
        }
        let with = if self.message > 0 { " and the message" } else { "" };
        let message =
            format!("there is no room for {} beside the other words{with}", quoted(&word.printed));
        Error::request(message).hint("raise `size`, or lower `word_count`")
    }

    fn can_join(self, list: &[Word]) -> bool {
        self.compiler.can_join(list, self.compiler.terms().size)
    }

    /// If a part cannot join up, and more parts would not help, the compiler will name the word.
    fn dealt_to_join(self, words: &[Word], parts: usize) -> Result<Vec<Vec<Word>>, Misfit> {
        let mut lists = self.dealt(words, parts)?;
        for own in 0..parts {
            if self.can_join(&lists[own]) || self.mix_with_another(&mut lists, own) {
                continue;
            }
            // Lists that are crowded at the user's wish are left to the compiler, which tries harder.
            let may_split = self.compiler.terms().word_count.is_none()
                && self.fit(Load::of(words, self.message).shared(parts)) == Fit::Comfortable;
            if !may_split || !self.compiler.can_join(&lists[own], None) {
                break;
            }
            let longest = lists[own].iter().max_by_key(|word| word.len());
            return Err((longest.expect("a list has words").clone(), None));
        }
        Ok(lists)
    }

    /// Deals the words of a list and of another anew, so that both can join up, if a way is found.
    fn mix_with_another(self, lists: &mut [Vec<Word>], own: usize) -> bool {
        let others = (own + 1..lists.len()).chain(0..own);
        for (order, other) in (0..MOST_ORDERS).zip(others.cycle()) {
            let mut words = lists[own].clone();
            words.extend(lists[other].iter().filter(|word| !lists[own].contains(word)).cloned());
            words.sort_by_cached_key(|word| hash::mix(hash_of(&word.letters) ^ order));
            if let Ok(Ok([first, second])) = self.dealt(&words, 2).map(<[Vec<Word>; 2]>::try_from)
                && self.can_join(&first)
                && self.can_join(&second)
            {
                (lists[own], lists[other]) = (first, second);
                return true;
            }
        }
        false
    }

    /// The words in their order, in even parts.
    fn dealt(self, words: &[Word], parts: usize) -> Result<Vec<Vec<Word>>, Misfit> {
        let wanted = self.compiler.terms().word_count.map(|each| each.min(words.len()));
        let most = wanted.unwrap_or(usize::MAX);
        let mut lists: Vec<Vec<Word>> = vec![vec![]; parts];
        for (index, word) in words.iter().enumerate() {
            let own = match wanted {
                Some(each) if parts == words.len().div_ceil(each) => index / each,
                _ => (index as u64 * parts as u64 / words.len() as u64) as usize,
            };
            let tried = (own..own + parts.min(MOST_NEIGHBOURS)).map(|part| part % parts);
            let with_fewer_than = |most: usize| {
                tried
                    .clone()
                    .find(|&part| lists[part].len() < most && self.takes(&lists[part], word))
            };
            let even = wanted.unwrap_or(words.len().div_ceil(parts));
            let part = with_fewer_than(even).or_else(|| with_fewer_than(most));
            let part = part.ok_or_else(|| (word.clone(), self.clash(word, &lists[own])))?;
            lists[part].push(word.clone());
        }
        // A short list is made up with words that are in other puzzles too.
        for list in &mut lists {
            let wanted = wanted.unwrap_or(2);
            for word in words.iter().take(4 * MOST_WORDS) {
                if list.len() < wanted && !list.contains(word) && self.takes(list, word) {
                    list.push(word.clone());
                }
            }
            if list.len() < 2 {
                let word = list.first().unwrap_or(&words[0]);
                let other = words.iter().find(|other| *other != word).unwrap_or(word);
                return Err((other.clone(), self.clash(other, list)));
            }
        }
        Ok(lists)
    }

    fn takes(self, list: &[Word], word: &Word) -> bool {
        let before = Load::of(list, self.message);
        let after =
            Load { words: before.words + 1, letters: before.letters + word.len(), ..before };
        self.fit(after) != Fit::Impossible && self.clash(word, list).is_none()
    }

    fn clash(self, word: &Word, others: &[Word]) -> Option<String> {
        let Some(twin) = others.iter().find(|other| other.letters == word.letters) else {
            return self.compiler.clash(word, others, self.level);
        };
        let [one, other] = [twin, word].map(|own| quoted(&own.printed));
        Some(match one == other {
            true => format!("{one} has two clues"),
            false => format!("{one} and {other} are spelt alike in a grid"),
        })
    }
}
