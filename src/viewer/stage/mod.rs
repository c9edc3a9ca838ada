//! What is on show: a game and the place reached in it, the camera, the aids and the pointer.
//!
//! It knows a game only as a [`Script`]. Most features need only the [`Stage`]; those that draw
//! boards read the [`Theatre`]. All change it by sending the actions of this module.

mod actions;
mod aid;
mod caption;
mod drawer;
mod eased;
mod graph;
mod keys;
mod marks;
mod playhead;
mod pointer;
mod requests;
mod script;
mod sight;
mod spot;
#[expect(clippy::module_inception, reason = "the folder is named after its main type")]
mod stage;
#[cfg(test)]
mod tests;
mod theatre;
mod timeline;
mod track;
mod view;
mod viewport;

pub(crate) use pegline_report::{Prominence, Worth};

pub(crate) use self::actions::{Pointing, Staging, Viewing};
pub(crate) use self::aid::{Aid, Overlay};
pub(crate) use self::caption::{Caption, Curve, Tone, TurnLine};
pub(crate) use self::drawer::{Drawer, Open, Place, Tab};
pub(crate) use self::keys::keys;
pub(crate) use self::marks::{Marks, Missed};
pub(crate) use self::playhead::Playhead;
pub(crate) use self::pointer::follow_mouse;
pub(crate) use self::requests::{Question, Resize, SwapSides, Turn};
pub(crate) use self::script::{Drawn, Kind, Panels, Playable, Script, Timeline, Told};
pub(crate) use self::sight::Sight;
pub(crate) use self::spot::{Advice, Spot};
pub(crate) use self::stage::{EntryId, Stage, Transport};
pub(crate) use self::theatre::Theatre;
pub(crate) use self::timeline::{pace, step_by_wheel, timeline, transport};
pub(crate) use self::view::{Steering, View};
pub(crate) use self::viewport::{playable_view, stage_view, viewport};
