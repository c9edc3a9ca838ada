//! Random games of which only the end is wanted, by the million.
//!
//! A plain loop spends its time on the lines through each new ball, and on mispredicting how many
//! there are. Here every ball costs the same few vector additions.

mod counters;
mod layout;

use pegline_rules::pegs::{Params, RowKind};
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use self::counters::{Counters, MOST_CHANGES, Referee, Side};
use crate::Sample;

/// Room for any peg's index. As a power of two it makes bounds checks unnecessary.
const PEG_SLOTS: usize = Params::MAX_PEGS.next_power_of_two();
/// Four choices among at most 64 pegs use 24 of a random number's 64 bits: no bias can be seen.
const MOVES_A_DRAW: usize = 4;

pub(crate) fn play(board: Params, games: usize, rng: Xoshiro256PlusPlus) -> Sample {
    let counters = Counters::new(board);
    let play = match counters.width() {
        ..=2 => play_with::<2>,
        3 => play_with::<3>,
        4 => play_with::<4>,
        5 => play_with::<5>,
        6 => play_with::<6>,
        7..=8 => play_with::<8>,
        _ => play_with::<MOST_CHANGES>,
    };
    play(counters, board, games, rng)
}

fn play_with<const WIDTH: usize>(
    counters: Counters,
    board: Params,
    games: usize,
    mut rng: Xoshiro256PlusPlus,
) -> Sample {
    let referee = Referee::<WIDTH>::new(counters);
    let mut sides = [Side::new(), Side::new()];
    let (mut sample, empty) = (Sample::new(board), Dropper::new(board));
    for _ in 0..games {
        sides.iter_mut().for_each(|side| referee.clear(side));
        let (length, row) = play_one(&referee, &mut sides, empty.clone(), &mut rng);
        sample.record(length, row);
    }
    sample
}

/// The game's length and its winning row.
#[inline]
fn play_one<const WIDTH: usize>(
    referee: &Referee<WIDTH>,
    sides: &mut [Side; 2],
    mut dropper: Dropper,
    rng: &mut impl Rng,
) -> (usize, Option<RowKind>) {
    let mut length = 0;
    loop {
        let mut dice = rng.next_u64();
        for turn in 0..MOVES_A_DRAW {
            let Some(cell) = dropper.drop_ball(&mut dice) else { return (length, None) };
            length += 1;
            let side = &mut sides[turn % 2];
            if referee.place(side, cell) {
                return (length, Some(referee.row_kind(side, cell)));
            }
        }
    }
}

/// Chooses among the free pegs.
#[derive(Clone)]
struct Dropper {
    /// The lowest empty cell of each free peg, in no order.
    landings: [u16; PEG_SLOTS],
    free_pegs: usize,
    layer: u16,
    top_layer: u16,
}

impl Dropper {
    fn new(board: Params) -> Self {
        Self {
            landings: std::array::from_fn(|peg| peg as u16),
            free_pegs: board.peg_count(),
            layer: board.peg_count() as u16,
            top_layer: (board.cell_count() - board.peg_count()) as u16,
        }
    }

    /// Reads `dice` as a fraction and takes its first digit in base `free_pegs`.
    #[inline]
    fn drop_ball(&mut self, dice: &mut u64) -> Option<usize> {
        let last = self.free_pegs.checked_sub(1)?;
        let product = u128::from(*dice) * self.free_pegs as u128;
        *dice = product as u64;
        let choice = (product >> u64::BITS) as usize % PEG_SLOTS;
        let cell = self.landings[choice];
        if cell < self.top_layer {
            self.landings[choice] = cell + self.layer;
        } else {
            // As a branch this keeps each choice from waiting for the one before.
            std::hint::cold_path();
            self.landings[choice] = self.landings[last % PEG_SLOTS];
            self.free_pegs = last;
        }
        Some(cell.into())
    }
}

#[cfg(test)]
mod tests {
    use pegline_rules::pegs::{Game, Win};
    use rand::SeedableRng;

    use super::*;

    /// The same dice, judged by the rules crate.
    fn by_the_rules(board: Params, games: usize, mut rng: Xoshiro256PlusPlus) -> Sample {
        let mut sample = Sample::new(board);
        for _ in 0..games {
            let (mut game, mut dropper, mut dice) = (Game::new(board), Dropper::new(board), 0);
            // A full board is found only when the next ball is asked for.
            while game.win().is_none() {
                if game.move_count().is_multiple_of(MOVES_A_DRAW) {
                    dice = rng.next_u64();
                }
                let Some(cell) = dropper.drop_ball(&mut dice) else { break };
                let landed = game.play(board.pegs().nth(cell % board.peg_count()).unwrap());
                assert_eq!(board.cell_index(landed.unwrap()), cell);
            }
            sample.record(game.move_count(), game.win().map(Win::row_kind));
        }
        sample
    }

    #[test]
    fn the_counters_agree_with_the_rules_on_every_board() {
        let rng = || Xoshiro256PlusPlus::seed_from_u64(7);
        let largest = (3..=8).map(|m| Params::shaped(8, 8, 8, m).unwrap());
        for board in Params::all().chain(largest).chain((0..100).map(|seed| Params::deal(8, seed)))
        {
            assert_eq!(play(board, 500, rng()), by_the_rules(board, 500, rng()), "{board:?}");
        }
    }
}
