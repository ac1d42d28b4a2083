//! Sets of small numbers, with a bit for each.

use crate::SeededRng;
use crate::random::below;
use std::marker::PhantomData;

/// The indices of the set bits, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        index
    })
}

/// What a [`BitSet`] can hold: anything that is numbered.
pub trait Member: Copy + From<usize> + Into<usize> {}

impl<T: Copy + From<usize> + Into<usize>> Member for T {}

/// A set of things that are numbered below `64 * WORDS`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BitSet<T, const WORDS: usize>(pub(crate) [u64; WORDS], PhantomData<T>);

impl<T: Member, const WORDS: usize> BitSet<T, WORDS> {
    pub const NONE: Self = Self([0; WORDS], PhantomData);
    pub const CAPACITY: usize = WORDS * 64;

    pub fn one(item: T) -> Self {
        Self::from_iter([item])
    }

    /// The things that are numbered below `count`.
    pub fn first(count: usize) -> Self {
        let word = |word: usize| match count.saturating_sub(word * 64) {
            64.. => u64::MAX,
            rest => (1 << rest) - 1,
        };
        Self(std::array::from_fn(word), PhantomData)
    }

    pub fn insert(&mut self, item: T) {
        self.0[item.into() / 64] |= 1 << (item.into() % 64);
    }

    pub fn remove(&mut self, item: T) {
        self.0[item.into() / 64] &= !(1 << (item.into() % 64));
    }

    pub fn set(&mut self, item: T, is_member: bool) {
        let word = &mut self.0[item.into() / 64];
        let bit = item.into() % 64;
        *word = *word & !(1 << bit) | u64::from(is_member) << bit;
    }

    pub fn contains(&self, item: T) -> bool {
        self.0[item.into() / 64] >> (item.into() % 64) & 1 != 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Whether it has two members or more. Quicker than counting them.
    pub fn has_several(&self) -> bool {
        !self.is_empty() && self.iter().nth(1).is_some()
    }

    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = T> + Clone + use<T, WORDS> {
        let words = self.0;
        let mut at = 0;
        let mut word = words[0];
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *words.get(at)?;
            }
            let item = T::from(at * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(item)
        })
    }

    /// A member at random.
    pub fn pick(&self, rng: &mut SeededRng) -> Option<T> {
        self.iter().nth(below(self.len(), rng)?)
    }

    pub fn lowest(&self) -> Option<T> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(T::from(word * 64 + self.0[word].trailing_zeros() as usize))
    }

    /// `start`, and the members that can be reached from it by going to `neighbours`.
    pub fn flood(&self, start: T, neighbours: impl Fn(T) -> Self) -> Self {
        let mut reached = Self::NONE;
        let mut newest = Self::one(start);
        while let Some(item) = newest.lowest() {
            reached.insert(item);
            newest = (newest | (neighbours(item) & *self)) - reached;
        }
        reached
    }

    fn merge(self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| merge(self.0[at], other.0[at])), PhantomData)
    }
}

impl<T: Member, const WORDS: usize> Default for BitSet<T, WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Member, const WORDS: usize> FromIterator<T> for BitSet<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set = Self::NONE;
        items.into_iter().for_each(|item| set.insert(item));
        set
    }
}

/// Gives a set type `&`, `|` and `-`, from its `merge`.
macro_rules! set_operators {
    ($set:ty $(, $($generics:tt)*)?) => {
        impl$(<$($generics)*>)? std::ops::BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                self.merge(other, |a, b| a & b)
            }
        }
        impl$(<$($generics)*>)? std::ops::BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                self.merge(other, |a, b| a | b)
            }
        }
        impl$(<$($generics)*>)? std::ops::Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                self.merge(other, |a, b| a & !b)
            }
        }
        impl$(<$($generics)*>)? std::ops::BitAndAssign for $set {
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }
        impl$(<$($generics)*>)? std::ops::BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }
    };
}
pub(crate) use set_operators;

set_operators!(BitSet<T, WORDS>, T: Member, const WORDS: usize);
