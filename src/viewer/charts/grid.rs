//! A heat map, with its figure in every cell.

use bevy_egui::egui::{Align2, Rect, vec2};
use pegline_report::{GridCell, GridChart, Shade};

use super::canvas::Canvas;
use super::shading::shade_colour;
use crate::viewer::palette;
use crate::viewer::widgets::{Lettering, Voiced, theme};

const WIDEST_CELL: f32 = 120.0;
const TALLEST_CELL: f32 = 44.0;

pub(super) fn draw(canvas: &Canvas, chart: &GridChart) {
    let (painter, scale, room) = (canvas.ui.painter(), canvas.scale, canvas.room);
    let width = |name: &String| canvas.lettering(name, palette::TEXT).width(painter);
    let margin = vec2(
        chart.rows.iter().map(|row| width(&row.name)).fold(0.0, f32::max) + 8.0 * scale,
        18.0 * scale,
    );
    let columns = chart.columns.len().max(chart.others.len().min(5)).max(1);
    // The other boards follow in lines of their own, each under its name.
    let other_lines = chart.others.len().div_ceil(columns) as f32;
    let free = room.size() - margin - vec2(0.0, other_lines * margin.y);
    let size = (free / vec2(columns as f32, chart.rows.len() as f32 + other_lines))
        .min(vec2(WIDEST_CELL, TALLEST_CELL) * scale);
    let corner = room.min + margin + vec2((free.x - size.x * columns as f32) / 2.0, 0.0);
    let place = |column: usize, down: f32| {
        Rect::from_min_size(corner + vec2(column as f32 * size.x, down), size)
    };
    let title = |name: &str, cell: Rect| {
        let name = canvas.lettering(name, palette::DIM_TEXT).within(size.x);
        name.paint(painter, cell.center_top() - vec2(0.0, scale), Align2::CENTER_BOTTOM);
    };

    (0..).zip(&chart.columns).for_each(|(column, name)| title(name, place(column, 0.0)));
    for (line, row) in chart.rows.iter().enumerate() {
        let down = line as f32 * size.y;
        canvas.label(
            &row.name,
            place(0, down).left_center() - vec2(6.0 * scale, 0.0),
            Align2::RIGHT_CENTER,
        );
        (0..)
            .zip(&row.cells)
            .for_each(|(column, it)| cell(canvas, place(column, down), it.as_ref()));
    }
    for (index, row) in chart.others.iter().enumerate() {
        let down = chart.rows.len() as f32 * size.y
            + margin.y
            + (index / columns) as f32 * (size.y + margin.y);
        title(&row.name, place(index % columns, down));
        cell(canvas, place(index % columns, down), row.cells.iter().flatten().next());
    }
}

fn cell(canvas: &Canvas, room: Rect, cell: Option<&GridCell>) {
    let Some(GridCell { text, detail, shade, .. }) = cell else { return };
    let fill = match *shade {
        Shade::Balance(share) => shade_colour(true, share),
        Shade::Amount(_, share) => shade_colour(false, share),
        Shade::Proof { is_forced_win: true } => palette::DANGER.mix(theme::SUNKEN, 0.55),
        Shade::Proof { is_forced_win: false } => theme::RAISED,
    };
    let (painter, room) = (canvas.ui.painter(), room.shrink(canvas.scale));
    painter.rect_filled(room, 2.0 * canvas.scale, fill);
    let size = (13.0 * canvas.scale).min(room.height() * 0.6);
    let detail = detail.as_ref().filter(|_| room.height() > 1.7 * size);
    let (size, lift) =
        if detail.is_some() { (size.min(room.height() * 0.44), 0.2) } else { (size, 0.0) };
    for (words, size, down) in [(Some(text), size, -lift), (detail, 0.85 * size, 0.23)] {
        let Some(words) = words else { continue };
        let line = Lettering::new(painter.say(words), size, fill.legible()).within(room.width());
        line.paint(painter, room.center() + vec2(0.0, down * room.height()), Align2::CENTER_CENTER);
    }
}
