//! Binary, Star Battle, Bridges and Slitherlink, through every command and back from the page.

use crate::pdf::Page;
use crate::{Desk, number, puzzles};
use serde_json::{Value, json};

const KINDS: [&str; 4] = ["binary", "star-battle", "bridges", "slitherlink"];

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn sections() -> String {
    KINDS.map(|kind| format!("[[book.section]]\nkind = '{kind}'\n")).concat()
}

/// Columns and rows.
fn size(record: &Value) -> (usize, usize) {
    (number(&record["size"]), number(record.get("height").unwrap_or(&record["size"])))
}

/// A solver's grid, in the form that `hint` takes for its kind.
struct Sheet {
    record: Value,
    rows: Vec<Vec<u8>>,
}

impl Sheet {
    fn new(record: Value) -> Self {
        let (columns, rows) = size(&record);
        let blank = ".".repeat(columns * rows);
        let clues = record["clues"].as_str().unwrap_or(&blank).as_bytes();
        let rows = if record["kind"] == "slitherlink" {
            let dots = ("+ ".repeat(columns) + "+").into_bytes();
            let numbers =
                |row: &[u8]| row.iter().flat_map(|&cell| [b' ', cell]).chain([b' ']).collect();
            let lines = clues.chunks(columns).flat_map(|row| [dots.clone(), numbers(row)]);
            lines.chain([dots.clone()]).collect()
        } else {
            clues.chunks(columns).map(Vec::from).collect()
        };
        Self { record, rows }
    }

    fn draw(&mut self, mark: &Value) {
        let [row, column] = ["row", "column"].map(|key| number(&mark[key]) - 1);
        let digit = number(&mark["digit"]);
        let (row, column, symbol) =
            match (self.record["kind"].as_str().unwrap(), mark["side"].as_str()) {
                ("binary", _) => (row, column, b'0' + digit as u8),
                ("star-battle", _) => (row, column, b'*'),
                ("bridges", Some("right")) => (row, column + 1, b"-="[digit - 1]),
                ("bridges", _) => (row + 1, column, b"|H"[digit - 1]),
                (_, Some("top")) => (2 * row, 2 * column + 1, b'-'),
                (_, Some("bottom")) => (2 * row + 2, 2 * column + 1, b'-'),
                (_, Some("left")) => (2 * row + 1, 2 * column, b'|'),
                _ => (2 * row + 1, 2 * column + 2, b'|'),
            };
        assert_ne!(std::mem::replace(&mut self.rows[row][column], symbol), symbol);
    }
}

#[test]
fn a_generated_puzzle_is_solved_graded_explained_and_finished_by_its_hints() {
    let desk = Desk::new();
    for flags in [
        "binary --size 6 --distinct-lines false",
        "star-battle --size 6",
        "bridges --size 8x7",
        "slitherlink --size 5x6",
    ] {
        let record = crate::newspaper::through_every_command(&desk, flags);
        let mut sheet = Sheet::new(record.clone());
        loop {
            desk.write("grid.txt", sheet.rows.join(&b'\n'));
            let advice = parsed(&desk.ok("hint p.json --progress grid.txt --format json"));
            assert_eq!(advice["mistakes"], json!([]));
            let Some(last) = advice["steps"].as_array().unwrap().last() else { break };
            last["placements"].as_array().unwrap().iter().for_each(|mark| sheet.draw(mark));
        }
        assert_eq!(desk.ok("hint p.json --progress grid.txt"), "The puzzle is solved.\n");
    }
}

