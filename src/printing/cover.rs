//! A printer's rules for the cover of one binding.

use super::binding::{Inches, Steps};
use super::paper::{ByPaper, StockAndInk};
use crate::draw::Length;
use serde::{Deserialize, Deserializer};

/// `templates/printers.toml` says what each of these means.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverRules {
    bleed: Option<f32>,
    #[serde(deserialize_with = "inches")]
    pub safety: Length,
    #[serde(default, deserialize_with = "inches")]
    pub hinge: Length,
    pub spine: SpineRule,
    #[serde(default)]
    pub spine_text_from: usize,
    #[serde(default, deserialize_with = "inches")]
    pub spine_clearance: Length,
    #[serde(default, deserialize_with = "inches")]
    pub fold_overlap: Length,
    pub barcode: BarcodeSpace,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SpineRule {
    /// In inches.
    Formula {
        page: ByPaper<f32>,
        extra: f32,
    },
    Table(Steps),
    /// The user must ask the printer for it.
    Calculator,
    /// The binding has none.
    None,
}

#[derive(Debug, Deserialize)]
pub struct BarcodeSpace {
    pub size: Inches,
    #[serde(deserialize_with = "inches")]
    pub foot: Length,
    #[serde(deserialize_with = "inches")]
    pub side: Length,
    /// More white under it, where sources disagree on how low the printer puts its own.
    #[serde(default, deserialize_with = "inches")]
    pub spare: Length,
    /// Whether the publisher must draw it, since the printer adds none.
    #[serde(default)]
    pub is_ours: bool,
}

pub(super) fn inches<'de, D: Deserializer<'de>>(source: D) -> Result<Length, D::Error> {
    f32::deserialize(source).map(Length::inches)
}

impl CoverRules {
    /// None if only the printer's calculator gives the cover's size.
    pub fn bleed(&self) -> Option<Length> {
        self.bleed.map(Length::inches)
    }

    /// None if only the printer's calculator gives it.
    pub(super) fn spine(&self, pages: usize, paper: StockAndInk) -> Option<Length> {
        match &self.spine {
            SpineRule::Formula { page, extra } => {
                Some(Length::inches(pages as f32 * page.on(paper) + extra))
            }
            SpineRule::Table(steps) => steps.at(pages),
            SpineRule::Calculator => None,
            SpineRule::None => Some(Length::ZERO),
        }
    }
}
