//! Two players of any kind against each other, in pairs of games with the colours swapped.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use cpu_time::ThreadTime;
use pegline_engine::Cancel;
use pegline_players::{Forfeit, Seat, Turn};
use pegline_rules::pegs::{Colour, Game, Params, Peg};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Estimate, Outcomes};

/// Plays on the calling thread. The first entrant has Black in the first game of each pair.
///
/// ```
/// use pegline_engine::{Cancel, Level};
/// use pegline_lab::Match;
/// use pegline_players::{Effort, Kind, Seat};
/// use pegline_rules::pegs::Params;
///
/// let entrants = [Kind::Mcts, Kind::Level(Level::Random)]
///     .map(|kind| Seat { player: kind.player(1), effort: Effort::Nodes(256) });
/// let mut contest = Match::new(Params::default(), entrants, 4, 1);
/// for _ in 0..10 {
///     contest.play_pair(&Cancel::new());
/// }
/// assert!(contest.finish().score().unwrap().low > 0.5);
/// ```
pub struct Match {
    board: Params,
    entrants: [Seat; 2],
    opening_moves: usize,
    openings: ChaCha8Rng,
    /// A hash of each game so far, with who began it.
    seen: HashSet<u64>,
    result: MatchResult,
}

/// One game of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchGame {
    /// The moves, the opening included.
    pub game: Game,
    /// The colour with which the first entrant began.
    pub first_plays: Colour,
    /// Why the side to move lost before the game was over.
    pub forfeit: Option<Forfeit>,
}

/// What a [`Match`] came to. Each pair of figures is the first entrant's and the second's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchResult {
    /// The games by the winner's colour.
    pub outcomes: Outcomes,
    /// The games that differ from every earlier one.
    pub distinct: u64,
    /// The games won, those by forfeit included.
    pub wins: [u32; 2],
    /// The games lost by forfeit.
    pub forfeits: [u32; 2],
    /// The moves chosen.
    pub moves: [u64; 2],
    /// The processor time spent on them.
    pub processor_time: [Duration; 2],
}

impl Match {
    /// Each pair starts with up to `opening_moves` random moves, which follow from `seed`.
    pub fn new(board: Params, entrants: [Seat; 2], opening_moves: usize, seed: u64) -> Self {
        let openings = ChaCha8Rng::seed_from_u64(seed);
        Self {
            board,
            entrants,
            opening_moves,
            openings,
            seen: HashSet::new(),
            result: MatchResult::default(),
        }
    }

    /// Plays a new opening with either colour. A pair that is cancelled counts for neither side.
    pub fn play_pair(&mut self, cancel: &Cancel) -> Option<[MatchGame; 2]> {
        let opening = self.opening();
        let pair = Colour::ALL.map(|colour| self.play(opening.clone(), colour, cancel));
        (!cancel.is_cancelled()).then(|| {
            for played in &pair {
                let game = (played.game.balls(), played.game.is_swapped(), played.first_plays);
                self.seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(game));
                self.result.record(played);
            }
            self.result.distinct = self.seen.len() as u64;
            pair
        })
    }

    /// Lets the players rest, and gives the result.
    pub fn finish(mut self) -> MatchResult {
        for (time, entrant) in self.result.processor_time.iter_mut().zip(&mut self.entrants) {
            *time += entrant.player.rest();
        }
        self.result
    }

    /// It stops short rather than fill the board or leave a row to be made, and for the swap.
    fn opening(&mut self) -> Game {
        let mut game = Game::new(self.board);
        while game.move_count() < self.opening_moves && !game.may_swap() {
            let mut pegs: Vec<Peg> = game.free_pegs().collect();
            pegs.shuffle(&mut self.openings);
            let after = |peg| Game::from_moves(self.board, game.moves().chain([peg])).ok();
            let is_quiet = |next: &Game| !next.is_over() && !next.threats().any(|it| it.playable);
            let Some(next) = pegs.into_iter().filter_map(after).find(is_quiet) else { break };
            game = next;
        }
        game
    }

    fn play(&mut self, mut game: Game, first_plays: Colour, cancel: &Cancel) -> MatchGame {
        let mut forfeit = None;
        while !game.is_over() && forfeit.is_none() && !cancel.is_cancelled() {
            let side = usize::from(game.began_as(game.to_move()) != first_plays);
            let start = ThreadTime::now();
            let turn = self.entrants[side].turn(&game, cancel);
            self.result.processor_time[side] += start.elapsed();
            self.result.moves[side] += u64::from(matches!(turn, Ok(Turn::Ball(_))));
            forfeit = turn.and_then(|turn| turn.make(&mut game)).err();
        }
        MatchGame { game, first_plays, forfeit }
    }
}

impl MatchGame {
    /// Who won, or was left by a forfeit.
    pub fn winner(&self) -> Option<Colour> {
        self.game.winner().or(self.forfeit.as_ref().map(|_| self.game.to_move().opponent()))
    }

    /// Which entrant, 0 or 1, ended with `colour`.
    pub fn entrant(&self, colour: Colour) -> usize {
        usize::from(self.game.began_as(colour) != self.first_plays)
    }
}

impl MatchResult {
    /// The first entrant's points a game, a draw counting half. Its interval takes a repeated game once.
    pub fn score(&self) -> Option<Estimate> {
        let [black, white] = self.wins;
        Outcomes { black, white, ..self.outcomes }.black_score_at(self.variety())
    }

    /// The same for Black.
    pub fn black_score(&self) -> Option<Estimate> {
        self.outcomes.black_score_at(self.variety())
    }

    fn variety(&self) -> f64 {
        self.distinct as f64 / self.outcomes.games().max(1) as f64
    }

    fn record(&mut self, played: &MatchGame) {
        self.outcomes.record(played.winner());
        if let Some(winner) = played.winner() {
            self.wins[played.entrant(winner)] += 1;
            self.forfeits[played.entrant(winner.opponent())] += u32::from(played.forfeit.is_some());
        }
    }
}
