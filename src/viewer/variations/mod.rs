//! The tree of a replayed game: trying other moves, finding one's way among them, and notes.
//!
//! The stage shows one line of the tree. It may run on past what the tree has, as a line of the
//! engine's does, and a move joins the tree when it is first on show.

mod actions;
mod note;
mod outline;
mod state;
#[cfg(test)]
mod tests;
mod tools;

pub(crate) use self::actions::{Exploring, keys};
pub(crate) use self::outline::Row;
pub(crate) use self::state::Explorer;
pub(crate) use self::tools::{card, toolbar};
