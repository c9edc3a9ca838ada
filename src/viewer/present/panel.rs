//! The talk in the side panel of Compare.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use pegline_lab::Study;
use pegline_rules::counted;

use super::actions::{Presentation, Presenting};
use crate::viewer::widgets::{Controls, heading, note};

pub(super) fn present_button(ui: &mut Ui, controls: &mut Controls) {
    controls.button(
        ui,
        icon::PRESENTATION,
        "Present",
        "Full screen, from the first slide",
        Presenting::PRESENT,
    );
}

pub(crate) fn panel(ui: &mut Ui, controls: &mut Controls, study: &Study) {
    heading(ui, "The talk");
    note(
        ui,
        match study.talk.len() {
            0 => "Present drafts one from the study. P pins any position of a game.".to_owned(),
            count => format!("{}. P pins any position of a game.", counted(count, "slide")),
        },
    );
    ui.horizontal_wrapped(|ui| {
        controls.button(
            ui,
            icon::PENCIL_SIMPLE,
            "Edit",
            "Draft, write and order the slides",
            Presenting::EDIT,
        );
        present_button(ui, controls);
        let tip = "Replay a typical game on each board of the shortlist";
        controls.button(
            ui,
            icon::COLUMNS,
            "Side by side",
            tip,
            Presenting::Go(Presentation::SideBySide),
        );
    });
}

/// Beside the tabs of Compare's pages.
pub(crate) fn tab(ui: &mut Ui, controls: &mut Controls) {
    controls.button(
        ui,
        icon::PRESENTATION,
        "The talk",
        "Slides for the design team",
        Presenting::EDIT,
    );
}
