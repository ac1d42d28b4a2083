//! Steering where lines break.

/// Keeps the characters on either side of it on one line, and prints as nothing.
pub const WORD_JOINER: char = '\u{2060}';

/// `text`, made to break only at a space, and not at one that follows a hyphen.
pub fn with_safe_breaks(text: &str) -> String {
    let mut joined = String::new();
    let mut before = [' '; 2];
    for symbol in text.chars() {
        if (before[1] != ' ' && symbol != ' ') || before == ['-', ' '] {
            joined.push(WORD_JOINER);
        }
        joined.push(symbol);
        before = [before[1], symbol];
    }
    joined
}
