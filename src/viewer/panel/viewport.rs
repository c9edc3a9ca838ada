//! The room left for the board. It is a widget like any other, so egui decides whether a press
//! belongs to it, and whether that was a click or a drag.

use bevy::math::Vec2;
use bevy_egui::egui::{
    self, Align, Layout, PointerButton, Rect, Response, Sense, Ui, UiBuilder, vec2,
};
use egui_phosphor::regular as icon;

use super::Screen;
use crate::viewer::model::{Stage, Steering};
use crate::viewer::scene;

const DEGREES_PER_POINT: f32 = 0.35;
const ZOOM_PER_POINT: f32 = 0.003;
const MARGIN: f32 = 10.0;
/// The banner and the buttons in the corner share one line from this width on.
const ROOMY: f32 = 450.0;

impl Screen<'_> {
    pub(super) fn viewport(&mut self, ui: &mut Ui) {
        let (stage, rect) = (self.model.stage(), ui.available_rect_before_wrap());
        if rect.width() < 4.0 * MARGIN || rect.height() < 4.0 * MARGIN {
            return;
        }
        let response = self.stage_view(ui, stage, rect);
        self.point_at_board(ui, &response);

        let inner = rect.shrink(MARGIN);
        let corner = |layout| UiBuilder::new().max_rect(inner).layout(layout);
        let tools = ui.scope_builder(corner(Layout::right_to_left(Align::Min)), |ui| {
            self.icon_button(ui, icon::ARROWS_IN, "Reset the camera", Steering::Reset);
            self.see_inside(ui, stage);
            ui.min_rect()
        });
        let roomy = rect.width() >= ROOMY;
        let banner_room = if roomy {
            inner.with_max_x(tools.inner.left() - MARGIN)
        } else {
            inner.with_min_y(inner.top() + 34.0)
        };
        ui.scope_builder(UiBuilder::new().max_rect(banner_room), |ui| {
            ui.set_max_width(banner_room.width().min(400.0));
            shield(ui, |ui| self.banner(ui, &stage.caption()));
        });
        self.legend(ui, stage, inner.left_bottom());
    }

    /// Has the stage drawn in `rect`, and lets the pointer steer the camera there.
    pub(super) fn stage_view(&mut self, ui: &mut Ui, stage: &Stage, rect: Rect) -> Response {
        let response = ui.interact(
            rect,
            ui.id().with(("stage", self.shown.stages.len())),
            Sense::CLICK | Sense::DRAG,
        );
        self.shown.stages.push(rect);
        let drag = response.drag_delta();
        if drag != egui::Vec2::ZERO {
            let turns = response.dragged_by(PointerButton::Primary)
                && !ui.input(|input| input.modifiers.shift);
            let pan = scene::lens(self.model, stage, size(rect)).pan_per_point();
            self.send(match turns {
                true => Steering::Turn([-drag.x * DEGREES_PER_POINT, drag.y * DEGREES_PER_POINT]),
                false => Steering::Pan([-drag.x * pan, drag.y * pan]),
            });
        }
        let zoom = ui.input(|input| {
            input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_PER_POINT).exp()
        });
        if response.hovered() && zoom != 1.0 {
            self.send(Steering::Zoom(zoom));
        }
        response
    }

    fn point_at_board(&mut self, ui: &Ui, response: &Response) {
        let position = response.hover_pos().filter(|_| !response.dragged());
        let target = position.and_then(|position| {
            let within = position - response.rect.min;
            scene::pick(
                self.model,
                self.model.stage(),
                size(response.rect),
                Vec2::new(within.x, within.y),
            )
        });
        self.point(ui, "board", target, response);
    }
}

/// Keeps clicks on what `add` draws from reaching the board behind it.
fn shield(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.scope_builder(UiBuilder::new().sense(Sense::CLICK | Sense::DRAG), add);
}

fn size(rect: Rect) -> Vec2 {
    let egui::Vec2 { x, y } = rect.size().max(vec2(1.0, 1.0));
    Vec2::new(x, y)
}
