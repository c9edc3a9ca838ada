//! What n and m make of the game, before any ball is dropped.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_rules::pegs::{Params, RowKind};

use super::Screen;
use super::widgets::{heading, split_line};
use crate::viewer::census::Census;
use crate::viewer::model::{Overlay, Playing};

impl Screen<'_> {
    pub(super) fn about_board(&mut self, ui: &mut Ui, params: Params) {
        let census = Census::of(params);
        heading(ui, "About this board");
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.spacing_mut().item_spacing.y = 3.0;
            split_line(ui, "Cells", |ui| drop(ui.label(params.cell_count().to_string())));
            split_line(ui, "Possible rows", |ui| drop(ui.label(census.total().to_string())));
            for kind in RowKind::ALL {
                let count = census.of_kind(kind).to_string();
                split_line(ui, RichText::new(format!("   {kind}")).weak(), |ui| {
                    drop(ui.weak(count))
                });
            }
        });
        ui.add_space(2.0);
        let heat = self.model.overlays().heat;
        let tip = "How many possible rows pass through each cell";
        self.toggle(ui, heat, &format!("{}  Heat map of rows", icon::FIRE), tip, Overlay::Heat);
        self.sample_game_button(ui);
        let tip = "Search from this position, and play the win out if one is proven";
        self.button(ui, icon::TROPHY, "Show the forced win", tip, Playing::ShowForcedWin);
    }

    pub(super) fn sample_game_button(&mut self, ui: &mut Ui) {
        let tip = "Two casual computer players try this board";
        self.button(ui, icon::PLAY_CIRCLE, "Play a sample game", tip, Playing::SampleGame);
    }
}
