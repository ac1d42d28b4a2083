//! Whether a table of titles and words has a column or a row for each topic.

use super::cell::{Case, case, stands_out, words_in_cell};
use super::headings::marked;
use super::rows::Row;
use super::table::Source;
use super::{Fault, Topics};

/// The words in a topic of a real list.
const USUAL_WORDS: std::ops::RangeInclusive<usize> = 6..=40;

struct Cell<'a> {
    /// How far along its column or row it is, from 0.
    place: usize,
    line: usize,
    text: &'a str,
}

/// A table's columns, or its rows, each as a title and then words. None is empty.
struct Reading<'a>(Vec<Vec<Cell<'a>>>);

impl Reading<'_> {
    fn titles(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|cells| if cells[0].place == 0 { cells[0].text } else { "" })
    }

    fn has_marked_titles(&self) -> bool {
        self.titles().all(|title| marked(title).is_some())
    }

    /// Whether every topic has a title, and all or none of those begin with a capital.
    fn is_possible(&self) -> bool {
        let is_small = |title: &str| case(title) == Case::Small;
        let has_letters = |title: &&str| title.starts_with(char::is_alphabetic);
        let small = self.titles().filter(has_letters).map(is_small).collect::<Vec<_>>();
        // A title with no words is dropped, so it must surely be a title.
        let are_full = self.0.iter().all(|cells| cells.len() > 1);
        (are_full || self.has_titles_in_other_case())
            && !self.titles().any(str::is_empty)
            && small.windows(2).all(|own| own[0] == own[1])
    }

    /// A third is enough, since a topic of names has capitals throughout.
    fn has_titles_in_other_case(&self) -> bool {
        let is_so =
            |cells: &&Vec<Cell>| stands_out(cells[0].text, cells[1..].iter().map(|own| own.text));
        self.0.iter().filter(is_so).count() * 3 >= self.0.len()
    }

    fn has_no_holes(&self) -> bool {
        self.0.iter().all(|cells| cells[cells.len() - 1].place + 1 == cells.len())
    }

    fn mean_words(&self) -> usize {
        let words = self.0.iter().flat_map(|cells| &cells[1..]);
        words.map(|cell| words_in_cell(cell.text).len()).sum::<usize>() / self.0.len()
    }

    fn topics(&self) -> Result<Topics, Fault> {
        let mut topics = Topics::default();
        for cells in &self.0 {
            topics.start(marked(cells[0].text).unwrap_or(cells[0].text));
            for cell in &cells[1..] {
                topics.add_words(words_in_cell(cell.text), cell.line)?;
            }
        }
        Ok(topics)
    }
}

fn readings(table: &[Row]) -> [Reading<'_>; 2] {
    let (mut columns, mut rows): (Vec<Vec<Cell>>, _) = (vec![], vec![]);
    for (down, row) in table.iter().enumerate() {
        columns.resize_with(columns.len().max(row.cells.len()), Vec::new);
        let mut cells = vec![];
        for across in (0..row.cells.len()).filter(|&at| !row.cell(at).is_empty()) {
            let (line, text) = (row.line, row.cell(across));
            columns[across].push(Cell { place: down, line, text });
            cells.push(Cell { place: across, line, text });
        }
        rows.push(cells);
    }
    columns.retain(|cells| !cells.is_empty());
    [Reading(columns), Reading(rows)]
}

/// It is `None` if the table has no titles. Its first row must have two cells or more.
pub fn read(table: &[Row], source: Source) -> Result<Option<Topics>, Fault> {
    let both = readings(table);
    let [columns, rows] = &both;
    if let Some(marked) = both.iter().find(|own| own.has_marked_titles() && own.mean_words() > 0) {
        return marked.topics().map(Some);
    }
    let shows_titles = |own: &Reading| own.is_possible() && own.has_titles_in_other_case();
    let largest = columns.mean_words().max(rows.mean_words());
    let is_small = case(table[0].cell(0)) == Case::Small;
    // Without a sign of titles, reading every cell as a word loses none.
    let may_have_titles = match source {
        _ if both.iter().any(shows_titles) => true,
        _ if table.len() == 1 => false,
        Source::Typed => !rows.has_no_holes() && columns.has_no_holes(),
        Source::Pasted => !rows.has_no_holes() || !is_small && largest >= *USUAL_WORDS.start(),
        Source::File => !rows.has_no_holes() || !is_small || largest >= *USUAL_WORDS.start(),
    };
    if !may_have_titles {
        return Ok(None);
    }
    // From the surest sign to the weakest. Each counts if it leaves one reading.
    let signs: [&dyn Fn(&Reading) -> bool; 6] = [
        &|own| own.mean_words() > 0,
        &|own| own.mean_words() > 1,
        &|own| own.mean_words() >= 3 || largest < *USUAL_WORDS.start(),
        &|own| own.has_titles_in_other_case(),
        &|own| own.has_no_holes(),
        &|own| USUAL_WORDS.contains(&own.mean_words()),
    ];
    let possible: Vec<&Reading> = both.iter().filter(|own| own.is_possible()).collect();
    for sign in signs {
        if let [only] = possible.iter().filter(|own| sign(own)).collect::<Vec<_>>()[..] {
            return only.topics().map(Some);
        }
    }
    let hints = [
        "put `# ` before each title, as in `# Animals`",
        "if there are no titles, add a first row that says only `Words`",
    ];
    let message = "cannot tell whether each topic is a column or a row";
    Err(Fault::new(table[0].line, message, &hints))
}
