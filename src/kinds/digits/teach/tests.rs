use super::guide::Guide;
use super::names::Names;
use super::narrator::DigitNarrator;
use crate::kinds::digits::logic::{Evidence, Position};
use crate::kinds::digits::{DigitKind, DigitPuzzle};
use crate::kinds::{Level, Problem, Puzzle, Symbols};
use crate::parallel;
use crate::testing::{
    SAMPLES, book, digits, edition_with_files, make, offers, puzzles, read, sweep_count,
};
use crate::text::{Inline, Phrase, Words};
use plain::Start;
use serde_json::Value;

fn record(puzzle: &Puzzle) -> Value {
    serde_json::to_value(puzzle.problem().record()).unwrap()
}

fn printed(puzzle: &Puzzle, words: &Words) -> String {
    let hint = puzzle.solved.tutor().unwrap().hint(&Symbols::Digits, words);
    Phrase::join(hint.preface.map(Phrase::from).into_iter().chain(hint.steps), "\n").to_string()
}

/// Where a reader is first stuck. In an easy puzzle that would be the end, so they have done less.
fn first_stall(puzzle: &Puzzle) -> Start {
    match (puzzle.level, puzzle.board().kind.id()) {
        (Level::Easy, "twin" | "futoshiki") => Start::Singles,
        (Level::Easy, _) => Start::Givens,
        _ => Start::Stuck,
    }
}

/// A Suko's hint spells out every step.
fn replay(puzzle: &Puzzle, hint: &str) -> plain::Replay {
    let start =
        if puzzle.board().kind.id() == "suko" { Start::Givens } else { first_stall(puzzle) };
    plain::replay(&record(puzzle), hint, start)
}

fn assert_can_be_followed(puzzle: &Puzzle) {
    let words = Words::english();
    let hint = printed(puzzle, words);
    println!("{}\n{hint}", record(puzzle));
    let plain::Replay { techniques, freed, .. } = replay(puzzle, &hint);
    let (place, digit) = freed.expect("it frees a cell");
    assert_eq!(
        puzzle.solved.solution().chars().nth(place).unwrap().to_digit(17),
        Some(digit as u32)
    );
    let rules = digits(puzzle).problem.rules();
    let hardest =
        digits(puzzle).problem.path(&rules).iter().map(|step| step.technique).max().unwrap();
    // An easy Kakuro's hint is its first digit, whichever steps that takes.
    let is_a_way_in = puzzle.level == Level::Easy && puzzle.board().kind.id() == "kakuro";
    assert!(is_a_way_in || techniques.iter().any(|name| name == words.get(hardest)), "{hardest:?}");

    // The nudge points to a step that is there when the reader is first stuck, and no sooner.
    let problem = &digits(puzzle).problem;
    let Guide { stall, nudge, .. } = Guide::find(&Position::new(&rules, &problem.givens)).unwrap();
    let names =
        Names { kind: problem.definition(), rules: &rules, symbols: &Symbols::Digits, words };
    let start = first_stall(puzzle);
    let text = puzzle.solved.tutor().unwrap().hint(&Symbols::Digits, words).nudge.to_string();
    assert!(!text.contains(" is ") && !text.contains("emove"), "{text}");
    let step = DigitNarrator { names, at: &stall, step: &nudge[0] }.as_hint().to_string();
    let is_alone = nudge.len() == 1;
    // Of several steps, the later ones may rest on the first, and on easy steps between them.
    let found = plain::replay(&record(puzzle), &(step.clone() + " Fill in what follows."), start);
    assert!(if is_alone { found.filled > 0 } else { found.struck > 0 }, "{step}");
    let is_in_step = |word: &str| {
        ["look", "at", "start", "from", "in", "and"].contains(&word) || step.contains(word)
    };
    let mut first = text.lines().next().unwrap().split([' ', '.', ',']);
    assert!(nudge[0].evidence == Evidence::LastMark || first.all(is_in_step), "{text} {step}");
}

#[test]
fn every_kind_s_hints_can_be_followed_from_their_words_and_the_givens() {
    let more =
        ["kind=suko level=hard count=25", "level=master count=25", "kind=twin level=easy count=10"];
    let all: Vec<Puzzle> = SAMPLES
        .iter()
        .filter(|puzzle| DigitPuzzle::of(puzzle).is_some())
        .cloned()
        .chain(more.into_iter().flat_map(puzzles))
        .collect();
    parallel::map(all.len(), |index| assert_can_be_followed(&all[index]));
}

