//! From Markdown's events and HTML's tokens to a tree.

use super::html::{HtmlTag, HtmlToken, Tokeniser};
use super::rewritten::{Rewritten, is_escaped};
use super::tags::{BLOCKS, ended_by, is_among};
use super::tree::{Builder, Closer, Element, NodeKind, PictureSize, PictureTag, Tree, TreeNode};
use super::{mistakes, parser};
use crate::draw::Align;
use crate::error::Result;
use crate::text::Word;
use pulldown_cmark::{Alignment, BlockQuoteKind, Event, LinkType, OffsetIter, Tag, TagEnd};
use std::ops::Range;

/// Lines that other tools take for a page break.
const PAGE_BREAKS: [&str; 2] = ["\\pagebreak", "\\newpage"];
/// So many bytes after a picture are searched for the end of its `{width=40mm}`.
const LONGEST_SETTING: usize = 200;

pub fn tree(page: &Rewritten) -> Result<Tree> {
    let mut parser = TreeParser {
        page,
        events: parser(&page.text).into_offset_iter(),
        tokeniser: Tokeniser::new(&page.text),
        builder: Builder::new(page),
        is_in_heading_row: false,
        setting_end: 0,
        cell_end: 0,
    };
    while let Some((event, span)) = parser.events.next() {
        parser.event(event, span)?;
    }
    Ok(parser.builder.finish())
}

struct TreeParser<'a> {
    page: &'a Rewritten,
    events: OffsetIter<'a>,
    tokeniser: Tokeniser,
    builder: Builder<'a>,
    is_in_heading_row: bool,
    /// Where the last picture's `{width=40mm}` ends, which is no part of the text.
    setting_end: usize,
    /// Where the last cell of a table ends.
    cell_end: usize,
}

