//! Reads typed fields, with an error at the record when one is missing or of another type.

use reginc_tablegen::{Diagnostic, Record, Value};

pub(super) type Read<T> = Result<T, Diagnostic>;

pub(super) trait Fields<'a>: Copy {
    /// The field converted by `convert`, which stands for the type named `expected`.
    fn typed<T>(
        self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Read<T>;

    fn value(self, name: &str) -> Read<Value<'a>> {
        self.typed(name, "a value", Some)
    }

    fn int(self, name: &str) -> Read<i64> {
        self.typed(name, "an integer", Value::as_int)
    }

    /// An integer that may be left unset.
    fn optional_int(self, name: &str) -> Read<Option<i64>> {
        self.typed(name, "an integer or unset", |value| match value {
            Value::Unset => Some(None),
            _ => value.as_int().map(Some),
        })
    }

    fn flag(self, name: &str) -> Read<bool> {
        self.typed(name, "a bit", Value::as_bool)
    }

    fn text(self, name: &str) -> Read<&'a str> {
        self.typed(name, "a string", Value::as_str)
    }

    /// Bits as a number, in which those that are not set count as 0.
    fn known_bits(self, name: &str) -> Read<u64> {
        let bits = self.typed(name, "bits", Value::as_bits)?;
        if let Some(number) = Value::Bits(bits).as_int().filter(|_| bits.len() <= 64) {
            return Ok(number.cast_unsigned());
        }
        Ok(bits
            .iter()
            .rev()
            .fold(0, |number, bit| number << 1 | u64::from(bit.as_bool() == Some(true))))
    }

    fn list<T>(
        self,
        name: &str,
        expected: &str,
        convert: impl Fn(Value<'a>) -> Option<T>,
    ) -> Read<Vec<T>> {
        self.typed(name, expected, |value| {
            let list = value.as_list()?;
            let mut items = Vec::with_capacity(list.len());
            list.iter().try_for_each(|item| convert(item).map(|item| items.push(item)))?;
            Some(items)
        })
    }

    fn defs(self, name: &str) -> Read<Vec<Record<'a>>> {
        self.list(name, "a list of records", Value::as_def)
    }

    fn ints(self, name: &str) -> Read<Vec<i64>> {
        self.list(name, "a list of integers", Value::as_int)
    }

    fn values(self, name: &str) -> Read<Vec<Value<'a>>> {
        self.list(name, "a list", Some)
    }
}

impl<'a> Fields<'a> for Record<'a> {
    fn typed<T>(
        self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Read<T> {
        let Some(value) = self.field(name) else {
            let record = self.name();
            return Err(self.error(format!(
                "{record} has no field {name}; do the include files belong to another release?"
            )));
        };
        convert(value).ok_or_else(|| {
            let record = self.name();
            self.error(format!("{name} of {record} must be {expected}, but is {value}"))
        })
    }
}

/// A record's field if it exists and names a record.
pub(super) fn optional_def<'a>(record: Record<'a>, name: &str) -> Option<Record<'a>> {
    record.field(name)?.as_def()
}

/// Reads a field only in the releases that have it.
pub(super) fn when<T: Default>(present: bool, read: impl FnOnce() -> Read<T>) -> Read<T> {
    if present { read() } else { Ok(T::default()) }
}
