//! Gathers words under their titles.

use super::cell::{tidy, unquoted, without_marker};
use super::notes::{LEFT_OUT, some_of};
use super::{Clues, Entry, Fault, Topic, WordList};
use crate::error::quoted;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Topics {
    topics: Vec<Topic>,
    /// Each topic's place, by its title in small letters.
    places: BTreeMap<String, usize>,
    current: Option<usize>,
    /// The texts that each note is about.
    notes: BTreeMap<String, Vec<String>>,
}

impl Topics {
    pub fn note(&mut self, note: &str, text: &str) -> &mut Self {
        self.notes.entry(note.into()).or_default().push(tidy(text));
        self
    }

    pub fn note_all<'a>(&mut self, note: &str, texts: impl IntoIterator<Item = &'a str>) {
        texts.into_iter().for_each(|text| _ = self.note(note, text));
    }

    /// Puts the words that follow under `title`, or under none if that is empty.
    pub fn start(&mut self, title: &str) {
        let title = tidy(unquoted(title));
        // By way of capitals, so that ß matches SS.
        let place = *self.places.entry(title.to_uppercase().to_lowercase()).or_insert_with(|| {
            let title = Some(title).filter(|title| !title.is_empty());
            self.topics.push(Topic { title, entries: vec![] });
            self.topics.len() - 1
        });
        self.current = Some(place);
    }

    /// An empty `clue` is none, and an empty `word` without one is passed over.
    pub fn add(&mut self, word: &str, clue: &str, line: usize) -> Result<(), Fault> {
        let word = tidy(unquoted(without_marker(word)));
        let clue = Some(tidy(unquoted(clue))).filter(|clue| !clue.is_empty());
        if word.is_empty() {
            let Some(clue) = clue else { return Ok(()) };
            let message = format!("the clue {} has no word", quoted(&clue));
            return Err(Fault::new(line, message, &["add its word, or take the clue out"]));
        }
        if self.current.is_none() {
            self.start("");
        }
        self.topics[self.current.unwrap_or(0)].entries.push(Entry { word, clue, line });
        Ok(())
    }

    pub fn add_words<'a>(
        &mut self,
        words: impl IntoIterator<Item = &'a str>,
        line: usize,
    ) -> Result<(), Fault> {
        words.into_iter().try_for_each(|word| self.add(word, "", line))
    }

    pub fn finish(mut self, clues: Clues) -> Result<WordList, Fault> {
        let empty = Vec::from_iter(self.topics.extract_if(.., |topic| topic.entries.is_empty()));
        for title in empty.into_iter().filter_map(|topic| topic.title) {
            self.note(LEFT_OUT, &title);
        }
        if self.topics.is_empty() {
            let hint = "write one word on each line, or put commas between them";
            return Err(Fault::new(1, "the list has no words", &[hint]));
        }
        let entries = self.topics.iter().flat_map(|topic| &topic.entries);
        let unclued = entries.filter(|entry| entry.clue.is_none()).min_by_key(|entry| entry.line);
        if let (Some(entry), Clues::Needed) = (unclued, clues) {
            let message = format!("{} has no clue, and a crossword needs one", quoted(&entry.word));
            let hints = [
                "write each word with its clue, as in `cat: A small pet`, or give a spreadsheet \
                 the columns `Word` and `Clue`",
                "if it is a heading, put `# ` before it",
            ];
            return Err(Fault::new(entry.line, message, &hints));
        }
        let notes = self.notes.iter().map(|(note, texts)| note.replacen("{}", &some_of(texts), 1));
        Ok(WordList { notes: notes.collect(), topics: self.topics })
    }
}
