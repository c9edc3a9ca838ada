//! What tells the toy's size: a ruler, or lines with its dimensions.

use bevy::prelude::*;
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
    let size = 0.85 * lettering(layout);
    let hair = (0.03 * size).max(1.3 / pose.lens.points_per_unit());
    let facing = (pose.lens.rotation * Vec3::new(0.0, -1.0, 1.0) + 1e-3).signum();
    let near = Vec3::new(facing.x * layout.reach.x, layout.table(), facing.z * layout.reach.y);
    let [beside_x, beside_z] = [near.with_x(-near.x), near.with_z(-near.z)];
    let left = pose.lens.rotation * Vec3::NEG_X;
    let leftmost = if beside_x.dot(left) > beside_z.dot(left) { beside_x } else { beside_z };
    let [width, depth, height] = sizes.whole(layout.params);
    let mut line = |ends: [Vec3; 2], away: Vec3, words: String| {
        let (seen, out) = (pose.lens.rotation.inverse(), ends.map(|end| end + away * size));
        // Seen end on, it would be only its figure.
        if (seen * (ends[1] - ends[0]).normalize()).z.abs() > 0.96 {
            return;
        }
        pose.rod(Part::MARK, out, 1.4 * hair, ink, Finish::FLAT);
        for (end, other) in [(0, 1), (1, 0)] {
            pose.rod(
                Part::MARK,
                [ends[end] + away * 0.15 * size, out[end] + away * 0.3 * size],
                hair,
                ink,
                Finish::FLAT,
            );
            let back = (out[other] - out[end]).normalize();
            let head = sized(out[end] + back * 0.2 * size, Vec3::new(0.2, 0.4, 0.2) * size);
            pose.solid(
                Part::MARK,
                Shape::Cone,
                head.with_rotation(Quat::from_rotation_arc(Vec3::Y, -back)),
                ink,
                Finish::FLAT,
            );
        }
        let across = (seen * (ends[1] - ends[0])).truncate().normalize().perp();
        let across = across * across.dot((seen * away).truncate()).signum();
        let clear = across
            * (0.62 * across.y.abs()
                + (0.25 + 0.29 * words.chars().count() as f32) * across.x.abs());
        let at = out[0].midpoint(out[1]) + pose.lens.rotation * clear.extend(0.0) * size;
        pose.text(Part::MARK, &words, at, size, ink);
    };
    let beyond_the_loose = if facing.x > 0.0 { 1.0 + 1.6 * BALL / size } else { 1.0 };
    line([beside_x, near], Vec3::Z * facing.z, unit.show(width));
    line([near, beside_z], Vec3::X * facing.x * beyond_the_loose, unit.count(depth).to_string());
    if tableau.sight.view.spread() == 0.0 {
        line([leftmost, leftmost.with_y(layout.top())], left, unit.count(height).to_string());
    }
    let far_side = -facing.z * layout.half_span().y;
    let pair =
        layout.params.pegs().flat_map(|peg| Some([peg, layout.params.peg(peg.x() + 1, peg.y())?]));
    let pair = pair.map(|pegs| pegs.map(|peg| layout.tip(peg)));
    if let Some(tips) =
        pair.min_by(|a, b| (a[0].z - far_side).abs().total_cmp(&(b[0].z - far_side).abs()))
    {
        line(tips, Vec3::Y, unit.count(sizes.pitch).to_string());
    }
    let loose = loose_places(layout)[0].translation;
    let figure = format!("Ø{}", unit.count(sizes.ball));
    let above = pose.lens.forward(
        loose + pose.lens.rotation * Vec3::new(1.0, 0.75, 0.0) * (0.35 * BALL + size),
        BALL,
    );
    pose.text(Part::MARK, &figure, above, size, ink);
}
