//! The File menu, the three modes, and help.

use bevy_egui::egui::{Align, Button, Layout, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{Screen, keys, theme};
use crate::viewer::model::{
    Browsing, Dialog, Drawer, Filing, Mode, Output, Recent, Source, file_name,
};

impl Screen<'_> {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.label(RichText::new("Pegline").font(theme::bold(17.0)));
            ui.add_space(6.0);
            ui.menu_button(format!("{}  File", icon::FOLDER_OPEN), |ui| self.file_menu(ui));
            ui.add_space((super::SIDE_WIDTH - ui.cursor().left()).max(0.0));
            for (mode, symbol, name, tip) in [
                (Mode::Replay, icon::FILM_STRIP, "Replay", "Watch logged games"),
                (
                    Mode::Play,
                    icon::HAND_POINTING,
                    "Play",
                    "Play on any board, against a person or the computer",
                ),
                (
                    Mode::Compare,
                    icon::SCALES,
                    "Compare",
                    "Find the n and m that make the best game",
                ),
            ] {
                let tab = ui.add(Button::selectable(
                    self.model.mode() == mode,
                    format!("{symbol}  {name}"),
                ));
                self.wire(tab, tip, mode);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.icon_button(ui, icon::QUESTION, "Help and keys", Dialog::Help);
                if self.model.mode() != Mode::Compare {
                    let turns = if self.model.stage().script().storm().is_some() {
                        "Spells"
                    } else {
                        "Moves"
                    };
                    let open = self.model.drawer() == Some(Drawer::Moves);
                    self.toggle(
                        ui,
                        open,
                        &format!("{}  {turns}", icon::LIST_NUMBERS),
                        "List every turn",
                        Drawer::Moves,
                    );
                }
            });
        });
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        ui.set_min_width(250.0);
        self.menu_item(ui, icon::FOLDER_OPEN, "Open…", Dialog::Open);
        self.menu_item(ui, icon::CLIPBOARD_TEXT, "Paste games…", Dialog::Paste);
        ui.add_enabled_ui(!self.model.recent().is_empty(), |ui| {
            ui.menu_button(format!("{}  Recent", icon::CLOCK_COUNTER_CLOCKWISE), |ui| {
                for Recent { path, format } in self.model.recent() {
                    let item = ui.button(file_name(path));
                    self.wire(
                        item,
                        &path.display().to_string(),
                        Filing::OpenAs(Source::File(path.clone()), *format),
                    );
                }
            });
        });
        if !self.model.recovered().is_empty() {
            self.menu_item(ui, icon::LIFEBUOY, "Restore unsaved work…", Dialog::Recover);
        }
        self.menu_item(ui, icon::X_CIRCLE, "Close all logs", Browsing::CloseLogs);
        ui.separator();
        self.menu_item(ui, icon::FLOPPY_DISK, "Save this game…", Dialog::Write(Output::Game));
        self.menu_item(ui, icon::STACK, "Save the listed games…", Dialog::Write(Output::List));
        self.menu_item(ui, icon::IMAGE, "Export a picture…", Dialog::Write(keys::USUAL_PICTURE));
        self.menu_item(ui, icon::PUSH_PIN, "Pin to the presentation…", Dialog::Pin);
        ui.separator();
        let built_in = |source| Filing::OpenAs(source, Default::default());
        self.menu_item(ui, icon::CUBE, "The three figures", built_in(Source::Figures));
        self.menu_item(ui, icon::SPIRAL, "Blizzard", built_in(Source::BlizzardExample));
        ui.separator();
        self.menu_item(ui, icon::GEAR, "Settings…", Dialog::Settings);
    }
}
