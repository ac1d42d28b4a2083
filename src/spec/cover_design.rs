//! A cover design's file. `templates/covers/classic.toml` explains its keys to users.

use super::look::template;
use super::node::{Entry, Node};
use super::table::{Keys, Presence, Setting, chosen, get, inherit, keys, property, read_default};
use super::value::{Amount, Choice, Share, Value};
use crate::draw::{Align, Colour, Family, Typeface};
use crate::error::{Error, Result};
use crate::named::{Named, list, named_enum};
use crate::world::Folder;
use serde_json::{Map, Value as Json, json};

/// The first is the default, and supplies the tables that a user's design leaves out.
pub const COVER_DESIGNS: &[(&str, &str)] = &[
    ("classic", include_str!("../../templates/covers/classic.toml")),
    ("bold", include_str!("../../templates/covers/bold.toml")),
    ("literary", include_str!("../../templates/covers/literary.toml")),
    ("playful", include_str!("../../templates/covers/playful.toml")),
    ("picture", include_str!("../../templates/covers/picture.toml")),
];

const MOST_ROWS: usize = 24;

/// Sizes are in units: hundredths of the front's width, or less where the front is squat.
#[derive(Debug)]
pub struct Design {
    pub colour: Option<Colour>,
    pub highlight: Colour,
    pub title_font: Option<Family>,
    pub text_font: Option<Family>,
    pub front: Side,
    pub spine: SpineDesign,
    pub back: Side,
}

#[derive(Debug)]
pub struct Side {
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
    /// Letters take them in turn. It is never empty.
    pub colours: Vec<Paint>,
    pub is_in_capitals: bool,
    pub outline: Option<Paint>,
    pub badge: Option<Paint>,
    pub band: Option<Paint>,
    /// In degrees, anticlockwise.
    pub tilt: f32,
    /// Puts the volume's number in a disc beside the puzzle.
    pub seal: Option<Paint>,
}

#[derive(Debug)]
pub struct SpineDesign {
    pub font: Typeface,
    pub author_font: Typeface,
    pub size: f32,
    pub is_in_capitals: bool,
    /// The disc behind the volume's number.
    pub seal: Paint,
}

