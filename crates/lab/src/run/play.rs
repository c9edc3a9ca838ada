//! Does one job, on whichever thread takes it.

use std::ops::Range;

use pegline_engine::{Cancel, Evaluator, Faults, Level};
use pegline_people::Sight;
use pegline_players::{Effort, Kind, Seat, Turn};
use pegline_playout::{Finish, random_games};
use pegline_rules::pegs::{Colour, Game, Params, Peg, Rule};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::schedule::{Batch, Job};
use super::series::{Purpose, Series};
use super::surveying::survey_board;
use crate::openings::distinct_openings;
use crate::sample::EXAMINED_GAMES;
use crate::survey::Surveyed;
use crate::tally::Searched;
use crate::tension::Course;
use crate::{Config, Contestant, Proof, Sample};

pub(super) enum Part {
    Proof(Proof),
    Surveyed(Params, Surveyed),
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
    /// The colour with which the contestant whose series it is began.
    pub(super) colour: Colour,
    pub(super) searched: Searched,
    pub(super) course: Option<Course>,
}

/// A cancelled job gives nothing: the games that it had time for would be the short ones.
pub(super) fn work(job: Job, config: &Config, cancel: &Cancel) -> Option<Part> {
    let part = match job {
        Job::Solve(board) => Part::Proof(Proof::search(board, config.solver_nodes, cancel)),
        Job::Survey(board, stage, kept) => {
            Part::Surveyed(board, survey_board(board, stage, kept, config, cancel)?)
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
    let mut coins = series.rng(config.seed, places.start);
    let (rng, may_swap) = (SeedableRng::from_rng(&mut coins), series.board.rules().has(Rule::Swap));
    random_games(series.board, places.len(), rng, |finish| {
        let swaps = may_swap && coins.random();
        let winner = if swaps { finish.winner.map(Colour::opponent) } else { finish.winner };
        sample.record(Finish { winner, ..finish });
    });
    sample
}

fn play(series: &Series, index: u32, config: &Config, cancel: &Cancel) -> Option<Played> {
    let played = play_game(series, index, config, cancel)?;
    let is_examined = matches!(series.purpose, Purpose::Main | Purpose::Sighted(_))
        && matches!(series.who.kind, Kind::Level(_))
        && u64::from(index) < EXAMINED_GAMES
        && !config.outcomes_only;
    let course = is_examined.then(|| Course::of(&played.game, &mut Evaluator::new()));
    Some(Played { course, ..played })
}

/// With no course.
pub(super) fn play_game(
    series: &Series,
    index: u32,
    config: &Config,
    cancel: &Cancel,
) -> Option<Played> {
    let (&Series { board, who, ref purpose, .. }, mut rng) =
        (series, series.rng(config.seed, index));
    let (colour, opponent, last_move) = match *purpose {
        Purpose::Ladder(weaker) => (Colour::ALL[index as usize % 2], weaker, usize::MAX),
        Purpose::FindWin(colour, by) => (colour, Contestant::level(Level::Strong, board), by),
        _ => (Colour::Black, who, usize::MAX),
    };
    let sight = if let Purpose::Sighted(sight) = *purpose { sight } else { Sight::Middling };
    let mut seats = Colour::ALL
        .map(|it| seat(if it == colour { who } else { opponent }, sight, config, &mut rng));
    let mut game = Game::new(match *purpose {
        Purpose::Swap(changed) | Purpose::NoCentre(changed) => changed,
        _ => board,
    });
    let mut searched = Searched::default();
    while !game.is_over() && game.move_count() < last_move {
        let seat = &mut seats[game.began_as(game.to_move()).index()];
        let mut turn = match prescribed(purpose, index, &game, &mut rng) {
            Some(peg) => Turn::Ball(peg.into()),
            None => seat.turn(&game, cancel).ok().filter(|_| !cancel.is_cancelled())?,
        };
        if let Turn::Ball(decision) = &mut turn {
            if let (Purpose::Ban(rule), 0) = (purpose, game.move_count())
                && rule.forbids(board, decision.peg)
            {
                *decision = rule.opening?.into();
            }
            let depth = decision.depth as u64;
            searched += Searched { searches: (depth > 0).into(), depth };
        }
        turn.make(&mut game).expect("Pegline's own players choose free pegs");
    }
    Some(Played { game, colour, searched, course: None })
}

/// The move that the purpose leaves no player to choose.
fn prescribed(purpose: &Purpose, index: u32, game: &Game, rng: &mut ChaCha8Rng) -> Option<Peg> {
    match (purpose, game.move_count()) {
        (Purpose::Openings, 0) => distinct_openings(game.params()).cycle().nth(index as usize),
        (Purpose::Copied(way), _) if game.to_move() == Colour::White => {
            way.answer(game).or_else(|| game.free_pegs().choose(rng))
        }
        _ => None,
    }
}

fn seat(who: Contestant, sight: Sight, config: &Config, rng: &mut ChaCha8Rng) -> Seat {
    let overlook =
        if let Kind::Level(level) = who.kind { config.fitted_rates.overlook(level) } else { None };
    let faults = Faults { overlook, habits: Some(config.people.habits_with(sight)) };
    Seat { player: who.kind.player_with(rng.next_u64(), faults), effort: Effort::Nodes(who.effort) }
}
