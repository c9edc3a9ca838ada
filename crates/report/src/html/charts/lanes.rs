//! Charts made of named lanes, one above another, that share an axis.

use maud::{Markup, html};
use pegline_lab::{Estimate, percent};
use pegline_toy::Tint;

use crate::svg::{INK, Px, SOFT_INK, TESTED};

const WIDTH: f64 = 320.0;
const LEFT: f64 = 64.0;
const SPAN: f64 = 240.0;
const LANE: f64 = 26.0;
const AXIS: f64 = 18.0;
const SIMULATED: &str = "#2c5ea0";
/// It shows on the black, the grey and the blue of the bars.
pub(super) const WHISKER: &str = "#c4573f";
const MOST_BARS: usize = 40;

pub(super) struct Lane<T> {
    pub(super) name: String,
    pub(super) is_testers: bool,
    pub(super) data: T,
}

impl<T> Lane<T> {
    fn colour(&self) -> &'static str {
        if self.is_testers { TESTED } else { SIMULATED }
    }
}

/// Three shares that make a whole, with the interval of the first.
pub(super) fn stacked(lanes: &[Lane<[Estimate; 3]>], swatches: [Tint; 3]) -> Markup {
    chart(lanes, &percent_ticks(), |Lane { data: parts, .. }| {
        let starts = [0.0, parts[0].value, parts[0].value + parts[1].value];
        html! {
            @for ((part, start), swatch) in parts.iter().zip(starts).zip(swatches) {
                rect x=(x(start)) y="4" width=(Px(SPAN * part.value)) height="18" fill=(swatch) {}
                @if part.value > 0.14 {
                    text x=(x(start + part.value / 2.0)) y="17" fill=(if swatch.is_light() { INK } else { "#fff" }) {
                        (percent(part.value))
                    }
                }
            }
            (whisker(parts[0], 22.0, WHISKER))
        }
    })
}

/// Shares as dots on their intervals.
pub(super) fn intervals(lanes: &[Lane<Estimate>]) -> Markup {
    chart(lanes, &percent_ticks(), |lane| {
        let share = lane.data;
        let (beside, anchor) = if share.value > 0.5 {
            (share.low - 0.025, "end")
        } else {
            (share.high + 0.025, "start")
        };
        html! {
            (whisker(share, 13.0, lane.colour()))
            circle cx=(x(share.value)) cy="13" r="4" fill=(lane.colour()) {}
            text x=(x(beside)) y="17" text-anchor=(anchor) fill=(INK) { (percent(share.value)) }
        }
    })
}

/// Games by length. Each lane is scaled to its own tallest bar.
pub(super) fn histograms(lanes: &[Lane<&[u32]>]) -> Markup {
    let longest = lanes.iter().map(|lane| lane.data.len()).max().unwrap_or(1);
    let tick = [5, 10, 20, 50].into_iter().find(|tick| longest <= 6 * tick).unwrap_or(100);
    // Black ends on odd moves and White on even ones, so odd widths would draw a comb.
    let moves_a_bar = longest.div_ceil(MOST_BARS).next_multiple_of(2);
    let end = longest.next_multiple_of(moves_a_bar);
    let share = |moves: usize| moves as f64 / end as f64;
    let ticks: Vec<_> = (0..=end).step_by(tick).map(|at| (share(at), at.to_string())).collect();
    chart(lanes, &ticks, |lane| {
        // A bar holds moves 1 and 2, or 1 to 4, and so on.
        let bars = lane.data[1..].chunks(moves_a_bar);
        let bars = bars.map(|bar| bar.iter().copied().map(f64::from).sum::<f64>());
        let tallest = bars.clone().fold(1.0, f64::max);
        html! {
            g fill=(lane.colour()) {
                @for (bar, games) in bars.enumerate().filter(|&(_, games)| games > 0.0) {
                    @let height = (21.0 * games / tallest).max(0.6);
                    rect x=(x(share(bar * moves_a_bar))) y=(Px(23.0 - height)) height=(Px(height))
                        width=(Px(SPAN * share(moves_a_bar) - 0.8)) {}
                }
            }
        }
    })
}

fn chart<T>(
    lanes: &[Lane<T>],
    ticks: &[(f64, String)],
    draw: impl Fn(&Lane<T>) -> Markup,
) -> Markup {
    let bottom = LANE * lanes.len() as f64;
    html! {
        div.scroll { svg.chart viewBox={ "0 0 " (WIDTH) " " (bottom + AXIS) } font-size="12" text-anchor="middle"
            fill=(SOFT_INK) {
            @for (at, label) in ticks {
                line x1=(x(*at)) x2=(x(*at)) y2=(bottom + 2.0) stroke="#dde2e8" {}
                text x=(x(*at)) y=(bottom + 14.0) { (label) }
            }
            @for (place, lane) in (0..).map(f64::from).zip(lanes) {
                g transform={ "translate(0 " (LANE * place) ")" } {
                    text y="17" text-anchor="start" { (lane.name) }
                    (draw(lane))
                }
            }
        } }
    }
}

fn whisker(share: Estimate, y: f64, colour: &str) -> Markup {
    html! {
        line x1=(x(share.low)) x2=(x(share.high)) y1=(y) y2=(y) stroke=(colour) stroke-width="2.5"
            stroke-linecap="round" {}
    }
}

fn percent_ticks() -> [(f64, String); 3] {
    [0.0, 0.5, 1.0].map(|share| (share, percent(share)))
}

fn x(share: f64) -> Px {
    Px(LEFT + SPAN * share)
}
