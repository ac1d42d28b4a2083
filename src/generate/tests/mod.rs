mod choosing;

use super::*;
use crate::import::PuzzleFile;
use crate::kinds::digits::DigitPuzzle;
use crate::kinds::*;
use crate::spec::PATTERNS;
use crate::testing::{assert_proper, book, digits, puzzles, refusal, seeded};
use proptest::prelude::*;
use std::collections::HashSet;
use std::sync::LazyLock;

fn line(puzzle: &Puzzle) -> String {
    puzzle.problem().record().clues.unwrap_or_default()
}

fn sections(keys: &str) -> Vec<Vec<String>> {
    let contents = fresh_contents(&book(keys).unwrap(), &Monitor::new())
        .unwrap_or_else(|error| panic!("{error}"));
    contents.sections.iter().map(|section| section.iter().map(line).collect()).collect()
}

/// The error that a book's first task ends in, once `limit` has lowered its budgets.
fn failure_of(book: &Book, limit: impl FnOnce(&mut Stream)) -> String {
    let monitor = Monitor::new();
    let task = tasks::for_mix(&book.sections[0], &monitor).unwrap().remove(0);
    let mut stream = Stream::new(task, "1", &book.sections[0], &monitor);
    limit(&mut stream);
    stream.next_batch(&mut Seen::default()).unwrap_err().to_string()
}

fn clue_count(puzzle: &Puzzle) -> usize {
    Pattern::of(&puzzle.problem().record()).clue_count()
}

/// A puzzle file, and the TOML string that names it.
fn file(lines: impl IntoIterator<Item = String>) -> (tempfile::NamedTempFile, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, lines.into_iter().map(|line| line + "\n").collect::<String>()).unwrap();
    let name = toml::Value::from(file.path().to_str().unwrap()).to_string();
    (file, name)
}

#[test]
fn clues_have_the_symmetry_asked_for() {
    type Image = fn(usize, usize) -> usize;
    let images: [(&str, Image); 5] = [
        ("half-turn", |r, c| (8 - r) * 9 + 8 - c),
        ("quarter-turn", |r, c| c * 9 + 8 - r),
        ("mirror", |r, c| r * 9 + 8 - c),
        ("flip", |r, c| (8 - r) * 9 + c),
        ("diagonal", |r, c| c * 9 + r),
    ];
    let holds = |puzzle: &Puzzle, image: Image| {
        let givens = &digits(puzzle).problem.givens;
        (0..81usize).all(|at| (givens[at] == 0) == (givens[image(at / 9, at % 9)] == 0))
    };
    for (name, image) in images {
        let dug = puzzles(&format!("symmetry={name} mix=easy=3,hard=3"));
        let (source, _) = file(dug.iter().map(line));
        let derived = puzzles(&format!("derive={} count=40", source.path().display()));
        assert!(dug.iter().chain(&derived).all(|puzzle| holds(puzzle, image)), "{name}");
    }
    assert!(!holds(&puzzles("symmetry=none")[0], images[0].1));
}

#[test]
fn clue_counts_are_met_at_the_level_asked_for() {
    for (flags, fewest, most) in [
        ("level=easy effort=any count=60", 30, 40),
        ("level=hard clues=36 count=4", 36, 36),
        ("level=medium clues=26-30 count=9", 26, 30),
        ("level=master clues=33 count=3", 33, 33),
        ("blanks=30% count=3", 57, 57),
        ("blanks=55% level=expert", 36, 36),
        ("blanks=70% count=3", 24, 24),
        ("blanks_per_digit=5 count=3", 36, 36),
    ] {
        let made = puzzles(flags);
        let counts: Vec<usize> = made.iter().map(clue_count).collect();
        assert!(counts.iter().all(|count| (fewest..=most).contains(count)), "{flags}: {counts:?}");
        assert!(made.iter().all(|puzzle| puzzle.grade().level == puzzle.level), "{flags}");
        made.iter().for_each(assert_proper);
    }
}

#[test]
fn two_thousand_puzzles_have_two_thousand_solution_grids() {
    let made = puzzles("count=2000 effort=any");
    assert_eq!(
        made.iter().map(|puzzle| &digits(puzzle).solution).collect::<HashSet<_>>().len(),
        2000
    );
    assert_eq!(
        made.iter().map(|puzzle| puzzle.solved.fingerprint()).collect::<HashSet<_>>().len(),
        2000
    );
}

