//! What the ranking values, and how much is played.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use bevy_egui::egui::{CollapsingHeader, DragValue, RichText, Slider, SliderClamping, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Audience, Criterion, Weights, grouped};
use pegline_people::Model;
use pegline_report::Term;
use pegline_rules::pegs::Params;

use crate::viewer::compare::actions::{Comparing, Running};
use crate::viewer::compare::state::Comparison;
use crate::viewer::widgets::{Controls, Voiced, choose, split_line};

const MOST_GAMES: u32 = 100_000;
const CURVE_DOUBLINGS: RangeInclusive<u32> = 10..=20;

pub(super) fn show(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let header = CollapsingHeader::new("Weights").default_open(true);
    header.show_unindented(ui, |ui| weights(ui, controls, comparison));
    CollapsingHeader::new("Effort").show_unindented(ui, |ui| effort(ui, controls, comparison));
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
        controls.button(ui, icon::PLUS, "Play more", tip, Running::PlayMore);
    });
    if comparison.study().config().people != *Model::shipped() {
        let (tip, back) = ("In place of the fit to logs", Running::People(Box::default()));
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
    ui.checkbox(&mut effort.has_survey, "Survey every board");
    let tip = "Plays every board afresh, and says first how long that takes";
    ui.add_enabled_ui(!comparison.is_running(), |ui| {
        controls.button(ui, icon::FLASK, "Start a new study", tip, Running::NewStudy);
    });
    if effort != comparison.effort {
        controls.send(Running::Configure(effort));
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
            ui.add(
                Slider::new(weights.of_mut(criterion), 0..=Weights::HEAVIEST)
                    .clamping(SliderClamping::Edits)
                    .show_value(false),
            )
            .on_hover_text(ui.say(criterion.definition()));
            ui.weak(weights.of(criterion).to_string());
        });
    }
    split_line(ui, "Wanted length", |ui| {
        drop(
            ui.add(
                DragValue::new(&mut weights.wanted_length)
                    .range(Weights::SHORTEST_WANTED..=Params::MAX_CELLS as u16)
                    .clamp_existing_to_range(false)
                    .suffix(" moves"),
            ),
        )
    });
    ui.checkbox(&mut weights.shorter_is_fine, "Shorter is fine");
    ui.checkbox(&mut weights.minds_flaws, "Mark down flawed shapes").on_hover_text(
        "Halves the score of a board that falls into separate games or has pegs in no row",
    );
    split_line(ui, "Time a move", |ui| {
        drop(
            ui.add(
                DragValue::new(&mut weights.seconds_a_move)
                    .range(1..=600)
                    .clamp_existing_to_range(false)
                    .suffix(" s"),
            ),
        )
    });
    if weights != comparison.study().weights {
        controls.send(Comparing::Weights(weights));
    }
}
