//! The pegs, and what helps to find one's way among them.

use bevy::prelude::*;
use pegline_toy::Outline;

use super::setting::{LABEL_GAP, Scale, lettering};
use super::tableau::Tableau;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::render::{Finish, Glyph, Marking, Part, Pose, Shape, sized};

pub(super) fn pegs(tableau: &Tableau, pose: &mut Pose) {
    // Pegs make way for the heat map and for spread layers.
    let (layout, view) = (tableau.layout, tableau.sight.view);
    let retreat = view.heat().max(view.spread() * 0.7);
    let width = layout.of(layout.sizes.peg) * (1.0 - 0.75 * retreat);
    let (material, pointed) = (view.toy.materials.pegs, tableau.position.pointed_peg());
    let own = Rgb::from(material.tint)
        .mix(view.backdrop().tint().into(), 0.4 * retreat.max(tableau.sight.focus));
    for peg in layout.params.pegs() {
        let part = Part::solid("peg").numbered(layout.params.peg_index(peg));
        let (colour, finish) = match pointed == Some(peg) {
            true => (palette::POINTER, Finish::MATTE),
            false => (own, Finish::of(material.substance)),
        };
        let (foot, tip) = (layout.foot(peg), layout.tip(peg));
        let level_with = |line: Segment3d| {
            let [from, to] = [line.point1(), line.point2()];
            let share = (foot - from).xz().dot((to - from).xz())
                / (to - from).xz().length_squared().max(1e-6);
            foot.with_y(from.lerp(to, share).y.clamp(0.0, tip.y))
        };
        let left = tableau.left_of(pose.lens.eye, width / 2.0, level_with);
        let root = foot.with_y(-layout.of(layout.sizes.socket_depth()));
        let at = sized(root.midpoint(tip), Vec3::splat(width).with_y(tip.y - root.y));
        pose.solid(part, Shape::Peg, at, colour, finish.marked(Marking::Faded(left)));
        pose.spot_under(foot, 3.2 * width);
    }
}

pub(super) fn guides(tableau: &Tableau, pose: &mut Pose) {
    let (layout, toy) = (tableau.layout, tableau.sight.view.toy);
    let base = Rgb::from(toy.materials.base.tint);
    let is_rectangle =
        toy.sizes.outline == Outline::Rectangle && tableau.setting.scale == Scale::Axes;
    for peg in layout.params.removed_pegs().filter(|_| is_rectangle) {
        pose.decal(
            Part::MARK,
            Glyph::RING,
            layout.foot(peg).with_y(0.01),
            0.42,
            base.mix(base.legible(), 0.35),
        );
    }
    if tableau.setting.scale == Scale::Axes {
        labels(tableau, pose);
    }
    layer_outlines(tableau, pose);
}

/// The numbers run along the two edges nearest the camera, where no ball covers them.
fn labels(tableau: &Tableau, pose: &mut Pose) {
    let layout = tableau.layout;
    let toward_camera = pose.lens.rotation * Vec3::new(0.0, -1.0, 1.0) + Vec3::splat(1e-3);
    let (width, depth) = (layout.params.width(), layout.params.depth());
    let size = lettering(layout);
    let axes = [
        ("x", width, Vec3::X, Vec3::Z, layout.reach.y),
        ("y", depth, Vec3::NEG_Z, Vec3::X, layout.reach.x),
    ];
    for (name, count, along, outward, reach) in axes {
        let seen_end_on = (pose.lens.rotation * Vec3::Z).dot(along).abs() > 0.96;
        if seen_end_on || count == 1 {
            continue;
        }
        let outward = outward * toward_camera.dot(outward).signum();
        let edge = outward * (reach + LABEL_GAP) + Vec3::Y * layout.table() * 0.75;
        for coordinate in 0..count {
            let offset = layout.place(coordinate, coordinate).project_onto(along);
            // A base that follows the pegs may end before an empty rank.
            if offset.xz().abs().cmpgt(layout.reach).any() {
                continue;
            }
            let at = edge + offset;
            pose.text(Part::MARK, &(coordinate + 1).to_string(), at, size, palette::TEXT);
        }
        let beyond = edge + outward * size * 1.2 - Vec3::Y * size * 0.45;
        pose.text(Part::MARK, name, beyond, size * 1.2, palette::DARK);
    }
}

/// Spread layers get an outline and a number each, or their balls would seem to float.
fn layer_outlines(tableau: &Tableau, pose: &mut Pose) {
    let layout = tableau.layout;
    let reach = layout.half_span() + layout.pitch() / 2.0;
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
        .map(|(x, z)| Vec3::new(x * reach.x, 0.0, z * reach.y));
    let left = pose.lens.rotation * Vec3::NEG_X;
    let leftmost = corners.iter().map(|corner| corner.dot(left)).fold(0.0, f32::max);
    let colour = palette::TEXT.mix(palette::BACKDROP, 0.45);
    for z in 0..layout.params.height() {
        let strength = tableau.sight.view.spread() * layout.presence(z);
        let lift = Vec3::Y * layout.height(z as f32);
        for side in 0..4 {
            let ends = [corners[side] + lift, corners[(side + 1) % 4] + lift];
            pose.rod(Part::MARK, ends, 0.035 * strength, colour, Finish::FLAT);
        }
        let beside = lift + left * (leftmost + 0.6);
        pose.text(Part::MARK, &(z + 1).to_string(), beside, 0.7 * strength, palette::TEXT);
    }
}
