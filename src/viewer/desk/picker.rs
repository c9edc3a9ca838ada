//! The file browser, which serves both for opening and for choosing a folder to write to.

use std::path::PathBuf;
use std::sync::Arc;

use bevy_egui::egui::{self, Align2, Color32, PointerButton, Rect, Ui};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};
use egui_phosphor::regular as icon;

use super::spelling::{SpelledOut, real};
use crate::viewer::palette;
use crate::viewer::widgets::theme;

pub(crate) struct Picker {
    dialog: FileDialog,
    /// Where the last file was written.
    pub(crate) folder: PathBuf,
}

impl Default for Picker {
    fn default() -> Self {
        Self { dialog: browser(), folder: std::env::current_dir().unwrap_or_default() }
    }
}

impl Picker {
    pub(crate) fn is_open(&self) -> bool {
        *self.dialog.state() == DialogState::Open
    }

    pub(super) fn ask_for_files(&mut self, title: &str) {
        self.dialog.labels_mut().title_select_multiple = title.into();
        self.dialog.pick_multiple();
        self.dialog.set_right_panel_width(150.0);
    }

    pub(crate) fn ask_for_folder(&mut self) {
        self.dialog.pick_directory();
    }

    /// Shows the browser with `beside` next to its list, until files are chosen.
    pub(super) fn files(
        &mut self,
        context: &egui::Context,
        mut beside: impl FnMut(&mut Ui),
    ) -> Option<Vec<PathBuf>> {
        let mut side = Rect::NOTHING;
        with_legible_selection(context, || {
            self.dialog.update_with_right_panel_ui(context, &mut |ui, _| {
                side = ui.max_rect();
                beside(ui);
            });
        });
        let picked = self.dialog.take_picked_multiple();
        let picked = picked
            .or_else(|| double_clicked(&self.dialog, context, side))
            .or_else(|| self.typed_file())?;
        Some(picked.iter().map(|path| real(path)).collect())
    }

    /// The browser takes any path that is typed for a folder.
    fn typed_file(&mut self) -> Option<Vec<PathBuf>> {
        let visited = &mut self.dialog.storage_mut().last_visited_dir;
        let file = visited.take_if(|path| real(path).is_file())?;
        *visited = file.parent().map(PathBuf::from);
        Some(vec![file])
    }

    /// Shows the browser, until a folder is chosen.
    pub(crate) fn chosen_folder(&mut self, context: &egui::Context) -> Option<PathBuf> {
        with_legible_selection(context, || _ = self.dialog.update(context));
        self.dialog.take_picked().map(|path| real(&path))
    }

    /// A dialog can end, as when a file is dropped, without the browser's knowing.
    pub(super) fn close(&mut self) {
        if self.is_open() {
            self.dialog = browser();
        }
    }
}

fn browser() -> FileDialog {
    let labels = FileDialogLabels {
        title_select_directory: "Choose the folder".into(),
        ..FileDialogLabels::default()
    };
    FileDialog::with_file_system(Arc::new(SpelledOut))
        .labels(labels)
        .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size([760.0, 420.0])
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
