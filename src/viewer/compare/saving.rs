//! The study and its report as files.

use std::path::PathBuf;

use pegline_lab::Study;

use super::actions::{Comparing, Output, StudyNews};
use crate::viewer::action::Effects;
use crate::viewer::files::{Naming, SaveAs, Saving};

pub(super) fn ask_where(output: Output) -> SaveAs {
    match output {
        Output::Study => SaveAs {
            title: "Save the study",
            explanation: "The figures, the weights and the presentation, to open again.",
            naming: Naming::new("study", "json"),
            save: |path| Comparing::Save(Output::Study, path).into(),
        },
        Output::Report => SaveAs {
            title: "Export the report",
            explanation: "One HTML file that reads offline and in print.",
            naming: Naming::new("report", "html"),
            save: |path| Comparing::Save(Output::Report, path).into(),
        },
    }
}

pub(super) fn save(study: &Study, output: Output, path: PathBuf) -> Effects {
    let saving = |text: fn(&Study) -> String| {
        let study = study.clone();
        Saving::new(path, move |file, _| Ok(file.write_all(text(&study).as_bytes())?))
    };
    match output {
        Output::Study => {
            saving(Study::to_json).of_work(StudyNews::Saved(Box::new(study.clone()))).start()
        }
        Output::Report => saving(pegline_report::report).start(),
    }
}
