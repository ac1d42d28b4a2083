//! Making a change again, in a text that another program has changed too. Undo needs this.

use super::books::follow_name;
use super::document::{PathPart, TomlText};
use super::editor::{Editor, path_to};
use super::outline::Outline;
use super::pairing::Pairing;
use super::tree::{BOOK, Change, DEFAULTS, KeyPath, Owner, SECTION, differences, without};
use crate::error::Result;
use crate::spec::Spec;
use crate::world::File;
use itertools::Itertools;
use serde_json::Value as Json;

/// `now` with what turned `from` into `to`; none if that would take anything of its own away.
pub fn replay(from: &str, to: &str, now: &str, file: &File) -> Option<String> {
    replay_what_fits(from, to, now, file).and_then(|(text, is_whole)| is_whole.then_some(text))
}

/// The text, and whether it has the whole change: what it has of its own in the same place stays.
/// None if any of the texts is not TOML, or if the two changes together would break the spec.
pub fn replay_what_fits(from: &str, to: &str, now: &str, file: &File) -> Option<(String, bool)> {
    if from == now {
        return Some((to.into(), true));
    }
    let parse = |text: &str| Outline::parse(text, file).ok();
    let versions = &Versions { from: parse(from)?, to: parse(to)?, now: parse(now)? };
    let (source, document) = (TomlText::new(to), TomlText::new(now));
    let mut merge = Merge { versions, source, document, is_whole: true };
    merge.defaults().and_then(|()| merge.books()).ok()?;
    let Merge { document: TomlText { text }, is_whole, .. } = merge;

    let wanted = parse(&text)?.values();
    // Merging by lines brings back the very spelling too, but it knows nothing of tables.
    let by_lines = || {
        let text = diffy::merge(from, now, to).ok();
        text.filter(|text| parse(text).is_some_and(|own| own.values() == wanted))
    };
    if from != to && versions.from.values() == versions.to.values() {
        // Only comments or spelling changed, and those are nowhere but in the lines.
        return Some(by_lines().map_or((now.into(), false), |text| (text, true)));
    }
    if wanted == versions.now.values() {
        return Some((now.into(), is_whole));
    }
    let is_sound = |text: &str| Spec::parse(text.into(), file).is_ok();
    if is_sound(now) && is_sound(to) && !is_sound(&text) {
        return None;
    }
    Some((by_lines().unwrap_or(text), is_whole))
}

/// Our change leads from `from` to `to`, and the other program's from `from` to `now`.
struct Versions<T> {
    from: T,
    to: T,
    now: T,
}

struct Merge<'a> {
    versions: &'a Versions<Outline>,
    /// The text of `to`, which new tables are copied from.
    source: TomlText,
    /// It starts as the text of `now`.
    document: TomlText,
    is_whole: bool,
}

/// A list of books or of sections, as each of the two changes left it.
struct List {
    key: &'static str,
    /// The ways to the table that holds it, in `to` and in `now`.
    source_path: Vec<PathPart>,
    path: Vec<PathPart>,
    ours: Pairing,
    theirs: Pairing,
}

