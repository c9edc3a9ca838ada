//! Shares the time among the searches, since there is no telling which will succeed.

mod candidates;
mod findings;
mod opening;
mod prover;
mod workshop;

use pegline_rules::pegs::Game;

use crate::board::Board;
use crate::eval::Evaluation;
use crate::score::Score;
use crate::search::{History, Searcher, Stopped, Style, Table};
use crate::solution::finished;
use crate::{Limits, Solution, general};
pub use candidates::analyse;
use findings::Findings;
pub use prover::{Prover, ResumeError};
use workshop::Workshop;

/// Most positions are solved within these, and never pay for the pages of a large table.
const QUICK_NODES: u64 = 400_000;
const QUICK_TABLE_BYTES: usize = 1 << 20;
/// With no more left to search than this, searching to the end is the best use of the time.
const LIKELY_SOLVABLE_CELLS: usize = 40;
/// The other searches find a short win sooner, and with a smaller strategy.
const SIEGE_FROM_NODES: u64 = 400_000;
/// With a smaller lead, there is likely no win to find.
const SIEGE_FROM_LEAD: Score = 1000;

/// Finds out as much about the last position of `game` as `limits` allow.
///
/// A game that is already won is a win in no moves, and a full board is a draw.
pub fn solve(game: &Game, limits: &Limits) -> Solution {
    finished(game).unwrap_or_else(|| {
        if general::is_needed(game.params()) {
            return general::Solver::solve(game, &mut general::Search::new(limits));
        }
        if opening::is_under_way(game) {
            return opening::solve(game, limits, &Table::new(limits.table_bytes));
        }
        let quick_table = Table::new(limits.table_bytes.min(QUICK_TABLE_BYTES));
        let mut solver = Solver::new(game, limits, &quick_table);
        if limits.table_bytes > QUICK_TABLE_BYTES {
            solver.work(&quick_table, limits.nodes.min(QUICK_NODES));
            drop(quick_table);
            if solver.may_go_on(limits.nodes) {
                solver.work(&Table::new(limits.table_bytes), limits.nodes);
            }
        } else {
            solver.work(&quick_table, limits.nodes);
        }
        solver.solution()
    })
}

/// Like [`solve`], with a table that other positions of the same board have used.
pub(crate) fn solve_with(game: &Game, limits: &Limits, table: &Table) -> Solution {
    if general::is_needed(game.params()) {
        return solve(game, limits);
    }
    if opening::is_under_way(game) {
        return opening::solve(game, limits, table);
    }
    finished(game).unwrap_or_else(|| {
        let mut solver = Solver::new(game, limits, table);
        solver.work(table, limits.nodes);
        solver.solution()
    })
}

#[derive(Clone, Copy, Debug)]
enum Task {
    /// Rule out a win on each move in turn, which finds short wins and proves them shortest.
    Climb,
    /// Search by the evaluation, which finds the best move and long wins.
    Deepen,
    /// Search to the end of the game, which alone proves a draw.
    Settle,
    /// Look for a win quicker than the one that is known.
    Shorten,
    /// Look for a win by the side that leads, however long it is.
    Besiege,
}

impl Task {
    const ALL: [Self; 5] = [Self::Climb, Self::Deepen, Self::Settle, Self::Shorten, Self::Besiege];
}

struct Solver<'a> {
    findings: Findings,
    workshop: Workshop<'a>,
    wants_shortest: bool,
    /// Whether finding a win matters more than ruling out the quick ones.
    may_besiege: bool,
    /// What Deepen has learned of the order of moves.
    history: Box<History>,
    /// The tasks still to come in this round, the next last, and the nodes that each has left.
    round: Vec<(Task, u64)>,
}

impl<'a> Solver<'a> {
    fn new(game: &Game, limits: &'a Limits, table: &Table) -> Self {
        let workshop = Workshop::new(limits, game.move_count());
        let board = Board::of(game);
        let evaluation = Evaluation::learned(game.params());
        let guess = Searcher::new(board.clone(), &evaluation, table, 0).first_guess();
        Self {
            findings: Findings::new(board, guess),
            workshop,
            wants_shortest: limits.wants_shortest,
            may_besiege: false,
            history: Box::new([[0; _]; _]),
            round: Vec::new(),
        }
    }

    fn solution(&self) -> Solution {
        self.findings.solution(self.workshop.nodes)
    }

    fn may_go_on(&self, until: u64) -> bool {
        let is_content = self.findings.has_line() && !self.wants_shortest;
        !(is_content || self.findings.is_final() || self.workshop.must_stop())
            && self.workshop.nodes < until
    }