#[test]
fn a_wrong_mark_is_named_and_a_grid_that_cannot_be_read_is_refused() {
    let desk = Desk::new();
    let ring = r#"{"kind":"bridges","size":3,"clues":"2.2...2.2"}"#;
    let frame = r#"{"kind":"slitherlink","size":3,"height":2,"clues":"212212"}"#;
    let digits = r#"{"kind":"binary","size":4,"clues":"0011110001.11010"}"#;
    let stars = r#"{"kind":"star-battle","size":4,"stars":1,"regions":"BABBBBBBCCBBCCDD"}"#;
    for (puzzle, grid, wanted) in [
        (ring, "2=2\n...\n2.2", "The second bridge at r1c2 is wrong. Rub it out"),
        (ring, "3-2\n...\n2.2", "does not match the givens"),
        (ring, "2-2/|.|/2.2", "Draw a bridge from r3c1 to r3c3."),
        (ring, "2-2\n|?|\n2-2", "r2c2 is '?', which means nothing here"),
        (
            frame,
            "+---+ x +   +\n| 2 | 1   2\n+   +   +   +\n\n+   +   +   +\n",
            "The cross above r1c2 and the line left of r1c2 are wrong",
        ),
        (frame, "+-+-+-+|2.1.2|+.+.+.+|2.1.2|+-+-+-+", "The puzzle is solved."),
        (frame, "+-+-+-+\n|\n+ + + +", "this drawing has 3 lines, and 2 rows of cells take 5"),
        (frame, "+-+-+-+\n|\n+ + +\n\n+ + + +", "line 3 of this drawing does not have 4 dots"),
        (frame, "+|+-+-+\n\n+ + + +\n\n+ + + +", "the side above r1c1 is neither"),
        (frame, "#o.\n...", "r1c2 is wrong"),
        (digits, "0011 1100 0111 1010", "r3c3 is wrong"),
        (digits, "0011 1100", "this grid has 8 cells, and the 4x4 binary has 16"),
        (stars, ".x..\n....\n....\n*...", "r1c2 and r4c1 are wrong"),
    ] {
        desk.write("p.json", puzzle);
        let run = desk.feed("hint p.json --progress -", grid);
        assert!((run.out.clone() + &run.err).contains(wanted), "{grid}: {}{}", run.out, run.err);
    }
    // Every cell inside this loop has a number, and still it has yet to be drawn.
    desk.write("p.json", frame);
    assert!(desk.ok("hint p.json").contains("Draw a line"));
    assert!(desk.ok("hint p.json --progress #o./...").starts_with("r1c2 is wrong"));
    desk.fails("hint p.json --progress drafts/mine", 1, "cannot read");
}

#[test]
fn a_frozen_book_keeps_its_puzzles_and_one_can_be_replaced_and_exported() {
    let keys = format!("count = 2\nlevel = 'easy'\n{}size = '5x7'", sections());
    let desk = Desk::with_book(&keys);
    let after = crate::newspaper::freeze_replace_and_export(&desk);

    desk.set_book(&keys.replace("'binary'", "'binary'\ndistinct_lines = true"));
    assert_eq!(puzzles(&desk.build()), puzzles(&after));
    desk.set_book(&keys.replace("'binary'", "'binary'\ndistinct_lines = false"));
    desk.fails("build", 2, "`distinct_lines` was not set");
}

#[test]
fn a_book_with_both_rules_for_lines_says_which_is_which() {
    let section =
        |rule: bool| format!("[[book.section]]\nkind = 'binary'\ndistinct_lines = {rule}\n");
    let desk = Desk::with_book(&format!(
        "count = 1\nfront_matter = ['rules']\n{}{}",
        section(true),
        section(false)
    ));
    let report = desk.build();
    let pdf = desk.pdf("out/b.pdf");
    for (puzzle, name) in
        puzzles(&report).iter().zip(["Binary (all lines differ)", "Binary (lines may repeat)"])
    {
        assert!(pdf.page(&puzzle["page"]).text().contains(name));
        assert!(pdf.pages[0].text().contains(name));
    }

    let lines: Vec<String> = puzzles(&report).iter().map(Value::to_string).collect();
    desk.write("both.json", lines.join("\n"));
    desk.set_book("from = 'both.json'");
    desk.ok("build");
    let page = desk.pdf("out/b.pdf").pages[0].text();
    assert!(
        page.contains("1Binary (all lines differ)") && page.contains("2Binary (lines may repeat)"),
        "{page}"
    );
    for (puzzle, rule) in puzzles(&report).iter().zip([true, false]) {
        desk.set_book(&format!("from = 'both.json'\ndistinct_lines = {rule}"));
        assert_eq!(crate::solutions(&desk.build()), [&puzzle["solution"]]);
    }
}

