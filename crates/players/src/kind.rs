//! Pegline's own players.

use std::fmt;
use std::str::FromStr;
use std::time::Instant;

use pegline_engine::{Cancel, Expert, Faults, Level, Limits, Skill};
use pegline_playout::TreeSearch;
use pegline_rules::pegs::{Colour, Game};
use serde::{Deserialize, Serialize};

use crate::opening::EvenOpener;
use crate::{Decision, Effort, Forfeit, Player};

/// One of Pegline's own players. Displays and parses as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Kind {
    /// A level, which has an effort of its own and ignores the one that it is given.
    Level(Level),
    /// The engine with chance in its choices, so that its games vary.
    Search,
    /// The solver's best move. It leaves nothing to chance.
    Engine,
    /// Monte Carlo tree search, which knows only the rules.
    Mcts,
}

impl Kind {
    /// Those to offer first: a beginner, a practised player and an expert.
    pub const OPPONENTS: [Self; 3] =
        [Self::Level(Level::People), Self::Level(Level::Strong), Self::Engine];

    /// Every kind, the levels first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Level::ALL.map(Self::Level).into_iter().chain([Self::Search, Self::Engine, Self::Mcts])
    }

    /// The level's name, `search`, `engine` or `mcts`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Search => "search",
            Self::Engine => "engine",
            Self::Mcts => "mcts",
        }
    }

    /// What to call it in a list for people.
    pub fn label(self) -> String {
        match self {
            Self::Level(Level::People) => "Beginner".to_owned(),
            Self::Level(Level::Strong) => "Practised".to_owned(),
            Self::Level(level) => format!("Level: {level}"),
            Self::Search => "Engine, with chance".to_owned(),
            Self::Engine => "Expert".to_owned(),
            Self::Mcts => "Tree search".to_owned(),
        }
    }

    /// Whether more effort makes it play otherwise.
    pub const fn heeds_effort(self) -> bool {
        !matches!(self, Self::Level(_))
    }

    /// A player whose chances follow from `seed`.
    pub fn player(self, seed: u64) -> Box<dyn Player> {
        self.player_with(seed, Faults::default())
    }

    /// The same, with these faults if it is a level that has any.
    pub fn player_with(self, seed: u64, faults: Faults) -> Box<dyn Player> {
        let solver = |expert| Box::new(EvenOpener(Solver { expert, threads: 1 }));
        match self {
            Self::Level(level) => Box::new(EvenOpener(Skill::with_faults(level, seed, faults))),
            Self::Search => solver(Expert::with_chance(seed)),
            Self::Engine => solver(Expert::STEADY),
            Self::Mcts => Box::new(EvenOpener(TreeSearch::new(seed))),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not a [`Kind`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a player: choose from {all}", all = names())]
pub struct UnknownKind(String);

fn names() -> String {
    Kind::all().map(Kind::name).collect::<Vec<_>>().join(", ")
}

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(name: &str) -> Result<Self, UnknownKind> {
        let kind = Self::all().find(|kind| kind.name().eq_ignore_ascii_case(name));
        kind.ok_or_else(|| UnknownKind(name.to_owned()))
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        kind.name()
    }
}

impl TryFrom<String> for Kind {
    type Error = UnknownKind;

    fn try_from(name: String) -> Result<Self, UnknownKind> {
        name.parse()
    }
}

fn game_over() -> Forfeit {
    Forfeit::new("the game is over")
}

impl Player for Skill {
    fn choose(&mut self, game: &Game, _: Effort, _: &Cancel) -> Result<Decision, Forfeit> {
        Self::choose(self, game).ok_or_else(game_over)
    }

    fn swaps(&mut self, game: &Game, _: Effort, _: &Cancel) -> Result<bool, Forfeit> {
        Self::swaps(self, game).ok_or_else(game_over)
    }
}

struct Solver {
    expert: Expert,
    threads: usize,
}

impl Player for Solver {
    fn choose(
        &mut self,
        game: &Game,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Decision, Forfeit> {
        let limits = match effort {
            Effort::Nodes(nodes) => Limits::nodes(nodes),
            Effort::Time(time) => Limits::time(time).with_threads(self.threads),
        };
        self.expert.choose(game, limits.with_cancel(cancel.clone())).ok_or_else(game_over)
    }

    fn allow_threads(&mut self, threads: usize) {
        self.threads = threads;
    }
}

impl Player for TreeSearch {
    fn choose(
        &mut self,
        game: &Game,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Decision, Forfeit> {
        let (playouts, time) = match effort {
            Effort::Nodes(playouts) => (playouts, None),
            Effort::Time(time) => (u64::MAX, Some(time)),
        };
        let start = Instant::now();
        let goes_on = || !cancel.is_cancelled() && time.is_none_or(|time| start.elapsed() < time);
        let peg = Self::choose(self, game, playouts, goes_on).ok_or_else(game_over)?;
        let lead = 2.0 * self.score() - 1.0;
        let advantage = if game.to_move() == Colour::Black { lead } else { -lead };
        Ok(Decision { advantage: Some(advantage), ..peg.into() })
    }
}
