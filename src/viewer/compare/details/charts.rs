//! Charts that set the shortlisted boards against each other.

use bevy_egui::egui::{RichText, Sense, Ui, vec2};
use pegline_lab::{Chart, ChartKind, Measure, Source};
use pegline_report::{ChartLayout, ChartWords, Term};

use crate::viewer::charts::{self, chart_menu};
use crate::viewer::compare::state::Comparison;
use crate::viewer::compare::watch::watch;
use crate::viewer::widgets::{Controls, Voiced, note, split_line, theme};

const NARROWEST: f32 = 320.0;

pub(super) fn charts(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    note(
        ui,
        "The charts by level have the boards that are studied in full. Click a point for a game.",
    );
    // Proofs and the testers' own measures do not vary by level, so they make no such chart.
    let varies = |measure: &Measure| measure.source() == Source::Simulated;
    let chosen = Some(comparison.measure).filter(varies);
    let second = chosen.filter(|&measure| measure != Measure::BlackScore).unwrap_or(Measure::Skill);
    let kinds = [
        ChartKind::ByBand(Measure::BlackScore),
        ChartKind::ByBand(Measure::Minutes),
        ChartKind::ByPlayers(Measure::BlackScore),
        ChartKind::ByPlayers(second),
        ChartKind::Lengths(comparison.players),
        ChartKind::Rows(comparison.players),
    ];
    let count = if ui.available_width() < 2.0 * NARROWEST { 1 } else { 2 };
    ui.columns(count, |columns| {
        for (index, kind) in kinds.into_iter().enumerate() {
            let it = Chart::of_shortlist(kind);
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
    let name = ui.say(name);
    split_line(ui, RichText::new(&name).font(theme::bold(13.0)).weak(), |ui| {
        chart_menu(ui, controls, chart)
    });
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let drawing = layout.draw(charts::canvas(room, &ui.voice()));
    let placement = charts::Placement::of(drawing.size, room);
    placement.paint(ui, &drawing.shapes);
    let clicked = placement.offer_points(ui, &drawing.shapes, &name);
    controls.send(clicked.map(|(figure, game)| watch(figure, game)));
}
