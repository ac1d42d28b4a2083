//! Changing a TOML text. toml_edit says where things are, and only those bytes are touched, so
//! everything else keeps its comments, its spelling and its order.

use super::inline;
use super::lines::{
    Span, after_spare_settings, has_heading, splice, statements, statements_of_table, whole_lines,
    with_its_comments, with_its_remarks,
};
use crate::error::{Error, Result};
use crate::spec::node::canonical;
use toml_edit::{Array, InlineTable, Item, Key, Table, Value};

/// One step of the way to a value. Keys are in their true spelling.
#[derive(Debug, Clone)]
pub enum PathPart {
    Key(String),
    Index(usize),
}

impl From<&str> for PathPart {
    fn from(key: &str) -> Self {
        PathPart::Key(key.into())
    }
}

pub struct TomlText {
    /// It is valid TOML, and ends with a line break.
    pub text: String,
}

/// Where a path ends, or leaves the headings and lines behind.
enum Lookup {
    Table(Located),
    Tables(Vec<Located>),
    /// Where a value lies, and the rest of the path, which goes on inside it.
    Inline(Span, Vec<PathPart>),
    Missing,
}

/// A table that has a heading, or is made of dotted keys.
struct Located {
    table: Table,
    /// The keys of its heading, as they are spelt.
    heading: Vec<String>,
}

fn too_unusual() -> Error {
    Error::request("this part of the book is written in a way that the studio cannot change")
        .hint("press “Edit as text”, and make this change there")
}

fn entry<'a>(table: &'a Table, key: &str) -> Option<(&'a str, &'a Item)> {
    table.iter().find(|(own, _)| canonical(own) == key)
}

fn line(key: &str, value: &Value) -> String {
    format!("{} = {value}\n", Key::new(key).display_repr())
}

impl TomlText {
    pub fn new(text: &str) -> Self {
        let ending = if text.ends_with('\n') || text.is_empty() { "" } else { "\n" };
        Self { text: format!("{text}{ending}") }
    }

    fn root(&self) -> Result<Table> {
        let parsed = toml_edit::Document::parse(&self.text).map_err(|_| too_unusual())?;
        Ok(parsed.into_table())
    }

    fn all_statements(&self) -> Result<Vec<Span>> {
        Ok(statements_of_table(&self.text, &self.root()?))
    }

    fn find(&self, path: &[PathPart]) -> Result<Lookup> {
        let mut found = Lookup::Table(Located { table: self.root()?, heading: vec![] });
        for (index, segment) in path.iter().enumerate() {
            found = match (found, segment) {
                (Lookup::Table(Located { table, heading }), PathPart::Key(key)) => {
                    let Some((own, item)) = entry(&table, key) else { return Ok(Lookup::Missing) };
                    let heading = [heading, vec![Key::new(own).display_repr().into()]].concat();
                    let locate =
                        |table: &Table| Located { table: table.clone(), heading: heading.clone() };
                    match item {
                        Item::Table(table) => Lookup::Table(locate(table)),
                        Item::ArrayOfTables(all) => {
                            Lookup::Tables(all.iter().map(locate).collect())
                        }
                        _ => {
                            let span = item.span().ok_or_else(too_unusual)?;
                            return Ok(Lookup::Inline(span, path[index + 1..].into()));
                        }
                    }
                }
                (Lookup::Tables(all), PathPart::Index(index)) => {
                    all.into_iter().nth(*index).map_or(Lookup::Missing, Lookup::Table)
                }
                // One table serves for a list of one.
                (Lookup::Table(only), PathPart::Index(0)) => Lookup::Table(only),
                _ => Lookup::Missing,
            };
        }
        Ok(found)
    }

    fn find_key(&self, path: &[PathPart], key: &str) -> Result<Lookup> {
        self.find(&[path, &[key.into()]].concat())
    }

