//! The files for tables with no phone.

use std::path::PathBuf;

use pegline_playtest::Paper;
use pegline_rules::pegs::Params;
use pegline_toy::Toy;

use super::actions::Hosting;
use crate::viewer::action::Effects;
use crate::viewer::desk::Dialog;
use crate::viewer::files::{Naming, SaveAs, Saving, nothing_written};

pub(super) fn ask_where(paper: Paper) -> Dialog {
    Dialog::new(match paper {
        Paper::Sheets => SaveAs {
            title: "Rules and score sheets",
            explanation: "Two pages for each board. Open the file in a browser to print it.",
            naming: Naming::new("score-sheets", paper.extension()),
            save: |path| Hosting::WritePaper(Paper::Sheets, path).into(),
        },
        Paper::Workbook => SaveAs {
            title: "A workbook for the score sheets",
            explanation: "Type a row for each game, and then open it here like any log.",
            naming: Naming::new("games", paper.extension()),
            save: |path| Hosting::WritePaper(Paper::Workbook, path).into(),
        },
    })
}

pub(super) fn write(paper: Paper, path: PathBuf, boards: Vec<Params>, toy: Toy) -> Effects {
    if Paper::of(&path) != Some(paper) {
        return nothing_written(&format!("the name must end in .{}", paper.extension()));
    }
    Saving::new(path, move |file, _| Ok(file.write_all(&paper.file(&boards, toy)?)?)).start()
}
