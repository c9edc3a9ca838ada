//! The Compare mode: which n and m make the best game?

mod board;
mod charts;
mod controls;
mod lineup;
mod matrix;
mod shortlist;

use bevy_egui::egui::{self, CentralPanel, CollapsingHeader, Frame, ScrollArea, Ui};

use super::{SIDE_WIDTH, Screen, fixed, theme};
use crate::viewer::model::Presentation;

impl Screen<'_> {
    pub(super) fn compare(&mut self, ui: &mut Ui) {
        let comparison = self.model.comparison();
        if comparison.presentation != Presentation::Off {
            return self.lineup(ui);
        }
        let board_width = (ui.available_width() * 0.25).clamp(230.0, 440.0);
        fixed(egui::Panel::left("study")).exact_size(SIDE_WIDTH).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.study_controls(ui));
        });
        if let Some(board) = comparison.inspected() {
            let panel = fixed(egui::Panel::right("board")).frame(Frame::NONE);
            panel.exact_size(board_width).show(ui, |ui| self.inspected_board(ui, board));
        }
        CentralPanel::default().frame(theme::panel().fill(theme::SUNKEN.into())).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.shortlist(ui);
                self.matrix(ui);
                if comparison.has_figures() {
                    CollapsingHeader::new("Charts of the chosen boards")
                        .show_unindented(ui, |ui| self.charts(ui));
                }
            });
        });
    }
}
