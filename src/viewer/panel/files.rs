//! The dialogs that open and write files.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Align2, DragValue, TextEdit, Ui};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};
use egui_phosphor::regular as icon;
use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::Params;

use super::Screen;
use super::widgets::{choose, note, was_entered};
use crate::look::{PictureFormat, PictureSize};
use crate::viewer::model::{Action, Dialog, Filing, Output, Source};

/// The file browser, which serves both for opening and for choosing a folder to write to.
pub(super) struct Picker {
    dialog: FileDialog,
    /// Where the last file was written.
    folder: PathBuf,
}

impl Default for Picker {
    fn default() -> Self {
        Self { dialog: browser(), folder: std::env::current_dir().unwrap_or_default() }
    }
}

fn browser() -> FileDialog {
    let labels = FileDialogLabels {
        title_select_multiple: "Open logs, Blizzard games or a study".into(),
        title_select_directory: "Choose the folder".into(),
        ..FileDialogLabels::default()
    };
    FileDialog::new()
        .labels(labels)
        .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size([760.0, 420.0])
        .show_devices(false)
        .default_file_icon(icon::FILE)
        .default_folder_icon(icon::FOLDER)
}

impl Picker {
    /// The model can end a dialog, as when a file is dropped, without the browser's knowing.
    pub(super) fn close(&mut self) {
        if self.is_open() {
            self.dialog = browser();
        }
    }

    pub(super) fn is_open(&self) -> bool {
        *self.dialog.state() == DialogState::Open
    }
}

/// The notation, and the board if the notation does not name it.
pub(super) fn format_choice(ui: &mut Ui, format: Format) -> Option<Format> {
    let notation = choose(ui, "Notation", format.notation, Notation::ALL, |notation| {
        format!("Notation: {notation}")
    });
    let needs_board = format.notation != Notation::Plain;
    let params = needs_board
        .then(|| choose(ui, "Board", format.params, Params::all(), |params| format!("on {params}")))
        .flatten();
    notation
        .map(|notation| Format { notation, ..format })
        .or(params.map(|params| Format { params, ..format }))
}

impl Screen<'_> {
    pub(super) fn notation(&mut self, ui: &mut Ui) {
        if let Some(format) = format_choice(ui, self.model.format()) {
            self.send(Filing::SetFormat(format));
        }
    }

    pub(super) fn open_dialog(&mut self, context: &egui::Context, is_new: bool) {
        let (dialog, format) = (&mut self.panel.picker.dialog, self.model.format());
        if is_new {
            dialog.pick_multiple();
            dialog.set_right_panel_width(150.0);
        }
        let mut chosen = None;
        dialog.update_with_right_panel_ui(context, &mut |ui, _| {
            chosen = format_choice(ui, format);
            note(
                ui,
                "Plain suits records, Blizzard games and studies. The others read one game a line.",
            );
        });
        match dialog.take_picked_multiple() {
            Some(paths) => self.send(Filing::Open(paths.into_iter().map(Source::File).collect())),
            None if !self.panel.picker.is_open() => self.send(Action::Escape),
            None => chosen.into_iter().for_each(|format| self.send(Filing::SetFormat(format))),
        }
    }

    /// Shown in place of the dialog that asked for it.
    pub(super) fn folder_dialog(&mut self, context: &egui::Context) {
        let dialog = &mut self.panel.picker.dialog;
        dialog.update(context);
        if let Some(folder) = dialog.take_picked() {
            let name = Path::new(&self.panel.typed).file_name().unwrap_or_default();
            self.panel.typed = folder.join(name).display().to_string();
        }
    }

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
            let has_svg = self.model.stage().script().pegs().is_some();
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
