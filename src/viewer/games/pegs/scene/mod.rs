//! The pose of a peg game, and what lies under the pointer.

mod balls;
mod frame;
mod layout;
mod marks;
mod measures;
mod overlays;
mod picking;
mod setting;
mod tableau;

use bevy::math::Ray3d;
use pegline_rules::pegs::Params;

pub(super) use self::layout::Layout;
use self::setting::Setting;
use self::tableau::Tableau;
use super::position::Position;
use crate::viewer::render::{Outline, Pose};
use crate::viewer::stage::{Sight, Spot};

pub(super) fn outline(params: Params, sight: Sight) -> Outline {
    let layout = Layout::new(params, sight.view);
    Setting::of(sight).outline(layout, layout.of(sight.view.toy.ruler().length))
}

pub(super) fn pose(position: Position, pose: &mut Pose) {
    let tableau = Tableau::new(position);
    for draw in [frame::pegs, balls::draw, measures::draw] {
        draw(&tableau, pose);
    }
    if tableau.sight.view.is_product() {
        return;
    }
    for draw in [
        frame::guides,
        balls::inscriptions,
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
