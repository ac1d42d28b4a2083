//! What every registered kind must do, at every size and level that it offers.

use super::paint::{self, Figure, Purpose, Symbols, View};
use super::{KindRef, Problem, Puzzle, Record};
use crate::draw::{Frame, Item, Length, Point, Rect, Segment, Shape};
use crate::logic::{Budget, Cell, CellSet, Level, Position, Solutions, Technique, ladder};
use crate::named::Named;
use crate::testing::{assert_proper, book, plain_solutions, puzzles, read};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

fn offers() -> Vec<(KindRef, usize, Level)> {
    let sizes =
        KindRef::all().iter().flat_map(|&kind| kind.sizes().iter().map(move |&size| (kind, size)));
    sizes
        .flat_map(|(kind, size)| kind.levels(size).iter().map(move |&level| (kind, size, level)))
        .collect()
}

fn make((kind, size, level): (KindRef, usize, Level), more: &str) -> Vec<Puzzle> {
    let made = puzzles(&format!("kind={} size={size} level={level} {more}", kind.id()));
    assert!(made.iter().all(|puzzle| puzzle.level == level && puzzle.problem.size == size));
    made
}

static SAMPLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| offers().into_iter().flat_map(|offer| make(offer, "count=2")).collect());

#[test]
fn an_independent_solver_finds_just_the_stored_solution() {
    SAMPLES.iter().for_each(assert_proper);
    assert!(SAMPLES.iter().all(Puzzle::is_proved));
}

/// Problems that differ from a proper one by a clue or a total.
fn spoiled(puzzle: &Puzzle) -> Vec<Problem> {
    let (problem, mut all) = (&puzzle.problem, vec![]);
    let given: Vec<_> = CellSet::filled(&problem.givens).iter().collect();
    for &cell in given.iter().step_by(given.len() / 4 + 1) {
        for value in [0, problem.givens[cell] % problem.size as u8 + 1] {
            all.push(problem.clone());
            all.last_mut().unwrap().givens[cell] = value;
        }
    }
    for index in 1..problem.cages.len().min(7) {
        // Totals that still add up, but belong to no solution, or to another, or to several.
        let mut shifted = problem.clone();
        shifted.cages[index - 1].total += 1;
        shifted.cages[index].total -= 1;
        all.push(shifted);
    }
    if problem.kind.id() == "killer" {
        // A cage for each row tells nothing.
        let size = problem.size;
        let total = (size * (size + 1) / 2) as u32;
        let row = |row: usize| super::Cage {
            cells: (0..size).map(|column| Cell::new(row * size + column)).collect(),
            total,
        };
        all.push(Problem { cages: (0..size).map(row).collect(), ..problem.clone() });
    }
    if problem.kind.id() == "suko" {
        // The totals of another filling, which nothing has checked to be the only one.
        for turn in 1..9 {
            let mut other = problem.clone();
            for cage in &mut other.cages {
                cage.total = cage
                    .cells
                    .iter()
                    .map(|&cell| u32::from((puzzle.solution[cell] + turn) % 9 + 1))
                    .sum();
            }
            all.push(other);
        }
    }
    all
}

#[test]
fn improper_puzzles_of_every_kind_are_counted_as_the_plain_solver_counts_them_and_never_proved() {
    for &kind in KindRef::all() {
        let mut met = BTreeSet::new();
        let samples =
            SAMPLES.iter().filter(|puzzle| puzzle.problem.kind == kind && puzzle.problem.size <= 9);
        for puzzle in samples.filter(|puzzle| puzzle.level <= Level::Medium) {
            for problem in spoiled(puzzle) {
                let expected = plain_solutions(&problem);
                match problem.solutions().unwrap() {
                    Solutions::None => assert!(expected.is_empty()),
                    Solutions::One(solution) => assert_eq!(expected, [problem.line(&solution)]),
                    Solutions::Many => assert_eq!(expected.len(), 2),
                }
                met.insert(expected.len());
                let is_sound = expected == [problem.line(&puzzle.solution)];
                let claimed = Puzzle::new(problem, puzzle.solution.clone(), puzzle.level);
                assert_eq!(
                    (claimed.is_proved(), claimed.is_proved_quickly()),
                    (is_sound, is_sound)
                );
            }
        }
        assert!(
            met.contains(&0) && met.contains(&2),
            "{kind:?} was tried only with {met:?} solutions"
        );
    }
}

