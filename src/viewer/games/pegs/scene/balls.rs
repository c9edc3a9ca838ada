//! The balls, and the rows that they won with.

use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Row};

use super::layout::BALL;
use super::tableau::Tableau;
use crate::viewer::games::pegs::fall::Fall;
use crate::viewer::games::pegs::paint::ink;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::render::{Finish, Glyph, Part, Pose};

/// The size of the other balls under row focus.
const OUT_OF_FOCUS: f32 = 0.26;
/// The size of a ball played after the win.
const IGNORED: f32 = 0.84;
/// Below this diameter a number could not be read.
const SMALLEST_NUMBERED: f32 = BALL * 0.6;

pub(super) struct Ball {
    pub(super) cell: Cell,
    pub(super) centre: Vec3,
    pub(super) diameter: f32,
    number: usize,
    colour: Rgb,
    finish: Finish,
}

pub(super) fn shown_balls(tableau: &Tableau) -> impl Iterator<Item = Ball> {
    (1..).zip(tableau.position.begun.balls()).map(|(number, &cell)| ball(tableau, number, cell))
}

fn ball(tableau: &Tableau, number: usize, cell: Cell) -> Ball {
    let mut ball = Ball {
        cell,
        centre: tableau.layout.centre(cell),
        diameter: BALL * tableau.presence(cell),
        number,
        colour: ink(tableau.layout.params.rules().mover_of(number)),
        finish: Finish::Glossy,
    };
    if tableau.sight.ending.imagines(number) {
        ball.colour = ball.colour.mix(palette::VARIATION, 0.3);
    }
    if tableau.position.rows.iter().any(|row| row.contains(cell)) {
        ball.finish = Finish::Haloed;
    } else if !tableau.is_in_focus(cell) {
        ball.diameter *= 1.0_f32.lerp(OUT_OF_FOCUS, tableau.sight.focus);
        ball.colour = ball.colour.mix(palette::BACKDROP, 0.3 * tableau.sight.focus);
    }
    if number > tableau.position.whole.length() {
        ball.finish = Finish::Hatched;
        ball.diameter *= IGNORED;
    }
    if number > tableau.position.landed.move_count() {
        let (fall, seconds) =
            (Fall::to(cell, tableau.position.whole.params()), tableau.sight.playhead.elapsed());
        // Scaled to the drop as drawn, which spreading or hiding layers changes.
        let remaining = fall.height(seconds) / fall.height(0.0);
        ball.centre = ball.centre.lerp(tableau.layout.above(cell.peg()), remaining);
        ball.diameter *= Fall::growth(seconds);
    }
    ball
}

pub(super) fn draw(tableau: &Tableau, pose: &mut Pose) {
    let numbered = tableau.sight.overlays.numbers;
    let balls: Vec<Ball> = shown_balls(tableau).collect();
    for &Ball { cell, centre, diameter, number, colour, finish } in &balls {
        let diameter = if tableau.is_in_focus(cell) {
            diameter
        } else {
            diameter * deference(tableau, pose, centre)
        };
        pose.ball(
            Part::solid("ball").numbered(tableau.layout.params.cell_index(cell)),
            centre,
            diameter,
            colour,
            finish,
        );
        if cell.z() == 0 {
            let nearness = (BALL / 2.0 / centre.y).min(1.0);
            pose.decal(
                Part::MARK,
                Glyph::SHADE,
                centre.with_y(0.02),
                1.5 * diameter * nearness,
                palette::DARK,
            );
        }
        if numbered && diameter >= SMALLEST_NUMBERED && !is_covered(centre, &balls, pose.lens.eye) {
            pose.inscribe(number, centre, diameter, colour);
        }
        if number == tableau.sight.playhead.step()
            && diameter > 0.0
            && tableau.sight.playhead.is_settled()
        {
            // The arrow finds the last ball even when others bury it.
            let face = pose.lens.forward(centre, diameter * 0.55);
            let ring = diameter * if numbered { 0.98 } else { 0.5 };
            pose.sign(Part::MARK, Glyph::RING, face, ring, colour.legible());
            pose.text(
                Part::MARK,
                if tableau.sight.marks.values.is_empty() { "▼" } else { "" },
                tableau.layout.above(cell.peg()) - Vec3::Y * 0.2,
                0.5,
                palette::TEXT,
            );
        }
    }
}

/// Under row focus, a ball that lies between the eye and the row shrinks further still.
fn deference(tableau: &Tableau, pose: &Pose, centre: Vec3) -> f32 {
    let sight_lines = tableau
        .focused_rows()
        .iter()
        .flat_map(|row| row.cells())
        .map(|cell| Segment3d::new(pose.lens.eye, tableau.layout.centre(cell)));
    let clearance = sight_lines
        .map(|line| line.closest_point(centre).distance(centre))
        .fold(f32::MAX, f32::min);
    1.0_f32.lerp((3.0 * clearance / BALL - 1.2).clamp(0.25, 1.0), tableau.sight.focus)
}

pub(super) fn winning_rows(tableau: &Tableau, pose: &mut Pose) {
    let width = 0.11 * (1.0 - tableau.sight.view.heat());
    for &row in &tableau.position.rows {
        strike_through(tableau, pose, Part::annotation("row"), row, width, palette::ACCENT);
    }
    for row in tableau.position.late_rows() {
        strike_through(tableau, pose, Part::MARK, row, width / 2.0, palette::DIM_TEXT);
    }
}

/// Drawn nearer the camera than it is, or the row's own balls would swallow the line.
pub(super) fn strike_through(
    tableau: &Tableau,
    pose: &mut Pose,
    part: Part,
    row: Row,
    width: f32,
    colour: Rgb,
) {
    let [first, last] = row.ends().map(|cell| tableau.layout.centre(cell));
    let overhang = (last - first).normalize() * BALL * 0.85;
    let ends = [first - overhang, last + overhang].map(|end| pose.lens.forward(end, BALL * 0.5));
    pose.rod(part, ends, width, colour, Finish::Flat);
    for end in ends {
        pose.ball(Part::MARK, end, width * 1.5, colour, Finish::Flat);
    }
}

/// Whether another ball hides this point, so that a number on it would only peep out in scraps.
fn is_covered(point: Vec3, balls: &[Ball], eye: Vec3) -> bool {
    let to_eye = (eye - point).normalize();
    balls.iter().any(|ball| {
        let offset = ball.centre - point;
        offset.dot(to_eye) > 0.0
            && offset.cross(to_eye).length_squared() < (0.72 * ball.diameter).powi(2)
    })
}
