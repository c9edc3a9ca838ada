//! Asks where to write a game, a picture, the study or the report.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use bevy_egui::egui::{DragValue, Key, Slider, TextEdit, Ui};
use egui_phosphor::regular as icon;

use crate::look::{PictureFormat, PictureSize};
use crate::viewer::model::{Dialog, Filing, Output, PictureOptions};
use crate::viewer::panel::Screen;
use crate::viewer::panel::widgets::{note, was_entered};

const PICTURE: &str = "picture";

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
            Output::Picture(PictureOptions { format, .. }) => {
                ("Export a picture", about(format), PICTURE, format.extension())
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
        // With no control in focus, as after a click on a format, Enter has nothing else to mean.
        let is_stray_enter = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
            && !is_new;
        if let Output::Picture(options) = output {
            self.picture_options(ui, options);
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
                // Or the caret would stand where it was in the last name.
                TextEdit::store_state(ui.ctx(), field.id, Default::default());
            }
            if ui.button(icon::FOLDER_OPEN).on_hover_text("Choose the folder").clicked() {
                self.panel.picker.dialog.pick_directory();
            }
            was_entered(&field) || is_stray_enter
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

    fn picture_options(&mut self, ui: &mut Ui, old: PictureOptions) {
        let (mut new, script) = (old, self.model.foremost_stage().script());
        ui.horizontal(|ui| {
            let can_draw = |&format: &_| script.pegs().is_some() || format != PictureFormat::Svg;
            for format in PictureFormat::ALL.into_iter().filter(can_draw) {
                ui.selectable_value(&mut new.format, format, format.extension().to_uppercase());
            }
            ui.add_space(16.0);
            ui.add(DragValue::new(&mut new.size.width).range(PictureSize::SIDES));
            ui.weak("×");
            ui.add(DragValue::new(&mut new.size.height).range(PictureSize::SIDES));
            ui.weak("pixels");
        });
        let last = script.turns_begun(script.climax());
        if old.format == PictureFormat::Gif && last > 1 {
            ui.horizontal(|ui| {
                ui.weak(if script.pegs().is_some() { "From move" } else { "From spell" });
                ui.add(Slider::new(
                    &mut new.from,
                    NonZeroUsize::MIN..=NonZeroUsize::MIN.saturating_add(last - 1),
                ));
                ui.weak(format!("to {last}"));
            });
        }
        if new.format != old.format {
            let path = Path::new(&self.panel.typed).with_extension(new.format.extension());
            let unused = || unused_name(&self.panel.picker.folder, PICTURE, new.format.extension());
            self.panel.typed = if path.exists() { unused() } else { path }.display().to_string();
            new = PictureOptions::usual(new.format);
        }
        if new != old {
            self.send(Dialog::Write(Output::Picture(new)));
        }
    }
}

fn about(format: PictureFormat) -> &'static str {
    match format {
        PictureFormat::Png => {
            "This position, with the camera and the See inside aids as they are now."
        }
        PictureFormat::Gif => {
            "The game up to its result, with the camera, the See inside aids and the speed as they are now."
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
