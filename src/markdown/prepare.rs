//! Rewriting a file's text so that the parser reads it as its writer meant it.

use super::embedded::DataUrls;
use super::html::{HtmlToken, Tokeniser};
use super::rewritten::{Rewritten, TextEdit, is_escaped};
use super::tags::{BLOCKS, ONLY_HTML, is_among};
use super::{comments, parser};
use crate::error::{Result, Source};
use crate::world::Limit;
use pulldown_cmark::{Event, MetadataBlockKind, Options, Parser, Tag, TagEnd};
use std::ops::Range;
use std::sync::Arc;

/// More signs of lists and quotations than this before a block are far past the limit on nesting.
const LONGEST_INDENT: usize = 100;

pub fn prepared(source: &Arc<Source>) -> Result<(Rewritten, DataUrls)> {
    let embedded = DataUrls::find(&source.text);
    let mut page = Rewritten::new(source);
    page.edit(embedded.stand_ins());
    let checked = Limit::MARKDOWN_TEXT.check(source.name.as_ref(), page.text.len() as u64);
    checked.map_err(|error| error.hint("split it into several files"))?;
    page.edit(vec![TextEdit::removal(0..front_matter_length(&page.text))]);
    comments::remove(&mut page)?;
    page.edit(markdown_in_html(&page.text));
    page.edit(heading_anchors(&page.text));
    page.edit(loose_bold(&page.text));
    Ok((page, embedded))
}

/// How many bytes other tools' settings take at the start: YAML between `---`, or TOML between `+++`.
fn front_matter_length(text: &str) -> usize {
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

/// Removes each `{#anchor}` or `{.class}` that ends a heading. The parser's own option would also
/// take the `{1, 2, 3}` from the end of one.
fn heading_anchors(text: &str) -> Vec<TextEdit> {
    let anchor = |heading: Range<usize>| {
        let line = text[heading.clone()].lines().next()?.trim_end_matches(['#', ' ', '\t']);
        let (before, inside) = line.strip_suffix('}')?.rsplit_once('{')?;
        let mut settings = inside.trim_start_matches(':').split_whitespace().peekable();
        let is_anchor = settings.peek()?.starts_with(['#', '.', '-'])
            && settings.all(|own| own.starts_with(['#', '.']) || own.contains('=') || own == "-")
            && !is_escaped(line, before.len());
        is_anchor
            .then(|| TextEdit::removal(heading.start + before.len()..heading.start + line.len()))
    };
    let headings = parser(text).into_offset_iter().filter_map(|(event, span)| {
        matches!(event, Event::Start(Tag::Heading { .. })).then_some(span)
    });
    headings.filter_map(anchor).collect()
}

/// Notion writes `**Note: **this` and `**Note:**this`, whose stars Markdown's rules leave as text.
/// HTML's tags for bold have no such rules.
fn loose_bold(text: &str) -> Vec<TextEdit> {
    if !text.contains("**") {
        return vec![];
    }
    let mut edits = vec![];
    let mut opening: Option<usize> = None;
    let mut is_in_code = false;
    for (event, span) in parser(text).into_offset_iter() {
        match event {
            // The parser hands over each star that it could not pair as a text of its own.
            Event::Text(star) if &*star == "*" && !is_in_code => {
                let (before, rest) = text.split_at(span.start);
                let Some(after) = rest.strip_prefix("**") else { continue };
                if before.ends_with(['*', '\\']) || after.starts_with('*') {
                    continue;
                }
                if let Some(start) = opening.take() {
                    edits.push(TextEdit { span: start..start + 2, text: "<b>".into() });
                    edits.push(TextEdit { span: span.start..span.start + 2, text: "</b>".into() });
                } else if !after.starts_with(char::is_whitespace) {
                    opening = Some(span.start);
                }
            }
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::End(TagEnd::Emphasis | TagEnd::Strikethrough | TagEnd::Link) => {}
            Event::End(_) | Event::SoftBreak | Event::Start(Tag::List(_)) => {
                (opening, is_in_code) = (None, false)
            }
            _ => {}
        }
    }
    edits
}

/// The parser takes all that follows a line of HTML for HTML, up to a blank line. Notion and most
/// people write Markdown there, so a blank line is put before it.
fn markdown_in_html(text: &str) -> Vec<TextEdit> {
    let mut tokeniser = Tokeniser::new(text);
    let mut edits = vec![];
    for (event, span) in parser(text).into_offset_iter() {
        match event {
            Event::Html(line) => tokeniser.add_line(&line, span.start),
            Event::End(TagEnd::HtmlBlock) => {
                edits.extend(openings(text, span.start, &tokeniser.end_block()));
            }
            _ => {}
        }
    }
    edits
}

/// The edits for one block of HTML, which starts at `start`.
fn openings(text: &str, start: usize, tokens: &[(HtmlToken, Range<usize>)]) -> Vec<TextEdit> {
    let signs = text[..start].chars().rev().take_while(|&sign| sign != '\n').take(LONGEST_INDENT);
    let indent = signs.map(|sign| if sign == '>' || sign == '\t' { sign } else { ' ' });
    let indent: String = indent.collect::<Vec<_>>().into_iter().rev().collect();
    let mut edits = vec![];
    // How many elements are open whose text is never Markdown.
    let mut strict = 0usize;
    let mut last_tag_end = None;
    let mut is_in_html = true;
    for (token, span) in tokens {
        let name = match token {
            HtmlToken::Start(tag) => &tag.name,
            HtmlToken::End(name) => name,
            HtmlToken::Text(_) if is_in_html && strict == 0 => {
                let first = span.start;
                edits.push(match last_tag_end {
                    Some(end) => {
                        TextEdit { span: end..first, text: format!("\n{indent}\n{indent}") }
                    }
                    // The parser took words in brackets, such as `<your name>`, for a tag.
                    None if text[first..].starts_with('<') => {
                        TextEdit { span: first..first, text: "\\".into() }
                    }
                    None => continue,
                });
                is_in_html = false;
                continue;
            }
            HtmlToken::Text(_) | HtmlToken::Space(_) => continue,
            HtmlToken::Comment => "",
        };
        if is_among(name, ONLY_HTML) {
            let is_start = matches!(token, HtmlToken::Start(_));
            strict = if is_start { strict + 1 } else { strict.saturating_sub(1) };
        }
        let is_in_code = text[..span.start].ends_with('`');
        is_in_html |= is_among(name, BLOCKS) && !is_in_code;
        last_tag_end = Some(span.end);
    }
    edits
}
