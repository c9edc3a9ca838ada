//! Which views each mode shows, and where.

use bevy_egui::egui::{Panel, ScrollArea, Ui};

use super::tabs::tabs;
use crate::viewer::mode::Mode;
use crate::viewer::present::{self, Presentation};
use crate::viewer::session::{DRAWERS, States};
use crate::viewer::stage::{self, Place};
use crate::viewer::widgets::Controls;
use crate::viewer::widgets::theme::{SIDE_WIDTH, fixed};
use crate::viewer::{analysis, compare, files, library, play, playtest, variations};

const NARROWEST_BOARD: f32 = 300.0;

pub(super) fn below_the_bar(ui: &mut Ui, controls: &mut Controls, states: &States) {
    let States { theatre, comparison, presenter, .. } = states;
    match (states.mode, presenter.presentation()) {
        (Mode::Replay | Mode::Play, _) => one_game(ui, controls, states),
        (Mode::Compare, Presentation::Off) => {
            let panel = |ui: &mut Ui, it: &mut Controls| present::panel(ui, it, comparison.study());
            let play_test = |ui: &mut Ui, it: &mut Controls| {
                playtest::page(ui, it, &states.evening, comparison)
            };
            compare::screen(ui, controls, comparison, theatre, panel, play_test, present::tab);
        }
        (Mode::Compare, Presentation::Editing) => {
            present::editor(ui, controls, presenter, comparison, theatre)
        }
        (Mode::Compare, _) => present::screen(ui, controls, presenter, comparison, theatre),
    }
}

fn one_game(ui: &mut Ui, controls: &mut Controls, states: &States) {
    let States { theatre, reviewer, valuer, quiz, .. } = states;
    let (stage, sight) = (theatre.stage(), theatre.sight());
    let (window, open) = (ui.available_width(), states.desk.drawer());
    fixed(Panel::bottom("timeline")).show(ui, |ui| {
        stage::timeline(ui, controls, stage, theatre.speed(), reviewer.curve(stage));
        analysis::status_line(
            ui,
            controls,
            stage,
            sight,
            reviewer,
            valuer,
            states.thought().is_some(),
        );
    });
    let table = open.filter(|&drawer| drawer == library::TABLE || drawer == library::SUMMARY);
    let width = table.map_or(SIDE_WIDTH, |table| (table.width)(window));
    // In a narrow window, a drawer on the right takes the side panel's place.
    let drawer_width = open.filter(|_| table.is_none()).map_or(0.0, |it| (it.width)(window));
    if drawer_width == 0.0 || window - width - drawer_width >= NARROWEST_BOARD {
        fixed(Panel::left("side")).exact_size(width).show(ui, |ui| side(ui, controls, states));
    }
    for &(drawer, show) in DRAWERS {
        if open == Some(drawer) && (drawer.suits)(theatre.stage().script()) {
            let panel = fixed(Panel::right("drawer")).exact_size((drawer.width)(window));
            panel.show(ui, |ui| show(ui, controls, states));
        }
    }
    stage::viewport(ui, controls, theatre, |ui, controls| {
        variations::card(ui, controls, stage, sight);
        analysis::quiz_card(ui, controls, quiz);
        quiz.is_on()
    });
}

/// The board's size, and under it the games or the controls for playing.
fn side(
    ui: &mut Ui,
    controls: &mut Controls,
    States { mode, theatre, library, play, comparison, .. }: &States,
) {
    let stage = theatre.stage();
    stage.script().size_controls(ui, controls);
    tabs(ui, controls, stage, Place::UnderTheSizes);
    if *mode == Mode::Play {
        tabs(ui, controls, stage, Place::InPlay);
    }
    ui.separator();
    if library::TABLE.is_open(controls) {
        library::table(ui, controls, library, stage);
    } else if library::SUMMARY.is_open(controls) {
        library::summary(ui, controls, library, comparison.study(), |ui, controls| {
            analysis::missed_wins_button(ui, controls);
            compare::fit_button(ui, controls);
        });
    } else if *mode == Mode::Play {
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| play::panel(ui, controls, play, stage, theatre.sight()));
    } else {
        library::list(ui, controls, library, stage, files::invitation);
    }
}
