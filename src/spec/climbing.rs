//! Which sections hold the same sort of puzzle, and so climb as one.

use super::choices::{Arrange, Order};
use super::keys::SectionKey;
use super::section::Section;
use crate::kinds::{Level, Syntax};
use itertools::Itertools;
use std::collections::BTreeMap;

impl Section {
    /// The groups of two or more sections that can exchange puzzles, by their indices.
    pub fn climbing_together(sections: &[Section], arrange: Arrange) -> Vec<Vec<usize>> {
        let mut alike: BTreeMap<_, Vec<&Section>> = BTreeMap::new();
        for section in sections.iter().filter(|section| section.can_exchange()) {
            alike.entry((section.recipe(), section.board.grid_size())).or_default().push(section);
        }
        let group = |mut group: Vec<&Section>| {
            // Chapters that each start again from an easier level are meant as climbs of their own.
            let levels = group.iter().flat_map(|section| section.levels());
            if arrange == Arrange::Sections && !levels.is_sorted() {
                group.retain(|section| section.levels().len() == 1);
            }
            group.into_iter().map(|section| section.index).collect_vec()
        };
        alike.into_values().map(group).filter(|group| group.len() > 1).collect()
    }

    fn levels(&self) -> Vec<Level> {
        self.mix.clone().unwrap_or_else(|| self.usual_mix()).0.into_keys().collect()
    }

    /// Whether only their effort decides where its puzzles stand. One with an `id` is promised the
    /// same puzzles wherever it is.
    fn can_exchange(&self) -> bool {
        let has_texts = self.settings.0.iter().any(|(key, _)| matches!(key.syntax, Syntax::Texts));
        self.order == Order::Ramp
            && self.cycle.is_none()
            && self.board.kind.teacher().is_some()
            && !has_texts
            && !self.prints_a_file()
            && self.origins.get(SectionKey::Id).is_none()
    }
}
