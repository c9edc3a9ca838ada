//! The egui panel. It reads the model and sends actions, and knows nothing of Bevy's world.

mod about_board;
mod banner;
mod compare;
mod dialogs;
mod game_list;
mod game_table;
mod keys;
mod layers;
mod legend;
mod moves;
mod notices;
mod pointer;
mod see_inside;
mod side;
#[cfg(test)]
pub(super) mod tests;
mod theme;
mod timeline;
mod top_bar;
mod viewport;
mod widgets;

use bevy_egui::egui::{self, Rect, Ui};

pub(super) use self::theme::install_theme;
use super::model::{Action, Drawer, Filing, Mode, Model, Source};

const SIDE_WIDTH: f32 = 244.0;

/// What the panel remembers: only what is half typed or half chosen.
pub(super) struct Panel {
    driver_name: String,
    picker: dialogs::Picker,
    /// The text in whichever dialog is open.
    typed: String,
}

/// What one frame of the panel produced.
#[derive(Default)]
pub(super) struct Shown {
    pub(super) actions: Vec<Action>,
    /// Where each stage is to be drawn, in points.
    pub(super) stages: Vec<Rect>,
}

/// One frame of the panel in the making. Each file adds the methods for its part.
struct Screen<'a> {
    model: &'a Model,
    panel: &'a mut Panel,
    shown: &'a mut Shown,
}

impl Panel {
    pub(super) fn new(driver_name: String) -> Self {
        Self { driver_name, picker: dialogs::Picker::default(), typed: String::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, model: &Model, shown: &mut Shown) {
        // egui may lay a frame out twice.
        shown.stages.clear();
        Screen { model, panel: self, shown }.show(ui);
    }
}

impl Screen<'_> {
    fn show(&mut self, ui: &mut Ui) {
        self.read_keys(ui.ctx());
        self.open_dropped_files(ui);
        if !self.model.comparison().is_presenting() {
            fixed(egui::Panel::top("top")).show(ui, |ui| self.top_bar(ui));
        }
        match self.model.mode() {
            Mode::Compare => self.compare(ui),
            Mode::Replay | Mode::Play => self.one_game(ui),
        }
        self.notices(ui);
        self.dialog(ui);
    }

    fn one_game(&mut self, ui: &mut Ui) {
        let drawer = self.model.drawer();
        let room = ui.available_width();
        let table_width = (room - 250.0).clamp(SIDE_WIDTH, 780.0);
        let width = if drawer == Some(Drawer::Table) { table_width } else { SIDE_WIDTH };
        fixed(egui::Panel::bottom("timeline")).show(ui, |ui| self.timeline(ui));
        fixed(egui::Panel::left("side")).exact_size(width).show(ui, |ui| self.side(ui));

        let right = |width: f32| fixed(egui::Panel::right("drawer")).exact_size(width);
        match (drawer, self.model.stage().script().pegs()) {
            (Some(Drawer::Moves), _) => drop(right(264.0).show(ui, |ui| self.moves(ui))),
            (Some(Drawer::Layers), Some(game)) => {
                drop(right((room * 0.27).max(240.0)).show(ui, |ui| self.layers(ui, game)))
            }
            _ => {}
        }
        self.viewport(ui);
    }

    fn open_dropped_files(&mut self, ui: &Ui) {
        let dropped: Vec<_> = ui.input(|input| {
            input.raw.dropped_files.iter().map(|file| Source::File(file.path().into())).collect()
        });
        if !dropped.is_empty() {
            self.send(Filing::Open(dropped));
        }
    }

    fn send(&mut self, action: impl Into<Action>) {
        self.shown.actions.push(action.into());
    }
}

fn fixed(panel: egui::Panel) -> egui::Panel {
    panel.resizable(false).frame(theme::panel())
}
