use pegline_rules::pegs::Game;

use crate::viewer::stage::Spot;
use crate::viewer::widgets::keys::{Line, keys};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Exploring {
    /// From the position on show.
    Play(Spot),
    /// Starts through a forced win, after so many of its moves.
    Walk(Box<Game>, usize),
    /// To a row of the outline.
    Go(usize),
    BackToBranch,
    BackToGame,
    NextVariation,
    Promote,
    Delete,
    AskForNote,
}

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Analysis, "Back to the branch", NONE: Backspace => Exploring::BackToBranch;
        Analysis, "Back to the game", SHIFT: Backspace => Exploring::BackToGame;
        Analysis, "Next variation", NONE: O => Exploring::NextVariation;
        Analysis, "Promote, delete it", NONE: U => Exploring::Promote, Delete => Exploring::Delete;
        Analysis, "Write a note", NONE: C => Exploring::AskForNote;
    }
}
