//! The words of a paragraph, a heading or a cell: their emphasis, their links and their pictures.

use super::Reader;
use crate::content::{Block, Role, Text};
use crate::draw::Emphasis;
use crate::error::Result;
use crate::text::{Inline, Marks};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use std::ops::Range;
use std::sync::Arc;

/// No other sort of address is made a link in the PDF.
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];
/// Lines that other tools take for a page break.
const PAGE_BREAKS: [&str; 2] = ["\\pagebreak", "\\newpage"];

pub fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => {
            matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. })
        }
        Event::End(tag) => matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link),
        _ => *event != Event::Rule,
    }
}

/// The words so far, and what applies to the next ones.
#[derive(Default)]
struct Paragraph {
    runs: Vec<Inline>,
    span: Option<Range<usize>>,
    italics: usize,
    bolds: usize,
    /// The open link's address, and its words so far.
    link: Option<(Arc<str>, String)>,
}

impl Paragraph {
    fn push(&mut self, text: &str, is_code: bool) {
        let emphasis = Emphasis::of(self.italics > 0, self.bolds > 0);
        let mut address = None;
        if let Some((target, words)) = &mut self.link {
            *words += text;
            address =
                SCHEMES.iter().any(|scheme| target.starts_with(scheme)).then(|| target.clone());
        }
        let marks = Marks { emphasis, is_code, address };
        // The parser hands over a sentence in pieces, and kerning needs it whole.
        match self.runs.last_mut() {
            Some(Inline::Marked(last, same)) if *same == marks => *last += text,
            _ => self.runs.push(Inline::Marked(text.into(), marks)),
        }
    }

    /// Paper cannot be clicked, so an address is printed after its words unless they show it.
    fn end_link(&mut self) {
        let Some((address, words)) = self.link.clone() else { return };
        let shown = bare(&address);
        if !shown.is_empty() && !shown.starts_with('#') && bare(&words) != shown {
            let shown = if words.is_empty() { shown.into() } else { format!(" ({shown})") };
            self.push(&shown, false);
        }
        self.link = None;
    }

    /// Ends the paragraph; none if it is blank.
    fn take(&mut self, reader: &Reader) -> Option<Text> {
        let mut runs = std::mem::take(&mut self.runs);
        let origin = reader.origin(self.span.take()?);
        if let Some(Inline::Marked(first, _)) = runs.first_mut() {
            *first = first.trim_start_matches([' ', '\n']).into();
        }
        runs.retain(|run| !matches!(run, Inline::Marked(text, _) if text.is_empty()));
        (!runs.is_empty()).then(|| Text::of_runs(Role::Body, runs).at(&origin))
    }
}

/// An address as a reader would type it.
fn bare(address: &str) -> &str {
    let rest = SCHEMES.iter().find_map(|scheme| address.strip_prefix(scheme));
    rest.unwrap_or(address).trim_end_matches('/')
}

impl Reader<'_> {
    /// The words that come next. Pictures among them stand apart, and end a paragraph.
    pub(super) fn paragraph(&mut self) -> Result<Vec<Block>> {
        let mut blocks = vec![];
        let mut words = Paragraph::default();
        // Where the last picture's width ends, which is no part of the text.
        let mut resume = 0;
        while let Some((event, span)) = self.events.next_if(|(event, _)| is_inline(event)) {
            match event {
                Event::Start(Tag::Image { dest_url, .. }) => {
                    blocks.extend(words.take(self).map(Block::Paragraph));
                    let (picture, end) = self.picture(&dest_url, span)?;
                    resume = end;
                    match blocks.last_mut() {
                        Some(Block::Pictures(row)) => row.push(picture),
                        _ => blocks.push(Block::Pictures(vec![picture])),
                    }
                    continue;
                }
                Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                    let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                    words.link = Some((format!("{scheme}{dest_url}").into(), String::new()));
                }
                Event::End(TagEnd::Link) => words.end_link(),
                Event::Start(Tag::Emphasis) => words.italics += 1,
                Event::End(TagEnd::Emphasis) => words.italics -= 1,
                Event::Start(_) => words.bolds += 1,
                Event::End(_) => words.bolds -= 1,
                Event::Text(text) if self.is_page_break(&text, &span) => {
                    blocks.extend(words.take(self).map(Block::Paragraph));
                    blocks.push(Block::PageBreak);
                    continue;
                }
                Event::Text(text) => {
                    self.check_is_no_picture(&span)?;
                    self.check_is_no_heading(&span)?;
                    words.push(text.get(resume.saturating_sub(span.start)..).unwrap_or(""), false)
                }
                Event::InlineHtml(text) => words.push(&text.replace('\n', " "), false),
                Event::Code(text) => words.push(&text, true),
                Event::HardBreak => words.push("\n", false),
                _ => words.push(" ", false),
            }
            let so_far = words.span.get_or_insert(span.clone());
            so_far.end = so_far.end.max(span.end);
        }
        blocks.extend(words.take(self).map(Block::Paragraph));
        Ok(blocks)
    }

    /// A no-break space after `#` looks like a space, but leaves the line plain text.
    fn check_is_no_heading(&self, span: &Range<usize>) -> Result<()> {
        let (before, from_here) = self.source.text.split_at(span.start);
        let starts_line = before.is_empty() || before.ends_with('\n');
        let after_marks = from_here.strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
        if starts_line && after_marks.is_some_and(|rest| rest.starts_with('\u{a0}')) {
            let error = self.fault(span.clone(), "this heading has a no-break space after its `#`");
            return Err(error.hint("retype that space, or write `\\#` to print the sign"));
        }
        Ok(())
    }

    /// Whether `text` is a command for a page break, on a line of its own.
    fn is_page_break(&self, text: &str, span: &Range<usize>) -> bool {
        let line = || {
            let start = self.source.text[..span.start].rfind('\n').map_or(0, |end| end + 1);
            self.source.text[start..].lines().next().unwrap_or("").trim()
        };
        PAGE_BREAKS.contains(&text) && line() == text
    }

    /// The words of a heading or a cell, up to and including its end. `place` says which it is.
    pub(super) fn text_alone(
        &mut self,
        role: Role,
        span: Range<usize>,
        place: &str,
    ) -> Result<Text> {
        let blocks = self.paragraph()?;
        self.events.next();
        match &blocks[..] {
            [] => Ok(Text::of_runs(role, vec![]).at(&self.origin(span))),
            [Block::Paragraph(text)] => Ok(Text { role, ..text.clone() }),
            _ if blocks.iter().any(|block| matches!(block, Block::PageBreak)) => {
                let error = self.fault(span, format!("a page break cannot stand in {place}"));
                Err(error.hint("leave a blank line before it and after it"))
            }
            _ => Err(self.fault(span, format!("a picture cannot stand in {place}")).hint(
                "give it a paragraph of its own; pictures in one paragraph stand side by side",
            )),
        }
    }
}
