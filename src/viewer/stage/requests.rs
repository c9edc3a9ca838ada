//! What is asked about the position on show. The game or a feature answers.

use super::spot::Spot;

/// Changes the board's two sizes by so much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Resize(pub(crate) [isize; 2]);

/// A turn to take from the position on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn(pub(crate) Spot);

/// The second player takes Black over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SwapSides;

/// What the computer can be asked about the position on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Question {
    Hint,
    ForcedWin,
    SampleGame,
}
