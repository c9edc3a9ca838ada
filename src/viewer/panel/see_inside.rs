//! The menu of overlays and views, and the legends that explain them.

use bevy_egui::egui::containers::menu::{MenuButton, MenuConfig};
use bevy_egui::egui::{
    Align, Align2, Area, Id, Layout, PopupCloseBehavior, Pos2, Rect, Sense, Slider, TextWrapMode,
    Ui, vec2,
};
use egui_phosphor::regular as icon;
use pegline_rules::pegs::Colour;

use super::layers::paint_threat;
use super::widgets::{heading, note};
use super::{Screen, keys, theme};
use crate::look::Vantage;
use crate::viewer::census::Census;
use crate::viewer::model::{Action, Camera, Drawer, Overlay, Stage};
use crate::viewer::palette;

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
                    self.text_button(ui, name, "Move the camera", Camera::Go(vantage));
                }
            });
        });
    }

    fn overlay_switches(&mut self, ui: &mut Ui, stage: &Stage, n: usize) {
        let overlays = self.model.view().overlays;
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

    /// Stands on `corner`.
    pub(super) fn legend(&mut self, ui: &Ui, stage: &Stage, corner: Pos2) {
        let overlays = self.model.view().overlays;
        let threats = overlays.threats && !overlays.heat && !stage.shows_win();
        let explains = overlays.heat || threats || overlays.top_layer.is_some();
        let Some(game) = stage.script().pegs().filter(|_| explains) else { return };
        let area = Area::new(Id::new("legend")).pivot(Align2::LEFT_BOTTOM).fixed_pos(corner);
        area.fade_in(false).show(ui.ctx(), |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().interact_size.y = 16.0;
            ui.spacing_mut().item_spacing.y = 4.0;
            theme::card().show(ui, |ui| {
                if overlays.heat {
                    note(ui, "Rows through a cell");
                    ui.horizontal(|ui| heat_legend(ui, Census::of(game.params())));
                }
                if threats {
                    threat_legend(ui);
                }
                if let Some(top) = overlays.top_layer {
                    note(ui, format!("{}  Hidden above z = {top}", icon::EYE_SLASH));
                }
            });
        });
    }
}

fn heat_legend(ui: &mut Ui, census: &Census) {
    const STEPS: usize = 24;
    note(ui, census.range.start().to_string());
    let (rect, _) = ui.allocate_exact_size(vec2(STEPS as f32 * 4.0, 10.0), Sense::hover());
    for step in 0..STEPS {
        let stripe =
            Rect::from_min_size(rect.min + vec2(step as f32 * 4.0, 0.0), vec2(4.0, rect.height()));
        ui.painter().rect_filled(stripe, 0, palette::heat(step as f32 / (STEPS - 1) as f32));
    }
    note(ui, census.range.end().to_string());
}

fn threat_legend(ui: &mut Ui) {
    for (colour, playable, words) in [
        (Colour::Black, false, "Black's threat"),
        (Colour::White, false, "White's threat"),
        (Colour::White, true, "Playable now"),
    ] {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
            paint_threat(ui.painter(), rect.center(), 9.0, colour, playable);
            note(ui, words);
        });
    }
}
