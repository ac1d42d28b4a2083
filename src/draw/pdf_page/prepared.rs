//! The user's file as hayro is given it: with only what has passed the limits, and with what hayro
//! would overlook put in terms that it knows.

use super::error::{damaged, undrawable};
use super::tree::{self, Trim};
use super::workload::{MissingFonts, Workload};
use super::{annotations, inks, layers, reading};
use crate::draw::{Length, MediaError};
use hayro_interpret::hayro_syntax::Pdf;
use lopdf::{Dictionary, Document, Object, dictionary};

pub struct Prepared {
    pub file: Pdf,
    pub pages: Vec<PreparedPage>,
}

pub struct PreparedPage {
    pub trim: Trim,
    pub missing_fonts: MissingFonts,
    pub warnings: Vec<String>,
}

pub fn file(bytes: &[u8], bleed: Length) -> Result<Prepared, MediaError> {
    let mut file = reading::open(bytes)?;
    let layers = layers::settle(&mut file);
    reading::change_each(&mut file, |object| {
        inks::rename_black(object);
        give_colour_space(object);
    });

    let mut drafts = vec![];
    for (number, page) in (1..).zip(tree::pages(&file)?) {
        let trim = page.trim(bleed).map_err(|error| error.on(number))?;
        let shown =
            annotations::shown(&file, page.own, &layers).map_err(|error| error.on(number))?;
        drafts.push((page.bare(&trim), trim, shown));
    }
    let mut pages = vec![];
    let mut entries = vec![];
    for (mut entry, trim, shown) in drafts {
        let warnings = shown.warnings();
        entry.set("Annots", shown.add_to(&mut file));
        entries.push(entry);
        pages.push(PreparedPage { trim, missing_fonts: MissingFonts::new(), warnings });
    }

    let mut workload = Workload::new(&file);
    for (number, (entry, page)) in (1..).zip(entries.iter().zip(&mut pages)) {
        page.missing_fonts = workload.page(entry).map_err(|error| error.on(number))?;
    }
    let checked = workload.checked;
    file.objects.retain(|id, object| object.as_stream().is_err() || checked.contains(id));

    let bytes = saved(file, entries, layers.declaration())?;
    let file = Pdf::new(bytes).map_err(|_| undrawable())?;
    (file.pages().len() == pages.len()).then_some(Prepared { file, pages }).ok_or_else(undrawable)
}

/// hayro ignores a soft mask whose group names no colour space, where viewers use it.
fn give_colour_space(object: &mut Object) {
    if let Object::Dictionary(group) = object
        && group.get(b"S").and_then(Object::as_name).is_ok_and(|name| name == b"Transparency")
        && !group.has(b"CS")
    {
        group.set("CS", "DeviceGray");
    }
}

fn saved(
    mut file: Document,
    pages: Vec<Dictionary>,
    layers: Dictionary,
) -> Result<Vec<u8>, MediaError> {
    let tree = file.new_object_id();
    let mut kids: Vec<Object> = vec![];
    for mut page in pages {
        page.set("Parent", tree);
        kids.push(file.add_object(page).into());
    }
    let count = kids.len() as i64;
    file.set_object(tree, dictionary! { "Type" => "Pages", "Count" => count, "Kids" => kids });
    let root = file
        .add_object(dictionary! { "Type" => "Catalog", "Pages" => tree, "OCProperties" => layers });
    file.trailer = dictionary! { "Root" => root };
    file.reference_table.cross_reference_type = lopdf::xref::XrefType::CrossReferenceTable;
    let mut bytes = vec![];
    file.save_to(&mut bytes).map_err(|cause| damaged(&cause.to_string()))?;
    Ok(bytes)
}
