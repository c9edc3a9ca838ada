//! The board to choose, in a designer's words.

use bevy_egui::egui::{Align, Label, Layout, RichText, Sense, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Change, Turn};
use pegline_report::{Answer, turn};

use crate::viewer::compare::actions::Comparing;
use crate::viewer::compare::state::Comparison;
use crate::viewer::games::pegs::plan_icon;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Controls, Voiced, theme, tinted};

pub(super) fn show(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 18.0;
    match comparison.answer() {
        Some(it) => answer(ui, controls, it),
        None => ways_out(ui, controls, comparison),
    }
}

fn answer(ui: &mut Ui, controls: &mut Controls, answer: &Answer) {
    ui.weak(answer.lead_in());
    ui.horizontal(|ui| {
        plan_icon(ui, answer.board, 32.0);
        let name = Label::new(tinted(&answer.name, palette::ACCENT).font(theme::bold(23.0)));
        let name = ui.add(name.wrap().sense(Sense::CLICK));
        controls.wire(name, "Show it", Comparing::Inspect(None));
    });
    ui.label(&answer.confidence);
    point(ui, icon::RULER, palette::DIM_TEXT, &answer.size);
    if !answer.gives_up.is_empty() {
        point(ui, icon::SCALES, palette::DIM_TEXT, &answer.gives_up.join(" "));
    }
    answer.weaknesses.iter().for_each(|it| point(ui, icon::X_CIRCLE, palette::DANGER, it));
    point(ui, icon::WARNING, palette::DANGER, &answer.doubt);
    answer.reasons.iter().for_each(|it| point(ui, icon::CHECK_CIRCLE, palette::ADVICE, it));
    point(ui, icon::USERS, palette::DIM_TEXT, &answer.basis);
}

fn ways_out(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let study = comparison.study();
    ui.label(RichText::new("No board fits the brief").font(theme::bold(23.0)));
    for way @ Turn { change, .. } in &comparison.ranking().turns {
        let Change::Ease(points) = change else { continue };
        let mut eased = study.brief.clone();
        points.iter().for_each(|&point| eased.ease(point));
        ui.horizontal_wrapped(|ui| {
            controls.text_button(ui, "Allow it", "Ease the brief", Comparing::Brief(eased));
            ui.label(ui.say(turn(study, way)));
        });
    }
}

fn point(ui: &mut Ui, sign: &str, colour: Rgb, text: &str) {
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        ui.label(tinted(sign, colour).size(16.0));
        ui.add(Label::new(ui.say(text)).wrap());
    });
}
