//! Fitting the pages of a user's PDF to the book's.

use super::page::Plate;
use crate::draw::{Length, PdfPage, Point};
use crate::layout::furniture::MasterPage;
use crate::spec::Book;
use std::sync::Arc;

/// A page of another size is centred, as large as fits with its ink inside the book's margins. It
/// goes on into them as far as the printer allows, if its text would otherwise be too small.
/// All the pages of that size in its `file` get one scale.
pub fn plate(
    page: &Arc<PdfPage>,
    file: &[Arc<PdfPage>],
    book: &Book,
    master: &MasterPage,
) -> Plate {
    let format = &book.format;
    let (own, paper) = (page.size(), format.page_size());
    if format.is_page_size(own) {
        return Plate::WholePage(page.frame().into());
    }
    let alike =
        || file.iter().filter(|other| other.size() == own).map(|other| other.artwork.measures);
    let middle = own.at(Point::ORIGIN).centre();
    let within = |sides: Length, ends: Length| {
        let (across, down) = (paper.width / 2.0 - sides, paper.height / 2.0 - ends);
        let corners = alike()
            .filter_map(|measures| measures.ink)
            .flat_map(|ink| [ink.corner(), ink.far_corner()]);
        let limits = corners.flat_map(|corner| {
            [across / (corner.x - middle.x).abs(), down / (corner.y - middle.y).abs()]
        });
        limits.fold((paper.width / own.width).min(paper.height / own.height), f32::min)
    };
    let margins = master.margins;
    let usual = within(margins.inner.max(margins.outer), margins.top.max(margins.bottom));
    let least = format.least_margins(0);
    let largest = within(least.outer.max(master.gutter), least.top);
    let smallest_text =
        alike().filter_map(|measures| measures.smallest_text).fold(f32::INFINITY, f32::min);
    let legible = format.profile().text / smallest_text;
    Plate::WholePage(page.frame().scaled(usual.max(legible.min(largest))).into())
}
