//! Counts, and what they say about the rates and means behind them. Only integers are ever added
//! up, so the order in which threads finish cannot change a figure.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

/// 95% of a normal distribution lies within this many standard deviations of its mean.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// A figure and its 95% interval. Both ends equal the value where no interval applies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The figure as measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Estimate {
    /// Whether there is an interval to show.
    pub fn has_interval(self) -> bool {
        self.low < self.high
    }

    pub(crate) fn bare(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// Wilson's score interval, which stays honest near 0 and 1 and in small samples.
    pub(crate) fn of_rate(value: f64, total: f64) -> Option<Self> {
        (total > 0.0).then(|| {
            let (hits, z2) = (value * total, Z_95 * Z_95);
            let centre = (hits + z2 / 2.0) / (total + z2);
            let reach = Z_95 * (hits * (1.0 - value) + z2 / 4.0).sqrt() / (total + z2);
            let (low, high) = ((centre - reach).max(0.0), (centre + reach).min(1.0));
            Self { value, low: low.min(value), high: high.max(value) }
        })
    }

    /// The same for points a game, where a draw is half a point and so spreads the score less.
    /// Wilson's few added games count as decided, so a run of draws is not taken for certainty.
    pub(crate) fn of_score(value: f64, draw_share: f64, games: f64) -> Option<Self> {
        let added = Z_95 * Z_95;
        let score = (value * games + added / 2.0) / (games + added);
        let with_no_draws = score * (1.0 - score);
        let variance = with_no_draws - draw_share * games / (games + added) / 4.0;
        Self::of_rate(value, games * with_no_draws / variance)
    }

    /// The normal interval for the mean of a quantity that is never negative.
    pub(crate) fn of_mean(count: f64, sum: f64, squares: f64) -> Option<Self> {
        (count > 0.0).then(|| {
            let value = sum / count;
            let variance = (squares - sum * value).max(0.0) / (count - 1.0).max(1.0);
            let reach = Z_95 * (variance / count).sqrt();
            Self { value, low: (value - reach).max(0.0), high: value + reach }
        })
    }

    /// The weighted mean of independent figures. Each side of its interval is recovered from
    /// theirs, which keeps it within the bounds that they keep to.
    pub(crate) fn blend(parts: impl IntoIterator<Item = (f64, Self)>) -> Option<Self> {
        let [mut total, mut sum, mut below, mut above] = [0.0; 4];
        for (weight, part) in parts {
            total += weight;
            sum += weight * part.value;
            below += (weight * (part.value - part.low)).powi(2);
            above += (weight * (part.high - part.value)).powi(2);
        }
        let [value, below, above] = [sum, f64::sqrt(below), f64::sqrt(above)].map(|it| it / total);
        (total > 0.0).then(|| Self { value, low: (value - below).max(0.0), high: value + above })
    }

    /// One rate from several samples of it, the surer counting for more.
    pub(crate) fn pool(parts: &[Self]) -> Option<Self> {
        Self::blend(parts.iter().map(|part| (part.standard_error().powi(-2), *part)))
    }

    /// By more than the sampling error of the two.
    pub(crate) fn differs_from(self, other: Self) -> bool {
        let (low, high) = if self.value < other.value { (self, other) } else { (other, self) };
        high.value - low.value > (low.high - low.value).hypot(high.value - high.low)
    }

    /// The other side's share.
    pub(crate) fn complement(self) -> Self {
        Self { value: 1.0 - self.value, low: 1.0 - self.high, high: 1.0 - self.low }
    }

    pub(crate) fn widened(self, factor: f64) -> Self {
        let end = |end: f64| self.value + factor * (end - self.value);
        Self { low: end(self.low).max(0.0), high: end(self.high), ..self }
    }

    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self { value: self.value * factor, low: self.low * factor, high: self.high * factor }
    }

    pub(crate) fn standard_error(self) -> f64 {
        (self.high - self.low) / (2.0 * Z_95)
    }
}

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// How often it happened.
    pub count: u64,
    /// How often it could have.
    pub of: u64,
}

impl Share {
    /// The rate with its Wilson interval, unless there was no chance at all.
    pub fn estimate(self) -> Option<Estimate> {
        self.estimate_at(1.0)
    }

