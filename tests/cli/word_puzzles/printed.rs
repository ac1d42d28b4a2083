//! Reads a word puzzle and its answer back from their pages.

use super::words;
use crate::pdf::{Glyph, Page, Pdf};
use plain::words::{Grid, search};
use serde_json::Value;
use std::collections::BTreeMap;

type Point = (f32, f32);

fn distance(one: Point, other: Point) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// What a page has in one reported box.
struct Printed<'a> {
    page: &'a Page,
    area: [f32; 4],
}

impl<'a> Printed<'a> {
    fn new(page: &'a Page, area: &Value) -> Self {
        Self { page, area: [0, 1, 2, 3].map(|at| area[at].as_f64().unwrap() as f32) }
    }

    fn holds(&self, (x, y): Point) -> bool {
        let [left, top, width, height] = self.area;
        (left - 0.2..left + width + 0.2).contains(&x)
            && (top - 0.2..top + height + 0.2).contains(&y)
    }

    fn glyphs(&self) -> impl Iterator<Item = &'a Glyph> {
        self.page.glyphs.iter().filter(|glyph| self.holds((glyph.x, glyph.y)))
    }

    fn text(&self) -> String {
        self.glyphs().map(|glyph| glyph.character).collect()
    }

    fn shapes(&self) -> impl Iterator<Item = &'a [Point]> {
        let shapes = self.page.shapes.iter().map(|shape| &shape.points[..]);
        shapes.filter(|points| points.iter().all(|&point| self.holds(point)))
    }

    /// The first `count` glyphs as rows of text, which are no longer than they need be and have `#`
    /// where there is no glyph. They must stand on a square lattice.
    fn lattice(&self, count: usize) -> Vec<String> {
        let glyphs = Vec::from_iter(self.glyphs().take(count));
        let [left, top] = [|own: &&Glyph| own.x, |own: &&Glyph| own.y]
            .map(|measure: fn(&&Glyph) -> f32| glyphs.iter().map(measure).fold(f32::MAX, f32::min));
        let gaps =
            glyphs.windows(2).map(|pair| distance((pair[0].x, pair[0].y), (pair[1].x, pair[1].y)));
        let least = gaps.clone().fold(f32::MAX, f32::min);
        let steps = Vec::from_iter(gaps.filter(|&gap| gap < least * 1.25));
        let pitch = steps.iter().sum::<f32>() / steps.len() as f32;
        let mut rows: Vec<Vec<char>> = vec![];
        for glyph in glyphs {
            let [column, row] = [glyph.x - left, glyph.y - top].map(|offset| {
                assert!(
                    (offset / pitch - (offset / pitch).round()).abs() < 0.2,
                    "{} is astray",
                    glyph.character
                );
                (offset / pitch).round() as usize
            });
            rows.resize(rows.len().max(row + 1), vec![]);
            let length = rows[row].len().max(column + 1);
            rows[row].resize(length, '#');
            assert_eq!(std::mem::replace(&mut rows[row][column], glyph.character), '#');
        }
        rows.iter().map(String::from_iter).collect()
    }

    /// The top left corner of a ruled grid that stands in the middle of the box, and its cells' side,
    /// which is the length of the shortest line between two of them.
    fn ruling(&self, grid: &Grid) -> (Point, f32) {
        let lines = self.shapes().filter(|points| points.len() == 2);
        let side = lines.map(|ends| distance(ends[0], ends[1])).fold(f32::MAX, f32::min);
        let [left, top, width, height] = self.area;
        let [across, down] =
            [grid.columns, grid.cells.len() / grid.columns].map(|cells| cells as f32 * side);
        ((left + (width - across) / 2.0, top + (height - down) / 2.0), side)
    }

    /// The text in each cell that has any, of the glyphs that pass `wanted`.
    fn by_cell(&self, grid: &Grid, wanted: fn(char) -> bool) -> BTreeMap<usize, String> {
        let ((left, top), side) = self.ruling(grid);
        let mut texts = BTreeMap::<usize, String>::new();
        for glyph in self.glyphs().filter(|glyph| wanted(glyph.character)) {
            let [column, row] =
                [glyph.x - left, glyph.y - top].map(|offset| (offset / side) as usize);
            texts.entry(row * grid.columns + column).or_default().push(glyph.character);
        }
        texts
    }

    fn has_a_line_through(&self, (x, y): Point) -> bool {
        let passes = |(from, to): (&Point, &Point)| {
            let is_between = |own: f32, one: f32, other: f32| {
                (one.min(other) - 1.0..one.max(other) + 1.0).contains(&own)
            };
            is_between(x, from.0, to.0) && is_between(y, from.1, to.1)
        };
        self.shapes().any(|points| points.iter().zip(points.iter().cycle().skip(1)).any(passes))
    }

    /// A square has a line on its left and above it just where there is a cell on either side.
    fn assert_has_the_cells_of(&self, grid: &Grid) {
        let (((left, top), side), rows) = (self.ruling(grid), grid.cells.len() / grid.columns);
        let is_cell = |column: usize, row: usize| {
            column < grid.columns && row < rows && grid.cells[row * grid.columns + column] != '#'
        };
        for (column, row) in (0..=grid.columns).flat_map(|x| (0..=rows).map(move |y| (x, y))) {
            let (x, y) = (left + column as f32 * side, top + row as f32 * side);
            let found =
                [(x, y + side / 2.0), (x + side / 2.0, y)].map(|at| self.has_a_line_through(at));
            let beyond =
                [is_cell(column.wrapping_sub(1), row), is_cell(column, row.wrapping_sub(1))];
            assert_eq!(found, beyond.map(|other| other || is_cell(column, row)), "r{row}c{column}");
        }
    }
}

