//! The games to fit, and how they are divided for testing.

use std::collections::BTreeSet;

use pegline_rules::pegs::{Game, Params, Peg};

use crate::model::FEWEST_BOARDS;

/// More would narrow no interval that matters.
const MOST_MOVES: usize = 20_000;
const FEWEST_TIMED_GAMES: usize = 10;
const MOST_FOLDS: usize = 16;
const FOLDS_OF_GAMES: usize = 5;

/// Gathers games in bounded memory. Past 20,000 moves it keeps an even sample of them.
#[derive(Debug, Default)]
pub struct Logs {
    games: Vec<Game>,
    moves: usize,
    offered: usize,
    /// How often the sample has been halved.
    halvings: u32,
    seconds: f64,
    timed_moves: usize,
    timed_games: usize,
}

/// A game to learn from.
pub(super) struct Lesson<'a> {
    game: &'a Game,
    /// The games of one fold are left out together.
    pub(super) fold: usize,
}

impl Logs {
    /// Adds a game, and how long it took. Moves after its end count for the time alone.
    pub fn add(&mut self, game: &Game, seconds: Option<f64>) {
        if let Some(seconds) = seconds {
            self.seconds += seconds;
            self.timed_moves += game.move_count();
            self.timed_games += 1;
        }
        if game.length() == 0 {
            return;
        }
        if self.offered.trailing_zeros() >= self.halvings {
            self.games.push(game.truncated(game.length()));
            self.moves += game.length();
        }
        self.offered += 1;
        if self.moves > MOST_MOVES {
            self.games = std::mem::take(&mut self.games).into_iter().step_by(2).collect();
            self.moves = self.games.iter().map(Game::length).sum();
            self.halvings += 1;
        }
    }

    pub(super) fn boards(&self) -> usize {
        self.board_list().len()
    }

    pub(super) fn seconds_a_move(&self) -> Option<f64> {
        (self.timed_games >= FEWEST_TIMED_GAMES && self.timed_moves > 0)
            .then(|| self.seconds / self.timed_moves as f64)
    }

    pub(super) fn lessons(&self) -> Vec<Lesson<'_>> {
        let boards = self.board_list();
        let fold = |place: usize, game: &Game| match boards.len() {
            ..FEWEST_BOARDS => place % FOLDS_OF_GAMES,
            _ => boards.partition_point(|&board| board < game.params()) % MOST_FOLDS,
        };
        self.games
            .iter()
            .enumerate()
            .map(|(place, game)| Lesson { game, fold: fold(place, game) })
            .collect()
    }

    fn board_list(&self) -> Vec<Params> {
        BTreeSet::from_iter(self.games.iter().map(Game::params)).into_iter().collect()
    }
}

impl Lesson<'_> {
    pub(super) fn moves(&self) -> usize {
        self.game.move_count()
    }

    /// Shows each position, and the peg that was played in it.
    pub(super) fn replay(&self, mut visit: impl FnMut(&Game, Peg)) {
        let mut so_far = Game::new(self.game.params());
        for peg in self.game.moves() {
            visit(&so_far, peg);
            so_far.play(peg).expect("it was played before");
        }
    }

    pub(super) fn uniform_loss(&self) -> f64 {
        let mut loss = 0.0;
        self.replay(|game, _| loss += libm::log(game.free_pegs().count() as f64));
        loss
    }
}
