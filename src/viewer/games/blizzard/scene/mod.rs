//! The pose of a Blizzard game.

mod marbles;
mod shark;
mod track;

use bevy::prelude::*;

pub(super) use self::track::Track;
use super::storm::{Storm, square};
use crate::viewer::palette;
use crate::viewer::render::{Glyph, Part, Pose};
use crate::viewer::stage::Sight;

pub(super) fn pose(storm: &Storm, sight: Sight, pose: &mut Pose) {
    let (track, aimed) = (Track(storm.size()), storm.aimed_spell(sight));
    track.pose(pose);
    marbles::draw(storm, sight.playhead, pose);
    let facing = aimed.or(storm.spell(sight.playhead.step()));
    shark::pose(pose, facing.map_or(Vec3::NEG_X, |spell| track.heading(spell)));
    for (spell, colour) in
        [(storm.advised_spell(sight), palette::ADVICE), (aimed, palette::POINTER)]
    {
        for cell in spell.into_iter().flat_map(|spell| spell.cells()) {
            marbles::ring(pose, track.point(cell as f32), colour);
        }
    }
    if let (None, Some(spot)) = (aimed, sight.pointer) {
        let at = track.square(square(spot)).with_y(0.3);
        pose.decal(Part::MARK, Glyph::RING, at, 1.0, palette::DIM_TEXT);
    }
    if sight.view.is_product() {
        pose.drop_annotations();
    }
}
