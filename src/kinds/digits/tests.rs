//! What a setter would look for in a puzzle, checked from its record alone.

use crate::kinds::{
    Board, Budget, Job, Level, Method, Puzzle, Record, SeededRng, Symmetry, Target, Wish,
    default_kind,
};
use crate::named::Named;
use crate::testing::{SAMPLES, assert_proper, edition, puzzles, refusal};
use rand::SeedableRng;
use std::collections::{BTreeMap, BTreeSet};

/// The clues of each square grid in a record.
fn grids(record: &Record) -> Vec<Vec<u8>> {
    let clues = record.clues.as_deref().unwrap_or("").as_bytes();
    let within = |start: usize| (0..81).map(|at| clues[start + at / 9 * 21 + at % 9]).collect();
    match record.kind.as_str() {
        "killer" | "suko" => vec![],
        "samurai" => [0, 12, 132, 252, 264].map(within).into(),
        "twin" => clues.chunks(81).map(<[u8]>::to_vec).collect(),
        _ => vec![clues.to_vec()],
    }
}

/// The cells of each cage or region, or else of each box.
fn parts(puzzle: &Puzzle) -> BTreeSet<BTreeSet<usize>> {
    let record = crate::Record::of(puzzle.problem().record());
    if let Some(cages) = record.cages {
        return cages.into_iter().map(|cage| cage.cells.into_iter().collect()).collect();
    }
    let board = puzzle.board();
    let names: Vec<usize> = match record.regions {
        Some(regions) => regions.bytes().map(usize::from).collect(),
        None => board.boxes.numbers(board.size).collect(),
    };
    let cells = |name: &usize| (0..names.len()).filter(|&at| names[at] == *name).collect();
    names.iter().map(cells).collect()
}

fn houses(puzzle: &Puzzle) -> Vec<BTreeSet<usize>> {
    let size = puzzle.board().size;
    let rows = (0..size).map(|row| (row * size..(row + 1) * size).collect());
    let columns = (0..size).map(|column| (column..size * size).step_by(size).collect());
    rows.chain(columns).chain(parts(puzzle)).collect()
}

fn is_well_spread(puzzle: &Puzzle) -> bool {
    grids(&puzzle.problem().record()).iter().all(|grid| {
        let digits: BTreeSet<&u8> = grid.iter().filter(|&&symbol| symbol != b'.').collect();
        digits.len() == puzzle.board().size
            && houses(puzzle).iter().all(|house| {
                let clues = house.iter().filter(|&&cell| grid[cell] != b'.').count();
                (1..house.len()).contains(&clues)
            })
    })
}

/// For a classic 9x9.
fn opens_with_a_single(puzzle: &Puzzle) -> bool {
    let grid = grids(&puzzle.problem().record()).remove(0);
    let houses = houses(puzzle);
    let fits = |cell: usize, digit: u8| {
        let mut own = houses.iter().filter(|house| house.contains(&cell));
        grid[cell] == b'.' && own.all(|house| house.iter().all(|&other| grid[other] != digit))
    };
    let is_naked = |cell| (b'1'..=b'9').filter(|&digit| fits(cell, digit)).count() == 1;
    let has_hidden = |house: &BTreeSet<usize>| {
        (b'1'..=b'9').any(|digit| house.iter().filter(|&&cell| fits(cell, digit)).count() == 1)
    };
    (0..81).any(is_naked) || houses.iter().any(has_hidden)
}

#[test]
fn no_house_is_empty_or_full_and_no_digit_is_missing_unless_the_choosing_is_off() {
    let sudokus = SAMPLES.iter().filter(|puzzle| puzzle.board().kind.about().has_foreign_formats);
    for puzzle in sudokus.chain(&puzzles("level=medium count=100")) {
        assert!(is_well_spread(puzzle), "{:?}", puzzle.record());
    }
    assert!(!puzzles("level=medium effort=any count=20").iter().all(is_well_spread));
}

