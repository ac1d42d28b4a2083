//! Dealing the running order into pages, and composing those whose tiles are not all alike.

use super::attempt::PlanError;
use super::fitting::{BEFORE_ANSWERS, FOR_OTHERS_ANSWERS, Fitter, Tilings};
use super::mosaic;
use super::outline::BookOutline;
use super::packing::Strip;
use super::rules::may_share_a_page;
use super::run::Run;
use super::tiling::{Tile, Tiler};
use crate::draw::{Length, Rect, Size};
use crate::kinds::{Aids, Figure, Purpose};
use crate::spec::{Answers, Arrange, PerPage};
use std::collections::HashMap;
use std::sync::Arc;

/// The most puzzles of unlike sizes that share a page unasked.
const MOST_UNLIKE: usize = 6;
/// Among others of its section, a puzzle keeps this share of a comfortable cell, or of the one that it has alone.
const AMONG_OTHERS: f32 = 0.9;
/// A strip's height is rounded up to this, so that pages with nearly the same answers look the same.
const STRIP_STEP: Length = Length::mm(3.0);

/// The puzzles of one page, by their positions.
#[derive(Clone)]
pub struct Load {
    pub puzzles: Vec<usize>,
    /// None if they stand where their runs' tilings say.
    pub tiles: Option<Vec<Tile>>,
    /// Whether they would fit one run's tilings, so that their answers do too.
    pub are_alike: bool,
    pub inset: InsetAnswers,
}

/// The room that a page of puzzles has for answers: its own, or those of the page before.
#[derive(Clone)]
pub enum InsetAnswers {
    None,
    /// They stand where their runs' tilings say.
    Tiled,
    Strip(Arc<Strip>),
}

/// All that a mosaic depends on. Most books have the same one on every page.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Design {
    runs: Vec<usize>,
    has_aids: bool,
    /// The bits of the height of its area.
    height: u32,
}

pub struct Dealer<'a> {
    fitter: &'a Fitter<'a>,
    tilings: &'a [Tilings],
    outline: &'a BookOutline,
    may_mix_kinds: bool,
    /// For each position, its run and its turn; none where a file's puzzles are not known yet.
    places: Vec<Option<(usize, usize)>>,
    /// For each run, the one whose box it takes. So every week's page has the same design.
    models: Vec<usize>,
    boxes: HashMap<Design, Option<Vec<Rect>>>,
    tiles: HashMap<Design, Option<Vec<Tile>>>,
}

impl<'a> Dealer<'a> {
    pub fn new(
        fitter: &'a Fitter<'a>,
        tilings: &'a [Tilings],
        outline: &'a BookOutline,
        may_mix_kinds: bool,
    ) -> Self {
        let runs = fitter.runs;
        let mut places = vec![None; Run::total(runs)];
        let mut largest: HashMap<_, usize> = HashMap::new();
        for (index, run) in runs.iter().enumerate() {
            for (&puzzle, &turn) in run.puzzles.iter().zip(run.turns.iter()) {
                places[puzzle] = Some((index, turn));
            }
            let model = largest.entry((run.section, run.shape())).or_insert(index);
            if run.board.grid_size().area() > runs[*model].board.grid_size().area() {
                *model = index;
            }
        }
        let models = runs.iter().map(|run| largest[&(run.section, run.shape())]).collect();
        Self {
            fitter,
            tilings,
            outline,
            may_mix_kinds,
            places,
            models,
            boxes: HashMap::new(),
            tiles: HashMap::new(),
        }
    }

    pub fn deal(mut self) -> Result<Vec<Load>, PlanError> {
        let positions =
            Vec::from_iter((0..self.places.len()).filter(|&at| self.places[at].is_some()));
        let mut loads: Vec<Load> = vec![];
        let mut rest = &positions[..];
        while let Some(&first) = rest.first() {
            let due = loads.last().filter(|due| self.takes_answers(first, due));
            let load = match self.fitter.book.numbering.arrange {
                Arrange::Together => self.issue(rest, due)?,
                _ => self.page(rest, due),
            };
            rest = &rest[load.puzzles.len()..];
            loads.push(load);
        }
        Ok(loads)
    }

    fn run_index(&self, puzzle: usize) -> usize {
        self.places[puzzle].expect("only known puzzles are dealt").0
    }

