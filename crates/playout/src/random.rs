//! Games in which every free peg is as likely as the others.

use pegline_rules::pegs::{Game, Params, RowKind};
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::counters::{Referee, Side};
use crate::dropper::Dropper;
use crate::runner;

/// Four choices among at most 64 pegs use 24 of a random number's 64 bits: no bias can be seen.
const MOVES_A_DRAW: usize = 4;

/// Plays from the empty board, and tells `record` each game's length and winning row.
pub fn random_games(
    board: Params,
    games: usize,
    rng: Xoshiro256PlusPlus,
    mut record: impl FnMut(usize, Option<RowKind>),
) {
    runner::for_board(board).random_games(board, games, rng, &mut record);
}

pub(crate) fn play<const WIDTH: usize>(
    referee: &Referee<WIDTH>,
    board: Params,
    games: usize,
    mut rng: Xoshiro256PlusPlus,
    record: &mut dyn FnMut(usize, Option<RowKind>),
) {
    let (empty, dropper) = (referee.side([]), Dropper::new(&Game::new(board)));
    let mut sides = [empty.clone(), empty.clone()];
    for _ in 0..games {
        sides.iter_mut().for_each(|side| referee.copy(&empty, side));
        let (length, last_cell) = play_out(referee, sides.each_mut(), dropper.clone(), &mut rng);
        record(length, last_cell.map(|cell| referee.row_kind(&sides[(length + 1) % 2], cell)));
    }
}

/// Plays to the end, the first of `sides` first. Gives the moves made, and the winning ball's cell.
#[inline(always)]
pub(crate) fn play_out<const WIDTH: usize>(
    referee: &Referee<WIDTH>,
    sides: [&mut Side; 2],
    mut dropper: Dropper,
    rng: &mut impl Rng,
) -> (usize, Option<usize>) {
    let mut length = 0;
    loop {
        let mut dice = rng.next_u64();
        for turn in 0..MOVES_A_DRAW {
            let Some(cell) = dropper.drop_at_random(&mut dice) else { return (length, None) };
            length += 1;
            if referee.place(sides[turn % 2], cell) {
                return (length, Some(cell));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use pegline_rules::pegs::Win;
    use rand::SeedableRng;

    use super::*;

    /// The same dice, judged by the rules crate.
    fn by_the_rules(board: Params, rng: &mut impl Rng) -> (usize, Option<RowKind>) {
        let mut game = Game::new(board);
        let (mut dropper, mut dice) = (Dropper::new(&game), 0);
        // A full board is found only when the next ball is asked for.
        while game.win().is_none() {
            if game.move_count().is_multiple_of(MOVES_A_DRAW) {
                dice = rng.next_u64();
            }
            let Some(cell) = dropper.drop_at_random(&mut dice) else { break };
            let landed = game.play(board.pegs().nth(cell % board.peg_count()).unwrap());
            assert_eq!(board.cell_index(landed.unwrap()), cell);
        }
        (game.move_count(), game.win().map(Win::row_kind))
    }

    #[test]
    fn the_counters_agree_with_the_rules_on_every_board() {
        let largest = (3..=8).map(|m| Params::shaped(8, 8, 8, m).unwrap());
        for board in Params::all().chain(largest).chain((0..100).map(|seed| Params::deal(8, seed)))
        {
            let (mut rng, mut games) = (Xoshiro256PlusPlus::seed_from_u64(7), Vec::new());
            random_games(board, 500, rng.clone(), |length, row| games.push((length, row)));
            let expected: Vec<_> = (0..500).map(|_| by_the_rules(board, &mut rng)).collect();
            assert_eq!(games, expected, "{board:?}");
        }
    }
}
