//! Numbering footnotes in the order of their marks, whatever their labels.

use super::BlockReader;
use super::inline::{Inherited, Paragraph};
use super::tree::FootnoteText;
use crate::content::{Block, Footnotes, Role, Text};
use crate::error::Result;
use crate::text::{Marks, Script, WORD_JOINER};
use std::collections::HashMap;
use std::ops::Range;

pub struct Notes<'a> {
    definitions: &'a [FootnoteText],
    /// The index of the first definition with each label.
    by_label: HashMap<&'a str, usize>,
    /// For each definition, its number from 1, once a mark has referred to it.
    numbers: Vec<Option<usize>>,
    /// The definitions that have numbers, in that order.
    marked: Vec<&'a FootnoteText>,
}

impl<'a> Notes<'a> {
    pub fn new(definitions: &'a [FootnoteText]) -> Self {
        let labels = definitions.iter().enumerate().rev();
        let by_label = labels.map(|(index, own)| (own.label.as_str(), index)).collect();
        Self { definitions, by_label, numbers: vec![None; definitions.len()], marked: vec![] }
    }

    fn number(&mut self, label: &str) -> Option<usize> {
        let index = *self.by_label.get(label)?;
        Some(*self.numbers[index].get_or_insert_with(|| {
            self.marked.push(&self.definitions[index]);
            self.marked.len()
        }))
    }
}

impl BlockReader<'_> {
    pub(super) fn mark_footnote(
        &mut self,
        paragraph: &mut Paragraph,
        label: &str,
        span: &Range<usize>,
    ) {
        let Some(number) = self.notes.number(label) else { return };
        // Without a comma, the marks 1 and 2 would read as 12.
        let comma = if paragraph.ends_with_footnote() { "," } else { "" };
        let marks =
            Marks { script: Some(Script::Raised), footnote: Some(number), ..Marks::default() };
        paragraph.push(&format!("{WORD_JOINER}{comma}{number}"), &marks, true, span);
    }

    /// The block of the file's footnotes, if it has any. All its other blocks have been read.
    pub(super) fn footnotes(&mut self) -> Result<Option<Block>> {
        let mut notes = vec![];
        // A note may have the mark of another, which then joins the end of the list.
        while let Some(FootnoteText { nodes, span, .. }) =
            self.notes.marked.get(notes.len()).copied()
        {
            let cell = self.cell(nodes, span, &Inherited::default(), "a footnote")?;
            if !cell.pictures.is_empty() {
                let error = self.page.fault(span, "a picture cannot stand in a footnote");
                return Err(error.hint("give it a paragraph of its own in the text"));
            }
            notes.push(Text { role: Role::Footnote, ..cell.text });
        }
        let Notes { definitions, numbers, .. } = &self.notes;
        let unmarked = definitions.iter().zip(numbers).filter(|(_, number)| number.is_none());
        let unmarked = unmarked.map(|(own, _)| own.label.clone()).collect();
        Ok((!definitions.is_empty()).then_some(Block::Footnotes(Footnotes { notes, unmarked })))
    }
}
