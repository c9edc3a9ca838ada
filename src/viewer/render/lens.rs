//! Where the camera stands to frame a board, and which ray a point of the picture looks along.

use bevy::prelude::*;

use crate::look::Orbit;

/// A long lens keeps the pegs nearly parallel, which makes rows easier to follow.
pub(super) const FIELD_OF_VIEW: f32 = 0.42;
/// The share of the picture that the board may fill.
const FILL: f32 = 0.92;

/// What has to be in the picture: a rectangle at the bottom of the board, and one at its top.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub(crate) bottom: f32,
    pub(crate) top: f32,
    /// From the middle of each to its edges along X and Z, the bottom one first.
    pub(crate) reach: [Vec2; 2],
}

impl Outline {
    /// The least that holds both.
    pub(crate) fn with(self, other: Self) -> Self {
        let reach = [0, 1].map(|level| self.reach[level].max(other.reach[level]));
        Self { bottom: self.bottom.min(other.bottom), top: self.top.max(other.top), reach }
    }

    fn corners(self) -> impl Iterator<Item = Vec3> + Clone {
        [self.bottom, self.top].into_iter().zip(self.reach).flat_map(|(height, reach)| {
            [-reach.x, reach.x]
                .into_iter()
                .flat_map(move |x| [-reach.y, reach.y].map(|z| Vec3::new(x, height, z)))
        })
    }
}

/// A camera in a board's own space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub(crate) eye: Vec3,
    pub(crate) rotation: Quat,
    /// From the eye to the middle of the board.
    pub(super) distance: f32,
    pub(super) board_radius: f32,
    /// Degrees to the right of the front.
    yaw: f32,
    picture: Vec2,
}

impl Lens {
    /// The distance is fitted at all of `yaws`, so that the board keeps its size while it is turned.
    pub(crate) fn framing(outline: Outline, orbit: Orbit, yaws: &[f32], picture: Vec2) -> Self {
        let picture = picture.max(Vec2::ONE);
        let turn = |yaw: f32| {
            Quat::from_rotation_y(yaw.to_radians())
                * Quat::from_rotation_x(-orbit.pitch.to_radians())
        };
        let middle = Vec3::Y * (outline.bottom + outline.top) / 2.0;
        let corners = yaws.iter().flat_map(|&yaw| {
            outline.corners().map(move |corner| turn(yaw).inverse() * (corner - middle))
        });

        // How far back the eye must be for nothing to cross one edge of the picture.
        let slopes = edge_slopes(picture) * FILL;
        let to_clear = |edge: Vec2| {
            corners
                .clone()
                .map(|corner| corner.z + (corner.xy() / slopes).dot(edge))
                .fold(0.0, f32::max)
        };
        let [left, right, bottom, top] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y].map(to_clear);
        let distance = left.max(right).max((bottom + top) / 2.0) / orbit.zoom;
        let centring = Vec2::Y * slopes.y * (top - bottom) / 2.0 / orbit.zoom;

        let board_radius = corners.map(Vec3::length).fold(0.0, f32::max);
        let rotation = turn(orbit.yaw);
        let eye =
            middle + rotation * (centring + Vec2::from(orbit.pan) * board_radius).extend(distance);
        Self { eye, rotation, distance, board_radius, yaw: orbit.yaw, picture }
    }

    /// Turns the camera's right and back into the board's, and leaves up as it is.
    pub(super) fn turntable(&self) -> Quat {
        Quat::from_rotation_y(self.yaw.to_radians())
    }

    /// The ray through a point of the picture, measured from its top left.
    pub(crate) fn ray(&self, point: Vec2) -> Ray3d {
        let slope = (point / self.picture * 2.0 - 1.0) * edge_slopes(self.picture);
        let direction = Dir3::new(Vec3::new(slope.x, -slope.y, -1.0)).unwrap_or(Dir3::NEG_Z);
        Ray3d::new(self.eye, self.rotation * direction)
    }

    /// The change of [`Orbit::pan`] that moves the board by one point of the picture.
    pub(crate) fn pan_per_point(&self) -> f32 {
        1.0 / (self.points_per_unit() * self.board_radius)
    }

    /// How large one unit of length appears at the middle of the board.
    pub(crate) fn points_per_unit(&self) -> f32 {
        self.picture.y / (2.0 * self.distance * edge_slopes(self.picture).y)
    }

    /// Moves `point` toward the eye: it looks the same, but covers what is just behind it.
    pub(crate) fn forward(&self, point: Vec3, by: f32) -> Vec3 {
        point.move_towards(self.eye, by)
    }

    /// The inverse of [`Lens::ray`].
    #[cfg(test)]
    pub(crate) fn project(&self, point: Vec3) -> Vec2 {
        let seen = self.rotation.inverse() * (point - self.eye);
        (Vec2::new(seen.x, -seen.y) / -seen.z / edge_slopes(self.picture) + 1.0) / 2.0
            * self.picture
    }
}

fn edge_slopes(picture: Vec2) -> Vec2 {
    picture / picture.y * (FIELD_OF_VIEW / 2.0).tan()
}
