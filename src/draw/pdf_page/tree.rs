//! A file's pages in order, with their boxes and what else they inherit.

use super::error::{EXPORT_AGAIN, damaged, too_deep};
use super::limits;
use super::reading::{corners, dictionary, entry, items, number, resolved};
use crate::draw::{Length, MediaError, Size};
use lopdf::{Dictionary, Document, Object, dictionary};
use std::collections::HashSet;

pub struct SourcePage<'a> {
    file: &'a Document,
    pub own: &'a Dictionary,
    /// The nodes above it, from the root down.
    ancestors: Vec<&'a Dictionary>,
}

/// What is kept of a page, and how it is stood upright.
pub struct Trim {
    /// Left, bottom, right and top, in the page's own units.
    pub corners: [f32; 4],
    /// From those units to points from the bottom left of the page as it is seen.
    pub matrix: [f32; 6],
    pub size: Size,
}

/// lopdf's own iterator would pass over a damaged page in silence.
pub fn pages(file: &Document) -> Result<Vec<SourcePage<'_>>, MediaError> {
    let root = file.catalog().ok().and_then(|catalog| dictionary(file, catalog, b"Pages"));
    let root = root.ok_or(damaged("its list of pages is missing"))?;
    let too_many = || {
        let cause = format!("it has more than the limit of {} pages", limits::PAGES);
        MediaError::new(cause, "save only the pages that the book needs")
    };
    let mut waiting = vec![SourcePage { file, own: root, ancestors: vec![] }];
    let mut branches = HashSet::new();
    let mut pages = vec![];
    while let Some(node) = waiting.pop() {
        if !node.own.has(b"Kids") && !node.own.has_type(b"Pages") {
            if pages.len() == limits::PAGES {
                return Err(too_many());
            }
            pages.push(node);
            continue;
        }
        if node.ancestors.len() == limits::NESTING || !branches.insert(&raw const *node.own) {
            return Err(too_deep());
        }
        let kids = items(file, node.own, b"Kids");
        if kids.len() > limits::PAGES {
            return Err(too_many());
        }
        for kid in kids.iter().rev() {
            let ancestors = [&node.ancestors[..], &[node.own]].concat();
            waiting.push(SourcePage { file, own: resolved(file, kid)?.as_dict()?, ancestors });
        }
    }
    if pages.is_empty() { Err(MediaError::new("it has no pages", EXPORT_AGAIN)) } else { Ok(pages) }
}

impl<'a> SourcePage<'a> {
    /// The page, or else the nearest node above it that has `key`.
    fn holder(&self, key: &[u8]) -> &'a Dictionary {
        let mut nodes = self.ancestors.iter().copied().chain([self.own]);
        nodes.rfind(|node| entry(self.file, node, key).is_some()).unwrap_or(self.own)
    }

    /// A copy of the page that has only what it draws, and inherits nothing.
    pub fn bare(&self, trim: &Trim) -> Dictionary {
        let mut page =
            dictionary! { "Type" => "Page", "MediaBox" => trim.corners.map(Object::Real).to_vec() };
        for (holder, key) in [(self.own, "Contents"), (self.holder(b"Resources"), "Resources")] {
            if let Ok(value) = holder.get(key.as_bytes()) {
                page.set(key, value.clone());
            }
        }
        page
    }

    /// The area to keep. That has `bleed` more on each side, if the page says where it is cut and has anything beyond that.
    pub fn trim(&self, bleed: Length) -> Result<Trim, MediaError> {
        let boxed = |key: &[u8]| corners(self.file, self.holder(key), key);
        let media = boxed(b"MediaBox").ok_or(damaged("it has no size"))?;
        let unit = number(self.file, self.own, b"UserUnit").unwrap_or(1.0);
        let grown = |[left, bottom, right, top]: [f32; 4], more: f32| {
            [left - more, bottom - more, right + more, top + more]
        };
        let within = |outer: [f32; 4], [left, bottom, right, top]: [f32; 4]| {
            [left.max(outer[0]), bottom.max(outer[1]), right.min(outer[2]), top.min(outer[3])]
        };
        // A viewer shows nothing beyond the CropBox, unless that is empty.
        let cropped = boxed(b"CropBox").map(|crop| within(media, crop));
        let paper = cropped.filter(|[left, bottom, right, top]| left < right && bottom < top);
        let on_paper = |area| within(paper.unwrap_or(media), area);
        let cut = on_paper(boxed(b"TrimBox").unwrap_or(media));
        let with_bleed = grown(cut, bleed.to_pt() / unit);
        // All four sides grow alike, even where the file has less, so the trim stays in the middle.
        let has_bleed = boxed(b"TrimBox").is_some() && on_paper(with_bleed) != cut;
        let whole @ [left, bottom, right, top] = if has_bleed { with_bleed } else { cut };
        let sides = [(right - left) * unit, (top - bottom) * unit];
        if unit <= 0.0 || !sides.iter().all(|side| limits::SIDES.contains(side)) {
            return Err(damaged(&format!("its size is {} x {} pt", sides[0], sides[1])));
        }
        let size = Size::new(Length::pt(sides[0]), Length::pt(sides[1]));
        let clockwise = number(self.file, self.holder(b"Rotate"), b"Rotate").unwrap_or(0.0);
        let (matrix, size) = match (clockwise as i64).rem_euclid(360) {
            0 => ([1.0, 0.0, 0.0, 1.0, -left, -bottom], size),
            90 => ([0.0, -1.0, 1.0, 0.0, -bottom, right], size.turned()),
            180 => ([-1.0, 0.0, 0.0, -1.0, right, top], size),
            270 => ([0.0, 1.0, -1.0, 0.0, top, -left], size.turned()),
            _ => return Err(damaged(&format!("it is turned by {clockwise} degrees"))),
        };
        // Adding zero makes a negative zero plain.
        let matrix = matrix.map(|part| part * unit + 0.0);
        Ok(Trim { corners: on_paper(whole), matrix, size })
    }
}
