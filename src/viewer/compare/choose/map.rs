//! The map of all boards, on which the brief's limits can be dragged.

use bevy_egui::egui::{Align2, CursorIcon, Pos2, Rect, Sense, Stroke, Ui, Vec2, remap, vec2};
use pegline_report::{MapChart, MapDot};
use pegline_rules::pegs::Params;

use super::limit::{BALLS, MINUTES};
use crate::viewer::charts::{self, Placement};
use crate::viewer::compare::actions::{Comparing, Picking};
use crate::viewer::compare::state::Comparison;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Lettering, Voiced};

/// How near the pointer must be to a dot.
const REACH: f32 = 9.0;
const GRIP: f32 = 7.0;

/// Gives the board that the pointer is on.
pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
) -> Option<Params> {
    let chart = MapChart::new(comparison.study(), comparison.ranking())?;
    let room = ui.available_rect_before_wrap();
    let response = ui.allocate_rect(room, Sense::CLICK);
    let drawing = chart.draw(charts::canvas(room, &ui.voice()));
    let placement = Placement::of(drawing.size, room);
    placement.paint(ui, &drawing.shapes);
    let plot = placement.rect(drawing.plot);
    let place = |[along, up]: [f64; 2]| placement.point(drawing.plot.at(along, up));
    limits(ui, controls, comparison, &chart, plot, place(chart.corner));
    let hint =
        "A larger, lighter dot is a better game. Click one to play it, or right-click to pick it.";
    let hint = Lettering::new(hint, 12.0, palette::DIM_TEXT).within(plot.width() - 12.0);
    hint.paint(ui.painter(), plot.left_top() - vec2(-12.0, 8.0), Align2::LEFT_BOTTOM);

    let pointed = response.hover_pos().and_then(|pointer| {
        // Of dots that lie together, the better board that fits is the one that is meant.
        let distance = |dot: &MapDot| {
            place(dot.at).distance(pointer) - if dot.fits { 1.0 + dot.radius() as f32 } else { 0.0 }
        };
        let dots = chart.dots.iter().rev().map(|dot| (distance(dot), dot.board));
        dots.filter(|it| it.0 < REACH).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    });
    let shown = pointed.or(comparison.inspected());
    if let Some(dot) = chart.dots.iter().find(|dot| Some(dot.board) == shown) {
        ui.painter().circle_stroke(place(dot.at), 10.0, Stroke::new(1.5, palette::POINTER));
    }
    if let Some(board) = pointed {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        controls.send(response.clicked().then_some(Picking::Play(board)));
        controls.send(response.secondary_clicked().then_some(Comparing::Inspect(Some(board))));
    }
    pointed
}

/// The region's right edge sets the minutes, its top the balls, and its corner both.
fn limits(
    ui: &Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    chart: &MapChart,
    plot: Rect,
    corner: Pos2,
) {
    let edge = |end: Pos2| Rect::from_two_pos(corner, end).expand(GRIP / 2.0);
    let grips = [
        (edge(Pos2::new(corner.x, plot.bottom())), [true, false], CursorIcon::ResizeHorizontal),
        (edge(Pos2::new(plot.left(), corner.y)), [false, true], CursorIcon::ResizeVertical),
        (Rect::from_center_size(corner, Vec2::splat(2.5 * GRIP)), [true; 2], CursorIcon::Move),
    ];
    ui.painter().rect_filled(
        Rect::from_center_size(corner, vec2(GRIP, GRIP) * 1.3),
        2,
        palette::POINTER,
    );
    for (room, moves @ [sets_minutes, sets_balls], cursor) in grips {
        let grip =
            ui.interact(room, ui.id().with(moves), Sense::DRAG).on_hover_and_drag_cursor(cursor);
        let Some(pointer) = grip.interact_pointer_pos().filter(|_| grip.drag_delta() != Vec2::ZERO)
        else {
            continue;
        };
        let along = remap(pointer.x, plot.x_range(), 0.0..=1.0);
        let up = remap(pointer.y, plot.bottom()..=plot.top(), 0.0..=1.0);
        let mut brief = comparison.study().brief.clone();
        if sets_minutes {
            brief.max_minutes = MINUTES.dragged_to(chart.scales[0].figure(along.into()));
        }
        if sets_balls {
            brief.max_balls =
                BALLS.dragged_to(chart.scales[1].figure(up.into())).map(|it| it as u16);
        }
        controls.send((brief != comparison.study().brief).then_some(Comparing::Brief(brief)));
    }
}
