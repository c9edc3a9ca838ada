use std::path::PathBuf;

use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::Params;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A file that was opened or saved, and the way to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recent {
    pub(crate) path: PathBuf,
    #[serde(flatten, with = "WrittenFormat")]
    pub(crate) format: Format,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Format")]
struct WrittenFormat {
    #[serde(serialize_with = "write_notation", deserialize_with = "read_notation")]
    notation: Notation,
    #[serde(rename = "board", serialize_with = "write_board", deserialize_with = "read_board")]
    params: Params,
}

fn write_notation<S: Serializer>(notation: &Notation, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(notation.name())
}

fn read_notation<'de, D: Deserializer<'de>>(from: D) -> Result<Notation, D::Error> {
    let name = String::deserialize(from)?;
    Notation::named(&name).ok_or_else(|| D::Error::custom(format!("{name:?} is no notation")))
}

fn write_board<S: Serializer>(board: &Params, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&board.name())
}

fn read_board<'de, D: Deserializer<'de>>(from: D) -> Result<Params, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}
