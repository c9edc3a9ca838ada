//! The Compare mode: which board makes the best game?

use bevy_egui::egui::{Align, Layout, Panel, ProgressBar, Ui};
use egui_phosphor::regular as icon;
use pegline_report::wait;

use super::actions::{Comparing, Output, Page, Running};
use super::state::Comparison;
use super::{choose, details};
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::theme::fixed;
use crate::viewer::widgets::{Controls, note};

const PAGES: [(Page, &str, &str); 3] = [
    (Page::Choose, "Choose a board", "Which board meets the brief best?"),
    (Page::Details, "Details", "How sure is that, and how does each board play?"),
    (Page::PlayTest, "Play-test", "What do real people make of the shortlist?"),
];

/// `presentation` stands in the side panel of the details. `talk` follows the pages' tabs.
pub(crate) fn screen(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    theatre: &Theatre,
    presentation: impl FnOnce(&mut Ui, &mut Controls),
    play_test: impl FnOnce(&mut Ui, &mut Controls),
    talk: impl FnOnce(&mut Ui, &mut Controls),
) {
    fixed(Panel::top("pages")).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.add_enabled_ui(!comparison.ranking().all().is_empty(), |ui| {
                for (page, name, question) in PAGES {
                    controls.toggle(
                        ui,
                        comparison.page() == page,
                        name,
                        question,
                        Comparing::Page(page),
                    );
                }
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                outputs(ui, controls, comparison);
                talk(ui, controls);
            });
        });
        running(ui, controls, comparison);
    });
    match comparison.page() {
        Page::Choose => choose::page(ui, controls, comparison, theatre),
        Page::Details => details::page(ui, controls, comparison, theatre, presentation),
        Page::PlayTest => play_test(ui, controls),
    }
}

fn outputs(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    ui.add_enabled_ui(!comparison.is_empty(), |ui| {
        let (tip, export) = ("One HTML file to send", Comparing::AskWhere(Output::REPORT));
        controls.button(ui, icon::FILE_HTML, "Export the report…", tip, export);
        let tip = match comparison.unsaved() {
            Some(_) => "No file has these changes yet. The next start opens on them all the same",
            None => "With its brief, its shortlist and its talk",
        };
        controls.button(ui, icon::FLOPPY_DISK, "Save…", tip, Comparing::AskWhere(Output::Study));
    });
}

/// Stops the study, or carries on with it.
fn running(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let study = comparison.study();
    if let Some(progress) = comparison.progress() {
        ui.horizontal(|ui| {
            controls.button(ui, icon::STOP, "Stop", "Keep what is finished", Running::Stop);
            note(
                ui,
                format!("The figures sharpen as it plays: {} left.", wait(progress.time_left)),
            );
            ui.add(ProgressBar::new(progress.fraction()).desired_height(6.0));
        });
    } else if study.is_outdated() {
        note(ui, "Made by an earlier method. It can be read and weighed, but not added to.");
    } else if study.is_partial() {
        ui.horizontal(|ui| {
            controls.button(ui, icon::FLASK, "Carry on", "Play what is missing", Running::CarryOn);
            note(ui, "Stopped early: these figures are partial.");
        });
    }
}
