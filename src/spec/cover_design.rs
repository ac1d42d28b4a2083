//! A cover design's file. `templates/covers/classic.toml` explains its keys to users.

use super::node::Node;
use super::template::{self, TableReader, amount, choice, include_templates, share};
use super::value::{Value, decimal};
use crate::draw::{Align, Colour, Family, Typeface};
use crate::error::Result;
use crate::named::{Named, list, named_enum};
use crate::world::Folder;

/// The first is the default, and supplies the tables that a user's design leaves out.
pub const COVER_DESIGNS: &[(&str, &str)] =
    include_templates!["covers", ".toml": "classic" "bold" "literary" "playful" "picture"];

const MOST_ROWS: usize = 24;
const MOST_PUZZLES: usize = 9;

/// Sizes are in units: hundredths of the front's width, or less where the front is squat.
#[derive(Debug)]
pub struct CoverDesign {
    pub colour: Option<Colour>,
    pub highlight: Colour,
    pub title_font: Option<Family>,
    pub text_font: Option<Family>,
    pub front: SideDesign,
    pub spine: SpineDesign,
    pub back: SideDesign,
}

#[derive(Debug)]
pub struct SideDesign {
    pub align: Align,
    pub pattern: Pattern,
    pub pattern_colours: Vec<Paint>,
    /// A panel behind all the rows.
    pub plate: Option<Paint>,
    /// A panel behind the text where there is a picture. With none, the picture is shaded there.
    pub picture_plate: Option<Paint>,
    /// A double rule within the plate's edge. Without one, its corners are round.
    pub plate_border: Option<Paint>,
    pub band_edge: BandEdge,
    /// On the back: a band behind the logo and the barcode.
    pub foot: Option<Paint>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone)]
pub struct Row {
    pub show: Show,
    pub font: Typeface,
    /// The largest type, or the greatest width of what is not text.
    pub size: f32,
    /// The most of the side's height that it takes, as a share.
    pub height: f32,
    pub above: f32,
    /// The colours that its letters take in turn. There is at least one.
    pub colours: Vec<Paint>,
    pub is_in_capitals: bool,
    pub outline: Option<Paint>,
    pub badge: Option<Paint>,
    pub band: Option<Paint>,
    /// In degrees, anticlockwise.
    pub tilt: f32,
    /// Puts the volume's number in a disc beside the puzzle.
    pub seal: Option<Paint>,
    /// The most puzzles that it pictures, each of another kind.
    pub puzzles: usize,
}

#[derive(Debug)]
pub struct SpineDesign {
    pub font: Typeface,
    pub author_font: Typeface,
    pub size: f32,
    pub is_in_capitals: bool,
    /// The disc behind the volume's number.
    pub seal: Paint,
    /// Whether the band at the foot of the front runs on round the spine, as the foot of the back.
    pub has_band: bool,
}

named_enum! {
    pub enum Show {
        Title = "title",
        Subtitle = "subtitle",
        Author = "author",
        Volume = "volume",
        Count = "count",
        TitleCount = "title_count",
        Kinds = "kinds",
        Summary = "summary",
        Blurb = "blurb",
        Puzzle = "puzzle",
        Contents = "contents",
        Rule = "rule",
        Space = "space",
    }
}

named_enum! {
    pub enum Pattern {
        None = "none",
        Tiles = "tiles",
        Rays = "rays",
        Lattice = "lattice",
        Confetti = "confetti",
        Grid = "grid",
    }
}

named_enum! {
    pub enum BandEdge {
        Straight = "straight",
        Wave = "wave",
    }
}

named_enum! {
    enum Alignment {
        Left = "left",
        Centre = "centre",
    }
}

/// A colour, or one that follows the cover's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Paint {
    Cover,
    Text,
    Highlight,
    Deep,
    Pale,
    Own(Colour),
}

impl Paint {
    const NAMES: [(&str, Paint); 5] = [
        ("cover", Paint::Cover),
        ("text", Paint::Text),
        ("highlight", Paint::Highlight),
        ("deep", Paint::Deep),
        ("pale", Paint::Pale),
    ];

    fn read(node: &Node) -> Result<Self> {
        let names = list(Self::NAMES.map(|(name, _)| format!("\"{name}\"")), "or");
        let wanted = format!("a colour such as \"#1d4e89\", or {names}");
        let text = node.text(&wanted)?;
        let named = Self::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let own = || text.parse().ok().map(Paint::Own);
        named.map(|&(_, paint)| paint).or_else(own).ok_or_else(|| node.expected(&wanted))
    }

    fn read_list(node: &Node) -> Result<Vec<Self>> {
        node.items().iter().map(Self::read).collect()
    }
}

fn from_zero_to<const MOST: u8>(node: &Node) -> Result<f32> {
    let wanted = format!("a number from 0 to {MOST}");
    let number = decimal(node.text(&wanted)?).filter(|number| (0.0..=MOST.into()).contains(number));
    number.map(|number| number as f32).ok_or_else(|| node.expected(&wanted))
}

