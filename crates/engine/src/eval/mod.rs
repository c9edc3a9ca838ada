//! Judges a position without search, as a weighted count of [`Term`]s, which a network may correct.
//!
//! The worth of the lines is looked up by state and carried along from move to move. Threats are
//! few, and are counted afresh.

pub(crate) mod network;
mod source;
mod weights;

use std::sync::Arc;

use pegline_rules::pegs::{Colour, Params, PerBoard};

use crate::board::{Board, ByState, Forcing, Geometry, PegSet, Shape, State};
use crate::score::{self, Score};
use network::{Correction, Network};
pub(crate) use source::Source;
pub(crate) use weights::Term;
pub use weights::Weights;

/// Many threats are blocked at once or shadowed, so a move is promised only this much of one.
const THREAT_SHARE: f32 = 0.5;

/// [`Weights`] in the form that is quick to use.
#[derive(Debug)]
pub(crate) struct Evaluation {
    weights: Vec<Score>,
    /// What a line in each state is worth to Black.
    line_worth: ByState<i16>,
    /// The same, with the usual worth of the threat that a line may make.
    line_promise: ByState<i16>,
    pub(crate) correction: Option<Correction>,
}

impl Evaluation {
    /// The board's best weights, with no correction.
    pub(crate) fn linear(params: Params) -> Arc<Self> {
        static BUILT: PerBoard<Evaluation> = PerBoard::new();
        BUILT.get(params, |params| match Source::best(params) {
            Source::TunedWeights => Self::new(&Weights::tuned(params)),
            _ => Self::new(&Network::best(params).weights(params)),
        })
    }

    /// The strongest there is for the board.
    pub(crate) fn learned(params: Params) -> Arc<Self> {
        static BUILT: PerBoard<Evaluation> = PerBoard::new();
        if Source::best(params) != Source::Network {
            return Self::linear(params);
        }
        BUILT.get(params, |params| {
            let (weights, correction) = Network::best(params).on(params);
            Self::corrected(&weights, Some(correction))
        })
    }

    pub(crate) fn corrected(weights: &Weights, correction: Option<Correction>) -> Self {
        Self { correction, ..Self::new(weights) }
    }

    pub(crate) fn new(weights: &Weights) -> Self {
        let (params, geometry) = (weights.params, Geometry::of(weights.params));
        let table = |threat_share: f32| {
            ByState::new(params, |state| {
                let mut for_black = 0.0;
                line_terms(&geometry, state, |term, colour, layer| {
                    let weight = |term: Term| weights.values[term.index(params, colour, layer)];
                    let is_threat = matches!(term, Term::Gap { missing: 1, .. });
                    let threat = if is_threat { weight(Term::Threat) } else { 0.0 };
                    for_black +=
                        (weight(term) + threat_share * threat) * score::sign(colour) as f32;
                });
                for_black.round() as i16
            })
        };
        Self {
            weights: weights.values.iter().map(|weight| weight.round() as Score).collect(),
            line_worth: table(0.0),
            line_promise: table(THREAT_SHARE),
            correction: None,
        }
    }

    /// What all the lines are worth to the mover.
    pub(crate) fn lines(&self, board: &Board) -> Score {
        let for_black: Score =
            board.states().iter().map(|&state| Score::from(self.line_worth[state])).sum();
        for_black * score::sign(board.mover())
    }

    /// What a ball on `peg` adds to [`Evaluation::lines`] for the mover.
    #[inline]
    pub(crate) fn gain(&self, board: &Board, peg: usize) -> Score {
        change(&self.line_worth, board, peg)
    }

    /// A guess at what a ball on `peg` adds to the mover's whole score.
    #[inline]
    pub(crate) fn promise(&self, board: &Board, peg: usize) -> Score {
        change(&self.line_promise, board, peg)
    }

    /// The mover's score in a position with no row at hand.
    #[inline]
    pub(crate) fn score(&self, board: &Board, lines: Score, forcing: &Forcing) -> Score {
        let mut for_black = 0;
        let params = board.params();
        tactical_terms(board, forcing, |term, colour, layer| {
            for_black += self.weights[term.index(params, colour, layer)] * score::sign(colour);
        });
        let score = lines + for_black * score::sign(board.mover());
        score.clamp(-score::BEST_ESTIMATE, score::BEST_ESTIMATE)
    }
}

#[inline]
fn change(worth: &ByState<i16>, board: &Board, peg: usize) -> Score {
    let changes = board.changes(peg).map(|[old, new]| Score::from(worth[new] - worth[old]));
    changes.sum::<Score>() * score::sign(board.mover())
}

/// Calls `count` for everything that the evaluation counts, with the index of its weight and 1 if
/// it is Black's or -1 if White's.
pub(crate) fn terms(board: &Board, mut count: impl FnMut(usize, Score)) {
    let mut count = |term: Term, colour, layer| {
        count(term.index(board.params(), colour, layer), score::sign(colour));
    };
    for &state in board.states() {
        line_terms(board.geometry(), state, &mut count);
    }
    tactical_terms(board, &board.forcing(), count);
}

fn line_terms(geometry: &Geometry, state: State, mut count: impl FnMut(Term, Colour, usize)) {
    let (params, pattern) = (geometry.params, geometry.patterns[state]);
    let Some(shape) = Shape::of(state, params) else { return };
    for colour in Colour::ALL {
        let missing = pattern.missing(colour);
        if missing < params.m() {
            for gap in pattern.gaps() {
                count(Term::Gap { slope: shape.slope, missing }, colour, shape.layer(gap));
            }
        }
    }
}

#[inline]
fn tactical_terms(board: &Board, forcing: &Forcing, mut count: impl FnMut(Term, Colour, usize)) {
    let (params, mover) = (board.params(), board.mover());
    count(Term::Tempo, mover, board.count() / params.peg_count());
    for peg in forcing.all {
        count(Term::Forcing, mover, board.landing(peg).layer());
    }
    for colour in Colour::ALL {
        let mut shadowed = PegSet::EMPTY;
        for wait in 1..params.height() {
            for peg in board.threats(colour, wait) {
                let layer = board.landing(peg).layer() + wait;
                if shadowed.contains(peg) {
                    count(Term::Shadowed, colour, layer);
                    continue;
                }
                count(Term::Threat, colour, layer);
                if wait == 1 {
                    count(Term::Barring, colour, layer);
                } else if board.threats(colour, wait - 1).contains(peg) {
                    count(Term::Stacked, colour, layer);
                }
            }
            shadowed |= board.threats(colour.opponent(), wait);
        }
    }
}
