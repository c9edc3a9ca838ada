//! Running the study, weighing it, and saving it.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Button, CollapsingHeader, DragValue, ProgressBar, RichText, Slider, Ui, vec2,
};
use egui_phosphor::regular as icon;
use pegline_lab::{Audience, Criterion, grouped};
use pegline_people::Model;
use pegline_rules::pegs::Params;

use super::actions::{Comparing, Output};
use super::state::Comparison;
use crate::viewer::widgets::{Controls, choose, note, split_line, theme};

const MOST_GAMES: u32 = 100_000;
const CURVE_DOUBLINGS: RangeInclusive<u32> = 10..=20;

pub(super) fn running(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    run_button(ui, controls, comparison);
    CollapsingHeader::new("Effort").show_unindented(ui, |ui| effort(ui, controls, comparison));
    CollapsingHeader::new("Weights").show_unindented(ui, |ui| weights(ui, controls, comparison));
}

pub(super) fn saving(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    ui.add_enabled_ui(!comparison.is_empty(), |ui| {
        let (tip, export) = ("One HTML file to send", Comparing::AskWhere(Output::REPORT));
        controls.button(ui, icon::FILE_HTML, "Export the report…", tip, export);
        let (tip, save) =
            ("To open again, with its presentation", Comparing::AskWhere(Output::Study));
        controls.button(ui, icon::FLOPPY_DISK, "Save the study…", tip, save);
    });
    if comparison.unsaved().is_some() {
        note(ui, "Not saved. If you close the window, it is offered at the next start.");
    }
}

/// Stops the study, or carries on with it.
fn run_button(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let (study, wide) = (comparison.study(), vec2(ui.available_width(), 32.0));
    if comparison.is_running() {
        let stop = ui.add(Button::new(format!("{}  Stop", icon::STOP)).min_size(wide));
        controls.wire(stop, "Keep what is finished", Comparing::Stop);
        progress(ui, comparison);
    } else if study.is_outdated() {
        note(ui, "Made by an earlier method. It can be read and weighed, but not added to.");
    } else if study.is_partial() {
        let carry_on = Button::new(format!("{}  Carry on", icon::FLASK)).fill(theme::SELECTED);
        controls.wire(ui.add(carry_on.min_size(wide)), "Play what is missing", Comparing::CarryOn);
        note(ui, "Stopped early: these figures are partial.");
    }
}

pub(super) fn progress(ui: &mut Ui, comparison: &Comparison) {
    if let Some(progress) = comparison.progress() {
        ui.add(ProgressBar::new(progress.fraction()).desired_height(6.0));
        let outlook = progress.outlook().map(|outlook| format!(", {outlook}")).unwrap_or_default();
        note(
            ui,
            format!(
                "{:.0}% done{outlook}. The figures sharpen as it goes.",
                100.0 * progress.fraction()
            ),
        );
    }
}

fn effort(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let mut effort = comparison.effort;
    let mut games = effort.games.get();
    split_line(ui, "Games a level", |ui| {
        drop(ui.add(DragValue::new(&mut games).range(1..=MOST_GAMES)))
    });
    effort.games = NonZeroU32::new(games).unwrap_or(NonZeroU32::MIN);
    split_line(ui, "Curves up to", |ui| {
        let efforts = CURVE_DOUBLINGS.map(|doublings| 1 << doublings);
        effort.nodes =
            choose(ui, "Curves up to", effort.nodes, efforts, grouped).unwrap_or(effort.nodes);
    });
    let tip = "Adds games and effort, and gives the boards that now lead a full curve. Nothing is played again";
    ui.add_enabled_ui(!comparison.study().is_outdated(), |ui| {
        controls.button(ui, icon::PLUS, "Play more", tip, Comparing::PlayMore);
    });
    if comparison.study().config().people != *Model::shipped() {
        let (tip, back) = ("In place of the fit to logs", Comparing::People(Box::default()));
        controls.button(ui, icon::USERS, "Use the shipped people", tip, back);
    }
    ui.separator();
    split_line(ui, "Seed", |ui| drop(ui.add(DragValue::new(&mut effort.seed))));
    ui.add_enabled_ui(!comparison.study().testers.fitted_rates().is_empty(), |ui| {
        ui.checkbox(&mut effort.use_testers_rates, "Overlook rows as testers do")
            .on_hover_text(
                "Novice and casual players miss rows at the rates found in the open logs",
            )
            .on_disabled_hover_text("Open logs with enough missed and taken chances first");
    });
    let tip = "Plays every board afresh: minutes with curves up to 1,024, and an hour or so up to 131,072";
    ui.add_enabled_ui(!comparison.is_running(), |ui| {
        controls.button(ui, icon::FLASK, "Start a new study", tip, Comparing::Run);
    });
    if effort != comparison.effort {
        controls.send(Comparing::Configure(effort));
    }
}

fn weights(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let mut weights = comparison.study().weights;
    split_line(ui, "For", |ui| {
        let audiences = Audience::ALL.iter().copied();
        let chosen = choose(ui, "Audience", weights.audience, audiences, |it| it.to_string());
        weights.audience = chosen.unwrap_or(weights.audience);
    });
    ui.spacing_mut().slider_width = 48.0;
    for criterion in Criterion::ALL {
        split_line(ui, RichText::new(criterion.label()).size(12.5), |ui| {
            ui.add(Slider::new(weights.of_mut(criterion), 0..=10).show_value(false))
                .on_hover_text(criterion.definition());
            ui.weak(weights.of(criterion).to_string());
        });
    }
    split_line(ui, "Wanted length", |ui| {
        drop(
            ui.add(
                DragValue::new(&mut weights.wanted_length)
                    .range(5..=Params::MAX_CELLS)
                    .suffix(" moves"),
            ),
        )
    });
    ui.checkbox(&mut weights.shorter_is_fine, "Shorter is fine");
    split_line(ui, "Time a move", |ui| {
        drop(ui.add(DragValue::new(&mut weights.seconds_a_move).range(1..=600).suffix(" s")))
    });
    if weights != comparison.study().weights {
        controls.send(Comparing::Weights(weights));
    }
}
