//! The talk full screen, or boards side by side in the window.

use bevy_egui::egui::{Align, Color32, Layout, Panel, Sense, Ui};
use egui_phosphor::regular as icon;

use super::actions::Presenting;
use super::panel::present_button;
use super::slide::{Boards, Slide};
use super::state::Presenter;
use crate::viewer::compare::Comparison;
use crate::viewer::stage::{Theatre, pace, transport};
use crate::viewer::widgets::Controls;
use crate::viewer::widgets::theme::fixed;

pub(crate) fn screen(
    ui: &mut Ui,
    controls: &mut Controls,
    presenter: &Presenter,
    comparison: &Comparison,
    theatre: &Theatre,
) {
    let (study, ranking) = (comparison.study(), comparison.ranking());
    let Some(slide) = presenter.slide(comparison).filter(|_| !presenter.is_blank) else {
        let response = ui.allocate_response(ui.available_size(), Sense::CLICK);
        ui.painter().rect_filled(ui.ctx().content_rect(), 0, Color32::BLACK);
        return controls.send(response.clicked().then_some(Presenting::Blank));
    };
    fixed(Panel::bottom("slide controls"))
        .show(ui, |ui| ui.horizontal(|ui| buttons(ui, controls, presenter, theatre)));
    let number = format!("{} / {}", presenter.index() + 1, study.talk.len());
    let number = if presenter.is_presenting() { number } else { String::new() };
    let room = ui.available_rect_before_wrap();
    Slide { slide: &slide, study, ranking, number }.show(
        ui,
        room,
        Boards::Staged(controls, theatre),
    );
}

fn buttons(ui: &mut Ui, controls: &mut Controls, presenter: &Presenter, theatre: &Theatre) {
    if presenter.is_presenting() {
        controls.icon_button(ui, icon::ARROW_LEFT, "Previous slide", Presenting::PREVIOUS);
        controls.icon_button(ui, icon::ARROW_RIGHT, "Next slide", Presenting::NEXT);
        controls.toggle(
            ui,
            presenter.has_speaker(),
            "Notes",
            "A second window, with the notes, the next slide and a timer",
            Presenting::ToggleNotes,
        );
        ui.add_space(16.0);
    }
    let stages = theatre.stages();
    if let Some(stage) = stages.iter().find(|it| it.playhead().is_playing()).or(stages.first()) {
        transport(ui, controls, stage);
        pace(ui, controls, theatre.speed());
        let (label, tip) = (
            format!("{}  Back to the slide", icon::ARROW_COUNTER_CLOCKWISE),
            "Its own game and camera",
        );
        controls.toggle(ui, presenter.is_played_on, &label, tip, Presenting::Restore);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        controls.button(ui, icon::X, "Close", "Back to the study  (Escape)", Presenting::Back);
        if !presenter.is_presenting() {
            present_button(ui, controls);
        }
    });
}