    /// Gives the tasks ever longer turns. One that is cut off resumes from the table.
    fn work(&mut self, table: &Table, until: u64) {
        while self.may_go_on(until) {
            let Some((task, nodes)) = self.round.pop() else {
                let share = (self.workshop.nodes / 32).clamp(250, 50_000_000);
                self.round =
                    Task::ALL.iter().rev().map(|&it| (it, share * self.shares(it))).collect();
                // With few nodes, a move must come first.
                let wants_move = self.workshop.limits.wants_move;
                self.round.sort_by_key(|&(task, _)| wants_move && matches!(task, Task::Deepen));
                continue;
            };
            let turn_ends = self.workshop.nodes + nodes;
            let stop = until.min(turn_ends);
            while self.may_go_on(stop) && self.step(task, table, stop).is_some() {}
            // Short calls must not keep giving the first task its turn.
            if (until..turn_ends).contains(&self.workshop.nodes) {
                self.round.push((task, turn_ends - self.workshop.nodes));
            }
        }
    }

    fn shares(&self, task: Task) -> u64 {
        let left = self.findings.board.left_to_search();
        let seeks_move = self.workshop.limits.wants_move && self.findings.end.is_none();
        match task {
            Task::Besiege if self.may_besiege && left > Searcher::SOLVABLE_CELLS => 60,
            Task::Besiege => 0,
            Task::Deepen if seeks_move => 32,
            Task::Settle if seeks_move && left <= LIKELY_SOLVABLE_CELLS => 12,
            Task::Settle if left > Searcher::SOLVABLE_CELLS => 0,
            Task::Settle if left <= LIKELY_SOLVABLE_CELLS => 48,
            Task::Shorten if left <= LIKELY_SOLVABLE_CELLS => 4,
            Task::Settle | Task::Shorten => 1,
            Task::Climb | Task::Deepen => 2,
        }
    }

    /// Runs one search of `task`. Gives `None` if it was cut off or has nothing to do.
    fn step(&mut self, task: Task, table: &Table, until: u64) -> Option<()> {
        let end = self.findings.end;
        match (task, end) {
            (Task::Climb, _) => self.prove(self.findings.earliest()?, table, until),
            (Task::Shorten, Some(end)) => self.prove(end - 2, table, until),
            (Task::Settle, None) => self.prove(self.findings.last_open_move()?, table, until),
            (Task::Deepen, None) => self.deepen(table, until),
            (Task::Besiege, None) => self.besiege(table, until),
            _ => None,
        }?;
        if self.findings.end != end || self.findings.is_final() {
            self.trace_win(table);
        }
        Some(())
    }

    fn prove(&mut self, deadline: usize, table: &Table, until: u64) -> Option<()> {
        let board = &self.findings.board;
        let expects_no_win = self.findings.earliest() == Some(deadline);
        let verdict = self.workshop.run(board, table, until, |searcher| {
            if expects_no_win {
                searcher.try_fewer_lines(None);
            }
            searcher.verdict(deadline)
        })?;
        self.findings.learn_verdict(deadline, verdict);
        Some(())
    }

    fn deepen(&mut self, table: &Table, until: u64) -> Option<()> {
        let Findings { ref board, estimate, .. } = self.findings;
        if estimate.depth >= board.empty_cells().min(Style::BEST.depth) {
            return None;
        }
        let leanings = &self.workshop.limits.leanings;
        let (deeper, history) = self.workshop.run(board, table, until, |searcher| {
            let mut deeper = estimate;
            searcher.history = *self.history;
            // What a search found before it was cut off is worth keeping.
            let (Ok(()) | Err(Stopped)) = searcher.deepen(&mut deeper, leanings);
            Ok((deeper, searcher.history))
        })?;
        *self.history = history;
        self.findings.learn_estimate(deeper);
        Some(())
    }

    fn besiege(&mut self, table: &Table, until: u64) -> Option<()> {
        let Findings { ref board, estimate, .. } = self.findings;
        if self.workshop.nodes < SIEGE_FROM_NODES || estimate.score.abs() < SIEGE_FROM_LEAD {
            return None;
        }
        let leader = if estimate.score > 0 { board.mover() } else { board.mover().opponent() };
        let end = self.workshop.run(board, table, until, |searcher| searcher.besiege(leader))??;
        self.findings.learn_win(end);
        Some(())
    }

    /// Writes out the line of a win that was just proven, while the table still holds the proof.
    fn trace_win(&mut self, table: &Table) {
        let Self { findings, workshop, .. } = self;
        // A proof is too valuable to lose for want of a few nodes.
        let until = workshop.limits.nodes.saturating_add(workshop.limits.nodes / 8 + 2_000);
        while let Some(end) = findings.end {
            let is_shortest = findings.is_final();
            let line = workshop.run(&findings.board, table, until, |searcher| {
                if is_shortest { searcher.shortest_line(end) } else { searcher.winning_line(end) }
            });
            let Some(line) = line else { return };
            findings.learn_line(line);
            // The line may itself show that the win is the shortest.
            if is_shortest || !findings.is_final() {
                return;
            }
        }
    }
}
