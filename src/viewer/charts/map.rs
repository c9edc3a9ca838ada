//! Every board by its minutes and its balls.

use bevy_egui::egui::{Align2, Rect, StrokeKind, vec2};
use pegline_report::MapChart;

use super::canvas::{Canvas, PENS, at};
use crate::viewer::palette;
use crate::viewer::widgets::{Lettering, theme};

/// Returns the room between the axes.
pub(crate) fn draw_map(canvas: &Canvas, chart: &MapChart) -> Rect {
    let (painter, scale) = (canvas.ui.painter(), canvas.scale);
    let pens = [(palette::ACCENT, "★")].into_iter().chain(PENS.into_iter().skip(1));
    let marked = Vec::from_iter(pens.zip(&chart.marked));
    let plot = canvas.plot_above_lines(
        &Vec::from_iter(marked.iter().map(|(pen, (_, name))| (*pen, name.clone()))),
        2,
    );
    let region = Rect::from_two_pos(plot.left_bottom(), at(plot, chart.corner[0], chart.corner[1]));
    painter.rect_filled(region, 0, theme::SUNKEN.mix(palette::POINTER, 0.08));
    let [minutes, balls] = chart.scales.map(|it| it.labels());
    canvas.axes(plot, &minutes, &balls);
    canvas.label("balls", plot.left_top() - vec2(5.0, 2.0) * scale, Align2::RIGHT_BOTTOM);
    canvas.label("minutes a game", plot.right_bottom(), Align2::RIGHT_BOTTOM);
    for dot in &chart.dots {
        let colour = match dot.fits {
            true => theme::SELECTED.mix(palette::TEXT, dot.merit.powi(4) as f32),
            false => theme::RAISED.mix(palette::DIM_TEXT, 0.15),
        };
        painter.circle_filled(
            at(plot, dot.at[0], dot.at[1]),
            1.2 * scale * dot.radius() as f32,
            colour,
        );
    }
    painter.rect_stroke(region, 0, canvas.stroke(1.2, palette::POINTER), StrokeKind::Middle);
    let corner = region.left_top() + vec2(5.0, 3.0) * scale;
    canvas.lettering("The brief", palette::POINTER).paint(painter, corner, Align2::LEFT_TOP);
    for (place, ((colour, marker), (dot, _))) in marked.into_iter().enumerate().rev() {
        let (centre, size) = (at(plot, dot.at[0], dot.at[1]), if place == 0 { 20.0 } else { 12.0 });
        painter.circle_filled(centre, 0.45 * size * scale, theme::SUNKEN);
        Lettering::new(marker, size * scale, colour).paint(painter, centre, Align2::CENTER_CENTER);
    }
    plot
}
