//! What is remembered of files from one start to the next.

use std::path::PathBuf;

use pegline_records::Encoding;
use pegline_records::pegs::{Notation, Options, Origin, Role};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// The latest first.
    pub(crate) recent: Vec<Recent>,
    /// The logs that are open, or that the last window had open.
    pub(crate) open: Vec<Recent>,
    pub(super) habits: Vec<Habit>,
}

/// A file that was opened or saved, and the way to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recent {
    pub(crate) path: PathBuf,
    #[serde(flatten, serialize_with = "write", deserialize_with = "read")]
    pub(crate) options: Options,
}

/// The way that was chosen to read logs with these columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Habit {
    pub(super) header: Vec<String>,
    #[serde(flatten, serialize_with = "write", deserialize_with = "read")]
    pub(super) options: Options,
}

/// Each as it would stand on the command line.
#[derive(Serialize, Deserialize)]
struct Written {
    notation: String,
    board: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    n: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    m: Option<usize>,
    #[serde(default)]
    origin: Option<u8>,
    #[serde(default)]
    columns: Vec<(String, String)>,
    #[serde(default)]
    sheet: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    encoding: Option<String>,
}

fn write<S: Serializer>(options: &Options, to: S) -> Result<S::Ok, S::Error> {
    let column = |(role, name): &(Role, String)| (role.name().to_owned(), name.clone());
    let written = Written {
        notation: options.notation.name().to_owned(),
        board: options.board.map(|board| board.name()),
        n: options.side,
        m: options.m,
        encoding: options.encoding.map(|encoding| encoding.name().to_owned()),
        origin: options.origin.map(|origin| (origin == Origin::One).into()),
        columns: options.columns.iter().map(column).collect(),
        sheet: options.sheet.clone(),
    };
    written.serialize(to)
}

fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Options, D::Error> {
    let Written { notation, board, n, m, origin, columns, sheet, encoding } =
        Written::deserialize(from)?;
    let unknown = |name: &str, kind| D::Error::custom(format!("{name:?} is no {kind}"));
    let column = |(role, name): (String, _)| {
        Ok((Role::named(&role).ok_or_else(|| unknown(&role, "role"))?, name))
    };
    let decoder = |label: String| {
        Encoding::for_label(label.as_bytes()).ok_or_else(|| unknown(&label, "encoding"))
    };
    Ok(Options {
        notation: Notation::named(&notation).ok_or_else(|| unknown(&notation, "notation"))?,
        board: board.map(|name| name.parse()).transpose().map_err(D::Error::custom)?,
        side: n,
        m,
        origin: origin.map(|first| if first == 0 { Origin::Zero } else { Origin::One }),
        columns: columns.into_iter().map(column).collect::<Result<_, _>>()?,
        sheet,
        encoding: encoding.map(decoder).transpose()?,
    })
}
