//! The searches. They share one table, so each builds on what the others have proven.
//!
//! - `chain` looks for a win by threats alone.
//! - `prove` answers exactly whether one side can force a row by a given move.
//! - `endgame` answers the same, faster, when that move is near the end of a small board.
//! - `estimate` finds the best move by the evaluation, and often proves long wins on the way.
//! - `siege` looks for a long win where its proof seems smallest.
//! - `line` turns a proof into moves.
//!
//! Wins are dated by the number of the game's move that makes the row, so a date also tells who
//! wins, and does not change on its way up the tree.

mod chain;
mod endgame;
mod estimate;
mod line;
mod order;
mod prove;
mod root;
mod shortcuts;
mod siege;
mod table;
mod threads;
mod window;

use pegline_rules::pegs::Params;

use crate::board::{Board, Key, Spot};
use crate::eval::Evaluation;
use crate::eval::network::Accumulator;
pub(crate) use prove::Verdict;
pub(crate) use root::{Estimate, Style};
use table::Entry;
pub(crate) use table::{SavedEntry, Table, has_room_for};
pub(crate) use threads::SharedByThreads;

/// A search ran into a limit. Its [`Searcher`] is left in the middle of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// By colour and cell: how often a ball there has settled a position lately.
pub(crate) type History = [[i16; Spot::COUNT]; 2];

/// Nodes between looks at the clock.
const POLL_INTERVAL: u64 = 1024;

/// One thread's search.
pub(crate) struct Searcher<'a> {
    board: Board,
    /// See [`Searcher::try_fewer_lines`].
    outset: Option<usize>,
    evaluation: &'a Evaluation,
    accumulator: Option<Accumulator<'a>>,
    table: &'a Table,
    shared: Option<&'a SharedByThreads<'a>>,
    nodes: u64,
    node_limit: u64,
    next_poll: u64,
    /// The most threats in a chain that is looked for ahead of other moves, or at the horizon.
    chain_length: usize,
    pub(crate) history: History,
    /// By the number of balls: the move that last settled a position.
    killers: [Option<u8>; Params::MAX_CELLS + 1],
    /// For each colour, the line that last showed it could still win.
    prospects: [usize; 2],
}

impl<'a> Searcher<'a> {
    /// Longer chains are rare, and cost more than they find.
    pub(crate) const FULL_CHAIN: usize = 8;

    /// With more [left to search](Board::left_to_search), reaching the end of the game is hopeless.
    pub(crate) const SOLVABLE_CELLS: usize = 46;

    pub(crate) fn new(
        board: Board,
        evaluation: &'a Evaluation,
        table: &'a Table,
        node_limit: u64,
    ) -> Self {
        Self {
            outset: None,
            board,
            evaluation,
            accumulator: evaluation.correction.as_ref().map(Accumulator::new),
            table,
            shared: None,
            nodes: 0,
            node_limit,
            next_poll: 0,
            chain_length: Self::FULL_CHAIN,
            history: [[0; _]; _],
            killers: [None; _],
            prospects: [0; 2],
        }
    }

    pub(crate) fn beside_other_threads(self, shared: &'a SharedByThreads<'a>) -> Self {
        Self { shared: Some(shared), ..self }
    }

    /// Has the endgame first try for a win with only some of the attacker's lines, chosen as they
    /// stood after `outset` balls. That pays where a win is likely and hard to prove.
    pub(crate) fn try_fewer_lines(&mut self, outset: Option<usize>) {
        self.outset = outset;
    }

    /// The moves made so far, each of which visited a position.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `search` on the position after `peg`.
    #[inline(always)]
    fn after<T>(
        &mut self,
        peg: usize,
        search: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.count_node()?;
        self.board.play(peg);
        let found = search(self)?;
        self.board.undo();
        Ok(found)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.node_limit || self.shared.is_some_and(SharedByThreads::must_stop) {
            return Err(Stopped);
        }
        self.next_poll = self.node_limit.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }

    /// The move that `entry` recommends.
    fn hint(&self, key: Key, entry: Entry) -> Option<usize> {
        entry.peg.map(|peg| self.board.geometry().views.to_board(key, peg))
    }

    /// A move as the entry of `key` holds it.
    fn as_hint(&self, key: Key, peg: Option<usize>) -> Option<u8> {
        peg.map(|peg| self.board.geometry().views.to_entry(key, peg))
    }

    /// Writes down the move to try first, and the move by which the game is proven won.
    fn note(&self, key: Key, entry: &mut Entry, peg: Option<usize>, end: Option<usize>) {
        entry.note(self.board.count(), self.as_hint(key, peg), end);
    }

    /// Whether move number `end` is the mover's.
    fn is_movers(&self, end: usize) -> bool {
        (end ^ self.board.count()) & 1 == 1
    }
}
