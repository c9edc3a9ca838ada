//! Figures that know their sampling error.

use crate::Estimate;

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

    /// A mark derived from this one, which changes `slope` times as fast.
    pub(super) fn gives(self, value: f64, slope: f64) -> Self {
        Self { value: value.clamp(0.0, 1.0), error: slope * self.error }
    }

    /// Of the value, or of `least` if that is more.
    pub(super) fn logarithm(self, least: f64) -> Self {
        let value = self.value.max(least);
        // Near zero the slope overstates how far a mark can move.
        Self { value: value.ln(), error: (self.error / value).min(1.0) }
    }

    pub(super) fn exponential(self) -> Self {
        let value = self.value.exp();
        self.gives(value, value)
    }
}
