//! One board as effort doubles.

use bevy_egui::egui::{Align2, Rect, Shape, vec2};
use pegline_lab::{CURVE_PLAYERS, Contestant};
use pegline_report::{CurveChart, CurvePoint};

use super::canvas::{Canvas, PENS, Pen, at};
use crate::viewer::palette;
use crate::viewer::widgets::theme;

const LEVELS: Pen = (palette::TEXT, "◇");
/// Keeps the points of the two players and of a level apart, where they share an effort.
const NUDGE: f32 = 5.5;

pub(super) fn draw(canvas: &Canvas, chart: &CurveChart) -> Option<Contestant> {
    let players = PENS.into_iter().zip(CURVE_PLAYERS.map(|player| player.label()));
    let plot = canvas
        .plot_above(&Vec::from_iter(players.chain([(LEVELS, "Novice, casual, strong".into())])));
    bands(canvas, chart, plot);
    canvas.axes(plot, &chart.across, &chart.up);
    let mut clicked = None;
    let mut mark = |plot, points: &[CurvePoint], pen| {
        for point in points {
            if canvas.point(plot, point.across, point.up, pen, &point.text) {
                clicked = Some(point.who);
            }
        }
    };
    for ((points, pen), nudge) in chart.lines.iter().zip(PENS).zip([-NUDGE, NUDGE]) {
        let plot = plot.translate(vec2(nudge * canvas.scale, 0.0));
        let line = points.iter().map(|point| at(plot, point.across, point.up.value)).collect();
        canvas.ui.painter().line(line, canvas.stroke(1.5, pen.0));
        mark(plot, points, pen);
    }
    mark(plot, &chart.levels, LEVELS);
    clicked
}

/// From beginners to experts, and where the testers stand.
fn bands(canvas: &Canvas, chart: &CurveChart, plot: Rect) {
    let (painter, scale) = (canvas.ui.painter(), canvas.scale);
    for (place, &(band, [from, to])) in chart.bands.iter().enumerate() {
        let stretch = Rect::from_two_pos(at(plot, from, 0.0), at(plot, to, 1.0));
        painter.rect_filled(stretch, 0, theme::SUNKEN.mix(theme::RAISED, [0.2, 0.55][place % 2]));
        let name = canvas.lettering(&band.to_string(), palette::DIM_TEXT).within(stretch.width());
        name.paint(painter, stretch.center_top() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM);
    }
    if let Some(across) = chart.testers {
        let ends = [0.0, 1.0].map(|up| at(plot, across, up));
        painter.extend(Shape::dashed_line(
            &ends,
            canvas.stroke(1.5, palette::DANGER),
            4.0 * scale,
            3.0 * scale,
        ));
        let name = canvas.lettering("testers", palette::DANGER);
        name.paint(painter, ends[1] + vec2(4.0, 2.0) * scale, Align2::LEFT_TOP);
    }
}
