//! Optional content. hayro knows only which layers are listed as off, so each is put in that list
//! if it would not be printed.

use super::limits::NESTING;
use super::reading::{as_dictionary, change_each, dictionary, entry, items, name};
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use std::collections::BTreeSet;

pub struct Layers {
    hidden: BTreeSet<ObjectId>,
}

/// Decides on each layer, and turns each condition on layers into a layer of its own.
pub fn settle(file: &mut Document) -> Layers {
    number_inline_layers(file);
    let of_type = |wanted: &'static [u8]| {
        let all =
            file.objects.iter().filter_map(|(&id, object)| Some((id, object.as_dict().ok()?)));
        all.filter(move |(_, about)| about.has_type(wanted))
    };
    let hidden = of_type(b"OCG").filter(|&(id, layer)| is_printed(file, id, layer) == Some(false));
    let mut layers = Layers { hidden: hidden.map(|(id, _)| id).collect() };
    let conditions: Vec<(ObjectId, bool)> =
        of_type(b"OCMD").map(|(id, condition)| (id, layers.meet(file, condition))).collect();
    for (id, is_met) in conditions {
        file.set_object(id, dictionary! { "Type" => "OCG" });
        layers.hidden.extend((!is_met).then_some(id));
    }
    layers
}

/// A layer is known by its object's number, so one that is written in place becomes an object.
fn number_inline_layers(file: &mut Document) {
    let mut last = file.max_id;
    let mut inline = vec![];
    change_each(file, |object| {
        let (Object::Dictionary(entries) | Object::Stream(Stream { dict: entries, .. })) = object
        else {
            return;
        };
        for (_, value) in entries.iter_mut() {
            if value.as_dict().is_ok_and(|own| own.has_type(b"OCG") || own.has_type(b"OCMD")) {
                last = last.saturating_add(1);
                inline.push(((last, 0), std::mem::replace(value, (last, 0).into())));
            }
        }
    });
    file.max_id = last;
    file.objects.extend(inline);
}

/// None if the file does not say.
fn is_printed(file: &Document, id: ObjectId, layer: &Dictionary) -> Option<bool> {
    let usage = dictionary(file, layer, b"Usage");
    let is_on_for = |event: &str| {
        let own = dictionary(file, usage?, event.as_bytes())?;
        Some(name(file, own, format!("{event}State").as_bytes())? != b"OFF")
    };
    if is_on_for("Print") == Some(false) {
        return Some(false);
    }
    let settings =
        dictionary(file, dictionary(file, file.catalog().ok()?, b"OCProperties")?, b"D")?;
    let lists = |about: &Dictionary, list: &[u8]| items(file, about, list).contains(&id.into());
    // Its state for viewing or printing counts only if the file asks for that to be used.
    let asked_for = |event: &str| {
        let mut rules =
            items(file, settings, b"AS").iter().filter_map(|rule| as_dictionary(file, rule));
        let is_asked = rules.any(|rule| {
            name(file, rule, b"Event") == Some(event.as_bytes()) && lists(rule, b"OCGs")
        });
        is_on_for(event).filter(|_| is_asked)
    };
    let starts_hidden = name(file, settings, b"BaseState") == Some(b"OFF");
    let is_on = !lists(settings, b"OFF") && (lists(settings, b"ON") || !starts_hidden);
    Some(asked_for("Print").unwrap_or(is_on && asked_for("View") != Some(false)))
}

impl Layers {
    pub fn hides(&self, layer: &Object) -> bool {
        layer.as_reference().is_ok_and(|id| self.hidden.contains(&id))
    }

    fn meet(&self, file: &Document, condition: &Dictionary) -> bool {
        if let Some(expression) = entry(file, condition, b"VE") {
            return self.is_true(file, expression, &mut (NESTING * NESTING));
        }
        let layers = items(file, condition, b"OCGs");
        let off = layers.iter().filter(|layer| self.hides(layer)).count();
        match name(file, condition, b"P") {
            _ if layers.is_empty() => true,
            Some(b"AllOn") => off == 0,
            Some(b"AnyOff") => off > 0,
            Some(b"AllOff") => off == layers.len(),
            _ => off < layers.len(),
        }
    }

    /// An expression can hold itself, so only so many of its `terms` are read.
    fn is_true(&self, file: &Document, expression: &Object, terms: &mut usize) -> bool {
        let Some(left) = terms.checked_sub(1) else { return false };
        *terms = left;
        let parts = file.dereference(expression).and_then(|(_, own)| own.as_array());
        let Ok([operator, operands @ ..]) = parts.map(Vec::as_slice) else {
            return !self.hides(expression);
        };
        let mut values = operands.iter().map(|operand| self.is_true(file, operand, terms));
        match operator.as_name() {
            Ok(b"And") => values.all(|value| value),
            Ok(b"Not") => !values.any(|value| value),
            _ => values.any(|value| value),
        }
    }

    /// For a file's catalog.
    pub fn declaration(&self) -> Dictionary {
        let hidden: Vec<Object> = self.hidden.iter().map(|&id| id.into()).collect();
        dictionary! { "OCGs" => hidden.clone(), "D" => dictionary! { "OFF" => hidden } }
    }
}
