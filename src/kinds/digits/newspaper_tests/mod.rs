//! What Kakuro, Calcudoku, Futoshiki and Suguru must do, besides what every kind must.

mod reading;
mod spoiling;

pub use spoiling::spoiled;

use super::logic::{Cell, CellSet, DigitTechnique, Grading};
use super::paint::{self, View};
use crate::draw::{Item, Length, Point, Segment, Shape};
use crate::kinds::{Board, GridSize, KindRef, Purpose, Puzzle, Record, Symbols};
use crate::named::Named;
use crate::parallel;
use crate::testing::{
    SAMPLES, assert_proper, book, digits, edition_with_files, make, puzzles, refusal, sweep_cases,
};
use crate::text::Words;
use serde_json::Value;
use std::collections::{BTreeMap, HashSet};

const KINDS: [&str; 4] = ["kakuro", "calcudoku", "futoshiki", "suguru"];

fn kind(id: &str) -> KindRef {
    KindRef::named(id).unwrap()
}

fn samples(id: &str) -> impl Iterator<Item = &'static Puzzle> {
    SAMPLES.iter().filter(move |puzzle| puzzle.board().kind.id() == id)
}

fn items(record: &Record, field: &str) -> Vec<Value> {
    record.own_field(field).unwrap().as_array().unwrap().clone()
}

fn cells(item: &Value) -> Vec<usize> {
    serde_json::from_value(item["cells"].clone()).unwrap()
}

/// The share of `values` that each is, in hundredths.
fn shares<T: Ord>(values: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let all: usize = counts.values().sum();
    counts.into_iter().map(|(value, count)| (value, count * 100 / all)).collect()
}

fn assert_near<T: Ord + std::fmt::Debug>(
    found: &BTreeMap<T, usize>,
    wanted: &[(T, usize)],
    within: usize,
) {
    for (value, share) in wanted {
        assert!(
            found.get(value).unwrap_or(&0).abs_diff(*share) <= within,
            "{value:?} in {found:?}"
        );
    }
}

fn records(flags: &str) -> Vec<Record> {
    puzzles(flags).iter().map(Puzzle::record).collect()
}

const EVEN_MIX: &str = "mix=easy=1,medium=1,hard=1 effort=any";

#[test]
fn a_kakuro_has_the_pattern_of_a_published_one() {
    let made = records(&format!("kind=kakuro count=30 {EVEN_MIX}"));
    for record in made.iter().cloned().chain(samples("kakuro").map(Puzzle::record)) {
        let size = record.grid_size();
        let clues = record.clues.as_deref().unwrap().as_bytes();
        let inner: Vec<u8> =
            clues.chunks(size.columns).skip(1).flat_map(|row| row[1..].to_vec()).collect();
        let white: CellSet = size.cells().filter(|&cell| clues[cell] == b'.').collect();
        assert!(inner.iter().eq(inner.iter().rev()) && size.is_connected(&white), "{record:?}");
        assert!((64..=79).contains(&(white.len() * 100 / inner.len())), "{record:?}");
        let in_runs: usize = items(&record, "runs").iter().map(|run| cells(run).len()).sum();
        assert_eq!(in_runs, 2 * white.len());
    }
    let runs = made.iter().flat_map(|record| items(record, "runs"));
    let lengths = shares(runs.map(|run| cells(&run).len().min(6)));
    assert_near(&lengths, &[(2, 40), (3, 26), (4, 16), (5, 10), (6, 7)], 6);
}

#[test]
fn a_calcudoku_has_the_cages_of_a_published_one_and_every_operation() {
    let made = records(&format!("kind=calcudoku count=150 {EVEN_MIX}"));
    let cages = || made.iter().flat_map(|record| items(record, "operations"));
    assert_near(
        &shares(cages().map(|cage| cells(&cage).len())),
        &[(1, 12), (2, 62), (3, 23), (4, 2)],
        6,
    );
    let operations =
        shares(cages().map(|cage| cage["op"].as_str().unwrap().chars().next().unwrap()));
    assert_near(&operations, &[('+', 32), ('*', 27), ('-', 16), ('/', 10)], 8);
}

