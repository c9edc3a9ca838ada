//! Does one job, on whichever thread takes it.

use pegline_engine::{Cancel, Evaluator, Level, Limits, solve};
use pegline_players::Player;
use pegline_playout::random_games;
use pegline_rules::pegs::{Colour, Game, Peg};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ledger::Account;
use super::plan::{Batch, Job, Purpose, Series};
use crate::openings::distinct_openings;
use crate::simulation::Effort;
use crate::{Config, Proof, Sample, Share};

/// A level brings its own.
const LEVELS_EFFORT: pegline_players::Effort = pegline_players::Effort::Nodes(0);

pub(super) enum Part {
    Proof(Proof),
    Games(Series, Box<Account>),
}

/// A cancelled job gives nothing: the games that it had time for would be the short ones.
pub(super) fn work(job: Job, config: &Config, cancel: &Cancel) -> Option<Part> {
    let part = match job {
        Job::Solve(board) => {
            let limits = Limits::nodes(config.solver_nodes).with_cancel(cancel.clone());
            Part::Proof(Proof::new(board, &solve(&Game::new(board), &limits)))
        }
        Job::Play(batch) => {
            Part::Games(batch.series, Box::new(play_batch(&batch, config, cancel)?))
        }
    };
    (!cancel.is_cancelled()).then_some(part)
}

fn play_batch(batch: &Batch, config: &Config, cancel: &Cancel) -> Option<Account> {
    let Series { board, level, purpose } = batch.series;
    let mut rng = batch.rng(config.seed);
    let mut account = Account::new(board, level);
    if batch.is_bulk() {
        let (mut sample, rng) = (Sample::new(board), SeedableRng::from_rng(&mut rng));
        random_games(board, batch.games.len(), rng, |length, row| sample.record(length, row));
        account.main = sample.into();
        return Some(account);
    }
    let mut evaluator = (purpose == Purpose::Main && !config.outcomes_only).then(Evaluator::new);
    for index in batch.games.clone() {
        let setup = Setup::of(batch.series, index);
        let (game, effort) = setup.play(Game::new(board), config, &mut rng, cancel)?;
        let (played, winner) = (&mut account.simulation, game.winner());
        match purpose {
            Purpose::Main => {
                account.main.add(index, &game, evaluator.as_mut());
                played.effort += effort;
            }
            Purpose::Ladder(_) => {
                let points =
                    winner.map_or(1, |won| 2 * u64::from(setup.levels[won.index()] == level));
                played.ladder += Share { count: points, of: 2 };
            }
            Purpose::Survey => played.openings.after_mut(board, setup.opening?).record(winner),
            Purpose::Swap(_) | Purpose::Ban(_) => account.trial.record(winner),
            Purpose::FindWin(colour, _) => played.found_win.record(winner == Some(colour)),
        }
    }
    Some(account)
}

struct Setup {
    /// Black's and White's.
    levels: [Level; 2],
    opening: Option<Peg>,
    last_move: usize,
}

impl Setup {
    fn of(Series { board, level, purpose }: Series, index: u32) -> Self {
        let plain = Self { levels: [level; 2], opening: None, last_move: board.cell_count() };
        let against = |opponent: Level, own: Colour| {
            Colour::ALL.map(|colour| if colour == own { level } else { opponent })
        };
        match purpose {
            Purpose::Main => plain,
            Purpose::Ladder(below) => {
                Self { levels: against(below, Colour::ALL[index as usize % 2]), ..plain }
            }
            Purpose::Survey => {
                let mut openings = distinct_openings(board);
                Self { opening: openings.nth(index as usize % openings.clone().count()), ..plain }
            }
            Purpose::Swap(peg) | Purpose::Ban(peg) => Self { opening: Some(peg), ..plain },
            Purpose::FindWin(colour, last_move) => {
                Self { levels: against(Level::Strong, colour), last_move, ..plain }
            }
        }
    }

    fn play(
        &self,
        mut game: Game,
        config: &Config,
        rng: &mut ChaCha8Rng,
        cancel: &Cancel,
    ) -> Option<(Game, Effort)> {
        let mut players = self.levels.map(|level| thinking_player(level, config, rng));
        let mut effort = Effort::default();
        if let Some(opening) = self.opening {
            game.play(opening).expect("an empty board has room on every peg");
        }
        while game.move_count() < self.last_move && !game.is_over() {
            if cancel.is_cancelled() {
                return None;
            }
            let Some(player) = &mut players[game.to_move().index()] else {
                play_at_random(&mut game, rng);
                continue;
            };
            let choice = player.choose(&game, LEVELS_EFFORT, cancel).ok()?;
            effort += Effort { searches: (choice.depth > 0).into(), depth: choice.depth as u64 };
            game.play(choice.peg).expect("players choose free pegs");
        }
        Some((game, effort))
    }
}

/// None for the random level: setting up a player would cost more than its whole game.
fn thinking_player(level: Level, config: &Config, rng: &mut ChaCha8Rng) -> Option<Box<dyn Player>> {
    let player =
        (level != Level::Random).then(|| pegline_engine::Player::new(level, rng.next_u64()))?;
    Some(Box::new(match config.fitted_rates.overlook(level) {
        Some(overlook) => player.with_overlook(overlook),
        None => player,
    }))
}

/// Tries pegs until one has room.
fn play_at_random(game: &mut Game, rng: &mut ChaCha8Rng) {
    let board = game.params();
    let mut any_peg =
        || board.peg(rng.random_range(..board.width()), rng.random_range(..board.depth()));
    while any_peg().is_none_or(|peg| game.play(peg).is_err()) {}
}
