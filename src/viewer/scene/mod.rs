//! Makes entities match the model. The scene knows no rules and keeps no state of its own: every
//! frame's pose is a pure function of the model, so a jump ends as playing up to it would.

mod board;
mod camera;
mod glyphs;
mod lens;
mod material;
mod pegs;
mod pose;
mod shapes;
mod spiral;
#[cfg(test)]
pub(super) mod tests;

use bevy::camera::RenderTarget;
use bevy::prelude::*;

pub(super) use self::camera::finishing_camera;
use self::lens::Lens;
use self::pose::Pose;
use super::model::{Model, Script, Stage, Target};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((material::plugin, board::plugin, camera::plugin));
}

/// Where the stages are drawn. The window's panel or a picture fills this in.
#[derive(Resource, Default)]
pub(super) struct Viewports {
    pub(super) target: RenderTarget,
    pub(super) msaa: Msaa,
    /// One for each stage, in pixels.
    pub(super) rects: Vec<URect>,
}

impl Viewports {
    fn size(&self, stage: usize) -> Vec2 {
        self.rects[stage].size().as_vec2()
    }
}

pub(super) fn lens(model: &Model, stage: &Stage, picture: Vec2) -> Lens {
    let outline = match stage.script() {
        Script::Pegs(game) => pegs::Layout::new(game.params(), model.view()).outline(),
        Script::Blizzard(storm) => spiral::Track(storm.game().start().size()).outline(),
    };
    Lens::framing(outline, model.view().orbit(), stage.script().home().yaw, picture)
}

/// What lies at `point` of a picture of the stage.
pub(super) fn pick(model: &Model, stage: &Stage, picture: Vec2, point: Vec2) -> Option<Target> {
    let ray = lens(model, stage, picture).ray(point);
    match stage.script() {
        Script::Pegs(game) => pegs::Tableau::new(model, stage, game).pick(ray),
        Script::Blizzard(storm) => spiral::Tableau::new(model, stage, storm).pick(ray),
    }
}

fn pose(model: &Model, stage: &Stage, picture: Vec2) -> Pose {
    let mut pose = Pose::new(lens(model, stage, picture));
    match stage.script() {
        Script::Pegs(game) => pegs::Tableau::new(model, stage, game).pose(&mut pose),
        Script::Blizzard(storm) => spiral::Tableau::new(model, stage, storm).pose(&mut pose),
    }
    pose
}
