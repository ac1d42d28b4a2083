//! Counts the ways to fit the words, by plain backtracking. The maker uses none of this.

use super::super::help::EMPTY;
use super::super::interlock::{Interlock, Slot};
use crate::kinds::{Budget, Exhausted};

const WORK: u64 = 50_000_000;

/// The filled grids, up to two of them.
pub fn solutions(grid: &Interlock) -> Result<Vec<Vec<char>>, Exhausted> {
    let words = Vec::from_iter(grid.contents.words.iter().map(|word| &word.letters[..]));
    let mut search = Search { found: vec![], budget: Budget::new(WORK) };
    if words.len() == grid.slots.len() && !grid.has_a_stray_cell() {
        search.fill(&grid.cells, &Vec::from_iter(&grid.slots), &words)?;
    }
    Ok(search.found)
}

struct Search {
    found: Vec<Vec<char>>,
    budget: Budget,
}

impl Search {
    fn fill(
        &mut self,
        cells: &[char],
        slots: &[&Slot],
        words: &[&[char]],
    ) -> Result<(), Exhausted> {
        self.budget.spend(slots.len() * words.len() / 8 + 1)?;
        let fitting = |slot: &Slot| {
            let fits = |&index: &usize| {
                let word = words[index];
                word.len() == slot.cells.len()
                    && slot
                        .cells
                        .iter()
                        .zip(word)
                        .all(|(&at, &own)| [EMPTY, own].contains(&cells[at]))
                    && !words[..index].contains(&word)
            };
            Vec::from_iter((0..words.len()).filter(fits))
        };
        // The slot with the fewest words to try keeps the search narrow.
        let choices = slots.iter().map(|slot| fitting(slot)).enumerate();
        let Some((place, choices)) = choices.min_by_key(|(_, choices)| choices.len()) else {
            self.found.push(cells.to_vec());
            return Ok(());
        };
        let other_slots = [&slots[..place], &slots[place + 1..]].concat();
        for index in choices {
            if self.found.len() > 1 {
                break;
            }
            let mut next = cells.to_vec();
            slots[place].cells.iter().zip(words[index]).for_each(|(&at, &own)| next[at] = own);
            self.fill(&next, &other_slots, &[&words[..index], &words[index + 1..]].concat())?;
        }
        Ok(())
    }
}
