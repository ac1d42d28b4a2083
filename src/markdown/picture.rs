//! A picture in Markdown or HTML: its file or its data, its width and its caption.

use super::blocks::Column;
use super::embedded::is_embedded;
use super::inline::{Inherited, Paragraph};
use super::tree::{NodeKind, PictureSize, PictureTag, TreeNode};
use super::{BlockReader, parse, prepare};
use crate::content::{Block, Role, SizedPicture, Text, Width};
use crate::draw::{Length, Picture};
use crate::error::{Result, Source, quoted};
use percent_encoding::percent_decode_str;
use std::ops::Range;
use std::sync::Arc;

/// Notion exports the icon of a callout as the address of one of its own, with no file.
const NOTION_ICONS: [&str; 4] =
    ["https://www.notion.so/icons/", "https://app.notion.com/icons/", "/icons/", "notion://"];

/// Whether a path leads to another machine. One letter before a colon is a Windows drive.
fn is_remote(path: &str) -> bool {
    let is_scheme =
        |start: &str| start.len() > 1 && start.chars().all(|symbol| symbol.is_ascii_alphanumeric());
    path.split_once(':').is_some_and(|(start, _)| is_scheme(start))
        || path.replace('\\', "/").starts_with("//")
}

/// The file that an address names: `my%20logo.png?raw=true` is `my logo.png`.
pub fn decoded(address: &str) -> String {
    let has_ending = |name: &str| name.rsplit('/').next().is_some_and(|last| last.contains('.'));
    let without_query = address.split_once(['?', '#']);
    let without_query = without_query.filter(|(name, rest)| has_ending(name) && !has_ending(rest));
    percent_decode_str(without_query.map_or(address, |(name, _)| name)).decode_utf8_lossy().into()
}

/// The address of each picture that a page takes from a file, and where the picture stands in it.
/// A page that cannot be read has none.
pub fn addresses(markdown: &str) -> Vec<(String, Range<usize>)> {
    let source = Arc::new(Source { name: String::new(), text: markdown.into() });
    let Ok((page, _)) = prepare::prepared(&source) else { return vec![] };
    let Ok(tree) = parse::tree(&page) else { return vec![] };
    let mut found = vec![];
    let mut waiting: Vec<&TreeNode> = tree.nodes.iter().rev().collect();
    while let Some(node) = waiting.pop() {
        match &node.kind {
            NodeKind::Picture(tag) if !is_remote(&tag.address) => {
                found.push((tag.address.clone(), page.in_file(&node.span)))
            }
            _ => waiting.extend(node.children().iter().rev()),
        }
    }
    found
}

impl Column {
    /// The picture that is the last block, if it stands alone and has no caption yet.
    pub fn uncaptioned_picture(&mut self) -> Option<&mut SizedPicture> {
        let Block::Pictures(row) = self.blocks.last_mut()? else { return None };
        let [picture] = &mut row[..] else { return None };
        picture.caption.is_none().then_some(picture)
    }
}

