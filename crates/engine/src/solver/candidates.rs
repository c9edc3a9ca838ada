//! The value of every move. Each has a solver of its own, and they share one table.

use pegline_rules::pegs::{Game, Peg};

use super::{Solver, opening};
use crate::search::Table;
use crate::solution::finished;
use crate::{Analysis, Candidate, Limits, Solution, Value, general};

/// Enough for a first opinion of a move, and few enough to have one of every move at once.
const FIRST_NODES: u64 = 500;

/// Finds out as much about each move in the last position of `game` as `limits` allow.
///
/// `progress` is called at once, and then whenever every open move has been searched half as much
/// again. Moves that are mirror images of each other get the same value.
pub fn analyse(game: &Game, limits: &Limits, mut progress: impl FnMut(&Analysis)) -> Analysis {
    if let Some(solution) = finished(game) {
        return Analysis { solution, candidates: Vec::new() };
    }
    if general::is_needed(game.params()) {
        return general::analyse(game, limits, progress);
    }
    let table = Table::new(limits.table_bytes);
    if opening::is_under_way(game) {
        return opening::analyse(game, limits, &table, progress);
    }
    let mut analyst = Analyst::new(game, limits, &table);
    let mut allowance = FIRST_NODES;
    loop {
        let analysis = analyst.analysis();
        progress(&analysis);
        if !analyst.search_round(&table, allowance) {
            return analysis;
        }
        allowance = allowance.saturating_add(allowance / 2);
    }
}

struct Analyst<'a> {
    game: &'a Game,
    limits: &'a Limits,
    /// Finds a win as soon as `solve` would, without waiting for the moves that do not lead to it.
    whole: Solver<'a>,
    branches: Vec<Branch<'a>>,
}

/// A move that stands for its mirror images too.
struct Branch<'a> {
    peg: Peg,
    /// `Err` if the move ends the game.
    solver: Result<Solver<'a>, Solution>,
}

impl<'a> Analyst<'a> {
    fn new(game: &'a Game, limits: &'a Limits, table: &Table) -> Self {
        let symmetries = game.symmetries();
        let leads = |peg: &Peg| symmetries.iter().all(|it| it.image(*peg) >= *peg);
        let branch = |peg| {
            let mut after = game.clone();
            after.play(peg).expect("the peg is free");
            let solver =
                finished(&after).map_or_else(|| Ok(Solver::new(&after, limits, table)), Err);
            Branch { peg, solver }
        };
        let branches = game.free_pegs().filter(leads).map(branch).collect();
        Self { game, limits, whole: Solver::new(game, limits, table), branches }
    }

    fn nodes(&self) -> u64 {
        let solvers = self.branches.iter().flat_map(|branch| &branch.solver);
        solvers.chain([&self.whole]).map(|solver| solver.workshop.nodes).sum()
    }

    /// Gives each open move `allowance` more nodes, and the whole position a share of them all.
    /// Says whether there was anything left to do.
    fn search_round(&mut self, table: &Table, allowance: u64) -> bool {
        let left = self.limits.nodes.saturating_sub(self.nodes());
        let moves = self.branches.iter_mut().flat_map(|branch| &mut branch.solver);
        let mut turns: Vec<_> = moves.map(|solver| (solver, 1)).collect();
        turns.push((&mut self.whole, 1 + turns.len() as u64 / 4));
        turns.retain(|(solver, _)| solver.may_go_on(u64::MAX));
        // Making a known win shorter must not starve the moves that are still unknown.
        let weight =
            |solver: &Solver, shares| if solver.findings.has_line() { shares } else { 8 * shares };
        let total: u64 = turns.iter().map(|(solver, shares)| weight(solver, *shares)).sum();
        let round = left.min(allowance.saturating_mul(turns.len() as u64));
        for (solver, shares) in turns {
            let more = (round / total * weight(solver, shares)).max(1);
            solver.work(table, solver.workshop.nodes.saturating_add(more));
        }
        self.pass_wins_up();
        round > 0
    }

    fn pass_wins_up(&mut self) {
        let (params, mover) = (self.game.params(), self.game.to_move());
        for Candidate { value, .. } in self.branches.iter().map(Branch::candidate) {
            if let Value::Win(win) = value
                && win.winner == mover
            {
                self.whole
                    .findings
                    .learn_line(win.line.iter().map(|&peg| params.peg_index(peg)).collect());
            }
        }
    }

    fn analysis(&self) -> Analysis {
        let mut solution = self.whole.findings.solution(self.nodes());
        let proven = solution.best.filter(|_| solution.value != Value::Unknown).map(|peg| {
            Candidate { peg, value: solution.value.clone(), advantage: solution.advantage }
        });
        let leaders = proven.into_iter().chain(self.branches.iter().map(Branch::candidate));
        let mut candidates = Candidate::with_images(leaders, &self.game.symmetries());
        let (mover, is_proven) = (self.game.to_move(), solution.value != Value::Unknown);
        if is_proven {
            candidates.iter_mut().for_each(|it| it.temper(solution.advantage, mover));
        }
        candidates[usize::from(is_proven)..].sort_by(|a, b| b.compare(a, mover));
        if candidates[0].value == Value::Unknown {
            solution.advantage = candidates[0].advantage;
        }
        solution.best = Some(candidates[0].peg);
        Analysis { solution, candidates }
    }
}

impl Branch<'_> {
    fn candidate(&self) -> Candidate {
        Candidate::after(
            self.peg,
            self.solver.as_ref().map_or_else(Solution::clone, Solver::solution),
        )
    }
}
