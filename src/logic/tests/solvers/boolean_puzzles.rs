//! The makers, the ladder and the prover of the puzzles of variables.

use super::{seeded, unlimited};
use puzzlebook_logic::boolean::binary::{self, Binary};
use puzzlebook_logic::boolean::bridges::{self, Bridges};
use puzzlebook_logic::boolean::slitherlink::{self, Slitherlink};
use puzzlebook_logic::boolean::star_battle::{self, StarBattle};
use puzzlebook_logic::boolean::{BooleanAim, BooleanTechnique, Clues, Made, State, Tier, ladder};
use puzzlebook_logic::{GridSize, SeededRng, Solutions};
use serde_json::{Value, json};

/// Two puzzles of each level from easy to hard.
fn made<C>(
    ladder: &[BooleanTechnique],
    attempt: impl Fn(&BooleanAim, &mut SeededRng) -> Option<Made<C>>,
) -> Vec<(Tier, Made<C>)> {
    let mut all = vec![];
    for tier in [Tier::Easy, Tier::Medium, Tier::Hard] {
        let own =
            Vec::from_iter(ladder.iter().copied().filter(|technique| technique.tier() == tier));
        let aim = BooleanAim { least: own[0], most: own[own.len() - 1], effort: None };
        let made = (0..300).filter_map(|seed| attempt(&aim, &mut seeded(seed)));
        all.extend(made.take(2).map(|made| (tier, made)));
    }
    assert_eq!(all.len(), 6);
    all
}

pub fn binaries() -> Vec<(Tier, Made<Binary>)> {
    let size = GridSize::square(8);
    made(binary::LADDER, |aim, rng| binary::make(size, true, aim, rng, &mut unlimited()).unwrap())
}

/// The prover and the plain solver, which reads `record`, must find as many solutions, up to two.
/// Returns that number.
fn agreed_count(clues: &dyn Clues, record: &Value) -> usize {
    let count = match clues.model().solutions(&mut unlimited()).unwrap() {
        Solutions::None => 0,
        Solutions::One(_) => 1,
        Solutions::Many => 2,
    };
    assert_eq!(count, plain::solutions(record).len(), "{record}");
    count
}

/// Each puzzle must be proper, of its level, and solved by sound steps. The two solvers must also
/// agree on the puzzles that `spoil` makes from it, some of which must not be proper.
fn assert_made_well<C: Clues>(
    puzzles: Vec<(Tier, Made<C>)>,
    record: fn(&C) -> Value,
    spoil: fn(&C) -> Vec<C>,
) {
    let mut improper = 0;
    for (tier, Made { clues, solution, .. }) in puzzles {
        assert_eq!(agreed_count(&clues, &record(&clues)), 1);
        assert_eq!(clues.model().solutions(&mut unlimited()), Ok(Solutions::One(solution.clone())));
        let outcome = ladder::grade(&clues);
        assert!(outcome.is_finished() && outcome.hardest.map(BooleanTechnique::tier) == Some(tier));
        for step in ladder::path(&*clues.start(), clues.ladder()) {
            let is_true =
                step.settings.iter().all(|set| solution[set.variable] == State::of(set.is_on));
            assert!(is_true, "{step:?} in {}", record(&clues));
        }
        improper += spoil(&clues)
            .iter()
            .filter(|&spoilt| agreed_count(spoilt, &record(spoilt)) != 1)
            .count();
    }
    assert!(improper >= 10, "{improper}");
}

/// Clues as a record writes them.
fn written(numbers: impl Iterator<Item = Option<u8>>) -> String {
    numbers.map(|number| number.map_or('.', |number| char::from(b'0' + number))).collect()
}

#[test]
fn binaries_are_made_solved_and_proved() {
    let record = |clues: &Binary| {
        let digits =
            clues.givens.iter().map(|&state| (state != State::Open).then_some(state as u8));
        json!({"kind": "binary", "size": 8, "clues": written(digits), "distinct_lines": true})
    };
    let without_a_given = |clues: &Binary| {
        let given = (0..64).filter(|&cell| clues.givens[cell] != State::Open);
        Vec::from_iter(given.map(|cell| {
            let mut spoilt = clues.clone();
            spoilt.givens[cell] = State::Open;
            spoilt
        }))
    };
    assert_made_well(binaries(), record, without_a_given);
}

#[test]
fn star_battles_are_made_solved_and_proved() {
    let record = |clues: &StarBattle| {
        let letters =
            String::from_iter(clues.regions().iter().map(|region| char::from(b'A' + region)));
        json!({"kind": "star-battle", "size": 8, "stars": 1, "regions": letters})
    };
    // A cell joins the region on its left, wherever that leaves its own in one piece.
    let with_a_cell_moved = |clues: &StarBattle| {
        let size = GridSize::square(8);
        let moved = (0..64).filter(|cell| cell % 8 > 0).filter_map(|cell| {
            let mut regions = clues.regions();
            let old = regions[cell];
            regions[cell] = regions[cell - 1];
            let rest = size.cells().filter(|&other| regions[other] == old).collect();
            (regions[cell] != old && size.is_connected(&rest))
                .then(|| StarBattle::new(8, 1, &regions))
        });
        moved.collect()
    };
    let puzzles = made(star_battle::LADDER, |aim, rng| {
        star_battle::make(8, 1, aim, rng, &mut unlimited()).unwrap()
    });
    assert_made_well(puzzles, record, with_a_cell_moved);
}

#[test]
fn bridges_are_made_solved_and_proved() {
    let record = |clues: &Bridges| {
        let island = |cell| clues.map.islands.iter().position(|island| island.cell == cell);
        let numbers = clues.map.size.cells().map(|cell| Some(clues.numbers[island(cell)?]));
        json!({"kind": "bridges", "size": 8, "clues": written(numbers)})
    };
    let with_a_bridge_more = |clues: &Bridges| {
        Vec::from_iter(clues.map.links.iter().map(|link| {
            let mut spoilt = clues.clone();
            link.ends.iter().for_each(|&island| spoilt.numbers[island] += 1);
            spoilt
        }))
    };
    let size = GridSize::square(8);
    let puzzles =
        made(bridges::LADDER, |aim, rng| bridges::make(size, aim, rng, &mut unlimited()).unwrap());
    assert_made_well(puzzles, record, with_a_bridge_more);
}

#[test]
fn slitherlinks_are_made_solved_and_proved() {
    let record = |clues: &Slitherlink| json!({"kind": "slitherlink", "size": 6, "clues": written(clues.numbers())});
    let without_a_number = |clues: &Slitherlink| {
        let numbers = Vec::from_iter(clues.numbers());
        Vec::from_iter((0..36).filter(|&cell| numbers[cell].is_some()).map(|cell| {
            let mut fewer = numbers.clone();
            fewer[cell] = None;
            Slitherlink::new(clues.lattice.size, &fewer)
        }))
    };
    let size = GridSize::square(6);
    let orbits = Vec::from_iter(size.cells().map(|cell| vec![cell]));
    let puzzles = made(slitherlink::LADDER, |aim, rng| {
        slitherlink::make(size, &orbits, aim, rng, &mut unlimited()).unwrap()
    });
    assert_made_well(puzzles, record, without_a_number);
}
