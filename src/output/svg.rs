//! A frame as SVG. Text is drawn as outlines, so that it needs no fonts and can hold no markup.

use crate::draw::{Colour, Frame, Item, Length, Path, Picture, Pixels, Placement, Shape, Text};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::HashMap;

pub fn svg(frame: &Frame) -> String {
    let mut writer = Writer::default();
    frame.walk(&mut |placement, item| match item {
        Item::Shape(shape) => writer.shape(shape, placement),
        Item::Text(text) => writer.text(text, placement),
        Item::Picture(area, picture) => {
            let area = placement.rect(*area);
            let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(Length::rounded);
            writer.body += &format!(
                "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"xMidYMid slice\" xlink:href=\"{}\"/>\n",
                data_url(picture),
            );
        }
        Item::Link(..) | Item::Group(..) => {}
    });
    let Writer { definitions, body, .. } = writer;
    let size = frame.size;
    let width = size.width.rounded();
    let height = size.height.rounded();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\">\n\
         <defs>\n{definitions}</defs>\n<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n{body}</svg>\n",
        Colour::WHITE,
    )
}

#[derive(Default)]
struct Writer {
    definitions: String,
    body: String,
    /// The number of each outline defined so far, by font, glyph and size.
    glyphs: HashMap<(usize, u16, u32), usize>,
}

fn path_data(path: &Path) -> String {
    let mut data = String::new();
    path.commands(|letter, points| {
        let points =
            points.iter().map(|point| format!("{} {}", point.x.rounded(), point.y.rounded()));
        data += &format!("{letter}{}", points.collect::<Vec<_>>().join(" "));
    });
    data
}

impl Writer {
    fn shape(&mut self, Shape { path, fill, stroke }: &Shape, placement: Placement) {
        let data = path_data(&path.mapped(|point| placement.point(point)));
        self.body += &format!(
            "<path d=\"{data}\" fill=\"{}\"",
            fill.map_or("none".into(), |fill| fill.to_string())
        );
        if let Some(stroke) = stroke {
            self.body += &format!(
                " stroke=\"{}\" stroke-width=\"{}\"",
                stroke.colour,
                stroke.width.rounded()
            );
            if stroke.round {
                self.body += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
            }
            if let Some([dash, gap]) = stroke.dash {
                self.body += &format!(" stroke-dasharray=\"{} {}\"", dash.rounded(), gap.rounded());
            }
        }
        self.body += "/>\n";
    }

    fn text(&mut self, text: &Text, placement: Placement) {
        let (cos, sin) = placement.turn.ratios();
        let x = placement.origin.x.rounded();
        let y = placement.origin.y.rounded();
        self.body += &format!(
            "<g fill=\"{}\" transform=\"matrix({cos} {sin} {} {cos} {x} {y})\">",
            text.colour,
            0.0 - sin
        );
        for glyph in text.glyphs.iter().filter(|glyph| text.font.extents(glyph.id).is_some()) {
            let key =
                (std::sync::Arc::as_ptr(&text.font).addr(), glyph.id, text.size.to_pt().to_bits());
            let next = self.glyphs.len();
            let number = *self.glyphs.entry(key).or_insert_with(|| {
                let data = path_data(&text.font.outline(glyph.id, text.size));
                self.definitions += &format!("<path id=\"g{next}\" d=\"{data}\"/>\n");
                next
            });
            self.body += &format!(
                "<use xlink:href=\"#g{number}\" x=\"{}\" y=\"{}\"/>",
                glyph.at.x.rounded(),
                glyph.at.y.rounded()
            );
        }
        self.body += "</g>\n";
    }
}

fn data_url(picture: &Picture) -> String {
    match &picture.pixels {
        Pixels::Jpeg { bytes, .. } => {
            format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(bytes))
        }
        Pixels::Rgb(pixels) => {
            let bytes = super::png::encode((picture.width, picture.height), pixels, None)
                .unwrap_or_default();
            format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes))
        }
    }
}
