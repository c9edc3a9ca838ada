//! One board's testers beside the simulation, under the summary's table of boards.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{PlayTest, Study};
use pegline_rules::counted;

use super::actions::Browsing;
use super::beside::beside_grid;
use super::closeup::Closeup;
use super::filter::Filter;
use super::state::Library;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, choose, note, theme, tinted};

const MOST_NAMED_GAMES: usize = 24;

pub(super) fn closeup(ui: &mut Ui, controls: &mut Controls, library: &Library, study: &Study) {
    let Some(closeup) = library.closeup() else { return };
    let (table, board) = (library.table(), closeup.scope.board);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new("Beside the simulation, on").font(theme::bold(14.0)));
        let boards = table.summary.played_boards();
        if let Some(other) = choose(ui, "Board", board, boards, |board| board.to_string()) {
            controls.send(Browsing::Filter(Filter { board: Some(other), ..table.filter.clone() }));
        }
        ui.add_enabled_ui(!closeup.misses.is_empty(), |ui| {
            let tip = "On the board, with each row counted once";
            controls.button(
                ui,
                icon::EYE_SLASH,
                "Where rows get missed",
                tip,
                Browsing::Misses(board),
            );
        });
    });
    if let Some(test) = closeup.testers.on(board) {
        figures(ui, test, study);
    }
    if closeup.testers.repeats() > 0 {
        note(
            ui,
            format!("Left out as given before: {}.", counted(closeup.testers.repeats(), "game")),
        );
    }
    overlooked(ui, controls, library, closeup);
}

fn figures(ui: &mut Ui, test: &PlayTest, study: &Study) {
    beside_grid(ui, test.sample.board, pegline_report::beside(study, test));
    if study.find(test.sample.board) != Some(test.sample.board) {
        note(ui, "This board is not in the study. Shapes and rules can add it to Compare.");
    }
    if test.occasions.rated() + test.occasions.timed() == 0 {
        note(ui, "Columns called fun, seconds, age and ended would show here too.");
    }
}

fn overlooked(ui: &mut Ui, controls: &mut Controls, library: &Library, closeup: &Closeup) {
    if closeup.overlooked.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(tinted(format!("{}  End overlooked in", icon::EYE_SLASH), palette::DANGER));
        for &(id, turn) in closeup.overlooked.iter().take(MOST_NAMED_GAMES) {
            if let Some(entry) = library.get(id) {
                let link = ui.link(entry.name());
                controls.wire(link, "Show the row", Browsing::Select(id, Some(turn)));
            }
        }
        if let more @ 1.. = closeup.overlooked.len().saturating_sub(MOST_NAMED_GAMES) {
            ui.weak(format!("and {more} more"));
        }
    });
}
