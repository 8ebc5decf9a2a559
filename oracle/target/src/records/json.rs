//! Reads a [`Field`] from an export. The derived reader tries each variant on a copy of the value,
//! which takes a quarter of the time that AMDGPU's export needs.

use std::fmt;

use reginc_inc::EntityKind;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Field, Fields};

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(FieldVisitor)
    }
}

struct FieldVisitor;

impl<'de> Visitor<'de> for FieldVisitor {
    type Value = Field;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("null, a number, a string, a list, an entity or a record")
    }

    fn visit_unit<E>(self) -> Result<Field, E> {
        Ok(Field::Unset)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Field, E> {
        Ok(Field::Number(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Field, E> {
        let too_large = |_| E::invalid_value(Unexpected::Unsigned(number), &"64 signed bits");
        number.try_into().map(Field::Number).map_err(too_large)
    }

    fn visit_str<E>(self, text: &str) -> Result<Field, E> {
        Ok(Field::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Field, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Field::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Field, A::Error> {
        #[derive(Deserialize)]
        struct Named {
            kind: Option<EntityKind>,
            name: String,
            fields: Option<Fields>,
        }
        match Named::deserialize(MapAccessDeserializer::new(members))? {
            Named { kind: Some(kind), name, .. } => Ok(Field::Entity { kind, name }),
            Named { name, fields: Some(fields), .. } => Ok(Field::Record { name, fields }),
            _ => Err(Error::invalid_value(Unexpected::Map, &self)),
        }
    }
}
