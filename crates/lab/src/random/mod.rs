//! Random games of which only the end is wanted, by the million.
//!
//! A plain loop spends its time on the lines through each new ball, and on mispredicting how many
//! there are. Both referees here do the same work for every ball, with no branch.

mod counters;
mod tracks;

use pegline_rules::pegs::{Params, RowKind};
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use self::counters::Counters;
use self::tracks::Tracks;
use crate::Sample;

/// Room for any cell's index. As a power of two it makes bounds checks unnecessary.
const CELL_SLOTS: usize = 512;
/// The same for pegs.
const PEG_SLOTS: usize = 64;

/// Notices when one player's balls make a row.
trait Referee {
    /// What it keeps of one player's balls.
    type Side;

    fn empty_side(&self) -> Self::Side;

    /// Adds a ball, and says whether it completes a row.
    fn place(&self, side: &mut Self::Side, cell: usize) -> bool;

    /// The easiest kind of row that the ball in `cell` has just completed.
    fn row_kind(&self, side: &Self::Side, cell: usize) -> RowKind;
}

/// Plays with the referee that is fastest on the board.
pub(crate) fn play(board: Params, games: usize, rng: Xoshiro256PlusPlus) -> Sample {
    match counters::words_needed(board) {
        ..=4 => play_with(&Counters::<4>::new(board), board, games, rng),
        5..=8 => play_with(&Counters::<8>::new(board), board, games, rng),
        9..=12 => play_with(&Counters::<12>::new(board), board, games, rng),
        13..=16 => play_with(&Counters::<16>::new(board), board, games, rng),
        17..=32 => play_with(&Counters::<32>::new(board), board, games, rng),
        _ => play_with(&Tracks::new(board), board, games, rng),
    }
}

fn play_with(
    referee: &impl Referee,
    board: Params,
    games: usize,
    mut rng: Xoshiro256PlusPlus,
) -> Sample {
    let mut sample = Sample::new(board);
    for _ in 0..games {
        let (length, row) = play_one(referee, Dropper::new(board), &mut rng);
        sample.record(length, row);
    }
    sample
}

/// The game's length and its winning row.
#[inline]
fn play_one(
    referee: &impl Referee,
    mut dropper: Dropper,
    rng: &mut impl Rng,
) -> (usize, Option<RowKind>) {
    let (mut black, mut white) = (referee.empty_side(), referee.empty_side());
    let mut length = 0;
    // One move, written out for each colour so that both sides can stay in registers.
    macro_rules! turn {
        ($side:ident, $dice:ident) => {
            let Some(cell) = dropper.drop_ball(&mut $dice) else { return (length, None) };
            length += 1;
            if referee.place(&mut $side, cell) {
                return (length, Some(referee.row_kind(&$side, cell)));
            }
        };
    }
    loop {
        // Four choices among at most 49 pegs use 23 of the 64 bits, which leaves no bias to see.
        let mut dice = rng.next_u64();
        turn!(black, dice);
        turn!(white, dice);
        turn!(black, dice);
        turn!(white, dice);
    }
}

/// Chooses among the free pegs.
struct Dropper {
    /// The lowest empty cell of each free peg, in no order.
    landings: [u16; PEG_SLOTS],
    free_pegs: usize,
    layer: u16,
    top_layer: u16,
}

impl Dropper {
    #[inline]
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
        Some(usize::from(cell) % CELL_SLOTS)
    }
}

/// A table with an entry a cell, built on the heap.
fn by_cell<T: Clone>(entry: T) -> Box<[T; CELL_SLOTS]> {
    vec![entry; CELL_SLOTS].try_into().ok().expect("the vector has the array's length")
}

#[cfg(test)]
mod tests {
    use pegline_rules::pegs::Game;
    use rand::SeedableRng;

    use super::*;

    /// The same dice, judged by the rules crate.
    fn by_the_rules(board: Params, games: usize, mut rng: Xoshiro256PlusPlus) -> Sample {
        let mut sample = Sample::new(board);
        for _ in 0..games {
            let (mut game, mut dropper, mut dice) = (Game::new(board), Dropper::new(board), 0);
            // A full board is found only when the next ball is asked for.
            while game.win().is_none() {
                if game.move_count().is_multiple_of(4) {
                    dice = rng.next_u64();
                }
                let Some(cell) = dropper.drop_ball(&mut dice) else { break };
                let landed = game.play(board.peg_at_index(cell % board.peg_count()).unwrap());
                assert_eq!(board.cell_index(landed.unwrap()), cell);
            }
            sample.record(game.move_count(), game.win().map(|win| win.rows()[0].kind()));
        }
        sample
    }

    #[test]
    fn both_referees_agree_with_the_rules_on_every_board() {
        let rng = || Xoshiro256PlusPlus::seed_from_u64(7);
        for board in Params::all() {
            let expected = by_the_rules(board, 2000, rng());
            assert_eq!(play(board, 2000, rng()), expected, "{board}");
            assert_eq!(play_with(&Tracks::new(board), board, 2000, rng()), expected, "{board}");
        }
    }
}
