//! Text with `{placeholders}`.

use std::fmt::Display;

/// A stretch of a template's own text, or the value of one of its placeholders.
pub enum TemplatePart<'a, T> {
    Text(&'a str),
    Value(&'a T),
}

/// The names of a template's placeholders.
pub fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// A template cut at the placeholders that `values` name. Other braces stay as they are.
pub fn segments<'a, T>(template: &'a str, values: &'a [(&str, T)]) -> Vec<TemplatePart<'a, T>> {
    let mut parts = template.split('{');
    let mut segments = Vec::from_iter(parts.next().map(TemplatePart::Text));
    for part in parts {
        let placeholder = part.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some([TemplatePart::Value(value), TemplatePart::Text(rest)])
        });
        segments.extend(placeholder.unwrap_or([TemplatePart::Text("{"), TemplatePart::Text(part)]));
    }
    segments
}

/// A template with the placeholders that `values` name filled in.
pub fn filled(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let text = |segment: TemplatePart<&dyn Display>| match segment {
        TemplatePart::Text(text) => text.to_owned(),
        TemplatePart::Value(value) => value.to_string(),
    };
    segments(template, values).into_iter().map(text).collect()
}
