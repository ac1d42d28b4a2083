//! A kind for tests, with no digits and no cells: hang lettered ribbons in order on a line, given
//! which hang left of which. It shows that a kind needs nothing but its module and the registry.

use crate::draw::{Align, Colour, Frame, Length, Path, Point, Style};
use crate::error::{Error, Result};
use crate::kinds::{
    About, Advice, Aids, Board, Example, Exhausted, Figure, Grade, Hint, Job, Kind, Lesson, Level,
    Maker, Mistake, NextSteps, Offer, OwnField, Problem, Proof, Purpose, Puzzle, Record, Sizes,
    Solutions, Solved, Step, Symbols, Symmetry, Technique,
};
use crate::text::Words;
use rand::seq::SliceRandom;
use std::sync::Arc;

const LETTERS: [char; 5] = ['P', 'Q', 'R', 'S', 'T'];
const LEFTMOST: Technique = Technique { name: "leftmost", level: Level::Easy };

pub struct Ribbons;

/// Pairs of letters, of which the first hangs somewhere left of the second.
#[derive(Debug, Clone)]
struct Clues(Vec<[char; 2]>);

#[derive(Debug)]
struct Hung {
    clues: Clues,
    order: Vec<char>,
}

impl Kind for Ribbons {
    fn about(&self) -> &'static About {
        &About {
            id: "ribbons",
            summary: "hang the ribbons in order",
            sizes: Sizes::Squares(&[5]),
            readable_sizes: Sizes::Squares(&[5]),
            fields: &["left_of"],
            ..About::PLAIN
        }
    }

    fn ladder(&self) -> Vec<Technique> {
        vec![LEFTMOST]
    }

    fn offer(&self, _: Board, _symmetry: Option<Symmetry>) -> Offer {
        Offer {
            levels: vec![Level::Easy],
            techniques: vec![],
            fewest_clues: 4,
            can_be_used_up: false,
            standards: vec![],
        }
    }

    fn maker(&'static self, _job: &Job) -> Result<Maker> {
        Ok(Box::new(|_wish, rng, budget| {
            budget.spend(100)?;
            let mut order = LETTERS;
            order.shuffle(rng);
            Ok(Some(hang(order)))
        }))
    }

    fn read(&'static self, record: &Record) -> Result<Box<dyn Problem>> {
        let pairs = record
            .own_field("left_of")
            .and_then(|pairs| serde_json::from_value(pairs.clone()).ok());
        Ok(Box::new(Clues(
            pairs.ok_or_else(|| Error::failure("`left_of` must be pairs of letters"))?,
        )))
    }

    fn figures(&self, _board: Board, _: &Symbols, _: Aids, purpose: Purpose) -> Vec<Figure> {
        let height = if purpose == Purpose::Puzzle { 2.0 } else { 1.0 };
        vec![Figure {
            purpose,
            aids: Aids::NONE,
            index: 0,
            width: 5.0,
            height,
            ruler: 0.0,
            legend: 0.0,
            comfortable_cell: Length::mm(12.0),
            small_print: 0.35,
            least_cell: Length::ZERO,
        }]
    }

    fn name<'w>(&self, _words: &'w Words) -> &'w str {
        "Ribbons"
    }

    fn rules(&self, _board: Board, _symbols: &Symbols, _words: &Words) -> String {
        "Hang the ribbons on the pegs. P<Q means that P hangs left of Q.".into()
    }

    fn example(&'static self, _board: Board, symbols: &Symbols, _words: &Words) -> Option<Example> {
        Some(Example {
            size: self.about().sizes.usual(),
            note: "These hang in the order of the alphabet.".into(),
            illustration: hang(LETTERS).illustration(symbols.clone()),
        })
    }

    fn lesson(
        &'static self,
        _technique: Technique,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Option<Lesson> {
        let text = "A ribbon with nothing left of it comes next.".into();
        Some(Lesson {
            kind: self,
            title: "Leftmost".into(),
            text,
            example: self.example(board, symbols, words)?,
            has_boxes: false,
        })
    }
}

