//! What it takes to rank the boards again by other weights, away from the lab.

use pegline_rules::pegs::Params;

use super::Criterion;
use super::marks::{Entrant, View};
use crate::{Audience, Study};

/// A board's marks for one audience. Its score is their weighted geometric mean, and of equal scores the
/// earlier card comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorecard {
    /// The board.
    pub board: Params,
    /// As in a [`Standing`](super::Standing), at the study's wanted length.
    pub marks: [Option<f64>; 5],
    /// The mean length of each kind of player's games. The mark for another wanted length is the
    /// mean of their marks.
    pub lengths: Vec<f64>,
}

impl Study {
    /// One board's score for families, whatever the study's own audience.
    pub(crate) fn family_score(&self, board: Params) -> Option<f64> {
        let view = View { audience: Audience::Family, ..self.weights.into() };
        Entrant::new(self, board).score(view).map(|score| score.value)
    }

    /// A card for each board that is ranked for `audience`.
    pub fn scorecards(&self, audience: Audience) -> Vec<Scorecard> {
        let view = View { audience, ..self.weights.into() };
        let card = |entrant: &Entrant| Scorecard {
            board: entrant.board,
            marks: Criterion::ALL.map(|of| entrant.mark(of, view).map(|mark| mark.value)),
            lengths: entrant.lengths(view).collect(),
        };
        Entrant::all_in(self, view).iter().map(card).collect()
    }
}
