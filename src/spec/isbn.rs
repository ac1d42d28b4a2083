//! An ISBN as people paste it.

/// The number without any `ISBN`, `ISBN-13:` or the like before it, and with a capital `X`.
pub fn tidy(text: &str) -> String {
    let text = text.trim();
    let is_labelled = text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("isbn"));
    let mut number = if is_labelled { text[4..].trim_start_matches(is_separator) } else { text };
    // The number itself may start with 10 or 13.
    let after_length = ["10", "13"].iter().find_map(|length| number.strip_prefix(length));
    if let Some(rest) = after_length.filter(|_| is_labelled)
        && (rest.trim_start().starts_with(':') || [10, 13].contains(&digits(rest).len()))
    {
        number = rest.trim_start_matches(is_separator);
    }
    let (digits, rest) =
        number.split_at(number.find(|symbol| !is_in_number(symbol)).unwrap_or(number.len()));
    digits.to_uppercase() + rest
}

/// Whether the number starts as an ISBN does, and passes its check digit.
pub fn is_sound(text: &str) -> bool {
    let digits = digits(&tidy(text));
    match digits.len() {
        10 => {
            let sum: u32 = digits.iter().zip(1..).map(|(digit, weight)| digit * weight).sum();
            !digits[..9].contains(&10) && sum.is_multiple_of(11)
        }
        13 => {
            matches!(digits[..3], [9, 7, 8 | 9])
                && !digits.contains(&10)
                && digits[12] == ean_check_digit(&digits[..12])
        }
        _ => false,
    }
}

/// Its thirteen digits, even if it was given with ten; none if it is unsound.
pub fn ean(text: &str) -> Option<String> {
    let own = Some(digits(&tidy(text))).filter(|_| is_sound(text))?;
    let mut digits =
        if own.len() == 10 { [&[9, 7, 8], &own[..9]].concat() } else { own[..12].to_vec() };
    digits.push(ean_check_digit(&digits));
    Some(digits.iter().map(u32::to_string).collect())
}

fn ean_check_digit(twelve: &[u32]) -> u32 {
    let sum: u32 =
        twelve.iter().zip([1, 3].into_iter().cycle()).map(|(digit, weight)| digit * weight).sum();
    (10 - sum % 10) % 10
}

/// The number alone, if it was typed with its thirteen digits in their five groups.
pub fn hyphenated(text: &str) -> Option<String> {
    let groups: Vec<&str> = text
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter(|group| !group.is_empty())
        .collect();
    let ean = ean(text)?;
    groups.windows(5).find(|five| five.concat() == ean).map(|five| five.join("-"))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "-‐‑–:".contains(symbol)
}

fn is_in_number(symbol: char) -> bool {
    symbol.is_ascii_digit()
        || matches!(symbol, 'x' | 'X')
        || (is_separator(symbol) && symbol != ':')
}

/// The digits of the number, with 10 for X. Words such as `Paperback:` may stand around it.
fn digits(text: &str) -> Vec<u32> {
    let after_label = text.rsplit(':').next().unwrap_or(text);
    let number = after_label.chars().skip_while(|symbol| !symbol.is_ascii_digit());
    let number =
        number.take_while(|&symbol| is_in_number(symbol)).filter(|&symbol| !is_separator(symbol));
    number.map(|symbol| symbol.to_digit(10).unwrap_or(10)).collect()
}
