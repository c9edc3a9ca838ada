//! Puts the model's inquiries to the engine and the lab.

use std::num::NonZeroUsize;
use std::time::Duration;

use pegline_engine::{Level, Limits, Player, review, solve};
use pegline_lab::Progress;
use pegline_rules::pegs::{Game, Params};

use super::Reporter;
use crate::viewer::model::{Inquiry, News, Seat};

/// Seconds of thinking do not fill more than this.
const TABLE_BYTES: usize = 64 << 20;

pub(super) fn answer(inquiry: Inquiry, reporter: &Reporter) {
    let think = |game: &Game, seconds: f32| {
        let limits =
            Limits::time(Duration::from_secs_f32(seconds)).with_threads(spare_threads().get());
        solve(game, &limits.with_table_bytes(TABLE_BYTES).with_cancel(reporter.cancel.clone()))
    };
    let news = match inquiry {
        Inquiry::Move { game, seat: Seat::Engine { seconds }, .. } => {
            think(&game, seconds).best.map(News::Moved)
        }
        Inquiry::Move { game, seat: Seat::Level(level), seed } => {
            Player::new(level, seed).choose(&game).map(|choice| News::Moved(choice.peg))
        }
        Inquiry::Move { seat: Seat::Person, .. } => None,
        Inquiry::Solve { game, seconds } => Some(News::Solved(think(&game, seconds))),
        Inquiry::Sample { params, seed } => Some(News::Sampled(sample_game(params, seed))),
        Inquiry::Review(game) => {
            let progress =
                |so_far: &pegline_engine::Review| reporter.send(News::Reviewed(so_far.clone()));
            Some(News::Reviewed(review(&game, &reporter.cancel, progress)))
        }
        Inquiry::Study(config) => {
            let studied = |study, progress| News::Studied { study: Box::new(study), progress };
            let report = |progress: Progress, study| {
                reporter.send(studied(study, Some(progress.fraction())))
            };
            Some(match pegline_lab::run(config, spare_threads(), &reporter.cancel, report) {
                Ok(study) => studied(study, None),
                Err(error) => News::Failed(format!("The study could not start: {error}.")),
            })
        }
    };
    if let Some(news) = news {
        reporter.send(news);
    }
}

/// One core is left to the window.
fn spare_threads() -> NonZeroUsize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN)
}

fn sample_game(params: Params, seed: u64) -> Game {
    let (mut game, mut player) = (Game::new(params), Player::new(Level::Casual, seed));
    while player.choose(&game).is_some_and(|choice| game.play(choice.peg).is_ok()) {}
    game
}
