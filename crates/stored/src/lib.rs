//! JSON files that say what kind they are and which version, and open in every later release.
//!
//! To change a format, change its type and append the step that turns the old JSON into the new.
//!
//! ```
//! use pegline_stored::{Migration, Stored, from_json, stamped};
//! use serde_json::json;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Bookmarks {
//!     games: Vec<u32>,
//! }
//!
//! impl Stored for Bookmarks {
//!     const KIND: &str = "bookmarks";
//!     const MIGRATIONS: &[Migration] = &[|old| Ok(json!({"games": [old["game"]]}))];
//! }
//!
//! let bookmarks: Bookmarks = from_json(br#"{"version": 1, "game": 7}"#)?;
//! let json = serde_json::to_string(&stamped(&bookmarks))?;
//! assert_eq!(json, r#"{"version":2,"kind":"bookmarks","games":[7]}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use encoding_rs::UTF_8;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Turns the object of one version into that of the next, or says what is wrong with it.
pub type Migration = fn(Value) -> Result<Value, String>;

/// What a file holds: a struct that ignores unknown fields, and has no `version` or `kind`.
pub trait Stored {
    /// Its name in the file and in messages.
    const KIND: &str;
    /// The steps from version 1 to 2, from 2 to 3, and so on. Only ever appended to.
    const MIGRATIONS: &[Migration] = &[];
}

/// Why a file cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The bytes are not Unicode text.
    #[error("it is not UTF-8 or UTF-16 text")]
    Encoding,
    /// The text is not JSON, or has no version.
    #[error(transparent)]
    Foreign(serde_json::Error),
    /// It holds something else.
    #[error("its kind is {found:?}, not {expected:?}")]
    Kind {
        /// What the file says.
        found: String,
        /// [`Stored::KIND`].
        expected: &'static str,
    },
    /// A later release wrote it.
    #[error("it has format version {found}, and this Pegline reads up to version {newest}")]
    Version {
        /// What the file says.
        found: u64,
        /// [`version`].
        newest: u64,
    },
    /// A field is missing or impossible.
    #[error(transparent)]
    Damaged(serde_json::Error),
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a version")]
struct Header {
    version: u64,
    /// The first release wrote none.
    kind: Option<String>,
}

#[derive(Serialize)]
struct Stamped<'a, T> {
    version: u64,
    kind: &'static str,
    #[serde(flatten)]
    content: &'a T,
}

/// The version that is written, and the newest that is read.
pub const fn version<T: Stored>() -> u64 {
    1 + T::MIGRATIONS.len() as u64
}

/// `content` under its version and kind, for any of serde_json's writers.
pub fn stamped<T: Stored + Serialize>(content: &T) -> impl Serialize {
    Stamped { version: version::<T>(), kind: T::KIND, content }
}

/// Reads a file of any version so far, in UTF-8 or, after a byte-order mark, UTF-16.
pub fn from_json<T: Stored + DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    let (text, _, malformed) = UTF_8.decode(json);
    if malformed {
        return Err(Error::Encoding);
    }
    // The header comes first, since another kind or version may have any other shape.
    let header: Header = serde_json::from_str(&text).map_err(Error::Foreign)?;
    if let Some(found) = header.kind.filter(|kind| kind != T::KIND) {
        return Err(Error::Kind { found, expected: T::KIND });
    }
    let (found, newest) = (header.version, version::<T>());
    if !(1..=newest).contains(&found) {
        return Err(Error::Version { found, newest });
    }
    match &T::MIGRATIONS[found as usize - 1..] {
        // Read from the text, a fault keeps its line and column.
        [] => serde_json::from_str(&text),
        steps => migrate(&text, steps).and_then(serde_json::from_value),
    }
    .map_err(Error::Damaged)
}

fn migrate(text: &str, steps: &[Migration]) -> serde_json::Result<Value> {
    let object = Value::Object(serde_json::from_str(text)?);
    steps.iter().try_fold(object, |old, step| step(old)).map_err(serde_json::Error::custom)
}
