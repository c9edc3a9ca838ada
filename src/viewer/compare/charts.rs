//! Charts that set the chosen boards against each other.

use bevy_egui::egui::{RichText, Sense, Ui, vec2};
use pegline_lab::{Chart, ChartKind, Measure, Remedy, Source};
use pegline_report::ChartLayout;

use super::state::Comparison;
use super::watch::watch;
use crate::viewer::charts::{self, Canvas, Clicked, chart_menu};
use crate::viewer::widgets::{Controls, note, split_line, theme};

/// In a narrower chart the names of the players run into each other.
const NARROWEST: f32 = 320.0;

pub(super) fn charts(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    note(
        ui,
        "The boards ticked under All boards, or else the shortlist. Click a point to watch a game.",
    );
    // Proofs and the testers' own measures do not vary by level, so they make no such chart.
    let varies = |measure: &Measure| measure.source() == Source::Simulated;
    let chosen = Some(comparison.measure).filter(varies);
    let second = chosen.filter(|&measure| measure != Measure::BlackScore).unwrap_or(Measure::Skill);
    let kinds = [
        ChartKind::ByPlayers(Measure::BlackScore),
        ChartKind::ByPlayers(second),
        ChartKind::Lengths(comparison.players),
        ChartKind::Rows(comparison.players),
    ];
    let count = if ui.available_width() < 2.0 * NARROWEST { 1 } else { 2 };
    ui.columns(count, |columns| {
        for (index, kind) in kinds.into_iter().enumerate() {
            let it = Chart { kind, boards: comparison.chosen() };
            chart(&mut columns[index % count], controls, comparison, &it, 235.0);
        }
    });
}

/// Under its name and its menu. A click on a point replays a game behind it.
pub(super) fn chart(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    chart: &Chart,
    height: f32,
) {
    let (study, ranking) = (comparison.study(), comparison.ranking());
    let Some(layout) = ChartLayout::new(study, ranking, chart) else { return };
    let name = match chart.kind {
        ChartKind::Curve(measure) => measure.label().to_owned(),
        _ => chart.label(study, ranking),
    };
    split_line(ui, RichText::new(&name).font(theme::bold(13.0)).weak(), |ui| {
        chart_menu(ui, controls, chart)
    });
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let clicked = charts::draw(&Canvas { ui, room, scale: 1.0, name: Some(&name) }, &layout);
    controls.send(clicked.map(|clicked| match clicked {
        Clicked::Game((game, figure)) => watch(&figure, Some(game)),
        Clicked::Contestant(who) => {
            let game = chart.boards.first().and_then(|&it| Remedy::Plain.example(study, it, who));
            watch(&format!("Typical game: {who}"), game)
        }
    }));
}
