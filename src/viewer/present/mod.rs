//! The study's slides, and boards side by side.

mod actions;
mod lineup;
mod pin;
mod slide_list;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use self::actions::{Presentation, Presenting, keys};
pub(crate) use self::lineup::lineup;
pub(crate) use self::slide_list::slide_list;
pub(crate) use self::state::Presenter;
