//! Text with `{placeholders}`.

use std::fmt::Display;

/// The names of a template's placeholders.
pub fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// A template's own text, and what `show` makes of the values between. Other braces stay as they are.
pub fn segments<'a, V, T: From<&'a str>>(
    template: &'a str,
    values: &[(&str, V)],
    show: impl Fn(&V) -> T,
) -> Vec<T> {
    let mut parts = template.split('{');
    let mut segments = Vec::from_iter(parts.next().map(T::from));
    for part in parts {
        let placeholder = part.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some([show(value), rest.into()])
        });
        segments.extend(placeholder.unwrap_or_else(|| ["{".into(), part.into()]));
    }
    segments
}

/// A template with the placeholders that `values` name filled in.
pub fn filled(template: &str, values: &[(&str, &dyn Display)]) -> String {
    segments(template, values, ToString::to_string).concat()
}
