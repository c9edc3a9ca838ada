use bevy_egui::egui::{TextEdit, Ui};

use super::actions::Presenting;
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::games::pegs;
use crate::viewer::widgets::{note, was_entered};

/// Asks for the caption of a position pinned to the presentation.
#[derive(Debug, Default)]
pub(super) struct Pin {
    caption: String,
}

impl Form for Pin {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading("Pin this position");
        note(
            ui,
            "It becomes a slide of the presentation, is saved with the study, and appears in the report.",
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
        if pegs::advised_win(sheet.theatre).is_some() {
            note(ui, "A slide does not keep the green marks, but it can show their row as made.");
            if ui
                .button("Pin the green row, played out")
                .on_hover_text("What could have been")
                .clicked()
            {
                sheet.finish(Presenting::PinAdvice(self.caption.clone()));
            }
        }
        if sheet.confirm(ui, "Pin") || was_entered(&field) {
            sheet.finish(Presenting::Pin(self.caption.clone()));
        }
    }
}
