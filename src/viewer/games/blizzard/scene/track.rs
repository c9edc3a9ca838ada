//! The spiral track. A square is one unit across; columns run along +X and rows along +Z.

use bevy::prelude::*;
use pegline_rules::blizzard::{Position, Size, Spell};
use pegline_toy::{Material, Substance, Tint};

use crate::viewer::palette::Rgb;
use crate::viewer::render::{Finish, Footing, Glyph, Outline, Part, Pose, Shape, sized};

pub(super) const MARBLE: f32 = 0.8;
const WALL: Vec2 = Vec2::new(0.13, 0.24);
const BORDER: f32 = 0.3;
const THICKNESS: f32 = 0.45;
const FLOOR: Material = Material { substance: Substance::MattPlastic, tint: Tint::hex(0x3a4654) };
const WALLS: Material = Substance::Beech.natural();
const POOL: Rgb = Rgb::hex(0x7fc4e0);

#[derive(Clone, Copy)]
pub(crate) struct Track(pub(crate) Size);

impl Track {
    pub(crate) fn outline(self) -> Outline {
        Outline { bottom: -THICKNESS, top: 1.0, reach: [Vec2::splat(self.side() / 2.0); 2] }
    }

    pub(crate) fn base(self) -> (Footing, Material) {
        (Footing::Plank { half: Vec2::splat(self.side() / 2.0), thickness: THICKNESS }, FLOOR)
    }

    pub(super) fn square(self, Position { row, column }: Position) -> Vec3 {
        let middle = self.0.max_reach() as f32;
        Vec3::new(column as f32 - middle, 0.0, row as f32 - middle)
    }

    /// The square whose marble, or the place for one, lies along `ray`.
    pub(crate) fn pick(self, ray: Ray3d) -> Option<Position> {
        let level = InfinitePlane3d::new(Vec3::Y);
        let point = ray.get_point(ray.intersect_plane(Vec3::Y * MARBLE / 2.0, level)?);
        let index = |along: f32| {
            let index = along.round() + self.0.max_reach() as f32;
            (0.0..self.0.n() as f32).contains(&index).then_some(index as usize)
        };
        Some(Position { row: index(point.z)?, column: index(point.x)? })
    }

    /// The place `cell` cells along the track. Past its end, a marble rolls off onto the table.
    pub(super) fn point(self, cell: f32) -> Vec3 {
        let last = self.0.cell_count() - 1;
        let whole =
            |cell: usize| self.0.position(cell.min(last)).map_or(Vec3::ZERO, |at| self.square(at));
        let beyond = (cell - last as f32).max(0.0);
        let airborne = (beyond - 0.5 - BORDER).max(0.0);
        let leaving = Vec3::new(
            -(beyond - airborne * 0.7),
            -(0.25 * airborne * airborne).min(THICKNESS),
            0.0,
        );
        whole(cell as usize).lerp(whole(cell as usize + 1), cell.fract()) + leaving
    }

    pub(super) fn heading(self, spell: Spell) -> Vec3 {
        spell.cells().next().map_or(Vec3::NEG_X, |cell| self.point(cell as f32))
    }

    pub(super) fn pose(self, pose: &mut Pose) {
        pose.decal(Part::BASE, Glyph::DISC, Vec3::Y * 0.02, 1.0, POOL);

        // One wall on the outer side of each straight makes the whole spiral.
        let path = std::iter::once(Vec3::ZERO)
            .chain((0..self.0.cell_count()).map(|cell| self.point(cell as f32)));
        let steps: Vec<[Vec3; 2]> = path.clone().zip(path.skip(1)).map(Into::into).collect();
        for straight in steps.chunk_by(|a, b| a[1] - a[0] == b[1] - b[0]) {
            let ([start, second], [_, end]) = (straight[0], straight[straight.len() - 1]);
            let along = second - start;
            let outward = along.cross(Vec3::Y);
            wall(pose, start + (outward - along) / 2.0, end + (outward + along) / 2.0);
        }
        wall(pose, Vec3::new(0.5, 0.0, -0.5), Vec3::new(0.5, 0.0, 0.5));
        wall(pose, Vec3::new(-0.5, 0.0, 0.5), Vec3::new(0.5, 0.0, 0.5));
    }

    fn side(self) -> f32 {
        self.0.n() as f32 + 2.0 * (BORDER + 0.02 * self.0.n() as f32)
    }
}

fn wall(pose: &mut Pose, from: Vec3, to: Vec3) {
    let size = ((to - from).abs() + WALL.x).with_y(WALL.y);
    let at = sized(from.midpoint(to).with_y(WALL.y / 2.0), size);
    pose.solid(Part::BASE, Shape::Cube, at, WALLS.tint.into(), Finish::of(WALLS.substance));
}
