//! The buttons for variations and notes.

use bevy_egui::egui::{Align, Label, Layout, RichText, Stroke, Ui};
use egui_phosphor::regular as icon;

use super::actions::Exploring;
use crate::look::Ending;
use crate::viewer::library::Library;
use crate::viewer::palette;
use crate::viewer::stage::{Sight, Stage, Transport};
use crate::viewer::widgets::{Controls, theme, tinted};

/// Above the list of moves.
pub(crate) fn toolbar(ui: &mut Ui, controls: &mut Controls, stage: &Stage, library: &Library) {
    let is_imagined = stage.ending().imagines(stage.playhead().step());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (symbol, name, action, is_offered) in [
            (icon::NOTE_PENCIL, "Write a note", Exploring::AskForNote, true),
            (icon::GIT_BRANCH, "Next variation", Exploring::NextVariation, true),
            (icon::ARROW_ELBOW_LEFT_UP, "Back to the branch", Exploring::BackToBranch, is_imagined),
            (icon::ARROW_FAT_LINE_UP, "Promote the variation", Exploring::Promote, is_imagined),
            (icon::TRASH, "Delete the variation", Exploring::Delete, is_imagined),
        ] {
            ui.add_enabled_ui(is_offered, |ui| controls.icon_button(ui, symbol, name, action));
        }
        controls.undo_buttons(ui, |way| library.can(way));
    });
}

/// Over the board, while it is on a variation.
pub(crate) fn card(ui: &mut Ui, controls: &mut Controls, stage: &Stage, sight: Sight) {
    let Ending::Imagined(played) = *stage.ending() else { return };
    let is_imagined = stage.playhead().step() > played;
    let words = match is_imagined {
        true => stage.script().commentary(sight),
        false => format!("A variation starts at move {}.", played + 1),
    };
    theme::card().stroke(Stroke::new(1.5, palette::VARIATION)).inner_margin(5).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.horizontal(|ui| {
            let label = if is_imagined { "Not played" } else { "As played" };
            let label = tinted(format!(" {} {label} ", icon::GIT_BRANCH), palette::VARIATION);
            ui.label(label.font(theme::bold(14.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls.icon_button(ui, icon::X, "Back to the game", Exploring::BackToGame);
                if stage.playhead().step() < stage.script().steps() {
                    controls.icon_button(ui, icon::CARET_RIGHT, "Next move", Transport::Forward);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(words).size(13.0)).wrap());
                });
            });
        });
    });
}
