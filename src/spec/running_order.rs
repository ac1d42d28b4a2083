//! Which of a book's puzzles follows which, for each way of arranging its sections.

use super::book::Book;
use super::choices::{Arrange, Order};
use super::section::Section;
use crate::kinds::Level;
use crate::text::Date;
use itertools::Itertools;
use std::collections::BTreeMap;

/// A puzzle's section, and its index among that section's puzzles in one copy.
pub type Place = (usize, usize);

impl Book {
    /// The puzzles of one copy in order, in groups that each start a page unless the sections come
    /// one after another. `levels` has those of each section's puzzles.
    pub(super) fn turns(&self, levels: &[&[Level]], per_turn: &[usize]) -> Vec<Vec<Place>> {
        let places = |section: usize| (0..levels[section].len()).map(move |index| (section, index));
        let sections = 0..levels.len();
        match self.numbering.arrange {
            Arrange::Sections => sections.map(|section| places(section).collect()).collect(),
            Arrange::Together => self.issues(sections.flat_map(places).collect()),
            Arrange::Alternate => {
                let stages = match self.goes_by_level() {
                    true => Level::ALL.iter().copied().map(Some).collect(),
                    false => vec![None],
                };
                let mut turns = vec![];
                for stage in stages {
                    let queue = |section: usize| {
                        let is_due = |&(_, index): &Place| {
                            stage.is_none_or(|level| levels[section][index] == level)
                        };
                        let due = Vec::from_iter(places(section).filter(is_due));
                        let length = per_turn.get(section).copied().unwrap_or(1);
                        due.chunks(length).map(<[Place]>::to_vec).collect()
                    };
                    interleave(sections.clone().map(queue).collect(), &mut turns);
                }
                turns
            }
        }
    }

    /// Whether its sections alternate within each level. Dates, a cycle or an `order` of the user's
    /// fix the order of a section's puzzles, so then they alternate through the whole book. So they do
    /// on a sheet, which has too few pages for parts.
    pub fn goes_by_level(&self) -> bool {
        let is_free = |section: &Section| {
            section.order == Order::Ramp && section.cycle.is_none() && section.dates.is_none()
        };
        self.numbering.arrange == Arrange::Alternate
            && !self.is_sheet
            && self.sections.iter().all(is_free)
    }

    /// The puzzles that share each page: those of one date, and the next of each undated section.
    fn issues(&self, places: Vec<Place>) -> Vec<Vec<Place>> {
        let date = |&(section, index): &Place| self.sections[section].dates?.day(index);
        let dates: Vec<Date> = places.iter().filter_map(date).sorted().dedup().collect();
        let mut issues: BTreeMap<usize, Vec<Place>> = BTreeMap::new();
        for place in places {
            let page = date(&place).map_or(place.1, |own| dates.partition_point(|&at| at < own));
            issues.entry(page).or_default().push(place);
        }
        issues.into_values().collect()
    }
}

/// Adds the turns of each section's queue. The section that is furthest behind goes next, but none
/// has two turns running if that can be avoided.
fn interleave(queues: Vec<Vec<Vec<Place>>>, turns: &mut Vec<Vec<Place>>) {
    let mut taken = vec![0; queues.len()];
    let total: usize = queues.iter().map(Vec::len).sum();
    for left in (1..=total).rev() {
        let previous = turns.last().map(|turn| turn[0].0);
        let remaining = |section: usize| queues[section].len() - taken[section];
        let waiting = (0..queues.len()).filter(|&section| remaining(section) > 0);
        let urgency = |section: usize| {
            let can_wait = previous.is_none() || remaining(section) * 2 <= left;
            (Some(section) == previous, can_wait)
        };
        let next = waiting.min_by(|&one, &other| {
            let progress = |of: usize, against: usize| taken[of] * queues[against].len();
            urgency(one).cmp(&urgency(other)).then(progress(one, other).cmp(&progress(other, one)))
        });
        let section = next.expect("some turns are left");
        turns.push(queues[section][taken[section]].clone());
        taken[section] += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::book;
    use Level::{Easy, Hard};

    /// Each turn as its sections' letters, as in `AA B`.
    fn turns(keys: &str, levels: &[&[Level]], per_turn: &[usize]) -> String {
        let sections = "[[book.section]]\n".repeat(levels.len() - keys.matches("[[").count());
        let turns = book(&format!("{keys}\n{sections}")).unwrap().turns(levels, per_turn);
        let letters = |turn: &Vec<Place>| {
            String::from_iter(turn.iter().map(|&(section, _)| char::from(b'A' + section as u8)))
        };
        turns.iter().map(letters).join(" ")
    }

    #[test]
    fn sections_alternate_a_page_each_and_finish_a_level_before_the_next() {
        let levels: [&[Level]; 2] = [&[Easy, Easy, Easy, Hard, Hard], &[Easy, Easy, Hard]];
        assert_eq!(turns("arrange = 'alternate'", &levels, &[2, 1]), "AA B A B AA B");
    }

    #[test]
    fn a_long_section_is_spread_among_short_ones() {
        let levels: [&[Level]; 4] = [&[Easy], &[Easy; 3], &[Easy], &[Easy]];
        assert_eq!(turns("arrange = 'alternate'", &levels, &[]), "A B C B D B");
    }

    #[test]
    fn a_shuffled_section_keeps_its_order_when_it_alternates() {
        let keys = "arrange = 'alternate'\norder = 'shuffled'";
        assert_eq!(turns(keys, &[&[Hard, Hard], &[Easy, Easy]], &[]), "A B A B");
    }

    #[test]
    fn a_page_has_one_puzzle_of_each_section_that_has_any_left() {
        let levels: [&[Level]; 3] = [&[Easy; 3], &[Easy], &[Easy; 2]];
        assert_eq!(turns("arrange = 'together'", &levels, &[]), "ABC AC A");
    }

    #[test]
    fn a_page_has_the_puzzles_of_one_date() {
        let keys = "arrange = 'together'\n[[book.section]]\ndates = { from = 2027-01-01 }\n\
            [[book.section]]\ndates = { from = 2027-01-03 }";
        assert_eq!(turns(keys, &[&[Easy; 3], &[Easy; 2]], &[]), "A A AB B");
    }
}
