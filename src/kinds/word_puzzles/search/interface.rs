//! A word search as the rest of the program sees it.

use super::super::canvas;
use super::super::help::{self, EMPTY};
use super::super::orthography::is_letter;
use super::super::word::{Contents, Word, fingerprint, hash_of};
use super::super::wording::Wording;
use super::finder::Finder;
use super::puzzle::{Found, Letters};
use super::{checker, paint};
use crate::draw::{Frame, Length, Style};
use crate::error::{Result, quoted};
use crate::hash;
use crate::kinds::reading::square_name;
use crate::kinds::{
    Advice, Blanks, Board, Exhausted, Extent, Figure, Grade, Hint, Motif, Ornament, Panel,
    PanelGroup, PanelItem, Problem, Proof, Provenance, Record, Solutions, Solved, Symbols, Tutor,
};
use crate::message::Message;
use crate::text::Words;
use itertools::Itertools;
use std::cmp::Reverse;
use std::sync::Arc;

const SHOWN_ON_A_COVER: usize = 3;
/// A few words that have been found.
const ORNAMENT: [&str; 9] = [
    "..######.",
    ".........",
    "#.......#",
    ".#......#",
    "..#.....#",
    "...#....#",
    "....#...#",
    ".........",
    "#####....",
];

impl Problem for Letters {
    fn board(&self) -> Board {
        self.board
    }

    fn record(&self) -> Record {
        let clues = Some(self.cells.iter().collect());
        Record { clues, own: self.contents.fields(), ..Record::of(self.board) }
    }

    fn identity(&self) -> u64 {
        let Contents { words, .. } = &self.contents;
        hash::of_words(
            [&self.cells].into_iter().chain(words.iter().map(|own| &own.letters)).map(hash_of),
        )
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        let finder = Finder::new(self);
        let places =
            Vec::from_iter(self.contents.words.iter().map(|word| checker::places(&finder, word)));
        if places.iter().any(Vec::is_empty) {
            return Ok(Solutions::None);
        }
        if places.iter().any(|lines| lines.len() > 1) {
            return Ok(Solutions::Many);
        }
        let found = Found { letters: self.clone(), lines: places.concat(), forbidden: None };
        Ok(if checker::spells_its_message(&found) {
            Solutions::One(Arc::new(found))
        } else {
            Solutions::None
        })
    }

    fn likely_fault(&self) -> Option<Message> {
        let finder = Finder::new(self);
        let fault = |word: &Word| match checker::places(&finder, word).len() {
            0 => Some(format!("{} is not in the grid", quoted(&word.printed))),
            1 => None,
            times => Some(format!("{} is in the grid {times} times", quoted(&word.printed))),
        };
        let fault = self.contents.words.iter().find_map(fault);
        Some(fault.unwrap_or("the leftover letters do not spell its `message`".into()).into())
    }
}

impl Solved for Found {
    fn problem(&self) -> &dyn Problem {
        &self.letters
    }

    fn solution(&self) -> String {
        let cells = self.letters.cells.iter().zip(self.covered());
        cells.map(|(&letter, is_covered)| if is_covered { letter } else { EMPTY }).collect()
    }

    fn is_proved(&self, _: Proof) -> bool {
        checker::is_sound(self)
    }

    fn grade(&self) -> Grade {
        self.difficulty().0
    }

    fn effort(&self) -> f64 {
        self.difficulty().1
    }

    /// Where the words lie, whatever the filler is.
    fn fingerprint(&self) -> u64 {
        let solution = Vec::from_iter(self.solution().chars());
        fingerprint(&solution, self.letters.size())
    }

    fn extent(&self) -> Extent {
        paint::message_lines(&self.letters).extent()
    }

    fn panel(&self, words: &Words) -> Option<Panel> {
        let contents = &self.letters.contents;
        let item = |word: &Word| PanelItem { number: None, text: word.printed.clone() };
        let list = PanelGroup { heading: None, items: contents.words.iter().map(item).collect() };
        let blanks = contents.message.as_ref().map(|message| Blanks {
            label: words.get(Wording::HiddenMessage).into(),
            is_mirrored: canvas::runs_from_the_right(&message.letters),
            words: message.printed.split(' ').map(|word| blanks_for(word, contents)).collect(),
        });
        Some(Panel { heading: contents.heading(), groups: vec![list], blanks })
    }

    fn provenance(&self) -> Option<Provenance> {
        Some(self.letters.contents.provenance())
    }

    fn draw(&self, figure: &Figure, _: &Symbols, width: Length, style: &Style) -> Frame {
        paint::draw(self, figure, width, style)
    }

    /// The longest word of each of a few directions has been found.
    fn draw_for_show(&self, figure: &Figure, _: &Symbols, width: Length, style: &Style) -> Frame {
        let longest_first = self.lines.iter().copied().sorted_by_key(|line| Reverse(line.length));
        let shown =
            Vec::from_iter(longest_first.unique_by(|line| line.direction).take(SHOWN_ON_A_COVER));
        paint::draw_begun(self, &shown, figure, width, style)
    }

    fn ornament(&self, _: Motif) -> Ornament {
        Ornament::drawn(&ORNAMENT)
    }

    fn tutor(&self) -> Option<&dyn Tutor> {
        Some(self)
    }
}

/// A blank for each cell, so two for a German Ä.
fn blanks_for(word: &str, contents: &Contents) -> Vec<Option<char>> {
    let blanks = |character: char| match is_letter(character) {
        true => vec![None; contents.orthography.letters(&character.to_string()).len()],
        false => vec![Some(character)],
    };
    word.chars().flat_map(blanks).collect()
}

impl Tutor for Found {
    fn hint(&self, _: &Symbols, words: &Words) -> Hint {
        let listed = self.letters.contents.words.iter().zip(&self.lines);
        let lines = listed.map(|(word, line)| {
            (word.printed.clone(), help::cell_name(self.letters.size(), line.start, words))
        });
        let preface = Some(words.get(Wording::HintFirstCells).into());
        Hint { preface, nudge: help::run_together(lines), steps: vec![] }
    }

    fn advise(&self, progress: &str, _: &Symbols) -> Result<Advice> {
        let size = self.letters.size();
        let entries = self.letters.contents.words.iter().zip(&self.lines).map(|(word, line)| {
            let sentence = format!("{} starts at {}.", word.printed, square_name(size, line.start));
            (line.cells(size).collect(), sentence)
        });
        help::advise(progress, &self.solution(), size, entries)
    }
}
