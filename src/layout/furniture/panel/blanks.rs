//! The blanks that a hidden message is written in. Measures without a type are in ems.

use super::measure::Measured;
use crate::draw::{Align, Frame, Length, Point, Size, Style, Type};

/// What a letter takes along the line, and how much of that its blank has.
const LETTER: f32 = 1.35;
const LARGE_PRINT_LETTER: f32 = 1.1;
const RULED: f32 = 0.8;
const PUNCTUATION: f32 = 0.6;
const BETWEEN_WORDS: f32 = 0.9;
/// The pitch of the lines, which leaves room to write.
const LINE: f32 = 1.9;
const LABEL_LINE: f32 = 1.3;

/// Each blank or sign of a line, with its left edge, and then the line's width.
type BlankLine = (Vec<(Option<char>, f32)>, f32);

fn letter_width(style: &Style) -> f32 {
    if style.is_large_print() { LARGE_PRINT_LETTER } else { LETTER }
}

/// A word is split only if no line could hold it.
fn lines(words: &[Vec<Option<char>>], measure: f32, style: &Style) -> Vec<BlankLine> {
    let width =
        |blank: &Option<char>| if blank.is_some() { PUNCTUATION } else { letter_width(style) };
    let mut lines: Vec<BlankLine> = vec![];
    for word in words {
        let whole: f32 = word.iter().map(width).sum();
        match lines.last_mut().filter(|(_, used)| used + BETWEEN_WORDS + whole <= measure) {
            Some((_, used)) => *used += BETWEEN_WORDS,
            None => lines.push((vec![], 0.0)),
        }
        for blank in word {
            if lines.last().is_some_and(|(_, used)| used + width(blank) > measure) {
                lines.push((vec![], 0.0));
            }
            if let Some((blanks, used)) = lines.last_mut() {
                blanks.push((*blank, *used));
                *used += width(blank);
            }
        }
    }
    lines
}

/// Wrapping leaves part of each line empty, so a label of several lines is given more.
fn label_height(width: f32, measure: f32) -> f32 {
    LABEL_LINE * if width <= measure { 1.0 } else { (width / measure * 1.3).ceil() }
}

/// 0 for a panel that has none.
pub fn height(panel: &Measured, measure: f32, style: &Style) -> f32 {
    let Some((blanks, label)) = &panel.blanks else { return 0.0 };
    label_height(*label, measure)
        + LINE * lines(&blanks.words, measure, style).len() as f32
        + Type::DESCENT
}

/// Their label and their lines, centred in a frame that is `measure` wide.
pub fn draw(panel: &Measured, measure: f32, em: Length, style: &Style) -> Option<Frame> {
    let (blanks, label_width) = panel.blanks.as_ref()?;
    let mut frame = Frame::new(Size::new(em * measure, em * height(panel, measure, style)));
    let at = |x: f32, y: f32| Point::ORIGIN.shifted(em, x, y);
    let label = style.strong(em).coloured(style.theme.accent);
    frame.place(
        Point::ORIGIN,
        label.paragraph(&blanks.label, em * measure + Length::HAIR, Align::Centre),
    );
    let (letter, pen) =
        (letter_width(style), style.stroke(Length::pt(0.6), style.theme.line_colour));
    for (index, (line, width)) in lines(&blanks.words, measure, style).into_iter().enumerate() {
        let baseline = label_height(*label_width, measure) + LINE * (index + 1) as f32;
        for (blank, x) in line {
            let own = if blank.is_some() { PUNCTUATION } else { letter };
            let left =
                (measure - width) / 2.0 + if blanks.is_mirrored { width - x - own } else { x };
            match blank {
                None => frame.rule(
                    at(left + letter * (1.0 - RULED) / 2.0, baseline),
                    em * letter * RULED,
                    pen,
                ),
                Some(sign) => {
                    let sign = style.label(em).line(&sign.to_string());
                    frame.write(&sign, at(left + PUNCTUATION / 2.0, baseline), Align::Centre);
                }
            }
        }
    }
    Some(frame)
}
