//! Reading the tree as blocks.

use super::BlockReader;
use super::embedded::STAND_IN;
use super::inline::{Inherited, Paragraph, printed_address};
use super::tree::{self, Element, NodeKind, TreeNode};
use crate::content::{Block, ListItem, Marker, Role, Text};
use crate::error::Result;
use crate::text::{Inline, Word};
use std::ops::Range;

const TAB: &str = "    ";

/// The blocks so far, and the words that follow them.
#[derive(Default)]
pub struct Column {
    pub blocks: Vec<Block>,
    pub paragraph: Paragraph,
    /// The last block is a row of pictures, which the next picture joins.
    pub is_in_row: bool,
    /// The description of the last picture, until some other block follows it.
    pub description: Option<String>,
}

impl BlockReader<'_> {
    pub(super) fn blocks(&mut self, nodes: &[TreeNode], context: &Inherited) -> Result<Vec<Block>> {
        let mut column = Column::default();
        nodes.iter().try_for_each(|node| self.add(&mut column, node, context))?;
        self.end_paragraph(&mut column);
        Ok(column.blocks)
    }

    fn add(&mut self, column: &mut Column, node: &TreeNode, context: &Inherited) -> Result<()> {
        let (marks, span) = (&context.marks, &node.span);
        match &node.kind {
            NodeKind::Text(text) | NodeKind::Literal(text) => {
                self.check_has_no_data(text, span)?;
                column.paragraph.push(text, marks, matches!(node.kind, NodeKind::Literal(_)), span);
            }
            NodeKind::Space => column.paragraph.push_space(marks, span),
            NodeKind::LineBreak => column.paragraph.push_line_break(marks, span),
            NodeKind::ParagraphBreak => self.add_blocks(column, []),
            NodeKind::PageBreak => self.add_blocks(column, [Block::PageBreak]),
            NodeKind::Divider => self.add_blocks(column, [Block::Divider]),
            &NodeKind::Checkbox { is_ticked } => {
                column.paragraph.push(Marker::Box { is_ticked }.text(), marks, false, span)
            }
            NodeKind::FootnoteMark(label) => self.mark_footnote(&mut column.paragraph, label, span),
            NodeKind::Picture(tag) => self.add_picture(column, tag, span)?,
            NodeKind::Element(element, _) => self.add_element(column, element, node, context)?,
        }
        Ok(())
    }

    fn add_element(
        &mut self,
        column: &mut Column,
        element: &Element,
        node: &TreeNode,
        context: &Inherited,
    ) -> Result<()> {
        let (inner, span) = (node.children(), &node.span);
        let blocks = match element {
            Element::Caption => return self.add_caption(column, node, context),
            Element::Heading(level) => {
                self.heading(self.role_of(*level, context), node, context)?
            }
            Element::Label => self.heading(Role::MinorHeading, node, context)?,
            Element::Quotation => vec![Block::Quotation(self.blocks(inner, &context.nested())?)],
            Element::Callout(title) => self.callout(*title, node, context)?,
            Element::List(first) => self.list(*first, inner, &context.nested())?,
            Element::Table(columns) => self.table(columns, node, &context.nested())?,
            Element::Code => self.code(inner, span)?,
            _ => {
                let context = context.within(element);
                inner.iter().try_for_each(|node| self.add(column, node, &context))?;
                if let Element::Link(address) = element
                    && let Some(shown) = printed_address(address, tree::words(inner).trim())
                {
                    column.paragraph.push(&shown, &context.marks, true, span);
                }
                return Ok(());
            }
        };
        self.add_blocks(column, blocks);
        Ok(())
    }

    pub(super) fn add_blocks(&self, column: &mut Column, blocks: impl IntoIterator<Item = Block>) {
        self.end_paragraph(column);
        column.is_in_row = false;
        column.blocks.extend(blocks);
    }

    pub(super) fn end_paragraph(&self, column: &mut Column) {
        let Some(text) = self.finished(std::mem::take(&mut column.paragraph)) else { return };
        // Notion writes a caption twice: as the picture's description, and as a paragraph under it.
        let is_caption = column.description.take().is_some_and(|own| own == text.words());
        match column.uncaptioned_picture().filter(|_| is_caption) {
            Some(picture) => picture.caption = Some(Text { role: Role::Caption, ..text }),
            None => column.blocks.push(Block::Paragraph(text)),
        }
    }

    /// None if the paragraph is blank.
    pub(super) fn finished(&self, paragraph: Paragraph) -> Option<Text> {
        let (runs, span) = paragraph.finish(self.surroundings.words())?;
        Some(Text::of_runs(Role::Body, runs).at(&self.page.origin(&span)))
    }

    fn role_of(&self, level: usize, context: &Inherited) -> Role {
        match level.saturating_sub(self.top_heading) {
            0 if !context.is_nested => Role::ChapterTitle,
            0 | 1 => Role::Subheading,
            _ => Role::MinorHeading,
        }
    }

    /// Any pictures in a heading stand over it.
    fn heading(&mut self, role: Role, node: &TreeNode, context: &Inherited) -> Result<Vec<Block>> {
        let cell = self.cell(node.children(), &node.span, context, "a heading")?;
        let pictures = Some(cell.pictures).filter(|row| !row.is_empty()).map(Block::Pictures);
        let text = Some(Text { role, ..cell.text }).filter(|text| !text.runs.is_empty());
        Ok(pictures.into_iter().chain(text.map(Block::Heading)).collect())
    }

    fn callout(
        &mut self,
        title: Option<Word>,
        node: &TreeNode,
        context: &Inherited,
    ) -> Result<Vec<Block>> {
        let title =
            title.map(|word| Text::new(Role::MinorHeading, self.surroundings.words().get(word)));
        let mut blocks = Vec::from_iter(title.map(Block::Heading));
        blocks.extend(self.blocks(node.children(), &context.nested())?);
        // Notion's icon has a paragraph of its own, and belongs at the start of the next.
        if let [Block::Paragraph(icon), Block::Paragraph(text), ..] = &mut blocks[..]
            && let [Inline::Marked(sign, _)] = &icon.runs[..]
            && !sign.contains(|own: char| own.is_ascii() || own.is_alphanumeric())
        {
            text.runs.insert(0, format!("{sign} ").into());
            blocks.remove(0);
        }
        Ok(if blocks.is_empty() { blocks } else { vec![Block::Callout(blocks)] })
    }

    /// `first` is the number of its first item, if it has numbers.
    fn list(
        &mut self,
        first: Option<u64>,
        nodes: &[TreeNode],
        context: &Inherited,
    ) -> Result<Vec<Block>> {
        let is_item = |node: &TreeNode| matches!(node.kind, NodeKind::Element(Element::Item, _));
        let mut blocks = vec![];
        let mut items: Vec<ListItem> = vec![];
        for together in nodes.chunk_by(|one, next| !is_item(one) && !is_item(next)) {
            if !is_item(&together[0]) {
                // HTML may have a list or some words between two items.
                let stray = self.blocks(together, context)?;
                items.last_mut().map_or(&mut blocks, |item| &mut item.blocks).extend(stray);
                continue;
            }
            let number = first.map(|first| format!("{}.", first + items.len() as u64));
            items.push(self.item(number, together[0].children(), context)?);
        }
        blocks.extend((!items.is_empty()).then_some(Block::List { lead: None, items }));
        Ok(blocks)
    }

    fn item(
        &mut self,
        number: Option<String>,
        nodes: &[TreeNode],
        context: &Inherited,
    ) -> Result<ListItem> {
        let is_blank =
            |node: &&TreeNode| matches!(node.kind, NodeKind::Space | NodeKind::ParagraphBreak);
        let nodes = &nodes[nodes.iter().take_while(is_blank).count()..];
        let [TreeNode { kind: NodeKind::Checkbox { is_ticked }, .. }, rest @ ..] = nodes else {
            let marker = number.map_or(Marker::Bullet, Marker::Number);
            return Ok(ListItem { marker, blocks: self.blocks(nodes, context)? });
        };
        let marker = Marker::Box { is_ticked: *is_ticked };
        let task = ListItem { marker, blocks: self.blocks(rest, context)? };
        let Some(number) = number else { return Ok(task) };
        let blocks = vec![Block::List { lead: None, items: vec![task] }];
        Ok(ListItem { marker: Marker::Number(number), blocks })
    }

    /// Lines that are kept as they were typed.
    fn code(&self, nodes: &[TreeNode], span: &Range<usize>) -> Result<Vec<Block>> {
        let lines = tree::words(nodes).replace('\t', TAB);
        self.check_has_no_data(&lines, span)?;
        let text = Text::new(Role::Code, lines.trim_start_matches('\n').trim_end());
        Ok(vec![Block::Paragraph(text.at(&self.page.origin(span)))])
    }

    fn check_has_no_data(&self, text: &str, span: &Range<usize>) -> Result<()> {
        if !text.contains(STAND_IN) {
            return Ok(());
        }
        let error = self.page.fault(span, "a picture's data stands here as if it were text");
        Err(error.hint(
            "write `![](data:…)` on one line, or leave a blank line before `[name]: <data:…>`",
        ))
    }
}
