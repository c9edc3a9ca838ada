//! The designer's own boards.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use pegline_report::board_name;

use crate::viewer::compare::actions::Comparing;
use crate::viewer::compare::state::Comparison;
use crate::viewer::games::pegs::paint_plan;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Lettering, heading, list_row, note};

const ROW_HEIGHT: f32 = 38.0;

pub(super) fn show(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let study = comparison.study();
    heading(ui, "Your shortlist");
    if study.candidates.boards().next().is_none() {
        note(ui, "Star a board to keep it here. The talk and the report follow.");
    }
    for board in study.candidates.boards() {
        let ([shape, game], name) = (board.words(), study.candidates.name(board).trim());
        let lines =
            if name.is_empty() { [shape, game] } else { [name.to_owned(), board.to_string()] };
        let is_chosen = study.candidates.chosen() == Some(board);
        let (is_shown, label) = (comparison.inspected() == Some(board), board_name(study, board));
        let row = list_row(ui, ROW_HEIGHT, is_shown, &label, |painter, room| {
            let plan =
                Rect::from_center_size(room.left_center() + vec2(12.0, 0.0), Vec2::splat(26.0));
            paint_plan(painter, plan, board);
            let colour = if is_chosen { palette::ACCENT } else { palette::TEXT };
            let [first, second] = lines;
            let first = if is_chosen { format!("{} {first}", icon::CHECK) } else { first };
            for (line, down) in [
                (Lettering::new(first, 13.5, colour), -8.0),
                (Lettering::new(second, 12.0, palette::DIM_TEXT), 9.0),
            ] {
                let at = plan.right_center() + vec2(7.0, down);
                line.within(room.right() - at.x).paint(painter, at, Align2::LEFT_CENTER);
            }
        });
        controls.wire(row, &label, Comparing::Inspect(Some(board)));
    }
}
