//! The meshes of the ball, the peg and the base. Each is a closed solid.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};
use pegline_rules::pegs::Params;

use crate::mesh::{Facing, arc, axis, straight};
use crate::{Length, Mesh, Rim, Sizes};

/// How closely a mesh follows a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fineness {
    /// For a renderer that pays for every triangle.
    Coarse,
    /// For balls of up to 50 pixels.
    Rough,
    /// For balls of up to 100 pixels.
    Medium,
    /// Within a thousandth of a diameter or so.
    Fine,
}

impl Fineness {
    /// The least whose outline is within half a pixel, on balls that are `pixels` wide.
    pub fn for_pixels(pixels: f32) -> Self {
        match pixels {
            ..50.0 => Self::Rough,
            ..100.0 => Self::Medium,
            _ => Self::Fine,
        }
    }

    /// In a quarter of a circle.
    const fn steps(self) -> usize {
        [3, 4, 6, 12][self as usize]
    }

    const fn sides_of_a_peg(self) -> usize {
        [6, 8, 12, 32][self as usize]
    }
}

impl Sizes {
    /// A ball round the origin, with its hole upright and wider by `clearance`.
    pub fn ball_mesh(self, clearance: Length, fineness: Fineness) -> Mesh {
        let [ball, mouth, hole, end] =
            [self.ball, self.mouth(), self.hole, self.rise()].map(|it| it.as_f32() / 2.0);
        let latitude = (end / ball).asin();
        let round = arc(Vec2::ZERO, ball, [-latitude, latitude], 2 * fineness.steps());
        let shoulder = round[round.len() - 1].0;
        let wider = Vec2::X * clearance.as_f32() / 2.0;
        let lip = Vec2::new(mouth, shoulder.y) + wider;
        let throat = Vec2::new(hole, shoulder.y - (mouth - hole)) + wider;
        let under = |point: Vec2| point * Vec2::new(1.0, -1.0);
        let inside = [shoulder, lip, throat, under(throat), under(lip), round[0].0];
        turned(&round, &inside, 4 * fineness.steps(), 0.0)
    }

    /// An upright peg from the floor of its socket, with the top of the base at the origin. A
    /// fine one has a side that faces +Z squarely, for it to lie on.
    pub fn peg_mesh(self, board: Params, fineness: Fineness) -> Mesh {
        let (radius, foot, tip) = (
            self.peg.as_f32() / 2.0,
            -self.socket_depth().as_f32(),
            self.peg_height(board).as_f32(),
        );
        let (sides, steps) = (fineness.sides_of_a_peg(), fineness.steps() / 2);
        let nose = self.peg_nose().as_f32() * if steps > 1 { 1.0 } else { 0.5 };
        let mut side = vec![(Vec2::new(radius, foot), Vec2::X)];
        side.extend(arc(Vec2::new(radius - nose, tip - nose), nose, [0.0, FRAC_PI_2], steps));
        let mut mesh = turned(&side, &[side[side.len() - 1].0, Vec2::new(0.0, tip)], sides, 0.5);
        mesh.sweep(&axis(Vec2::ZERO, sides, 0.5), &straight(Vec2::new(0.0, foot), side[0].0));
        mesh
    }

    /// The base, with a socket of the diameter `socket` for each peg.
    pub fn base_mesh(self, board: Params, socket: Option<Length>, fineness: Fineness) -> Mesh {
        let mut mesh = Mesh::default();
        let (floor, mut holes) = (-self.socket_depth().as_f32(), Vec::new());
        for (index, (peg, socket)) in
            board.pegs().filter_map(|peg| Some((peg, socket?))).enumerate()
        {
            // Sockets that are turned alike have corners in line, which the top's triangles would skip.
            let ring = axis(self.foot(board, peg), 32, (0.618 * (index + 1) as f32).fract());
            let radius = socket.as_f32() / 2.0;
            let wall = [Vec2::new(radius, 0.0), Vec2::new(radius, floor), Vec2::new(0.0, floor)];
            wall.windows(2).for_each(|piece| mesh.sweep(&ring, &straight(piece[0], piece[1])));
            holes.push(ring.iter().map(|&(at, outward)| at + outward * radius).collect());
        }
        self.rim(board).add_plank(&mut mesh, self.thickness.as_f32(), &holes, fineness);
        mesh
    }
}

impl Rim {
    /// A plank of this shape, with its edges eased and its top at the origin.
    pub fn plank(&self, thickness: f32, fineness: Fineness) -> Mesh {
        let mut mesh = Mesh::default();
        self.add_plank(&mut mesh, thickness, &[], fineness);
        mesh
    }

    fn add_plank(&self, mesh: &mut Mesh, thickness: f32, holes: &[Vec<Vec2>], fineness: Fineness) {
        let (ring, steps) = (self.points(fineness.steps()), fineness.steps() / 2);
        let upper = (0.2 * self.radius).min(0.25 * thickness);
        let lower = upper / 2.0;
        let mut side = arc(Vec2::new(-lower, lower - thickness), lower, [-FRAC_PI_2, 0.0], steps);
        side.extend(arc(Vec2::splat(-upper), upper, [0.0, FRAC_PI_2], steps));
        let last = side.len() - 1;
        (side[0].0.y, side[last].0.y) = (-thickness, 0.0);
        mesh.sweep(&ring, &side);
        let edge =
            |end: usize| Vec::from_iter(ring.iter().map(|&(at, out)| at + out * side[end].0.x));
        mesh.cap(&edge(0), &[], -thickness, Vec3::NEG_Y);
        mesh.cap(&edge(last), holes, 0.0, Vec3::Y);
    }
}

/// A `smooth` profile and then straight pieces through `corners`, turned round the upright axis.
fn turned(smooth: &[Facing], corners: &[Vec2], sides: usize, phase: f32) -> Mesh {
    let (mut mesh, ring) = (Mesh::default(), axis(Vec2::ZERO, sides, phase));
    mesh.sweep(&ring, smooth);
    corners.windows(2).for_each(|piece| mesh.sweep(&ring, &straight(piece[0], piece[1])));
    mesh
}
