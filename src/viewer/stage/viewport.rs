//! The room left for the board. It is a widget like any other, so egui decides whether a press
//! belongs to it, and whether that was a click or a drag.

use bevy::math::Vec2;
use bevy_egui::egui::containers::menu::{MenuButton, MenuConfig};
use bevy_egui::egui::{
    self, Align, Layout, PointerButton, PopupCloseBehavior, Rect, Response, ScrollArea, Sense,
    Stroke, StrokeKind, Ui, UiBuilder, vec2,
};
use egui_phosphor::regular as icon;

use super::actions::Viewing;
use super::pointer::follow_mouse;
use super::stage::Stage;
use super::theatre::Theatre;
use super::view::Steering;
use crate::look::Vantage;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, heading, theme};

const DEGREES_PER_POINT: f32 = 0.35;
const ZOOM_PER_POINT: f32 = 0.003;
const MARGIN: f32 = 10.0;
/// The banner and the buttons in the corner share one line from this width on.
const ROOMY: f32 = 450.0;

/// `card` may stand in the place of the game's banner, and says whether it does.
pub(crate) fn viewport(
    ui: &mut Ui,
    controls: &mut Controls,
    theatre: &Theatre,
    card: impl FnOnce(&mut Ui, &mut Controls) -> bool,
) {
    let (stage, rect) = (theatre.stage(), ui.available_rect_before_wrap());
    if rect.width() < 4.0 * MARGIN || rect.height() < 4.0 * MARGIN {
        return;
    }
    let response = stage_view(ui, controls, theatre, stage, rect);
    point_at_board(ui, controls, theatre, &response);

    if stage.ending().imagines(stage.playhead().step()) {
        ui.painter().rect_stroke(rect, 0, Stroke::new(4.0, palette::VARIATION), StrokeKind::Inside);
    }

    let inner = rect.shrink(MARGIN);
    let corner = |layout| UiBuilder::new().max_rect(inner).layout(layout);
    let tools = ui.scope_builder(corner(Layout::right_to_left(Align::Min)), |ui| {
        controls.icon_button(ui, icon::ARROWS_IN, "Reset the camera", Steering::Reset);
        view_menu(ui, controls, theatre, stage);
        ui.min_rect()
    });
    let roomy = rect.width() >= ROOMY;
    let banner_room = if roomy {
        inner.with_max_x(tools.inner.left() - MARGIN)
    } else {
        inner.with_min_y(inner.top() + 34.0)
    };
    ui.scope_builder(UiBuilder::new().max_rect(banner_room), |ui| {
        ui.set_max_width(banner_room.width().min(620.0));
        shield(ui, |ui| {
            // In a small view it would hide the board, and the status line says as much.
            if !card(ui, controls) && (roomy || rect.height() >= ROOMY) {
                ui.set_max_width(banner_room.width().min(400.0));
                stage.script().banner(ui, controls, theatre.sight());
            }
        });
        if let Some(note) = &stage.marks().note {
            shield(ui, |ui| note_card(ui, note, rect.height() / 5.0));
        }
    });
    stage.script().legend(ui, theatre.sight(), inner.left_bottom());
}

/// Has the stage drawn in `rect`, and lets the pointer steer the camera there.
pub(crate) fn stage_view(
    ui: &mut Ui,
    controls: &mut Controls,
    theatre: &Theatre,
    stage: &Stage,
    rect: Rect,
) -> Response {
    let response = ui.interact(
        rect,
        ui.id().with(("stage", controls.stages.len())),
        Sense::CLICK | Sense::DRAG,
    );
    controls.stages.push(rect);
    let drag = response.drag_delta();
    if drag != egui::Vec2::ZERO {
        let turns =
            response.dragged_by(PointerButton::Primary) && !ui.input(|input| input.modifiers.shift);
        let pan = theatre.lens(stage, size(rect)).pan_per_point();
        controls.send(match turns {
            true => Steering::Turn([-drag.x * DEGREES_PER_POINT, drag.y * DEGREES_PER_POINT]),
            false => Steering::Pan([-drag.x * pan, drag.y * pan]),
        });
    }
    let zoom =
        ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_PER_POINT).exp());
    if response.hovered() && zoom != 1.0 {
        controls.send(Steering::Zoom(zoom));
    }
    response
}

/// One of a slide's stages, which can be turned and played on.
pub(crate) fn playable_view(
    ui: &mut Ui,
    controls: &mut Controls,
    theatre: &Theatre,
    index: usize,
    rect: Rect,
) {
    let Some(stage) = theatre.stages().get(index).filter(|_| rect.is_positive()) else { return };
    let response = stage_view(ui, controls, theatre, stage, rect);
    if theatre.attended().is_some_and(|attended| std::ptr::eq(attended, stage)) {
        point_at_board(ui, controls, theatre, &response);
    } else if response.hovered() && ui.input(|input| input.pointer.is_moving()) {
        controls.send(Viewing::Attend(index));
    }
}

fn point_at_board(ui: &Ui, controls: &mut Controls, theatre: &Theatre, response: &Response) {
    let position = response.hover_pos().filter(|_| !response.dragged());
    let target = position.and_then(|position| {
        let within = position - response.rect.min;
        theatre.pick(size(response.rect), Vec2::new(within.x, within.y))
    });
    follow_mouse(ui, controls, theatre, "board", target, response);
}

fn view_menu(ui: &mut Ui, controls: &mut Controls, theatre: &Theatre, stage: &Stage) {
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let title = stage.script().kind().aids_title;
    MenuButton::new(format!("{}  {title}", icon::EYE)).config(stays_open).ui(ui, |ui| {
        ui.set_width(216.0);
        stage.script().aids(ui, controls, theatre.sight());
        heading(ui, "View from");
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 12.0;
            ui.visuals_mut().widgets.inactive.weak_bg_fill = theme::RAISED.into();
            for (name, vantage) in
                [("Corner", Vantage::Corner), ("Front", Vantage::Front), ("Top", Vantage::Top)]
            {
                controls.text_button(ui, name, "Move the camera", Steering::Go(vantage));
            }
        });
    });
}

/// A long note scrolls, so as to leave the board in view.
fn note_card(ui: &mut Ui, note: &str, height: f32) {
    theme::card().show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt("note").min_scrolled_height(0.0);
        area.max_height(height).show(ui, |ui| ui.label(format!("{}  {note}", icon::NOTE)));
    });
}

/// Keeps clicks on what `add` draws from reaching the board behind it.
fn shield(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.scope_builder(UiBuilder::new().sense(Sense::CLICK | Sense::DRAG), add);
}

fn size(rect: Rect) -> Vec2 {
    let egui::Vec2 { x, y } = rect.size().max(vec2(1.0, 1.0));
    Vec2::new(x, y)
}
