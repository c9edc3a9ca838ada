//! The figures and the report, as their readers meet them.

mod charts;
mod figure;
mod report;
mod workbook;

use std::num::NonZero;
use std::sync::LazyLock;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Config, Study, Testers, TestersCount};
use pegline_records::pegs::Record;
use pegline_rules::pegs::{Game, Params};

fn study() -> Study {
    static PLAYED: LazyLock<Study> = LazyLock::new(|| {
        let mut config = Config::default();
        (config.seed, config.games, config.solver_nodes) = (77, NonZero::new(10).unwrap(), 100_000);
        config.boards = [Params::clamped(3, 3), Params::default()].into();
        config.levels = [Level::Random, Level::Novice].into();
        config.effort = 128;
        Study::new(config).play(NonZero::<usize>::MIN, &Cancel::new(), |_, _| {}).unwrap()
    });
    PLAYED.clone()
}

fn testers(file: &str, game: &Game) -> Testers {
    let mut count = TestersCount::new(vec![file.to_owned()]);
    count.add(&Record::from_game(game, None));
    count.finish()
}

/// Moves are written as two digits, x and y.
fn game(n: usize, m: usize, moves: &[usize]) -> Game {
    let params = Params::new(n, m).unwrap();
    let pegs = moves.iter().map(|xy| params.peg_from_one(xy / 10, xy % 10).unwrap());
    Game::from_moves(params, pegs).unwrap()
}

fn played_on() -> Game {
    game(3, 3, &[22, 13, 11, 23, 21, 33, 31])
}

fn ids(svg: &str) -> Vec<&str> {
    svg.split(" id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}
