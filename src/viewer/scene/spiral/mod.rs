//! The pose of a Blizzard game.

mod marbles;
mod shark;
mod track;

use bevy::prelude::*;

use self::marbles::MARBLE;
pub(super) use self::track::Track;
use super::glyphs::Glyph;
use super::pose::{Part, Pose};
use crate::viewer::model::{Model, Stage, Storm, Target};
use crate::viewer::palette::{self, Rgb};

/// All that decides how a spiral looks at one instant.
pub(super) struct Tableau<'a> {
    model: &'a Model,
    stage: &'a Stage,
    storm: &'a Storm,
    track: Track,
}

impl<'a> Tableau<'a> {
    pub(super) fn new(model: &'a Model, stage: &'a Stage, storm: &'a Storm) -> Self {
        Self { model, stage, storm, track: Track(storm.game().start().size()) }
    }

    pub(super) fn pose(&self, pose: &mut Pose) {
        self.track.pose(pose);
        self.marbles(pose);
        let aimed = self.model.aimed_spell();
        let facing = aimed.or(self.storm.spell(self.stage.playhead().step()));
        shark::pose(pose, facing.map_or(Vec3::NEG_X, |spell| self.track.heading(spell)));
        for (spell, colour) in
            [(self.model.advised_spell(), palette::ADVICE), (aimed, palette::POINTER)]
        {
            for cell in spell.into_iter().flat_map(|spell| spell.cells()) {
                self.ring(pose, self.track.point(cell as f32), colour);
            }
        }
        if let (None, Some(Target::Square(position))) = (aimed, self.model.pointer()) {
            pose.decal(
                Part::Mark,
                Glyph::RING,
                self.track.square(position).with_y(0.3),
                1.0,
                palette::DIM_TEXT,
            );
        }
    }

    pub(super) fn pick(&self, ray: Ray3d) -> Option<Target> {
        let distance =
            ray.intersect_plane(Vec3::Y * MARBLE / 2.0, InfinitePlane3d::new(Vec3::Y))?;
        self.track.square_at(ray.get_point(distance)).map(Target::Square)
    }

    fn ring(&self, pose: &mut Pose, floor: Vec3, colour: Rgb) {
        pose.encircle(floor + Vec3::Y * MARBLE / 2.0, MARBLE * 1.08, colour);
    }
}
