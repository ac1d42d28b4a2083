//! One tree for a file's Markdown and its HTML, whose tags may be left open or cross each other.

use super::MOST_NESTING;
use super::rewritten::Rewritten;
use crate::draw::Align;
use crate::error::Result;
use crate::text::{Script, Word};
use std::ops::Range;

/// How deep elements of any type may lie in each other. The tree is read by recursion.
pub const MOST_DEPTH: usize = 50;

pub struct Tree {
    pub nodes: Vec<TreeNode>,
    pub footnotes: Vec<FootnoteText>,
}

/// What a footnote says.
pub struct FootnoteText {
    pub label: String,
    pub nodes: Vec<TreeNode>,
    pub span: Range<usize>,
}

pub struct TreeNode {
    pub kind: NodeKind,
    pub span: Range<usize>,
}

pub enum NodeKind {
    Text(String),
    /// Text whose quotes stay straight.
    Literal(String),
    /// A space, unless one comes before it.
    Space,
    LineBreak,
    ParagraphBreak,
    PageBreak,
    Divider,
    Checkbox {
        is_ticked: bool,
    },
    /// It holds the footnote's label.
    FootnoteMark(String),
    Picture(Box<PictureTag>),
    Element(Element, Vec<TreeNode>),
}

/// A picture as the file gives it.
pub struct PictureTag {
    pub address: String,
    /// For those who cannot see it. It is not printed.
    pub description: String,
    pub caption: String,
    pub size: PictureSize,
}

pub enum PictureSize {
    Unset,
    /// What stands in the braces of `{width=40mm}`.
    Setting(String),
    HtmlWidth(String),
    HtmlHeight(String),
}

pub enum Element {
    /// Its level, from 1.
    Heading(usize),
    /// A heading of no level, such as the summary of some details.
    Label,
    Quotation,
    /// An aside, or an alert with the word for its title.
    Callout(Option<Word>),
    /// It holds the number of its first item, if it has numbers.
    List(Option<u64>),
    Item,
    /// Markdown aligns a table's columns here, and HTML aligns its cells.
    Table(Vec<Align>),
    Row,
    Cell {
        is_heading: bool,
        align: Align,
        columns: usize,
        rows: usize,
    },
    Code,
    Caption,
    /// It holds the footnote's label.
    Footnote(String),
    Link(String),
    Italic,
    Bold,
    Struck,
    InlineCode,
    Script(Script),
    /// It does nothing to its content.
    Plain,
    Hidden,
}

impl Element {
    fn is_indented(&self) -> bool {
        matches!(self, Element::List(_) | Element::Quotation | Element::Callout(_))
    }
}

impl TreeNode {
    pub fn children(&self) -> &[TreeNode] {
        match &self.kind {
            NodeKind::Element(_, children) => children,
            _ => &[],
        }
    }
}

/// The words of some nodes, with no marks.
pub fn words(nodes: &[TreeNode]) -> String {
    let words = |node: &TreeNode| match &node.kind {
        NodeKind::Text(text) | NodeKind::Literal(text) => text.clone(),
        NodeKind::Space => " ".into(),
        NodeKind::LineBreak => "\n".into(),
        _ => words(node.children()),
    };
    nodes.iter().map(words).collect()
}

/// The highest level of any heading that has words.
pub fn top_heading(nodes: &[TreeNode]) -> Option<usize> {
    let level = |node: &TreeNode| match &node.kind {
        NodeKind::Element(Element::Heading(level), inner) => {
            Some(*level).filter(|_| !words(inner).trim().is_empty())
        }
        _ => top_heading(node.children()),
    };
    nodes.iter().filter_map(level).min()
}

/// What ends an open element.
#[derive(PartialEq)]
pub enum Closer {
    Markdown,
    /// The end tag of this name.
    Tag(String),
    /// The end tag of this name, or else the end of the paragraph that it was opened in.
    TagOrParagraph(String),
    /// Its end tag has come, inside something of Markdown's that must end first.
    Overdue,
}

