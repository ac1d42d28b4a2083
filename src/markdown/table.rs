//! Tables, and the cells that also serve for headings, captions and footnotes.

use super::inline::Inherited;
use super::tree::{Element, NodeKind, TreeNode};
use super::{BlockReader, MOST_COLUMNS};
use crate::content::{Block, Cell, Role, Table, Text};
use crate::draw::Align;
use crate::error::Result;
use crate::text::Inline;
use std::ops::Range;

/// A table's rows so far.
#[derive(Default)]
struct TableGrid {
    /// None where a cell runs on from the left or from above.
    rows: Vec<Vec<Option<Cell>>>,
    /// For each column, as any of its cells asks.
    aligns: Vec<Align>,
    /// For each column, the first row that no cell above runs on into.
    free_from: [usize; MOST_COLUMNS],
    has_headings: bool,
    /// What HTML has in a table but in no cell, such as its caption.
    stray: Vec<Block>,
}

impl BlockReader<'_> {
    pub(super) fn table(
        &mut self,
        columns: &[Align],
        node: &TreeNode,
        context: &Inherited,
    ) -> Result<Vec<Block>> {
        self.check_columns(columns.len(), &node.span)?;
        let mut grid = TableGrid::default();
        self.add_rows(&mut grid, node.children(), context)?;
        let TableGrid { mut rows, aligns, has_headings, stray: mut blocks, .. } = grid;
        let columns = if columns.is_empty() { aligns } else { columns.to_vec() };
        if columns.is_empty() {
            return Ok(blocks);
        }
        if !has_headings {
            rows.insert(0, vec![]);
        }
        let origin = self.page.origin(&node.span);
        let blank =
            || Cell { text: Text::of_runs(Role::Body, vec![]).at(&origin), pictures: vec![] };
        let filled = |mut row: Vec<Option<Cell>>| {
            row.resize(columns.len(), None);
            row.into_iter().map(|cell| cell.unwrap_or_else(blank)).collect()
        };
        let rows = rows.into_iter().map(filled).collect();
        blocks.push(Block::Table(Table { columns, rows, origin }));
        Ok(blocks)
    }

    fn check_columns(&self, count: usize, span: &Range<usize>) -> Result<()> {
        if count <= MOST_COLUMNS {
            return Ok(());
        }
        let message = format!("this table has {count} columns, and the limit is {MOST_COLUMNS}");
        Err(self.page.fault(span, message).hint("split it in two"))
    }

    fn add_rows(
        &mut self,
        grid: &mut TableGrid,
        nodes: &[TreeNode],
        context: &Inherited,
    ) -> Result<()> {
        for together in nodes.chunk_by(|one, next| !holds_cells(one) && !holds_cells(next)) {
            let node = &together[0];
            match node.kind {
                _ if !holds_cells(node) => grid.stray.extend(self.blocks(together, context)?),
                NodeKind::Element(Element::Cell { is_heading, align, columns, rows }, _) => {
                    let cell = self.cell(node.children(), &node.span, context, "a table")?;
                    let first = grid.next_column();
                    self.check_columns(first.saturating_add(columns), &node.span)?;
                    grid.add(cell, first..first + columns, rows, align);
                    grid.has_headings |= is_heading && grid.rows.len() == 1;
                }
                NodeKind::Element(Element::Row, _) => {
                    grid.rows.push(vec![]);
                    self.add_rows(grid, node.children(), context)?;
                }
                _ => self.add_rows(grid, node.children(), context)?,
            }
        }
        Ok(())
    }

    /// Some nodes as one text, with a line for each of their blocks. `place` says what they are in.
    pub(super) fn cell(
        &mut self,
        nodes: &[TreeNode],
        span: &Range<usize>,
        context: &Inherited,
        place: &str,
    ) -> Result<Cell> {
        let text = Text::of_runs(Role::Body, vec![]).at(&self.page.origin(span));
        let mut cell = Cell { text, pictures: vec![] };
        for block in self.blocks(nodes, &context.nested())? {
            if matches!(block, Block::PageBreak) {
                let error = self.page.fault(span, format!("a page break cannot stand in {place}"));
                return Err(error.hint("leave a blank line before it and after it"));
            }
            flatten(block, &mut cell, &mut "\n".into());
        }
        Ok(cell)
    }
}

impl TableGrid {
    fn next_column(&self) -> usize {
        let row = self.rows.len().saturating_sub(1);
        let start = self.rows.last().map_or(0, Vec::len);
        (start..MOST_COLUMNS).find(|&column| self.free_from[column] <= row).unwrap_or(MOST_COLUMNS)
    }

    fn add(&mut self, cell: Cell, columns: Range<usize>, rows: usize, align: Align) {
        if self.rows.is_empty() {
            self.rows.push(vec![]);
        }
        let index = self.rows.len() - 1;
        self.free_from[columns.clone()].fill(index.saturating_add(rows));
        self.aligns.resize(self.aligns.len().max(columns.end), Align::Left);
        if align != Align::Left && columns.len() == 1 {
            self.aligns[columns.start] = align;
        }
        self.rows[index].resize(columns.end, None);
        self.rows[index][columns.start] = Some(cell);
    }
}

/// Whether it is a row or a cell, or something like `<tbody>` that has them inside it.
fn holds_cells(node: &TreeNode) -> bool {
    match &node.kind {
        NodeKind::Element(Element::Row | Element::Cell { .. }, _) => true,
        NodeKind::Element(_, inner) => inner.iter().any(holds_cells),
        _ => false,
    }
}

/// Adds a block's words and pictures to a cell. `lead` is what comes before its next words.
fn flatten(block: Block, cell: &mut Cell, lead: &mut String) {
    match block {
        Block::Heading(text) | Block::Paragraph(text) => {
            let lead = std::mem::replace(lead, "\n".into());
            let lead = if cell.text.runs.is_empty() { &lead[1..] } else { &lead };
            cell.text.runs.extend((!lead.is_empty()).then(|| Inline::from(lead)));
            cell.text.runs.extend(text.runs);
        }
        Block::List { items, .. } => {
            for item in items {
                *lead += &format!("{}\u{a0}", item.marker.text());
                item.blocks.into_iter().for_each(|block| flatten(block, cell, lead));
            }
        }
        Block::Quotation(blocks) | Block::Callout(blocks) => {
            blocks.into_iter().for_each(|block| flatten(block, cell, lead))
        }
        Block::Table(table) => {
            for inner in table.rows.into_iter().flatten() {
                cell.pictures.extend(inner.pictures);
                if !inner.text.runs.is_empty() {
                    flatten(Block::Paragraph(inner.text), cell, lead);
                }
            }
        }
        Block::Pictures(row) => cell.pictures.extend(row),
        _ => {}
    }
}
