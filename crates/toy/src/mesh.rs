//! Triangles, and the two ways in which the parts are made of them.

use std::collections::HashMap;
use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

/// Triangles that run anticlockwise as seen from outside. A sharp edge has its corners twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// In millimetres.
    pub positions: Vec<Vec3>,
    /// One for each position.
    pub normals: Vec<Vec3>,
    /// Places in those two.
    pub triangles: Vec<[u32; 3]>,
}

/// A point of a profile, as out and up, with the direction that the surface faces there.
pub(crate) type Facing = (Vec2, Vec2);

/// A closed level curve, anticlockwise from above: each point as X and Z, with its outward direction.
pub(crate) type Ring = [(Vec2, Vec2)];

impl Mesh {
    /// In cubic millimetres.
    pub fn volume(&self) -> f64 {
        let cone = |[a, b, c]: [Vec3; 3]| a.as_dvec3().dot(b.as_dvec3().cross(c.as_dvec3())) / 6.0;
        self.corners().map(cone).sum()
    }

    /// The least and the greatest corner of the box round it.
    pub fn bounds(&self) -> [Vec3; 2] {
        let widen = |[least, most]: [Vec3; 2], &point: &Vec3| [least.min(point), most.max(point)];
        self.positions.iter().fold([Vec3::MAX, Vec3::MIN], widen)
    }

    /// Each triangle's three points.
    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|it| self.positions[it as usize]))
    }

    /// Every point once, and the triangles between them, as a printer wants a solid.
    pub fn welded(&self) -> (Vec<Vec3>, Vec<[usize; 3]>) {
        let (mut points, mut places) = (Vec::new(), HashMap::new());
        let mut place = |point: Vec3| {
            // Adding 0 makes −0 the same as 0.
            *places.entry((point + 0.0).to_array().map(f32::to_bits)).or_insert_with(|| {
                points.push(point);
                points.len() - 1
            })
        };
        let triangles = self.corners().map(|corners| corners.map(&mut place)).collect();
        (points, triangles)
    }

    /// Adds the surface that `profile` makes on its way round `ring`.
    pub(crate) fn sweep(&mut self, ring: &Ring, profile: &[Facing]) {
        let (first, count) = (self.positions.len() as u32, ring.len() as u32);
        for &(offset, facing) in profile {
            for &(point, outward) in ring {
                self.positions.push(raised(point + outward * offset.x, offset.y));
                self.normals.push(raised(outward * facing.x, facing.y));
            }
        }
        for (level, this) in
            (1..profile.len() as u32).flat_map(|level| (0..count).map(move |it| (level, it)))
        {
            let [lower, upper] = [level - 1, level].map(|level| first + level * count);
            let next = (this + 1) % count;
            for triangle in [
                [lower + this, lower + next, upper + next],
                [lower + this, upper + next, upper + this],
            ] {
                let [a, b, c] = triangle.map(|it| self.positions[it as usize]);
                self.triangles.extend((a != b && b != c && c != a).then_some(triangle));
            }
        }
    }

    /// Adds a level face that looks up or down, with holes in it.
    pub(crate) fn cap(&mut self, edge: &[Vec2], holes: &[Vec<Vec2>], height: f32, facing: Vec3) {
        let (mut points, mut starts) = (edge.to_vec(), Vec::new());
        for hole in holes {
            starts.push(points.len() as u32);
            points.extend(hole);
        }
        let mut corners = Vec::new();
        let flat = points.iter().map(|point| point.as_dvec2().to_array());
        earcut::Earcut::new().earcut(flat, &starts, &mut corners);
        let triangles = corners.as_chunks::<3>().0;
        let turn = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|it| raised(points[it as usize], 0.0));
            (b - a).cross(c - a).dot(facing)
        };
        let is_reversed = triangles.iter().map(turn).sum::<f32>() < 0.0;
        let first = self.positions.len() as u32;
        self.triangles.extend(triangles.iter().map(|&[a, b, c]| {
            if is_reversed { [a, c, b] } else { [a, b, c] }.map(|it| first + it)
        }));
        self.positions.extend(points.iter().map(|&point| raised(point, height)));
        self.normals.resize(self.positions.len(), facing);
    }
}

/// A ring of no size, to turn a profile round. Its first direction is `phase` of a side past +X.
pub(crate) fn axis(at: Vec2, sides: usize, phase: f32) -> Vec<(Vec2, Vec2)> {
    let direction = |side| Vec2::from_angle(-TAU * (side as f32 + phase) / sides as f32);
    (0..sides).map(|side| (at, direction(side))).collect()
}

/// A straight piece of a profile. The solid lies to its left.
pub(crate) fn straight(from: Vec2, to: Vec2) -> [Facing; 2] {
    let facing = -(to - from).normalize().perp();
    [(from, facing), (to, facing)]
}

/// A round piece, anticlockwise between two angles above level.
pub(crate) fn arc(centre: Vec2, radius: f32, [from, to]: [f32; 2], steps: usize) -> Vec<Facing> {
    let facing = |step| Vec2::from_angle(from + (to - from) * step as f32 / steps as f32);
    (0..=steps).map(facing).map(|facing| (centre + radius * facing, facing)).collect()
}

fn raised(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}
