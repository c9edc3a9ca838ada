//! Work that an earlier window left unsaved.

mod actions;
mod offer;
mod state;

pub(crate) use self::actions::{Recovering, Unsaved};
#[cfg(test)]
pub(crate) use self::offer::Offer;
pub(crate) use self::state::Recovery;
