//! The user's own words: read from the spec or from files, spelt for the grid, and checked.

use super::super::compiler::{Compiler, MOST_SIDE};
use super::super::keys::{TOPICS, WORDS};
use super::super::orthography::is_part_of_a_letter;
use super::super::word::{Spelt, Word};
use super::{Topic, find_topic, is_any};
use crate::draw::printable;
use crate::error::{Error, Origin, Result, quoted};
use crate::kinds::Commission;
use crate::word_list::{self, Clues, Entry, Fault, WordList};
use crate::world::{Folder, Limit};
use itertools::Itertools;
use std::sync::Arc;

const MOST_IN_A_SECTION: usize = 50_000;
/// The most characters in a topic's title, a printed word and a clue.
const LONGEST_TITLE: usize = 80;
const LONGEST_PRINTED: usize = 50;
const LONGEST_CLUE: usize = 300;

const TABLE_ENDINGS: [&str; 2] = ["csv", "tsv"];
const TEXT_ENDINGS: [&str; 3] = ["txt", "text", "md"];
/// What word processors and spreadsheets save unless they are told otherwise.
const OFFICE_ENDINGS: [&str; 10] =
    ["xlsx", "xls", "ods", "numbers", "docx", "doc", "odt", "pages", "rtf", "pdf"];

/// The topics, and notes on what the reader guessed or left out.
type Lists = (Vec<Topic>, Vec<String>);

pub fn load(commission: Commission, compiler: &dyn Compiler) -> Result<Lists> {
    let items = commission.settings.list(&WORDS);
    let origin = (commission.origin)(&WORDS);
    let reader = Reader { commission, compiler };
    let (mut topics, mut notes) = (vec![], vec![]);
    if items.iter().all(|item| is_file_name(item, commission.folder)) {
        for name in items {
            let (own, remarks) = reader.file(name.trim()).map_err(|error| error.at(&origin))?;
            topics.extend(own);
            notes.extend(remarks.iter().map(|note| format!("{}: {note}", name.trim())));
        }
    } else {
        (topics, notes) = reader.spelt(typed(items, compiler.clues()), &|_| origin.clone())?;
    }
    let topics = chosen(topics, commission.settings.list(&TOPICS))
        .map_err(|error| error.at(&(commission.origin)(&TOPICS)))?;
    if topics.iter().map(|topic| topic.words.len()).sum::<usize>() > MOST_IN_A_SECTION {
        let error = Error::request("a section takes at most 50,000 words").at(&origin);
        return Err(error.hint("choose some of them with `topics`, or split the list"));
    }
    topics.iter().try_for_each(check_has_several).map_err(|error| error.at(&origin))?;
    Ok((topics, notes))
}

/// The headings of the user's lists. A list that cannot be read has none.
pub fn headings(items: &[String], folder: &Folder, clues: Clues) -> Vec<String> {
    let of_file = |name: &String| {
        let text = folder.file(name.trim()).read_text(Limit::WORDS).ok()?;
        Some(word_list::read(&text, TABLE_ENDINGS.contains(&&*ending(name)), clues).ok()?.topics)
    };
    let lists = if items.iter().all(|item| is_file_name(item, folder)) {
        items.iter().filter_map(of_file).concat()
    } else {
        typed(items, clues).unwrap_or_default().topics
    };
    lists.into_iter().filter_map(|list| list.title).unique().collect()
}

/// The lists that are written in the spec itself.
fn typed(items: &[String], clues: Clues) -> Result<WordList, Fault> {
    match items {
        [text] => word_list::read(&text.replace("\r\n", "\n"), false, clues),
        _ => word_list::of_items(items, clues),
    }
}

fn ending(name: &str) -> String {
    name.trim().rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}

/// A missing file must not be taken for a word, nor `Mr. Smith` for a file.
fn is_file_name(text: &str, folder: &Folder) -> bool {
    let mut known = TABLE_ENDINGS.iter().chain(&TEXT_ENDINGS).chain(&OFFICE_ENDINGS);
    !text.trim().contains(['\n', '\t'])
        && (known.contains(&&*ending(text)) || folder.file(text.trim()).is_file())
}

fn chosen(topics: Vec<Topic>, names: &[String]) -> Result<Vec<Topic>> {
    if is_any(names) {
        return Ok(topics);
    }
    let titles = Vec::from_iter(topics.iter().map(|topic| vec![&*topic.title]));
    let each = names.iter().map(|name| find_topic(name, &titles)).collect::<Result<Vec<_>>>();
    // A title may have a comma in it, at which it has been split.
    let whole =
        |error| find_topic(&names.join(","), &titles).map(|own| vec![own]).map_err(|_| error);
    // Several files may each have a list with that title.
    let with_its_title = |index: usize| {
        let title = topics[index].title.to_lowercase();
        topics.iter().filter(move |topic| topic.title.to_lowercase() == title).cloned()
    };
    Ok(each.or_else(whole)?.into_iter().flat_map(with_its_title).collect())
}

