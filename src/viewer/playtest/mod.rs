//! Hosting an evening of play-tests, and reading what the testers make of each board.

mod actions;
mod evidence;
mod jobs;
mod panel;
mod paper;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use self::actions::{EveningNews, Hosting};
pub(crate) use self::panel::{page, sign};
pub(crate) use self::state::Evening;
