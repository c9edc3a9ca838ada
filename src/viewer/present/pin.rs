use bevy_egui::egui::{TextEdit, Ui};

use super::actions::Presenting;
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::games::pegs;
use crate::viewer::widgets::{note, was_entered};

/// Asks for the caption of a position pinned to the talk.
#[derive(Debug)]
pub(super) struct Pin {
    caption: String,
}

impl Pin {
    pub(super) fn with(caption: Option<String>) -> Self {
        Self { caption: caption.unwrap_or_default() }
    }
}

impl Form for Pin {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading("Pin this position");
        note(
            ui,
            "It becomes a slide of the talk, with the camera, the aids and the engine's marks as they are.",
        );
        let field = ui.add(
            TextEdit::singleline(&mut self.caption)
                .hint_text("Your caption")
                .desired_width(f32::INFINITY)
                .margin(5),
        );
        if sheet.is_new {
            field.request_focus();
        }
        let played_out = |ui: &mut Ui| {
            ui.button("Pin the green row, played out").on_hover_text("What could have been")
        };
        if pegs::advised_win(sheet.theatre).is_some() && played_out(ui).clicked() {
            sheet.finish(Presenting::PinAdvice(self.caption.clone()));
        }
        if sheet.confirm(ui, "Pin") || was_entered(&field) {
            sheet.finish(Presenting::Pin(self.caption.clone()));
        }
    }
}
