//! The shark at the centre of the spiral.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::viewer::palette::{self, Rgb};
use crate::viewer::render::{Finish, Part, Pose, Shape, sized};

const SKIN: Rgb = Rgb::hex(0x8ea4b8);

pub(super) fn pose(pose: &mut Pose, heading: Vec3) {
    // The parts are laid out with the nose toward −Z.
    let body = Transform::from_xyz(0.0, 0.62, 0.0).looking_to(heading, Vec3::Y);
    let mut part = |shape, centre: [f32; 3], size: [f32; 3], [lean, roll]: [f32; 2], colour| {
        let turn = Quat::from_rotation_z(roll * PI) * Quat::from_rotation_x(lean * PI);
        let local = sized(centre.into(), size.into()).with_rotation(turn);
        pose.solid(Part::BASE, shape, body * local, colour, Finish::MATTE);
    };
    part(Shape::Egg, [0.0, 0.0, -0.06], [0.44, 0.42, 1.0], [0.0, 0.0], SKIN);
    part(Shape::Egg, [0.0, -0.07, -0.1], [0.42, 0.34, 0.9], [0.0, 0.0], palette::TEXT);
    part(Shape::Cone, [0.0, 0.0, 0.42], [0.3, 0.5, 0.28], [0.5, 0.0], SKIN);
    part(Shape::Cone, [0.0, 0.36, 0.04], [0.1, 0.5, 0.36], [0.1, 0.0], SKIN);
    part(Shape::Cone, [0.0, 0.16, 0.68], [0.08, 0.44, 0.2], [0.2, 0.0], SKIN);
    part(Shape::Cone, [0.0, -0.11, 0.66], [0.08, 0.3, 0.16], [0.8, 0.0], SKIN);
    for side in [-1.0, 1.0] {
        part(Shape::Cone, [0.32 * side, -0.1, 0.0], [0.07, 0.44, 0.26], [0.15, -0.58 * side], SKIN);
        part(Shape::Egg, [0.13 * side, 0.09, -0.37], [0.08; 3], [0.0, 0.0], palette::DARK);
    }
}
