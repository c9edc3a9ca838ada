use maud::{Markup, html};
use pegline_lab::CURVE_PLAYERS;

use super::axes::{self, HEIGHT, TOP, WIDTH, at, points, x, y};
use super::{Drawing, Pen};
use crate::svg::{Px, TESTED};
use crate::{CurveChart, CurvePoint};

pub(super) fn draw(chart: &CurveChart) -> Drawing {
    let plot = html! {
        @for (place, &(band, [from, to])) in chart.bands.iter().enumerate() {
            rect x=(x(from)) y=(TOP) width=(Px(WIDTH * (to - from))) height=(HEIGHT)
                fill=(if place % 2 == 0 { "#f6f7f9" } else { "#eceff3" }) {}
            @if to - from > 0.2 { text x=(x((from + to) / 2.0)) y=(TOP - 5.0) { (band) } }
        }
        (axes::draw(&chart.across, &chart.up))
        @if let Some(at) = chart.testers {
            line x1=(x(at)) x2=(x(at)) y1=(y(0.0)) y2=(y(1.0)) stroke=(TESTED) stroke-dasharray="2 2" {}
            text x=(x(at)) y=(y(0.9)) dx="3" text-anchor="start" fill=(TESTED) { "testers" }
        }
        @for (curve, pen) in chart.lines.iter().zip(Pen::SERIES) { (line(curve, pen)) }
        (markers(&chart.levels, Pen::LEVELS))
    };
    let players = Pen::SERIES.into_iter().zip(CURVE_PLAYERS.map(|player| player.label()));
    Drawing::with_legend(plot, players.chain([(Pen::LEVELS, "Novice, casual, strong".to_owned())]))
}

fn line(curve: &[CurvePoint], pen: Pen) -> Markup {
    let lows = curve.iter().rev().map(|it| (it.across, it.up.low));
    let outline = curve.iter().map(|it| (it.across, it.up.high)).chain(lows);
    html! {
        polygon points=(points(outline)) fill=(pen.colour) opacity="0.14" {}
        (pen.line(&points(curve.iter().map(|it| (it.across, it.up.value)))))
        (markers(curve, pen))
    }
}

fn markers(points: &[CurvePoint], pen: Pen) -> Markup {
    html! { @for point in points { (pen.marker(at(point.across, point.up.value), &point.text)) } }
}
