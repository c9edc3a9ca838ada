//! Files for a model shop.

use std::path::PathBuf;

use bevy_egui::egui::{Context, DragValue, Ui};
use pegline_lab::Study;
use pegline_rules::pegs::Params;
use pegline_toy::{Format, Length, Set};

use crate::viewer::action::Effects;
use crate::viewer::desk::{Dialog, Form, Sheet};
use crate::viewer::files::{Naming, Saving, nothing_written};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Modelling {
    Ask(Params),
    /// With the clearance of a file to print.
    Write(Box<Set>, Length, PathBuf),
}

#[derive(Debug)]
struct Export {
    set: Set,
    clearance: Length,
    naming: Naming,
}

pub(crate) fn export(action: Modelling, study: &Study) -> Effects {
    match action {
        Modelling::Ask(board) => match study.set(board) {
            Ok(set) => {
                let naming = Naming::new("toy", Format::ThreeMf.extension());
                Dialog::new(Export { set, clearance: set.usual_clearance(), naming }).into()
            }
            Err(refusal) => nothing_written(&refusal.to_string()),
        },
        Modelling::Write(set, clearance, path) => match Format::of(&path) {
            Some(format) => {
                Saving::new(path, move |file, _| Ok(file.write_all(&set.file(format, clearance)?)?))
                    .start()
            }
            None => nothing_written("a model's name ends in .3mf, .stl, .glb or .svg"),
        },
    }
}

impl Form for Export {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        self.naming.begin(ui, sheet, "Export a model");
        ui.weak(self.set.board().to_string());
        let chosen = Format::of(&self.naming.path());
        ui.horizontal(|ui| {
            for format in Format::ALL {
                if ui.selectable_label(chosen == Some(format), words(format)[0]).clicked() {
                    self.naming.change_extension(format.extension(), &sheet.picker.folder);
                }
            }
        });
        ui.add_enabled_ui(chosen.is_some_and(Format::is_printed), |ui| {
            ui.horizontal(|ui| {
                let mut mm = self.clearance.as_mm();
                ui.label("Make every hole and socket wider by");
                let field = DragValue::new(&mut mm).range(0.0..=self.set.most_clearance().as_mm());
                ui.add(field.speed(0.005).max_decimals(2).suffix(" mm"));
                self.clearance = Length::mm(mm);
            });
        });
        if let Some(path) = self.naming.end(ui, sheet, chosen.map_or("", |it| words(it)[1])) {
            sheet.finish(Modelling::Write(self.set.into(), self.clearance, path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.naming.browse(context, sheet)
    }
}

/// Its name, and what it is for.
fn words(format: Format) -> [&'static str; 2] {
    match format {
        Format::ThreeMf => [
            "3MF",
            "Every part laid out flat for a 3D printer, each under its name, in millimetres.",
        ],
        Format::Stl => {
            ["STL", "The same for older programs: all the parts as one object, in millimetres."]
        }
        Format::Gltf => {
            ["glTF", "The toy as it stands, with its materials, for other 3D programs."]
        }
        Format::Drawing => [
            "Drawing",
            "An SVG sheet with dimensions, a full-size drilling template and a list of parts.",
        ],
    }
}
