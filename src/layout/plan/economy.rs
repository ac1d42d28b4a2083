//! The choices that a page budget makes, of those that the spec leaves open.

use super::attempt::{Plan, Terms};
use super::run::Run;
use crate::draw::Length;
use crate::spec::{Answers, Book};
use std::sync::Arc;

/// The puzzles to a page that are tried.
const COUNTS: [usize; 9] = [1, 2, 4, 6, 8, 9, 12, 16, 20];
/// No cell is made smaller unasked than a pocket book's, nor than this share of a comfortable one.
const LEAST_CELL: Length = Length::mm(6.0);
const LEAST_COMFORT: f32 = 0.7;
/// The shares of their usual width that answers are tried at. The last is as small as is legible.
const ANSWER_SHARES: [f32; 5] = [0.85, 0.72, 0.6, 0.5, 0.0];

/// The default is the layout of a book that has no budget.
#[derive(Debug, Clone, Default)]
pub struct Economy {
    /// For each run.
    pub per_page: Option<Arc<[usize]>>,
    /// Answers go as many to a page as keep this share of their usual width.
    pub answer_share: Option<f32>,
    /// Sections and the answers have a heading in place of an opening page.
    pub runs_on: bool,
    pub has_narrow_margins: bool,
}

impl Economy {
    /// Those with ever smaller puzzles. Opening pages and margins go only after the spare room has.
    pub fn for_puzzles(book: &Book, runs: &[Run]) -> Vec<Economy> {
        let tightest = Economy { runs_on: true, has_narrow_margins: true, ..Economy::default() };
        let choices =
            Plan::choices(book, runs, &Terms { economy: tightest, ..Terms::usual(book) }, &COUNTS);
        let mut comforts: Vec<f32> =
            choices.iter().flatten().map(|choice| choice.comfort).collect();
        comforts.retain(|&comfort| comfort >= LEAST_COMFORT);
        comforts.push(f32::INFINITY);
        comforts.sort_by(|one, other| other.total_cmp(one));
        comforts.dedup();

        // Each run takes the most to a page that are as comfortable as the step asks.
        let mut steps: Vec<(f32, Arc<[usize]>)> = vec![];
        for comfort in comforts {
            let most = |choices: &Vec<Density>| {
                let roomy = choices.iter().rfind(|choice| choice.comfort >= comfort);
                roomy.or(choices.first()).map_or(1, |choice| choice.per_page)
            };
            let counts = choices.iter().map(most).collect();
            if steps.last().is_none_or(|(_, last)| *last != counts) {
                steps.push((comfort, counts));
            }
        }

        // A filled book has the usual layout, which decided its count.
        let mut economies = Vec::from_iter(book.fills().then(Economy::default));
        for (index, (_, counts)) in steps.iter().enumerate() {
            let usual = Economy { per_page: Some(counts.clone()), ..Economy::default() };
            let has_room_to_spare = steps.get(index + 1).is_some_and(|(next, _)| *next >= 1.0);
            if !has_room_to_spare {
                let running_on = Economy { runs_on: true, ..usual.clone() };
                let narrow = Economy { has_narrow_margins: true, ..running_on.clone() };
                economies.extend([usual, running_on, narrow]);
            } else if !book.fills() {
                economies.push(usual);
            }
        }
        economies
    }

    /// This one with ever smaller answers, if the book leaves their size open.
    pub fn for_answers(&self, book: &Book) -> Vec<Economy> {
        let shares = ANSWER_SHARES.into_iter().filter(|_| is_answer_size_open(book));
        let smaller = shares.map(|share| Economy { answer_share: Some(share), ..self.clone() });
        [self.clone()].into_iter().chain(smaller).collect()
    }
}

/// Whether the answers have pages of their own in the book, and the spec leaves their size open.
pub fn is_answer_size_open(book: &Book) -> bool {
    matches!(book.parts.answers, Answers::Back | Answers::Section)
        && book.parts.answers_per_page.is_none()
}

/// One number of puzzles to a page that a run can have.
#[derive(Debug, Clone, Copy)]
pub struct Density {
    pub per_page: usize,
    pub comfort: f32,
}

impl Plan {
    /// Whether a budget has made some cells too small to be of use.
    pub fn is_cramped(&self, book: &Book) -> bool {
        self.runs.iter().any(|(run, tilings)| {
            let section = &book.sections[run.section];
            let is_chosen = self.terms.economy.per_page.is_some()
                && section.per_page.is_none()
                && section.grid_width.is_none();
            is_chosen && tilings.puzzles.count > 1 && tilings.puzzles.cell() < LEAST_CELL
        })
    }
}
