//! Optional content. Whether a layer shows is said in the catalog, so that must be said again.

use super::copier::Copier;
use super::reading::{dictionary, items, name};
use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};

#[derive(Debug, Clone, Copy)]
pub struct Layer {
    pub id: ObjectId,
    pub is_shown: bool,
}

impl Layer {
    /// Tells a file's `catalog` of its layers.
    pub fn declare(layers: &[Layer], catalog: &mut Dictionary) {
        if layers.is_empty() {
            return;
        }
        let id = |layer: &Layer| Object::from(layer.id);
        let all: Vec<Object> = layers.iter().map(id).collect();
        let hidden: Vec<Object> = layers.iter().filter(|layer| !layer.is_shown).map(id).collect();
        let settings = dictionary! { "OCGs" => all, "D" => dictionary! { "OFF" => hidden } };
        catalog.set("OCProperties", settings);
    }
}

/// The layers that were copied, each fixed as its own file would print it.
pub fn of(copier: &Copier) -> Vec<Layer> {
    let layer = |&(original, id): &(ObjectId, ObjectId)| Layer {
        id,
        is_shown: is_printed(copier.source, original).unwrap_or(true),
    };
    copier.layers.iter().map(layer).collect()
}

/// None if the file does not say.
fn is_printed(file: &Document, layer: ObjectId) -> Option<bool> {
    let usage = dictionary(file, file.get_dictionary(layer).ok()?, b"Usage");
    let printing = usage.and_then(|usage| dictionary(file, usage, b"Print"));
    if let Some(state) = printing.and_then(|printing| name(file, printing, b"PrintState")) {
        return Some(state != b"OFF");
    }
    let settings =
        dictionary(file, dictionary(file, file.catalog().ok()?, b"OCProperties")?, b"D")?;
    let is_in = |list: &[u8]| items(file, settings, list).contains(&layer.into());
    let starts_hidden = name(file, settings, b"BaseState") == Some(b"OFF");
    Some(!is_in(b"OFF") && (is_in(b"ON") || !starts_hidden))
}
