//! What `shade.wgsl` needs to know of a board: its pieces as capsules, and for each cell of a grid
//! those that are near it and those that stand toward the light.

use bevy::prelude::*;

use super::footing::{BALL, Footing};
use super::pose::{Piece, Pose};
use super::room::{SOFTNESS, TO_LIGHT};
use super::shapes::Shape;
use crate::viewer::palette;

pub(super) const MOST_RIM_POINTS: usize = 256;
/// The largest Blizzard has about 2,500.
pub(super) const MOST_CAPSULES: usize = 4096;
/// In 32-bit words. A full 8 × 8 × 8 with its layers spread needs about a tenth.
pub(super) const CAPACITY: usize = 1 << 22;
/// From how far a piece shades its neighbours, or shows in them: two balls.
const RANGE: f32 = 2.0 * BALL;
const MOST_CELLS_A_SIDE: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
struct Capsule {
    centre: Vec3,
    radius: f32,
    /// From its centre to one end.
    reach: Vec3,
    tag: u32,
}

#[derive(PartialEq)]
pub(super) struct Surroundings {
    origin: Vec3,
    to_light: Vec3,
    backdrop: LinearRgba,
    footing: Footing,
    base_tag: u32,
    capsules: Vec<Capsule>,
}

struct Grid {
    corner: Vec3,
    side: f32,
    size: UVec3,
}

impl Capsule {
    /// Along the piece's longest side, and as thick as the mean of the others.
    fn of(Piece { transform, tag, .. }: &Piece) -> Self {
        let (size, longest) = (transform.scale, transform.scale.max_position());
        let radius = (size.element_sum() - size[longest]) / 4.0;
        let reach = transform.rotation * Vec3::AXES[longest] * (size[longest] / 2.0 - radius);
        Self { centre: transform.translation, radius, reach, tag: *tag }
    }

    /// The box round it, with a `margin`.
    fn bounds(self, margin: f32) -> [Vec3; 2] {
        let half = self.reach.abs() + self.radius + margin;
        [self.centre - half, self.centre + half]
    }

    /// At least so far from a cube round `middle`, of this `side`.
    fn distance_to(self, middle: Vec3, side: f32) -> f32 {
        let gap = (middle - self.centre).abs() - self.reach.abs() - side / 2.0;
        gap.max(Vec3::ZERO).length() - self.radius
    }

    /// How far a ray passes outside the cone of light that could touch it.
    fn clearance(self, start: Vec3, to_light: Vec3) -> f32 {
        let (to_centre, across) =
            (self.centre - start, self.reach.reject_from_normalized(to_light));
        let share = (to_centre.dot(across) / (across.length_squared() + 1e-6)).clamp(-1.0, 1.0);
        let to_axis = to_centre - share * self.reach;
        to_axis.reject_from_normalized(to_light).length()
            - self.radius
            - SOFTNESS * to_axis.dot(to_light).max(0.0)
    }

    /// The box in which its shadow may fall at one height.
    fn shadow(self, height: f32, to_light: Vec3) -> [Vec3; 2] {
        let [least, most] = self.bounds(0.0);
        let [near, far] = [least.y, most.y].map(|it| (it - height).max(0.0) / to_light.y);
        // A slanting cone meets a level plane in an ellipse, which reaches farther than its radius.
        let spread = 2.0 * SOFTNESS * far;
        let [near, far] = [near, far].map(|along| -along * to_light);
        [
            (least + near.min(far) - spread).with_y(height),
            (most + near.max(far) + spread).with_y(height),
        ]
    }
}

impl Surroundings {
    pub(super) fn of(pose: &Pose, origin: Vec3) -> Self {
        let base = pose.pieces.iter().find(|piece| piece.shape == Shape::Base);
        let solids = pose.pieces.iter().filter(|piece| piece.casts_shadow());
        Self {
            origin,
            to_light: pose.lens.turntable() * TO_LIGHT.normalize(),
            backdrop: pose.backdrop,
            footing: pose.footing,
            base_tag: base.map_or(0, |piece| piece.tag),
            capsules: solids.map(Capsule::of).take(MOST_CAPSULES).collect(),
        }
    }

    /// The shader's struct of the same name, field by field.
    pub(super) fn words(&self) -> Vec<u32> {
        let (footing, grid) = (self.footing, self.grid());
        let floats = |vector: Vec4| vector.to_array().map(f32::to_bits);
        let rim = footing.edge(2);
        let rim = if rim.len() > MOST_RIM_POINTS { footing.edge(1) } else { rim };
        let mut words = [
            floats(self.origin.extend(footing.mm_a_unit())),
            floats(self.to_light.extend(SOFTNESS)),
            floats(grid.corner.extend(grid.side)),
            grid.size.extend(rim.len().min(MOST_RIM_POINTS) as u32).to_array(),
            floats(Color::from(palette::ACCENT).to_linear().to_vec3().extend(RANGE)),
            floats(self.backdrop.to_vec4()),
        ]
        .concat();
        words.extend(footing.half().extend(footing.thickness()).to_array().map(f32::to_bits));
        words.push(self.base_tag);
        let mut fixed_array = |items: Vec<u32>, length: usize| {
            words.extend(items.into_iter().chain(std::iter::repeat(0)).take(length));
        };
        let capsule = |it: &Capsule| {
            let [x, y, z, _] = floats(it.reach.extend(0.0));
            floats(it.centre.extend(it.radius)).into_iter().chain([x, y, z, it.tag])
        };
        fixed_array(
            rim.iter().flat_map(|(point, _)| point.to_array().map(f32::to_bits)).collect(),
            2 * MOST_RIM_POINTS,
        );
        fixed_array(self.capsules.iter().flat_map(capsule).collect(), 8 * MOST_CAPSULES);
        let room = CAPACITY - words.len();
        words.extend(self.lists(&grid, room));
        words
    }

