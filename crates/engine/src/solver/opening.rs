//! Solves a position in which a turn of two balls is still to come. The searches count on turns that
//! alternate, so they start from each way in which the opening can end, and minimax does the rest.

use pegline_rules::pegs::{Game, Peg};

use super::solve_with;
use super::workshop::Workshop;
use crate::search::Table;
use crate::{Analysis, Limits, Solution, Value};

/// For each end of the opening. They double from round to round.
const FIRST_NODES: u64 = 250;

/// Whether the last position of `game` is such a one.
pub(super) fn is_under_way(game: &Game) -> bool {
    !game.is_over() && !game.params().rules().alternate_after(game.move_count())
}

pub(super) fn solve(game: &Game, limits: &Limits, table: &Table) -> Solution {
    let mut effort = Effort::new(game, limits, table);
    let mut tree = Node::grown(&mut game.clone(), &mut effort);
    while effort.is_called_for(&tree.solution) {
        tree.search(&mut game.clone(), &mut effort);
        effort.each = effort.each.saturating_mul(2);
    }
    tree.solution
}

/// Goes on until every move has its value, and not only the best.
pub(super) fn analyse(
    game: &Game,
    limits: &Limits,
    table: &Table,
    mut progress: impl FnMut(&Analysis),
) -> Analysis {
    let mut effort = Effort::new(game, limits, table);
    let mut tree = Node::grown(&mut game.clone(), &mut effort);
    loop {
        let analysis = tree.analysis(game, effort.workshop.nodes);
        progress(&analysis);
        if !tree.branches.iter().any(|(_, next)| effort.is_called_for(&next.solution)) {
            return analysis;
        }
        tree.search(&mut game.clone(), &mut effort);
        effort.each = effort.each.saturating_mul(2);
    }
}

struct Node {
    solution: Solution,
    /// One for each distinct move, and none where the opening has ended.
    branches: Vec<(Peg, Node)>,
}

impl Node {
    fn grown(game: &mut Game, effort: &mut Effort) -> Self {
        let mut node = Self { solution: Solution::UNSEARCHED, branches: Vec::new() };
        if is_under_way(game) {
            for peg in game.distinct_moves() {
                node.branches.push((peg, after(game, peg, |game| Self::grown(game, effort))));
            }
            node.solution = node.analysis(game, 0).solution;
        } else if !effort.workshop.must_stop() {
            node.solution = effort.solve(game, 0);
        }
        node
    }

    fn search(&mut self, game: &mut Game, effort: &mut Effort) {
        if self.branches.is_empty() {
            let found = effort.solve(game, effort.each);
            // A search that was cut short may know less than the last.
            let is_whole = self.solution.value == Value::Unknown && !effort.is_spent();
            if is_whole || found.value != Value::Unknown {
                self.solution = found;
            }
            return;
        }
        for (peg, next) in &mut self.branches {
            if effort.is_called_for(&next.solution) {
                after(game, *peg, |game| next.search(game, effort));
            }
        }
        self.solution = self.analysis(game, effort.workshop.nodes).solution;
    }

    fn analysis(&self, game: &Game, nodes: u64) -> Analysis {
        let after = self.branches.iter().map(|(peg, next)| (*peg, next.solution.clone()));
        Analysis::of_moves(game, after.collect(), nodes)
    }
}

fn after<T>(game: &mut Game, peg: Peg, look: impl FnOnce(&mut Game) -> T) -> T {
    game.play(peg).expect("the peg is free");
    let found = look(game);
    game.undo();
    found
}

struct Effort<'a> {
    workshop: Workshop<'a>,
    table: &'a Table,
    /// For each end of the opening, in this round.
    each: u64,
}

impl<'a> Effort<'a> {
    fn new(game: &Game, limits: &'a Limits, table: &'a Table) -> Self {
        Self { workshop: Workshop::new(limits, game.move_count()), table, each: FIRST_NODES }
    }

    fn is_called_for(&self, solution: &Solution) -> bool {
        let is_open = match &solution.value {
            Value::Unknown => true,
            Value::Win(win) => self.workshop.limits.wants_shortest && !win.shortest,
            Value::Draw => false,
        };
        is_open && !self.is_spent()
    }

    fn is_spent(&self) -> bool {
        self.workshop.nodes >= self.workshop.limits.nodes || self.workshop.must_stop()
    }

    fn solve(&mut self, game: &Game, nodes: u64) -> Solution {
        let limits = self.workshop.limits_until(self.workshop.nodes.saturating_add(nodes));
        let solution = solve_with(game, &limits, self.table);
        self.workshop.nodes += solution.nodes;
        solution
    }
}