#[test]
fn a_solution_that_breaks_any_rule_is_caught_without_a_search() {
    for puzzle in SAMPLES.iter() {
        let (rules, mut grid) = (puzzle.problem.rules(), puzzle.solution.clone());
        assert!(rules.are_kept_by(&grid));
        // Swapping two digits all through a grid keeps every group, and breaks only sums and links.
        let first_grid = rules.size * rules.size;
        for digit in grid.iter_mut().take(first_grid).filter(|digit| **digit <= 2) {
            *digit = 3 - *digit;
        }
        let is_whole_grid = grid.len() <= first_grid;
        let has_sums = !rules.sums.is_empty();
        assert_eq!(rules.are_kept_by(&grid), is_whole_grid && !has_sums, "{:?}", puzzle.record());
    }
}

#[test]
fn tall_boxes_are_made_proved_and_stored_wherever_boxes_are_oblong() {
    for offer in offers().into_iter().filter(|&(kind, size, level)| {
        super::has_oblong_boxes(kind, size) && level == Level::Medium
    }) {
        for puzzle in make(offer, "boxes=tall count=2") {
            assert_eq!(puzzle.record().boxes.as_deref(), Some("tall"));
            assert_proper(&puzzle);
            assert_sound(&puzzle);
        }
    }
}

#[test]
fn every_size_that_is_read_has_an_example_that_reads_back_and_can_be_printed() {
    for &kind in KindRef::all() {
        for &size in kind.readable_sizes().iter().filter(|size| !kind.sizes().contains(size)) {
            let puzzle = crate::teach::sample(&Problem::blank(kind, size)).unwrap();
            assert_proper(&puzzle);
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, serde_json::to_string(&puzzle.record()).unwrap()).unwrap();
            let keys = format!(
                "from = '{}'\nsize = {size}\nfront_matter = ['rules']\nhints = true",
                file.path().display()
            );
            assert_eq!(
                crate::testing::edition(&keys).unwrap().manuscript.puzzles[0].problem,
                puzzle.problem
            );
        }
    }
}

#[test]
fn each_puzzle_stalls_the_level_below_and_yields_to_its_own() {
    for puzzle in SAMPLES.iter() {
        assert_eq!(puzzle.grade().level, puzzle.level, "{:?}", puzzle.record());
        let rules = puzzle.problem.rules();
        let finishes = |ceiling| {
            let mut position = Position::new(&rules, &puzzle.problem.givens);
            let goal = position.open;
            ladder::advance(&mut position, &goal, ceiling, &mut Budget::new(u64::MAX)).unwrap()
        };
        let hardest = puzzle.grade().hardest.unwrap();
        assert!(
            finishes(hardest) && !hardest.previous().is_some_and(finishes),
            "{:?}",
            puzzle.record()
        );
    }
}

/// Checks every step that any technique offers along the path, not only those taken.
fn assert_sound(puzzle: &Puzzle) {
    let rules = puzzle.problem.rules();
    let mut position = Position::new(&rules, &puzzle.problem.givens);
    while let Some(next) = ladder::next_step(&position) {
        let others = rules.ladder.iter().filter(|_| next.technique.level() > Level::Easy);
        for step in others
            .flat_map(|&technique| ladder::find_all(&position, technique))
            .chain([next.clone()])
        {
            let is_true = |mark: &crate::logic::Candidate| puzzle.solution[mark.cell] == mark.digit;
            assert!(
                !step.struck.iter().any(is_true) && step.placed.iter().all(is_true),
                "{step:?} in {:?}",
                puzzle.record()
            );
        }
        position.apply(&next);
    }
    assert_eq!(position.values, puzzle.solution);
}

