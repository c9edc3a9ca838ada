//! The study's talk: editing it, showing it and exporting it. Boards side by side are one slide.

mod actions;
mod editor;
mod exporting;
mod fields;
mod panel;
mod pictures;
mod pin;
mod screen;
mod slide;
mod speaker;
mod staging;
mod state;
#[cfg(test)]
mod tests;
mod thumbnails;

pub(crate) use self::actions::{Presentation, Presenting, keys};
pub(crate) use self::editor::editor;
pub(crate) use self::panel::{panel, tab};
pub(crate) use self::screen::screen;
pub(crate) use self::slide::{Boards, Slide};
pub(crate) use self::speaker::speaker;
pub(crate) use self::staging::exhibit;
pub(crate) use self::state::Presenter;
