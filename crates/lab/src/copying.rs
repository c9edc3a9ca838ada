//! Ways of playing that need no thought. If one of them holds the game, the toy is broken.

use pegline_rules::pegs::{Colour, Game, Peg};

/// How White answers each ball, unless there is a row to make or to block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copying {
    /// On the opposite side of the centre.
    Mirror,
    /// On the same peg.
    OnTop,
}

impl Copying {
    /// Both ways.
    pub const ALL: [Self; 2] = [Self::Mirror, Self::OnTop];

    /// `None` where there is no room for the copy, or it would lose at once.
    pub(crate) fn answer(self, game: &Game) -> Option<Peg> {
        let (board, rules) = (game.params(), game.params().rules());
        let at_hand = game.threats().filter(|it| it.playable && rules.row_effect().is_good());
        if let Some(threat) = at_hand.max_by_key(|threat| threat.colour == game.to_move()) {
            return Some(threat.cell.peg());
        }
        let is_blacks = |&(before, _): &(usize, Peg)| rules.to_move_after(before) == Colour::Black;
        let (_, last) = game.moves().enumerate().rfind(is_blacks)?;
        let copy = match self {
            Self::Mirror => {
                board.peg(board.width() - 1 - last.x(), board.depth() - 1 - last.y())?
            }
            Self::OnTop => last,
        };
        (game.landing(copy).is_ok() && game.winner_after(copy) != Some(Colour::Black))
            .then_some(copy)
    }
}

#[cfg(test)]
mod tests {
    use pegline_rules::pegs::Params;

    use super::*;

    fn answers(moves: &[usize]) -> [Option<usize>; 2] {
        let board = Params::default();
        let pegs = moves.iter().map(|&index| board.peg_at_index(index).unwrap());
        let game = Game::from_moves(board, pegs).unwrap();
        Copying::ALL.map(|copying| copying.answer(&game).map(|peg| board.peg_index(peg)))
    }

    #[test]
    fn a_win_comes_before_a_block_and_a_block_before_the_copy() {
        assert_eq!(answers(&[1]), [Some(14), Some(1)]);
        assert_eq!(answers(&[0, 15, 1, 14, 2]), [Some(3); 2]);
        assert_eq!(answers(&[0, 15, 1, 14, 5, 13, 2]), [Some(12); 2]);
        assert_eq!(answers(&[5, 0, 0, 0, 0]), [Some(15), None]);
    }
}