#[test]
fn no_step_removes_a_digit_of_the_solution() {
    SAMPLES.iter().for_each(assert_sound);
    puzzles("count=600").iter().for_each(assert_sound);
}

#[test]
#[ignore = "slow: thousands of puzzles of each kind"]
fn no_step_removes_a_digit_of_the_solution_in_thousands_of_puzzles() {
    for kind in KindRef::all() {
        puzzles(&format!("kind={} count=2000", kind.id())).par_iter().for_each(assert_sound);
    }
}

#[test]
#[ignore = "slow: 201 seeds of everything"]
fn seeds_0_to_200_all_finish_within_the_work_budget() {
    for offer in offers() {
        (0..=200)
            .into_par_iter()
            .for_each(|seed| assert!(make(offer, &format!("seed={seed}"))[0].is_proved()));
    }
}

#[test]
fn records_read_back_to_the_same_puzzle_as_json_and_as_csv() {
    let records: Vec<Record> = SAMPLES.iter().map(Puzzle::record).collect();
    let json: String =
        records.iter().map(|record| serde_json::to_string(record).unwrap() + "\n").collect();
    let columns = super::Columns::for_puzzles(&SAMPLES);
    let rows: String = records.iter().map(|record| columns.row(record).join(",") + "\n").collect();
    let problems: Vec<Problem> = SAMPLES.iter().map(|puzzle| puzzle.problem.clone()).collect();
    assert_eq!(read(&json).unwrap(), problems);
    assert_eq!(read(&format!("{}\n{rows}", columns.names().join(","))).unwrap(), problems);
}

