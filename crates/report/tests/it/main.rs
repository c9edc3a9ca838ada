//! The figures and the report, as their readers meet them.

mod charts;
mod figure;
mod report;
mod slides;
mod talk;
mod truth;
mod words;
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
        play(config)
    });
    PLAYED.clone()
}

fn play(config: Config) -> Study {
    Study::new(config).play(NonZero::new(2).unwrap(), &Cancel::new(), |_, _| {}).unwrap()
}

/// With no curves.
fn played(boards: &[&str], levels: &[Level], games: u32) -> Study {
    let mut config = Config::default();
    config.boards = boards.iter().map(|name| name.parse().unwrap()).collect();
    config.levels = levels.iter().copied().collect();
    (config.games, config.effort, config.solver_nodes) = (NonZero::new(games).unwrap(), 0, 100_000);
    play(config)
}

fn shipped() -> &'static Study {
    static OPENED: LazyLock<Study> = LazyLock::new(|| {
        Study::from_json(include_bytes!("../../../../assets/study.json")).unwrap()
    });
    &OPENED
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
