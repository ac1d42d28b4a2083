//! Marks as the operators of a content stream.

use crate::draw::artwork::{Clip, FigureKind, GLYPH_UNITS, InkColour, Mark, Region, StrokeStyle};
use crate::draw::{self, Length, PdfStandard};
use crate::output::pdf::content::levels;
use itertools::Itertools;
use tiny_skia::{FillRule, LineJoin, Path, Point, Stroke, Transform};

/// The name of the one font.
pub const FONT: &str = "G";
/// Glyphs whose baselines are nearer than so many thousandths of an em are on one line.
const SAME_BASELINE: f32 = 0.5;
/// A longer gap, in thousandths of an em, is more than an old reader's numbers can hold.
const LONGEST_GAP: f32 = 30_000.0;

#[derive(Default)]
pub struct ContentStream {
    text: String,
    standard: PdfStandard,
    pub has_text: bool,
    /// The state last set, so that it is not set again.
    clip: Clip,
    fill: Option<InkColour>,
    line: Option<TextLine>,
}

/// A line of text that is being written.
struct TextLine {
    /// The transform of its first glyph.
    transform: Transform,
    /// How far the pen has come, in the glyphs' units.
    advance: f32,
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> String {
    format!("{sx} {ky} {kx} {sy} {tx} {ty}")
}

fn traced(path: &Path, number: fn(Length) -> f32) -> String {
    let mut text = String::new();
    draw::Path::from(path).commands(|letter, points| {
        text.extend(points.iter().map(|point| format!("{} {} ", number(point.x), number(point.y))));
        text.extend([if letter == 'Z' { 'h' } else { letter.to_ascii_lowercase() }, '\n']);
    });
    text
}

/// `operator` is `f` or `W`.
fn filled(shape: &Region, operator: &str) -> String {
    // A hundredth of the artwork's unit is under a thousandth of a millimetre.
    let outline =
        shape.placed_outline().map_or("0 0 0 0 re\n".into(), |path| traced(&path, Length::rounded));
    outline + operator + if shape.figure.rule == FillRule::EvenOdd { "*" } else { "" }
}

fn pen_settings(StrokeStyle { solid, dashes, dash_offset }: &StrokeStyle) -> String {
    let Stroke { width, miter_limit, line_cap, line_join, .. } = solid;
    // tiny-skia lists its caps in the order that PDF numbers them in.
    let cap = *line_cap as u8;
    let join = match line_join {
        LineJoin::Miter | LineJoin::MiterClip => 0,
        LineJoin::Round => 1,
        LineJoin::Bevel => 2,
    };
    let period: f32 = dashes.iter().sum();
    let phase = if period > 0.0 { dash_offset.rem_euclid(period * 2.0) } else { 0.0 };
    let dashes = dashes.iter().join(" ");
    format!("{width} w {cap} J {join} j {miter_limit} M [{dashes}] {phase} d")
}

impl ContentStream {
    pub fn new(standard: PdfStandard) -> Self {
        Self { text: "q\n".into(), standard, ..Self::default() }
    }

    pub fn finish(mut self) -> String {
        self.write("Q");
        self.text
    }

    /// Any open line of text is ended first.
    fn write(&mut self, operators: &str) {
        if self.line.take().is_some() {
            self.text += "]TJ ET\n";
        }
        self.text.extend([operators, "\n"]);
    }

    fn set_clip(&mut self, clip: &Clip) {
        if *clip == self.clip {
            return;
        }
        self.write("Q q");
        clip.regions().for_each(|shape| self.write(&(filled(&shape, "W") + " n")));
        (self.clip, self.fill) = (clip.clone(), None);
    }

    /// The operator that sets the fill colour. In capitals, it sets the stroke colour.
    fn colour(&self, ink: InkColour) -> String {
        let levels = levels(ink, self.standard);
        let operator = match levels.len() {
            1 => "g",
            3 => "rg",
            _ => "k",
        };
        format!("{} {operator}", levels.iter().join(" "))
    }

    /// `glyph` is its number in the font, if it is there.
    pub fn plain(&mut self, mark: &Mark, ink: InkColour, glyph: Option<u16>) {
        self.set_clip(&mark.clip);
        let Region { figure, transform } = &mark.shape;
        if let FigureKind::Stroke(path, pen) = &figure.source {
            let (colour, path) = (self.colour(ink).to_uppercase(), traced(path, Length::to_pt));
            let (placing, pen) = (matrix(*transform), pen_settings(pen));
            return self.write(&format!("q {placing} cm {colour} {pen}\n{path}S Q"));
        }
        if self.fill.replace(ink) != Some(ink) {
            self.write(&self.colour(ink));
        }
        match (&figure.source, glyph) {
            (FigureKind::Glyph(letter), Some(number)) => {
                self.glyph(number, letter.advance.round(), *transform)
            }
            _ => self.write(&filled(&mark.shape, "f")),
        }
    }

    fn glyph(&mut self, number: u16, advance: f32, transform: Transform) {
        let place =
            self.line.as_ref().and_then(|line| Some((line.advance, line.place_of(transform)?)));
        let (first, start) = match (place, &self.line) {
            (Some((pen, place)), Some(line)) if (place - pen).abs() < LONGEST_GAP => {
                let gap = (place - pen).round();
                if gap != 0.0 {
                    self.text += &(-gap).to_string();
                }
                (line.transform, pen + gap)
            }
            _ => {
                let size = transform.get_scale().1 * GLYPH_UNITS;
                let to_text = GLYPH_UNITS / size;
                let placing = matrix(transform.pre_scale(to_text, to_text));
                self.write(&format!("BT /{FONT} {size} Tf {placing} Tm ["));
                (transform, 0.0)
            }
        };
        self.text += &format!("<{number:04x}>");
        self.line = Some(TextLine { transform: first, advance: start + advance });
        self.has_text = true;
    }

    /// Has the operator `painting` fill a mark, in the coordinates that `transform` starts from.
    pub fn within(&mut self, mark: &Mark, transform: Transform, painting: &str) {
        self.set_clip(&mark.clip);
        let (outline, placing) = (filled(&mark.shape, "W"), matrix(transform));
        self.write(&format!("q {outline} n {placing} cm {painting} Q"));
    }
}

impl TextLine {
    /// How far along it a glyph with this transform stands; none if that is not on it.
    fn place_of(&self, glyph: Transform) -> Option<f32> {
        let [own, others] =
            [self.transform, glyph].map(|placed| Transform { tx: 0.0, ty: 0.0, ..placed });
        let mut place = Point::from_xy(glyph.tx - self.transform.tx, glyph.ty - self.transform.ty);
        own.invert()?.map_point(&mut place);
        (own == others && place.y.abs() < SAME_BASELINE).then_some(place.x)
    }
}