/// The least spelling of a 6x6 among all its disguises, by trying every one.
fn canonical(givens: &[u8]) -> Vec<u8> {
    let orders = |band: usize| {
        let all =
            (0..6usize.pow(6)).map(|code| [0, 1, 2, 3, 4, 5].map(|at| code / 6usize.pow(at) % 6));
        let is_order = |order: &[usize; 6]| (0..6).all(|line| order.contains(&line));
        all.filter(is_order)
            .filter(|order| (0..6).all(|at| order[at] / band == order[at / band * band] / band))
            .collect::<Vec<_>>()
    };
    static ORDERS: std::sync::OnceLock<[Vec<[usize; 6]>; 2]> = std::sync::OnceLock::new();
    let [rows, columns] = ORDERS.get_or_init(|| [orders(2), orders(3)]);
    let spell = |rows: &[usize; 6], columns: &[usize; 6]| {
        let mut labels = vec![0];
        let label = |digit| {
            labels
                .iter()
                .position(|&known| known == digit)
                .unwrap_or_else(|| (labels.len(), labels.push(digit)).0) as u8
        };
        (0..36).map(|at| givens[rows[at / 6] * 6 + columns[at % 6]]).map(label).collect::<Vec<u8>>()
    };
    rows.iter()
        .flat_map(|rows| columns.iter().map(move |columns| spell(rows, columns)))
        .min()
        .unwrap()
}

#[test]
fn where_few_puzzles_exist_none_repeats_even_in_disguise() {
    // With four blanks there are so few classes that chance alone would repeat many times.
    let made = puzzles("size=6 clues=32 count=150");
    assert_eq!(
        made.iter()
            .map(|puzzle| canonical(&digits(puzzle).problem.givens))
            .collect::<HashSet<_>>()
            .len(),
        150
    );
}

#[test]
fn a_level_that_is_used_up_goes_on_in_disguise_and_says_so() {
    for (keys, count) in [
        ("level = 'hard'", 40),
        ("level = 'medium'", 300),
        ("level = 'medium'\nsymmetry = 'quarter-turn'", 7),
        ("symmetry = 'quarter-turn'", 14),
    ] {
        let book = book(&format!("kind = 'diagonal'\nsize = 6\ncount = {count}\n{keys}")).unwrap();
        let BookPuzzles { sections, findings, .. } =
            fresh_contents(&book, &Monitor::new()).unwrap();
        assert_eq!(sections[0].iter().map(line).collect::<HashSet<_>>().len(), count);
        assert!(
            findings.iter().any(|found| found.message.contains("the rest are disguises")),
            "{keys}"
        );
    }
    let keys = "kind = 'diagonal'\nsize = 6\nlevel = 'hard'\nsymmetry = 'quarter-turn'";
    assert!(refusal(keys).contains("no hard 6x6 diagonal has quarter-turn symmetry"));
}

/// Classic Sudoku from a maker that spoils each puzzle.
struct Faulty(fn(&mut DigitPuzzle, &mut Level));

impl Kind for Faulty {
    fn maker(&'static self, job: &Job) -> Result<Maker> {
        let maker = default_kind().maker(job)?;
        Ok(Box::new(move |wish, rng, budget| {
            Ok(maker(wish, rng, budget)?.map(|mut made| {
                let mut puzzle = digits(&made).clone();
                self.0(&mut puzzle, &mut made.level);
                puzzle.at_level(made.level)
            }))
        }))
    }

    fn about(&self) -> &'static About {
        default_kind().about()
    }

    fn offer(&self, board: Board, symmetry: Option<Symmetry>) -> Offer {
        default_kind().offer(board, symmetry)
    }

    fn read(&'static self, _: &Record) -> Result<Box<dyn Problem>> {
        unreachable!()
    }

    fn figures(
        &self,
        _: Board,
        _: crate::kinds::Extent,
        _: &Symbols,
        _: Aids,
        _: Purpose,
    ) -> Vec<Figure> {
        unreachable!()
    }
}

