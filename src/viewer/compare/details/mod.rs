//! The second page: how sure the answer is, and every figure behind it.

mod board;
mod certainty;
mod charts;
mod controls;
mod curves;
mod matrix;
mod remedies;
mod shapes;

use bevy_egui::egui::{CentralPanel, CollapsingHeader, Frame, Panel, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use pegline_report::board_name;
use pegline_rules::pegs::Params;

use super::actions::{Comparing, Running};
use super::state::Comparison;
use crate::viewer::games::pegs;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::theme::{self, SIDE_WIDTH, fixed};
use crate::viewer::widgets::{Controls, choose};

pub(super) fn page(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    theatre: &Theatre,
    presentation: impl FnOnce(&mut Ui, &mut Controls),
) {
    let window = ui.available_width();
    fixed(Panel::left("study")).exact_size(SIDE_WIDTH).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            controls::show(ui, controls, comparison);
            ui.separator();
            presentation(ui, controls);
        });
    });
    if let Some(board) = comparison.inspected() {
        let panel = fixed(Panel::right("board")).frame(Frame::NONE);
        let panel = panel.exact_size((window * 0.25).clamp(230.0, 440.0));
        panel.show(ui, |ui| board::inspected_board(ui, controls, comparison, theatre, board));
    }
    CentralPanel::default().frame(theme::panel().fill(theme::SUNKEN.into())).show(ui, |ui| {
        ScrollArea::vertical().id_salt("details").auto_shrink(false).show(ui, |ui| {
            section(ui, "How sure is the answer?", false, |ui| certainty::show(ui, comparison));
            section(ui, "The shortlist, side by side", false, |ui| {
                charts::charts(ui, controls, comparison)
            });
            if let Some(board) = comparison.inspected() {
                one_board(ui, controls, comparison, board);
            }
            section(ui, "The cubes, n against m", true, |ui| {
                matrix::matrix(ui, controls, comparison);
                shapes::shapes(ui, controls, comparison, pegs::board(theatre.stage()));
            });
        });
    });
}

fn one_board(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, board: Params) {
    section(ui, "Curves: from beginners to experts", false, |ui| {
        if choose_board(ui, controls, comparison, "Board of the curves", board) {
            curves::curves(ui, controls, comparison, board);
        }
    });
    section(ui, "Remedies for the first player's lead", false, |ui| {
        if choose_board(ui, controls, comparison, "Board of the remedies", board) {
            remedies::remedies(ui, controls, comparison.study(), board);
        }
    });
}

/// Offers the boards that are studied in full, and says whether `board` is one.
fn choose_board(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    name: &str,
    board: Params,
) -> bool {
    let (study, is_studied) = (comparison.study(), comparison.is_studied(board));
    ui.horizontal_wrapped(|ui| {
        let studied = study.config().boards.iter().copied();
        let other = choose(ui, name, board, studied, |it| board_name(study, it));
        controls.send(other.map(|_| Comparing::Inspect(other)));
        if !is_studied {
            let tip = "With every level, curve and remedy. It says first how long that takes";
            controls.button(ui, icon::FLASK, "Study it in full", tip, Running::StudyInFull(board));
        }
    });
    is_studied
}

fn section(ui: &mut Ui, title: &str, is_open: bool, body: impl FnOnce(&mut Ui)) {
    let header = CollapsingHeader::new(RichText::new(title).font(theme::bold(15.0)));
    header.default_open(is_open).show_unindented(ui, |ui| {
        body(ui);
        ui.add_space(8.0);
    });
}
