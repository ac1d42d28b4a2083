//! Puzzles made only to be shown, so that no example gives away part of an answer in the book.

use crate::kinds::make::{Aim, Dice, Job};
use crate::kinds::{KindRef, Problem, Puzzle};
use crate::logic::{Budget, Evidence, Level, Position, Rules, Step, Technique, ladder};
use rand::SeedableRng;

/// Far more than any offered level or technique needs.
const WORK: u64 = 1_000_000_000;

/// The same puzzles in every book.
fn puzzles(job: Job) -> impl Iterator<Item = Puzzle> {
    let (mut dice, mut budget) = (Dice::seed_from_u64(1), Budget::new(WORK));
    let attempt =
        move || budget.spend(30).and_then(|()| job.kind.attempt(&job, &mut dice, &mut budget)).ok();
    std::iter::from_fn(attempt).flatten().filter(Puzzle::is_proved)
}

/// An easy puzzle, for the rules page.
pub fn sample(like: &Problem) -> Option<Puzzle> {
    let job = Job::new(like.kind, like.size, Aim::level(Level::Easy));
    puzzles(Job { boxes: like.boxes, ..job }).next()
}

/// A real position in which a technique is the next step.
pub struct Lesson {
    pub puzzle: Puzzle,
    earlier: Vec<Step>,
    pub step: Step,
}

impl Lesson {
    pub fn position<'r>(&self, rules: &'r Rules) -> Position<'r> {
        let mut position = Position::new(rules, &self.puzzle.problem.givens);
        self.earlier.iter().for_each(|step| position.apply(step));
        position
    }
}

pub fn lesson(technique: Technique, kind: KindRef, size: usize) -> Option<Lesson> {
    use Technique::*;
    // These are seldom the simplest step on offer, so any position that holds one will do.
    let is_rare = matches!(technique, NakedQuad | HiddenQuad | Jellyfish);
    let aim = match kind.practice(size).contains(&technique) && !is_rare {
        true => Aim::technique(technique),
        false => Aim::up_to(*kind.levels(size).last()?),
    };
    let lessons = puzzles(Job::new(kind, size, aim)).filter_map(|puzzle| {
        let rules = puzzle.problem.rules();
        let (mut path, mut position) =
            (puzzle.problem.path(&rules), Position::new(&rules, &puzzle.problem.givens));
        let uses = path.iter().enumerate().filter_map(|(at, next)| {
            let is_due = next.technique == technique || (is_rare && next.technique > HiddenSingle);
            let step = is_due.then(|| ladder::find(&position, technique)).flatten();
            let open = position.open.len();
            position.apply(next);
            Some((at, open, step?))
        });
        // Late enough that few marks crowd the pattern, early enough to look like a puzzle.
        let (at, _, step) =
            uses.min_by_key(|(_, open, _)| open.abs_diff(puzzle.solution.len() * 2 / 5))?;
        path.truncate(at);
        Some(Lesson { puzzle, earlier: path, step })
    });
    // Few cells, and a mark or two to strike.
    lessons
        .filter(|lesson| draws_well(&lesson.step, &lesson.puzzle.problem.rules()))
        .take(4)
        .min_by_key(|lesson| lesson.step.cells.len() * 4 + lesson.step.struck.len().abs_diff(2))
}

/// A chain should show a dashed link, keep its links short, and turn at each cell so that they
/// stay apart.
fn draws_well(step: &Step, rules: &Rules) -> bool {
    let Evidence::Chain(chain) = &step.evidence else { return true };
    let sites = chain.iter().map(|mark| rules.sites[mark.cell]);
    let mut places: Vec<_> = sites.map(|site| (site.row, site.column)).collect();
    let has_dashes = places[1..].chunks_exact(2).any(|link| link[0] != link[1]);
    places.dedup();
    let in_line = |three: &[(u8, u8)]| {
        three.iter().all(|at| at.0 == three[0].0) || three.iter().all(|at| at.1 == three[0].1)
    };
    let is_short = |link: &[(u8, u8)]| {
        usize::from(link[0].0.abs_diff(link[1].0) + link[0].1.abs_diff(link[1].1)) <= rules.size / 2
    };
    has_dashes && places.windows(2).all(is_short) && !places.windows(3).any(in_line)
}
