//! The boards that are no cube, in a row under the matrix.

use bevy_egui::egui::{Align2, Button, Rect, RichText, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use pegline_rules::pegs::{Params, Preset};

use super::matrix::{AXIS, COLUMNS, cell_size, matrix_cell};
use crate::viewer::compare::actions::Running;
use crate::viewer::compare::state::Comparison;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Lettering, note, theme};

const NAME_HEIGHT: f32 = 36.0;

/// `explored` is the board that was last on the stage.
pub(super) fn shapes(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    explored: Params,
) {
    ui.horizontal(|ui| {
        ui.label(
            RichText::new("Other boards that are studied in full").font(theme::bold(13.0)).weak(),
        );
        ui.menu_button(format!("{}  Add", icon::PLUS), |ui| {
            offers(ui, controls, comparison, explored)
        });
    });
    let (shapes, cell): (Vec<_>, _) = (comparison.shapes().collect(), cell_size(ui));
    for row in shapes.chunks(COLUMNS) {
        let origin = ui.cursor().min + vec2(AXIS[0], NAME_HEIGHT);
        for (column, &board) in row.iter().enumerate() {
            let rect =
                Rect::from_min_size(origin + vec2(column as f32 * cell.x, 0.0), cell).shrink(2.0);
            name(ui, controls, comparison, board, rect);
            matrix_cell(ui, controls, comparison, board, rect);
        }
        ui.advance_cursor_after_rect(Rect::from_min_size(origin, cell));
    }
}

fn offers(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, explored: Params) {
    let presets = Preset::ALL.iter().map(|preset| (preset.name.to_owned(), preset.params));
    let own = Some((explored.to_string(), explored))
        .filter(|_| Preset::ALL.iter().all(|preset| preset.params != explored));
    for (name, board) in presets.chain(own).filter(|&(_, board)| !comparison.is_studied(board)) {
        controls.wire(ui.button(name), &board.to_string(), Running::StudyInFull(board));
    }
    note(ui, "Make any other under Play, with Shapes and rules.");
}

fn name(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, board: Params, cell: Rect) {
    let middle = cell.left_top() - vec2(0.0, 9.0);
    for (words, up) in board.words().into_iter().zip([15.0, 0.0]) {
        let words = Lettering::new(words, 12.0, palette::DIM_TEXT).within(cell.width());
        words.paint(ui.painter(), middle + vec2(2.0, -up), Align2::LEFT_CENTER);
    }
    if comparison.is_studied(board) && !comparison.is_running() {
        let room =
            Rect::from_center_size(middle + vec2(cell.width() - 10.0, 0.0), Vec2::splat(18.0));
        let cross = ui.place(room, Button::new(RichText::new(icon::X).weak()).small().frame(false));
        cross.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, format!("Take out {board}"))
        });
        controls.wire(
            cross,
            "Take it out of the study, with its figures",
            Running::AskToRemove(board),
        );
    }
}
