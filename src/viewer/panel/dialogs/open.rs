//! The file browser, and the choice of how a log is read.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Align2, Color32, PointerButton, Rect, Ui};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};
use egui_phosphor::regular as icon;
use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::Params;

use crate::viewer::model::{Action, Filing, Source};
use crate::viewer::palette;
use crate::viewer::panel::widgets::{choose, note};
use crate::viewer::panel::{Screen, theme};

/// The file browser, which serves both for opening and for choosing a folder to write to.
pub(in crate::viewer::panel) struct Picker {
    pub(super) dialog: FileDialog,
    /// Where the last file was written.
    pub(super) folder: PathBuf,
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

/// The browser writes the chosen name in the colour that is meant to lie behind text.
fn with_legible_selection(context: &egui::Context, show: impl FnOnce()) {
    let usual = context.global_style();
    let lighter = Color32::from(theme::SELECTED.mix(palette::POINTER, 0.4));
    context.global_style_mut(|style| style.visuals.selection.bg_fill = lighter);
    show();
    context.set_global_style(usual);
}

/// The browser ignores a double click when several files may be chosen. `side` is its right panel,
/// which stands beside the list.
fn double_clicked(
    dialog: &FileDialog,
    context: &egui::Context,
    side: Rect,
) -> Option<Vec<PathBuf>> {
    let pointer = context.input(|input| input.pointer.clone());
    let at =
        pointer.interact_pos().filter(|_| pointer.button_double_clicked(PointerButton::Primary))?;
    let is_in_list = at.x < side.left() && side.y_range().contains(at.y);
    let file = dialog.selected_entry().filter(|entry| is_in_list && entry.is_file())?;
    Some(vec![file.to_path_buf()])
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
pub(in crate::viewer::panel) fn format_choice(ui: &mut Ui, format: Format) -> Option<Format> {
    let notation =
        choose(ui, "Notation", format.notation, Notation::ALL.iter().copied(), |notation| {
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
        let (mut chosen, mut side) = (None, Rect::NOTHING);
        with_legible_selection(context, || {
            dialog.update_with_right_panel_ui(context, &mut |ui, _| {
                side = ui.max_rect();
                chosen = format_choice(ui, format);
                note(ui, "Plain suits records, Blizzard games and studies. The others read one game a line.");
            });
        });
        match dialog.take_picked_multiple().or_else(|| double_clicked(dialog, context, side)) {
            Some(paths) => self.send(Filing::Open(paths.into_iter().map(Source::File).collect())),
            None if !self.panel.picker.is_open() => self.send(Action::Escape),
            None => chosen.into_iter().for_each(|format| self.send(Filing::SetFormat(format))),
        }
    }

    /// Shown in place of the dialog that asked for it.
    pub(super) fn folder_dialog(&mut self, context: &egui::Context) {
        let dialog = &mut self.panel.picker.dialog;
        with_legible_selection(context, || _ = dialog.update(context));
        if let Some(folder) = dialog.take_picked() {
            let name = Path::new(&self.panel.typed).file_name().unwrap_or_default();
            self.panel.typed = folder.join(name).display().to_string();
        }
    }
}
