//! The edge of the base.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

use crate::Sizes;

/// The radius of a corner, and half the narrowest slot that is cut, as shares of a ball.
const CORNER: f32 = 0.45;
const SLOT: f32 = 0.1;

/// The shape of the base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outline {
    /// Under every place for a peg, also where one is removed.
    Rectangle,
    /// Following the pegs that stand, in one piece and with no window in it.
    Pegs,
}

/// The edge of a base, seen from above, with X and Z as its coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Rim {
    /// Right angles, anticlockwise from above.
    corners: Vec<Vec2>,
    pub(crate) radius: f32,
}

impl Outline {
    /// The first and the last place that the base lies under, each as x and y.
    pub(crate) fn span(self, board: Params) -> [[usize; 2]; 2] {
        let pegs = if self == Self::Pegs { board } else { board.whole() }.pegs();
        pegs.fold([[usize::MAX; 2], [0; 2]], |[[left, front], [right, back]], peg| {
            [[left.min(peg.x()), front.min(peg.y())], [right.max(peg.x()), back.max(peg.y())]]
        })
    }
}

impl Sizes {
    /// The edge of a board's base.
    pub fn rim(self, board: Params) -> Rim {
        let (radius, slot) = (CORNER * self.ball.as_f32(), SLOT * self.ball.as_f32());
        // Joining the strips while they are too wide closes any slot that is too narrow to cut.
        let strips = self.strips(board).into_iter().map(|[least, most]| {
            rectangle(least - slot, most + slot).map(|it| it.as_dvec2().to_array()).to_vec()
        });
        let joined = Vec::from_iter(strips).simplify_shape(FillRule::NonZero);
        let wide =
            Vec::from_iter(joined[0][0].iter().rev().map(|&[x, z]| Vec2::new(x as f32, z as f32)));
        let corners = turns(&wide).map(|(corner, [before, after])| {
            corner - slot * (before.normalize().perp() + after.normalize().perp())
        });
        Rim { corners: corners.collect(), radius }
    }

    /// Rectangles that together cover the base, each by its least and greatest corner.
    fn strips(self, board: Params) -> Vec<[Vec2; 2]> {
        let reach = self.ball.as_f32() / 2.0 + self.margin.as_f32();
        let strip = |ends: [[usize; 2]; 2]| {
            let [one, other] = ends.map(|end| self.place(board, end));
            [one.min(other) - reach, one.max(other) + reach]
        };
        match self.outline {
            Outline::Pegs if board.removed_pegs().next().is_some() => {
                links(board).into_iter().map(strip).collect()
            }
            _ => vec![strip(self.outline.span(board))],
        }
    }
}

impl Rim {
    /// A rectangle with round corners, `half` from its middle to its sides.
    pub fn rectangle(half: Vec2, radius: f32) -> Self {
        Self { corners: rectangle(-half, half).into_iter().rev().collect(), radius }
    }

    /// Its points, anticlockwise from above, with `steps` to each corner and each with its outward direction.
    pub fn points(&self, steps: usize) -> Vec<(Vec2, Vec2)> {
        let rounded = turns(&self.corners).flat_map(|(corner, edges)| {
            let radius = self.radius.min(0.49 * edges[0].length().min(edges[1].length()));
            let [before, after] = edges.map(Vec2::normalize);
            let centre = corner + radius * (after - before);
            (0..=steps).map(move |step| {
                let (sin, cos) = (FRAC_PI_2 * step as f32 / steps as f32).sin_cos();
                (
                    centre + radius * (before * sin - after * cos),
                    before.perp() * cos + after.perp() * sin,
                )
            })
        });
        rounded.collect()
    }
}

/// Each corner, with the edge that comes to it and the edge that leaves it.
fn turns(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, [Vec2; 2])> {
    (0..corners.len()).map(|index| {
        let [last, this, next] =
            [corners.len() - 1, 0, 1].map(|on| corners[(index + on) % corners.len()]);
        (this, [this - last, next - this])
    })
}

fn rectangle(least: Vec2, most: Vec2) -> [Vec2; 4] {
    [least, Vec2::new(most.x, least.y), most, Vec2::new(least.x, most.y)]
}

/// Straight runs that join every peg to its neighbours, and each island to the nearest land.
fn links(board: Params) -> Vec<[[usize; 2]; 2]> {
    let mut apart = Vec::from_iter(board.pegs().map(|peg| [peg.x(), peg.y()]));
    let mut joined = apart.split_off(apart.len() - 1);
    let distance = |a: [usize; 2], b: [usize; 2]| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]);
    let mut links = vec![[joined[0]; 2]];
    while let Some((index, land)) = (0..apart.len())
        .flat_map(|index| joined.iter().map(move |&land| (index, land)))
        .min_by_key(|&(index, land)| distance(apart[index], land))
    {
        let peg = apart.swap_remove(index);
        let elbow = [peg[0], land[1]];
        links.extend([[land, elbow], [elbow, peg]]);
        links.extend(joined.iter().filter(|&&it| distance(it, peg) == 1).map(|&it| [it, peg]));
        joined.push(peg);
    }
    links
}
