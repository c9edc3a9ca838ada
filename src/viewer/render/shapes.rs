//! The meshes that pieces are made of. All but the base and the table are one unit across, and
//! centred on the origin.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::viewer::platform::graphics::Detail;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Ball,
    /// The same with fewer triangles, for when it is small on the screen.
    Bead,
    /// A ball that can be stretched, and seen from any side.
    Egg,
    /// An upright cylinder.
    Rod,
    /// Point upward.
    Cone,
    Cube,
    Diamond,
    /// A square facing +Z.
    Card,
    /// One of the toy's balls, with its hole upright.
    Drilled,
    Peg,
    Base,
    /// What the base's shadow falls on.
    Table,
}

impl Shape {
    /// Those that each board's footing makes.
    pub(super) const MADE_TO_MEASURE: [Self; 4] =
        [Self::Drilled, Self::Peg, Self::Base, Self::Table];

    /// All the others.
    pub(super) fn stock(detail: Detail) -> [(Self, Mesh); 8] {
        let fine = detail == Detail::High;
        let sides = if fine { 32 } else { 6 };
        let sphere = |subdivisions| {
            plain(Sphere::new(0.5).mesh().ico(subdivisions).expect("far below the limit of 79"))
        };
        [
            (Self::Ball, if fine { sphere(6) } else { dome(20, 0.0) }),
            (Self::Bead, if fine { sphere(2) } else { dome(9, 0.0) }),
            (Self::Egg, sphere(if fine { 9 } else { 3 })),
            (Self::Rod, plain(Cylinder::new(0.5, 1.0).mesh().resolution(sides).build())),
            (Self::Cone, plain(Cone::new(0.5, 1.0).mesh().resolution(2 * sides).build())),
            (Self::Cube, plain(Cuboid::from_length(1.0).into())),
            (Self::Diamond, diamond()),
            (Self::Card, Rectangle::from_length(1.0).into()),
        ]
    }
}

/// A cone that the shader turns to the eye and lights as a sphere, with a `hole` of this share of
/// its width. A software renderer pays for every triangle, and a true sphere with so round an
/// outline has 25 times as many.
pub(super) fn dome(sides: u32, hole: f32) -> Mesh {
    /// Far enough forward to cover the peg inside the ball.
    const RIM: f32 = 0.28;
    let rim = (0..sides).map(|side| Vec2::from_angle(TAU * side as f32 / sides as f32).extend(0.0));
    // The last point is in no triangle. It makes the bounds those of the whole ball.
    let normals: Vec<Vec3> = rim.chain([Vec3::Z, Vec3::NEG_Z]).collect();
    let point =
        |normal: &Vec3| if normal.z == 0.0 { (normal / 2.0).with_z(RIM) } else { normal / 2.0 };
    let fan = (0..sides).flat_map(|side| [side, (side + 1) % sides, sides]);
    let uvs = vec![Vec2::new(1.0, hole); normals.len()];
    indexed(normals.iter().map(point).collect(), normals, uvs, fan.collect())
}

/// A level band round some corners, which runs from the middle of a glyph out to its side.
pub(super) fn skirt(corners: &[[(Vec2, Vec2); 4]], width: f32) -> Mesh {
    let band = corners.iter().flat_map(|corner @ &[(_, before), .., (_, after)]| {
        // In a notch the band would cross itself, so it is mitred.
        let mitre = (before.perp_dot(after) > 0.0).then_some(before + after);
        corner.iter().flat_map(move |&(point, outward)| {
            [point - outward * 0.1 * width, point + mitre.unwrap_or(outward) * width]
        })
    });
    let positions = Vec::from_iter(band.map(|point| Vec3::new(point.x, 0.0, point.y)));
    let count = positions.len() as u32;
    let corners =
        (0..count).step_by(2).flat_map(|first| [0, 1, 3, 0, 3, 2].map(|it| (first + it) % count));
    let uvs = [Vec2::new(0.68, 0.5), Vec2::new(0.98, 0.5)].repeat(positions.len() / 2);
    indexed(positions, vec![Vec3::Y; count as usize], uvs, corners.collect())
}

pub(super) fn indexed(
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    corners: Vec<u32>,
) -> Mesh {
    mesh_of(positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_indices(Indices::U32(corners))
}

/// The shaders read a solid's UV as whether it is a ball, and how wide its hole is.
fn plain(mesh: Mesh) -> Mesh {
    let count = mesh.count_vertices();
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, vec![Vec2::ZERO; count])
}

fn diamond() -> Mesh {
    let waist = [Vec3::Z, Vec3::X, Vec3::NEG_Z, Vec3::NEG_X].map(|corner| corner / 2.0);
    faceted(band(&[Vec3::NEG_Y / 2.0; 4], &waist).chain(band(&waist, &[Vec3::Y / 2.0; 4])))
}

/// The triangles that join two closed outlines, each running anticlockwise as seen from above.
fn band(lower: &[Vec3], upper: &[Vec3]) -> impl Iterator<Item = [Vec3; 3]> {
    let triangles = (0..lower.len()).flat_map(|this| {
        let next = (this + 1) % lower.len();
        [[lower[this], lower[next], upper[next]], [lower[this], upper[next], upper[this]]]
    });
    triangles.filter(|[a, b, c]| a != b && b != c)
}

fn faceted(triangles: impl Iterator<Item = [Vec3; 3]>) -> Mesh {
    mesh_of(triangles.flatten().collect()).with_computed_flat_normals()
}

fn mesh_of(positions: Vec<Vec3>) -> Mesh {
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default());
    plain(mesh.with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions))
}
