//! Which board makes the best game, and how sure that is.

mod answer;
mod certainty;
mod marks;
mod reasons;
mod scorecard;
mod turns;
mod weights;
mod words;

use std::collections::BTreeSet;

use pegline_rules::pegs::Params;
use serde::Serialize;

pub use self::answer::Answer;
pub use self::certainty::Certainty;
pub use self::marks::LEAST_MARK;
use self::marks::{Entrant, Mark, View, first, in_order, nearness};
pub use self::scorecard::Scorecard;
pub(crate) use self::weights::whole_seconds;
pub use self::weights::{Criterion, Weights};
use crate::stats::Z_95;
use crate::{Audience, Study};

const SHORTLIST: usize = 3;

/// The boards that a level above random has played on, best first.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ranking {
    /// The board to choose, if any is ranked.
    pub answer: Option<Answer>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// What to show with the ranking: what it is worth, and who is level with the first board.
    pub caveat: String,
}

/// One board's place in a [`Ranking`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// The board.
    #[serde(flatten)]
    pub board: Params,
    /// Its place, from 1.
    pub rank: usize,
    /// The weighted geometric mean of its marks, from 0 to 1.
    pub score: f64,
    /// Half the width of the score's 95% interval.
    pub margin: f64,
    /// From 0 to 1, in the order of [`Criterion::ALL`]. A criterion that is not yet measured on
    /// every board has none, and does not count.
    pub marks: [Option<f64>; 5],
    /// How often it comes first, from 0 to 1, with every doubt of [`Standing::certainty`] let in.
    pub comes_first: f64,
    /// The same, doubt by doubt.
    pub certainty: Certainty,
    /// The boards whose scores differ from its own by no more than sampling error.
    pub tied_with: Vec<Params>,
    /// Its figures in plain words.
    pub sentence: String,
}

impl Ranking {
    /// The first three boards.
    pub fn shortlist(&self) -> &[Standing] {
        &self.standings[..self.standings.len().min(SHORTLIST)]
    }

    /// One board's place, if it is ranked.
    pub fn standing(&self, board: Params) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.board == board)
    }

    pub(crate) fn of(study: &Study) -> Self {
        let (entrants, view) = (Entrant::all(study), View::from(study.weights));
        let certainties = certainty::resample(&entrants, view, study.config.seed);
        let scored = in_order(&entrants, view);

        let standing = |(rank, &(entrant, score)): (usize, &(&Entrant, Mark))| {
            let board = entrant.board;
            let rivals = scored.iter().filter(|(rival, theirs)| {
                let gap = (score.value - theirs.value).abs();
                rival.board != board && gap <= Z_95 * score.error.hypot(theirs.error)
            });
            let certainty = certainties[entrants.partition_point(|it| it.board < board)];
            Standing {
                board,
                rank,
                score: score.value,
                margin: Z_95 * score.error,
                marks: Criterion::ALL.map(|of| entrant.mark(of, view).map(|mark| mark.value)),
                comes_first: certainty.choices,
                certainty,
                tied_with: rivals.map(|(rival, _)| rival.board).collect(),
                sentence: words::sentence(study, board).unwrap_or_default(),
            }
        };
        let standings: Vec<_> = (1..).zip(&scored).map(standing).collect();
        let answer = Answer::of(study, &standings, &turns::turns(study, &entrants));
        Self { answer, caveat: words::caveat(study, &standings), standings }
    }
}

/// The boards that could be chosen for some audience: the first, and if a curve could change that,
/// every unsolved one whose games last from half to twice as long as is wanted.
pub(crate) fn contenders(study: &Study) -> BTreeSet<Params> {
    let (entrants, mut boards) = (Entrant::all(study), BTreeSet::new());
    for &audience in Audience::ALL {
        let view = View { audience, ..study.weights.into() };
        let both_ways = View { shorter_is_fine: false, ..view };
        let is_near =
            |it: &&Entrant| it.moves(view).is_some_and(|it| nearness(it, both_ways) >= 0.5);
        let may_change = audience.goes_by_curves(study.config.has_people());
        let open = entrants.iter().filter(|it| may_change && !it.is_solved()).filter(is_near);
        boards.extend(open.chain(first(&entrants, view)).map(|entrant| entrant.board));
    }
    boards
}
