//! Reading a record with serde. Which fields there are depends on the registry.

use super::record::{OwnField, Record};
use super::registry::{own_fields, private_fields, private_fields_of};
use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};

/// Any kind's constraint is kept, whatever the record's `kind` says, so that `kind_of` can refuse
/// one that would go unused. Other kinds' private fields, and unknown fields, are passed over.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RecordVisitor)
    }
}

struct RecordVisitor;

impl<'de> Visitor<'de> for RecordVisitor {
    type Value = Record;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("struct Record")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Record, M::Error> {
        let mut record = Record::default();
        let mut seen = vec![];
        while let Some(name) = map.next_key::<String>()? {
            match name.as_str() {
                "kind" => record.kind = map.next_value()?,
                "size" => record.size = map.next_value()?,
                "height" => record.height = whole(map.next_value()?)?,
                "boxes" => record.boxes = map.next_value()?,
                "clues" => record.clues = map.next_value()?,
                "regions" => record.regions = map.next_value()?,
                "solution" => record.solution = map.next_value()?,
                "level" => record.level = map.next_value()?,
                "hardest" => record.hardest = map.next_value()?,
                "score" => record.score = map.next_value()?,
                "effort" => record.effort = map.next_value()?,
                "status" => record.status = map.next_value()?,
                _ => match own_fields().chain(private_fields()).find(|&own| own == name) {
                    Some(name) => record.own.push(OwnField { name, value: map.next_value()? }),
                    None => {
                        map.next_value::<IgnoredAny>()?;
                        continue;
                    }
                },
            }
            if seen.contains(&name) {
                return Err(de::Error::custom(format!("duplicate field `{name}`")));
            }
            seen.push(name);
        }
        // A table of mixed kinds has every kind's fields in each row.
        record.own.retain(|field| !field.value.is_null());
        let is_of_another_kind = |name| {
            private_fields().any(|any| any == name)
                && !private_fields_of(&record.kind).any(|own| own == name)
        };
        record.own.retain(|field| !is_of_another_kind(field.name));
        // A lock's checksum must not depend on the order in which they were written.
        let known = Vec::from_iter(own_fields().chain(private_fields_of(&record.kind)));
        let place = |name| known.iter().position(|&known| known == name);
        record.own.sort_by_key(|field| place(field.name));
        Ok(record)
    }
}

/// A column that has gaps is often saved as `12.0`.
fn whole<E: de::Error>(rows: Option<f64>) -> Result<Option<usize>, E> {
    match rows {
        Some(rows) if rows < 0.0 || rows.fract() != 0.0 => {
            Err(E::custom("`height` is not a whole number"))
        }
        _ => Ok(rows.map(|rows| rows as usize)),
    }
}
