//! Asks where to write a game, a picture, the study or the report.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{DragValue, TextEdit, Ui};
use egui_phosphor::regular as icon;

use crate::look::{PictureFormat, PictureSize};
use crate::viewer::model::{Dialog, Filing, Output};
use crate::viewer::panel::Screen;
use crate::viewer::panel::widgets::{note, was_entered};

impl Screen<'_> {
    pub(super) fn write_dialog(&mut self, ui: &mut Ui, output: Output, is_new: bool) {
        let (title, explanation, stem, extension) = match output {
            Output::Game => {
                ("Save this game", "A plain record: the board and its turns.", "game", "txt")
            }
            Output::List => (
                "Save the listed games",
                "A plain record has no place for titles, comments, broken games or Blizzard.",
                "games",
                "txt",
            ),
            Output::Picture(format, _) => {
                ("Export a picture", about(format), "picture", format.extension())
            }
            Output::Study => (
                "Save the study",
                "The figures, the weights and the presentation, to open again.",
                "study",
                "json",
            ),
            Output::Report => (
                "Export the report",
                "One HTML file that reads offline and in print.",
                "report",
                "html",
            ),
        };
        if is_new {
            self.panel.typed =
                unused_name(&self.panel.picker.folder, stem, extension).display().to_string();
        }
        ui.heading(title);
        if let Output::Picture(format, size) = output {
            self.picture_options(ui, format, size);
        }
        note(ui, explanation);
        let entered = ui.horizontal(|ui| {
            let field = ui.add(
                TextEdit::singleline(&mut self.panel.typed)
                    .desired_width(ui.available_width() - 44.0)
                    .margin(5),
            );
            if is_new {
                field.request_focus();
            }
            if ui.button(icon::FOLDER_OPEN).on_hover_text("Choose the folder").clicked() {
                self.panel.picker.dialog.pick_directory();
            }
            was_entered(&field)
        });
        if (self.confirm(ui, "Save") || entered.inner) && !self.panel.typed.trim().is_empty() {
            let mut path = self.panel.picker.folder.join(self.panel.typed.trim());
            if path.extension().is_none() && !path.is_dir() {
                path.set_extension(extension);
            }
            self.panel.picker.folder = path
                .parent()
                .filter(|folder| folder.is_dir())
                .unwrap_or(&self.panel.picker.folder)
                .into();
            self.send(Filing::Write(output, path));
        }
    }

    fn picture_options(&mut self, ui: &mut Ui, format: PictureFormat, size: PictureSize) {
        let (mut new_format, mut new_size) = (format, size);
        ui.horizontal(|ui| {
            let has_svg = self.model.foremost_stage().script().pegs().is_some();
            for option in PictureFormat::ALL
                .into_iter()
                .filter(|&option| has_svg || option != PictureFormat::Svg)
            {
                ui.selectable_value(&mut new_format, option, option.extension().to_uppercase());
            }
            ui.add_space(16.0);
            ui.add(DragValue::new(&mut new_size.width).range(PictureSize::SIDES));
            ui.weak("×");
            ui.add(DragValue::new(&mut new_size.height).range(PictureSize::SIDES));
            ui.weak("pixels");
        });
        if new_format != format {
            self.panel.typed = Path::new(&self.panel.typed)
                .with_extension(new_format.extension())
                .display()
                .to_string();
            new_size = if new_format == PictureFormat::Gif {
                PictureSize { width: 640, height: 480 }
            } else {
                size
            };
        }
        if (new_format, new_size) != (format, size) {
            self.send(Dialog::Write(Output::Picture(new_format, new_size)));
        }
    }
}

fn about(format: PictureFormat) -> &'static str {
    match format {
        PictureFormat::Png => "This position, with the camera and overlays as they are now.",
        PictureFormat::Gif => {
            "The game up to its result, with the camera, overlays and speed as they are now."
        }
        PictureFormat::Svg => {
            "This position as a vector figure, with the camera's angle, row focus and numbers."
        }
    }
}

/// A name that replaces nothing, least of all the log that the game came from.
fn unused_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let names = (1..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
    names.into_iter().find(|name| !name.exists()).unwrap_or_default()
}