#[test]
fn a_maker_s_bad_puzzle_reaches_neither_a_book_nor_a_stream() {
    static FAULTS: [Faulty; 3] = [
        Faulty(|puzzle, _| puzzle.problem.givens[..18].fill(0)),
        Faulty(|puzzle, _| puzzle.problem.givens[..2].fill(1)),
        Faulty(|puzzle, _| puzzle.solution.iter_mut().for_each(|digit| *digit = *digit % 6 + 1)),
    ];
    static WRONG_LEVEL: Faulty = Faulty(|_, level| *level = Level::Hard);
    let book_of = |kind: &'static Faulty, size: usize| {
        let mut book = book(&format!("level = 'easy'\nsize = {size}")).unwrap();
        book.sections[0].board.kind = kind;
        book
    };
    let is_caught = |error: Error| error.to_string().contains("failed its proof");
    for book in FAULTS.iter().flat_map(|kind| [book_of(kind, 6), book_of(kind, 9)]) {
        assert!(is_caught(fresh_contents(&book, &Monitor::new()).unwrap_err()));
        assert!(is_caught(
            stream(&book, &Monitor::new(), |_| panic!("a bad puzzle got out")).unwrap_err()
        ));
    }
    assert!(is_caught(fresh_contents(&book_of(&WRONG_LEVEL, 9), &Monitor::new()).unwrap_err()));
}

#[test]
fn a_higher_count_or_another_section_changes_no_puzzle() {
    let few = sections("count = 9").remove(0);
    let more = sections("count = 30").remove(0);
    assert!(few.iter().all(|puzzle| more.contains(puzzle)));
    let second = sections(
        "count = 9\n[[book.section]]\nsize = 6\nlevel = 'easy'\n[[book.section]]\nper_page = 1",
    );
    assert_eq!(second[1], few);
    let twice = sections("count = 9\n[[book.section]]\n[[book.section]]");
    assert!(twice[0] == few && twice[1].iter().all(|puzzle| !few.contains(puzzle)));
}

#[test]
fn a_ramp_climbs_by_level_and_then_by_effort_and_a_shuffle_holds_the_same_puzzles() {
    let ramp =
        fresh_contents(&book("count = 40").unwrap(), &Monitor::new()).unwrap().sections.remove(0);
    assert!(ramp.is_sorted_by_key(|puzzle| (puzzle.level, puzzle.effort())));
    let mut shuffled = sections("count = 40\norder = 'shuffled'").remove(0);
    let mut ramp = ramp.iter().map(line).collect::<Vec<_>>();
    assert_ne!(shuffled, ramp);
    shuffled.sort();
    ramp.sort();
    assert_eq!(shuffled, ramp);
}

#[test]
fn with_the_work_budget_forced_low_the_result_is_an_error_and_never_a_grid() {
    for kind in ["sudoku", "killer", "twin", "jigsaw", "suko"] {
        let book = book(&format!("kind = '{kind}'\nlevel = 'hard'")).unwrap();
        let message = failure_of(&book, |stream| {
            stream.search.lanes.attempt_work = 60;
            stream.patience = 100_000;
        });
        assert!(message.contains("work budget ran out with 0 of 12"), "{message}");
    }
}

#[test]
fn a_request_that_is_too_rare_says_what_to_relax() {
    let book = book("clues = 18\nlevel = 'easy'").unwrap();
    let message = failure_of(&book, |stream| stream.patience = 200_000);
    assert!(message.contains("clues = 18") && message.contains("allow more clues"), "{message}");
}

#[test]
fn every_built_in_pattern_takes_a_proper_puzzle_of_each_level() {
    assert!(PATTERNS.len() >= 24);
    for (name, text) in PATTERNS {
        let wanted: String = text.lines().skip(1).flat_map(str::split_whitespace).collect();
        for puzzle in puzzles(&format!("pattern={name} mix=easy=1,medium=1,hard=1,expert=1")) {
            assert_eq!(line(&puzzle).replace(char::is_numeric, "x"), wanted);
            assert_eq!(puzzle.grade().level, puzzle.level);
            assert_proper(&puzzle);
        }
    }
    let shapes: HashSet<String> = puzzles("pattern=any count=60")
        .iter()
        .map(|p| line(p).replace(char::is_numeric, "x"))
        .collect();
    assert!(shapes.len() > PATTERNS.len());
}

