//! What the engine makes of the game on the stage: hints, forced wins, the review, the value of
//! every move, and mistakes to try again.

mod advisor;
mod candidates;
mod findings;
mod moves;
mod puzzle;
mod quiz;
mod quiz_card;
mod reviewer;
mod status;
#[cfg(test)]
mod tests;
mod thinking;
mod valuer;

pub(crate) use self::advisor::{Advisor, Answer};
pub(crate) use self::moves::{Listing, moves};
pub(crate) use self::quiz::{Quiz, Quizzing};
pub(crate) use self::quiz_card::{missed_wins_button, quiz_card};
pub(crate) use self::reviewer::{MOVES, Reviewer, Reviewing};
pub(crate) use self::status::status_line;
pub(crate) use self::valuer::{Valuer, Valuing};
use crate::viewer::stage::Question;
use crate::viewer::widgets::keys::{Line, keys};

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Analysis, "Review the game", NONE: V => Reviewing::Toggle;
        Analysis, "Next mistake", NONE: J => Reviewing::NextMistake;
        Analysis, "Try the mistake again", NONE: Y => Reviewing::TryAgain;
        Analysis, "Missed wins as puzzles", SHIFT: Y => Quizzing::MissedWins;
        Analysis, "A value on every peg", NONE: Q => Valuing::Toggle;
        Play, "Hint", NONE: H => Question::Hint;
        Play, "Show the forced win", SHIFT: H => Question::ForcedWin;
        Play, "Sample game", NONE: E => Question::SampleGame;
    }
}
