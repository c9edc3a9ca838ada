use pegline_toy::Sides;

use super::marks::Marks;
use super::playhead::Playhead;
use super::spot::Spot;
use super::view::View;
use crate::look::{Ending, Overlays};

/// All that decides how a game looks at one instant, besides the game itself.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    /// Whether it is being played.
    pub(crate) is_live: bool,
    /// Whether it is being replayed. On a slide it is neither.
    pub(crate) is_replay: bool,
    pub(crate) playhead: Playhead,
    pub(crate) ending: &'a Ending,
    pub(crate) view: &'a View,
    /// Those in force.
    pub(crate) overlays: Overlays,
    /// Whether it is shown as an object, and not for its game.
    pub(crate) is_whole: bool,
    /// Whether the other pieces make way for a winning row, once there is one.
    pub(crate) takes_focus: bool,
    /// How far they have done so, from 0 to 1.
    pub(crate) focus: f32,
    /// Whether the game is a demonstration, whose threats are pointed out.
    pub(crate) marks_threats: bool,
    pub(crate) pointer: Option<Spot>,
    pub(crate) marks: &'a Marks,
    pub(crate) awaits_computer: bool,
}

impl Sight<'_> {
    pub(crate) fn sides(self) -> Sides {
        self.view.toy.materials.sides()
    }
}