    /// `variety` is what a chance is worth beside an independent one.
    pub(crate) fn estimate_at(self, variety: f64) -> Option<Estimate> {
        Estimate::of_rate(self.count as f64 / self.of as f64, variety * self.of as f64)
    }

    pub(crate) fn record(&mut self, happened: bool) {
        *self += Self { count: happened.into(), of: 1 };
    }

    pub(crate) fn total(shares: impl IntoIterator<Item = Self>) -> Self {
        shares.into_iter().fold(Self::default(), |mut total, share| {
            total += share;
            total
        })
    }
}

/// Saturates, since counts also come from saved files.
impl AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.of = self.of.saturating_add(other.of);
    }
}

/// Observations of a quantity, summed in thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mean {
    count: u64,
    sum: u64,
    squares: u64,
}

impl Mean {
    const PARTS: f64 = 1000.0;

    pub(crate) fn record(&mut self, value: f64) {
        let parts = (value * Self::PARTS).round() as u64;
        *self += Self { count: 1, sum: parts, squares: parts * parts };
    }

    /// With Student's interval, which allows for a spread that is itself a guess.
    pub(crate) fn estimate_of_few(self) -> Option<Estimate> {
        // Past a thousand it is the normal interval, and for billions the library never returns.
        let student = StudentsT::new(0.0, 1.0, self.count.saturating_sub(1).min(1000) as f64);
        let factor = student.map_or(1.0, |student| student.inverse_cdf(0.975) / Z_95);
        self.estimate().map(|estimate| estimate.widened(factor))
    }

    pub(crate) fn variance(self) -> f64 {
        let (count, sum) = (self.count as f64, self.sum as f64);
        (self.squares as f64 - sum * sum / count).max(0.0) / (count - 1.0) / Self::PARTS.powi(2)
    }

    pub(crate) fn count(self) -> u64 {
        self.count
    }

    pub(crate) fn estimate(self) -> Option<Estimate> {
        let [sum, squares] = [self.sum as f64, self.squares as f64 / Self::PARTS];
        Estimate::of_mean(self.count as f64, sum / Self::PARTS, squares / Self::PARTS)
    }
}

impl AddAssign for Mean {
    fn add_assign(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Option<Estimate>) -> String {
        let Estimate { value, low, high } = estimate.unwrap();
        format!("{low:.4} {value:.4} {high:.4}")
    }

    #[test]
    fn shares_get_wilson_intervals() {
        let share = |count, of| Share { count, of }.estimate();
        assert_eq!(rounded(share(50, 100)), "0.4038 0.5000 0.5962");
        assert_eq!(rounded(share(81, 263)), "0.2553 0.3080 0.3662");
        assert_eq!(rounded(share(0, 20)), "0.0000 0.0000 0.1611");
        assert_eq!(rounded(share(10, 10)), "0.7225 1.0000 1.0000");
        assert_eq!(share(0, 0), None);
    }

    #[test]
    fn draws_narrow_a_score_to_the_spread_that_they_leave() {
        assert_eq!(Estimate::of_score(0.5, 0.0, 100.0), Estimate::of_rate(0.5, 100.0));
        // With 75% drawn a game's points spread by 0.25, and 1.96 × 0.25 / 100 is 0.0049.
        assert_eq!(rounded(Estimate::of_score(0.5, 0.75, 10_000.0)), "0.4951 0.5000 0.5049");
        assert_eq!(rounded(Estimate::of_score(0.5, 1.0, 100.0)), "0.4812 0.5000 0.5188");
    }

    #[test]
    fn a_mean_of_figures_combines_each_side_of_their_intervals() {
        let parts = [
            Estimate { value: 0.5, low: 0.2, high: 0.6 },
            Estimate { value: 1.0, low: 0.6, high: 1.0 },
        ];
        assert_eq!(rounded(Estimate::blend(parts.map(|part| (1.0, part)))), "0.5000 0.7500 0.8000");
        assert_eq!(Estimate::blend([]), None);
    }

    #[test]
    fn means_get_normal_intervals() {
        let mut mean = Mean::default();
        assert_eq!(mean.estimate(), None);
        [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter().for_each(|value| mean.record(value));
        // The variance is 32 / 7, so the standard error is the root of 4 / 7.
        assert_eq!(rounded(mean.estimate()), "3.5184 5.0000 6.4816");
    }
}
