//! Logs of peg games: the plain format, typed games, tables, workbooks, JSON and `.pegs` files.

mod claim;
mod details;
mod draft;
mod editing;
mod entry;
mod header;
mod layout;
mod notation;
mod numbering;
mod options;
mod reader;
mod record;
mod role;
mod summary;
mod typed;
mod variation;
mod write;

pub use editing::Mending;
pub(crate) use header::Header;
pub(crate) use layout::Games;
pub use layout::{Preview, read_moves};
pub use notation::{Format, Notation};
pub use options::{Options, Origin};
pub use reader::Reader;
pub use record::Record;
pub use role::Role;
pub use summary::{Summary, Verdict, Victory};
pub(crate) use typed::is_in_tuples;
pub use variation::Variation;
pub use write::{Output, guard_formula, write_plain, write_titled};
