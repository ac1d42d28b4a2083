//! The family's own contract, held against a plain solver that shares no code with it.

mod any_puzzle;
mod reading;
mod teaching;

use super::logic::ladder::{LadderSolver, Pace};
use super::logic::{State, Tier};
use super::puzzle::BooleanPuzzle;
use super::variant::BooleanKind;
use super::{BINARY, BRIDGES, SLITHERLINK, STAR_BATTLE};
use crate::kinds::{
    self, Board, Budget, GridSize, Job, KindRef, Level, Method, Problem, Proof, Puzzle, Record,
    SeededRng, Solutions, Solved, Symmetry, Target, Wish,
};
use crate::testing::{SAMPLES, assert_proper, plain_solutions, puzzles, refusal};
use rand::SeedableRng;
use std::any::Any;
use std::collections::{BTreeSet, HashSet};

const KINDS: [&BooleanKind; 4] = [&BINARY, &STAR_BATTLE, &BRIDGES, &SLITHERLINK];

fn own(puzzle: &Puzzle) -> Option<&BooleanPuzzle> {
    (&*puzzle.solved as &dyn Any).downcast_ref()
}

fn samples<'a>() -> impl Iterator<Item = &'a Puzzle> {
    SAMPLES.iter().filter(|puzzle| own(puzzle).is_some())
}

/// Its clues, or else its regions.
fn picture(record: &Record) -> Vec<u8> {
    record.clues.clone().or(record.regions.clone()).unwrap().into_bytes()
}

fn with_picture(record: &Record, picture: &[u8]) -> Record {
    let text = Some(String::from_utf8(picture.into()).unwrap());
    match record.clues {
        Some(_) => Record { clues: text, ..record.clone() },
        None => Record { regions: text, ..record.clone() },
    }
}

/// What the product's prover finds, written as the plain solver writes it.
fn count(problem: &dyn Problem) -> (usize, Option<String>) {
    match problem.solve().unwrap() {
        Solutions::None => (0, None),
        Solutions::One(solved) => (1, Some(solved.solution())),
        Solutions::Many => (2, None),
    }
}

#[test]
fn the_plain_solver_finds_each_puzzle_s_one_solution() {
    let made = puzzles("kind=binary size=8 distinct_lines=false count=6");
    assert!(samples().count() > 90);
    samples().chain(&made).for_each(assert_proper);
}

#[test]
fn both_solvers_agree_on_spoilt_puzzles() {
    for flags in [
        "binary size=8",
        "binary size=6 distinct_lines=false",
        "star-battle size=6",
        "star-battle size=9",
        "bridges size=7",
        "slitherlink size=6x5",
    ] {
        let mut seen = BTreeSet::new();
        for puzzle in puzzles(&format!("kind={flags} count=4")) {
            let record = puzzle.problem().record();
            let cells = picture(&record);
            for cell in 0..cells.len() {
                // A clue goes, or changes; a cell joins the region before it.
                let next = cells[cell] ^ 1;
                let changes = match record.clues {
                    Some(_) if cells[cell] == b'.' => vec![],
                    Some(_) => vec![b'.', next],
                    None => vec![cells[cell.saturating_sub(1)]],
                };
                for symbol in changes.into_iter().filter(|&symbol| symbol != cells[cell]) {
                    let mut spoilt = cells.clone();
                    spoilt[cell] = symbol;
                    let Ok(problem) = kinds::read(&with_picture(&record, &spoilt)) else {
                        continue;
                    };
                    let plain = plain_solutions(&*problem);
                    let only = plain.first().filter(|_| plain.len() == 1).cloned();
                    assert_eq!(count(&*problem), (plain.len(), only), "{:?}", problem.record());
                    seen.insert(plain.len());
                }
            }
        }
        assert!(seen.iter().any(|&solutions| solutions != 1), "{flags}");
    }
}

