//! The master page: its margins, its running head and foot, and the body that is left between them.

mod foot;
mod head;

pub use foot::Instructions;
pub use head::Head;

use super::{bunting, edge};
use crate::draw::{Align, Frame, Length, Point, Rect, Size, Type};
use crate::error::Result;
use crate::printing::{FOLD_MARGIN, Fold, Printer};
use crate::spec::{Book, BookKey, Margins};
use head::NAME_LINE;

/// No grid or paragraph can be set in less.
const LEAST_BODY: Length = Length::mm(20.0);

// The usual margins, as shares of the page's short side.
const MARGIN: f32 = 0.075;
/// For large print, and for a book that is short of pages.
const NARROW_MARGIN: f32 = 0.055;
const WIDEST_MARGIN: Length = Length::mm(20.0);
/// The share by which the inner margin grows in a book that is bound at home.
const HOME_BINDING: f32 = 0.25;
// A little over the printer's least, since trimming and binding both wander.
pub const TRIM_SLACK: Length = Length::inches(0.05);
pub const BINDING_SLACK: Length = Length::inches(0.2);

/// Sizes in points are for a page with this short side. Other pages scale them, within limits.
const REFERENCE_SIDE: Length = Length::inches(6.0);
const LEAST_SCALE: f32 = 0.7;
const MOST_SCALE: f32 = 1.3;
/// A page with a shorter side has no room for a theme's larger type, or for its bunting.
const LEAST_ROOMY_SIDE: Length = Length::mm(135.0);

// Sizes of type, in points.
const TITLE_TYPE: f32 = 15.0;
const HEADING_TYPE: f32 = 18.0;
const HEAD_TYPE: f32 = 8.5;

// Spaces, in points.
const UNDER_HEAD: f32 = 13.0;
const UNDER_HEADING: f32 = 10.0;
const OVER_FOOT: f32 = 7.0;
const BUNTING: f32 = 15.0;
/// The extra space over the foot's confetti, as a share of the bunting's height.
const OVER_CONFETTI: f32 = 0.35;

/// In widths of three digits.
const FOLIO_ROOM: f32 = 1.5;

#[derive(Debug, Clone)]
pub struct MasterPage {
    pub size: Size,
    pub margins: Margins,
    /// How much larger type is here than on a 6 x 9 in page.
    scale: f32,
    /// With no title page, each page is headed with the title.
    pub is_titled: bool,
    pub instructions: Instructions,
    /// The height of the flags under the running head; zero if it is not decorated.
    bunting: Length,
    head: Length,
    foot: Length,
}

/// What a book's pages must have room for.
#[derive(Debug, Clone, Default)]
pub struct PageNeeds {
    pub has_title_page: bool,
    /// Some sections open with a title in place of the running head.
    pub has_headings: bool,
    pub has_narrow_margins: bool,
    pub gutter: Length,
    pub instructions: Instructions,
}

/// What stands around the body of one page.
pub struct PageFurniture<'a> {
    pub book: &'a Book,
    pub master: &'a MasterPage,
    /// Counted from 1.
    pub number: usize,
    pub head: Option<&'a Head>,
    /// What stands at its foot, besides the folio.
    pub rules: Vec<&'a str>,
    pub small_print: Option<&'a str>,
}

/// Large print needs all the room there is.
fn has_room_to_spare(book: &Book) -> bool {
    let size = book.format.page_size();
    size.width.min(size.height) >= LEAST_ROOMY_SIDE && !book.format.large_print
}

/// How much larger than usual the theme makes this book's type.
pub fn type_scale(book: &Book) -> f32 {
    if has_room_to_spare(book) { book.style.theme.type_scale } else { 1.0 }
}