fn check_has_several(topic: &Topic) -> Result<()> {
    let [only] = &topic.words[..] else { return Ok(()) };
    let word = quoted(&only.printed);
    Err(match topic.title.as_str() {
        "" => Error::request(format!("{word} is the only word in its list"))
            .hint("give at least two, with commas between them; `topics` names a built-in topic"),
        title => Error::request(format!("{word} is the only word under {}", quoted(title)))
            .hint("give that topic at least two words"),
    })
}

struct Reader<'a> {
    commission: Commission<'a>,
    compiler: &'a dyn Compiler,
}

impl Reader<'_> {
    fn file(&self, name: &str) -> Result<Lists> {
        let ending = ending(name);
        if OFFICE_ENDINGS.contains(&&*ending) {
            let error = Error::request(format!("{name} is not a text or CSV file"));
            return Err(error.hint("save a copy of it as CSV or as plain text, and name that"));
        }
        let file = self.commission.folder.file(name);
        let text = file.read_text(Limit::WORDS).map_err(Error::into_request)?;
        let lists =
            word_list::read(&text, TABLE_ENDINGS.contains(&&*ending), self.compiler.clues());
        self.spelt(lists, &|line| Origin::line(&file.to_string(), line))
    }

    /// A word that is listed twice is placed once.
    fn spelt(
        &self,
        lists: Result<WordList, Fault>,
        place: &dyn Fn(usize) -> Origin,
    ) -> Result<Lists> {
        let topic = |word_list::Topic { title, entries }| {
            let title = self.text(&title.unwrap_or_default());
            if title.chars().count() > LONGEST_TITLE {
                let message = format!("the heading {} has over 80 characters", quoted(&title));
                return Err(Error::request(message).at(&place(entries[0].line)).hint("shorten it"));
            }
            let typed = entries.iter().map(|entry| entry.word.as_str());
            let keeps_capitals = self.compiler.terms().lettering.keeps_capitals_of(typed);
            let word = |entry: &Entry| {
                self.word(entry, keeps_capitals).map_err(|own| own.at(&place(entry.line)))
            };
            let words: Vec<Word> = entries.iter().map(word).collect::<Result<_>>()?;
            let distinct =
                words.into_iter().unique_by(|own| (own.printed.to_lowercase(), own.clue.clone()));
            Ok(Topic { title, words: distinct.collect() })
        };
        let lists = lists.map_err(|Fault { line, error }| error.at(&place(line)))?;
        Ok((lists.topics.into_iter().map(topic).collect::<Result<_>>()?, lists.notes))
    }

    fn text(&self, typed: &str) -> String {
        self.commission.words.curled(&printable(typed)).replace(char::is_control, " ")
    }

    fn word(&self, entry: &Entry, keeps_capitals: bool) -> Result<Word> {
        let terms = self.compiler.terms();
        let clue = entry.clue.as_ref().filter(|_| matches!(self.compiler.clues(), Clues::Needed));
        let clue = clue.map(|clue| self.text(clue));
        let word =
            Spelt { clue, ..terms.lettering.listed(&self.text(&entry.word), keeps_capitals) };
        let refusal = |fault: String, hint: String| {
            Err(Error::request(format!("{} {fault}", quoted(&entry.word))).hint(hint))
        };
        let length = word.len();
        if word.printed.contains(is_part_of_a_letter) {
            let fault = "has a letter that is written in several parts, and a cell takes just one";
            return refusal(fault.into(), "write it in an alphabet, or leave it out".into());
        }
        if length < 2 {
            let hint = "leave it out: a single letter cannot be hidden or crossed";
            return refusal("has fewer than two letters".into(), hint.into());
        }
        if length > MOST_SIDE || word.printed.chars().count() > LONGEST_PRINTED {
            let fault = format!("is too long: a word has at most {MOST_SIDE} letters");
            return refusal(
                fault,
                "shorten it; if it is several words, part them with commas".into(),
            );
        }
        if let Some(size) = terms.size.filter(|_| length > terms.longest()) {
            let fault = format!("has {length} letters, and does not fit a grid of {size}");
            return refusal(
                fault,
                format!("set `size` to {length} or more, or leave that word out"),
            );
        }
        if word.clue.as_ref().is_some_and(|clue| clue.chars().count() > LONGEST_CLUE) {
            return refusal("has a clue of over 300 characters".into(), "shorten the clue".into());
        }
        Ok(Arc::new(word))
    }
}