impl Merge<'_> {
    fn defaults(&mut self) -> Result<()> {
        let Versions { from, to, now } = self.versions;
        self.values(
            Owner::Defaults,
            None,
            [from, to, now].map(Outline::default_values).each_ref(),
        )?;
        if from.defaults().is_some() && to.defaults().is_none() {
            self.document.remove_bare_table(DEFAULTS)?;
        }
        Ok(())
    }

    fn books(&mut self) -> Result<()> {
        let Versions { from, to, now } = self.versions;
        let (ours, theirs) = (Pairing::of_books(from, to), Pairing::of_books(from, now));
        let list = List { key: BOOK, source_path: vec![], path: vec![], ours, theirs };
        for book in self.changed_tables(&list) {
            self.book(&book)?;
        }
        self.rearrange(&list)
    }

    fn book(&mut self, book: &Versions<usize>) -> Result<()> {
        let Versions { from, to, now } = self.versions;
        self.values(
            Owner::Book(book.now),
            None,
            [&from.tree(book.from), &to.tree(book.to), &now.tree(book.now)],
        )?;

        let list = List {
            key: SECTION,
            source_path: path_to(Owner::Book(book.to), None),
            path: path_to(Owner::Book(book.now), None),
            ours: Pairing::of_sections((from, book.from), (to, book.to)),
            theirs: Pairing::of_sections((from, book.from), (now, book.now)),
        };
        for Versions { from, to, now } in self.changed_tables(&list) {
            let tables = [&list.ours.old[from], &list.ours.new[to], &list.theirs.new[now]];
            self.values(Owner::Book(book.now), Some(now), tables)?;
        }
        self.rearrange(&list)?;

        let merged = Outline::parse(&self.document.text, &now.file)?;
        match (now.name(book.now), merged.name(book.now)) {
            (Some(old), Some(new)) if old != new => {
                follow_name(&mut self.document, &merged, old, new)
            }
            _ => Ok(()),
        }
    }

    /// The places of each table that we have changed, and that the other program has kept.
    fn changed_tables(&mut self, List { ours, theirs, .. }: &List) -> Vec<Versions<usize>> {
        let changed = ours.pairs().filter(|&(from, to)| ours.old[from] != ours.new[to]);
        let places = changed.filter_map(|(from, to)| {
            let now = theirs.new_place(from);
            self.is_whole &= now.is_some();
            Some(Versions { from, to, now: now? })
        });
        places.collect()
    }

    /// Sets each value that we have changed in one table, unless the other program has too.
    fn values(&mut self, owner: Owner, section: Option<usize>, tables: [&Json; 3]) -> Result<()> {
        let [from, to, now] = tables;
        let mut editor = Editor::new(&self.document.text, &self.versions.now.file, owner);
        for Change { path, value } in differences(&without(from, SECTION), &without(to, SECTION)) {
            if path.value_in(now) == path.value_in(from) {
                editor.set(&Change { path: KeyPath { section, ..path }, value })?;
            } else {
                self.is_whole &= *path.value_in(now) == value;
            }
        }
        self.document = editor.document;
        Ok(())
    }

    /// Removes, moves and adds a list's tables as we did.
    fn rearrange(&mut self, list: &List) -> Result<()> {
        let mut order = self.remove_tables(list)?;
        if list.ours.is_reordered() {
            self.move_tables(list, &mut order)?;
        }
        let added = (0..list.ours.new.len()).filter(|&place| list.ours.origins[place].is_none());
        for place in added {
            if !order.contains(&Some(place)) {
                let before = order.iter().rposition(|own| own.is_some_and(|own| own < place));
                let List { key, path, source_path, .. } = list;
                self.document.push_copy(path, key, (&self.source, source_path, place))?;
                order.push(Some(place));
                let (last, index) = (order.len() - 1, before.map_or(0, |index| index + 1));
                self.move_up(list, &mut order, last, index)?;
            }
        }
        Ok(())
    }

    /// It returns, for each table that is left, its place in `to` if it has one.
    fn remove_tables(&mut self, list: &List) -> Result<Vec<Option<usize>>> {
        let List { key, path, ours, theirs, .. } = list;
        let mut order = vec![];
        for (table, origin) in theirs.new.iter().zip(&theirs.origins) {
            let Some(origin) = *origin else {
                let is_ours_too =
                    |&place: &usize| ours.origins[place].is_none() && ours.new[place] == *table;
                order.push((0..ours.new.len()).find(is_ours_too));
                continue;
            };
            let place = ours.new_place(origin);
            if place.is_none() && *table == ours.old[origin] {
                self.document.remove_table(path, key, order.len())?;
            } else {
                self.is_whole &= place.is_some();
                order.push(place);
            }
        }
        Ok(order)
    }

    /// Puts our tables in our order. Those that the other program has added keep their places.
    fn move_tables(&mut self, list: &List, order: &mut [Option<usize>]) -> Result<()> {
        if list.theirs.is_reordered() {
            self.is_whole &= order.iter().flatten().is_sorted();
            return Ok(());
        }
        let mut sorted = order.iter().flatten().copied().sorted();
        let wanted: Vec<_> = order.iter().map(|own| own.and_then(|_| sorted.next())).collect();
        for (index, table) in wanted.iter().enumerate() {
            let steps = order[index..].iter().position(|own| own == table).unwrap_or(0);
            self.move_up(list, order, index + steps, index)?;
        }
        Ok(())
    }

    fn move_up(
        &mut self,
        list: &List,
        order: &mut [Option<usize>],
        from: usize,
        to: usize,
    ) -> Result<()> {
        order[to..=from].rotate_right(1);
        let mut swaps = (to..from).rev();
        swaps.try_for_each(|index| self.document.swap_tables(&list.path, list.key, index))
    }
}
