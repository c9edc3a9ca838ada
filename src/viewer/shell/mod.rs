//! Lays the features' views out in the window. It reads the session and collects actions, and knows
//! nothing of Bevy's world.

mod about;
mod help;
mod input;
mod layout;
mod settings;
mod tabs;
#[cfg(test)]
pub(crate) mod tests;
mod top_bar;

use bevy_egui::egui::{Panel, Rect, Ui};
use pegline_report::Voice;

use super::action::Effects;
use super::desk::{self, Picker};
use super::present;
use super::session::States;
use super::widgets::keys::Keymap;
use super::widgets::{Controls, set_voice, theme};

pub(crate) struct Shell {
    keymap: Keymap,
    picker: Picker,
    driver_name: String,
}

/// What one frame produced.
#[derive(Default)]
pub(crate) struct Shown {
    pub(crate) actions: Effects,
    /// Where each stage is to be drawn, in points.
    pub(crate) stages: Vec<Rect>,
}

impl Shell {
    pub(crate) fn new(driver_name: String) -> Self {
        Self { keymap: input::keymap(), picker: Picker::default(), driver_name }
    }

    /// egui may lay a frame out twice, so this adds to `shown`.
    pub(crate) fn show(&mut self, ui: &mut Ui, states: &States, shown: &mut Shown) {
        let mut controls = Controls::new(&self.keymap);
        controls.open_drawer = states.desk.drawer().map(|drawer| drawer.name);
        set_text(ui, states);
        let is_presenting = states.presenter.is_presenting();
        if !states.desk.has_dialog() {
            input::read_keys(ui.ctx(), &mut controls, is_presenting);
        }
        if let Some(text) = states.desk.take_copied() {
            ui.ctx().copy_text(text);
        }
        input::open_dropped_files(ui, &mut controls);
        if !is_presenting {
            theme::fixed(Panel::top("top"))
                .show(ui, |ui| top_bar::top_bar(ui, &mut controls, states, &self.driver_name));
        }
        layout::below_the_bar(ui, &mut controls, states);
        if !states.presenter.has_speaker() {
            let room = controls.stages.last().copied().unwrap_or(ui.ctx().content_rect());
            desk::notices(ui, room, &mut controls, states.desk.notices(), &states.agenda);
        }
        states.desk.show_dialog(ui.ctx(), &mut controls, &states.theatre, &mut self.picker);
        shown.actions.push(controls.actions);
        shown.stages = controls.stages;
    }

    /// The speaker's window, on a computer with so many `screens`.
    pub(crate) fn show_speaker(&self, ui: &mut Ui, states: &States, screens: usize) -> Effects {
        let mut controls = Controls::new(&self.keymap);
        set_text(ui, states);
        input::read_keys(ui.ctx(), &mut controls, true);
        let notes =
            present::speaker(ui, &mut controls, &states.presenter, &states.comparison, screens);
        desk::notices(ui, notes, &mut controls, states.desk.notices(), &states.agenda);
        controls.actions
    }
}

/// Its size and its names for the sides, which egui keeps for each window apart.
fn set_text(ui: &Ui, states: &States) {
    ui.ctx().set_zoom_factor(f32::from(states.sizes.text()) / 100.0);
    set_voice(ui.ctx(), Voice::of(states.comparison.study()));
}
