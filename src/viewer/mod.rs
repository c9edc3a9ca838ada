//! All of Bevy and egui: the window, and pictures drawn by the same scene.
//!
//! The modules stand in layers, from the bottom up. Each may use only those of earlier layers, and
//! `tests/layers.rs` holds them to that.

mod action;
mod history;
mod mode;
mod palette;
mod platform;

mod jobs;
mod render;
mod widgets;

mod stage;

mod desk;
mod games;

mod frame;
mod library;

mod charts;
mod files;
mod variations;

mod analysis;
mod compare;
mod export;
mod play;
mod settings;

mod playtest;
mod present;
mod recovery;
mod shapes;
mod toy;

mod session;

pub(crate) mod capture;
mod shell;
mod store;

pub(crate) mod window;

#[cfg(test)]
mod testing;

pub(crate) use self::files::Source;
pub(crate) use self::library::Goto;
