//! The rules of each printer, read from `templates/printers.toml`.

use super::binding::{Binding, BindingRules, Inches};
use super::cover::inches;
use super::paper::Ink;
use crate::draw::{Length, PdfStandard};
use crate::named::named_enum;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

named_enum! {
    pub enum Printer {
        Home = "home" as "My own printer",
        Kdp = "kdp" as "Amazon KDP",
        Ingram = "ingram" as "IngramSpark",
        Lulu = "lulu",
    }
}

impl Printer {
    pub fn profile(self) -> &'static Profile {
        static PROFILES: LazyLock<BTreeMap<Printer, Profile>> = LazyLock::new(|| {
            let table = include_str!("../../templates/printers.toml").parse::<toml::Table>();
            table.and_then(toml::Table::try_into).expect("the profiles are sound")
        });
        &PROFILES[&self]
    }
}

#[derive(Debug, Deserialize)]
pub struct Profile {
    pub name: String,
    #[serde(deserialize_with = "inches")]
    pub margin: Length,
    pub text: f32,
    pub line: f32,
    pub tint: f32,
    /// What a book has unless its spec says otherwise.
    pub ink: Ink,
    pub pdf: PdfStandard,
    pub navigation: bool,
    pub blank_run: Option<usize>,
    #[serde(default)]
    pub last_page_blank: bool,
    pub bleed: BleedRules,
    /// The trim sizes that are usual for all its bindings.
    #[serde(default)]
    pub usual_trims: Vec<Inches>,
    pub bindings: BTreeMap<Binding, BindingRules>,
}

/// For pages whose ink runs off their edges.
#[derive(Debug, Deserialize)]
pub struct BleedRules {
    #[serde(deserialize_with = "inches")]
    pub outer: Length,
    #[serde(deserialize_with = "inches")]
    pub inner: Length,
    /// What all else must then keep from the trim.
    #[serde(deserialize_with = "inches")]
    pub margin: Length,
}
