//! Scores are for the side to move. Those beyond [`PROVEN`] are proofs, and tell the number of the
//! move by which the row is made; all others are estimates.

use pegline_rules::pegs::{Colour, Params};

pub(crate) type Score = i32;

pub(crate) const INFINITE: Score = 30_000;
pub(crate) const PROVEN: Score = 29_000;
pub(crate) const BEST_ESTIMATE: Score = 20_000;
/// The greatest advantage that is no proof.
pub(crate) const SUREST_ESTIMATE: f32 = 0.99;
/// The score at which training and the levels take the odds to be e² to one.
pub(crate) const UNIT: f32 = 2000.0;

const _: () = assert!(Params::MAX_CELLS + 2 <= (INFINITE - PROVEN) as usize);

/// The score for making a row on move `end` of the game, or sooner.
pub(crate) fn win_by(end: usize) -> Score {
    INFINITE - end as Score
}

/// The move by which a proven score ends the game.
pub(crate) fn end(score: Score) -> Option<usize> {
    (score.abs() >= PROVEN).then(|| (INFINITE - score.abs()) as usize)
}

/// Turns a score for `colour` into one for Black, and back.
pub(crate) fn sign(colour: Colour) -> Score {
    1 - 2 * colour.index() as Score
}

/// Black's advantage, given the mover's score. Only a proof reaches -1 or 1.
pub(crate) fn advantage(score: Score, mover: Colour) -> f32 {
    advantage_at(UNIT, score, mover)
}

/// The same, where the odds are e² to one at a score of `unit`. The platform's own tanh differs in
/// the last bit from system to system.
pub(crate) fn advantage_at(unit: f32, score: Score, mover: Colour) -> f32 {
    let for_black = (score * sign(mover)) as f32;
    match end(score) {
        Some(_) => for_black.signum(),
        None => libm::tanhf(for_black / unit).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE),
    }
}
