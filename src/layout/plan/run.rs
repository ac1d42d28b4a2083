//! Puzzles of one section that are drawn alike.

use crate::error::Result;
use crate::kinds::{Board, Extent, GridSize, KindRef, Level, RingedText, Symbols};
use crate::layout::furniture::Panels;
use crate::layout::manuscript::Manuscript;
use crate::spec::{Book, Section, Supply};
use itertools::Itertools;
use std::sync::Arc;

/// Puzzles that follow each other in their section. Other sections' may be printed between them.
#[derive(Clone)]
pub struct Run {
    /// Which of the book's sections they are in.
    pub section: usize,
    pub version: Option<usize>,
    /// Their positions in the running order. There is at least one.
    pub puzzles: Arc<[usize]>,
    /// The [turn](crate::spec::Numbered::turn) of each.
    pub turns: Arc<[usize]>,
    /// Where sections alternate, how many puzzles each of its turns has, once that is known.
    pub turn_length: Option<usize>,
    pub last_number: usize,
    pub board: Board,
    /// Room enough for what any of them prints beside its grid.
    pub extent: Extent,
    /// The text around their grids, if they have any and they are known.
    pub panels: Option<Arc<Panels>>,
    pub levels: Vec<Level>,
    /// The hardest level of its kind in the whole book, which its rules must cover.
    hardest_of_kind: Level,
    /// The length of the longest address in their QR codes; none if they have no codes.
    pub longest_address: Option<usize>,
    /// What their captions call them, where they could be taken for another kind.
    pub kind_name: Option<Arc<str>>,
}

impl Run {
    /// In the order of their first puzzles.
    pub fn all_in(manuscript: &Manuscript) -> Vec<Run> {
        let Manuscript { book, puzzles, labels, sections, turns, .. } = manuscript;
        let lengths = turns.iter().counts();
        let turn_length = |at: usize| manuscript.has_settled_turns.then(|| lengths[&turns[at]]);
        let mut runs = vec![];
        for section in sections {
            let sort = |at: usize| (puzzles[at].board(), turn_length(at));
            for alike in section.puzzles.chunk_by(|&a, &b| sort(a) == sort(b)) {
                let occurs = |level: &Level| alike.iter().any(|&at| puzzles[at].level == *level);
                let addresses = alike.iter().filter_map(|&puzzle| manuscript.address(puzzle));
                runs.push(Run {
                    section: section.index,
                    version: section.version,
                    puzzles: alike.into(),
                    turns: alike.iter().map(|&at| turns[at]).collect(),
                    turn_length: turn_length(alike[0]),
                    last_number: labels[alike[alike.len() - 1]].number,
                    board: puzzles[alike[0]].board(),
                    extent: alike
                        .iter()
                        .map(|&at| puzzles[at].solved.extent())
                        .fold(Extent::NONE, Extent::union),
                    panels: Panels::of(alike.iter().map(|&at| &puzzles[at]), book).map(Arc::new),
                    levels: Level::ALL.iter().copied().filter(occurs).collect(),
                    hardest_of_kind: Level::Easy,
                    longest_address: addresses.map(|address| address.len()).max(),
                    kind_name: None,
                });
            }
        }
        Run::as_a_book(runs)
    }

    /// The runs that are known from the spec alone, which leaves out a file's and a sampler's.
    /// One run stands for all the versions of a section.
    pub fn from_spec(book: &Book) -> Result<Vec<Run>> {
        let length = |section: &Section| section.total_for_all_copies().unwrap_or(0);
        let mut total = 0usize;
        for section in &book.sections {
            total = total.saturating_add(length(section));
            Book::check_length(total, section)?;
        }
        // Which puzzle has which level makes no difference to the room that they need.
        let levels = book.sections.iter().map(|section| vec![Level::Easy; length(section)]);
        let order = book.numbered(&Vec::from_iter(levels), &[]);
        let run = |(index, section): (usize, &Section)| {
            if matches!(section.supply, Supply::From(_)) || book.numbering.only.is_some() {
                return None;
            }
            let puzzles: Arc<[usize]> =
                (0..order.len()).filter(|&at| order[at].section == index).collect();
            let quotas = section.quotas(section.usual_mix());
            // The clues will make it longer.
            let address = book.parts.qr.as_ref().filter(|address| address.suits(section.board));
            Some(Run {
                section: index,
                version: None,
                last_number: order[*puzzles.last()?].label.number,
                turns: puzzles.iter().map(|&at| order[at].turn).collect(),
                turn_length: None,
                puzzles,
                board: section.least_board(),
                extent: Extent::NONE,
                panels: None,
                levels: quotas.into_iter().map(|(level, _)| level).collect(),
                hardest_of_kind: Level::Easy,
                longest_address: address.map(|address| address.filled(|_| String::new()).len()),
                kind_name: None,
            })
        };
        Ok(Run::as_a_book(book.sections.iter().enumerate().filter_map(run).collect()))
    }

