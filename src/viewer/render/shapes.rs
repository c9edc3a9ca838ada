//! The meshes that pieces are made of. Each is one unit across and centred on the origin.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::viewer::platform::graphics::Detail;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// Must have its +Z toward the eye, since at low detail it has no back.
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
    /// A cube with its edges eased, meant to be squashed into a plank.
    Slab,
    Diamond,
    /// A square facing +Z.
    Card,
}

impl Shape {
    pub(super) const ALL: [Self; 9] = [
        Self::Ball,
        Self::Bead,
        Self::Egg,
        Self::Rod,
        Self::Cone,
        Self::Cube,
        Self::Slab,
        Self::Diamond,
        Self::Card,
    ];

    pub(super) fn mesh(self, detail: Detail) -> Mesh {
        let fine = detail == Detail::High;
        let sides = if fine { 32 } else { 6 };
        let sphere = |subdivisions| {
            Sphere::new(0.5).mesh().ico(subdivisions).expect("far below the limit of 79")
        };
        match self {
            Self::Ball if fine => sphere(9),
            Self::Ball => dome(20),
            Self::Bead if !fine => dome(9),
            Self::Bead | Self::Egg => sphere(3),
            Self::Rod => Cylinder::new(0.5, 1.0).mesh().resolution(sides).build(),
            Self::Cone => Cone::new(0.5, 1.0).mesh().resolution(2 * sides).build(),
            Self::Cube => Cuboid::from_length(1.0).into(),
            Self::Slab => slab(),
            Self::Diamond => diamond(),
            Self::Card => Rectangle::from_length(1.0).into(),
        }
    }
}

fn slab() -> Mesh {
    const CORNER: f32 = 0.045;
    const STEPS: usize = 6;
    let outline = |inset: f32, y: f32| -> Vec<Vec3> {
        let quarter = |index: usize| Quat::from_rotation_y(index as f32 * FRAC_PI_2);
        let point = |step: usize| {
            let (sin, cos) = (step as f32 / STEPS as f32 * FRAC_PI_2).sin_cos();
            Vec3::new(0.5 - CORNER, y, 0.5 - CORNER) + (CORNER - inset) * Vec3::new(sin, 0.0, cos)
        };
        (0..4).flat_map(|index| (0..=STEPS).map(move |step| quarter(index) * point(step))).collect()
    };
    let top = outline(0.01, 0.5);
    let rings =
        [outline(0.0, -0.5), outline(0.0, 0.3), top.clone(), vec![Vec3::Y / 2.0; top.len()]];
    faceted(rings.windows(2).flat_map(|pair| band(&pair[0], &pair[1])))
}

/// A cone that the shader lights as a sphere. A software renderer pays for every triangle, and a
/// true sphere with so round an outline has 25 times as many.
fn dome(sides: u16) -> Mesh {
    /// Far enough forward to cover the peg inside the ball.
    const RIM: f32 = 0.28;
    let rim = (0..sides)
        .map(|side| Vec2::from_angle(TAU * f32::from(side) / f32::from(sides)).extend(0.0));
    let normals: Vec<Vec3> = rim.chain([Vec3::Z]).collect();
    let fan = (0..sides).flat_map(|side| [side, (side + 1) % sides, sides]);
    mesh_of(normals.iter().map(|normal| (normal / 2.0).with_z(RIM.lerp(0.5, normal.z))).collect())
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_indices(Indices::U16(fan.collect()))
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

/// With normals added, it has the attributes of Bevy's own shapes, so that all share one pipeline.
fn mesh_of(positions: Vec<Vec3>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, vec![Vec2::ZERO; positions.len()])
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
}
