//! Opening and watching files, and saving: games here, and through [`Saving`] whatever other
//! features write.

mod actions;
mod choosing;
mod copying;
mod menu;
mod naming;
mod notation;
mod open;
mod reading;
mod recent;
mod save_games;
mod saving;
mod source;
mod state;
#[cfg(test)]
mod tests;
mod watch;

#[cfg(test)]
pub(crate) use self::actions::Extent;
pub(crate) use self::actions::{Filing, Selection};
pub(crate) use self::menu::{copy_items, invitation, open_items, reread_item, save_items};
pub(crate) use self::naming::{Naming, SaveAs};
pub(crate) use self::notation::choose_notation;
pub(crate) use self::reading::OpenedStudy;
pub(crate) use self::recent::{Memory, Recent};
pub(crate) use self::saving::{Saving, nothing_written};
pub(crate) use self::source::Source;
pub(crate) use self::state::{Files, keys};
