//! What is remembered of files from one start to the next.

use std::path::PathBuf;

use pegline_records::pegs::{Format, Notation, Options, Origin, Role};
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
    board: String,
    #[serde(default)]
    origin: Option<u8>,
    #[serde(default)]
    columns: Vec<(String, String)>,
    #[serde(default)]
    sheet: Option<String>,
}

fn write<S: Serializer>(options: &Options, to: S) -> Result<S::Ok, S::Error> {
    let column = |(role, name): &(Role, String)| (role.name().to_owned(), name.clone());
    let written = Written {
        notation: options.notation.name().to_owned(),
        board: options.board.unwrap_or_default().name(),
        origin: options.origin.map(|origin| (origin == Origin::One).into()),
        columns: options.columns.iter().map(column).collect(),
        sheet: options.sheet.clone(),
    };
    written.serialize(to)
}

fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Options, D::Error> {
    let Written { notation, board, origin, columns, sheet } = Written::deserialize(from)?;
    let unknown = |name: &str, kind| D::Error::custom(format!("{name:?} is no {kind}"));
    let mut options = Options::from(Format {
        notation: Notation::named(&notation).ok_or_else(|| unknown(&notation, "notation"))?,
        params: board.parse().map_err(D::Error::custom)?,
    });
    options.origin = origin.map(|first| if first == 0 { Origin::Zero } else { Origin::One });
    options.sheet = sheet;
    for (role, name) in columns {
        options.columns.push((Role::named(&role).ok_or_else(|| unknown(&role, "role"))?, name));
    }
    Ok(options)
}
