//! A frame as SVG. Text is drawn as outlines, so that it needs no fonts and can hold no markup.

mod artwork;

use crate::draw::{
    Colour, Frame, Item, Length, Path, Picture, Pixels, Placement, Point, Rect, Shape, Size, Text,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use std::collections::HashMap;
use std::sync::Arc;

pub fn svg(frame: &Frame) -> String {
    let mut writer = SvgWriter::default();
    frame.walk(&mut |placement, item| match item {
        Item::Shape(shape) => writer.shape(shape, placement),
        Item::Text(text) => writer.text(text, placement),
        Item::Picture(area, picture) => writer.picture(*area, picture, placement),
        Item::PdfPage(area, page) => writer.picture(*area, &page.picture, placement),
        Item::Link(..) | Item::Group(..) => {}
    });
    let (width, height) = (frame.size.width.rounded(), frame.size.height.rounded());
    let paper = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>", Colour::WHITE);
    file((width, height), "pt", &writer.definitions, &format!("{paper}\n{}", writer.body))
}

fn file((width, height): (f32, f32), unit: &str, definitions: &str, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}{unit}\" height=\"{height}{unit}\" viewBox=\"0 0 {width} {height}\">\n\
         <defs>\n{definitions}</defs>\n{body}</svg>\n"
    )
}

#[derive(Default)]
struct SvgWriter {
    definitions: String,
    body: String,
    /// The number of each outline defined so far, by font, glyph and size.
    glyphs: HashMap<(usize, u16, u32), usize>,
}

fn path_data(path: &Path, number: fn(Length) -> f32) -> String {
    let mut data = String::new();
    path.commands(|letter, points| {
        let mut numbers = points.iter().flat_map(|point| [point.x, point.y]).map(number);
        data += &format!("{letter}{}", numbers.join(" "));
    });
    data
}

impl SvgWriter {
    fn shape(&mut self, Shape { path, fill, stroke }: &Shape, placement: Placement) {
        let data = path_data(&path.mapped(|point| placement.point(point)), Length::rounded);
        let fill = fill.map_or("none".into(), |fill| fill.to_string());
        self.body += &format!("<path d=\"{data}\" fill=\"{fill}\"");
        if let Some(stroke) = stroke {
            let (colour, width) = (stroke.colour, stroke.width.rounded());
            self.body += &format!(" stroke=\"{colour}\" stroke-width=\"{width}\"");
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
            let key = (Arc::as_ptr(&text.font).addr(), glyph.id, text.size.to_pt().to_bits());
            let next = self.glyphs.len();
            let number = *self.glyphs.entry(key).or_insert_with(|| {
                let data = path_data(&text.font.outline(glyph.id, text.size), Length::rounded);
                self.definitions += &format!("<path id=\"g{next}\" d=\"{data}\"/>\n");
                next
            });
            let (x, y) = (glyph.at.x.rounded(), glyph.at.y.rounded());
            self.body += &format!("<use xlink:href=\"#g{number}\" x=\"{x}\" y=\"{y}\"/>");
        }
        self.body += "</g>\n";
    }

    /// The picture is turned here, since not every viewer heeds a JPEG's own orientation.
    fn picture(&mut self, area: Rect, picture: &Picture, placement: Placement) {
        let [top_left, top_right, bottom_left] =
            picture.corners_covering(area).map(|corner| placement.point(corner));
        let (url, area) = (picture_url(picture), placement.rect(area));
        let direction = |to: Point| {
            let length = top_left.distance(to);
            [to.x - top_left.x, to.y - top_left.y].map(|part| (part / length).round() + 0.0)
        };
        let [across_x, across_y] = direction(top_right);
        let [down_x, down_y] = direction(bottom_left);
        let Size { width, height } =
            if across_x == 0.0 { area.size().turned() } else { area.size() };
        let [x, y, width, height, centre_x, centre_y] =
            [-width / 2.0, -height / 2.0, width, height, area.centre().x, area.centre().y]
                .map(Length::rounded);
        self.body += &format!(
            "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
             transform=\"matrix({across_x} {across_y} {down_x} {down_y} {centre_x} {centre_y})\" \
             preserveAspectRatio=\"xMidYMid slice\" xlink:href=\"{url}\"/>\n"
        );
    }
}

fn picture_url(picture: &Picture) -> String {
    match &picture.pixels {
        Pixels::Jpeg { bytes, .. } => data_url("jpeg", bytes),
        Pixels::Drawn(drawing) => artwork::url(drawing),
        Pixels::Rgb(_) | Pixels::Grey(_) => {
            let png = super::png::encode((picture.width, picture.height), &picture.rgb(), None);
            data_url("png", &png.unwrap_or_default())
        }
    }
}

fn data_url(format: &str, bytes: &[u8]) -> String {
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes))
}
