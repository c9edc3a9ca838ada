//! The empty board: base, pegs and labels.

use bevy::prelude::*;

use super::layout::{BASE_THICKNESS, LABEL_GAP, SPACING};
use super::tableau::Tableau;
use crate::viewer::palette;
use crate::viewer::render::{Finish, Glyph, Part, Pose};

const PEG_WIDTH: f32 = 0.11;

pub(super) fn draw(tableau: &Tableau, pose: &mut Pose) {
    pose.plinth(2.0 * tableau.layout.reach(), BASE_THICKNESS, palette::WOOD);
    pegs(tableau, pose);
    labels(tableau, pose);
    layer_outlines(tableau, pose);
}

fn pegs(tableau: &Tableau, pose: &mut Pose) {
    // Pegs make way for whatever the viewer is meant to look at.
    let view = tableau.sight.view;
    let retreat = tableau.sight.focus.max(view.heat()).max(view.spread() * 0.7);
    let width = PEG_WIDTH * (1.0 - 0.68 * retreat);
    let wood = palette::PALE_WOOD.mix(palette::BACKDROP, 0.4 * retreat);
    let pointed = tableau.position.pointed_peg();
    for peg in tableau.layout.params.pegs() {
        let part = Part::solid("peg").numbered(tableau.layout.params.peg_index(peg));
        let colour = if pointed == Some(peg) { palette::POINTER } else { wood };
        let [foot, tip] = [tableau.layout.foot(peg), tableau.layout.tip(peg)];
        pose.rod(part, [foot, tip], width, colour, Finish::Matte);
        pose.ball(part, tip, width, colour, Finish::Matte);
        pose.decal(part, Glyph::DISC, foot.with_y(0.01), 0.3, palette::DARK_WOOD);
    }
    for peg in tableau.layout.params.removed_pegs() {
        let hole = tableau.layout.foot(peg).with_y(0.01);
        pose.decal(Part::BASE, Glyph::RING, hole, 0.42, palette::DARK_WOOD);
    }
}

/// The numbers run along the two edges nearest the camera, where no ball covers them.
fn labels(tableau: &Tableau, pose: &mut Pose) {
    let layout = tableau.layout;
    let toward_camera = pose.lens.rotation * Vec3::new(0.0, -1.0, 1.0) + Vec3::splat(1e-3);
    let (width, depth) = (layout.params.width(), layout.params.depth());
    let size = 0.2 + 0.055 * width.max(depth).max(layout.params.height()) as f32;
    let axes = [
        ("x", width, Vec3::X, Vec3::Z, layout.reach().y),
        ("y", depth, Vec3::NEG_Z, Vec3::X, layout.reach().x),
    ];
    for (name, count, along, outward, reach) in axes {
        let seen_end_on = (pose.lens.rotation * Vec3::Z).dot(along).abs() > 0.96;
        if seen_end_on || count == 1 {
            continue;
        }
        let outward = outward * toward_camera.dot(outward).signum();
        let edge = outward * (reach + LABEL_GAP) - Vec3::Y * BASE_THICKNESS * 0.75;
        for coordinate in 0..count {
            let at = edge + along * (coordinate as f32 - (count - 1) as f32 / 2.0) * SPACING;
            pose.text(Part::MARK, &(coordinate + 1).to_string(), at, size, palette::TEXT);
        }
        let beyond = edge + outward * size * 1.2 - Vec3::Y * size * 0.45;
        pose.text(Part::MARK, name, beyond, size * 1.2, palette::DARK);
    }
}

/// Spread layers get an outline and a number each, or their balls would seem to float.
fn layer_outlines(tableau: &Tableau, pose: &mut Pose) {
    let layout = tableau.layout;
    let reach = layout.half_span() + SPACING / 2.0;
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
            pose.rod(Part::MARK, ends, 0.035 * strength, colour, Finish::Flat);
        }
        let beside = lift + left * (leftmost + 0.6);
        pose.text(Part::MARK, &(z + 1).to_string(), beside, 0.7 * strength, palette::TEXT);
    }
}
