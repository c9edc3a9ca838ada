//! The first screen: the board to choose, in a designer's words.

use bevy_egui::egui::{Align, Button, Label, Layout, RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Answer, Audience, Weights};

use super::actions::{Comparing, Output, Page};
use super::controls::progress;
use super::state::Comparison;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Controls, heading, note, theme, tinted};

const TEXT_SIZE: f32 = 15.5;

pub(super) fn answer(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    answer: &Answer,
) {
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new("The board to choose for").size(TEXT_SIZE));
        audiences(ui, controls, comparison.study().weights);
    });
    ui.label(tinted(answer.board.in_words(), palette::ACCENT).font(theme::bold(30.0)));
    ui.label(RichText::new(&answer.confidence).size(TEXT_SIZE));
    ui.add_space(6.0);
    for reason in &answer.reasons {
        point(ui, icon::CHECK_CIRCLE, palette::ADVICE, reason);
    }
    point(
        ui,
        icon::WARNING,
        palette::DANGER,
        &format!("The chief doubt: {}", uncapitalised(&answer.doubt)),
    );
    point(ui, icon::CLOCK, palette::DIM_TEXT, &answer.size);
    point(ui, icon::USERS, palette::DIM_TEXT, &answer.basis);
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        let evidence = ui.add(
            Button::new(format!("{}  See the evidence", icon::CHART_LINE)).fill(theme::SELECTED),
        );
        controls.wire(
            evidence,
            "How it plays, from beginners to experts",
            Comparing::Page(Page::Curves),
        );
        let tip = "The commonest result, at the usual length";
        controls.button(
            ui,
            icon::PLAY,
            "Watch a game",
            tip,
            Comparing::ReplayTypical(answer.board),
        );
        let export = Comparing::AskWhere(Output::REPORT);
        controls.button(ui, icon::FILE_HTML, "Export the report…", "One HTML file to send", export);
    });
    progress(ui, comparison);
    if !answer.would_change.is_empty() {
        heading(ui, "What would change this answer");
    }
    for change in &answer.would_change {
        ui.weak(change);
    }
    ui.add_space(6.0);
    note(ui, format!("Made by {}.", comparison.study().maker()));
}

fn audiences(ui: &mut Ui, controls: &mut Controls, weights: Weights) {
    for &audience in Audience::ALL {
        let mut theirs = weights;
        theirs.audience = audience;
        let (is_chosen, name) = (weights.audience == audience, audience.to_string());
        controls.toggle(ui, is_chosen, &name, audience.definition(), Comparing::Weights(theirs));
    }
}

fn point(ui: &mut Ui, sign: &str, colour: Rgb, text: &str) {
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        ui.label(tinted(sign, colour).size(19.0));
        ui.add(Label::new(RichText::new(text).size(TEXT_SIZE)).wrap());
    });
}

fn uncapitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