fn number_of_puzzles(node: &Node) -> Result<usize> {
    let wanted = format!("a whole number from 1 to {MOST_PUZZLES}");
    let number = node.text(&wanted)?.trim().parse().ok();
    number.filter(|own| (1..=MOST_PUZZLES).contains(own)).ok_or_else(|| node.expected(&wanted))
}

impl CoverDesign {
    /// Loads a built-in design or the user's file.
    pub(super) fn load(name: &str, folder: &Folder) -> Result<Self> {
        let [own, defaults] = template::load("cover design", name, COVER_DESIGNS, folder)?;
        let mut table = TableReader::new(&own, Some(&defaults))?;
        let design = Self {
            colour: table.get("colour", Colour::read)?,
            highlight: table.value("highlight", Colour::read)?,
            title_font: table.get("title_font", choice)?,
            text_font: table.get("text_font", choice)?,
            front: table.value("front", |own| SideDesign::read(own, defaults.get("front")))?,
            spine: table.value("spine", |own| SpineDesign::read(own, defaults.get("spine")))?,
            back: table.value("back", |own| SideDesign::read(own, defaults.get("back")))?,
        };
        table.finish().map(|()| design)
    }
}

impl SpineDesign {
    fn read(node: &Node, defaults: Option<&Node>) -> Result<Self> {
        let mut table = TableReader::new(node, defaults)?;
        let spine = Self {
            font: table.value("font", choice)?,
            author_font: table.value("author_font", choice)?,
            size: table.value("size", amount::<100>)?,
            is_in_capitals: table.value("capitals", bool::read)?,
            seal: table.value("seal", Paint::read)?,
            has_band: table.value("band", bool::read)?,
        };
        table.finish().map(|()| spine)
    }
}

impl SideDesign {
    pub fn shows(&self, show: Show) -> bool {
        self.rows.iter().any(|row| row.show == show)
    }

    /// The most puzzles that any of its rows pictures.
    pub fn most_puzzles(&self) -> usize {
        self.rows.iter().map(|row| row.puzzles).max().unwrap_or(1)
    }

    /// Only the rows are taken from `default_side`, and only if this side lists none.
    fn read(node: &Node, default_side: Option<&Node>) -> Result<Self> {
        let mut table = TableReader::new(node, None)?;
        let default_rows = || default_side?.get("rows").map(Row::read_list)?.ok();
        let side = Self {
            align: match table.get("align", choice)? {
                Some(Alignment::Left) => Align::Left,
                Some(Alignment::Centre) | None => Align::Centre,
            },
            pattern: table.get("pattern", choice)?.unwrap_or(Pattern::None),
            pattern_colours: table.get("pattern_colours", Paint::read_list)?.unwrap_or_default(),
            plate: table.get("plate", Paint::read)?,
            picture_plate: table.get("picture_plate", Paint::read)?,
            plate_border: table.get("plate_border", Paint::read)?,
            band_edge: table.get("band_edge", choice)?.unwrap_or(BandEdge::Straight),
            foot: table.get("foot", Paint::read)?,
            rows: table.get("rows", Row::read_list)?.or_else(default_rows).unwrap_or_default(),
        };
        table.finish()?;
        Ok(Self { picture_plate: side.picture_plate.or(side.plate), ..side })
    }
}

impl Row {
    fn read_list(node: &Node) -> Result<Vec<Self>> {
        let rows: Vec<Self> = node.items().iter().map(Self::read).collect::<Result<_>>()?;
        if rows.len() > MOST_ROWS {
            let message = format!("a side may have {MOST_ROWS} rows");
            return Err(node.fault(message).hint("leave some out"));
        }
        Ok(rows)
    }

    fn read(node: &Node) -> Result<Self> {
        let mut table = TableReader::new(node, None)?;
        let show = table.get("show", choice)?;
        let usual_size = match show {
            Some(Show::Puzzle | Show::Rule) => 100.0,
            Some(Show::Title | Show::Count | Show::TitleCount) => 16.0,
            _ => 4.0,
        };
        let row = Self {
            show: show.unwrap_or(Show::Space),
            font: table.get("font", choice)?.unwrap_or(Typeface::Sans),
            size: table.get("size", amount::<100>)?.unwrap_or(usual_size),
            height: table.get("height", share)?.unwrap_or(0.14),
            above: table.get("above", from_zero_to::<100>)?.unwrap_or(0.0),
            colours: match table.get("colour", Paint::read_list)? {
                Some(colours) if !colours.is_empty() => colours,
                _ => vec![Paint::Text],
            },
            is_in_capitals: table.get("capitals", bool::read)?.unwrap_or(false),
            outline: table.get("outline", Paint::read)?,
            badge: table.get("badge", Paint::read)?,
            band: table.get("band", Paint::read)?,
            tilt: table.get("tilt", from_zero_to::<15>)?.unwrap_or(0.0),
            seal: table.get("seal", Paint::read)?,
            puzzles: table.get("puzzles", number_of_puzzles)?.unwrap_or(1),
        };
        // An unknown key is reported first, since it may be a misspelt `show`.
        table.finish()?;
        if show.is_none() {
            let hint = format!("add `show`, with {}", list(Show::names(), "or"));
            return Err(node.fault("this row does not say what it shows").hint(hint));
        }
        Ok(row)
    }
}
