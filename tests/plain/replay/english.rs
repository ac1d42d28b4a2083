//! Taking English sentences, lists and sums apart.

/// What stands for each `{}` of `pattern` in `text`.
pub fn parts<'t, const N: usize>(text: &'t str, pattern: &str) -> Option<[&'t str; N]> {
    let mut pieces = pattern.split("{}");
    let mut rest = text.strip_prefix(pieces.next()?)?;
    let mut found = vec![];
    for piece in pieces {
        let (part, after) = if piece.is_empty() { (rest, "") } else { rest.split_once(piece)? };
        found.push(part);
        rest = after;
    }
    found.try_into().ok().filter(|_| rest.is_empty())
}

pub fn items(list: &str) -> Vec<&str> {
    list.split(", ")
        .flat_map(|item| item.split(" and "))
        .flat_map(|item| item.split(" or "))
        .collect()
}

pub fn digit(text: &str) -> usize {
    text.parse().unwrap_or_else(|_| panic!("{text} is no digit"))
}

pub fn bits(digits: &str) -> u32 {
    items(digits).into_iter().fold(0, |all, each| all | 1 << digit(each))
}

/// The terms of `a + b − c`, each with its sign.
pub fn terms(expression: &str) -> Vec<(String, i32)> {
    let marked = format!(" + {expression}")
        .replace(" + − ", " − ")
        .replace(" + ", "|+")
        .replace(" − ", "|-");
    marked
        .split('|')
        .skip(1)
        .map(|term| (term[1..].into(), if term.starts_with('-') { -1 } else { 1 }))
        .collect()
}

pub fn value(expression: &str) -> i32 {
    let product = |term: &str| {
        term.split(" × ")
            .map(|factor| factor.replace('−', "-").parse::<i32>().unwrap())
            .product::<i32>()
    };
    terms(expression).iter().map(|(term, sign)| product(term) * sign).sum()
}
