//! HTML as tokens. What only looks like a tag, such as `<your name here>`, is text.

use super::rewritten::Offsets;
use super::tags::{BLOCKS, FLAGS, NEVER_WORDS, is_among};
use html5gum::{DefaultEmitter, StartTag, Token as Raw};
use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::ops::Range;

/// The starts of what a browser passes over as it does a comment. `<?why?>` is not among them.
const UNPRINTED: [&str; 5] = ["<!--", "<![", "<?xml", "<?php", "<!doctype"];

pub enum HtmlToken {
    Start(HtmlTag),
    End(String),
    /// It starts with something other than a space.
    Text(String),
    Space(String),
    Comment,
}

pub struct HtmlTag {
    /// In small letters.
    pub name: String,
    attributes: HashMap<String, String>,
    /// It ends in `/>`.
    pub is_empty: bool,
    /// The file has an end tag of this name.
    pub has_end: bool,
}

impl HtmlTag {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(|value| value.trim())
    }

    /// The value of a property in its `style`.
    pub fn style(&self, property: &str) -> Option<&str> {
        let mut settings =
            self.attribute("style")?.split(';').filter_map(|own| own.split_once(':'));
        let (_, value) = settings.rfind(|(own, _)| own.trim().eq_ignore_ascii_case(property))?;
        value.split_whitespace().next()
    }

    fn is_markup(&self) -> bool {
        let has_value = self.attributes.values().any(|value| !value.is_empty());
        let is_word =
            |(name, value): (&String, &String)| value.is_empty() && !is_among(name, FLAGS);
        let has_words = self.attributes.iter().any(is_word);
        if self.has_end || is_among(&self.name, NEVER_WORDS) {
            return has_value || !has_words;
        }
        let is_name = self.name.chars().all(|own| own.is_ascii_alphanumeric() || own == '-');
        is_name && (has_value || self.is_empty) && !has_words
    }
}

#[derive(Default)]
pub struct Tokeniser {
    /// The names that have an end tag somewhere in the file.
    ended: HashSet<String>,
    /// The names that follow a `<` somewhere in the file.
    started: HashSet<String>,
    /// The lines so far of the block that is open, without the signs of any list or quotation.
    block: String,
    offsets: Offsets,
}

impl Tokeniser {
    pub fn new(file: &str) -> Self {
        let name = |rest: &str| {
            let mut pieces = rest.split(|own: char| own.is_whitespace() || "/>".contains(own));
            pieces.next().unwrap_or_default().to_ascii_lowercase()
        };
        let tags = || file.split('<').skip(1);
        let ended = tags().filter_map(|rest| rest.strip_prefix('/')).map(name).collect();
        Self { ended, started: tags().map(name).collect(), ..Self::default() }
    }

    pub fn add_line(&mut self, line: &str, start: usize) {
        self.offsets.add_piece(self.block.len(), start);
        self.block += line;
    }

    /// Each token of the lines that have been added, with its span in the file.
    pub fn end_block(&mut self) -> Vec<(HtmlToken, Range<usize>)> {
        let (html, offsets) = (take(&mut self.block), take(&mut self.offsets));
        let in_file = |span: Range<usize>| {
            offsets.old(span.start)..offsets.old(span.end.max(span.start + 1) - 1) + 1
        };
        self.tokens(&html).into_iter().map(|(token, span)| (token, in_file(span))).collect()
    }

    /// Each token, with its span in `html`.
    pub fn tokens(&self, html: &str) -> Vec<(HtmlToken, Range<usize>)> {
        let mut tokens = vec![];
        let mut end = 0;
        let emitter = DefaultEmitter::<usize>::new_with_span();
        for raw in html5gum::Tokenizer::new_with_emitter(html, emitter).flatten() {
            let (token, span) = match raw {
                Raw::String(text) => (Some(HtmlToken::Text(string(&text.value))), text.span),
                Raw::StartTag(tag) => (self.start(&tag), tag.span),
                Raw::EndTag(tag) => (self.end(string(&tag.name)), tag.span),
                Raw::Comment(comment) => (None, comment.span),
                Raw::Doctype(doctype) => (None, doctype.span),
                Raw::ProcessingInstruction(instruction) => (None, instruction.span),
                Raw::Error(_) => continue,
            };
            // Each token runs on from the last, so that nothing falls between two.
            let span = end..html.ceil_char_boundary(span.end).max(end);
            end = span.end;
            let typed = &html[span.clone()];
            match token.unwrap_or_else(|| text_or_comment(typed)) {
                HtmlToken::Text(text) => add_text(&mut tokens, &text, typed, span),
                token => tokens.push((token, span)),
            }
        }
        // The tokeniser drops a last `<` and letter that no `>` follows.
        add_text(&mut tokens, &html[end..], &html[end..], end..html.len());
        tokens
    }

    fn start(&self, tag: &StartTag<usize>) -> Option<HtmlToken> {
        let name = string(&tag.name);
        let attributes = tag.attributes.iter().map(|(name, own)| (string(name), string(own)));
        let tag = HtmlTag {
            attributes: attributes.collect(),
            is_empty: tag.self_closing,
            has_end: self.ended.contains(&name),
            name,
        };
        tag.is_markup().then_some(HtmlToken::Start(tag))
    }

    fn end(&self, name: String) -> Option<HtmlToken> {
        let is_known = is_among(&name, NEVER_WORDS) || is_among(&name, BLOCKS);
        (is_known || self.started.contains(&name)).then_some(HtmlToken::End(name))
    }
}

fn string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

fn text_or_comment(typed: &str) -> HtmlToken {
    let small = typed.to_ascii_lowercase();
    let is_comment = UNPRINTED.iter().any(|start| small.starts_with(start));
    if is_comment { HtmlToken::Comment } else { HtmlToken::Text(typed.into()) }
}

/// Adds `text`, which is `typed` with its entities decoded, apart from the spaces that start it.
fn add_text(
    tokens: &mut Vec<(HtmlToken, Range<usize>)>,
    text: &str,
    typed: &str,
    span: Range<usize>,
) {
    let spaces = &typed[..typed.len() - typed.trim_ascii_start().len()];
    let start = span.start + spaces.len();
    if !spaces.is_empty() {
        tokens.push((HtmlToken::Space(spaces.into()), span.start..start));
    }
    if start < span.end {
        let words = text.strip_prefix(spaces).unwrap_or(text);
        tokens.push((HtmlToken::Text(words.into()), start..span.end));
    }
}
