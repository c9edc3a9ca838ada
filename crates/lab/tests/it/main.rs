//! The lab through its public interface.

mod brief;
mod curves;
mod extending;
mod house_rules;
mod matches;
mod ranking;
mod saved;
mod study;
mod survey;
mod testers;

use std::num::NonZero;
use std::sync::LazyLock;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Config, Study, Testers, TestersCount};
use pegline_records::pegs::{Options, Reader, Record};
use pegline_rules::pegs::{Game, Params};

/// Two small boards at every level and with no curves, played once for all the tests.
static SMALL: LazyLock<Study> =
    LazyLock::new(|| play(config(&[(3, 3), (4, 4)], &Level::ALL, 24), 2));

fn board(n: usize, m: usize) -> Params {
    Params::new(n, m).unwrap()
}

/// Moves are written as two digits, x and y.
fn game(board: Params, moves: &[usize]) -> Game {
    let pegs = moves.iter().map(|xy| board.peg_from_one(xy / 10, xy % 10).unwrap());
    Game::from_moves(board, pegs).unwrap()
}

fn config(boards: &[(usize, usize)], levels: &[Level], games: u32) -> Config {
    let mut config = Config::default();
    config.boards = boards.iter().map(|&(n, m)| board(n, m)).collect();
    config.levels = levels.iter().copied().collect();
    config.games = NonZero::new(games).unwrap();
    (config.effort, config.solver_nodes) = (0, 100_000);
    config
}

fn outcomes_only(mut config: Config) -> Config {
    config.outcomes_only = true;
    config
}

fn testers(games: impl IntoIterator<Item = Game>) -> Testers {
    let mut count = TestersCount::new(vec!["Heç-heçə.txt".to_owned()]);
    for (number, game) in games.into_iter().enumerate() {
        count.add(&Record::from_game(&game, Some(&number.to_string())));
    }
    count.finish()
}

fn logged(text: &str) -> Testers {
    let mut count = TestersCount::new(Vec::new()).outcomes_only();
    for record in Reader::new(text.as_bytes(), Options::default()) {
        count.add(&record.unwrap());
    }
    count.finish()
}

fn play(config: Config, threads: usize) -> Study {
    finish(Study::new(config), threads)
}

fn finish(study: Study, threads: usize) -> Study {
    study.play(NonZero::new(threads).unwrap(), &Cancel::new(), |_, _| {}).unwrap()
}
