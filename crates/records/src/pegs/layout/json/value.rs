//! A JSON value that keeps its keys in order, repeated ones too, and its numbers small.

use std::fmt::{self, Write};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

pub(super) enum Value {
    Null,
    Number(f64),
    /// Also `true` and `false`.
    Text(Box<str>),
    List(Box<[Value]>),
    Object(Box<[(Box<str>, Value)]>),
}

impl Value {
    pub(super) fn is_scalar(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Object(_))
    }

    pub(super) fn has_objects(&self) -> bool {
        match self {
            Self::List(items) => items.iter().any(Self::has_objects),
            other => matches!(other, Self::Object(_)),
        }
    }

    /// As a cell of a table would hold it. A list reads as typed moves.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Null => String::new(),
            Self::List(items) if items.is_empty() => String::new(),
            Self::Text(text) => text.trim().to_owned(),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Object(_) => f.write_str("object"),
            Self::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index == 0 { "" } else { "," })?;
                }
                f.write_char(']')
            }
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Builder)
    }
}

struct Builder;

impl<'de> Visitor<'de> for Builder {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Text(value.to_string().into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    /// An id or a seed may be too long for a float.
    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        let is_exact = value < 1 << f64::MANTISSA_DIGITS;
        Ok(if is_exact {
            Value::Number(value as f64)
        } else {
            Value::Text(value.to_string().into())
        })
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(Value::Number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(Value::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Value::Object)
    }
}
