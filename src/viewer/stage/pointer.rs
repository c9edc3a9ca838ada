//! The mouse on the board or on a map of it, and the tooltip that says what a click would do.

use bevy_egui::egui::{self, CursorIcon, PopupAnchor, Response, Tooltip, Ui};

use super::actions::Pointing;
use super::spot::Spot;
use super::theatre::Theatre;
use crate::viewer::widgets::{Controls, has_changed};

/// Makes the pointer follow the mouse in the place called `name`. A mouse at rest leaves the pointer
/// to the keyboard.
pub(crate) fn follow_mouse(
    ui: &Ui,
    controls: &mut Controls,
    theatre: &Theatre,
    name: &str,
    target: Option<Spot>,
    response: &Response,
) {
    let Some(stage) = theatre.attended() else { return };
    let sight = theatre.sight_of(stage);
    let moved = response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    let strayed = target != sight.pointer && (moved || response.clicked());
    let changed = has_changed(ui, name, target);
    // Leaving one place must not undo arriving at the other in the same frame.
    let arrived = controls.actions.of_type().any(|action| matches!(action, Pointing::At(Some(_))));
    if (changed || strayed) && !arrived {
        controls.send(Pointing::At(target));
    }
    if response.clicked() && target.is_some() {
        controls.send(Pointing::Click);
    }
    if target.is_some()
        && target == sight.pointer
        && let Some(words) = stage.script().tooltip(sight)
    {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), response.id, PopupAnchor::Pointer)
            .gap(20.0)
            .show(|ui| drop(ui.add(egui::Label::new(words).extend())));
    }
}