impl BlockReader<'_> {
    /// A picture among words stands apart, and ends their paragraph.
    pub(super) fn add_picture(
        &mut self,
        column: &mut Column,
        tag: &PictureTag,
        span: &Range<usize>,
    ) -> Result<()> {
        if NOTION_ICONS.iter().any(|start| tag.address.starts_with(start))
            && tag.description == tag.address
        {
            return Ok(());
        }
        let picture = self.picture(&tag.address, span)?;
        let mut caption = Paragraph::default();
        caption.push(&tag.caption, &Default::default(), false, span);
        let picture = SizedPicture {
            width: self.width(&tag.size, &picture, span)?,
            caption: self.finished(caption).map(|text| Text { role: Role::Caption, ..text }),
            picture,
        };
        let joins_row = column.is_in_row && column.paragraph.is_empty();
        match column.blocks.last_mut() {
            Some(Block::Pictures(row)) if joins_row => row.push(picture),
            _ => self.add_blocks(column, [Block::Pictures(vec![picture])]),
        }
        column.is_in_row = true;
        column.description = Some(self.surroundings.words().curled(tag.description.trim()));
        Ok(())
    }

    /// HTML's caption goes under the picture before it. With no such picture, it is a paragraph.
    pub(super) fn add_caption(
        &mut self,
        column: &mut Column,
        node: &TreeNode,
        context: &Inherited,
    ) -> Result<()> {
        self.add_blocks(column, []);
        let mut blocks = self.blocks(node.children(), context)?;
        if let ([Block::Paragraph(text)], Some(picture)) =
            (&blocks[..], column.uncaptioned_picture())
        {
            picture.caption = Some(Text { role: Role::Caption, ..text.clone() });
            blocks.clear();
        }
        self.add_blocks(column, blocks);
        Ok(())
    }

    fn picture(&mut self, address: &str, span: &Range<usize>) -> Result<Arc<Picture>> {
        let origin = self.page.origin(span);
        if is_embedded(address) {
            return self.embedded_picture(address, span).map_err(|error| error.at(&origin));
        }
        let path = decoded(address);
        if is_remote(&path) {
            let message =
                format!("{} is an address, and nothing is fetched from a network", quoted(&path));
            let hint = "save the picture beside this file, and write its name here";
            return Err(self.page.fault(span, message).hint(hint));
        }
        if path.trim().is_empty() {
            let error = self.page.fault(span, "this picture names no file");
            return Err(error.hint("write it as `![a description](picture.png)`"));
        }
        self.surroundings.picture(&path).map_err(|error| error.at(&origin))
    }

    fn embedded_picture(&mut self, address: &str, span: &Range<usize>) -> Result<Arc<Picture>> {
        if let Some(known) = self.pictures.get(address) {
            return Ok(known.clone());
        }
        let file = &self.page.source;
        let bytes = self.embedded.bytes(address, &file.text).ok_or_else(|| {
            self.page.fault(span, "this picture's data is damaged").hint(
                "export the page again, or save the picture beside it and write its name here",
            )
        })?;
        let name = format!("embedded picture {} of {}", self.pictures.len() + 1, file.name);
        let picture = self.surroundings.embedded_picture(&bytes, name)?;
        self.pictures.insert(address.into(), picture.clone());
        Ok(picture)
    }

    fn width(
        &self,
        size: &PictureSize,
        picture: &Picture,
        span: &Range<usize>,
    ) -> Result<Option<Width>> {
        Ok(match size {
            PictureSize::Unset => None,
            PictureSize::Setting(setting) => {
                Some(self.width_of_setting(setting).ok_or_else(|| {
                    self.page
                        .fault(span, format!("{} is not a picture's width", quoted(setting)))
                        .hint("write `{width=40mm}`, or a share of the column: `{width=50%}`")
                })?)
            }
            // A browser too passes over a size that it cannot read.
            PictureSize::HtmlWidth(width) => self.html_length(width),
            PictureSize::HtmlHeight(height) => match self.html_length(height) {
                Some(Width::Exactly(height)) => {
                    let (columns, rows) = picture.seen_size();
                    Some(Width::Exactly(height * (columns as f32 / rows as f32)))
                }
                _ => None,
            },
        })
    }

    fn width_of_setting(&self, setting: &str) -> Option<Width> {
        let value = setting.trim().strip_prefix("width")?.trim_start().strip_prefix('=')?;
        self.length_or_share(value.trim().trim_matches('"'))
    }

    fn html_length(&self, value: &str) -> Option<Width> {
        match value.trim_end_matches("px").parse::<f32>() {
            Ok(pixels) => (pixels.is_finite() && pixels >= 1.0)
                .then(|| Width::Exactly(Length::css_pixels(pixels))),
            Err(_) => self.length_or_share(value),
        }
    }

    fn length_or_share(&self, value: &str) -> Option<Width> {
        let Some(percent) = value.strip_suffix('%') else {
            let length = self.surroundings.length(value).ok()?;
            return (length > Length::ZERO).then_some(Width::Exactly(length));
        };
        let percent: f32 = percent.trim().parse().ok()?;
        (percent > 0.0 && percent <= 100.0).then_some(Width::Share(percent / 100.0))
    }
}
