//! Where the ink of totals, chains and diagrams falls.

use super::{View, draw};
use crate::draw::{Frame, Item, Length, Point, Rect, Segment, Shape};
use crate::kinds::digits::logic::DigitTechnique;
use crate::kinds::digits::teach::Demonstration;
use crate::kinds::digits::{DigitPuzzle, KILLER, SUDOKU};
use crate::kinds::{Board, GridSize, Problem, Purpose, Symbols};
use crate::testing::{SAMPLES, book};

const NINE: GridSize = GridSize::square(9);

/// The boxes of a frame's glyphs, and its stroked shapes.
fn ink(frame: &Frame) -> (Vec<Rect>, Vec<(&[Segment], Length)>) {
    let mut glyphs = vec![];
    let mut strokes = vec![];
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
    let killers = SAMPLES
        .iter()
        .filter_map(DigitPuzzle::of)
        .filter(|puzzle| puzzle.problem.board().kind.id() == "killer");
    for keys in ["", "theme = 'children'", "theme = 'modern'", "printer = 'kdp'"] {
        let style = book(keys).unwrap().style;
        for (puzzle, view) in killers.clone().flat_map(|p| [(p, &View::Clues), (p, &View::Example)])
        {
            let arrangement = puzzle
                .problem
                .definition()
                .painting
                .choices(puzzle.problem.grid_size(), &Symbols::Digits, Purpose::Puzzle)
                .remove(0);
            let frame = draw(
                &puzzle.problem.definition().painting,
                puzzle,
                view,
                &arrangement,
                arrangement.figure.least_width(&style),
                &style,
            );
            let is_small = |item: &Item| matches!(item, Item::Text(t) if t.size < Length::pt(7.0));
            assert!(!frame.items.iter().any(is_small));
            let (glyphs, strokes) = ink(&frame);
            let mut taken = vec![];
            for (segments, width) in strokes {
                let mut start = Point::ORIGIN;
                let mut at = Point::ORIGIN;
                for segment in segments {
                    let to = match *segment {
                        Segment::Move(point) => {
                            start = point;
                            at = point;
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
fn a_chain_s_links_stay_in_the_grid_and_cross_no_digit_or_other_link() {
    for technique in
        [DigitTechnique::XChain, DigitTechnique::XyChain, DigitTechnique::AlternatingChain]
    {
        let lesson = Demonstration::find(technique, Board::new(&SUDOKU, 9), usize::MAX).unwrap();
        let problem = &lesson.puzzle.problem;
        let figure = problem
            .definition()
            .painting
            .choices(NINE, &Symbols::Digits, Purpose::Puzzle)
            .remove(0);
        let figure = figure.for_lesson();
        let style = book("").unwrap().style;
        for width in [65.0, 90.0, 130.0].map(Length::mm) {
            let view = &lesson.view();
            let frame = draw(
                &lesson.puzzle.problem.definition().painting,
                &lesson.puzzle,
                view,
                &figure,
                width,
                &style,
            );
            let (glyphs, strokes) = ink(&frame);
            assert!(frame.area().contains(frame.ink().unwrap()), "{technique:?}");
            let mut links: Vec<Vec<Rect>> = vec![];
            for (segments, pen) in strokes {
                use Segment::{Control, Line, Move};
                let &[Move(a), Control(b), Control(c), Line(d)] = segments else { continue };
                let point = |t: f32| {
                    let u = 1.0 - t;
                    let terms = [(a, u * u * u), (b, 3.0 * u * u * t), (c, 3.0 * u * t * t)];
                    let terms = terms.into_iter().chain([(d, t * t * t)]);
                    let sum = |of: fn(Point) -> Length| terms.clone().map(|(p, w)| of(p) * w).sum();
                    Rect::around(Point::new(sum(|p| p.x), sum(|p| p.y)), pen)
                };
                let trail: Vec<Rect> = (0..=500u16).map(|t| point(f32::from(t) / 500.0)).collect();
                let met = glyphs.iter().filter(|glyph| trail.iter().any(|at| at.overlaps(**glyph)));
                assert_eq!(met.count(), 2, "a link of {technique:?} meets only its own two marks");
                // Two links meet at a mark, under its ring.
                let is_ringed =
                    |at: &&Rect| [a, d].iter().any(|end| end.distance(at.centre()) < width / 60.0);
                let mut bare = trail.iter().filter(|at| !is_ringed(at));
                assert!(
                    !bare.any(|at| links.iter().flatten().any(|other| other.overlaps(*at))),
                    "{technique:?}"
                );
                links.push(trail);
            }
            assert!(links.len() >= 3, "{technique:?}");
        }
    }
}

#[test]
fn a_diagram_of_the_rule_of_45_shades_its_house() {
    for technique in
        [DigitTechnique::RuleOf45, DigitTechnique::RuleOf45Pair, DigitTechnique::RuleOf45Several]
    {
        let lesson = Demonstration::find(technique, Board::new(&KILLER, 9), usize::MAX).unwrap();
        let figure = KILLER.painting.choices(NINE, &Symbols::Digits, Purpose::Puzzle).remove(0);
        let view = &lesson.view();
        let frame = draw(
            &lesson.puzzle.problem.definition().painting,
            &lesson.puzzle,
            view,
            &figure,
            Length::mm(90.0),
            &book("").unwrap().style,
        );
        // The first thing drawn is the house, less the sum's own cells: most of a line or a box.
        let shaded = frame.items[0].bounds().unwrap();
        let cells = (shaded.width / Length::mm(10.0)) * (shaded.height / Length::mm(10.0));
        assert!(matches!(
            frame.items[..2],
            [Item::Shape(Shape { stroke: None, .. }), Item::Shape(Shape { stroke: None, .. })]
        ));
        assert!(cells > 4.5, "{technique:?}: {cells}");
    }
}
