//! Emoji by their names, as GitHub has them: `:star:`.

/// `text` with each name replaced by its emoji. The colons in `10:100:1` name none.
pub fn expanded(text: &str) -> String {
    let mut expanded = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(':') {
        expanded += before;
        let named = after.split_once(':').filter(|(_, following)| {
            !before.ends_with(char::is_alphanumeric)
                && !following.starts_with(char::is_alphanumeric)
        });
        let emoji = named.and_then(|(name, following)| {
            Some((emojis::get_by_shortcode(name)?.as_str(), following))
        });
        let (sign, following) = emoji.unwrap_or((":", after));
        expanded += sign;
        rest = following;
    }
    expanded + rest
}
