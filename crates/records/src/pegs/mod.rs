//! Logs of peg games: the plain format, and other programs' notations of one game a line.

mod draft;
mod games;
mod header;
mod log;
mod notation;
mod one_a_line;
mod plain;
mod reader;
mod record;
mod stream;
mod summary;
mod table;
mod writer;

pub(crate) use games::Games;
pub(crate) use header::Header;
pub use notation::{Format, Notation};
pub use reader::Reader;
pub use record::Record;
pub use summary::{Summary, Verdict, Victory};
pub use writer::{write_plain, write_titled};
