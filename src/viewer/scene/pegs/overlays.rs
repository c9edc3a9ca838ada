//! What is drawn over the game to explain it.

use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Colour, Threat};

use super::Tableau;
use super::layout::BALL;
use crate::viewer::census::Census;
use crate::viewer::model::Target;
use crate::viewer::palette;
use crate::viewer::scene::pose::{Finish, Part, Pose, sized};
use crate::viewer::scene::shapes::Shape;

impl Tableau<'_> {
    /// The side of the heat map's cube in `cell`.
    pub(super) fn heat_cube(&self, cell: Cell) -> f32 {
        let level = Census::of(self.layout.params).level(cell);
        (0.16 + 0.4 * level) * self.model.view().heat() * self.layout.presence(cell.z())
    }

    pub(super) fn heat_map(&self, pose: &mut Pose) {
        let view = self.model.view();
        if view.heat() == 0.0 {
            return;
        }
        let census = Census::of(self.layout.params);
        for cell in self.layout.params.cells() {
            let at = sized(self.layout.centre(cell), Vec3::splat(self.heat_cube(cell)));
            pose.solid(
                Part::Heat,
                Shape::Cube,
                at,
                palette::heat(census.level(cell)),
                Finish::Matte,
            );
        }
        if let Some(cell) = self.model.pointed_cell() {
            for row in census.rows_through(cell) {
                let ends = row.ends().map(|end| self.layout.centre(end));
                pose.rod(Part::Mark, ends, 0.07, palette::ACCENT, Finish::Flat);
            }
        }
    }

    /// Black's are diamonds and White's are cubes. One that can be played now is large and ringed.
    pub(super) fn threats(&self, pose: &mut Pose) {
        if !self.model.overlays().threats || self.landed.win().is_some() {
            return;
        }
        let threats: Vec<Threat> = self.landed.threats().collect();
        for &Threat { cell, colour, playable } in &threats {
            let (shape, size, side) = match colour {
                Colour::Black => (Shape::Diamond, 0.72, Vec3::NEG_X),
                Colour::White => (Shape::Cube, 0.4, Vec3::X),
            };
            let shared = threats.iter().any(|other| other.cell == cell && other.colour != colour);
            let (shift, shrink) = if shared { (0.22, 0.75) } else { (0.0, 1.0) };
            let centre = self.layout.centre(cell);
            let size = size * shrink * self.presence(cell) * if playable { 1.0 } else { 0.72 };
            let at = sized(centre + pose.lens.rotation * side * shift, Vec3::splat(size));
            pose.solid(Part::Threat, shape, at, palette::ball(colour), Finish::Glossy);
            if playable {
                pose.encircle(centre, BALL * 0.9 * self.presence(cell), palette::DANGER);
            }
        }
    }

    /// The engine's move, and the line of play that follows, as small numbered balls.
    pub(super) fn advice(&self, pose: &mut Pose) {
        let Some(advice) = &self.advice else { return };
        let (cell, colour) = advice.better;
        let centre = self.layout.centre(cell);
        pose.ball(Part::Mark, centre, BALL * 0.6, palette::ball(colour), Finish::Glossy);
        pose.encircle(centre, BALL * 0.85, palette::ADVICE);
        pose.text(
            Part::Mark,
            "▼",
            self.layout.above(cell.peg()) - Vec3::Y * 0.2,
            0.6,
            palette::ADVICE,
        );
        for &row in &advice.rows {
            self.strike_through(pose, Part::Mark, row, 0.06, palette::ADVICE);
        }
        for (number, &(cell, colour)) in (1..).zip(&advice.line) {
            let (centre, colour) = (self.layout.centre(cell), palette::ball(colour));
            pose.ball(Part::Mark, centre, BALL * 0.64, colour, Finish::Glossy);
            pose.inscribe(number, centre, BALL * 0.64, colour);
        }
    }

    /// A ring on the cell pointed at, and a preview of the ball that a click would drop.
    pub(super) fn pointer(&self, pose: &mut Pose) {
        let preview = self.model.preview();
        if let Some((cell, colour)) = preview {
            let ghost = palette::ball(colour).mix(palette::POINTER, 0.3);
            pose.ball(Part::Mark, self.layout.centre(cell), BALL * 0.8, ghost, Finish::Glossy);
            pose.encircle(self.layout.centre(cell), BALL * 0.8, palette::POINTER);
        }
        if let Some(Target::Cell(cell)) = self.model.pointer()
            && preview.is_none_or(|(landing, _)| landing != cell)
        {
            pose.encircle(self.layout.centre(cell), BALL, palette::POINTER);
        }
    }
}
