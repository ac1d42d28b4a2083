//! Which book or section of one version of a spec is which of another, and how far apart two are.

use super::consequences::ids;
use super::outline::Outline;
use super::tree::{SECTION, differences, without};
use crate::named::Named;
use crate::spec::SectionKey;
use itertools::Itertools;
use serde_json::Value as Json;

/// Two versions of a list of tables.
pub struct Pairing {
    pub old: Vec<Json>,
    pub new: Vec<Json>,
    /// For each new table, the place of the old one that it most likely was.
    pub origins: Vec<Option<usize>>,
}

impl Pairing {
    pub fn of_books(old: &Outline, new: &Outline) -> Self {
        let ((_, old_trees), (_, new_trees)) = (old.values(), new.values());
        let origins = cheapest_pairs(old_trees.len(), new_trees.len(), |from, to| {
            old.name(from) != new.name(to)
        });
        Self { old: old_trees, new: new_trees, origins }
    }

    /// Each version is a spec and the place of one of its books.
    pub fn of_sections(old: (&Outline, usize), new: (&Outline, usize)) -> Self {
        let versions = [old, new];
        let [old, new] = versions
            .map(|(outline, book)| outline.tree(book)[SECTION].as_array().cloned())
            .map(Option::unwrap_or_default);
        if old == new {
            return Self { origins: (0..new.len()).map(Some).collect(), old, new };
        }
        // Moving a section may write its id out, so the ids that they come to are compared instead.
        let [old_ids, new_ids] = versions.map(|(outline, book)| ids(outline, book));
        let settings = |table| without(table, SectionKey::Id.name());
        let origins = cheapest_pairs(old.len(), new.len(), |from, to| {
            let differing = differences(&settings(&old[from]), &settings(&new[to])).len();
            (differing, old_ids.get(from) != new_ids.get(to))
        });
        Self { old, new, origins }
    }

    /// The old and the new place of each table that both versions have, in the new order.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.origins.iter().enumerate().filter_map(|(new, old)| Some(((*old)?, new)))
    }

    pub fn new_place(&self, old: usize) -> Option<usize> {
        self.origins.iter().position(|&origin| origin == Some(old))
    }

    pub fn is_reordered(&self) -> bool {
        !self.pairs().map(|(old, _)| old).is_sorted()
    }

    /// How many tables and values differ, not counting what is in a table's sections.
    fn distance(&self) -> usize {
        let values = self.pairs().map(|(old, new)| {
            differences(&without(&self.old[old], SECTION), &without(&self.new[new], SECTION)).len()
        });
        let unpaired = self.old.len() + self.new.len() - 2 * self.pairs().count();
        values.sum::<usize>() + unpaired + usize::from(self.is_reordered())
    }
}

/// The most alike are paired first, and of equals those that are nearest to each other's place.
fn cheapest_pairs<Cost: Ord>(
    old_count: usize,
    new_count: usize,
    cost: impl Fn(usize, usize) -> Cost,
) -> Vec<Option<usize>> {
    let pairs = (0..old_count).cartesian_product(0..new_count);
    let mut origins = vec![None; new_count];
    for (old, new) in pairs.sorted_by_cached_key(|&(old, new)| (cost(old, new), old.abs_diff(new)))
    {
        if origins[new].is_none() && !origins.contains(&Some(old)) {
            origins[new] = Some(old);
        }
    }
    origins
}

/// Roughly how many edits it takes to turn one spec into another.
pub fn distance(old: &Outline, new: &Outline) -> usize {
    let books = Pairing::of_books(old, new);
    let sections = books.pairs().map(|(from, to)| Pairing::of_sections((old, from), (new, to)));
    let shared = differences(&old.default_values(), &new.default_values()).len();
    shared + books.distance() + sections.map(|sections| sections.distance()).sum::<usize>()
}