#[test]
fn operators_restrict_the_cages_their_examples_and_a_file_s_puzzles() {
    for signs in ["+", "+-", "-", "*", "*/", "-/"] {
        for puzzle in
            puzzles(&format!("kind=calcudoku size=5 operators={signs} count=4 level=easy"))
        {
            assert_proper(&puzzle);
            let is_allowed =
                |cage: &Value| format!("{signs}=").contains(cage["op"].as_str().unwrap());
            assert!(items(&puzzle.record(), "operations").iter().all(is_allowed), "{signs}");
        }
    }
    let book = book("kind = 'calcudoku'\noperators = '+ −'").unwrap();
    let board = book.sections[0].board;
    let example =
        board.kind.example(board, &Symbols::Digits, Words::english()).unwrap().illustration;
    let frame = (example.draw)(&example.figures[0], Length::mm(80.0), &book.style);
    let clues: String = texts(&frame).into_iter().map(|(text, _)| text).collect();
    assert!(clues.contains('−') && !clues.contains(['×', '÷']), "{clues}");

    let file: String = ["operators=+ count=2", "count=3"]
        .iter()
        .flat_map(|flags| records(&format!("kind=calcudoku {flags}")))
        .map(|record| record.to_json() + "\n")
        .collect();
    let keys = "from = 'in.jsonl'\noperators = '+-'";
    assert_eq!(
        edition_with_files(keys, &[("in.jsonl", &file)]).unwrap().manuscript.puzzles.len(),
        2
    );
    assert!(refusal("kind = 'calcudoku'\noperators = '/'").contains("division alone"));
    let medium = refusal("kind = 'calcudoku'\noperators = '-'\nlevel = 'medium'");
    assert!(medium.contains("no medium 6x6 calcudoku with `operators` set to -"), "{medium}");
    assert!(refusal("kind = 'kakuro'\noperators = '+'").contains("means nothing for kakuro"));
}

#[test]
fn a_futoshiki_keeps_as_many_signs_as_its_side_and_has_few_givens() {
    let more = records(&format!("kind=futoshiki count=90 {EVEN_MIX}"));
    for record in samples("futoshiki").map(Puzzle::record).chain(more) {
        let givens = record.clues.as_deref().unwrap().matches(char::is_numeric).count();
        assert!(items(&record, "less").len() >= record.size, "{record:?}");
        assert!(givens <= record.size * record.size / 4, "{record:?}");
    }
}

#[test]
fn a_suguru_s_regions_have_four_or_five_cells_as_a_rule() {
    let made = puzzles(&format!("kind=suguru count=60 {EVEN_MIX}"));
    let sizes = made.iter().flat_map(|puzzle| {
        let rules = digits(puzzle).problem.rules();
        rules.houses.iter().map(|&house| rules.groups[house].cells.len()).collect::<Vec<_>>()
    });
    let sizes = shares(sizes);
    assert_near(&sizes, &[(1, 3), (2, 1), (3, 2), (4, 36), (5, 58)], 6);
    assert_eq!(sizes.keys().max(), Some(&5));
}

#[test]
fn a_size_or_a_level_that_does_not_exist_is_refused() {
    for (keys, message) in [
        ("kind = 'kakuro'\nsize = 5", "use size 6x6 to 14x16"),
        ("kind = 'kakuro'\nsize = '15x16'", "does not come in size 15x16"),
        ("kind = 'suguru'\nsize = 11", "use size 5x5 to 12x10"),
        ("kind = 'calcudoku'\nsize = '6x7'", "use size 4, 5, 6, 7, 8 or 9"),
        ("size = '9x10'", "sudoku does not come in size 9x10"),
        ("kind = 'futoshiki'\nlevel = 'master'", "there is no master 5x5 futoshiki"),
    ] {
        assert!(refusal(keys).contains(message), "{}", refusal(keys));
    }
}

