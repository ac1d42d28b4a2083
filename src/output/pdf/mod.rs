//! Documents as PDF. printpdf draws the pages and describes the fonts; lopdf assembles the file,
//! since printpdf holds a whole document in memory and writes some of its structure wrongly.

mod artwork;
mod content;
mod font;
mod navigation;
mod resources;

use crate::draw::{Document, Frame, Length, PdfStandard, Rect};
use crate::error::{Error, Result};
use crate::monitor::{Monitor, Stage};
use crate::parallel;
use flate2::{Compression, write::ZlibEncoder};
use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};
use resources::Resources;
use sha2::{Digest, Sha256};
use std::io::Write;

/// Pages are drawn this many at a time, which bounds memory and keeps the threads busy.
const BATCH: usize = 32;

pub fn pdf(document: &Document, monitor: &Monitor) -> Result<Vec<u8>> {
    let mut file = lopdf::Document::new();
    file.reference_table.cross_reference_type = lopdf::xref::XrefType::CrossReferenceTable;
    let tree = file.new_object_id();
    let shared = file.new_object_id();
    let pages: Vec<ObjectId> = (0..document.page_count).map(|_| file.new_object_id()).collect();
    let mut resources = Resources::new(document.standard);
    let has_links = document.navigable && document.standard == PdfStandard::Plain;
    for (batch, ids) in pages.chunks(BATCH).enumerate() {
        let first = batch * BATCH + 1;
        let frames = parallel::map(ids.len(), |at| document.untrimmed(first + at));
        // In page order, so that glyphs get the same numbers on any number of threads.
        frames.iter().for_each(|frame| resources.gather(frame));
        let streams = parallel::map(frames.len(), |at| draw(&frames[at], &resources));
        for (at, stream) in streams.into_iter().enumerate() {
            let (id, frame) = (ids[at], &frames[at]);
            let stream = stream.map_err(failed)?;
            let mut page = dictionary! {
                "Type" => "Page",
                "Parent" => tree,
                "Resources" => shared,
                "Contents" => file.add_object(stream),
            };
            set_boxes(&mut page, frame, document.trim(first + at));
            let links = navigation::links(frame, &pages);
            if has_links && !links.is_empty() {
                // The standard wants each as an object of its own.
                let links = links.into_iter().map(|link| file.add_object(link).into());
                page.set("Annots", links.collect::<Vec<Object>>());
            }
            file.set_object(id, page);
        }
        monitor.report(Stage::Pdf, batch * BATCH + ids.len(), pages.len())?;
    }
    let version = match document.standard {
        PdfStandard::X1a => "1.3",
        // The first versions that can ask for both sides to be printed, and for no scaling.
        PdfStandard::Plain if document.duplex.is_some() => "1.7",
        PdfStandard::Plain if document.navigable => "1.6",
        PdfStandard::Plain => "1.5",
    };
    file.version = version.into();
    let names = resources.embed(&mut file)?;
    file.set_object(shared, names);
    let kids: Vec<Object> = pages.iter().map(|&id| id.into()).collect();
    file.set_object(
        tree,
        dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids },
    );
    let mut catalog = dictionary! { "Type" => "Catalog", "Pages" => tree };
    let is_pdf_x = document.standard == PdfStandard::X1a;
    if document.navigable || is_pdf_x {
        let mut info = navigation::about(document);
        if is_pdf_x {
            navigation::declare_pdf_x(&mut info, &mut catalog);
        }
        let info = file.add_object(info);
        file.trailer.set("Info", info);
    }
    // The version of PDF that PDF/X demands has none of these settings.
    if document.navigable && !is_pdf_x {
        navigation::set_preferences(&mut catalog, document);
    }
    if document.navigable {
        navigation::add_bookmarks(&mut file, &mut catalog, document, &pages);
    }
    let root = file.add_object(catalog);
    file.trailer.set("Root", root);
    save(file).map_err(failed)
}

/// printpdf's ids come from a process-wide counter. This one follows every other byte of the file.
fn save(mut file: lopdf::Document) -> std::io::Result<Vec<u8>> {
    let mut bytes = vec![];
    file.save_to(&mut bytes)?;
    let id = Object::String(Sha256::digest(&bytes)[..16].to_vec(), StringFormat::Hexadecimal);
    file.trailer.set("ID", vec![id.clone(), id]);
    bytes.clear();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot make the PDF: {cause}"))
}

/// Has printpdf make a one-page file, and returns it with that page.
fn through_printpdf(
    mut scratch: PdfDocument,
    ops: Vec<Op>,
) -> lopdf::Result<(lopdf::Document, ObjectId)> {
    scratch.pages = vec![PdfPage::new(Mm(1.0), Mm(1.0), ops)];
    // It would embed whole fonts though asked to subset them; ours are subset already.
    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        secure: false,
        image_optimization: None,
    };
    let file = scratch.to_lopdf_document(&options, &mut vec![]);
    let page = file.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    Ok((file, page))
}

fn draw(frame: &Frame, resources: &Resources) -> lopdf::Result<Stream> {
    let (file, page) = through_printpdf(PdfDocument::new(""), content::ops(frame, resources))?;
    let contents = file.get_dictionary(page)?.get_deref(b"Contents", &file)?;
    deflated(&contents.as_stream()?.content)
}

/// lopdf would use deflate's slowest level, which takes a tenth of a build to save little.
fn deflated(content: &[u8]) -> lopdf::Result<Stream> {
    let mut packer = ZlibEncoder::new(vec![], Compression::new(4));
    packer.write_all(content)?;
    let mut packed = packer.finish()?;
    packed.shrink_to_fit();
    Ok(Stream::new(dictionary! { "Filter" => "FlateDecode" }, packed))
}

/// A rectangle as PDF writes it: two corners, from the bottom left of a page `height` tall.
fn corners(area: Rect, height: Length) -> Object {
    let corners = [area.x, height - area.bottom(), area.right(), height - area.y];
    corners
        .map(|length| Object::Real((length.to_pt() * 1000.0).round() / 1000.0 + 0.0))
        .to_vec()
        .into()
}

/// printpdf writes boxes as x, y, width and height, and has no BleedBox.
fn set_boxes(page: &mut Dictionary, frame: &Frame, trim: Rect) {
    for (name, area) in [("MediaBox", frame.area()), ("BleedBox", frame.area()), ("TrimBox", trim)]
    {
        page.set(name, corners(area, frame.size.height));
    }
}
