//! A few boards against each other.

use bevy_egui::egui::{Rect, Shape};
use pegline_report::{Plot, PlotStyle};
use pegline_rules::pegs::Game;

use super::canvas::{Canvas, PENS, at};
use crate::viewer::widgets::theme;

/// The lengths of the dashes and the gaps of each board's line.
const DASHES: [Option<[f32; 2]>; 4] = [None, Some([7.0, 4.0]), Some([2.0, 3.0]), Some([12.0, 3.0])];

pub(super) fn draw<'study>(
    canvas: &Canvas,
    chart: &Plot<'study>,
) -> Option<(&'study Game, String)> {
    let names = chart.series.iter().map(|series| series.name.clone());
    let plot = canvas.plot_above(&Vec::from_iter(PENS.into_iter().zip(names)));
    canvas.axes(plot, &chart.across, &chart.up);
    let (painter, mut clicked) = (canvas.ui.painter(), None);
    for ((series, pen), dashes) in chart.series.iter().zip(PENS).zip(DASHES) {
        let mut marked = &series.points[..];
        match chart.style {
            PlotStyle::Points => {}
            PlotStyle::Lines => {
                let line = Vec::from_iter(marked.iter().map(|it| at(plot, it.across, it.up.value)));
                let stroke = canvas.stroke(2.0, pen.0);
                painter.extend(match dashes.map(|it| it.map(|length| length * canvas.scale)) {
                    Some([dash, gap]) => Shape::dashed_line(&line, stroke, dash, gap),
                    None => vec![Shape::line(line, stroke)],
                });
                let median = marked.iter().position(|point| point.up.value >= 0.5);
                marked = median.map_or(&[], |median| &marked[median..=median]);
            }
            PlotStyle::Bars { width } => {
                for point in marked {
                    let foot = at(plot, point.across - width / 2.0, 0.0);
                    let top = at(plot, point.across + width / 2.0, point.up.value);
                    painter.rect_filled(
                        Rect::from_two_pos(foot, top),
                        0,
                        pen.0.mix(theme::SUNKEN, 0.6),
                    );
                }
            }
        }
        for point in marked {
            let text = format!("{}, {}", series.name, point.text);
            if canvas.point(plot, point.across, point.up, pen, &text) {
                clicked = point.example.map(|game| (game, text));
            }
        }
    }
    clicked
}
