//! Lengths, paper sizes, margins and grids to a page.

use super::node::Node;
use super::spelling::{self, DECIMAL, any_case, any_of};
use super::value::{Value, Whole, decimal};
use crate::draw::{Length, Rect, Size};
use crate::error::{Origin, Result, quoted};
use crate::kinds::GridSize;
use crate::message::either;
use crate::named::{closest, list, normalise};
use serde_json::{Value as Json, json};

/// The longest side, margin or grid width that a spec may have.
const LONGEST: Length = Length::mm(1500.0);

const UNITS: &[(&str, Length)] = &[
    ("mm", Length::mm(1.0)),
    ("cm", Length::mm(10.0)),
    ("pt", Length::pt(1.0)),
    ("in", Length::inches(1.0)),
    ("inch", Length::inches(1.0)),
    ("inches", Length::inches(1.0)),
    ("\"", Length::inches(1.0)),
    ("″", Length::inches(1.0)),
];

/// Splits `12.5 mm` into its number and its unit, if it has one.
fn measure(text: &str) -> Option<(f32, Option<Length>)> {
    let text = text.trim().trim_end_matches('.').to_lowercase();
    let unit = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))));
    let (number, unit) = unit.unwrap_or((&text, None));
    Some((decimal(number)? as f32, unit))
}

/// The schema's pattern for a unit, after its number.
fn unit_pattern() -> String {
    format!(r"\s*{}\.*", any_of(UNITS.iter().map(|&(name, _)| name)))
}

impl Value for Length {
    fn read(node: &Node) -> Result<Self> {
        let wanted = "a length such as \"12mm\", \"0.5in\" or \"36pt\"";
        let length = match measure(node.text(wanted)?) {
            Some((number, Some(unit))) => unit * number,
            Some((0.0, None)) => Length::ZERO,
            Some((_, None)) => {
                return Err(node.expected(wanted).hint("add the unit: mm, cm, in or pt"));
            }
            None => return Err(node.expected(wanted)),
        };
        if (Length::ZERO..=LONGEST).contains(&length) {
            return Ok(length);
        }
        Err(node.expected(format!("a length from 0 to {:.0}mm", LONGEST.to_mm())))
    }

    fn schema() -> Json {
        // Only 0 needs no unit.
        let pattern = spelling::anchored(&format!("{DECIMAL}{}|0+([.,]0*)?", unit_pattern()));
        json!({ "type": ["string", "number"], "pattern": pattern, "minimum": 0, "maximum": 0, "examples": ["12mm", "0.5in"] })
    }
}

/// Reads the length typed after a flag. An error names the flag.
pub fn length_flag(flag: &str, typed: &str) -> Result<Length> {
    Length::read(&Node::scalar(typed, &Origin::flag(flag)))
}

const fn mm(width: f32, height: f32) -> Size {
    Size::new(Length::mm(width), Length::mm(height))
}

pub const fn inches(width: f32, height: f32) -> Size {
    Size::new(Length::inches(width), Length::inches(height))
}

pub const PAPERS: &[(&str, Size)] = &[
    ("a3", mm(297.0, 420.0)),
    ("a4", mm(210.0, 297.0)),
    ("a5", mm(148.0, 210.0)),
    ("a6", mm(105.0, 148.0)),
    ("b5", mm(176.0, 250.0)),
    ("letter", inches(8.5, 11.0)),
    ("legal", inches(8.5, 14.0)),
    ("half-letter", inches(5.5, 8.5)),
];

