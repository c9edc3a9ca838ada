//! Does one job, on whichever thread takes it.

use std::ops::Range;

use pegline_engine::{Cancel, Evaluator, Level, Limits, solve};
use pegline_players::{Decision, Kind, Player};
use pegline_playout::random_games;
use pegline_rules::pegs::{Colour, Game, Peg};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::schedule::{Batch, Job};
use super::series::{Purpose, Series};
use crate::openings::distinct_openings;
use crate::sample::EXAMINED_GAMES;
use crate::simulation::Effort;
use crate::tension::Course;
use crate::{Config, Contestant, Proof, Sample};

pub(super) enum Part {
    Proof(Proof),
    /// The series' place in the plan, and the games' places in the series.
    Batch {
        place: usize,
        places: Range<u32>,
        games: Games,
    },
}

pub(super) enum Games {
    Played(Vec<Played>),
    Counted(Box<Sample>),
}

pub(super) struct Played {
    pub(super) game: Game,
    /// The colour of the contestant whose series it is.
    pub(super) colour: Colour,
    pub(super) effort: Effort,
    pub(super) course: Option<Course>,
}

/// A cancelled job gives nothing: the games that it had time for would be the short ones.
pub(super) fn work(job: Job, config: &Config, cancel: &Cancel) -> Option<Part> {
    let part = match job {
        Job::Solve(board) => {
            let limits = Limits::nodes(config.solver_nodes).with_cancel(cancel.clone());
            Part::Proof(Proof::new(board, &solve(&Game::new(board), &limits)))
        }
        Job::Play(Batch { place, series, games: places }) => {
            let games = if places.start >= series.bulk_from() {
                Games::Counted(count(series, &places, config).into())
            } else {
                let games = places.clone().map(|index| play(series, index, config, cancel));
                Games::Played(games.collect::<Option<_>>()?)
            };
            Part::Batch { place, places, games }
        }
    };
    (!cancel.is_cancelled()).then_some(part)
}

fn count(series: &Series, places: &Range<u32>, config: &Config) -> Sample {
    let mut sample = Sample::new(series.board);
    let rng = SeedableRng::from_rng(&mut series.rng(config.seed, places.start));
    random_games(series.board, places.len(), rng, |length, row| sample.record(length, row));
    sample
}

fn play(series: &Series, index: u32, config: &Config, cancel: &Cancel) -> Option<Played> {
    let (&Series { board, who, ref purpose }, mut rng) = (series, series.rng(config.seed, index));
    let (colour, opponent, last_move) = match *purpose {
        Purpose::Ladder(weaker) => (Colour::ALL[index as usize % 2], weaker, usize::MAX),
        Purpose::FindWin(colour, by) => (colour, Contestant::level(Level::Strong, board), by),
        _ => (Colour::Black, who, usize::MAX),
    };
    let mut seats = Colour::ALL
        .map(|it| Seat::new(if it == colour { who } else { opponent }, config, &mut rng));
    let mut game = Game::new(if let Purpose::NoCentre(holed) = *purpose { holed } else { board });
    let mut effort = Effort::default();
    while !game.is_over() && game.move_count() < last_move {
        let seat = &mut seats[game.to_move().index()];
        let mut decision = match prescribed(purpose, index, &game, &mut rng) {
            Some(peg) => peg.into(),
            None => seat.choose(&game, cancel)?,
        };
        if let (Purpose::Ban(rule), 0) = (purpose, game.move_count())
            && rule.forbids(board, decision.peg)
        {
            decision = rule.opening.into();
        }
        effort += Effort { searches: (decision.depth > 0).into(), depth: decision.depth as u64 };
        game.play(decision.peg).expect("players choose free pegs");
    }
    let is_examined = matches!((purpose, who.kind), (Purpose::Main, Kind::Level(_)))
        && u64::from(index) < EXAMINED_GAMES
        && !config.outcomes_only;
    let course = is_examined.then(|| Course::of(&game, &mut Evaluator::new()));
    Some(Played { game, colour, effort, course })
}

/// The move that the purpose leaves no player to choose.
fn prescribed(purpose: &Purpose, index: u32, game: &Game, rng: &mut ChaCha8Rng) -> Option<Peg> {
    match (purpose, game.move_count()) {
        (Purpose::Survey, 0) => distinct_openings(game.params()).cycle().nth(index as usize),
        (Purpose::Swap(rule), 0) => Some(rule.opening),
        (Purpose::Copied(way), _) if game.to_move() == Colour::White => {
            way.answer(game).or_else(|| game.free_pegs().choose(rng))
        }
        _ => None,
    }
}

struct Seat {
    player: Box<dyn Player>,
    effort: u64,
}

impl Seat {
    fn new(Contestant { kind, effort }: Contestant, config: &Config, rng: &mut ChaCha8Rng) -> Self {
        let seed = rng.next_u64();
        let player: Box<dyn Player> = match kind {
            Kind::Level(level) if let Some(rates) = config.fitted_rates.overlook(level) => {
                Box::new(pegline_engine::Player::new(level, seed).with_overlook(rates))
            }
            _ => kind.player(seed),
        };
        Self { player, effort }
    }

    fn choose(&mut self, game: &Game, cancel: &Cancel) -> Option<Decision> {
        let decision =
            self.player.choose(game, pegline_players::Effort::Nodes(self.effort), cancel);
        (!cancel.is_cancelled()).then(|| decision.expect("Pegline's own players never forfeit"))
    }
}