/// What a page has in one grid's box. Measures are in cells, from the first cell's corner.
struct Printed {
    columns: usize,
    rows: usize,
    glyphs: Vec<(char, (f32, f32))>,
    /// Each with the weight of its line.
    shapes: Vec<(Vec<(f32, f32)>, f32)>,
}

impl Printed {
    fn read(page: &Page, area: &Value, record: &Value) -> Self {
        let (columns, rows) = size(record);
        let [left, top, width, height] = [0, 1, 2, 3].map(|at| area[at].as_f64().unwrap() as f32);
        let margin = match record["kind"].as_str().unwrap() {
            "bridges" => 0.25,
            "slitherlink" => 0.4,
            _ => 0.0,
        };
        let cell = width / (columns as f32 + 2.0 * margin);
        let is_in = |&(x, y): &(f32, f32)| {
            (left - 0.1..left + width + 0.1).contains(&x)
                && (top - 0.1..top + height + 0.1).contains(&y)
        };
        let in_cells =
            |&(x, y): &(f32, f32)| ((x - left) / cell - margin, (y - top) / cell - margin);
        let glyphs = page.glyphs.iter().filter(|glyph| is_in(&(glyph.x, glyph.y)));
        let shapes = page.shapes.iter().filter(|shape| shape.points.iter().all(is_in));
        Self {
            columns,
            rows,
            glyphs: glyphs.map(|glyph| (glyph.character, in_cells(&(glyph.x, glyph.y)))).collect(),
            shapes: shapes
                .map(|shape| (shape.points.iter().map(in_cells).collect(), shape.weight))
                .collect(),
        }
    }

    fn centre(&self, cell: usize) -> (f32, f32) {
        ((cell % self.columns) as f32 + 0.5, (cell / self.columns) as f32 + 0.5)
    }

    fn each_cell(&self, symbol: impl Fn((f32, f32)) -> char) -> String {
        (0..self.columns * self.rows).map(|cell| symbol(self.centre(cell))).collect()
    }

    fn digit_at(&self, (x, y): (f32, f32)) -> char {
        let near = self.glyphs.iter().find(|(_, at)| (at.0 - x).hypot(at.1 - y) < 0.2);
        near.map_or('.', |&(digit, _)| digit)
    }

    /// The middle of each shape with a star's ten corners.
    fn stars(&self) -> Vec<(f32, f32)> {
        let stars = self.shapes.iter().filter(|(points, _)| points.len() == 10);
        stars
            .map(|(points, _)| {
                points.iter().fold((0.0, 0.0), |sum, at| (sum.0 + at.0 / 10.0, sum.1 + at.1 / 10.0))
            })
            .collect()
    }

    /// The weights of the straight lines that run across, or down, past a point.
    fn lines_past(&self, (x, y): (f32, f32), is_across: bool) -> Vec<f32> {
        let passes = |points: &[(f32, f32)]| match *points {
            [from, to] if is_across => {
                (from.1 - y).abs() < 0.3 && (to.1 - y).abs() < 0.3 && (from.0..to.0).contains(&x)
            }
            [from, to] => {
                (from.0 - x).abs() < 0.3 && (to.0 - x).abs() < 0.3 && (from.1..to.1).contains(&y)
            }
            _ => false,
        };
        self.shapes.iter().filter(|(points, _)| passes(points)).map(|&(_, weight)| weight).collect()
    }

    /// For each cell, whether a heavy line stands on its left, and whether one stands above it.
    fn walls(&self) -> Vec<[bool; 2]> {
        let lines = self.shapes.iter().filter(|(points, _)| points.len() == 2);
        let thin = lines.map(|&(_, weight)| weight).fold(f32::MAX, f32::min);
        let is_heavy = |at, is_across| {
            self.lines_past(at, is_across).iter().any(|&weight| weight > 2.0 * thin)
        };
        let centres = (0..self.columns * self.rows).map(|cell| self.centre(cell));
        centres
            .map(|(x, y)| [is_heavy((x - 0.5, y), false), is_heavy((x, y - 0.5), true)])
            .collect()
    }

