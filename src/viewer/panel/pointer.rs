//! The mouse on the board or on its flat layers, and the tooltip that says what a click would do.

use bevy_egui::egui::{self, CursorIcon, Response, Tooltip, Ui};

use super::Screen;
use super::widgets::has_changed;
use crate::viewer::census::Census;
use crate::viewer::model::{Action, Target, counted};

impl Screen<'_> {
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
        let drop = model
            .preview()
            .map(|(landing, colour)| format!("Drop a {} ball to {landing}", colour.name()));
        Some(match (model.pointed_move(), drop) {
            _ if model.overlays().heat => format!(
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
}
