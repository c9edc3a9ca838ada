//! Logs of peg games: the plain format, typed games, tables, workbooks, JSON and `.pegs` files.

mod advice;
mod claim;
mod details;
mod draft;
mod editing;
mod entry;
mod formulas;
mod header;
mod house_rules;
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
mod wall;
mod write;

pub use advice::Advice;
pub use editing::Mending;
pub use formulas::guard_formula;
use header::Header;
pub(crate) use layout::Layout;
pub use layout::{Preview, read_moves};
pub use notation::Notation;
pub use options::{Options, Origin};
pub use reader::Reader;
pub(crate) use reader::is_log;
pub use record::Record;
pub use role::Role;
pub use summary::{Summary, Verdict, Victory};
pub use variation::Variation;
pub use write::{Output, write_plain, write_titled};
