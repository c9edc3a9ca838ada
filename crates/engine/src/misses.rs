//! Missed wins and blocks, which take no search to find.

use pegline_rules::pegs::{Game, Peg, RowEffect, RowKind};

use crate::board::Board;
use crate::{Mistake, general};

/// How often something was missed, out of how often it could have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The chances that were not taken.
    pub missed: u64,
    /// All the chances.
    pub chances: u64,
}

impl Tally {
    fn total(tallies: [Self; 3]) -> Self {
        let sum = |count: fn(Self) -> u64| tallies.map(count).iter().sum();
        Self { missed: sum(|tally| tally.missed), chances: sum(|tally| tally.chances) }
    }
}

/// The wins and blocks that both players missed, up to the winning move, by [`RowKind::index`].
///
/// A move is one chance at most, and counts under the easiest kind of row that was at hand.
/// There are none unless a row wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Misses {
    /// Moves on which the player could complete a row.
    pub wins: [Tally; 3],
    /// Other moves on which the opponent threatened to. Blocking any one such row counts.
    pub blocks: [Tally; 3],
}

impl Misses {
    /// The misses of one game.
    pub fn of(game: &Game) -> Self {
        let mut misses = Self::default();
        for chance in chances(game) {
            let tallies = if chance.is_win { &mut misses.wins } else { &mut misses.blocks };
            let tally = &mut tallies[chance.kind.index()];
            tally.missed += u64::from(chance.missed);
            tally.chances += 1;
        }
        misses
    }

    /// The wins, over all kinds of row.
    pub fn all_wins(&self) -> Tally {
        Tally::total(self.wins)
    }

    /// The blocks, over all kinds of row.
    pub fn all_blocks(&self) -> Tally {
        Tally::total(self.blocks)
    }
}

/// A move on which a row could be completed or had to be blocked.
pub(crate) struct Chance {
    pub(crate) move_number: usize,
    pub(crate) peg: Peg,
    pub(crate) missed: bool,
    is_win: bool,
    kind: RowKind,
}

impl Chance {
    /// What it is to miss this chance.
    pub(crate) fn mistake(&self) -> Mistake {
        if self.is_win { Mistake::MissedWin } else { Mistake::MissedBlock }
    }
}

pub(crate) fn chances(game: &Game) -> Box<dyn Iterator<Item = Chance> + '_> {
    match game.params().rules().row_effect() {
        RowEffect::Wins if general::is_needed(game.params()) => {
            Box::new(chances_by_the_rules(game))
        }
        RowEffect::Wins => Box::new(plain_chances(game)),
        _ => Box::new(std::iter::empty()),
    }
}

fn chances_by_the_rules(game: &Game) -> impl Iterator<Item = Chance> {
    let mut so_far = Game::new(game.params());
    (1..).zip(game.moves().take(game.length())).filter_map(move |(move_number, played)| {
        // With a second ball to come, a block can wait.
        let next = game.params().rules().to_move_after(move_number);
        let chance = [so_far.to_move(), next].into_iter().find_map(|colour| {
            let rows = |peg| {
                so_far.landing(peg).into_iter().flat_map(|it| so_far.rows_through(it, colour))
            };
            let at_hand =
                so_far.free_pegs().flat_map(|peg| rows(peg).map(move |it| (it.kind(), peg)));
            let (kind, peg) = at_hand.min()?;
            let (missed, is_win) = (rows(played).next().is_none(), colour == so_far.to_move());
            Some(Chance { move_number, peg, missed, is_win, kind })
        });
        so_far.play(played).expect("it was played before");
        chance
    })
}

fn plain_chances(game: &Game) -> impl Iterator<Item = Chance> {
    let winning_move = game.win().map(|win| win.move_number());
    let mut board = Board::empty(game.params());
    let moves = game.moves().take(winning_move.unwrap_or(usize::MAX));
    (1..).zip(moves).filter_map(move |(move_number, played)| {
        let (mover, played) = (board.mover(), board.params().peg_index(played));
        let chance = [mover, mover.opponent()].into_iter().find_map(|colour| {
            let (kind, peg) = board.plainest_row(colour)?;
            let missed = !board.threats(colour, 0).contains(played);
            Some(Chance { move_number, peg: board.peg(peg), missed, is_win: colour == mover, kind })
        });
        if Some(move_number) != winning_move {
            board.play(played);
        }
        chance
    })
}
