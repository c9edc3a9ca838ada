//! Finds where a game was decided.
//!
//! The positions are solved from the last to the first with one table, so that what is proven
//! about the end carries back towards the start.

mod annotation;

use pegline_rules::pegs::Game;

use crate::search::Table;
use crate::solver::solve_with;
use crate::{Cancel, Evaluator, Limits, Solution, Value, misses, score};
pub use annotation::{Annotation, Mistake};

/// What is known about a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Black's advantage from -1 to 1 after 0, 1, 2, … moves, up to the winning move or else the
    /// last. Until a position is searched, it has a quick estimate.
    pub advantage: Vec<f32>,
    /// The mistakes, in the order of play. Missed wins and blocks are all there from the start.
    pub annotations: Vec<Annotation>,
    /// The winner's move from which their win is proven, and was never let go again.
    pub forced_from: Option<usize>,
    /// The moves played after the winning one.
    pub moves_after_end: usize,
    /// How many of the positions in `advantage` have been searched, counting from the last.
    pub searched: usize,
}

impl Review {
    /// The `nodes` with which [`review`] takes a few seconds.
    pub const DEFAULT_NODES: u64 = 24_000_000;

    /// Whether every position has been searched.
    pub fn is_complete(&self) -> bool {
        self.searched == self.advantage.len()
    }
}

/// Reviews a game by visiting about `nodes` positions at most, with the same result every time.
///
/// `progress` is called at once and then after each position, with all that is known so far.
/// Once `cancel` is raised, that is also what is returned.
pub fn review(
    game: &Game,
    mut nodes: u64,
    cancel: &Cancel,
    mut progress: impl FnMut(&Review),
) -> Review {
    let end = game.length();
    let mut review = first_look(game, end);
    progress(&review);

    let table = Table::new((nodes as usize / 2).min(Limits::DEFAULT_TABLE_BYTES));
    let mut later: Option<Solution> = None;
    for moves in (0..=end).rev() {
        // The first positions to resist are those where a proof is nearest, so they get the most.
        let share = (2 * nodes / (moves as u64 + 2)).min(nodes / 4);
        let limits = Limits::nodes(share).with_any_win().with_cancel(cancel.clone());
        let solve = |moves| solve_with(&game.truncated(moves), &limits, &table);
        let solution = solve(moves);
        if cancel.is_cancelled() {
            break;
        }
        nodes = nodes.saturating_sub(solution.nodes);
        review.advantage[moves] = solution.advantage;
        if let Some(mut after) = later {
            // A proof that passes through the next position has settled that one too.
            if solution.win().is_some() && after.value == Value::Unknown {
                after = solve(moves + 1);
                nodes = nodes.saturating_sub(after.nodes);
                review.advantage[moves + 1] = after.advantage;
            }
            review.annotate(game, moves + 1, &solution, &after);
        }
        review.searched += 1;
        review.forced_from = review.start_of_forced_win(game);
        later = Some(solution);
        progress(&review);
    }
    review
}

fn first_look(game: &Game, end: usize) -> Review {
    let mut evaluator = Evaluator::new();
    let missed = misses::chances(game).filter(|chance| chance.missed);
    Review {
        advantage: (0..=end).map(|at| evaluator.assess(&game.truncated(at)).advantage).collect(),
        annotations: missed.map(|chance| Annotation::of_miss(&chance)).collect(),
        forced_from: None,
        moves_after_end: game.moves_after_win(),
        searched: 0,
    }
}

impl Review {
    fn annotate(&mut self, game: &Game, move_number: usize, before: &Solution, after: &Solution) {
        let player = game.params().rules().mover_of(move_number);
        match self.annotations.binary_search_by_key(&move_number, |known| known.move_number) {
            Ok(miss) => self.annotations[miss].add_lines(player, before, after),
            Err(place) => {
                let played = game.balls()[move_number - 1].peg();
                if let Some(blunder) =
                    Annotation::of_blunder((move_number, player), played, before, after)
                {
                    self.annotations.insert(place, blunder);
                }
            }
        }
    }

    fn start_of_forced_win(&self, game: &Game) -> Option<usize> {
        let win = game.win()?;
        let won = score::sign(win.colour()) as f32;
        let searched = self.advantage.iter().rev().take(self.searched);
        // The run takes in the position after the winning move, and those before it.
        let moves_in_run = searched.take_while(|&&advantage| advantage == won).count() - 1;
        let mut numbers = win.move_number() + 1 - moves_in_run..=win.move_number();
        numbers.find(|&number| game.params().rules().mover_of(number) == win.colour())
    }
}
