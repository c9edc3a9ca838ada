//! A search that can be saved and taken up again, and that ends in a winning strategy.

mod checkpoint;

use std::io::{self, Read, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pegline_proof::Strategy;
use pegline_rules::pegs::{Game, Peg};

use super::workshop::Workshop;
use super::{Solver, opening};
use crate::board::Board;
use crate::search::{Searcher, Table};
use crate::solution::finished;
use crate::{Limits, Solution, general};
pub use checkpoint::ResumeError;

/// Solves a position, and then writes out how the winner answers every defence.
///
/// One thread may [`run`](Prover::run) it while another [`write`](Prover::write)s checkpoints.
///
/// ```
/// use pegline_engine::{Limits, Prover};
/// use pegline_rules::pegs::{Game, Params};
///
/// let prover = Prover::new(Game::new(Params::new(3, 3)?), Limits::nodes(1_000_000));
/// prover.run()?;
/// let mut file = Vec::new();
/// prover.write(&mut file)?;
/// assert_eq!(pegline_proof::verify(&file[..])?.plies(), Some(9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Prover {
    start: Game,
    limits: Limits,
    table: Table,
    /// Begun once the winner is known.
    strategy: Mutex<Option<Strategy>>,
}

impl Prover {
    /// Has searched nothing yet.
    pub fn new(start: Game, limits: Limits) -> Self {
        let table_bytes = if general::is_needed(start.params()) { 0 } else { limits.table_bytes };
        Self { start, table: Table::new(table_bytes), limits, strategy: Mutex::new(None) }
    }

    /// Goes on from what [`Prover::write`] wrote about the same position, with a table of any size.
    pub fn resume(start: Game, limits: Limits, file: impl Read) -> Result<Self, ResumeError> {
        let prover = Self::new(start, limits);
        *prover.strategy() = checkpoint::read(file, &prover.start, &prover.table)?;
        Ok(prover)
    }

    /// Works until the strategy is complete, a draw is proven or a limit is met.
    ///
    /// # Errors
    /// If the strategy grows past its limit, or the rules refute it.
    pub fn run(&self) -> Result<Solution, pegline_proof::Flaw> {
        let (table, limits) = (&self.table, &self.limits);
        if let Some(solution) = finished(&self.start) {
            self.begin_strategy(&solution)?;
            return Ok(solution);
        }
        if general::is_needed(self.start.params()) {
            return self.run_under_house_rules();
        }
        if opening::is_under_way(&self.start) {
            return self.run_from_an_opening();
        }
        let mut solver = Solver::new(&self.start, limits, table);
        (solver.wants_shortest, solver.may_besiege) = (false, true);
        solver.work(table, limits.nodes);
        solver.wants_shortest = limits.wants_shortest;
        solver.work(table, limits.nodes.min(shortened_by(solver.workshop.nodes)));

        self.begin_strategy(&solver.solution())?;
        if let Some(end) = solver.findings.end {
            self.answer_all(|game| self.winning_move(&mut solver.workshop, game, end))?;
        }
        Ok(solver.solution())
    }

    /// Whether the strategy answers every defence.
    pub fn is_complete(&self) -> bool {
        self.strategy().as_ref().is_some_and(|strategy| strategy.question().is_none())
    }

    /// The positions that the strategy has a move for so far.
    pub fn positions(&self) -> usize {
        self.strategy().as_ref().map_or(0, |strategy| strategy.answers().len())
    }

    /// Writes the proof if it is complete, and otherwise a checkpoint.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        if !self.is_complete() {
            checkpoint::write(&mut out, &self.start, &self.table)?;
        }
        self.strategy().iter().try_for_each(|strategy| strategy.write(&mut out))
    }

    /// Only the strategy is kept in a checkpoint, and not the search.
    fn run_under_house_rules(&self) -> Result<Solution, pegline_proof::Flaw> {
        let mut search = general::Search::new(&self.limits);
        let solution = general::Solver::solve(&self.start, &mut search);
        self.begin_strategy(&solution)?;
        if let Some(end) = end_of(&self.start, &solution) {
            self.answer_all(|game| general::Solver::winning_move(game, end, &mut search))?;
        }
        Ok(Solution { nodes: search.nodes, ..solution })
    }

    fn run_from_an_opening(&self) -> Result<Solution, pegline_proof::Flaw> {
        let mut workshop = Workshop::new(&self.limits, self.start.move_count());
        let solve = |workshop: &mut Workshop, game: &Game, until: u64, wants_shortest: bool| {
            let limits = Limits { wants_shortest, ..workshop.limits_until(until) };
            let solution = opening::solve(game, &limits, &self.table);
            workshop.nodes += solution.nodes;
            solution
        };
        let first = solve(&mut workshop, &self.start, u64::MAX, false);
        let until = shortened_by(first.nodes);
        let shorter = solve(&mut workshop, &self.start, until, self.limits.wants_shortest);
        let solution = if shorter.win().is_some() { shorter } else { first };

        self.begin_strategy(&solution)?;
        if let Some(mut end) = end_of(&self.start, &solution) {
            self.answer_all(|game| {
                if !opening::is_under_way(game) {
                    return self.winning_move(&mut workshop, game, end);
                }
                let found = solve(&mut workshop, game, u64::MAX, false);
                end = end.max(end_of(game, &found)?);
                found.best
            })?;
        }
        Ok(Solution { nodes: workshop.nodes, ..solution })
    }

    /// Until the strategy is complete, or `choose` meets a limit.
    fn answer_all(
        &self,
        mut choose: impl FnMut(&Game) -> Option<Peg>,
    ) -> Result<(), pegline_proof::Flaw> {
        let question = || self.strategy().as_ref()?.question().cloned();
        while let Some(peg) = question().and_then(|game| choose(&game)) {
            self.strategy().iter_mut().try_for_each(|strategy| strategy.answer(peg))?;
        }
        Ok(())
    }

    fn strategy(&self) -> MutexGuard<'_, Option<Strategy>> {
        self.strategy.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn begin_strategy(&self, solution: &Solution) -> Result<(), pegline_proof::Flaw> {
        if let (unbegun @ None, Some(win)) = (&mut *self.strategy(), solution.win()) {
            *unbegun = Some(Strategy::new(self.start.clone(), win.winner)?);
        }
        Ok(())
    }

    fn winning_move(&self, workshop: &mut Workshop, game: &Game, end: usize) -> Option<Peg> {
        let board = &Board::of(game);
        let search = |searcher: &mut Searcher| searcher.plainest_win(end);
        // Nearly every answer is in the table, and not worth starting threads for.
        let [soon, at_last] = [workshop.nodes + Workshop::NODES_A_THREAD, u64::MAX];
        let found = [soon, at_last].into_iter().find_map(|until| {
            let may_go_on = workshop.nodes < self.limits.nodes && !workshop.must_stop();
            may_go_on
                .then(|| workshop.run(board, &self.table, until.min(self.limits.nodes), search))?
        });
        found.map(|peg| board.peg(peg))
    }
}

/// A shorter win has a smaller strategy, so one that took `nodes` is worth a search up to this many.
fn shortened_by(nodes: u64) -> u64 {
    nodes * 5 / 4 + 2_000_000
}

/// The move by which a proven win ends the game.
fn end_of(game: &Game, solution: &Solution) -> Option<usize> {
    solution.win().map(|win| game.move_count() + win.plies())
}