/// Lines may break anywhere, so spaces say nothing.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn assert_says(page: &Page, text: &str) {
    assert!(squeezed(&page.copied).contains(&squeezed(text)), "{text} is not in {}", page.copied);
}

/// The record with the letters that are printed in place of its own.
fn as_printed(printed: &Printed, puzzle: &Value) -> Value {
    let rows = printed.lattice(Grid::of(puzzle).cells.len());
    let mut read = puzzle.clone();
    (read["size"], read["height"]) = (rows[0].chars().count().into(), rows.len().into());
    read["clues"] = rows.concat().into();
    read
}

fn assert_search(printed: &Printed, puzzle: &Value) {
    let read = as_printed(printed, puzzle);
    assert_eq!(printed.glyphs().count(), Grid::of(puzzle).cells.len());
    assert_eq!(search::solution(&read).unwrap(), puzzle["solution"]);
    assert_eq!(read["clues"], puzzle["clues"]);
    assert_says(printed.page, &words(puzzle).concat());
}

/// The rows of a grid, without the `#`s around its letters.
fn trimmed(grid: &Grid) -> Vec<String> {
    let is_letter = |cell: &char| *cell != '#';
    let rows = Vec::from_iter(grid.cells.chunks(grid.columns));
    let has_letters = |row: &&[char]| row.iter().any(is_letter);
    let used =
        rows.iter().position(has_letters).unwrap()..=rows.iter().rposition(has_letters).unwrap();
    let indent = rows.iter().filter_map(|row| row.iter().position(is_letter)).min().unwrap();
    let text = |row: &&[char]| String::from_iter(&row[indent..]).trim_end_matches('#').into();
    rows[used].iter().map(text).collect()
}

/// The middle of each letter of a word search's answer, by its cell. Large print has no filler.
fn answer_letters(key: &Printed, puzzle: &Value) -> BTreeMap<usize, Point> {
    let mut grid = Grid::of(puzzle);
    if key.glyphs().all(|glyph| glyph.size >= 17.99) && !key.text().starts_with(&grid.text()) {
        let message = plain::words::spelt(puzzle["message"].as_str().unwrap_or(""), "");
        let leftover = search::leftover(&grid, &search::runs(puzzle).unwrap());
        leftover[message.len()..].iter().for_each(|&cell| grid.cells[cell] = '#');
    }
    let cells = (0..grid.cells.len()).filter(|&cell| grid.cells[cell] != '#');
    assert_eq!(key.lattice(cells.clone().count()), trimmed(&grid));
    cells.zip(key.glyphs().map(|glyph| (glyph.x, glyph.y))).collect()
}

