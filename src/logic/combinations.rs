//! The sets of different digits from 1 to 9 that add up to each total.

use crate::Digits;
use std::sync::LazyLock;

/// The total of all nine digits.
pub const LARGEST_TOTAL: u32 = 45;

/// By the number of digits, and then by the total.
static TABLE: LazyLock<Vec<Vec<Vec<Digits>>>> = LazyLock::new(|| {
    let mut table = vec![vec![vec![]; LARGEST_TOTAL as usize + 1]; 10];
    for set in (0..=Digits::up_to(9).0).map(Digits) {
        table[set.len()][set.iter().map(usize::from).sum::<usize>()].push(set);
    }
    for sets in table.iter_mut().flatten() {
        sets.sort_by(|one: &Digits, other| one.iter().cmp(other.iter()));
    }
    table
});

/// The sets of `count` digits that make `total`, those with the smallest digits first.
#[inline]
pub fn making(total: i32, count: usize) -> &'static [Digits] {
    let sets = TABLE.get(count).and_then(|by_total| by_total.get(usize::try_from(total).ok()?));
    sets.map_or(&[], Vec::as_slice)
}

/// The sets of `count` digits, all from `free`, that make `total`.
#[inline]
pub fn from(free: Digits, total: i32, count: usize) -> impl Iterator<Item = Digits> + Clone {
    making(total, count).iter().copied().filter(move |&set| (set - free).is_empty())
}
