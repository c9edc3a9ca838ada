//! When a score may be called a lead.

use pegline_players::Kind;
use pegline_rules::pegs::{Colour, Params};

use super::{Audience, Band};
use crate::{Estimate, Measure, Players, Study};

/// What Black's score says of who is ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    /// The whole interval lies from 45% to 55%.
    Even,
    /// The games do not show who is ahead.
    NotSettled,
    /// This colour is.
    Slight(Colour),
    /// This colour scores 70% or more.
    Strong(Colour),
}

impl Lead {
    /// A lead needs an interval without 50%, and each score in `confirming` on its side. A game is
    /// even only if its whole interval is.
    pub(crate) fn of(score: Estimate, confirming: impl IntoIterator<Item = f64>) -> Self {
        let agrees = |other: f64| (other - 0.5) * (score.value - 0.5) > 0.0;
        let is_settled = [score.low, score.high].into_iter().chain(confirming).all(agrees);
        match score.value {
            _ if score.low >= 0.45 && score.high <= 0.55 => Self::Even,
            _ if !is_settled => Self::NotSettled,
            0.7.. => Self::Strong(Colour::Black),
            0.5.. => Self::Slight(Colour::Black),
            ..=0.3 => Self::Strong(Colour::White),
            _ => Self::Slight(Colour::White),
        }
    }
}

impl Study {
    /// Who is ahead on average, for the audience.
    pub fn lead(&self, board: Params) -> Option<Lead> {
        let experts_count = self.weights.audience != Audience::Family;
        let score = Measure::BlackScore.estimate(self, board, Players::Average)?;
        Some(Lead::of(score, self.experts_scores(board).filter(|_| experts_count)))
    }

    /// Black's score at each of the experts' efforts.
    pub(crate) fn experts_scores(&self, board: Params) -> impl Iterator<Item = f64> {
        let points = self.curve(board).filter(|who| who.kind == Kind::Search);
        let points = points.filter(|who| who.effort >= Band::Experts.least_effort());
        points.filter_map(move |who| Some(Measure::BlackScore.of(self, board, who)?.value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_needs_a_clear_interval_and_every_stronger_effort() {
        let score = |value, reach| Estimate { value, low: value - reach, high: value + reach };
        assert_eq!(Lead::of(score(0.39, 0.06), [0.42, 0.29]), Lead::Slight(Colour::White));
        assert_eq!(Lead::of(score(0.39, 0.06), [0.53, 0.29]), Lead::NotSettled);
        assert_eq!(Lead::of(score(0.39, 0.12), [0.42, 0.29]), Lead::NotSettled);
        assert_eq!(Lead::of(score(0.84, 0.05), []), Lead::Strong(Colour::Black));
        assert_eq!(Lead::of(score(0.52, 0.01), [0.6]), Lead::Even);
        assert_eq!(Lead::of(score(0.48, 0.06), []), Lead::NotSettled);
    }
}