#[test]
fn every_puzzle_opens_with_a_single_unless_the_choosing_is_off() {
    // Only one hard puzzle in several hundred opens otherwise, so the maker is asked directly.
    let board = Board::new(default_kind(), 9);
    let target = Target::Level(Level::Hard);
    let job = Job {
        board,
        settings: Default::default(),
        target,
        symmetry: Symmetry::HalfTurn,
        clues: None,
        method: Method::Fresh,
    };
    let maker = board.kind.maker(&job).unwrap();
    let all_open_so = |is_well_spread| {
        let wish = Wish { is_well_spread, ..Wish::default() };
        let make =
            |seed| maker(wish, &mut SeededRng::seed_from_u64(seed), &mut Budget::new(u64::MAX));
        (0..2000).filter_map(|seed| make(seed).unwrap()).all(|puzzle| opens_with_a_single(&puzzle))
    };
    assert!(all_open_so(true) && !all_open_so(false));
}

fn has_symmetry(puzzle: &Puzzle, symmetry: &str) -> bool {
    let size = puzzle.board().size;
    let last = size - 1;
    let image = |&cell: &usize| {
        let (row, column) = (cell / size, cell % size);
        match symmetry {
            "half-turn" => (last - row) * size + last - column,
            "quarter-turn" => column * size + last - row,
            "mirror" => row * size + last - column,
            "flip" => (last - row) * size + column,
            _ => column * size + row,
        }
    };
    let parts = parts(puzzle);
    parts.iter().all(|part| parts.contains(&part.iter().map(image).collect()))
}

#[test]
fn cages_and_regions_have_the_symmetry_asked_for_and_a_half_turn_unasked() {
    for kind in ["killer", "jigsaw"] {
        let samples = SAMPLES.iter().filter(|puzzle| puzzle.board().kind.id() == kind);
        assert!(
            samples.clone().count() > 8 && samples.clone().all(|p| has_symmetry(p, "half-turn"))
        );
        for (size, symmetry) in [9, 6]
            .into_iter()
            .flat_map(|size| Symmetry::names().into_iter().map(move |name| (size, name)))
        {
            let flags = format!("kind={kind} size={size} symmetry={symmetry} mix=easy=1,medium=2");
            let made = puzzles(&format!("{flags} effort=any"));
            made.iter().for_each(assert_proper);
            let all_have = |symmetry| made.iter().all(|puzzle| has_symmetry(puzzle, symmetry));
            match (kind, size, symmetry) {
                (.., "none") => assert!(!all_have("half-turn"), "{flags}"),
                ("jigsaw", 6, "quarter-turn" | "diagonal") => assert!(all_have("half-turn")),
                _ => assert!(all_have(symmetry), "{flags}"),
            }
        }
    }
}

#[test]
fn symmetry_chooses_among_a_file_s_killers_by_their_cages() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [turned, mirrored] = ["half-turn", "mirror"].map(|symmetry| {
        puzzles(&format!("kind=killer level=easy symmetry={symmetry}"))[0].record()
    });
    std::fs::write(&file, format!("{}\n{}\n", turned.to_json(), mirrored.to_json())).unwrap();
    let unnamed = |symmetry| format!("from = '{}'\nsymmetry = '{symmetry}'", file.path().display());
    assert_eq!(edition(&unnamed("diagonal")).unwrap().manuscript.puzzles.len(), 2);
    let keys = |symmetry| unnamed(symmetry) + "\nkind = 'killer'";
    let printed = &edition(&keys("mirror")).unwrap().manuscript.puzzles;
    assert!(printed.iter().map(Puzzle::record).eq([mirrored]));
    assert!(refusal(&keys("diagonal")).contains("has no puzzle"));
}

#[test]
fn killers_have_no_givens_and_the_cage_sizes_of_published_ones() {
    // The percentages of cages with two, three and more cells.
    for (level, expected) in
        [("easy", [68, 24, 8]), ("hard", [63, 27, 10]), ("expert", [29, 42, 28])]
    {
        let mut sizes = BTreeMap::<usize, usize>::new();
        for puzzle in puzzles(&format!("kind=killer level={level} effort=any count=16")) {
            assert_eq!(puzzle.problem().record().clues, Some(".".repeat(81)));
            let cages = parts(&puzzle);
            assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 1);
            assert!(cages.iter().all(|cage| cage.len() <= 6));
            cages.iter().for_each(|cage| *sizes.entry(cage.len().min(4)).or_default() += 1);
        }
        let total: usize = sizes.values().sum();
        for (size, expected) in (2..).zip(expected) {
            assert!((sizes[&size] * 100 / total).abs_diff(expected) <= 8, "{level}: {sizes:?}");
        }
    }
}
