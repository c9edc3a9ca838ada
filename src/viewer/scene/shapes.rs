//! The meshes that pieces are made of. Each is one unit across and centred on the origin.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::PrimitiveTopology;
use bevy::prelude::*;

use crate::viewer::graphics::Detail;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Ball,
    /// A ball with few triangles, for when it is small on the screen.
    Bead,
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
    pub(super) const ALL: [Self; 8] = [
        Self::Ball,
        Self::Bead,
        Self::Rod,
        Self::Cone,
        Self::Cube,
        Self::Slab,
        Self::Diamond,
        Self::Card,
    ];

    pub(super) fn mesh(self, detail: Detail) -> Mesh {
        let fine = detail == Detail::High;
        let sides = if fine { 32 } else { 10 };
        let sphere = |subdivisions| {
            Sphere::new(0.5).mesh().ico(subdivisions).expect("far below the limit of 79")
        };
        match self {
            Self::Ball => sphere(if fine { 9 } else { 4 }),
            Self::Bead => sphere(if fine { 3 } else { 1 }),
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
        let quarter =
            |index: usize| Quat::from_rotation_y(index as f32 * std::f32::consts::FRAC_PI_2);
        let point = |step: usize| {
            let (sin, cos) = (step as f32 / STEPS as f32 * std::f32::consts::FRAC_PI_2).sin_cos();
            Vec3::new(0.5 - CORNER, y, 0.5 - CORNER) + (CORNER - inset) * Vec3::new(sin, 0.0, cos)
        };
        (0..4).flat_map(|index| (0..=STEPS).map(move |step| quarter(index) * point(step))).collect()
    };
    let top = outline(0.01, 0.5);
    let rings =
        [outline(0.0, -0.5), outline(0.0, 0.3), top.clone(), vec![Vec3::Y / 2.0; top.len()]];
    faceted(rings.windows(2).flat_map(|pair| band(&pair[0], &pair[1])))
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

/// Has the same attributes as Bevy's own shapes, so that all share one pipeline.
fn faceted(triangles: impl Iterator<Item = [Vec3; 3]>) -> Mesh {
    let positions: Vec<Vec3> = triangles.flatten().collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, vec![Vec2::ZERO; positions.len()])
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_computed_flat_normals()
}
