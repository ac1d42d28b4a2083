//! The size of a cover, and where its back, spine and front lie. Its origin is the trim's corner.

use crate::draw::{Length, Point, Rect, Size};
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::printing::{Binding, CoverRules, SpineRule};
use crate::spec::{Book, Cover, CoverKey};
use std::ops::RangeInclusive;

/// A home printer cannot reach the edge, so there the colour stops short of it on purpose.
const HOME_BORDER: Length = Length::inches(0.25);

// Text keeps this far inside the trim: so many units, between a length and a share of the width.
const SAFETY: f32 = 8.5;
const LEAST_SAFETY: Length = Length::inches(0.375);
const MOST_SAFETY: f32 = 0.15;

// What a spine can be, in inches: each page's share of any book paper, and what the cover adds.
const THINNEST_PAGE: f32 = 0.0016;
const THICKEST_PAGE: f32 = 0.0032;
const MOST_FOR_CARD: f32 = 0.07;
const MOST_FOR_BOARDS: f32 = 0.4;
/// How far a given spine may be from the printer's own figure.
const SPINE_TOLERANCE: Length = Length::inches(0.0625);
// What a hardback's cover can be, in inches: its turn-in, and how much wider a side is than a page.
const TURN_IN: RangeInclusive<f32> = 0.375..=1.25;
const BOARD_OVERHANG: RangeInclusive<f32> = -0.3..=0.6;

pub struct Measures {
    /// Once it is trimmed, or turned in over the boards.
    pub size: Size,
    pub bleed: Length,
    /// All that has colour.
    pub ground: Rect,
    pub front: Panel,
    /// None at home.
    pub wrap: Option<Wrap>,
}

/// The rest of a cover that goes round the book.
pub struct Wrap {
    pub rules: &'static CoverRules,
    pub spine: Rect,
    pub back: Panel,
}

/// The front or the back.
#[derive(Clone, Copy)]
pub struct Panel {
    pub trim: Rect,
    /// What its art fills: out to the bleed, and up to the spine's colour.
    pub face: Rect,
    /// Where text may stand.
    pub safe: Rect,
}

impl Measures {
    pub fn new(
        book: &Book,
        cover: &Cover,
        pages: usize,
        unit: Length,
        findings: &mut Vec<Finding>,
    ) -> Result<Self> {
        let page = book.format.page_size();
        let safety = (unit * SAFETY).max(LEAST_SAFETY).min(page.width * MOST_SAFETY);
        let Some(rules) = &book.format.rules().cover else {
            return Ok(Self::at_home(page, book.format.bleed().outer, safety));
        };
        let (spine, bleed, side_width) = outline(book, cover, rules, pages)?;
        findings.extend(doubtful_spine(book, cover, rules, pages));
        if cover.full_size.is_some() && rules.bleed().is_some() {
            let message = "`full_size` has no effect: the printer's rules give this cover's size";
            findings.push(Finding::note("cover", message.into()));
        }

        let side = Size::new(side_width, page.height);
        let size = Size::new(side.width * 2.0 + spine, side.height);
        let ground = size.at(Point::ORIGIN).inset(-bleed);
        let safety = safety.max(rules.safety);
        // Text keeps as far from a hinge as it does from the trim, or nearly.
        let inner = safety.max(rules.hinge + LEAST_SAFETY);
        let back = Panel {
            trim: side.at(Point::ORIGIN),
            face: Rect { width: bleed + side.width - rules.fold_overlap, ..ground },
            safe: Rect::new(
                safety,
                safety,
                side.width - safety - inner,
                side.height - safety * 2.0,
            ),
        };
        let mirrored = |area: Rect| Rect { x: size.width - area.right(), ..area };
        let front = Panel {
            trim: mirrored(back.trim),
            face: mirrored(back.face),
            safe: mirrored(back.safe),
        };
        let spine = Rect::new(side.width, Length::ZERO, spine, side.height);
        Ok(Self { size, bleed, ground, front, wrap: Some(Wrap { rules, spine, back }) })
    }

    fn at_home(size: Size, bleed: Length, safety: Length) -> Self {
        let trim = size.at(Point::ORIGIN);
        let (ground, safety) = if bleed > Length::ZERO {
            (trim.inset(-bleed), safety)
        } else {
            (trim.inset(HOME_BORDER), safety + HOME_BORDER.min(safety) / 2.0)
        };
        let front = Panel { trim, face: ground, safe: trim.inset(safety) };
        Self { size, bleed, ground, front, wrap: None }
    }
}

