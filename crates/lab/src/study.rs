use std::collections::BTreeSet;
use std::fmt;

use pegline_engine::Level;
use pegline_rules::pegs::{Game, Params, Peg};

use crate::{
    Config, Estimate, Measure, Proof, Ranking, Sample, Simulation, Slide, Testers, Weights,
};

/// Whose games a figure comes from. Displays as the level's name, or `testers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Players {
    /// A simulated level.
    Level(Level),
    /// Real people.
    Testers,
}

impl From<Level> for Players {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level(level) => level.name(),
            Self::Testers => "testers",
        })
    }
}

/// What [`run`](crate::run) measured, and what the user has added to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// What the ranking values.
    pub weights: Weights,
    /// The presentation.
    pub slides: Vec<Slide>,
    /// Real play-tests.
    pub testers: Testers,
    pub(crate) config: Config,
    pub(crate) partial: bool,
    /// By board and then by level.
    pub(crate) simulations: Vec<Simulation>,
    pub(crate) proofs: Vec<Proof>,
}

impl Study {
    /// A study in which nothing has been played yet.
    pub fn new(config: Config) -> Self {
        Self {
            weights: Weights::default(),
            slides: Vec::new(),
            testers: Testers::default(),
            config,
            partial: true,
            simulations: Vec::new(),
            proofs: Vec::new(),
        }
    }

    /// What was asked for.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether some of it has not been played: the study is still running, or was stopped.
    pub fn is_partial(&self) -> bool {
        self.partial
    }

    /// The boards asked for and those that testers played on, in order.
    pub fn boards(&self) -> BTreeSet<Params> {
        let tested = self.testers.boards.iter().map(|test| test.sample.board);
        self.config.boards.iter().copied().chain(tested).collect()
    }

    /// The levels asked for, and then the testers if there are any.
    pub fn players(&self) -> Vec<Players> {
        let testers = (!self.testers.boards.is_empty()).then_some(Players::Testers);
        self.config.levels.iter().copied().map(Players::Level).chain(testers).collect()
    }

    /// Each board and level that has games so far, by board and then by level.
    pub fn simulations(&self) -> &[Simulation] {
        &self.simulations
    }

    /// What one level played on one board.
    pub fn simulation(&self, board: Params, level: Level) -> Option<&Simulation> {
        self.simulations.iter().find(|played| (played.sample.board, played.level) == (board, level))
    }

    /// The finished games of a level, or of the testers.
    pub fn sample(&self, board: Params, players: impl Into<Players>) -> Option<&Sample> {
        match players.into() {
            Players::Level(level) => self.simulation(board, level).map(|played| &played.sample),
            Players::Testers => self.testers.on(board).map(|test| &test.sample),
        }
    }

    /// Black's score after opening on `peg` or one of its mirror images. Levels were made to play
    /// every opening; testers chose their own.
    pub fn opening_score(
        &self,
        board: Params,
        players: impl Into<Players>,
        peg: Peg,
    ) -> Option<Estimate> {
        let openings = match players.into() {
            Players::Level(level) => &self.simulation(board, level)?.openings,
            Players::Testers => &self.testers.on(board)?.openings,
        };
        openings.after(board, peg).black_score()
    }

    /// What the solver proved about a board.
    pub fn proof(&self, board: Params) -> Option<Proof> {
        self.proofs.iter().find(|proof| proof.board == board).copied()
    }

    /// Who stands for a board where only one set of games is shown: the casual level if it has
    /// played, as the nearest to a practised person.
    pub fn representative(&self, board: Params) -> Option<Players> {
        let [random, novice, casual, strong] = Level::ALL.map(Players::Level);
        let has_games = |&players: &Players| {
            self.sample(board, players).is_some_and(|sample| sample.outcomes.games() > 0)
        };
        [casual, strong, novice, Players::Testers, random].into_iter().find(has_games)
    }

    /// The [`Sample::typical`] game of the board's [representative](Self::representative).
    pub fn typical_game(&self, board: Params) -> Option<&Game> {
        self.sample(board, self.representative(board)?)?.typical.as_ref()
    }

    /// The [`Sample::closest`] game of the board's [representative](Self::representative).
    pub fn closest_game(&self, board: Params) -> Option<&Game> {
        self.sample(board, self.representative(board)?)?.closest.as_ref()
    }

    /// The few figures that sum a board up, formatted, from its
    /// [representative](Self::representative).
    pub fn key_figures(&self, board: Params) -> Vec<(Measure, String)> {
        let figure = |measure: Measure| {
            let value = measure.value(self, board, self.representative(board)?)?;
            Some((measure, measure.format(value)))
        };
        Measure::KEY.into_iter().filter_map(figure).collect()
    }

    /// The boards in order of [`Study::weights`]. Quick enough to call as a slider moves.
    pub fn ranking(&self) -> Ranking {
        Ranking::of(self)
    }
}
