//! Boards, pegs and games in stored files. Reading one checks it, so it is as sound as any other.

use serde::{Deserialize, Serialize};

use super::{Game, MoveError, Params, Peg};

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenBoard {
    board: String,
    /// Only a whole cube has one.
    n: Option<usize>,
    m: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenGame {
    #[serde(flatten)]
    board: Params,
    moves: Vec<Peg>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swapped: bool,
}

impl From<Params> for WrittenBoard {
    fn from(board: Params) -> Self {
        Self { board: board.name(), n: board.cube_side(), m: board.m() }
    }
}

impl TryFrom<WrittenBoard> for Params {
    type Error = String;

    fn try_from(WrittenBoard { board, n, m }: WrittenBoard) -> Result<Self, String> {
        let params: Self = board.parse().map_err(|error| format!("{board:?}: {error}"))?;
        if (n, m) != (params.cube_side(), params.m()) {
            return Err(format!("n and m do not agree with the board {}", params.name()));
        }
        Ok(params)
    }
}

impl From<Game> for WrittenGame {
    fn from(game: Game) -> Self {
        Self { board: game.params(), moves: game.moves().collect(), swapped: game.is_swapped() }
    }
}

impl TryFrom<WrittenGame> for Game {
    type Error = MoveError;

    fn try_from(WrittenGame { board, moves, swapped }: WrittenGame) -> Result<Self, MoveError> {
        Self::from_moves(board, moves).map(|game| game.swapped_if(swapped))
    }
}

impl From<Peg> for [usize; 2] {
    fn from(peg: Peg) -> Self {
        peg.counted_from_one()
    }
}

/// A peg of the largest board, counted from one. Whoever knows its own board checks it again.
impl TryFrom<[usize; 2]> for Peg {
    type Error = MoveError;

    fn try_from([x, y]: [usize; 2]) -> Result<Self, MoveError> {
        Params::LARGEST.peg_from_one(x, y)
    }
}
