//! Reading an SVG as artwork. It reaches no other file, no network and no installed font.

mod effects;
mod fonts;
mod limits;
mod nodes;
mod variables;

use super::decode::{self, MOST_MEGAPIXELS};
use crate::draw::artwork::{Artwork, Image, Scene};
use crate::draw::{Length, MediaError, Size};
use crate::error::quoted;
use fonts::BuiltInFonts;
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Transform, Tree};
use std::collections::HashMap;
use std::sync::Mutex;

/// Its declaration, comments and entities come before its first element, within so many bytes.
const PROLOGUE: usize = 8192;
/// How many times as long as its shorter side the longer may be.
const MOST_SLENDER: f32 = 1000.0;

/// The pictures that an SVG holds, by the bytes of their files.
#[derive(Default)]
struct EmbeddedImages {
    images: HashMap<Vec<u8>, Image>,
    pixels: u64,
    error: Option<MediaError>,
}

impl EmbeddedImages {
    fn add(&mut self, bytes: &[u8]) -> Result<(), MediaError> {
        if self.images.contains_key(bytes) || self.error.is_some() {
            return Ok(());
        }
        let decoded = match decode::picture(bytes) {
            Some(Ok(decoded)) => decoded,
            Some(Err(too_large)) if too_large.fix == decode::SCALE_DOWN => return Err(too_large),
            _ => {
                let fix = "embed that picture as a JPEG or a PNG";
                return Err(MediaError::new("a picture in it cannot be read", fix));
            }
        };
        self.pixels += u64::from(decoded.width) * u64::from(decoded.height);
        if self.pixels > MOST_MEGAPIXELS * 1_000_000 {
            let excess =
                format!("its pictures have over the limit of {MOST_MEGAPIXELS} million pixels");
            return Err(MediaError::too_complex(excess));
        }
        self.images.insert(bytes.into(), decoded.into_image());
        Ok(())
    }
}

pub fn is_svg(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(PROLOGUE)]);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    start.starts_with('<') && (start.contains("<svg") || start.contains(":svg"))
}

pub fn read(bytes: &[u8]) -> Result<Artwork, MediaError> {
    limits::check_size(bytes.len())?;
    let text = variables::resolved(crate::world::decode(bytes.into()));
    limits::check_size(text.len())?;
    let fonts = BuiltInFonts::default();
    let (tree, embedded) = parse(&text, &fonts)?;
    let mut warnings = fonts.warnings()?;
    if text.contains("<foreignObject") && text.contains("/1999/xhtml") {
        warnings.push("has parts in HTML, which are left out: convert its text to outlines".into());
    }

    let (width, height) = (tree.size().width(), tree.size().height());
    let size = Size::new(Length::css_pixels(width), Length::css_pixels(height));
    if !(1e-3..1e9).contains(&width) || width.max(height) > width.min(height) * MOST_SLENDER {
        let cause = format!("its size is {width} x {height}");
        return Err(MediaError::new(cause, "crop it to the drawing, and save it again"));
    }
    let scene = Scene::new(size);
    let scale = scene.area().width() / width;
    let reader = nodes::SvgReader { scene: &scene, images: &embedded.images };
    let nodes = reader.children(tree.root(), Transform::from_scale(scale, scale), &scene.clip());
    let artwork = Artwork::new(&scene, &nodes, warnings)?;
    if artwork.marks.is_empty() {
        let cause = "nothing in it would show on white paper";
        return Err(MediaError::new(cause, "use a version of it in a dark colour"));
    }
    Ok(artwork)
}

fn parse(text: &str, fonts: &BuiltInFonts) -> Result<(Tree, EmbeddedImages), MediaError> {
    let embedded = Mutex::new(EmbeddedImages::default());
    let noted = || embedded.lock().expect("only this thread has it");
    let by_format = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|mime, bytes, options, resolvers| {
            // An SVG within it is held to the same limits.
            if is_svg(&bytes)
                && let Err(error) = limits::document(&String::from_utf8_lossy(&bytes))
            {
                noted().error = Some(error);
                return None;
            }
            // Its own label is often wrong, and this one has usvg look at the content.
            let mime = if mime == "image/svg+xml" { mime } else { "text/plain" };
            let kind = by_format(mime, bytes.clone(), options, resolvers);
            if !matches!(kind, Some(ImageKind::SVG(_))) {
                let mut embedded = noted();
                embedded.error = embedded.add(&bytes).err().or(embedded.error.take());
            }
            kind
        }),
        resolve_string: Box::new(|address, _, _| {
            let address: String = address.chars().filter(|c| !c.is_control()).take(80).collect();
            let cause =
                format!("it links to {}, and an SVG may use no other file", quoted(&address));
            noted().error =
                Some(MediaError::new(cause, "embed that picture in it, and save it again"));
            None
        }),
    };
    let options = Options { font_family: "serif".into(), ..Options::default() };
    let document = limits::document(text)?;
    let tree = Tree::from_xmltree(&document, &options, &Resolvers { image_href, font: fonts })
        .map_err(unreadable)?;
    let mut embedded = std::mem::take(&mut *noted());
    embedded.error.take().map_or(Ok((tree, embedded)), Err)
}

fn unreadable(cause: impl std::fmt::Display) -> MediaError {
    MediaError::new(format!("it cannot be read ({cause})"), "save it again as a plain SVG")
}
