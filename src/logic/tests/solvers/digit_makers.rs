//! Each maker of digits in cells gives proper puzzles of the level that is asked for.

use super::{
    assert_soundly_solved, hardest, line, only_solution, parse, random_solution, seeded, sudoku,
    unlimited,
};
use puzzlebook_logic::dig::{self, Aim, Depth};
use puzzlebook_logic::draft::{DigitDraft, Goal};
use puzzlebook_logic::{
    Band, Cell, CellSet, Digit, Grading, GridSize, Operator, Polyomino, Rules, SeededRng,
};
use puzzlebook_logic::{cages, calcudoku, effort, futoshiki, kakuro, regions, suguru};
use serde_json::{Value, json};

/// Three things that `attempt` makes for each level from easy to hard, with that level's aim.
fn made<T>(grading: &Grading, attempt: impl Fn(Aim, &mut SeededRng) -> Option<T>) -> Vec<(Aim, T)> {
    let mut all = vec![];
    for aim in (0..3).map(|level| grading.aim(level)) {
        let made = (0..300).filter_map(|seed| attempt(aim, &mut seeded(seed)));
        all.extend(made.take(3).map(|made| (aim, made)));
    }
    assert_eq!(all.len(), 9);
    all
}

/// The prover, the techniques and the plain solver, which reads `record`, must all find `solution`.
fn assert_meets(aim: Aim, rules: &Rules, givens: &[Digit], solution: &[Digit], record: Value) {
    let digits = |text: &String| parse(&text.replace('#', ""));
    let plain = Vec::from_iter(plain::solutions(&record).iter().map(digits));
    assert_eq!(plain, [solution], "{record}");
    assert_eq!(only_solution(rules, givens).as_deref(), Some(solution), "{record}");
    assert_soundly_solved(rules, givens, solution);
    assert!(aim.admits(hardest(rules, givens).unwrap()), "{record}");
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// Where a half turn takes each cell of a 9x9 grid.
fn half_turn() -> Vec<Cell> {
    (0..81).rev().map(Cell::new).collect()
}

/// The pairs of cells that a half turn exchanges.
fn pairs(cells: usize) -> Vec<CellSet> {
    let pair = |cell| [cell, cells - 1 - cell].map(Cell::new).into_iter().collect();
    (0..cells.div_ceil(2)).map(pair).collect()
}

fn dug(
    rules: &Rules,
    solution: &[Digit],
    aim: Aim,
    depth: Depth,
    rng: &mut SeededRng,
) -> Option<dig::Dug> {
    let orbits = pairs(solution.len());
    let brief = dig::Brief { aim, orbits: &orbits, depth, is_well_spread: false };
    dig::dig(rules, solution, brief, rng, &mut unlimited()).unwrap()
}

#[test]
fn digging_leaves_symmetric_clues_of_the_number_asked_for() {
    for (size, fewest, most) in [(8, 20, 26), (9, 26, 32)] {
        let rules = sudoku(size);
        for (aim, (given, solution)) in made(&Grading::SUDOKU, |aim, rng| {
            let solution = random_solution(&rules, rng);
            Some((dug(&rules, &solution, aim, Depth::Clues(fewest, most), rng)?.given, solution))
        }) {
            assert!((fewest..=most).contains(&given.len()));
            assert!(
                pairs(size * size).iter().all(|pair| pair.is_subset(&given) == pair.meets(&given))
            );
            let givens = given.keep(&solution);
            let record = json!({"kind": "sudoku", "size": size, "clues": line(&givens)});
            assert_meets(aim, &rules, &givens, &solution, record);
        }
    }
}

#[test]
fn digging_steers_towards_a_narrow_band_of_effort() {
    let (rules, band) = (sudoku(9), Band::new(4.0, 4.5));
    let is_in_band = |&seed: &u64| {
        let mut rng = seeded(seed);
        let solution = random_solution(&rules, &mut rng);
        let dug = dug(&rules, &solution, Grading::SUDOKU.aim(0), Depth::Effort(band), &mut rng);
        band.contains(effort(&rules, &dug.unwrap().given.keep(&solution)))
    };
    assert!((0..20).filter(is_in_band).count() >= 18);
}

#[test]
fn a_puzzle_is_fitted_to_a_pattern_of_clues() {
    let rules = sudoku(9);
    let pattern: CellSet = Cell::range(81).filter(|cell| cell.index() * 7 % 19 < 7).collect();
    for (aim, solution) in made(&Grading::SUDOKU, |aim, rng| {
        let start = random_solution(&rules, rng);
        dig::fit(&rules, &pattern, start, aim, rng, &mut unlimited()).unwrap()
    }) {
        let givens = pattern.keep(&solution);
        let record = json!({"kind": "sudoku", "size": 9, "clues": line(&givens)});
        assert_meets(aim, &rules, &givens, &solution, record);
    }
}

#[test]
fn a_killer_s_cages_are_all_the_clues_that_it_needs() {
    let (houses, images) = (sudoku(9), half_turn());
    for (aim, (cut, solution)) in made(&Grading::SUDOKU, |aim, rng| {
        let solution = random_solution(&houses, rng);
        let brief = cages::Brief {
            aim,
            images: &images,
            count: 34,
            largest: 6,
            lone_cells: 0,
            effort: None,
        };
        Some((cages::cut(&houses, &solution, brief, rng, &mut unlimited()).unwrap()?, solution))
    }) {
        assert!(
            (33..=34).contains(&cut.len()) && cut.iter().all(|cage| (2..=6).contains(&cage.len()))
        );
        let sum = |cage: &[Cell]| cage.iter().map(|&cell| u32::from(solution[cell])).sum::<u32>();
        let rules = cages::rules(&houses, cut.iter().map(|cage| (&cage[..], sum(cage))));
        let cages = Vec::from_iter(
            cut.iter().map(|cage| json!({"cells": indices(cage), "sum": sum(cage)})),
        );
        let record = json!({"kind": "killer", "size": 9, "clues": line(&[0; 81]), "cages": cages});
        assert_meets(aim, &rules, &[0; 81], &solution, record);
    }
}

#[test]
fn a_kakuro_has_the_level_that_its_fast_solver_found() {
    let size = GridSize::square(7);
    for (aim, made) in made(&Grading::KAKURO, |aim, rng| {
        kakuro::make(size, Goal { aim, effort: None }, rng, &mut unlimited()).unwrap()
    }) {
        let (draft, layout) = (&made.draft, made.draft.layout());
        let square = |square| if layout.squares.contains(&square) { '.' } else { '#' };
        let clues = String::from_iter(size.cells().map(square));
        let runs = Vec::from_iter(layout.runs.iter().zip(&draft.totals).map(|(run, sum)| {
            let squares =
                Vec::from_iter(run.cells.iter().map(|&cell| layout.squares[cell].index()));
            json!({"cells": squares, "sum": sum})
        }));
        let record = json!({"kind": "kakuro", "size": 7, "clues": clues, "runs": runs});
        assert_meets(aim, &draft.rules(), &draft.givens(), &draft.solution, record);
    }
}

#[test]
fn a_calcudoku_has_the_level_that_its_fast_solver_found() {
    let operators = &Operator::ALL[..4];
    let recipe =
        calcudoku::Recipe { size: 6, operators, cage_weights: [0, 6, 3, 1], most_lone_cells: 3 };
    for (aim, made) in made(&Grading::CALCUDOKU, |aim, rng| {
        calcudoku::make(recipe, Goal { aim, effort: None }, rng, &mut unlimited()).unwrap()
    }) {
        let cages = Vec::from_iter(made.draft.cages().into_iter().map(|cage| {
            let sign = ["+", "-", "*", "/", "="][cage.operator as usize];
            json!({"cells": indices(&cage.cells), "op": sign, "result": cage.result})
        }));
        let record =
            json!({"kind": "calcudoku", "size": 6, "clues": line(&[0; 36]), "operations": cages});
        assert_meets(aim, &made.draft.rules(), &[0; 36], &made.draft.solution(), record);
    }
}

#[test]
fn a_futoshiki_has_its_level_and_the_effort_that_it_reports() {
    let band = Some(Band::new(5.0, 7.0));
    for (aim, made) in made(&Grading::FUTOSHIKI, |aim, rng| {
        futoshiki::make(5, Goal { aim, effort: band }, rng, &mut unlimited()).unwrap()
    }) {
        let (rules, givens) = (made.draft.rules(), made.draft.givens());
        assert_eq!(made.minutes, Some(effort(&rules, &givens)));
        let less =
            Vec::from_iter(made.draft.signs().map(|sign| indices(&[sign.smaller, sign.larger])));
        let record = json!({"kind": "futoshiki", "size": 5, "clues": line(&givens), "less": less});
        assert_meets(aim, &rules, &givens, &made.draft.solution, record);
    }
}

#[test]
fn a_suguru_is_filled_and_dug() {
    let size = GridSize::square(6);
    for (aim, (given, filled)) in made(&Grading::SUGURU, |aim, rng| {
        let filled = suguru::fill(size, rng, &mut unlimited()).unwrap();
        let rules = suguru::rules(size, &filled.regions);
        Some((dug(&rules, &filled.solution, aim, Depth::Full, rng)?.given, filled))
    }) {
        let region =
            |cell| filled.regions.iter().position(|region| region.contains(&cell)).unwrap();
        let letters =
            String::from_iter(size.cells().map(|cell| char::from(b'A' + region(cell) as u8)));
        let givens = given.keep(&filled.solution);
        let record =
            json!({"kind": "suguru", "size": 6, "clues": line(&givens), "regions": letters});
        assert_meets(aim, &suguru::rules(size, &filled.regions), &givens, &filled.solution, record);
    }
}

#[test]
fn irregular_regions_are_connected_symmetric_and_of_one_size() {
    let boxes = Vec::from_iter(
        sudoku(9).groups[18..].iter().map(|group| Polyomino::of(9, group.set.iter())),
    );
    let images = half_turn();
    let cut =
        |seed| regions::cut(boxes.clone(), &images, &mut seeded(seed), &mut unlimited()).unwrap();
    let layouts = Vec::from_iter((0..40).filter_map(cut));
    assert!(layouts.len() >= 10, "{}", layouts.len());
    for numbers in layouts {
        let region =
            |number| CellSet::from_iter(Cell::range(81).filter(|&cell| numbers[cell] == number));
        let regions = Vec::from_iter((0..9).map(region));
        for region in &regions {
            assert!(region.len() == 9 && GridSize::square(9).is_connected(region), "{numbers:?}");
            assert!(
                regions.contains(&region.iter().map(|cell| images[cell]).collect()),
                "{numbers:?}"
            );
        }
    }
}
