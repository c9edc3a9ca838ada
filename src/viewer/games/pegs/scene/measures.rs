//! What tells the toy's size: a ruler, or lines with its dimensions.

use bevy::prelude::*;
use pegline_rules::pegs::Peg;
use pegline_toy::{Ruler, Toy};

use super::balls::loose_places;
use super::setting::{Scale, lettering};
use super::tableau::Tableau;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::render::{BALL, Finish, Part, Pose, Shape, sized};

/// On screen, in points.
const SMALLEST_FIGURES: f32 = 15.0;

pub(super) fn draw(tableau: &Tableau, pose: &mut Pose) {
    let ink = Rgb::from(tableau.sight.view.backdrop().tint()).legible();
    match tableau.setting.scale {
        Scale::Ruler => lay_ruler(tableau, pose, ink),
        Scale::Dimensions => dimensions(tableau, pose, ink),
        Scale::Axes | Scale::Nothing => {}
    }
}

fn lay_ruler(tableau: &Tableau, pose: &mut Pose, ink: Rgb) {
    let (layout, Ruler { length, name, bands }) = (tableau.layout, tableau.sight.view.toy.ruler());
    let middle = Vec3::new(0.0, layout.table() + 0.025, layout.reach.y + 0.7 * BALL);
    let band = Vec3::new(layout.of(length) / bands as f32, 0.05, 0.4 * BALL);
    let backing = Vec3::new(layout.of(length), 0.03, 1.2 * band.z);
    pose.solid(
        Part::annotation("ruler"),
        Shape::Cube,
        sized(middle, backing),
        palette::DARK,
        Finish::FLAT,
    );
    for index in 0..bands {
        let centre = middle + Vec3::X * band.x * (index as f32 - (bands - 1) as f32 / 2.0);
        let colour = [palette::DARK.mix(palette::TEXT, 0.15), Rgb::hex(0xffffff)][index % 2];
        pose.solid(
            Part::annotation("ruler"),
            Shape::Cube,
            sized(centre, band),
            colour,
            Finish::FLAT,
        );
    }
    let size = (SMALLEST_FIGURES / pose.lens.points_per_unit()).max(0.55 * BALL);
    let below = pose.lens.rotation * Vec3::new(-0.6, -1.0, 0.0) * size + Vec3::Z * band.z;
    pose.text(Part::MARK, &name, middle + below, size, ink);
}

/// Each is on the side of the toy where nothing hides it. The width says the unit for all.
fn dimensions(tableau: &Tableau, pose: &mut Pose, ink: Rgb) {
    let (layout, Toy { sizes, unit, .. }) = (tableau.layout, tableau.sight.view.toy);
    let pen = Pen { size: 0.85 * lettering(layout), ink };
    let figure = |length| unit.count(length).to_string();
    let [width, depth, height] = sizes.whole(layout.params);

    let facing = (pose.lens.rotation * Vec3::new(0.0, -1.0, 1.0) + 1e-3).signum();
    let near = Vec3::new(facing.x * layout.reach.x, layout.table(), facing.z * layout.reach.y);
    let [along_x, along_z] = [near.with_x(-near.x), near.with_z(-near.z)];
    let past_the_loose_balls = if facing.x > 0.0 { 1.0 + 1.6 * BALL / pen.size } else { 1.0 };
    pen.measure(pose, [along_x, near], Vec3::Z * facing.z, &unit.show(width));
    pen.measure(pose, [near, along_z], Vec3::X * facing.x * past_the_loose_balls, &figure(depth));

    if tableau.sight.view.spread() == 0.0 {
        let left = pose.lens.rotation * Vec3::NEG_X;
        let leftmost = if along_x.dot(left) > along_z.dot(left) { along_x } else { along_z };
        pen.measure(pose, [leftmost, leftmost.with_y(layout.top())], left, &figure(height));
    }

    let neighbours = |peg: Peg| Some([peg, layout.params.peg(peg.x() + 1, peg.y())?]);
    let pairs =
        layout.params.pegs().filter_map(neighbours).map(|pegs| pegs.map(|peg| layout.tip(peg)));
    if let Some(farthest) = pairs.min_by(|a, b| (a[0].z * facing.z).total_cmp(&(b[0].z * facing.z)))
    {
        pen.measure(pose, farthest, Vec3::Y, &figure(sizes.pitch));
    }

    let beside = pose.lens.rotation * Vec3::new(1.0, 0.75, 0.0) * (0.35 * BALL + pen.size);
    let at = pose.lens.forward(loose_places(layout)[0].translation + beside, BALL);
    pose.text(Part::MARK, &format!("Ø{}", figure(sizes.ball)), at, pen.size, ink);
}

#[derive(Clone, Copy)]
struct Pen {
    /// That of its figures.
    size: f32,
    ink: Rgb,
}

impl Pen {
    /// The distance between two points, drawn `away` from them by so many figures.
    fn measure(self, pose: &mut Pose, ends: [Vec3; 2], away: Vec3, words: &str) {
        let (Self { size, ink }, to_screen) = (self, pose.lens.rotation.inverse());
        let along = to_screen * (ends[1] - ends[0]).normalize();
        // Seen end on, it would be only its figure.
        if along.z.abs() > 0.96 {
            return;
        }
        let (out, hair) = (
            ends.map(|end| end + away * size),
            (0.03 * size).max(1.3 / pose.lens.points_per_unit()),
        );
        pose.rod(Part::MARK, out, 1.4 * hair, ink, Finish::FLAT);
        for (end, other) in [(0, 1), (1, 0)] {
            let leader = [ends[end] + away * 0.15 * size, out[end] + away * 0.3 * size];
            pose.rod(Part::MARK, leader, hair, ink, Finish::FLAT);
            let back = (out[other] - out[end]).normalize();
            let arrow = sized(out[end] + back * 0.2 * size, Vec3::new(0.2, 0.4, 0.2) * size);
            let arrow = arrow.with_rotation(Quat::from_rotation_arc(Vec3::Y, -back));
            pose.solid(Part::MARK, Shape::Cone, arrow, ink, Finish::FLAT);
        }
        let across = along.truncate().normalize().perp();
        let across = across * across.dot((to_screen * away).truncate()).signum();
        let half_the_words = Vec2::new(0.25 + 0.29 * words.chars().count() as f32, 0.62) * size;
        let clear = pose.lens.rotation * (across * across.abs().dot(half_the_words)).extend(0.0);
        pose.text(Part::MARK, words, out[0].midpoint(out[1]) + clear, size, ink);
    }
}