    /// Puts runs in order, and tells each what it must know of the others.
    fn as_a_book(mut runs: Vec<Run>) -> Vec<Run> {
        let levels =
            runs.iter().flat_map(|run| run.levels.iter().map(|&level| (run.board.kind, level)));
        let hardest = levels.into_grouping_map().max();
        for run in &mut runs {
            run.hardest_of_kind = hardest.get(&run.board.kind).copied().unwrap_or(Level::Easy);
        }
        runs.sort_by_key(|run| run.puzzles[0]);
        runs
    }

    /// How many puzzles there are, up to the last one of `runs`.
    pub fn total(runs: &[Run]) -> usize {
        runs.iter().filter_map(|run| run.puzzles.last()).max().map_or(0, |last| last + 1)
    }

    /// Does `work` for each run's index. A file of mixed puzzles or a class set may have thousands
    /// of runs, so those that are set alike share the first one's result.
    pub fn map_distinct<T: Clone>(book: &Book, runs: &[Run], work: impl Fn(usize) -> T) -> Vec<T> {
        let settings = |index: usize| {
            let (run, section) = (&runs[index], &book.sections[runs[index].section]);
            let grid = (run.board, run.extent, &section.symbols, book.aids(section, run.board));
            let caption =
                (&run.levels, &run.kind_name, run.longest_address, section.dates.is_some());
            (grid, caption, section.per_page, section.grid_width, run.turn_length)
        };
        let mut firsts: Vec<usize> = vec![];
        let mut results: Vec<T> = vec![];
        for (index, run) in runs.iter().enumerate() {
            // No two runs have the same text.
            if run.panels.is_some() {
                results.push(work(index));
                continue;
            }
            let result = match firsts.iter().find(|&&first| settings(first) == settings(index)) {
                Some(&first) => results[first].clone(),
                None => {
                    firsts.push(index);
                    work(index)
                }
            };
            results.push(result);
        }
        results
    }

    /// Whether the solvers of any of `runs` look totals up in a table.
    pub fn any_has_combinations<'a>(runs: impl IntoIterator<Item = &'a Run>, book: &Book) -> bool {
        runs.into_iter().any(|run| {
            run.board.kind.teacher().and_then(|it| it.combinations(&book.words)).is_some()
        })
    }

    /// Its kind, and its size unless that only follows from its words.
    pub fn shape(&self) -> (KindRef, Option<GridSize>) {
        let board = self.board;
        (board.kind, (!board.kind.about().has_loose_size).then(|| board.grid_size()))
    }

    pub fn brief_rules(&self, book: &Book) -> Arc<str> {
        self.board
            .kind
            .brief_rules(self.taught_board(book), &self.symbols(book), &book.words)
            .into()
    }

    pub fn taught_board(&self, book: &Book) -> Board {
        book.sections[self.section].as_taught(self.board).taught_up_to(self.hardest_of_kind)
    }

    pub fn symbols(&self, book: &Book) -> Symbols {
        if self.board.kind.rings_messages() && self.extent != Extent::NONE {
            let mut messages = book.sections[self.section].messages.iter();
            return Symbols::any_characters(self.board.size, messages.all(RingedText::is_a_number));
        }
        self.board.symbols(&book.sections[self.section].symbols)
    }
}
