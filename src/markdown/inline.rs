//! The words of a paragraph, a heading or a cell, with their marks.

use super::embedded;
use super::tree::Element;
use crate::draw::Emphasis;
use crate::text::{Fragment, Inline, Marks, Words};
use std::ops::Range;

/// Only an address with one of these schemes becomes a link in the PDF.
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];
/// An export links its pages and its tables to each other as files, which a reader does not have.
const EXPORTED_FILES: [&str; 2] = [".md", ".csv"];
/// Notion links to the pages that were not exported by their addresses in the author's own workspace.
const WORKSPACE: &str = "https://www.notion.so/";

/// What the elements around some nodes do to them.
#[derive(Clone, Default)]
pub struct Inherited {
    pub marks: Marks,
    /// They lie in a list, a quotation or the like, where no chapter can start.
    pub is_nested: bool,
}

impl Inherited {
    pub fn nested(&self) -> Self {
        Self { is_nested: true, ..self.clone() }
    }

    /// What the nodes inside `element` inherit.
    pub fn within(&self, element: &Element) -> Self {
        let mut inner = self.clone();
        let marks = &mut inner.marks;
        let is_italic = matches!(marks.emphasis, Some(Emphasis::Italic | Emphasis::BoldItalic));
        let is_bold = matches!(marks.emphasis, Some(Emphasis::Bold | Emphasis::BoldItalic));
        match element {
            Element::Italic => marks.emphasis = Emphasis::of(true, is_bold),
            Element::Bold => marks.emphasis = Emphasis::of(is_italic, true),
            Element::Struck => marks.is_struck = true,
            Element::InlineCode => marks.is_code = true,
            Element::Script(script) => marks.script = Some(*script),
            Element::Link(to) => {
                let is_web = SCHEMES.iter().any(|scheme| to.starts_with(scheme));
                marks.address = (is_web && !to.starts_with(WORKSPACE)).then(|| to.as_str().into());
            }
            _ => {}
        }
        inner
    }
}

/// Paper cannot be clicked, so an address is printed after its `words` unless they show it.
pub fn printed_address(address: &str, words: &str) -> Option<String> {
    let shown = bare(address);
    let file = address.split('#').next().unwrap_or("");
    let is_exported = !file.contains(':') && EXPORTED_FILES.iter().any(|end| file.ends_with(end));
    let is_within_book = file.is_empty() || is_exported || embedded::is_embedded(address);
    if is_within_book || address.starts_with(WORKSPACE) || shown.is_empty() || bare(words) == shown
    {
        return None;
    }
    Some(if words.is_empty() { shown.into() } else { format!(" ({shown})") })
}

/// An address as a reader would type it.
fn bare(address: &str) -> &str {
    let rest = SCHEMES.iter().find_map(|scheme| address.strip_prefix(scheme));
    rest.unwrap_or(address).trim_end_matches('/')
}

struct MarkedRun {
    text: String,
    marks: Marks,
    /// Its quotes stay straight.
    is_literal: bool,
}

/// The words so far of a paragraph.
#[derive(Default)]
pub struct Paragraph {
    runs: Vec<MarkedRun>,
    span: Option<Range<usize>>,
}

impl Paragraph {
    pub fn push(&mut self, text: &str, marks: &Marks, is_literal: bool, span: &Range<usize>) {
        let starts_line = self.runs.last().is_none_or(|last| last.text.ends_with('\n'));
        let text = if starts_line { text.trim_start_matches(' ') } else { text };
        if text.is_empty() {
            return;
        }
        let is_literal = is_literal || marks.is_code;
        match self.runs.last_mut() {
            Some(last) if last.marks == *marks && last.is_literal == is_literal => {
                last.text += text
            }
            _ => self.runs.push(MarkedRun { text: text.into(), marks: marks.clone(), is_literal }),
        }
        let so_far = self.span.get_or_insert(span.clone());
        so_far.end = so_far.end.max(span.end);
    }

    pub fn push_space(&mut self, marks: &Marks, span: &Range<usize>) {
        if !self.runs.last().is_some_and(|last| last.text.ends_with(' ')) {
            self.push(" ", marks, false, span);
        }
    }

    pub fn push_line_break(&mut self, marks: &Marks, span: &Range<usize>) {
        self.trim_end(&[' ']);
        if !self.runs.is_empty() {
            self.push("\n", marks, false, span);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn ends_with_footnote(&self) -> bool {
        self.runs.last().is_some_and(|last| last.marks.footnote.is_some())
    }

    fn trim_end(&mut self, unwanted: &[char]) {
        while let Some(last) = self.runs.last_mut() {
            last.text.truncate(last.text.trim_end_matches(unwanted).len());
            if !last.text.is_empty() {
                return;
            }
            self.runs.pop();
        }
    }

    /// Its runs with their quotes curled, and its span; none if it is blank.
    pub fn finish(mut self, words: &Words) -> Option<(Vec<Inline>, Range<usize>)> {
        self.trim_end(&[' ', '\n']);
        for run in self.runs.iter_mut().filter(|run| !run.is_literal) {
            run.text = with_emoji(&run.text);
        }
        let fragments = self.runs.iter().map(|run| match run.marks.footnote {
            // A quote beside a footnote's mark belongs to the word before it, and is no inch.
            Some(_) => Fragment { text: "", is_literal: true },
            None => Fragment { text: &run.text, is_literal: run.is_literal },
        });
        let curled = words.curled_fragments(&fragments.collect::<Vec<_>>());
        let mut runs = vec![];
        for (run, curled) in self.runs.into_iter().zip(curled) {
            let text = if run.marks.footnote.is_some() { run.text } else { curled };
            match runs.last_mut() {
                // Kerning needs a sentence whole.
                Some(Inline::Marked(last, marks)) if *marks == run.marks => *last += &text,
                _ => runs.push(Inline::Marked(text, run.marks)),
            }
        }
        Some((runs, self.span?)).filter(|(runs, _)| !runs.is_empty())
    }
}

/// `text` with emoji in place of GitHub's names for them, as `:star:`. `10:100:1` names none.
fn with_emoji(text: &str) -> String {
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