#[test]
fn the_rules_of_the_whole_grid_are_proved_too() {
    let solutions = |fields: &str| {
        let record: Record = serde_json::from_str(&format!("{{{fields}}}")).unwrap();
        let problem = kinds::read(&record).unwrap();
        let (found, _) = count(&*problem);
        assert_eq!(found, plain_solutions(&*problem).len(), "{fields}");
        found
    };
    // Two small loops, two pairs of islands, and no loop at all.
    assert_eq!(solutions(r#""kind":"slitherlink","size":5,"height":2,"clues":"22.2222.22""#), 0);
    assert_eq!(solutions(r#""kind":"bridges","size":3,"clues":"1.1...1.1""#), 0);
    assert_eq!(solutions(r#""kind":"slitherlink","size":2,"clues":"0000""#), 0);
    // Only a ring joins these four, and only bridges that cross could join the next.
    assert_eq!(solutions(r#""kind":"bridges","size":3,"clues":"2.2...2.2""#), 1);
    assert_eq!(solutions(r#""kind":"bridges","size":3,"clues":".1.1.1.1.""#), 0);
    let chequered = r#""kind":"binary","size":4,"clues":"0101101001011010","distinct_lines""#;
    assert_eq!([true, false].map(|rule| solutions(&format!("{chequered}:{rule}"))), [0, 1]);
}

#[test]
fn each_level_stalls_the_one_below_and_no_step_contradicts_the_solution() {
    for puzzle in samples() {
        let solved = own(puzzle).unwrap();
        let clues = solved.clues();
        for (tier, level) in
            [(Tier::Easy, Level::Easy), (Tier::Medium, Level::Medium), (Tier::Hard, Level::Hard)]
        {
            let ladder = tier.and_below(clues.ladder());
            let outcome = LadderSolver::default().solve(&mut *clues.start(), ladder, Pace::Human);
            assert_eq!(outcome.is_finished(), level >= puzzle.level, "{:?}", puzzle.record());
        }
        for setting in solved.path().iter().flat_map(|step| &step.settings) {
            assert_eq!(solved.solution[setting.variable], State::of(setting.is_on));
        }
    }
}

#[test]
fn a_wrong_solution_is_not_proved() {
    for puzzle in samples().step_by(6) {
        let mut wrong = own(puzzle).unwrap().clone();
        let entry = wrong.entries()[0];
        wrong.solution[entry.variable] = State::of(!entry.is_on);
        assert!(!wrong.is_proved(Proof::Quick) && !wrong.is_proved(Proof::Independent));
    }
}

#[test]
fn a_search_that_is_cut_short_gives_an_error_or_a_proper_puzzle() {
    for kind in KINDS.map(|kind| kind as KindRef) {
        let job = Job {
            board: Board::of_size(kind, kind.usual_size()),
            settings: Default::default(),
            target: Target::Level(Level::Medium),
            symmetry: Symmetry::HalfTurn,
            clues: None,
            method: Method::Fresh,
        };
        let maker = kind.maker(&job).unwrap();
        let mut cut_short = 0;
        for work in (0..18).map(|power| 1 << power) {
            let mut rng = SeededRng::seed_from_u64(work);
            match maker(Wish::default(), &mut rng, &mut Budget::new(work)) {
                Ok(made) => made.iter().for_each(assert_proper),
                Err(_) => cut_short += 1,
            }
        }
        assert!((4..18).contains(&cut_short), "{kind:?}: {cut_short}");
    }
}

/// A square grid's picture in each of its turns and reflections.
fn views(picture: Vec<u8>) -> Vec<Vec<u8>> {
    let side = picture.len().isqrt();
    let moved = |view: &[u8], from: &dyn Fn(usize, usize) -> usize| {
        Vec::from_iter((0..view.len()).map(|at| view[from(at / side, at % side)]))
    };
    let turn = |view: &Vec<u8>| Some(moved(view, &|row, column| (side - 1 - column) * side + row));
    let turns = std::iter::successors(Some(picture), turn).take(4);
    turns.flat_map(|view| [moved(&view, &|row, column| column * side + row), view]).collect()
}

#[test]
fn two_thousand_of_the_smallest_have_no_repeat_however_they_are_turned() {
    for flags in ["binary size=6", "star-battle size=5", "bridges size=7", "slitherlink size=5"] {
        let made = puzzles(&format!("kind={flags} level=easy effort=any count=2000"));
        let least = |puzzle: &Puzzle| {
            let record = puzzle.problem().record();
            let mut views = views(picture(&record));
            // Regions have no names, and a Binary is the same with its 0s and 1s swapped.
            if ["binary", "star-battle"].contains(&record.kind.as_str()) {
                let firsts = |view: &Vec<u8>| {
                    let first = |symbol| view.iter().position(|other| other == symbol).unwrap();
                    view.iter()
                        .map(|symbol| if *symbol == b'.' { 255 } else { first(symbol) as u8 })
                        .collect()
                };
                views = views.iter().map(firsts).collect();
            }
            views.into_iter().min()
        };
        assert_eq!(made.iter().map(least).collect::<HashSet<_>>().len(), 2000, "{flags}");
    }
}

#[test]
fn a_turned_or_swapped_puzzle_has_the_same_fingerprint() {
    let fingerprint =
        |record: Record| kinds::read(&record).unwrap().solve_proper().unwrap().fingerprint();
    for kind in KINDS.map(|kind| kind as KindRef) {
        let made = puzzles(&format!("kind={} count=2", kind.id()));
        let record = made[0].problem().record();
        let mut disguises = views(picture(&record));
        if record.kind == "binary" {
            disguises.push(
                picture(&record)
                    .iter()
                    .map(|&cell| if cell == b'.' { cell } else { cell ^ 1 })
                    .collect(),
            );
        }
        for disguise in disguises {
            assert_eq!(fingerprint(with_picture(&record, &disguise)), made[0].solved.fingerprint());
        }
        assert_ne!(made[0].solved.fingerprint(), made[1].solved.fingerprint());
    }
    let wide = puzzles("kind=slitherlink size=7x5")[0].problem().record();
    let cells = picture(&wide);
    let on_its_side: Vec<u8> = (0..35).map(|at| cells[at % 5 * 7 + at / 5]).collect();
    let tall = Record { size: 5, height: Some(7), ..with_picture(&wide, &on_its_side) };
    assert_eq!(fingerprint(tall), fingerprint(wide));
}

#[test]
fn they_have_the_statistics_of_published_puzzles() {
    for kind in KINDS.map(|kind| kind as KindRef) {
        for puzzle in puzzles(&format!("kind={} count=12", kind.id())) {
            let record = puzzle.record();
            let cells = picture(&record);
            let clues = cells.iter().filter(|&&cell| cell != b'.').count();
            let is_on_every_edge = |has: &dyn Fn(usize) -> bool| {
                [(0, 1), (90, 1), (0, 10), (9, 10)]
                    .iter()
                    .all(|(first, step)| (0..10).any(|at| has(first + at * step)))
            };
            let solution = record.solution.clone().unwrap().into_bytes();
            let is_as_published = match kind.id() {
                "binary" => (19..=33).contains(&clues),
                "bridges" => {
                    (30..=36).contains(&clues) && is_on_every_edge(&|cell| cells[cell] != b'.')
                }
                "slitherlink" => {
                    let zeros = cells.iter().filter(|&&cell| cell == b'0').count();
                    let is_symmetric =
                        (0..100).all(|cell| (cells[cell] == b'.') == (cells[99 - cell] == b'.'));
                    (35..=50).contains(&clues)
                        && zeros <= 8
                        && is_symmetric
                        && is_on_every_edge(&|cell| solution[cell] == b'#')
                }
                _ => {
                    let sizes = (b'A'..=b'J')
                        .map(|region| cells.iter().filter(|&&cell| cell == region).count());
                    // A region that gave a star away would offer this step from the start.
                    let gives_away =
                        puzzle.solved.tutor().unwrap().techniques()[0].name == "tight-fit";
                    sizes.max() <= Some(25) && (puzzle.level == Level::Easy || !gives_away)
                }
            };
            assert!(is_as_published, "{record:?}");
        }
    }
}

#[test]
fn a_slitherlink_s_numbers_stand_in_the_symmetry_that_is_asked_for() {
    for (symmetry, size) in [
        (Symmetry::QuarterTurn, GridSize::square(7)),
        (Symmetry::Diagonal, GridSize::square(6)),
        (Symmetry::Mirror, GridSize { columns: 7, rows: 5 }),
        (Symmetry::Flip, GridSize { columns: 6, rows: 8 }),
    ] {
        for puzzle in puzzles(&format!("kind=slitherlink size={size} symmetry={symmetry} count=3"))
        {
            let cells = picture(&puzzle.problem().record());
            let has = |(row, column): (usize, usize)| cells[row * size.columns + column] != b'.';
            let mut places =
                (0..cells.len()).map(|cell| (cell / size.columns, cell % size.columns));
            assert!(places.all(|place| has(place) == has(symmetry.image_in(size, place))));
            assert!(puzzle.problem().respects(symmetry));
        }
    }
    let free = puzzles("kind=slitherlink symmetry=none");
    assert!(!free[0].problem().respects(Symmetry::HalfTurn));
}

#[test]
fn what_does_not_exist_is_refused_at_once() {
    for (keys, wanted) in [
        ("kind = 'binary'\nsize = 7", "use size 6, 8, 10, 12 or 14"),
        ("kind = 'star-battle'\nsize = 11", "use size 5, 6, 7, 8, 9 or 10"),
        ("kind = 'bridges'\nsize = 18", "use size 7x7 to 17x17"),
        ("kind = 'slitherlink'\nlevel = 'expert'", "it comes in easy, medium and hard"),
        ("kind = 'star-battle'\nsize = 5\nlevel = 'hard'", "there is no hard 5x5 star-battle"),
        (
            "kind = 'binary'\nsize = 6\nlevel = 'hard'\ndistinct_lines = false",
            "with `distinct_lines` set to false",
        ),
        (
            "kind = 'binary'\nrequires = 'look-alike'\ndistinct_lines = false",
            "require half-full, one-to-place or few-to-place",
        ),
        ("kind = 'bridges'\nrequires = 'what-if'", "never, or too rarely"),
        ("kind = 'slitherlink'\nsize = '6x8'\nsymmetry = 'diagonal'", "needs a square grid"),
        ("kind = 'bridges'\ndistinct_lines = false", "it applies to binary"),
        ("kind = 'binary'\ncandidates = true", "`candidates` means nothing for binary"),
        ("kind = 'binary'\nsymbols = 'shapes'", "`symbols` means nothing for binary"),
        ("kind = 'bridges'\nlevel = 'hard'\neffort = '0-1'", "takes over"),
    ] {
        let refusal = refusal(&format!("[[book.section]]\n{keys}"));
        assert!(refusal.contains(wanted), "{refusal}");
    }
}
