//! Puts the model's inquiries to the engine and the lab.

use std::time::{Duration, Instant};

use pegline_engine::{Level, Limits, Player, Review, review, solve};
use pegline_lab::{Config, Progress, Study};
use pegline_rules::pegs::{Game, Params};

use super::Reporter;
use crate::cores::cores;
use crate::viewer::model::{Inquiry, News, Seat};

/// Seconds of thinking do not fill more than this.
const TABLE_BYTES: usize = 64 << 20;
/// Each report costs a frame, which a software renderer takes from the study's own cores.
const STUDY_REPORT_INTERVAL: Duration = Duration::from_millis(500);

pub(super) fn answer(inquiry: Inquiry, reporter: &Reporter) {
    // One core is left to the window, in which a ball may be falling.
    let spare_cores = (cores().get() - 1).max(1);
    let think = |game: &Game, seconds: f32| {
        let limits = Limits::time(Duration::from_secs_f32(seconds)).with_threads(spare_cores);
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
            let progress = |so_far: &Review| reporter.send(News::Reviewed(so_far.clone()));
            Some(News::Reviewed(review(&game, Review::DEFAULT_NODES, &reporter.cancel, progress)))
        }
        Inquiry::Study(config) => Some(study(config, reporter)),
    };
    if let Some(news) = news {
        reporter.send(news);
    }
}

fn study(config: Config, reporter: &Reporter) -> News {
    let studied = |study, progress| News::Studied { study: Box::new(study), progress };
    let mut last_report: Option<Instant> = None;
    let report = |progress: Progress, study| {
        if last_report.is_none_or(|time| time.elapsed() >= STUDY_REPORT_INTERVAL) {
            last_report = Some(Instant::now());
            reporter.send(studied(study, Some(progress.fraction())));
        }
    };
    let study = pegline_lab::run(config.clone(), cores(), &reporter.cancel, report).unwrap_or_else(
        |error| {
            reporter.send(News::Failed(format!("The study could not start: {error}.")));
            Study::new(config)
        },
    );
    studied(study, None)
}

fn sample_game(params: Params, seed: u64) -> Game {
    let (mut game, mut player) = (Game::new(params), Player::new(Level::Casual, seed));
    while player.choose(&game).is_some_and(|choice| game.play(choice.peg).is_ok()) {}
    game
}
