//! The chapters that teach: the rules of each kind, and the techniques that the book needs.

use super::flow::Flow;
use super::plan::Plan;
use super::{Manuscript, Page, display};
use crate::draw::{Align, Frame, Length, Point, Size, Type};
use crate::error::{Error, Result};
use crate::kinds::paint::{self, Figure, Purpose, Symbols, View};
use crate::kinds::{self, Problem, Puzzle};
use crate::logic::{Rules, Step, Technique};
use crate::named::{Named, fold};
use crate::spec::{Book, Words};
use crate::teach::{self, cell_name, cell_names};
use rayon::prelude::*;
use std::collections::BTreeMap;

/// Text beside a picture needs at least this many ems.
const LEAST_MEASURE: f32 = 12.5;
/// With the page to itself, an example can be nearly as large as a puzzle.
const LONE_SHARE: f32 = 0.72;

pub fn rules(book: &Book, plan: &Plan) -> Result<Vec<Frame>> {
    let words = &book.words;
    let mut flow = Flow::chapter(book, &plan.page, words.get("rules"));
    let mut shown: Vec<(&Problem, Symbols)> = vec![];
    for (run, _) in &plan.runs {
        let symbols = run.symbols(book);
        if !shown.iter().any(|&(other, theirs)| other.is_like(&run.like) && theirs == symbols) {
            shown.push((&run.like, symbols));
        }
    }
    let share = if shown.len() == 1 { LONE_SHARE } else { 0.42 };
    for (problem, symbols) in shown {
        let kind = problem.kind;
        let sample = teach::sample(problem).ok_or_else(|| no_example(kind.id()))?;
        let text = words.rules(kind, problem.size, symbols);
        let figures = Figure::choices(problem, symbols, Purpose::Puzzle);
        let least = |figure: &Figure| Some(figure.least_width(&book.style));
        let (figure, width) =
            choose(&flow, &figures, least, share).ok_or_else(|| no_room(book, "rules"))?;
        let picture = paint::draw(&sample, View::Example, figure, width, &book.style);
        illustrate(
            &mut flow,
            &display::kind_name(book, problem),
            &text,
            example_note(&sample, words),
            picture,
        );
    }
    Ok(flow.paginate("rules")?.0)
}

/// The front of a sheet of a variant: its title and its rules, with an example if there is room.
pub fn sheet_rules(book: &Book, plan: &Plan) -> Result<Vec<Frame>> {
    let Some(run) = plan.rules_first.map(|run| &plan.runs[run].0) else {
        return Ok(vec![]);
    };
    let (like, symbols) = (&run.like, run.symbols(book));
    let mut flow = Flow::chapter(book, &plan.page, &book.title);
    let (set, text) = (body_type(&flow), run.rules(book));
    flow.paragraph(set, &text, Length::ZERO, false);
    let sample = teach::sample(like).ok_or_else(|| no_example(like.kind.id()))?;
    let note = example_note(&sample, &book.words);
    let note = book.style.label(plan.page.pt(8.5)).paragraph(note, flow.width, Align::Left);
    let room = flow.room_left() - note.size.height - set.size * 1.2;
    let figure = Figure::choices(like, symbols, Purpose::Puzzle).swap_remove(0);
    let width = (room * (figure.width / figure.height)).min(flow.width * LONE_SHARE);
    if width >= figure.least_width(&book.style) {
        flow.push(note, set.size * 0.5, true);
        flow.centre(
            paint::draw(&sample, View::Example, &figure, width, &book.style),
            set.size * 0.6,
        );
    }
    Ok(flow.paginate("rules")?.0)
}

fn example_note<'w>(sample: &Puzzle, words: &'w Words) -> &'w str {
    let framed = sample.problem.kind.showcase(&sample.problem.rules(), &sample.solution);
    words.get(if framed.is_empty() { "example_solved" } else { "example" })
}

pub fn techniques(manuscript: &Manuscript, page: &Page) -> Result<Vec<Frame>> {
    let (book, words) = (&manuscript.book, &manuscript.book.words);
    let used = |problem: &Problem| {
        let mut techniques: Vec<Technique> =
            problem.path(&problem.rules()).iter().map(|step| step.technique).collect();
        techniques.sort_unstable();
        techniques.dedup();
        techniques
    };
    let uses: Vec<Vec<Technique>> =
        manuscript.puzzles.par_iter().map(|puzzle| used(&puzzle.problem)).collect();
    // A technique is shown on a plain grid, unless it belongs to another kind.
    let plain = Problem::blank(kinds::default_kind(), 9);
    let mut needed: BTreeMap<Technique, &Problem> = BTreeMap::new();
    for (puzzle, techniques) in manuscript.puzzles.iter().zip(uses) {
        for technique in techniques {
            needed.entry(technique).or_insert(if plain.rules().ladder.contains(&technique) {
                &plain
            } else {
                &puzzle.problem
            });
        }
    }
    let find = |(&technique, like): (&Technique, &&Problem)| {
        teach::lesson(technique, like.kind, like.size).ok_or_else(|| no_example(technique.name()))
    };
    let lessons: Vec<Result<_>> = needed.par_iter().map(find).collect();

    let mut flow = Flow::chapter(book, page, words.get("techniques"));
    flow.paragraph(flow.text(), words.get("techniques_intro"), Length::ZERO, false);
    for lesson in lessons {
        let lesson = lesson?;
        let (problem, step) = (&lesson.puzzle.problem, &lesson.step);
        let (rules, figures) =
            (problem.rules(), Figure::choices(problem, Symbols::Digits, Purpose::Puzzle));
        let figures: Vec<Figure> = figures.into_iter().map(Figure::with_ruler).collect();
        let least = |figure: &Figure| figure.least_width_with_marks(problem, &book.style);
        let (figure, width) =
            choose(&flow, &figures, least, 0.51).ok_or_else(|| no_room(book, "techniques"))?;
        let width = filling(&flow, figure, width);
        let picture = paint::draw(
            &lesson.puzzle,
            View::Lesson(&lesson.position(&rules), step),
            figure,
            width,
            &book.style,
        );
        let text = words.get(&format!("{}_text", fold(step.technique.name())));
        illustrate(
            &mut flow,
            words.name(step.technique),
            text,
            &outcome(&rules, step, words),
            picture,
        );
    }
    Ok(flow.paginate("techniques")?.0)
}

