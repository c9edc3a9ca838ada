//! The games that one contestant plays on one board for one purpose: how many, at what cost, and
//! from which seeds. All three depend on the config and the series alone.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use pegline_engine::Level;
use pegline_people::Sight;
use pegline_players::Kind;
use pegline_playout::random_games;
use pegline_rules::pegs::{Colour, Params};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::copying::Copying;
use crate::lines::COMPARED_GAMES;
use crate::openings::distinct_openings;
use crate::{Band, Config, Contestant, Sample, Tally, Trial};

/// The series beside a level's main one stop growing here, so that they never slow a large study.
const MOST_SIDE_GAMES: u32 = 1000;
/// They are thinned on boards whose random games are longer than this, and at more effort than this.
pub(super) const FULL_LENGTH: u64 = 40;
const FULL_EFFORT: u64 = 1 << 13;
const EXPERT_EFFORT: u64 = Band::Experts.least_effort();
const FEWEST_THINNED_GAMES: u64 = 24;
/// A whole audience rests on the games of `people`, and they are cheap.
const PEOPLE_FACTOR: u32 = 10;
/// Setting a move up costs about as much as looking at this many positions.
const MOVE_COST: u64 = 16;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Purpose {
    /// Against itself.
    Main,
    /// Against a weaker player.
    Ladder(Contestant),
    /// Every opening in turn.
    Openings,
    /// On the board under that rule.
    Swap(Params),
    /// The trial holds its rule, and no games.
    Ban(Box<Trial>),
    NoCentre(Params),
    Copied(Copying),
    /// The many games of `people` that the ranking goes by.
    Sighted(Sight),
    /// Can the level, with this colour, win by this move?
    FindWin(Colour, usize),
}

#[derive(Clone, Debug)]
pub(super) struct Series {
    pub(super) board: Params,
    pub(super) who: Contestant,
    pub(super) purpose: Purpose,
    /// Gives the same series other games, for each stage of a survey.
    pub(super) round: u8,
}

impl Series {
    pub(super) fn new(board: Params, who: Contestant, purpose: Purpose) -> Self {
        Self { board, who, purpose, round: 0 }
    }

    /// The places in the series of the games that are still to be played.
    pub(super) fn left(&self, config: &Config, tally: Option<&Tally>) -> Range<u32> {
        let wanted = self.wanted(config);
        tally.map_or(0, |tally| self.played(tally).min(wanted.into()) as u32)..wanted
    }

    fn played(&self, tally: &Tally) -> u64 {
        let games = |sample: &Option<Sample>| sample.as_ref().map_or(0, |it| it.outcomes.games());
        // More games of the openings may change a trial's rule, and then it starts again.
        let under = |rule: &Trial, trial: &Option<Trial>| {
            trial.as_ref().filter(|it| it.has_rule_of(rule)).map_or(0, |it| it.outcomes.games())
        };
        match &self.purpose {
            Purpose::Main => tally.sample.outcomes.games(),
            Purpose::Ladder(_) => tally.ladder.of / 2,
            Purpose::Openings => tally.openings.games(),
            Purpose::Swap(_) => under(&Trial::default(), &tally.swap),
            Purpose::Ban(rule) => under(rule, &tally.ban),
            Purpose::NoCentre(_) => games(&tally.no_centre),
            Purpose::Copied(way) => games(&tally.details.copied[*way as usize]),
            Purpose::FindWin(..) => tally.details.found_win.of,
            Purpose::Sighted(sight) => {
                tally.details.sights.get(*sight as usize).map_or(0, |it| it.outcomes.games())
            }
        }
    }

