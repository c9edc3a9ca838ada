//! The balls, and the rows that they won with.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Colour, Row};
use pegline_toy::Material;

use super::layout::Layout;
use super::setting::Scale;
use super::tableau::Tableau;
use crate::viewer::games::pegs::fall::Fall;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::render::{BALL, Finish, Glyph, Marking, Part, Pose, Shape, sized};

/// How far the other balls turn grey under row focus.
const MUTED: f32 = 0.55;
/// The size of a ball played after the win.
const IGNORED: f32 = 0.84;
/// Below this diameter a number could not be read.
const SMALLEST_NUMBERED: f32 = BALL * 0.6;

pub(super) struct Ball {
    pub(super) cell: Cell,
    pub(super) centre: Vec3,
    pub(super) diameter: f32,
    /// Less than 1 while it fades to show a row behind it.
    left: f32,
    number: usize,
    colour: Rgb,
    finish: Finish,
}

impl Ball {
    pub(super) fn is_solid(&self) -> bool {
        self.left > 0.5
    }
}

pub(super) fn shown_balls(tableau: &Tableau, eye: Vec3) -> impl Iterator<Item = Ball> {
    (1..)
        .zip(tableau.position.begun.balls())
        .map(move |(number, &cell)| ball(tableau, eye, number, cell))
}

fn ball(tableau: &Tableau, eye: Vec3, number: usize, cell: Cell) -> Ball {
    let (layout, view) = (tableau.layout, tableau.sight.view);
    let material = view.toy.materials.balls(layout.params.rules().mover_of(number));
    let mut ball = Ball {
        cell,
        centre: layout.centre(cell),
        diameter: BALL * tableau.presence(cell),
        left: 1.0,
        number,
        colour: material.tint.into(),
        finish: Finish::of(material.substance),
    };
    if number > tableau.position.landed.move_count() {
        let (fall, seconds) =
            (Fall::to(cell, layout.params, layout.sizes), tableau.sight.playhead.elapsed());
        // Scaled to the drop as drawn, which spreading or hiding layers changes.
        let remaining = fall.height(seconds) / fall.height(0.0);
        ball.centre = ball.centre.lerp(layout.above(cell.peg()), remaining);
        ball.diameter *= Fall::growth(seconds);
    }
    if view.is_product() {
        return ball;
    }
    if tableau.sight.ending.imagines(number) {
        ball.colour = ball.colour.mix(palette::VARIATION, 0.3);
    }
    if number > tableau.position.whole.length() {
        ball.finish = ball.finish.marked(Marking::Hatch);
        ball.diameter *= IGNORED;
    }
    if tableau.position.rows.iter().any(|row| row.contains(cell)) {
        ball.finish = ball.finish.marked(Marking::Halo);
    } else if !tableau.is_in_focus(cell) {
        ball.colour = ball.colour.mix(palette::DIM_TEXT, MUTED * tableau.sight.focus);
        ball.left = tableau.left_of(eye, ball.diameter / 2.0, |_| ball.centre);
        ball.finish = ball.finish.marked(Marking::Faded(ball.left));
    }
    ball
}

pub(super) fn draw(tableau: &Tableau, pose: &mut Pose) {
    let layout = tableau.layout;
    for Ball { cell, centre, diameter, left, colour, finish, .. } in
        shown_balls(tableau, pose.lens.eye)
    {
        let index = layout.params.cell_index(cell);
        // No two show the same side of their grain.
        let turn = Quat::from_rotation_y(TAU * 0.618_034 * index as f32);
        let at = sized(centre, Vec3::splat(diameter)).with_rotation(turn);
        pose.solid(Part::solid("ball").numbered(index), Shape::Drilled, at, colour, finish);
        if cell.z() == 0 {
            pose.spot_under(
                centre.with_y(0.0),
                1.5 * diameter * left * (BALL / 2.0 / centre.y).min(1.0),
            );
        }
    }
    let sides = [Colour::Black, Colour::White, Colour::Black];
    for (at, side) in
        loose_places(layout).into_iter().zip(sides).filter(|_| tableau.setting.has_loose_balls)
    {
        let Material { tint, substance } = tableau.sight.view.toy.materials.balls(side);
        pose.solid(
            Part::solid("loose ball"),
            Shape::Drilled,
            at,
            tint.into(),
            Finish::of(substance),
        );
        pose.spot_under(at.translation.with_y(layout.table()), 1.5 * BALL);
    }
}

/// Beside the base, waiting to be played. Those on their sides show their holes.
pub(super) fn loose_places(layout: Layout) -> [Transform; 3] {
    let place = |out: f32, along: f32, lying: Option<f32>| {
        let height = if lying.is_some() { BALL } else { layout.ball_height };
        let centre = Vec3::new(
            layout.reach.x + out * BALL,
            layout.table() + height / 2.0,
            0.3 * layout.reach.y + along * BALL,
        );
        let turn =
            lying.map(|yaw| Quat::from_rotation_y(yaw) * Quat::from_rotation_x(0.72 * FRAC_PI_2));
        sized(centre, Vec3::splat(BALL)).with_rotation(turn.unwrap_or_default())
    };
    [place(0.8, -0.75, None), place(1.15, 0.35, Some(1.0)), place(0.75, 1.75, Some(-0.1))]
}

/// The moves' numbers, and the mark of the last.
pub(super) fn inscriptions(tableau: &Tableau, pose: &mut Pose) {
    let (sight, numbered) = (tableau.sight, tableau.sight.overlays.numbers);
    let balls: Vec<Ball> = shown_balls(tableau, pose.lens.eye).collect();
    for ball @ &Ball { cell, centre, diameter, number, colour, .. } in &balls {
        let is_legible = numbered && diameter >= SMALLEST_NUMBERED && ball.is_solid();
        if is_legible && !is_covered(centre, &balls, pose.lens.eye) {
            pose.inscribe(number, centre, diameter, colour);
        }
        if number == sight.playhead.step()
            && diameter > 0.0
            && sight.playhead.is_settled()
            && tableau.setting.scale == Scale::Axes
        {
            // The arrow finds the last ball even when others bury it.
            let face = pose.lens.forward(centre, diameter * 0.55);
            let ring = diameter * if numbered { 0.98 } else { 0.5 };
            pose.sign(Part::MARK, Glyph::RING, face, ring, colour.legible());
            pose.text(
                Part::MARK,
                if sight.marks.values.is_empty() { "▼" } else { "" },
                tableau.layout.above(cell.peg()) - Vec3::Y * 0.2,
                0.5,
                palette::TEXT,
            );
        }
    }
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
    pose.rod(part, ends, width, colour, Finish::FLAT);
    for end in ends {
        pose.ball(Part::MARK, end, width * 1.5, colour, Finish::FLAT);
    }
}

/// Whether another ball hides this point, so that a number on it would only peep out in scraps.
fn is_covered(point: Vec3, balls: &[Ball], eye: Vec3) -> bool {
    let to_eye = (eye - point).normalize();
    balls.iter().filter(|ball| ball.is_solid()).any(|ball| {
        let offset = ball.centre - point;
        offset.dot(to_eye) > 0.0
            && offset.cross(to_eye).length_squared() < (0.72 * ball.diameter).powi(2)
    })
}
