//! The dialog for a game's title, players, date and note.

use bevy_egui::egui::{Grid, TextEdit, Ui};
use pegline_rules::pegs::{Colour, Game};

use super::actions::{Editing, Then};
use super::amendment::{Amendment, Subject};
use super::entry::Entry;
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::widgets::{Voiced, note, note_editor, was_entered};

const LABELS: [&str; 4] = ["Title", "Black", "White", "Date"];
const MOST_CHARS: usize = 200;

#[derive(Debug)]
pub(super) struct DetailsForm {
    subject: Subject,
    position: Game,
    /// One for each label.
    pub(super) fields: [String; 4],
    note: String,
}

impl DetailsForm {
    pub(super) fn of(entry: &Entry, position: Option<Game>) -> Option<Self> {
        let (subject, record) = (Subject::of(entry)?, entry.content.record()?);
        let [black, white] = Colour::ALL.map(|colour| record.player(colour));
        let fields = [record.title(), black, white, record.date()];
        let fields = fields.map(|text| text.unwrap_or_default().to_owned());
        Some(Self { subject, fields, note: record.note(&[]), position: position? })
    }

    pub(super) fn answer(&self) -> Editing {
        let details = Amendment::Details(self.fields.clone(), self.note.clone());
        self.subject.amended(details, Then::Show(self.position.clone().into()))
    }
}

impl Form for DetailsForm {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading("This game");
        let mut is_entered = false;
        Grid::new("details").num_columns(2).show(ui, |ui| {
            for (index, (label, text)) in LABELS.into_iter().zip(&mut self.fields).enumerate() {
                let label = ui.label(ui.say(label));
                let field = TextEdit::singleline(text).char_limit(MOST_CHARS).margin(5);
                let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
                if sheet.is_new && index == 0 {
                    field.request_focus();
                }
                is_entered |= was_entered(&field);
                ui.end_row();
            }
        });
        is_entered |= note_editor(ui, &mut self.note, "A note on the whole game", false);
        note(ui, "The log itself changes only if you save over it.");
        if sheet.confirm(ui, "Done") || is_entered {
            sheet.finish(self.answer());
        }
    }
}