    fn value_at(&self, span: &Span) -> Result<Value> {
        self.text[span.clone()].parse().map_err(|_| too_unusual())
    }

    /// Sets or removes `key` in the table at `path`. A new one follows the last of `earlier_keys`.
    pub fn set(
        &mut self,
        path: &[PathPart],
        key: &str,
        value: Option<Value>,
        earlier_keys: &[&str],
    ) -> Result<()> {
        let located = match self.find(path)? {
            Lookup::Table(located) => located,
            Lookup::Inline(span, rest) => {
                let mut whole = self.value_at(&span)?;
                let table = inline::find(&mut whole, &rest).and_then(Value::as_inline_table_mut);
                inline::set(table.ok_or_else(too_unusual)?, key, value);
                splice(&mut self.text, span, &whole.to_string());
                return Ok(());
            }
            Lookup::Tables(_) | Lookup::Missing => return Err(too_unusual()),
        };
        match (entry(&located.table, key).map(|(_, item)| item), value) {
            (Some(Item::Value(old)), Some(new)) => {
                splice(&mut self.text, old.span().ok_or_else(too_unusual)?, &new.to_string());
            }
            (Some(old), new) => {
                for statement in statements(&self.text, old).into_iter().rev() {
                    splice(&mut self.text, statement, "");
                }
                if new.is_some() {
                    self.set(path, key, new, earlier_keys)?;
                }
            }
            (None, Some(new)) => self.insert(&located, &line(key, &new), earlier_keys)?,
            (None, None) => {}
        }
        Ok(())
    }

    fn insert(&mut self, located: &Located, line: &str, earlier_keys: &[&str]) -> Result<()> {
        let Located { table, heading } = located;
        let own_lines = table.get_values().into_iter().filter_map(|(keys, value)| {
            let lines = whole_lines(&self.text, value.span()?);
            Some((keys, lines))
        });
        let own_lines: Vec<(Vec<&Key>, Span)> = own_lines.collect();
        if table.is_dotted() {
            // It starts as its neighbour does, as with `margins.`. A key that several lines share,
            // as `part` in `labels.part.one` and `labels.part.other`, has its span in only one.
            let (keys, lines) = own_lines.last().ok_or_else(too_unusual)?;
            let own_key = keys[0].span().ok_or_else(too_unusual)?;
            let start = whole_lines(&self.text, own_key.clone()).start;
            let dotted = format!("{}{line}", &self.text[start..own_key.start]);
            self.text.insert_str(lines.end, &dotted);
            return Ok(());
        }
        let Some(heading) = table.span().filter(|_| has_heading(table)) else {
            // It is only implied, as `labels` is by `[book.labels.kakuro]`.
            let block = format!("[{}]\n{line}\n", heading.join("."));
            self.text.insert_str(self.block(table)?.start, &block);
            return Ok(());
        };
        let is_earlier = |keys: &[&Key]| earlier_keys.contains(&canonical(keys[0].get()).as_str());
        let ends = own_lines.iter().filter(|(keys, _)| is_earlier(keys)).map(|(_, own)| own.end);
        let place = ends.max().unwrap_or(whole_lines(&self.text, heading).end);
        self.text.insert_str(place, line);
        Ok(())
    }

    /// A table from its first line to its last, with its comments.
    fn block(&self, table: &Table) -> Result<Span> {
        let own = statements_of_table(&self.text, table);
        let (first, last) = own.first().zip(own.last()).ok_or_else(too_unusual)?;
        let all = self.all_statements()?;
        Ok(with_its_comments(&self.text, first.start..last.end, &all))
    }

    /// A table's [block](Self::block); an error if another table's lines lie within that.
    fn unbroken_block(&self, table: &Table) -> Result<Span> {
        let block = self.block(table)?;
        let all = self.all_statements()?;
        let within = all.iter().filter(|statement| block.contains(&statement.start)).count();
        let is_unbroken = within == statements_of_table(&self.text, table).len();
        is_unbroken.then_some(block).ok_or_else(too_unusual)
    }

