//! LaTeX: the `sudoku` package's environments, and any table with a cell for each cell.

use super::table::{self, TableRow};
use super::{Recognised, take_one};
use crate::import::cursor::Cursor;
use crate::import::ruling::Divider;

/// How far to search for the end of an environment. No grid's source is longer.
const MOST_BYTES: usize = 1 << 16;

pub fn read(at: Cursor) -> Recognised {
    if at.text.trim_start().starts_with('%') && at.text.contains(' ') {
        return super::take([], at.below());
    }
    let mut openings =
        at.text.match_indices("\\begin{").map(|(start, opening)| at.after(start + opening.len()));
    let Some((name, inside)) = openings.find_map(|opened| {
        let (name, _) = opened.text.split_once('}')?;
        let is_grid = name.starts_with("sudoku") || name.starts_with("tabular") || name == "array";
        is_grid.then(|| (name, opened.after(name.len() + 1)))
    }) else {
        return Ok(None);
    };
    let ending = format!("\\end{{{name}}}");
    let near = &inside.rest[..inside.rest.floor_char_boundary(MOST_BYTES)];
    let Some((source, after)) = near.split_once(&ending) else { return Ok(None) };
    let read_rows = if name.starts_with("sudoku") { barred_rows } else { tabular_rows };
    let rows = read_rows(inside, source);
    match table::grid(&rows, false)? {
        Some((puzzle, used)) if used == rows.len() => take_one(puzzle, inside.advance_to(after)),
        _ => Ok(None),
    }
}

/// Rows such as `|5| | |7|.`
fn barred_rows<'a>(mut at: Cursor<'a>, source: &str) -> Vec<TableRow<'a>> {
    let rows = source.split("|.").filter_map(|text| {
        at = at.advance_to(text.trim_start());
        let cells = table::split(text.split_once('|')?.1, false);
        let cells = cells.into_iter().map(|(divider, text)| (divider, visible(&text))).collect();
        Some(TableRow { at, above: Divider::default(), cells })
    });
    rows.collect()
}

/// Rows such as `5 & & & 7 \\ \hline`, after a list of columns such as `{|cc|cc|}`.
fn tabular_rows<'a>(mut at: Cursor<'a>, source: &str) -> Vec<TableRow<'a>> {
    let Some(start) = source.find('{') else { return vec![] };
    let end = start + group_length(&source[start..]);
    let ink = |between: &str| between.matches('|').count().try_into().unwrap_or(u8::MAX);
    let between_columns = source[start..end].split(['c', 'l', 'r']);
    let dividers = Vec::from_iter(between_columns.map(|it| Divider { ink: ink(it), space: 0 }));
    let rows = source[end..].split("\\\\").filter(|text| text.contains('&'));
    let row = |text: &str| {
        at = at.advance_to(text.trim_start());
        // Other ways to list the columns, such as `*{9}{c}`, show no boxes.
        let is_listed = dividers.len() == text.split('&').count() + 1;
        let divider = |column: usize| if is_listed { dividers[column] } else { Divider::default() };
        let cells =
            text.split('&').enumerate().map(|(column, cell)| (divider(column), visible(cell)));
        let above = Divider { ink: text.matches("\\hline").count().min(9) as u8, space: 0 };
        TableRow { at, above, cells: cells.collect() }
    };
    rows.map(row).collect()
}

/// The length of the `{…}` or `[…]` that starts `text`.
fn group_length(text: &str) -> usize {
    let mut depth = 0;
    for (index, symbol) in text.char_indices() {
        depth += i32::from("{[".contains(symbol)) - i32::from("}]".contains(symbol));
        if depth <= 0 {
            return index + symbol.len_utf8();
        }
    }
    text.len()
}

/// What a cell's source prints.
fn visible(source: &str) -> String {
    const UNPRINTED: [&str; 9] = [
        "phantom",
        "hphantom",
        "cline",
        "Xhline",
        "noalign",
        "cellcolor",
        "color",
        "textcolor",
        "hspace",
    ];
    let mut text = String::new();
    let mut rest = source;
    while let Some(symbol) = rest.chars().next() {
        match symbol {
            '[' => rest = &rest[group_length(rest)..],
            '%' => rest = rest.split_once('\n').map_or("", |(_, after)| after),
            '\\' => {
                let after =
                    rest[1..].trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
                let command = &rest[1..rest.len() - after.len()];
                rest =
                    after.strip_prefix([',', ';']).filter(|_| command.is_empty()).unwrap_or(after);
                if command == "cdot" {
                    text.push('.');
                }
                if UNPRINTED.contains(&command)
                    && let Some(start) = rest.find('{')
                {
                    rest = &rest[start + group_length(&rest[start..])..];
                }
            }
            _ => {
                if !symbol.is_whitespace() && !"{}$~".contains(symbol) {
                    text.push(symbol);
                }
                rest = &rest[symbol.len_utf8()..];
            }
        }
    }
    text
}
