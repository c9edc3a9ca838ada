//! Pegline's own players.

use std::fmt;
use std::str::FromStr;
use std::time::Instant;

use pegline_engine::{Cancel, Faults, Level, Limits, Skill, solve};
use pegline_playout::TreeSearch;
use pegline_rules::pegs::{Colour, Game};
use serde::{Deserialize, Serialize};

use crate::opening::EvenOpener;
use crate::{Decision, Effort, Forfeit, Player};

/// A search by the clock cannot be cancelled while it runs, so it stays this small.
const MOST_UNWATCHED_NODES: u32 = 1 << 22;

/// One of Pegline's own players. Displays and parses as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Kind {
    /// A level, which has an effort of its own and ignores the one that it is given.
    Level(Level),
    /// The strong level's search, with as much effort as it is given. Its games vary.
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
            Self::Search => "Look-ahead search".to_owned(),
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
        match self {
            Self::Level(level) => Box::new(EvenOpener(Skill::with_faults(level, seed, faults))),
            Self::Search => Box::new(EvenOpener(Search(Skill::new(Level::Strong, seed)))),
            Self::Engine => Box::new(EvenOpener(Solver { threads: 1 })),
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

struct Search(Skill);

impl Player for Search {
    fn choose(
        &mut self,
        game: &Game,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Decision, Forfeit> {
        let time = match effort {
            Effort::Nodes(nodes) => return self.0.choose_with(game, nodes).ok_or_else(game_over),
            Effort::Time(time) => time,
        };
        // It has no clock, so it doubles its nodes while the next search is likely to fit.
        let (start, mut nodes) = (Instant::now(), 64_u32);
        loop {
            let choice = self.0.choose_with(game, nodes.into()).ok_or_else(game_over)?;
            nodes *= 2;
            if 2 * start.elapsed() > time || nodes > MOST_UNWATCHED_NODES || cancel.is_cancelled() {
                return Ok(choice);
            }
        }
    }
}

struct Solver {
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
        let solution = solve(game, &limits.for_a_move().with_cancel(cancel.clone()));
        Ok(Decision {
            peg: solution.best.ok_or_else(game_over)?,
            depth: solution.depth,
            advantage: Some(solution.advantage),
        })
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
