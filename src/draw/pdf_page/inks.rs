//! Keeping the inks that a file's colours are mixed from, where hayro would give only their look.

use crate::draw::Colour;
use crate::draw::artwork::InkColour;
use hayro_interpret::color::Color;
use lopdf::{Object, dictionary};

/// hayro does not tell a separation's name, so registration, which is all four inks, is given this
/// black of its own to be known by.
const REGISTRATION: [u8; 3] = [1, 0, 2];

/// Gives the separations `All` and `Black` the looks by which they are known.
pub fn rename_black(object: &mut Object) {
    let Object::Array(parts) = object else { return };
    let [Object::Name(family), Object::Name(ink), space, tints] = &mut parts[..] else { return };
    let solid = match (&family[..], &ink[..]) {
        (b"Separation", b"All") => REGISTRATION,
        (b"Separation", b"Black") => Colour::BLACK.0,
        _ => return,
    };
    let numbers = |all: &[f32]| all.iter().map(|&one| Object::Real(one)).collect::<Vec<_>>();
    *space = "DeviceRGB".into();
    *tints = dictionary! {
        "FunctionType" => 2,
        "Domain" => numbers(&[0.0, 1.0]),
        "C0" => numbers(&[1.0; 3]),
        "C1" => numbers(&solid.map(|channel| f32::from(channel) / 255.0)),
        "N" => 1,
    }
    .into();
}

/// A colour's ink and its opacity.
pub fn of(colour: &Color) -> (InkColour, f32) {
    let [red, green, blue, opacity] = colour.to_rgba().to_rgba8();
    let seen = Colour([red, green, blue]);
    let look = |components: &[f32]| colour.color_space().to_rgba(components, 1.0).to_rgba8();
    let level = |share: f32| (share * 255.0).round() as u8;
    let ink = match *colour.components() {
        [tint] if look(&[1.0])[..3] == REGISTRATION => InkColour::mixed([level(tint); 4], seen),
        [cyan, magenta, yellow, black] if is_process(look) => {
            InkColour::mixed([cyan, magenta, yellow, black].map(level), seen)
        }
        _ => seen.into(),
    };
    (ink, f32::from(opacity) / 255.0)
}

/// Whether four inks are cyan, magenta, yellow and black, in that order, and not spot colours.
fn is_process(look: impl Fn(&[f32]) -> [u8; 4]) -> bool {
    /// Each of the first three takes away one of red, green and blue.
    const TAKEN_AWAY: u8 = 80;
    (0..4).all(|ink| {
        let alone = look(&std::array::from_fn::<f32, 4, _>(|at| f32::from(at == ink)));
        (0..3)
            .filter(|&channel| ink == 3 || channel == ink)
            .all(|channel| alone[channel] < TAKEN_AWAY)
    })
}