impl TreeParser<'_> {
    fn event(&mut self, event: Event, span: Range<usize>) -> Result<()> {
        let kind = match event {
            Event::Start(tag) => return self.start(tag, span),
            Event::End(tag) => return self.end(tag, span),
            Event::Text(text) => return self.text(&text, span),
            Event::InlineHtml(html) => return self.inline_html(&html, span),
            Event::Html(line) => {
                self.tokeniser.add_line(&line, span.start);
                return Ok(());
            }
            Event::Code(code) => {
                let text = NodeKind::Literal(code.into_string());
                let inner = vec![TreeNode { kind: text, span: span.clone() }];
                NodeKind::Element(Element::InlineCode, inner)
            }
            Event::FootnoteReference(label) => NodeKind::FootnoteMark(label.to_lowercase()),
            Event::TaskListMarker(is_ticked) => NodeKind::Checkbox { is_ticked },
            Event::HardBreak => NodeKind::LineBreak,
            Event::Rule if self.page.text[span.clone()].contains('-') => NodeKind::PageBreak,
            Event::Rule => NodeKind::Divider,
            _ => NodeKind::Space,
        };
        self.builder.add(kind, span);
        Ok(())
    }

    fn start(&mut self, tag: Tag, span: Range<usize>) -> Result<()> {
        let element = match tag {
            Tag::Paragraph | Tag::HtmlBlock => {
                self.builder.end_paragraph(span);
                return Ok(());
            }
            Tag::Image { dest_url, title, .. } => {
                self.picture(&dest_url, &title, span);
                return Ok(());
            }
            Tag::Heading { level, .. } => Element::Heading(level as usize),
            Tag::BlockQuote(None) => Element::Quotation,
            Tag::BlockQuote(Some(kind)) => Element::Callout(Some(alert_title(kind))),
            Tag::CodeBlock(_) => Element::Code,
            Tag::List(first) => Element::List(first),
            Tag::Item => Element::Item,
            Tag::FootnoteDefinition(label) => Element::Footnote(label.to_lowercase()),
            Tag::Table(columns) => Element::Table(columns.into_iter().map(align).collect()),
            Tag::TableHead | Tag::TableRow => {
                self.is_in_heading_row = tag == Tag::TableHead;
                Element::Row
            }
            Tag::TableCell => {
                self.cell_end = self.cell_end.max(span.end);
                let is_heading = self.is_in_heading_row;
                Element::Cell { is_heading, align: Align::Left, columns: 1, rows: 1 }
            }
            Tag::Emphasis => Element::Italic,
            Tag::Strong => Element::Bold,
            Tag::Strikethrough => Element::Struck,
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
                Element::Link(format!("mailto:{dest_url}"))
            }
            Tag::Link { dest_url, .. } => Element::Link(dest_url.into_string()),
            _ => Element::Plain,
        };
        self.builder.open(element, Closer::Markdown, span)
    }

    fn end(&mut self, tag: TagEnd, span: Range<usize>) -> Result<()> {
        match tag {
            TagEnd::Paragraph => self.builder.end_paragraph(span),
            TagEnd::HtmlBlock => {
                for (token, span) in self.tokeniser.end_block() {
                    self.token(token, span, false)?;
                }
            }
            TagEnd::TableRow => {
                mistakes::check_row(self.page, &span, self.cell_end)?;
                self.builder.close_markdown();
            }
            _ => self.builder.close_markdown(),
        }
        Ok(())
    }

    fn text(&mut self, text: &str, span: Range<usize>) -> Result<()> {
        if self.builder.is_in_code() {
            self.builder.add(NodeKind::Literal(text.into()), span);
            return Ok(());
        }
        if PAGE_BREAKS.contains(&text) && is_whole_line(&self.page.text, &span) {
            self.builder.add(NodeKind::PageBreak, span);
            return Ok(());
        }
        mistakes::check_text(self.page, &span)?;
        let mut text = text.get(self.setting_end.saturating_sub(span.start)..).unwrap_or("");
        // The parser starts a new piece of text at each sign that is escaped.
        if text.starts_with(['"', '\'']) && is_escaped(&self.page.text, span.start) {
            self.builder.add(NodeKind::Literal(text[..1].into()), span.clone());
            text = &text[1..];
        }
        self.builder.add(NodeKind::Text(text.into()), span);
        Ok(())
    }

    /// The picture that has just been opened at `span`, up to and including its end.
    fn picture(&mut self, address: &str, title: &str, span: Range<usize>) {
        let mut description = String::new();
        let mut open = 1;
        while open > 0 {
            match self.events.next() {
                Some((Event::Start(_), _)) => open += 1,
                Some((Event::End(_), _)) | None => open -= 1,
                Some((Event::Text(text) | Event::Code(text), _)) => description += &text,
                Some(_) => description.push(' '),
            }
        }
        let text = &self.page.text;
        let after = &text[span.end..text.floor_char_boundary(span.end + LONGEST_SETTING)];
        let line = after.lines().next().unwrap_or("");
        let spaced = line.trim_start();
        let braces = if spaced.starts_with("{width") { spaced } else { line };
        let mut size = PictureSize::Unset;
        if let Some((setting, rest)) = braces.strip_prefix('{').and_then(|own| own.split_once('}'))
        {
            self.setting_end = span.end + line.len() - rest.len();
            size = PictureSize::Setting(setting.into());
        }
        let tag = PictureTag { address: address.into(), description, caption: title.into(), size };
        self.builder.add(NodeKind::Picture(tag.into()), span);
    }

    fn inline_html(&mut self, html: &str, span: Range<usize>) -> Result<()> {
        for (token, _) in self.tokeniser.tokens(html) {
            self.token(token, span.clone(), true)?;
        }
        Ok(())
    }

    fn token(&mut self, token: HtmlToken, span: Range<usize>, is_inline: bool) -> Result<()> {
        match token {
            HtmlToken::Start(tag) => return self.start_tag(tag, span, is_inline),
            HtmlToken::End(name) => {
                self.builder.close_tag(&name);
                self.edge_of(&name, span);
            }
            HtmlToken::Text(text) | HtmlToken::Space(text) if self.builder.is_in_code() => {
                self.builder.add(NodeKind::Literal(text), span)
            }
            HtmlToken::Text(text) | HtmlToken::Space(text) => {
                for (index, word) in text.split(|own: char| own.is_ascii_whitespace()).enumerate() {
                    if index > 0 {
                        self.builder.add(NodeKind::Space, span.clone());
                    }
                    if !word.is_empty() {
                        self.builder.add(NodeKind::Text(word.into()), span.clone());
                    }
                }
            }
            HtmlToken::Comment => {}
        }
        Ok(())
    }

    fn start_tag(&mut self, tag: HtmlTag, span: Range<usize>, is_inline: bool) -> Result<()> {
        if tag.name == "svg" {
            let error = self.page.fault(&span, "a drawing cannot be printed from the page's text");
            return Err(error.hint("save it as a file, and write `![](drawing.svg)` here"));
        }
        self.builder.close_siblings(ended_by(&tag.name));
        self.edge_of(&tag.name, span.clone());
        if tag.breaks_page() {
            self.builder.add(NodeKind::PageBreak, span.clone());
        }
        if let Some(kind) = leaf(&tag).filter(|_| !tag.is_hidden()) {
            self.builder.add(kind, span.clone());
        }
        let Some(element) = tag.element() else { return Ok(()) };
        // What is hidden stays so up to its end tag, however many paragraphs away that is.
        let outlasts = is_among(&tag.name, BLOCKS) || (tag.is_hidden() && tag.has_end);
        let closer = if is_inline && !outlasts { Closer::TagOrParagraph } else { Closer::Tag };
        self.builder.open(element, closer(tag.name), span)
    }

    /// Adds what stands before and after an element of this name.
    fn edge_of(&mut self, name: &str, span: Range<usize>) {
        if is_among(name, BLOCKS) {
            self.builder.add(NodeKind::ParagraphBreak, span);
        } else if name == "q" {
            self.builder.add(NodeKind::Text("\"".into()), span);
        }
    }
}

