//! The Compare mode: which n and m make the best game?

use bevy_egui::egui::{CentralPanel, CollapsingHeader, Frame, Panel, ScrollArea, Ui};

use super::board::inspected_board;
use super::charts::charts;
use super::controls::{running, saving};
use super::matrix::matrix;
use super::shapes::shapes;
use super::shortlist::shortlist;
use super::state::Comparison;
use crate::viewer::games::pegs;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::Controls;
use crate::viewer::widgets::theme::{self, SIDE_WIDTH, fixed};

/// `presentation` fills the side panel between running the study and saving it.
pub(crate) fn screen(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    theatre: &Theatre,
    presentation: impl FnOnce(&mut Ui, &mut Controls),
) {
    let board_width = (ui.available_width() * 0.25).clamp(230.0, 440.0);
    fixed(Panel::left("study")).exact_size(SIDE_WIDTH).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            running(ui, controls, comparison);
            ui.separator();
            presentation(ui, controls);
            ui.separator();
            saving(ui, controls, comparison);
        });
    });
    if let Some(board) = comparison.inspected() {
        let panel = fixed(Panel::right("board")).frame(Frame::NONE).exact_size(board_width);
        panel.show(ui, |ui| inspected_board(ui, controls, comparison, theatre, board));
    }
    CentralPanel::default().frame(theme::panel().fill(theme::SUNKEN.into())).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            shortlist(ui, controls, comparison);
            matrix(ui, controls, comparison);
            shapes(ui, controls, comparison, pegs::board(theatre.stage()));
            if comparison.has_figures() {
                CollapsingHeader::new("Charts of the chosen boards")
                    .show_unindented(ui, |ui| charts(ui, comparison));
            }
        });
    });
}
