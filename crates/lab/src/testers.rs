use std::collections::BTreeMap;

use pegline_engine::{Evaluator, Misses, Tally};
use pegline_rules::pegs::{Game, Params, RowKind};
use serde::{Deserialize, Deserializer, Serialize};

use crate::examples::Examples;
use crate::lines::COMPARED_GAMES;
use crate::openings::Openings;
use crate::sample::EXAMINED_GAMES;
use crate::stats::Mean;
use crate::tension::Course;
use crate::{FittedRates, Sample, Share};

/// Fewer games, or fewer chances to see a row, say little.
const SMALL_SAMPLE: u64 = 30;

/// The figures of real play-tests, from a [`TestersCount`]. Assign them to
/// [`Study::testers`](crate::Study::testers).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Testers {
    #[serde(deserialize_with = "names_without_folders")]
    files: Vec<String>,
    broken: u64,
    pub(crate) boards: Vec<PlayTest>,
}

/// What testers did on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayTest {
    /// The games that were won or filled the board, each up to its end.
    #[serde(flatten)]
    pub sample: Sample,
    /// The games left with no row and room to play on. They are not in the sample.
    pub abandoned: u32,
    /// The won games that were played on.
    pub missed_end: Share,
    /// For how many moves.
    pub(crate) played_on: Mean,
    /// By [`RowKind::index`], the chances to complete a row that were not taken.
    pub missed_wins: [Share; 3],
    /// By [`RowKind::index`], the rows that had to be blocked and were not.
    pub missed_blocks: [Share; 3],
    pub(crate) openings: Openings,
    #[serde(default)]
    pub(crate) examples: Examples,
}

/// Turns logged games into [`Testers`], in one pass and bounded memory.
pub struct TestersCount {
    files: Vec<String>,
    broken: u64,
    evaluator: Option<Evaluator>,
    boards: BTreeMap<Params, PlayTest>,
}

impl TestersCount {
    /// For the logs with these names. Tension is taken from the first hundred games on each board.
    pub fn new(files: Vec<String>) -> Self {
        let files = files.iter().map(|path| without_folder(path).to_owned()).collect();
        Self { files, broken: 0, evaluator: Some(Evaluator::new()), boards: BTreeMap::new() }
    }

    /// Leaves out the figures that need the evaluator.
    pub fn outcomes_only(self) -> Self {
        Self { evaluator: None, ..self }
    }

    /// Adds a game, or with `None` a broken one, which is only counted.
    pub fn add(&mut self, game: Option<&Game>) {
        let Some(game) = game else {
            self.broken += 1;
            return;
        };
        let board = game.params();
        self.boards
            .entry(board)
            .or_insert_with(|| PlayTest::new(board))
            .add(game, self.evaluator.as_mut());
    }

    /// The figures of the games added.
    pub fn finish(self) -> Testers {
        Testers {
            files: self.files,
            broken: self.broken,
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

impl PlayTest {
    /// Whether fewer than 30 games were finished: too few to go by.
    pub fn is_small(&self) -> bool {
        self.sample.outcomes.games() < SMALL_SAMPLE
    }

    fn new(board: Params) -> Self {
        Self {
            sample: Sample::new(board),
            abandoned: 0,
            missed_end: Share::default(),
            played_on: Mean::default(),
            missed_wins: Default::default(),
            missed_blocks: Default::default(),
            openings: Openings::new(board),
            examples: Examples::default(),
        }
    }

    fn add(&mut self, game: &Game, evaluator: Option<&mut Evaluator>) {
        let misses = Misses::of(game);
        let own = self.missed_wins.iter_mut().chain(&mut self.missed_blocks);
        for (own, Tally { missed, chances }) in
            own.zip(misses.wins.into_iter().chain(misses.blocks))
        {
            *own += Share { count: missed, of: chances };
        }
        if !game.is_over() {
            self.abandoned += 1;
            return;
        }
        let evaluator = evaluator.filter(|_| self.sample.outcomes.games() < EXAMINED_GAMES);
        self.sample.add(game, evaluator.map(|evaluator| Course::of(game, evaluator)));
        self.openings.record(game);
        self.examples.offer_row(game);
        if self.sample.outcomes.games() <= COMPARED_GAMES {
            self.examples.offer_opening(game);
        }
        if game.win().is_some() {
            let moves_after = game.moves_after_win();
            self.missed_end.record(moves_after > 0);
            if moves_after > 0 {
                self.played_on.record(moves_after as f64);
            }
        }
    }
}
