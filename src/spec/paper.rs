//! The `paper` key: a size, or an e-ink tablet by name.

use super::control::{Choices, Control, Offered};
use super::measures::{PAPERS, inches};
use super::node::Node;
use super::spelling::{self, any_of};
use super::value::Value;
use crate::draw::Size;
use crate::error::{Result, quoted};
use crate::message::either;
use crate::named::{closest, label, list, normalise};
use serde_json::{Value as Json, json};

/// The size of a screen, from its pixels across and down and its pixels to the inch.
const fn screen(width: f32, height: f32, to_the_inch: f32) -> Size {
    inches(width / to_the_inch, height / to_the_inch)
}

/// E-ink tablets. A page of a screen's size fills it, with no zooming.
const SCREENS: &[(&str, Size)] = &[
    ("remarkable", screen(1404.0, 1872.0, 226.0)),
    ("remarkable-2", screen(1404.0, 1872.0, 226.0)),
    ("remarkable-paper-pro", screen(1620.0, 2160.0, 229.0)),
    ("remarkable-paper-pro-move", screen(954.0, 1696.0, 264.0)),
    ("kindle-scribe", screen(1860.0, 2480.0, 300.0)),
    ("kobo-elipsa", screen(1404.0, 1872.0, 227.0)),
    ("boox-note-air", screen(1404.0, 1872.0, 227.0)),
    ("boox-go-10", screen(1860.0, 2480.0, 300.0)),
    ("supernote-a5x", screen(1404.0, 1872.0, 226.0)),
    ("supernote-manta", screen(1920.0, 2560.0, 300.0)),
    ("supernote-nomad", screen(1404.0, 1872.0, 300.0)),
];

/// Common sizes of paperbacks, in inches, for a form to offer.
const BOOK_TRIMS: [&str; 5] = ["5x8", "6x9", "7x10", "8x10", "8.5x8.5"];

#[derive(Debug, Clone, Copy)]
pub struct Paper {
    pub size: Size,
    pub is_screen: bool,
}

impl Value for Paper {
    fn read(node: &Node) -> Result<Self> {
        let text = node.text("a paper size in quotes")?;
        if let Some(&(_, size)) =
            SCREENS.iter().find(|(name, _)| normalise(name) == normalise(text))
        {
            return Ok(Self { size, is_screen: true });
        }
        let size =
            Size::read(node).map_err(|error| {
                let names: Vec<&str> = SCREENS.iter().map(|&(name, _)| name).collect();
                let is_named = |name: &&str| {
                    name.split('-').next().is_some_and(|maker| normalise(text).starts_with(maker))
                };
                if names.iter().any(is_named) || closest(text, &names).is_some() {
                    node.fault(format!("unknown tablet {}", quoted(text))).hint(either(format!(
                    "use {}, or its screen's size, such as \"157x210mm\"",
                    list(names, "or")
                ), "choose one from the list, or type its screen's size, such as \"157x210mm\""))
                } else {
                    error
                }
            })?;
        Ok(Self { size, is_screen: false })
    }

    fn control() -> Control {
        let sheet = |&(name, size): &(&str, Size)| {
            let Size { width, height } = size;
            let measures = match name.ends_with(char::is_numeric) {
                true => format!("{:.0} × {:.0} mm", width.to_mm(), height.to_mm()),
                false => format!("{} × {} in", width.to_inches(), height.to_inches()),
            };
            Offered::new(name, format!("{} ({measures})", label(name)))
        };
        let trim = |trim: &&str| {
            Offered::new(format!("{trim}in"), format!("Book, {} in", trim.replace('x', " × ")))
        };
        let screen =
            |&(name, _): &(&str, Size)| Offered::new(name, format!("Tablet: {}", label(name)));
        let all = (PAPERS.iter().map(sheet))
            .chain(BOOK_TRIMS.iter().map(trim))
            .chain(SCREENS.iter().map(screen));
        Control::Choice(Choices { other: Some("170x240mm"), ..Choices::among(all) })
    }

    fn schema() -> Json {
        let names: Vec<&str> = SCREENS.iter().map(|&(name, _)| name).collect();
        let pattern = spelling::anchored(&any_of(names.iter().copied()));
        json!({ "anyOf": [Size::schema(), { "type": "string", "pattern": pattern, "examples": names }] })
    }
}
