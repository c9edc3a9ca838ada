//! All of Bevy and egui: the window, and pictures drawn by the same scene.
//!
//! Data flows one way: panel → action → model → scene and panel.

pub(crate) mod capture;
mod census;
#[cfg(test)]
mod endurance;
mod fall;
mod files;
mod model;
mod palette;
mod panel;
mod platform;
mod scene;
mod store;
pub(crate) mod window;
mod work;

use bevy::prelude::*;

pub(crate) use self::model::{Goto, Source};

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Time passes and background jobs report.
    Advance,
    /// The panel is drawn, and its actions change the model.
    Panel,
    /// Jobs start, settings are stored, and the window decides whether to sleep.
    Follow,
    Pose,
    Aim,
}

fn plugin(app: &mut App) {
    app.add_plugins((order_steps, scene::plugin));
}

fn order_steps(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Advance, Step::Panel, Step::Follow, Step::Pose, Step::Aim).chain(),
    );
}
