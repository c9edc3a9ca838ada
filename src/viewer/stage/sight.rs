use super::marks::Marks;
use super::playhead::Playhead;
use super::spot::Spot;
use super::view::View;
use crate::look::{Ending, Overlays};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Replay,
    Play,
    Compare,
}

/// All that decides how a game looks at one instant, besides the game itself.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) mode: Mode,
    pub(crate) playhead: Playhead,
    pub(crate) ending: &'a Ending,
    pub(crate) view: &'a View,
    /// Those in force.
    pub(crate) overlays: Overlays,
    /// Whether the other pieces make way for a winning row, once there is one.
    pub(crate) takes_focus: bool,
    /// How far they have done so, from 0 to 1.
    pub(crate) focus: f32,
    /// Whether the game is a demonstration, whose threats are pointed out.
    pub(crate) marks_threats: bool,
    pub(crate) pointer: Option<Spot>,
    pub(crate) marks: &'a Marks,
    pub(crate) awaits_computer: bool,
    /// The name of the open one.
    pub(crate) drawer: Option<&'static str>,
}
