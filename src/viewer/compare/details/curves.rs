//! How one board plays as effort doubles, and what that says.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Chart, ChartKind, Study};
use pegline_report::CurveChart;
use pegline_rules::pegs::Params;

use super::charts::chart;
use crate::viewer::compare::state::Comparison;
use crate::viewer::compare::watch::watch;
use crate::viewer::widgets::{Controls, Voiced, note, theme};

pub(super) fn curves(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, board: Params) {
    let study = comparison.study();
    if study.curve(board).next().is_none() {
        ui.weak("This board has no curves. Under Effort, a new study plays them.");
        return remarks(ui, controls, study, board);
    }
    let [first, others @ ..] =
        CurveChart::MEASURES.map(|it| Chart { kind: ChartKind::Curve(it), boards: vec![board] });
    chart(ui, controls, comparison, &first, 190.0);
    note(ui, "Effort is in positions or playouts a move. Click a point for a game.");
    remarks(ui, controls, study, board);
    ui.columns(others.len(), |columns| {
        for (ui, other) in columns.iter_mut().zip(&others) {
            chart(ui, controls, comparison, other, 165.0);
        }
    });
}

fn remarks(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params) {
    ui.spacing_mut().interact_size.y = 16.0;
    for remark in pegline_report::remarks(study, board) {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(remark.topic).font(theme::bold(13.0)).weak());
            ui.label(ui.say(&remark.text));
            if let Some(game) = remark.example
                && ui.link(format!("{} Watch", icon::PLAY)).clicked()
            {
                controls.send(watch(remark.topic, Some(game)));
            }
        });
    }
}
