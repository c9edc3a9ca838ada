//! The base from above, on which a click removes or restores a peg.

use bevy_egui::egui::{CursorIcon, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use pegline_rules::pegs::Params;

use super::reshape::toggled;
use crate::viewer::games::pegs::paint_gap;
use crate::viewer::palette;

const SQUARE: f32 = 21.0;
const BORDER: f32 = 4.0;

/// Returns the board that a click has made.
pub(super) fn base_map(ui: &mut Ui, board: Params) -> Option<Params> {
    let size = vec2(board.width() as f32, board.depth() as f32) * SQUARE;
    let (room, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), size.y + 2.0 * BORDER), Sense::hover());
    let base = Rect::from_center_size(room.center(), size);
    ui.painter().rect_filled(base.expand(BORDER), 6, palette::WOOD);

    let mut chosen = None;
    for peg in board.whole().pegs() {
        let corner = base.left_bottom() + vec2(peg.x() as f32, -(peg.y() as f32 + 1.0)) * SQUARE;
        let square = Rect::from_min_size(corner, Vec2::splat(SQUARE));
        let response = ui.interact(square, ui.id().with(peg), Sense::click());
        let (painter, centre, next) = (ui.painter(), square.center(), toggled(board, peg));
        let verb = if board.has_peg(peg) {
            painter.circle_filled(centre, 6.5, palette::DARK_WOOD.mix(palette::DARK, 0.45));
            painter.circle_filled(centre, 4.0, palette::PALE_WOOD);
            "Remove"
        } else {
            paint_gap(painter, centre, 4.0, palette::DARK_WOOD);
            "Restore"
        };
        if response.hovered() || response.has_focus() {
            painter.circle_stroke(centre, 9.0, Stroke::new(2.0, palette::DARK));
        }
        let name = format!("{verb} peg {peg}");
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, next.is_ok(), &name));
        chosen = next.ok().filter(|_| response.clicked()).or(chosen);
        match next {
            Ok(_) => response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name),
            Err(error) => response
                .on_hover_cursor(CursorIcon::NotAllowed)
                .on_hover_text(format!("Without peg {peg}, {error}")),
        };
    }
    chosen
}
