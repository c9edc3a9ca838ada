//! Missed wins and blocks, which take no search to find.

use pegline_rules::pegs::{Cell, Game, Peg, Row, RowEffect, RowKind};

use crate::board::{Board, PegSet};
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

/// The first move on which a player could complete a row, or had to block it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowAtHand {
    /// Where the ball had to go.
    pub cell: Cell,
    /// Whether it went elsewhere.
    pub missed: bool,
    is_win: bool,
    kind: RowKind,
}

impl RowAtHand {
    /// Those of one game. A row that stays overlooked comes once for each player, and not at every move.
    pub fn all(game: &Game) -> Vec<Self> {
        let (mut so_far, mut moves) = (Game::new(game.params()), game.moves());
        let (mut met, mut found) = (Vec::new(), Vec::new());
        for Chance { move_number, pegs, .. } in chances(game) {
            for peg in moves.by_ref().take(move_number - 1 - so_far.move_count()) {
                so_far.play(peg).expect("it was played before");
            }
            let (mover, played) = (so_far.to_move(), game.balls()[move_number - 1]);
            let completes = |colour| so_far.rows_through(played, colour).next().is_some();
            let cells =
                || pegs.filter_map(|it| so_far.landing(game.params().peg_at_index(it)?).ok());
            let next = game.params().rules().to_move_after(move_number);
            let fresh = [mover, next].map(|colour| {
                let rows = cells().filter_map(|cell| {
                    Some((so_far.rows_through(cell, colour).map(Row::kind).min()?, cell))
                });
                let is_new = |&(_, cell): &(RowKind, Cell)| {
                    let key = (mover, colour, cell);
                    (!met.contains(&key)).then(|| met.push(key)).is_some()
                };
                let (kind, cell) = rows.filter(is_new).min()?;
                let is_win = colour == mover;
                // Whoever wins need not block.
                (is_win || !completes(mover)).then(|| Self {
                    cell,
                    missed: !completes(colour),
                    is_win,
                    kind,
                })
            });
            found.extend(fresh.into_iter().flatten().next());
        }
        found
    }
}

impl Misses {
    /// The misses of one game, at every move.
    pub fn of(game: &Game) -> Self {
        Self::count(chances(game).map(|it| (it.is_win, it.kind, it.missed)))
    }

    /// The same with [each row once](RowAtHand::all), as a rate of missing needs.
    pub fn once_a_row(game: &Game) -> Self {
        Self::count(RowAtHand::all(game).into_iter().map(|it| (it.is_win, it.kind, it.missed)))
    }

    fn count(chances: impl Iterator<Item = (bool, RowKind, bool)>) -> Self {
        let mut misses = Self::default();
        for (is_win, kind, missed) in chances {
            let tallies = if is_win { &mut misses.wins } else { &mut misses.blocks };
            tallies[kind.index()].missed += u64::from(missed);
            tallies[kind.index()].chances += 1;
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
    /// Among them are all those on which either side could complete a row.
    pegs: PegSet,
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
    let rules = game.params().rules();
    match rules.row_effect() {
        RowEffect::Wins if general::is_needed(game.params()) || !rules.alternate_after(0) => {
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
            let pegs = so_far.free_pegs().map(|it| game.params().peg_index(it)).collect();
            Some(Chance { move_number, peg, missed, pegs, is_win, kind })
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
            let pegs = board.threats(mover, 0) | board.threats(mover.opponent(), 0);
            Some(Chance {
                move_number,
                peg: board.peg(peg),
                missed,
                pegs,
                is_win: colour == mover,
                kind,
            })
        });
        if Some(move_number) != winning_move {
            board.play(played);
        }
        chance
    })
}
