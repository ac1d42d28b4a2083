//! The settings with which other tools start a file: YAML between `---`, or TOML between `+++`.

use pulldown_cmark::{Event, MetadataBlockKind, Options, Parser, Tag};

/// How many bytes they take at the start of `text`.
pub fn length(text: &str) -> usize {
    let rest = text.trim_start();
    if !rest.starts_with(['-', '+']) {
        return 0;
    }
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    match Parser::new_ext(rest, options).into_offset_iter().next() {
        Some((Event::Start(Tag::MetadataBlock(kind)), span))
            if kind == MetadataBlockKind::PlusesStyle || is_yaml(&rest[span.clone()]) =>
        {
            text.len() - rest.len() + span.end
        }
        _ => 0,
    }
}

/// Two page breaks with text between them look the same, but that text starts with no key.
fn is_yaml(block: &str) -> bool {
    let is_in_key = |symbol: char| symbol.is_alphanumeric() || "-_.\"' ".contains(symbol);
    let first = block.lines().skip(1).find(|line| !line.starts_with('#'));
    let key = first.and_then(|line| Some(line.split_once(':')?.0));
    key.is_some_and(|key| !key.is_empty() && key.chars().all(is_in_key))
}
