use std::collections::{BTreeMap, BTreeSet};

use maud::html;

use super::axes::{self, HEIGHT, TOP, WIDTH, at, x, y};
use super::{Drawing, Pen};
use crate::MapChart;
use crate::svg::{ACCENT, Px};

const FITS: &str = "#7fa6d6";
const MISSES: &str = "#d4d9e0";

pub(super) fn draw(chart: &MapChart) -> Drawing {
    // Dots that look alike are one path of round strokes, which keeps thousands of them small.
    let mut paths: BTreeMap<(bool, u8), BTreeSet<String>> = BTreeMap::new();
    for dot in &chart.dots {
        let ([across, up], width) = (dot.at, (2.0 * dot.radius()).round() as u8);
        paths.entry((dot.fits, width)).or_default().insert(format!("M{} {}h0", x(across), y(up)));
    }
    let ([right, top], [minutes, balls]) = (chart.corner, chart.scales.map(|it| it.labels()));
    let marked = chart.marked.iter().zip(Pen::SERIES);
    let body = html! {
        rect x=(x(0.0)) y=(y(top)) width=(Px(WIDTH * right)) height=(Px(HEIGHT * top))
            fill="#eef4fb" stroke=(Pen::SERIES[0].colour) stroke-width="0.7" {}
        (axes::draw(&minutes, &balls))
        text x=(x(0.0)) y=(TOP - 6.0) dx="-4" text-anchor="end" { "balls" }
        text x=(x(1.0)) y=(y(0.0)) dy="-2" text-anchor="end" { "minutes" }
        text x=(x(0.0)) y=(y(top)) dx="4" dy="10" text-anchor="start" font-size="9" { "The brief" }
        @for ((fits, width), dots) in paths {
            path d=(String::from_iter(dots)) stroke=(if fits { FITS } else { MISSES })
                stroke-width=(Px(0.6 * f64::from(width))) stroke-linecap="round" {}
        }
        @if let Some((answer, _)) = chart.marked.first() {
            circle cx=(x(answer.at[0])) cy=(y(answer.at[1])) r="5.5" fill=(ACCENT) {}
        }
        @for ((dot, name), pen) in marked.clone().rev() { (pen.marker(at(dot.at[0], dot.at[1]), name)) }
    };
    Drawing::with_legend(body, marked.map(|((_, name), pen)| (pen, name.clone())))
}
