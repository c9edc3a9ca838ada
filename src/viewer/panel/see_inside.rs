//! The menu of overlays and views.

use bevy_egui::egui::containers::menu::{MenuButton, MenuConfig};
use bevy_egui::egui::{Align, Layout, PopupCloseBehavior, Slider, Ui};
use egui_phosphor::regular as icon;

use super::widgets::heading;
use super::{Screen, keys, theme};
use crate::look::Vantage;
use crate::viewer::model::{Action, Drawer, Overlay, Stage, Steering};

impl Screen<'_> {
    pub(super) fn see_inside(&mut self, ui: &mut Ui, stage: &Stage) {
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let title = if stage.script().pegs().is_some() { "See inside" } else { "View" };
        MenuButton::new(format!("{}  {title}", icon::EYE)).config(stays_open).ui(ui, |ui| {
            ui.set_width(216.0);
            if let Some(game) = stage.script().pegs() {
                self.overlay_switches(ui, stage, game.params().n());
            }
            heading(ui, "View from");
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding.x = 12.0;
                ui.visuals_mut().widgets.inactive.weak_bg_fill = theme::RAISED.into();
                for (name, vantage) in
                    [("Corner", Vantage::Corner), ("Front", Vantage::Front), ("Top", Vantage::Top)]
                {
                    self.text_button(ui, name, "Move the camera", Steering::Go(vantage));
                }
            });
        });
    }

    fn overlay_switches(&mut self, ui: &mut Ui, stage: &Stage, n: usize) {
        let overlays = self.model.overlays();
        let switches: [(_, _, _, Action); 6] = [
            (
                stage.takes_focus(overlays.focus),
                "Row focus",
                "Once there is a row, shrink the other balls",
                Overlay::Focus.into(),
            ),
            (overlays.spread, "Spread the layers", "Lift the layers apart", Overlay::Spread.into()),
            (
                self.model.drawer() == Some(Drawer::Layers),
                "Flat layers",
                "Show each layer as a map",
                Drawer::Layers.into(),
            ),
            (
                overlays.threats,
                "Threats",
                "Mark the cells that would complete a row",
                Overlay::Threats.into(),
            ),
            (overlays.numbers, "Move numbers", "Number the balls", Overlay::Numbers.into()),
            (
                overlays.heat,
                "Heat map of rows",
                "How many possible rows pass through each cell",
                Overlay::Heat.into(),
            ),
        ];
        ui.spacing_mut().item_spacing.y = 2.0;
        for (mut on, name, tip, action) in switches {
            ui.horizontal(|ui| {
                let key = keys::key_of(&action).unwrap_or_default();
                let switch = ui.checkbox(&mut on, name);
                self.wire(switch, tip, action);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(key));
            });
        }
        heading(ui, "Show layers up to");
        let mut top = overlays.top_layer.map_or(n, usize::from);
        ui.spacing_mut().slider_width = 170.0;
        if ui
            .add(Slider::new(&mut top, 1..=n))
            .on_hover_text("Hide the layers above  ([ and ])")
            .changed()
        {
            self.send(Overlay::TopLayer(top));
        }
    }
}
