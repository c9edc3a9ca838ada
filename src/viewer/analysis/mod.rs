//! What the engine makes of the game on the stage: hints, forced wins, and the review.

mod advisor;
mod findings;
mod moves;
mod reviewer;
mod status;
#[cfg(test)]
mod tests;
mod thinking;

pub(crate) use self::advisor::{Advisor, Answer};
pub(crate) use self::moves::moves;
pub(crate) use self::reviewer::{MOVES, Reviewer, Reviewing};
pub(crate) use self::status::status_line;
use crate::viewer::stage::Question;
use crate::viewer::widgets::keys::{Line, keys};

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Replay, "Review the game", NONE: V => Reviewing::Toggle;
        Replay, "Next mistake", NONE: J => Reviewing::NextMistake;
        Play, "Hint", NONE: H => Question::Hint;
        Play, "Show the forced win", SHIFT: H => Question::ForcedWin;
        Play, "Sample game", NONE: E => Question::SampleGame;
    }
}
