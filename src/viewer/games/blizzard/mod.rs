//! Blizzard in the viewer.

mod panels;
mod scene;
mod script;
mod storm;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use self::panels::Deal;
pub(crate) use self::script::{deal, storm};
pub(crate) use self::storm::Storm;