    fn wanted(&self, config: &Config) -> u32 {
        let side = u64::from(config.games.get().min(MOST_SIDE_GAMES));
        let length = if self.who.effort == 0 {
            FULL_LENGTH
        } else {
            random_length(self.board).max(FULL_LENGTH)
        };
        let on_board = side * FULL_LENGTH.pow(2) / length.pow(2);
        let at_effort = on_board * FULL_EFFORT / self.who.effort.max(FULL_EFFORT);
        let at_least = |fewest: u64, games: u64| games.max(fewest.min(side)) as u32;
        let thinned = |games| at_least(FEWEST_THINNED_GAMES, games);
        match (&self.purpose, self.who.kind) {
            (Purpose::Main, Kind::Level(_)) => config.games.get(),
            (Purpose::Sighted(_) | Purpose::Ladder(_), Kind::Level(Level::People)) => {
                PEOPLE_FACTOR * side as u32
            }
            // A board that could be chosen has all its games by experts, however long they are.
            (Purpose::Main, Kind::Search) if self.who.effort == EXPERT_EFFORT => side as u32,
            (Purpose::Main, Kind::Search) if self.who.effort > EXPERT_EFFORT => {
                thinned(2 * at_effort)
            }
            (Purpose::Main, _) => thinned(at_effort),
            // Each colour as often as the other.
            (Purpose::Ladder(_), Kind::Level(_)) => {
                at_least(2 * FEWEST_THINNED_GAMES, on_board).next_multiple_of(2)
            }
            (Purpose::Ladder(_), _) => thinned(at_effort / 2).next_multiple_of(2),
            (Purpose::Openings, _) => {
                let each_twice = 2 * distinct_openings(self.board).count() as u64;
                at_least(each_twice.max(FEWEST_THINNED_GAMES), on_board)
            }
            (Purpose::Copied(_), _) => thinned(on_board / 2).div_ceil(2),
            _ => thinned(on_board).div_ceil(2),
        }
    }

    /// The first game whose moves nobody looks at.
    pub(super) fn bulk_from(&self) -> u32 {
        match (self.who.kind, &self.purpose) {
            (Kind::Level(Level::Random), Purpose::Main) => COMPARED_GAMES as u32,
            _ => u32::MAX,
        }
    }

    /// A guess at the work of some of its games, in positions looked at.
    pub(super) fn work(&self, games: &Range<u32>) -> u64 {
        let length = random_length(self.board);
        // On a larger board, players who think last longer and each position costs more.
        let moves = length * length.isqrt() / 4;
        let singly = u64::from(games.end.min(self.bulk_from()).saturating_sub(games.start));
        let in_bulk = games.len() as u64 - singly;
        (singly * moves).saturating_mul(self.who.effort + MOVE_COST) + in_bulk * length / 8
    }

    /// A stream that no other game of any study shares.
    pub(super) fn rng(&self, seed: u64, game: u32) -> ChaCha8Rng {
        let Self { board, who, purpose, round } = self;
        let purpose = match purpose {
            Purpose::Main => 0,
            Purpose::Ladder(_) => 1,
            Purpose::Openings => 2,
            Purpose::Swap(_) => 3,
            Purpose::Ban(_) => 4,
            Purpose::FindWin(..) => 5,
            Purpose::NoCentre(_) => 6,
            Purpose::Copied(way) => 7 + *way as usize,
            Purpose::Sighted(sight) => 9 + *sight as usize,
        };
        let (player, doublings) = match who.kind {
            Kind::Level(Level::Random) => (0, 0),
            Kind::Level(Level::Novice) => (1, 0),
            Kind::Level(Level::Casual) => (2, 0),
            Kind::Level(Level::Strong) => (3, 0),
            Kind::Level(Level::People) => (4, 0),
            kind => (usize::from(kind == Kind::Mcts), who.effort.ilog2() as usize),
        };
        let small =
            [board.width(), board.depth(), board.height(), board.m(), player, doublings, purpose];
        let removed: u64 = board.removed_pegs().map(|peg| 1 << board.peg_index(peg)).sum();
        let rules: u32 = board.rules().iter().map(|rule| 1 << rule as u32).sum();
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&game.to_le_bytes());
        key[12..19].copy_from_slice(&small.map(|number| number as u8));
        key[19] = *round;
        key[20..24].copy_from_slice(&rules.to_le_bytes());
        key[24..].copy_from_slice(&removed.to_le_bytes());
        ChaCha8Rng::from_seed(key)
    }
}

/// About how long random games last, which is known before any study.
pub(super) fn random_length(board: Params) -> u64 {
    const GAMES: usize = 100;
    // A survey asks about thousands of boards in turn, which is more than `PerBoard` keeps.
    static FOUND: Mutex<BTreeMap<Params, u64>> = Mutex::new(BTreeMap::new());
    *FOUND.lock().unwrap_or_else(PoisonError::into_inner).entry(board).or_insert_with(|| {
        let mut moves = 0;
        random_games(board, GAMES, SeedableRng::seed_from_u64(0), |it| moves += it.length);
        (moves / GAMES).max(4) as u64
    })
}