/// What the step in a diagram achieves.
fn outcome(rules: &Rules, step: &Step, words: &Words) -> String {
    if let Some(placed) = step.placed {
        // An entry of a key is named by the pair that shows it.
        let cell = if step.cells.contains(&placed.cell) {
            placed.cell
        } else {
            step.cells[step.cells.len() - 1]
        };
        return words.fill(
            "lesson_places",
            &[("cell", &cell_name(rules, cell, words)), ("digit", &placed.digit)],
        );
    }
    let marks = step.removals().into_iter().map(|(digits, cells)| {
        let digits = digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(", ");
        words.fill(
            "lesson_mark",
            &[("digits", &digits), ("cells", &cell_names(rules, cells, words))],
        )
    });
    let marks = marks.collect::<Vec<_>>().join(words.get("lesson_mark_separator"));
    words.fill(
        "lesson_strikes",
        &[("cells", &cell_names(rules, step.cells.iter().copied(), words)), ("marks", &marks)],
    )
}

/// The first figure that fits the page legibly, at `share` of the column if that is enough.
fn choose<'f>(
    flow: &Flow,
    figures: &'f [Figure],
    least: impl Fn(&Figure) -> Option<Length>,
    share: f32,
) -> Option<(&'f Figure, Length)> {
    let body = flow.page.body_size();
    figures.iter().find_map(|figure| {
        let most = body.width.min(body.height * (figure.width / figure.height));
        let (least, full) = (least(figure)?, figure.comfortable_cell * figure.width);
        let wanted = (flow.width * share).max(full * 0.52).min(full * 1.4).min(most * 0.9);
        (least <= most).then_some((figure, wanted.max(least)))
    })
}

/// A picture under its text that leaves no room for a second may as well use the page.
fn filling(flow: &Flow, figure: &Figure, width: Length) -> Length {
    let page = flow.page.body_size().height;
    let is_alone = measure_beside(flow, width).is_none() && figure.size(width).height > page * 0.38;
    let most = flow.width.min(page * 0.55 * (figure.width / figure.height));
    if is_alone { width.max(most) } else { width }
}

fn body_type<'a>(flow: &Flow<'a>) -> Type<'a> {
    flow.book.style.text(flow.page.pt(9.5))
}

/// The measure that a picture leaves beside it, if that is enough for text.
fn measure_beside(flow: &Flow, picture: Length) -> Option<Length> {
    let em = body_type(flow).size;
    Some(flow.width - picture - em * 1.3).filter(|&measure| measure >= em * LEAST_MEASURE)
}

/// A heading, its text and a note, with the picture beside them if there is room, else under them.
fn illustrate(flow: &mut Flow, heading: &str, text: &str, note: &str, picture: Frame) {
    let (style, body) = (&flow.book.style, body_type(flow));
    let heading_type = Type { leading: 1.3, ..style.title(flow.page.pt(13.0)) };
    let paragraphs = [
        (heading_type, heading, 0.0),
        (body, text, 0.25),
        (style.label(flow.page.pt(8.5)), note, 0.55),
    ];
    let set_to = |measure: Length| {
        let mut block = Frame::new(Size::new(flow.width, Length::ZERO));
        for (set, text, above) in paragraphs {
            let (paragraph, top) =
                (set.paragraph(text, measure, Align::Left), block.size.height + body.size * above);
            block.size.height = top + paragraph.size.height;
            block.place(Point::new(Length::ZERO, top), paragraph);
        }
        block
    };
    let (space, tallest) = (body.size * 1.8, flow.page.body_size().height * 0.8);
    if let Some(measure) = measure_beside(flow, picture.size.width) {
        let mut block = set_to(measure);
        // The picture's top is level with the heading's capitals.
        let corner = Point::new(flow.width - picture.size.width, heading_type.size * 0.3);
        block.size.height = block.size.height.max(corner.y + picture.size.height);
        // Text that runs far past its picture is better set across the page.
        if block.size.height <= tallest.min(picture.size.height * 1.35) {
            block.place(corner, picture);
            flow.push(block, space, false);
            return;
        }
    }
    let across = set_to(flow.width);
    if across.size.height + picture.size.height <= tallest {
        flow.push(across, space, true);
    } else {
        // Tied to the picture, the text's last lines would be torn off to the next page.
        for ((set, text, above), sticky) in paragraphs.into_iter().zip([true, false, true]) {
            flow.paragraph(set, text, if above == 0.0 { space } else { body.size * above }, sticky);
        }
    }
    flow.centre(picture, body.size * 0.8);
}

fn no_example(name: &str) -> Error {
    Error::failure(format!("the work budget ran out before an example of {name} was found"))
        .hint("leave that chapter out of `front_matter`")
}

fn no_room(book: &Book, chapter: &str) -> Error {
    let why =
        if book.large_print { " with every mark at 18 pt, as `large_print` demands" } else { "" };
    book.refusal(
        &["front_matter", "large_print", "paper"],
        format!("the pictures of the {chapter} chapter do not fit the page{why}"),
    )
    .hint(format!("use larger paper, or set `front_matter` without \"{chapter}\""))
}
