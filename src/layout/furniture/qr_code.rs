//! The QR code under a puzzle.

use crate::draw::{Colour, Frame, Length, Path, Rect, Size};
use qrcode::bits::Bits;
use qrcode::{Color, EcLevel, QrCode, Version};

/// Six dots at 300 to the inch, which a phone reads from a home printer's page.
const MODULE: Length = Length::inches(0.02);
/// The clear space that the standard demands around a code.
pub const QUIET_ZONE: Length = Length::inches(0.08);
/// A code with this much repair survives a pencil's stray mark.
const REPAIR: EcLevel = EcLevel::M;

/// The bits of `bytes` in the smallest code that holds them. They are taken as plain bytes, so that
/// only their number decides its size.
fn encoded(bytes: &[u8]) -> Option<Bits> {
    (1..=40).find_map(|version| {
        let mut bits = Bits::new(Version::Normal(version));
        bits.push_byte_data(bytes).and_then(|()| bits.push_terminator(REPAIR)).ok()?;
        Some(bits)
    })
}

/// The side of the code for an address of so many bytes.
pub fn side(length: usize) -> Length {
    MODULE * encoded(&vec![0; length]).map_or(0.0, |bits| f32::from(bits.version().width()))
}

/// Draws the code. It is a link too, for those who read on a screen.
pub fn draw(address: &str, side: Length) -> Frame {
    let bits = encoded(address.as_bytes()).expect("the spec limits an address's length");
    let code = QrCode::with_bits(bits, REPAIR).expect("its version holds its bits");
    let module = side / code.width() as f32;
    let mut dark = Path::default();
    for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
        let mut x = Length::ZERO;
        for run in modules.chunk_by(|one, next| one == next) {
            let width = module * run.len() as f32;
            if run[0] == Color::Dark {
                dark.append(Path::rect(Rect::new(x, module * row as f32, width, module)));
            }
            x += width;
        }
    }
    let mut frame = Frame::new(Size::new(side, side));
    frame.fill(dark, Colour::BLACK);
    frame.web_link(frame.area(), address.into());
    frame
}
