//! The Compare mode: which board makes the best game?

use bevy_egui::egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, Ui};

use pegline_lab::{Chart, ChartKind};

use super::actions::{Comparing, Page};
use super::answer::answer;
use super::board::{inspected_board, picture};
use super::charts::charts;
use super::controls::{running, saving};
use super::curves::curves;
use super::matrix::matrix;
use super::remedies::remedies;
use super::shapes::shapes;
use super::shortlist::shortlist;
use super::state::Comparison;
use crate::viewer::charts::chart_menu;
use crate::viewer::games::pegs;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::theme::{self, SIDE_WIDTH, fixed};
use crate::viewer::widgets::{Controls, choose};

/// `presentation` fills the side panel between running the study and saving it. `talk` follows the
/// pages' tabs.
pub(crate) fn screen(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    theatre: &Theatre,
    presentation: impl FnOnce(&mut Ui, &mut Controls),
    talk: impl FnOnce(&mut Ui, &mut Controls),
) {
    fixed(Panel::top("pages")).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            pages(ui, controls, comparison);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| talk(ui, controls));
        })
    });
    let (window, sheet) = (ui.available_width(), theme::panel().fill(theme::SUNKEN.into()));
    let board_panel = |width| fixed(Panel::right("board")).frame(Frame::NONE).exact_size(width);
    if let (Page::Answer, Some(choice)) = (comparison.page(), &comparison.ranking().answer) {
        board_panel(0.42 * window)
            .show(ui, |ui| picture(ui, controls, theatre, ui.available_rect_before_wrap()));
        CentralPanel::default().frame(sheet.inner_margin(Margin::symmetric(28, 12))).show(
            ui,
            |ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| answer(ui, controls, comparison, choice));
            },
        );
        return;
    }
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
        let panel = board_panel((window * 0.25).clamp(230.0, 440.0));
        panel.show(ui, |ui| inspected_board(ui, controls, comparison, theatre, board));
    }
    CentralPanel::default().frame(sheet).show(ui, |ui| {
        let page = ScrollArea::vertical().id_salt(comparison.page().label()).auto_shrink(false);
        page.show(ui, |ui| evidence(ui, controls, comparison, theatre));
    });
}

fn pages(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    ui.add_enabled_ui(comparison.ranking().answer.is_some(), |ui| {
        for page in Page::ALL {
            controls.toggle(
                ui,
                comparison.page() == page,
                page.label(),
                page.question(),
                Comparing::Page(page),
            );
        }
    });
    if let (Page::Curves | Page::Remedies, Some(board)) =
        (comparison.page(), comparison.inspected())
    {
        ui.weak("  of");
        let ranked = comparison.ranking().standings.iter().map(|standing| standing.board);
        if let Some(other) = choose(ui, "Board", board, ranked, |board| board.in_words()) {
            controls.send(Comparing::Inspect(other));
        }
    }
    let kind = match comparison.page() {
        Page::Boards => ChartKind::Matrix(comparison.measure, comparison.players),
        Page::Remedies => ChartKind::Remedies,
        _ => return,
    };
    chart_menu(ui, controls, &Chart { kind, boards: comparison.inspected().into_iter().collect() });
}

fn evidence(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, theatre: &Theatre) {
    match (comparison.page(), comparison.inspected()) {
        (Page::Curves, Some(board)) => curves(ui, controls, comparison, board),
        (Page::Remedies, Some(board)) => remedies(ui, controls, comparison.study(), board),
        (Page::Charts, _) => charts(ui, controls, comparison),
        _ => {
            shortlist(ui, controls, comparison);
            matrix(ui, controls, comparison);
            shapes(ui, controls, comparison, pegs::board(theatre.stage()));
        }
    }
}
