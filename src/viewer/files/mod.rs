//! Opening files, and saving: games here, and through [`Saving`] whatever other features write.

mod actions;
mod format;
mod menu;
mod naming;
mod open;
mod reading;
mod recent;
mod saving;
mod source;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use self::actions::{Filing, Selection};
pub(crate) use self::format::choose_format;
pub(crate) use self::menu::{invitation, open_items, save_items};
pub(crate) use self::naming::{Naming, SaveAs};
pub(crate) use self::reading::OpenedStudy;
pub(crate) use self::recent::Recent;
pub(crate) use self::saving::{Saving, nothing_written};
pub(crate) use self::source::Source;
pub(crate) use self::state::{Files, keys};
