//! The dialogs that cover the window, one at a time.

mod help;
mod open;
mod write;

use bevy_egui::egui::{Align, Button, Id, Layout, Modal, RichText, ScrollArea, TextEdit, Ui};
use egui_phosphor::regular as icon;

pub(super) use self::help::BLIZZARD_RULES;
pub(super) use self::open::{Picker, format_choice};
use super::widgets::{choose, has_changed, note, split_line, was_entered};
use super::{Screen, theme};
use crate::look::Quality;
use crate::viewer::model::{
    Action, Browsing, Comparing, Dialog, Filing, Recovering, Source, Unsaved, counted,
};

impl Screen<'_> {
    pub(super) fn dialog(&mut self, ui: &mut Ui) {
        let is_new = has_changed(ui, "dialog", self.model.dialog().map(std::mem::discriminant));
        let Some(dialog) = self.model.dialog() else { return };
        if is_new {
            self.panel.typed.clear();
            self.panel.picker.close();
        }
        match dialog {
            Dialog::Open => return self.open_dialog(ui.ctx(), is_new),
            Dialog::Write(_) if self.panel.picker.is_open() => return self.folder_dialog(ui.ctx()),
            _ => {}
        }
        let width = if *dialog == Dialog::Help { 840.0_f32 } else { 460.0 }
            .min(ui.ctx().content_rect().width() - 60.0);
        let frame = theme::card().inner_margin(18).stroke(ui.visuals().window_stroke);
        let modal =
            Modal::new(Id::new(std::mem::discriminant(dialog))).frame(frame).show(ui.ctx(), |ui| {
                ui.set_width(width.max(100.0));
                ui.spacing_mut().item_spacing.y = 10.0;
                self.dialog_contents(ui, dialog, is_new);
            });
        // The offer comes unasked, so a click that was meant for the window must not dismiss it.
        let is_stray = *dialog == Dialog::Recover && modal.backdrop_response.clicked();
        if !is_stray && modal.should_close() {
            self.send(Action::Escape);
        }
    }

    fn dialog_contents(&mut self, ui: &mut Ui, dialog: &Dialog, is_new: bool) {
        match dialog {
            Dialog::Open => {}
            Dialog::Help => self.help(ui),
            Dialog::Settings => self.settings(ui),
            Dialog::Paste => self.paste(ui, is_new),
            Dialog::Pin => self.pin(ui, is_new),
            Dialog::Recover => self.recover(ui, is_new),
            Dialog::Write(output) => self.write_dialog(ui, *output, is_new),
            Dialog::Overwrite { output, path, warning } => {
                self.question(
                    ui,
                    "Replace the file?",
                    warning,
                    "Replace",
                    Filing::Overwrite(*output, path.clone()),
                );
            }
            Dialog::ReplaceStudy(successor) => {
                let warning = "The open study's figures are not saved. Pinned positions stay.";
                let replace = Comparing::Replace(successor.clone());
                self.question(ui, "Replace the study?", warning, "Replace", replace);
            }
            Dialog::Discard(id) => {
                let warning = "It leaves the list. Unless it was saved, it is gone for good.";
                self.question(ui, "Discard this game?", warning, "Discard", Browsing::Discard(*id));
            }
        }
    }

    /// The last line of a dialog. Says whether its main button was pressed.
    fn confirm(&mut self, ui: &mut Ui, verb: &str) -> bool {
        last_line(ui, |ui| {
            let confirmed = ui.add(Button::new(verb).fill(theme::SELECTED)).clicked();
            self.text_button(ui, "Cancel", "Close this", Action::Escape);
            confirmed
        })
    }

    fn question(
        &mut self,
        ui: &mut Ui,
        title: &str,
        warning: &str,
        verb: &str,
        action: impl Into<Action>,
    ) {
        ui.heading(title);
        ui.label(warning);
        if self.confirm(ui, verb) {
            self.send(action);
        }
    }

    fn paste(&mut self, ui: &mut Ui, is_new: bool) {
        ui.heading("Paste games");
        note(ui, "Ctrl+V on the board does the same in one step.");
        ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            let text = TextEdit::multiline(&mut self.panel.typed)
                .code_editor()
                .lock_focus(false)
                .hint_text("3 3 2\n1 1\n2 2");
            let field = ui.add(text.desired_rows(10).desired_width(f32::INFINITY));
            if is_new {
                field.request_focus();
            }
        });
        ui.horizontal(|ui| self.notation(ui));
        if self.confirm(ui, "Open") {
            self.send(Filing::Open(vec![Source::pasted(&self.panel.typed)]));
        }
    }

    fn pin(&mut self, ui: &mut Ui, is_new: bool) {
        ui.heading("Pin this position");
        note(
            ui,
            "It becomes a slide of the presentation, is saved with the study, and appears in the report.",
        );
        let field = ui.add(
            TextEdit::singleline(&mut self.panel.typed)
                .hint_text("Your caption")
                .desired_width(f32::INFINITY)
                .margin(5),
        );
        if is_new {
            field.request_focus();
        }
        if self.model.advised_win().is_some() {
            note(ui, "A slide does not keep the green marks, but it can show their row as made.");
            let pin = Comparing::PinAdvice(self.panel.typed.clone());
            self.text_button(ui, "Pin the green row, played out", "What could have been", pin);
        }
        if self.confirm(ui, "Pin") || was_entered(&field) {
            self.send(Comparing::Pin(self.panel.typed.clone()));
        }
    }

    fn recover(&mut self, ui: &mut Ui, is_new: bool) {
        let Unsaved { games, study } = self.model.recovered();
        let work = match (games.len(), study) {
            (0, _) => "a study".to_owned(),
            (games, Some(_)) => format!("a study and {}", counted(games, "game")),
            (games, None) => counted(games, "game"),
        };
        ui.heading("Unsaved work");
        ui.label(format!("An earlier window left {work} unsaved."));
        last_line(ui, |ui| {
            let restore = ui.add(Button::new("Restore").fill(theme::SELECTED));
            if is_new {
                restore.request_focus();
            }
            self.wire(restore, "Carry on with it", Recovering::Restore);
            self.text_button(
                ui,
                "Later",
                "It stays in the File menu, and is offered at the next start",
                Action::Escape,
            );
            self.text_button(ui, "Discard", "Delete it for good", Recovering::Discard);
        });
    }

    fn settings(&mut self, ui: &mut Ui) {
        self.closable_title(ui, "Settings");
        split_line(ui, "Quality", |ui| {
            let chosen = choose(
                ui,
                "Quality",
                self.model.quality(),
                [Quality::Auto, Quality::Low, Quality::High],
                |quality| {
                    match quality {
                        Quality::Auto => "Automatic",
                        Quality::Low => "Low: fast without a GPU",
                        Quality::High => "High: shadows and smooth edges",
                    }
                    .to_owned()
                },
            );
            chosen.into_iter().for_each(|quality| self.send(Action::SetQuality(quality)));
        });
        split_line(ui, "Logs are read in", |ui| self.notation(ui));
        note(
            ui,
            format!(
                "Pegline {}, drawing with {}",
                env!("CARGO_PKG_VERSION"),
                self.panel.driver_name
            ),
        );
    }

    fn closable_title(&mut self, ui: &mut Ui, title: &str) {
        split_line(ui, RichText::new(title).heading(), |ui| {
            self.icon_button(ui, icon::X, "Close", Action::Escape);
        });
    }
}

fn last_line<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
}
