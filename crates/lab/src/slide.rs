use pegline_rules::pegs::{Game, Params};
use serde::{Deserialize, Serialize};

use crate::saved::fields;

/// One step of a presentation that has no [talk](crate::Study::talk). The comparison of all boards
/// always follows the last one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slide {
    /// A board's [typical game](crate::Study::typical_game) under its
    /// [key figures](crate::Study::key_figures).
    Board(#[serde(with = "fields::one")] Params),
    /// A position that the user pinned.
    Position {
        /// The whole game.
        #[serde(with = "fields::one")]
        game: Game,
        /// How many of its moves are on the board.
        #[serde(rename = "move")]
        move_shown: usize,
        /// The user's words.
        caption: String,
    },
}
