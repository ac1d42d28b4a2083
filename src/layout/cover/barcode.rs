//! The ISBN as an EAN-13 barcode, in black alone.

use crate::draw::{Align, Colour, Face, Font, Frame, Length, Path, Point, Rect, Size, Style, Type};
use crate::spec::isbn;
use barcoders::sym::ean13::EAN13;

/// The narrowest bar: 103% of the standard's size, and four dots at 300 dpi.
const MODULE: Length = Length::inches(4.0 / 300.0);
/// The modules that run on between the digits: at the start, in the middle and at the end.
const GUARDS: [std::ops::Range<usize>; 3] = [0..3, 45..50, 92..95];
const MODULES_IN_A_DIGIT: f32 = 7.0;

const LABEL_TYPE: Length = Length::pt(8.0);
const DIGIT_TYPE: Length = Length::pt(9.0);
// From the top of the space to the label's baseline and to the bars.
const TO_LABEL: Length = Length::pt(11.5);
const TO_BARS: Length = Length::pt(15.0);
// From its bottom to the digits' baseline, to the guards, and to the other bars.
const TO_DIGITS: Length = Length::pt(5.0);
const TO_GUARDS: Length = Length::pt(8.5);
const TO_BAR_ENDS: Length = Length::pt(13.0);

/// `number` is a sound ISBN. The space is wide enough to leave the quiet zones clear.
pub fn draw(number: &str, space: Size, style: &Style) -> Frame {
    let mut frame = Frame::new(space);
    let Some(digits) = isbn::ean(number) else { return frame };
    let modules =
        EAN13::new(&digits).expect("it has thirteen digits, and a right last one").encode();
    let left = (space.width - MODULE * modules.len() as f32) / 2.0;
    let mut bars = Path::default();
    let mut at = 0;
    for run in modules.chunk_by(|one, next| one == next) {
        let is_guard = GUARDS.iter().any(|guard| guard.contains(&at));
        let bottom = space.height - if is_guard { TO_GUARDS } else { TO_BAR_ENDS };
        if run[0] == 1 {
            let bar = Rect::new(
                left + MODULE * at as f32,
                TO_BARS,
                MODULE * run.len() as f32,
                bottom - TO_BARS,
            );
            bars.append(Path::rect(bar));
        }
        at += run.len();
    }
    frame.fill(bars, Colour::BLACK);

    // Neither large print nor the user's fonts apply: a shop's staff read these.
    let face = Face::new(vec![Font::sans()]);
    let set = Type { face: &face, ..style.label(LABEL_TYPE).sized(LABEL_TYPE) };
    let label = format!("ISBN {}", isbn::hyphenated(number).unwrap_or_else(|| digits.clone()));
    frame.write(&set.line(&label), Point::new(space.width / 2.0, TO_LABEL), Align::Centre);
    for (index, digit) in digits.chars().enumerate() {
        let start = match index {
            0 => -MODULES_IN_A_DIGIT - 1.0,
            1..=6 => GUARDS[0].end as f32 + MODULES_IN_A_DIGIT * (index - 1) as f32,
            _ => GUARDS[1].end as f32 + MODULES_IN_A_DIGIT * (index - 7) as f32,
        };
        let middle = Point::new(
            left + MODULE * (start + MODULES_IN_A_DIGIT / 2.0),
            space.height - TO_DIGITS,
        );
        frame.write(&set.sized(DIGIT_TYPE).line(&digit.to_string()), middle, Align::Centre);
    }
    frame
}
