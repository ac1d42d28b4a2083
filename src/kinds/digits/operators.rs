//! The signs of the four operations, in a record and on a page.

use puzzlebook_logic::Operator;

/// The signs that stand for each operation. A record has the first, and a page the second.
pub const SIGNS: [(Operator, &[char]); 4] = [
    (Operator::Add, &['+', '+']),
    (Operator::Subtract, &['-', '−', '–']),
    (Operator::Multiply, &['*', '×', 'x', 'X']),
    (Operator::Divide, &['/', '÷', ':']),
];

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
