//! Turns logs into games and back, in the forms in which people really save them.
//!
//! One lexer decodes the bytes and splits lines into numbers and words. Two grammars read those:
//! [`pegs`] and [`blizzard`]. A fault in one game is a [`Diagnostic`]; a fault of the input as a
//! whole is a [`ReadError`].
//!
//! ```
//! use pegline_records::pegs::{Options, Reader, Verdict};
//!
//! let log = "Friday's game\n3;3;2\n(1, 1)\n(2, 3)\n";
//! let records: Vec<_> = Reader::new(log.as_bytes(), Options::default()).collect::<Result<_, _>>()?;
//! assert_eq!(records[0].title(), Some("Friday's game"));
//! assert_eq!(records[0].summary().verdict, Verdict::Abandoned);
//! # Ok::<(), pegline_records::ReadError>(())
//! ```

pub mod blizzard;
mod diagnostic;
mod error;
mod kind;
mod lexer;
mod losses;
pub mod pegs;
mod titles;

pub use diagnostic::{Diagnostic, printable};
pub use encoding_rs::Encoding;
pub use error::{Lack, ReadError};
pub use kind::Kind;
pub use losses::Losses;
