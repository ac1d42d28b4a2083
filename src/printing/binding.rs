//! A printer's rules for one way of binding.

use super::cover::CoverRules;
use super::paper::{ByPaper, SpecialPaper, StockAndInk};
use crate::draw::{Length, Size};
use crate::named::named_enum;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Sizes that differ by less, in inches, are one size: A4 is often given as 8.27 x 11.69.
const SAME_SIZE: f32 = 0.01;

named_enum! {
    pub enum Binding {
        Paperback = "paperback",
        Hardback = "hardback",
        Coil = "coil",
        Stapled = "stapled",
    }
}

/// `templates/printers.toml` says what each of these means.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BindingRules {
    /// What the number of pages must be a multiple of.
    pub multiple: Option<usize>,
    pub gutters: Steps,
    pub advised_gutters: Steps,
    pages: Option<PageLimits>,
    short_trims: Vec<ShortTrim>,
    landscape_most: Option<usize>,
    papers: BTreeMap<SpecialPaper, PaperRules>,
    pub trim_range: Option<TrimRange>,
    pub usual_range: Option<TrimRange>,
    pub usual_trims: Vec<Inches>,
    /// None at home, where a cover is its front alone.
    pub cover: Option<CoverRules>,
}

/// Lengths in inches, each for books of up to so many pages. The last serves thicker ones too.
#[derive(Debug, Default, Deserialize)]
pub struct Steps(Vec<(usize, f32)>);

impl Steps {
    pub fn at(&self, pages: usize) -> Option<Length> {
        let step = self.0.iter().find(|&&(most, _)| pages <= most).or(self.0.last());
        step.map(|&(_, inches)| Length::inches(inches))
    }
}

/// A width and a height.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Inches(f32, f32);

impl Inches {
    pub fn size(self) -> Size {
        Size::new(Length::inches(self.0), Length::inches(self.1))
    }

    pub fn is(self, size: Size) -> bool {
        let near = |side: Length, inches: f32| (side.to_inches() - inches).abs() < SAME_SIZE;
        near(size.width, self.0) && near(size.height, self.1)
    }
}

/// As a spec has it.
impl std::fmt::Display for Inches {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}x{}in", self.0, self.1)
    }
}

#[derive(Debug, Deserialize)]
struct ShortTrim {
    size: Inches,
    most: ByPaper<usize>,
}

#[derive(Debug, Deserialize)]
struct PageLimits {
    fewest: usize,
    most: ByPaper<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PaperRules {
    fewest: usize,
    most: usize,
    /// Its thickness in inches; none if only the printer's calculator gives it.
    page: Option<f32>,
    #[serde(default)]
    not_at: Vec<Inches>,
}

/// The least and the most, in inches.
#[derive(Debug, Deserialize)]
pub struct TrimRange {
    width: [f32; 2],
    height: [f32; 2],
}

impl TrimRange {
    pub fn contains(&self, size: Size) -> bool {
        let within = |side: Length, [least, most]: [f32; 2]| {
            (least - SAME_SIZE / 2.0..=most + SAME_SIZE / 2.0).contains(&side.to_inches())
        };
        within(size.width, self.width) && within(size.height, self.height)
    }
}

impl std::fmt::Display for TrimRange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let ([narrowest, widest], [shortest, tallest]) = (self.width, self.height);
        write!(formatter, "{narrowest} to {widest} by {shortest} to {tallest}")
    }
}

impl BindingRules {
    fn special(&self, paper: StockAndInk) -> Option<&PaperRules> {
        self.papers.get(&paper.special()?)
    }

    pub fn offers(&self, paper: SpecialPaper, trim: Size) -> bool {
        self.papers.get(&paper).is_some_and(|own| !own.not_at.iter().any(|size| size.is(trim)))
    }

    /// The fewest and the most pages, if there are limits.
    pub fn page_limits(&self, trim: Size, paper: StockAndInk) -> Option<(usize, usize)> {
        let limits = self.pages.as_ref()?;
        let usual = (limits.fewest, limits.most.on(paper));
        let (fewest, most) = self.special(paper).map_or(usual, |own| (own.fewest, own.most));
        let short = self.short_trims.iter().find(|short| short.size.is(trim));
        let lower = [
            short.map(|short| short.most.on(paper)),
            self.landscape_most.filter(|_| trim.width > trim.height),
        ];
        let most = lower.into_iter().flatten().fold(most, usize::min);
        Some((fewest.next_multiple_of(self.multiple.unwrap_or(1)), most))
    }

    /// The width of the spine; none at home, or if only the printer's calculator gives it.
    pub fn spine(&self, pages: usize, paper: StockAndInk) -> Option<Length> {
        match self.special(paper) {
            Some(own) => Some(Length::inches(pages as f32 * own.page?)),
            None => self.cover.as_ref()?.spine(pages, paper),
        }
    }
}
