//! What is said of the position: a better move, every move's value, what comes next, and where
//! testers miss rows.

use bevy::prelude::*;

use super::balls::strike_through;
use super::tableau::Tableau;
use crate::viewer::games::pegs::paint::Badge;
use crate::viewer::games::pegs::spots::cell_at;
use crate::viewer::palette;
use crate::viewer::render::{BALL, Finish, Glyph, Part, Pose};
use crate::viewer::stage::Missed;

/// A badge's size in the scene, within the points on screen at which it can be read and is no
/// larger than it need be.
pub(super) const BADGE: f32 = 0.72;
const BADGE_POINTS: [f32; 2] = [21.0, 52.0];

pub(super) fn advice(tableau: &Tableau, pose: &mut Pose) {
    let Some(advice) = &tableau.plan else { return };
    let (cell, colour) = advice.better;
    let centre = tableau.layout.centre(cell);
    pose.ball(Part::MARK, centre, BALL * 0.6, tableau.ink(colour), Finish::GLOSSY);
    pose.encircle(centre, BALL * 0.85, palette::ADVICE);
    if tableau.sight.marks.values.is_empty() {
        let above = tableau.layout.above(cell.peg()) - Vec3::Y * 0.2;
        pose.text(Part::MARK, "▼", above, 0.6, palette::ADVICE);
    }
    for &row in &advice.rows {
        strike_through(tableau, pose, Part::MARK, row, 0.06, palette::ADVICE);
    }
}

/// The rows that the last move of a told line threatens, and those that it blocks.
pub(super) fn tactic(tableau: &Tableau, pose: &mut Pose) {
    let Some(tactic) = &tableau.tactic else { return };
    for &row in &tactic.blocked {
        strike_through(tableau, pose, Part::MARK, row, 0.04, palette::TEXT);
    }
    for &row in &tactic.threatened {
        strike_through(tableau, pose, Part::MARK, row, 0.07, palette::DANGER);
    }
    for &cell in &tactic.targets {
        pose.encircle(tableau.layout.centre(cell), BALL * 0.8, palette::DANGER);
    }
}

/// The badges stand on the pegs' tips. There they keep their places, and no ball hides them.
pub(super) fn values(tableau: &Tableau, pose: &mut Pose) {
    let [least, most] = BADGE_POINTS.map(|points| points / pose.lens.points_per_unit());
    let size = BADGE.clamp(least, most.max(least));
    for (cell, badge) in tableau.position.badges() {
        let is_best = badge.is_best();
        let Badge { sign, is_square, prominence, fill } = badge;
        let size = size * prominence.scale();
        // The best comes out in front of its neighbours.
        let lift = if is_best { 1.2 } else { 0.3 };
        let tip = tableau.layout.tip(cell.peg()) + Vec3::Y * size * 0.5;
        let [rim, face, text] = [0.0, 0.02, 0.04].map(|more| pose.lens.forward(tip, lift + more));
        let shape = if is_square { Glyph::SQUARE } else { Glyph::DISC };
        if is_best {
            pose.sign(Part::MARK, shape, rim, size * 1.18, palette::DARK);
            pose.encircle(tableau.layout.centre(cell), BALL * 0.6, palette::ADVICE);
        }
        pose.sign(Part::MARK, shape, face, size, fill);
        let letters = size * if sign.len() > 2 { 0.46 } else { 0.6 };
        pose.text(Part::MARK, &sign, text, letters, fill.legible());
    }
}

pub(super) fn preview(tableau: &Tableau, pose: &mut Pose) {
    for (number, (cell, colour)) in (1..).zip(tableau.position.previewed()) {
        let centre = tableau.layout.centre(cell);
        pose.ball(Part::MARK, centre, BALL * 0.7, tableau.ink(colour), Finish::GLOSSY);
        pose.inscribe(number, centre, BALL * 0.7, tableau.ink(colour));
        pose.encircle(centre, BALL * 0.7, palette::POINTER);
    }
}

/// Larger for more misses, and redder for a greater share of the chances.
pub(super) fn misses(tableau: &Tableau, pose: &mut Pose) {
    let all = &tableau.sight.marks.misses;
    let most = all.iter().map(|missed| missed.times).max().unwrap_or_default().max(1) as f32;
    for &Missed { spot, times, chances } in all {
        let Some(cell) = cell_at(tableau.layout.params, spot) else { continue };
        let size = BALL * (0.55 + 0.45 * (times as f32 / most).sqrt()) * tableau.presence(cell);
        let colour = palette::TEXT.mix(palette::DANGER, (times as f32 / chances as f32).sqrt());
        let centre = tableau.layout.centre(cell);
        pose.ball(Part::MARK, centre, size, colour, Finish::MATTE);
        pose.inscribe(times, centre, size, colour);
    }
}
