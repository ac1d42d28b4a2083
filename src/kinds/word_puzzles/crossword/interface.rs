//! A crossword as the rest of the program sees it.

use super::super::help;
use super::super::interlock::Slot;
use super::super::interlock::paint::{ORNAMENT, Painting, Written};
use super::super::word::{Word, fingerprint, minutes};
use super::super::wording::Wording;
use super::puzzle::{Answered, Clued, clue_with_lengths};
use crate::draw::{Frame, Length, Style};
use crate::error::Result;
use crate::kinds::{
    Advice, Board, Exhausted, Figure, Grade, Hint, Level, Motif, Ornament, Panel, PanelGroup,
    PanelItem, Problem, Proof, Provenance, Record, Solutions, Solved, Symbols, Tutor,
};
use crate::message::Message;
use crate::text::Words;
use std::sync::Arc;

// What a clue takes, in seconds, with a letter of its answer given and without.
const SECONDS_WITH_A_LETTER: u32 = 30;
const SECONDS_WITHOUT: u32 = 45;

/// `3 Down`.
pub fn entry_name(slot: &Slot, words: &Words) -> String {
    let key = if slot.is_across { Wording::EntryAcross } else { Wording::EntryDown };
    words.fill(key, &[("number", &slot.number)])
}

impl Problem for Clued {
    fn board(&self) -> Board {
        self.0.board
    }

    fn record(&self) -> Record {
        self.as_record()
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        let answered =
            |solution| Solutions::One(Arc::new(Answered { problem: self.clone(), solution }));
        Ok(self.filled().map_or(Solutions::None, answered))
    }

    fn likely_fault(&self) -> Option<Message> {
        Some("list `words` in the order of `entries`, and check them for a mistyped letter".into())
    }
}

impl Solved for Answered {
    fn problem(&self) -> &dyn Problem {
        &self.problem
    }

    fn solution(&self) -> String {
        self.solution.iter().collect()
    }

    fn is_proved(&self, _: Proof) -> bool {
        self.problem.filled().as_ref() == Some(&self.solution)
    }

    fn grade(&self) -> Grade {
        let grid = &self.problem.0;
        let has_a_letter = |slot: &Slot| slot.cells.iter().any(|&cell| grid.is_given(cell));
        let seconds =
            |slot| if has_a_letter(slot) { SECONDS_WITH_A_LETTER } else { SECONDS_WITHOUT };
        let level = if grid.slots.iter().all(has_a_letter) { Level::Easy } else { Level::Medium };
        Grade { level, hardest: None, score: grid.slots.iter().map(seconds).sum() }
    }

    fn effort(&self) -> f64 {
        minutes(self.grade().score.into())
    }

    fn fingerprint(&self) -> u64 {
        // A criss-cross with the same grid is another puzzle.
        !fingerprint(&self.solution, self.problem.0.size())
    }

    fn panel(&self, words: &Words) -> Option<Panel> {
        let grid = &self.problem.0;
        let group = |(heading, is_across): (Wording, bool)| {
            let entries = self.problem.entries().filter(|(slot, _)| slot.is_across == is_across);
            let item = |(slot, word): (&Slot, _)| PanelItem {
                number: Some(slot.number),
                text: clue_with_lengths(word, grid),
            };
            PanelGroup {
                heading: Some(words.get(heading).into()),
                items: entries.map(item).collect(),
            }
        };
        let groups = [(Wording::Across, true), (Wording::Down, false)].into_iter().map(group);
        let groups = groups.filter(|group| !group.items.is_empty()).collect();
        Some(Panel { heading: grid.contents.heading(), groups, blanks: None })
    }

    fn provenance(&self) -> Option<Provenance> {
        Some(self.problem.0.contents.provenance())
    }

    fn draw(&self, figure: &Figure, _: &Symbols, width: Length, style: &Style) -> Frame {
        Painting {
            grid: &self.problem.0,
            solution: &self.solution,
            has_numbers: true,
            written: Written::Nothing,
        }
        .draw(figure, width, style)
    }

    fn ornament(&self, _: Motif) -> Ornament {
        Ornament::drawn(&ORNAMENT)
    }

    fn tutor(&self) -> Option<&dyn Tutor> {
        Some(self)
    }
}

impl Tutor for Answered {
    fn hint(&self, _: &Symbols, words: &Words) -> Hint {
        let line =
            |(slot, word): (&Slot, &Word)| (entry_name(slot, words), word.letters[0].to_string());
        let preface = Some(words.get(Wording::HintFirstLetters).into());
        Hint { preface, nudge: help::run_together(self.problem.entries().map(line)), steps: vec![] }
    }

    fn advise(&self, progress: &str, _: &Symbols) -> Result<Advice> {
        let entries = self.problem.entries().map(|(slot, word)| {
            let name = entry_name(slot, Words::english());
            (slot.cells.clone(), format!("{name} starts with {}.", word.letters[0]))
        });
        help::advise(progress, &self.solution(), self.problem.0.size(), entries)
    }
}
