//! Deepens the search until it proves a result. A win that it finds is the shortest.

use pegline_rules::pegs::{Game, Peg};

use super::guess;
use super::position::Position;
use super::search::{Best, Search};
use crate::score;
use crate::search::Stopped;
use crate::solution::finished;
use crate::{Analysis, ForcedWin, Limits, Solution, Value};

/// What is known so far of an open game's last position.
pub(crate) struct Solver {
    position: Position,
    best: Best,
    value: Value,
}

impl Solver {
    pub(crate) fn new(game: &Game, search: &mut Search) -> Self {
        let mut position = Position::of(game);
        let leanings = search.limits.leanings;
        let best = search.first_look(&mut position, &leanings);
        let mut solver = Self { position, best, value: Value::Unknown };
        solver.conclude(search);
        solver
    }

    /// Works until a proof or a limit.
    pub(crate) fn solve(game: &Game, search: &mut Search) -> Solution {
        let mut solver = Self::new(game, search);
        while solver.value == Value::Unknown && solver.deepen(search).is_ok() {}
        solver.solution(search.nodes)
    }

    /// A move with which the mover wins by move `end`, as they are known to. `None` at a limit.
    pub(crate) fn winning_move(game: &Game, end: usize, search: &mut Search) -> Option<Peg> {
        search.keeping(&mut Position::of(game), score::win_by(end), end).ok()?
    }

    fn deepen(&mut self, search: &mut Search) -> Result<(), Stopped> {
        let leanings = search.limits.leanings;
        self.best = search.deepen(&mut self.position, self.best, &leanings)?;
        self.conclude(search);
        Ok(())
    }

    fn conclude(&mut self, search: &mut Search) {
        let horizon = self.position.game.move_count() + self.best.depth;
        // The table may know of a later win, but not that it is the shortest.
        if let Some(end) = score::end(self.best.score).filter(|&end| end <= horizon) {
            self.value = Value::Win(self.trace(end, search));
        } else if self.best.depth >= self.position.empty_cells() {
            self.value = Value::Draw;
        }
    }

    /// A proof is too valuable to lose for want of a few nodes, so this heeds no limit.
    fn trace(&self, end: usize, search: &mut Search) -> ForcedWin {
        let (mut position, mover) = (self.position.clone(), self.position.game.to_move());
        let winner = if self.best.score > 0 { mover } else { mover.opponent() };
        let mut line = vec![self.best.peg];
        position.play(self.best.peg);
        search.must_finish = true;
        while !position.game.is_over() {
            let sign = if position.game.to_move() == winner { 1 } else { -1 };
            let peg = search.keeping(&mut position, sign * score::win_by(end), end).ok().flatten();
            line.push(position.play(peg.expect("best play keeps the value")).peg());
        }
        search.must_finish = false;
        ForcedWin { winner, line, shortest: true }
    }

    fn solution(&self, nodes: u64) -> Solution {
        let Best { peg, score, depth } = self.best;
        let (score, no_win_within) = match &self.value {
            Value::Win(win) => (score, win.plies() - 1),
            Value::Draw => (0, depth),
            Value::Unknown => (score.clamp(-score::BEST_ESTIMATE, score::BEST_ESTIMATE), depth),
        };
        let game = &self.position.game;
        let advantage = score::advantage_at(guess::unit(game.params()), score, game.to_move());
        Solution {
            value: self.value.clone(),
            best: Some(peg),
            no_win_within,
            advantage,
            depth,
            nodes,
        }
    }
}

/// Like [`analyse`](crate::analyse), for an open game. All moves are searched equally deep.
pub(crate) fn analyse(
    game: &Game,
    limits: &Limits,
    mut progress: impl FnMut(&Analysis),
) -> Analysis {
    let mut search = Search::new(limits);
    let branch = |peg| {
        let mut after = game.clone();
        after.play(peg).expect("the peg is free");
        (peg, finished(&after).map_or_else(|| Ok(Solver::new(&after, &mut search)), Err))
    };
    let mut branches = Vec::from_iter(game.distinct_moves().into_iter().map(branch));
    let mut is_stopped = false;
    loop {
        let after = branches.iter().map(|(peg, branch)| {
            (*peg, branch.as_ref().map_or_else(Solution::clone, |it| it.solution(search.nodes)))
        });
        let analysis = Analysis::of_moves(game, after.collect(), search.nodes);
        progress(&analysis);
        let open = branches.iter_mut().flat_map(|(_, branch)| branch);
        let mut open = open.filter(|solver| solver.value == Value::Unknown).peekable();
        if is_stopped || open.peek().is_none() {
            return analysis;
        }
        is_stopped = open.any(|solver| solver.deepen(&mut search).is_err());
    }
}
