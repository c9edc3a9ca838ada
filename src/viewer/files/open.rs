//! The dialogs for opening and for pasting.

use bevy_egui::egui::{Context, ScrollArea, TextEdit, Ui};
use pegline_records::pegs::Options;

use super::actions::Filing;
use super::notation::choose_notation;
use super::source::Source;
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::widgets::keys::paste_key;
use crate::viewer::widgets::note;

#[derive(Debug)]
pub(super) struct Browse(pub(super) Options);

impl Form for Browse {
    fn show(&mut self, _: &mut Ui, _: &mut Sheet) {}

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        let title = "Open logs, Blizzard games or a study";
        let chosen = sheet.choose_files(context, title, |ui, controls| {
            choose_notation(ui, controls, &mut self.0);
            note(ui, "A log that needs a choice shows a preview first.");
        });
        if let Some(paths) = chosen {
            sheet.finish(Filing::Open(paths.into_iter().map(Source::File).collect()));
        }
        true
    }
}

#[derive(Debug)]
pub(super) struct Paste {
    pub(super) options: Options,
    pub(super) text: String,
}

impl Form for Paste {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading("Paste games");
        note(
            ui,
            format!(
                "{} on the board does the same in one step. A range of a spreadsheet will do.",
                paste_key()
            ),
        );
        ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            let text = TextEdit::multiline(&mut self.text)
                .code_editor()
                .lock_focus(false)
                .hint_text("3 3 2\n1 1\n2 2");
            let field = ui.add(text.desired_rows(10).desired_width(f32::INFINITY));
            if sheet.is_new {
                field.request_focus();
            }
        });
        ui.horizontal(|ui| choose_notation(ui, sheet.controls, &mut self.options));
        if sheet.confirm(ui, "Open") {
            sheet.finish(Filing::Open(vec![Source::pasted(&self.text)]));
        }
    }
}
