//! A [`CurveChart`] as SVG.

use maud::{Markup, html};
use pegline_lab::Rung;

use crate::svg::{INK, Px, SOFT_INK};
use crate::{CurveChart, CurvePoint};

const LEFT: f64 = 36.0;
const TOP: f64 = 18.0;
const WIDTH: f64 = 280.0;
const HEIGHT: f64 = 130.0;
/// The colour, the dashes and the marker's corner radius of each player's line, and its sign in a legend.
const STYLES: [(&str, &str, f64, &str); 2] =
    [("#2c5ea0", "none", 3.0, "●"), ("#176954", "4 3", 0.0, "■")];
const TESTED: &str = "#7a3e92";

pub(super) fn draw(chart: &CurveChart) -> Markup {
    html! {
        svg viewBox={ "0 0 " (LEFT + WIDTH + 4.0) " " (TOP + HEIGHT + 18.0) } font-size="10"
            text-anchor="middle" fill=(SOFT_INK) {
            @for (place, &(band, [from, to])) in chart.bands.iter().enumerate() {
                rect x=(x(from)) y=(TOP) width=(Px(WIDTH * (to - from))) height=(HEIGHT)
                    fill=(if place % 2 == 0 { "#f6f7f9" } else { "#eceff3" }) {}
                @if to - from > 0.2 { text x=(x((from + to) / 2.0)) y=(TOP - 5.0) { (band) } }
            }
            @for (at, label) in &chart.up {
                line x1=(x(0.0)) x2=(x(1.0)) y1=(y(*at)) y2=(y(*at)) stroke="#cfd5dd" {}
                text x=(LEFT - 4.0) y=(y(*at)) dy="3" text-anchor="end" { (label) }
            }
            @for (at, label) in &chart.across { text x=(x(*at)) y=(TOP + HEIGHT + 13.0) { (label) } }
            @if let Some(at) = chart.testers {
                line x1=(x(at)) x2=(x(at)) y1=(y(0.0)) y2=(y(1.0)) stroke=(TESTED) stroke-dasharray="2 2" {}
                text x=(x(at)) y=(y(0.9)) dx="3" text-anchor="start" fill=(TESTED) { "testers" }
            }
            @for (points, (colour, dashes, corner, _)) in chart.lines.iter().zip(STYLES) {
                g fill=(colour) { (line(points, colour, dashes, corner)) }
            }
            @for level in &chart.levels {
                text x=(x(level.across)) y=(y(level.up.value)) dy="4" fill=(INK) font-size="12" { "◇" title { (level.text) } }
            }
        }
    }
}

pub(super) fn legend() -> Markup {
    html! {
        p.legend {
            @for (player, (colour, .., sign)) in Rung::PLAYERS.into_iter().zip(STYLES) {
                span style={ "color:" (colour) } { (sign) " " (player.label()) }
            }
            span { "◇ Novice, casual and strong" }
            span { "Effort is in positions or playouts a move. Shading is the 95% interval." }
        }
    }
}

fn line(points: &[CurvePoint], colour: &str, dashes: &str, corner: f64) -> Markup {
    let at = |point: &CurvePoint, up: f64| format!("{},{} ", x(point.across), y(up));
    let middle: String = points.iter().map(|it| at(it, it.up.value)).collect();
    let lows = points.iter().rev().map(|it| at(it, it.up.low));
    let outline: String = points.iter().map(|it| at(it, it.up.high)).chain(lows).collect();
    html! {
        polygon points=(outline) opacity="0.14" {}
        polyline points=(middle) fill="none" stroke=(colour) stroke-width="1.5" stroke-dasharray=(dashes) {}
        @for point in points {
            rect x=(Px(x(point.across).0 - 2.5)) y=(Px(y(point.up.value).0 - 2.5)) width="5" height="5"
                rx=(corner) { title { (point.text) } }
        }
    }
}

fn x(place: f64) -> Px {
    Px(LEFT + WIDTH * place)
}

fn y(place: f64) -> Px {
    Px(TOP + HEIGHT * (1.0 - place))
}