impl Value for Size {
    fn read(node: &Node) -> Result<Self> {
        let text = node.text("a paper size in quotes")?;
        let name = normalise(text);
        let name = name.strip_prefix("us_").or(name.strip_prefix("din_")).unwrap_or(&name);
        if let Some(&(_, size)) = PAPERS.iter().find(|(known, _)| normalise(known) == name) {
            return Ok(size);
        }
        let sides =
            text.split_once(['x', 'X', '×', '*']).and_then(|(w, h)| measure(w).zip(measure(h)));
        let size = match sides {
            Some(((width, own), (height, Some(unit)))) => {
                Size::new(own.unwrap_or(unit) * width, unit * height)
            }
            Some(_) => {
                let error = node.fault("this size has no unit");
                return Err(error.hint("write it as \"6x9in\" or \"148x210mm\""));
            }
            None => {
                let names: Vec<&str> = PAPERS.iter().map(|&(name, _)| name).collect();
                let error = node.fault(format!("unknown paper {}", quoted(text)));
                return Err(match closest(text, &names).filter(|_| text.len() > 3) {
                    Some(_) => error.suggest(text, &names),
                    None => error.hint(either(
                        format!("use {}, or a size such as \"6x9in\"", list(names, "or")),
                        "choose one from the list, or type a size such as \"6x9in\"",
                    )),
                });
            }
        };
        if [size.width, size.height].iter().all(|side| (Length::mm(50.0)..=LONGEST).contains(side))
        {
            return Ok(size);
        }
        Err(node.expected(format!("paper with sides from 50 to {:.0}mm", LONGEST.to_mm())))
    }

    fn schema() -> Json {
        let names = PAPERS.iter().map(|&(name, _)| name);
        let unit = unit_pattern();
        let named = format!("({}|{})?{}", any_case("us_"), any_case("din_"), any_of(names.clone()));
        let measured = format!(r"{DECIMAL}({unit})?\s*[xX×*]\s*{DECIMAL}{unit}");
        let examples: Vec<&str> = names.chain(["6x9in", "148x210mm"]).collect();
        let pattern = spelling::anchored(&format!("{named}|{measured}"));
        json!({ "type": "string", "pattern": pattern, "examples": examples })
    }
}

/// The clear space on each side of a page.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Margins<T = Length> {
    pub top: T,
    pub bottom: T,
    pub inner: T,
    pub outer: T,
}

impl<T: Copy> Margins<T> {
    pub fn all(side: T) -> Self {
        Self { top: side, bottom: side, inner: side, outer: side }
    }
}

impl Margins {
    /// The area within the margins of page `number`. An odd page has its inner margin on the left.
    pub fn area(self, page: Size, number: usize) -> Rect {
        let Margins { top, bottom, inner, outer } = self;
        let left = if number % 2 == 1 { inner } else { outer };
        Rect::new(left, top, page.width - inner - outer, page.height - top - bottom)
    }
}

/// How many grids go on a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PerPage {
    Count(usize),
    Tiles { columns: usize, rows: usize },
}

impl PerPage {
    pub fn count(self) -> usize {
        match self {
            PerPage::Count(count) => count,
            PerPage::Tiles { columns, rows } => columns.saturating_mul(rows),
        }
    }
}

impl Value for PerPage {
    fn read(node: &Node) -> Result<Self> {
        let text = node.text("a number, or columns by rows such as \"2x3\"")?;
        let whole = |text| Whole::<1>::read(&node.part(text)).map(|whole| whole.0);
        Ok(match text.split_once(['x', 'X', '×']) {
            Some((columns, rows))
                if !columns.is_empty() && !columns.ends_with(char::is_alphabetic) =>
            {
                PerPage::Tiles { columns: whole(columns)?, rows: whole(rows)? }
            }
            _ => PerPage::Count(whole(text)?),
        })
    }

    fn schema() -> Json {
        let mut schema = GridSize::schema();
        schema["examples"] = json!([4, "2x3"]);
        schema
    }
}

/// The side of a grid, or its columns by its rows.
impl Value for GridSize {
    fn read(node: &Node) -> Result<Self> {
        match PerPage::read(node) {
            Ok(PerPage::Count(side)) => Ok(Self::square(side)),
            Ok(PerPage::Tiles { columns, rows }) => Ok(Self { columns, rows }),
            _ => Err(node.expected(
                "the side of the grid, such as 9, or columns by rows, such as \"10x12\"",
            )),
        }
    }

    fn schema() -> Json {
        let sides = format!(r"{0}\s*[xX×]\s*{0}", spelling::whole(1));
        json!({ "anyOf": [Whole::<1>::schema(), spelling::text(&sides)] })
    }
}
