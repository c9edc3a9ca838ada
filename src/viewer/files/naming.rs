//! Asks where to write.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Context, Id, Key, TextEdit, Ui};
use egui_phosphor::regular as icon;

use crate::viewer::action::Effects;
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::widgets::{note, was_entered};

/// The dialog for a file that has no options.
#[derive(Debug)]
pub(crate) struct SaveAs {
    pub(crate) title: &'static str,
    pub(crate) explanation: &'static str,
    pub(crate) naming: Naming,
    pub(crate) save: fn(PathBuf) -> Effects,
}

impl Form for SaveAs {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        self.naming.begin(ui, sheet, self.title);
        if let Some(path) = self.naming.end(ui, sheet, self.explanation) {
            sheet.finish((self.save)(path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.naming.browse(context, sheet)
    }
}

/// The beginning and the end of any dialog that writes a file. Options may stand between.
#[derive(Debug)]
pub(crate) struct Naming {
    stem: &'static str,
    extension: &'static str,
    verb: &'static str,
    typed: String,
    is_entered: bool,
}

impl Naming {
    pub(crate) fn new(stem: &'static str, extension: &'static str) -> Self {
        Self { stem, extension, verb: "Save", typed: String::new(), is_entered: false }
    }

    /// With another word on its button.
    pub(crate) fn to(self, verb: &'static str) -> Self {
        Self { verb, ..self }
    }

    pub(crate) fn begin(&mut self, ui: &mut Ui, sheet: &Sheet, title: &str) {
        if sheet.is_new {
            self.typed = self.unused_name(&sheet.picker.folder).display().to_string();
        }
        ui.heading(title);
        // With no control in focus, as after a click on a format, Enter has nothing else to mean.
        self.is_entered = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
            && !sheet.is_new;
    }

    /// Returns the path once it is confirmed.
    pub(crate) fn end(
        &mut self,
        ui: &mut Ui,
        sheet: &mut Sheet,
        explanation: &str,
    ) -> Option<PathBuf> {
        note(ui, explanation);
        ui.horizontal(|ui| {
            let width = ui.available_width() - 44.0;
            // An id of its own keeps the focus here when a line above comes or goes.
            let field = TextEdit::singleline(&mut self.typed).id(Id::new("name of the file"));
            let field = ui.add(field.desired_width(width).margin(5));
            if sheet.is_new {
                field.request_focus();
                // Or the caret would stand where it was in the last name.
                TextEdit::store_state(ui.ctx(), field.id, Default::default());
            }
            if ui.button(icon::FOLDER_OPEN).on_hover_text("Choose the folder").clicked() {
                sheet.picker.ask_for_folder();
            }
            self.is_entered |= was_entered(&field);
        });
        if !(sheet.confirm(ui, self.verb) || self.is_entered) || self.typed.trim().is_empty() {
            return None;
        }
        let typed = sheet.picker.folder.join(self.typed.trim());
        let path = if typed.is_dir() { typed } else { sheet.picker.folder.join(self.path()) };
        if let Some(folder) = path.parent().filter(|folder| folder.is_dir()) {
            sheet.picker.folder = folder.into();
        }
        Some(path)
    }

    /// What is typed, with the ending that it would get.
    pub(crate) fn path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim());
        typed.with_extension(typed.extension().unwrap_or(self.extension.as_ref()))
    }

    pub(crate) fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        let is_open = sheet.picker.is_open();
        if is_open && let Some(folder) = sheet.picker.chosen_folder(context) {
            let name = Path::new(&self.typed).file_name().unwrap_or_default();
            self.typed = folder.join(name).display().to_string();
        }
        is_open
    }

    pub(crate) fn change_extension(&mut self, extension: &'static str, folder: &Path) {
        self.extension = extension;
        let path = Path::new(&self.typed).with_extension(extension);
        self.typed =
            if path.exists() { self.unused_name(folder) } else { path }.display().to_string();
    }

    /// A name that replaces nothing, least of all the log that the game came from.
    fn unused_name(&self, folder: &Path) -> PathBuf {
        let Self { stem, extension, .. } = self;
        let mut names =
            (1..).map(|number| folder.join(format!("{stem}-{number}")).with_extension(extension));
        names.find(|name| !name.exists()).unwrap_or_default()
    }
}
