//! The balls, and the rows that they won with.

use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Colour, Row};

use super::Tableau;
use super::layout::BALL;
use crate::viewer::fall::Fall;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::scene::glyphs::Glyph;
use crate::viewer::scene::pose::{Finish, Part, Pose};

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

impl Tableau<'_> {
    pub(super) fn shown_balls(&self) -> impl Iterator<Item = Ball> {
        let shown = &self.game.balls()[..self.stage.playhead().step()];
        (1..).zip(shown).map(|(number, &cell)| self.ball(number, cell))
    }

    fn ball(&self, number: usize, cell: Cell) -> Ball {
        let mut ball = Ball {
            cell,
            centre: self.layout.centre(cell),
            diameter: BALL * self.presence(cell),
            number,
            colour: palette::ball(Colour::of_move(number)),
            finish: Finish::Glossy,
        };
        if self.landed.winning_rows().iter().any(|row| row.contains(cell)) {
            ball.finish = Finish::Haloed;
        } else if !self.is_in_focus(cell) {
            ball.diameter *= 1.0_f32.lerp(OUT_OF_FOCUS, self.stage.focus());
            ball.colour = ball.colour.mix(palette::BACKDROP, 0.3 * self.stage.focus());
        }
        if number > self.game.length() {
            ball.finish = Finish::Hatched;
            ball.diameter *= IGNORED;
        }
        if number > self.landed.move_count() {
            let (fall, seconds) =
                (Fall::to(cell, self.game.params()), self.stage.playhead().elapsed());
            // Scaled to the drop as drawn, which spreading or hiding layers changes.
            let remaining = fall.height(seconds) / fall.height(0.0);
            ball.centre = ball.centre.lerp(self.layout.above(cell.peg()), remaining);
            ball.diameter *= Fall::growth(seconds);
        }
        ball
    }

    pub(super) fn balls(&self, pose: &mut Pose) {
        let numbered = self.model.overlays().numbers;
        let balls: Vec<Ball> = self.shown_balls().collect();
        for &Ball { cell, centre, diameter, number, colour, finish } in &balls {
            let diameter = if self.is_in_focus(cell) {
                diameter
            } else {
                diameter * self.deference(pose, centre)
            };
            pose.ball(Part::Ball(cell), centre, diameter, colour, finish);
            if cell.z() == 0 {
                let nearness = (BALL / 2.0 / centre.y).min(1.0);
                pose.decal(
                    Part::Mark,
                    Glyph::SHADE,
                    centre.with_y(0.02),
                    1.5 * diameter * nearness,
                    palette::DARK,
                );
            }
            if numbered
                && diameter >= SMALLEST_NUMBERED
                && !is_covered(centre, &balls, pose.lens.eye)
            {
                pose.inscribe(number, centre, diameter, colour);
            }
            if number == self.stage.playhead().step()
                && diameter > 0.0
                && self.stage.playhead().is_settled()
            {
                // The arrow finds the last ball even when others bury it.
                let face = pose.lens.forward(centre, diameter * 0.55);
                let ring = diameter * if numbered { 0.98 } else { 0.5 };
                pose.sign(Part::Mark, Glyph::RING, face, ring, colour.legible());
                pose.text(
                    Part::Mark,
                    "▼",
                    self.layout.above(cell.peg()) - Vec3::Y * 0.2,
                    0.5,
                    palette::TEXT,
                );
            }
        }
    }

    fn is_in_focus(&self, cell: Cell) -> bool {
        self.focused_rows().iter().any(|row| row.contains(cell))
    }

    /// Under row focus, a ball that lies between the eye and the row shrinks further still.
    fn deference(&self, pose: &Pose, centre: Vec3) -> f32 {
        let sight_lines = self
            .focused_rows()
            .iter()
            .flat_map(|row| row.cells())
            .map(|cell| Segment3d::new(pose.lens.eye, self.layout.centre(cell)));
        let clearance = sight_lines
            .map(|line| line.closest_point(centre).distance(centre))
            .fold(f32::MAX, f32::min);
        1.0_f32.lerp((3.0 * clearance / BALL - 1.2).clamp(0.25, 1.0), self.stage.focus())
    }

    pub(super) fn winning_rows(&self, pose: &mut Pose) {
        let width = 0.11 * (1.0 - self.model.view().heat());
        for &row in self.landed.winning_rows() {
            self.strike_through(pose, Part::Row, row, width, palette::ACCENT);
        }
        for row in self.stage.late_rows() {
            self.strike_through(pose, Part::Mark, row, width / 2.0, palette::DIM_TEXT);
        }
    }

    /// Drawn nearer the camera than it is, or the row's own balls would swallow the line.
    pub(super) fn strike_through(
        &self,
        pose: &mut Pose,
        part: Part,
        row: Row,
        width: f32,
        colour: Rgb,
    ) {
        let [first, last] = row.ends().map(|cell| self.layout.centre(cell));
        let overhang = (last - first).normalize() * BALL * 0.85;
        let ends =
            [first - overhang, last + overhang].map(|end| pose.lens.forward(end, BALL * 0.5));
        pose.rod(part, ends, width, colour, Finish::Flat);
        for end in ends {
            pose.ball(Part::Mark, end, width * 1.5, colour, Finish::Flat);
        }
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