#[test]
fn a_variant_cannot_be_solved_without_its_rule() {
    for Puzzle { problem, .. } in
        SAMPLES.iter().filter(|puzzle| puzzle.problem.kind != super::default_kind())
    {
        let line = problem.line(&problem.givens);
        let grid = |top: usize, left: usize| {
            (0..9).map(|row| &line[(top + row) * 21 + left..][..9]).collect()
        };
        let grids: Vec<String> = match (line.len(), problem.kind.id()) {
            // It has no givens, so without its totals there is nothing to read.
            (_, "suko") => vec![],
            (_, "jigsaw") => {
                let latin =
                    serde_json::json!({ "kind": "latin", "size": problem.size, "clues": line });
                assert_eq!(crate::testing::plain::solutions(&latin).len(), 2, "{line}");
                continue;
            }
            (162, _) => vec![line[..81].into(), line[81..].into()],
            (441, _) => [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
                .map(|(top, left)| grid(top, left))
                .into(),
            _ => vec![line.clone()],
        };
        for grid in grids {
            assert_eq!(plain_solutions(&read(&grid).unwrap()[0]).len(), 2, "{line}");
        }
    }
}

#[test]
fn the_drawing_stays_inside_its_box_and_its_text_stays_legible_and_apart() {
    for keys in ["", "theme = 'children'", "printer = 'kdp'", "large_print = true"] {
        let style = book(keys).unwrap().style;
        for (puzzle, symbols) in SAMPLES.iter().step_by(2).zip(Symbols::ALL.iter().cycle()) {
            for (purpose, view) in [
                (Purpose::Puzzle, View::Clues),
                (Purpose::Puzzle, View::Example),
                (Purpose::Answer, View::Answer),
            ] {
                for figure in Figure::choices(&puzzle.problem, *symbols, purpose) {
                    let frame =
                        paint::draw(puzzle, view, &figure, figure.least_width(&style), &style);
                    let name = (puzzle.problem.kind, puzzle.problem.size, keys, purpose);
                    assert!(frame.area().contains(frame.ink().unwrap()), "{name:?}");
                    let mut glyphs = vec![];
                    frame.walk(&mut |_, item| {
                        if let Item::Text(text) = item {
                            assert!(text.size >= style.least.text - Length::HAIR, "{name:?}");
                            let boxes: Vec<_> = text.glyph_boxes().collect();
                            assert!(
                                !boxes.iter().any(|a| glyphs.iter().any(|b| a.overlaps(*b))),
                                "{name:?}"
                            );
                            glyphs.extend(boxes);
                        }
                    });
                }
            }
        }
    }
}

#[test]
fn every_kind_has_hints_and_sentences_that_reach_its_solution() {
    for puzzle in SAMPLES.iter() {
        let (problem, rules) = (&puzzle.problem, puzzle.problem.rules());
        let hint = crate::teach::Hint::find(problem, &rules).unwrap();
        let freed = hint.frees.unwrap();
        assert_eq!((puzzle.solution[freed.cell], problem.givens[freed.cell]), (freed.digit, 0));
        let (steps, finished) = crate::teach::explain(problem);
        let placed = steps.iter().map(|step| step.placements.len()).sum::<usize>();
        assert!(finished && placed == problem.givens.iter().filter(|&&given| given == 0).count());
        assert!(puzzle.effort().is_finite() && puzzle.effort() > 0.0);
    }
}

#[test]
fn a_minimal_puzzle_can_lose_no_clue_without_passing_its_level() {
    for level in Level::Expert.and_below() {
        for puzzle in puzzles(&format!("level={level} clues=minimal count=10")) {
            let Problem { givens, .. } = &puzzle.problem;
            for cell in (0..41).filter(|&cell| givens[cell] != 0) {
                let mut fewer = puzzle.problem.clone();
                (fewer.givens[cell], fewer.givens[80 - cell]) = (0, 0);
                let is_proper = plain_solutions(&fewer).len() == 1;
                assert!(
                    !is_proper || Puzzle::graded(fewer, puzzle.solution.clone()).level > *level
                );
            }
        }
    }
}

#[test]
fn killers_have_givens_only_when_easy_and_few_lone_cells() {
    for puzzle in SAMPLES.iter().filter(|puzzle| puzzle.problem.kind.id() == "killer") {
        let Problem { givens, cages, .. } = &puzzle.problem;
        assert!(puzzle.level == Level::Easy || CellSet::filled(givens).is_empty());
        assert!(cages.iter().filter(|cage| cage.cells.len() == 1).count() <= 3);
    }
}

/// The boxes of a frame's glyphs, and its stroked shapes.
fn ink(frame: &Frame) -> (Vec<Rect>, Vec<(&[Segment], Length)>) {
    let (mut glyphs, mut strokes) = (vec![], vec![]);
    frame.walk(&mut |_, item| match item {
        Item::Text(text) => glyphs.extend(text.glyph_boxes()),
        Item::Shape(Shape { path, stroke: Some(stroke), .. }) => {
            strokes.push((&path.0[..], stroke.width));
        }
        _ => {}
    });
    (glyphs, strokes)
}

#[test]
fn a_killer_s_totals_are_7_pt_or_more_and_touch_no_line_or_digit() {
    let killers = SAMPLES.iter().filter(|puzzle| puzzle.problem.kind.id() == "killer");
    for keys in ["", "theme = 'children'", "theme = 'modern'", "printer = 'kdp'"] {
        let style = book(keys).unwrap().style;
        for (puzzle, view) in killers.clone().flat_map(|p| [(p, View::Clues), (p, View::Example)]) {
            let figure =
                Figure::choices(&puzzle.problem, Symbols::Digits, Purpose::Puzzle).remove(0);
            let frame = paint::draw(puzzle, view, &figure, figure.least_width(&style), &style);
            let is_small = |item: &Item| matches!(item, Item::Text(t) if t.size < Length::pt(7.0));
            assert!(!frame.items.iter().any(is_small));
            let (glyphs, strokes) = ink(&frame);
            let mut taken = vec![];
            for (segments, width) in strokes {
                let (mut start, mut at) = (Point::ORIGIN, Point::ORIGIN);
                for segment in segments {
                    let to = match *segment {
                        Segment::Move(point) => {
                            (start, at) = (point, point);
                            continue;
                        }
                        Segment::Line(point) | Segment::Control(point) => point,
                        Segment::Close => start,
                    };
                    // Ink spreads, so a narrower gap closes in print.
                    taken.push(Rect::between(at, to).inset(-width / 2.0 - Length::pt(0.5)));
                    at = to;
                }
            }
            for glyph in glyphs {
                assert!(!taken.iter().any(|other| other.overlaps(glyph)), "{keys}: {glyph:?}");
                taken.push(glyph);
            }
        }
    }
}

#[test]
fn a_chain_s_links_stay_in_the_grid_and_cross_no_digit() {
    for technique in [Technique::XChain, Technique::XyChain, Technique::AlternatingChain] {
        let lesson = crate::teach::lesson(technique, super::default_kind(), 9).unwrap();
        let (problem, rules) = (&lesson.puzzle.problem, lesson.puzzle.problem.rules());
        let figure = Figure::choices(problem, Symbols::Digits, Purpose::Puzzle).remove(0);
        let figure = figure.with_ruler();
        let (style, position) = (book("").unwrap().style, lesson.position(&rules));
        for width in [65.0, 90.0, 130.0].map(Length::mm) {
            let view = View::Lesson(&position, &lesson.step);
            let frame = paint::draw(&lesson.puzzle, view, &figure, width, &style);
            let (glyphs, strokes) = ink(&frame);
            assert!(frame.area().contains(frame.ink().unwrap()), "{technique}");
            let mut links = 0;
            for (segments, pen) in strokes {
                use Segment::{Control, Line, Move};
                let &[Move(a), Control(b), Control(c), Line(d)] = segments else { continue };
                links += 1;
                let point = |t: f32| {
                    let u = 1.0 - t;
                    let terms = [(a, u * u * u), (b, 3.0 * u * u * t), (c, 3.0 * u * t * t)];
                    let terms = terms.into_iter().chain([(d, t * t * t)]);
                    let sum = |of: fn(Point) -> Length| terms.clone().map(|(p, w)| of(p) * w).sum();
                    Rect::around(Point::new(sum(|p| p.x), sum(|p| p.y)), pen)
                };
                let trail: Vec<Rect> = (0..=500u16).map(|t| point(f32::from(t) / 500.0)).collect();
                let met = glyphs.iter().filter(|glyph| trail.iter().any(|at| at.overlaps(**glyph)));
                assert_eq!(met.count(), 2, "a link of {technique} meets only its own two marks");
            }
            assert!(links >= 3, "{technique}");
        }
    }
}

#[test]
fn suko_levels_agree_with_the_examples() {
    let examples = include_str!("../../tests/data/suko_examples.txt").lines().skip(1);
    for line in examples {
        let [level, regions, totals, quadrants, solution] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let json = format!(
            r#"{{"kind":"suko","regions":"{regions}","region_totals":[{totals}],"quadrant_totals":[{quadrants}]}}"#
        );
        let record = &crate::grade(&json).unwrap()[0];
        assert_eq!(
            (record.level, record.solution.as_deref()),
            (Level::named(level), Some(solution))
        );
    }
}

#[test]
fn requires_makes_that_technique_the_hardest_step() {
    let is_slow =
        |technique: &&Technique| matches!(technique, Technique::NakedQuad | Technique::Jellyfish);
    for technique in
        super::default_kind().practice(9).iter().filter(|technique| !is_slow(technique))
    {
        for puzzle in puzzles(&format!("requires={technique} count=2")) {
            assert_eq!(puzzle.grade().hardest, Some(*technique));
            assert_proper(&puzzle);
        }
    }
}

#[test]
#[ignore = "slow: the rarest techniques, in every kind"]
fn every_offered_technique_is_found_within_the_work_budget() {
    for (kind, size, _) in offers().into_iter().filter(|offer| offer.2 == Level::Easy) {
        for technique in kind.practice(size) {
            let made =
                puzzles(&format!("kind={} size={size} requires={technique} count=4", kind.id()));
            assert!(
                made.iter()
                    .all(|puzzle| puzzle.grade().hardest == Some(*technique) && puzzle.is_proved())
            );
        }
    }
}
