//! The hint section: a few words for each puzzle, in columns.

use super::flow::Flow;
use super::{Manuscript, Page};
use crate::draw::{Align, Colour, Frame, Item, Length, Point, Size};
use crate::error::Result;
use crate::kinds::Puzzle;
use crate::kinds::paint::Symbols;
use crate::logic::{Digit, Evidence, Step};
use crate::spec::Words;
use crate::teach::{Hint, cell_name, cell_names};
use rayon::prelude::*;

/// Holds the place, about an em wide, in a sentence where a shape is then drawn.
const SHAPE: char = '‰';
/// A hint that needs more steps than this shows the first and the last few.
const MOST_STEPS: usize = 4;

/// The pages, and the page of each puzzle's hint.
pub fn pages(manuscript: &Manuscript, page: &Page) -> Result<(Vec<Frame>, Vec<usize>)> {
    let (book, style) = (&manuscript.book, &manuscript.book.style);
    let set = style.label(page.pt(8.5));
    let mut flow = Flow::wide_chapter(book, page, book.words.get("hints"));
    flow.paragraph(style.text(page.pt(9.0)), book.words.get("hints_intro"), Length::ZERO, false);
    flow.push(Frame::default(), set.size * 0.6, false);
    flow.split_columns(set.size * 17.0);
    let numerals = style.strong(set.size).coloured(style.theme.accent);
    let indent = numerals.width(&manuscript.puzzles.len().to_string()) + set.size * 0.7;
    let mut blocks = vec![];
    for (section, range) in book.sections.iter().zip(&manuscript.sections) {
        let width = flow.width;
        let entries: Vec<Frame> = (range.clone().into_par_iter())
            .map(|index| {
                let puzzle = &manuscript.puzzles[index];
                let (text, digit) =
                    wording(puzzle, section.symbols.for_puzzles_like(&puzzle.problem), &book.words);
                let mut words = set.paragraph(&text, width - indent, Align::Left);
                draw_shape(&mut words, digit);
                let mut entry = Frame::new(Size::new(width, words.size.height));
                let number = numerals.paragraph(
                    &(index + 1).to_string(),
                    indent - set.size * 0.6,
                    Align::Right,
                );
                entry.place(Point::ORIGIN, number);
                entry.place(Point::new(indent, Length::ZERO), words);
                entry
            })
            .collect();
        blocks.extend(entries.into_iter().map(|entry| flow.push(entry, set.size * 0.45, false)));
    }
    let (pages, places) = flow.paginate("hints")?;
    Ok((pages, blocks.into_iter().map(|block| places[block]).collect()))
}

/// A puzzle's hint, and the digit that it frees.
fn wording(puzzle: &Puzzle, symbols: Symbols, words: &Words) -> (String, Option<Digit>) {
    let rules = puzzle.problem.rules();
    let Some(Hint { steps, frees }) = Hint::find(&puzzle.problem, &rules) else {
        return (words.get("hint_none").into(), None);
    };
    let sentence = |step: &Step| {
        let cells = cell_names(&rules, step.cells.iter().copied(), words);
        // A pattern of a few digits is far easier to find when they are named.
        let digits: Option<Vec<String>> =
            step.digits.iter().map(|digit| symbols.text(digit)).collect();
        let is_named = step.placed.is_none() && !matches!(step.evidence, Evidence::Sum(_));
        let digits = digits
            .filter(|_| is_named)
            .map_or(String::new(), |digits| format!(" ({})", digits.join(", ")));
        let total = match step.evidence {
            Evidence::Sum(id) if rules.sums[id].taken.is_empty() => {
                format!(" (=\u{a0}{})", rules.sums[id].total)
            }
            _ => String::new(),
        };
        let technique = format!("{}{digits}{total}", words.name(step.technique));
        words.fill("hint_step", &[("technique", &technique), ("cells", &cells)])
    };
    let mut sentences: Vec<String> = steps.iter().map(sentence).collect();
    sentences.dedup();
    if sentences.len() > MOST_STEPS {
        sentences.splice(1..sentences.len() + 1 - MOST_STEPS, ["…".into()]);
    }
    sentences.extend(frees.map(|freed| {
        let digit = symbols.text(freed.digit).unwrap_or(SHAPE.into());
        words.fill(
            "hint_frees",
            &[("cell", &cell_name(&rules, freed.cell, words)), ("digit", &digit)],
        )
    }));
    (sentences.join(" "), frees.map(|freed| freed.digit))
}

fn draw_shape(paragraph: &mut Frame, digit: Option<Digit>) {
    let place = paragraph.items.iter_mut().find_map(|item| {
        let Item::Text(text) = item else { return None };
        let index = text.glyphs.iter().position(|glyph| glyph.character == SHAPE)?;
        Some((text.glyphs.remove(index).at, text.size))
    });
    if let (Some((at, size)), Some(digit)) = (place, digit) {
        paragraph
            .fill(Symbols::shape(digit, at.shifted(size, 0.58, -0.33), size * 0.48), Colour::BLACK);
    }
}
