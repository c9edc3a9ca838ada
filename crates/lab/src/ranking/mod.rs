//! Which board makes the best game, and how sure that is.

mod marks;
mod weights;
mod words;

use pegline_rules::pegs::Params;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

use self::marks::{Candidate, Mark};
pub use self::weights::{Criterion, Weights};
use crate::Study;
use crate::saved::fields;
use crate::stats::Z_95;

const SHORTLIST: usize = 3;
const RESAMPLES: u32 = 1000;
/// A resample moves each weight up or down by at most this share of itself.
const WEIGHT_SPREAD: f64 = 0.5;

/// The boards that a level above random has played on, best first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// Best first.
    pub standings: Vec<Standing>,
    /// What to show with the ranking: what it is worth, and who is level with the first board.
    pub caveat: String,
}

/// One board's place in a [`Ranking`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The board.
    #[serde(flatten, with = "fields::one")]
    pub board: Params,
    /// Its place, from 1.
    pub rank: usize,
    /// The weighted mean of its marks, from 0 to 1.
    pub score: f64,
    /// Half the width of the score's 95% interval.
    pub margin: f64,
    /// From 0 to 1, in the order of [`Criterion::ALL`]. A criterion that is not yet measured on
    /// every board has none, and does not count.
    pub marks: [Option<f64>; 5],
    /// How often it comes first, from 0 to 1, when the marks are redrawn within their sampling
    /// error and each weight is moved by up to half.
    pub comes_first: f64,
    /// The boards whose scores differ from its own by no more than sampling error.
    #[serde(with = "fields::each")]
    pub tied_with: Vec<Params>,
    /// Its figures in plain words.
    pub sentence: String,
}

struct Entrant {
    board: Params,
    sentence: String,
    marks: [Option<Mark>; 5],
}

impl Entrant {
    fn score(&self, weights: [f64; 5]) -> Option<Mark> {
        let parts = weights.into_iter().zip(self.marks);
        Mark::blend(parts.filter_map(|(weight, mark)| Some((weight, mark?))))
    }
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
        let weights = Criterion::ALL.map(|criterion| f64::from(study.weights.of(criterion)));
        let entrants = entrants(study);
        let firsts = count_firsts(&entrants, weights, study.config.seed);
        let scored = entrants.iter().zip(firsts);
        let mut scored: Vec<_> = scored
            .filter_map(|(entrant, firsts)| Some((entrant, entrant.score(weights)?, firsts)))
            .collect();
        scored.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));

        let standing = |(rank, &(entrant, score, firsts)): (usize, &(&Entrant, Mark, u32))| {
            let rivals = scored.iter().filter(|(rival, theirs, _)| {
                let gap = (score.value - theirs.value).abs();
                rival.board != entrant.board && gap <= Z_95 * score.error.hypot(theirs.error)
            });
            Standing {
                board: entrant.board,
                rank,
                score: score.value,
                margin: Z_95 * score.error,
                marks: entrant.marks.map(|mark| mark.map(|mark| mark.value)),
                comes_first: f64::from(firsts) / f64::from(RESAMPLES),
                tied_with: rivals.map(|(rival, ..)| rival.board).collect(),
                sentence: entrant.sentence.clone(),
            }
        };
        let standings: Vec<_> = (1..).zip(&scored).map(standing).collect();
        Self { caveat: words::caveat(&standings, study.partial), standings }
    }
}

fn entrants(study: &Study) -> Vec<Entrant> {
    let entrant = |&board: &Params| {
        let candidate = Candidate { study, board };
        let marks = Criterion::ALL.map(|criterion| candidate.mark(criterion));
        Some(Entrant { board, sentence: words::sentence(candidate)?, marks })
    };
    let mut entrants: Vec<_> = study.config.boards.iter().filter_map(entrant).collect();
    // Scores can only be compared if they are made of the same things.
    for criterion in 0..Criterion::ALL.len() {
        if entrants.iter().any(|entrant| entrant.marks[criterion].is_none()) {
            entrants.iter_mut().for_each(|entrant| entrant.marks[criterion] = None);
        }
    }
    entrants
}

fn count_firsts(entrants: &[Entrant], weights: [f64; 5], seed: u64) -> Vec<u32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let normal = Normal::standard();
    let mut firsts = vec![0; entrants.len()];
    for _ in 0..RESAMPLES {
        let weights =
            weights.map(|weight| weight * (1.0 + rng.random_range(-WEIGHT_SPREAD..WEIGHT_SPREAD)));
        let scores = entrants.iter().zip(&mut firsts).filter_map(|(entrant, firsts)| {
            let score = entrant.score(weights)?;
            let luck = normal.inverse_cdf(rng.random_range(f64::EPSILON..1.0));
            Some((score.value + luck * score.error, firsts))
        });
        if let Some((_, firsts)) = scores.max_by(|a, b| a.0.total_cmp(&b.0)) {
            *firsts += 1;
        }
    }
    firsts
}