#[test]
fn derived_puzzles_are_proper_distinct_and_keep_their_level() {
    for kind in ["sudoku", "ultimate", "diagonal", "windoku"] {
        let (source, _) = file(puzzles(&format!("kind={kind} level=hard")).iter().map(line));
        let derived = puzzles(&format!("kind={kind} derive={} count=30", source.path().display()));
        assert_eq!(derived.iter().map(line).collect::<HashSet<_>>().len(), 30);
        assert!(derived.iter().all(|puzzle| puzzle.grade().level == Level::Hard));
        derived.iter().for_each(assert_proper);
    }
    for puzzle in puzzles("derive=shifted mix=easy=2,hard=2") {
        assert_proper(&puzzle);
        // The sign of the shifted grid: a band's boxes hold the same three triples.
        let triple = |start: usize, step: usize| {
            (0..3).fold(0, |set, at| set | 1 << digits(&puzzle).solution[start + at * step])
        };
        assert_eq!(
            (0..9).map(|at| triple(at / 3 * 9 + at % 3 * 3, 1)).collect::<HashSet<u32>>().len(),
            3
        );
    }
}

#[test]
fn requires_holds_when_digging_from_completed_grids() {
    let (source, _) = file(puzzles("count=2").iter().map(|puzzle| puzzle.solved.solution()));
    let made = puzzles(&format!("derive={} requires=x-wing count=3", source.path().display()));
    assert!(
        made.len() == 3
            && made.iter().all(|puzzle| puzzle.record().hardest.as_deref() == Some("x-wing"))
    );
}

#[test]
fn an_improper_source_is_refused_by_file_and_line() {
    let good = line(&puzzles("level=easy")[0]);
    for (bad, cause) in
        [(".".repeat(81), "more than one solution"), (format!("11{}", &good[2..]), "no solution")]
    {
        let (_file, name) = file([good.clone(), bad]);
        for key in ["derive", "from"] {
            let message = refusal(&format!("{key} = {name}"));
            assert!(
                message.contains(":2: this sudoku has") && message.contains(cause),
                "{message}"
            );
        }
    }
}

#[test]
fn from_prints_a_file_s_puzzles_and_a_level_or_a_mix_chooses_among_them() {
    let own: Vec<String> = puzzles("mix=easy=3,hard=2").iter().rev().map(line).collect();
    let (_file, name) = file(own.iter().chain(&own[..1]).cloned());
    assert_eq!(sections(&format!("from = {name}\norder = 'file'"))[0], own);
    assert_eq!(sections(&format!("from = {name}\norder = 'file'\nlevel = 'hard'"))[0], own[..2]);
    assert_eq!(
        sections(&format!("from = {name}\nmix = {{ easy = 1, hard = 1 }}"))[0],
        [own[2].clone(), own[0].clone()]
    );
    assert!(refusal(&format!("from = {name}\nmix = {{ easy = 4 }}")).contains("it holds: 3 easy"));
}

#[test]
fn avoid_keeps_out_a_file_s_puzzles_even_when_the_file_disguises_them() {
    let first = sections("count = 8").remove(0);
    let disguise = |line: &String| {
        line.chars()
            .rev()
            .map(|c| c.to_digit(10).map_or(c, |d| char::from(b'0' + 10 - d as u8)))
            .collect()
    };
    let (_file, name) = file(first.iter().map(disguise));
    let second = sections(&format!("count = 8\navoid = [{name}]")).remove(0);
    assert!(second.len() == 8 && second.iter().all(|puzzle| !first.contains(puzzle)));
}

#[test]
fn a_file_s_puzzles_are_chosen_and_named_by_their_own_kind_and_size() {
    let (_six, six) = file(puzzles("size=6 count=3 level=easy clues=16").iter().map(line));
    assert_eq!(sections(&format!("from = {six}\nsymmetry = 'half-turn'\nclues = 16"))[0].len(), 3);
    let record = |puzzle: &Puzzle| serde_json::to_string(&puzzle.record()).unwrap();
    let (_killers, killers) = file(puzzles("kind=killer level=easy").iter().map(record));
    let edition = crate::testing::edition(&format!("from = {killers}")).unwrap();
    assert_eq!(edition.manuscript.title.text, "Killer Sudoku");
    assert!(refusal(&format!("from = {killers}\nkind = 'jigsaw'")).contains("has no puzzle"));
}

