//! The three best boards.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use pegline_lab::{Standing, percent};

use super::matrix::tile;
use super::state::Comparison;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Lettering, note, theme};

pub(super) fn shortlist(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let ranking = comparison.ranking();
    ui.add_space(4.0);
    ui.heading("Which board makes the best game?");
    if ranking.shortlist().is_empty() {
        ui.weak(
            "No board is ranked yet. Simulated players try every board, and the solver looks for \
             forced wins.",
        );
        return;
    }
    ui.columns(3, |columns| {
        for (standing, ui) in ranking.shortlist().iter().zip(columns) {
            place(ui, controls, comparison, standing);
        }
    });
    note(ui, &ranking.caveat);
}

fn place(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, standing: &Standing) {
    let name = format!("{}.  {}", standing.rank, standing.board.in_words());
    let rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 54.0));
    tile(ui, controls, comparison, rect, standing.board, theme::RAISED, &name)
        .on_hover_text(&standing.sentence);

    let colour = if standing.rank == 1 { palette::ACCENT } else { palette::TEXT };
    let odds = format!(
        "score {:.0}  ·  first in {} of resamples",
        100.0 * standing.score,
        percent(standing.comes_first)
    );
    let odds = if rect.width() < 210.0 { odds.replace(" of resamples", "") } else { odds };
    for (line, down) in [
        (Lettering::new(name, (rect.width() / 11.5).min(17.0), colour), 7.0),
        (Lettering::new(odds, 12.0, palette::DIM_TEXT), 32.0),
    ] {
        let corner = rect.min + vec2(10.0, down);
        line.within(rect.width() - 14.0).paint(ui.painter(), corner, Align2::LEFT_TOP);
    }
}