impl MasterPage {
    pub fn new(book: &Book, needs: PageNeeds) -> Result<Self> {
        let format = &book.format;
        let size = format.page_size();
        let short_side = size.width.min(size.height);
        let usual = match format.fold {
            Fold::Pocket => FOLD_MARGIN,
            _ if format.large_print => (short_side * NARROW_MARGIN).max(FOLD_MARGIN),
            _ if needs.has_narrow_margins || format.is_for_screen => {
                (short_side * NARROW_MARGIN).max(FOLD_MARGIN).min(WIDEST_MARGIN)
            }
            _ => (short_side * MARGIN).max(FOLD_MARGIN).min(WIDEST_MARGIN),
        };
        let is_bound = needs.has_title_page && format.fold == Fold::None && !format.is_for_screen;
        let (slack, binding) = match format.printer {
            Printer::Home if is_bound && !format.large_print => {
                (Length::ZERO, usual * HOME_BINDING)
            }
            Printer::Home => (Length::ZERO, Length::ZERO),
            _ => (TRIM_SLACK, BINDING_SLACK),
        };
        let usual = usual.max(format.least_margin() + slack).max(edge::room(book));
        let margins = Margins {
            top: format.margins.top.unwrap_or(usual),
            bottom: format.margins.bottom.unwrap_or(usual),
            inner: format.margins.inner.unwrap_or(usual.max(needs.gutter) + binding),
            outer: format.margins.outer.unwrap_or(usual),
        };
        let scale =
            (short_side / REFERENCE_SIDE).sqrt().clamp(LEAST_SCALE, MOST_SCALE) * type_scale(book);
        let mut page = Self {
            size,
            margins,
            scale,
            is_titled: !needs.has_title_page && format.printer == Printer::Home,
            instructions: needs.instructions,
            bunting: Length::ZERO,
            head: Length::ZERO,
            foot: Length::ZERO,
        };
        let width = page.area(1).width.max(LEAST_BODY);
        page.head = page.head_type(book).height(1) + page.pt(UNDER_HEAD);
        if needs.has_headings {
            page.head = page.head.max(page.heading_type(book).height(1) + page.pt(UNDER_HEADING));
        }
        if has_room_to_spare(book) && !book.style.theme.bunting.is_empty() {
            page.bunting = page.pt(BUNTING);
            page.head += page.bunting;
        }
        if book.numbering.versions.is_some() || book.style.theme.has_name_line {
            page.head += NAME_LINE;
        }
        let imprint = page.tallest_imprint(book, width);
        page.foot = page.folio_type(book).height(1).max(imprint)
            + page.pt(OVER_FOOT)
            + page.bunting * OVER_CONFETTI;
        let body = page.body(1);
        if body.width < LEAST_BODY || body.height < LEAST_BODY {
            let message = "the margins, running head and folio leave no room on the page".into();
            let keys = [BookKey::Margins, BookKey::LargePrint, BookKey::Fold, BookKey::Paper];
            return Err(book.refusal(&keys, message).hint("use smaller margins, or larger paper"));
        }
        Ok(page)
    }

    /// A size that suits a 6 x 9 in page, scaled to this one.
    pub fn pt(&self, points: f32) -> Length {
        Length::pt(points * self.scale)
    }

    /// All that is inside the margins of a page, counted from 1. Odd pages are rectos.
    pub fn area(&self, number: usize) -> Rect {
        self.margins.area(self.size, number)
    }

    pub fn body(&self, number: usize) -> Rect {
        let area = self.area(number);
        Rect { y: area.y + self.head, height: area.height - self.head - self.foot, ..area }
    }

    pub fn body_size(&self) -> Size {
        self.body(1).size()
    }

    fn head_type<'a>(&self, book: &'a Book) -> Type<'a> {
        if self.is_titled {
            book.style.title(self.pt(TITLE_TYPE))
        } else {
            book.style.strong(self.pt(HEAD_TYPE)).coloured(book.style.theme.accent)
        }
    }

    fn heading_type<'a>(&self, book: &'a Book) -> Type<'a> {
        book.style.title(self.pt(HEADING_TYPE))
    }

    fn folio_type<'a>(&self, book: &'a Book) -> Type<'a> {
        book.style.strong(self.pt(HEAD_TYPE))
    }

    /// The room kept for a folio beside the small print.
    fn folio_room(&self, book: &Book) -> Length {
        self.folio_type(book).width("888") * FOLIO_ROOM
    }
}

impl PageFurniture<'_> {
    pub fn draw_folio(&self, frame: &mut Frame, folio: &str) {
        let (set, area) = (self.master.folio_type(self.book), self.master.area(self.number));
        let (x, align) =
            if self.number % 2 == 1 { (area.right(), Align::Right) } else { (area.x, Align::Left) };
        frame.write(
            &set.line(folio),
            Point::new(x, area.bottom() - set.size * Type::DESCENT),
            align,
        );
    }

    pub fn decorate(&self, frame: &mut Frame) {
        let Self { book, master, .. } = self;
        if master.bunting == Length::ZERO {
            return;
        }
        let area = master.area(self.number);
        let top = area.y + self.head.map_or(Length::pt(1.0), |head| master.head_depth(book, head));
        bunting::flags(frame, Rect { y: top, height: master.bunting, ..area }, &book.style);
        if self.rules.is_empty() && book.imprint.is_none() && self.small_print.is_none() {
            let (room, height) = (master.folio_room(book), master.folio_type(book).height(1));
            let band =
                Rect::new(area.x + room, area.bottom() - height, area.width - room * 2.0, height);
            bunting::confetti(frame, band, &book.style);
        }
    }
}
