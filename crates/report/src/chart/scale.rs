//! Axes that start at nought and end on a round figure.

use pegline_lab::{Estimate, Measure};

#[derive(Clone, Copy)]
pub(super) struct Scale {
    measure: Measure,
    top: f64,
}

impl Scale {
    /// The top halves to a round figure too.
    pub(super) fn reaching(measure: Measure, highest: f64) -> Self {
        let top = if measure.is_share() && highest > 0.4 || measure.is_balance() {
            1.0
        } else if measure.is_share() {
            0.4
        } else {
            let step = [(10.0, 2.0), (100.0, 20.0)].into_iter().find(|&(most, _)| highest <= most);
            let step = step.map_or(100.0, |(_, step)| step);
            (highest / step).ceil().max(1.0) * step
        };
        Self { measure, top }
    }

    pub(super) fn place(self, figure: Estimate) -> Estimate {
        let [value, low, high] = [figure.value, figure.low, figure.high].map(|it| it / self.top);
        Estimate { value, low, high }
    }

    pub(super) fn labels(self) -> Vec<(f64, String)> {
        let label = |share: f64| {
            let text = self.measure.format(share * self.top);
            text.trim_end_matches(".0").trim_end_matches(".00").to_owned()
        };
        [0.0, 0.5, 1.0].map(|share| (share, label(share))).into()
    }
}

/// `64% (57–70%)`
pub(super) fn in_words(measure: Measure, figure: Estimate) -> String {
    let interval = measure.format_interval(figure).map(|it| format!(" ({it})"));
    measure.format(figure.value) + &interval.unwrap_or_default()
}