/// Each text of a frame, with the middle of its first glyph.
fn texts(frame: &crate::draw::Frame) -> Vec<(String, Point)> {
    let mut texts = vec![];
    frame.walk(&mut |_, item| {
        if let Item::Text(text) = item {
            for word in text.glyphs.chunk_by(|one, next| one.at.distance(next.at) < text.size * 0.7)
            {
                let middle = word[0].at.shifted(text.size, 0.25, -0.3);
                texts.push((word.iter().map(|glyph| glyph.character).collect(), middle));
            }
        }
    });
    texts
}

#[test]
fn every_total_result_and_sign_is_drawn_where_the_record_has_it() {
    let style = book("").unwrap().style;
    for puzzle in KINDS[..3].iter().flat_map(|id| samples(id)) {
        let (record, size) = (puzzle.record(), puzzle.board().grid_size());
        let painting = &digits(puzzle).problem.definition().painting;
        let arrangement = painting.choices(size, &Symbols::Digits, Purpose::Puzzle).remove(0);
        let cell = Length::mm(12.0);
        let frame = paint::draw(
            painting,
            digits(puzzle),
            &View::Clues,
            &arrangement,
            cell * arrangement.figure.width,
            &style,
        );
        let pitch = cell * arrangement.pitch;
        let square = |at: Point| (at.y / pitch) as usize * size.columns + (at.x / pitch) as usize;
        let mut drawn: Vec<(usize, String)> = vec![];
        let mut wanted: Vec<(usize, String)> = vec![];
        match &record.kind[..] {
            "kakuro" => {
                for (text, at) in texts(&frame) {
                    let is_across = (at.x / pitch).fract() > (at.y / pitch).fract();
                    let step = if is_across { 1 } else { size.columns };
                    drawn.push((square(at) + step, format!("{text} by {step}")));
                }
                let run = |run: &Value| {
                    (cells(run)[0], format!("{} by {}", run["sum"], cells(run)[1] - cells(run)[0]))
                };
                wanted.extend(items(&record, "runs").iter().map(run));
            }
            "calcudoku" => {
                drawn.extend(texts(&frame).into_iter().map(|(text, at)| (square(at), text)));
                for cage in items(&record, "operations") {
                    let signs = [("+", "+"), ("-", "−"), ("*", "×"), ("/", "÷"), ("=", "")];
                    let (_, sign) = signs.into_iter().find(|(op, _)| cage["op"] == *op).unwrap();
                    wanted.push((cells(&cage)[0], format!("{}{sign}", cage["result"])));
                }
            }
            _ => {
                let mut paths = frame.items.iter().filter_map(|item| match item {
                    Item::Shape(Shape { path, .. }) => Some(&path.0),
                    _ => None,
                });
                for sign in paths.next_back().unwrap().chunks(3) {
                    let &[Segment::Move(one), Segment::Line(tip), Segment::Line(other)] = sign
                    else {
                        panic!()
                    };
                    let mouth = one.towards(other, 0.5);
                    drawn.push((
                        square(mouth.towards(tip, 4.0)),
                        square(tip.towards(mouth, 4.0)).to_string(),
                    ));
                }
                let sign = |sign: &Value| (sign[0].as_u64().unwrap() as usize, sign[1].to_string());
                wanted.extend(items(&record, "less").iter().map(sign));
            }
        }
        drawn.sort();
        wanted.sort();
        assert_eq!(drawn, wanted, "{record:?}");
    }
}

/// A puzzle with its rows as its columns.
fn transposed(puzzle: &Puzzle) -> Record {
    let record = puzzle.problem().record();
    let GridSize { columns, rows } = record.grid_size();
    let moved = |cell: usize| cell % columns * rows + cell / columns;
    let turned = |line: &Option<String>| {
        let line = line.as_ref()?.as_bytes();
        Some((0..line.len()).map(|at| char::from(line[at % rows * columns + at / rows])).collect())
    };
    let mut own = record.own.clone();
    for item in own.iter_mut().flat_map(|field| field.value.as_array_mut().unwrap()) {
        let list = if item.is_array() { item } else { &mut item["cells"] };
        *list = list
            .as_array()
            .unwrap()
            .iter()
            .map(|cell| moved(cell.as_u64().unwrap() as usize))
            .collect();
    }
    Record {
        size: rows,
        height: Some(columns),
        clues: turned(&record.clues),
        regions: turned(&record.regions),
        own,
        ..record
    }
}

