//! The frame that curves and plots are drawn in.

use maud::{Markup, html};

use crate::svg::Px;

const LEFT: f64 = 36.0;
pub(super) const TOP: f64 = 18.0;
pub(super) const WIDTH: f64 = 274.0;
pub(super) const HEIGHT: f64 = 130.0;
/// Below the labels.
pub(super) const BOTTOM: f64 = TOP + HEIGHT + 18.0;

/// Where a place of a chart lies on the page.
pub(super) fn at(across: f64, up: f64) -> [f64; 2] {
    [LEFT + WIDTH * across, TOP + HEIGHT * (1.0 - up)]
}

pub(super) fn x(across: f64) -> Px {
    Px(at(across, 0.0)[0])
}

pub(super) fn y(up: f64) -> Px {
    Px(at(0.0, up)[1])
}

pub(super) fn points(places: impl Iterator<Item = (f64, f64)>) -> String {
    places.map(|(across, up)| format!("{},{} ", x(across), y(up))).collect()
}

pub(super) fn draw(across: &[(f64, String)], up: &[(f64, String)]) -> Markup {
    html! {
        @for (at, label) in up {
            line x1=(x(0.0)) x2=(x(1.0)) y1=(y(*at)) y2=(y(*at)) stroke="#cfd5dd" {}
            text x=(LEFT - 4.0) y=(y(*at)) dy="3" text-anchor="end" { (label) }
        }
        @for (at, label) in across { text x=(x(*at)) y=(TOP + HEIGHT + 13.0) { (label) } }
    }
}