/// The puzzle whose clues are the neighbours in `order`.
fn hang(order: [char; 5]) -> Puzzle {
    let mut pairs: Vec<[char; 2]> = order.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    pairs.sort_unstable();
    Puzzle::new(Arc::new(Hung { clues: Clues(pairs), order: order.into() }), Level::Easy)
}

impl Clues {
    /// Every order that starts with `start` and keeps the clues.
    fn orders(&self, start: Vec<char>) -> Vec<Vec<char>> {
        if start.len() == LETTERS.len() {
            return vec![start];
        }
        let may_follow = |letter: &char| {
            !start.contains(letter)
                && self.0.iter().all(|[left, right]| right != letter || start.contains(left))
        };
        LETTERS
            .into_iter()
            .filter(may_follow)
            .flat_map(|letter| self.orders([&start[..], &[letter]].concat()))
            .collect()
    }
}

impl Problem for Clues {
    fn board(&self) -> Board {
        Board::new(&Ribbons, LETTERS.len())
    }

    fn record(&self) -> Record {
        Record {
            own: vec![OwnField { name: "left_of", value: serde_json::json!(self.0) }],
            ..Record::of(self.board())
        }
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        Ok(match &self.orders(vec![])[..] {
            [] => Solutions::None,
            [only] => Solutions::One(Arc::new(Hung { clues: self.clone(), order: only.clone() })),
            _ => Solutions::Many,
        })
    }
}

impl Solved for Hung {
    fn problem(&self) -> &dyn Problem {
        &self.clues
    }

    fn solution(&self) -> String {
        self.order.iter().collect()
    }

    fn is_proved(&self, _proof: Proof) -> bool {
        self.clues.orders(vec![]) == [self.order.clone()]
    }

    fn grade(&self) -> Grade {
        Grade { level: Level::Easy, hardest: Some(LEFTMOST), score: self.order.len() as u32 }
    }

    fn effort(&self) -> f64 {
        self.clues.0.len() as f64 / 4.0
    }

    fn draw(&self, figure: &Figure, _: &Symbols, width: Length, style: &Style) -> Frame {
        let unit = width / figure.width;
        let at = |x: f32, y: f32| Point::ORIGIN.shifted(unit, x, y);
        let set = style.label(unit * figure.small_print);
        let mut frame = Frame::new(figure.size(width));
        frame.stroke(
            Path::line(at(0.0, 0.2), at(figure.width, 0.2)),
            style.stroke(unit * 0.03, Colour::BLACK),
        );
        for (peg, letter) in self.order.iter().enumerate() {
            frame.fill(Path::circle(at(peg as f32 + 0.5, 0.2), unit * 0.1), Colour::BLACK);
            if figure.purpose == Purpose::Answer {
                frame.write(
                    &set.line(&letter.to_string()),
                    at(peg as f32 + 0.5, 0.8),
                    Align::Centre,
                );
            }
        }
        if figure.purpose == Purpose::Puzzle {
            for (place, [left, right]) in self.clues.0.iter().enumerate() {
                frame.write(
                    &set.line(&format!("{left}<{right}")),
                    at(place as f32 + 1.0, 1.7),
                    Align::Centre,
                );
            }
        }
        frame
    }

    fn hint(&self, _symbols: &Symbols, _words: &Words) -> Hint {
        let steps = vec![format!("Start with {}.", self.order[0]).into()];
        Hint { preface: None, nudge: "Look for the ribbon with nothing on its left.".into(), steps }
    }

    fn advise(&self, progress: &str, _: &Symbols) -> Result<Advice> {
        let mut pegs = progress.chars().zip(&self.order).enumerate();
        Ok(match pegs.find(|(_, (entry, right))| entry != *right) {
            None => Advice::Solved,
            Some((peg, ('.', _))) => {
                let step = self.steps().swap_remove(peg);
                Advice::Next(NextSteps { sentences: vec![step.text.clone()], steps: vec![step] })
            }
            Some((place, _)) => Advice::Mistakes(vec![Mistake {
                place,
                name: format!("peg {}", place + 1),
                is_given: false,
            }]),
        })
    }