    fn answer(&self, kind: &str) -> String {
        self.each_cell(|(x, y)| match (kind, self.digit_at((x, y))) {
            ("star-battle", _) => {
                let has_star = self.stars().iter().any(|at| (at.0 - x).hypot(at.1 - y) < 0.2);
                if has_star { '*' } else { '.' }
            }
            ("slitherlink", _) => {
                // It is filled, and then drawn.
                let (ring, _) = &self.shapes[0];
                assert!(self.shapes.iter().all(|(points, _)| points == ring), "{:?}", self.shapes);
                let sides = ring.iter().zip(ring.iter().cycle().skip(1));
                let crossed = sides.filter(|(from, to)| from.0 < x && (from.1 < y) != (to.1 < y));
                if crossed.count() % 2 == 1 { '#' } else { '.' }
            }
            ("bridges", '.') => match [true, false].map(|way| self.lines_past((x, y), way).len()) {
                [across, 0] => ['.', '-', '='][across],
                [0, down] => ['.', '|', 'H'][down],
                _ => 'X',
            },
            (_, digit) => digit,
        })
    }
}

#[test]
fn the_clues_and_the_answers_read_back_from_the_pdf() {
    let oblong = "[[book.section]]\nkind = 'bridges'\nsize = '7x9'\n[[book.section]]\nkind = 'star-battle'\nsize = 6\n";
    let desk = Desk::with_book(&format!("count = 3\n{oblong}{}size = '8x6'", sections()));
    let report = desk.build();
    let pdf = desk.pdf("out/b.pdf");
    assert_eq!(puzzles(&report).len(), 18);
    for puzzle in puzzles(&report) {
        let page = Printed::read(pdf.page(&puzzle["page"]), &puzzle["box"], puzzle);
        if let Some(regions) = puzzle["regions"].as_str().map(str::as_bytes) {
            let side = page.columns;
            let walls = (0..regions.len()).map(|cell| {
                [
                    cell % side > 0 && regions[cell - 1] != regions[cell],
                    cell >= side && regions[cell - side] != regions[cell],
                ]
            });
            assert_eq!(page.walls(), Vec::from_iter(walls));
            assert_eq!(page.stars().len(), 0);
            // The stars to place are shown under the grid.
            let mut area = puzzle["box"].clone();
            area[3] = (area[3].as_f64().unwrap() * (1.0 + 0.75 / side as f64)).into();
            let with_legend = Printed::read(pdf.page(&puzzle["page"]), &area, puzzle);
            assert_eq!(with_legend.stars().len(), number(&puzzle["stars"]));
        } else {
            let clues = page.each_cell(|centre| page.digit_at(centre));
            assert_eq!(clues, puzzle["clues"]);
            assert_eq!(page.glyphs.len(), clues.matches(char::is_numeric).count());
        }
        let key = Printed::read(pdf.page(&puzzle["answer_page"]), &puzzle["answer_box"], puzzle);
        assert_eq!([key.answer(puzzle["kind"].as_str().unwrap())], plain::solutions(puzzle)[..]);
    }
}

#[test]
fn a_printer_s_thick_lines_leave_room_round_the_stars_of_a_small_answer() {
    let desk = Desk::with_book(
        "kind = 'star-battle'\nlevel = 'easy'\ncount = 30\nprinter = 'kdp'\npaper = '6x9in'",
    );
    let report = desk.build();
    let puzzle = &puzzles(&report)[0];
    let pdf = desk.pdf("out/b.pdf");
    let key = Printed::read(pdf.page(&puzzle["answer_page"]), &puzzle["answer_box"], puzzle);
    let wall = key.shapes.iter().map(|&(_, weight)| weight).fold(0.0, f32::max);
    let cell = puzzle["answer_box"][2].as_f64().unwrap() as f32 / 10.0;
    assert!(wall < cell / 6.0, "{wall} pt in cells of {cell} pt");
}
