use bevy::prelude::*;

use crate::viewer::render::Draw;

/// The parts of a frame before it is drawn, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// Time passes and background jobs report.
    Advance,
    /// The panels are drawn, and their actions change the session.
    Panels,
    /// Jobs start, settings are stored, and the stages are posed.
    Follow,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Advance, Step::Panels, Step::Follow, Draw::Pieces).chain());
}
