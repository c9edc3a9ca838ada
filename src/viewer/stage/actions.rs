//! What can be asked of the theatre.

use super::spot::Spot;
use super::stage::Stage;
use crate::look::{Backdrop, Orbit, Overlays};

/// The effects by which features put games on show.
#[derive(Debug)]
pub(crate) enum Staging {
    /// Puts another game on the stage, and sees to it that the stage is in view.
    Show(Stage),
    /// The same, but leaves the stage out of view if it is.
    Replace(Stage),
    /// Shows a game that the computer made up, and takes away what would hide it.
    Demonstrate(Stage),
    /// The same game with a turn more or less.
    Continue(Stage),
    /// The stages of the Compare mode, from left to right.
    Lineup(Vec<Stage>),
    /// The same for a slide, which has aids and a camera of its own.
    Exhibit {
        stages: Vec<Stage>,
        overlays: Overlays,
        orbit: Orbit,
        /// The backdrop, if it has the product look.
        product: Option<Backdrop>,
    },
    /// In place of the slide's stage that is [attended to](Viewing::Attend).
    Improvise(Stage),
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Viewing {
    Speed(f32),
    Faster,
    Slower,
    /// Makes one of a slide's stages the one that is pointed at.
    Attend(usize),
}

/// The keyboard moves the same pointer as the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pointing {
    At(Option<Spot>),
    /// To the right and away, as on a map of the board.
    Move([isize; 2]),
    Click,
}
