//! Which board makes the best game within the brief, and how sure that is.

mod card;
mod certainty;
mod entrant;
mod field;
mod mark;
mod turns;
mod weights;

use pegline_rules::pegs::{Flaws, Params};
use serde::Serialize;

pub use self::card::{FLAWED_SHARE, LEAST_MARK};
use self::card::{View, Wish};
pub use self::certainty::Certainty;
pub(crate) use self::field::contenders;
use self::field::{Entry, in_order};
pub use self::field::{Field, Scorecard};
use self::mark::Mark;
pub use self::turns::{Change, Turn};
pub(crate) use self::weights::whole_seconds;
pub use self::weights::{Criterion, Weights};
use crate::stats::Z_95;
use crate::{Band, Size, Study};

/// The boards that stand in for a designer's shortlist.
const SHORTLIST: usize = 3;
/// So many of the best that fit are asked how often they come first, and who is level with whom.
pub const RIVALS: usize = 30;

/// The boards that a level above random has played on.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// Those that fit, then the others that are listed, and then the rest; each part best first.
    all: Vec<Standing>,
    listed: usize,
    chosen: Option<Params>,
    shortlist: Vec<Params>,
    /// The nearest changes with which another board is the best that fits, or any fits at all.
    pub turns: Vec<Turn>,
}

/// One board's place in a [`Ranking`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// The board.
    #[serde(flatten)]
    pub board: Params,
    /// Its place, from 1. The boards that fit come before all others.
    pub rank: usize,
    /// Whether it meets the brief.
    pub fits: bool,
    /// Its minutes, balls and base.
    #[serde(flatten)]
    pub size: Size,
    /// The mean length of a game.
    pub moves: f64,
    /// The shares of games that the first and the second player win.
    pub wins: [f64; 2],
    /// What is wrong with its shape.
    #[serde(flatten)]
    pub flaws: Flaws,
    /// The strongest players who have played it. They stand in for any stronger.
    pub tried_by: Band,
    /// The weighted geometric mean of its marks, from 0 to 1, or [a part](FLAWED_SHARE) of that.
    pub score: f64,
    /// Half the width of the score's 95% interval.
    pub margin: f64,
    /// From 0 to 1, in the order of [`Criterion::ALL`]. A criterion that is not yet measured on
    /// every board has none, and does not count.
    pub marks: [Option<f64>; 5],
    /// How often it comes first of the [`RIVALS`], from 0 to 1, with every doubt let in.
    pub comes_first: f64,
    /// The same, doubt by doubt.
    pub certainty: Certainty,
    /// The rivals whose scores differ from its own by no more than sampling error.
    pub tied_with: Vec<Params>,
}

impl Ranking {
    /// The boards that fit, best first, and then those that the designer has named or shortlisted.
    /// With no survey, every board is a named one.
    pub fn standings(&self) -> &[Standing] {
        &self.all[..self.listed]
    }

    /// Those that fit.
    pub fn fitting(&self) -> &[Standing] {
        &self.all[..self.all.partition_point(|it| it.fits)]
    }

    /// Those, and every other board.
    pub fn all(&self) -> &[Standing] {
        &self.all
    }

    /// One board's place, if it is ranked at all.
    pub fn standing(&self, board: Params) -> Option<&Standing> {
        self.all.iter().find(|standing| standing.board == board)
    }

    /// The best that fits.
    pub fn best(&self) -> Option<&Standing> {
        self.fitting().first()
    }

    /// The designer's choice, if that is ranked.
    pub fn chosen(&self) -> Option<&Standing> {
        self.standing(self.chosen?)
    }

    /// The chosen board, or else the best that fits.
    pub fn answer(&self) -> Option<&Standing> {
        self.chosen().or(self.best())
    }

    /// The answer, and then the designer's shortlist; or with no more in that, the best that fit.
    pub fn shortlist(&self) -> Vec<&Standing> {
        let answer = self.answer();
        let is_other = |it: &&Standing| answer.is_none_or(|answer| answer.board != it.board);
        let own = self.shortlist.iter().filter_map(|&board| self.standing(board));
        let mut others = Vec::from_iter(own.filter(is_other));
        if others.is_empty() {
            others.extend(self.fitting().iter().filter(is_other).take(SHORTLIST - 1));
        }
        answer.into_iter().chain(others).collect()
    }
}

impl Field {
    /// By the brief, the weights and the candidates of `study`, whose figures it was made of. Quick
    /// enough to call as a slider moves.
    pub fn rank(&self, study: &Study) -> Ranking {
        let (view, wish) = (View::from(study.weights.audience), Wish::from(study.weights));
        let (config, candidates) = (&study.config, &study.candidates);
        let is_named = |board| {
            config.survey.is_none()
                || config.named.contains(&board)
                || candidates.has(board)
                || candidates.chosen() == Some(board)
        };
        let (fitting, others): (Vec<_>, Vec<_>) =
            in_order(self.entries(view), wish).into_iter().partition(|(it, _)| it.fits(study));
        let (named, rest): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|(it, _)| is_named(it.entrant.board));

        let rivals = &fitting[..fitting.len().min(RIVALS)];
        let entries = Vec::from_iter(rivals.iter().map(|&(entry, _)| entry));
        let certainties = certainty::resample(self, &entries, (view, wish), config.seed);
        let standing = |(place, &(Entry { entrant, card }, score)): (usize, &(Entry, Mark))| {
            let level = rivals.iter().filter(|(rival, theirs)| {
                let gap = (score.value - theirs.value).abs();
                rival.entrant.board != entrant.board
                    && gap <= Z_95 * score.error.hypot(theirs.error)
            });
            let level = level.take(if place < rivals.len() { RIVALS } else { 0 });
            let certainty = certainties.get(place).copied().unwrap_or_default();
            Standing {
                board: entrant.board,
                rank: place + 1,
                fits: place < fitting.len(),
                size: entrant.size(&card, study.toy.sizes, study.weights),
                moves: card.moves.value,
                wins: entrant.wins(view),
                flaws: entrant.flaws,
                tried_by: entrant.tried_by,
                score: score.value,
                margin: Z_95 * score.error,
                marks: card.marks(wish),
                comes_first: certainty.choices,
                certainty,
                tied_with: level.map(|(rival, _)| rival.entrant.board).collect(),
            }
        };
        Ranking {
            all: fitting.iter().chain(&named).chain(&rest).enumerate().map(standing).collect(),
            listed: fitting.len() + named.len(),
            chosen: candidates.chosen(),
            shortlist: candidates.boards().collect(),
            turns: turns::turns(self, study),
        }
    }
}
