//! What stands round the toy, and the room that it all needs.

use bevy::prelude::*;

use super::layout::Layout;
use crate::viewer::games::pegs::fall::CLEARANCE;
use crate::viewer::render::{BALL, Outline};
use crate::viewer::stage::Sight;

/// From the edge of the base to the numbers round it.
pub(super) const LABEL_GAP: f32 = 0.42;

/// What lies along the base.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scale {
    Axes,
    Ruler,
    Dimensions,
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) scale: Scale,
    pub(super) has_loose_balls: bool,
}

impl Setting {
    pub(super) fn of(sight: Sight) -> Self {
        let view = sight.view;
        let scale = if sight.overlays.dimensions {
            Scale::Dimensions
        } else if sight.is_whole || view.is_on_the_bench {
            Scale::Ruler
        } else if view.is_product() {
            Scale::Nothing
        } else {
            Scale::Axes
        };
        let has_loose_balls =
            view.is_on_the_bench || matches!(scale, Scale::Dimensions | Scale::Nothing);
        Self { scale, has_loose_balls }
    }

    /// Hiding layers leaves the outline as it is, so that the rest stays where it was.
    pub(super) fn outline(self, layout: Layout, ruler: f32) -> Outline {
        let stacks = layout.half_span() + BALL / 2.0;
        let with_a_ball_above = layout.top() + layout.ball_height * CLEARANCE;
        // Beside a deep base, the loose balls lie within the corners' room.
        let loose_room = Vec2::new((1.9 * BALL - 0.4 * layout.reach.y).max(0.4 * BALL), 0.4 * BALL);
        let loose = layout.reach + loose_room * f32::from(self.has_loose_balls);
        let (top, reach) = match self.scale {
            Scale::Axes => (with_a_ball_above, [layout.reach + LABEL_GAP * 0.6, stacks]),
            Scale::Ruler => (
                layout.top() + BALL,
                [loose.max(Vec2::new(ruler / 2.0, layout.reach.y + 1.4 * BALL)), stacks],
            ),
            Scale::Dimensions => (
                with_a_ball_above,
                [
                    layout.reach + Vec2::new(BALL, 0.0) + 2.2 * lettering(layout),
                    layout.reach + lettering(layout),
                ],
            ),
            Scale::Nothing => (layout.top() + 0.3 * BALL, [loose, stacks + 0.3 * BALL]),
        };
        Outline { bottom: layout.table(), top, reach }
    }
}

/// The size of the figures round a board.
pub(super) fn lettering(layout: Layout) -> f32 {
    0.2 + 0.045 * (2.0 * layout.reach.max_element()).max(layout.top())
}
