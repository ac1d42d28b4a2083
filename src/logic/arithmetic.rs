//! Cages whose digits make a result by one operation.

use crate::{Cell, Digit, Digits};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    Add,
    /// The smaller of two digits from the larger.
    Subtract,
    Multiply,
    /// The larger of two digits by the smaller.
    Divide,
    /// The result is the digit of a lone cell.
    Equal,
}

impl Operator {
    pub const ALL: [Operator; 5] =
        [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Equal];

    /// Whether it adds or multiplies, which any number of digits can do in any order.
    pub fn takes_many(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// Whether it can stand in a cage of this many cells.
    pub fn suits(self, cells: usize) -> bool {
        match self {
            Self::Add | Self::Multiply => cells >= 2,
            Self::Subtract | Self::Divide => cells == 2,
            Self::Equal => cells == 1,
        }
    }

    /// The digits that can end a cage with this `result`. `rest` is what the other cells leave of a
    /// sum or a product; in any other cage of two, it is the other digit.
    #[inline]
    pub(crate) fn last_digits(self, result: u32, rest: u32) -> Digits {
        let digit = |value: u32| {
            if (1..=9).contains(&value) { Digits::one(value as Digit) } else { Digits::NONE }
        };
        match self {
            Self::Add | Self::Multiply | Self::Equal => digit(rest),
            Self::Subtract => {
                digit(rest.saturating_add(result)) | digit(rest.saturating_sub(result))
            }
            Self::Divide if rest.is_multiple_of(result) => {
                digit(rest * result) | digit(rest / result)
            }
            Self::Divide => digit(rest.saturating_mul(result)),
        }
    }

    /// The `rest` for [`Self::last_digits`] once one more cell holds `digit`; none if it cannot.
    #[inline]
    pub(crate) fn rest_after(self, rest: u32, digit: Digit) -> Option<u32> {
        let value = u32::from(digit);
        match self {
            Self::Add => (value < rest).then(|| rest - value),
            Self::Multiply => rest.is_multiple_of(value).then(|| rest / value),
            _ => Some(value),
        }
    }

    /// The result of the operation on `digits`; none if they do not divide exactly.
    #[inline]
    pub fn result(self, digits: impl IntoIterator<Item = Digit>) -> Option<u32> {
        let mut digits = digits.into_iter().map(u32::from);
        match self {
            Self::Add | Self::Equal => Some(digits.sum()),
            Self::Multiply => Some(digits.product()),
            Self::Subtract => Some(digits.next()?.abs_diff(digits.next()?)),
            Self::Divide => {
                let (one, other) = (digits.next()?, digits.next()?);
                let (larger, smaller) = (one.max(other), one.min(other));
                larger.is_multiple_of(smaller).then_some(larger / smaller)
            }
        }
    }
}

/// A cage with its printed clue. It is no group: digits may repeat in it.
#[derive(Debug, Clone, PartialEq)]
pub struct Calculation {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub operator: Operator,
    pub result: u32,
}

impl Calculation {
    /// The largest cage whose product cannot overflow.
    pub const MOST_CELLS: usize = 10;
}
