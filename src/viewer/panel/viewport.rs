//! The room left for the board. It is a widget like any other, so egui decides whether a press
//! belongs to it, and whether that was a click or a drag.

use bevy::math::Vec2;
use bevy_egui::egui::{
    self, Align, CursorIcon, Layout, PointerButton, Rect, Response, RichText, Sense, Tooltip, Ui,
    UiBuilder, vec2,
};
use egui_phosphor::regular as icon;

use super::widgets::{has_changed, tinted};
use super::{Screen, theme};
use crate::viewer::census::Census;
use crate::viewer::model::{Action, Camera, Caption, Mode, Stage, Target, Tone, counted};
use crate::viewer::{palette, scene};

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
            self.icon_button(ui, icon::ARROWS_IN, "Reset the camera", Camera::Reset);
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
                true => Camera::Turn([-drag.x * DEGREES_PER_POINT, drag.y * DEGREES_PER_POINT]),
                false => Camera::Pan([-drag.x * pan, drag.y * pan]),
            });
        }
        let zoom = ui.input(|input| {
            input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_PER_POINT).exp()
        });
        if response.hovered() && zoom != 1.0 {
            self.send(Camera::Zoom(zoom));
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

    /// Makes the model's pointer follow the mouse in the place called `name`. A mouse at rest leaves
    /// the pointer to the keyboard.
    pub(super) fn point(
        &mut self,
        ui: &Ui,
        name: &str,
        target: Option<Target>,
        response: &Response,
    ) {
        let moved =
            response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        let strayed = target != self.model.pointer() && (moved || response.clicked());
        let changed = has_changed(ui, name, target);
        // Leaving one place must not undo arriving at the other in the same frame.
        let arrived =
            self.shown.actions.iter().any(|action| matches!(action, Action::Point(Some(_))));
        if (changed || strayed) && !arrived {
            self.send(Action::Point(target));
        }
        if response.clicked() && target.is_some() {
            self.send(Action::Activate);
        }
        if let Some(words) =
            self.describe_pointer().filter(|_| target.is_some() && target == self.model.pointer())
        {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            Tooltip::always_open(
                ui.ctx().clone(),
                ui.layer_id(),
                response.id,
                egui::PopupAnchor::Pointer,
            )
            .gap(20.0)
            .show(|ui| {
                ui.add(egui::Label::new(words).extend());
            });
        }
    }

    fn describe_pointer(&self) -> Option<String> {
        let model = self.model;
        if let Some(spell) = model.aimed_spell() {
            let tally = model.resting_marbles()?.preview(spell);
            let (marbles, waves) = (counted(tally.struck, "marble"), counted(tally.waves, "wave"));
            return Some(format!(
                "Cast {spell}: strikes {marbles}\n{} in {waves}",
                counted(tally.points(), "point")
            ));
        }
        let cell = model.pointed_cell()?;
        let drop = model.preview().map(|(landing, colour)| {
            format!("Drop a {} ball to {landing}", colour.to_string().to_lowercase())
        });
        Some(match (model.pointed_move(), drop) {
            _ if model.view().overlays.heat => format!(
                "{cell} lies on {}",
                counted(Census::of(model.params()).through(cell), "row")
            ),
            (Some(number), Some(drop)) => format!("{cell}, move {number}\n{drop}"),
            (Some(number), None) if model.click_seeks() => {
                format!("{cell}, move {number}\nClick to go to that move")
            }
            (Some(number), None) => format!("{cell}, move {number}"),
            (None, Some(drop)) => drop,
            (None, None) => cell.to_string(),
        })
    }

    fn banner(&mut self, ui: &mut Ui, caption: &Caption) {
        let stage = self.model.stage();
        let is_empty = stage.script().pegs().is_some_and(|game| game.move_count() == 0)
            && caption.tone != Tone::Broken;
        if caption.tone == Tone::Running
            && !is_empty
            && self.model.mode() == Mode::Replay
            && stage.script().pegs().is_some()
        {
            return;
        }
        theme::card().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(headline(caption, 19.0));
            if is_empty {
                ui.weak("Click a peg to drop a ball.");
                ui.add_space(3.0);
                self.sample_game_button(ui);
            } else if stage.script().pegs().is_some() {
                ui.label(RichText::new(caption.detail.replace(") and ", ")\nand ")).size(13.0));
            }
            let ignored = stage.playhead().finished().saturating_sub(stage.script().climax());
            if ignored > 0 {
                ui.label(
                    RichText::new(format!(
                        "Striped: {} after the win, ignored",
                        counted(ignored, "move")
                    ))
                    .size(13.0)
                    .weak(),
                );
            }
        });
    }
}

pub(super) fn headline(caption: &Caption, size: f32) -> RichText {
    let colour = match caption.tone {
        Tone::Won => palette::ACCENT,
        Tone::Broken => palette::DANGER,
        Tone::Running | Tone::Ended => palette::TEXT,
    };
    tinted(&caption.headline, colour).font(theme::bold(size))
}

/// Keeps clicks on what `add` draws from reaching the board behind it.
fn shield(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.scope_builder(UiBuilder::new().sense(Sense::CLICK | Sense::DRAG), add);
}

fn size(rect: Rect) -> Vec2 {
    let egui::Vec2 { x, y } = rect.size().max(vec2(1.0, 1.0));
    Vec2::new(x, y)
}