    /// It holds every place that a piece can shade.
    fn grid(&self) -> Grid {
        let table = -self.footing.thickness() - 0.01;
        let boxes =
            self.capsules.iter().flat_map(|it| [it.bounds(RANGE), it.shadow(table, self.to_light)]);
        let [least, most] = boxes
            .fold([Vec3::ZERO; 2], |[least, most], [from, to]| [least.min(from), most.max(to)]);
        let corner = least.with_y(table);
        let side = ((most - corner).max_element() / MOST_CELLS_A_SIDE).max(BALL);
        Grid { corner, side, size: ((most - corner) / side).as_uvec3() + 1 }
    }

    /// Where each list starts and the last ends, and then the lists, in at most `room` words.
    fn lists(&self, grid: &Grid, room: usize) -> Vec<u32> {
        // From the middle of a cell to its corners.
        let slack = 0.87 * grid.side;
        let mut entries = Vec::new();
        for (number, capsule) in (0..).zip(&self.capsules) {
            let near = grid.cells(capsule.bounds(RANGE));
            let near = near.filter(|&(_, middle)| capsule.distance_to(middle, grid.side) < RANGE);
            entries.extend(near.map(|(cell, _)| (2 * cell, number)));
            for layer in 0..=grid.cell(capsule.bounds(0.0)[1]).y {
                let floor = grid.corner.y + layer as f32 * grid.side;
                let [[a, b], [c, d]] =
                    [floor, floor + grid.side].map(|it| capsule.shadow(it, self.to_light));
                let behind =
                    grid.cells([a.min(c), b.max(d)].map(|it| it.with_y(floor + grid.side / 2.0)));
                let shaded = behind.filter(|&(_, middle)| {
                    capsule.clearance(middle, self.to_light) < (1.0 + SOFTNESS) * slack
                });
                entries.extend(shaded.map(|(cell, _)| (2 * cell + 1, number)));
            }
        }
        // A counting sort puts the entries in the order of their lists.
        let count = 2 * grid.size.element_product() as usize;
        entries.truncate(room - count - 1);
        let mut words = vec![0; count + 1 + entries.len()];
        entries.iter().for_each(|&(list, _)| words[list as usize] += 1);
        let mut end = count as u32 + 1;
        for word in &mut words[..=count] {
            end += *word;
            *word = end;
        }
        // Filling each list from its end leaves its start behind.
        for (list, number) in entries {
            words[list as usize] -= 1;
            let place = words[list as usize];
            words[place as usize] = number;
        }
        words
    }
}

impl Grid {
    fn cell(&self, point: Vec3) -> UVec3 {
        ((point - self.corner) / self.side).as_uvec3().min(self.size - 1)
    }

    /// The number and the middle of each cell that a box touches.
    fn cells(&self, bounds: [Vec3; 2]) -> impl Iterator<Item = (u32, Vec3)> {
        let [from, to] = bounds.map(|point| self.cell(point));
        let rows = (from.y..to.y + 1).flat_map(move |y| (from.z..to.z + 1).map(move |z| (y, z)));
        rows.flat_map(move |(y, z)| {
            (from.x..to.x + 1).map(move |x| {
                let middle = self.corner + (UVec3::new(x, y, z).as_vec3() + 0.5) * self.side;
                ((y * self.size.z + z) * self.size.x + x, middle)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// A capsule that is missing from a list would cut its shadow off along the cell's edge.
    #[test]
    fn a_cell_lists_every_capsule_that_can_shade_a_point_in_it() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let mut within = |size: Vec3| size * Vec3::from(random.random::<[f32; 3]>());
        let capsules = Vec::from_iter((0..60).map(|index| {
            let (radius, reach) =
                if index % 3 == 0 { (0.08, 2.0 * Vec3::Y) } else { (0.4, Vec3::ZERO) };
            Capsule { centre: within(Vec3::splat(7.0)) + reach, radius, reach, tag: 0 }
        }));
        let (to_light, footing) =
            (TO_LIGHT.normalize(), Footing::Plank { half: Vec2::ONE, thickness: 0.5 });
        let all = Surroundings {
            origin: Vec3::ZERO,
            to_light,
            backdrop: default(),
            footing,
            base_tag: 0,
            capsules,
        };
        let grid = all.grid();
        let (words, mut checked) = (all.lists(&grid, CAPACITY), [0; 2]);
        for _ in 0..20_000 {
            let point = grid.corner + within(grid.size.as_vec3() * grid.side);
            let (cell, _) = grid.cells([point; 2]).next().unwrap();
            for (number, capsule) in (0..).zip(&all.capsules) {
                let is_behind =
                    capsule.bounds(0.0)[0].y > point.y && capsule.clearance(point, to_light) < 0.0;
                for (kind, matters) in
                    [capsule.distance_to(point, 0.0) < RANGE, is_behind].into_iter().enumerate()
                {
                    let [start, end] =
                        [0, 1].map(|it| words[2 * cell as usize + kind + it] as usize);
                    assert!(
                        !matters || words[start..end].contains(&number),
                        "{point}: {kind}, {number}"
                    );
                    checked[kind] += usize::from(matters);
                }
            }
        }
        assert!(checked.iter().all(|&count| count > 1000), "{checked:?}");
    }
}
