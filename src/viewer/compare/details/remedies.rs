//! What each remedy leaves of the first player's lead on one board, beside the plain game.

use bevy_egui::egui::{
    Align2, CursorIcon, Grid, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use pegline_lab::{Chart, ChartKind, Contestant, Remedy, Study, percent};
use pegline_report::{Shade, Term, remedy_rule};
use pegline_rules::pegs::Params;

use crate::viewer::charts::{chart_menu, shade_colour};
use crate::viewer::compare::watch::watch;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Lettering, Voiced, split_line, theme};

const NAME_WIDTH: f32 = 130.0;

pub(super) fn remedies(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params) {
    let (players, remedies) = (study.remedied_by(board), study.remedies(board));
    let chart = Chart { kind: ChartKind::Remedies, boards: vec![board] };
    if players.is_empty() {
        ui.weak("No remedy has been played on this board yet.");
        return;
    }
    let hint = RichText::new(
        "The first player's score under each rule; 50% is even. Click one for a game.",
    );
    split_line(ui, hint.small().weak(), |ui| chart_menu(ui, controls, &chart));
    let width =
        ((ui.available_width() - NAME_WIDTH) / remedies.len() as f32 - 6.0).clamp(50.0, 170.0);
    Grid::new("remedies").spacing([4.0, 4.0]).show(ui, |ui| {
        ui.label("");
        for remedy in &remedies {
            let (room, _) = ui.allocate_exact_size(vec2(width, 20.0), Sense::hover());
            let name = Lettering::new(remedy.label(), 13.0, palette::DIM_TEXT);
            name.within(width).paint(ui.painter(), room.center(), Align2::CENTER_CENTER);
        }
        ui.end_row();
        for who in players {
            ui.label(who.to_string());
            for &remedy in &remedies {
                if score(ui, study, board, who, remedy, width) {
                    controls.send(watch(
                        &format!("{}: {who}", remedy.label()),
                        remedy.example(study, board, who),
                    ));
                }
            }
            ui.end_row();
        }
    });
    for remedy in remedies.into_iter().filter(|&remedy| remedy != Remedy::Plain) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.label(RichText::new(remedy.label()).font(theme::bold(13.0)).weak());
            ui.label(ui.say(remedy.measure().definition()));
        });
    }
}

/// Says whether it was clicked.
fn score(
    ui: &mut Ui,
    study: &Study,
    board: Params,
    who: Contestant,
    remedy: Remedy,
    width: f32,
) -> bool {
    let (cell, response) = ui.allocate_exact_size(vec2(width, 46.0), Sense::click());
    let Some(score) = remedy.measure().of(study, board, who) else { return false };
    let (fill, figure) = (shade_colour(Shade::of_balance(score.value)), percent(score.value));
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            format!("{}, {who}: {figure}", remedy.label()),
        )
    });
    ui.painter().rect_filled(cell, 6, fill);
    let interval = remedy.measure().format_interval(score).unwrap_or_default();
    for (text, size, down) in [(figure.as_str(), 17.0, -7.0), (&interval, 11.5, 12.0)] {
        let line = Lettering::new(text, size, fill.legible()).within(width);
        line.paint(ui.painter(), cell.center() + vec2(0.0, down), Align2::CENTER_CENTER);
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    remedy_rule(remedy, study, board, who)
        .into_iter()
        .fold(response, |it, rule| it.on_hover_text(ui.say(rule)))
        .clicked()
}
