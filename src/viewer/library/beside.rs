use bevy_egui::egui::{Grid, Label, Ui};
use pegline_report::Beside;
use pegline_rules::pegs::Params;

use crate::viewer::widgets::{Voiced, note};

/// The testers' figures on a board, beside the simulation's.
pub(crate) fn beside_grid(ui: &mut Ui, board: Params, lines: impl IntoIterator<Item = Beside>) {
    let width = ui.available_width() / 3.0 - 8.0;
    let grid = Grid::new(("beside", board)).spacing([8.0, 2.0]).min_row_height(18.0);
    grid.min_col_width(width).max_col_width(width).show(ui, |ui| {
        for title in ["", "Testers, with 95% intervals", "Simulated"] {
            note(ui, title);
        }
        ui.end_row();
        for line in lines {
            ui.weak(ui.say(line.topic));
            ui.add(Label::new(line.testers).wrap());
            ui.label(line.simulated.as_deref().unwrap_or("–"));
            ui.end_row();
        }
    });
}