    fn steps(&self) -> Vec<Step> {
        let step = |letter| Step {
            technique: LEFTMOST,
            text: format!("Nothing else hangs left of {letter}."),
            cells: vec![],
            digits: vec![],
            placements: vec![],
            eliminations: vec![],
        };
        self.order.iter().map(step).collect()
    }
}

#[test]
fn it_goes_through_generating_a_lock_layout_hints_and_export() {
    use crate::edition::{Edition, Part};
    use crate::export::{Export, PictureFormat};
    use crate::generate::{Lock, fresh_contents};
    use crate::testing::{book, read_records};
    use crate::{Monitor, Spec};

    let keys = "kind = 'ribbons'\ncount = 7\nhints = true\nfront_matter = ['title', 'rules', 'techniques']\n[book.cover]";
    let monitor = Monitor::new();
    let made = book(keys).unwrap();
    let contents = fresh_contents(&made, &monitor).unwrap();
    let records: Vec<Record> = contents.sections[0].iter().map(Puzzle::record).collect();
    let lock = Lock::of(&made, &contents).text(&made);

    // With no seed of its own, the book can have these puzzles only from its lock.
    let with_lock = |lock: &str| {
        Spec::parse(&format!("[[book]]\nname = 'test'\n{keys}"))?
            .with_file("test.lock", lock)
            .make("test")
    };
    let printed_records: Vec<Record> = with_lock(&lock)
        .unwrap()
        .puzzles()
        .into_iter()
        .map(|printed| printed.record.into())
        .collect();
    assert_eq!(printed_records, records);
    // The same clues in another order have the same solution, so only the checksum can tell.
    let pairs = toml::Value::try_from(records[0].own_field("left_of")).unwrap();
    let reversed = toml::Value::Array(pairs.as_array().unwrap().iter().rev().cloned().collect());
    let edited = lock.replace(&pairs.to_string(), &reversed.to_string());
    assert!(with_lock(&edited).unwrap_err().to_string().contains("do not match its checksum"));

    let edition = Edition::compose(made, &monitor).unwrap();
    let text_on = |page: usize| {
        let mut text = String::new();
        (edition.layout.pages.page)(page).walk(&mut |_, item| {
            if let crate::draw::Item::Text(run) = item {
                text.extend(run.glyphs.iter().map(|glyph| glyph.character));
            }
        });
        text
    };
    let front: String = (1..edition.layout.placed[0].page).map(text_on).collect();
    assert!(["Ribbons", "Hang the ribbons", "Leftmost"].iter().all(|words| front.contains(words)));
    for (record, placed) in records.iter().zip(&edition.layout.placed) {
        let order: Vec<char> = record.solution.as_ref().unwrap().chars().collect();
        assert!(
            order
                .windows(2)
                .all(|pair| text_on(placed.page).contains(&format!("{}<{}", pair[0], pair[1])))
        );
        assert!(text_on(placed.answer.unwrap().0).contains(&String::from_iter(&order)));
        let nudge = placed.hint_page.unwrap();
        let hints = text_on(nudge) + &text_on(nudge + 1);
        assert!(
            hints.contains("Look for the") && hints.contains(&format!("Start with {}.", order[0]))
        );
    }
    assert!(edition.pdf(Part::Cover, &monitor).unwrap().starts_with(b"%PDF"));

    let export = Export {
        manuscript: &edition.manuscript,
        format: PictureFormat::Svg,
        width: None,
        answer_width: None,
    };
    let [puzzle, answer] =
        [Purpose::Puzzle, Purpose::Answer].map(|purpose| export.picture(0, purpose).unwrap());
    assert!(puzzle.starts_with(b"<svg") && puzzle != answer);
    let problems: Vec<Record> =
        contents.sections[0].iter().map(|puzzle| puzzle.problem().record()).collect();
    assert_eq!(read_records(&export.index()).unwrap(), problems);
    assert_eq!(read_records(&lock).unwrap(), problems);
}
