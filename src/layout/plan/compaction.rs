//! The choices that a page budget makes, of those that the spec leaves open.

use super::attempt::{Plan, PlanOptions};
use super::fitting::{Fitter, Trial};
use super::run::Run;
use crate::draw::Length;
use crate::layout::furniture::MasterPage;
use crate::spec::{Answers, Arrange, Book, PerPage};
use std::sync::Arc;

/// The puzzles to a page that are tried.
const COUNTS: [usize; 9] = [1, 2, 4, 6, 8, 9, 12, 16, 20];
/// A budget makes no cell smaller than a pocket book's.
const LEAST_CELL: Length = Length::mm(6.0);
/// A budget makes no cell smaller than this share of a comfortable one.
const LEAST_COMFORT: f32 = 0.7;
/// The shares of their usual width that answers are tried at. The last is as small as is legible.
const ANSWER_SHARES: [f32; 5] = [0.85, 0.72, 0.6, 0.5, 0.0];

/// How a book is made shorter. The default changes nothing.
#[derive(Debug, Clone, Default)]
pub struct Compaction {
    /// The puzzles to a page, for each run.
    pub per_page: Option<Arc<[usize]>>,
    /// Answers go as many to a page as keep this share of their usual width.
    pub answer_share: Option<f32>,
    /// Sections and the answers have a heading in place of an opening page.
    pub runs_on: bool,
    pub has_narrow_margins: bool,
}

impl Compaction {
    /// The compactions to try, from the largest puzzles to the smallest. Opening pages and margins
    /// are given up only when the puzzles would otherwise become uncomfortably small.
    pub fn for_puzzles(book: &Book, runs: &[Run]) -> Vec<Compaction> {
        let choices = densities(book, runs);
        let mut comforts = Vec::from_iter(choices.iter().flatten().map(|&(_, comfort)| comfort));
        comforts.retain(|&comfort| comfort >= LEAST_COMFORT);
        comforts.push(f32::INFINITY);
        comforts.sort_by(|one, other| other.total_cmp(one));
        comforts.dedup();

        // Each run takes the most to a page that are as comfortable as the step asks.
        let mut steps: Vec<(f32, Arc<[usize]>)> = vec![];
        for comfort in comforts {
            let most = |choices: &Vec<(usize, f32)>| {
                let roomy = choices.iter().rfind(|&&(_, own)| own >= comfort);
                roomy.or(choices.first()).map_or(1, |&(count, _)| count)
            };
            let counts = choices.iter().map(most).collect();
            if steps.last().is_none_or(|(_, last)| *last != counts) {
                steps.push((comfort, counts));
            }
        }

        // A filled book has the usual layout, which decided its count.
        let mut compactions = Vec::from_iter(book.fills().then(Compaction::default));
        for (index, (_, counts)) in steps.iter().enumerate() {
            let usual = Compaction { per_page: Some(counts.clone()), ..Compaction::default() };
            let has_room_to_spare = steps.get(index + 1).is_some_and(|(next, _)| *next >= 1.0);
            if !has_room_to_spare {
                let running_on = Compaction { runs_on: true, ..usual.clone() };
                let narrow = Compaction { has_narrow_margins: true, ..running_on.clone() };
                compactions.extend([usual, running_on, narrow]);
            } else if !book.fills() {
                compactions.push(usual);
            }
        }
        compactions
    }

    /// This compaction, and then copies with ever smaller answers if the spec leaves their size open.
    pub fn for_answers(&self, book: &Book) -> Vec<Compaction> {
        let shares = ANSWER_SHARES.into_iter().filter(|_| is_answer_size_open(book));
        let smaller = shares.map(|share| Compaction { answer_share: Some(share), ..self.clone() });
        [self.clone()].into_iter().chain(smaller).collect()
    }
}

/// Whether the answers have pages of their own in the book, and the spec leaves their size open.
pub fn is_answer_size_open(book: &Book) -> bool {
    matches!(book.parts.answers, Answers::Back | Answers::Section)
        && book.parts.answers_per_page.is_none()
}

/// For each run, the counts to a page that fit the roomiest page, each with its comfort. A run
/// whose section sets `per_page` has none.
fn densities(book: &Book, runs: &[Run]) -> Vec<Vec<(usize, f32)>> {
    let compaction = Compaction { has_narrow_margins: true, ..Compaction::default() };
    let options = PlanOptions { compaction, ..PlanOptions::usual(book) };
    let Ok(master) = MasterPage::new(book, options.page_needs()) else {
        return vec![vec![]; runs.len()];
    };
    let fitter = Fitter::new(book, &master, runs, &options.compaction);
    Run::map_distinct(book, runs, |index| {
        let written = Trial::as_written(book, runs[index].section);
        let density = |count: usize| {
            let trial = Trial { per_page: Some(PerPage::Count(count)), ..written };
            Some((count, fitter.tilings(&runs[index], &trial).ok()?.puzzles.comfort(book)))
        };
        let is_open = written.per_page.is_none() && book.numbering.arrange != Arrange::Together;
        // No page holds more than one turn.
        let most = runs[index]
            .turn_length
            .and_then(|length| COUNTS.into_iter().find(|&count| count >= length));
        COUNTS
            .into_iter()
            .filter(|&count| is_open && most.is_none_or(|most| count <= most))
            .filter_map(density)
            .collect()
    })
}

impl Plan {
    /// Whether a budget has made some cells too small to be of use.
    pub fn is_cramped(&self, book: &Book) -> bool {
        self.runs.iter().any(|(run, tilings)| {
            let section = &book.sections[run.section];
            let is_chosen = self.options.compaction.per_page.is_some()
                && book.numbering.arrange != Arrange::Together
                && section.per_page.is_none()
                && section.grid_width.is_none();
            is_chosen && tilings.puzzles.count > 1 && tilings.puzzles.cell() < LEAST_CELL
        })
    }
}
