//! What real people did, counted from their logs.

mod occasions;
mod play_test;
mod separation;
mod simulated;

use std::collections::{BTreeMap, HashSet};

use pegline_engine::Evaluator;
use pegline_people::Logs;
use pegline_records::pegs::{Occasion, Record};
use pegline_rules::pegs::{Game, Params, RowKind};
use serde::{Deserialize, Deserializer, Serialize};

pub use self::occasions::{FEWEST_OCCASIONS, Occasions};
pub use self::play_test::PlayTest;
pub(crate) use self::play_test::{Deed, SMALL_SAMPLE};
pub use self::separation::{FUN_THAT_MATTERS, Needed, Separation};
pub use self::simulated::missed_by_people;
use crate::{Estimate, FittedRates, Share};

/// The figures of real play-tests, from a [`TestersCount`], for
/// [`Study::set_testers`](crate::Study::set_testers).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Testers {
    #[serde(deserialize_with = "names_without_folders")]
    files: Vec<String>,
    broken: u64,
    #[serde(default)]
    repeats: u64,
    pub(crate) boards: Vec<PlayTest>,
}

/// Turns logged games into [`Testers`], in one pass and a few bytes a game.
pub struct TestersCount {
    files: Vec<String>,
    broken: u64,
    repeats: u64,
    seen: HashSet<u64>,
    logs: Logs,
    evaluator: Option<Evaluator>,
    boards: BTreeMap<Params, PlayTest>,
}

impl TestersCount {
    /// For the logs with these names. Tension is taken from the first hundred games on each board.
    pub fn new(files: Vec<String>) -> Self {
        let files = files.iter().map(|path| without_folder(path).to_owned()).collect();
        let (broken, repeats, seen, logs, boards) = Default::default();
        Self { files, broken, repeats, seen, logs, evaluator: Some(Evaluator::new()), boards }
    }

    /// Leaves out the figures that need the evaluator.
    pub fn outcomes_only(self) -> Self {
        Self { evaluator: None, ..self }
    }

    /// Adds a game, and gives it back if it counts: a broken one and a repeat are only numbered.
    /// Of a game against the computer, only the fun and the ages count.
    pub fn add(&mut self, record: &Record) -> Option<Game> {
        let Some(game) = record.sound_game() else {
            self.broken += 1;
            return None;
        };
        if !self.seen.insert(record.identity()) {
            self.repeats += 1;
            return None;
        }
        let (board, occasion) = (game.params(), record.occasion());
        let test = self.boards.entry(board).or_insert_with(|| PlayTest::new(board));
        if occasion.has_computer {
            // Its moves, its pace and its result are only half a tester's.
            test.occasions.add(&Occasion { seconds: None, ..occasion }, game.move_count());
            return None;
        }
        test.add(&game, &occasion, self.evaluator.as_mut());
        self.logs.add(&game, occasion.seconds);
        Some(game)
    }

    /// The games so far, to [fit](pegline_people::fit) a model of people to.
    pub fn logs(&self) -> &Logs {
        &self.logs
    }

    /// The figures of the games added.
    pub fn finish(self) -> Testers {
        Testers {
            files: self.files,
            broken: self.broken,
            repeats: self.repeats,
            boards: self.boards.into_values().collect(),
        }
    }
}

/// A study may come from a system of either kind.
fn without_folder(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Older studies have them.
fn names_without_folders<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let paths = Vec::<String>::deserialize(from)?;
    Ok(paths.iter().map(|path| without_folder(path).to_owned()).collect())
}

impl Testers {
    /// The names of the logs, without their folders.
    pub fn files(&self) -> &[String] {
        &self.files
    }

    /// How many broken games were left out.
    pub fn broken(&self) -> u64 {
        self.broken
    }

    /// How many games were left out because they had been given before.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// The mean time of a move over all boards, if enough games were timed.
    pub fn seconds_a_move(&self) -> Option<f64> {
        let paces = self.boards.iter().filter_map(|PlayTest { occasions, .. }| {
            Some((occasions.timed() as f64, occasions.seconds_a_move()?))
        });
        let timed: u64 = self.boards.iter().map(|test| test.occasions.timed()).sum();
        Estimate::blend(paces).filter(|_| timed >= FEWEST_OCCASIONS).map(|pace| pace.value)
    }

    /// The boards that were played on, in order.
    pub fn boards(&self) -> &[PlayTest] {
        &self.boards
    }

    /// The figures for one board, if it was played on.
    pub fn on(&self, board: Params) -> Option<&PlayTest> {
        self.boards.iter().find(|test| test.sample.board == board)
    }

    /// Missed wins and blocks out of chances, over all boards, for each kind of row that testers
    /// had at least 30 chances to see.
    pub fn fitted_rates(&self) -> FittedRates {
        FittedRates(RowKind::ALL.map(RowKind::index).map(|kind| {
            let tests = self.boards.iter();
            let missed =
                Share::total(tests.flat_map(|t| [t.missed_wins[kind], t.missed_blocks[kind]]));
            missed.estimate().filter(|_| missed.of >= SMALL_SAMPLE).map(|rate| rate.value)
        }))
    }
}
