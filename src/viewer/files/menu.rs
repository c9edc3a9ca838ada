//! The controls that lead to files.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::actions::{Extent, Filing, Selection};
use super::recent::Recent;
use super::source::Source;
use crate::viewer::library::{Entry, Provenance, file_name};
use crate::viewer::widgets::{Controls, note};

pub(crate) fn open_items(ui: &mut Ui, controls: &mut Controls, recent: &[Recent]) {
    controls.menu_item(ui, icon::FOLDER_OPEN, "Open…", Filing::Browse);
    controls.menu_item(ui, icon::CLIPBOARD_TEXT, "Paste games…", Filing::Paste);
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button(format!("{}  Recent", icon::CLOCK_COUNTER_CLOCKWISE), |ui| {
            for Recent { path, options } in recent {
                let open = Filing::OpenAs(Source::File(path.clone()), options.clone());
                controls.wire(ui.button(file_name(path)), &path.display().to_string(), open);
            }
        });
    });
}

/// For the log that the game on show is from.
pub(crate) fn reread_item(
    ui: &mut Ui,
    controls: &mut Controls,
    open: &[Recent],
    shown: Option<&Entry>,
) {
    let is_its_log = |log: &&Recent| matches!(shown.and_then(Entry::provenance), Some(Provenance::File(path)) if *path == log.path);
    if let Some(Recent { path, options }) = open.iter().find(is_its_log) {
        let preview = Filing::Preview(Source::File(path.clone()), options.clone());
        controls.menu_item(ui, icon::COLUMNS, "Read this log another way…", preview);
    }
}

pub(crate) fn save_items(ui: &mut Ui, controls: &mut Controls) {
    controls.menu_item(ui, icon::FLOPPY_DISK, "Save this game…", Filing::AskWhere(Selection::Game));
    controls.menu_item(
        ui,
        icon::STACK,
        "Save the listed games…",
        Filing::AskWhere(Selection::List),
    );
}

pub(crate) fn copy_items(ui: &mut Ui, controls: &mut Controls) {
    controls.menu_item(ui, icon::COPY, "Copy the game", Filing::Copy(Extent::Game));
    controls.menu_item(ui, icon::COPY_SIMPLE, "Copy the position", Filing::Copy(Extent::Position));
}

/// In place of a list with no game.
pub(crate) fn invitation(ui: &mut Ui, controls: &mut Controls) {
    note(ui, "Open a log, drop a file on the window, or paste its text.");
    controls.button(ui, icon::FOLDER_OPEN, "Open…", "Open a log of games", Filing::Browse);
}