/// The width of the spine, the bleed, and the width of each side.
fn outline(
    book: &Book,
    cover: &Cover,
    rules: &CoverRules,
    pages: usize,
) -> Result<(Length, Length, Length)> {
    let page = book.format.page_size();
    let own = cover.spine.filter(|_| !matches!(rules.spine, SpineRule::None));
    let spine = own.or(rules.spine(pages, book.format.printers_paper()));
    let (spine, full) = match (spine, rules.bleed(), cover.full_size) {
        (Some(spine), Some(bleed), _) => return Ok((spine, bleed, page.width)),
        (Some(spine), None, Some(full)) => (spine, full),
        _ => return Err(ask_the_calculator(book, cover, rules, pages)),
    };
    let bleed = (full.height - page.height) / 2.0;
    let side = (full.width - spine) / 2.0 - bleed;
    if TURN_IN.contains(&bleed.to_inches())
        && BOARD_OVERHANG.contains(&(side - page.width).to_inches())
    {
        return Ok((spine, bleed, side));
    }
    let message = format!(
        "a cover of {} cannot go round pages of {} and a spine of {:.3} in",
        described(full),
        described(page),
        spine.to_inches()
    );
    Err(Error::request(message).at(cover.origins.of(&[CoverKey::FullSize])).hint(format!(
        "give the width and the height of the whole cover with its wrap, for {}",
        order(book, pages)
    )))
}

fn described(Size { width, height }: Size) -> String {
    let inches = |side: Length| (side.to_inches() * 1000.0).round() / 1000.0;
    format!("{} x {} in", inches(width), inches(height))
}

/// What to type into a printer's calculator.
fn order(book: &Book, pages: usize) -> String {
    let format = &book.format;
    let (trim, binding) = (described(format.page_size()), format.binding);
    format!("{pages} pages, {trim}, {binding}, {} ink on {} paper", format.ink, format.stock)
}

fn ask_the_calculator(book: &Book, cover: &Cover, rules: &CoverRules, pages: usize) -> Error {
    let (what, keys) = match rules.bleed() {
        Some(_) => {
            ("the spine", "the width that it shows to the cover, as in `spine = \"0.25in\"`")
        }
        None => (
            "a hardback's cover",
            "the spine's width and the whole cover's size that it shows to the cover, as in `spine = \"0.5in\"` and `full_size = \"14.076x10.417in\"`",
        ),
    };
    Error::request(format!("{} publishes no formula for {what}", book.format.profile().name))
        .at(&cover.origins.table)
        .hint(format!("give its cover calculator these: {}", order(book, pages)))
        .hint(format!("then add {keys}"))
}

/// A warning, if the spec's own width cannot be that of this book.
fn doubtful_spine(book: &Book, cover: &Cover, rules: &CoverRules, pages: usize) -> Option<Finding> {
    let own = cover.spine?;
    if matches!(rules.spine, SpineRule::None) {
        let message = format!("`spine` has no effect: a {} book has none", book.format.binding);
        return Some(Finding::note("spine", message));
    }
    let who = &book.format.profile().name;
    let doubt = if let Some(printers) = rules.spine(pages, book.format.printers_paper()) {
        let is_far = (own - printers).abs() > SPINE_TOLERANCE;
        is_far.then(|| {
            format!(
                "{who} makes it {:.3} in for {pages} pages: leave out `spine`",
                printers.to_inches()
            )
        })
    } else {
        let most_extra =
            if book.format.binding == Binding::Hardback { MOST_FOR_BOARDS } else { MOST_FOR_CARD };
        let (least, most) =
            (pages as f32 * THINNEST_PAGE, pages as f32 * THICKEST_PAGE + most_extra);
        (!(least..=most).contains(&own.to_inches())).then(|| format!(
            "such a book has one of {least:.2} to {most:.2} in: ask {who}'s calculator again, for {}",
            order(book, pages)
        ))
    };
    Some(Finding::warning("spine", format!("`spine` is {:.3} in, and {}", own.to_inches(), doubt?)))
}
