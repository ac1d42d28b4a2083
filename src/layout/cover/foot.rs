//! The foot of the back: the barcode or the space for it, and the logo.

use super::band::Band;
use super::measures::{CoverPanel, Wrap};
use super::side::SetSide;
use super::{Composer, barcode};
use crate::draw::{Colour, Frame, Length, Path, Point, Rect, Size};
use crate::layout::set;

/// A barcode of our own needs no more, whatever a printer keeps for its own.
const OWN_BARCODE: Size = Size::new(Length::inches(2.0), Length::inches(1.2));
/// On a narrow back, a printer's space for its barcode is cut short here.
const NEAREST_TO_TRIM: Length = Length::inches(0.125);
const BESIDE_BARCODE: Length = Length::inches(0.2);
/// Over the barcode, and again over a band behind it, in units.
const OVER_BARCODE: f32 = 4.0;

// The logo's white card, in heights of the barcode.
const LOGO_HEIGHT: f32 = 0.7;
const LOGO_WIDTH: f32 = 1.4;
const LOGO_BORDER: f32 = 0.06;
/// With less room than this beside the barcode, the logo stands over it.
const NARROWEST_LOGO: f32 = 0.5;

pub struct BackFoot {
    barcode: Rect,
    /// What is white: the barcode's place, and more if the printer may put its own lower.
    clear: Rect,
    /// None if there is none, or no room for it.
    logo: Option<Rect>,
    /// What lies behind it, unless that is the ground.
    pub band: Option<Band>,
    /// Out to the edges.
    pub area: Rect,
    /// The back, with what the foot leaves of its safe area.
    pub rest: CoverPanel,
}

impl BackFoot {
    /// It takes the colour of `front`, a band that goes round the book, and at least its height.
    pub fn new(
        composer: &Composer,
        Wrap { rules, back, .. }: &Wrap,
        has_logo: bool,
        front: Option<Band>,
    ) -> Self {
        let (cover, space) = (composer.cover, &rules.barcode);
        let mut size = space.size.size();
        if cover.barcode.is_some() {
            size =
                Size::new(size.width.min(OWN_BARCODE.width), size.height.min(OWN_BARCODE.height));
        }
        let far_corner = Point::new(
            back.trim.right() - rules.hinge - space.side,
            back.trim.bottom() - space.foot,
        );
        size.width = size.width.min(far_corner.x - NEAREST_TO_TRIM);
        let barcode = size.at(Point::new(far_corner.x - size.width, far_corner.y - size.height));
        let height = size.height * LOGO_HEIGHT;
        let beside = barcode.x - BESIDE_BARCODE - back.safe.x;
        let (room, bottom) = if beside < size.height * NARROWEST_LOGO {
            (back.safe.width, barcode.y - BESIDE_BARCODE)
        } else {
            (beside, (barcode.centre().y + height / 2.0).min(back.trim.bottom() - rules.safety))
        };
        let logo =
            Rect::new(back.safe.x, bottom - height, room.min(size.height * LOGO_WIDTH), height);

        let gap = composer.unit * OVER_BARCODE;
        let logo = has_logo.then_some(logo);
        let top = logo.map_or(barcode.y, |logo| logo.y.min(barcode.y)) - gap;
        let top = front.map_or(top, |band| band.area.y.min(top));
        let area = Rect { y: top, height: back.face.bottom() - top, ..back.face };
        let own = cover.design.back.foot.filter(|_| !cover.design.spine.has_band);
        let paint = front.map(|band| band.paint).or(own).filter(|_| !cover.pictures.is_on_back());
        let band =
            paint.map(|paint| Band { area: front.map_or(area, |own| own.area.union(area)), paint });
        let end = if paint.is_some() { top - gap * 1.5 } else { top };
        let rest = CoverPanel { safe: Rect { height: end - back.safe.y, ..back.safe }, ..*back };
        let spare = if cover.barcode.is_some() { Length::ZERO } else { space.spare };
        let clear = Rect { height: barcode.height + spare, ..barcode };
        Self { barcode, clear, logo, band, area, rest }
    }

    pub fn draw(&self, frame: &mut Frame, back: &SetSide) {
        let cover = back.composer.cover;
        if let Some(band) = self.band {
            band.draw(frame, back);
        }
        frame.fill(Path::rect(self.clear), Colour::WHITE);
        if let Some(isbn) = &cover.barcode {
            frame.place(
                self.barcode.corner(),
                barcode::draw(isbn, self.barcode.size(), &cover.style),
            );
        }
        // It is on white, as it was made to be: the title page has it too.
        if let Some((logo, place)) = cover.logo.as_ref().zip(self.logo) {
            let border = self.barcode.height * LOGO_BORDER;
            let room = place.inset(border);
            let logo = set::fitted_picture(logo, room.size());
            let corner = Point::new(room.x, room.centre().y - logo.size.height / 2.0);
            frame.fill(Path::rounded(logo.size.at(corner).inset(-border), border), Colour::WHITE);
            frame.place(corner, logo);
        }
    }
}
