use maud::{Markup, html};

use super::axes::{self, HEIGHT, WIDTH, at, points, x, y};
use super::{Drawing, Pen};
use crate::svg::Px;
use crate::{Plot, PlotPoint, PlotStyle};

pub(super) fn draw(plot: &Plot) -> Drawing {
    let pens = plot.series.iter().zip(Pen::SERIES);
    let body = html! {
        (axes::draw(&plot.across, &plot.up))
        @for (it, pen) in pens.clone() { (series(&it.points, plot.style, pen)) }
    };
    Drawing::with_legend(body, pens.map(|(series, pen)| (pen, series.name.clone())))
}

fn series(series: &[PlotPoint], style: PlotStyle, pen: Pen) -> Markup {
    let marker = |point: &PlotPoint, lift: f64| {
        pen.marker(at(point.across, point.up.value + lift), &point.text)
    };
    html! {
        @match style {
            PlotStyle::Points => @for point in series {
                line x1=(x(point.across)) x2=(x(point.across)) y1=(y(point.up.low))
                    y2=(y(point.up.high)) stroke=(pen.colour) {}
                (marker(point, 0.0))
            },
            PlotStyle::Lines => {
                (pen.line(&points(series.iter().map(|it| (it.across, it.up.value)))))
                @if let Some(median) = series.iter().find(|it| it.up.value >= 0.5) { (marker(median, 0.0)) }
            },
            PlotStyle::Bars { width } => @for point in series {
                rect x=(x(point.across - width / 2.0)) y=(y(point.up.value)) width=(Px(WIDTH * width))
                    height=(Px(HEIGHT * point.up.value)) fill=(pen.colour) opacity="0.8" {}
                (marker(point, 0.05))
            },
        }
    }
}
