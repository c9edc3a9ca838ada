//! Every game that the window holds, from logs or played here, in a list and a table.

mod entry;
mod list;
mod shelf;
mod state;
mod table;
mod table_view;
#[cfg(test)]
mod tests;

pub(crate) use self::entry::{Entry, Goto, Provenance, file_name};
pub(crate) use self::list::list;
pub(crate) use self::state::{Browsing, Library, Shelving, TABLE, keys};
#[cfg(test)]
pub(crate) use self::table::{Column, Filter};
pub(crate) use self::table_view::table;