#[test]
fn a_reflected_puzzle_is_a_repeat_and_has_the_same_level() {
    for puzzle in KINDS.iter().flat_map(|id| samples(id)) {
        let reflected = crate::kinds::read(&transposed(puzzle)).unwrap().solve_proper().unwrap();
        assert_eq!(reflected.fingerprint(), puzzle.solved.fingerprint(), "{:?}", puzzle.record());
        assert_eq!(reflected.grade().hardest, puzzle.grade().hardest, "{:?}", puzzle.record());
    }
}

#[test]
fn every_technique_that_a_made_puzzle_needs_has_a_lesson_on_its_own_kind_of_grid() {
    let mut lessons = vec![];
    for puzzle in KINDS.iter().flat_map(|id| samples(id)) {
        for technique in puzzle.solved.tutor().unwrap().techniques() {
            if !lessons.contains(&(puzzle.board().kind, technique)) {
                lessons.push((puzzle.board().kind, technique));
            }
        }
    }
    parallel::map(lessons.len(), |index| {
        let (kind, technique) = lessons[index];
        let board = Board::of_size(kind, kind.usual_size());
        let lesson = kind
            .teacher()
            .unwrap()
            .lesson(technique, board, &Symbols::Digits, Words::english())
            .unwrap();
        let words = format!("{} {}", lesson.text, lesson.example.note);
        assert!(
            !lesson.has_boxes && !words.contains("box") && !words.contains('{'),
            "{kind:?}: {words}"
        );
    });
}

#[test]
fn the_table_of_combinations_has_every_set_once_under_its_total() {
    let table = kind("kakuro").teacher().unwrap().combinations(Words::english()).unwrap();
    let mut sets = HashSet::new();
    for (count, part) in (2..).zip(&table.parts) {
        assert_eq!(part.heading, format!("{count} cells"));
        for (label, text) in &part.lines {
            for set in text.split(", ") {
                let total: u32 = set.chars().map(|digit| digit.to_digit(10).unwrap()).sum();
                assert_eq!((set.len(), format!("{total}:")), (count, label.clone()));
                assert!(
                    set.as_bytes().is_sorted_by(|one, next| one < next)
                        && sets.insert(set.to_owned())
                );
            }
        }
    }
    assert_eq!(sets.len(), 512 - 1 - 9);
}

#[test]
fn each_grading_lists_its_techniques_in_the_order_of_the_ladder() {
    let all =
        [Grading::SUDOKU, Grading::KAKURO, Grading::CALCUDOKU, Grading::FUTOSHIKI, Grading::SUGURU];
    for Grading { techniques, .. } in all {
        assert!(techniques.is_sorted() && techniques.starts_with(&DigitTechnique::ALL[..2]));
    }
}

#[test]
fn a_kakuro_s_rows_and_columns_count_its_lines_of_totals() {
    let puzzle = samples("kakuro").next().unwrap();
    let solution = puzzle.solved.solution();
    for placed in puzzle.solved.tutor().unwrap().steps().iter().flat_map(|step| &step.placements) {
        let site = puzzle.board().grid_size().site(Cell::new(placed.cell));
        assert_eq!((placed.row, placed.column), (site.row + 1, site.column + 1));
        assert_eq!(solution.as_bytes()[placed.cell], b'0' + placed.digit);
    }
}

#[test]
#[ignore = "slow: every size and level of the kinds that need not be square"]
fn every_oblong_has_every_level() {
    for kind in [kind("kakuro"), kind("suguru")] {
        let all = (5..=16).flat_map(|columns| (5..=16).map(move |rows| GridSize { columns, rows }));
        for size in sweep_cases(all.filter(|&size| kind.about().sizes.contains(size))) {
            for level in crate::kinds::Board::of_size(kind, size).offer().levels {
                make((kind, size, level), "count=2").iter().for_each(assert_proper);
            }
        }
    }
}
