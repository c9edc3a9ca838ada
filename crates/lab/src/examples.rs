//! A game behind each figure that counts only some of the games.

use pegline_rules::pegs::{Game, Peg, RowKind, Win};
use serde::{Deserialize, Serialize};

/// The first game of each sort.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Examples {
    by_opening: Vec<Game>,
    by_row: Vec<Game>,
}

impl Examples {
    pub(crate) fn offer_opening(&mut self, game: &Game) {
        let is_new = |peg| self.by_opening.iter().all(|old| turned_to(old, peg).is_none());
        if game.moves().next().is_some_and(is_new) {
            self.by_opening.push(game.truncated(game.length()));
        }
    }

    pub(crate) fn offer_row(&mut self, game: &Game) {
        if game.win().and_then(Win::row_kind).is_some_and(|kind| self.won_by(kind).is_none()) {
            self.by_row.push(game.truncated(game.length()));
        }
    }

    pub(crate) fn opened_on(&self, peg: Peg) -> Option<Game> {
        self.by_opening.iter().find_map(|game| turned_to(game, peg))
    }

    pub(crate) fn won_by(&self, kind: RowKind) -> Option<&Game> {
        self.by_row.iter().find(|game| game.win().and_then(Win::row_kind) == Some(kind))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Game> {
        self.by_opening.iter().chain(&self.by_row)
    }
}

/// The mirror image of `game` that opens on `peg`, if one does.
fn turned_to(game: &Game, peg: Peg) -> Option<Game> {
    let (board, first) = (game.params(), game.moves().next()?);
    let symmetry = board.symmetries().into_iter().find(|it| it.image(first) == peg)?;
    let turned = Game::from_moves(board, game.moves().map(|peg| symmetry.image(peg))).ok()?;
    Some(turned.swapped_if(game.is_swapped()))
}
