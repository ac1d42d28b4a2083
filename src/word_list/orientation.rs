//! Whether a table of titles and words has a column or a row for each topic.

use super::cell::*;
use super::headings::marked;
use super::labels::is_numbered_title;
use super::notes::{AS_SUBTITLES, some_of};
use super::rows::Row;
use super::table::Source;
use super::{Fault, Topics};

/// A table is large if a reading gives each topic so many words.
pub const MANY_WORDS: usize = 6;

struct Cell<'a> {
    /// How far along its column or row it is, from 0.
    place: usize,
    line: usize,
    text: &'a str,
}

/// A table's columns, or its rows, each as a title and then words. None is empty.
struct Reading<'a>(Vec<Vec<Cell<'a>>>);

impl Reading<'_> {
    fn titles(&self) -> Vec<&str> {
        self.0.iter().map(|cells| if cells[0].place == 0 { cells[0].text } else { "" }).collect()
    }

    /// One `# ` is enough, but for the corner's, which both readings have.
    fn has_marked_titles(&self) -> bool {
        let titles = self.titles();
        titles[1..].iter().any(|title| title.starts_with("# "))
            || titles.iter().all(|title| marked(title).is_some())
    }

    /// Whether every topic has a title, and all or none of those begin with a capital.
    fn is_possible(&self) -> bool {
        let titles = self.titles();
        let lettered = titles.iter().filter(|title| title.starts_with(char::is_alphabetic));
        let small = Vec::from_iter(lettered.map(|title| case(title) == Case::Small));
        !titles.contains(&"") && small.windows(2).all(|own| own[0] == own[1])
    }

    /// A third is enough, since a topic of names has capitals throughout.
    fn has_titles_in_other_case(&self) -> bool {
        self.0.iter().filter(|cells| is_headed(cells)).count() * 3 >= self.0.len()
    }

    fn has_no_holes(&self) -> bool {
        self.0.iter().all(|cells| cells[cells.len() - 1].place + 1 == cells.len())
    }

    fn mean_words(&self) -> usize {
        let words = self.0.iter().flat_map(|cells| &cells[1..]);
        words.map(|cell| words_in_cell(cell.text).len()).sum::<usize>() / self.0.len()
    }

    /// How many of the signs it has that are likely in the right reading, and prove nothing.
    fn likelihood(&self) -> usize {
        let (titles, count) = (self.titles(), self.0.len());
        let signs = [
            count <= 8 && self.mean_words() * 2 >= count * 3,
            self.0.iter().all(|cells| cells.len() > 1),
            count >= 6 && most(&titles, |title| is_phrase(title)),
            is_alphabetical(titles),
        ];
        signs.into_iter().filter(|&sign| sign).count()
    }

    /// Whether each topic's number, such as `Puzzle 1`, has a title after it.
    fn has_subtitles(&self) -> bool {
        let is_numbered = |cells: &Vec<Cell>| {
            let [number, title, _, _, ..] = &cells[..] else { return false };
            let is_plain = !number.text.starts_with('#') && case(title.text) != Case::Small;
            is_plain && is_numbered_title(number.text)
        };
        // `Week 1` is a whole title more often than `Puzzle 1` is.
        let is_puzzle = |cells: &[Cell]| {
            cells[0].text.to_lowercase().starts_with("puzz") && case(cells[1].text) == Case::Initial
        };
        self.0.iter().all(is_numbered)
            && most(&self.0, |own| is_puzzle(own) || is_headed(&own[1..]))
    }

    fn remedy(&self) -> String {
        format!("if the titles are {}, put `# ` before the last", some_of(&self.titles()))
    }

    fn topics(&self) -> Result<Topics, Fault> {
        let (mut topics, has_subtitles) = (Topics::default(), self.has_subtitles());
        for cells in &self.0 {
            let cells = &cells[usize::from(has_subtitles)..];
            if has_subtitles {
                topics.note(AS_SUBTITLES, cells[0].text);
            }
            topics.start("");
            for (at, Cell { place, line, text }) in cells.iter().enumerate() {
                if *place == 0 || at == 0 && has_subtitles || text.starts_with("# ") {
                    topics.start(marked(text).unwrap_or(text));
                } else {
                    topics.add_words(words_in_cell(text), *line)?;
                }
            }
        }
        Ok(topics)
    }
}

fn is_headed(cells: &[Cell]) -> bool {
    stands_out(cells[0].text, cells[1..].iter().map(|cell| cell.text))
}

/// Whether they are too many, and too nearly in order, for it to be chance.
fn is_alphabetical<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    let texts = Vec::from_iter(texts.into_iter().map(str::to_lowercase));
    texts.len() >= 6 && texts.windows(2).filter(|own| own[0] > own[1]).count() * 8 < texts.len()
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
    let is_large = columns.mean_words().max(rows.mean_words()) >= MANY_WORDS;
    let has_capital = case(table[0].cell(0)) != Case::Small;
    // Without a sign of titles, reading every cell as a word loses none.
    let may_have_titles = match source {
        _ if both.iter().any(shows_titles) => true,
        _ if table.len() == 1 => false,
        Source::Typed => {
            columns.has_no_holes()
                && (!rows.has_no_holes() || has_capital && (is_large || table.len() > 3))
        }
        Source::Pasted => !rows.has_no_holes() || has_capital,
        Source::File => !rows.has_no_holes() || has_capital || is_large,
    };
    if !may_have_titles {
        return Ok(None);
    }
    // Readings are compared by these, in this order. Shape and likelihood alone call for a note.
    let rank = |own: &Reading| {
        let is_sorted = |cells: &Vec<Cell>| is_alphabetical(cells[1..].iter().map(|own| own.text));
        let shape = own.mean_words() >= 3 || !is_large;
        let signs = [own.has_titles_in_other_case(), own.has_no_holes(), most(&own.0, is_sorted)];
        ((own.is_possible(), own.mean_words().min(2)), shape, signs, own.likelihood())
    };
    let [best, other] = if rank(columns) > rank(rows) { [columns, rows] } else { [rows, columns] };
    let (own, others) = (rank(best), rank(other));
    if own == others || !best.is_possible() || best.mean_words() == 0 {
        let untitled = "if there are no titles, add a first row that says only `Words`";
        let message = "cannot tell whether each topic is a column or a row";
        return Err(Fault::new(
            table[0].line,
            message,
            &[&columns.remedy(), &rows.remedy(), untitled],
        ));
    }
    let mut topics = best.topics()?;
    if other.is_possible() && own.2 <= others.2 {
        let note = format!("read {{}} as the titles; {}", other.remedy());
        topics.note_all(&note, best.titles());
    }
    Ok(Some(topics))
}