    fn run(&self, puzzle: usize) -> &'a Run {
        &self.fitter.runs[self.run_index(puzzle)]
    }

    fn tilings_of(&self, puzzle: usize) -> &'a Tilings {
        &self.tilings[self.run_index(puzzle)]
    }

    fn have_one_turn(&self, one: usize, other: usize) -> bool {
        self.places[one].map(|place| place.1) == self.places[other].map(|place| place.1)
    }

    /// Whether the page that starts with `first` is where the answers of `earlier` are due.
    fn takes_answers(&self, first: usize, earlier: &Load) -> bool {
        self.fitter.book.parts.answers == Answers::Next
            && self.run(first).version == self.run(earlier.puzzles[0]).version
    }

    /// A page with a puzzle of each section.
    fn issue(&mut self, rest: &[usize], due: Option<&Load>) -> Result<Load, PlanError> {
        let count = rest.iter().take_while(|&&own| self.have_one_turn(rest[0], own)).count();
        let puzzles = &rest[..count];
        // Pencil marks and coordinates that do not fit are dropped, with a warning.
        let load = self.composed(puzzles, due, true).or_else(|| self.composed(puzzles, due, false));
        load.ok_or_else(|| PlanError::Crowded {
            runs: puzzles.iter().map(|&own| self.run_index(own)).collect(),
        })
    }

    /// A page of like puzzles, unless there are too few of those and the section's next ones can join them.
    fn page(&mut self, rest: &[usize], due: Option<&Load>) -> Load {
        let tilings = self.tilings_of(rest[0]);
        let joining = rest.windows(2).take_while(|pair| self.joins(rest[0], pair[0], pair[1]));
        let count = 1 + joining.take(tilings.puzzles.count - 1).count();
        let mixed = (count < tilings.puzzles.count).then(|| self.mixed(rest, count, due));
        mixed.flatten().unwrap_or_else(|| {
            let puzzles = rest[..count].to_vec();
            let tiled =
                |inset| Load { puzzles: puzzles.clone(), tiles: None, are_alike: true, inset };
            match due {
                Some(due) if due.are_alike && self.tilings_of(due.puzzles[0]).is_like(tilings) => {
                    tiled(InsetAnswers::Tiled)
                }
                Some(due) => self
                    .over_answers(&puzzles, &due.puzzles)
                    .unwrap_or_else(|| tiled(InsetAnswers::None)),
                None if self.fitter.book.parts.answers == Answers::Footer => {
                    tiled(InsetAnswers::Tiled)
                }
                None => tiled(InsetAnswers::None),
            }
        })
    }

    /// A change of run starts a page, unless the new run needs no opening and has grids like those before.
    fn joins(&self, first: usize, before: usize, puzzle: usize) -> bool {
        let book = self.fitter.book;
        let (earlier, run) = (self.run(before), self.run(puzzle));
        if book.numbering.arrange == Arrange::Alternate && !self.have_one_turn(before, puzzle) {
            return false;
        }
        std::ptr::eq(earlier, run)
            || (may_share_a_page(earlier, run, self.outline)
                && (earlier.section == run.section || book.parts.answers != Answers::Section)
                && (earlier.board == run.board || self.may_mix_kinds)
                && self.tilings_of(first).is_like(self.tilings_of(puzzle)))
    }

    /// As many of a section's next puzzles as can share a page and stay about as large as they would be
    /// alone. None if the first `alike` are the last of their section.
    fn mixed(&mut self, rest: &[usize], alike: usize, due: Option<&Load>) -> Option<Load> {
        let (book, first) = (self.fitter.book, self.run(rest[0]));
        let most = book.sections[first.section].per_page.map_or(MOST_UNLIKE, PerPage::count);
        let may_join = |&&own: &&usize| {
            self.have_one_turn(rest[0], own)
                && (self.may_mix_kinds || self.run(own).board.kind == first.board.kind)
        };
        let available =
            rest.iter().take(most.min(mosaic::MOST_TO_A_PAGE)).take_while(may_join).count();
        let least_cells = Vec::from_iter(rest[..available].iter().map(|&own| {
            let alone = &self.tilings_of(own).puzzles;
            (alone.figure, alone.cell() * AMONG_OTHERS * (1.0 / alone.comfort(book)).min(1.0))
        }));
        let body = self.fitter.master.body_size();
        let share = |(figure, cell): &(Figure, Length)| {
            (*cell * figure.width / body.width) * (*cell * figure.height / body.height)
        };
        (alike..=available).rev().filter(|_| available > alike).find_map(|count| {
            if least_cells[..count].iter().map(share).sum::<f32>() > 1.0 {
                return None;
            }
            let load = self.composed(&rest[..count], due, true)?;
            let mut tiles = load.tiles.iter().flatten().zip(&least_cells);
            tiles.all(|(tile, (_, least))| tile.tiling.cell() >= *least).then_some(load)
        })
    }

    /// The answers of `puzzles` for the foot of a page, and the room that they leave.
    fn strip(&self, puzzles: &[usize]) -> Option<(Arc<Strip>, Size)> {
        let master = self.fitter.master;
        let body = master.body_size();
        let sizes = Vec::from_iter(puzzles.iter().map(|&own| self.tilings_of(own).answer_sizes()));
        let strip = Strip::new(&sizes, body)?;
        let taken = STRIP_STEP * (strip.height / STRIP_STEP).ceil() + master.pt(BEFORE_ANSWERS);
        Some((Arc::new(strip), Size::new(body.width, body.height - taken)))
    }

    /// Like puzzles, made to leave room for the answers of unlike ones.
    fn over_answers(&self, puzzles: &[usize], due: &[usize]) -> Option<Load> {
        let (strip, area) = self.strip(due)?;
        let tile = |(index, &puzzle): (usize, &usize)| {
            let usual = &self.tilings_of(puzzle).puzzles;
            let tiling = self.fitter.refitted(self.run(puzzle), usual, area)?;
            (tiling.cell() >= usual.cell() * FOR_OTHERS_ANSWERS)
                .then(|| Tile { corner: tiling.corner(index), tiling: Arc::new(tiling) })
        };
        let tiles = puzzles.iter().enumerate().map(tile).collect::<Option<_>>()?;
        Some(Load {
            puzzles: puzzles.to_vec(),
            tiles: Some(tiles),
            are_alike: true,
            inset: InsetAnswers::Strip(strip),
        })
    }

    /// A mosaic of `puzzles`, over any answers that go on its page.
    fn composed(&mut self, puzzles: &[usize], due: Option<&Load>, has_aids: bool) -> Option<Load> {
        let own = (self.fitter.book.parts.answers == Answers::Footer).then_some(puzzles);
        let (inset, area) = match own.or(due.map(|due| &due.puzzles[..])) {
            Some(answered) => {
                self.strip(answered).map(|(strip, area)| (InsetAnswers::Strip(strip), area))?
            }
            None => (InsetAnswers::None, self.fitter.master.body_size()),
        };
        let runs = Vec::from_iter(puzzles.iter().map(|&own| self.run_index(own)));
        let design = Design { runs, has_aids, height: area.height.to_pt().to_bits() };
        if !self.tiles.contains_key(&design) {
            let tiles = self.mosaic(&design, area);
            self.tiles.insert(design.clone(), tiles);
        }
        Some(Load {
            puzzles: puzzles.to_vec(),
            tiles: Some(self.tiles[&design].clone()?),
            are_alike: false,
            inset,
        })
    }

    /// In the boxes of their models if they fit those, and otherwise in their own.
    fn mosaic(&mut self, design: &Design, area: Size) -> Option<Vec<Tile>> {
        let models = design.runs.iter().map(|&run| self.models[run]).collect();
        [Design { runs: models, ..*design }, design.clone()].into_iter().find_map(|boxed| {
            if !self.boxes.contains_key(&boxed) {
                let boxes = self.with_tilers(&boxed, |tilers| mosaic::boxes(tilers, area));
                self.boxes.insert(boxed.clone(), boxes);
            }
            let boxes = self.boxes[&boxed].as_ref()?;
            self.with_tilers(design, |tilers| mosaic::tiles(tilers, boxes, area))
        })
    }

    fn with_tilers<T>(&self, design: &Design, work: impl FnOnce(&[Tiler]) -> T) -> T {
        let fitter = self.fitter;
        let parts = |&index: &usize| {
            let run = &fitter.runs[index];
            let aids =
                if design.has_aids { self.tilings[index].puzzles.figure.aids } else { Aids::NONE };
            let needs = fitter.needs_in_mosaic(run, design.runs.len());
            (run, fitter.figures(run, aids, Purpose::Puzzle), needs)
        };
        let parts = Vec::from_iter(design.runs.iter().map(parts));
        let tilers = parts.iter().map(|(run, figures, needs)| fitter.tiler(run, figures, needs));
        work(&Vec::from_iter(tilers))
    }
}
