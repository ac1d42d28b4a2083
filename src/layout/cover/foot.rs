//! The foot of the back: the barcode or the space for it, and the logo.

use super::measures::{Panel, Wrap};
use super::{Composer, backing, barcode};
use crate::draw::{Colour, Frame, Length, Path, Point, Rect, Size};
use crate::layout::set;

/// A barcode of our own needs no more, whatever a printer keeps for its own.
const OWN_BARCODE: Size = Size::new(Length::inches(2.0), Length::inches(1.2));
const BESIDE_BARCODE: Length = Length::inches(0.2);
/// Over the barcode, and again over a band behind it, in units.
const OVER_BARCODE: f32 = 4.0;

// The logo's white card, in heights of the barcode.
const LOGO_HEIGHT: f32 = 0.7;
const LOGO_WIDTH: f32 = 1.4;
const LOGO_BORDER: f32 = 0.06;
/// With less room than this beside the barcode, the logo stands over it.
const NARROWEST_LOGO: f32 = 0.5;

pub struct Foot {
    barcode: Rect,
    logo: Rect,
    /// Out to the edges.
    pub band: Rect,
    /// The back, with what the foot leaves of its safe area.
    pub rest: Panel,
}

impl Foot {
    pub fn new(composer: &Composer, Wrap { rules, back, .. }: &Wrap) -> Self {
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
        let top = if cover.logo.is_some() { logo.y.min(barcode.y) } else { barcode.y } - gap;
        let band = Rect { y: top, height: back.face.bottom() - top, ..back.face };
        let has_band = cover.design.back.foot.is_some() && !cover.pictures.is_on_back();
        let end = if has_band { top - gap * 1.5 } else { top };
        let rest = Panel { safe: Rect { height: end - back.safe.y, ..back.safe }, ..*back };
        Self { barcode, logo, band, rest }
    }

    pub fn draw(&self, frame: &mut Frame, composer: &Composer) {
        let cover = composer.cover;
        let design = &cover.design.back;
        if let Some(paint) = design.foot.filter(|_| !cover.pictures.is_on_back()) {
            backing::band(frame, composer, design, self.band, self.rest.face, paint);
        }
        frame.fill(Path::rect(self.barcode), Colour::WHITE);
        if let Some(isbn) = &cover.barcode {
            frame.place(
                self.barcode.corner(),
                barcode::draw(isbn, self.barcode.size(), &cover.style),
            );
        }
        // It is on white, as it was made to be: the title page has it too.
        if let Some(logo) = &cover.logo {
            let border = self.barcode.height * LOGO_BORDER;
            let room = self.logo.inset(border);
            let logo = set::fitted_picture(logo, room.size());
            let corner = Point::new(room.x, room.centre().y - logo.size.height / 2.0);
            frame.fill(Path::rounded(logo.size.at(corner).inset(-border), border), Colour::WHITE);
            frame.place(corner, logo);
        }
    }
}
