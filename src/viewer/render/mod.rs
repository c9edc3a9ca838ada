//! Makes entities match poses. It knows no game and keeps no state of its own, so a jump ends as
//! playing up to it would.

mod board;
mod camera;
mod finish;
mod footing;
mod glyphs;
mod lens;
mod material;
mod pass;
mod pose;
#[cfg(test)]
pub(crate) mod probe;
mod room;
mod scene;
mod shapes;
mod studio;
mod surroundings;

use bevy::prelude::*;

pub(crate) use self::camera::finishing_camera;
pub(crate) use self::finish::{Finish, Marking};
pub(crate) use self::footing::{BALL, Footing, in_scene};
pub(crate) use self::glyphs::Glyph;
pub(crate) use self::lens::{Lens, Outline};
pub(crate) use self::pose::{Part, Pose, sized};
pub(crate) use self::scene::{Draw, Scene};
pub(crate) use self::shapes::Shape;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((scene::plugin, material::plugin, board::plugin, camera::plugin));
}