    fn place_after(&self, table: &Table) -> Result<usize> {
        let all = self.all_statements()?;
        Ok(after_spare_settings(&self.text, self.block(table)?.end, &all))
    }

    /// Adds an empty table called `key` to the one at `path`, with a heading where it can have one.
    pub fn add_table(&mut self, path: &[PathPart], key: &str) -> Result<()> {
        match self.find(path)? {
            Lookup::Table(Located { table, heading }) if has_heading(&table) => {
                let block = format!("\n[{}.{key}]\n", heading.join("."));
                self.text.insert_str(self.place_after(&table)?, &block);
                Ok(())
            }
            _ => self.set(path, key, Some(InlineTable::new().into()), &[]),
        }
    }

    /// Adds an empty table called `key` to the top level, above the tables called `next`.
    pub fn add_table_before(&mut self, key: &str, next: &str) -> Result<()> {
        match self.find(&[next.into(), PathPart::Index(0)])? {
            Lookup::Table(Located { table, .. }) if has_heading(&table) => {
                self.text.insert_str(self.block(&table)?.start, &format!("[{key}]\n\n"));
            }
            // A heading above a plain `key = value` would take that into its own table.
            _ => self.text += &format!("\n[{key}]\n"),
        }
        Ok(())
    }

    /// Takes out the top-level table called `key`, if it is only a heading with no comments.
    pub fn remove_bare_table(&mut self, key: &str) -> Result<()> {
        let Lookup::Table(Located { table, .. }) = self.find(&[key.into()])? else { return Ok(()) };
        if table.is_empty() && !self.text[self.block(&table)?].contains('#') {
            self.remove_block(self.block(&table)?);
        }
        Ok(())
    }

    /// One of the blank lines beside it goes too.
    fn remove_block(&mut self, Span { mut start, mut end }: Span) {
        if self.text[..start].ends_with("\n\n") {
            start -= 1;
        } else if start == 0 && self.text[end..].starts_with('\n') {
            end += 1;
        }
        self.text.replace_range(start..end, "");
    }

    /// Adds an empty table to the end of the list called `key`, in the table at `path`.
    pub fn push_table(&mut self, path: &[PathPart], key: &str) -> Result<()> {
        let (place, heading) = match (self.find(path)?, self.find_key(path, key)?) {
            (_, Lookup::Tables(mut all)) => {
                let last = all.pop().ok_or_else(too_unusual)?;
                (self.place_after(&last.table)?, last.heading)
            }
            (_, Lookup::Table(Located { table, .. })) if has_heading(&table) => {
                let only = table.span().ok_or_else(too_unusual)?;
                let doubled = format!("[{}]", &self.text[only.clone()]);
                self.text.replace_range(only, &doubled);
                return self.push_table(path, key);
            }
            (Lookup::Table(_), Lookup::Missing) if path.is_empty() => {
                (self.text.len(), vec![key.into()])
            }
            (Lookup::Table(Located { table, heading }), Lookup::Missing) if has_heading(&table) => {
                (self.place_after(&table)?, [heading, vec![key.into()]].concat())
            }
            (_, Lookup::Inline(..)) => {
                return self.change_list(path, key, |items| items.push(InlineTable::new()));
            }
            _ => return Err(too_unusual()),
        };
        let gap = if place == 0 { "" } else { "\n" };
        self.text.insert_str(place, &format!("{gap}[[{}]]\n", heading.join(".")));
        Ok(())
    }

