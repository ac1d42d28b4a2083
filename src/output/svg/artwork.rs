//! Artwork as an SVG file of its own, so that its names cannot clash with those around it.

use super::{data_url, file, path_data, picture_url};
use crate::draw::artwork::{Artwork, Clip, Gradient, GradientAxis, Mark, Paint, Region};
use crate::draw::{Length, Picture};
use std::collections::HashMap;
use std::sync::Arc;
use tiny_skia::{FillRule, Point, Transform};

#[derive(Default)]
struct ArtworkWriter {
    definitions: String,
    body: String,
    count: usize,
    /// The number of each figure and picture defined so far, by its address.
    shared: HashMap<usize, usize>,
}

pub fn url(artwork: &Artwork) -> String {
    let mut writer = ArtworkWriter::default();
    for marks in artwork.marks.chunk_by(|one, next| one.clip == next.clip) {
        let groups = writer.open_clip(&marks[0].clip);
        marks.iter().for_each(|mark| writer.mark(mark));
        writer.body += &"</g>".repeat(groups);
    }
    let svg = file(artwork.extent(), "", &writer.definitions, &writer.body);
    data_url("svg+xml", svg.as_bytes())
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> String {
    format!("matrix({sx} {ky} {kx} {sy} {tx} {ty})")
}

impl ArtworkWriter {
    /// Returns the number by which it is known.
    fn define(&mut self, element: &str, attributes: &str, content: &str) -> usize {
        self.count += 1;
        self.definitions +=
            &format!("<{element} id=\"d{}\" {attributes}>{content}</{element}>\n", self.count);
        self.count
    }

    /// An element that draws `thing`, which is defined once. `describe` gives its attributes.
    fn using<T>(
        &mut self,
        thing: &Arc<T>,
        element: &str,
        describe: impl FnOnce() -> String,
        attributes: &str,
    ) -> String {
        let address = Arc::as_ptr(thing).addr();
        let known = self.shared.get(&address).copied();
        let number = known.unwrap_or_else(|| self.define(element, &describe(), ""));
        self.shared.insert(address, number);
        format!("<use xlink:href=\"#d{number}\" {attributes}/>\n")
    }

    fn shape(&mut self, Region { figure, transform }: &Region, fill: &str) -> String {
        let attributes = format!("transform=\"{}\" fill=\"{fill}\"", matrix(*transform));
        let describe = || {
            let data = path_data(&(&figure.outline).into(), Length::to_pt);
            let rule = if figure.rule == FillRule::EvenOdd { "evenodd" } else { "nonzero" };
            format!("d=\"{data}\" fill-rule=\"{rule}\" clip-rule=\"{rule}\"")
        };
        self.using(figure, "path", describe, &attributes)
    }

    fn open_group_within(&mut self, outline: &str) {
        let number = self.define("clipPath", "", outline);
        self.body += &format!("<g clip-path=\"url(#d{number})\">");
    }

    /// Returns how many groups it has opened.
    fn open_clip(&mut self, clip: &Clip) -> usize {
        let area = clip.area.map(|area| {
            let (x, y, width, height) = (area.x(), area.y(), area.width(), area.height());
            format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>")
        });
        let outlines: Vec<String> =
            clip.shapes.iter().map(|shape| self.shape(shape, "black")).chain(area).collect();
        outlines.iter().for_each(|outline| self.open_group_within(outline));
        outlines.len()
    }

    fn mark(&mut self, Mark { shape, paint, .. }: &Mark) {
        let drawn = match paint {
            Paint::Plain(ink) => self.shape(shape, &ink.colour.to_string()),
            Paint::Gradient(gradient) => {
                let number = self.gradient(gradient, shape.transform);
                self.shape(shape, &format!("url(#d{number})"))
            }
            Paint::Image(image) => {
                let outline = self.shape(shape, "black");
                self.open_group_within(&outline);
                let picture = &image.picture;
                let rendering =
                    if image.is_blocky() { " style=\"image-rendering:pixelated\"" } else { "" };
                let attributes = format!("transform=\"{}\"{rendering}", matrix(image.transform));
                let describe = || {
                    let (Picture { width, height, .. }, url) = (&**picture, picture_url(picture));
                    format!("width=\"{width}\" height=\"{height}\" xlink:href=\"{url}\"")
                };
                self.using(picture, "image", describe, &attributes) + "</g>"
            }
        };
        self.body += &drawn;
    }

    /// `of_shape` is the transform of the shape that it paints, which SVG applies to it too.
    fn gradient(&mut self, gradient: &Gradient, of_shape: Transform) -> usize {
        let GradientAxis { from: Point { x: x1, y: y1 }, to: Point { x, y }, radii } =
            gradient.axis;
        let (element, place) = match radii {
            None => ("linearGradient", format!("x1=\"{x1}\" y1=\"{y1}\" x2=\"{x}\" y2=\"{y}\"")),
            Some((fr, r)) => (
                "radialGradient",
                format!("fx=\"{x1}\" fy=\"{y1}\" fr=\"{fr}\" cx=\"{x}\" cy=\"{y}\" r=\"{r}\""),
            ),
        };
        let transform =
            matrix(gradient.transform.post_concat(of_shape.invert().unwrap_or_default()));
        let stops = gradient.stops.iter().map(|stop| {
            format!("<stop offset=\"{}\" stop-color=\"{}\"/>", stop.offset, stop.colour)
        });
        let attributes =
            format!("gradientUnits=\"userSpaceOnUse\" gradientTransform=\"{transform}\" {place}");
        self.define(element, &attributes, &stops.collect::<String>())
    }
}
