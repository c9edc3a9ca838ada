//! Where things are on a peg board. The game's x runs along +X, its y along −Z and its z along +Y.

use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Params, Peg};

use crate::viewer::games::pegs::fall::CLEARANCE;
use crate::viewer::render::Outline;
use crate::viewer::stage::View;

pub(super) const BALL: f32 = 0.8;
pub(super) const SPACING: f32 = 1.2;
pub(super) const BASE_THICKNESS: f32 = 0.36;
/// From the outer pegs to the edge of the base.
const BORDER: f32 = 0.8;
/// From the edge of the base to the numbers round it.
pub(super) const LABEL_GAP: f32 = 0.42;
/// The extra room between spread layers, in balls.
const SPREAD_GAP: f32 = 1.9;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(super) params: Params,
    /// From one layer to the next.
    pub(super) rise: f32,
    /// How many layers show; a fraction while one fades.
    layers_shown: f32,
}

impl Layout {
    pub(crate) fn new(params: Params, view: &View) -> Self {
        let rise = BALL * (1.0 + SPREAD_GAP * view.spread());
        Self {
            params,
            rise,
            layers_shown: (params.height() as f32 - view.layers_hidden()).max(1.0),
        }
    }

    pub(super) fn foot(self, peg: Peg) -> Vec3 {
        let Vec2 { x, y } = Vec2::new(peg.x() as f32, peg.y() as f32) * SPACING - self.half_span();
        Vec3::new(x, 0.0, -y)
    }

    /// A peg ends inside its last ball, so a full one shows no tip.
    pub(super) fn tip(self, peg: Peg) -> Vec3 {
        self.foot(peg).with_y(self.height(self.layers_shown - 1.0) + BALL * 0.3)
    }

    /// Where a ball appears before it falls.
    pub(super) fn above(self, peg: Peg) -> Vec3 {
        self.foot(peg).with_y(self.height(self.layers_shown - 1.0) + BALL * CLEARANCE)
    }

    pub(crate) fn centre(self, cell: Cell) -> Vec3 {
        self.foot(cell.peg()).with_y(self.height(cell.z() as f32))
    }

    /// 1 for a layer that shows, 0 for a hidden one.
    pub(super) fn presence(self, z: usize) -> f32 {
        (self.layers_shown - z as f32).clamp(0.0, 1.0)
    }

    /// From the middle of the board to its outer pegs, along x and y.
    pub(super) fn half_span(self) -> Vec2 {
        Vec2::new(self.params.width() as f32 - 1.0, self.params.depth() as f32 - 1.0) / 2.0
            * SPACING
    }

    pub(super) fn height(self, z: f32) -> f32 {
        BALL / 2.0 + z * self.rise
    }

    /// From the middle of the base to its edges.
    pub(super) fn reach(self) -> Vec2 {
        self.half_span() + BORDER
    }

    /// Hiding layers leaves the outline as it is, so that the rest stays where it was.
    pub(crate) fn outline(self) -> Outline {
        Outline {
            bottom: -BASE_THICKNESS,
            top: self.height((self.params.height() - 1) as f32) + BALL * (CLEARANCE + 0.5),
            reach: [self.reach() + LABEL_GAP * 0.6, self.half_span() + BALL / 2.0],
        }
    }
}
