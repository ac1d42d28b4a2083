//! The operations that a section's cages may use.

use puzzlebook_logic::Operator;

/// The signs that stand for each operation. A record has the first, and a page the second.
const SIGNS: [(Operator, &[char]); 4] = [
    (Operator::Add, &['+', '+']),
    (Operator::Subtract, &['-', '−', '–']),
    (Operator::Multiply, &['*', '×', 'x', 'X']),
    (Operator::Divide, &['/', '÷', ':']),
];

/// Some of the four operations, in the order of `+-*/`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Operators([bool; 4]);

impl Operators {
    pub const ALL: Operators = Operators([true; 4]);

    /// None unless `text` has signs, and nothing else but spaces and commas.
    pub fn parse(text: &str) -> Option<Self> {
        let mut wanted = [false; 4];
        for sign in text.chars().filter(|&sign| !sign.is_whitespace() && sign != ',') {
            wanted[SIGNS.iter().position(|(_, signs)| signs.contains(&sign))?] = true;
        }
        wanted.contains(&true).then_some(Self(wanted))
    }

    /// Every sign that [`Operators::parse`] takes.
    pub fn signs() -> impl Iterator<Item = char> {
        SIGNS.iter().flat_map(|(_, signs)| signs.iter().copied())
    }

    pub fn iter(self) -> impl Iterator<Item = Operator> {
        SIGNS.iter().zip(self.0).filter_map(|(&(operator, _), is_in)| is_in.then_some(operator))
    }

    /// Too few neighbours divide for division to fill a grid alone.
    pub fn can_fill_a_grid(self) -> bool {
        self.iter().any(|operator| operator != Operator::Divide)
    }
}

/// The operation that a sign stands for; `=` for a lone cell.
pub fn operator_of(sign: &str) -> Option<Operator> {
    let mut letters = sign.chars();
    match (letters.next()?, letters.next()) {
        ('=', None) => Some(Operator::Equal),
        (sign, None) => SIGNS.iter().find(|(_, signs)| signs.contains(&sign)).map(|known| known.0),
        _ => None,
    }
}

fn signs_of(operator: Operator) -> Option<&'static [char]> {
    SIGNS.iter().find(|(known, _)| *known == operator).map(|&(_, signs)| signs)
}

/// Its sign in a record.
pub fn typed_sign(operator: Operator) -> char {
    signs_of(operator).map_or('=', |signs| signs[0])
}

/// Its sign on a page. A lone cell has none.
pub fn printed_sign(operator: Operator) -> String {
    signs_of(operator).map(|signs| signs[1].into()).unwrap_or_default()
}

impl std::fmt::Display for Operators {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.iter().map(typed_sign).collect::<String>())
    }
}
