//! Links, bookmarks and metadata. printpdf's bookmarks are flat, its links have a cyan border, and
//! its metadata claims a PDF/X version, so none of them is used.

use super::corners;
use crate::draw::{Bookmark, Destination, Document, Duplex, Frame, Item, PRINTING_CONDITION};
use itertools::Itertools;
use lopdf::{Dictionary, Object, ObjectId, StringFormat, dictionary};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

const ESCAPED: &AsciiSet = &CONTROLS.add(b' ');

/// UTF-16 in hex, so that no bracket, backslash or script in it can be misread.
fn text(text: &str) -> Object {
    let one_line = text.split_whitespace().join(" ");
    let units = [0xfeff].into_iter().chain(one_line.encode_utf16());
    Object::String(units.flat_map(u16::to_be_bytes).collect(), StringFormat::Hexadecimal)
}

fn destination(page: usize, pages: &[ObjectId]) -> Object {
    vec![pages[page - 1].into(), "Fit".into()].into()
}

pub fn links(frame: &Frame, pages: &[ObjectId]) -> Vec<Object> {
    let mut links = vec![];
    frame.walk(&mut |placement, item| {
        let Item::Link(area, target) = item else { return };
        let mut link = dictionary! {
            "Type" => "Annot",
            "Subtype" => "Link",
            "Rect" => corners(placement.rect(*area), frame.size.height),
            "Border" => vec![0.into(); 3],
        };
        match target {
            Destination::Page(page) => link.set("Dest", destination(*page, pages)),
            Destination::Web(address) => {
                // A PDF's addresses are in ASCII.
                let address = utf8_percent_encode(address, ESCAPED).to_string();
                link.set(
                    "A",
                    dictionary! { "S" => "URI", "URI" => Object::string_literal(address) },
                );
            }
        }
        links.push(link.into());
    });
    links
}

/// The entries of the file's information.
pub fn about(document: &Document) -> Dictionary {
    let mut info = dictionary! {
        "Title" => text(&document.title),
        "Creator" => text(concat!("puzzlebook ", env!("CARGO_PKG_VERSION"))),
    };
    if let Some(author) = &document.author {
        info.set("Author", text(author));
    }
    info
}

/// What a file must say of itself to be PDF/X-1a:2001.
pub fn declare_pdf_x(info: &mut Dictionary, catalog: &mut Dictionary) {
    /// The standard demands dates. The real ones would make each build's bytes differ.
    const DATE: &str = "D:20010101000000Z00'00'";
    info.extend(&dictionary! {
        "GTS_PDFXVersion" => Object::string_literal("PDF/X-1:2001"),
        "GTS_PDFXConformance" => Object::string_literal("PDF/X-1a:2001"),
        "CreationDate" => Object::string_literal(DATE),
        "ModDate" => Object::string_literal(DATE),
        "Trapped" => "False",
    });
    // A registered condition needs no profile in the file, and IngramSpark wants none.
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal(PRINTING_CONDITION),
        "OutputCondition" => Object::string_literal("SWOP, on coated paper"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
    };
    catalog.set("OutputIntents", vec![intent.into()]);
}

/// Its language, and how to show and print it.
pub fn set_preferences(catalog: &mut Dictionary, document: &Document) {
    if let Some(language) = &document.language {
        catalog.set("Lang", Object::string_literal(language.as_str()));
    }
    // Viewers shrink pages to fit unless told not to, which would undo the chosen cell size.
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    match document.duplex {
        Some(Duplex::OneSided) => preferences.set("Duplex", "Simplex"),
        Some(Duplex::FlipOnShortEdge) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        None => {}
    }
    catalog.set("ViewerPreferences", preferences);
}

pub fn add_bookmarks(
    file: &mut lopdf::Document,
    catalog: &mut Dictionary,
    document: &Document,
    pages: &[ObjectId],
) {
    if document.page_count > 1 && !document.bookmarks.is_empty() {
        let id = file.new_object_id();
        let mut root = dictionary! { "Type" => "Outlines" };
        outline(file, (id, &mut root), &document.bookmarks, pages);
        file.set_object(id, root);
        catalog.set("Outlines", id);
        catalog.set("PageMode", "UseOutlines");
    }
}

/// Hangs `bookmarks` under `parent`, all open, and returns how many that shows.
fn outline(
    file: &mut lopdf::Document,
    (parent_id, parent): (ObjectId, &mut Dictionary),
    bookmarks: &[Bookmark],
    pages: &[ObjectId],
) -> i64 {
    let ids: Vec<ObjectId> = bookmarks.iter().map(|_| file.new_object_id()).collect();
    let mut shown = 0;
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let mut entry = dictionary! {
            "Title" => text(&bookmark.title),
            "Parent" => parent_id,
            "Dest" => destination(bookmark.page, pages),
        };
        for (key, neighbour) in [("Prev", index.wrapping_sub(1)), ("Next", index + 1)] {
            ids.get(neighbour).inspect(|&&id| entry.set(key, id));
        }
        shown += 1 + outline(file, (ids[index], &mut entry), &bookmark.children, pages);
        file.set_object(ids[index], entry);
    }
    if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
        parent.extend(&dictionary! { "First" => first, "Last" => last, "Count" => shown });
    }
    shown
}