struct Open {
    element: Element,
    closer: Closer,
    nodes: Vec<TreeNode>,
    span: Range<usize>,
}

impl Open {
    fn is_called(&self, name: &str) -> bool {
        matches!(&self.closer, Closer::Tag(own) | Closer::TagOrParagraph(own) if own == name)
    }
}

pub struct Builder<'a> {
    page: &'a Rewritten,
    tree: Tree,
    /// From the outermost.
    open: Vec<Open>,
}

impl<'a> Builder<'a> {
    pub fn new(page: &'a Rewritten) -> Self {
        Self { page, tree: Tree { nodes: vec![], footnotes: vec![] }, open: vec![] }
    }

    pub fn finish(mut self) -> Tree {
        self.close_from(0);
        self.tree
    }

    pub fn add(&mut self, kind: NodeKind, span: Range<usize>) {
        let nodes = self.open.last_mut().map_or(&mut self.tree.nodes, |open| &mut open.nodes);
        nodes.push(TreeNode { kind, span });
    }

    pub fn is_in_code(&self) -> bool {
        self.open.iter().any(|open| matches!(open.element, Element::Code))
    }

    pub fn open(&mut self, element: Element, closer: Closer, span: Range<usize>) -> Result<()> {
        let indents = self.open.iter().filter(|open| open.element.is_indented());
        if element.is_indented() && indents.count() == MOST_NESTING {
            let message = format!("lists and quotations may lie only {MOST_NESTING} deep");
            let hint = match closer {
                Closer::Markdown => "indent this one less",
                _ => "close the ones before it with their end tags",
            };
            return Err(self.page.fault(&span, message).hint(hint));
        }
        if self.open.len() == MOST_DEPTH {
            let message = format!("tags and emphasis may lie only {MOST_DEPTH} deep");
            return Err(self.page.fault(&span, message).hint("close the ones before it"));
        }
        self.open.push(Open { element, closer, nodes: vec![], span });
        Ok(())
    }

    /// Closes the innermost of Markdown's elements, and any HTML that was left open in it.
    pub fn close_markdown(&mut self) {
        if let Some(index) = self.open.iter().rposition(|open| open.closer == Closer::Markdown) {
            self.close_from(index);
        }
    }

    pub fn close_tag(&mut self, name: &str) {
        let Some(index) = self.open.iter().rposition(|open| open.is_called(name)) else { return };
        if self.open[index..].iter().any(|open| open.closer == Closer::Markdown) {
            self.open[index].closer = Closer::Overdue;
        } else {
            self.close_from(index);
        }
    }

    /// Closes any element with one of these names in the innermost list or table.
    pub fn close_siblings(&mut self, names: &[&str]) {
        let is_parent = |open: &Open| {
            open.closer == Closer::Markdown
                || matches!(open.element, Element::List(_) | Element::Table(_))
        };
        let first = self.open.iter().rposition(is_parent).map_or(0, |parent| parent + 1);
        let is_sibling = |open: &Open| names.iter().any(|name| open.is_called(name));
        if let Some(index) = self.open[first..].iter().position(is_sibling) {
            self.close_from(first + index);
        }
    }

    pub fn end_paragraph(&mut self, span: Range<usize>) {
        while self.open.last().is_some_and(|open| matches!(open.closer, Closer::TagOrParagraph(_)))
        {
            self.close_from(self.open.len() - 1);
        }
        self.add(NodeKind::ParagraphBreak, span);
    }

    /// Closes the element at `index`, those inside it, and those around it that were waiting.
    fn close_from(&mut self, mut index: usize) {
        while index > 0 && self.open[index - 1].closer == Closer::Overdue {
            index -= 1;
        }
        while self.open.len() > index
            && let Some(Open { element, nodes, span, .. }) = self.open.pop()
        {
            match element {
                Element::Hidden => {}
                Element::Footnote(label) => {
                    self.tree.footnotes.push(FootnoteText { label, nodes, span })
                }
                _ => self.add(NodeKind::Element(element, nodes), span),
            }
        }
    }
}
