//! Where the back, the spine and the front of a cover lie. Its origin is the trim's corner.

use super::Composer;
use super::dimensions::{Dimensions, dimensions, doubtful_spine};
use crate::draw::{Length, Point, Rect, Size};
use crate::error::Result;
use crate::finding::Finding;
use crate::printing::{Binding, CoverRules};
use crate::spec::Book;
use crate::spec::CoverKey;

/// A home printer cannot reach the edge, so there the colour stops short of it on purpose.
const HOME_BORDER: Length = Length::inches(0.25);

// Text keeps this far inside the trim: so many units, between a length and a share of the width.
const SAFETY: f32 = 8.5;
const LEAST_SAFETY: Length = Length::inches(0.375);
const MOST_SAFETY: f32 = 0.15;

pub struct Measures {
    /// Once it is trimmed, or turned in over the boards.
    pub size: Size,
    pub bleed: Length,
    /// All that has colour.
    pub ground: Rect,
    pub front: CoverPanel,
    /// None at home.
    pub wrap: Option<Wrap>,
}

/// The rest of a cover that goes round the book.
pub struct Wrap {
    pub rules: &'static CoverRules,
    pub spine: Rect,
    pub back: CoverPanel,
}

/// The front or the back.
#[derive(Clone, Copy)]
pub struct CoverPanel {
    pub trim: Rect,
    /// What its art fills: out to the bleed, and up to the spine's colour.
    pub face: Rect,
    /// Where text may stand.
    pub safe: Rect,
}

impl Measures {
    pub fn new(composer: &Composer, findings: &mut Vec<Finding>) -> Result<Self> {
        let &Composer { book, cover, unit, .. } = composer;
        let page = book.format.page_size();
        let safety = (unit * SAFETY).max(LEAST_SAFETY).min(page.width * MOST_SAFETY);
        let Some(rules) = &book.format.rules().cover else {
            return Ok(Self::at_home(book, safety));
        };
        let Dimensions { spine, bleed, side } = dimensions(composer, rules)?;
        findings.extend(doubtful_spine(composer, rules));
        if cover.full_size.is_some() && rules.bleed().is_some() {
            let message = "`full_size` has no effect: the printer's rules give this cover's size";
            findings.push(Finding::note("cover", CoverKey::FullSize, message));
        }

        let side = Size::new(side, page.height);
        let size = Size::new(side.width * 2.0 + spine, side.height);
        let ground = size.at(Point::ORIGIN).inset(-bleed);
        let safety = safety.max(rules.safety).min(page.width * MOST_SAFETY);
        // Text keeps as far from a hinge as it does from the trim, or nearly.
        let inner = safety.max(rules.hinge + LEAST_SAFETY.min(safety));
        let back = CoverPanel {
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
        let front = CoverPanel {
            trim: mirrored(back.trim),
            face: mirrored(back.face),
            safe: mirrored(back.safe),
        };
        let spine = Rect::new(side.width, Length::ZERO, spine, side.height);
        Ok(Self { size, bleed, ground, front, wrap: Some(Wrap { rules, spine, back }) })
    }

    fn at_home(book: &Book, safety: Length) -> Self {
        let (size, bleed) = (book.format.page_size(), book.format.bleed().outer);
        let trim = size.at(Point::ORIGIN);
        let (ground, safety) = if bleed > Length::ZERO {
            (trim.inset(-bleed), safety)
        } else {
            (trim.inset(HOME_BORDER), safety + HOME_BORDER.min(safety) / 2.0)
        };
        let safe = trim.inset(safety);
        let is_punched = book.format.binding == Binding::Coil;
        let left = if is_punched { safe.x.max(book.format.least_gutter(0)) } else { safe.x };
        let front = CoverPanel {
            trim,
            face: ground,
            safe: Rect { x: left, width: safe.right() - left, ..safe },
        };
        Self { size, bleed, ground, front, wrap: None }
    }
}