/// What a tag that has no content stands for.
fn leaf(tag: &HtmlTag) -> Option<NodeKind> {
    Some(match tag.name.as_str() {
        "br" => NodeKind::LineBreak,
        "hr" if !tag.breaks_page() => NodeKind::Divider,
        "input" if tag.attribute("type") == Some("checkbox") => {
            NodeKind::Checkbox { is_ticked: tag.attribute("checked").is_some() }
        }
        "img" => {
            let text = |attribute| tag.attribute(attribute).unwrap_or_default().to_owned();
            let side = |name| {
                let value = tag.style(name).or(tag.attribute(name));
                value.filter(|&value| value != "auto").map(String::from)
            };
            let width = side("width").map(PictureSize::HtmlWidth);
            let size = width.or(side("height").map(PictureSize::HtmlHeight));
            NodeKind::Picture(Box::new(PictureTag {
                address: text("src"),
                description: text("alt"),
                caption: text("title"),
                size: size.unwrap_or(PictureSize::Unset),
            }))
        }
        _ => return None,
    })
}

fn is_whole_line(text: &str, span: &Range<usize>) -> bool {
    let before = text[..span.start].trim_end_matches([' ', '\t']);
    let after = text[span.end..].trim_start_matches([' ', '\t']);
    (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with('\n'))
}

fn alert_title(kind: BlockQuoteKind) -> Word {
    match kind {
        BlockQuoteKind::Note => Word::AlertNote,
        BlockQuoteKind::Tip => Word::AlertTip,
        BlockQuoteKind::Important => Word::AlertImportant,
        BlockQuoteKind::Warning => Word::AlertWarning,
        BlockQuoteKind::Caution => Word::AlertCaution,
    }
}

fn align(column: Alignment) -> Align {
    match column {
        Alignment::None | Alignment::Left => Align::Left,
        Alignment::Center => Align::Centre,
        Alignment::Right => Align::Right,
    }
}
