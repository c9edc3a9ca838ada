//! The pose of a peg game, and what lies under the pointer.

mod balls;
mod frame;
mod layout;
mod marks;
mod overlays;
mod picking;
mod tableau;

use bevy::math::Ray3d;

pub(super) use self::layout::Layout;
use self::tableau::Tableau;
use super::position::Position;
use crate::viewer::render::Pose;
use crate::viewer::stage::Spot;

pub(super) fn pose(position: Position, pose: &mut Pose) {
    let tableau = Tableau::new(position);
    for draw in [
        frame::draw,
        balls::draw,
        balls::winning_rows,
        overlays::heat_map,
        overlays::threats,
        marks::advice,
        marks::tactic,
        marks::values,
        marks::preview,
        marks::misses,
        overlays::pointer,
    ] {
        draw(&tableau, pose);
    }
}

pub(super) fn pick(position: Position, ray: Ray3d) -> Option<Spot> {
    picking::pick(&Tableau::new(position), ray)
}
