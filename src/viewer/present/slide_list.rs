//! The presentation in the side panel.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use pegline_lab::Slide;
use pegline_report::board_name;

use super::actions::{Presentation, Presenting};
use crate::viewer::widgets::{Controls, heading, note, split_line};

pub(super) fn present_button(ui: &mut Ui, controls: &mut Controls) {
    controls.button(
        ui,
        icon::PRESENTATION,
        "Present",
        "Full screen, with the arrow keys",
        Presenting::PRESENT,
    );
}

pub(crate) fn slide_list(ui: &mut Ui, controls: &mut Controls, slides: &[Slide]) {
    heading(ui, "Presentation");
    if slides.is_empty() {
        note(
            ui,
            "The shortlist, until you tick boards under All boards. P pins any position of a game.",
        );
    }
    for (index, slide) in slides.iter().enumerate() {
        let name = match slide {
            Slide::Board(board) => board_name(*board),
            Slide::Position { caption, .. } => format!("{} {caption}", icon::PUSH_PIN),
        };
        split_line(ui, name, |ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            controls.icon_button(ui, icon::X, "Take it out", Presenting::RemoveSlide(index));
            ui.add_enabled_ui(index > 0, |ui| {
                controls.icon_button(
                    ui,
                    icon::ARROW_UP,
                    "Show it earlier",
                    Presenting::MoveSlideUp(index),
                )
            });
        });
    }
    ui.horizontal_wrapped(|ui| {
        let tip = "Replay a typical game on each chosen board";
        controls.button(
            ui,
            icon::COLUMNS,
            "Side by side",
            tip,
            Presenting::Start(Presentation::SideBySide),
        );
        present_button(ui, controls);
    });
}
