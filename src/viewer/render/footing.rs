//! What a board stands on, and the meshes that are made to its measure.

use bevy::prelude::*;
use pegline_rules::pegs::Params;
use pegline_toy::{Fineness, Length, Rim, Sizes};

use super::shapes::{self, Shape};

/// The diameter of a ball in the scene, whatever it is in millimetres.
pub(crate) const BALL: f32 = 0.8;
/// Farther than any shadow falls.
const TABLE: f32 = 60.0;

/// Its top is at height 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Footing {
    Toy(Sizes, Params),
    Plank { half: Vec2, thickness: f32 },
}

/// A length of the toy in the scene.
pub(crate) fn in_scene(sizes: Sizes, length: Length) -> f32 {
    BALL * length.as_f32() / sizes.ball.as_f32()
}

impl Footing {
    pub(super) fn mm_a_unit(self) -> f32 {
        self.sizes().ball.as_f32() / BALL
    }

    pub(super) fn thickness(self) -> f32 {
        match self {
            Self::Toy(sizes, _) => in_scene(sizes, sizes.thickness),
            Self::Plank { thickness, .. } => thickness,
        }
    }

    /// The points of its edge, with `steps` to a corner, and the outward direction at each.
    pub(super) fn edge(self, steps: usize) -> Vec<(Vec2, Vec2)> {
        let points = self.rim().points(steps).into_iter();
        points.map(|(point, outward)| (point / self.mm_a_unit(), outward)).collect()
    }

    /// Those of [`Shape::MADE_TO_MEASURE`].
    pub(super) fn meshes(self, fineness: Fineness) -> [Mesh; Shape::MADE_TO_MEASURE.len()] {
        let (sizes, is_fine) = (self.sizes(), fineness != Fineness::Coarse);
        let board = if let Self::Toy(_, board) = self { board } else { Params::default() };
        let share = |hole: Length| hole.as_f32() / sizes.ball.as_f32();
        let ball = match is_fine {
            true => converted(
                sizes.ball_mesh(Length::default(), fineness),
                Vec2::new(1.0, share(sizes.hole)),
            )
            .scaled_by(Vec3::splat(sizes.ball.as_f32().recip())),
            false => shapes::dome(20, share(sizes.mouth())),
        };
        let peg = sizes.peg_mesh(board, fineness);
        let [least, most] = peg.bounds();
        let peg_size = Vec3::splat(sizes.peg.as_f32()).with_y(most.y - least.y);
        let peg = converted(peg, Vec2::ZERO).translated_by(Vec3::NEG_Y * (least.y + most.y) / 2.0);
        let edges = if is_fine { Fineness::Fine } else { fineness };
        let base = self.rim().plank(self.thickness() * self.mm_a_unit(), edges);
        let table = match is_fine {
            true => Plane3d::new(Vec3::Y, Vec2::splat(TABLE + self.half().max_element())).into(),
            false => shapes::skirt(self.edge(3).as_chunks().0, 1.6 * self.thickness().min(BALL)),
        };
        [
            ball,
            peg.scaled_by(peg_size.recip()),
            converted(base, Vec2::ZERO).scaled_by(Vec3::splat(self.mm_a_unit().recip())),
            table.translated_by(Vec3::NEG_Y * self.thickness()),
        ]
    }

    /// From its middle to its farthest edges.
    pub(super) fn half(self) -> Vec2 {
        self.edge(1).into_iter().fold(Vec2::ZERO, |half, (point, _)| half.max(point.abs()))
    }

    fn sizes(self) -> Sizes {
        if let Self::Toy(sizes, _) = self { sizes } else { Sizes::default() }
    }

    fn rim(self) -> Rim {
        match self {
            Self::Toy(sizes, board) => sizes.rim(board),
            Self::Plank { half, thickness } => {
                Rim::rectangle(half * self.mm_a_unit(), thickness * self.mm_a_unit())
            }
        }
    }
}

fn converted(mesh: pegline_toy::Mesh, uv: Vec2) -> Mesh {
    let uvs = vec![uv; mesh.positions.len()];
    shapes::indexed(mesh.positions, mesh.normals, uvs, mesh.triangles.into_flattened())
}