#[test]
#[ignore = "slow: dozens of puzzles of every kind, size and level"]
fn thousands_of_hints_can_be_followed() {
    for offer in offers().into_iter().filter(|offer| DigitKind::of(offer.0).is_some()) {
        parallel::map(sweep_count(40), |seed| {
            assert_can_be_followed(&make(offer, &format!("seed={seed}"))[0])
        });
    }
    let rare = ["unique-rectangle", "w-wing", "xyz-wing", "x-chain", "swordfish", "hidden-triple"];
    let flags = rare.map(|name| format!("requires={name} count={}", sweep_count(20))).into_iter();
    for flags in flags.chain([format!("kind=suko level=hard count={}", sweep_count(300))]) {
        puzzles(&flags).iter().for_each(assert_can_be_followed);
    }
}

#[test]
fn the_reader_refuses_a_hint_with_a_step_missing_or_a_number_changed() {
    let is_refused = |puzzle: &Puzzle, hint: String| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| replay(puzzle, &hint).freed))
            .is_err()
    };
    for puzzle in &puzzles("level=expert count=4") {
        let hint = printed(puzzle, Words::english());
        assert!(is_refused(puzzle, hint.split_once('\n').unwrap().1.into()), "{hint}");
    }
    let killer = &puzzles("kind=killer requires=rule-of-45 count=1")[0];
    let hint = printed(killer, Words::english());
    assert!(hint.contains("45 −") || hint.contains("− 45") || hint.contains("× 45"), "{hint}");
    assert!(is_refused(killer, hint.replace(" 45 ", " 44 ")));
}

#[test]
fn a_hint_shows_its_shapes() {
    let puzzle = &puzzles("size=6 level=medium count=1")[0];
    for line in puzzle.solved.tutor().unwrap().hint(&Symbols::Shapes, Words::english()).steps {
        assert!(line.into_runs().iter().any(|run| matches!(run, Inline::Symbol(_))));
    }
}

#[test]
fn no_language_leaves_a_placeholder_in_a_hint() {
    for language in crate::text::LANGUAGES {
        let words = book(&format!("language = '{}'", language.tag)).unwrap().words;
        for puzzle in SAMPLES.iter().filter(|puzzle| puzzle.board().size <= 9) {
            let Some(tutor) = puzzle.solved.tutor() else { continue };
            let nudge = tutor.hint(&Symbols::Digits, &words).nudge;
            assert!(!format!("{nudge}{}", printed(puzzle, &words)).contains(['{', '…']));
        }
    }
}

#[test]
fn overriding_one_word_leaves_a_hint_its_reasons() {
    let puzzle = &puzzles("requires=pointing count=1")[0];
    let usual = printed(puzzle, Words::english());
    assert!(usual.contains("Pointing: ") && usual.contains(" has room for "), "{usual}");
    for word in ["hint_step = 'Try {technique}.'", "hint_frees = 'Then {cell}.'", "easy = 'Mild'"] {
        let labelled = book(&format!("labels = {{ {word} }}")).unwrap().words;
        assert_eq!(printed(puzzle, &labelled), usual, "{word}");
        let files = [("own.toml", word)];
        let edition = edition_with_files("count = 1\nlanguage = 'own.toml'", &files).unwrap();
        assert_eq!(printed(puzzle, &edition.manuscript.book.words), usual, "{word}");
    }
}

#[test]
fn a_lesson_gives_its_reason_on_a_grid_like_the_book_s() {
    let note = |flags: &str, symbols: &Symbols, technique: &str| {
        let board = puzzles(flags)[0].board();
        let technique =
            board.kind.ladder().into_iter().find(|known| known.name == technique).unwrap();
        let example = board
            .kind
            .teacher()
            .unwrap()
            .lesson(technique, board, symbols, Words::english())
            .unwrap()
            .example;
        (example.note.to_string(), example.illustration.figures[0].width as usize)
    };
    let (text, cells) = note("size=6 count=1", &Symbols::Letters, "pointing");
    assert!(
        cells == 6
            && ('A'..='F').any(|letter| text.contains(&format!("has room for {letter} only in"))),
        "{text}"
    );
    let (text, _) = note("kind=twin count=1 level=easy", &Symbols::Digits, "key-match");
    assert!(text.contains(" in A stands for ") && !text.contains("must be"), "{text}");
}

#[test]
fn a_puzzle_that_no_technique_gets_past_says_so() {
    // It has one hidden single, and then nothing.
    let hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let problem: &dyn Problem = &read(hard).unwrap()[0];
    let puzzle = Puzzle::graded(problem.solve_proper().unwrap());
    assert!(!puzzle.solved.tutor().unwrap().steps().is_empty());
    assert!(printed(&puzzle, Words::english()).starts_with("No technique"));
}
