//! What the window or a picture wants drawn.

use bevy::camera::RenderTarget;
use bevy::prelude::*;

use super::pose::Pose;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>().configure_sets(Update, (Draw::Pieces, Draw::Cameras).chain());
}

#[derive(Resource, Default)]
pub(crate) struct Scene {
    pub(crate) target: RenderTarget,
    pub(crate) msaa: Msaa,
    /// Moves the picture by a part of a pixel, for several frames to be averaged.
    pub(crate) nudge: Option<Vec2>,
    /// Each board, and the pixels of the target that it fills.
    pub(crate) boards: Vec<(Pose, URect)>,
}

/// In order. Whoever fills the [`Scene`] in comes before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Draw {
    Pieces,
    Cameras,
}
