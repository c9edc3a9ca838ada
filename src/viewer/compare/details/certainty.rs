//! What the answer rests on, and what the words of the details mean.

use bevy_egui::egui::Ui;
use pegline_report::{GLOSSARY, caveat, turn};

use crate::viewer::compare::state::Comparison;
use crate::viewer::widgets::{Voiced, heading, note};

pub(super) fn show(ui: &mut Ui, comparison: &Comparison) {
    let (study, ranking) = (comparison.study(), comparison.ranking());
    ui.label(ui.say(caveat(study, ranking)));
    if ranking.best().is_some() && !ranking.turns.is_empty() {
        heading(ui, "What would put another board first");
        ranking.turns.iter().for_each(|it| drop(ui.label(ui.say(turn(study, it)))));
    }
    heading(ui, "The words on this page");
    GLOSSARY.iter().for_each(|(term, meaning)| drop(ui.weak(ui.say(format!("{term}. {meaning}")))));
    note(ui, format!("Made by {}.", study.maker()));
}