/// Each word has a loop, which goes round its two ends and no further.
fn assert_loops(key: &Printed, puzzle: &Value) {
    let centres = answer_letters(key, puzzle);
    let pitch = key.area[2] / Grid::of(puzzle).columns as f32;
    for run in search::runs(puzzle).unwrap() {
        let ends = [run.cells[0], run.cells[run.cells.len() - 1]].map(|cell| centres[&cell]);
        let is_near = |one: Point, other: Point| distance(one, other) < pitch;
        let goes_round = |points: &[Point]| {
            points.iter().all(|&point| ends.iter().any(|&end| is_near(point, end)))
                && ends.iter().all(|&end| points.iter().any(|&point| is_near(point, end)))
        };
        assert!(key.shapes().any(goes_round), "{run:?} has no loop");
    }
    // A loop may be filled and then drawn. One more shape is the grid's border.
    let shapes = Vec::from_iter(key.shapes());
    let different = (0..shapes.len()).filter(|&at| !shapes[..at].contains(&shapes[at]));
    assert!(different.count() <= words(puzzle).len() + 1);
    assert_says(key.page, puzzle["message"].as_str().unwrap_or(""));
}

fn assert_numbers_and_clues(printed: &Printed, puzzle: &Value) {
    let mut numbers = BTreeMap::new();
    for (entry, word) in puzzle["entries"].as_array().unwrap().iter().zip(words(puzzle)) {
        numbers.insert(crate::number(&entry["cells"][0]), entry["number"].to_string());
        let lengths = Vec::from_iter(word.split(' ').map(|part| part.chars().count().to_string()));
        let clue = entry["clue"].as_str().unwrap();
        assert_says(printed.page, &format!("{} {clue} ({})", entry["number"], lengths.join(",")));
    }
    assert_eq!(printed.by_cell(&Grid::of(puzzle), char::is_numeric), numbers);
}

fn assert_interlock(printed: &Printed, puzzle: &Value) {
    let grid = Grid::of(puzzle);
    printed.assert_has_the_cells_of(&grid);
    let given = grid.cells.iter().enumerate().filter(|(_, cell)| cell.is_alphabetic());
    let given = BTreeMap::from_iter(given.map(|(cell, letter)| (cell, letter.to_string())));
    assert_eq!(printed.by_cell(&grid, char::is_alphabetic), given);
    match puzzle["kind"].as_str() {
        Some("crossword") => assert_numbers_and_clues(printed, puzzle),
        _ => words(puzzle).into_iter().for_each(|word| assert_says(printed.page, word)),
    }
}

fn assert_filled(key: &Printed, puzzle: &Value) {
    let answer = Grid { cells: plain::solutions(puzzle)[0].chars().collect(), ..Grid::of(puzzle) };
    assert_eq!(key.lattice(usize::MAX), trimmed(&answer));
}

/// Its grid, its topic, and its words or clues.
pub fn assert_puzzle_reads_back(pdf: &Pdf, puzzle: &Value) {
    let printed = Printed::new(pdf.page(&puzzle["page"]), &puzzle["box"]);
    assert_says(printed.page, puzzle["topic"].as_str().unwrap());
    match puzzle["kind"].as_str() {
        Some("word-search") => assert_search(&printed, puzzle),
        _ => assert_interlock(&printed, puzzle),
    }
}

/// For an answer that is the right way up.
pub fn assert_answer_reads_back(pdf: &Pdf, puzzle: &Value) {
    let key = Printed::new(pdf.page(&puzzle["answer_page"]), &puzzle["answer_box"]);
    match puzzle["kind"].as_str() {
        Some("word-search") => assert_loops(&key, puzzle),
        _ => assert_filled(&key, puzzle),
    }
}