#[test]
fn a_fault_past_the_last_puzzle_wanted_is_not_reached() {
    let (_file, name) = file([line(&puzzles("count=1")[0]), "1".repeat(81)]);
    assert_eq!(sections(&format!("from = {name}\ncount = 1"))[0].len(), 1);
    assert!(refusal(&format!("from = {name}")).contains("r1c1 and r1c2 both hold 1"));
}

#[test]
fn digging_a_file_s_grid_takes_only_clue_counts_that_the_symmetry_allows() {
    let solved = &puzzles("size=8")[0];
    let (_file, name) = file([solved.solved.solution()]);
    let dug = sections(&format!("size = 8\nderive = {name}\nblanks = '55%'\ncount = 1"));
    assert_eq!(dug[0][0].matches('.').count(), 36);
    assert!(refusal(&format!("size = 8\nderive = {name}\nclues = 29")).contains("cannot have"));
}

#[test]
fn avoid_knows_a_twin_that_is_written_one_grid_at_a_time() {
    let keys = "kind = 'twin'\ncount = 1";
    let twin = sections(keys).swap_remove(0).swap_remove(0);
    let (_file, name) = file([twin[..81].into(), twin[81..].into()]);
    assert_ne!(sections(&format!("{keys}\navoid = {name}"))[0][0], twin);
}

static LOCK: LazyLock<(String, Vec<Vec<Puzzle>>)> = LazyLock::new(|| {
    let book = book("count = 2\n[[book.section]]\n[[book.section]]\nkind = 'suko'\n[[book.section]]\nkind = 'killer'\nsize = 6").unwrap();
    let contents = fresh_contents(&book, &Monitor::new()).unwrap();
    (Lock::of(&book, &contents).text(&book), contents.sections)
});

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_lock_gives_the_same_puzzles_or_an_error(at in 0..4000usize, cut in 0..300usize, insert in "[0-9a-z.\"{},\n]{0,2}") {
let mut text = LOCK.0.clone();
let records = |sections: &[Vec<Puzzle>]| sections.concat().iter().map(Puzzle::record).collect::<Vec<_>>();
        let start = at % text.len();
        text.replace_range(start..(start + if cut < 250 { cut % 3 } else { cut }).min(text.len()), &insert);
        match Lock::parse(&text, "test.lock".into()).and_then(|lock| lock.puzzles(&Monitor::new())) {
            Ok(sections) => prop_assert_eq!(records(&sections), records(&LOCK.1)),
            Err(error) => prop_assert!(error.to_string().contains("test.lock"), "{}", error),
        }
    }

    #[test]
    fn a_pattern_reads_back_as_it_was_drawn(cells in proptest::collection::vec(any::<bool>(), 81), clue in "[xX1-9]", gap in " ?") {
        let symbols: Vec<&str> = cells.iter().map(|&given| if given { clue.as_str() } else { "." }).collect();
        let text = symbols.chunks(9).map(|row| row.join(&gap) + "\n").collect();
        let pattern = PuzzleFile { name: "in".into(), text }.patterns().next().unwrap().unwrap().pattern;
        prop_assert_eq!(pattern.0, cells);
    }
}

#[test]
fn where_every_replacement_disturbs_the_book_the_mildest_is_taken_unless_none_fits() {
    let (book, monitor) = (book("level = 'easy'\ncount = 1").unwrap(), Monitor::new());
    let replaced = |second: Disturbance| {
        let contents = fresh_contents(&book, &monitor).unwrap();
        let tried = std::cell::RefCell::new(vec![]);
        let judge = |with: &BookPuzzles| {
            tried.borrow_mut().push(line(&with.sections[0][0]));
            Ok(if tried.borrow().len() == 2 { second } else { Disturbance::TooLong })
        };
        let lock = Lock::of(&book, &contents);
        let result = replace(&book, lock, contents, &["1".into()], judge, &monitor);
        (result.map(|(_, mut replacements)| replacements.remove(0)), tried.into_inner())
    };
    let (mildest, tried) = replaced(Disturbance::PagesMove);
    let mildest = mildest.unwrap();
    assert_eq!((tried.len(), mildest.disturbance), (24, Disturbance::PagesMove));
    assert_eq!(line(&mildest.new), tried[1]);
    let error = replaced(Disturbance::TooLong).0.unwrap_err();
    assert!(error.message().contains("makes the book too long"), "{error}");
}
