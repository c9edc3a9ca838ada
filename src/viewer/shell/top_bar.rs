//! The File menu, the three modes, the drawers' tabs, and help.

use bevy_egui::egui::{Align, Button, Layout, RichText, Ui};
use egui_phosphor::regular as icon;

use super::about::About;
use super::help::Help;
use super::settings::SettingsForm;
use super::tabs::tabs;
use crate::viewer::compare::Comparing;
use crate::viewer::desk::Dialog;
use crate::viewer::export::Exporting;
use crate::viewer::files::{self, Filing, Source};
use crate::viewer::games::pegs;
use crate::viewer::history::Undoing;
use crate::viewer::library;
use crate::viewer::mode::Mode;
use crate::viewer::playtest;
use crate::viewer::present::Presenting;
use crate::viewer::recovery::Recovering;
use crate::viewer::session::States;
use crate::viewer::stage::Place;
use crate::viewer::toy::Modelling;
use crate::viewer::variations::Exploring;
use crate::viewer::widgets::{Controls, theme};

const MODES: [(Mode, &str, &str, &str); 3] = [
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
        "Find the board that makes the best game for your brief",
    ),
];

pub(super) fn top_bar(ui: &mut Ui, controls: &mut Controls, states: &States, driver_name: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("Pegline").font(theme::bold(17.0)));
        ui.add_space(6.0);
        ui.menu_button(format!("{}  File", icon::FOLDER_OPEN), |ui| {
            file_menu(ui, controls, states, driver_name)
        });
        ui.menu_button("Edit", |ui| edit_menu(ui, controls, states));
        ui.add_space((theme::SIDE_WIDTH - ui.cursor().left()).max(0.0));
        for (mode, symbol, name, tip) in MODES {
            let tab = Button::selectable(states.mode == mode, format!("{symbol}  {name}"));
            controls.wire(ui.add(tab), tip, mode);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            controls.icon_button(ui, icon::QUESTION, "Help and keys", Dialog::new(Help));
            playtest::sign(ui, controls, &states.evening);
            if states.mode != Mode::Compare {
                tabs(ui, controls, states.theatre.stage(), Place::TopBar);
            }
        });
    });
}

fn edit_menu(ui: &mut Ui, controls: &mut Controls, States { theatre, library, .. }: &States) {
    ui.set_min_width(270.0);
    controls.menu_item(ui, icon::ARROW_U_UP_LEFT, "Undo", Undoing::Undo);
    controls.menu_item(ui, icon::ARROW_U_UP_RIGHT, "Redo", Undoing::Redo);
    ui.separator();
    files::copy_items(ui, controls);
    ui.separator();
    controls.menu_item(ui, icon::NOTE_PENCIL, "Write a note…", Exploring::AskForNote);
    library::edit_items(ui, controls, library.on_stage(theatre.foremost()));
}

fn file_menu(
    ui: &mut Ui,
    controls: &mut Controls,
    States { files, recovery, library, theatre, sizes, quality, .. }: &States,
    driver_name: &str,
) {
    ui.set_min_width(250.0);
    files::open_items(ui, controls, files.recent());
    files::reread_item(ui, controls, &files.memory().open, library.on_stage(theatre.foremost()));
    if !recovery.on_offer().is_empty() {
        controls.menu_item(ui, icon::LIFEBUOY, "Restore unsaved work…", Recovering::Ask);
    }
    controls.menu_item(ui, icon::X_CIRCLE, "Close all logs", Filing::CloseLogs);
    ui.separator();
    files::save_items(ui, controls);
    controls.menu_item(ui, icon::IMAGE, "Export a picture…", Exporting::Ask);
    if let Some(game) = pegs::game(theatre.foremost().script()) {
        controls.menu_item(ui, icon::PRINTER, "Export a model…", Modelling::Ask(game.params()));
    }
    controls.menu_item(ui, icon::PUSH_PIN, "Pin to the talk…", Presenting::AskForCaption);
    ui.separator();
    let built_in = |source| Filing::OpenAs(source, Default::default());
    controls.menu_item(ui, icon::CUBE, "The three figures", built_in(Source::Figures));
    controls.menu_item(ui, icon::SCALES, "The shipped study", Comparing::OpenShipped);
    controls.menu_item(ui, icon::SPIRAL, "Blizzard", built_in(Source::BlizzardExample));
    ui.separator();
    let settings = SettingsForm {
        options: files.options().clone(),
        quality: quality.in_force(),
        text_size: sizes.text(),
        driver_name: driver_name.to_owned(),
    };
    controls.menu_item(ui, icon::GEAR, "Settings…", Dialog::new(settings));
    controls.menu_item(ui, icon::INFO, "About, and licences", Dialog::new(About));
}
