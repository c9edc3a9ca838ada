//! Judges a position without search, as a weighted count of [`Term`]s.
//!
//! The worth of the lines is looked up by state and carried along from move to move. Threats are
//! few, and are counted afresh.

mod weights;

use pegline_rules::pegs::{Colour, Params};

use crate::board::{Board, Forcing, Geometry, PegSet, PerBoard, Shape, State};
use crate::score::{self, Score};
pub(crate) use weights::Term;
pub use weights::Weights;

/// [`Weights`] in the form that is quick to use.
#[derive(Debug)]
pub(crate) struct Evaluation {
    weights: Vec<Score>,
    /// What a line in each state is worth to Black.
    line_worth: Vec<i16>,
}

impl Evaluation {
    pub(crate) fn tuned(params: Params) -> &'static Self {
        static BUILT: PerBoard<Evaluation> = PerBoard::new();
        BUILT.get(params, |params| Self::new(&Weights::tuned(params)))
    }

    pub(crate) fn new(weights: &Weights) -> Self {
        let geometry = Geometry::of(weights.params);
        let line_worth = (0..geometry.patterns.len() as State).map(|state| {
            let mut worth = 0.0;
            line_terms(geometry, state, |index, sign| worth += weights.values[index] * sign as f32);
            worth.round() as i16
        });
        Self {
            weights: weights.values.iter().map(|weight| weight.round() as Score).collect(),
            line_worth: line_worth.collect(),
        }
    }

    /// What all the lines are worth to the mover.
    pub(crate) fn lines(&self, board: &Board) -> Score {
        let for_black: Score = board.states().iter().map(|&state| self.worth(state)).sum();
        for_black * score::sign(board.mover())
    }

    /// What a ball on `peg` adds to [`Evaluation::lines`] for the mover.
    #[inline]
    pub(crate) fn gain(&self, board: &Board, peg: usize) -> Score {
        let changes = board.changes(peg).map(|[old, new]| self.worth(new) - self.worth(old));
        changes.sum::<Score>() * score::sign(board.mover())
    }

    /// The mover's score in a position with no row at hand.
    #[inline]
    pub(crate) fn score(&self, board: &Board, lines: Score, forcing: &Forcing) -> Score {
        let mut for_black = 0;
        tactical_terms(board, forcing, |index, sign| for_black += self.weights[index] * sign);
        let score = lines + for_black * score::sign(board.mover());
        score.clamp(-score::BEST_ESTIMATE, score::BEST_ESTIMATE)
    }

    fn worth(&self, state: State) -> Score {
        self.line_worth[usize::from(state)].into()
    }
}

/// Calls `count` for everything that the evaluation counts, with the index of its weight and 1 if
/// it is Black's or -1 if White's.
pub(crate) fn terms(board: &Board, mut count: impl FnMut(usize, Score)) {
    for &state in board.states() {
        line_terms(board.geometry(), state, &mut count);
    }
    tactical_terms(board, &board.forcing(), count);
}

fn line_terms(geometry: &Geometry, state: State, mut count: impl FnMut(usize, Score)) {
    let (params, pattern) = (geometry.params, geometry.patterns[usize::from(state)]);
    let Some(shape) = Shape::of(state, params) else { return };
    for colour in Colour::ALL {
        let missing = pattern.missing(colour);
        // States are numbered also for shapes that would stick out of the board.
        if missing < params.m() && shape.layer(params.m() - 1) < params.n() {
            for gap in pattern.gaps() {
                let term = Term::Gap { slope: shape.slope, missing };
                count(term.index(params, colour, shape.layer(gap)), score::sign(colour));
            }
        }
    }
}

#[inline]
fn tactical_terms(board: &Board, forcing: &Forcing, mut count: impl FnMut(usize, Score)) {
    let (params, mover) = (board.params(), board.mover());
    let mut count = |term: Term, colour, layer| {
        count(term.index(params, colour, layer), score::sign(colour));
    };
    count(Term::Tempo, mover, board.count() / params.peg_count());
    for peg in forcing.all {
        count(Term::Forcing, mover, board.landing(peg).layer());
    }
    for colour in Colour::ALL {
        let mut shadowed = PegSet::EMPTY;
        for wait in 1..params.n() {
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
