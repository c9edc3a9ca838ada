//! Running the study, weighing it, and saving it.

use std::num::NonZeroU32;

use bevy_egui::egui::{
    Button, CollapsingHeader, DragValue, ProgressBar, RichText, Slider, Ui, vec2,
};
use egui_phosphor::regular as icon;
use pegline_lab::Criterion;
use pegline_rules::pegs::Params;

use super::actions::{Comparing, Effort, Output};
use super::state::Comparison;
use crate::viewer::widgets::{Controls, note, split_line, theme};

const MOST_GAMES: u32 = 100_000;

pub(super) fn running(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    run_button(ui, controls, comparison);
    CollapsingHeader::new("Effort").show_unindented(ui, |ui| effort(ui, controls, comparison));
    CollapsingHeader::new("Weights").show_unindented(ui, |ui| weights(ui, controls, comparison));
}

pub(super) fn saving(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    ui.add_enabled_ui(!comparison.is_empty(), |ui| {
        let (tip, export) = ("One HTML file to send", Comparing::AskWhere(Output::Report));
        controls.button(ui, icon::FILE_HTML, "Export the report…", tip, export);
        let (tip, save) =
            ("To open again, with its presentation", Comparing::AskWhere(Output::Study));
        controls.button(ui, icon::FLOPPY_DISK, "Save the study…", tip, save);
    });
    if comparison.unsaved().is_some() {
        note(ui, "Not saved. If you close the window, it is offered at the next start.");
    }
}

fn run_button(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let wide = vec2(ui.available_width(), 32.0);
    if let Some(progress) = comparison.progress() {
        let stop = ui.add(Button::new(format!("{}  Stop", icon::STOP)).min_size(wide));
        controls.wire(stop, "Keep what is finished", Comparing::Stop);
        ui.add(ProgressBar::new(progress).desired_height(6.0));
        let outlook = if comparison.is_adding() {
            "The new boards are ranked at the end."
        } else {
            "The figures sharpen as it goes."
        };
        note(ui, format!("{:.0}% done. {outlook}", 100.0 * progress));
        return;
    }
    let has_run = !comparison.study().simulations().is_empty();
    let label =
        format!("{}  {}", icon::FLASK, if has_run { "Run it again" } else { "Run the study" });
    let run = ui.add(Button::new(label).min_size(wide).fill(if has_run {
        theme::RAISED
    } else {
        theme::SELECTED
    }));
    controls.wire(
        run,
        "Simulated players try every board, which takes a few minutes",
        Comparing::Run,
    );
    if has_run && comparison.study().is_partial() {
        note(ui, "Stopped early: these figures are partial.");
    }
}

fn effort(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let Effort { games, mut seed, mut use_testers_rates } = comparison.effort;
    let mut games = games.get();
    split_line(ui, "Games a level", |ui| {
        drop(ui.add(DragValue::new(&mut games).range(1..=MOST_GAMES)))
    });
    split_line(ui, "Seed", |ui| drop(ui.add(DragValue::new(&mut seed))));
    ui.add_enabled_ui(!comparison.study().testers.fitted_rates().is_empty(), |ui| {
        ui.checkbox(&mut use_testers_rates, "Overlook rows as testers do")
            .on_hover_text(
                "Novice and casual players miss rows at the rates found in the open logs",
            )
            .on_disabled_hover_text("Open logs with enough missed and taken chances first");
    });
    let effort = Effort {
        games: NonZeroU32::new(games).unwrap_or(NonZeroU32::MIN),
        seed,
        use_testers_rates,
    };
    if effort != comparison.effort {
        controls.send(Comparing::Configure(effort));
    }
}

fn weights(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let mut weights = comparison.study().weights;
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
    if weights != comparison.study().weights {
        controls.send(Comparing::Weights(weights));
    }
}
