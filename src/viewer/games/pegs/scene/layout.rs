//! Where things are on a peg board. The game's x runs along +X, its y along −Z and its z along +Y.

use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Params, Peg};
use pegline_toy::{Length, Sizes};

use crate::viewer::games::pegs::fall::CLEARANCE;
use crate::viewer::render::{BALL, in_scene};
use crate::viewer::stage::View;

/// The extra room between spread layers, in balls.
const SPREAD_GAP: f32 = 2.05;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(super) params: Params,
    pub(super) sizes: Sizes,
    /// From the middle of the base to its edges, along X and Z.
    pub(super) reach: Vec2,
    /// The height of one ball in a stack.
    pub(super) ball_height: f32,
    /// From one layer to the next.
    pub(super) rise: f32,
    /// How many layers show; a fraction while one fades.
    layers_shown: f32,
    /// Where the peg at x = 0 and y = 0 would stand.
    first_foot: Vec3,
}

impl Layout {
    pub(crate) fn new(params: Params, view: &View) -> Self {
        let sizes = view.toy.sizes;
        let (ball_height, first) = (in_scene(sizes, sizes.rise()), sizes.place(params, [0, 0]));
        Self {
            params,
            sizes,
            reach: Vec2::from(sizes.base(params).map(|side| in_scene(sizes, side) / 2.0)),
            ball_height,
            rise: ball_height + BALL * SPREAD_GAP * view.spread(),
            layers_shown: (params.height() as f32 - view.layers_hidden()).max(1.0),
            first_foot: Vec3::new(first.x, 0.0, first.y) * BALL / sizes.ball.as_f32(),
        }
    }

    pub(super) fn of(self, length: Length) -> f32 {
        in_scene(self.sizes, length)
    }

    pub(super) fn pitch(self) -> f32 {
        self.of(self.sizes.pitch)
    }

    /// The height of the table, below the top of the base.
    pub(super) fn table(self) -> f32 {
        -self.of(self.sizes.thickness)
    }

    pub(super) fn place(self, x: usize, y: usize) -> Vec3 {
        self.first_foot + Vec3::new(x as f32, 0.0, -(y as f32)) * self.pitch()
    }

    pub(super) fn foot(self, peg: Peg) -> Vec3 {
        self.place(peg.x(), peg.y())
    }

    /// A peg ends inside its last ball, whichever that is now.
    pub(super) fn tip(self, peg: Peg) -> Vec3 {
        let whole_stack = self.ball_height * (self.params.height() - 1) as f32;
        let in_last_ball = self.of(self.sizes.peg_height(self.params)) - whole_stack;
        self.foot(peg).with_y((self.layers_shown - 1.0) * self.rise + in_last_ball)
    }

    /// Where a ball appears before it falls.
    pub(super) fn above(self, peg: Peg) -> Vec3 {
        self.foot(peg).with_y(self.height(self.layers_shown - 1.0) + self.ball_height * CLEARANCE)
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
        self.reach - self.of(self.sizes.margin) - BALL / 2.0
    }

    pub(super) fn height(self, z: f32) -> f32 {
        self.ball_height / 2.0 + z * self.rise
    }

    /// Of a full stack, with every layer shown.
    pub(super) fn top(self) -> f32 {
        self.height((self.params.height() - 1) as f32) + self.ball_height / 2.0
    }
}
