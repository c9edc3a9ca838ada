//! Cuts a study into jobs. The cuts and the seeds depend on the config alone.

use std::ops::Range;

use pegline_engine::Level;
use pegline_rules::pegs::{Colour, Params, Peg};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::Config;
use crate::collector::COMPARED_GAMES;
use crate::openings::distinct_openings;

const BATCH: u32 = 10;
/// Random games that are only counted.
const BULK_BATCH: u32 = 50_000;
/// The series beside the main one stop growing here, so that they never slow a large study.
const MOST_SIDE_GAMES: u32 = 1000;
/// Enough to try every opening of a cube twice.
const FEWEST_THINNED_GAMES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The level against itself.
    Main,
    /// Against the level below.
    Ladder(Level),
    /// Every opening in turn.
    Survey,
    Swap(Peg),
    Ban(Peg),
    /// Can the level, with this colour, win by this move?
    FindWin(Colour, usize),
}

/// The games that one level plays on one board for one purpose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Series {
    pub(super) board: Params,
    pub(super) level: Level,
    pub(super) purpose: Purpose,
}

pub(super) enum Job {
    Solve(Params),
    Play(Batch),
}

pub(super) struct Batch {
    pub(super) series: Series,
    /// Places in the series.
    pub(super) games: Range<u32>,
}

impl Series {
    /// The series that need no earlier result, the cheapest and most wanted first.
    pub(super) fn first_stage(config: &Config) -> Vec<Self> {
        let ladder =
            |level| Level::ALL.into_iter().rfind(|&below| below < level).map(Purpose::Ladder);
        let purposes: [&dyn Fn(Level) -> Option<Purpose>; 3] =
            [&|_| Some(Purpose::Main), &ladder, &|_| Some(Purpose::Survey)];
        let mut series = Vec::new();
        for purpose in purposes {
            for &level in &config.levels {
                let on_board = |&board| Some(Self { board, level, purpose: purpose(level)? });
                series.extend(config.boards.iter().filter_map(on_board));
            }
        }
        series
    }

    pub(super) fn batch_count(self, config: &Config) -> u32 {
        let games = self.games(config);
        let singly = games.min(self.bulk_from());
        singly.div_ceil(BATCH) + (games - singly).div_ceil(BULK_BATCH)
    }

    fn games(self, config: &Config) -> u32 {
        let side_games = config.games.get().min(MOST_SIDE_GAMES);
        let fewest = || FEWEST_THINNED_GAMES.max(2 * distinct_openings(self.board).count() as u32);
        let thinned = |by: u32| match self.is_costly() {
            true => (side_games / by).max(side_games.min(fewest())),
            false => side_games,
        };
        match self.purpose {
            Purpose::Main => config.games.get(),
            // Each colour as often as the other.
            Purpose::Ladder(_) => thinned(2).next_multiple_of(2),
            Purpose::Survey => thinned(5),
            Purpose::Swap(_) | Purpose::Ban(_) | Purpose::FindWin(..) => thinned(5).div_ceil(2),
        }
    }

    /// The strong level's games on large boards with long rows take nearly all of a study's time.
    fn is_costly(self) -> bool {
        self.level == Level::Strong && self.board.cell_count() >= 6 * 6 * 6 && self.board.m() >= 5
    }

    /// The rounds from one batch to the next. The cheap levels need not wait for the strong one.
    fn pace(self) -> u64 {
        if self.level == Level::Strong { 10 } else { 1 }
    }

    /// The first game whose moves nobody looks at.
    fn bulk_from(self) -> u32 {
        match (self.level, self.purpose) {
            (Level::Random, Purpose::Main) => COMPARED_GAMES,
            _ => u32::MAX,
        }
    }

    fn batch(self, config: &Config, number: u32) -> Option<Batch> {
        (number < self.batch_count(config)).then(|| {
            let (start, size) = match number.checked_sub(self.bulk_from().div_ceil(BATCH)) {
                Some(bulk_number) => (self.bulk_from() + bulk_number * BULK_BATCH, BULK_BATCH),
                None => (number * BATCH, BATCH),
            };
            Batch { series: self, games: start..start.saturating_add(size).min(self.games(config)) }
        })
    }
}

/// One batch of every series, then `solves`, then the other batches in rounds: all figures appear
/// early and sharpen together, and a stopped study is even across the boards.
pub(super) fn jobs(
    config: &Config,
    series: &[Series],
    solves: &[Params],
) -> impl Iterator<Item = Job> + Send {
    let last_round = |series: &Series| u64::from(series.batch_count(config) - 1) * series.pace();
    let rounds = series.iter().map(last_round).max().unwrap_or_default();
    let round = move |round: u64| {
        let due = series.iter().filter(move |series| round.is_multiple_of(series.pace()));
        let batch = move |due: &Series| due.batch(config, (round / due.pace()).try_into().ok()?);
        due.filter_map(batch).map(Job::Play)
    };
    round(0).chain(solves.iter().copied().map(Job::Solve)).chain((1..=rounds).flat_map(round))
}

impl Batch {
    pub(super) fn is_bulk(&self) -> bool {
        self.games.start >= self.series.bulk_from()
    }

    /// A stream that no other batch of any study shares.
    pub(super) fn rng(&self, seed: u64) -> ChaCha8Rng {
        let Series { board, level, purpose } = self.series;
        let purpose = match purpose {
            Purpose::Main => 0,
            Purpose::Ladder(_) => 1,
            Purpose::Survey => 2,
            Purpose::Swap(_) => 3,
            Purpose::Ban(_) => 4,
            Purpose::FindWin(..) => 5,
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&self.games.start.to_le_bytes());
        key[12..16].copy_from_slice(&[board.width() as u8, board.m() as u8, level as u8, purpose]);
        // The rest is how the board differs from a whole cube.
        key[16] = (board.depth() ^ board.width()) as u8;
        key[17] = (board.height() ^ board.width()) as u8;
        let removed: u64 = board.removed_pegs().map(|peg| 1 << board.peg_index(peg)).sum();
        key[24..].copy_from_slice(&removed.to_le_bytes());
        ChaCha8Rng::from_seed(key)
    }
}
