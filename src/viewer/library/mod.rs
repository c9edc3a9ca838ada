//! Every game that the window holds, from logs or played here: listed, summed up and edited.

mod actions;
mod amendment;
mod beside;
mod change;
mod closeup;
mod closeup_view;
mod column;
mod copies;
mod details;
mod entry;
mod filter;
mod filter_view;
mod list;
mod live;
mod mend;
mod reload;
mod shelf;
mod state;
mod summary;
mod summary_view;
mod table;
mod table_view;
#[cfg(test)]
mod tests;

pub(crate) use self::actions::{Browsing, Editing, SUMMARY, Shelving, TABLE, Then, keys};
pub(crate) use self::amendment::{Amendment, Subject};
pub(crate) use self::beside::beside_grid;
pub(crate) use self::closeup::Closeup;
#[cfg(test)]
pub(crate) use self::column::Column;
pub(crate) use self::entry::{Entry, Goto, Kept, PASTED, Provenance, Whence, file_name};
#[cfg(test)]
pub(crate) use self::filter::Filter;
pub(crate) use self::list::{edit_items, list};
pub(crate) use self::state::Library;
pub(crate) use self::summary_view::summary;
pub(crate) use self::table_view::table;