    /// Adds a copy of a table, with its comments, to the end of the list called `key`. The original
    /// is in another version of this document, in the list of that name, at a path and a place.
    pub fn push_copy(
        &mut self,
        path: &[PathPart],
        key: &str,
        (source, source_path, index): (&TomlText, &[PathPart], usize),
    ) -> Result<()> {
        let original = [source_path, &[key.into(), PathPart::Index(index)]].concat();
        match source.find(&original)? {
            Lookup::Table(Located { table, .. }) => {
                self.push_table(path, key)?;
                let Lookup::Tables(all) = self.find_key(path, key)? else {
                    return Err(too_unusual());
                };
                let heading = all.last().and_then(|new| new.table.span());
                let heading = whole_lines(&self.text, heading.ok_or_else(too_unusual)?);
                self.text.replace_range(heading, &source.text[source.unbroken_block(&table)?]);
                Ok(())
            }
            Lookup::Inline(span, rest) => {
                let mut whole = source.value_at(&span)?;
                let table = inline::find(&mut whole, &rest).ok_or_else(too_unusual)?.clone();
                self.change_list(path, key, |items| items.push(table))
            }
            Lookup::Tables(_) | Lookup::Missing => Err(too_unusual()),
        }
    }

    /// Changes a list that is written in brackets, or in a table that is written in braces.
    fn change_list(
        &mut self,
        path: &[PathPart],
        key: &str,
        change: impl FnOnce(&mut Array),
    ) -> Result<()> {
        let Lookup::Inline(span, rest) = self.find_key(path, key)? else {
            return Err(too_unusual());
        };
        let mut whole = self.value_at(&span)?;
        let Some(value) = inline::find(&mut whole, &rest) else {
            self.set(path, key, Some(Array::new().into()), &[])?;
            return self.change_list(path, key, change);
        };
        if !value.is_array() {
            inline::replace(value, Array::from_iter([value.clone()]).into());
        }
        if let Value::Array(items) = value {
            change(items);
            if inline::is_one_line(items) {
                items.fmt();
            }
        }
        splice(&mut self.text, span, &whole.to_string());
        Ok(())
    }

    /// Takes a table out of its list, with its comments.
    pub fn remove_table(&mut self, path: &[PathPart], key: &str, index: usize) -> Result<()> {
        let Lookup::Tables(all) = self.find_key(path, key)? else {
            return self.change_list(path, key, |items| drop(items.remove(index)));
        };
        self.remove_block(self.unbroken_block(&all[index].table)?);
        Ok(())
    }

    /// Makes a table of a list change places with the next. Their comments go with them.
    pub fn swap_tables(&mut self, path: &[PathPart], key: &str, index: usize) -> Result<()> {
        let Lookup::Tables(all) = self.find_key(path, key)? else {
            return self.change_list(path, key, |items| {
                if let Some(first) = items.get(index).cloned() {
                    let second = items.replace(index + 1, first);
                    items.replace(index, second);
                }
            });
        };
        let first = self.unbroken_block(&all[index].table)?;
        let second = self.unbroken_block(&all[index + 1].table)?;
        let text = &self.text;
        let swapped =
            [&text[second.clone()], &text[first.end..second.start], &text[first.clone()]].concat();
        self.text.replace_range(first.start..second.end, &swapped);
        Ok(())
    }

    /// Moves a key's own line, with its comments, to the end of the table at `to`. False if
    /// either is written in some other way.
    pub fn move_line(&mut self, from: &[PathPart], key: &str, to: &[PathPart]) -> Result<bool> {
        let found = (self.find_key(from, key)?, self.find(to)?);
        let (Lookup::Inline(span, rest), Lookup::Table(target)) = found else { return Ok(false) };
        let all = self.all_statements()?;
        let lines = with_its_remarks(&self.text, whole_lines(&self.text, span), &all);
        let end = statements_of_table(&self.text, &target.table).pop().map(|last| last.end);
        let Some(end) = end.filter(|&end| rest.is_empty() && end >= lines.end) else {
            return Ok(false);
        };
        let moved = self.text[lines.clone()].to_owned();
        self.text.insert_str(end, &moved);
        self.text.replace_range(lines, "");
        Ok(true)
    }
}
