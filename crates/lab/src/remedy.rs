//! Changes to the rules that may take Black's lead away, each measured by playing it.

use std::iter;

use pegline_engine::Level;
use pegline_rules::pegs::{Game, Params, Peg, Rule};
use serde::{Deserialize, Serialize};

use crate::lines::{self, COMPARED_GAMES, Lines};
use crate::{Contestant, Estimate, Measure, Outcomes, Study};

/// A way to play a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    /// The board as it is, to set the others against.
    Plain,
    /// The second player may take the first ball over.
    Swap,
    /// The strongest third of the openings are banned.
    Ban,
    /// The centre peg is left out.
    NoCentre,
}

impl Remedy {
    /// The plain game, and every remedy.
    pub const ALL: &[Self] = &[Self::Plain, Self::Swap, Self::Ban, Self::NoCentre];

    /// The score of whoever drops the first ball.
    pub const fn measure(self) -> Measure {
        match self {
            Self::Plain => Measure::BlackScore,
            Self::Swap => Measure::AfterSwap,
            Self::Ban => Measure::AfterBan,
            Self::NoCentre => Measure::WithoutCentre,
        }
    }

    /// One of the games that it was measured by.
    pub fn example(self, study: &Study, board: Params, who: Contestant) -> Option<&Game> {
        let tally = study.tally(board, who)?;
        match self {
            Self::Plain => tally.sample.typical.as_ref(),
            Self::Swap => tally.swap.as_ref()?.example.as_ref(),
            Self::Ban => tally.ban.as_ref()?.example.as_ref(),
            Self::NoCentre => tally.no_centre.as_ref()?.typical.as_ref(),
        }
    }
}

impl Study {
    /// The plain game, and the remedies that have been played on the board.
    pub fn remedies(&self, board: Params) -> Vec<Remedy> {
        let is_tried = |it: &Remedy| {
            self.above_random(board).any(|who| it.measure().of(self, board, who).is_some())
        };
        Remedy::ALL.iter().copied().filter(is_tried).collect()
    }

    /// Those who have played a remedy on the board, from the least effort up. Random play is left out.
    pub fn remedied_by(&self, board: Params) -> Vec<Contestant> {
        let has_tried = |&who: &Contestant| {
            Remedy::ALL[1..].iter().any(|it| it.measure().of(self, board, who).is_some())
        };
        let mut all: Vec<_> = self.above_random(board).filter(has_tried).collect();
        all.sort_by_key(|who| who.effort);
        all
    }

    fn above_random(&self, board: Params) -> impl Iterator<Item = Contestant> {
        iter::once(Contestant::level(Level::People, board)).chain(self.contestants(board))
    }
}

/// The board under the swap rule, if it is not so already.
pub(crate) fn with_swap(board: Params) -> Option<Params> {
    board.with_rules(board.rules().with(Rule::Swap, true)).ok().filter(|&it| it != board)
}

/// The board less its centre peg, if it has one with pegs all round.
pub(crate) fn without_centre(board: Params) -> Option<Params> {
    let middle = |side: usize| (side > 1 && side % 2 == 1).then_some(side / 2);
    board.without([board.peg(middle(board.width())?, middle(board.depth())?)?]).ok()
}

/// Games under a rule for the first ball.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// The first ball, when Black's own choice is banned. The players know the openings from other
    /// games, so that the luck which made one look best is not counted again.
    pub opening: Option<Peg>,
    /// The openings ruled out, each standing for its mirror images too.
    pub banned: Vec<Peg>,
    /// The games in which the second player took Black over.
    pub swaps: u32,
    /// Who won, by the colour with which they began.
    #[serde(flatten)]
    pub outcomes: Outcomes,
    #[serde(default)]
    lines: Lines,
    #[serde(default)]
    pub(crate) example: Option<Game>,
}

impl Trial {
    pub(crate) fn ban(banned: Vec<Peg>, opening: Peg) -> Self {
        Self { opening: Some(opening), banned, ..Self::default() }
    }

    pub(crate) fn has_rule_of(&self, other: &Self) -> bool {
        (self.opening, &self.banned) == (other.opening, &other.banned)
    }

    pub(crate) fn forbids(&self, board: Params, peg: Peg) -> bool {
        board.symmetries().iter().any(|symmetry| self.banned.contains(&symmetry.image(peg)))
    }

    pub(crate) fn add(&mut self, game: &Game) {
        if self.outcomes.games() < COMPARED_GAMES {
            self.lines.add(game);
        }
        self.outcomes.record(game.winner_began_as());
        self.swaps = self.swaps.saturating_add(game.is_swapped().into());
        self.example.get_or_insert_with(|| game.clone());
    }

    /// The score of whoever dropped the first ball. An earlier method kept no fingerprints, and
    /// then `variety`, that of the plain games, stands in.
    pub(crate) fn score(&self, variety: f64) -> Option<Estimate> {
        let (games, black) = (self.outcomes.games(), self.outcomes.black_score()?.value);
        let worth = self.lines.count().map_or(variety * games as f64, |it| lines::worth(games, it));
        Estimate::of_rate(black, worth)
    }
}