named_enum! {
    pub enum Show {
        Title = "title",
        Subtitle = "subtitle",
        Author = "author",
        Volume = "volume",
        Count = "count",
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
    pub enum Alignment {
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
}

impl Value for Paint {
    fn read(node: &Node) -> Result<Self> {
        let names = list(Self::NAMES.map(|(name, _)| format!("\"{name}\"")), "or");
        let wanted = format!("a colour such as \"#1d4e89\", or {names}");
        let text = node.text(&wanted)?;
        let named = Self::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let own = || text.parse().ok().map(Paint::Own);
        named.map(|&(_, paint)| paint).or_else(own).ok_or_else(|| node.expected(&wanted))
    }

    fn schema() -> Json {
        json!({ "anyOf": [{ "enum": Self::NAMES.map(|(name, _)| name) }, Colour::schema()] })
    }
}

/// A number from 0 to `MOST`.
#[derive(Debug, Clone, Copy)]
pub struct FromZero<const MOST: u8>(f32);

impl<const MOST: u8> Value for FromZero<MOST> {
    fn read(node: &Node) -> Result<Self> {
        let wanted = format!("a number from 0 to {MOST}");
        let number = super::value::decimal(node.text(&wanted)?);
        let number = number.filter(|number| (0.0..=MOST.into()).contains(number));
        number.map(|number| Self(number as f32)).ok_or_else(|| node.expected(&wanted))
    }

    fn schema() -> Json {
        json!({ "type": "number", "minimum": 0, "maximum": MOST })
    }
}

keys! {
    DesignKeys, DesignKey {
        /// The ground, unless the spec has one.
        Colour => colour: Colour,
        /// A second, bright colour.
        Highlight => highlight: Colour = "#ffd166",
        /// In place of the theme's.
        TitleFont => title_font: Choice<Family>,
        /// In place of the theme's.
        TextFont => text_font: Choice<Family>,
        /// The front.
        Front => front: SideKeys,
        /// The spine.
        Spine => spine: SpineKeys,
        /// The back.
        Back => back: SideKeys,
    }
}

keys! {
    SideKeys, SideKey {
        /// For all its rows.
        Align => align: Choice<Alignment> = "centre",
        /// Behind everything, where there is no picture.
        Pattern => pattern: Choice<Pattern> = "none",
        /// Default: faint tones of the ground.
        PatternColours => pattern_colours: Vec<Paint>,
        /// A panel behind all the rows.
        Plate => plate: Paint,
        /// A panel behind the text, over a picture.
        PicturePlate => picture_plate: Paint,
        /// A double rule on the plate.
        PlateBorder => plate_border: Paint,
        /// The shape of every band's edges.
        BandEdge => band_edge: Choice<BandEdge> = "straight",
        /// A band behind the logo and the barcode.
        Foot => foot: Paint,
        /// From the top down.
        Rows => rows: Vec<RowKeys>,
    }
}

keys! {
    RowKeys, RowKey {
        /// What it holds.
        Show => show: Choice<Show>,
        /// Its typeface.
        Font => font: Choice<Typeface> = "sans",
        /// The largest type, or the greatest width.
        Size => size: Amount<100>,
        /// The most of the side's height that it takes.
        Height => height: Share = "14%",
        /// The space over it.
        Above => above: FromZero<100> = "0",
        /// One colour, or several for its letters in turn.
        Colour => colour: Vec<Paint> = "text",
        /// Sets it in capitals.
        Capitals => capitals: bool = "false",
        /// A thick line round its letters.
        Outline => outline: Paint,
        /// A lozenge behind it.
        Badge => badge: Paint,
        /// A band behind it, from edge to edge.
        Band => band: Paint,
        /// How far a puzzle leans, in degrees.
        Tilt => tilt: FromZero<15> = "0",
        /// A disc beside a puzzle, with the volume's number.
        Seal => seal: Paint,
    }
}

keys! {
    SpineKeys, SpineKey {
        /// For the title.
        Font => font: Choice<Typeface> = "bold",
        /// For the author.
        AuthorFont => author_font: Choice<Typeface> = "sans",
        /// The largest type.
        Size => size: Amount<100> = "4.5",
        /// Sets the title in capitals.
        Capitals => capitals: bool = "false",
        /// The disc behind the volume's number.
        Seal => seal: Paint = "highlight",
    }
}

impl Value for SpineKeys {
    fn read(node: &Node) -> Result<Self> {
        Self::from_table(node)
    }

    fn schema() -> Json {
        <Self as Keys>::schema()
    }
}

impl Value for SideKeys {
    fn read(node: &Node) -> Result<Self> {
        let keys = Self::from_table(node)?;
        match &keys.rows {
            Some(rows) if rows.value.len() > MOST_ROWS => {
                let error = Error::request(format!("a side may have {MOST_ROWS} rows"));
                Err(error.at(&rows.origin).hint("leave some out"))
            }
            _ => Ok(keys),
        }
    }

    fn complete(&mut self, default: &Self) {
        inherit(&mut self.rows, &default.rows);
    }

    fn schema() -> Json {
        <Self as Keys>::schema()
    }
}

impl Value for RowKeys {
    fn read(node: &Node) -> Result<Self> {
        let keys = Self::from_table(node)?;
        if keys.show.is_none() {
            let hint = format!("add `show`, with {}", list(Show::names(), "or"));
            return Err(node.fault("this row does not say what it shows").hint(hint));
        }
        Ok(keys)
    }

    fn schema() -> Json {
        <Self as Keys>::schema()
    }
}

impl Design {
    /// A built-in design, or a file.
    pub(super) fn load(name: &str, folder: &Folder) -> Result<Self> {
        let keys: DesignKeys = template("cover design", name, COVER_DESIGNS, folder)?;
        let spine = get(&keys.spine).unwrap_or_default();
        Ok(Self {
            colour: get(&keys.colour),
            highlight: keys.highlight(),
            title_font: chosen(&keys.title_font),
            text_font: chosen(&keys.text_font),
            front: side(&get(&keys.front).unwrap_or_default()),
            back: side(&get(&keys.back).unwrap_or_default()),
            spine: SpineDesign {
                font: spine.font().0,
                author_font: spine.author_font().0,
                size: spine.size().0 as f32,
                is_in_capitals: spine.capitals(),
                seal: spine.seal(),
            },
        })
    }
}

impl Side {
    pub fn shows(&self, show: Show) -> bool {
        self.rows.iter().any(|row| row.show == show)
    }
}

fn side(keys: &SideKeys) -> Side {
    Side {
        align: if keys.align().0 == Alignment::Left { Align::Left } else { Align::Centre },
        pattern: keys.pattern().0,
        pattern_colours: get(&keys.pattern_colours).unwrap_or_default(),
        plate: get(&keys.plate),
        picture_plate: get(&keys.picture_plate).or(get(&keys.plate)),
        plate_border: get(&keys.plate_border),
        band_edge: keys.band_edge().0,
        foot: get(&keys.foot),
        rows: get(&keys.rows).iter().flatten().filter_map(row).collect(),
    }
}

fn row(keys: &RowKeys) -> Option<Row> {
    let show = chosen(&keys.show)?;
    let usual_size = match show {
        Show::Puzzle | Show::Rule => 100.0,
        Show::Title | Show::Count => 16.0,
        _ => 4.0,
    };
    let colours = Some(keys.colour()).filter(|colours| !colours.is_empty());
    Some(Row {
        show,
        font: keys.font().0,
        size: get(&keys.size).map_or(usual_size, |size| size.0 as f32),
        height: keys.height().0 as f32,
        above: keys.above().0,
        colours: colours.unwrap_or(vec![Paint::Text]),
        is_in_capitals: keys.capitals(),
        outline: get(&keys.outline),
        badge: get(&keys.badge),
        band: get(&keys.band),
        tilt: keys.tilt().0,
        seal: get(&keys.seal),
    })
}
