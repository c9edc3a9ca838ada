//! A board's mark on each criterion, from the levels that think.

use pegline_rules::pegs::Params;

use super::Criterion;
use crate::{Estimate, Measure, Players, Proof, Study};

/// A value and its standard error.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    pub(super) value: f64,
    pub(super) error: f64,
}

impl From<Estimate> for Mark {
    fn from(estimate: Estimate) -> Self {
        Self { value: estimate.value, error: estimate.standard_error() }
    }
}

impl Mark {
    /// The weighted mean of marks whose errors are independent.
    pub(super) fn blend(parts: impl IntoIterator<Item = (f64, Self)>) -> Option<Self> {
        let (mut total, mut sum, mut variance) = (0.0, 0.0, 0.0);
        for (weight, mark) in parts {
            total += weight;
            sum += weight * mark.value;
            variance += (weight * mark.error).powi(2);
        }
        (total > 0.0).then(|| Self { value: sum / total, error: variance.sqrt() / total })
    }

    fn mean(marks: impl IntoIterator<Item = Self>) -> Option<Self> {
        Self::blend(marks.into_iter().map(|mark| (1.0, mark)))
    }

    /// A mark derived from this one, which changes `slope` times as fast.
    fn gives(self, value: f64, slope: f64) -> Self {
        Self { value: value.clamp(0.0, 1.0), error: slope * self.error }
    }
}

/// One board of a study.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'study> {
    pub(super) study: &'study Study,
    pub(super) board: Params,
}

impl Candidate<'_> {
    pub(super) fn mark(self, criterion: Criterion) -> Option<Mark> {
        match criterion {
            Criterion::Fair => {
                // Level by level: a lead for Black at one must not cancel White's at another.
                let even = |score: Mark| score.gives(1.0 - (2.0 * score.value - 1.0).abs(), 2.0);
                let simulated = Mark::mean(self.black_scores().map(even))?;
                let factor = if self.forced_win().is_some() { 0.5 } else { 1.0 };
                Some(simulated.gives(factor * simulated.value, factor))
            }
            Criterion::Decisive => {
                self.mean(Measure::Draws).map(|draws| draws.gives(1.0 - draws.value, 1.0))
            }
            Criterion::Skill => {
                self.mean(Measure::Skill).map(|score| score.gives(2.0 * score.value - 1.0, 2.0))
            }
            Criterion::Tense => {
                let parts = [Measure::Suspense, Measure::Comebacks, Measure::LeadChanges];
                let parts = parts.into_iter().filter_map(|measure| self.mean(measure));
                Mark::mean(parts.map(|part| part.gives(part.value, 1.0)))
            }
            Criterion::Length => {
                let length = self.mean(Measure::Length)?;
                let wanted = f64::from(self.study.weights.wanted_length);
                let nearness = length.value.min(wanted) / length.value.max(wanted);
                Some(length.gives(nearness, nearness / length.value))
            }
        }
    }

    pub(super) fn mean(self, measure: Measure) -> Option<Mark> {
        measure.estimate(self.study, self.board, Players::Average).map(Mark::from)
    }

    pub(super) fn forced_win(self) -> Option<Proof> {
        self.study.proof(self.board).filter(|proof| proof.forced_win().is_some())
    }

    fn black_scores(self) -> impl Iterator<Item = Mark> {
        let score = move |level| Measure::BlackScore.estimate(self.study, self.board, level);
        Players::AVERAGED.into_iter().filter_map(score).map(Mark::from)
    }
}
