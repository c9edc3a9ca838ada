//! The dialog for a note on a move or on the game.

use bevy_egui::egui::Ui;
use pegline_rules::pegs::Peg;

use crate::viewer::desk::{Form, Sheet};
use crate::viewer::library::{Amendment, Editing, Subject, Then};
use crate::viewer::widgets::{note, note_editor};

#[derive(Debug)]
pub(super) struct NoteForm {
    subject: Subject,
    line: Vec<Peg>,
    pub(super) text: String,
}

impl NoteForm {
    pub(super) fn new(subject: Subject, line: Vec<Peg>) -> Self {
        Self { text: subject.record.note(&line), subject, line }
    }

    pub(super) fn answer(&self) -> Editing {
        self.subject.amended(Amendment::Note(self.line.clone(), self.text.clone()), Then::Stay)
    }
}

impl Form for NoteForm {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading(match self.line.len() {
            0 => "A note on the game".to_owned(),
            number => format!("A note on move {number}"),
        });
        let is_entered = note_editor(ui, &mut self.text, "What is to be seen here?", sheet.is_new);
        note(ui, "Shift+Enter starts a new line. An empty note is removed.");
        if sheet.confirm(ui, "Done") || is_entered {
            sheet.finish(self.answer());
        }
    }
}
