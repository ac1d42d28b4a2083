//! The solvers as the kinds use them. Their own tests are in `src/logic/tests`.

use super::*;
use crate::kinds::digits::{DigitKind, DigitProblem, SUDOKU};
use crate::kinds::{Job, Kind, KindRef, Method, Originals, SeededRng, Symmetry, Target};
use crate::testing::puzzles;
use rand::SeedableRng;

#[test]
fn the_score_adds_the_points_of_the_path() {
    let easy = &puzzles("requires=naked-single clues=35")[0];
    assert_eq!(easy.grade().score, 81 - 35);
}

#[test]
fn a_disguise_changes_neither_the_hardest_technique_nor_the_fingerprint() {
    let sources = [
        puzzles("count=100 symmetry=none effort=any"),
        puzzles("count=150 level=master symmetry=none effort=any"),
    ]
    .concat();
    let mut rng = SeededRng::seed_from_u64(1);
    for source in sources {
        let mut originals = Originals::new(9);
        originals.add(&source.record().clues.unwrap(), Some(source.level));
        let job = Job {
            board: source.board(),
            settings: Default::default(),
            target: Target::Level(source.level),
            symmetry: Symmetry::None,
            clues: None,
            method: Method::Derive(originals.into()),
        };
        let disguise =
            SUDOKU.maker(&job).unwrap()(Default::default(), &mut rng, &mut Budget::new(u64::MAX))
                .unwrap()
                .unwrap();
        assert_ne!(disguise.problem().record(), source.problem().record());
        assert_eq!(disguise.grade().hardest, source.grade().hardest);
        assert_eq!(disguise.solved.fingerprint(), source.solved.fingerprint());
    }
}

#[test]
fn a_blank_grid_of_any_size_has_many_solutions() {
    let on_a_line = KindRef::all().iter().filter(|kind| kind.fits_on_a_line());
    for kind in on_a_line.filter_map(|&kind| DigitKind::of(kind)) {
        for size in kind.about().sizes.listed() {
            assert_eq!(DigitProblem::blank(kind, size).solutions(), Ok(Solutions::Many));
        }
    }
}
