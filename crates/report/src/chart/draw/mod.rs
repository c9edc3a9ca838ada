//! A [`ChartLayout`] as SVG.

mod axes;
mod curve;
mod grid;
mod map;
mod pen;
mod plot;

use maud::{Markup, html};

use self::pen::Pen;
use super::ChartLayout;
use crate::svg::{FONTS, INK, Px, SOFT_INK};

const WIDTH: f64 = 320.0;
const LINE: f64 = 13.0;
/// The reader's font is unknown; few have a wider average letter at the charts' size.
const LETTER: f64 = 5.6;
/// Around a chart that stands alone.
const MARGIN: f64 = 14.0;
/// The pixels of such a chart for each unit.
const ZOOM: f64 = 3.0;

/// A chart with its legend.
pub(crate) struct Drawing {
    body: Markup,
    height: f64,
}

pub(crate) fn drawing(layout: &ChartLayout) -> Drawing {
    match layout {
        ChartLayout::Curve(chart) => curve::draw(chart),
        ChartLayout::Plot(plot) => plot::draw(plot),
        ChartLayout::Grid(grid) => grid::draw(grid),
        ChartLayout::Map(chart) => map::draw(chart),
    }
}

impl Drawing {
    /// For a page that has the words around it.
    pub(crate) fn inline(&self, title: &str) -> Markup {
        html! {
            svg.chart viewBox={ "0 0 " (WIDTH) " " (Px(self.height)) } role="img" aria-label=(title) {
                (self.lettered())
            }
        }
    }

    pub(super) fn document(&self, title: &str, explanation: &str) -> Markup {
        let lines =
            |text, size: f64| textwrap::wrap(text, (WIDTH / (LETTER * size / 10.0)) as usize);
        let (above, below) = (lines(title, 12.5), lines(explanation, 8.0));
        let baseline = |line: usize| LINE * line as f64 + 9.0;
        let top = baseline(above.len());
        let height = top + self.height + baseline(below.len());
        let [width, height] = [WIDTH, height].map(|side| (side + 2.0 * MARGIN).ceil());
        html! {
            svg xmlns="http://www.w3.org/2000/svg" data-maker="Pegline" width=(ZOOM * width) height=(ZOOM * height)
                viewBox={ (-MARGIN) " " (-MARGIN) " " (width) " " (height) } role="img" font-family=(FONTS) {
                title { (title) }
                rect x=(-MARGIN) y=(-MARGIN) width=(width) height=(height) fill="#fff" {}
                @for (line, text) in above.iter().enumerate() {
                    text y=(baseline(line)) font-size="11" font-weight="600" fill=(INK) { (text) }
                }
                g transform={ "translate(0 " (top) ")" } { (self.lettered()) }
                @for (line, text) in below.iter().enumerate() {
                    text y=(Px(top + self.height + 4.0 + baseline(line))) font-size="8" fill=(SOFT_INK) { (text) }
                }
            }
        }
    }

    fn lettered(&self) -> Markup {
        html! { g font-size="10" text-anchor="middle" fill=(SOFT_INK) { (self.body) } }
    }

    /// A plot on [`axes`], above as many lines of legend as it needs.
    fn with_legend(plot: Markup, legend: impl IntoIterator<Item = (Pen, String)>) -> Self {
        let (mut x, mut y) = (0.0, axes::BOTTOM + LINE);
        let entries = legend.into_iter().map(|(pen, name)| {
            let width = 18.0 + 0.9 * LETTER * name.chars().count() as f64;
            if x > 0.0 && x + width > WIDTH {
                (x, y) = (0.0, y + LINE);
            }
            let entry = html! {
                (pen.marker([x + 5.0, y - 3.0], &name))
                text x=(Px(x + 12.0)) y=(y) font-size="9" text-anchor="start" { (name) }
            };
            x += width;
            entry
        });
        let body = html! { (plot) @for entry in entries { (entry) } };
        Self { body, height: y + 4.0 }
    }
}
