//! A criss-cross as the rest of the program sees it.

use super::super::help;
use super::super::interlock::paint::{ORNAMENT, Painting, Written};
use super::super::interlock::{Interlock, Slot};
use super::super::word::{Word, fingerprint, minutes};
use super::super::wording::Wording;
use super::prover;
use super::solver::Path;
use crate::draw::{Frame, Length, Style};
use crate::error::Result;
use crate::kinds::{
    Advice, Board, Exhausted, Figure, Grade, Hint, Motif, Ornament, Panel, PanelGroup, PanelItem,
    Problem, Proof, Provenance, Record, Solutions, Solved, Symbols, Tutor,
};
use crate::message::Message;
use crate::text::{Phrase, Words};
use itertools::Itertools;
use std::sync::Arc;

/// A book's hint places so many words.
const HINTED_WORDS: usize = 2;

#[derive(Debug, Clone)]
pub struct Unfitted(pub Interlock);

#[derive(Debug, Clone)]
pub struct Fitted {
    pub problem: Unfitted,
    pub solution: Vec<char>,
}

impl Problem for Unfitted {
    fn board(&self) -> Board {
        self.0.board
    }

    fn record(&self) -> Record {
        self.0.record()
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        Ok(match &prover::solutions(&self.0)?[..] {
            [] => Solutions::None,
            [only] => {
                Solutions::One(Arc::new(Fitted { problem: self.clone(), solution: only.clone() }))
            }
            _ => Solutions::Many,
        })
    }

    fn likely_fault(&self) -> Option<Message> {
        let Interlock { slots, contents, .. } = &self.0;
        let counts = |length: usize| {
            let words = contents.words.iter().filter(|word| word.len() == length).count();
            (length, words, slots.iter().filter(|slot| slot.cells.len() == length).count())
        };
        let lengths = contents
            .words
            .iter()
            .map(|word| word.len())
            .chain(slots.iter().map(|own| own.cells.len()));
        Some(match lengths.map(counts).find(|(_, words, slots)| words != slots) {
            Some((length, words, slots)) => format!(
                "of {length} letters, `words` has {words} and the grid has places for {slots}"
            )
            .into(),
            None => "check for a mistyped word, or a given letter that is missing".into(),
        })
    }
}

impl Fitted {
    pub fn grid(&self) -> &Interlock {
        &self.problem.0
    }

    /// The slots that are not given whole, in the order in which logic fills them, each with a
    /// sentence that says what goes there.
    fn placings<'a>(&'a self, words: &'a Words) -> impl Iterator<Item = (&'a Slot, Phrase)> {
        let grid = self.grid();
        let by_logic = Path::of(grid, true).steps.into_iter().map(|(slot, _)| slot);
        let slots = by_logic.chain(0..grid.slots.len()).unique().map(|slot| &grid.slots[slot]);
        slots.filter(|slot| !slot.cells.iter().all(|&cell| grid.is_given(cell))).filter_map(
            move |slot| {
                let word = grid
                    .contents
                    .words
                    .iter()
                    .find(|word| word.letters == slot.read(&self.solution))?;
                let cell = help::cell_name(grid.size(), slot.cells[0], words);
                let key = if slot.is_across { Wording::HintAcross } else { Wording::HintDown };
                Some((
                    slot,
                    words.phrase(
                        key,
                        &[("word", Phrase::bold(&word.printed)), ("cell", cell.into())],
                    ),
                ))
            },
        )
    }
}

impl Solved for Fitted {
    fn problem(&self) -> &dyn Problem {
        &self.problem
    }

    fn solution(&self) -> String {
        self.solution.iter().collect()
    }

    fn is_proved(&self, _: Proof) -> bool {
        prover::solutions(self.grid()).is_ok_and(|all| all == [self.solution.clone()])
    }

    fn grade(&self) -> Grade {
        let path = Path::of(self.grid(), true);
        Grade { level: path.level(self.grid()), hardest: None, score: path.seconds as u32 }
    }

    fn effort(&self) -> f64 {
        minutes(Path::of(self.grid(), true).seconds)
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(&self.solution, self.grid().size())
    }

    fn panel(&self, words: &Words) -> Option<Panel> {
        let contents = &self.grid().contents;
        let listed =
            Vec::from_iter(contents.words.iter().cloned().sorted_by_key(|word| word.len()));
        let item = |word: &Word| PanelItem { number: None, text: word.printed.clone() };
        let group = |alike: &[Word]| PanelGroup {
            heading: Some(words.fill(Wording::LetterCount, &[("count", &alike[0].len())])),
            items: alike.iter().map(item).collect(),
        };
        let groups = listed.chunk_by(|one, other| one.len() == other.len()).map(group).collect();
        Some(Panel { heading: contents.heading(), groups, blanks: None })
    }

    fn provenance(&self) -> Option<Provenance> {
        Some(self.grid().contents.provenance())
    }

    fn draw(&self, figure: &Figure, _: &Symbols, width: Length, style: &Style) -> Frame {
        Painting {
            grid: self.grid(),
            solution: &self.solution,
            has_numbers: false,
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

impl Tutor for Fitted {
    fn hint(&self, _: &Symbols, words: &Words) -> Hint {
        let sentences = self.placings(words).take(HINTED_WORDS).map(|(_, sentence)| sentence);
        let preface = Some(words.get(crate::text::Word::CellsNamed).into());
        Hint { preface, nudge: Phrase::join(sentences, " "), steps: vec![] }
    }

    fn advise(&self, progress: &str, _: &Symbols) -> Result<Advice> {
        let placings = self.placings(Words::english());
        let entries = placings.map(|(slot, sentence)| (slot.cells.clone(), sentence.to_string()));
        help::advise(progress, &self.solution(), self.grid().size(), entries)
    }
}
