//! The user's pictures and artwork as PDF objects. Like a picture, a piece of artwork fills the unit square.

mod glyphs;
mod operators;

use super::{deflated, font};
use crate::draw::artwork::{Artwork, Gradient, GradientAxis, Paint};
use crate::draw::{self, PdfStandard, Picture, Pixels};
use crate::parallel;
use glyphs::Glyphs;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use operators::ContentStream;
use std::sync::Arc;

/// A gradient is written as so many evenly spaced colours.
const GRADIENT_SAMPLES: usize = 512;

pub struct Embedder<'a> {
    file: &'a mut Document,
    standard: PdfStandard,
    /// Pictures that have object numbers. They are compressed in parallel at the end.
    pictures: Vec<(Arc<Picture>, ObjectId)>,
    glyphs: Glyphs,
    font: Option<ObjectId>,
}

fn numbers<const N: usize>(values: [f32; N]) -> Object {
    values.map(Object::Real).to_vec().into()
}

impl<'a> Embedder<'a> {
    pub fn new(file: &'a mut Document, standard: PdfStandard) -> Self {
        Self { file, standard, pictures: vec![], glyphs: Glyphs::default(), font: None }
    }

    pub fn picture(&mut self, picture: &Arc<Picture>) -> lopdf::Result<ObjectId> {
        if let Some(artwork) = picture.artwork() {
            return self.artwork(artwork);
        }
        if let Some(&(_, id)) = self.pictures.iter().find(|(known, _)| known.is_same_as(picture)) {
            return Ok(id);
        }
        let id = self.file.new_object_id();
        self.pictures.push((picture.clone(), id));
        Ok(id)
    }

    fn artwork(&mut self, artwork: &Artwork) -> lopdf::Result<ObjectId> {
        let mut operators = ContentStream::new(self.standard);
        let (mut images, mut shadings) = (Dictionary::new(), Dictionary::new());
        for mark in &artwork.marks {
            match &mark.paint {
                Paint::Plain(ink) => {
                    operators.plain(mark, *ink, self.glyphs.number(&mark.shape.figure))
                }
                Paint::Gradient(gradient) => {
                    let name = format!("S{}", shadings.len());
                    operators.within(mark, gradient.transform, &format!("/{name} sh"));
                    shadings.set(name, self.shading(gradient)?);
                }
                Paint::Image(image) => {
                    let id = self.picture(&image.picture)?;
                    let name = format!("I{}", id.0);
                    let (width, height) = (image.picture.width as f32, image.picture.height as f32);
                    let square =
                        image.transform.pre_translate(0.0, height).pre_scale(width, -height);
                    operators.within(mark, square, &format!("/{name} Do"));
                    images.set(name, id);
                }
            }
        }
        let mut resources = dictionary! { "XObject" => images, "Shading" => shadings };
        if operators.has_text {
            let font = *self.font.get_or_insert_with(|| self.file.new_object_id());
            resources.set("Font", dictionary! { operators::FONT => font });
        }
        let (width, height) = artwork.extent();
        let mut form = deflated(operators.finish().as_bytes())?;
        form.dict.extend(&dictionary! {
            "Type" => "XObject",
            "Subtype" => "Form",
            "BBox" => numbers([0.0, 0.0, width, height]),
            "Matrix" => numbers([1.0 / width, 0.0, 0.0, -1.0 / height, 0.0, 1.0]),
            "Resources" => resources,
        });
        Ok(self.file.add_object(form))
    }

    fn shading(&mut self, gradient: &Gradient) -> lopdf::Result<ObjectId> {
        let offsets = (0..GRADIENT_SAMPLES).map(|at| at as f32 / (GRADIENT_SAMPLES - 1) as f32);
        let rgb: Vec<u8> = offsets.flat_map(|offset| gradient.colour_at(offset).0).collect();
        let (space, samples) = match self.standard {
            _ if gradient.is_grey() => ("DeviceGray", rgb.into_iter().step_by(3).collect()),
            PdfStandard::X1a => ("DeviceCMYK", draw::separate(&rgb)),
            PdfStandard::Plain => ("DeviceRGB", rgb),
        };
        let mut function = deflated(&samples)?;
        function.dict.extend(&dictionary! {
            "FunctionType" => 0,
            "Domain" => numbers([0.0, 1.0]),
            "Range" => [0, 1].repeat(samples.len() / GRADIENT_SAMPLES).into_iter().map(Object::Integer).collect::<Vec<_>>(),
            "Size" => vec![Object::Integer(GRADIENT_SAMPLES as i64)],
            "BitsPerSample" => 8,
        });
        let GradientAxis { from, to, radii } = gradient.axis;
        let (shading_type, coordinates) = match radii {
            None => (2, numbers([from.x, from.y, to.x, to.y])),
            Some((start, end)) => (3, numbers([from.x, from.y, start, to.x, to.y, end])),
        };
        let shading = dictionary! {
            "ShadingType" => shading_type,
            "ColorSpace" => space,
            "Coords" => coordinates,
            "Function" => self.file.add_object(function),
            "Extend" => vec![true.into(), true.into()],
        };
        Ok(self.file.add_object(shading))
    }

    pub fn finish(self) -> Result<(), Box<dyn std::error::Error>> {
        let Self { file, standard, pictures, glyphs, font } = self;
        let images = parallel::map(pictures.len(), |at| image(&pictures[at].0, standard));
        for ((_, id), image) in pictures.iter().zip(images) {
            file.set_object(*id, image?);
        }
        if let Some(id) = font {
            let (bytes, described) = glyphs.font()?;
            let font = font::embed("Imported", bytes, &described, file)?;
            file.set_object(id, font);
        }
        Ok(())
    }
}

/// Made here, because printpdf would downsample it.
fn image(picture: &Picture, standard: PdfStandard) -> lopdf::Result<Stream> {
    let is_for_press = standard == PdfStandard::X1a;
    let jpeg = |bytes| Stream::new(dictionary! { "Filter" => "DCTDecode" }, bytes);
    let (space, mut image) = match &picture.pixels {
        // Not as a JPEG, whose noise would break the ink limit.
        _ if is_for_press && picture.needs_four_inks() => {
            ("DeviceCMYK", deflated(&picture.inks())?)
        }
        Pixels::Jpeg { bytes, grey: true } => ("DeviceGray", jpeg(bytes.to_vec())),
        Pixels::Jpeg { bytes, grey: false } => ("DeviceRGB", jpeg(bytes.to_vec())),
        Pixels::Grey(samples) => ("DeviceGray", deflated(samples)?),
        Pixels::Rgb(_) | Pixels::Drawn(_) => ("DeviceRGB", deflated(&picture.rgb())?),
    };
    image.dict.extend(&dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => picture.width,
        "Height" => picture.height,
        "BitsPerComponent" => 8,
        "ColorSpace" => space,
    });
    Ok(image)
}
