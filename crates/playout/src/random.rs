//! Games in which every free peg is as likely as the others.

use pegline_rules::pegs::{Colour, Game, Params, RowKind, Win};
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::counters::{Referee, Side};
use crate::dropper::Dropper;

/// Four choices among at most 64 pegs use 24 of a random number's 64 bits: no bias can be seen.
const MOVES_A_DRAW: usize = 4;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The moves up to the win, or else all.
    pub length: usize,
    /// Who won.
    pub winner: Option<Colour>,
    /// The kind of row that ended it; of several, the easiest to see.
    pub row: Option<RowKind>,
}

impl Finish {
    /// That of a game that is over.
    pub fn of(game: &Game) -> Self {
        Self {
            length: game.length(),
            winner: game.winner(),
            row: game.win().and_then(Win::row_kind),
        }
    }
}

pub(crate) fn play<const WIDTH: usize>(
    referee: &Referee<WIDTH>,
    board: Params,
    games: usize,
    mut rng: Xoshiro256PlusPlus,
    record: &mut dyn FnMut(Finish),
) {
    let (empty, dropper) = (referee.side([]), Dropper::new(&Game::new(board)));
    let mut sides = [empty.clone(), empty.clone()];
    for _ in 0..games {
        sides.iter_mut().for_each(|side| referee.copy(&empty, side));
        let (length, last_cell) = play_out(referee, sides.each_mut(), dropper.clone(), &mut rng);
        let last = (length + 1) % 2;
        let row = last_cell.map(|cell| referee.row_kind(&sides[last], cell));
        record(Finish { length, winner: row.map(|_| Colour::ALL[last]), row });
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
    use rand::SeedableRng;

    use super::*;
    use crate::random_games;
    use crate::runner::COUNTERS_HOLD_UNDER;

    /// The same dice, judged by the rules crate.
    fn by_the_rules(board: Params, rng: &mut impl Rng) -> Finish {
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
        Finish::of(&game)
    }

    #[test]
    fn the_counters_agree_with_the_rules_on_every_board() {
        let largest = (3..=8).map(|m| Params::shaped(8, 8, 8, m).unwrap());
        let ruled = (0..200).map(|seed| Params::deal_with_rules(8, seed));
        let ruled = ruled.filter(|board| board.rules().are_among(&COUNTERS_HOLD_UNDER));
        let dealt = (0..100).map(|seed| Params::deal(8, seed));
        for board in Params::all().chain(largest).chain(dealt).chain(ruled) {
            let (mut rng, mut games) = (Xoshiro256PlusPlus::seed_from_u64(7), Vec::new());
            random_games(board, 500, rng.clone(), |finish| games.push(finish));
            let expected: Vec<_> = (0..500).map(|_| by_the_rules(board, &mut rng)).collect();
            assert_eq!(games, expected, "{board:?}");
        }
    }
}
