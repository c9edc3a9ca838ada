//! The testers' figures beside the simulation's.

use bevy_egui::egui::{RichText, Ui};
use pegline_report::{beside, board_name, misses_beside, separation};
use pegline_rules::counted;

use super::state::Evening;
use crate::viewer::compare::{Comparison, fit_button};
use crate::viewer::games::pegs::plan_icon;
use crate::viewer::library::beside_grid;
use crate::viewer::widgets::{Controls, note, theme};

pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    evening: &Evening,
    comparison: &Comparison,
) {
    let study = comparison.study();
    ui.label(RichText::new("What real people make of them").font(theme::bold(18.0)));
    if study.testers.boards().is_empty() {
        ui.label(
            "So far every player is simulated. Start an evening, or open a log, and each board's \
             fun, minutes, balance and missed rows show here beside the simulation.",
        );
        return;
    }
    let boards = evening.boards_with_evidence(comparison);
    ui.label(study.testers.separation(&boards).map_or_else(
        || "Ranking the boards by fun needs rated games on two of them.".to_owned(),
        |it| separation(study, it),
    ));
    ui.add_enabled_ui(!comparison.is_running(), |ui| fit_button(ui, controls));
    if let Some(outcome) = comparison.outcome_of_fit() {
        ui.label(RichText::new(outcome).font(theme::bold(14.0)));
    }
    for board in boards {
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            let test = study.testers.on(board);
            ui.horizontal_wrapped(|ui| {
                plan_icon(ui, board, 22.0);
                ui.label(RichText::new(board_name(study, board)).font(theme::bold(14.0)));
                let games = test.map_or(0, |it| it.sample.outcomes.games());
                let rated = test.map_or(0, |it| it.occasions.rated());
                note(
                    ui,
                    format!(
                        "{} between people; {rated} rated in all",
                        counted(games, "finished game")
                    ),
                );
            });
            if let Some(test) = test {
                let misses = misses_beside(test, evening.simulated_misses(board));
                beside_grid(ui, board, beside(study, test).into_iter().chain(misses));
            }
        });
    }
    note(
        ui,
        format!(
            "From {}. The intervals take each game for a new pair's, so they are too narrow when few \
             people play many games. Games against the computer count only for fun. Once ten games are timed, simulated moves take as long as the testers'.",
            study.testers.files().join(", ")
        ),
    );
}
