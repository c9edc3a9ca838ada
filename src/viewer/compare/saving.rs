//! The study and its report as files.

use std::path::PathBuf;

use bevy_egui::egui::{Context, Ui};
use pegline_lab::Study;
use pegline_report::SpeakersNotes;

use super::actions::{Comparing, Output, StudyNews};
use crate::viewer::action::Effects;
use crate::viewer::desk::{Dialog, Form, Sheet};
use crate::viewer::files::{Naming, SaveAs, Saving};

#[derive(Debug)]
struct ExportReport {
    has_notes: bool,
    naming: Naming,
}

impl Form for ExportReport {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        self.naming.begin(ui, sheet, "Export the report");
        ui.checkbox(&mut self.has_notes, "With the speaker's notes")
            .on_hover_text("Anyone who gets the file can read them");
        let about = "One HTML file that reads offline and in print.";
        if let Some(path) = self.naming.end(ui, sheet, about) {
            let notes =
                if self.has_notes { SpeakersNotes::Included } else { SpeakersNotes::LeftOut };
            sheet.finish(Comparing::Save(Output::Report(notes), path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.naming.browse(context, sheet)
    }
}

pub(super) fn ask_where(output: Output) -> Dialog {
    match output {
        Output::Study => Dialog::new(SaveAs {
            title: "Save the study",
            explanation: "The figures, the brief, the shortlist and the talk, to open again.",
            naming: Naming::new("study", "json"),
            save: |path| Comparing::Save(Output::Study, path).into(),
        }),
        Output::Report(notes) => Dialog::new(ExportReport {
            has_notes: notes == SpeakersNotes::Included,
            naming: Naming::new("report", "html"),
        }),
    }
}

pub(super) fn save(study: &Study, output: Output, path: PathBuf) -> Effects {
    let (copy, file) = (study.clone(), path.clone());
    let saving = Saving::new(path, move |file, _| {
        let text = match output {
            Output::Study => pegline_report::study_json(&copy),
            Output::Report(notes) => pegline_report::report(&copy, notes),
        };
        Ok(file.write_all(text.as_bytes())?)
    });
    match output {
        Output::Study => saving.of_work(StudyNews::Saved(study.clone().into(), file)).start(),
        Output::Report(_) => saving.start(),
    }
}
