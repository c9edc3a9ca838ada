//! What a board makes of the game, before any ball is dropped.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_report::row_name;
use pegline_rules::pegs::{Params, RowKind};

use super::aids::HEAT;
use super::census::Census;
use crate::look::Overlays;
use crate::viewer::stage::{Overlay, Question};
use crate::viewer::widgets::{Controls, heading, split_line};

pub(super) fn about_board(
    ui: &mut Ui,
    controls: &mut Controls,
    overlays: Overlays,
    params: Params,
) {
    let census = Census::of(params);
    heading(ui, "About this board");
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        split_line(ui, "Cells", |ui| drop(ui.label(params.cell_count().to_string())));
        split_line(ui, "Possible rows", |ui| drop(ui.label(census.total().to_string())));
        for kind in RowKind::ALL {
            let count = census.of_kind(kind).to_string();
            split_line(ui, RichText::new(format!("   {}s", row_name(kind))).weak(), |ui| {
                drop(ui.weak(count))
            });
        }
    });
    ui.add_space(2.0);
    let label = format!("{}  {}", icon::FIRE, HEAT.name);
    controls.toggle(ui, overlays.heat, &label, HEAT.tip, Overlay::Toggle(HEAT));
    sample_game_button(ui, controls);
    let tip = "Search from this position, and play the win out if one is proven";
    controls.button(ui, icon::TROPHY, "Show the forced win", tip, Question::ForcedWin);
}

pub(super) fn sample_game_button(ui: &mut Ui, controls: &mut Controls) {
    let tip = "Two casual computer players try this board";
    controls.button(ui, icon::PLAY_CIRCLE, "Play a sample game", tip, Question::SampleGame);
}
