//! The tables of a spec as they were written, before anything is inherited.

use super::keys::{BookKeys, CoverKeys, SectionKeys};
use super::node::{MISPLACED, Node};
use super::table::{Keys, Setting};
use crate::error::{Origin, Result};
use crate::message::either;

/// A `[[book]]` with its sections, or `[defaults]`.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    pub origin: Origin,
    pub book: BookKeys,
    pub section: SectionKeys,
    pub sections: Vec<(Origin, SectionKeys)>,
    /// Whether an `id` is set on a book with sections or in the defaults, where it has no effect.
    pub has_unused_id: bool,
    /// An edition's volume, unless that is left to `[defaults]`. It has one even with no cover.
    pub edition_volume: Option<Setting<String>>,
}

impl Draft {
    /// The book's place in a series.
    pub fn volume(&self) -> Option<Setting<String>> {
        let on_cover = || self.book.cover.as_ref()?.value.volume.clone();
        self.edition_volume.clone().or_else(on_cover)
    }

    pub fn read(table: &Node, is_book: bool) -> Result<Self> {
        let mut draft = Self { origin: table.origin.clone(), ..Self::default() };
        for entry in table.entries()? {
            if is_book && entry.name() == "section" {
                draft.sections =
                    entry.value.items().iter().map(read_section).collect::<Result<_>>()?;
            } else if !draft.book.set(entry)? && !draft.section.set(entry)? {
                if CoverKeys::has(&entry.name()) {
                    let error = entry.fault(either(
                        format!("`{}` is a key of the cover", entry.name()),
                        format!("`{}` is a setting of the cover", entry.name()),
                    ));
                    return Err(error.hint(either("put it under a `[book.cover]` line", MISPLACED)));
                }
                let mut known = [BookKeys::names(), SectionKeys::names()].concat();
                known.extend(is_book.then_some("section"));
                known.sort_unstable();
                known.dedup();
                return Err(entry.unknown(&known));
            }
        }
        draft.section.check_rivals()?;
        Ok(draft)
    }
}

fn read_section(table: &Node) -> Result<(Origin, SectionKeys)> {
    let mut keys = SectionKeys::default();
    for entry in table.entries()? {
        if keys.set(entry)? {
            continue;
        }
        let name = entry.name();
        if !BookKeys::has(&name) {
            return Err(entry.unknown(&SectionKeys::names()));
        }
        let error = entry.fault(format!("`{name}` is set for a whole book, not for a section"));
        return Err(
            error.hint(either("move it up, above the book's first `[[book.section]]`", MISPLACED))
        );
    }
    keys.check_rivals()?;
    Ok((table.origin.clone(), keys))
}
